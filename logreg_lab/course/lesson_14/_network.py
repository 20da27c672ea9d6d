"""One hidden layer of logistic units, trained by gradient descent as lesson 14 writes it."""

import numpy as np

from logreg_core.formulas import gradient_of, scores_of, sigmoid_of
from logreg_core.inputs import Array


def network_scores(hidden: Array, output: Array, X: Array) -> Array:
    """The output unit's score. `hidden` has a column of coefficients for each hidden unit."""
    return scores_of(output, sigmoid_of(X @ hidden[1:] + hidden[0]))


def train(
    X: Array, y: Array, units: int, seed: int, rate: float, steps: int
) -> list[tuple[Array, Array]]:
    """The hidden and the output coefficients at a random start, and after each step."""
    random = np.random.default_rng(seed)
    hidden, output = random.normal(size=(X.shape[1] + 1, units)), random.normal(size=units + 1)
    design = np.column_stack([np.ones(len(X)), X])
    path = [(hidden, output)]
    for _ in range(steps):
        h = sigmoid_of(design @ hidden)
        errors = sigmoid_of(scores_of(output, h)) - y
        blame = errors[:, None] * output[1:] * h * (1 - h)
        hidden = hidden - rate * design.T @ blame / len(X)
        output = output - rate * gradient_of(output, h, errors, 0)
        path.append((hidden, output))
    return path
