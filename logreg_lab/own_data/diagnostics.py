"""Where the model misses, and which rows steer it."""

from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from logreg_core.formulas import losses_of, sigmoid_of
from logreg_core.inputs import Array

from .preparation import Prepared


class BinnedResiduals(NamedTuple):
    predicted: Array
    residuals: Array  # the share that were positive, less the share predicted
    reaches: Array  # two standard errors, if the model is right

    @property
    def outside(self) -> Any:
        return np.abs(self.residuals) > self.reaches


def influence_table(data: Prepared, z: Array, is_penalised: bool) -> pd.DataFrame:
    """As R gives them. A row of counts or trials is one row, however many it stands for."""
    ones, people = data.successes, data.people
    variances = people * sigmoid_of(z) * sigmoid_of(-z)
    errors, shares = ones - people * sigmoid_of(z), ones / people
    loss = ones * losses_of(z, np.ones(())) + (people - ones) * losses_of(z, np.zeros(()))
    least = -sum(
        n * np.log(np.where(n > 0, q, 1)) for n, q in [(ones, shares), (people - ones, 1 - shares)]
    )
    with np.errstate(all="ignore"):  # a row that has a coefficient to itself has a hat of 1
        pearson = np.where(errors == 0, 0, errors / np.sqrt(variances))
        hat = np.full(len(z), np.nan) if is_penalised else _leverages(data.X, variances)
        cooks = pearson**2 * hat / ((data.X.shape[1] + 1) * (1 - hat) ** 2)
    columns = {
        "hat": hat,
        "deviance_residual": np.sign(errors) * np.sqrt(2 * np.maximum(loss - least, 0)),
        "pearson_residual": pearson,
        "cooks_distance": np.where(hat < 1 - 1e-9, cooks, np.nan),
    }
    return pd.DataFrame(columns, data.table.index[data.rows])


def _leverages(X: Array, variances: Array) -> Array:
    weighted = (X - variances @ X / variances.sum()) * np.sqrt(variances)[:, None]
    weighted /= np.linalg.norm(weighted, axis=0)
    inverse = np.linalg.pinv(weighted.T @ weighted, rcond=1e-14, hermitian=True)
    return variances / variances.sum() + np.einsum("ij,ij->i", weighted @ inverse, weighted)


def binned_residuals(data: Prepared, p: Array) -> BinnedResiduals:
    """Bins of about equal numbers of people, in order of p. People with one p share a bin."""
    people = data.people
    count = int(np.clip(np.sqrt(people.sum()), 2, 40))
    edges = np.quantile(p, np.arange(1, count) / count, weights=people, method="inverted_cdf")
    bins = np.unique(np.searchsorted(edges * (1 + 1e-12), p), return_inverse=True)[1]
    sums = (people, people * p, data.successes, people * p * (1 - p))
    sizes, expected, ones, variances = (np.bincount(bins, each) for each in sums)
    return BinnedResiduals(
        expected / sizes, (ones - expected) / sizes, 2 * np.sqrt(variances) / sizes
    )
