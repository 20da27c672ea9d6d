"""Why there is no single best fit, in the user's own column names, and what to do about it."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..inputs import Array, listed
from .solver import Problem, Runaway, Solution, minimise, triangle


class NoBestFitError(ValueError):
    """No single set of coefficients is best. `columns` names the features responsible."""

    def __init__(self, message: str, columns: Sequence[str] = ()):
        super().__init__(message)
        self.columns = list(columns)


class SeparationError(NoBestFitError):
    """The features split the classes, so a steeper curve always fits better."""


class CollinearityError(NoBestFitError):
    """A feature is constant, or can be worked out from the others."""


def dependencies(design: Array, rounding: Array) -> Array:
    """A row for each way to combine the design's features into 0, to within their `rounding`."""
    lengths = np.linalg.norm(design, axis=1)
    lengths[lengths == 0] = 1
    noise = np.minimum(rounding / lengths, 1e-4) + 1e-11
    factor = triangle(design.T / lengths)
    kept, found, j = list(range(len(design))), [], 1
    while j < len(kept):
        if (left_over := abs(factor[j, j]) if j < len(factor) else 0) < 1e-3:
            weights = np.append(np.linalg.solve(factor[:j, :j], -factor[:j, j]), 1)
            if left_over <= (allowed := np.abs(weights) @ noise[kept[: j + 1]]):
                weights[:j][np.abs(weights[:j]) < min(10 * allowed, 1e-3)] = 0
                found.append(np.bincount(kept[: j + 1], weights, len(design)) / lengths)
                factor = triangle(np.delete(factor, j, axis=1))
                del kept[j]
                continue
        j += 1
    return np.reshape(found, (-1, len(design)))


def refuse_dependent(combinations: Array, names: list[str]) -> None:
    groups = [[names[j] for j in np.flatnonzero(row[1:])] for row in combinations]
    if not groups:
        return
    causes = [
        f"`{last}` can be worked out exactly from {_quoted(others)}, so their effects cannot be "
        "told apart (they are collinear)"
        if others
        else f"`{last}` is constant, so it cannot be told from the intercept"
        for *others, last in groups
    ]
    raise CollinearityError(
        f"No single best fit exists: {'; '.join(causes[:3])}{'; and so on' * (len(causes) > 3)}. "
        f"Drop {_quoted([group[-1] for group in groups])}, or pass `l2=1.0` to choose the fit "
        "with the smallest slopes.",
        [names[j] for j in np.flatnonzero(combinations[:, 1:].any(axis=0))],
    )


def refuse_split(X: Array, places: NDArray[Any], classes: NDArray[Any], names: list[str]) -> None:
    """Raise if any one column has some classes wholly on one side of the others."""
    groups = [X[places == k] for k in range(len(classes))]
    lows, highs = (np.array([end(rows, axis=0) for rows in groups]) for end in (np.min, np.max))
    order = np.argsort(lows / 2 + highs / 2, axis=0)
    below = np.maximum.accumulate(np.take_along_axis(highs, order, 0))[:-1]
    above = np.minimum.accumulate(np.take_along_axis(lows, order, 0)[::-1])[-2::-1]
    if not (splits := below <= above).any():
        return
    columns = [names[j] for j in np.flatnonzero(splits.any(axis=0))]
    j, cut = np.argwhere((strict if (strict := below < above).any() else splits).T)[0]
    name, low, high = names[j], below[cut, j], above[cut, j]
    digits = 15 if f"{low:.3g}" == f"{high:.3g}" else 6
    sides = [
        f"every row with {name} {sign} {edge:.{digits}g} has y = "
        + " or ".join(map(str, classes[np.sort(side)]))
        for sign, edge, side, any_rows in [
            ("≤" if low < high else "<", low, order[: cut + 1, j], lows[:, j].min() < high),
            ("≥" if low < high else ">", high, order[cut + 1 :, j], highs[:, j].max() > low),
        ]
        if any_rows
    ]
    how = _how(low < high) if len(classes) == 2 else "some classes from the others (separation)"
    others = [other for other in columns if other != name]
    also = f". {_quoted(others)} would also be enough" if others else ""
    raise _separation(f"`{name}` splits {how}: {', and '.join(sides)}{also}", columns)


def separation(
    problem: Problem, runaway: Runaway, noise: float, names: list[str]
) -> SeparationError:
    """The error for a split by several columns together, naming as few as will do."""
    weights = np.abs(runaway.direction[:, 1:]).max(axis=0)
    chosen = np.argsort(-weights)[: np.count_nonzero(weights > noise * weights.max())]
    sample = slice(None, None, 1 + len(problem.places) // 2000)
    for size in range(2, min(len(chosen), 30 // (problem.count - 1))):
        design = problem.design[np.append(0, chosen[:size] + 1)]
        trial = Problem(design[:, sample], problem.places[sample], problem.count)
        outcome = minimise(trial, noise)  # what cannot split a sample cannot split the whole
        if sample.step > 1 and not isinstance(outcome, Solution):
            outcome = minimise(trial := Problem(design, problem.places, problem.count), noise)
        if isinstance(outcome, Runaway) and outcome.proved:
            chosen, runaway, problem = chosen[:size], outcome, trial
            break
    columns = [names[j] for j in sorted(chosen)]
    narrowest = problem.margins(runaway.direction)[~problem.own].min()
    complete = narrowest > 10 * noise * np.abs(runaway.direction).sum()
    how = _how(complete) if runaway.proved else "the classes to within rounding error (separation)"
    together = "a combination of " * (len(columns) > 1)
    return _separation(f"{together}{_quoted(columns)} splits {how}", columns)


def _how(complete: bool) -> str:
    if complete:
        return "the classes perfectly (complete separation)"
    return "the classes perfectly in some of the rows (quasi-complete separation)"


def _separation(cause: str, columns: list[str]) -> SeparationError:
    return SeparationError(
        f"No best fit exists: {cause}. So a steeper curve always fits better. "
        "Pass `l2=1.0` to hold the slopes back, and check that no feature gives the answer away.",
        columns,
    )


def _quoted(names: list[str]) -> str:
    return listed([f"`{name}`" for name in names], 8)
