"""Upload a table, choose a target and get a report, without writing code."""

from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import Any

import ipywidgets as widgets
import pandas as pd

from ..live import lifetime
from ..tables.reading import read_table
from ..wording import counted
from . import page
from .analysis import analyse
from .doubts import Answer, Question, QuestionError
from .form_fields import ModelFields, ReadingFields, field, row
from .form_words import in_form_words
from .report import Report
from .request import with_text_names
from .upload import Upload


class Form(widgets.VBox):
    """`table` is what was last read, and `report` what was last made from it (or None)."""

    def __init__(self) -> None:
        self.table: pd.DataFrame | None = None
        self.report: Report | None = None
        self._source: tuple[str, bytes | None] | None = None
        self._stamp: Any = None  # of the file at the path, when it was read
        self._first_target: str | None = None
        self.upload = Upload(self.load)
        self.path = field(widgets.Text, "or a path", placeholder="then press Enter")
        self.reading, self.choices = ReadingFields(), ModelFields()
        self.button = widgets.Button(description="Analyse", button_style="primary", disabled=True)
        self.bar = widgets.FloatProgress(max=1, layout={"visibility": "hidden"})
        self.step, self.preview, self.result = widgets.HTML(), widgets.HTML(), widgets.HTML()
        self.questions = widgets.VBox()
        super().__init__([
            row(self.upload, self.path), self.reading, self.preview, self.choices,
            row(self.button, self.bar, self.step), self.questions, self.result,
        ])  # fmt: skip
        self.path.observe(lambda _: self._load_path(), "value")
        self.path.on_msg(lambda *_: self._load_path())  # Enter, even if the path has not changed
        for option in self.reading.fields.values():
            option.observe(lambda _: self._source and self.load(*self._source), "value")
        for choice in self.choices.target, self.choices.formula, *self.choices.fields.values():
            choice.observe(lambda _: self._forget_report(), "value")
        self.choices.target.observe(lambda _: self._ask([]), "value")
        self.button.on_click(lambda _: self._attempt(self._analyse, self.result))
        lifetime.adopt(self)

    @property
    def is_untouched(self) -> bool:
        """Whether no file has been given, and the target is still the one that it began with."""
        return self._source is None and self.choices.target.value == self._first_target

    def load(self, name: str, content: bytes | None = None) -> None:
        """Read an upload or, with no `content`, the file at the path `name`."""
        if self._source != (name, content):  # another file: the last one's options do not apply
            self._source = None
            self.reading.clear()
        self._source, self.table, self.button.disabled = (name, content), None, True
        self.choices.offer(None)
        self._attempt(lambda: self.offer(name, self._read(name, content)), self.preview)

    def _read(self, name: str, content: bytes | None) -> pd.DataFrame:
        source: Any = name
        if content is not None:
            source = BytesIO(content)
            source.name = name
        self._stamp = self._stamp_now()
        return read_table(source, progress=self._show, **self.reading.options())

    def _stamp_now(self) -> Any:
        """What tells that the file at the path has changed. An upload never does."""
        if not self._source or self._source[1] is not None:
            return None
        try:
            status = Path(self._source[0]).expanduser().stat()
        except (OSError, ValueError):
            return None
        return status.st_mtime_ns, status.st_size

    def _load_path(self) -> None:
        path = self.path.value.strip().strip("\"'")  # Windows copies a path with its quotes
        is_read = self._source == (path, None) and self.table is not None
        if path and not (is_read and self._stamp == self._stamp_now()):
            self.load(path)

    def offer(self, name: str, table: pd.DataFrame) -> str:
        """Put a table's columns on the form, and return a look at its first rows."""
        self.table = table = with_text_names(table)
        self.choices.offer(table)
        self.button.disabled, self._first_target = False, self.choices.target.value
        return _preview(name, table)

    def _analyse(self) -> str:
        if self._source and self._stamp != self._stamp_now():  # saved again since it was read
            self.table = with_text_names(self._read(*self._source))
            self.preview.value = _preview(self._source[0], self.table)
        try:
            report = analyse(self.table, progress=self._show, **self.choices.options())
        except QuestionError as error:
            self._ask(error.questions)
            return ""
        self._show("Drawing", 0.95)
        self.report = report
        return page.report_html(report, reworded=in_form_words)

    def _ask(self, questions: list[Question]) -> None:
        """Show each question with a button for each answer. The last answer starts the analysis."""
        for box in self.questions.children:
            for part in list(lifetime.parts(box)):
                part.close()
        self.questions.children = [self._question_box(question) for question in questions]

    def _question_box(self, question: Question) -> widgets.VBox:
        def button(answer: Answer) -> widgets.Button:
            made = widgets.Button(description=answer.words, layout={"width": "auto"})
            made.on_click(lambda _: self._answered(box, answer))
            return made

        text = widgets.HTML(page.render("message", kind="decision", text=question.text))
        box = widgets.VBox([text, row(*map(button, question.answers))])
        return box

    def _answered(self, box: widgets.VBox, answer: Answer) -> None:
        self.choices.choose(answer.options)
        box.layout.display = "none"
        if all(each.layout.display == "none" for each in self.questions.children):
            self._attempt(self._analyse, self.result)

    def _forget_report(self) -> None:
        self.report, self.result.value = None, ""

    def _attempt(self, job: Callable[[], str], place: widgets.HTML) -> None:
        """Show what the job returns, or why it failed: a callback's errors go nowhere visible."""
        self._forget_report()
        self._ask([])
        try:
            shown = job()
        except Exception as error:
            expected = isinstance(error, ValueError | OSError)
            text = in_form_words(error) if expected else f"{type(error).__name__}: {error}"
            shown = page.render("message", kind="warning", text=text)
        finally:
            self._show("", 1)
        place.value = shown

    def _show(self, step: str, done: float) -> None:
        self.bar.value, self.step.value = done, step if done < 1 else ""
        self.bar.layout.visibility = "visible" if done < 1 else "hidden"

    def close(self) -> None:
        for part in list(lifetime.parts(self))[1:]:
            part.close()
        lifetime.forget(self)
        super().close()

    def __del__(self) -> None:
        """Nothing to do: ipywidgets holds on to an open widget until Python itself is closing."""

    def __repr__(self) -> str:
        # The server strips the widget from a saved output whose text starts with "<live ".
        return "<live form: run this cell in Jupyter to upload a file and choose a target>"


def _preview(name: str, table: pd.DataFrame) -> str:
    size = f"{name}: {counted(len(table), 'row')} and {counted(table.shape[1], 'column')}."
    head = table.iloc[:3, :30]
    cells = head.astype(object).mask(head.isna(), "").map(lambda cell: str(cell)[:30])
    notes = map(in_form_words, table.attrs.get("notes", []))
    return page.render("preview", size=size, head=page.rows_of(cells), notes=notes)


def upload_form(table: pd.DataFrame | None = None) -> Form:
    """A form that goes from a file to a report. It starts on `table`, if one is given."""
    form = Form()
    if table is not None:
        form.preview.value = form.offer("To start with", table)
    return form
