"""Finding a known table's columns in a copy that may have been re-saved, and reading them."""

import re
from unicodedata import normalize

import numpy as np
import pandas as pd

from ..yes_no import NO, YES

FLAGS = dict.fromkeys(YES, 1) | dict.fromkeys(NO, 0)


def plain_name(name: object) -> str:
    return re.sub(r"[\W_]", "", normalize("NFKC", str(name))).casefold()


def named_columns(
    table: pd.DataFrame, names: list[str], original: str, optional: str = ""
) -> pd.DataFrame:
    """The columns with these names, whatever their case, spaces and underscores."""
    found = {}
    for name in filter(None, [*names, optional]):
        matches = [column for column in table if plain_name(column) == plain_name(name)]
        if len(matches) > 1:
            raise ValueError(f"The columns {matches} could each be `{name}`. Keep only one.")
        if matches:
            found[name] = table[matches[0]]
    if missing := [f"`{name}`" for name in names if name not in found]:
        raise ValueError(
            f"The file has no column called {', '.join(missing)}. Its columns are "
            f"{', '.join(map(str, table.columns))}. Give the path of {original}, "
            "or no path to use the bundled table."
        )
    return pd.DataFrame(found)


def refuse(column: pd.Series, wrong: pd.Series, wanted: str) -> None:
    """Stop at the first wrong value, if there is one."""
    if wrong.any():
        raise ValueError(
            f"`{column.name}` should hold {wanted}, but it has '{column[wrong].iloc[0]}'. "
            "Correct that value, or download the file again."
        )


def as_numbers(column: pd.Series) -> pd.Series:
    values = pd.to_numeric(column, errors="coerce").astype(float)
    refuse(column, column.notna() & ~np.isfinite(values), "numbers")
    return values


def as_flags(column: pd.Series) -> pd.Series:
    values = column.astype(str).str.strip().str.casefold().str.removesuffix(".0").map(FLAGS)
    refuse(column, column.notna() & values.isna(), "Yes or No")
    return values


def as_dates(column: pd.Series) -> pd.Series:
    """Dates in the one layout that fits them all. Day and month are never guessed."""
    # The time of day is dropped, and every separator becomes a space.
    text = column.dropna().astype(str).str.replace(r"[ T]\d+:\d\d.*", "", regex=True)
    text = text.str.replace(r"\W+", " ", regex=True).str.strip()
    orders = ["%d %m", "%m %d", "%d %b", "%b %d", "%d %B", "%B %d"]
    layouts = ["%Y %m %d", "%Y%m%d"] + [f"{o} {year}" for o in orders for year in ("%Y", "%y")]
    readings = [pd.to_datetime(text, format=layout, errors="coerce") for layout in layouts]
    best = max(readings, key=lambda dates: dates.count())
    refuse(column.dropna(), best.isna(), "dates all written one way, such as 2008-12-31")
    for other in readings:
        if other.notna().all() and (differs := other != best).any():
            raise ValueError(
                f"`{column.name}` has '{column.dropna()[differs].iloc[0]}', and no date shows "
                "whether the day or the month comes first. Write the dates as 2008-12-31."
            )
    return best.reindex(column.index)
