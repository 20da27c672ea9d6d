"""A fit as a table that reads the same in a notebook and in a terminal."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np

from ..inputs import Array
from .inference import chi2_tail, has_few_events

RARE = 0.05  # of the examples
Rows = list[list[str]]  # the first is the header


class Summary(str):
    """Plain text, which a notebook shows as a table."""

    html: str

    def __repr__(self) -> str:
        return str(self)

    def _repr_html_(self) -> str:
        return self.html


class Doubt(NamedTuple):
    """How sure each coefficient is. The intervals are 95% ones."""

    standard_errors: Array
    p_values: Array
    intervals: Array


def summarise(fit: Any) -> Summary:
    """Of a `Fit`."""
    if fit.l2:
        doubt = None
    elif fit.firth:  # Wald's tests and intervals fail just where Firth's fit is wanted
        chi2 = [fit._likelihood.profile.chi2([j]) for j in range(len(fit.beta))]
        p_values = np.array([chi2_tail(value, 1) for value in chi2])
        doubt = Doubt(fit.standard_errors, p_values, fit.intervals(method="profile"))
    else:
        doubt = Doubt(fit.standard_errors, fit.p_values, fit.intervals())
    title = f"Log-odds that y = {fit.positive}, which holds in {fit.events:,} of {fit.rows:,} rows"
    rows, notes = coefficient_rows(fit.names, fit.beta, doubt), _notes(fit)
    summary = Summary("\n".join([title, "", *aligned(rows), "", *notes]))
    above, *below = (_tag("p", text) for text in [title, *notes])
    summary.html = f"<div>{above}{html_table(rows)}{''.join(below)}</div>"
    return summary


def coefficient_rows(names: Sequence[str], beta: Array, doubt: Doubt | None) -> Rows:
    columns = {"term": list(names), "estimate": [_number(value) for value in beta]}
    if doubt:
        columns["std. error"] = [_number(value) for value in doubt.standard_errors]
        columns["z"] = [f"{z:z.2f}" for z in beta / doubt.standard_errors]
        columns["p-value"] = [p_value(p) for p in doubt.p_values]
        columns["95% interval"] = [f"{_number(a)} to {_number(b)}" for a, b in doubt.intervals]
    with np.errstate(over="ignore"):
        columns["odds ratio"] = ["", *(_ratio(value) for value in np.exp(beta[1:]))]
    return [list(columns), *map(list, zip(*columns.values(), strict=True))]


def p_value(p: float) -> str:
    return "none" if np.isnan(p) else "<0.001" if p < 0.001 else f"{p:.3f}"


def _notes(fit: Any) -> list[str]:
    quality = f"Log-likelihood {fit.log_likelihood:z,.2f}"
    if fit.l2:
        notes = [
            f"{quality}, with a penalty of l2 = {fit.l2:g}.",
            "The penalty shrinks the slopes, so the usual tests and intervals do not apply.",
        ]
    elif fit.firth:
        notes = [f"{quality}. Firth's fit: p-values and intervals come from its profile."]
    else:
        notes = [f"{quality}, AIC {fit.aic:,.2f}. Intervals are for the estimates (Wald)."]
    rarer = min(fit.events, fit.rows - fit.events)
    if has_few_events(fit.events, fit.rows, len(fit.names) - 1):
        rows = "row" if rarer == 1 else "rows"
        notes.append(
            f"Caution: few events. The rarer outcome has only {rarer} {rows}, "
            "so treat these figures as rough."
        )
    if rarer < RARE * fit.rows:
        notes.append(
            f"Caution: one outcome is rare ({rarer:,} of {fit.rows:,} rows), "
            "so a high accuracy means little."
        )
    return notes


def _number(value: float) -> str:
    return f"{value:,.0f}" if 1000 <= abs(value) < 1e7 else f"{value:z#.4g}"


def _ratio(value: float) -> str:
    """More digits near 1, where a feature in small units would otherwise seem to do nothing."""
    return f"{value:.8g}" if 0 < abs(value - 1) < 0.005 else _number(value)


def aligned(rows: Rows) -> list[str]:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return [
        "  ".join([term.ljust(first), *map(str.rjust, cells, widths)]).rstrip()
        for term, *cells in rows
    ]


def html_text(text: object) -> str:
    """Text that stays text. Jupyter looks for formulas in HTML, but not across elements."""
    from html import escape  # slow to import

    return re.sub(r"[$\\]", r"<span>\g<0></span>", escape(str(text)))


def html_table(rows: Iterable[Sequence[object]], side: str = "right") -> str:
    """The first row and the first column are headings. The other cells keep to `side`."""
    head, *body = (
        f"<tr>{_tag('th', term)}{''.join(_tag('td' if i else 'th', c, side) for c in cells)}</tr>"
        for i, (term, *cells) in enumerate(rows)
    )
    return f"<table><thead>{head}</thead><tbody>{''.join(body)}</tbody></table>"


def _tag(name: str, text: object, side: str = "left") -> str:
    return f'<{name} style="text-align:{side}">{html_text(text)}</{name}>'
