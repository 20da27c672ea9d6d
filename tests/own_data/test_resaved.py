"""A table gives the same fit however it was saved, or a message whose advice works."""

import csv

import pandas as pd
import pytest

from logreg_lab import analyse
from tests.own_data.tables import customers, grid, read, workbook

SWAP = str.maketrans(".,", ",.")


def text(table, **options):
    return table.to_csv(index=False, **{"lineterminator": "\n"} | options)


def grouped(value):
    return f"{value:,.4f}"


def with_gaps(lines):
    return "\n".join(line + "\n" * (i % 50 == 9) for i, line in enumerate(lines.splitlines()))


FORMS = {
    "tabs": lambda t: text(t, sep="\t"),
    "spaces": lambda t: text(t, sep=" ", na_rep="NA"),
    "bars": lambda t: text(t, sep="|"),
    "decimal commas": lambda t: text(t, sep=";", decimal=","),
    "quoted decimal commas": lambda t: text(t, decimal=","),
    "all quoted": lambda t: text(t, sep=";", decimal=",", quoting=csv.QUOTE_ALL),
    "thousands commas": lambda t: text(t, float_format=grouped),
    "thousands points": lambda t: text(
        t, sep=";", float_format=lambda v: grouped(v).translate(SWAP)
    ),
    "thousands spaces": lambda t: text(t, float_format=lambda v: grouped(v).replace(",", "\xa0")),
    "exponents": lambda t: text(t, float_format="%.10e"),
    "Windows": lambda t: text(t, lineterminator="\r\n").encode("cp1252"),
    "old Mac line ends": lambda t: text(t, lineterminator="\r"),
    "byte-order mark": lambda t: text(t).encode("utf-8-sig"),
    "UTF-16": lambda t: text(t, sep="\t").encode("utf-16"),
    "question marks": lambda t: text(t, na_rep="?"),
    "stray spaces": lambda t: text(t).replace(",", " , "),
    "trailing separators": lambda t: text(t).replace("\n", ",,\n"),
    "empty rows": lambda t: with_gaps(text(t)),
    "title and footnote": lambda t: f"Results, final\n\n{text(t)}\nSource: our survey, 2024\n",
    "no header": lambda t: text(t, header=False),
    "workbook": lambda t: workbook(data=grid(t)),
    "workbook with notes": lambda t: workbook(
        about=[["What the columns mean"], *([name, f"All about {name}"] for name in t)],
        data=[["Results"], [], *grid(t.map(str, na_action="ignore")), [], ["Source: our survey"]],
    ),
}


def fit_of(table):
    report = analyse(table, table.columns[-1], amounts=table.select_dtypes("number").columns)
    return [len(table), report.rows_used, report.log_likelihood, *report.coefficients.estimate]


@pytest.fixture(scope="module", params=["simulated", "bgg_db_1806.csv", "weatherAlbury.csv"])
def clean(request):
    if request.param == "simulated":
        table = customers()
    else:
        table = pd.read_csv(request.getfixturevalue("shared") / "originals" / request.param)
    if "rank" in table:
        table["top"] = (table.pop("rank") < 1000).astype(int)
    return table, fit_of(table)


@pytest.mark.parametrize("form", FORMS)
def test_it_gives_the_same_fit(clean, form):
    table, right = clean
    assert fit_of(read(FORMS[form](table))) == pytest.approx(right, rel=1e-8)
