"""A report as HTML. Every piece of text goes through `text`."""

import html
import re
from base64 import b64encode
from collections.abc import Iterable
from io import BytesIO
from typing import TYPE_CHECKING, Any

import pandas as pd

from ..wording import figure
from . import sentences

if TYPE_CHECKING:
    from .report import Report

STYLE = """<style>
.own-report { max-width: 900px; line-height: 1.45; overflow-wrap: anywhere; font-size: 15px }
.own-report img { max-width: 100% }
.own-report summary { cursor: pointer; margin: .5em 0 }
.own-report div.warning { border-left: 4px solid #D55E00; background: #D55E0018;
  padding: .4em .8em; margin: .5em 0 }
.own-report.own-report table { border-collapse: collapse; margin: .6em 0; font-size: 14px;
  table-layout: auto }
.own-report.own-report :is(td, th) { text-align: left; padding: .2em .9em;
  border-bottom: 1px solid #8885 }
</style>"""
HEAD = """<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
 content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>body { font-family: system-ui, sans-serif; max-width: 900px; margin: 2em auto;
padding: 0 1em; color: #1A1A1A } pre { overflow-x: auto }</style>"""


def text(words: object) -> str:
    # Jupyter looks for maths in HTML, but not across the edge of an element.
    return re.sub(r"[$\\]", r"<span>\g<0></span>", html.escape(str(words)))


def tag(name: str, words: object) -> str:
    return f"<{name}>{text(words)}</{name}>"


def warning(words: object) -> str:
    return f'<div class="warning" role="note">{text(words)}</div>'


def bullets(items: Iterable[str]) -> str:
    return f"<ul>{''.join(tag('li', item) for item in items)}</ul>"


def table(frame: pd.DataFrame) -> str:
    names = [frame.index.name or "", *frame]
    rows = ["".join(tag("th", name) for name in names)]
    rows += ["".join(tag("td", cell) for cell in row) for row in frame.itertuples()]
    return f"<table>{''.join(f'<tr>{row}</tr>' for row in rows)}</table>"


def coefficients(report: "Report") -> str:
    shown = report.coefficients.map(lambda value: f"{value:.4g}")
    if not report.penalised:
        p_values = report.coefficients["p_value"]
        shown["p_value"] = ["< 0.001" if p < 0.001 else figure(p) for p in p_values]
    shown.columns = shown.columns.str.replace("_", " ")
    summary = tag("summary", "Every coefficient, for one unit of each column")
    likelihood = tag("p", f"Log-likelihood {report.log_likelihood:,.3f}.")
    return f"<details>{summary}{table(shown)}{likelihood}</details>"


def parts(report: "Report") -> list[Any]:
    """HTML and figures, in the order of reading."""
    from .figures import effects_figure, testing_figure

    effects, classes = sentences.effects(report), report.data.classes
    groups = sentences.effect_groups(effects)
    return [
        tag("h3", sentences.title(report))
        + tag("p", sentences.rows_sentence(report))
        + tag("p", sentences.verdict(report))
        + "".join(map(warning, report.warnings))
        + tag("h4", "Effects")
        + tag("p", sentences.effects_preface(report)),
        effects_figure(effects, classes[1]),
        "".join(tag("p", lead) + bullets(lines) for lead, lines in groups.items())
        + coefficients(report)
        + tag("h4", "How well it predicts")
        + tag("p", sentences.TESTING)
        + table(report.scores.map("{:.3f}".format)),
        testing_figure(report.calibration, report.confusion, classes),
        tag("h4", "What was done with each column") + table(report.columns) + bullets(report.notes),
    ]


def styled(body: str) -> str:
    return f'{STYLE}<div class="own-report">{body}</div>'


def embedded(part: Any) -> str:
    if isinstance(part, str):
        return part
    from .figures import PAGE_DPI

    file = BytesIO()
    part.savefig(file, format="png", dpi=PAGE_DPI, pil_kwargs={"compress_level": 1})
    png = b64encode(file.getvalue()).decode()
    return f'<img alt="{html.escape(part.get_label())}" src="data:image/png;base64,{png}">'


def body(report: "Report") -> str:
    return "".join(map(embedded, parts(report)))


def document(report: "Report") -> str:
    start = tag("p", "These lines start from the table, as a pandas DataFrame called table.")
    repeat = tag("h4", "Repeat the fit") + start + tag("pre", report.code())
    title = html.escape(sentences.title(report))
    return f"{HEAD}<title>{title}</title>{styled(body(report) + repeat)}</html>"
