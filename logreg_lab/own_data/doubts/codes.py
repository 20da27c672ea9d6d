"""Whole numbers that only stand for labels, such as 1 for north, 2 for south and 3 for west."""

import numpy as np

from logreg_core.inputs import Array

from ...wording import quoted
from ..columns import Column
from ..selection import MOST_LABELS, words
from . import Account, Answer, Question, is_an_amount

CODE_WORDS = {"id", "code", "type", "category", "zip", "postcode", "zipcode"}
NOMINAL_WORDS = {
    "region", "race", "ethnicity", "ethnic", "religion", "occupation", "marital", "country",
    "county", "district", "city", "state", "site", "store", "shop", "branch", "centre", "center",
    "clinic", "hospital", "ward", "department", "dept", "brand", "species", "colour", "color",
}  # fmt: skip
KIND_WORDS = {"status", "group", "no", "nr", "number"}  # as in marital_status
MOST_TRIED = 20  # different values, for a column whose name says nothing
CLEAR = 2.8  # standard errors, for a rise or a fall between two values
FEW = 5  # values; with more, one rise and one fall is only a bend


def _has_a_codes_name(column: Column) -> bool:
    """`store` and `store_id` do, but `store_size` and `distance_to_store` do not."""
    name, count = words(column.name), len(column.distinct[0]) if column.is_whole else 0
    if not (name and 2 < count <= min(MOST_LABELS, column.known.sum() / 3)):
        return False
    return name[-1] in CODE_WORDS or (name[0] in NOMINAL_WORDS and {*name[1:]} <= KIND_WORDS)


def is_named_as_codes(column: Column) -> bool:
    """Whether the name leaves no doubt. `hospital` from 0 may be a number of stays."""
    return _has_a_codes_name(column) and (
        words(column.name)[-1] in CODE_WORDS or column.distinct[0][0] >= 1
    )


def zigzags(column: Column, successes: Array, people: Array) -> bool:
    """Whether the outcome goes clearly up and down along a few numbers that look chosen."""
    values = column.distinct[0] if column.is_whole else np.empty(0)
    if not 2 < len(values) <= min(MOST_TRIED, column.known.sum() / 2):
        return False
    if not (values[0] in (0, 1) or values[0] >= 100 or np.ptp(np.diff(values))):
        return False
    rows = column.known & (people > 0)
    places = np.unique(column.values[rows], return_inverse=True)[1]
    ones, totals = (np.bincount(places, each[rows]) for each in (successes, people))
    shares = ones / totals
    pooled = (ones[:, None] + ones) / (totals[:, None] + totals)
    variances = pooled * (1 - pooled) * (1 / totals[:, None] + 1 / totals)
    rises = np.triu((shares - shares[:, None]) / np.sqrt(np.maximum(variances, 1e-300)))
    is_ample = np.minimum(totals[:, None], totals) * np.minimum(pooled, 1 - pooled) >= 2
    rises = np.where(is_ample, rises, 0)
    # The longest run of clear moves, up and down in turn, that ends at each value.
    ending_up, ending_down = np.zeros((2, len(shares)))
    for at in range(1, len(shares)):
        ending_up[at] = np.max((ending_down + 1) * (rises[:, at] > CLEAR))
        ending_down[at] = np.max((ending_up + 1) * (rises[:, at] < -CLEAR))
        ending_up[at], ending_down[at] = ending_up[: at + 1].max(), ending_down[: at + 1].max()
    return bool(max(ending_up[-1], ending_down[-1]) >= (2 if len(shares) <= FEW else 3))


def find_codes(
    columns: list[Column], named: list[str], successes: Array, people: Array, account: Account
) -> list[str]:
    """The columns that are plainly codes. Those that only may be are asked about."""
    found = []
    for column in columns:
        name, has_name = column.name, _has_a_codes_name(column)
        if account.is_in_question(name):
            continue
        if is_named_as_codes(column) and name not in named:
            found.append(name)
            account.decisions.append(
                f"{quoted(name)} has a few whole numbers and the name of a code, so it was taken "
                f"as a category. If it is an amount, pass amounts={[name]}."
            )
        elif has_name or zigzags(column, successes, people):
            why = "its name" if has_name else "an outcome that both rises and falls along it"
            text = (
                f"{quoted(name)} has {len(column.distinct[0])} different whole numbers. Are they "
                f"codes for labels, as {why} suggests?"
            )
            codes = Answer("Give each its own effect", {"categories": [name]})
            account.questions.append(Question(name, text, [codes, is_an_amount(name)]))
    return found
