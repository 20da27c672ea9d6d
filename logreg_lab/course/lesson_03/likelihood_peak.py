import math
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from logreg_core.formulas import losses_of, scores_of
from logreg_lab.live import live
from logreg_lab.live.controls import choice
from logreg_lab.live.view import Live
from logreg_lab.plots import Examples, key, number, panels
from logreg_lab.plots.examples import limits

from ..common.coefficients import Coefficients
from ._likelihood_plot import PeakPlot, from_log

COPIES = [1, 10, 100]


def likelihood_peak(x: ArrayLike, y: ArrayLike) -> Live:
    """The likelihood and its log against β1, with β0 held at its best. Copy the table to see the
    first underflow while the second carries on."""
    data = Examples(x, y, features=1, recentre=True)
    options = Coefficients(data)
    intercept, best = options.ranges.mean(axis=1)
    slope = options.sliders()["beta1"]
    slopes = np.union1d(np.linspace(slope.min, slope.max, 161), best)

    def log_likelihood(beta1: float) -> float:
        return -float(losses_of(scores_of(np.array([intercept, beta1]), data.X), data.y).sum())

    logs = np.array([log_likelihood(beta1) for beta1 in slopes])
    figure, (left, right) = panels("The likelihood and its log, against β1", columns=2, height=3.8)
    plain, logged = PeakPlot(left, slopes, "likelihood L"), PeakPlot(right, slopes, "ln L")
    left.set(ylim=(-0.06, 1.12), yticks=[0])
    key(figure, [plain.dot] + [plain.star] * (options.best is not None))
    verdict = f" There is no peak: {options.why_not}."
    if options.best is not None:
        verdict = f" The peak is at β1 = {number(best)}."

    @lru_cache(1)  # the still parts change only with the number of copies
    def redraw(copies: int) -> float:
        """Returns the likelihood that fills the left panel's height."""
        tallest = math.exp(copies * logs.max())
        peaked = options.best is not None
        plain.redraw(
            np.exp(copies * logs) / (tallest or 1), (best, 1) if peaked and tallest else None
        )
        logged.redraw(copies * logs, (best, copies * logs.max()) if peaked else None)
        right.set_ylim(limits(copies * logs))
        return tallest or 1

    def show(beta1: float, copies: int) -> str:
        log = copies * log_likelihood(beta1)
        product = math.exp(log)
        text = f"L = {from_log(log)}" if product else "L = 0, says the computer"
        plain.update(beta1, product / redraw(copies), text)
        logged.update(beta1, log, f"ln L = {number(log)}")
        return (
            f"{copies * len(data.y):,} examples, with β0 held at {number(intercept)}: {text}, "
            f"and ln L = {number(log)}.{verdict}"
        )

    redraw(COPIES[-1])  # so that the layout leaves room for the longest numbers
    figure.draw_without_rendering()
    figure.set_layout_engine("none")
    return live(figure, show, beta1=slope, copies=choice("copies of the table", COPIES))
