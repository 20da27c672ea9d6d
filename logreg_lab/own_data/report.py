"""What `analyse` returns: its findings, and ways to show, use and save them."""

from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from . import page, sentences
from .findings import Findings
from .new_rows import predictions
from .recipes import recipe, recipes_to_share
from .request import with_text_names
from .saving import as_csv, save_new
from .statements import statements


class Report(Findings):
    """Shows itself in a notebook, and prints as text. docs/own-data.md lists its parts."""

    def predict(self, rows: Any) -> pd.DataFrame:
        """The probability and prediction for new rows: a DataFrame, a dict, or a list of dicts."""
        return predictions(self.data, self.model.beta, _as_table(rows))

    def code(self, library: str = "scikit-learn") -> str:
        """Lines that repeat the fit from your file, in "scikit-learn", "statsmodels" or "R"."""
        return recipe(self, library)

    def save(self, path: str | PathLike[str]) -> Path:
        """Write the report as one HTML file, which must be new."""
        html = page.report_html(self, "document", recipes=recipes_to_share(self))
        return save_new(path, html.encode())

    def save_predictions(self, path: str | PathLike[str], rows: Any = None) -> Path:
        """Write the table, or new `rows`, with predictions beside them to a new CSV file."""
        table = self.table if rows is None else _as_table(rows)
        found = predictions(self.data, self.model.beta, table)
        if rows is None:
            at, p = self.data.examples.at, np.full(len(found), np.nan)
            p[self.data.rows] = np.bincount(at, self.counts * self.held_out) / self.data.people
            found[str(self.held_out.name)] = p
        return save_new(path, as_csv(table, found))

    def __repr__(self) -> str:
        return sentences.as_text(self, *statements(self))

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return {"text/html": page.report_html(self)}


def _as_table(rows: Any) -> pd.DataFrame:
    is_one_row = isinstance(rows, pd.Series) or (
        isinstance(rows, dict) and not any(map(pd.api.types.is_list_like, rows.values()))
    )
    if not isinstance(rows, pd.DataFrame):
        rows = pd.DataFrame([rows] if is_one_row else rows)
    return with_text_names(rows)
