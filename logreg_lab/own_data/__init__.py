"""Read a user's table, analyse it, report. Each part loads when it is first used."""

from importlib import import_module
from typing import Any

_HOMES = {
    "QuestionError": ".doubts",
    "Report": ".report",
    "analyse": ".analysis",
    "read_table": "..tables.reading",
    "upload_form": ".form",
}

__all__ = ["QuestionError", "Report", "analyse", "read_table", "upload_form"]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name], __name__), name)
