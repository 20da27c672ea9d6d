"""The model and its cost, one formula a function.

`beta` is [β0, β1, ..., βd]. `X` is (n,) or (n, d), with no column of ones. `y` is n 0s and 1s.

    score         z = β0 + β1·x1 + ... + βd·xd
    probability   p = 1 / (1 + e^-z)
    cost          J = mean(-y·ln p - (1 - y)·ln(1 - p)) + l2 / (2n) · (β1² + ... + βd²)

The functions whose names end in `_of` trust their arguments, so that a loop can check once.
"""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .inputs import Array, coefficients, examples, features, numbers, probabilities, strength


def scores_of(beta: Array, X: Array) -> Array:
    return X.dot(beta[1:]) + beta[0]


def sigmoid_of(z: Array) -> Array:
    # Below z = -709, e^-z overflows to infinity, and 1 / infinity is the right answer: 0.
    with np.errstate(over="ignore"):
        return 1 / (1 + np.exp(-z))


def losses_of(z: Array, y: Array) -> Array:
    # From z, not from p: p rounds to 1 past z = 37, and ln(1 - p) would be -infinity.
    return (np.maximum(z, 0) - y * z) + np.log1p(np.exp(-np.abs(z)))


def penalty_of(beta: Array, l2: float) -> float:
    return l2 / 2 * float(beta[1:].dot(beta[1:])) if l2 else 0.0


def gradient_of(beta: Array, X: Array, errors: Array, l2: float) -> Array:
    """The cost's slope along each coefficient, given each example's error p - y."""
    total = np.empty(beta.shape)
    total[0] = errors.sum(axis=0)
    total[1:] = X.T.dot(errors)
    if l2:
        total[1:] += l2 * beta[1:]
    return total / len(X)


def hessian_of(X: Array, z: Array, l2: float) -> Array:
    """The cost's curvature: each example counts in proportion to p(1 - p)."""
    design = np.column_stack([np.ones(len(X)), X])
    weights = sigmoid_of(z) * sigmoid_of(-z)
    return ((design.T * weights) @ design + np.diag([0.0] + [l2] * X.shape[1])) / len(X)


def sigmoid(z: ArrayLike) -> Array:
    """Turn scores into probabilities: 1 / (1 + e^-z)."""
    values = numbers(z, "z")
    if np.isnan(values).any():
        raise ValueError("z has missing (nan) values. Drop them, or fill them in.")
    return sigmoid_of(values)


def logit(p: ArrayLike) -> Array:
    """Turn probabilities into log-odds: ln(p / (1 - p)). It undoes `sigmoid`."""
    p = probabilities(p)
    with np.errstate(divide="ignore"):  # certainty has infinite log-odds
        return np.log(p) - np.log1p(-p)


def scores(beta: ArrayLike, X: ArrayLike) -> Array:
    """Each example's score z, which is its log-odds. A single number for X gives one back."""
    table = features(X)
    z = scores_of(coefficients(beta, table.shape[1]), table)
    return z[0] if np.isscalar(X) else z


def probability(beta: ArrayLike, X: ArrayLike) -> Array:
    """Each example's probability of being a 1."""
    return sigmoid_of(scores(beta, X))


def predict(beta: ArrayLike, X: ArrayLike, threshold: float = 0.5) -> NDArray[Any]:
    """Each example's class: 1 where the probability is at least `threshold`, otherwise 0."""
    return (probability(beta, X) >= probabilities(threshold, "threshold")).astype(int)


def example_costs(beta: ArrayLike, X: ArrayLike, y: ArrayLike) -> Array:
    """Each example's log loss: -ln of the probability given to its true class."""
    X, y = examples(X, y)
    return losses_of(scores_of(coefficients(beta, X.shape[1]), X), y)


def cost(beta: ArrayLike, X: ArrayLike, y: ArrayLike, l2: float = 0) -> float:
    """The mean log loss, plus a charge for large slopes. `l2` is scikit-learn's 1 / C."""
    losses = example_costs(beta, X, y)
    penalty = penalty_of(np.ravel(beta).astype(float), strength(l2))
    return float(losses.sum() + penalty) / len(losses)


def log_likelihood(beta: ArrayLike, X: ArrayLike, y: ArrayLike) -> float:
    """The log of the probability that the model gives to all the labels together."""
    return -float(example_costs(beta, X, y).sum())


def gradient(beta: ArrayLike, X: ArrayLike, y: ArrayLike, l2: float = 0) -> Array:
    """The slope of `cost` along each coefficient: the mean of (p - y)·x."""
    X, y = examples(X, y)
    beta = coefficients(beta, X.shape[1])
    return gradient_of(beta, X, sigmoid_of(scores_of(beta, X)) - y, strength(l2))
