"""Where in a file's rows the column names are, and where the data starts and ends."""

import re
from collections import Counter
from itertools import zip_longest
from statistics import median, median_high

from ..wording import counted, distinct_names, quoted
from .cells import MISSING_NUMBER, number, tidy
from .limits import refuse_size
from .source import BETWEEN, ROW_END, Source

SAMPLE = 100  # rows looked at, at each end
TOTAL = r"(grand |sub)?(totals?|totale|sum|summe|gesamt|mean|average)( all| \(.*\))?:?"
FOOTER = re.compile(rf"{TOTAL}|(sources?|notes?|quelle):.*", re.I)


class Pattern:
    """What each column usually holds, to tell a row of data from a title or a header."""

    def __init__(self, sample: list[list[str]]) -> None:
        self.filled = median(map(filled, sample))
        wide = list(filter(self.is_wide, sample))
        columns = list(zip_longest(*wide, fillvalue=""))[: median_high(map(len, wide))]
        self.columns = [Counter(c.casefold() for c in each if not is_gap(c)) for each in columns]
        numbers = [sum(n for cell, n in each.items() if number(cell)) for each in self.columns]
        self.numeric = [0 < c.total() <= 2 * n for c, n in zip(self.columns, numbers, strict=True)]

    def is_wide(self, row: list[str]) -> bool:
        return filled(row) > self.filled / 2

    def votes(self, row: list[str]) -> Counter[str]:
        """Cells are "usual" (a number, or a label that recurs) or "odd" for their column."""
        votes = Counter[str]()
        for cell, column, numeric in zip(row, self.columns, self.numeric, strict=False):
            if is_gap(cell):
                continue
            if numeric:
                votes.update(["usual", "number"] if number(cell) else ["odd", "word"])
            elif column[cell.casefold()] > 1:
                votes.update(["usual", "label"])
            elif len(column) <= column.total() / 2 + 1 and len(column) < column.total():
                votes["odd"] += 1
        return votes

    def is_data(self, row: list[str]) -> bool:
        return self.is_wide(row) and (votes := self.votes(row))["usual"] > votes["odd"]

    def is_prose(self, row: list[str]) -> bool:
        """Names, units or a note. A rare label beside gaps in the numbers is still data."""
        votes = self.votes(row)
        return not votes["usual"] and votes["word" if any(self.numeric) else "odd"] > 0

    def is_stray(self, row: list[str], is_apart: bool) -> bool:
        """A title or a note. A row that stands apart, or is narrow, must look like data to stay."""
        if is_apart or not (self.is_wide(row) or all(map(is_gap, row))):
            votes = self.votes(row)
            return not votes["usual"] or (votes["odd"] > 0 and not self.is_data(row))
        return self.is_prose(row)

    def is_footnote(self, row: list[str], is_apart: bool) -> bool:
        first = next(filter(None, row))
        if FOOTER.fullmatch(first) and not any(c[first.casefold()] > 1 for c in self.columns):
            return not self.votes(row)["label"]
        return self.is_stray(row, is_apart) and (is_apart or filled(row) != len(self.columns))

    def has_odd_names(self, row: list[str]) -> bool:
        """Years beside a few words, pandas' 0, 1, 2, or a y above y and n: not data with a slip."""
        votes, names = self.votes(row), list(filter(None, row))
        values = [value.point or 0 for value in map(number, names) if value]
        is_counting = len(names) > 2 and names == [str(j) for j in range(len(names))]
        if is_counting or votes["word"] == sum(self.numeric) > 0:
            return True
        is_odd = sorted(set(values)) in (values, values[::-1]) or votes["odd"] > votes["number"]
        return votes["odd"] > 0 and not votes["label"] and is_odd


def is_gap(cell: str) -> bool:
    return not cell or cell.lower() in MISSING_NUMBER


def cells(row: str) -> list[str]:
    return [tidy(cell) for cell in row.split(BETWEEN)]


def filled(row: list[str]) -> int:
    return len(row) - row.count("")


def shown(at: int, rows: list[str]) -> str:
    return f"{at + 1:,} ({quoted(' | '.join(filter(None, cells(rows[at]))))})"


