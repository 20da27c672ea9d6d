"""The cells of a CSV, TSV or other delimited text file."""

import csv
from pathlib import Path
from tempfile import TemporaryDirectory

import charset_normalizer
import duckdb

from .grid import BETWEEN, Grid, joined
from .limits import refuse_beyond

# Likeliest first. Given more code pages, Western European files are mistaken for them.
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "utf_16_le", "utf_16_be"]
MESS = 0.6  # a table full of ° and µ looks far messier than the prose that the default expects
NO_EXTENSIONS = {"autoinstall_known_extensions": "false", "autoload_known_extensions": "false"}
SNIFF = """select Delimiter from sniff_csv(?, header = false, all_varchar = true,
    null_padding = true, ignore_errors = true, quote = '"', escape = '"', comment = '')"""
NAME_THE_SEPARATOR = 'Name the separator, as in separator=";", or separator=" " for spaces.'


def text_grid(content: bytes, separator: str | None, encoding: str | None) -> Grid:
    text, notes = decoded(content, encoding)
    for old, new in [("\r\n", "\n"), ("\r", "\n"), ("\0", ""), ("\ufeff", ""), (BETWEEN, " ")]:
        if old[0] in text:
            text = text.replace(old, new)
    refuse_beyond("rows", text.count("\n") - 1, "The file", "Save a random sample of its rows.")
    if not text or text.isspace():
        raise ValueError("The file is empty. Save or export it again.")
    separator = separator or sniffed_separator(text.split("\n", 200)[:200])
    if len(separator) != 1:
        raise ValueError(f"The separator must be one character. {NAME_THE_SEPARATOR}")
    if separator == " ":
        rows = unquoted([line.strip() for line in text.replace("\t", " ").split("\n")], separator)
    elif '"' in text:
        rows = unquoted(text.split("\n"), separator)
    else:
        rows = text.replace(separator, BETWEEN).split("\n")
    return Grid(rows, notes, decimal="." if separator == "," else None)


def decoded(content: bytes, encoding: str | None) -> tuple[str, list[str]]:
    remedy = 'Save it as "CSV UTF-8", or name its encoding, as in encoding="cp1250".'
    if encoding:
        try:
            return content.decode(encoding), []
        except (UnicodeError, LookupError):
            raise ValueError(f"The file is not text in the encoding {encoding}. {remedy}") from None
    matches = charset_normalizer.from_bytes(content, cp_isolation=ENCODINGS, threshold=MESS)
    match = min(matches, key=lambda match: ENCODINGS.index(match.encoding), default=None)
    if match is None:
        raise ValueError(
            f"The file is not a workbook, nor text in Unicode or Windows Western. {remedy}"
        )
    doubt = f"The text was read as Windows Western (cp1252). Do letters look wrong? {remedy}"
    return str(match), [doubt] if match.encoding == "cp1252" else []


def sniffed_separator(lines: list[str]) -> str:
    # DuckDB sees only this copy, so the user's path is never taken for a pattern or an address.
    with (
        TemporaryDirectory() as folder,
        duckdb.connect(config={**NO_EXTENSIONS}) as database,
    ):
        sample = Path(folder, "sample.csv")
        sample.write_bytes("\n".join(lines).encode())
        try:
            return database.execute(SNIFF, [str(sample)]).fetchall()[0][0]
        except duckdb.Error:
            raise ValueError(
                "The lines do not split into columns, or a quotation mark does not close its "
                f"cell. {NAME_THE_SEPARATOR}"
            ) from None


def unquoted(lines: list[str], separator: str) -> list[str]:
    # Strict, because a quote that is never closed would swallow the rows after it.
    padless = (line.rstrip(" ").replace(f'" {separator}', f'"{separator}') + "\n" for line in lines)
    reader = csv.reader(padless, delimiter=separator, skipinitialspace=True, strict=True)
    rows: list[str] = []
    try:
        rows.extend(joined(cells) for cells in reader)
    except csv.Error as error:
        raise ValueError(
            f"Row {len(rows) + 1:,} has a quotation mark that does not close its cell ({error}). "
            f'Remove it, or double it ("") inside a quoted cell. Is {separator!r} not what '
            f"divides the cells? {NAME_THE_SEPARATOR}"
        ) from None
    return rows
