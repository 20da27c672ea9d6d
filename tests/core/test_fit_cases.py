"""The awkward inputs and the published tables."""

import json

import numpy as np
import pandas as pd
import pytest

from logreg_core import CollinearityError, SeparationError, fit
from logreg_core.softmax import fit_softmax
from tests.cases import CASES

FITS = [
    "control",
    "near_separable",
    "huge_timestamp",
    "huge_income",
    "tiny_scale",
    "labels_minus1_plus1",
    "labels_strings",
    "labels_bools",
    "rare_events",
]


def case(folder, name):
    expected = json.loads((folder / "expected.json").read_text())[name]
    table = pd.read_csv(folder / f"{name}.csv")
    y = table.pop(expected.get("target", "y"))
    return table[expected.get("features", table.columns)], y, expected


@pytest.mark.parametrize("name", FITS)
def test_awkward_input_gets_its_fit(name):
    X, y, expected = case(CASES / "fit_cases", name)
    result = fit(X, y)
    errors = np.array(list(expected["standard_errors"].values()))
    assert result.names == list(expected["coefficients"])
    assert (abs(result.beta - list(expected["coefficients"].values())) < 1e-6 * errors).all()
    assert result.standard_errors == pytest.approx(errors, rel=1e-6)
    assert result.log_likelihood == pytest.approx(expected["log_likelihood"])
    assert result.positive == expected.get("positive_label", 1)
    assert (result.rows, result.events) == (expected["rows"], expected["positives"])


@pytest.mark.parametrize(
    ("name", "error", "words"),
    [
        ("complete_separation", SeparationError, r"\(complete separation"),
        ("quasi_separation_flag", SeparationError, "quasi-complete.*flag > 0 has y = 1"),
        ("duplicate_column", CollinearityError, "Drop `x1_copy`"),
        ("constant_column", CollinearityError, "constant.*Drop `year`"),
        ("dummy_trap", CollinearityError, "Drop `west`"),
        ("one_class", ValueError, "only one class"),
        ("nan_in_feature", ValueError, "`x1`, at rows 4, 50, 77"),
        ("more_features_than_rows", ValueError, "too few rows"),
    ],
)
def test_awkward_input_gets_its_diagnosis(name, error, words):
    X, y, expected = case(CASES / "fit_cases", name)
    with pytest.raises(error, match=words) as caught:
        fit(X, y)
    if error is not ValueError:
        assert caught.value.columns == expected["columns"]


@pytest.mark.parametrize(
    "name", ["wikipedia_hours", "islr_default", "challenger", "ucla_admissions", "saheart"]
)
def test_published_table(shared, name):
    X, y, expected = case(shared / "reference", name)
    result = fit(X, y)
    assert result.beta == pytest.approx(expected["coefficients"], rel=1e-7)
    assert result.standard_errors == pytest.approx(expected["standard_errors"], rel=1e-7)
    assert -2 * result.log_likelihood == pytest.approx(expected["published"]["deviance"], rel=1e-4)


def test_published_multinomial_table(shared):
    X, y, expected = case(shared / "reference", "anes96_multinomial")
    result = fit_softmax(X, y)
    np.testing.assert_allclose(result.contrasts, expected["coefficients"], rtol=1e-7)
    np.testing.assert_allclose(result.standard_errors, expected["standard_errors"], rtol=1e-7)
    assert result.log_likelihood == pytest.approx(expected["log_likelihood"])
