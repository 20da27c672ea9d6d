"""Measuring features in standard deviations from their means, and going back."""

from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike

from .inputs import Array, features, refuse_reordered


class Scale(NamedTuple):
    """What to subtract from each feature, and what to divide it by."""

    mean: Any
    spread: Any

    @classmethod
    def of(cls, X: Array, counts: Array | None = None) -> Self:
        X = np.asfortranarray(X)  # numpy adds up a column far faster when it is stored in one piece
        mean = np.average(X, 0, counts)
        spread = np.sqrt(np.average((X - mean) ** 2, 0, counts))
        # A constant column has no spread to divide by, so it is only centred.
        return cls(mean, np.where(np.ptp(X, axis=0) > 0, spread, 1)[()])

    def standard(self, X: Any) -> Array:
        return (X - self.mean) / self.spread

    def raw(self, standard: Array) -> Array:
        return self.mean + self.spread * standard

    def raw_beta(self, beta: Array) -> Array:
        """Coefficients for the standard features, along the last axis, in the features' units."""
        slopes = beta[..., 1:] / self.spread
        intercept = beta[..., :1] - (slopes * self.mean).sum(axis=-1, keepdims=True)
        return np.concatenate([intercept, slopes], axis=-1)


def standardize(X_train: ArrayLike, X_new: ArrayLike | None = None) -> Array:
    """X_new (or X_train itself) in standard deviations from X_train's mean, column by column."""
    given = X_train if X_new is None else X_new
    refuse_reordered(X_train, X_new, part="columns")
    train, new = features(X_train), features(given)
    if new.shape[1] != train.shape[1]:
        raise ValueError(
            f"X_train has {train.shape[1]} column(s) and X_new has {new.shape[1]}. "
            "Give both the same columns, and write a single example as one row, [[a, b]]."
        )
    return Scale.of(train).standard(new).reshape(np.shape(given))
