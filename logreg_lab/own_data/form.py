"""Upload a table, choose a target and get a report, without writing code."""

from collections.abc import Callable
from io import BytesIO
from typing import Any

import ipywidgets as widgets
import pandas as pd

from ..live import lifetime
from ..tables.reading import read_table
from ..wording import counted
from . import page
from .analysis import analyse
from .cautions import looks_coded, missing_codes
from .columns import read_column
from .preparation import with_text_names
from .report import Report
from .target import likely_positive
from .upload import Upload

MOST_VALUES = 50  # of the target, to choose the positive ones from
HINT = "Hold Ctrl (⌘ on a Mac) to choose several. With no features chosen, it chooses for you."
SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "bar": "|", "spaces": " "}


def field(kind: type, description: str, **options: Any) -> Any:
    style, layout = {"description_width": "90px"}, {"width": "340px"}
    return kind(description=description, style=style, layout=layout, **options)


def row(*children: widgets.Widget) -> widgets.Box:
    return widgets.Box(children, layout={"flex_flow": "row wrap"})


class Form(widgets.VBox):
    """`table` is what was last read, and `report` what was last made from it (or None)."""

    def __init__(self) -> None:
        self.table: pd.DataFrame | None = None
        self.report: Report | None = None
        self._source: tuple[str, bytes | None] | None = None
        self.upload = Upload(self.load)
        self.path = field(widgets.Text, "or a path", placeholder="then press Enter")
        self.path.continuous_update = False
        self.options = {
            "sheet": field(widgets.Text, "sheet", placeholder="its name"),
            "header": field(widgets.Text, "header", placeholder="its row number, or False"),
            "separator": field(widgets.Dropdown, "separator", options={"": None, **SEPARATORS}),
            "decimal": field(widgets.Dropdown, "decimal", options={"": "", "1.5": ".", "1,5": ","}),
            "encoding": field(widgets.Text, "encoding", placeholder="such as cp1250"),
            "pad": field(widgets.Checkbox, "pad rows that stop short"),
        }
        self.target = field(widgets.Dropdown, "Target")
        self.positive = field(widgets.SelectMultiple, "Positive", rows=3)
        self.features = field(widgets.SelectMultiple, "Features", rows=6)
        self.categories = field(widgets.SelectMultiple, "As categories", rows=3)
        self.missing = field(widgets.SelectMultiple, "As missing", rows=3)
        self.button = widgets.Button(description="Analyse", button_style="primary", disabled=True)
        self.bar = widgets.FloatProgress(max=1, layout={"visibility": "hidden"})
        self.step, self.preview, self.result = widgets.HTML(), widgets.HTML(), widgets.HTML()
        reading = widgets.Accordion([row(*self.options.values())], titles=["Reading options"])
        choices = row(
            widgets.VBox([self.target, self.positive, self.categories]),
            widgets.VBox([self.features, self.missing]),
        )
        super().__init__([
            row(self.upload, self.path), reading, self.preview, choices, widgets.HTML(HINT),
            row(self.button, self.bar, self.step), self.result,
        ])  # fmt: skip
        self.path.observe(lambda _: self._load_path(), "value")
        for option in self.options.values():
            if isinstance(option, widgets.Text):
                option.continuous_update = False
            option.observe(lambda _: self._source and self.load(*self._source), "value")
        self.target.observe(lambda _: self._offer_values(), "value")
        self.button.on_click(lambda _: self._attempt(self._analyse, self.result))
        lifetime.adopt(self)

    def load(self, name: str, content: bytes | None = None) -> None:
        """Read an upload or, with no `content`, the file at the path `name`."""
        if self._source != (name, content):  # another file: the last one's options do not apply
            self._source = None
            for key, option in self.options.items():
                option.value = {"separator": None, "pad": False}.get(key, "")
        self._source, self.table, self.button.disabled = (name, content), None, True
        self.target.options = self.features.options = ()
        self.categories.options = self.missing.options = ()
        options = {key: option.value for key, option in self.options.items() if option.value}
        if header := options.get("header", "").strip().lower():
            words: dict[str, Any] = {"false": False, "true": True}
            options["header"] = int(header) if header.isdecimal() else words.get(header, header)
        source = name if content is None else BytesIO(content)
        self._attempt(
            lambda: self.offer(name, read_table(source, progress=self._show, **options)),
            self.preview,
        )

    def _load_path(self) -> None:
        if path := self.path.value.strip().strip("\"'"):  # Windows copies a path with its quotes
            self.load(path)

    def offer(self, name: str, table: pd.DataFrame) -> str:
        """Put a table's columns on the form, and return a look at its first rows."""
        self.table = table = with_text_names(table)
        columns = [read_column(cells, []) for _, cells in table.items()]
        numbers = [column for column in columns if not column.labels]
        self.categories.options = [c.name for c in numbers if looks_coded(c.values[c.known])]
        self.missing.options = [
            (f"{code:.12g} in {column.name}", (column.name, code))
            for column in numbers
            for code in missing_codes(column)
        ]
        self.target.options = list(table)
        two = [c.name for c in columns if pd.Series(c.values).nunique() == 2]
        self.target.value = (two or list(table))[-1]
        self.button.disabled = False
        size = f"{name}: {counted(len(table), 'row')} and {counted(table.shape[1], 'column')}."
        head = table.iloc[:3, :30].map(lambda cell: "" if pd.isna(cell) else str(cell)[:30])
        look = f'<div style="overflow-x: auto; white-space: nowrap">{page.table(head)}</div>'
        return page.tag("b", size) + look + page.bullets(table.attrs.get("notes", []))

    def _offer_values(self) -> None:
        if self.table is None or self.target.value is None:
            self.positive.options = ()
            return
        target = read_column(self.table[self.target.value], [], as_labels=True)
        self.positive.options = target.labels if len(target.labels) <= MOST_VALUES else ()
        if len(target.labels) == 2:
            self.positive.value = (target.labels[likely_positive(target)],)
        self.features.options = [name for name in self.table if name != target.name]

    def _analyse(self) -> str:
        missing: dict[str, list[float]] = {}
        for name, code in self.missing.value:
            missing.setdefault(name, []).append(code)
        self.report = analyse(
            self.table,
            self.target.value,
            self.features.value or None,
            self.positive.value or None,
            categories=self.categories.value,
            missing=missing,
            progress=self._show,
        )
        self._show("Drawing", 0.95)
        return page.body(self.report)

    def _attempt(self, job: Callable[[], str], place: widgets.HTML) -> None:
        """Show what the job returns, or why it failed: a callback's errors go nowhere visible."""
        self.report, self.result.value = None, ""
        try:
            shown = job()
        except Exception as error:
            expected = isinstance(error, ValueError | OSError)
            shown = page.warning(error if expected else f"{type(error).__name__}: {error}")
        finally:
            self._show("", 1)
        place.value = page.styled(shown)

    def _show(self, step: str, done: float) -> None:
        self.bar.value, self.step.value = done, step if done < 1 else ""
        self.bar.layout.visibility = "visible" if done < 1 else "hidden"

    def close(self) -> None:
        for part in list(lifetime.parts(self))[1:]:
            part.close()
        lifetime.forget(self)
        super().close()

    def __del__(self) -> None:
        """Nothing to do: ipywidgets holds on to an open widget until Python itself is closing."""

    def __repr__(self) -> str:
        # The server strips the widget from a saved output whose text starts with "<live ".
        return "<live form: run this cell in Jupyter to upload a file and choose a target>"


def upload_form(table: pd.DataFrame | None = None) -> Form:
    """A form that goes from a file to a report. It starts on `table`, if one is given."""
    form = Form()
    if table is not None:
        form.preview.value = page.styled(form.offer("To start with", table))
    return form
