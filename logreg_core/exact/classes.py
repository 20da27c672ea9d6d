"""From labels of any kind to numbered classes."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..inputs import listed, one_each


def outcomes(y: Any, rows: int) -> tuple[NDArray[Any], NDArray[Any]]:
    """The two or more different labels in y, in order, and each row's place among them."""
    values = one_each(np.asarray(y), "y", rows)
    ordered = getattr(getattr(y, "dtype", None), "ordered", False)  # pandas knows that low < high
    if values.dtype.kind in "biuf" and not ordered and not np.ma.is_masked(y):
        low, high = values.min(), values.max()  # two numbers need no sorting
        is_high = values == high
        if -np.inf < low < high < np.inf and (is_high | (values == low)).all():
            return np.array([low, high]), is_high
    absent: Any = []
    if np.ma.isMaskedArray(y) and y.mask.any():
        absent = y.mask
    elif values.dtype.kind == "f":
        absent = ~np.isfinite(values)
    elif hasattr(y, "isna"):
        absent = y.isna()
    elif values.dtype.kind in "OU":  # numpy turns a nan in a list of text into "nan"
        given = np.asarray(y, dtype=object).flat
        absent = [not isinstance(v, str) and str(v) in ("None", "nan", "<NA>") for v in given]
    if len(missing := np.flatnonzero(absent)):
        raise ValueError(
            f"y is missing (nan) or infinite at rows {listed(missing)} (counting from 0). "
            "Drop those rows."
        )
    try:
        classes, places = np.unique(values, return_inverse=True)
    except TypeError:
        raise ValueError("y mixes text and numbers. Write each label in one way.") from None
    if len(classes) == 1:
        raise ValueError(
            f"y has only one class: every label is {classes[0]}. Give examples of both outcomes."
        )
    if ordered:
        order = np.argsort(y.dtype.categories.get_indexer(classes))
        return classes[order], np.argsort(order)[places]
    return classes, places
