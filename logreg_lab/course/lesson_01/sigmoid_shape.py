from collections.abc import Callable
from typing import Any

import numpy as np

import logreg_core
from logreg_lab.exercises import attempt
from logreg_lab.live import live
from logreg_lab.live.controls import slider
from logreg_lab.live.view import Live
from logreg_lab.plots import CURVE, GUIDE, SECOND, key, number, panels
from logreg_lab.plots.examples import equation


def sigmoid_shape(sigmoid: Callable[[Any], Any] | None = None) -> Live:
    """The plain sigmoid beside σ(β0 + β1·x). Pass your own `sigmoid` to see what it draws."""
    function, whose = attempt("sigmoid", sigmoid) if sigmoid else (logreg_core.sigmoid, "")
    x = np.linspace(-12, 12, 481)
    figure, ax = panels("The plain sigmoid, and a copy that β0 shifts and β1 steepens", height=3.8)
    ax.set(xlim=(-12, 12), ylim=(-0.3, 1.3), xlabel="x", ylabel="p", yticks=[0, 0.5, 1])
    ax.set_xticks(range(-12, 13, 2))
    ax.hlines([0, 0.5, 1], -12, 12, GUIDE, ":", linewidth=0.8, zorder=0.4)
    (plain,) = ax.plot(x, logreg_core.sigmoid(x), color=GUIDE, lw=5, alpha=0.35, label="σ(x)")
    label = "your sigmoid of β0 + β1·x" if sigmoid else "σ(β0 + β1·x)"
    (curve,) = ax.plot([], [], color=CURVE, linewidth=2.5, label=label, animated=True)
    (middle,) = ax.plot([], [], "D", color=SECOND, ms=10, label="midpoint", animated=True)
    title = ax.set_title(" ", animated=True)
    key(figure, [plain, curve, middle])

    def show(beta0: float, beta1: float) -> str:
        with np.errstate(all="ignore"):
            p = np.broadcast_to(np.asarray(function(beta0 + beta1 * x), float), x.shape)
        curve.set_data(x, p)
        midpoint = logreg_core.boundary_point([beta0, beta1]) if beta1 else np.nan
        middle.set_data([midpoint], [0.5])
        where = f"midpoint at x = {number(midpoint)}" if beta1 else "no midpoint"
        title.set_text(f"{equation([beta0, beta1], ['x'])}      {where}")
        trend = "rises" if p[-1] > p[0] else "falls" if p[-1] < p[0] else "is flat"
        return f"The curve {trend}, with {where}. {whose}"

    start = (-4, 2) if sigmoid else (0, 1)
    return live(
        figure,
        show,
        beta0=slider("β0", -10, 10, start[0], 0.1),
        beta1=slider("β1", -5, 5, start[1], 0.1),
    )
