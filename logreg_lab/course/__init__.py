"""One folder a lesson, `lesson_NN`, and `common` for what lessons share.

In a lesson's folder, `__init__.py` gives the QUESTION that the lesson answers and, in the first
lesson of a part of the course, the part that it OPENS. `exercises.py` declares its exercises.
A module whose name starts with `_` is the lesson's own maths or drawing. Any other, NAME.py, holds
the explorer NAME.
"""

from pathlib import Path

_FOLDER = Path(__file__).parent


def exercise_modules() -> dict[int, str]:
    """Each lesson's number, and the module that declares its exercises."""
    files = sorted(_FOLDER.glob("lesson_*/exercises.py"))
    return {int(file.parent.name.removeprefix("lesson_")): _module(file) for file in files}


def explorer_modules() -> dict[str, str]:
    """Each explorer's name, and the module that holds it."""
    files = sorted(_FOLDER.glob("lesson_*/[!_]*.py"))
    return {file.stem: _module(file) for file in files if file.stem != "exercises"}


def _module(file: Path) -> str:
    return f"{__name__}.{file.parent.name}.{file.stem}"
