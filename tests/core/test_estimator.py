import subprocess
import sys

import numpy as np
import pytest
from scipy import sparse
from sklearn import linear_model
from sklearn.datasets import load_breast_cancer, load_iris
from sklearn.exceptions import ConvergenceWarning
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler, scale
from sklearn.utils.estimator_checks import check_estimator

from logreg_core import SeparationError
from logreg_core.estimator import LogisticRegression


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("model", [LogisticRegression(), LogisticRegression(solver="descent")])
def test_passes_scikit_learns_checks(model):
    check_estimator(model)


@pytest.mark.parametrize("load", [load_breast_cancer, load_iris])
def test_the_default_is_scikit_learns_model(load):
    X, y = load(return_X_y=True)
    ours = LogisticRegression().fit(X, y)
    theirs = linear_model.LogisticRegression(solver="newton-cholesky", tol=1e-12).fit(X, y)
    np.testing.assert_allclose(ours.coef_, theirs.coef_, atol=1e-6)
    np.testing.assert_allclose(ours.predict_proba(X), theirs.predict_proba(X), atol=1e-6)


def test_a_grid_search_lowers_the_threshold_to_raise_recall():
    pipeline = make_pipeline(StandardScaler(), LogisticRegression())
    grid = {"logisticregression__threshold": [0.9, 0.5, 0.01], "logisticregression__l2": [1, 10]}
    search = GridSearchCV(pipeline, grid, scoring="recall").fit(
        *load_breast_cancer(return_X_y=True)
    )
    assert search.best_params_["logisticregression__threshold"] == 0.01


def test_descent_reaches_the_exact_fit_or_warns():
    X, y = load_breast_cancer(return_X_y=True)
    X = scale(X[:, :2])
    descent = LogisticRegression(solver="descent", rate=2).fit(X, y)
    np.testing.assert_allclose(descent.coef_, LogisticRegression().fit(X, y).coef_, atol=1e-4)
    with pytest.warns(ConvergenceWarning, match="more steps"):
        LogisticRegression(solver="descent", steps=3).fit(X, y)


def test_errors_name_the_columns_and_the_options():
    X, y = load_iris(return_X_y=True, as_frame=True)
    with pytest.raises(SeparationError, match="petal length"):
        LogisticRegression(l2=0).fit(X, y == 0)
    with pytest.raises(ValueError, match="Only binary"):
        LogisticRegression(threshold=0.3).fit(X, y)
    with pytest.raises(ValueError, match="'exact' or 'descent'"):
        LogisticRegression(solver="lbfgs").fit(X, y)


def test_scikit_learn_loads_only_with_the_estimator():
    script = """
import sys, logreg_core
logreg_core.fit([1, 2, 3], [0, 1, 0]).summary()
assert not {"sklearn", "scipy", "pandas"} & set(sys.modules)
logreg_core.estimator.LogisticRegression()
"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize("class_weight", [None, "balanced", {1: 5}])
@pytest.mark.parametrize("classes", [2, 3])
def test_weights_and_a_pipelines_sparse_output_give_scikit_learns_model(class_weight, classes):
    random = np.random.default_rng(0)
    X, weights = random.integers(9, size=(300, 3)), random.random(300)
    y = (X[:, 0] + random.integers(9, size=300)) // 6 % classes
    ours, theirs = (
        make_pipeline(OneHotEncoder(), model.set_params(class_weight=class_weight))
        .fit(X, y, logisticregression__sample_weight=weights)
        .predict_proba(X)
        for model in (
            LogisticRegression(),
            linear_model.LogisticRegression(solver="newton-cg", tol=1e-12),
        )
    )
    np.testing.assert_allclose(ours, theirs, atol=1e-6)


def test_a_sparse_table_too_large_to_make_dense_is_refused():
    with pytest.raises(ValueError, match="sparse table of 20,000 rows"):
        LogisticRegression().fit(sparse.eye(20_000), np.arange(20_000) % 2)


def test_a_misspelt_class_is_refused():
    with pytest.raises(ValueError, match="class_weight"):
        LogisticRegression(class_weight={"Yes": 2}).fit([[1], [2], [3]], ["no", "yes", "no"])
