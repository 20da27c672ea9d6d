"""Lesson 4's numbers, and its explorers against independent references."""

from itertools import product

import numpy as np
import pytest
from scipy.ndimage import minimum_filter
from scipy.optimize import least_squares
from scipy.special import expit
from sklearn.metrics import log_loss

import logreg_core as core
from logreg_lab import check, datasets, explore
from logreg_lab.course.common.surface import cost_at_many, cost_surface
from logreg_lab.course.lesson_04._downhill import walk_downhill
from logreg_lab.course.lesson_04._losses import LOSSES

STUDENTS = datasets.twenty_students()
HOURS, PASSED = STUDENTS.hours, STUDENTS.passed
X, Y = np.array([-4.0, -3, -2, -1, 0, 2, 4, 20]), np.array([0.0, 0, 0, 1, 0, 1, 1, 0])
RANGES = np.array([[-3, 3], [-0.5, 1.5]])


def minima(name):
    """Each hollow of the product's own map, followed to its bottom by the product's own walk."""
    across, up, costs = cost_surface(X, Y, RANGES, LOSSES[name], size=201)
    hollows = np.argwhere((costs == minimum_filter(costs, 3))[1:-1, 1:-1]) + 1
    height = cost_at_many(X, Y, LOSSES[name])
    return np.array([walk_downhill(height, [across[j], up[i]], RANGES)[-1] for i, j in hollows])


def test_squared_error_has_two_minima():
    found = minima("squared error")
    assert found == pytest.approx(np.array([[-0.495, -0.008], [0.098, 0.764]]), abs=1e-3)
    for end in found:
        exact = least_squares(lambda beta: expit(beta[0] + beta[1] * X) - Y, end, ftol=1e-14).x
        assert end == pytest.approx(exact, abs=5e-4)


def test_log_loss_has_one_beside_the_flat_one():
    (found,) = minima("log loss")
    assert found == pytest.approx(core.fit(X, Y).beta, abs=5e-4)
    assert found == pytest.approx([-0.495, -0.008], abs=0.01)


def test_the_start_decides_only_for_squared_error():
    figure, ends = explore.two_valleys(X, Y), set()
    assert "(0.098, 0.764)" in figure.caption
    for start in product(
        *(np.linspace(c.min, c.max, 9) for c in list(figure.controls.values())[:2])
    ):
        figure.set(beta0=start[0], beta1=start[1])
        ends.add(figure.caption.partition(", and")[0].removeprefix("Squared error stops at "))
        walk = figure.figure.axes[1].lines[-1].get_xydata()
        assert walk[-1] == pytest.approx(core.fit(X, Y).beta, abs=1e-3)
    assert ends == {"(0.098, 0.764)", "(−0.495, −0.008)"}
    figure.set(beta0=0, beta1=-0.2)
    assert "(−0.495, −0.008)" in figure.caption


def test_the_best_fit_to_the_twenty_students():
    best = core.fit(HOURS, PASSED).beta
    assert best == pytest.approx([-4.078, 1.505], abs=5e-4)
    assert core.boundary_point(best) == pytest.approx(2.7, abs=0.05)
    assert 1 - core.cost(best, HOURS, PASSED) / np.log(2) == pytest.approx(0.42, abs=0.005)


@pytest.mark.parametrize(
    ("p", "y", "cost"),
    [(0.01, 1, 4.605), (0.99, 1, 0.010), (0.9, 1, 0.105), (0.9, 0, 2.303), (0.5, 0, 0.693)],
)
def test_the_branches(p, y, cost):
    figure = explore.two_branches()
    figure.set(p=p, y=y)
    assert figure.caption.endswith(f"costs {cost:.3f}.")


@pytest.mark.parametrize(("beta", "cost"), [((0, 0), "0.693"), ((-9, 3.3), "0.514")])
def test_the_average_cost(beta, cost):
    figure = explore.average_cost(HOURS, PASSED)
    assert figure.caption.startswith("Cost = 0.509")
    figure.set(beta0=beta[0], beta1=beta[1])
    assert figure.caption.startswith(f"Cost = {cost}")
    assert f"{log_loss(PASSED, expit(beta[0] + beta[1] * HOURS)):.3f}" == cost


def test_a_wrong_log_loss_can_be_seen():
    upside_down = explore.average_cost(HOURS, PASSED, lambda y, p: -core.metrics.log_loss(y, p))
    ax = upside_down.figure.axes[1]
    branches = [line.get_ydata() for line in ax.lines if line.get_label().startswith("y = ")]
    assert np.max(branches) < 0
    assert ax.get_ylim()[0] < -4
    assert "Your cost = −0.509" in upside_down.caption
    assert "not right yet" in upside_down.caption
    total = explore.average_cost(HOURS, PASSED, lambda y, p: len(y) * core.metrics.log_loss(y, p))
    assert total.figure.axes[1].get_title("left").endswith("off the scale")


@pytest.mark.parametrize("broken", [lambda y, p: -np.log(p), lambda y, p: 1 / 0, lambda y, p: "?"])
@pytest.mark.painted
def test_a_broken_log_loss_still_gives_a_figure(broken):
    figure = explore.average_cost(HOURS, PASSED, broken)
    assert not figure.error
    assert "Your cost is not a number" in figure.caption


@pytest.mark.parametrize("z", [-6, -1, 3])
def test_the_steepness_of_each_cost_is_its_numerical_slope(z):
    figure = explore.loss_slopes()
    figure.set(z=z)
    p = expit(z + np.array([-1e-5, 1e-5]))
    for ax, costs in zip(figure.figure.axes, [(1 - p) ** 2, -np.log(p)], strict=True):
        assert ax.get_title("left").endswith(f"steepness {(costs[0] - costs[1]) / 2e-5:.3f}")


def test_a_fit_by_hand_is_judged_by_its_cost():
    assert check("beta_by_hand", (-3.8, 1.4)).passed
    assert "0.693" in check("beta_by_hand", [0, 0]).message
    assert "should be 2 numbers" in check("beta_by_hand", 0.4).message


def test_the_numbers_in_the_quiz_and_the_takeaways():
    cost = core.metrics.log_loss
    assert cost([1] * 10, [0.6] * 10) == pytest.approx(0.511, abs=5e-4)
    assert cost([1] * 10, [0.99] * 9 + [0.001]) == pytest.approx(0.700, abs=5e-4)
    assert cost([0], [0.95]) // cost([1], [0.95]) == 58
    assert cost([1] + [0] * 99, [0.01] * 100) == pytest.approx(0.056, abs=5e-4)
