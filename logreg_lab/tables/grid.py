"""A file's cells before anything is known about them."""

from dataclasses import dataclass, field

# A row is one string with this between its cells: a million lists would take longer to make
# than the whole analysis takes to run.
BETWEEN = "\x1f"


@dataclass
class Grid:
    rows: list[str]
    notes: list[str] = field(default_factory=list)
    decimal: str | None = None  # the decimal mark, if the kind of file implies one
    is_sheet: bool = False


def joined(cells: list[str]) -> str:
    return BETWEEN.join(cells).replace("\n", " ").replace("\r", " ")
