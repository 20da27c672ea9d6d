"""A reliability diagram: what was forecast across, and what then happened upwards."""

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.patches import Polygon

from logreg_core.inputs import Array
from logreg_core.metrics import CalibrationBins
from logreg_lab.plots.marks import segments
from logreg_lab.plots.style import CLASS_COLOURS, COST, CURVE, GUIDE
from logreg_lab.plots.thresholds import bar_outline, unit_square


class ReliabilityPlot:
    """A dot for each bin, with an area that follows its count, and its gap from the diagonal."""

    def __init__(self, ax: Axes, target: str) -> None:
        unit_square(ax, "forecast p", f"share with {target} = 1")
        (diagonal,) = ax.plot([0, 1], [0, 1], ":", color=GUIDE, lw=1.5, label="calibrated")
        (self.gaps,) = ax.plot([], [], color=COST, label="gap", animated=True)
        self.dots = ax.scatter(
            [], [], 80, CURVE, edgecolors="white", label="bin (area: count)", animated=True
        )
        self.dots.set(zorder=3, clip_on=False)
        self.key: list[Artist] = [self.dots, diagonal, self.gaps]
        self.title = ax.set_title(" ", animated=True)

    def update(self, bins: CalibrationBins) -> None:
        forecast, happened, counts = bins
        self.dots.set_offsets(np.column_stack([forecast, happened]))
        self.dots.set_sizes(np.maximum(900 * counts / counts.sum(), 12))
        self.gaps.set_data(*segments(forecast, forecast, forecast, happened))


class ForecastHistograms:
    """The forecasts given to the 0s, standing up, and to the 1s, hanging down."""

    EDGES = np.linspace(0, 1, 11)

    def __init__(self, ax: Axes, target: str) -> None:
        unit_square(ax, "forecast p", "share of class")
        ax.set(ylim=(-1.02, 1.02))
        ax.set_yticks([-1, 0, 1], ["1", "0", "1"])
        ax.axhline(0, color=GUIDE, linewidth=0.8)
        self.key = [
            Polygon([[0, 0]], fc=colour, alpha=0.7, label=f"{target} = {k}", animated=True)
            for k, colour in enumerate(CLASS_COLOURS[:2])
        ]
        for bars in self.key:
            ax.add_patch(bars)
        self.title = ax.set_title(" ", animated=True)

    def update(self, bins: CalibrationBins) -> None:
        places = np.searchsorted(self.EDGES[1:-1], bins.predicted - 1e-12)
        ones: Array = bins.counts * bins.observed
        for bars, counts, way in zip(self.key, (bins.counts - ones, ones), (1, -1), strict=True):
            shares = np.bincount(places, counts, 10) / (counts.sum() or 1)
            bars.set_xy(bar_outline(self.EDGES, way * shares))
