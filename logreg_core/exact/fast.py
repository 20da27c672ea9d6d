"""Speed, and nothing a learner needs: a quick route to the two-class fit on well-behaved data.

It takes Newton steps with no safeguards. On large data it starts from a subsample's fit, reads
cache-sized blocks of rows, and updates the curvature by BFGS where that is cheaper than measuring
it. It answers only when the exact curvature proves it right; anything else is left to solver.py.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..formulas import losses_of, sigmoid_of
from ..inputs import Array
from .solver import Solution

Found = tuple[Array, Array, Array]  # beta, the inverse of the curvature there, and the curvature
BLOCK = 60_000  # numbers; a block and its weighted copy fit in a processor's second-level cache


def quick_fit(X: Array, y: NDArray[Any], l2: float) -> Solution | None:
    rows, columns = X.shape
    if rows <= columns:
        return None
    with np.errstate(all="ignore"):  # nan, from the data or from a wild step, fails the proof
        some = X[:: 1 + rows // 1000]
        centre = some.sum(axis=0) / len(some)
        blocks, ridge = _blocks(X, y, centre), np.zeros(columns + 1)
        ridge[1:] = l2
        large = X.size > 80_000 and rows > 150 * columns
        start = _rough_fit(X, y, centre, ridge) if large else None
        found = (start and _descend(blocks, ridge, start)) or _descend(blocks, ridge, None)
        if not found:
            return None
        beta, inverse, hessian = found
        curvature = hessian.diagonal()
        inflation = np.abs(curvature * inverse.diagonal())
        nearly_constant = curvature[1:] < 1e-18 * curvature[0] * centre**2
        if not inflation.max() < 1e8 or nearly_constant.any():
            return None
        loss = sum(losses_of(beta.dot(block), np.zeros(())).sum() for block in blocks)
    to_units = np.eye(columns + 1)
    to_units[0, 1:] = -centre
    covariance = None if l2 else to_units.dot(inverse).dot(to_units.T)
    return Solution(beta[None], -loss).converted(to_units, covariance)


def _blocks(X: Array, y: NDArray[Any], centre: Array) -> list[Array]:
    """Ones and centred features, a column an example. The 1s are negated, to count as 0s."""
    width = X.shape[1] + 1
    size = max(BLOCK // width, 1000)
    memory, blocks = np.empty(len(X) * width), []
    for at in range(0, len(X), size):
        block = memory[at * width : (at + size) * width].reshape(width, -1)
        block[0] = 1 - 2.0 * y[at : at + size]
        np.subtract(X[at : at + size].T, centre[:, None], out=block[1:])
        block[1:] *= block[0]
        blocks.append(block)
    return blocks


def _rough_fit(X: Array, y: NDArray[Any], centre: Array, ridge: Array) -> Found | None:
    """A start and its curvature, from an even spread of each class's rows."""
    wanted = max(25 * len(ridge), int(8 * len(X) ** 0.5))
    blocks, weights = list[Array](), list[float]()
    for members in np.flatnonzero(y), np.flatnonzero(y == 0):
        turns = np.arange(min(wanted, len(members)))
        gap, jitter = len(members) / len(turns), turns * 0.618034 % 1  # out of step with any cycle
        rows = members[((turns + jitter) * gap).astype(int)]
        blocks += _blocks(X[rows], y[rows], centre)
        weights += [gap] * (len(blocks) - len(weights))
    spread = sum(np.einsum("ij,ij->i", block, block) for block in blocks) / (2 * wanted)
    return _descend(blocks, ridge + spread / 10, None, weights)  # a sample may be separable


def _descend(
    blocks: list[Array], ridge: Array, start: Found | None, weights: list[float] | None = None
) -> Found | None:
    """The optimum, or with `weights` something near it. None at any sign of trouble."""
    penalty, measure, slow = np.diag(ridge), start is None, 0
    beta, inverse, hessian = start or (np.zeros(len(ridge)), penalty, penalty)
    price = 6 + len(ridge) / 10 if start else 0  # of measuring the curvature, in BFGS steps
    last_gain, last_slope, step = math.inf, beta, beta
    for turn in range(60):
        slope, curvature = _measure(blocks, beta, weights, penalty, measure)
        if measure:
            try:
                hessian, inverse = curvature, np.asarray(np.linalg.inv(curvature), np.float64)
            except np.linalg.LinAlgError:
                return None
        elif turn:
            inverse = _bfgs(inverse, step, last_slope - slope)
        step = inverse.dot(slope)
        gain, target = float(step.dot(slope)), 1e-14 * hessian.item(0)
        if not start and not turn:  # the curvature is greatest at 0, so this step falls short
            step /= max(1 - gain / (4 * hessian.item(0)), 0.5)
        beta, rate = beta - step, gain / last_gain
        if weights and gain < 3 * min(weights) * len(ridge):
            return beta, inverse, hessian
        # A true Newton step that moves no score proves the optimum finite, and the curvature exact.
        if measure and gain < 10 * target and all(abs(step.dot(b)).max() < 2e-6 for b in blocks):
            return beta, inverse, hessian
        slow += measure and rate > 0.25 and gain < 0.1 and not ridge.any()  # as under separation
        if not gain > 0 or rate > 100 or slow > 2:
            return None
        nearly_there = turn > 0 and gain * rate < 3 * target
        crawling = turn > 1 and not measure and gain * rate**price > target
        measure, last_gain, last_slope = nearly_there or crawling or not start, gain, slope
    return None


def _measure(
    blocks: list[Array], beta: Array, weights: list[float] | None, penalty: Array, curvature: bool
) -> tuple[Array, Array]:
    slope, hessian = penalty.dot(beta), penalty
    for i, block in enumerate(blocks):
        errors = sigmoid_of(beta.dot(block))
        pulls = errors * weights[i] if weights else errors
        slope += block.dot(pulls)
        if curvature:
            weighted = block * np.sqrt(pulls * (1 - errors))
            hessian = hessian + weighted.dot(weighted.T)
    return slope, hessian


def _bfgs(inverse: Array, step: Array, change: Array) -> Array:
    """Correct the inverse curvature, so that it turns this change of slope into this step."""
    bend, guess = step.dot(change), inverse.dot(change)
    half = step[:, None] * (((1 + guess.dot(change) / bend) / 2 * step - guess) / bend)
    return inverse + half + half.T
