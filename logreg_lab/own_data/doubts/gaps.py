"""Numbers that stand for a missing value, such as 999 among ages or 0 among blood pressures."""

import re
from typing import Any, NamedTuple

import numpy as np

from logreg_core.inputs import Array

from ...wording import counted, figure, quoted
from ..columns import Column
from . import Account, Answer, Question, is_an_amount

NINES = re.compile(r"-?(9+[5-9]|88+|77+|66+|99+\.9+|9\.9{2,})|-[789]")
FAR = 3  # times the range of the other values, beyond which a code is unmistakable
LONG_TAIL = 10  # times the median, for the largest value


class Suspects(NamedTuple):
    sure: list[float]
    doubtful: list[float]


def settle_gaps(columns: list[Column], account: Account) -> dict[str, Column]:
    """The columns that have unmistakable codes, without them. Other suspects get a question."""
    found = {column.name: suspects_in(column) for column in columns}
    # A table that writes 0 for a gap in one column does so in others.
    if any(0 in each.doubtful for each in found.values()):
        for column in filter(_may_hide_zeros, columns):
            if 0 not in found[column.name].doubtful:
                found[column.name].doubtful.append(0)
    mended = {}
    for column in columns:
        sure, doubtful = found[name := column.name]
        if doubtful:
            codes = [_tidy(code) for code in sorted([*sure, *doubtful])]
            text = f"{_described(column, codes)} Is that a code for a missing value?"
            gap = Answer("It means missing", {"missing": {name: codes}})
            account.questions.append(Question(name, text, [gap, is_an_amount(name)]))
        elif sure:
            account.warnings.append(
                f"{_described(column, sure)} That was taken as a code for missing, and set aside. "
                f"If it is real, pass amounts={[name]}."
            )
        if sure or doubtful:
            mended[name] = column.without([*sure, *doubtful])
    return mended


def suspects_in(column: Column) -> Suspects:
    """Values at either end that stand apart from the rest, and look chosen, not measured."""
    found = Suspects([], [])
    values, counts = column.distinct
    if len(values) < 3:
        return found
    low, high = _codes_at_end(values, counts), _codes_at_end(values[::-1], counts[::-1])
    if low and values[low - 1] == 0:
        others = slice(low, len(values) - high)
        if _is_zero_a_gap(counts[low - 1], values[others], counts[others]):
            found.doubtful.append(0)
        else:
            low -= 1  # a real 0
    elif not low and _is_a_lone_minus_one(values, counts):
        found.doubtful.append(-1)
    rest, rest_counts = values[low : len(values) - high], counts[low : len(values) - high]
    if len(rest) < 2:
        return found
    for ends in np.arange(low)[::-1], np.arange(len(values) - high, len(values)):
        verdicts = [_verdict(values[at], counts[at], rest, rest_counts) for at in ends]
        for at, verdict in zip(ends, verdicts, strict=True):
            if verdict:
                getattr(found, verdict).append(float(values[at]))
    return found


def _codes_at_end(values: Array, counts: Any) -> int:
    """How many values at this end look like codes, up to the last that has a gap after it."""
    steps, found = np.abs(np.diff(values[:16])), 0
    is_low = values[0] < values[-1]
    for at in range(min(6, len(values) - 2)):
        if not _looks_chosen(float(values[at]), is_low):
            is_an_outlying_pile = at == 0 and counts[0] > 2 and steps[0] > np.ptp(values[1:])
            return 1 if is_an_outlying_pile else found
        crosses_zero = is_low and values[at] < 0 < values[at + 1]
        if steps[at] >= 2 * np.median(steps[at + 1 :]) or (crosses_zero and len(values) > 7):
            found = at + 1
    return found


def _looks_chosen(value: float, is_low: bool) -> bool:
    if is_low:
        return value in range(-9, 1) or (value < 0 and _is_nines(value))
    return value > 0 and (value in (7, 8, 9) or _is_nines(value))