def find_layout(rows: list[str], source: Source, header: int | None, pad: bool) -> list[str]:
    """Fills in the names, rows and body of `source`, and returns the names as the file has them."""
    used = [at for at, row in enumerate(rows) if row.lstrip(BETWEEN + " \t\xa0")]
    if len(used) < 2:
        raise ValueError("The file has no rows of data: it is empty, or holds only column names.")
    refuse_size(0, rows[used[len(used) // 2]].count(BETWEEN) + 1, "The file")
    sample = {at: row for at in used[:SAMPLE] + used[-SAMPLE:] if filled(row := cells(rows[at]))}
    # A header that is repeated further down must not pass for a row of familiar labels.
    distinct = [list(row) for row in dict.fromkeys(map(tuple, sample.values()))]
    pattern = Pattern(distinct if len(distinct) > 8 else list(sample.values()))
    names_at = header_row(sample, pattern, rows) if header is None else given_row(header, used)
    body = data_rows(rows, used, pattern, names_at)
    if aside := sorted({*used} - {*body, names_at}):
        listed = ", ".join(shown(at, rows) for at in aside[:6]) + (", …" if aside[6:] else "")
        source.notes.append(f"Set aside {counted(len(aside), 'row')} as titles or notes: {listed}.")
    if empty := body[-1] - body[0] + 1 - len(body) - sum(body[0] < at < body[-1] for at in aside):
        source.notes.append(f"Skipped {counted(empty, 'empty row')} inside the table.")
    if names_at is None:
        source.notes.append("No row holds column names, so they are col1, col2, … (see header=).")
    names, data = squared([] if names_at is None else cells(rows[names_at]), body, rows, pad)
    source.names, source.rows = distinct_names(names), body
    source.body, source.width = ROW_END.join(data).encode(), max(map(len, sample.values()))
    source.is_simple = rows[0].split(BETWEEN) == source.names and rows[1:] in (data, [*data, ""])
    return names


def data_rows(rows: list[str], used: list[int], pattern: Pattern, head: int | None) -> list[int]:
    start, end = (0 if head is None else used.index(head) + 1), len(used)
    while start < end:
        row = cells(rows[used[start]])
        is_title = pattern.is_stray(row, False) if head is None else pattern.is_prose(row)
        if "".join(row).strip("-–—=:") and not is_title:  # neither a rule nor a row of units
            break
        start += 1
    while end > start:
        is_apart = any(used[at] - used[at - 1] > 1 for at in range(max(start + 1, end - 5), end))
        if filled(row := cells(rows[used[end - 1]])) and not pattern.is_footnote(row, is_apart):
            break
        end -= 1
    if not (body := [at for at in used[start:end] if head is None or rows[at] != rows[head]]):
        raise ValueError("The file has no rows of data below its column names (see header=).")
    return body


def given_row(header: int | bool, used: list[int]) -> int | None:
    if isinstance(header, bool):
        return used[0] if header else None
    if not isinstance(header, int) or header - 1 not in used:
        raise ValueError(
            f"Row {header!r} holds no column names. Count rows from 1, as a spreadsheet does, or "
            "pass header=False if there are none."
        )
    return header - 1


def header_row(sample: dict[int, list[str]], pattern: Pattern, rows: list[str]) -> int | None:
    wide = [at for at, row in sample.items() if pattern.is_wide(row)]
    data = [pattern.is_data(sample[at]) for at in wide]
    if not any(data) or not (any(pattern.numeric) or pattern.votes(sample[wide[0]])["label"]):
        return wide[0]
    start = next((i for i in range(len(wide) - 2) if all(data[i : i + 3])), data.index(True))
    if not (above := [at for at in wide[:start] if pattern.is_prose(sample[at])]):
        return next((a for a in wide[: start + 1] if pattern.has_odd_names(sample[a])), None)
    # A title with commas in it may split into more cells than the data has.
    above = [at for at in above if not any(sample[at][len(pattern.columns) :])] or above
    variety = {at: len(set(sample[at]) - {"", "-"}) for at in above}
    above = [at for at in above if variety[at] == max(variety.values())]
    # A survey tool puts each question's wording, and its own codes, beside the short names.
    length = {at: len(rows[at]) + 3 * rows[at].count(" ") for at in above}
    best = [at for at in length if length[at] < 6 + 1.5 * min(length.values())]
    if len(best) > 1 and rows[best[0]] != rows[best[-1]] and filled(cells(rows[best[-1] - 1])):
        raise ValueError(
            f"Row {shown(best[-2], rows)} and row {shown(best[-1], rows)} could each be the "
            f"column names. Say which, as in header={best[-2] + 1}."
        )
    return best[0] if rows[best[0]] == rows[best[-1]] else best[-1]  # details, a gap, the table


def squared(names: list[str], body: list[int], rows: list[str], pad: bool) -> tuple[list[str], ...]:
    """Rows of one length. A cell too many or too few shifts the rest into the wrong columns."""
    data = [rows[at] for at in body]
    lengths, top = [row.count(BETWEEN) + 1 for row in data], list(map(cells, data[:SAMPLE]))
    firsts = {row[0] for row in top if row[0].isdecimal() or not number(row[0])}
    if min(lengths) == len(names) + 1 > 1 and len(firsts) == len(top) and any(r[-1] for r in top):
        names = ["row", *names]  # as R writes row names: all different, with no name above
    width = max((j + 1 for j, name in enumerate(names) if name), default=median_high(lengths))
    full = max(len(names), width)
    for i in [i for i, length in enumerate(lengths) if length != full]:
        row = data[i].split(BETWEEN)
        if "".join(row[full:]).strip() or (len(row) < width and not pad):
            long = "Put quotes round any cell that holds the separator (see separator=)."
            short = "Mend it, or pass pad=True if it only lacks empty cells at its end."
            raise ValueError(
                f"Row {shown(body[i], rows)} has {counted(len(row), 'cell')}, but the table has "
                f"{counted(width, 'column')}. {long if len(row) > full else short}"
            )
        data[i] = BETWEEN.join((row + [""] * full)[:full])
    return (names + [""] * full)[:full], data
