"""Speed, and nothing a learner needs: a quick route to the two-class fit on well-behaved data.

It takes Newton steps with no safeguards. On large data it starts from a subsample's fit, reads
cache-sized blocks of rows, and updates the curvature by BFGS where that is cheaper than measuring
it. It answers only when the exact curvature proves it right; anything else is left to solver.py.

A step's *gain* is step · slope: twice the fall in cost that the step promises.
"""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..formulas import losses_of, sigmoid_of
from ..inputs import Array
from .solver import Solution

BLOCK = 60_000  # numbers; a block and its weighted copy fit in a processor's second-level cache
LARGE, TALL = 80_000, 150  # cells, and rows a column, from which a subsample's fit saves time
GOLDEN = 0.618034  # steps of this size are out of step with any cycle in the rows
MOST_TURNS = 60
FINISHED = 1e-14  # a gain this small, for each unit of curvature, is rounding error
STILL = 2e-6  # a step that moves every score by less than this has moved none
CREEPING, MOST_CREEPS = 0.25, 2  # under separation, each small gain is over this share of the last
SMALL_GAIN = 0.1
BLOWING_UP = 100  # times the last gain
MOST_INFLATION = 1e8  # of a variance, by columns that are nearly collinear
LEAST_SPREAD = 1e-18  # a column's variance, as a share of its mean's square


class Block(NamedTuple):
    """Ones and centred features, a column an example. The 1s are negated, to count as 0s."""

    design: Array
    counts: Array | float | None


class Found(NamedTuple):
    beta: Array
    inverse: Array  # of the curvature
    curvature: Array


