"""What scikit-learn may pass that `fit` does not take: sparse tables and weights for classes."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import issparse

from ..inputs import Array, row_counts

MOST_DENSE_CELLS = 100_000_000  # 800 MB, and the fit needs a few times that


def dense(table: Any) -> Array:
    if not issparse(table):
        return table
    rows, columns = table.shape
    if rows * columns > MOST_DENSE_CELLS:
        raise ValueError(
            f"X is a sparse table of {rows:,} rows and {columns:,} columns. It must be made dense, "
            f"and the limit for that is {MOST_DENSE_CELLS:,} cells. Keep fewer columns (as with "
            "`max_categories` or `max_features`), or use scikit-learn's own LogisticRegression."
        )
    return table.toarray()


def weights_of(
    sample_weight: Any, class_weight: Any, classes: NDArray[Any], places: NDArray[Any]
) -> Array | None:
    """Each row's own weight times its class's, or None if neither is given."""
    if np.isscalar(sample_weight):
        sample_weight = np.full(len(places), sample_weight)
    weights = row_counts(sample_weight, len(places), "sample_weight")
    if class_weight is None:
        return weights
    places, labels = places.astype(np.intp), classes.tolist()
    if isinstance(class_weight, str) and class_weight == "balanced":
        totals = np.bincount(places, weights)
        each = totals.mean() / np.where(totals > 0, totals, np.inf)
    elif isinstance(class_weight, dict) and not _is_misspelt(class_weight, labels):
        each = np.array([class_weight.get(label, 1) for label in labels])
    else:
        raise ValueError(
            f"class_weight is {class_weight!r}. Give 'balanced', or a dict of weights for "
            f"some of the labels {labels}."
        )
    return row_counts(
        each[places] * (1 if weights is None else weights), len(places), "class_weight"
    )


def _is_misspelt(weights: dict[Any, float], labels: list[Any]) -> bool:
    """A label that y lacks is harmless, as in one fold, unless another goes without a weight."""
    return bool(weights.keys() - set(labels)) and bool(set(labels) - weights.keys())
