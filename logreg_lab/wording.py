"""Small pieces of sentences."""

from collections.abc import Iterable

from logreg_core.inputs import listed


def quoted(name: object, longest: int = 60) -> str:
    text = str(name)
    return f"“{text if len(text) <= longest else text[: longest - 1] + '…'}”"


def all_quoted(names: Iterable[object], most: int = 6) -> str:
    return listed([quoted(name) for name in names], most)


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def figure(value: float) -> str:
    """Three significant digits, without an exponent where people would not write one."""
    if 1_000 <= abs(value) < 1e7:
        return f"{value:,.0f}"
    return f"{value:.3g}"