def _is_a_lone_minus_one(values: Array, counts: Any) -> bool:
    """Below a count, or a yes or no. A scale that really runs through 0 has as much below it."""
    if not (values[:3] == [-1, 0, 1]).all() or counts[0] < 3 or (values % 1).any():
        return False
    return bool(values[-1] >= 4 or (values[-1] == 1 and counts[0] < counts[1:].min() / 2))


def _is_nines(value: float) -> bool:
    return bool(NINES.fullmatch(f"{value:.12g}"))


def _verdict(code: float, count: int, rest: Array, counts: Any) -> str:
    """Whether a suspect is "sure", "doubtful", or "" for a value that may well be real."""
    nearest = counts[:3] if code < rest[0] else counts[::-1][:3]
    gap = max(rest[0] - code, code - rest[-1]) / (rest[-1] - rest[0])
    is_a_spike, is_measured = count > 2 and count > nearest.sum(), len(rest) > 12
    if code > 0 and _has_a_long_tail(rest, counts):  # in which a large sum may be real, or a cap
        gap = (code / rest[-1] - 1) / LONG_TAIL
    if code < 0 <= rest[0]:  # among amounts that cannot be negative
        if code <= -99 and _is_nines(code):
            return "sure"
        is_doubtful = gap > 0.5 or code <= -7 or is_a_spike or _is_far_from_zero(rest)
    elif _is_nines(code) and abs(code) > 10:
        is_telling = (is_measured and (count > 1 or abs(code) >= 999)) or rest[-1] <= 20
        if gap > FAR and is_telling:  # among a few prices, 999 may be one more
            return "sure"
        is_doubtful = is_a_spike or gap > (0.15 if count > 2 else 0.5 if count > 1 else 1.5)
    elif code in (7, 8, 9) and len(rest) <= 7:  # after a short scale whose top is well used
        is_scale = rest[0] in (0, 1) and (np.diff(rest) == 1).all()
        is_doubtful = is_scale and count > 2 and nearest[0] >= 0.05 * counts.sum()
    else:
        least = 0.5 if _is_nines(code) else 1 if code % 100 == 0 else FAR
        is_doubtful = code != 0 and is_measured and count > 2 and gap > least
    return "doubtful" if is_doubtful else ""


def _has_a_long_tail(rest: Array, counts: Any) -> bool:
    middle = rest[np.searchsorted(np.cumsum(counts), counts.sum() / 2)]
    return bool(len(rest) > 3 and rest[0] >= 0 and rest[-1] > LONG_TAIL * max(middle, 10))


def _is_far_from_zero(rest: Array) -> bool:
    return bool(rest[0] > 3 * np.median(np.diff(rest[:12])) and rest[0] > 1)


def _is_zero_a_gap(zeros: int, rest: Array, counts: Any) -> bool:
    """A body's measurements die out before 0. Sums of money and doses run on down towards it."""
    if len(rest) <= 12:
        return len(rest) > 2 and bool(rest[0] > 2 * FAR * np.ptp(rest))  # as years do
    low, middle = rest[np.searchsorted(np.cumsum(counts), np.array([0.05, 0.5]) * counts.sum())]
    is_apart = rest[0] > max(0.15 * middle, 4 * np.median(np.diff(rest)))
    is_common = zeros > counts.sum() / 4  # then it is more likely to mean "none"
    return bool(is_apart and zeros < counts.sum() and low > (0.7 if is_common else 0.45) * middle)


def _may_hide_zeros(column: Column) -> bool:
    values, counts = column.distinct
    return len(values) > 12 and values[0] == 0 and counts[0] > 1 and _is_far_from_zero(values[1:])


def _tidy(code: float) -> float:
    return code if code % 1 else int(code)


def _described(column: Column, codes: list[float]) -> str:
    rest, rows = column.without(codes).distinct[0], int(np.isin(column.values, codes).sum())
    return (
        f"{quoted(column.name)} runs from {figure(rest[0], 4)} to {figure(rest[-1], 4)}, except "
        f"for {' and '.join(f'{code:.12g}' for code in codes)} in {counted(rows, 'row')}."
    )
