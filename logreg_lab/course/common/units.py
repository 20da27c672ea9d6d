"""Coefficients for standardised features, put back in the features' own units."""

import numpy as np

from logreg_core import fit, standardize
from logreg_core.formulas import mean_and_spread_of
from logreg_core.inputs import Array


def in_raw_units(betas: Array, mean: Array | float, spread: Array | float) -> Array:
    """Coefficients for (X - mean) / spread, along the last axis, as coefficients for X."""
    slopes = betas[..., 1:] / spread
    intercepts = betas[..., :1] - (slopes * mean).sum(axis=-1, keepdims=True)
    return np.concatenate([intercepts, slopes], axis=-1)


def in_units(betas: Array, X: Array) -> Array:
    """Coefficients for `standardize(X)`, as coefficients for X."""
    return in_raw_units(betas, *mean_and_spread_of(X))


def fitted(X: Array, y: Array, l2: float = 0.01) -> Array:
    """A fit in X's own units. A slight penalty means that separable data have one too."""
    return in_units(fit(standardize(X), y, l2).beta, X)
