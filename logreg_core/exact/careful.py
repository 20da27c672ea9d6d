"""From the user's table to the best coefficients in the table's own units, or to a diagnosis."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..inputs import Array, features
from .diagnosis import dependencies, refuse_dependent, refuse_split, separation
from .solver import EPSILON, Problem, Runaway, Solution, minimise


def solve(
    X: Any, places: NDArray[Any], classes: NDArray[Any], l2: float, names: Sequence[str]
) -> Solution:
    """Each later class's coefficients against the first. `l2` charges as softmax does."""
    table, count, names = features(X, names), len(classes), list(names)
    rows, columns = table.shape
    if l2 and columns >= max(rows, 200):
        return _checked(_solve_wide(table, places, classes, l2), table, places)
    if rows <= columns and not l2:
        raise ValueError(
            f"There are too few rows: {rows} rows cannot settle {columns + 1} coefficients. "
            "Use fewer features or more rows, or pass `l2=1.0` to hold the slopes back."
        )
    sizes = np.abs(table).max(axis=0)
    for j in np.flatnonzero((sizes > 1e120) | ((sizes > 0) & (sizes < 1e-120))):
        raise ValueError(f"`{names[j]}` reaches {sizes[j]:.3g}, which is too extreme. Rescale it.")
    design, to_units = _standard_design(table)
    rounding = np.append(0, np.linalg.norm(table * to_units.diagonal()[1:], axis=0))
    design[rounding * 4 * EPSILON > np.linalg.norm(design, axis=1)] = 0  # 0.1 + 0.2 is 0.3
    if l2:
        root = _root(design, rounding, to_units, l2, count)
        outcome = minimise(Problem(design, places, count, root), None)
        found = outcome.converted(to_units) if isinstance(outcome, Solution) else None
        return _checked(found, table, places)
    refuse_dependent(dependencies(design, rounding * _precision(X)), names)
    refuse_split(table, places, classes, names)
    problem = Problem(design, places, count)
    noise = 1e-13 + EPSILON * np.abs(to_units[0]).max()  # large offsets leave fewer digits
    outcome = minimise(problem, None if columns == 1 else noise)
    if isinstance(outcome, Runaway):
        raise separation(problem, outcome, noise, names)
    return outcome.converted(to_units, problem.covariance(outcome.beta, to_units))


def _checked(found: Solution | None, table: Array, places: NDArray[Any]) -> Solution:
    """A penalised fit, provided that its coefficients still work in the table's own units."""
    if found is not None:
        raw = Problem(np.vstack([np.ones(len(table)), table.T]), places, len(found.beta) + 1)
        loss, _ = raw.cost(found.beta.ravel(), raw.margins(found.beta))
        if abs(loss + found.log_likelihood) < 1e-4 * (1 + loss):
            return found
    raise ValueError(
        "The features are so large, and so alike, that rounding error outweighs the penalty. "
        "Standardise them (before taking any powers), or raise l2."
    )


def _standard_design(table: Array) -> tuple[Array, Array]:
    """Ones and rescaled features, and the matrix that puts their coefficients back in units.

    Medians set the centre and the scale, so that one wild value cannot squash the others.
    """
    design = np.vstack([np.ones(len(table)), table.T])
    middle = len(table) // 2
    centre = np.partition(design[1:], middle)[:, middle]
    design[1:] -= centre[:, None]
    gaps = np.sort(np.abs(design[1:]))
    typical = gaps[np.arange(len(gaps)), ((gaps == 0).sum(axis=1) + len(table) - 1) // 2]
    scale = np.where(typical > 0, typical, 1 + np.abs(centre))
    design[1:] /= scale[:, None]
    to_units = np.diag(np.append(1, 1 / scale))
    to_units[0, 1:] = -centre / scale
    return design, to_units


def _precision(X: Any) -> float:
    """The relative rounding error that X's values arrived with."""
    kinds = X.dtypes if hasattr(X, "columns") else [getattr(X, "dtype", None)]
    return 2.0**-23 if any(str(kind).lower() == "float32" for kind in kinds) else 4 * EPSILON


def _root(design: Array, rounding: Array, to_units: Array, l2: float, count: int) -> Array:
    """The penalty's square root, which charges each class's slopes for leaving their mean."""
    # The best slopes have no part along a redundant combination. Charging heavily for such a part
    # leaves the optimum where it is, and stops rounding error from outweighing a small penalty.
    order = np.append(0, 1 + np.argsort(to_units.diagonal()[1:]))  # the small columns give way
    redundant = dependencies(design[order], 4 * EPSILON * rounding[order])[:, np.argsort(order)]
    pins = redundant * np.append(0, to_units.diagonal()[1:] ** 2)
    pins /= np.abs(pins).max(axis=1, keepdims=True)
    root = np.vstack([np.sqrt(l2) * to_units[1:], pins])
    return np.kron(np.linalg.cholesky(np.eye(count - 1) - 1 / count).T, root)


def _solve_wide(table: Array, places: NDArray[Any], classes: NDArray[Any], l2: float) -> Solution:
    """The best slopes are a blend of the gaps between rows, so fit only in the space those span."""
    gaps = table - table[0]
    order = np.argsort(-np.abs(gaps).max(axis=0))  # largest first keeps small columns accurate
    axes = np.linalg.qr(gaps[1:, order].T)[0][np.argsort(order)]
    to_units = np.block([[np.ones(1), -table[0] @ axes], [np.zeros((len(axes), 1)), axes]])
    return solve(gaps @ axes, places, classes, l2, [""] * axes.shape[1]).converted(to_units)
