"""Effects as probabilities, averaged over the table's own people.

A feature is changed in the table, and X is made again, so its interactions and splines move with
it. Standard errors come from each average's slope along the coefficients (the delta method).
"""

from typing import Any, NamedTuple

import numpy as np

from logreg_core.formulas import scores_of, sigmoid_of
from logreg_core.inputs import Array

from .inference import Inference
from .preparation import Prepared
from .terms import Feature

NUDGE = 1e-5  # of a feature's spread, for its derivative
CURVE_ROWS = 600  # that a picture's average is taken over


class Estimate(NamedTuple):
    """A penalised fit gives only the first; the rest are nan."""

    estimate: float
    standard_error: float
    low: float
    high: float

    def times(self, factor: float) -> "Estimate":
        return Estimate(*(factor * value for value in self))


class Effects:
    """`among` marks the rows to average over; by default, all."""

    def __init__(self, data: Prepared, beta: Array, inference: Inference | None) -> None:
        self.data, self.beta, self.inference = data, beta, inference
        self._z = scores_of(beta, data.X)

    def spread(self, values: Array) -> Any:
        gaps = values - np.average(values, 0, self.data.people)
        return np.sqrt(np.average(gaps**2, 0, self.data.people))

    def quantiles(self, name: str, shares: Any) -> Any:
        values = self.data.values[name]
        return np.quantile(values, shares, weights=self.data.people, method="inverted_cdf")

    def step(self, name: str) -> float:
        """A round change in a number that is worth talking about."""
        step = 10.0 ** np.floor(np.log10(1.1 * self.spread(self.data.values[name])))  # 0.99 is 1
        return float(max(step, 1) if self.data.features[name].column.is_whole else step)

    def contrast(self, name: str, to: Any, start: Any, among: Any = True) -> Estimate:
        """The change in probability when everyone's value goes from `start` to `to`."""
        among = among & self._is_supported(name, to) & self._is_supported(name, start)
        if not among.any():
            return Estimate(*[np.nan] * 4)
        weights, at = self._weights(among), self.data.terms_with(name)
        change, gradient, ends = 0.0, np.zeros(len(self.beta)), []
        for sign, value in (1, to), (-1, start):
            moves = self._columns(name, value) - self.data.X[:, at]
            p = sigmoid_of(self._z + moves @ self.beta[1:][at])
            pulls = weights * p * (1 - p)
            ends.append(moves)
            change += sign * float(weights @ p)
            gradient += sign * self._gradient(pulls, at, pulls @ moves)
        found = self._estimate(change, gradient)
        reached = [found.low, found.high, *self._at_profile_limits(at, ends[0], ends[1], weights)]
        low, high = np.clip([min(reached), max(reached)], -1, 1).tolist()
        return found._replace(low=low, high=high)

    def _at_profile_limits(self, at: list[int], to: Array, start: Array, weights: Array) -> Any:
        """A contrast that rests on one profiled coefficient must be no surer than that is."""
        (moved,) = np.nonzero((to != start).any(axis=0))
        inference = self.inference
        if not inference or len(moved) != 1 or (j := at[moved[0]] + 1) not in inference.profiled:
            return []
        z, step = self._z + start @ self.beta[1:][at], (to - start)[:, moved[0]]
        limits = inference.doubt.intervals[j]
        return [weights @ (sigmoid_of(z + step * limit) - sigmoid_of(z)) for limit in limits]

    def slope(self, name: str, among: Any = True) -> Estimate:
        """The change in probability for each unit of a number: its derivative, averaged."""
        values, at = self.data.values[name], self.data.terms_with(name)
        rates = self._rates(name, NUDGE)
        if not self._is_smooth(name, rates):  # as for I(age > 50), which has no derivative
            step = self.step(name)
            to = np.minimum(values + step, values.max())
            return self.contrast(name, to, values, among).times(1 / step)
        elsewhere = np.where(values < values.max(), values.max(), values.min())
        among = among & self._is_supported(name, elsewhere)
        if not among.any():
            return Estimate(*[np.nan] * 4)
        weights, p, rises = self._weights(among), sigmoid_of(self._z), rates @ self.beta[1:][at]
        pulls = weights * p * (1 - p)
        gradient = self._gradient(pulls * (1 - 2 * p) * rises, at, pulls @ rates)
        return self._estimate(float(pulls @ rises), gradient)

    def of(self, feature: Feature) -> dict[str, Estimate]:
        """The average marginal effect of a number, or of each label against the baseline."""
        if not feature.levels:
            return {feature.name: self.slope(feature.name)}
        base, *others = feature.levels
        return {
            f"{feature.name} = {label}": self.contrast(feature.name, level, base)
            for level, label in zip(others, feature.labels[1:], strict=True)
            if self.is_estimable(feature, level)
        }

    def is_estimable(self, feature: Feature, level: int) -> bool:
        """A label whose dummy was redundant has no effect of its own."""
        terms = [self.data.terms[j] for j in self.data.terms_with(feature.name)]
        return any(term.level in (level, None) for term in terms)

    def curve(self, name: str, grid: Array, fixed: dict[str, float]) -> tuple[Array, Array, Array]:
        """The average probability, and its band, with everyone at each value in turn."""
        data = self.data
        rows, weights = self._some_rows()
        values = {n: np.tile(cells[rows], len(grid)) for n, cells in data.values.items()}
        values |= {n: np.full(len(rows) * len(grid), value) for n, value in fixed.items()}
        values[name] = np.repeat(grid, len(rows))
        at = sorted({j for each in (name, *fixed) for j in data.terms_with(each)})
        moved = data.design.matrix(values, [data.terms[j] for j in at])
        moves = moved.reshape(len(grid), len(rows), len(at)) - data.X[rows][:, at]
        p = sigmoid_of(self._z[rows] + moves @ self.beta[1:][at])
        p[~data.is_supported(values).reshape(p.shape)] = np.nan
        mean, pulls = (p @ weights).clip(1e-12, 1 - 1e-12), weights * p * (1 - p)
        gradients = np.column_stack([pulls.sum(axis=1), pulls @ data.X[rows]])
        gradients[:, np.add(at, 1)] += np.einsum("gr,grj->gj", pulls, moves)
        # On the scale of log-odds, so that the band stays between 0 and 1.
        reach = np.full(len(grid), np.nan)
        if self.inference:
            variances = ((gradients @ self.inference.covariance) * gradients).sum(axis=1).clip(0)
            reach = (
                self.inference.reach(np.nan_to_num(gradients).sum(axis=0))
                * np.sqrt(variances)
                / (mean * (1 - mean))
            )
        middle = np.log(mean / (1 - mean))
        return mean, sigmoid_of(middle - reach), sigmoid_of(middle + reach)

    def _some_rows(self) -> tuple[Any, Array]:
        """All the rows, or an even spread of them by score, and each one's share of the people."""
        people = self.data.people
        if len(people) <= CURVE_ROWS:
            return np.arange(len(people)), people / people.sum()
        order = np.argsort(self._z)
        marks = (np.arange(CURVE_ROWS) + 0.5) / CURVE_ROWS * people.sum()
        rows = order[np.searchsorted(np.cumsum(people[order]), marks)]
        return rows, np.full(CURVE_ROWS, 1 / CURVE_ROWS)

    def _columns(self, name: str, value: Any) -> Array:
        """The columns of X that a feature moves, with the feature at `value`."""
        data = self.data
        return data.design.matrix(
            self._with(name, value), [data.terms[j] for j in data.terms_with(name)]
        )

    def _is_supported(self, name: str, value: Any) -> Any:
        return self.data.is_supported(self._with(name, value))

    def _with(self, name: str, value: Any) -> dict[str, Array]:
        return {**self.data.values, name: np.broadcast_to(value, len(self.data.X)).astype(float)}

    def _rates(self, name: str, nudge: float) -> Array:
        """How fast those columns change with a number. The nudge never leaves its range."""
        values = self.data.values[name]
        low, high, spread = values.min(), values.max(), self.spread(values)
        reach = nudge * (np.minimum(spread, values) if low > 0 else spread)  # logs bend near 0
        up, down = np.minimum(values + reach, high), np.maximum(values - reach, low)
        return (self._columns(name, up) - self._columns(name, down)) / (up - down)[:, None]

    def _is_smooth(self, name: str, rates: Array) -> bool:
        if all(self.data.terms[j].is_plain for j in self.data.terms_with(name)):
            return True
        fine, coarse = np.abs(rates).sum(axis=0), np.abs(self._rates(name, 3 * NUDGE)).sum(axis=0)
        return bool(fine.all() and np.allclose(fine, coarse, rtol=0.2, atol=0))

    def _weights(self, among: Any) -> Array:
        people = self.data.people * among
        return people / people.sum()

    def _gradient(self, pulls: Array, at: list[int], extra: Array) -> Array:
        gradient = np.append(pulls.sum(), pulls @ self.data.X)
        gradient[np.add(at, 1)] += extra
        return gradient

    def _estimate(self, value: float, gradient: Array) -> Estimate:
        if not self.inference:
            return Estimate(float(value), np.nan, np.nan, np.nan)
        error = float(np.sqrt(np.maximum(gradient @ self.inference.covariance @ gradient, 0)))
        reach = self.inference.reach(gradient) * error
        return Estimate(float(value), error, float(value - reach), float(value + reach))
