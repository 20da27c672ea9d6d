"""What each row says happened: how many it stands for, and how many of them were positive."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from logreg_core.inputs import Array

from ..wording import counted, quoted
from .columns import Column, as_ticks, read_column
from .doubts import Account, QuestionError
from .doubts.gaps import settle_gaps
from .doubts.groups import find_counts, margins, successes_from, trials_question
from .request import Request
from .target import positive_places

FEW_ROWS = 12  # so few that a column of successes may well have only two values
MOST_PEOPLE = 1e15  # beyond this, floats cannot count in ones


@dataclass
class Outcome:
    """`successes` and `people` are 0 in a row that does not say, or that stands for nobody."""

    target: Column
    positive: list[str]
    successes: Array
    people: Array
    counts: Column | None = None
    trials: tuple[Column, ...] = ()

    @property
    def sources(self) -> list[Column]:
        """The columns that it comes from."""
        others = [*self.trials, *([self.counts] if self.counts else [])]
        return [self.target, *(column for column in others if column.name != self.target.name)]

    @property
    def is_grouped(self) -> bool:
        return bool(self.counts or self.trials)

    @property
    def shares(self) -> Array:
        return self.successes / np.where(self.people > 0, self.people, np.nan)

    @property
    def event(self) -> str:
        """What is predicted, as in "ill = yes"."""
        return self.target.name if self.trials else f"{self.target.name} = {self.classes[1]}"

    @property
    def classes(self) -> tuple[str, str]:
        """What to call class 0 and class 1."""
        if self.trials:
            return f"not {self.target.name}", self.target.name
        others = [label for label in self.target.labels if label not in self.positive]
        no, yes = (
            " or ".join(labels) if len(labels) < 5 else f"{labels[0]} or {len(labels) - 1} others"
            for labels in (others, self.positive)
        )
        return no, yes


def outcome_of(request: Request, columns: dict[str, Column], account: Account) -> Outcome:
    """`columns` are all but the target."""
    cells, gaps = request.table[request.target], request.missing.get(request.target, [])
    amounts = read_column(cells, gaps)
    if request.trials:
        outcome = _out_of_trials(amounts, [columns.get(name, amounts) for name in request.trials])
        trials = _without_margins(list(columns.values()), outcome.people, account)
        return replace(outcome, successes=outcome.successes * (trials > 0), people=trials)
    is_short_scale = amounts.is_whole and len(amounts.distinct[0]) <= 8
    if is_short_scale and request.target not in request.amounts and len(cells) > 30:
        kept = settle_gaps([amounts], account).get(request.target, amounts)
        gaps = [*gaps, *np.unique(amounts.values[amounts.known & ~kept.known]).tolist()]
    target = read_column(cells, gaps, as_labels=True)
    if ticks := as_ticks(target):
        target = ticks
        account.decisions.append(f"A blank in {quoted(target.name)} was taken as a no.")
    others = list(columns.values())
    is_unsaid = request.positive is None and not request.counts
    is_a_few_counts = amounts.is_whole and len(cells) <= FEW_ROWS and amounts.distinct[0][-1] > 2
    if is_unsaid and (len(target.labels) > 2 or is_a_few_counts):
        labels = sorted(target.labels, key=lambda label: (len(label), label))
        if question := trials_question(amounts, others, labels):
            raise QuestionError([question])
    settled = {*request.amounts, *request.categories, *request.named, str(request.cluster)}
    name = request.counts or (
        find_counts(target, others, settled, account) if target.labels else None
    )
    counts = _whole(columns[name], "counts") if name else None
    people = np.nan_to_num(counts.values) * target.known if counts else 1.0 * target.known
    if counts:
        people = _without_margins(
            [target, *(c for c in others if c is not counts)], people, account
        )
    places = positive_places(target, request.positive, people)
    successes = people * np.isin(target.values, places)
    return Outcome(target, [target.labels[place] for place in places], successes, people, counts)


def _without_margins(columns: list[Column], people: Array, account: Account) -> Array:
    if (totals := margins(columns, people) & (people > 0)).any():
        rows = counted(int(totals.sum()), "row")
        account.decisions.append(f"Set aside {rows} of totals, which only add up other rows.")
    return np.where(totals, 0, people)


def _out_of_trials(target: Column, parts: list[Column]) -> Outcome:
    trials = np.sum([_whole(part, "trials").values for part in parts], axis=0)
    successes = None
    if target.is_number and not target.is_whole:
        successes = successes_from(target.values, trials)
    if successes is None:
        successes = _whole(target, "successes").values
    if (excess := successes > trials).any():
        at = int(excess.argmax())
        raise ValueError(
            f"One row has {successes[at]:g} in {quoted(target.name)} out of only {trials[at]:g} "
            f"trials. If {quoted(parts[0].name)} counts the failures, pass "
            f"trials={[target.name, parts[0].name]}."
        )
    known = ~np.isnan(successes + trials)
    successes, people = np.where(known, successes, 0), np.where(known, trials, 0)
    return Outcome(target, [target.name], successes, people, trials=tuple(parts))


def _whole(column: Column, role: str) -> Column:
    values = column.distinct[0]
    if not column.is_whole or values[0] < 0 or np.nansum(column.values) > MOST_PEOPLE:
        odd: Any = values[(values < 0) | (values % 1 > 0)] if column.is_number else []
        found = f"it holds {odd[0]:g}" if len(odd) else "it does not hold such numbers"
        raise ValueError(
            f"As {role}, {quoted(column.name)} must be whole numbers from 0 up, but {found}. "
            "Survey weights are not counts: they would make the intervals wrong. If it is an "
            f"ordinary feature, pass amounts={[column.name]}."
        )
    return column
