"""The plain fit if there is one and a penalised fit if not, and how it does on unseen rows."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from logreg_core import CollinearityError, Fit, SeparationError, fit, sigmoid
from logreg_core.inputs import Array
from logreg_core.scaling import Scale

from ..progress import Progress

FOLDS = 5
PENALTY = 1.0  # on standardised columns


@dataclass
class Model:
    kept: list[int]  # the columns of X that are not redundant
    beta: Array  # in X's own units
    fit: Fit
    separating: list[int]

    def probability(self, X: Array) -> Array:
        slopes = np.zeros(X.shape[1])
        slopes[self.kept] = self.beta[1:]
        return sigmoid(self.beta[0] + X @ slopes)


def fitted(X: Array, y: Array, numbers: Any) -> Model:
    """`numbers` marks the columns that are not dummies."""
    kept, separating = np.flatnonzero(X.min(axis=0) < X.max(axis=0)).tolist(), []
    while len(y) > len(kept):
        try:
            best = fit(X if len(kept) == X.shape[1] else X[:, kept], y, names=list(map(str, kept)))
            return Model(kept, best.beta, best, [])
        except CollinearityError as error:
            # Any one of them can go. Losing a number leaves every label's comparison intact.
            kept.remove(max(map(int, error.columns), key=lambda j: (numbers[j], j)))
        except SeparationError as error:
            separating = [int(j) for j in error.columns]
            break
    scale = Scale.of(X[:, kept])
    best = fit(scale.standard(X[:, kept]), y, l2=PENALTY)
    return Model(kept, scale.raw_beta(best.beta), best, separating)


def folds_of(y: Array) -> Any:
    """Each row's fold. Each class is shuffled, then dealt out in turn."""
    order = np.random.default_rng(0).permutation(len(y))
    order = order[np.argsort(y[order] == 1, kind="stable")]
    folds = np.empty(len(y), int)
    folds[order] = np.arange(len(y)) % FOLDS
    return folds


def held_out(X: Array, y: Array, numbers: Any, show: Progress) -> Array:
    """Each row's probability, from a model that was scaled, pruned and fitted without it."""
    folds, p = folds_of(y), np.empty(len(y))
    room = np.empty(X.size)  # one for all the folds: fresh memory costs more than the copying
    for fold in range(folds.max() + 1):
        show(f"Testing on fold {fold + 1} of {FOLDS}", 0.4 + 0.5 * fold / FOLDS)
        train, test = np.flatnonzero(folds != fold), np.flatnonzero(folds == fold)
        part = room[: len(train) * X.shape[1]].reshape(-1, len(train))
        model = fitted(X.T.take(train, 1, part, "clip").T, y[train], numbers)
        p[test] = model.probability(X)[test]
    return p
