"""Explorers: each is a picture, its controls and a rule. They load when they are first used."""

from importlib import import_module
from typing import Any

from .course import explorer_modules

_MODULES = explorer_modules()

__all__ = sorted(_MODULES)


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"There is no explorer called {name!r}. Choose from {__all__}.")
    return getattr(import_module(_MODULES[name]), name)


def __dir__() -> list[str]:
    return __all__
