"""How much worse the fit gets when some coefficients are held: profile intervals and tests."""

import math
from contextlib import suppress

import numpy as np

from ..inputs import Array
from .solver import Problem, Solution, minimise

CLOSE = 1e-7  # on the scale of z
MOST_TRIES = 100
SMALL = 5000  # cells; on more, a search for other peaks would take too long
LOPSIDED = 1.25  # times the reach of Wald's interval


class Profile:
    """Round the best fit, `beta`. `to_units` puts the design's coefficients in the same units."""

    def __init__(self, problem: Problem, to_units: Array, beta: Array) -> None:
        self.problem, self.to_units, self.beta = problem, to_units, beta
        self._best = np.linalg.solve(to_units, beta).astype(float)
        self._lowest = self._cost(self._best)
        self._covariance = problem.covariance(self._best[None], np.eye(len(beta)))

    def chi2(self, terms: list[int]) -> float:
        """The likelihood-ratio statistic against these coefficients all being 0."""
        held, values = self.to_units[terms], np.zeros(len(terms))
        starts = [self._carried(self._best, held, values), np.zeros(len(self.beta))]
        return max(2 * (self._cost(self._refitted(starts, held)) - self._lowest), 0)

    def limit(self, term: int, z: float) -> float:
        """The value of a coefficient at which the signed root of that statistic is `z`."""
        held, side = self.to_units[[term]], math.copysign(1, z)
        error = math.sqrt((held @ self._covariance @ held.T).item())
        inside, outside, reach = 0.0, math.inf, abs(z) * error  # distances from the best value
        last = self._best
        for _ in range(MOST_TRIES):
            value = np.array([self.beta[term] + side * reach])
            last = self._refitted(self._starts(last, held, value), held)
            root = math.sqrt(max(2 * (self._cost(last) - self._lowest), 0))
            inside, outside = (reach, outside) if root < abs(z) else (inside, reach)
            if abs(root - abs(z)) < CLOSE or outside - inside < 1e-12 * reach:
                is_lopsided = reach > LOPSIDED * abs(z) * error
                if not is_lopsided or (better := self._other_peak(last, term)) is None:
                    break
                last, inside, outside = better, reach, math.inf
                continue
            # Newton's method on the root, which is nearly straight; halving if that goes astray.
            steepness = side * self._slope(last, held[0]) / max(root, CLOSE)
            reach += (abs(z) - root) / steepness if steepness > 0 else math.inf
            if not inside < reach < min(outside, 3 * inside or math.inf):
                reach = (inside + outside) / 2 if outside < math.inf else 3 * inside
        return float(value[0])

    def _other_peak(self, found: Array, term: int) -> Array | None:
        """Far from its best fit, Firth's likelihood can have several. This seeks a higher one."""
        if self.problem.is_convex or self.problem.design.size > SMALL:
            return None
        held, beta = self.to_units[[term]], self.to_units @ found
        is_held = np.arange(len(beta)) == term
        guesses = [
            np.where(is_held, beta, size * x) for x in (beta, self.beta) for size in (0.5, 2)
        ]
        starts = np.linalg.solve(self.to_units, np.transpose([*guesses, is_held * beta])).T
        others = []
        for start in starts:
            with suppress(np.linalg.LinAlgError):  # a guess so wild that it leads nowhere
                others.append(self._refitted([start], held))
        best = min(others, key=self._cost, default=found)
        return best if self._cost(best) < self._cost(found) - 1e-6 else None

    def _starts(self, last: Array, held: Array, value: Array) -> list[Array]:
        """Guesses with the held value: by the curvature, by the path so far, and by scaling."""
        starts = [self._carried(last, held, value)]
        for origin in self._best, np.zeros(len(last)):
            if moved := (held @ (last - origin)).item():
                starts.append(origin + (last - origin) * (value - held @ origin) / moved)
        return starts

    def _carried(self, beta: Array, held: Array, values: Array) -> Array:
        """`beta` with these values, the rest following as they would on a perfect bowl."""
        pushes = self._covariance @ held.T
        return beta + pushes @ np.linalg.solve(held @ pushes, values - held @ beta)

    def _refitted(self, starts: list[Array], held: Array) -> Array:
        outcome = minimise(self.problem, None, min(starts, key=self._cost), held)
        return (outcome.beta if isinstance(outcome, Solution) else outcome.direction).ravel()

    def _cost(self, beta: Array) -> float:
        return self.problem.cost(beta, self.problem.margins(beta))[0]

    def _slope(self, beta: Array, along: Array) -> float:
        """Of the cost against the held value, where `beta` is best for that value."""
        problem, margins = self.problem, self.problem.margins(beta)
        pulls = problem.pulls(*problem.chances(margins, problem.cost(beta, margins)[1]))
        return float(-(problem.design @ pulls[0]) @ along / (along @ along))
