from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from logreg_core.formulas import sigmoid_of
from logreg_core.inputs import Array
from logreg_lab.live import live
from logreg_lab.live.controls import Steps, choice, slider
from logreg_lab.live.view import Live
from logreg_lab.plots import Examples, key, number, panels

from ._many_fits import Fits, Tally, fit_each, resamples
from ._plausible_plot import FanPlot, SlopeHistogram

RESAMPLES, BATCHES = 400, 15
ENOUGH = 40  # with fewer resamples than this, 2.5% of them is less than one
BANDS = ["none", "bootstrap", "formula"]


def _middle(values: Array) -> Array:
    """The ends of the middle 95% of each column."""
    spare = int(0.025 * len(values))
    return np.sort(values, axis=0)[[spare, -1 - spare]]


def _formula_band(best: Fits, u: Array) -> Array:
    """The score, give or take 1.96 standard errors, put through the sigmoid."""
    (a, b), (_, c) = best.covariance[0]
    return sigmoid_of(best.scores(u) + [[-1.96], [1.96]] * np.sqrt(a + 2 * b * u + c * u**2))


def uncertainty(
    x: ArrayLike, y: ArrayLike, at: float | None = None, band: str = "none", drawn: int = 1
) -> Live:
    """Resample the examples, add simulated ones, and watch the plausible curves.

    `at` is an x at which to read the band. `band` and `drawn` are where two controls start.
    """
    if band not in BANDS:
        raise ValueError(f"There is no band called {band!r}. Choose from {BANDS}.")
    data = Examples(x, y, features=1)
    real, count = Tally(data), len(data.y)
    label = "Curves fitted to resamples of the data, beside a histogram of their slopes"
    figure, (left, right) = panels(label, columns=2, height=4.4, width_ratios=[5, 2])
    fan = FanPlot(left, data, at)
    u = real.scale.standard(np.append(fan.grid, real.scale.mean if at is None else at))
    truth = fit_each(real.u, real.counts[None])
    batches = real.simulate(
        sigmoid_of(truth.scores(real.u))[0], 1, BATCHES, np.random.default_rng(8)
    )

    @lru_cache(BATCHES + 1)
    def bootstrap(added: int) -> tuple[Array, Array, Fits, Fits, Array]:
        extra = batches[: added // count].sum(axis=0)
        sets = resamples(real.counts + extra, RESAMPLES, np.random.default_rng(0))
        fits, best = fit_each(real.u, sets), fit_each(real.u, (real.counts + extra)[None])
        return extra, sets, best, fits, sigmoid_of(fits.scores(u))

    first = bootstrap(0)[3]
    finite = first.beta[~first.separable, 1] if not first.separable.all() else np.array([-9, 9])
    low, high = np.quantile(finite, [0.005, 0.995]) / real.scale.spread
    room = 0.15 * (high - low) or 1 / real.scale.spread
    histogram = SlopeHistogram(right, low - room, high + room)
    key(figure, fan.key())

    def show(drawn: int, added: int, band: str) -> str:
        extra, sets, best, fits, curves = bootstrap(added)
        curves, separable = curves[:drawn], fits.separable[:drawn]
        slopes, slope = (
            fits.beta[:drawn, 1] / real.scale.spread,
            best.beta[0, 1] / real.scale.spread,
        )
        fan.best.set_data(fan.grid, sigmoid_of(best.scores(u[:-1]))[0])
        fan.show_curves(curves[:, :-1], separable)
        fan.show_picks(real.x, sets[drawn - 1] * (count + added <= 40))
        fan.show_simulated(real.x, extra)
        fan.title.set_text(f"{count:,} examples" + f" + {added:,} simulated" * bool(added))
        histogram.update(slopes, separable, slope)
        histogram.title.set_text(f"{separable.sum()} of {drawn} separable")
        said = "The examples are separable, so there is no best fit and no formula."
        if not best.separable[0]:
            error = np.sqrt(best.covariance[0, 1, 1]) / real.scale.spread
            said = f"Slope {number(slope, 3)}, standard error {number(error, 3)} by formula"
            if (~separable).sum() >= ENOUGH:
                spread = number(slopes[~separable].std(ddof=1), 3)
                said += f" and {spread} from the resamples that have a fit"
            said += "."
        edges = None
        if band == "formula" and not best.separable[0]:
            edges = _formula_band(best, u)
        elif band == "bootstrap" and drawn >= ENOUGH:
            edges = _middle(curves)
        elif band == "bootstrap":
            said += f" The band needs {ENOUGH} resamples."
        fan.show_band(None if edges is None else edges[:, :-1])
        if edges is not None and at is not None:
            said += f" At {at:g} the band runs from {edges[0, -1]:.2f} to {edges[1, -1]:.2f}."
        said += " The added examples are simulated from the best fit." * bool(added)
        return said + real.note + data.note

    return live(
        figure,
        show,
        drawn=Steps("resamples", RESAMPLES, drawn, first=1, interval=80),
        added=slider("add simulated", 0, BATCHES * count, 0, count),
        band=choice("band", BANDS, band),
    )
