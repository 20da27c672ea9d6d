"""Lesson 11's numbers, and its explorers against scikit-learn."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics as reference

import logreg_core as core
from logreg_core import metrics
from logreg_lab import datasets, explore
from logreg_lab.course.common.ranking import Ranking


@pytest.fixture(scope="module")
def eights():
    digits = datasets.digits()
    X, y = digits.drop(columns="digit").to_numpy() / 16, (digits.digit == 8).to_numpy(int)
    train, valid, _ = np.split(np.random.default_rng(3).permutation(len(y)), 3)
    return y[valid], core.probability(core.fit(X[train], y[train], l2=1).beta, X[valid])


@pytest.fixture(scope="module")
def dashboard(eights):
    figure = explore.threshold_dashboard(*eights)
    yield figure
    figure.close()


def titles(figure):
    return [ax.get_title("left") for ax in figure.figure.axes]


def test_the_counts_and_shares_in_the_prose(eights):
    y, p = eights
    assert metrics.confusion(y, p >= 0.5) == (541, 4, 15, 39)
    assert metrics.accuracy(y, p >= 0.1) == pytest.approx(0.88, abs=0.005)
    assert metrics.auc(y, p) == metrics.auc(y, p / 2) == pytest.approx(0.974, abs=5e-4)
    assert np.argmax([metrics.f1(y, p >= t / 100) for t in range(101)]) == 38


@pytest.mark.parametrize(
    ("threshold", "miss_price", "words"),
    [
        (0.5, 1, ["Recall 72%, precision 91%", "at 0.38"]),
        (0.1, 1, ["Recall 94%, precision 42%"]),
        (0.5, 9, ["= 139.", "64, at 0.17"]),
        (1.0, 9, ["Recall 0%, precision undefined"]),
    ],
)
def test_the_dashboard_gives_the_folded_answers(dashboard, threshold, miss_price, words):
    dashboard.set(threshold=threshold, miss_price=miss_price)
    assert [part for part in words if part not in dashboard.caption] == []


@pytest.mark.parametrize("threshold", [0.0, 0.07, 0.33, 0.9])
def test_every_panel_of_the_dashboard_agrees_with_scikit_learn(eights, dashboard, threshold):
    y, p = eights
    said = p >= threshold
    tn, fp, fn, tp = reference.confusion_matrix(y, said).ravel()
    recall, precision = reference.recall_score(y, said), reference.precision_score(y, said)
    dashboard.set(threshold=threshold, miss_price=4)
    matrix, roc, precision_recall, *_ = dashboard.figure.axes
    assert [int(t.get_text()) for t in matrix.texts if t.get_animated()] == [tn, fp, fn, tp]
    assert roc.lines[-1].get_xydata()[0] == pytest.approx([fp / (fp + tn), recall])
    assert precision_recall.lines[-1].get_xydata()[0] == pytest.approx([recall, precision])
    assert titles(dashboard)[:4] == [
        f"accuracy {reference.accuracy_score(y, said):.1%}",
        f"ROC: AUC {reference.roc_auc_score(y, p):.3f}",
        f"F1 {reference.f1_score(y, said):.3f}",
        f"price {fp + 4 * fn}",
    ]


def test_dragging_the_histogram_sets_the_threshold(dashboard):
    dashboard.drag(dashboard.controls["cut"], (0, 0), (np.log(1 / 4), 0))
    assert dashboard.values["threshold"] == 0.2


@given(st.lists(st.tuples(st.integers(0, 1), st.integers(0, 5))), st.integers(0, 10))
def test_looked_up_counts_match_counting_even_with_ties(rows, tenths):
    y, fifths = np.array([(0, 2), (1, 2), *rows]).T
    expected = reference.confusion_matrix(y, fifths / 5 >= tenths / 10).ravel()
    assert Ranking(y, fifths / 5).confusion(tenths / 10) == tuple(expected)


def test_the_roc_steps_shade_the_pairs_in_order():
    y, p = [1, 1, 0, 1, 0, 0, 1, 0, 0, 0], np.arange(95, 0, -10) / 100
    figure = explore.roc_steps(y, p)
    assert "2 of the 4 positives and 1 of the 6" in figure.caption
    figure.set(step=4)
    assert "3 of the 4 positives and 1 of the 6" in figure.caption
    figure.set(step=10)
    assert "20 of 24 pairs" in figure.caption
    assert titles(figure)[1] == f"AUC {reference.roc_auc_score(y, p):.3f}"
    figure.close()


@pytest.mark.parametrize(("one_in", "true_alarms"), [(2, 94), (10, 63), (1000, 2)])
def test_rarity_changes_precision_as_reweighting_does(eights, one_in, true_alarms):
    y, p = eights
    weights = np.where(y == 1, 1 / y.sum(), (one_in - 1) / (1 - y).sum())
    expected = reference.precision_score(y, p >= 0.2, sample_weight=weights)
    figure = explore.rare_class(y, p)
    figure.set(one_in=one_in)
    assert f"rate 6.1% and precision {expected:.0%}" in figure.caption
    assert len(figure.figure.axes[2].lines[1].get_xdata()) == true_alarms == round(100 * expected)
    figure.close()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (([1, 1], [0.2, 0.7]), "only one class"),
        (([0, 1], [-1.5, 2.0]), "sigmoid"),
        (([0, 1], [0.2, 0.7], 0.5), "whole number"),
    ],
)
def test_bad_input_names_its_cause(arguments, message):
    with pytest.raises(ValueError, match=message):
        explore.threshold_dashboard(*arguments)
