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


def refuse_beyond(limit: str, count: int, what: str, remedy: str) -> None:
    if count > LIMITS[limit]:
        raise ValueError(f"{what} has {count:,} {limit}; the limit is {LIMITS[limit]:,}. {remedy}")
