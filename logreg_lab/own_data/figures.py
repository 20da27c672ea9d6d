"""A report's two pictures."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from logreg_core.metrics import CalibrationBins, Confusion

from ..plots import CLASS_COLOURS, COST, GUIDE, INK, SECOND, panels, plain
from ..wording import figure as digits
from .sentences import Effect

PAGE_DPI = 150


def effects_figure(effects: list[Effect], positive: str) -> Figure:
    label = "Odds ratios, with 95% intervals where the fit has them"
    figure, ax = panels(label, height=1.1 + 0.36 * len(effects))
    ends = np.log10([[effect.ratio, effect.low, effect.high] for effect in effects])
    reach = min(max(1.08 * np.nanmax(np.abs(ends)), 0.1), max(4, 1.2 * np.abs(ends[:, 0]).max()))
    colours = [GUIDE if e.is_unclear else CLASS_COLOURS[int(e.ratio > 1)] for e in effects]
    rows = range(len(effects))
    beside: dict[str, Any] = {"transform": ax.get_yaxis_transform(), "va": "center"}
    ax.hlines(rows, ends[:, 1], ends[:, 2], colours, linewidth=2.5)
    ax.scatter(ends[:, 0], rows, 80, colours, zorder=3)
    ax.axvline(0, color=INK, linewidth=1, linestyle="--", zorder=0)
    names = []
    for row, effect in enumerate(effects):
        names.append(ax.text(-0.01, row, effect_label(effect), ha="right", **beside))
        ax.text(1.01, row, f"×{digits(effect.ratio)}", **beside)
    ticks = ratio_ticks(reach)
    ax.set_xticks(np.log10(ticks), [digits(tick) for tick in ticks])
    ax.set(xlim=(-reach, reach), ylim=(len(effects) - 0.4, -0.6))
    ax.set_xlabel(f"odds ratio for {plain(positive, 22)} (log scale)")
    ax.text(0, -0.6, "no effect", ha="center", va="bottom", color=GUIDE)
    ax.spines["left"].set_visible(False)
    ax.yaxis.set_visible(False)
    figure.set_dpi(PAGE_DPI)  # text measured now is not measured again when it is drawn
    widest = max(name.get_window_extent().width for name in names) / figure.dpi
    set_margins(figure, left=min(widest + 0.2, 5.5), right=1.1, top=0.3)
    return figure


def set_margins(figure: Figure, left: float, right: float, top: float) -> None:
    """In inches. Automatic layout would take as long as the drawing itself."""
    width, height = figure.get_size_inches()
    figure.set_layout_engine(None)
    figure.subplots_adjust(left / width, 0.65 / height, 1 - right / width, 1 - top / height, 0.3)


def effect_label(effect: Effect) -> str:
    term = effect.term
    if term.label is None:
        return f"{plain(term.column)}, per {digits(effect.step)}"
    return f"{plain(term.column, 16)}: {plain(term.label, 14)} vs {plain(term.baseline, 14)}"


def ratio_ticks(reach: float) -> list[float]:
    """Round ratios, evenly spaced on a log scale that runs `reach` powers of ten each way."""
    bases = [1.25, 2, 5, 10, 10 ** np.ceil(reach / 2.9)]
    base = next(base for base in bases if reach / np.log10(base) < 3)
    return [base**power for power in range(-2, 3) if abs(power * np.log10(base)) <= reach]


def testing_figure(bins: CalibrationBins, counts: Confusion, classes: tuple[str, str]) -> Figure:
    label = "Calibration and the confusion matrix, on held-out rows"
    figure, (left, right) = panels(label, columns=2, height=3.8)
    draw_calibration(left, bins)
    draw_confusion(right, counts, [plain(name, 14) for name in classes])
    set_margins(figure, left=0.9, right=0.1, top=0.4)
    return figure


def draw_calibration(ax: Axes, bins: CalibrationBins) -> None:
    # Wilson's interval, which keeps its width in a bin that is all one class.
    pull = 1.96**2 / bins.counts
    middle = (bins.observed + pull / 2) / (1 + pull)
    reach = np.sqrt(pull * bins.observed * (1 - bins.observed) + pull**2 / 4) / (1 + pull)
    ax.plot([0, 1], [0, 1], "--", color=GUIDE, linewidth=1)
    ax.vlines(bins.predicted, middle - reach, middle + reach, color=SECOND, alpha=0.5)
    ax.plot(bins.predicted, bins.observed, "o", color=SECOND, markersize=8)
    ax.set(xlim=(-0.03, 1.03), ylim=(-0.03, 1.03), title="Calibration, with 95% intervals")
    ax.set(xlabel="predicted probability", ylabel="share that were positive")
    for axis in ax.xaxis, ax.yaxis:
        axis.set_ticks([0, 0.5, 1])
        axis.set_major_formatter(PercentFormatter(1))


def draw_confusion(ax: Axes, counts: Confusion, classes: list[str]) -> None:
    names = ["true negatives", "false positives", "false negatives", "true positives"]
    for cell, (count, name) in enumerate(zip(counts, names, strict=True)):
        truth, said = divmod(cell, 2)
        colour, shade = SECOND if truth == said else COST, 0.08 + 0.45 * count / sum(counts)
        ax.bar(said, 0.96, 0.96, truth - 0.48, color=colour, alpha=shade)
        ax.text(said, truth, f"{count:,}", ha="center", va="bottom", fontsize=20)
        ax.text(said, truth + 0.08, name, ha="center", va="top")
    ax.set_xticks([0, 1], classes)
    ax.set_yticks([0, 1], classes, rotation=90, va="center")
    ax.set(xlim=(-0.5, 1.5), ylim=(1.5, -0.5), xlabel="predicted", ylabel="really")
    ax.set_title("Confusion matrix")
    ax.spines[:].set_visible(False)
    ax.tick_params(length=0)
