"""What must be done to a file's cells to give the model's values, in no language in particular."""

from dataclasses import dataclass, field
from pathlib import PureWindowsPath
from typing import Any

import numpy as np
import pandas as pd

from ...tables.source import Source
from ..columns import Column
from ..own_cells import source_of
from ..preparation import Prepared

JUNK = {".": "[^0-9eE.+-]", ",": "[^0-9eE,+-]"}  # all but a number's own signs, by its decimal mark


@dataclass
class Tidying:
    """First the text is stripped and `fixes` replace whole cells (None is a gap). Then, for a
    number, the junk round `mark` is removed, and `codes` become gaps."""

    column: Column
    strips: bool = False
    fixes: dict[str, str | None] = field(default_factory=dict)
    mark: str | None = None
    codes: list[float] = field(default_factory=list)


def needed(data: Prepared) -> list[Column]:
    columns = [*data.outcome.sources, *(each.column for each in data.features.values())]
    columns += [data.columns[name] for name in data.rows_left_out if name in data.columns]
    return list({c.name: c for c in [*columns, *([data.cluster] if data.cluster else [])]}.values())


def untouched_source(data: Prepared) -> Source | None:
    """The table's file, if it has a name and the columns used are still as it gave them."""
    source = source_of(data.table)
    if not source or (source.packing and source.kind != "text"):
        return None
    names = (column.name for column in needed(data))
    is_same = all(n in source.table and data.table[n].equals(source.table[n]) for n in names)
    return source if is_same else None


def path_of(source: Source, with_folders: bool) -> str:
    return str(source) if with_folders else PureWindowsPath(source).name


def left_out_rows(source: Source) -> list[int]:
    """The rows between the first and the last of the data that are not data."""
    return sorted(set(range(source.rows[0], source.rows[-1])).difference(source.rows))


def tidyings(data: Prepared, source: Source | None, as_text: Any) -> list[Tidying]:
    """`as_text(series)` spells cells that are not from a text file or sheet as the recipe will."""
    columns, cells = needed(data), dict[str, pd.Series]()
    if source is not None and source.body:
        texts = [c.name for c in columns if c.labels or c.name not in source.plain]
        cells = dict(source.cells(texts))
    found = []
    for column in columns:
        own = cells.get(column.name, data.table[column.name])
        if column.is_number and own.dtype.kind in "iuf":
            values = own.to_numpy(float, na_value=np.nan)
            codes = np.unique(values[~np.isnan(values) & ~column.known])
            found.append(Tidying(column, codes=codes.tolist()))
        else:
            is_padded = source is not None and source.is_padded
            found.append(
                _from_text(column, own if column.name in cells else as_text(own), is_padded)
            )
    return found


def _from_text(column: Column, cells: pd.Series, is_padded: bool) -> Tidying:
    firsts = np.flatnonzero(~cells.duplicated())
    texts, values = cells.iloc[firsts].astype(object), column.values[firsts]
    stripped = texts.str.strip(" \t")
    strips = is_padded or not stripped.equals(texts)
    if column.labels:
        labels = [None if np.isnan(at) else column.labels[int(at)] for at in values]
        return Tidying(
            column, strips, {t: x for t, x in zip(stripped, labels, strict=True) if t != x}
        )
    options = []
    for mark in None, ".", ",":
        clean = (
            stripped.str.replace(JUNK[mark], "", regex=True).str.replace(",", ".")
            if mark
            else stripped
        )
        theirs = pd.to_numeric(clean, errors="coerce").to_numpy(float)
        wrong = ~np.isclose(theirs, values, rtol=1e-12, atol=0, equal_nan=True)
        pairs = zip(stripped[wrong], values[wrong].tolist(), strict=True)
        fixes = {
            text: None if np.isnan(x) else repr(x).replace(".", mark or ".") for text, x in pairs
        }
        options.append(Tidying(column, strips, fixes, mark))
        if not any(fixes.values()):
            break
    return min(options, key=lambda option: sum(map(bool, option.fixes.values())))
