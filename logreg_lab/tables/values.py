"""From columns of text to numbers, dates and labels."""

import re
from collections.abc import Collection
from typing import Any

import numpy as np
import pandas as pd

from ..wording import all_quoted, quoted
from .cells import MISSING_NUMBER, Number, number, tidy

ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d([ T]\d\d:\d\d(:\d\d(\.\d+)?)?)?")
CHOICES = re.compile(r"\d\d?(, ?\d\d?)*")


class TextColumn:
    """A column held as its distinct texts, so that each is read once."""

    def __init__(self, column: pd.Series, missing: Collection[str]) -> None:
        self.name, self.index = column.name, column.index
        self.codes, distinct = pd.factorize(column)
        texts = [tidy(str(text)) for text in distinct.tolist()]
        self.marked = {text for text in texts if text in missing}
        self.texts = ["" if text in self.marked else text for text in texts]
        self.numbers = self._numbers()
        self.marks = {value.mark for value in self.numbers.values()} - {None}
        self.own_mark = next(iter(self.marks)) if len(self.marks) == 1 else None

    def _numbers(self) -> dict[str, Number]:
        """Empty unless this is a column of numbers, perhaps with a few stray words."""
        texts = [text for text in self.texts if text and text.lower() not in MISSING_NUMBER]
        if not any(map(number, texts[:: 1 + len(texts) // 200])) or are_choices(texts):
            return {}
        numbers = {text: value for text in texts if (value := number(text))}
        units = {value.unit for value in numbers.values()}
        if len(units - {""}) > 1 or {"", "%"} <= units:  # $5 and €5, or 0.5 and 50%
            numbers = {text: value for text, value in numbers.items() if not value.unit}
        strays = len(set(texts)) - len(numbers)
        few_strays = len(numbers) > 5 and strays <= max(2, len(numbers) / 10)
        too_long = any(len(text) > 15 and text.isdigit() for text in numbers)  # for a float
        return numbers if (not strays or few_strays) and not too_long else {}

    def read(self, decimal: str, notes: list[str]) -> pd.Series:
        """`decimal` settles numbers such as 1.234, where the column itself does not."""
        if self.numbers:
            return self._as_numbers(self.own_mark or decimal, notes)
        if labels := sorted(text for text in self.marked if text.isalpha()):
            notes.append(f"In {quoted(self.name)}, {all_quoted(labels)} was read as missing.")
        if any(self.texts) and all(ISO_DATE.fullmatch(text) for text in self.texts if text):
            dates = pd.to_datetime([*self.texts, ""], format="ISO8601", errors="coerce")
            if dates.notna().sum() == sum(map(bool, self.texts)):
                return self._spread(dates)
        return self._spread([text or np.nan for text in [*self.texts, ""]])

    def _spread(self, distinct: Any) -> pd.Series:
        """One value for each row. The last of `distinct` stands for an empty cell."""
        return pd.Series(pd.Index(distinct).take(self.codes), self.index, name=self.name)

    def _as_numbers(self, mark: str | None, notes: list[str]) -> pd.Series:
        values: dict[str, object] = {}
        for text, value in self.numbers.items():
            if not (value.mark or mark) and value.point != value.comma:
                raise ValueError(
                    f"In {quoted(self.name)}, {quoted(text)} could be {value.point:g} or "
                    f'{value.comma:g}. Name the decimal mark, as in decimal="." or decimal=",".'
                )
            values[text] = value.read(mark)
        if any("," in text for text in values):
            role = "decimal marks" if "," in (mark, *self.marks) else "thousands marks"
            notes.append(f"In {quoted(self.name)}, commas were read as {role}.")
        if unit := max(value.unit for value in self.numbers.values()):
            notes.append(f"In {quoted(self.name)}, the sign {unit} was dropped from the numbers.")
        # A stray word stays as it is: nothing is lost, and `analyse` points it out.
        values |= {t: np.nan for t in ["", *self.texts] if not t or t.lower() in MISSING_NUMBER}
        column = self._spread([values.get(text, text) for text in [*self.texts, ""]])
        whole = column.dtype == float and ((column % 1 == 0) & (column.abs() < 2**53)).all()
        return column.astype("int64") if whole else column


def are_choices(texts: list[str]) -> bool:
    """Whether cells such as 1,3 list the boxes that were ticked: rising, and often met alone."""
    if not all(map(CHOICES.fullmatch, texts)):
        return False
    cells = [[int(part) for part in text.split(",")] for text in texts]
    lists, alone = [c for c in cells if len(c) > 1], max([c[0] for c in cells if len(c) < 2] or [4])
    is_rising = all(c == sorted(set(c)) and c[0] > 0 and c[-1] <= alone + 1 for c in lists)
    return any(len(c) > 2 for c in lists) or (is_rising and len({c[-1] for c in lists}) > 1)
