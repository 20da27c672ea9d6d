import numpy as np
from numpy.typing import ArrayLike

from logreg_lab.live import live
from logreg_lab.live.controls import Steps, slider
from logreg_lab.live.view import Live
from logreg_lab.plots import CURVE, GUIDE, SECOND, Examples, key, number, panels
from logreg_lab.plots.cost_slice import SlicePlot

from ..common.slices import Slice


def newton_parabola(x: ArrayLike, y: ArrayLike) -> Live:
    """Newton's method on β1 alone: match a parabola to the cost, and jump to its bottom."""
    cut = Slice(Examples(x, y, features=1, recentre=True), widen=1.5)
    figure, ax = panels("The cost along β1, and the parabola whose bottom Newton's method jumps to")
    plot = SlicePlot(ax, cut.slopes, cut.costs, cut.intercept)
    (parabola,) = ax.plot([], [], color=SECOND, label="matching parabola", animated=True)
    (jump,) = ax.plot([], [], "--", color=CURVE, lw=1.5, label="next β1", animated=True)
    (visited,) = ax.plot([], [], "o", color=GUIDE, label="earlier steps", animated=True)
    key(figure, [plot.curve, parabola, jump, visited])

    def show(start: float, step: int) -> str:
        path = [start]
        while True:
            slope, curvature = cut.derivatives(path[-1])
            lost = abs(slope) >= 1e6 * cut.reach * curvature  # the bottom is out of all reach
            if lost or len(path) > step:
                break
            path.append(path[-1] - slope / curvature)
        here, cost, away = path[-1], cut.cost(path[-1]), cut.slopes - path[-1]
        parabola.set_data(cut.slopes, cost + slope * away + curvature / 2 * away**2)
        visited.set_data(path[:-1], [cut.cost(earlier) for earlier in path[:-1]])
        target = np.nan if lost else here - slope / curvature
        jump.set_data([target, target], ax.get_ylim())
        outside = "   off the chart" * (not ax.viewLim.expanded(1.02, 1).contains(here, cost))
        title = f"step {len(path) - 1}      β1 = {number(here, 4)}      cost {number(cost, 4)}"
        plot.update(here, cost, title + outside)
        if lost:
            return "The cost is almost straight here, so the parabola has no bottom within reach."
        return (
            f"Slope {number(round(slope, 12), 3)} ÷ curvature {number(curvature, 3)}, subtracted "
            f"from β1, gives the next β1: {number(target, 4)}."
        )

    return live(
        figure,
        show,
        start=slider("start β1", cut.slopes[0], cut.slopes[-1], 0),
        step=Steps("step", 6, interval=900),
    )
