import numpy as np
from numpy.typing import ArrayLike

from logreg_core import logit, sigmoid
from logreg_lab.live import live
from logreg_lab.live.controls import slider
from logreg_lab.live.pointer import Drag
from logreg_lab.live.view import Live
from logreg_lab.plots import GUIDE, SECOND, panels
from logreg_lab.plots.thresholds import (
    CountsTable,
    PricePlot,
    ScoreHistograms,
    moving_dot,
    roc_axes,
    unit_square,
)

from ..common.ranking import Ranking, percent

THRESHOLDS = np.arange(101) / 100


def threshold_dashboard(y: ArrayLike, p: ArrayLike, miss_price: int = 1) -> Live:
    """One threshold moves the histograms, the matrix, ROC, precision-recall and the total price.

    A false positive costs 1, and a false negative starts by costing `miss_price`.
    """
    if not miss_price >= 1 or miss_price % 1:
        raise ValueError(f"miss_price is {miss_price}. Give a whole number from 1 up, such as 9.")
    data = Ranking(y, p)
    label = "Score histograms, a confusion matrix, ROC, precision-recall and the price of errors"
    figure, axes = panels(label, columns=3, rows=2, height=5)
    (first, second, matrix), (roc, recall_precision, price) = axes
    wide = figure.add_subplot(first.get_gridspec()[0, :2])
    first.remove()
    second.remove()
    histograms, table = ScoreHistograms(wide, data.z, data.y, data.target), CountsTable(matrix)
    roc_axes(roc)
    roc.plot(data.fpr[data.drawn], data.tpr[data.drawn], color=SECOND)
    roc.set_title(f"ROC: AUC {data.auc:.3f}")
    unit_square(recall_precision, "recall", "precision")
    recall_precision.axhline(data.y.mean(), color=GUIDE, linestyle=":", linewidth=1.2)
    recall_precision.plot(data.tpr[data.drawn], data.precision(data.drawn), color=SECOND)
    f1_title = recall_precision.set_title(" ", animated=True)
    on_roc, on_precision = moving_dot(roc), moving_dot(recall_precision)
    prices = PricePlot(price, THRESHOLDS)
    places = data.place(THRESHOLDS)

    def show(threshold: float, miss_price: int) -> str:
        tn, fp, fn, tp = counts = data.confusion(threshold)
        recall, precision = tp / data.ones, float(data.precision(data.place(threshold)))
        total, totals = fp + miss_price * fn, data.fp[places] + miss_price * data.fn[places]
        histograms.update(float(logit(threshold)))
        histograms.title.set_text(f"threshold {threshold:.2f}   (drag it; errors are purple)")
        table.update(counts)
        table.title.set_text(f"accuracy {(tn + tp) / len(data.y):.1%}")
        on_roc.set_data([fp / data.zeros], [recall])
        on_precision.set_data([recall], [precision])
        f1_title.set_text(f"F1 {2 * tp / (2 * tp + fp + fn):.3f}")
        prices.update(totals, miss_price * data.ones, threshold, total)
        prices.title.set_text(f"price {total:,}")
        return (
            f"Recall {percent(recall)}, precision {percent(precision)}. "
            f"Price: {fp:,} false alarms + {miss_price} × {fn:,} misses = {total:,}. "
            f"The star is the cheapest here: {totals.min():,}, "
            f"at {THRESHOLDS[totals.argmin()]:.2f}."
        )

    return live(
        figure,
        show,
        threshold=slider("threshold", 0, 1, 0.5, 0.01),
        miss_price=slider("price of a miss", 1, max(20, int(miss_price)), int(miss_price), 1),
        cut=Drag(wide, lambda at: {"threshold": round(float(sigmoid(at.x)), 2)}, ((0, 0), (-2, 0))),
        along=Drag(price, lambda at: {"threshold": round(at.x, 2)}, ((0.5, 0.5), (0.2, 0.5))),
    )
