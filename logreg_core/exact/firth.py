"""Firth's penalty, for the solver: half the log of the determinant of the information.

It takes away most of a small sample's bias, and the best fit is finite even under separation.
"""

import numpy as np

from ..inputs import Array
from .solver import Problem

FLATTEST = 0.01  # as a share of the approximate curvature, which limits the length of a step
MOST_EXACT_WORK = 5e7  # multiplications, up to which the penalty's exact curvature pays


class FirthProblem(Problem):
    """For two classes, on a well-conditioned design."""

    is_convex = False

    def cost(self, beta: Array, margins: Array) -> tuple[float, Array]:
        total, losses = super().cost(beta, margins)
        p = np.exp(-margins - losses)
        try:
            root = np.linalg.cholesky(self._information(self.weights * p[0] * p[1]))
        except np.linalg.LinAlgError:  # so far out that the information has vanished
            return np.inf, losses
        return total - np.log(root.diagonal()).sum(), losses

    def pulls(self, p: Array, rest: Array) -> Array:
        """As if each example's leverage were added to the data, half as a 0 and half as a 1."""
        return super().pulls(p, rest) + np.square(self._whitened(p)).sum(axis=0) * (0.5 - p[1])

    def newton(self, right: Array, p: Array, rest: Array) -> Array:
        whitened, variance, skew = self._whitened(p), p[0] * p[1], p[0] - p[1]
        leverage = np.square(whitened).sum(axis=0)
        curvature = self._information((self.weights + leverage) * variance)
        size, rows = self.design.shape
        if rows * size * min(rows, size**2) < MOST_EXACT_WORK:
            # The rest of the curvature is slight on large data, but speeds up a small fit.
            tilted = self.design * skew
            if rows < size**2:
                bend = tilted @ np.square(whitened.T @ whitened) @ tilted.T
            else:  # the same sum, in the order that is quicker for a tall table
                changes = (whitened[:, None] * whitened).reshape(-1, rows) @ tilted.T
                bend = changes.T @ changes
            exact = curvature + (bend - (tilted * leverage) @ tilted.T) / 2
            # Where the cost curves down, go downhill just as if it curved up as much.
            turn = np.linalg.inv(np.linalg.cholesky(curvature))
            bends, axes = np.linalg.eigh(turn @ exact @ turn.T)
            axes = turn.T @ axes
            return axes @ (axes.T @ right / np.maximum(np.abs(bends), FLATTEST)[:, None])
        return np.asarray(np.linalg.solve(curvature, right), float)

    def _information(self, weights: Array) -> Array:
        weighted = self.design * np.sqrt(weights)
        return weighted @ weighted.T

    def _whitened(self, p: Array) -> Array:
        """A column an example, whose squares add up to its leverage."""
        weighted = self.design * np.sqrt(self.weights * p[0] * p[1])
        return np.linalg.inv(np.linalg.cholesky(weighted @ weighted.T)) @ weighted
