"""Ways in which a table can make the plain fit wrong.

Where the table shows what is right, that is done and said. Where it shows only that the plain fit
may be wrong, the user is asked. An ordinary table gets no question.
"""

from dataclasses import dataclass, field
from typing import Any, NamedTuple


class Answer(NamedTuple):
    words: str  # for a button
    options: dict[str, Any]  # for `analyse`


class Question(NamedTuple):
    column: str
    text: str
    answers: list[Answer]

    def __str__(self) -> str:
        lines = [f"  - {words}: pass {spelled_out(options)}" for words, options in self.answers]
        return "\n".join([self.text, *lines])


def spelled_out(options: dict[str, Any]) -> str:
    return ", ".join(f"{name}={value!r}" for name, value in options.items())


def is_an_amount(name: str, words: str = "It really is an amount") -> Answer:
    return Answer(words, {"amounts": [name]})


class QuestionError(ValueError):
    """`analyse` needs to know more. `questions` has each column in doubt, and the answers."""

    def __init__(self, questions: list[Question]) -> None:
        super().__init__(questions)
        self.questions = questions

    def __str__(self) -> str:
        count = len(self.questions)
        asked = "this is answered" if count == 1 else f"these {count} questions are answered"
        return "\n".join([f"The fit could be wrong until {asked}.", *map(str, self.questions)])


@dataclass
class Account:
    """What has been asked and decided so far."""

    questions: list[Question] = field(default_factory=list)
    decisions: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def is_in_question(self, name: str) -> bool:
        return any(question.column == name for question in self.questions)
