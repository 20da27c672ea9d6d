"""From a table to a report."""

from typing import Any

import numpy as np
import pandas as pd

from ..progress import Progress, progress_line
from ..wording import all_quoted
from .cautions import remarks_on, warnings_for
from .model import fitted, held_out
from .preparation import prepare
from .report import Report


def analyse(
    table: pd.DataFrame,
    target: str,
    features: Any = None,
    positive: Any = None,
    *,
    categories: Any = (),
    missing: Any = (),
    baselines: dict[str, Any] | None = None,
    progress: Progress | None = None,
) -> Report:
    """Fit and test a logistic regression of `target`, and say what was done.

    `features` names the columns to use; by default, all that make sense. `positive` is the value
    of the target that counts as 1, or a list of them. `categories` names columns whose numbers are
    only codes. `missing` gives values that stand for a gap, as in {"glucose": 0}, and `baselines`
    the label that a category's others are compared with, as in {"region": "north"}.
    """
    show = progress or progress_line(getattr(table, "size", 0) >= 1_000_000)
    show("Sorting the columns", 0)
    data = prepare(table, target, features, positive, categories, missing, baselines or {})
    show("Fitting", 0.25)
    offered, y = data.terms, data.y
    numbers = np.array([term.label is None for term in offered])
    model = fitted(data.X, y, numbers)
    notes = list(data.table.attrs.get("notes", []))
    if redundant := [term for j, term in enumerate(offered) if j not in model.kept]:
        data.terms, data.X = [offered[j] for j in model.kept], data.X[:, model.kept]
        for name in {term.column for term in redundant} - {term.column for term in data.terms}:
            data.left_out[name] = "redundant, since it is constant or follows from other columns"
        notes.append(
            f"Left out as redundant: {all_quoted((term.name for term in redundant), 50)}. Each "
            "follows from other columns, whose effects therefore include its own."
        )
    p = held_out(data.X, y, numbers[model.kept], show)
    show("Checking", 0.9)
    warnings = warnings_for(data, model, [term.name for term in offered])
    report = Report(data, model, p, warnings, [*notes, *remarks_on(data)])
    show("Done", 1)
    return report
