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
from tests.lessons.prose import Prose, numbers_in

prose = Prose(2)
PENGUINS = datasets.penguins().query("species != 'Gentoo'")
MASS, MALE = PENGUINS.body_mass_g / 1000, (PENGUINS.sex == "male").astype(int)


def test_the_penguins_slope_and_odds_ratios():
    beta = core.fit(MASS, MALE).beta
    for phrase in ("comes out at {} a", "cannot add {} to", "adds {} to the score", "slope is {}"):
        prose.says(phrase, beta[1])
    step = prose.number("a bird that is {} grams heavier") / 1000
    prose.says("has {} times the odds", np.exp(beta[1] * step))
    prose.says("since {} and {} describe", *np.exp(beta[1] * np.array([step, 1])))
    boundary = prose.number("the boundary at {} kg")
    assert core.boundary_point(beta) == pytest.approx(boundary, abs=0.01)
    prose.says("uses all {} birds", len(MASS))


def test_the_bins_probability_and_odds():
    in_bin = MALE[MASS.between(3.75, 4, "left")]
    males, females, birds = in_bin.sum(), (1 - in_bin).sum(), len(in_bin)
    prose.says("Our bin held {} males and {} females", males, females)
    prose.says("the birds: {}/{} = {}.", males, birds, males / birds)
    prose.says("*females*: {}/{} = {} males", males, females, males / females)


def test_the_logs():
    prose.says(r"Since $e^2$ is {}, $\ln {}$ is 2", np.exp(2), np.exp(2))
    prose.says(r"$\ln 2$ is {}.", np.log(2))
    prose.says("{}, {} and {}. Each doubling adds the same {},", *np.log([4, 8, 1 / 2, 2]))
    prose.says("The arrow is {} long", np.log(2))
    prose.says("The steps are {} and {}.", *np.log([5, 1 / 5]))
    slope = prose.number("has a slope of {} for each hour")
    prose.says("$e^{{}}$ is {}.", slope, np.exp(slope))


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
    few, many = prose.numbers("make with {} bins? Will {} bins")
    figure.set(count=few)
    assert "from 0% to 100%, and never turns back" in figure.caption
    figure.set(count=many)
    assert "going backwards" in figure.caption
    assert "examples in a bin: 1 to" in figure.figure.axes[0].get_title("left")
    shares = Bins(MASS.to_numpy(), MALE.to_numpy()).cut(few)[3]
    prose.says("{} are missing from that panel", np.isinf(core.logit(shares)).sum())


def test_a_step_is_the_same_in_odds_and_log_odds_but_not_in_probability():
    model = LogisticRegression(C=1e12, tol=1e-10).fit(MASS.to_numpy()[:, None], MALE)
    figure, gains = explore.three_scales(MASS, MALE), {}
    step = prose.number("The same step of {} kg")
    for x in (2.8, 3.5, 3.6, 3.7, 4.5):
        figure.set(x=x)
        p, odds, z = (ax.get_title("left") for ax in figure.figure.axes)
        before, after = model.predict_proba([[x], [x + step]])[:, 1]
        gains[x] = after - before
        assert p == f"{before:.3f} → {after:.3f}\nadds {gains[x]:.3f}"
        prose.says("always multiplies the odds by {}.", *numbers_in(odds, "multiplies by {}"))
        prose.says("always adds {} to", *numbers_in(z, "adds {}"))
    assert max(gains.values()) == gains[3.6]
    prose.says("gains most, {},", gains[3.6])


def test_clues():
    figure = explore.evidence_adds()

    def after(start, first, second):
        figure.set(start=start, first=first, second=second)
        return numbers_in(figure.figure.axes[0].get_title("left").rpartition("→")[2], "{}")[0]

    rare, even, likely = prose.numbers("to a probability of {}? Of {}? Of {}?")
    doubled = after(rare, 2, 1), after(even, 2, 1), after(likely, 1, 2)
    prose.says("They become {}, {} and {}.", *doubled)
    assert after(0.3, 5, 0.2) == 0.3
    start = prose.number("A probability of {} is odds of")
    ratio = prose.number("A clue with an odds ratio of {}")
    prose.says("the probability becomes {}.", expit(core.logit(start) + np.log(ratio)))


def test_ten_degrees_colder_on_the_real_flights():
    flights = datasets.challenger()
    beta = core.fit(flights.temperature_f, flights.damage).beta
    assert core.probability(beta, [70, 60]) == pytest.approx([0.23, 0.75], abs=0.005)
    prose.says("O-ring damage was {} for each", beta[1])
    assert check("ten_degrees_colder", np.exp(-10 * beta[1])).passed


def test_other_right_answers_pass():
    assert check("odds", lambda p: 1 / (1 - p) - 1).passed
    assert check("logit", lambda p: np.log(p) - np.log(1 - p)).passed
    assert check("after_a_clue", lambda p, ratio: expit(core.logit(p) + np.log(ratio))).passed
