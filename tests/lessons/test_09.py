"""Lesson 9's numbers, and its explorers against independent references."""

import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st

import logreg_core as core
from logreg_lab import datasets, explore
from logreg_lab.course.lesson_09.exercises import HESSIAN, MOMENTUM_STEP, ORIGINAL_UNITS

HOURS, PASSED = (column.to_numpy() for _, column in datasets.twenty_students().items())
SCALED = core.standardize(HOURS)


def model(x):
    return sm.Logit(PASSED, sm.add_constant(x))


@pytest.mark.parametrize(
    ("subtract", "divide", "shape"),
    [(0, 1, 8.7), (0, 1.47, 6.7), (2.79, 1, 1.2), (2.79, 1.47, 1.5), (2.79, 0.2, 5.1)],
)
def test_the_valley_has_the_shape_and_the_contours_of_the_real_cost(subtract, divide, shape):
    figure = explore.valley(HOURS, PASSED)
    figure.set(subtract=subtract, divide=divide)
    reference = model((HOURS - subtract) / divide)
    best = reference.fit(disp=0).params
    assert np.linalg.cond(reference.hessian(best)) ** 0.5 == pytest.approx(shape, abs=0.05)
    ax = figure.figure.axes[0]
    assert ax.get_title("left") == f"{shape} times as long as wide"
    assert "the lowest possible is 0.4015. It never rose." in figure.caption
    for ring in ax.patches:
        costs = [-reference.loglike(best + point) / 20 for point in ring.get_xy()[::10]]
        assert np.ptp(costs) < 0.002


@pytest.mark.parametrize(
    ("rate", "standardise", "home"),
    [
        (0.3, False, "Newton since step 3, momentum since step 72."),
        (1, False, "Newton since step 3, momentum since step 18."),
        (1, True, "Newton since step 3, momentum since step 20, descent since step 29."),
        (3, False, "Newton since step 3, momentum since step 58."),
        (3, True, "Newton since step 3, descent since step 9, momentum since step 25."),
    ],
)
def test_the_race_ends_as_the_answer_says(rate, standardise, home):
    figure = explore.optimiser_race(HOURS, PASSED)
    figure.set(step=100, rate=rate, standardise=standardise)
    assert f"Past the finish line: {home}" in figure.caption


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
    for step, slope in enumerate(["1.38", "1.977", "2.188", "2.210"]):
        figure.set(step=step)
        assert f"the next β1: {slope}" in figure.caption
    figure.set(step=6)
    assert f"{model(SCALED).fit(disp=0).params[1]:.4f}" in figure.caption
    figure.set(start=5)
    assert "no bottom within reach" in figure.caption


@given(st.lists(st.floats(-3, 3), min_size=2, max_size=2).map(np.array))
def test_the_solutions_agree_with_statsmodels(beta):
    assert HESSIAN.reference(beta, HOURS[:, None]) == pytest.approx(
        -model(HOURS).hessian(beta) / 20
    )
    raw = ORIGINAL_UNITS.reference(beta, HOURS.mean(keepdims=True), HOURS.std(keepdims=True))
    assert model(HOURS).predict(raw) == pytest.approx(model(SCALED).predict(beta))
