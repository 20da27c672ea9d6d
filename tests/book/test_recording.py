"""Grids, budgets and the cache. These need no browser."""

import gzip
import json

import ipywidgets as widgets
import nbformat
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from book import cache
from book.grid import ladder, size, widget_axes
from book.recording import Budget, record
from logreg_lab import live, plots
from logreg_lab.live.controls import Steps, choice, log_slider, slider
from logreg_lab.live.pointer import Points


def wave(**controls):
    """A figure whose caption is its controls' values, and whose noise cannot be compressed."""
    figure, ax = plots.panels("A wave", height=1.5)
    ax.set(xlim=(0, 50), ylim=(0, 1))
    (line,) = ax.plot(np.zeros(50), animated=True)
    generator = np.random.default_rng(0)

    def show(**values):
        line.set_ydata(generator.random(50))
        if ax.get_xlabel() != values.get("name", ""):
            ax.set_xlabel(values["name"])
        return json.dumps(values, default=np.ndarray.tolist)

    return live(figure, show, **{n: c(ax) if callable(c) else c for n, c in controls.items()})


def contents(recording):
    whole = gzip.decompress(recording.packed)
    return json.loads(whole[4 : 4 + int.from_bytes(whole[:4], "little")])


def values_at(recording, *stops):
    strides = [control["stride"] for control in recording.description["controls"]]
    head = contents(recording)["heads"][np.dot(strides, stops)]
    return json.loads(json.loads(head)["caption"])


class Controls:
    def __init__(self, **controls):
        self.controls = controls


@given(st.integers(-300, 0), st.integers(1, 300), st.floats(0, 1), st.sampled_from([0.001, 0.1, 5]))
def test_every_grid_has_the_ends_the_start_and_zero_and_reads_true(low, high, start, step):
    control = slider("a", low * step, high * step, (low + start * (high - low)) * step, step)
    grids = ladder(widget_axes(Controls(a=control)))
    for (axis,) in grids:
        values = [stop.values["a"] for stop in axis.stops]
        assert values == sorted(set(values))
        assert {control.min, control.value, 0, control.max} <= set(values)
        assert [float(stop.text.replace("−", "-")) for stop in axis.stops] == values
        assert values[axis.describe()["start"]] == control.value
    assert size(grids[-1]) == high - low + 1


def test_a_coarse_grid_keeps_a_runs_first_steps_and_a_log_sliders_powers_of_ten():
    controls = Controls(step=Steps("step", 500), rate=log_slider("rate", 0.001, 1000, 0.03))
    steps, rates = next(grid for grid in ladder(widget_axes(controls)) if len(grid[1].stops) > 7)
    assert [stop.text for stop in steps.stops][:5] == ["0", "1", "2", "3", "4"]
    assert {"0.001", "0.03", "0.1", "1", "1000"} <= {stop.text for stop in rates.stops}


def test_each_frame_lies_where_the_page_looks_for_it():
    figure = wave(a=(-2, 2, 0.1), name=choice("name", [("One", "x"), ("Two", "y")]), on=True)
    recording = record(figure, Budget(frames=30))
    a, name, on = recording.description["controls"]
    assert name["texts"] == ["One", "Two"]
    assert a["texts"] == ["−2.0", "−1.0", "0.0", "1.0", "2.0"]
    assert values_at(recording, a["start"], name["start"], on["start"]) == figure.initial
    assert values_at(recording, 1, 1, 0) == {"a": -1, "name": "y", "on": False}
    assert len(contents(recording)["pictures"]) == len(set(contents(recording)["layersOf"])) == 2


def test_the_grid_is_as_fine_as_the_budget_allows():
    small, large = (record(wave(a=(0, 200, 1)), Budget(bytes=b)) for b in (15_000, 60_000))
    assert len(small.packed) <= 15_000 < len(large.packed)
    assert 20 < small.description["frames"] < large.description["frames"] == 201


def test_points_are_demonstrated_at_every_position_of_a_slider():
    figure = wave(a=(0, 2, 1), points=lambda ax: Points(ax, [[5, 0.5]], demo=((5, 0.5), (45, 0.5))))
    recording = record(figure, Budget(frames=40))
    _, drag = recording.description["controls"]
    assert values_at(recording, 0, 0) == {"a": 0, "points": [[5, 0.5]]}
    last = values_at(recording, 2, len(drag["texts"]) - 1)
    assert (last["a"], last["points"][0]) == (2, pytest.approx([45, 0.5]))


def test_a_widget_with_no_positions_is_left_as_it_began():
    recording = record(wave(word=widgets.Text("hi"), span=widgets.IntRangeSlider()), Budget())
    assert recording.description["controls"] == []
    assert recording.description["frames"] == 1


def test_a_figure_that_fails_at_some_position_is_not_published():
    figure, _ = plots.panels("Fails", height=1)
    with pytest.raises(RuntimeError, match=r"(?s)ZeroDivisionError.*'a': 0"):
        record(live(figure, lambda a: f"{1 / a}", a=(0, 4, 1)), Budget())


def test_a_lesson_is_recorded_again_only_if_its_code_or_the_library_changes(tmp_path, monkeypatch):
    def write(name, code, prose=""):
        cells = [nbformat.v4.new_markdown_cell(prose), nbformat.v4.new_code_cell(code)]
        nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / name)
        return tmp_path / name

    code = "from logreg_lab import explore\nexplore.sigmoid_shape()"
    good, broken = write("01_good.ipynb", code), write("02_broken.ipynb", "1 / 0")
    figures, (fault,) = cache.recordings([good, broken], tmp_path, Budget(frames=9))
    assert "02_broken" in fault
    assert "ZeroDivisionError" in fault
    assert figures[broken] == {}

    folder = figures[good][0]["file"].parent
    assert cache._is_fresh(write(good.name, code, "New prose"), folder)
    assert not cache._is_fresh(write(good.name, code.replace("()", "(None)")), folder)
    digests, edited = cache._digests, {"logreg_lab/course/lesson_01/sigmoid_shape.py": "edited"}
    monkeypatch.setattr(cache, "_digests", lambda files: digests(files) | edited)
    assert not cache._is_fresh(write(good.name, code), folder)
    assert edited.keys() < json.loads((folder / cache.MANIFEST).read_text())["files"].keys()
