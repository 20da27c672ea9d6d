"""Makes the teacher's copy of a lesson."""

from copy import deepcopy
from typing import Any

from .catalogue import find


def solved(notebook: Any) -> Any:
    """A copy with no outputs, and the solution in each cell whose metadata names an `exercise`."""
    copy = deepcopy(notebook)
    for cell in copy["cells"]:
        if cell["cell_type"] != "code":
            continue
        cell["outputs"], cell["execution_count"] = [], None
        if name := cell["metadata"].get("exercise"):
            if (exercise := find(name)) is None:
                raise ValueError(
                    f"A cell is marked as the exercise {name!r}, but no lesson declares it. "
                    "Correct the name, or add it to its lesson's exercises.py."
                )
            cell["source"] = exercise.source
    return copy
