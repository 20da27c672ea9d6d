"""Rows that stand for many: a column of counts, or a target of successes out of trials."""

from typing import Any

import numpy as np
import pandas as pd

from ...wording import all_quoted, quoted
from ..columns import Column
from ..selection import words
from . import Account, Answer, Question, is_an_amount

COUNT_WORDS = {"freq", "frequency", "count", "counts", "n", "total", "anzahl", "effectif"}
TRIAL_WORDS = COUNT_WORDS | {"trials", "tested", "size", "exposed", "population", "attempts"}
MOST_REPEATS = 8  # rows for one mix and outcome, in a table of counts that has lost a column
MOST_ROWS = 600  # in a table of counts whose column of counts has no telling name
MOST_CANDIDATES = 5  # a table with more columns of whole numbers than this holds measurements


def _could_count(column: Column) -> bool:
    return column.is_whole and column.distinct[0][0] >= 0


def find_counts(
    target: Column, others: list[Column], settled: set[str], account: Account
) -> str | None:
    """The column that seems to count people. If the table does not prove it, it is asked about.

    A table of counts gives each mix of features one row for each outcome, whatever the risk.
    """
    keys = [c for c in others if len(c.distinct[0]) <= max(len(c.values) / 2, 2)]
    candidates = [c for c in others if _could_count(c) and np.ptp(c.distinct[0]) > 1]
    named = [c for c in candidates if COUNT_WORDS & set(words(c.name))]
    measured = [c for c in others if c.is_number and not c.is_whole and len(c.distinct[0]) > 20]
    if len(measured) > 2 or len(candidates) > MOST_CANDIDATES + len(keys):
        return None
    varied = sorted(candidates, key=lambda c: -len(c.distinct[0]))[:2]
    for column in named + varied:
        if column.name in settled or _counts_up(column):
            continue
        has_name = any(column is each for each in named)
        paired, repeats, balanced = _crossing(target, [c for c in keys if c is not column])
        is_crossed = paired >= 0.6 and repeats == 1
        if is_crossed and has_name:
            account.decisions.append(
                f"Each mix of features has one row for each outcome, so {quoted(column.name)} was "
                f"taken as how many each row stands for. If it is a feature, pass "
                f"amounts={[column.name]}."
            )
            return column.name
        # A mix that is missing from a table of counts had nobody in it, but most are there.
        cells = np.prod([float(len(c.distinct[0])) for c in [target, *keys] if c is not column])
        is_full = repeats == 1 and len(column.values) > cells / 2
        is_thinned = repeats <= MOST_REPEATS and (balanced or (has_name and paired > 0.95))
        rows = len(column.values)
        is_varied = len(column.distinct[0]) > min(7, rows / 2) and rows <= MOST_ROWS
        if (is_crossed or is_full or is_thinned) and (has_name or (is_varied and not measured)):
            text = f"The table looks like one of counts. Does {quoted(column.name)} count people?"
            counts = Answer("It is how many each row stands for", {"counts": column.name})
            account.questions.append(
                Question(column.name, text, [counts, is_an_amount(column.name)])
            )
            return column.name
    return None


def _counts_up(column: Column) -> bool:
    """Row numbers, or a dose in even steps."""
    values, counts = column.distinct
    return len(values) > 3 and np.ptp(np.diff(values)) == 0 and np.ptp(counts) == 0


def _crossing(target: Column, keys: list[Column]) -> tuple[float, int, bool]:
    """How the rows fall among the mixes of these features.

    That is: the share in a mix that has more than one outcome, the most rows in one mix with one
    outcome, and whether every mix has each outcome equally often.
    """
    if not keys:
        return 0, len(target.values), False
    cells = pd.DataFrame({j: key.values[target.known] for j, key in enumerate(keys)})
    mixes = pd.factorize(pd.util.hash_pandas_object(cells, index=False))[0]
    outcomes = pd.factorize(target.values[target.known])[0]
    pairs, sizes = np.unique(mixes * (outcomes.max() + 1) + outcomes, return_counts=True)
    kinds = np.bincount(pairs // (outcomes.max() + 1))
    balanced = len(kinds) >= 2 and kinds.min() > 1 and np.ptp(sizes) == 0
    return float(np.mean(kinds[mixes] > 1)), int(sizes.max()), bool(balanced)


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
