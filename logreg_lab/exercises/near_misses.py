"""Numbers that are another number in disguise: rounded, or written as a percentage."""

import re
from typing import Any

import numpy as np

from .values import is_numeric, same

PERCENTAGE = "That looks like a percentage. Give a number from 0 to 1."
ROUGHEST = 0.05  # two significant figures are always this close; 1 for 0.6 is a different answer


def is_rounding(given: Any, exact: Any) -> bool:
    """Whether someone who worked out `exact` might have written it down as `given`."""
    if not (is_numeric(given) and is_numeric(exact) and given.shape == exact.shape):
        return False
    rounded = any(same(given, np.round(exact, places), 1e-12) for places in range(-2, 7))
    return rounded and np.allclose(given, exact, rtol=ROUGHEST, atol=0)


def resembles(given: Any, exact: Any, tolerance: float) -> bool:
    return same(given, exact, tolerance) or is_rounding(given, exact)


def as_share(given: Any, wanted: Any) -> Any:
    """`given` read as a percentage, or None unless it could be one and `wanted` is a share."""
    if not (is_numeric(wanted) and np.all((wanted >= 0) & (wanted <= 1))):
        return None
    if isinstance(given, str) and (match := re.fullmatch(r"\s*(\d+\.?\d*)\s*%\s*", given)):
        return np.float64(match[1]) / 100
    return given / 100 if is_numeric(given) and 1 < given.max(initial=0) <= 100 else None
