"""A table's columns as numbers or labels, ready to be modelled."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cached_property
from typing import Any
from unicodedata import normalize

import numpy as np
import pandas as pd

from logreg_core.inputs import Array

from ..tables.cells import tidy
from ..tables.values import TextColumn
from ..wording import all_quoted, quoted
from ..yes_no import NO, TICKS

GENOTYPE = re.compile(r"(([a-z])\2)+", re.I)  # in Aa and aa, the case is the meaning
UNTICKED = "(blank)"


@dataclass
class Column:
    """`values` are numbers or, if there are `labels`, places among them. nan is missing."""

    name: str
    values: Array
    labels: list[str] = field(default_factory=list)
    is_date: bool = False
    strays: list[str] = field(default_factory=list)  # words among numbers, counted as missing
    codes: list[float] = field(default_factory=list)  # numbers that were found to mean missing
    is_ordered: bool = False  # whether the table gave the labels their order

    @property
    def known(self) -> Any:
        return ~np.isnan(self.values)

    @property
    def is_number(self) -> bool:
        return not (self.labels or self.is_date)

    @cached_property
    def is_whole(self) -> bool:
        """Whether it holds whole numbers, and some."""
        if not self.is_number or (self.values[:100] % 1 > 0).any():
            return False
        return bool(self.known.any() and not (self.values % 1 > 0).any())

    @cached_property
    def distinct(self) -> tuple[Array, Any]:
        """The different values in order, and how many rows have each."""
        return np.unique(self.values[self.known], return_counts=True)

    def counts(self, people: Any) -> Any:
        """How many have each label, given how many each row stands for."""
        places = self.values[self.known].astype(np.intp)
        return np.bincount(places, people[self.known], len(self.labels))

    def places(self, labels: Iterable[object]) -> list[int]:
        """Of the labels spelled just so or, for any that is not there, of those like it."""
        exact = {spelled(label) for label in labels}
        keys = {label_key(label) for label in exact.difference(self.labels)}
        return [i for i, x in enumerate(self.labels) if x in exact or label_key(x) in keys]

    def without(self, codes: list[float]) -> "Column":
        values = np.where(np.isin(self.values, codes), np.nan, self.values)
        return replace(self, values=values, codes=codes)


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
        try:
            text = TextColumn(series, ["?"])
        except TypeError:  # cells that are lists or records
            text = TextColumn(series.map(str, na_action="ignore"), ["?"])
        if as_labels or not text.numbers or _is_all_labels(series):
            return labelled(text, missing, _order_of(series))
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


def _is_all_labels(series: pd.Series) -> bool:
    """Stata and SPSS also give a category for amounts with a label or two, such as "Refused"."""
    if not isinstance(series.dtype, pd.CategoricalDtype):
        return False
    return len({isinstance(label, str) for label in series.cat.categories}) == 1


def _order_of(series: pd.Series) -> list[Any]:
    return list(series.cat.categories) if getattr(series.dtype, "ordered", False) else []


def labelled(text: TextColumn, missing: list[Any], order: list[Any]) -> Column:
    """Each label is shown in its commonest spelling."""
    key = spelled if _case_matters(text.texts) else label_key
    keys = [key(label) for label in text.texts]
    counts = np.bincount(text.codes + 1, minlength=len(keys) + 1)[1:]
    spellings = {keys[at]: text.texts[at] for at in np.argsort(counts, kind="stable").tolist()}
    ranks = {key(label): rank for rank, label in enumerate(order)}
    kept = sorted(spellings.keys() - {"", *map(key, missing)}, key=lambda k: (ranks.get(k, 0), k))
    places = {key: place for place, key in enumerate(kept)}
    values = np.array([*(places.get(key, np.nan) for key in keys), np.nan])[text.codes]
    labels = [spelled(spellings[key]) for key in kept]
    return Column(str(text.name), values, labels, is_ordered=bool(order))


def _case_matters(texts: list[str]) -> bool:
    """Whether case is all that tells the labels apart, as in a genotype."""
    if len(labels := set(filter(None, texts))) > 20:
        return False
    keys = {label.casefold() for label in labels}
    is_short = all(len(key) <= 4 for key in keys) and not keys & (TICKS | NO)
    return (
        len(keys) < len(labels)
        and is_short
        and (len(keys) == 1 or all(map(GENOTYPE.fullmatch, labels)))
    )


def as_ticks(column: Column) -> Column | None:
    """A column with one value and blanks is a tick box, in which a blank is an answer too."""
    blanks = 1 - column.known.mean()
    if column.is_date or not 0 < blanks < 1 or np.ptp(column.values[column.known]):
        return None
    tick = column.labels[0] if column.labels else spelled(column.values[column.known][0])
    is_chosen_option = bool(column.labels) and blanks > 0.2 and label_key(tick) not in NO
    if label_key(tick) not in TICKS and not is_chosen_option:
        return None
    return Column(column.name, 1.0 * column.known, [UNTICKED, tick], is_ordered=True)
