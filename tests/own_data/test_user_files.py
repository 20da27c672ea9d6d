"""Files with the quirks of real ones, each with its right fit."""

import json

import pytest

from logreg_lab import analyse, read_table
from logreg_lab.own_data import QuestionError
from tests.cases import CASES

FILES = [
    "adult_like.test",
    "european_cp1252.csv",
    "heart_like.data",
    "pima_like.csv",
    "telco_like.csv",
    "titanic_like.csv",
    "title_rows.xlsx",
    "typed_utf8_bom.csv",
]


@pytest.fixture(scope="module")
def expected():
    return json.loads((CASES / "user_files/expected.json").read_text(encoding="utf-8"))


@pytest.fixture(scope="module", params=FILES)
def opened(request, expected):
    return read_table(CASES / "user_files" / request.param), expected[request.param]


def as_they_are(case):
    """The expected fits take every number at its word, missing-value codes too."""
    return {"amounts": list(case.get("disguised_missing", {}).get("counts", []))}


def assert_fit(report, right):
    assert (report.rows_used, report.y.sum()) == (right["rows_used"], right["positives"])
    assert report.log_likelihood == pytest.approx(right["log_likelihood"], abs=1e-7)
    assert dict(report.coefficients.estimate) == pytest.approx(right["coefficients"], rel=1e-6)


def test_no_file_is_left_out(expected):
    assert sorted(expected) == FILES


def test_named_features_give_the_right_fit(opened):
    table, case = opened
    assert len(table) == case["rows_in_file"]
    asked = case["target"], case["features"], case["positive_label"]
    assert_fit(analyse(table, *asked, **as_they_are(case)), case)


def test_with_no_features_named_every_row_and_column_is_accounted_for(opened):
    table, case = opened
    report = analyse(table, case["target"], positive=case["positive_label"], **as_they_are(case))
    columns = report.columns
    assert sorted(columns.index) == sorted(table)
    assert report.rows_used + sum(report.rows_left_out.values()) == len(table)
    assert dict(columns.missing[columns.missing > 0]) == case["missing_cells"]
    roles = {"numbers": "number", "categories": "category", "identifiers": "identifier"}
    for role, kind in (roles | {"dates": "date"}).items():
        assert set(columns.kind[case.get(role, [])]) <= {kind}
    for name in case["identifiers"] + case.get("dates", []) + case.get("mostly_missing", []):
        assert columns.use[name].startswith("left out")
    assert not report.penalised
    assert not any("answer away" in warning for warning in report.warnings)


def test_with_codes_as_categories_the_model_has_full_rank(opened):
    table, case = opened
    codes, right = case["categories_coded_as_numbers"], case["with_all_numbers_and_categories"]
    report = analyse(
        table,
        case["target"],
        positive=case["positive_label"],
        categories=codes,
        **as_they_are(case),
    )
    assert (report.rows_used, len(report.coefficients)) == (right["rows"], right["rank"])


@pytest.mark.parametrize("name", ["pima_like.csv", "european_cp1252.csv"])
def test_missing_value_codes_are_asked_about_and_can_be_marked(expected, name):
    table, case = read_table(CASES / "user_files" / name), expected[name]
    code, counts = case["disguised_missing"]["value"], case["disguised_missing"]["counts"]
    missing = {column: [code] for column in counts}
    with pytest.raises(QuestionError) as asked:
        analyse(table, case["target"])
    offered = [question.answers[0].options["missing"] for question in asked.value.questions]
    assert offered == [{column: codes} for column, codes in missing.items()]
    report = analyse(table, case["target"], case["features"], missing=missing)
    assert_fit(report, case["disguised_missing"]["fit_with_them_dropped"])
