"""Make any matplotlib figure move. Nothing here knows of logistic regression."""

from __future__ import annotations

import sys
from collections.abc import Callable
from types import ModuleType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from .view import Live


def live(figure: Figure, update: Callable[..., str | None], /, **controls: Any) -> Live:
    """Show `figure` under its controls, and call `update(**values)` whenever one moves.

    `update` changes the figure's artists and returns a sentence that says what it now shows.
    Artists made with `animated=True` are quick to move; a change to any other redraws the figure.

    A control is `(low, high)` or `(low, high, step)` for a slider, a list for a choice, a bool
    for a tick box, any ipywidget with a value, or one from `logreg_lab.live.controls` or
    `logreg_lab.live.pointer`.
    """
    from .view import Live  # matplotlib and ipywidgets load with the first figure

    return Live(figure, update, controls)


class _CallablePackage(ModuleType):
    """`logreg_lab.live` names both this package and the function, so calling it calls that."""

    __call__ = staticmethod(live)


sys.modules[__name__].__class__ = _CallablePackage
