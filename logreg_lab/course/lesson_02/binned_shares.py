import numpy as np
from numpy.typing import ArrayLike

from logreg_core import probability
from logreg_lab.live import live
from logreg_lab.live.controls import slider, switch
from logreg_lab.live.view import Live
from logreg_lab.plots import CURVE, GUIDE, Examples, draw_classes, key, panels, segments
from logreg_lab.plots.curve import BOTTOM, TOP, probability_axes
from logreg_lab.plots.marks import label_heights

from ..common.coefficients import Coefficients
from ._bins import Bins
from ._scales_plot import share_marks


def binned_shares(x: ArrayLike, y: ArrayLike) -> Live:
    """Cut x into bins and plot each bin's share of 1s. No curve is assumed, yet one may appear."""
    data = Examples(x, y, features=1)
    bins, options = Bins(data.raw[:, 0], data.y), Coefficients(data)
    figure, ax = panels("The share of 1s in each bin of the feature", height=4)
    probability_axes(ax, data)
    ax.set_ylabel(f"share with {data.target} = 1")
    xs, labels = data.raw[data.shown, 0], data.y[data.shown]
    dots = draw_classes(ax, xs, label_heights(xs, labels), labels, data.target, zorder=1)
    (walls,) = ax.plot([], [], color=GUIDE, linewidth=0.6, alpha=0.6, animated=True)
    (curve,) = ax.plot([], [], color=CURVE, linewidth=2.5, label="fitted S-curve", animated=True)
    grid = np.linspace(*data.window(0), 200)
    if options.best is not None:
        curve.set_data(grid, probability(options.best, grid))
    marks = share_marks(ax, linestyle="-", animated=True)
    title = ax.set_title(" ", animated=True)
    key(figure, [*dots, marks, curve])

    def show(count: int, fitted: bool) -> str:
        edges, sizes, middles, shares = bins.cut(count)
        walls.set_data(*segments(edges, BOTTOM, edges, TOP))
        marks.set_data(middles, shares)
        curve.set_visible(fitted)
        title.set_text(
            f"{count} bins      examples in a bin: {sizes.min():,.0f} to {sizes.max():,.0f}"
        )
        turns = np.count_nonzero(np.diff(shares) * (shares[-1] - shares[0]) < 0)
        course = f"with {turns} of its steps going backwards" if turns else "and never turns back"
        missing = f" No curve is best: {options.why_not}." * (fitted and options.best is None)
        return (
            f"From left to right the share goes from {shares[0]:.0%} to {shares[-1]:.0%}, "
            f"{course}.{missing}{data.note}"
        )

    return live(figure, show, count=slider("bins", 2, 40, 2, 1), fitted=switch("fitted S-curve"))
