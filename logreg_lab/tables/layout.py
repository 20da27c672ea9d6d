"""Where in a grid the column names are, and where the data starts and ends."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import repeat, zip_longest
from statistics import median, median_high
from typing import NamedTuple

import numpy as np

from ..wording import counted, quoted
from .cells import MISSING_NUMBER, number, tidy
from .grid import BETWEEN
from .limits import refuse_beyond
from .text_file import NAME_THE_SEPARATOR

SAMPLE = 100  # rows looked at, at each end
BLANK = BETWEEN + " \t\xa0"
SUMMARY = re.compile(r"(grand |sub)?(totals?|totale|sum|summe|gesamt|mean|average)\b.{0,20}", re.I)


@dataclass
class Layout:
    names: list[str]  # "" for a column that has none
    rows: list[str]
    notes: list[str]


class Votes(NamedTuple):
    """How many cells of a row are of each sort, judged by the columns that they stand in."""

    numbers: int
    labels: int  # that recur in their column
    odd: int  # words among numbers, or labels that do not recur among those that do
    words: int  # the first of those two alone

    @property
    def usual(self) -> int:
        return self.numbers + self.labels


class Pattern:
    """What each column usually holds, to tell a row of data from a title or a header."""

    def __init__(self, sample: list[list[str]]) -> None:
        self.filled = median(map(filled, sample))
        wide = list(filter(self.is_wide, sample))
        self.columns = [
            Counter(cell.casefold() for cell in column if not is_gap(cell))
            for column in list(zip_longest(*wide, fillvalue=""))[: median_high(map(len, wide))]
        ]
        self.numeric = [
            0 < c.total() <= 2 * sum(n for cell, n in c.items() if number(cell))
            for c in self.columns
        ]

    def is_wide(self, row: list[str]) -> bool:
        return filled(row) > self.filled / 2

    def votes(self, row: list[str]) -> Votes:
        numbers = labels = strangers = words = 0
        for cell, column, numeric in zip(row, self.columns, self.numeric, strict=False):
            if is_gap(cell):
                continue
            if numeric:
                is_number = number(cell) is not None
                numbers, words = numbers + is_number, words + (not is_number)
            elif column[cell.casefold()] > 1:
                labels += 1
            elif len(column) <= column.total() / 2 + 1 and len(column) < column.total():
                strangers += 1
        return Votes(numbers, labels, strangers + words, words)

    def is_data(self, row: list[str]) -> bool:
        votes = self.votes(row)
        return self.is_wide(row) and votes.usual > votes.odd

    def is_prose(self, row: list[str]) -> bool:
        """Names, units or a note. A rare label beside gaps in the numbers is still data."""
        votes = self.votes(row)
        return not votes.usual and (votes.words if any(self.numeric) else votes.odd) > 0

    def is_preamble(self, row: list[str], below_header: bool) -> bool:
        """A title above the data, or a rule or a row of units below the header."""
        if not "".join(row).strip("-–—=:"):
            return True
        if below_header or self.is_wide(row):
            return self.is_prose(row)
        votes = self.votes(row)
        return votes.odd > 0 or not votes.usual

    def is_footnote(self, row: list[str], after_gap: bool) -> bool:
        votes, first = self.votes(row), next(filter(None, row))
        familiar = any(column[first.casefold()] > 1 for column in self.columns)
        if SUMMARY.fullmatch(first) and not familiar and not votes.labels:
            return True
        if self.is_wide(row) and not after_gap:
            return self.is_prose(row)
        return not votes.usual or (votes.odd > 0 and not self.is_data(row))

    def has_numbers_for_names(self, row: list[str]) -> bool:
        """Years beside a few words, or the 0, 1, 2 that pandas gives: not data with a slip."""
        votes, names = self.votes(row), list(filter(None, row))
        values = [value.point or 0 for value in map(number, names) if value]
        if len(names) > 2 and names == [str(j) for j in range(len(names))]:
            return True
        in_order = sorted(set(values)) in (values, values[::-1])
        return votes.odd > 0 and not votes.labels and (in_order or votes.odd > votes.numbers)


def is_gap(cell: str) -> bool:
    return not cell or cell.lower() in MISSING_NUMBER


def cells(row: str) -> list[str]:
    return [tidy(cell) for cell in row.split(BETWEEN)]


def filled(row: list[str]) -> int:
    return len(row) - row.count("")


def shown(at: int, rows: list[str]) -> str:
    return f"{at + 1:,} ({quoted(' | '.join(filter(None, cells(rows[at]))))})"


def find_layout(rows: list[str], header: int | bool | None, pad: bool, trust_split: bool) -> Layout:
    used = [at for at, row in enumerate(rows) if row.lstrip(BLANK)]
    if len(used) < 2:
        raise ValueError("The file has no rows of data: it is empty, or holds only column names.")
    refuse_beyond(
        "columns", rows[used[len(used) // 2]].count(BETWEEN) + 1, "The file", "Drop some."
    )
    sample = {at: cells(rows[at]) for at in used[:SAMPLE] + used[-SAMPLE:]}
    sample = {at: row for at, row in sample.items() if filled(row)}
    if not trust_split:
        refuse_unsplit(list(sample.values()))
    # A header that is repeated further down must not pass for a row of familiar labels.
    distinct = [list(row) for row in dict.fromkeys(map(tuple, sample.values()))]
    pattern = Pattern(distinct if len(distinct) > 8 else list(sample.values()))
    names_at = header_row(sample, pattern, rows) if header is None else given_row(header, used)

    start, end = (0 if names_at is None else used.index(names_at) + 1), len(used)
    while start < end and pattern.is_preamble(cells(rows[used[start]]), names_at is not None):
        start += 1
    while end > start and used[end - 1] in sample:
        gap = any(used[at] - used[at - 1] > 1 for at in range(max(start + 1, end - 5), end))
        if not pattern.is_footnote(sample[used[end - 1]], gap):
            break
        end -= 1
    body, aside = used[start:end], [at for at in used[:start] + used[end:] if at != names_at]
    if names_at is not None and rows.count(rows[names_at]) > 1:
        again = {at for at in body if rows[at] == rows[names_at]}
        body, aside = [at for at in body if at not in again], sorted([*aside, *again])
    if not body:
        raise ValueError("The file has no rows of data below its column names (see header=).")

    notes = []
    if aside:
        examples = ", ".join(shown(at, rows) for at in aside[:6]) + ", …" * (len(aside) > 6)
        notes.append(f"Set aside {counted(len(aside), 'row')} as titles or notes: {examples}.")
    if empty := body[-1] - body[0] + 1 - len(body) - sum(body[0] < at < body[-1] for at in aside):
        notes.append(f"Skipped {counted(empty, 'empty row')} inside the table.")
    if names_at is None:
        notes.append("No row holds column names, so they are col1, col2, … (see header=).")
    names = [] if names_at is None else cells(rows[names_at])
    return squared(names, body, rows, pad, notes)


def given_row(header: int | bool, used: list[int]) -> int | None:
    if header is False:
        return None
    if header is True:
        return used[0]
    if not isinstance(header, int) or header - 1 not in used:
        raise ValueError(
            f"header={header!r} is not a row that holds anything. Count rows from 1, as a "
            "spreadsheet does, or pass header=False if there are no column names."
        )
    return header - 1


def header_row(sample: dict[int, list[str]], pattern: Pattern, rows: list[str]) -> int | None:
    wide = [at for at, row in sample.items() if pattern.is_wide(row)]
    data = [pattern.is_data(sample[at]) for at in wide]
    if not any(data):
        return wide[0]
    start = next((i for i in range(len(wide)) if all(data[i : i + 3])), data.index(True))
    above = [at for at in wide[:start] if pattern.is_prose(sample[at])]
    if not above:
        return next(
            (a for a in wide[: start + 1] if pattern.has_numbers_for_names(sample[a])), None
        )
    # A title with commas in it may split into more cells than the data has.
    above = [at for at in above if not any(sample[at][len(pattern.columns) :])] or above
    variety = {at: len(set(sample[at]) - {"", "-"}) for at in above}
    best = [at for at in above if variety[at] == max(variety.values())]
    if len(best) > 1 and rows[best[0]] != rows[best[-1]]:
        if best[-1] - best[-2] > 1:  # a block of details, a gap, then the table
            return best[-1]
        raise ValueError(
            f"Row {shown(best[-2], rows)} and row {shown(best[-1], rows)} could each be the "
            f"column names. Say which, as in header={best[-2] + 1}."
        )
    return best[0]


def refuse_unsplit(sample: list[list[str]]) -> None:
    """Refuse a table in which nearly every row has a cell that is plainly several cells."""
    several = re.compile(r"[^\w.+-]" if median(map(len, sample)) == 1 else r"\d[;|]")
    found = [cell for row in sample if (cell := next(filter(several.search, row), ""))]
    if len(found) > 0.8 * len(sample):
        raise ValueError(
            f"The rows were not split at the right separator: {quoted(found[len(found) // 2])} "
            f"came out as one cell. {NAME_THE_SEPARATOR} A stray quotation mark can cause this too."
        )


def squared(
    names: list[str], body: list[int], rows: list[str], pad: bool, notes: list[str]
) -> Layout:
    """Rows of one length. A cell too many or too few shifts the rest into the wrong columns."""
    data = [rows[at] for at in body]
    lengths = np.fromiter(map(str.count, data, repeat(BETWEEN)), int) + 1
    usual = int(np.bincount(lengths).argmax())
    if names and lengths.min() == len(names) + 1 and is_row_names(data):
        names = ["row", *names]
        notes.append("The header is one name short, so the first column was taken as row names.")
    width = max((j + 1 for j, name in enumerate(names) if name), default=usual)
    full = max(len(names), width)
    for i in np.flatnonzero(lengths != full).tolist():
        row = data[i].split(BETWEEN)
        too_long, too_short = "".join(row[full:]).strip(), len(row) < width and not pad
        if too_long or too_short:
            remedy = (
                f"Put quotes round any cell that holds the separator. {NAME_THE_SEPARATOR}"
                if too_long
                else "Mend it, or pass pad=True if it only lacks empty cells at its end."
            )
            raise ValueError(
                f"Row {shown(body[i], rows)} has {counted(len(row), 'cell')}, but the table has "
                f"{counted(width, 'column')}. {remedy}"
            )
        data[i] = BETWEEN.join((row + [""] * full)[:full])
    return Layout((names + [""] * full)[:full], data, notes)


def is_row_names(data: list[str]) -> bool:
    """As R writes them: 1, 2, 3 or distinct words, with no name above."""
    rows = [cells(row) for row in data[:SAMPLE]]
    firsts = [row[0] for row in rows]
    counting = firsts == [str(i + 1) for i in range(len(rows))]
    words = len(set(firsts)) == len(firsts) and not any(map(number, firsts))
    return any(row[-1] for row in rows) and (counting or words)
