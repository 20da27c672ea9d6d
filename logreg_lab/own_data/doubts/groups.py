"""Rows that stand for many: a column of counts, or a target of successes out of trials."""

from typing import Any

import numpy as np
import pandas as pd

from logreg_core.inputs import Array

from ...wording import all_quoted, quoted
from ..columns import Column
from ..selection import words
from . import Account, Answer, Question, is_an_amount

COUNT_WORDS = {"freq", "frequency", "count", "counts", "n", "total", "anzahl", "effectif"}
TRIAL_WORDS = COUNT_WORDS | {"trials", "tested", "size", "exposed", "population", "attempts"}
MOST_REPEATS = 8  # rows for one mix and outcome, in a table of counts that has lost a column
MOST_SPARE = 4  # columns of measurements, beyond which a table is not one of counts
TOTAL_WORDS = {"total", "totals", "totale", "totaal", "all", "overall", "sum", "summe", "gesamt"}


def _could_count(column: Column) -> bool:
    return column.is_whole and column.distinct[0][0] >= 0


def _is_key(column: Column) -> bool:
    """Whether it has few enough values to be one side of a cross-table."""
    return len(column.distinct[0]) <= max(len(column.values) / 2, 2)


def _mixes(columns: list[Column], rows: Any) -> Any:
    """A number for each row's mix of these columns' values."""
    cells = pd.DataFrame({j: column.values[rows] for j, column in enumerate(columns)})
    return pd.factorize(pd.util.hash_pandas_object(cells, index=False))[0]


class Crossing:
    """How the rows fall among the mixes of some features.

    A table of counts gives each mix one row for each outcome, whatever the risk.
    """

    def __init__(self, target: Column, keys: list[Column]) -> None:
        self.rows, self.mixes = target.known, _mixes(keys, target.known)
        _, firsts, sizes = np.unique(_mixes([target, *keys], self.rows), True, return_counts=True)
        outcomes = np.bincount(self.mixes[firsts])
        self.repeats = int(sizes.max())  # the most rows with one mix and one outcome
        self.paired = float(np.mean(outcomes[self.mixes] > 1))  # the share with a twin
        self.is_balanced = len(outcomes) > 1 and outcomes.min() > 1 and not np.ptp(sizes)
        shares = [c.distinct[1] / c.known.sum() for c in (target, *keys)]
        self.filled = len(self.mixes) * float(np.prod([1 / len(each) for each in shares]))
        self.repeats_expected = len(self.mixes) ** 2 / 2 * np.prod([each @ each for each in shares])

    @property
    def is_crossed(self) -> bool:
        return self.repeats == 1 and self.paired >= 0.6

    def varies(self, column: Column) -> bool:
        """Whether a column differs between the rows of some mix."""
        return bool(pd.Series(column.values[self.rows]).groupby(self.mixes).nunique().max() > 1)


def find_counts(
    target: Column, others: list[Column], settled: set[str], account: Account
) -> str | None:
    """The column that seems to count people. If the table does not prove it, it is asked about."""
    others = [column for column in others if column.known.any()]
    if sum(column.is_number and not column.is_whole for column in others) > MOST_SPARE:
        return None
    keys = list(filter(_is_key, others))
    numbers = [c for c in others if c.is_number and c.distinct[0][0] >= 0 < c.distinct[0][-1] - 1]
    named = [c for c in numbers if COUNT_WORDS.issuperset(words(c.name) or [""])]
    whole = [c for c in numbers if c.is_whole and not _counts_up(c) and len(c.distinct[0]) > 2]
    whole.sort(key=lambda c: (not COUNT_WORDS & {*words(c.name)}, -len(c.distinct[0])))
    for column in [*named, *whole[:2]]:
        sides = [key for key in keys if key is not column]
        if column.name in settled or not sides:
            continue
        crossing, has_name = Crossing(target, sides), any(column is each for each in named)
        if crossing.paired and not crossing.varies(column):  # as a column of totals does not
            continue
        if crossing.is_crossed and has_name:
            account.decisions.append(
                f"Each mix of features has one row for each outcome, so {quoted(column.name)} was "
                f"taken as how many each row stands for. If it is a feature, pass "
                f"amounts={[column.name]}."
            )
            return column.name
        if column.is_whole and _suggests_counts(crossing, has_name, _is_key(column)):
            text = f"The table looks like one of counts. Does {quoted(column.name)} count people?"
            counts = Answer("It is how many each row stands for", {"counts": column.name})
            account.questions.append(
                Question(column.name, text, [counts, is_an_amount(column.name)])
            )
            return column.name
    return None


def _suggests_counts(crossing: Crossing, has_name: bool, has_few_values: bool) -> bool:
    if crossing.repeats == 1:  # a mix that is missing had nobody in it
        is_telling = crossing.repeats_expected > 3 if has_name else crossing.is_crossed
        return crossing.filled > 0.5 or (is_telling and (has_name or crossing.filled > 0.2))
    is_even = crossing.is_balanced and not has_few_values
    return crossing.repeats <= MOST_REPEATS and (is_even or (has_name and crossing.paired > 0.95))


