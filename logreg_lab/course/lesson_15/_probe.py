"""A new example that jumps to the pointer."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

from logreg_lab.live.pointer import Drag, Point, State


def probe(ax: Axes, start: Point | None) -> dict[str, Any]:
    """The controls that give `update` a `point`, from `start` or the middle of `ax`."""
    point = np.mean([ax.get_xlim(), ax.get_ylim()], axis=1) if start is None else start
    if np.shape(point) != (2,) or not np.isfinite(point).all():
        raise ValueError(f"star is {start!r}. Give a value for each feature, as in star=(46, 201).")
    return {"point": State(tuple(point)), "drag": Drag(ax, lambda at: {"point": (at.x, at.y)})}
