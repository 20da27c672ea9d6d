"""The cells of the sheet that holds a workbook's data."""

import re
import zlib
from collections import Counter
from io import BytesIO
from typing import IO, Any
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from ..wording import all_quoted, quoted
from .grid import BETWEEN, Grid, joined
from .limits import LIMITS, refuse_beyond

ZIP, OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
FILLED_CELL = re.compile(rb"""\sr=["']([A-Za-z]+)(\d+)["'][^>/]*>""")
SAVE_AS_CSV = "Save the sheet as CSV."


def workbook_grid(content: bytes, sheet: str | int | None) -> Grid:
    try:
        if content.startswith(ZIP):
            refuse_bombs(content)
        book = CalamineWorkbook.from_filelike(BytesIO(content))
        sheets = {name: book.get_sheet_by_name(name, load_merged_cells=False) for name in
                  candidates(book, sheet)}  # fmt: skip
    except (CalamineError, BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise ValueError(
            f"The file is not a workbook that can be opened ({error}). If it is a zip archive, "
            "unpack it; if it has a password or is damaged, save it again without one."
        ) from None
    name = data_sheet(sheets)
    top = (sheets[name].start or (0, 0))[0]  # so that messages use the sheet's own row numbers
    rows = [joined([as_text(cell) for cell in row]) for row in sheets[name].to_python()]
    note = f"Of the sheets {all_quoted(book.sheet_names)}, {quoted(name)} was read (see sheet=)."
    return Grid([""] * top + rows, [note] if len(book.sheet_names) > 1 else [], is_sheet=True)


def candidates(book: CalamineWorkbook, sheet: str | int | None) -> list[str]:
    names = book.sheet_names
    if sheet is None:
        wanted = (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
        return [s.name for s in book.sheets_metadata if (s.typ, s.visible) == wanted] or names
    if isinstance(sheet, int) and 0 <= sheet < len(names):
        return [names[sheet]]
    if str(sheet) not in names:
        raise ValueError(f"There is no sheet {quoted(sheet)}. Give one of {all_quoted(names, 20)}.")
    return [str(sheet)]


def data_sheet(sheets: dict[str, Any]) -> str:
    """Data is numbers and repeated labels; a description is neither."""

    def data_cells(sheet: Any) -> int:
        cells = Counter(as_text(cell) for row in sheet.to_python(nrows=200) for cell in row)
        return sum(n for text, n in cells.items() if text and (n > 2 or text[0] in "-0123456789"))

    scores = {name: data_cells(sheet) for name, sheet in sheets.items()}
    tables = [name for name in scores if scores[name] >= max(scores.values()) / 3]
    if len(tables) > 1:
        raise ValueError(
            f"The sheets {all_quoted(tables)} could each be the data. "
            f"Choose one, as in sheet={tables[0]!r}."
        )
    return tables[0]


def as_text(cell: object) -> str:
    if not isinstance(cell, float):
        return str(cell).replace(BETWEEN, " ")
    text = repr(cell).removesuffix(".0")
    return text + "0" if text[-4:-3] == "." and "e" not in text else text  # 1.234 is not 1,234


def refuse_bombs(content: bytes) -> None:
    """Unpack and discard, since the reader would hold whatever it found in memory."""
    room = min(LIMITS["unpacked bytes"], max(200 * len(content), 20_000_000))
    with ZipFile(BytesIO(content)) as archive:
        parts = archive.infolist()
        refuse_unpacked(sum(part.file_size for part in parts), room)
        unpacked = 0
        for part in parts:
            part.file_size = 2 * room  # the stated size may be false
            with archive.open(part) as stream:
                unpacked += measure_part(stream, room - unpacked)
            refuse_unpacked(unpacked, room)


def refuse_unpacked(size: int, room: int) -> None:
    if size > room:
        raise ValueError(
            f"The workbook unpacks to over {room / 1e6:,.0f} MB, the limit for a file of its size: "
            f"it is too large, or a zip bomb. {SAVE_AS_CSV}"
        )


def measure_part(stream: IO[bytes], room: int) -> int:
    """The part's true size. One stray cell far from the rest makes a small sheet a vast one."""
    size, width, height, overlap = 0, 0, 0, b""
    while size <= room and (chunk := stream.read(1 << 22)):
        size += len(chunk)
        if cells := FILLED_CELL.findall(overlap + chunk):
            width = max(width, *map(column_number, {letters for letters, _ in cells}))
            height = max(height, *map(int, {digits for _, digits in cells}))
        overlap = chunk[-500:]
        remedy = f"Delete any stray cells far from the data. {SAVE_AS_CSV}"
        refuse_beyond("sheet cells", width * height, "The workbook", remedy)
    return size


def column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(letters.upper()[::-1]))
