"""Examples that move under their best curve, beside the cost of every steepness."""

from functools import partial

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes

from logreg_core.inputs import Array
from logreg_lab.plots.curve import probability_axes
from logreg_lab.plots.examples import Examples
from logreg_lab.plots.marks import draw_classes, label_heights, move_classes
from logreg_lab.plots.style import COST, CURVE, GUIDE, SECOND, number


class SeparationPlot:
    """`points` is where the shown examples start, and `grid` the x values of the curves."""

    def __init__(self, left: Axes, right: Axes, data: Examples, sizes: Array) -> None:
        x, self._y, self._sizes = data.raw[data.shown, 0], data.y[data.shown], sizes
        probability_axes(left, data, data.window(0, 0.15))
        self.points = np.column_stack([x, label_heights(x, self._y)])
        self.grid = np.linspace(*left.get_xlim(), 240)
        (self._fan,) = left.plot([], [], color=GUIDE, linewidth=1, alpha=0.7, animated=True)
        (self._curve,) = left.plot([], [], color=CURVE, linewidth=2.5, animated=True)
        self._dots = draw_classes(left, x, self.points[:, 1], self._y, data.target, animated=True)
        right.set(xlim=(0, 1.03 * sizes[-1]), ylim=(-0.03, 0.9), xlabel="size of the slope β1")
        right.set_ylabel("cost, with the best β0")
        right.locator_params(nbins=5)
        moving = partial(right.plot, [], [], animated=True)
        (self._loss,) = moving(color=COST, linewidth=4.5, alpha=0.6, label="log loss")
        (self._charge,) = moving("--", color=GUIDE, label="penalty")
        (self._total,) = moving(color=CURVE, label="total")
        (self._star,) = moving("*", color=SECOND, markersize=18, label="best fit")
        (self._arrow,) = moving(">", color=SECOND, markersize=14)
        self._titles = [ax.set_title(" ", animated=True) for ax in (left, right)]

    def key(self) -> list[Artist]:
        return [*self._dots, self._loss, self._charge, self._total, self._star]

    def draw_costs(self, points: Array, losses: Array, charges: Array) -> None:
        move_classes(self._dots, points, self._y)
        self._loss.set_data(self._sizes, losses)
        self._charge.set_data(self._sizes, charges)
        self._total.set_data(self._sizes, losses + charges)
        self._arrow.set_data(self._sizes[-1:], (losses + charges)[-1:])

    def draw_best(self, p: Array, slope: float, cost: float) -> None:
        """The best curve's probabilities along `grid`, and its place on the right."""
        self._fan.set_data([], [])
        self._curve.set_data(self.grid, p)
        self._star.set_data([abs(slope)], [cost])
        self._arrow.set_visible(abs(slope) > self._sizes[-1])
        self._titles[0].set_text(f"best slope {number(slope)}   (drag an example)")
        self._titles[1].set_text(f"lowest cost {cost:.3f}")

    def draw_runaway(self, curves: Array) -> None:
        """Ever steeper curves, a row each, and the jump that they tend to."""
        gap = np.full((len(curves), 1), np.nan)
        across = np.tile(np.append(self.grid, np.nan), len(curves))
        self._fan.set_data(across, np.hstack([curves, gap]).ravel())
        self._curve.set_data(self.grid, curves[-1] >= 0.5)
        self._star.set_data([], [])
        self._arrow.set_visible(True)
        self._titles[0].set_text("split: the slope runs off to ∞")
        self._titles[1].set_text("no lowest point")
