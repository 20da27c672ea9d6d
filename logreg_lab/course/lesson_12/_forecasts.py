"""The picture that judges forecasts, for any explorer that alters them."""

from logreg_core import metrics
from logreg_core.formulas import losses_of, sigmoid_of
from logreg_core.inputs import Array
from logreg_lab.plots import SECOND, key, panels
from logreg_lab.plots.thresholds import roc_axes

from ..common.ranking import Ranking
from ._reliability_plot import ForecastHistograms, ReliabilityPlot


class Forecasts:
    """Histograms, a reliability diagram and an ROC curve, for forecasts of the labels `y`."""

    def __init__(self, label: str, y: Array, target: str) -> None:
        self.y = y
        self.figure, (left, middle, right) = panels(
            label, columns=3, height=3.9, width_ratios=[3, 4.4, 3]
        )
        self.histograms = ForecastHistograms(left, target)
        self.diagram = ReliabilityPlot(middle, target)
        roc_axes(right)
        (self._roc,) = right.plot([], [], color=SECOND, animated=True)
        self._auc = right.set_title(" ", animated=True)
        key(self.figure, [*self.histograms.key, *self.diagram.key[:2]])

    def rank(self, ranking: Ranking) -> None:
        self._roc.set_data(ranking.fpr[ranking.drawn], ranking.tpr[ranking.drawn])
        self._auc.set_text(f"AUC {ranking.auc:.3f}")

    def judge(self, z: Array) -> str:
        """Show the forecasts whose log-odds are `z`, and sum them up in a sentence."""
        p = sigmoid_of(z)
        bins = metrics.calibration_bins(self.y, p)
        brier, loss = metrics.brier(self.y, p), losses_of(z, self.y).mean()
        self.histograms.update(bins)
        self.histograms.title.set_text(f"mean p {p.mean():.2f}")
        self.diagram.update(bins)
        self.diagram.title.set_text(f"Brier {brier:.3f}    log loss {loss:.3f}")
        return (
            f"The forecasts average {p.mean():.0%}, and it happened {self.y.mean():.0%} of the "
            f"time. Brier score {brier:.3f}, log loss {loss:.3f}, {self._auc.get_text()}."
        )
