"""Which columns go into the model, and why the others do not."""

import re
from typing import Any

import numpy as np

from logreg_core.inputs import Array

from .columns import Column

MOST_LABELS = 50
MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
DAY = rf"\d{{1,4}}[-/.]\d\d?[-/.]\d{{1,4}}|\d\d?[- ]{MONTH}[- ]\d{{2,4}}|{MONTH} \d\d?,? \d{{4}}"
DATE_OR_TIME = re.compile(rf"({DAY})([ T,].*)?|\d\d?:\d\d(:[\d.]+)?( ?[ap]m)?", re.I)
DATE_WORDS = {"date", "datum", "fecha", "timestamp"}
ID_WORDS = {"id", "uuid", "zip", "zipcode", "postcode", "postal", "unnamed"}
ID_NAMES = re.compile(
    r"index|rows?|rownames?|phone|(\w+ )?(code number|number|no|nr)|(user|customer|patient)id"
)
UNTELLING_NAMES = {"col1", "x", "obs", "case", "record"}  # often row numbers, but not always
ENOUGH_PEOPLE = 3  # for each row, for a table of counts to make a category of its rows' names


def words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())


def kind_of(column: Column, named: bool, people: Array) -> str:
    """Number, category, date, identifier or empty. Numbers that the user `named` are numbers."""
    known = column.values[column.known]
    if not len(known):
        return "empty"
    if column.is_date:
        return "date"
    is_grouped = people[column.known].sum() >= ENOUGH_PEOPLE * len(known)
    if labels := column.labels:
        if np.mean([bool(DATE_OR_TIME.fullmatch(label)) for label in labels[:200]]) > 0.9:
            return "date"
        mostly_distinct = len(labels) > max(len(known) / 2, 10) or len(labels) == len(known) > 2
        return "identifier" if mostly_distinct and not (is_grouped and named) else "category"
    if named or not column.is_whole:
        return "number"
    name, distinct = words(column.name), len(column.distinct[0])
    if DATE_WORDS & set(name) and known.min() > 10_000:  # a spreadsheet's count of days
        return "date"
    if ID_WORDS & set(name):
        is_identifier = distinct >= min(21, len(known))  # postcodes and customers recur
    elif ID_NAMES.fullmatch(" ".join(name)):
        is_identifier = distinct >= int(0.8 * len(known))  # "NO" may be a gas, and "number" a count
    else:
        is_untelling = " ".join(name) in UNTELLING_NAMES
        is_identifier = distinct == len(known) and _numbers_rows(known, is_untelling, is_grouped)
    return "identifier" if is_identifier else "number"


def _numbers_rows(values: Array, is_untelling: bool, is_grouped: bool) -> bool:
    """Of whole numbers that never repeat. Row numbers may have gaps, and be shuffled."""
    count, span = len(values), np.ptp(values) + 1
    is_rising = bool((np.diff(values) > 0).all())
    if is_grouped:  # in a table of counts, a dose or an age has just one row too
        return is_untelling and is_rising and span == count >= 20 and values[0] in (0, 1)
    ties_expected = count**2 / (2 * span)  # of measurements spread evenly over the same range
    is_like_a_count = is_rising and (is_untelling or values[0] < span / 10) and ties_expected > 1
    return bool(count >= 10 and (span == count or ties_expected > 7 or is_like_a_count))


def objection(column: Column, kind: str, named: bool, labelled: Any) -> str:
    """Why the column cannot be used, or "". `labelled` marks the rows that have a target."""
    known = column.values[labelled & column.known]
    if kind == "date":
        return "to use a date or time, make a number or a category from it"
    if not len(known):
        return "empty"
    if not named and len(known) < labelled.sum() / 2:
        return f"mostly empty ({1 - len(known) / labelled.sum():.0%} missing)"
    if kind == "identifier":
        return "it seems to name rows, not to measure them"
    if known.min() == known.max():
        return "the same in every row"
    if not named and len(column.labels) > MOST_LABELS:
        return f"too many different labels ({len(column.labels):,})"
    return ""


def too_gappy(columns: list[Column], people: Array, successes: Array) -> list[Column]:
    """The emptiest columns, as many as must go to keep half the people and both classes."""
    gaps = {column.name: (people > 0) & ~column.known for column in columns}
    missing = np.sum(list(gaps.values()), axis=0)
    going = []
    for column in sorted(columns, key=lambda column: -people[gaps[column.name]].sum())[:-1]:
        complete = people[missing == 0].sum()
        if complete >= people.sum() / 2 and 0 < successes[missing == 0].sum() < complete:
            break
        if gaps[column.name].any():
            going.append(column)
            missing -= gaps[column.name]
    return going
