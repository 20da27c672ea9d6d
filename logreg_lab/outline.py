"""The course's table of contents, read from the lessons. Every list of lessons is made from it."""

from dataclasses import dataclass
from functools import cache
from importlib import import_module

from . import course
from .lessons import SOURCE


@dataclass(frozen=True)
class Lesson:
    number: int
    stem: str  # its notebook's name, without the extension
    title: str  # as in "1. The S-curve"
    question: str


@cache
def parts() -> dict[str, list[Lesson]]:
    """Each part's name, and its lessons in order. The start page is in none."""
    found: dict[str, list[Lesson]] = {}
    part = ""
    for script in sorted(SOURCE.glob("[0-9][0-9]_*.py"))[1:]:
        number = int(script.name[:2])
        folder = import_module(f"{course.__name__}.lesson_{number:02}")
        part = getattr(folder, "OPENS", part)
        lines = script.read_text(encoding="utf-8").splitlines()
        title = next(line.removeprefix("# # ") for line in lines if line.startswith("# # "))
        found.setdefault(part, []).append(Lesson(number, script.stem, title, folder.QUESTION))
    return found
