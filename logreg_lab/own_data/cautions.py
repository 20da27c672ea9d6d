"""What a careful statistician would point out before trusting the fit."""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from logreg_core.inputs import Array
from logreg_core.metrics import auc

from ..wording import all_quoted, counted, quoted
from .columns import Column
from .model import Model
from .preparation import Prepared

GIVEAWAY_AUC = 0.98
NINES = re.compile(r"-?9{2,}(\.9+)?|-?9{2,}[78]")


def missing_codes(column: Column) -> list[float]:
    """Values at either end that stand well apart from the rest, and look chosen, not measured."""
    if column.labels or column.is_date:
        return []
    values, counts = np.unique(column.values[column.known], return_counts=True)
    if len(values) < 3:
        return []
    found = []
    for end, count in (values[:12], counts[0]), (values[:-13:-1], counts[-1]):
        code, steps = float(end[0]), np.abs(np.diff(end))
        if steps[0] <= 3 * np.median(steps[1:]):
            continue
        far = steps[0] > (values[-2] - values[1]) / 2
        is_zero = code == 0 and (far or 1 < count < 0.6 * counts.sum())
        lone_negative = code < 0 <= end[1] and code % 1 == 0 and (far or count > 1)
        repeated = far and count > 2 and code % 100 == 0
        nines = far and NINES.fullmatch(f"{code:.12g}")
        if lone_negative or nines or (len(values) > 4 and (is_zero or repeated)):
            found.append(code)
    return found


def outlier(column: Column, rows: Any) -> float | None:
    """The value, if there is one, that makes up most of a number column's variance."""
    if column.labels or len(values := column.values[rows]) < 20:
        return None
    squares = (values - values.mean()) ** 2
    return float(values[squares.argmax()]) if squares.max() > 0.75 * squares.sum() else None


def gives_answer_away(column: Column, y: Any, rows: Any) -> bool:
    """Whether this column alone sorts the two classes almost perfectly."""
    values = column.values[rows]
    if column.labels:
        places = values.astype(np.intp)
        counts = np.bincount(places)
        if len(places) < 3 * np.count_nonzero(counts):  # one label a row would fit anything
            return False
        values = (np.bincount(places, y[rows]) / np.maximum(counts, 1))[places]
    return abs(auc(y[rows], values) - 0.5) >= GIVEAWAY_AUC - 0.5


def some_of_each_class(rows: Any, y: Any) -> Any:
    """A few thousand rows of each class show a near-perfect split as well as all of them would."""
    classes = (np.flatnonzero(rows & (y == side)) for side in (False, True))
    return np.concatenate([members[:: 1 + len(members) // 3000] for members in classes])


def giveaways(data: Prepared) -> Iterator[str]:
    some = some_of_each_class(data.rows, data.outcome)
    ask = "If it is only known once the outcome is, it is a leak"
    for column in data.features:
        if gives_answer_away(column, data.outcome, some):
            yield (
                f"{quoted(column.name)} alone all but gives the answer away. {ask}: "
                "leave it out, or the scores below mean nothing."
            )
    some = some_of_each_class(data.target.known, data.outcome)
    for name, column in data.columns.items():
        gaps = np.isnan(column.values[some])
        if gaps.any() and gives_answer_away(Column(name, 1.0 * column.known), data.outcome, some):
            yield f"Whether {quoted(name)} is filled in gives the answer away. {ask}."


def about_cells(data: Prepared) -> Iterator[str]:
    suspects = {c.name: codes for c in data.features if (codes := missing_codes(c))}
    if suspects:
        found = "; ".join(
            f"{code:.12g} in {quoted(name)} "
            f"({counted(int(np.sum(data.columns[name].values == code)), 'row')})"
            for name, codes in suspects.items()
            for code in codes
        )
        argument = {n: [c if c % 1 else int(c) for c in codes] for n, codes in suspects.items()}
        yield (
            f"These stand apart from the other values, and may be codes for missing: {found}. "
            f"They were used as they are. To mark them, pass missing={argument}."
        )
    for column in data.features:
        if column.name not in suspects and (value := outlier(column, data.rows)) is not None:
            yield (
                f"One value of {quoted(column.name)}, {value:.12g}, is so far from the rest that "
                "it may decide the effect alone. Check that it is not a slip."
            )
        if column.strays:
            yield (
                f"{quoted(column.name)} holds numbers, except for {all_quoted(column.strays)}. "
                "Those cells count as missing; correct them if they are slips."
            )


def about_fit(data: Prepared, model: Model, names: list[str]) -> Iterator[str]:
    if model.fit.l2:
        splitting = all_quoted(names[j] for j in model.separating)
        cause = (
            f"Separation: some or all rows can be classed perfectly from {splitting}, so no plain "
            "best fit exists."
            if model.separating
            else "There are too few rows for this many columns, so no plain best fit exists."
        )
        yield (
            f"{cause} This is a penalised fit (l2 = {model.fit.l2:g}, on standardised columns). "
            "Its effects depend on that penalty, so it has no intervals or p-values. To get them, "
            "leave out such columns or merge rare labels."
        )
    rarer = min(model.fit.events, model.fit.rows - model.fit.events)
    if rarer < 10 * len(model.kept):
        yield (
            f"The rarer class has only {counted(rarer, 'row')} for "
            f"{counted(len(model.kept), 'slope')}. With fewer than about 10 for each, effects tend "
            "to be exaggerated. Use fewer features if you can."
        )
    if (lost := 1 - data.rows.mean()) > 0.1:
        yield (
            f"{lost:.0%} of the rows were left out for missing values. If they differ from the "
            "rest, the results may not hold for them."
        )
    for name in data.named:
        if name in data.left_out:
            yield f"You named {quoted(name)}, but it was left out: {data.left_out[name]}."


def about_copies(data: Prepared) -> Iterator[str]:
    """Identical rows are only surprising if two rows would seldom match by chance."""
    count, some = len(data.X), data.X[:: 1 + len(data.X) // 500]
    shares = (np.unique(column, return_counts=True)[1] / len(some) for column in some.T)
    chance = np.prod([share @ share for share in shares])
    blend = data.X @ np.random.default_rng(0).normal(size=data.X.shape[1]) + data.y
    copies = count - len(np.unique(blend))
    if copies > 0.1 * count and chance * count < 0.01:
        yield (
            f"{copies:,} rows repeat another row in every column used. If they are copies, the "
            "intervals are too narrow and the scores too good: use table.drop_duplicates()."
        )


def warnings_for(data: Prepared, model: Model, names: list[str]) -> list[str]:
    """`names` are those of the columns that `model` was offered."""
    return [
        *giveaways(data),
        *about_fit(data, model, names),
        *about_cells(data),
        *about_copies(data),
    ]


def looks_coded(values: Array) -> bool:
    return not (values[:100] % 1).any() and not (values % 1).any() and 2 < len(set(values)) < 7


def remarks_on(data: Prepared) -> Iterator[str]:
    """Milder points, which belong with the account of what was done."""
    if coded := [
        c.name for c in data.features if not c.labels and looks_coded(c.values[data.rows])
    ]:
        yield (
            f"Only a few whole numbers occur in {all_quoted(coded)}. If they are codes and not "
            f"amounts, pass categories={coded}."
        )
    if "date" in data.kinds.values():
        yield (
            "The table has dates, but the folds ignore time. To judge a forecast, fit on earlier "
            "rows and predict later ones."
        )
