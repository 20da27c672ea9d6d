"""Rows that belong together, such as one patient's visits, and so are not independent."""

from typing import Any

import numpy as np
import pandas as pd

from logreg_core.inputs import Array

from ...wording import quoted
from ..columns import Column
from ..selection import MOST_LABELS, words
from . import Account, Answer, Question, is_an_amount

UNIT_WORDS = {"id", "pid", "subject", "subj", "patient", "participant", "person", "respondent"}
UNIT_WORDS |= {"household", "family", "litter", "cluster", "customer", "user", "animal", "child"}
FILLER_WORDS = {"no", "nr", "number", "num", "code", "name", "key", "ref"}
MANY = 30  # clusters, from which the sandwich's standard errors can be trusted
FEWEST = 10  # groups that could be units, when no name says that they are
ALIKE = 3  # standard errors by which outcomes must be more alike within groups than by chance


def _names_units(column: Column) -> bool:
    name = words(column.name)
    joined = len(name) == 1 and name[0].removesuffix("id") in UNIT_WORDS
    return (
        "id" in name
        or joined
        or (bool(name) and {*name} - FILLER_WORDS <= UNIT_WORDS and (not {*name} <= FILLER_WORDS))
    )


class Grouping:
    """The rows, grouped by one column."""

    def __init__(self, column: Column, rows: Any) -> None:
        self.column, self.rows = column, rows & column.known
        self.groups = np.unique(column.values[self.rows], return_inverse=True)[1]
        self.sizes = np.bincount(self.groups)

    def likeness(self, shares: Array) -> float:
        """How far the outcomes within a group agree, in standard errors beyond chance."""
        errors = shares[self.rows] - shares[self.rows].mean()
        products = np.bincount(self.groups, errors) ** 2 - np.bincount(self.groups, errors**2)
        chance = errors.var() * np.sqrt(2 * np.sum(self.sizes * (self.sizes - 1.0)))
        return float(products.sum() / chance) if chance else 0.0

    def variety(self, other: Column) -> Any:
        """How many different values `other` has in each group."""
        codes = pd.factorize(other.values[self.rows])[0] + 1
        return np.bincount(pd.unique(self.groups * (codes.max() + 1) + codes) // (codes.max() + 1))

    def is_fixed(self, other: Column) -> bool:
        """Whether `other` belongs to the group, as sex does to a patient."""
        return len(other.distinct[0]) > 1 and bool(self.variety(other).max() == 1)

    def has_the_shape_of_units(self, others: list[Column]) -> bool:
        """Units have labels or serial numbers, and each has its visits, or facts of its own."""
        values, count = self.column.distinct[0], len(self.sizes)
        if count < FEWEST or self.sizes.max() > 4 * np.median(self.sizes):
            return False
        is_serial = bool(self.column.labels) or np.ptp(values) < 1.5 * count
        if not is_serial and values[0] < 100:
            return False
        in_blocks = np.count_nonzero(np.diff(self.groups)) == count - 1
        if is_serial and in_blocks and np.ptp(self.sizes) == 0:
            return True
        for other in others:
            variety, levels = self.variety(other), len(other.distinct[0])
            is_a_visit = (variety == self.sizes).all() and levels <= 1.5 * self.sizes.max()
            if is_a_visit and self.sizes.mean() > 1.5 and count > levels:
                return True
            if levels > 1 and variety.max() == 1 and self.sizes.mean() >= 2 and self._is_own(other):
                return True
        return False

    def _is_own(self, fixed: Column) -> bool:
        """Not just this column again in other units or bands, nor true of nearly every row."""
        by_group = np.empty(len(self.sizes))
        by_group[self.groups] = fixed.values[self.rows]
        changes = np.diff(by_group[~np.isnan(by_group)])
        turns = np.count_nonzero(np.diff(np.sign(changes[changes != 0])))
        return bool(turns >= FEWEST / 2)


def find_cluster(
    columns: list[Column], used: set[str], settled: set[str], outcome: Any, account: Account
) -> str | None:
    """The column that marks units with several rows, if the table shows which. If not, it asks.

    `used` names the columns that would be features, and `settled` those that the user has placed.
    """
    shares, is_grouped = outcome.shares, outcome.is_grouped
    labelled, found = ~np.isnan(shares), []
    for column in columns:
        if not (column.labels or column.is_whole) or column.name in settled:
            continue
        count, has_name = len(column.distinct[0]), _names_units(column)
        if not 2 < count < 0.95 * column.known.sum() or column.known.mean() < 0.9:
            continue
        if has_name or (count >= FEWEST and not is_grouped):
            grouping = Grouping(column, labelled)
            found.append((has_name, grouping.likeness(shares), grouping))
    for has_name, likeness, grouping in sorted(found, key=lambda each: each[:2], reverse=True):
        column, count = grouping.column, len(grouping.sizes)
        others = [other for other in columns if other is not column][:50]
        is_spare = len(column.labels) > MOST_LABELS  # too many for a feature, whatever it is
        if has_name and (count >= FEWEST or column.labels or "id" in words(column.name)):
            if count < MANY and not any(grouping.is_fixed(c) for c in others if c.name in used):
                continue  # as a category, it gives each unit its own intercept
        elif likeness < 2 or not (
            (is_spare and likeness > ALIKE and grouping.sizes.mean() > 1.5)
            or grouping.has_the_shape_of_units(others)
        ):
            continue
        repeats = f"{quoted(column.name)} has {count:,} values in {len(grouping.groups):,} rows"
        if count >= MANY and (is_spare or has_name):
            account.decisions.append(
                f"{repeats}, so rows that share one were treated as belonging together. "
                "If they are independent, pass cluster=False."
            )
            return column.name
        account.questions.append(_question(column, repeats, column.name in used))
        return None
    return None


def _question(column: Column, repeats: str, is_feature: bool) -> Question:
    name = column.name
    answers = [Answer("They belong together", {"cluster": name})]
    if not is_feature:
        answers.append(Answer("They are independent", {"cluster": False}))
    else:
        answers.append(Answer("It is an ordinary category", {"categories": [name]}))
        answers += [] if column.labels else [is_an_amount(name)]
    text = f"{repeats}. Do rows that share one belong together, as one patient's visits do?"
    return Question(name, text, answers)
