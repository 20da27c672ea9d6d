"""Predictions for rows that the model has not seen."""

from typing import Any

import numpy as np
import pandas as pd

from logreg_core import sigmoid
from logreg_core.inputs import Array

from ..wording import quoted
from .columns import Column, find_name, read_column
from .preparation import Prepared, with_text_names
from .terms import design

LABEL_REMARKS = "is missing", "has a label that the model never saw"
NUMBER_REMARKS = "is missing or not a number", "is outside the range that the model saw"


def predictions(data: Prepared, beta: Array, rows: Any, keep_cells: bool = False) -> pd.DataFrame:
    """A row with a gap or an unknown label gets no probability, and a remark that says why."""
    if isinstance(rows, pd.Series) or (
        isinstance(rows, dict) and not any(map(pd.api.types.is_list_like, rows.values()))
    ):
        rows = [rows]
    table = with_text_names(pd.DataFrame(rows))
    remarks, usable = np.full(len(table), "", object), np.ones(len(table), bool)
    columns = []
    for fitted in data.features:
        cells = table[find_name(fitted.name, table)].rename(fitted.name)
        column = as_fitted(cells, fitted, data.missing.get(fitted.name, []))
        columns.append(column)
        name, strange = quoted(fitted.name), column.known & unfamiliar(column, fitted, data.rows)
        gap, surprise = LABEL_REMARKS if fitted.labels else NUMBER_REMARKS
        remarks[~column.known] += f"{name} {gap}. "
        remarks[strange] += f"{name} {surprise}. "
        usable &= column.known & ~(strange & bool(fitted.labels))
    p = np.full(len(table), np.nan)
    p[usable] = sigmoid(beta[0] + design(data.terms, columns, usable) @ beta[1:])
    no, yes = data.classes
    found = {
        "probability": p,
        "predicted": np.where(usable, np.where(p >= 0.5, yes, no), ""),
        "remark": [remark.strip() for remark in remarks],
    }
    answers = pd.DataFrame(found, table.index)
    return pd.concat([table, answers], axis=1) if keep_cells else answers


def as_fitted(cells: pd.Series, fitted: Column, missing: list[Any]) -> Column:
    column = read_column(cells, missing, as_labels=bool(fitted.labels))
    if not fitted.labels and (column.labels or column.is_date):
        return read_column(pd.to_numeric(cells.astype(str), errors="coerce"), missing)
    return column


def unfamiliar(column: Column, fitted: Column, rows: Any) -> Any:
    if fitted.labels:
        seen = [fitted.labels[place] for place in np.flatnonzero(fitted.counts(rows))]
        return ~np.isin(column.values, column.places(seen))
    return (column.values < fitted.values[rows].min()) | (column.values > fitted.values[rows].max())