def quick_fit(X: Array, y: NDArray[Any], l2: float, counts: Array | None = None) -> Solution | None:
    rows, columns = X.shape
    if rows <= columns:
        return None
    with np.errstate(all="ignore"):  # nan, from the data or from a wild step, fails the proof
        some = X[:: 1 + rows // 1000]
        centre = some.sum(axis=0) / len(some)
        blocks, ridge = _blocks(X, y, centre, counts), np.zeros(columns + 1)
        ridge[1:] = l2
        is_large = X.size > LARGE and rows > TALL * columns
        start = _rough_fit(X, y, centre, ridge, counts) if is_large else None
        found = (start and _quasi_newton(blocks, ridge, start)) or _newton(blocks, ridge)
        if not found or not _is_well_conditioned(found, centre):
            return None
        loss = sum(_loss(block, found.beta) for block in blocks)
    to_units = np.eye(columns + 1)
    to_units[0, 1:] = -centre
    covariance = None if l2 else to_units.dot(found.inverse).dot(to_units.T)
    return Solution(found.beta[None], -loss).converted(to_units, covariance)


def _blocks(X: Array, y: NDArray[Any], centre: Array, counts: Any) -> list[Block]:
    """`counts` is one for each row, one for all of them, or None."""
    width = X.shape[1] + 1
    size = max(BLOCK // width, 1000)
    memory, blocks = np.empty(len(X) * width), []
    for at in range(0, len(X), size):
        rows = slice(at, at + size)
        design = memory[at * width : (at + size) * width].reshape(width, -1)
        design[0] = 1 - 2.0 * y[rows]
        np.subtract(X[rows].T, centre[:, None], out=design[1:])
        design[1:] *= design[0]
        blocks.append(Block(design, counts[rows] if isinstance(counts, np.ndarray) else counts))
    return blocks


def _rough_fit(
    X: Array, y: NDArray[Any], centre: Array, ridge: Array, counts: Array | None
) -> Found | None:
    """A start and its curvature, from an even spread of each class's rows."""
    wanted = max(25 * len(ridge), int(8 * len(X) ** 0.5))  # from each class
    blocks, gaps = list[Block](), []
    for members in np.flatnonzero(y), np.flatnonzero(y == 0):
        turns = np.arange(min(wanted, len(members)))
        gap = len(members) / len(turns)  # each row drawn stands for this many
        rows = members[((turns + turns * GOLDEN % 1) * gap).astype(int)]
        blocks += _blocks(X[rows], y[rows], centre, gap if counts is None else gap * counts[rows])
        gaps.append(gap)
    per_row = 1 if counts is None else counts.mean()
    variance = sum(np.einsum("ij,ij->i", design, design) for design, _ in blocks) / (2 * wanted)
    slight_penalty = per_row * variance / 10  # a sample may be separable
    sampling_error = 3 * min(gaps) * per_row * len(ridge)  # a smaller gain is not worth having
    return _newton(blocks, ridge + slight_penalty, good_enough=sampling_error)


def _newton(blocks: list[Block], ridge: Array, good_enough: float = -math.inf) -> Found | None:
    """From zeros to the optimum, or to a gain that is good enough. None at any sign of trouble."""
    penalty, beta = np.diag(ridge), np.zeros(len(ridge))
    watch = _Watch(ridge)
    for turn in range(MOST_TURNS):
        slope, curvature = _measure(blocks, beta, penalty, with_curvature=True)
        if (inverse := _inverse(curvature)) is None:
            return None
        step = inverse.dot(slope)
        gain = float(step.dot(slope))
        if turn == 0:  # the curvature is greatest at 0, so this step falls short
            step /= max(1 - gain / (4 * curvature.item(0)), 0.5)
        beta = beta - step
        if gain < good_enough or _is_proof(step, gain, curvature, blocks):
            return Found(beta, inverse, curvature)
        if watch.sees_trouble(gain, is_exact=True):
            return None
    return None


def _quasi_newton(blocks: list[Block], ridge: Array, start: Found) -> Found | None:
    """From a rough fit to the optimum, measuring the curvature only when that pays."""
    penalty, (beta, inverse, curvature) = np.diag(ridge), start
    price = 6 + len(ridge) / 10  # of measuring the curvature, in BFGS steps
    watch, is_exact = _Watch(ridge), False
    step = last_slope = np.zeros(len(ridge))
    for turn in range(MOST_TURNS):
        slope, measured = _measure(blocks, beta, penalty, with_curvature=is_exact)
        if is_exact:
            if (exact_inverse := _inverse(measured)) is None:
                return None
            curvature, inverse = measured, exact_inverse
        elif turn > 0:
            inverse = _bfgs(inverse, step, last_slope - slope)
        step, last_slope = inverse.dot(slope), slope
        beta, gain = beta - step, float(step.dot(slope))
        if is_exact and _is_proof(step, gain, curvature, blocks):
            return Found(beta, inverse, curvature)
        if watch.sees_trouble(gain, is_exact):
            return None
        target = FINISHED * curvature.item(0)
        nearly_there = turn > 0 and gain * watch.rate < 3 * target
        crawling = turn > 1 and not is_exact and gain * watch.rate**price > target
        is_exact = nearly_there or crawling
    return None


class _Watch:
    """Follows the gains. `rate` is the latest as a share of the one before."""

    def __init__(self, ridge: Array) -> None:
        self.rate, self._last_gain, self._creeps, self._ridge = 0.0, math.inf, 0, ridge

    def sees_trouble(self, gain: float, is_exact: bool) -> bool:
        self.rate, self._last_gain = gain / self._last_gain, gain
        if is_exact and self.rate > CREEPING and gain < SMALL_GAIN and not self._ridge.any():
            self._creeps += 1
        return not gain > 0 or self.rate > BLOWING_UP or self._creeps > MOST_CREEPS


def _is_proof(step: Array, gain: float, curvature: Array, blocks: list[Block]) -> bool:
    """A true Newton step that moves no score proves the optimum finite, and the curvature exact."""
    is_tiny = gain < 10 * FINISHED * curvature.item(0)
    return is_tiny and all(abs(step.dot(design)).max() < STILL for design, _ in blocks)


def _is_well_conditioned(found: Found, centre: Array) -> bool:
    own = found.curvature.diagonal()
    inflation = np.abs(own * found.inverse.diagonal())
    nearly_constant = own[1:] < LEAST_SPREAD * own[0] * centre**2
    return bool(inflation.max() < MOST_INFLATION and not nearly_constant.any())


def _measure(
    blocks: list[Block], beta: Array, penalty: Array, with_curvature: bool
) -> tuple[Array, Array]:
    slope, curvature = penalty.dot(beta), penalty
    for design, counts in blocks:
        errors = sigmoid_of(beta.dot(design))
        pulls = errors if counts is None else errors * counts
        slope += design.dot(pulls)
        if with_curvature:
            weighted = design * np.sqrt(pulls * (1 - errors))
            curvature = curvature + weighted.dot(weighted.T)
    return slope, curvature


def _loss(block: Block, beta: Array) -> float:
    losses = losses_of(beta.dot(block.design), np.zeros(()))
    return float((losses if block.counts is None else losses * block.counts).sum())


def _inverse(curvature: Array) -> Array | None:
    try:
        return np.asarray(np.linalg.inv(curvature), np.float64)
    except np.linalg.LinAlgError:
        return None


def _bfgs(inverse: Array, step: Array, change: Array) -> Array:
    """Correct the inverse curvature, so that it turns this change of slope into this step."""
    bend, guess = step.dot(change), inverse.dot(change)
    half = step[:, None] * (((1 + guess.dot(change) / bend) / 2 * step - guess) / bend)
    return inverse + half + half.T
