"""A table's cells as its file spelled them, wherever they have not been changed since."""

import pandas as pd

from ..tables.source import Source


def source_of(table: pd.DataFrame) -> Source | None:
    source = table.attrs.get("source")
    return source if isinstance(source, Source) else None


def own_cells(table: pd.DataFrame, names: list[str]) -> dict[str, pd.Series]:
    """These columns, with the file's own text in each cell that still holds what was read."""
    columns, source = {name: table[name] for name in names}, source_of(table)
    if source is None or not source.body:
        return columns
    places = source.table.index.get_indexer(table.index)
    shared = [name for name in names if name in source.table]
    for name, spellings in source.cells(shared).items():
        now, was = (c.astype(object).to_numpy() for c in (table[name], source.table[name]))
        gaps, was = pd.isna(now), was[places]
        is_same = (places >= 0) & (gaps == pd.isna(was))
        is_same[is_same & ~gaps] = now[is_same & ~gaps] == was[is_same & ~gaps]
        now = now.copy()
        now[is_same] = spellings.to_numpy()[places[is_same]]
        columns[name] = pd.Series(now, table.index, dtype=object, name=name)
    return columns
