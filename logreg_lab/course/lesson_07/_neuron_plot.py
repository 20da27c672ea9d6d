"""The model as one neuron: inputs, weights, their sum, the sigmoid and the threshold."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.text import Text

from logreg_core.formulas import sigmoid_of
from logreg_core.inputs import Array
from logreg_lab.plots.marks import segments
from logreg_lab.plots.style import CLASS_COLOURS, CURVE, GUIDE, INK, number

# The diagram is laid out on a page 100 wide and 100 high.
TRACK, TRACK_REACH, MOST_SPREADS = (
    30.0,
    6.0,
    3.0,
)  # an input's track: its middle, half-length, range
WIRES, SUM, MIDDLE = 53.0, 64.0, 48.0
BOX, BOX_REACH, BOX_HEIGHT, MOST_SCORE = 78.5, 7.0, 44.0, 6.0  # the sigmoid's little graph
OUTPUT = 94.5


def _signed(value: float) -> str:
    return f"{round(value, 2) + 0.0:+.2f}".replace("-", "−")


def _on_graph(z: Any, p: Any) -> tuple[Any, Any]:
    across = BOX + BOX_REACH * np.clip(np.divide(z, MOST_SCORE), -1, 1)
    return across, MIDDLE + BOX_HEIGHT * np.subtract(p, 0.5)


class NeuronPlot:
    """One row an input. `classes` names the two answers."""

    def __init__(self, ax: Axes, names: list[str], beta: Array, classes: Sequence[str]) -> None:
        self.ax, self.classes = ax, classes
        ax.set(xlim=(0, 100), ylim=(0, 100))
        ax.set_axis_off()
        *rows, last = np.linspace(86, 5, len(names) + 1)
        self.rows = np.array(rows)
        self._draw_inputs(names, beta, last)
        self._draw_flow()
        self.readings = [self._text(22, row, ha="right") for row in rows]
        self.terms = [self._text(WIRES - 0.7, row, ha="right") for row in [*rows, last]]
        self.wires = [
            ax.plot([WIRES, SUM], [row, MIDDLE], solid_capstyle="butt", animated=True)[0]
            for row in [*rows, last]
        ]
        (self.handles,) = ax.plot([], [], "o", color=INK, ms=10, mec="white", animated=True)
        (self.level,) = ax.plot([], [], ":", color=INK, lw=1.5, animated=True)
        (self.dot,) = ax.plot([], [], "o", ms=12, mec="white", animated=True)
        self.score = self._text(SUM + 2, MIDDLE - 37, size=14)
        self.chance = self._text(BOX + 1.5, MIDDLE - 37, size=14)
        self.answer = self._text(OUTPUT, MIDDLE, size=15, weight="bold")
        self.reason = self._text(OUTPUT - 0.5, MIDDLE - 37, size=14)
        self.title = ax.set_title(" ", animated=True)

    def _text(self, x: float, y: float, text: str = "", **style: Any) -> Text:
        """A label, which moves if it starts empty."""
        style = {"ha": "center", "va": "center_baseline", "animated": not text, **style}
        return self.ax.text(x, y, text, **style)

    def _draw_inputs(self, names: list[str], beta: Array, last: float) -> None:
        for name, row, weight in zip(names, self.rows, beta[1:], strict=True):
            self._text(0, row, name, ha="left")
            self._text(TRACK + TRACK_REACH + 1, row, f"× {_signed(weight).lstrip('+')}", ha="left")
        self._text(0, last, "intercept", ha="left")
        tracks = segments(TRACK - TRACK_REACH, self.rows, TRACK + TRACK_REACH, self.rows)
        means = segments(TRACK, self.rows - 2, TRACK, self.rows + 2)
        self.ax.plot(*tracks, *means, color=GUIDE, lw=1, zorder=0.5)
        for end in (-1, 0, 1):
            tick = number(end * MOST_SPREADS, 0)
            self._text(TRACK + end * TRACK_REACH * 0.95, self.rows[-1] - 6, tick, color=GUIDE)
        self._text(0, 96, "input and its value", ha="left", color=GUIDE)
        headings = {TRACK - 0.5: "standardised", 41.5: "weight", 49.5: "term"}
        for x, heading in (headings | {SUM: "sum", BOX: "sigmoid", OUTPUT: "threshold"}).items():
            self._text(x, 96, heading, color=GUIDE)

    def _draw_flow(self) -> None:
        self.ax.plot(SUM, MIDDLE, "o", ms=36, mfc="white", mec=INK, mew=1.5, zorder=6)
        self._text(SUM, MIDDLE + 0.5, "Σ", size=18, zorder=7)
        z = np.linspace(-MOST_SCORE, MOST_SCORE, 80)
        self.ax.plot(*_on_graph(z, sigmoid_of(z)), color=CURVE, zorder=0.5)
        frame = _on_graph(MOST_SCORE * np.array([-1, 1, 1, -1, -1]), [0, 0, 1, 1, 0])
        self.ax.plot(*frame, color=GUIDE, lw=0.8, zorder=0.4)
        for start in (SUM + 3.3, BOX + BOX_REACH + 0.5):
            arrow = {"arrowstyle": "->", "color": INK, "lw": 1.5}
            self.ax.annotate("", (start + 3.7, MIDDLE), (start, MIDDLE), arrowprops=arrow)

    def input_at(self, x: float, y: float) -> int | None:
        """Which input's track is at this point, if any."""
        near = abs(x - TRACK) <= TRACK_REACH + 2
        return int(np.abs(self.rows - y).argmin()) if near else None

    def spreads_at(self, x: float) -> float:
        """The standardised value at this distance across a track."""
        return MOST_SPREADS * float(np.clip((x - TRACK) / TRACK_REACH, -1, 1))

    def place(self, row: int, spreads: float) -> tuple[float, float]:
        """Where an input with this standardised value is drawn."""
        return TRACK + TRACK_REACH * np.clip(spreads / MOST_SPREADS, -1, 1), self.rows[row]

    def show_inputs(self, readings: Array, standardised: Array, terms: Array) -> None:
        """`terms` ends with the intercept."""
        for text, reading in zip(self.readings, readings.tolist(), strict=True):
            ordinary = (
                f"{reading:.1f}".removesuffix(".0") if abs(reading) >= 1 else f"{reading:.2g}"
            )
            text.set_text((ordinary if abs(reading) < 1e4 else f"{reading:.0e}").replace("-", "−"))
        self.handles.set_data(*np.transpose([self.place(*at) for at in enumerate(standardised)]))
        for text, wire, term in zip(self.terms, self.wires, terms.tolist(), strict=True):
            colour = CLASS_COLOURS[term >= 0]
            text.set_text(_signed(term))
            text.set_color(colour)
            wire.set_color(colour)
            wire.set_linewidth(min(0.5 + 3.5 * abs(term), 14))

    def show_output(self, z: float, p: float, threshold: float) -> None:
        said = int(p >= threshold)
        self.level.set_data(*_on_graph([-MOST_SCORE, MOST_SCORE], [threshold, threshold]))
        self.dot.set_data(*_on_graph([z], [p]))
        self.dot.set_color(CLASS_COLOURS[said])
        self.score.set_text(f"z = {_signed(z).lstrip('+')}")
        self.chance.set_text(f"p = {p:.2f}")
        self.reason.set_text(f"p {'≥' if said else '<'} {threshold:.2f}")
        self.answer.set_text(self.classes[said])
        self.answer.set_color(CLASS_COLOURS[said])
