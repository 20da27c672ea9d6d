"""The best fit for two classes, and how sure it is."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .exact.careful import solve
from .exact.classes import outcomes
from .exact.fast import quick_fit
from .exact.summary import Summary, summarise
from .inputs import Array, column_names, listed, strength, table_of


@dataclass(frozen=True, eq=False, repr=False)
class Fit:
    """The best coefficients. A penalised fit raises ValueError if asked how sure it is."""

    beta: Array
    names: list[str]  # "intercept", then the features
    log_likelihood: float  # without the penalty
    l2: float
    rows: int
    events: int  # how many rows have the positive label
    positive: Any  # the label that counts as 1
    _covariance: Array | None

    @property
    def covariance(self) -> Array:
        """How the coefficients would vary together from sample to sample."""
        return unpenalised(self._covariance)

    @property
    def standard_errors(self) -> Array:
        return np.sqrt(self.covariance.diagonal())

    @property
    def z_values(self) -> Array:
        """How many standard errors each coefficient is from 0."""
        return self.beta / self.standard_errors

    @property
    def p_values(self) -> Array:
        """The chance of a z at least this far from 0, were the true coefficient 0 (Wald's test)."""
        return np.array([math.erfc(abs(z) / math.sqrt(2)) for z in self.z_values])

    def intervals(self, level: float = 0.95) -> Array:
        """Wald confidence intervals: a row of (low, high) for each coefficient."""
        from statistics import NormalDist  # slow to import

        if not 0 < level < 1:
            raise ValueError(f"level is {level}. Give a share between 0 and 1, such as 0.95.")
        reach = -NormalDist().inv_cdf((1 - level) / 2) * self.standard_errors
        return np.column_stack([self.beta - reach, self.beta + reach])

    @property
    def odds_ratios(self) -> Array:
        """What one more unit of each feature multiplies the odds by. First: the odds at all 0s."""
        with np.errstate(over="ignore"):
            return np.exp(self.beta)

    @property
    def aic(self) -> float:
        """Akaike's information criterion. Among fits to the same rows, lower is better."""
        return 2 * len(self.covariance) - 2 * self.log_likelihood

    def summary(self) -> Summary:
        """The table of coefficients, for a notebook or for print()."""
        return summarise(self)

    def __repr__(self) -> str:
        terms = [f"{name} {value:.4g}" for name, value in zip(self.names, self.beta, strict=True)]
        return f"<Fit of P(y = {self.positive}): {listed(terms, 9)}>"


def fit(X: ArrayLike, y: ArrayLike, l2: float = 0, *, names: Sequence[str] | None = None) -> Fit:
    """The coefficients with the lowest `cost`, exactly, or an error that says why there are none.

    `y` holds any two labels; the one that sorts last counts as 1. `names` names X's columns.
    """
    table, l2 = table_of(X), strength(l2)
    names = column_names(X, table.shape[1], names)
    classes, places = outcomes(y, len(table))
    if len(classes) > 2:
        raise ValueError(
            f"y has {len(classes):,} different labels ({listed(classes)}), and `fit` takes two. "
            "Say which counts as 1, as in `y == 'yes'`, or use `softmax.fit_softmax`."
        )
    # Softmax shares a slope between its two classes, which halves the charge.
    solution = quick_fit(table, places, l2) or solve(X, places, classes, 2 * l2, names)
    beta, log_likelihood, covariance = solution
    beta = _without_dust(beta[0], table, l2)
    events, positive = int(np.count_nonzero(places)), classes.tolist()[1]
    terms = ["intercept", *names]
    return Fit(beta, terms, log_likelihood, l2, len(table), events, positive, covariance)


def _without_dust(beta: Array, X: Array, l2: float) -> Array:
    """Symmetric data has coefficients of exactly 0, which should not print as 3e-17."""
    if min(map(abs, beta.tolist())) > 1e-11:
        return beta
    squares = np.append(len(X), np.einsum("ij,ij->j", X, X))
    return np.where(np.abs(beta) * (squares + l2) <= 1e-13 * np.sqrt(len(X) * squares), 0, beta)


def unpenalised(covariance: Array | None) -> Array:
    if covariance is None:
        raise ValueError(
            "A penalty pulls the slopes towards 0, so ordinary standard errors, p-values, "
            "intervals and AIC do not apply. Fit with l2=0 to get them."
        )
    return covariance
