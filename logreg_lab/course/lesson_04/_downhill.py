"""Finding the bottom of a valley with no calculus: look round, and step to the lowest ground."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from logreg_core.inputs import Array

_ANGLES = np.linspace(0, 2 * np.pi, 32, endpoint=False)
_AROUND = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])


def walk_downhill(costs: Callable[[Array], Array], start: ArrayLike, ranges: Array) -> Array:
    """The path from `start`, within `ranges`, to where no step however small leads lower.

    `costs` takes (k, 2) coefficients. Strides are short, so the walk does not jump a ridge.
    """
    low, high = ranges.T
    path = [np.clip(start, low, high)]
    here, stride, ring = costs(path[0][None])[0], 0.02, _AROUND * (high - low)
    while stride > 2e-6 and len(path) < 300:
        nearby = np.minimum(np.maximum(path[-1] + stride * ring, low), high)
        heights = costs(nearby)
        lowest = heights.argmin()
        if heights[lowest] < here:
            here = heights[lowest]
            path.append(nearby[lowest])
        else:
            stride /= 4
    return np.array(path)
