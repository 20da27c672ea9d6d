"""From a table to a report."""

from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from ..progress import Progress, progress_line
from ..wording import all_quoted
from .cautions import remarks_on, warnings_for
from .model import fitted
from .preparation import Prepared, prepare
from .report import Report
from .request import request_of
from .validation import held_out


def analyse(
    table: pd.DataFrame,
    target: str,
    features: Any = None,
    positive: Any = None,
    *,
    categories: Any = (),
    amounts: Any = (),
    missing: Any = (),
    baselines: dict[str, Any] | None = None,
    counts: str | None = None,
    trials: str | list[str] | None = None,
    cluster: str | bool | None = None,
    firth: bool = False,
    progress: Progress | None = None,
) -> Report:
    """Fit and test a logistic regression of `target`, and say what was done.

    `target` is a column, or a formula such as "joined ~ region * age + cr(income, df=4)".
    `features` names the columns to use; by default, all that make sense. `positive` is the value
    of the target that counts as 1, or a list of them.

    `categories` names columns whose numbers are only codes, and `amounts` those whose numbers all
    mean what they say. `missing` gives values that stand for a gap, as in {"glucose": 0}, and
    `baselines` the label that a category's others are compared with, as in {"region": "north"}.

    `counts` names a column of how many each row stands for. `trials` names the column that the
    target is a number of successes out of, or several that add up to it. `cluster` names a column
    that marks rows which belong together, or is False if there are none. `firth` asks for Firth's
    fit, which is used anyway under separation.

    If the table gives reason to doubt the plain fit, a ValueError asks which option is right.
    """
    show = progress or progress_line(getattr(table, "size", 0) >= 1_000_000)
    show("Sorting the columns", 0)
    request = request_of(
        table, target, features, positive, categories=categories, amounts=amounts, missing=missing,
        baselines=baselines, counts=counts, trials=trials, cluster=cluster,
    )  # fmt: skip
    data = prepare(request)
    show("Fitting", 0.25)
    _, X, y, people = data.examples
    model = fitted(X, y, people, _yielding(data), firth)
    if not model.kept:
        raise ValueError("Every feature is the same in all the complete rows. Name other features.")
    separating = [data.terms[j].name for j in model.separating]
    notes = [*data.table.attrs.get("notes", []), *_drop_redundant(data, model.kept)]
    refit = partial(fitted, yielding=_yielding(data), firth=model.fit.firth)
    report = Report(data, model, held_out(data, refit, show), notes)
    show("Checking", 0.9)
    report.warnings += warnings_for(report, separating)
    report.notes += remarks_on(report)
    show("Done", 1)
    return report


def _yielding(data: Prepared) -> Any:
    """Losing a number leaves every label's comparison intact. A formula has its own order."""
    return np.array([term.level is None and not data.request.formula for term in data.terms])


def _drop_redundant(data: Prepared, kept: list[int]) -> list[str]:
    """Returns a note, if one is due. A spline's spare column needs none: it only adds up to 1."""
    lost = [term for j, term in enumerate(data.terms) if j not in set(kept)]
    if not lost:
        return []
    data.keep_only(kept)
    if not (names := [term.name for term in lost if "cr(" not in term.group]):
        return []
    if any(len(term.parts) > 1 and term.name in names for term in lost):
        data.account.warnings.append(
            "Some mixes of the features that interact never occur. Nothing can be said of them, so "
            "each effect is averaged over only those whom the table can speak for."
        )
    return [
        f"Left out as redundant: {all_quoted(names, 50)}. Each follows from other columns, whose "
        "effects therefore include its own."
    ]
