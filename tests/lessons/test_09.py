"""Lesson 9's numbers, and its explorers against independent references."""

import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st

import logreg_core as core
from logreg_lab import datasets, explore
from logreg_lab.course.lesson_09.exercises import HESSIAN, MOMENTUM_STEP, ORIGINAL_UNITS
from tests.lessons.prose import Prose, numbers_in

prose = Prose(9)
HOURS, PASSED = (column.to_numpy() for _, column in datasets.twenty_students().items())
SCALED = core.standardize(HOURS)
MEAN_AND_SPREAD = "The hours have mean {} and standard deviation {}."
MEAN, SPREAD = prose.numbers(MEAN_AND_SPREAD)
NARROW = prose.number("With the mean subtracted, divide by {},")


def model(x):
    return sm.Logit(PASSED, sm.add_constant(x))


@pytest.mark.parametrize(
    ("subtract", "divide", "shape"),
    [(0, 1, 8.7), (0, SPREAD, 6.7), (MEAN, 1, 1.2), (MEAN, SPREAD, 1.5), (MEAN, NARROW, 5.1)],
)
def test_the_valley_has_the_shape_and_the_contours_of_the_real_cost(subtract, divide, shape):
    figure = explore.valley(HOURS, PASSED)
    figure.set(subtract=subtract, divide=divide)
    reference = model((HOURS - subtract) / divide)
    best = reference.fit(disp=0).params
    assert np.linalg.cond(reference.hessian(best)) ** 0.5 == pytest.approx(shape, abs=0.05)
    ax = figure.figure.axes[0]
    assert ax.get_title("left") == f"{shape} times as long as wide"
    lowest = numbers_in(figure.caption, "the lowest possible is {}. It never rose.")
    prose.says("The dotted line stays at {}.", *lowest)
    for ring in ax.patches:
        costs = [-reference.loglike(best + point) / 20 for point in ring.get_xy()[::10]]
        assert np.ptp(costs) < 0.002


def test_the_valley_in_numbers():
    prose.says(MEAN_AND_SPREAD, HOURS.mean(), HOURS.std())
    bottom = model(HOURS).hessian(model(HOURS).fit(disp=0).params)
    prose.says("from nearly {} times as long as wide", np.linalg.cond(bottom) ** 0.5)
    H = -model(HOURS).hessian(np.zeros(2)) / len(HOURS)
    prose.says("diagonal ({} and {}) is its narrowness, and the {} off", *H.diagonal(), H[0, 1])


def test_momentum_levels_off():
    push, keep = prose.numbers(r"descent moves {} each step. With $\gamma = {}$")
    prose.says("It levels off at {},", push / (1 - keep))
    prose.says(r"\gamma) = {}$ times the plain step", 1 / (1 - keep))


def test_the_race_ends_as_the_answer_says():
    figure = explore.optimiser_race(HOURS, PASSED)
    figure.set(step=prose.number("the finish line within {} steps"))

    def home(rate, standardise, *racers):
        """The step at which each got home. Just these racers must, in this order."""
        figure.set(rate=rate, standardise=standardise)
        order = ", ".join(f"{racer} since step {{}}" for racer in racers)
        return numbers_in(figure.caption, f"Past the finish line: {order}.")

    first = home(prose.number("raw feature at rate {},"), False, "Newton", "momentum")
    prose.says("Newton at step {}, and momentum at step {}.", *first)

    rate, jumps = prose.number("At rate {}, tick"), prose.number("Newton takes {} either way")
    assert home(rate, False, "Newton", "momentum") == [jumps, 18]
    steps = prose.number("and now takes {} steps")
    assert home(rate, True, "Newton", "momentum", "descent") == [jumps, 20, steps]

    rate = prose.number("Try rate {}, raw")
    assert home(rate, False, "Newton", "momentum") == [jumps, 58]
    steps = prose.numbers("needs just {} steps, while momentum swings to and fro until step {}.")
    assert home(rate, True, "Newton", "descent", "momentum") == [jumps, *steps]


def test_the_racers_stand_where_statsmodels_and_the_exercise_put_them():
    reference, beta, move = model(HOURS), np.zeros(2), np.zeros(2)
    for _ in range(2):
        beta, move = MOMENTUM_STEP.reference(beta, move, -reference.score(beta) / 20, 0.3, 0.8)
    jumped = np.zeros(2)
    for _ in range(2):
        jumped -= np.linalg.solve(reference.hessian(jumped), reference.score(jumped))
    figure = explore.optimiser_race(HOURS, PASSED)
    places = {line.get_label(): line.get_xydata() for line in figure.figure.axes[0].lines}
    assert places["momentum"][-1] == pytest.approx(beta)
    assert places["Newton"][-1] == pytest.approx(jumped)


def test_newton_does_not_care_about_units():
    raw, scaled = (core.newton(x, PASSED, steps=5).costs for x in (HOURS, SCALED))
    assert raw == pytest.approx(scaled)


def test_the_parabola_converges_from_0_and_diverges_from_5():
    figure = explore.newton_parabola(SCALED, PASSED)
    jumps = []
    for step, slope in enumerate(["1.38", "1.977", "2.188", "2.210"]):
        figure.set(step=step)
        assert f"the next β1: {slope}" in figure.caption
        jumps += numbers_in(figure.caption, "the next β1: {}")
    prose.says("From 0, {}: {}, {}, {}, {}.", len(jumps), *jumps)
    figure.set(step=6)
    assert f"{model(SCALED).fit(disp=0).params[1]:.4f}" in figure.caption
    figure.set(start=prose.number("From {}, never."))
    assert "no bottom within reach" in figure.caption


@given(st.lists(st.floats(-3, 3), min_size=2, max_size=2).map(np.array))
def test_the_solutions_agree_with_statsmodels(beta):
    assert HESSIAN.reference(beta, HOURS[:, None]) == pytest.approx(
        -model(HOURS).hessian(beta) / 20
    )
    raw = ORIGINAL_UNITS.reference(beta, HOURS.mean(keepdims=True), HOURS.std(keepdims=True))
    assert model(HOURS).predict(raw) == pytest.approx(model(SCALED).predict(beta))
