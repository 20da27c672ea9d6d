"""The eight central exercises, against answers written in many ways."""

import math

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import expit, xlogy
from sklearn import metrics
from sklearn.preprocessing import StandardScaler

import logreg_core as core
from logreg_lab import check
from logreg_lab.exercises.catalogue import find
from tests.exercises.common_answers import RIGHT, WRONG


def test_learners_answers():
    assert all(check(name, answer).passed for name, answer in RIGHT)
    feedback = [check(name, answer) for name, answer, _ in WRONG]
    assert not any(item.passed for item in feedback)
    diagnoses = {item.message.splitlines()[0] for item in feedback}
    assert len(diagnoses) == len(feedback)
    assert not any("smallest case" in text or "with an error" in text for text in diagnoses)


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("sigmoid", expit),
        ("sigmoid", core.sigmoid),
        ("sigmoid", lambda z: pd.Series(1 / (1 + np.e**-z))),
        ("sigmoid", lambda z: (1 / (1 + np.exp(-score)) for score in z)),
        ("sigmoid", lambda z: 1 / (1 + np.exp(-np.clip(z, -30, 30)))),
        ("log_loss", metrics.log_loss),
        ("log_loss", lambda y, p: -np.mean(xlogy(y, p) + xlogy(1 - y, 1 - p))),
        ("log_loss", lambda y, p: -np.mean(y * np.log(p + 1e-7) + (1 - y) * np.log(1 - p + 1e-7))),
        ("gradient", core.gradient),
        ("boundary_point", core.boundary_point),
        ("descent_step", lambda beta, grad, rate: tuple(beta - grad * rate)),
        ("classify", lambda p, threshold: [int(value >= threshold) for value in p]),
        ("confusion", lambda y, predicted: metrics.confusion_matrix(y, predicted).ravel()),
        ("standardize", lambda old, new: pd.DataFrame(StandardScaler().fit(old).transform(new))),
        ("standardize", lambda old, new: (new - old.mean(0)) / (old.std(0) + 1e-8)),
    ],
)
def test_right_answers_pass(name, answer):
    assert check(name, answer).message == "Right."


@pytest.mark.parametrize(
    ("name", "answer", "words"),
    [
        ("sigmoid", lambda z: np.exp(-z) / (1 + np.exp(-z)), "falls where it should rise"),
        ("sigmoid", lambda z: 1 - expit(z), "falls where it should rise"),
        ("sigmoid", lambda z: 1 / (1 + math.pow(math.e, -z)), "not on an array"),
        ("sigmoid", lambda z: 1 / (1 + np.e ^ -z), "`^` is not a power"),
        ("sigmoid", lambda z: expit(z).round(3), "rounded"),
        ("sigmoid", lambda z: expit(z)[:, None], "yours is a 2 by 1 table"),
        ("sigmoid", lambda z: expit(np.array([1, 2])), "same result whatever"),
        ("log_loss", lambda y, p: -(y @ np.log(p) + (1 - y) @ np.log(1 - p)), "the total"),
        ("log_loss", lambda y, p: -np.log10(np.where(y, p, 1 - p)).mean(), "base 10"),
        ("log_loss", lambda y, p: metrics.log_loss(y, p.clip(1e-3, 1 - 1e-3)), "Your guard"),
        ("log_loss", lambda p, y: -np.log(np.where(y, p, 1 - p)).mean(), "another order"),
        ("gradient", lambda b, X, y: X.T @ (expit(X @ b) - y) / len(y), "no column of ones"),
        ("gradient", lambda b, X, y: np.c_[y * 0 + 1, X] @ y, "as many columns in `A`"),
        ("descent_step", lambda beta, grad, rate: beta.__iadd__(rate * grad), "uphill"),
        ("classify", lambda p, t: [0 if value > t else 1 for value in p], "reversed"),
        ("classify", lambda p, t: p > 0.5, "always cut at 0.5"),
        ("confusion", lambda y, q: metrics.confusion_matrix(y, q).ravel()[[3, 0, 2, 1]], "order"),
    ],
)
def test_a_slip_is_recognised_however_written(name, answer, words):
    assert words in check(name, answer).message


@given(st.integers(0, 10_000))
def test_solutions_agree_with_independent_references(seed):
    rng = np.random.default_rng(seed)
    X, beta, p = rng.normal(size=(9, 2)), rng.normal(size=3), rng.uniform(0.01, 0.99, 9)
    y, predicted = rng.permutation(9) % 2, rng.permutation(9) % 2
    for name, arguments, wanted in [
        ("sigmoid", [X], expit(X)),
        ("boundary_point", [beta[:2]], core.boundary_point(beta[:2])),
        ("log_loss", [y, p], metrics.log_loss(y, p)),
        ("gradient", [beta, X, y], core.gradient(beta, X, y)),
        (
            "descent_step",
            [beta, core.gradient(beta, X, y), 0.3],
            core.gradient_descent(X, y, rate=0.3, steps=1, start=beta).beta,
        ),
        ("standardize", [X[:6], X[6:]], StandardScaler().fit(X[:6]).transform(X[6:])),
        ("classify", [core.probability(beta, X), p[0]], core.predict(beta, X, p[0])),
        ("confusion", [y, predicted], metrics.confusion_matrix(y, predicted).ravel()),
    ]:
        np.testing.assert_allclose(find(name).reference(*arguments), wanted, err_msg=name)
