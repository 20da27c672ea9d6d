"""What the explorers of descent share: a fair rate and a run in words."""

import numpy as np

from logreg_core import cost
from logreg_core.inputs import Array
from logreg_lab.plots import Examples, number


def steady_rate(x: Array) -> float:
    """A rate at which every step lowers the cost: 1 over the most that the cost can curve."""
    mean = x.mean()
    return 4 / float(np.linalg.eigvalsh([[1, mean], [mean, mean**2 + x.var()]])[-1])


def lowest_cost(best: Array | None, data: Examples) -> float | None:
    return None if best is None else cost(best, data.X, data.y)


def progress(costs: Array, lowest: float | None) -> str:
    """How a run has gone so far."""
    steps, rises = len(costs) - 1, np.count_nonzero(np.diff(costs) > 1e-12)
    target = "there is no best fit" if lowest is None else f"the lowest possible is {lowest:.4f}"
    trend = f"It rose on {rises} of them." if rises else "It never rose." if steps else ""
    taken = f"{steps} step{'s' * (steps != 1)}"
    return f"After {taken} the cost is {number(costs[-1], 4)}; {target}. {trend}".strip()
