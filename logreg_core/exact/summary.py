"""A fit as a table that reads the same in a notebook and in a terminal."""

from typing import Any


class Summary(str):
    """Plain text, which a notebook shows as a table."""

    html: str

    def __repr__(self) -> str:
        return str(self)

    def _repr_html_(self) -> str:
        return self.html


def summarise(fit: Any) -> Summary:
    columns = {"term": fit.names, "estimate": [_number(value) for value in fit.beta]}
    if not fit.l2:
        columns["std. error"] = [_number(value) for value in fit.standard_errors]
        columns["z"] = [f"{z:z.2f}" for z in fit.z_values]
        columns["p-value"] = ["<0.001" if p < 0.001 else f"{p:.3f}" for p in fit.p_values]
        columns["95% interval"] = [f"{_number(a)} to {_number(b)}" for a, b in fit.intervals()]
    columns["odds ratio"] = ["", *(_ratio(value) for value in fit.odds_ratios[1:])]
    title = f"Log-odds that y = {fit.positive}, which holds in {fit.events:,} of {fit.rows:,} rows"
    rows = [list(columns), *map(list, zip(*columns.values(), strict=True))]
    notes = _notes(fit)
    summary = Summary("\n".join([title, "", *_aligned(rows), "", *notes]))
    summary.html = _html(title, rows, notes)
    return summary


def _notes(fit: Any) -> list[str]:
    quality = f"Log-likelihood {fit.log_likelihood:z,.2f}"
    if fit.l2:
        notes = [
            f"{quality}, with a penalty of l2 = {fit.l2:g}.",
            "The penalty shrinks the slopes, so the usual tests and intervals do not apply.",
        ]
    else:
        notes = [f"{quality}, AIC {fit.aic:,.2f}. Intervals are for the estimates (Wald)."]
    rarer = min(fit.events, fit.rows - fit.events)
    if rarer < 10 * max(len(fit.names) - 1, 2):
        notes.append(
            f"Caution: few events. The rarer outcome has only {rarer} row{'s' * (rarer > 1)}, "
            "so treat these figures as rough."
        )
    if rarer < 0.05 * fit.rows:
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


def _aligned(rows: list[list[str]]) -> list[str]:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return [
        "  ".join([term.ljust(first), *map(str.rjust, cells, widths)]).rstrip()
        for term, *cells in rows
    ]


def _html(title: str, rows: list[list[str]], notes: list[str]) -> str:
    from html import escape  # slow to import

    def tag(name: str, text: str, side: str = "left") -> str:
        # A dollar sign in an element of its own cannot open a formula.
        safe = escape(text).replace("$", "<span>$</span>")
        return f'<{name} style="text-align:{side}">{safe}</{name}>'

    head, *body = (
        f"<tr>{tag('th', term)}{''.join(tag('td' if i else 'th', c, 'right') for c in cells)}</tr>"
        for i, (term, *cells) in enumerate(rows)
    )
    table = f"<table><thead>{head}</thead><tbody>{''.join(body)}</tbody></table>"
    return f"<div>{tag('p', title)}{table}{''.join(tag('p', note) for note in notes)}</div>"
