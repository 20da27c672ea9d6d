"""One feature's cost contours, traced once. A change of units only stretches and shears them."""

from collections.abc import Callable

import numpy as np

from logreg_core import cost, standardize
from logreg_core.formulas import hessian_of, mean_and_spread_of, scores_of
from logreg_core.inputs import Array
from logreg_lab.plots import Examples

from ..common.coefficients import Coefficients
from ..common.surface import cost_at_many
from ..common.units import in_raw_units

HEIGHTS = np.array([2.4, 1.6, 1, 0.6, 0.3, 0.12, 0.03])  # 1 is the height of the all-zero model


class Bowl:
    """`lowest` is the best cost. Without one it is None, and `remark` says why."""

    def __init__(self, data: Examples) -> None:
        self.mean, self.spread = (float(value[0]) for value in mean_and_spread_of(data.X))
        x = standardize(data.X)
        options = Coefficients(Examples(x, data.y))
        self._centre = centre = options.ranges.mean(axis=1)
        bottom = cost(centre, x, data.y)
        self.lowest = None if options.best is None else bottom
        self.remark = f" There is no best fit: {options.why_not}." * (options.best is None)
        self._curvature = hessian_of(x, scores_of(centre, x), 0)
        levels = bottom + max(np.log(2) - bottom, 0.02) * HEIGHTS
        self._rings = _contours(cost_at_many(x[:, 0], data.y), centre, levels)

    def measured(self, subtract: float, divide: float) -> tuple[Array, Array]:
        """(contours, their centre) for the feature (x - subtract) / divide."""
        units = (self.mean - subtract) / divide, self.spread / divide
        return in_raw_units(self._rings, *units), in_raw_units(self._centre, *units)

    def narrowness(self, subtract: float, divide: float) -> float:
        """How many times as long as wide the contours are, near their centre."""
        curvatures, directions = np.linalg.eigh(self._curvature)
        axes = (directions / np.sqrt(np.maximum(curvatures, 1e-300))).T
        stretched = in_raw_units(axes, (self.mean - subtract) / divide, self.spread / divide)
        return float(np.linalg.cond(stretched))


def _contours(costs: Callable[[Array], Array], centre: Array, levels: Array) -> Array:
    """The cost is convex, so each ray from the centre crosses each higher level at most once."""
    angles, radii = np.linspace(0, 2 * np.pi, 120, endpoint=False), np.geomspace(0.01, 100, 120)
    rays = np.column_stack([np.cos(angles), np.sin(angles)])
    climbs = (np.maximum.accumulate(costs(centre + radii[:, None] * ray)) for ray in rays)
    reached = [np.interp(levels, climb, radii) for climb in climbs]
    return centre + np.transpose(reached)[:, :, None] * rays
