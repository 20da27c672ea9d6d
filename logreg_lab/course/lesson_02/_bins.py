"""The share of 1s among examples with nearly the same x."""

import numpy as np

from logreg_core.inputs import Array


class Bins:
    """Cuts the range of `x` into equal bins, as many times over as a slider asks."""

    def __init__(self, x: Array, y: Array) -> None:
        order = np.argsort(x)
        self._x = x[order]
        self._totals = np.vstack([[0, 0], np.column_stack([x, y])[order].cumsum(axis=0)])

    def cut(self, count: int) -> tuple[Array, Array, Array, Array]:
        """The edges; then the size, mean x and share of 1s of each bin that is not empty."""
        edges = np.linspace(self._x[0], self._x[-1], count + 1)
        starts = np.unique([0, *np.searchsorted(self._x, edges[1:-1]), len(self._x)])
        sizes = np.diff(starts).astype(float)
        middles, shares = np.diff(self._totals[starts], axis=0).T / sizes
        return edges, sizes, middles, shares
