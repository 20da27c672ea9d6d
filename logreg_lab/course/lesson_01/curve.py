from numpy.typing import ArrayLike

from logreg_lab.live import live
from logreg_lab.live.view import Live
from logreg_lab.plots import Examples, key, panels
from logreg_lab.plots.curve import CurvePlot

from ..common.coefficients import Coefficients


def curve(x: ArrayLike, y: ArrayLike) -> Live:
    """β0 and β1 move the S-curve, the boundary, its two regions and each example's cost circle."""
    data = Examples(x, y, features=1, recentre=True)
    figure, ax = panels("An S-curve through the examples, with its boundary and cost circles")
    plot = CurvePlot(ax, data)
    key(figure, plot.key())

    def show(beta0: float, beta1: float) -> str:
        plot.update([beta0, beta1])
        return plot.caption() + data.note

    return live(figure, show, **Coefficients(data).sliders())
