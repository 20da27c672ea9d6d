"""The coefficients worth trying on some data: the best, a range round it and a place to start."""

from typing import Any

import numpy as np

from logreg_core import SeparationError, fit
from logreg_core.formulas import mean_and_spread_of
from logreg_core.inputs import Array
from logreg_lab.live.controls import slider
from logreg_lab.plots import Examples

from .units import fitted


class Coefficients:
    """`best` is the exact fit, or None with the reason in `why_not`. `ranges` is (d + 1, 2)."""

    def __init__(self, data: Examples) -> None:
        mean, spread = mean_and_spread_of(data.X)
        self.best: Array | None = None
        self.why_not = ""
        try:
            self.best = centre = fit(data.X, data.y).beta
        except ValueError as error:
            self.why_not = (
                "the classes can be split perfectly, so a steeper curve always costs less"
                if isinstance(error, SeparationError)
                else "it needs both classes, and features that vary independently"
            )
            centre = np.zeros(len(mean) + 1)
            if np.ptp(data.y):  # a penalised fit still shows which way the data lean
                centre = fitted(data.X, data.y, l2=len(data.y) / 70)
        slopes = np.maximum(1.6 * np.abs(centre[1:]), 2 / spread)
        intercept = max(4, 1.3 * abs(centre[0]), 0.8 * np.abs(mean) @ slopes)
        reach = np.append(intercept, slopes)
        self.ranges = np.column_stack([centre - reach, centre + reach])
        # Start with a fair model that leaves plenty to improve: too shallow, and off to one side.
        self.start = np.append(0.35 * centre[0] - 0.4, 0.35 * centre[1:])

    def sliders(self) -> dict[str, Any]:
        """A slider for each coefficient, named beta0, beta1, ..."""
        return {
            f"beta{j}": slider(f"β{j}", low, high, start)
            for j, ((low, high), start) in enumerate(
                zip(self.ranges.tolist(), self.start.tolist(), strict=True)
            )
        }
