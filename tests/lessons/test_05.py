"""Lesson 5's numbers, and its explorers against independent references."""

import numpy as np
import pytest
from scipy.optimize import approx_fprime, minimize_scalar
from scipy.special import expit
from sklearn.metrics import log_loss

import logreg_core as core
from logreg_lab import datasets, explore
from logreg_lab.course.lesson_05.exercises import DESCENT_STEP, GRADIENT, STANDARDIZE

HOURS, PASSED = (column for _, column in datasets.twenty_students().items())
APPLICANTS = datasets.applicants()
X, ADMITTED = APPLICANTS[["gpa", "exam"]], APPLICANTS.admitted
BY_HAND, SARAH = [-109.99, 10.655, 0.821], np.array([[4.3, 79]])


def loss(beta):
    return log_loss(PASSED, expit(beta[0] + beta[1] * HOURS))


def titles(figure):
    return " | ".join(ax.get_title("left") for ax in figure.figure.axes).replace("−", "-")


def test_sarah_under_the_hand_tuned_model():
    assert core.probability(BY_HAND, SARAH)[0] == pytest.approx(0.665, abs=5e-4)
    assert core.cost(BY_HAND, X, ADMITTED) == pytest.approx(0.176, abs=5e-4)


def test_the_three_exercises_make_a_fit_that_beats_the_hand_tuned_one():
    train, y, beta = X.to_numpy(), ADMITTED.to_numpy(), np.zeros(3)
    scaled = STANDARDIZE.reference(train, train)
    for _ in range(5000):
        beta = DESCENT_STEP.reference(beta, GRADIENT.reference(beta, scaled, y), 1.0)
    chance = core.probability(beta, STANDARDIZE.reference(train, SARAH))[0]
    assert (round(chance, 3), round(core.cost(beta, scaled, y), 3)) == (0.744, 0.172)
    assert chance == pytest.approx(core.probability(core.fit(X, y).beta, SARAH)[0], abs=1e-4)


@pytest.mark.parametrize(("beta1", "nudge"), [(1, 0.5), (3, 0.01)])
def test_cost_slope_shows_the_rise_over_the_nudge_and_its_limit(beta1, nudge):
    figure = explore.cost_slope(HOURS, PASSED, intercept=-4)
    figure.set(beta1=beta1, nudge=nudge)
    assert f"= {(loss([-4, beta1 + nudge]) - loss([-4, beta1])) / nudge:.3f}" in titles(figure)
    assert f"is {approx_fprime([-4, beta1], loss)[1]:.3f}." in figure.caption.replace("−", "-")


def test_the_slice_is_level_at_1_48():
    assert round(minimize_scalar(lambda slope: loss([-4, slope])).x, 2) == 1.48


@pytest.mark.parametrize("beta", [(-1.8, 0.53), (0, 2), (-4.1, 1.51)])
def test_the_mean_pulls_are_minus_the_slopes_of_the_cost(beta):
    figure = explore.pulls(HOURS, PASSED)
    figure.set(beta0=beta[0], beta1=beta[1])
    for j, slope in enumerate(approx_fprime(beta, loss)):
        assert f"β{j}: {-slope:+z.3f}" in titles(figure)


def test_the_pulls_cancel_at_the_sliders_named_in_the_answer():
    assert np.abs(core.gradient([-4.1, 1.51], HOURS, PASSED)).max() < 0.003


@pytest.mark.parametrize(
    ("rate", "words"),
    [
        (0.01, "is 0.6118; the lowest possible is 0.4015. It never rose."),
        (1, "is 0.4016; the lowest possible is 0.4015. It rose on 4 of them."),
        (1.78, "is 0.4015;"),
        (2, "is 0.4408;"),
    ],
)
def test_rates_crawl_converge_and_bounce(rate, words):
    figure = explore.descent(HOURS, PASSED)
    figure.set(step=200, rate=rate)
    assert words in figure.caption


def test_higher_rates_bounce_wider_but_no_step_outruns_the_bounded_gradient():
    widths = []
    for rate in (2, 3, 10, 30):
        run = core.gradient_descent(HOURS, PASSED, rate, 200)
        assert run.status == "oscillating"
        assert (np.abs(np.diff(run.betas, axis=0)) <= rate * np.array([1, HOURS.mean()])).all()
        widths.append(np.ptp(run.betas[100:, 1]))
    assert widths == sorted(widths)


def test_descent_ascent_and_a_right_step_all_follow_the_numerical_gradient():
    beta = np.zeros(2)
    for _ in range(10):
        beta = beta - 0.5 * approx_fprime(beta, loss)
    library = explore.descent(HOURS, PASSED)
    own = explore.descent(HOURS, PASSED, lambda b, g, r: (b - r * g).tolist())
    for figure, more in [(library, {}), (library, {"method": "ascent"}), (own, {})]:
        figure.set(step=10, rate=0.5, **more)
        assert f"the cost is {loss(beta):.4f}" in figure.caption
    assert "Using your descent_step." in own.caption


def test_an_uphill_step_is_seen_to_climb():
    figure = explore.descent(HOURS, PASSED, lambda beta, grad, rate: beta + rate * grad)
    assert "It rose on 3 of them" in figure.caption
    figure.set(step=200)
    assert "It rose on 200 of them" in figure.caption
    assert "off the map" in titles(figure)


@pytest.mark.parametrize("mistake", DESCENT_STEP.mistakes)
@pytest.mark.painted
def test_no_known_wrong_step_breaks_the_figure(mistake):
    figure = explore.descent(HOURS, PASSED, mistake.wrong)
    figure.set(step=200, rate=30)
    assert not figure.error
    assert "not right yet" in figure.caption


def test_raw_applicants_crawl_or_bounce_and_standardised_ones_converge():
    figure = explore.descent_on_plane(X, ADMITTED)
    assert "is 0.6895; the lowest possible is 0.1717. It never rose." in figure.caption
    for rate in (0.01, 0.1, 1):
        figure.set(rate=rate)
        assert "It rose on" in figure.caption
    figure.set(standardise=True)
    assert "is 0.1811; the lowest possible is 0.1717. It never rose." in figure.caption
    (line,) = [line for line in figure.figure.axes[0].lines if line.get_label() == "boundary"]
    beta = core.gradient_descent(core.standardize(X), ADMITTED, 1, 200).beta
    ends = core.standardize(X, line.get_xydata())
    assert core.probability(beta, ends) == pytest.approx([0.5, 0.5])
