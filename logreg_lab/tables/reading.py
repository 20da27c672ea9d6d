"""From a file to a table."""

import csv
from collections.abc import Collection
from io import BytesIO
from os import PathLike
from pathlib import Path
from typing import BinaryIO

import pandas as pd

from ..progress import Progress, progress_line
from ..wording import all_quoted
from .cells import MISSING, SWAP_MARKS, number
from .grid import BETWEEN
from .layout import SAMPLE, Layout, cells, find_layout
from .limits import refuse_beyond
from .text_file import text_grid
from .values import TextColumn, decimal_mark
from .workbook import OLD_EXCEL, ZIP, workbook_grid

Columns = dict[str, pd.Series]


def read_table(
    path: str | PathLike[str] | BinaryIO,
    *,
    sheet: str | int | None = None,
    header: int | bool | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    encoding: str | None = None,
    missing: Collection[str] = MISSING,
    pad: bool = False,
    progress: Progress | None = None,
) -> pd.DataFrame:
    """Read a CSV, TSV, text or Excel file. `table.attrs["notes"]` says what was tidied.

    No option is needed unless a message asks for it. `header` is the row of column names,
    counting from 1, or False. `missing` replaces the texts that stand for an empty cell, and
    `pad` accepts rows that stop short.
    """
    if decimal not in (None, ".", ","):
        raise ValueError(f'decimal is {decimal!r}. Give "." or ",".')
    content = file_content(path) if isinstance(path, str | PathLike) else path.read()
    show = progress or progress_line(len(content) > 5_000_000)
    show("Reading the file", 0)
    if content.startswith((ZIP, OLD_EXCEL)):
        grid = workbook_grid(content, sheet)
    else:
        grid = text_grid(content, separator, encoding)
    show("Finding the table", 0.3)
    layout = find_layout(grid.rows, header, pad, trust_split=bool(separator or grid.is_sheet))
    show("Reading the numbers", 0.5)
    notes = grid.notes + layout.notes
    marks = [missing] if isinstance(missing, str) else [str(mark) for mark in missing]
    columns = typed_columns(layout, marks, decimal, grid.decimal, notes)
    table = pd.DataFrame(columns, copy=False)
    table.attrs["notes"] = notes
    show("Done", 1)
    return table


def file_content(path: str | PathLike[str]) -> bytes:
    file = Path(path).expanduser()
    if not file.is_file():
        raise FileNotFoundError(
            f"There is no file at {path} (looking from {Path.cwd()}). Give the path of one file "
            "on this computer; download it first if it is on the web."
        )
    refuse_beyond("bytes", file.stat().st_size, file.name, "Save a random sample of its rows.")
    return file.read_bytes()


def typed_columns(
    layout: Layout, missing: list[str], decimal: str | None, implied: str | None, notes: list[str]
) -> Columns:
    """pandas converts the columns of plain numbers; the rest are read as text and tidied."""
    names, body = distinct_names(layout.names), "\n".join(layout.rows).encode()
    proofs = sampled_marks(names, layout.rows, missing)
    proven = set().union(*proofs.values())
    likely = decimal or decimal_mark(proven, implied)
    marks = {name: decimal_mark(own, likely) for name, own in proofs.items()}
    columns, rest = plain_numbers(body, names, marks, missing)
    if commas := [n for n, c in columns.items() if marks[n] == "," and (c % 1).any()]:
        notes.append(f"Commas were read as decimal marks in {all_quoted(commas)}.")
    texts = {name: TextColumn(rest[name], missing) for name in names if name in rest}
    mark = decimal or decimal_mark(proven.union(*(text.marks for text in texts.values())), implied)
    columns |= {name: text.read(mark, notes) for name, text in texts.items()}
    return {
        name: columns[name]
        for name, given in zip(names, layout.names, strict=True)
        if given or columns[name].notna().any()
    }


def sampled_marks(
    names: list[str], rows: list[str], missing: list[str]
) -> dict[str, set[str | None]]:
    """The columns whose first cells are all numbers, and the decimal marks that those prove."""
    sample = zip(*map(cells, rows[:SAMPLE]), strict=True)
    seen = [[number(cell) for cell in set(column) - {"", *missing}] for column in sample]
    return {
        name: {value.mark for value in values if value}
        for name, values in zip(names, seen, strict=True)
        if all(values)
    }


def plain_numbers(
    body: bytes, names: list[str], marks: dict[str, str | None], missing: list[str]
) -> tuple[Columns, Columns]:
    """The columns that hold only digits, a sign and their own decimal mark; the rest, as text."""
    commas = [name for name in marks if marks[name] == ","]
    points = [name for name in marks if marks[name] != ","]
    found = parsed(body, names, points, [name for name in names if name not in marks], missing)
    if commas:
        # Not decimal=",", with which pandas would still take the point in 1.234 as decimal.
        swapped = body.translate(bytes.maketrans(b".,", b",."))
        found |= parsed(swapped, names, commas, [], [gap.translate(SWAP_MARKS) for gap in missing])
    plain = {n: found[n] for n in marks if found[n].dtype.kind in ("if" if marks[n] else "i")}
    found |= parsed(body, names, [], [name for name in marks if name not in plain], [])
    return plain, {name: column for name, column in found.items() if name not in plain}


def parsed(
    body: bytes, names: list[str], numbers: list[str], texts: list[str], missing: list[str]
) -> Columns:
    if not numbers and not texts:
        return {}
    table = pd.read_csv(
        BytesIO(body),
        sep=BETWEEN,
        names=names,
        usecols=numbers + texts,
        dtype=dict.fromkeys(texts, object),
        na_values={name: ["", *missing] for name in numbers},
        keep_default_na=False,
        quoting=csv.QUOTE_NONE,
        skip_blank_lines=False,
        low_memory=False,
    )
    return dict(table.items())


def distinct_names(given: list[str]) -> list[str]:
    """An unnamed column is named by its place, and a second "age" is "age (2)"."""
    names: dict[str, None] = {}
    for place, text in enumerate(given, start=1):
        name, copy = text or f"col{place}", 1
        while name in names:
            copy += 1
            name = f"{text or f'col{place}'} ({copy})"
        names[name] = None
    return list(names)
