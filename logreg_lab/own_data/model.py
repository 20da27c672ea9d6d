"""The plain fit if there is one, Firth's under separation, and a penalised one for too few rows."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from logreg_core import CollinearityError, Fit, SeparationError, fit, sigmoid
from logreg_core.exact.careful import redundant_columns
from logreg_core.inputs import Array
from logreg_core.scaling import Scale

PENALTY = 1.0  # on standardised columns


@dataclass
class Model:
    kept: list[int]  # the columns of X that are not redundant
    beta: Array  # in X's own units
    fit: Fit
    separating: list[int] = field(default_factory=list)

    def probability(self, X: Array) -> Array:
        slopes = np.zeros(X.shape[1])
        slopes[self.kept] = self.beta[1:]
        return sigmoid(self.beta[0] + X @ slopes)


def fitted(X: Array, y: Array, counts: Array | None, yielding: Any, firth: bool) -> Model:
    """Of columns that follow from each other, one that is `yielding` goes, or else the later."""
    kept = np.flatnonzero(X.min(axis=0) < X.max(axis=0)).tolist()
    if (len(y) if counts is None else counts.sum()) <= len(kept):
        scale = Scale.of(X[:, kept], counts)
        best = fit(scale.standard(X[:, kept]), y, PENALTY, counts=counts)
        return Model(kept, scale.raw_beta(best.beta), best)
    if len(y) > len(kept):
        try:
            return _unpenalised(X, y, counts, kept, firth)
        except CollinearityError:
            pass
    order = sorted(kept, key=lambda j: yielding[j])
    redundant = {order[j] for j in redundant_columns(X[:, order])}
    return _unpenalised(X, y, counts, [j for j in kept if j not in redundant], firth)


def _unpenalised(X: Array, y: Array, counts: Array | None, kept: list[int], firth: bool) -> Model:
    table = X if len(kept) == X.shape[1] else X[:, kept]
    try:
        best = fit(table, y, names=list(map(str, kept)), counts=counts, firth=firth)
        return Model(kept, best.beta, best)
    except SeparationError as error:
        best = fit(table, y, counts=counts, firth=True)
        return Model(kept, best.beta, best, [int(name) for name in error.columns])
