import numpy as np

from logreg_core.formulas import scores_of, sigmoid_of
from logreg_core.inputs import Array
from logreg_lab.live import live
from logreg_lab.live.controls import choice, slider
from logreg_lab.live.view import Live
from logreg_lab.plots import COST, SECOND, draw_classes, key, panels
from logreg_lab.plots.marks import move_classes, ring
from logreg_lab.plots.plane import StraightBoundary
from logreg_lab.plots.regions import CurvedBoundary, line_data
from logreg_lab.plots.style import SERIES

CORNERS = np.array([[0.0, 0], [0, 1], [1, 0], [1, 1]])
XOR = np.array([0, 1, 1, 0])
OUTPUT = np.array([-5.0, 10, -10])
TAG_OFFSETS = np.array([[-0.23, 0], [0, -0.16], [0, 0.15]])
UNITS = {"sigmoid": lambda gap: sigmoid_of(10 * gap), "no sigmoid": lambda gap: 0.5 + gap / 4}


def hidden_layer() -> Live:
    """Slide the lines of two hidden units until a straight boundary on their outputs solves XOR."""
    figure, (left, right) = panels(
        "The four XOR examples on their own features, and on the outputs of two hidden units",
        2,
        gridspec_kw={"wspace": 0.08},
    )
    left.set(xlim=(-0.5, 1.5), ylim=(-0.5, 1.5), xlabel="x1", ylabel="x2")
    right.set(xlim=(-0.5, 1.4), ylim=(-0.38, 1.38), xlabel="h1, from unit 1")
    right.set_ylabel("h2, from unit 2")
    for ax, heading in ((left, "What the hidden units see"), (right, "What the output unit sees")):
        ax.set(xticks=[0, 1], yticks=[0, 1], title=heading)
    curved = CurvedBoundary(left, 71, 71)
    StraightBoundary(right).update(OUTPUT)
    cuts = [
        left.plot([], [], color=colour, lw=9, alpha=0.45, label=f"unit {j}", animated=True)[0]
        for j, colour in enumerate([SECOND, SERIES[3]], 1)
    ]
    dots = draw_classes(left, CORNERS[:, 0], CORNERS[:, 1], XOR, markersize=11)
    moved = draw_classes(right, CORNERS[:, 0], CORNERS[:, 1], XOR, markersize=11, animated=True)
    rings = [ring(ax, dots[0], COST, "wrong") for ax in (left, right)]
    backing = {"fc": "white", "ec": "none", "alpha": 0.85, "pad": 1}  # the boundary passes behind
    tags = [  # each to its own side, since the points can meet
        right.text(0, 0, words, ha="center", va="center", zorder=7, animated=True, bbox=backing)
        for words in ("(0, 0)", "(0, 1), (1, 0)", "(1, 1)")
    ]
    title = figure.suptitle(" ", fontsize=13, animated=True)
    key(figure, [*dots, *cuts, curved.line, rings[0]])

    def show(cut1: float, cut2: float, units: str) -> str:
        def outputs(X: Array) -> Array:
            return UNITS[units](X.sum(axis=1, keepdims=True) - [cut1, cut2])

        curved.update(scores_of(OUTPUT, outputs(curved.grid)).round(9))
        for line, cut in zip(cuts, (cut1, cut2), strict=True):
            line.set_data(*line_data(left, np.array([[-cut, 1, 1]])))
        h = outputs(CORNERS)
        move_classes(moved, h, XOR)
        for tag, point, offset in zip(tags, h[[0, 1, 3]], TAG_OFFSETS, strict=True):
            tag.set_position(point + offset)
        missed = (scores_of(OUTPUT, h).round(9) >= 0) != XOR
        for marks, points in zip(rings, (CORNERS, h), strict=True):
            marks.set_data(*points[missed].T)
        title.set_text(f"p = σ(−5 + 10·h1 − 10·h2)      {4 - missed.sum()} of 4 right")
        return (
            f"Unit 1 asks whether x1 + x2 is above {cut1:.2f}, and unit 2 whether it is above "
            f"{cut2:.2f}. The network gets {4 - missed.sum()} of 4 right."
        )

    return live(
        figure,
        show,
        cut1=slider("cut 1", -0.5, 2.5, 1.1, 0.05),
        cut2=slider("cut 2", -0.5, 2.5, 2.2, 0.05),
        units=choice("hidden units", list(UNITS)),
    )
