from functools import cache

from numpy.typing import ArrayLike

from logreg_core import gradient_descent, standardize
from logreg_core.inputs import Array
from logreg_core.scaling import Scale
from logreg_lab.live import live
from logreg_lab.live.controls import Steps, choice, switch
from logreg_lab.live.view import Live
from logreg_lab.plots import Examples, key, number, panels
from logreg_lab.plots.plane import StraightBoundary, draw_plane
from logreg_lab.plots.run import History

from ..common.coefficients import Coefficients
from ..common.runs import lowest_cost, progress

STEPS = 200


def descent_on_plane(X: ArrayLike, y: ArrayLike) -> Live:
    """Gradient descent moves the boundary between two features, raw or standardised."""
    data = Examples(X, y, features=2)
    lowest = lowest_cost(Coefficients(data).best, data)
    label = "The boundary between two features during gradient descent, and the cost by step"
    figure, (left, right) = panels(label, 2, width_ratios=[1.6, 1])
    dots = draw_plane(left, data)
    boundary, history = StraightBoundary(left), History(right, STEPS, lowest)
    title = left.set_title(" ", animated=True)
    key(figure, [*dots, boundary.line, *[history.limit] * (lowest is not None)])

    @cache
    def run(rate: float, standardise: bool) -> tuple[Array, Array]:
        trace = gradient_descent(
            standardize(data.X) if standardise else data.X, data.y, rate, STEPS
        )
        betas = Scale.of(data.X).raw_beta(trace.betas) if standardise else trace.betas
        return betas, trace.costs

    def show(step: int, rate: float, standardise: bool) -> str:
        betas, costs = (values[: step + 1] for values in run(rate, standardise))
        remark = boundary.update(betas[-1])
        history.update(costs)
        features = "standardised" if standardise else "raw"
        title.set_text(f"{features} features, rate {rate:g}      cost {number(costs[-1], 3)}")
        return progress(costs, lowest) + remark + data.note

    return live(
        figure,
        show,
        step=Steps("step", STEPS, STEPS, interval=80),
        rate=choice("rate α", [0.001, 0.01, 0.1, 1]),
        standardise=switch("standardise"),
    )
