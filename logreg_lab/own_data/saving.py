"""Writing files that replace nothing, and that a spreadsheet will not run."""

import re
from os import PathLike
from pathlib import Path

import pandas as pd

from ..files import write_new
from .own_cells import own_cells

NEGATIVE_NUMBER = re.compile(r" *-[\d., ]*(\d[eE][-+]?\d+)?%?")


def save_new(path: str | PathLike[str], content: bytes) -> Path:
    file = Path(path).expanduser()
    if not write_new(file, content):
        raise FileExistsError(
            f"{file} already exists, and was left as it is. Choose another name, or delete it."
        )
    return file


def inert(cell: object) -> object:
    """A spreadsheet takes text that starts like a formula for one, unless ' comes first."""
    if isinstance(cell, float) and cell.is_integer() and abs(cell) < 1e15:
        return str(int(cell))  # pandas makes 57 a float only because its column has a gap
    if not isinstance(cell, str) or NEGATIVE_NUMBER.fullmatch(cell):
        return cell
    is_risky = cell.lstrip().startswith(tuple("=+-@")) or cell[:1] in ("\t", "\r")
    return "'" + cell if is_risky else cell


def as_csv(table: pd.DataFrame, added: pd.DataFrame) -> bytes:
    """The user's own cells, and then the columns of `added`."""
    columns = [*own_cells(table, list(table)).values(), *(column for _, column in added.items())]
    guarded = {j: [inert(cell) for cell in column.tolist()] for j, column in enumerate(columns)}
    names = [str(inert(name)) for name in [*table, *added]]
    frame = pd.DataFrame(guarded, dtype=object)
    text = frame.to_csv(index=False, header=names, lineterminator="\r\n")
    return text.encode("utf-8-sig")  # without the mark, Excel garbles accents
