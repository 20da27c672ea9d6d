"""A table's columns as numbers or labels, ready to be modelled."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any
from unicodedata import normalize

import numpy as np
import pandas as pd

from logreg_core.inputs import Array

from ..tables.cells import tidy
from ..tables.values import TextColumn
from ..wording import all_quoted, quoted

YES = {"1", "true", "yes", "y", "t", "ja", "oui", "si", "sí", "sim", "positive", "pass", "passed"}
NO = {"0", "false", "no", "n", "f", "nein", "nee", "non", "não", "negative", "fail", "failed"}


@dataclass
class Column:
    """`values` are numbers or, if there are `labels`, places among them. nan is missing."""

    name: str
    values: Array
    labels: list[str] = field(default_factory=list)
    is_date: bool = False
    strays: list[str] = field(default_factory=list)  # words among numbers, counted as missing

    @property
    def known(self) -> Any:
        return ~np.isnan(self.values)

    def counts(self, rows: Any) -> Any:
        """How many of `rows` have each label."""
        places = self.values[rows & self.known].astype(np.intp)
        return np.bincount(places, minlength=len(self.labels))

    def places(self, labels: Iterable[object]) -> list[int]:
        keys = {label_key(label) for label in labels}
        return [place for place, label in enumerate(self.labels) if label_key(label) in keys]


def spelled(value: object) -> str:
    text = tidy(str(value))
    return text.partition(".")[0] if re.fullmatch(r"-?\d+\.0+", text) else text


def label_key(value: object) -> str:
    """Yes, yes and "YES." are one label, as are 1 and 1.0."""
    return normalize("NFKC", spelled(value)).casefold().removesuffix(".")


def as_list(given: Any) -> list[Any]:
    return list(given) if pd.api.types.is_list_like(given) else [given]


def find_name(wanted: object, names: Iterable[str]) -> str:
    names = list(names)
    if str(wanted) in names:
        return str(wanted)
    alike = [name for name in names if label_key(name) == label_key(wanted)]
    if len(alike) == 1:
        return alike[0]
    close = get_close_matches(str(wanted), names, 1)
    guess = f" Did you mean {quoted(close[0])}?" if close else ""
    raise ValueError(
        f"There is no column {quoted(wanted)}.{guess} The columns are {all_quoted(names, 30)}."
    )


def read_column(series: pd.Series, missing: list[Any], as_labels: bool = False) -> Column:
    """`missing` lists values that stand for an empty cell."""
    name = str(series.name)
    if series.dtype.kind in "mM":
        if not as_labels:
            return Column(name, np.where(series.isna(), np.nan, 0.0), is_date=True)
        series = series.astype(str).mask(series.isna())
    if as_labels or series.dtype.kind not in "iuf":
        text = TextColumn(series, ["?"])
        if as_labels or not text.numbers or isinstance(series.dtype, pd.CategoricalDtype):
            return labelled(text, missing)
        series = text.read(".", [])
    numbers = pd.to_numeric(series, errors="coerce").to_numpy(float, na_value=np.nan)
    unusable = ~np.isfinite(numbers)
    strays = series[unusable].dropna().unique() if unusable.any() else []
    codes = pd.to_numeric(pd.Series(missing, dtype=object), errors="coerce") if missing else []
    marked = set(map(label_key, missing))
    return Column(
        name,
        np.where(unusable | np.isin(numbers, codes), np.nan, numbers),
        strays=[str(stray) for stray in strays if label_key(stray) not in marked],
    )


def labelled(text: TextColumn, missing: list[Any]) -> Column:
    """Each label is shown in its commonest spelling."""
    keys = [label_key(label) for label in text.texts]
    counts = np.bincount(text.codes + 1, minlength=len(keys) + 1)[1:]
    spellings = {keys[at]: text.texts[at] for at in np.argsort(counts, kind="stable").tolist()}
    kept = sorted(spellings.keys() - {"", *map(label_key, missing)})
    places = {key: place for place, key in enumerate(kept)}
    values = np.array([*(places.get(key, np.nan) for key in keys), np.nan])[text.codes]
    return Column(str(text.name), values, [spelled(spellings[key]) for key in kept])
