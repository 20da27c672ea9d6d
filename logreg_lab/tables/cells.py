"""What one cell of text says."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

MISSING = ("?", "NA", "N/A", "n/a", "NaN", "nan", "NAN", "NULL", "null", "<NA>", "#N/A", "#DIV/0!",
           "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#NULL!")  # fmt: skip
# Among words these may be labels, as in + and -.
MISSING_NUMBER = {"-", "--", "–", "—", ".", "..", "...", "n.a.", "k.a.", "missing", "unknown"}
MISSING_NUMBER |= {mark.lower() for mark in MISSING}

PLAIN_SIGNS = str.maketrans("−–－．，’", "---.,'")
NUMBER = re.compile(
    r"(?P<open>\()?(?P<sign>[-+])? ?(?P<before>[$€£¥₹])? ?(?P<late_sign>-)?"
    r"(?P<digits>[.,]?\d[\d.,' ]*?)(?P<power>[eE][-+]?\d{1,3})?"
    r" ?(?P<after>[$€£¥₹%])?(?P<last_sign>-)?(?(open)\))"
)
PLAIN_NUMBER = re.compile(r"-?[0-9]{1,20}(\.[0-9]{1,2}|\.[0-9]{4,30})?")  # most cells: a short cut
WITH_POINT = re.compile(r"(\d*|[1-9]\d{0,2}([,' ])(\d{2,3}\2)*\d{3})(\.\d*)?")
SWAP_MARKS = str.maketrans(".,", ",.")


class Number(NamedTuple):
    """The value if the decimal mark is a point, and if it is a comma; None if it cannot be."""

    point: float | None
    comma: float | None
    unit: str = ""

    @property
    def mark(self) -> str | None:
        """The decimal mark that this number proves."""
        return "." if self.comma is None else "," if self.point is None else None

    def read(self, mark: str | None) -> float | None:
        """The value, by `mark` if the number does not prove its own."""
        return self.comma if (self.mark or mark) == "," else self.point


def tidy(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split()))


@lru_cache(maxsize=1 << 14)  # the cells at each end of a table are asked about many times
def number(text: str) -> Number | None:
    """The number in a tidy cell, such as 1,234.5 or 1 234,5 € or (12)."""
    if text.lower() in ("inf", "+inf", "-inf", "infinity", "+infinity", "-infinity"):
        return Number(float(text), float(text))
    if PLAIN_NUMBER.fullmatch(text):
        return Number(float(text), None if "." in text else float(text))
    parts = NUMBER.fullmatch(text.translate(PLAIN_SIGNS)) if len(text) < 60 else None
    if not parts or (parts["last_sign"] and parts["digits"].isdigit()):  # 2- is a grade
        return None
    negative = parts["open"] or "-" in (parts["sign"], parts["late_sign"], parts["last_sign"])

    def value(digits: str) -> float | None:
        if not WITH_POINT.fullmatch(digits):
            return None
        size = float(re.sub("[,' ]", "", digits) + (parts["power"] or ""))
        return -size if negative else size

    point, comma = value(parts["digits"]), value(parts["digits"].translate(SWAP_MARKS))
    if point is None and comma is None:
        return None
    if parts["power"] and point is not None and "." in parts["digits"]:
        comma = None  # nobody writes thousands before an exponent
    return Number(point, comma, parts["before"] or parts["after"] or "")
