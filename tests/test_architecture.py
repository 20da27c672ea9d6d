"""Imports run one way: notebooks, then logreg_lab, then logreg_core."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import pytest

from tests.conftest import ROOT


def imports_of(file):
    home = ".".join(file.relative_to(ROOT).parts[:-1])
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), home)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def imported_by(package):
    for file in (ROOT / package.replace(".", "/")).rglob("*.py"):
        yield from imports_of(file)


@pytest.mark.parametrize(
    ("package", "forbidden"),
    [
        ("logreg_core", ("logreg_lab", "matplotlib", "pandas")),
        ("logreg_lab", ("tools", "tests", "benchmarks", "book")),
        ("logreg_lab.live", ("logreg_core", "logreg_lab.plots", "logreg_lab.course")),
        ("logreg_lab.plots", ("logreg_lab.live", "logreg_lab.course", "ipywidgets")),
        ("logreg_lab.tables", ("logreg_lab.own_data", "logreg_lab.plots", "logreg_lab.live")),
        ("logreg_lab.own_data", ("logreg_lab.course", "logreg_lab.explore")),
        ("logreg_lab.course", ("logreg_lab.explore",)),
        ("logreg_lab.course.common", ("logreg_lab.course.lesson",)),
    ],
)
def test_imports_run_one_way(package, forbidden):
    names = list(imported_by(package))
    assert names
    assert [name for name in names if name.startswith(forbidden)] == []


def test_no_lesson_reaches_into_another():
    for folder in (ROOT / "logreg_lab/course").glob("lesson_*"):
        own = f"logreg_lab.course.{folder.name}"
        names = [name for name in imported_by(own) if name.startswith("logreg_lab.course.lesson")]
        assert [name for name in names if not name.startswith(own)] == []


def test_there_is_no_circle_of_imports_even_for_types_or_inside_functions():
    files = {
        ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): file
        for file in ROOT.glob("logreg_*/**/*.py")
    }
    graph = {
        module: {name if name in files else name.rpartition(".")[0] for name in imports_of(file)}
        for module, file in files.items()
    }
    TopologicalSorter(graph).prepare()  # raises CycleError, which names the circle
    assert "logreg_core.formulas" in graph["logreg_core.descent"]


def test_the_core_can_be_read_in_one_sitting():
    files = (ROOT / "logreg_core").glob("*.py")
    assert sum(len(file.read_text(encoding="utf-8").splitlines()) for file in files) < 1000


def test_no_name_hides_another_however_it_is_imported():
    script = """import logreg_lab.live.controls as controls, logreg_lab.course.lesson_06.boundary
from logreg_lab import explore, live, plots
assert callable(explore.boundary)
print(live(plots.panels("Mine")[0], lambda a: None, a=controls.switch("a")))"""
    assert "live figure: Mine" in subprocess.check_output([sys.executable, "-c", script], text=True)


def loaded_by(code):
    script = f"import sys; before = set(sys.modules); {code}; print(*set(sys.modules) - before)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    return {module.partition(".")[0] for module in modules} - sys.stdlib_module_names


def test_the_core_loads_numpy_and_nothing_else():
    assert loaded_by("import logreg_core") - loaded_by("import numpy") == {"logreg_core"}


def test_the_extensions_load_no_maths_or_drawing():
    assert loaded_by("import logreg_lab.server, logreg_lab.kernel") == {"logreg_lab"}


def test_an_explorer_loads_no_heavy_library_that_it_does_not_use():
    loaded = loaded_by("from logreg_lab import explore; explore.curve([1, 2, 3], [1, 0, 1])")
    assert not loaded & {"pandas", "scipy", "sklearn"}
