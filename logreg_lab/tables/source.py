"""What a table remembers of its file, for the report's code and for saving the user's own cells."""

import csv
from collections.abc import Sequence
from io import BytesIO
from typing import Any, Self

import pandas as pd

# A row is one string, since a million lists would take longer to make than the whole analysis.
BETWEEN, ROW_END = "\x1f", "\x1e"


class Source(str):
    """The file's name. pandas copies, compares and saves `attrs`, which suits a string."""

    kind = "text"  # or "aligned", "sheet", "Stata", "SPSS", "JSON", "JSON lines" or "Parquet"
    packing = separator = encoding = sheet = decimal = ""
    notes: list[str]  # what was tidied
    table: pd.DataFrame  # as it was read
    rows: Sequence[int] = ()  # the data's places among the file's rows, counting from 0
    names: Sequence[str] = ()
    is_simple, width = False, 0  # whether the file is just those names and rows; its widest row
    plain: Sequence[str] = ()  # columns whose numbers needed no tidying
    is_padded = False  # whether spaces after a separator were skipped
    body = b""  # the rows of data

    def __deepcopy__(self, _: Any) -> Self:
        return self

    def __reduce__(self) -> tuple[type, tuple[str]]:
        return str, (str(self),)

    def cells(self, texts: Any, numbers: Any = (), gaps: Any = (), commas: bool = False) -> Any:
        """Some columns as the file spells them, and others as numbers where pandas sees how."""
        # Not decimal=",", with which pandas would still take the point in 1.234 as decimal.
        body = self.body.translate(bytes.maketrans(b".,", b",.")) if commas else self.body
        return pd.read_csv(
            BytesIO(body if texts or numbers else b""), sep=BETWEEN, lineterminator=ROW_END,
            names=self.names, usecols=[*texts, *numbers], dtype=dict.fromkeys(texts, object),
            na_values={name: ["", *gaps] for name in numbers}, keep_default_na=False,
            quoting=csv.QUOTE_NONE, skip_blank_lines=False, low_memory=False,
        )  # fmt: skip
