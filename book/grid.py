"""The positions at which a live figure's controls are recorded, from coarse to fine."""

import math
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

import ipywidgets as widgets
import numpy as np

from logreg_lab.live.controls import Steps, positions
from logreg_lab.live.pointer import Drag
from logreg_lab.live.view import Live

Values = dict[str, Any]
DRAG_STEPS = 40
FIRST_STEPS = 5  # a run changes most at its start, so these are never left out


@dataclass(frozen=True)
class Stop:
    """One position of a control. A coarse grid keeps those whose `tick` is a round number."""

    values: Values
    text: str
    tick: int = 0


@dataclass(frozen=True)
class Axis:
    kind: str  # "slider", "steps", "drag", "choice" or "switch"
    label: str
    stops: list[Stop]
    start: Stop
    interval: int = 0  # milliseconds from one stop to the next, when played

    def thinned(self, stride: int) -> "Axis":
        always = (self.start, self.stops[0], self.stops[-1])
        kept = [s for s in self.stops if s.tick % stride == 0 or any(s is a for a in always)]
        slower = min(len(self.stops) / len(kept), 2.5)  # or a coarse run would flash past
        return replace(self, stops=kept, interval=round(self.interval * slower))

    def describe(self) -> Values:
        """What the page needs to show this control."""
        return {
            "kind": self.kind,
            "label": self.label,
            "texts": [stop.text for stop in self.stops],
            "start": [stop is self.start for stop in self.stops].index(True),
            "interval": self.interval,
        }


def _readout(value: float, form: str) -> str:
    """`value` as the notebook shows it. `form` is d3-format's, in which "~r" is a plain "g"."""
    text = format(value, form.replace("~", "").replace("r", "g"))
    if not form.endswith(("f", "d", "%")) and 1e-6 <= abs(value) < 1e7:
        text = np.format_float_positional(float(text), trim="-")
    return text.replace("-", "−")


def _slider(name: str, control: Any) -> Axis:
    slider = control.slider if isinstance(control, Steps) else control
    form = getattr(slider, "readout_format", None) or "g"
    first = round(slider.min / slider.step)
    ticks = {value: first + i for i, value in enumerate(positions(control))}
    ticks = {v: t for v, t in ticks.items() if not math.isclose(v, slider.value)}
    if isinstance(control, Steps):
        ticks |= dict.fromkeys(list(ticks)[:FIRST_STEPS], 0)
    start = Stop({name: slider.value}, _readout(slider.value, form))
    others = [Stop({name: v}, _readout(v, form), tick) for v, tick in ticks.items()]
    stops = [start, *(stop for stop in others if stop.text != start.text)]
    stops.sort(key=lambda stop: stop.values[name])
    if isinstance(control, Steps):
        return Axis("steps", control.description, stops, start, control.metronome.interval)
    return Axis("slider", control.description, stops, start)


def _options(name: str, control: Any) -> Axis:
    values = positions(control)
    if not hasattr(control, "options"):
        stops = [Stop({name: value}, str(value)) for value in values]
        return Axis("switch", control.description, stops, stops[control.value])
    sliding = isinstance(control, widgets.SelectionSlider)
    stops = [
        Stop({name: value}, text, tick * sliding)
        for tick, (value, text) in enumerate(zip(values, control._options_labels, strict=True))
    ]
    return Axis("slider" if sliding else "choice", control.description, stops, stops[control.index])


def _acted_out(figure: Live, drag: Drag) -> Iterator[Values]:
    """The controls' values at each moment of a drag's demonstration."""
    start, end = np.array(drag.demo, float)
    for step in range(1, DRAG_STEPS + 1):
        to = start + (end - start) * step / DRAG_STEPS
        figure.drag(drag, tuple(start), tuple(to), released=step == DRAG_STEPS)
        yield figure.values


def _same(one: Any, other: Any) -> bool:
    try:
        np.testing.assert_equal(one, other)
    except AssertionError:
        return False
    return True


def demonstrations(figure: Live) -> tuple[Axis | None, list[Values]]:
    """Act out every drag.

    Those that move something with no widget, such as points, make one more axis to record along.
    Those that only move sliders make a tour of values that the grid has already.
    """
    hidden = [n for n in figure.values if not isinstance(figure.controls[n], widgets.Widget)]
    states, tour = [{name: figure.initial[name] for name in hidden}], []
    for drag in figure.drags:
        before, moments = len(states), []
        for values in _acted_out(figure, drag):
            moments.append(values)
            if not _same(state := {name: values[name] for name in hidden}, states[-1]):
                states.append(deepcopy(state))
        if len(states) == before:
            tour += moments
    figure.reset()
    if len(states) == 1:
        return None, tour
    last = len(states) - 1
    stops = [Stop(state, f"{tick / last:.0%}", tick) for tick, state in enumerate(states)]
    return Axis("drag", "demonstration", stops, stops[0], min(3000 // last, 800)), tour


def widget_axes(figure: Live) -> list[Axis]:
    """Each slider, choice and switch at its finest. Other widgets stay as they began."""
    axes = []
    for name, control in figure.controls.items():
        if isinstance(getattr(control, "index", None), tuple) or len(positions(control)) < 2:
            continue
        if not hasattr(control, "step") and not isinstance(control, Steps):
            axes.append(_options(name, control))
        elif not isinstance(control.value, tuple):
            axes.append(_slider(name, control))
    return axes


def _strides() -> Iterator[int]:
    yield from (1, 2, 5)
    for power in count():
        yield from (round_number * 10**power for round_number in (10, 20, 25, 40, 50))


def _refinements(axis: Axis) -> list[Axis]:
    """Ever finer versions of one axis, ending with the whole of it."""
    found: list[Axis] = []
    for stride in _strides():
        thinned = axis.thinned(stride)
        if not found or len(thinned.stops) < len(found[-1].stops):
            found.append(thinned)
        if stride > max(abs(stop.tick) for stop in axis.stops):
            break
    return found[::-1]


def ladder(axes: list[Axis]) -> list[list[Axis]]:
    """Grids from the coarsest to the finest. Each refines the axis that has fewest stops."""
    waiting = [_refinements(axis) for axis in axes]
    grids = [[versions.pop(0) for versions in waiting]]
    while refinable := [i for i, versions in enumerate(waiting) if versions]:
        grid = list(grids[-1])
        coarsest = min(refinable, key=lambda i: len(grid[i].stops))
        grid[coarsest] = waiting[coarsest].pop(0)
        grids.append(grid)
    return grids


def size(grid: list[Axis]) -> int:
    return math.prod(len(axis.stops) for axis in grid)


def nearest(axis: Axis, values: Values) -> int | None:
    """The stop that is closest to these values, or None if the axis is not a widget's."""
    if axis.kind == "drag":
        return None
    (name,) = axis.start.values
    options = [stop.values[name] for stop in axis.stops]
    if values[name] in options:
        return options.index(values[name])
    return int(np.abs(np.subtract(options, values[name])).argmin())
