"""The probability that a curve gave to what really happened, as stems and as bars."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from numpy.typing import NDArray

from logreg_core.inputs import Array
from logreg_lab.plots.curve import probability_axes
from logreg_lab.plots.examples import Examples
from logreg_lab.plots.marks import draw_classes, segments
from logreg_lab.plots.style import CLASS_COLOURS, COST, CURVE, SECOND

MOST_NAMED = 20


def from_log(log: float) -> str:
    """A number given by its natural log, written out even if no float could hold it."""
    if abs(log) < np.log(1e7):
        return np.format_float_positional(np.exp(log), 3, fractional=False, trim="-")
    power = np.floor(log / np.log(10) - np.log10(0.995))  # 9.96 is written 1.0 × 10
    raised = str(int(power)).translate(str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"))
    return f"{np.exp(log - power * np.log(10)):.1f} × 10{raised}"


class ChancePlot:
    """The curve on `left`; on `right`, a bar for each of `rows`, which stems on the left match."""

    def __init__(
        self,
        left: Axes,
        right: Axes,
        data: Examples,
        rows: NDArray[np.intp],
        names: Sequence[str] | None,
    ) -> None:
        self._x, self._y = data.raw[rows, 0], data.y[rows]
        self._left, self._right = left, right
        self._places = np.arange(len(rows))
        probability_axes(left, data)
        left.set_ylim(-0.08, 1.08)
        self.grid = np.linspace(*left.get_xlim(), 200)
        self.dots = draw_classes(left, self._x, self._y, self._y, data.target)
        self._stems, self._bars = (
            [
                ax.plot(
                    [], [], c=colour, solid_capstyle="butt", lw=width, alpha=alpha, animated=True
                )[0]
                for colour in CLASS_COLOURS[:2]
            ]
            for ax, width, alpha in [
                (left, min(3, 60 / len(rows)), 0.55),
                (right, min(20, 210 / len(rows)), 1),
            ]
        )
        (self.curve,) = left.plot([], [], color=CURVE, lw=2.5, label="your curve", animated=True)
        right.set(xlim=(-0.7, len(rows) - 0.3), ylim=(0, 1.04), yticks=[0, 0.5, 1], xticks=[])
        right.set_ylabel("chance of what happened")
        if names is not None and len(rows) <= MOST_NAMED:
            right.set_xticks(self._places, names, rotation=90)
        else:
            right.set_xlabel(f"examples, in order of {data.names[0]}")
        self.titles = [ax.set_title(" ", animated=True) for ax in (left, right)]

    def compare(self, curve: Array, chances: Array, label: str) -> Line2D:
        """Add a second curve that stays put, with a mark where each of its bars would end."""
        self._right.plot(self._places, chances, "D", color=SECOND, mec="white", ms=7, zorder=6)
        style = {"color": SECOND, "marker": "D", "ms": 7, "markevery": [], "zorder": 1}
        return self._left.plot(self.grid, curve, "--", label=label, **style)[0]  # type: ignore[arg-type]

    def update(self, curve: Array, chances: Array, titles: Sequence[str]) -> None:
        """`curve` is the probability at each point of `grid`."""
        self.curve.set_data(self.grid, curve)
        for k in (0, 1):
            x, place, chance = (a[self._y == k] for a in (self._x, self._places, chances))
            self._stems[k].set_data(*segments(x, 1 - k, x, chance if k else 1 - chance))
            self._bars[k].set_data(*segments(place, 0, place, chance))
        for title, text in zip(self.titles, titles, strict=True):
            title.set_text(text)


class PeakPlot:
    """A quantity against the slope, with a star at its highest point and a dot that moves."""

    def __init__(self, ax: Axes, slopes: Array, name: str) -> None:
        self.ax, self._slopes = ax, slopes
        ax.set(xlim=slopes[[0, -1]], xlabel="β1", ylabel=name)
        ax.locator_params(nbins=5)
        (self.line,) = ax.plot([], [], color=CURVE, linewidth=2.5, zorder=1)
        (self.star,) = ax.plot([], [], "*", color=SECOND, ms=18, label="peak", zorder=1.5)
        (self.dot,) = ax.plot(
            [], [], "o", color=COST, mec="white", ms=11, label="your β1", animated=True
        )
        self.title = ax.set_title(" ", animated=True)

    def redraw(self, heights: Array, peak: tuple[float, float] | None) -> None:
        self.line.set_data(self._slopes, heights)
        self.star.set_data(*np.reshape(peak or (), (2, -1)))

    def update(self, slope: float, height: float, title: str) -> None:
        self.dot.set_data([slope], [height])
        self.title.set_text(title)
