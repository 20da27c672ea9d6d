"""What pandas knows of a table is respected. The data are simulated."""

import numpy as np
import pandas as pd
import pytest

import logreg_core as core
from logreg_core import metrics
from logreg_core.estimator import LogisticRegression
from logreg_core.softmax import fit_softmax
from logreg_lab import explore
from tests.core.test_fit import simulated
from tools import explorer_calls

X, y = pd.DataFrame(simulated()[0], columns=list("abc")), pd.Series(simulated()[1])
P, BETA = pd.Series(core.sigmoid(X.a)), np.ones(4)
ON_TABLES = [core.fit, fit_softmax, core.gradient_descent, core.newton, LogisticRegression().fit]
ON_SCORES = [metrics.auc, metrics.brier, metrics.log_loss, metrics.calibration_bins]
CALLS = [
    *((function, X, y) for function in ON_TABLES),
    *((function, y, P) for function in ON_SCORES),
    (metrics.accuracy, y, P > 0.5),
    (lambda X, y: core.cost(BETA, X, y), X, y),
    (lambda y, counts: core.fit(X.to_numpy(), y, counts=counts), y, y + 1),
]


@pytest.mark.parametrize(("function", "first", "second"), CALLS)
def test_rows_in_another_order_are_refused(function, first, second):
    with pytest.raises(ValueError, match="different order"):
        function(first, second[::-1])
    function(first[::-1], second[::-1])
    function(first, second.set_axis(second.index + 1000))


def test_every_explorer_refuses_them_too():
    for explorer in (getattr(explore, name) for name in explore.__all__):
        if given := explorer_calls.simulated(explorer, 40):
            with pytest.raises(ValueError, match="different order"):
                explorer(*given[:-1], pd.Series(given[-1])[::-1])


def test_columns_in_another_order_are_refused():
    with pytest.raises(ValueError, match="different order"):
        core.standardize(X, X[["c", "b", "a"]])


@pytest.mark.parametrize("form", [lambda s: s, pd.Series.to_frame, pd.Series.to_numpy])
def test_a_missing_time_is_missing(form):
    times = pd.Series(pd.to_datetime(["2020-01-01", None, "2020-03-01", "2020-02-01"]))
    with pytest.raises(ValueError, match=r"missing.*rows 1 "):
        core.fit(form(times), [0, 1, 0, 1])


@pytest.mark.parametrize("fitter", [core.fit, LogisticRegression().fit])
def test_a_category_of_numbers_is_not_an_amount(fitter):
    with pytest.raises(ValueError, match="`ward` is a category"):
        fitter(X.assign(ward=pd.Categorical(np.arange(len(y)) % 3)), y)
    fitter(X.assign(flag=pd.Categorical(np.arange(len(y)) % 2)), y)
