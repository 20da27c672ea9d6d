"""From a file to a table."""

import re
from collections.abc import Collection
from io import BytesIO
from os import PathLike
from pathlib import Path
from typing import BinaryIO

import pandas as pd

from ..progress import Progress, progress_line
from ..wording import all_quoted, quoted
from .cells import MISSING, SWAP_MARKS, number
from .formats import OPENERS, kind_of, opening, typed_table, unpacked
from .layout import SAMPLE, cells, find_layout
from .limits import refuse_beyond, refuse_size
from .source import ROW_END, Source
from .text_file import text_rows
from .values import TextColumn, are_choices
from .workbook import sheet_rows

CODES = re.compile(r"(?!(YES|NO|TRUE|FALSE)$)[A-Z]{2,5}|")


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
    """Read a text, Excel, Stata, SPSS or JSON file. `table.attrs["notes"]` says what was tidied.

    No option is needed unless a message asks for it. `header` is the row of column names,
    counting from 1, or False. `missing` replaces the texts that stand for an empty cell, and
    `pad` accepts rows that stop short.
    """
    if decimal not in (None, ".", ","):
        raise ValueError(f'decimal is {decimal!r}. Give "." or ",".')
    if isinstance(path, str | PathLike):
        content, source = file_content(Path(path)), Source(path)
    else:
        content, source = path.read(), Source(getattr(path, "name", ""))
    source.separator, source.encoding, source.notes = separator or "", encoding or "", []
    show = progress or progress_line(len(content) > 5_000_000)
    show("Reading the file", 0)
    if (kind := kind_of(content)) in (*OPENERS, "zip"):
        source.packing, content = kind, unpacked(content, kind)
    source.kind = kind = kind_of(content)
    if kind in ("text", "sheet"):
        rows = text_rows(content, source) if kind == "text" else sheet_rows(content, sheet, source)
        show("Reading the numbers", 0.4)
        named = list(map(bool, find_layout(rows, source, header, pad)))
        table = typed_columns(source, missing, decimal or "")
        table = table.loc[:, table.notna().any().to_numpy() | named]
    else:
        with opening(f"{kind} data"):
            table = typed_table(BytesIO(content), kind)
    refuse_size(len(table), table.shape[1], "The file")
    source.table, table.attrs = table.copy(), {"notes": source.notes, "source": source}
    show("Done", 1)
    return table


def file_content(path: Path) -> bytes:
    if not (file := path.expanduser()).is_file():
        raise FileNotFoundError(
            f"There is no file at {path} (looking from {Path.cwd()}). Give the path of one file "
            "on this computer; download it first if it is on the web."
        )
    refuse_beyond("bytes", file.stat().st_size, file.name, "Save a random sample of its rows.")
    return file.read_bytes()


def typed_columns(source: Source, missing: Collection[str], decimal: str) -> pd.DataFrame:
    """pandas converts the columns of plain numbers; the rest are read as text and tidied."""
    gaps = [missing] if isinstance(missing, str) else [str(mark) for mark in missing]
    top = [cells(row.decode()) for row in source.body.split(ROW_END.encode(), SAMPLE)[:SAMPLE]]
    seen = {name: list({*c} - {"", *gaps}) for name, *c in zip(source.names, *top, strict=True)}
    numeric = [n for n, texts in seen.items() if all(map(number, texts)) and not are_choices(texts)]
    proofs = {n: {value.mark for value in map(number, seen[n]) if value} - {None} for n in numeric}
    commas, points = ([n for n in numeric if (proofs[n] == {","}) == is_so] for is_so in (1, 0))
    found = dict(source.cells([name for name in seen if name not in proofs], points, gaps))
    found |= dict(source.cells([], commas, [gap.translate(SWAP_MARKS) for gap in gaps], True))
    # Where a comma divides the cells, or a sheet has its own numbers, 1.234 has a decimal point.
    implied = decimal or ("." if source.separator == "," or source.kind == "sheet" else "")
    kinds = {name: "if" if proofs[name] or implied == "." else "i" for name in numeric}
    columns = {name: found[name] for name in numeric if found[name].dtype.kind in kinds[name]}
    source.plain = [name for name in points if name in columns and missing is MISSING]
    if commas := [name for name in commas if name in columns]:
        source.notes.append(f"Commas were read as decimal marks in {all_quoted(commas)}.")
    found |= dict(source.cells([name for name in numeric if name not in columns]))
    texts = {name: TextColumn(found[name], gaps) for name in seen if name not in columns}
    marks = set().union(*proofs.values(), *(text.marks for text in texts.values()))
    source.decimal = decimal or str(marks.pop() if len(marks) == 1 else "" if marks else implied)
    for name, text in texts.items():
        is_codes = len({*text.texts} - {""}) > 1 and all(map(CODES.fullmatch, text.texts))
        if is_codes and text.marked == {"NA"} and missing is MISSING:  # North America, or Namibia
            source.notes.append(f"In {quoted(name)}, “NA” was kept as a label (see missing=).")
            text = TextColumn(found[name], [])
        columns[name] = text.read(source.decimal, source.notes)
    return pd.DataFrame({name: columns[name] for name in seen}, copy=False)
