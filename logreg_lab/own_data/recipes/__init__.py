"""The few lines of another library that repeat a report's fit, starting from the user's file."""

from contextlib import suppress

from ..findings import Findings
from .python import python_code
from .r import r_code

LIBRARIES = ("scikit-learn", "statsmodels", "R")


def recipe(found: Findings, library: str, with_folders: bool = True) -> str:
    chosen = next((name for name in LIBRARIES if name.lower() == str(library).lower()), None)
    if chosen is None:
        raise ValueError(f'library is {library!r}. Give "scikit-learn", "statsmodels" or "R".')
    if found.penalised and chosen != "scikit-learn":
        raise ValueError(f'This fit has a penalty that {chosen}\'s own lacks. Use "scikit-learn".')
    return (
        r_code(found, with_folders) if chosen == "R" else python_code(found, chosen, with_folders)
    )


def recipes_to_share(found: Findings) -> dict[str, str]:
    """Each recipe that there is. They name the file, but not the folders on the user's computer."""
    recipes = {}
    for library in LIBRARIES:
        with suppress(ValueError):
            recipes[library] = recipe(found, library, with_folders=False)
    return recipes
