"""Predictions for rows that the model has not seen. Their cells are read as the model's were."""

from typing import Any

import numpy as np
import pandas as pd

from logreg_core.formulas import scores_of, sigmoid_of
from logreg_core.inputs import Array

from ..tables.cells import number
from ..tables.values import TextColumn
from ..wording import quoted
from .columns import UNTICKED, Column, find_name, read_column
from .own_cells import own_cells, source_of
from .preparation import Prepared
from .terms import Feature

UNSEEN = -1.0  # the place of a label that the model never saw


class Predictions(pd.DataFrame):
    """A DataFrame that shows each remark whole."""

    @property
    def _constructor(self) -> type:
        return Predictions

    def __repr__(self) -> str:
        with pd.option_context("display.max_colwidth", None):
            return super().__repr__()

    def _repr_html_(self) -> Any:
        with pd.option_context("display.max_colwidth", None, "display.html.use_mathjax", False):
            return super()._repr_html_()


def predictions(data: Prepared, beta: Array, table: pd.DataFrame) -> pd.DataFrame:
    """A row with a gap or an unknown label gets no probability, and a remark that says why."""
    remarks, values = np.full(len(table), "", object), {}
    usable, inside = np.ones((2, len(table)), bool)
    for name, feature in data.features.items():
        cells = table[[find_name(name, table)]]
        if feature.levels:
            values[name] = _labels(cells, feature, data.request.missing.get(name, []))
            gap, surprise = "is missing", "has a label that the model never saw"
            is_strange = values[name] == UNSEEN
            usable &= ~is_strange
        else:
            values[name] = _numbers(cells, data, name)
            gap, surprise = "is missing or not a number", "is outside the range that the model saw"
            seen = data.values[name]
            is_strange = (values[name] < seen.min()) | (values[name] > seen.max())
            inside &= ~is_strange
        remarks[np.isnan(values[name])] += f"{quoted(name)} {gap}. "
        remarks[is_strange] += f"{quoted(name)} {surprise}. "
        usable &= ~np.isnan(values[name])
    try:
        p = _probabilities(data, beta, values, usable)
    except ValueError:  # a spline may refuse to go beyond its knots
        p = _probabilities(data, beta, values, usable & inside)
    known = np.flatnonzero(~np.isnan(p))
    if len(known):
        unseen = known[~data.is_supported({name: cells[known] for name, cells in values.items()})]
        p[unseen], remarks[unseen] = np.nan, "The model never saw these values together."
    no, yes = data.outcome.classes
    found = {
        "probability": p,
        "predicted": np.where(np.isnan(p), "", np.where(p >= 0.5, yes, no)),
        "remark": [remark.strip() for remark in remarks],
    }
    return Predictions(found, table.index)


def _probabilities(data: Prepared, beta: Array, values: dict[str, Array], rows: Any) -> Array:
    p = np.full(len(rows), np.nan)
    if rows.any():
        X = data.design.matrix({name: cells[rows] for name, cells in values.items()}, data.terms)
        p[rows] = sigmoid_of(scores_of(beta, np.where(np.isfinite(X), X, np.nan)))
    return p


def _labels(cells: pd.DataFrame, feature: Feature, missing: list[Any]) -> Array:
    """Each row's place among the model's own labels."""
    read = _places(read_column(cells.iloc[:, 0], missing, as_labels=True), feature)
    if np.isnan(read).any() or (read == UNSEEN).any():  # reading may have taken NA or 007 amiss
        (spellings,) = own_cells(cells, list(cells)).values()
        spelled = _places(read_column(spellings, missing, as_labels=True), feature)
        read = np.where(~(read >= 0) & (spelled >= 0), spelled, read)
    return np.nan_to_num(read, nan=0) if feature.column.labels[0] == UNTICKED else read


def _places(column: Column, feature: Feature) -> Array:
    matches = (
        [at for at in feature.column.places([x]) if at in feature.levels] for x in column.labels
    )
    places = np.array([*(found[0] if len(found) == 1 else UNSEEN for found in matches), np.nan])
    return places[np.nan_to_num(column.values, nan=-1).astype(np.intp)]


def _numbers(cells: pd.DataFrame, data: Prepared, name: str) -> Array:
    """Each cell on its own, with the model's decimal mark unless these cells prove theirs."""
    series = cells.iloc[:, 0]
    if series.dtype.kind in "iufb":
        values = series.to_numpy(float, na_value=np.nan)
    else:
        (spellings,) = own_cells(cells, list(cells)).values()
        is_text = spellings.map(type).eq(str).to_numpy()
        text = TextColumn(spellings.where(is_text), [])
        numbers = [number(each) for each in text.texts]
        marks = {each.mark for each in numbers if each} - {None}
        mark = marks.pop() if len(marks) == 1 else _decimal_mark(data, name)
        read = np.array([*(each.read(mark) if each else None for each in numbers), None], float)
        others = pd.to_numeric(spellings.mask(is_text), errors="coerce")
        values = np.where(is_text, read[text.codes], others.to_numpy(float, na_value=np.nan))
    return np.where(np.isfinite(values) & ~np.isin(values, _codes(data, name)), values, np.nan)


def _decimal_mark(data: Prepared, name: str) -> str:
    source = source_of(data.table)
    if source is not None:
        return source.decimal or "."
    cells = data.table[name]
    return "." if cells.dtype.kind in "iuf" else TextColumn(cells, []).own_mark or "."


def _codes(data: Prepared, name: str) -> Any:
    """The numbers that stand for a gap: those that the user named, and those that were found."""
    given = pd.to_numeric(pd.Series(data.request.missing.get(name, []), dtype=object), "coerce")
    return [*given, *data.columns[name].codes]
