"""What changes with the penalty's strength: the slopes, and the cost on held-out folds."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from logreg_core.inputs import Array
from logreg_lab.plots.examples import limits
from logreg_lab.plots.style import COST, CURVE, GUIDE, INK, SECOND

MOST_NAMED = 12
_COLOURS = (
    CURVE,
    SECOND,
    COST,
    "#C98500",
    "#0072B2",
    "#D55E00",
    "#56B4E9",
    GUIDE,
    "#6A4CB0",
    "#8A8A00",
)


def strength_axis(ax: Axes, strengths: Array) -> Line2D:
    """Put log10 of λ across `ax`, and return a cursor to be moved with `set_xdata`."""
    powers = np.arange(round(np.log10(strengths[0])), round(np.log10(strengths[-1])) + 1)
    ax.set(xlim=limits(powers, 0.03), xlabel="penalty strength λ")
    ax.set_xticks(powers, [f"{10.0**power:g}" for power in powers])
    return ax.axvline(powers[0], color=INK, linestyle="--", linewidth=1.5, animated=True)


class PathPlot:
    """Each slope's path on the left. On the right, named bars for the slopes at the cursor."""

    def __init__(
        self, left: Axes, right: Axes, strengths: Array, names: list[str], every: Array
    ) -> None:
        self._across = np.log10(strengths)
        self._cursor = strength_axis(left, strengths)
        reach = limits(np.append(every, 0))
        left.set(ylim=reach, ylabel="slope, per standard deviation")
        left.axhline(0, color=GUIDE, linewidth=0.8, zorder=0.5)
        right.axvline(0, color=GUIDE, linewidth=0.8, zorder=0.5)
        largest = np.abs(every).reshape(-1, len(names)).max(axis=0)
        self._named = np.sort(np.argsort(-largest)[:MOST_NAMED])
        self.note = f" Drawn: the {MOST_NAMED} largest." * (len(names) > MOST_NAMED)
        right.set(xlim=reach, ylim=(len(self._named) - 0.4, -0.6), xlabel="slope")
        right.set_yticks(range(len(self._named)), [names[j] for j in self._named])
        colours = [_COLOURS[row % len(_COLOURS)] for row in range(len(self._named))]
        self._paths = [left.plot([], [], color=c, animated=True)[0] for c in colours]
        self._bars = [
            right.plot(
                [], [], color=c, lw=11, marker="|", ms=11, solid_capstyle="butt", animated=True
            )[0]
            for c in colours
        ]
        (self.zeros,) = right.plot(
            [], [], "x", color=INK, mew=2, ms=8, label="exactly 0", animated=True
        )
        self.title = left.set_title(" ", animated=True)

    def update(self, slopes: Array, place: int, title: str) -> None:
        """`slopes` has a row for each strength, and `place` is the cursor's row."""
        for row, path in enumerate(slopes.T[self._named]):
            self._paths[row].set_data(self._across, path)
            self._bars[row].set_data([0, path[place]], [row, row])
        dropped = np.flatnonzero(slopes[place, self._named] == 0)
        self.zeros.set_data(np.zeros(len(dropped)), dropped)
        self._cursor.set_xdata([self._across[place]] * 2)
        self.title.set_text(title)


class FoldPlot:
    """The rounds of cross-validation on the left, and the costs at each strength on the right.

    `trained` and `held` have a row for each strength and a column for each round.
    """

    def __init__(
        self, left: Axes, right: Axes, strengths: Array, trained: Array, held: Array
    ) -> None:
        self._across, self._held = np.log10(strengths), held
        rounds = np.arange(held.shape[1])
        left.set(xlim=(-0.6, len(rounds) + 0.9), ylim=(len(rounds) - 0.4, -0.6), xlabel="fold")
        left.set_xticks(rounds, [str(k + 1) for k in rounds])
        left.set_yticks(rounds, [f"round {k + 1}" for k in rounds])
        left.spines[:].set_visible(False)
        left.tick_params(length=0)
        left.set_title("held-out cost", loc="right")
        for k in rounds:
            colours = [COST if fold == k else "#C9C9C9" for fold in rounds]
            left.barh(k, 0.92, 0.7, rounds - 0.46, color=colours)
        self._costs = [
            left.text(len(rounds) - 0.3, k, "", color=COST, va="center", animated=True)
            for k in range(len(rounds))
        ]
        means = held.mean(axis=1)
        right.set(ylim=(0, 1.1 * max(means.max(), trained.max())), ylabel="mean log loss")
        self.key = [
            *right.plot(
                self._across, trained.mean(axis=1), color=GUIDE, label="fitted folds", zorder=1
            ),
            *right.plot(
                self._across, means, color=COST, lw=3, label="held-out fold, mean", zorder=1
            ),
            *right.plot(
                [], [], "o", color=COST, mfc="none", ms=8, label="each round", animated=True
            ),
            *right.plot(
                self._across[means.argmin()],
                means.min(),
                "*",
                color=SECOND,
                ms=18,
                label="lowest",
                zorder=1.5,
            ),
        ]
        self._cursor = strength_axis(right, strengths)
        self._title = right.set_title(" ", animated=True)

    def update(self, place: int, title: str) -> None:
        costs, at = self._held[place], self._across[place]
        for text, cost in zip(self._costs, costs, strict=True):
            text.set_text(f"{cost:.3f}")
        self.key[2].set_data(np.full(len(costs), at), costs)
        self._cursor.set_xdata([at, at])
        self._title.set_text(title)
