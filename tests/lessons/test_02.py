"""Lesson 2's numbers, and its explorers against independent references."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import expit
from scipy.stats import binned_statistic
from sklearn.linear_model import LogisticRegression

import logreg_core as core
from logreg_lab import check, datasets, explore
from logreg_lab.course.lesson_02._bins import Bins

PENGUINS = datasets.penguins().query("species != 'Gentoo'")
MASS, MALE = PENGUINS.body_mass_g / 1000, (PENGUINS.sex == "male").astype(int)


def test_the_penguins_slope_and_odds_ratios():
    beta = core.fit(MASS, MALE).beta
    assert beta[1] == pytest.approx(6.33, abs=0.005)
    assert np.exp(beta[1] * np.array([0.1, 1])) == pytest.approx([1.88, 562], rel=2e-3)
    assert core.boundary_point(beta) == pytest.approx(3.7, abs=0.01)
    assert MALE[MASS.between(3.75, 4, "left")].value_counts().to_dict() == {1: 32, 0: 12}


@given(st.integers(2, 40))
def test_bins_agree_with_scipy(count):
    x = np.random.default_rng(count).normal(size=60)
    y = (np.sin(9 * x) > 0).astype(float)
    _, sizes, middles, shares = Bins(x, y).cut(count)
    expected = binned_statistic(x, [x, y], bins=count).statistic
    assert np.array([middles, shares]) == pytest.approx(expected[:, ~np.isnan(expected[0])])
    assert sizes.sum() == 60


def test_eight_bins_make_an_s_and_forty_zigzag():
    figure = explore.binned_shares(MASS, MALE)
    figure.set(count=8)
    assert "from 0% to 100%, and never turns back" in figure.caption
    figure.set(count=40)
    assert "going backwards" in figure.caption
    assert "examples in a bin: 1 to" in figure.figure.axes[0].get_title("left")
    shares = Bins(MASS.to_numpy(), MALE.to_numpy()).cut(8)[3]
    assert np.isinf(core.logit(shares)).sum() == 4


def test_a_step_is_the_same_in_odds_and_log_odds_but_not_in_probability():
    model = LogisticRegression(C=1e12, tol=1e-10).fit(MASS.to_numpy()[:, None], MALE)
    figure, gains = explore.three_scales(MASS, MALE), {}
    for x in (2.8, 3.5, 3.6, 3.7, 4.5):
        figure.set(x=x)
        p, odds, z = (ax.get_title("left") for ax in figure.figure.axes)
        before, after = model.predict_proba([[x], [x + 0.2]])[:, 1]
        gains[x] = after - before
        assert p == f"{before:.3f} → {after:.3f}\nadds {gains[x]:.3f}"
        assert odds.endswith("multiplies by 3.55")
        assert z.endswith("adds 1.27")
    assert max(gains.values()) == gains[3.6] == pytest.approx(0.31, abs=0.005)


@pytest.mark.parametrize(
    ("start", "first", "second", "after"),
    [(0.01, 2, 1, "2.0%"), (0.5, 2, 1, "66.7%"), (0.9, 1, 2, "94.7%"), (0.3, 5, 0.2, "30.0%")],
)
def test_clues(start, first, second, after):
    figure = explore.evidence_adds()
    figure.set(start=start, first=first, second=second)
    assert figure.figure.axes[0].get_title("left").endswith(f"→ {after}")


def test_ten_degrees_colder_on_the_real_flights():
    flights = datasets.challenger()
    beta = core.fit(flights.temperature_f, flights.damage).beta
    assert core.probability(beta, [70, 60]) == pytest.approx([0.23, 0.75], abs=0.005)
    assert check("ten_degrees_colder", np.exp(-10 * beta[1])).passed


def test_other_right_answers_pass():
    assert check("odds", lambda p: 1 / (1 - p) - 1).passed
    assert check("logit", lambda p: np.log(p) - np.log(1 - p)).passed
    assert check("after_a_clue", lambda p, ratio: expit(core.logit(p) + np.log(ratio))).passed
