import numpy as np

from logreg_core.metrics import log_loss
from logreg_lab.live import live
from logreg_lab.live.controls import choice, slider
from logreg_lab.live.pointer import Drag
from logreg_lab.live.view import Live
from logreg_lab.plots import COST, CURVE, CostCircles, key, panels

from ._branches_plot import GRID, draw_branches
from ._losses import branches


def two_branches() -> Live:
    """What one prediction costs: choose the probability, then what really happened."""
    figure, ax = panels("The cost of one prediction, for a label of 0 and of 1", height=3.9)
    lines = draw_branches(ax, branches(log_loss, GRID), (-0.25, 5.4))
    ax.set_xticks(np.linspace(0, 1, 11))
    circle = CostCircles(ax, [0], [0], area=300)
    (stem,) = ax.plot([], [], color=COST, linewidth=1.5, animated=True)
    (dot,) = ax.plot([], [], "o", color=CURVE, ms=9, label="this prediction", animated=True)
    title = ax.set_title(" ", animated=True)
    key(figure, [*lines, dot])

    def show(p: float, y: int) -> str:
        cost, chance = log_loss([y], [p]), p if y else 1 - p
        circle.circles.set_offsets([[p, cost]])
        circle.update(np.array([cost]))
        stem.set_data([p, p], [0, cost])
        dot.set_data([p], [cost])
        title.set_text(f"p = {p:.2f} and y = {y}      cost = −ln {chance:.2f} = {cost:.3f}")
        return f"The model gave {chance:.0%} to what happened, which costs {cost:.3f}."

    return live(
        figure,
        show,
        p=slider("p", 0.01, 0.99, 0.73, 0.01),
        y=choice("what happened", [("y = 0", 0), ("y = 1", 1)]),
        pointer=Drag(ax, lambda pointer: {"p": round(pointer.x, 2)}, ((0.73, 1), (0.99, 1))),
    )
