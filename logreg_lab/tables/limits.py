"""How much is too much. docs/own-data.md states the same figures."""

LIMITS = {
    "rows": 2_000_000,
    "columns": 5_000,
    "model columns": 1_000,
    "model cells": 500_000_000,  # rows × model columns
    "bytes": 2_000_000_000,
    "unpacked bytes": 1_000_000_000,
    "sheet cells": 50_000_000,
}


class RefusedError(ValueError):
    """Our own refusal, which needs no further explaining."""


def refuse_beyond(limit: str, count: int, what: str, fix: str) -> None:
    if count > LIMITS[limit]:
        raise RefusedError(f"{what} has {count:,} {limit}; the limit is {LIMITS[limit]:,}. {fix}")


def refuse_size(rows: int, columns: int, what: str) -> None:
    refuse_beyond("rows", rows, what, "Take a random sample of its rows.")
    refuse_beyond("columns", columns, what, "Keep only the columns that you need.")
