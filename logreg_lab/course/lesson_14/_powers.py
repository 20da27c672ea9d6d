"""Polynomial features, as scikit-learn's scaler, PolynomialFeatures and scaler again give them."""

import numpy as np

from logreg_core import standardize
from logreg_core.inputs import Array

HIGHEST = 8  # the last degree that the explorers offer


def feature_count(degree: int) -> int:
    """How many products of two features there are, up to this degree."""
    return degree * (degree + 3) // 2


def powers(X: Array, degree: int = HIGHEST) -> Array:
    """x1, x2, x1², x1·x2, x2², ... A lower degree's features are the first few columns."""
    across, up = (np.vander(column, degree + 1, increasing=True) for column in X.T)
    exponents = np.array([(d - j, j) for d in range(1, degree + 1) for j in range(d + 1)])
    return across[:, exponents[:, 0]] * up[:, exponents[:, 1]]


def standard_powers(X_train: Array, X_new: Array) -> Array:
    """The powers of X_new, standardised before and after by what X_train alone says."""
    return standardize(powers(standardize(X_train)), powers(standardize(X_train, X_new)))
