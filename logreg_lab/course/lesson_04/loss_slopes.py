import numpy as np

from logreg_core.formulas import sigmoid_of
from logreg_lab.live import live
from logreg_lab.live.controls import slider
from logreg_lab.live.view import Live
from logreg_lab.plots import COST, CURVE, GUIDE, key, panels

from ._losses import LOSSES

REACH = 7


def loss_slopes() -> Live:
    """Squared error and log loss against the score of an example whose label is 1."""
    figure, axes = panels(
        "Squared error and log loss against the score, with the slope of each", 2, height=3.8
    )
    grid, one = np.linspace(-REACH, REACH, 200), np.ones(1)
    tangents, titles = [], []
    for ax, (name, losses) in zip(axes, LOSSES.items(), strict=True):
        top = 1.2 * losses(grid, one).max()
        ax.set(xlim=(-REACH, REACH), ylim=(-0.08 * top, top), ylabel=name)
        ax.set_xlabel("score z of an example with y = 1")
        ax.axvline(0, color=GUIDE, linewidth=0.8, linestyle=":", zorder=0.4)
        for side, word in [(0.25, "wrong side"), (0.75, "right side")]:
            ax.text(side, 0.93, word, color=GUIDE, ha="center", transform=ax.transAxes)
        ax.plot(grid, losses(grid, one), color=CURVE, linewidth=2.5, zorder=1)
        tangents += ax.plot(
            [], [], "o-", color=COST, lw=3, ms=11, markevery=[1], label="slope here", animated=True
        )
        titles.append(ax.set_title(" ", animated=True))
    key(figure, tangents[:1])

    def show(z: float) -> str:
        score, run = np.array([z]), np.array([-1.8, 0, 1.8])
        p = sigmoid_of(score)[0]
        steepness = [2 * p * (1 - p) ** 2, 1 - p]
        for i, (name, losses) in enumerate(LOSSES.items()):
            cost = losses(score, one)[0]
            tangents[i].set_data(z + run, cost - steepness[i] * run)
            titles[i].set_text(f"{name} {cost:.3f}      steepness {steepness[i]:.3f}")
        return (
            f"The model gave {p:.1%} to what happened. "
            f"Log loss is {steepness[1] / steepness[0]:,.0f} times as steep as squared error here."
        )

    return live(figure, show, z=slider("score z", -6, 6, 0, 0.1))