def _counts_up(column: Column) -> bool:
    """Row numbers, or a dose in even steps."""
    values, counts = column.distinct
    is_long = len(values) > 6 or (len(values) > 3 and values[0] <= 1)
    return is_long and np.ptp(np.diff(values)) == 0 and np.ptp(counts) == 0


def made_from_counts(columns: list[Column], outcome: Any) -> set[str]:
    """The columns that only restate the counts, as failures, totals and percentages do."""
    people, rows = outcome.people, outcome.people > 0
    others = [c for c in columns if all(c is not source for source in outcome.sources)]
    if outcome.trials:
        shares = np.array([outcome.shares, 1 - outcome.shares])
        twins = [people, outcome.successes, people - outcome.successes, *shares, *100 * shares]
    else:
        twins = [people / people.sum(), 100 * people / people.sum()]
    found = set()
    sides = [c for c in others if _is_key(c) and (c.labels or c.is_whole)]
    if outcome.counts and sides and (crossing := Crossing(outcome.target, sides)).is_crossed:
        found = {c.name for c in others if c.is_number and crossing.varies(c)}
        twins.append(np.zeros(len(people)))
        twins[-1][crossing.rows] = np.bincount(crossing.mixes, people[crossing.rows])[
            crossing.mixes
        ]
    for column in (c for c in others if c.is_number and len(c.distinct[0]) > 2):
        gaps = (np.abs(column.values - twin)[rows & column.known] for twin in twins)
        if any(gap.max(initial=0) <= 0.011 * np.abs(column.distinct[0]).max() for gap in gaps):
            found.add(column.name)
    return found


def margins(columns: list[Column], people: Array) -> Any:
    """The rows that are labelled as totals, and are the sum of the rows that they cover."""
    labelled = [column for column in columns if column.labels]
    says_total = np.array([np.isin(c.values, c.places(TOTAL_WORDS)) for c in labelled], bool)
    found = np.zeros(len(people), bool)
    if not says_total.any():
        return found
    cells, is_plain = np.array([c.values for c in labelled]), ~says_total.any(axis=0)
    for at in np.flatnonzero(~is_plain)[:1000]:
        kept = ~says_total[:, at] & ~np.isnan(cells[:, at])
        covered = is_plain & (cells[kept] == cells[kept, at, None]).all(axis=0)
        numbers = [c for c in columns if c.is_whole and _is_key(c) and c.known[at]]
        narrowed = covered & np.all([c.values == c.values[at] for c in numbers], axis=0)
        found[at] = people[at] in (people[covered].sum(), people[narrowed].sum())
    return found


def trials_question(target: Column, others: list[Column], labels: list[str]) -> Question | None:
    """For a target that is not yes or no, but may be a number or a share of successes."""
    values = target.values
    if not target.is_number or not len(target.distinct[0]) or target.distinct[0][0] < 0:
        return None
    candidates = [c for c in others if _could_count(c) and not _counts_up(c)]
    candidates.sort(key=lambda c: (not TRIAL_WORDS & set(words(c.name)), _unlikeness(c, values)))
    if target.is_whole:
        wholes = [c.name for c in candidates if not (c.values < values).any()]
        rests = [c.name for c in candidates]
    else:
        wholes = [c.name for c in candidates if successes_from(values, c.values) is not None]
        rests = []
    if not wholes and not (rests and len(labels) > 0.5 * len(values)):
        return None
    name = target.name
    answers = [Answer(f"It is out of {quoted(n)}", {"trials": n}) for n in wholes[:3]]
    answers += [Answer(f"{quoted(n)} counts the rest", {"trials": [name, n]}) for n in rests[:2]]
    answers.append(
        Answer(f"Each row is one case, and {labels[-1]} is a yes", {"positive": labels[-1:]})
    )
    text = (
        f"{quoted(name)} has {len(labels):,} different values ({all_quoted(labels, 8)}), and the "
        "model tells two apart. Does it count successes out of a number of trials?"
    )
    return Question([*wholes, *rests][0], text, answers)


def _unlikeness(column: Column, successes: Any) -> float:
    """A number of trials is seldom a tidy scale such as 10, 20, 30."""
    values = column.distinct[0]
    return float(len(values) > 1 and np.ptp(np.diff(values)) == 0) - len(values) / len(successes)


def successes_from(shares: Any, trials: Any) -> Any:
    """The whole numbers that these shares of the trials are, to two or more decimals, or None."""
    successes = np.round(shares * trials)
    with np.errstate(all="ignore"):
        is_off = (np.abs(successes / trials - shares) > 0.0051) | (shares < 0) | (shares > 1)
    return None if is_off.any() else successes
