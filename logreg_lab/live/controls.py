"""Sliders, choices and a step player: ordinary ipywidgets, set up to read well."""

import math
from typing import Any

import ipywidgets as widgets
import numpy as np
from traitlets import CFloat, HasTraits, Unicode, link

from .metronome import Metronome
from .pointer import Drag

SHORT_READOUT, LONG_READOUT = 6, 12  # characters that fit the two widths in canvas.css


class FloatSlider(widgets.FloatSlider):
    # ipywidgets would send each value back, for other browser tabs, ahead of the new frame.
    value = CFloat(0.0).tag(sync=True, echo_update=False)


class LogSlider(widgets.FloatLogSlider):
    # The browser's d3-format takes "~", for no trailing zeros, but ipywidgets' own trait does not.
    readout_format = Unicode().tag(sync=True)


def slider(
    label: str, low: float, high: float, value: float | None = None, step: float | None = None
) -> widgets.FloatSlider | widgets.IntSlider:
    """A slider. It has whole numbers if `step` is an int, and 100 to 1,000 round steps if None."""
    if not -math.inf < low < high < math.inf or (step is not None and not step > 0):
        raise ValueError(
            f"The slider `{label}` runs from {low} to {high} in steps of {step}. "
            "Give (low, high) or (low, high, step), with low below high and a positive step."
        )
    if step is None:
        step = 10.0 ** math.floor(math.log10((high - low) / 100))
        low, high = math.floor(round(low / step, 6)) * step, math.ceil(round(high / step, 6)) * step
    value = low + step * round((((low + high) / 2 if value is None else value) - low) / step)
    if all(isinstance(number, int) for number in (low, high, step)):
        whole = widgets.IntSlider(value, low, high, step, description=label)
        return _with_room(whole, _length(low, high, "d"))
    digits = len(np.format_float_positional(step, 6, fractional=False, trim="-").partition(".")[2])
    low, high, value = (_rounded(number, step) for number in (low, high, value))
    length = _length(low, high, f".{digits}f")
    readout = f".{digits}f" if length <= LONG_READOUT else ".3g"
    made = FloatSlider(
        value, min=low, max=high, step=step, description=label, readout_format=readout
    )
    return _with_room(made, length)


def log_slider(label: str, low: float, high: float, value: float) -> widgets.FloatLogSlider:
    """A slider on which each factor of ten takes the same room."""
    decimals = max(2 - math.floor(math.log10(low)), 0)  # for three significant digits
    length = max(_length(low, low, f".{decimals}f"), _length(high, high, ".0f"))
    made = LogSlider(
        value,
        min=math.log10(low),
        max=math.log10(high),
        step=0.05,
        description=label,
        readout_format=".3~r" if length <= LONG_READOUT else ".3~g",
    )
    return _with_room(made, length)


def _length(low: float, high: float, form: str) -> int:
    return max(len(format(low, form)), len(format(high, form)))


def _with_room(control: Any, length: int) -> Any:
    """A readout that grew with its number would push the other controls about during a drag."""
    return control.add_class("live-long") if length > SHORT_READOUT else control


def _rounded(value: float, step: float) -> float:
    """Without the rounding error that adding up steps leaves: 0, and not -1.8e-15."""
    return round(value, 9 - math.floor(math.log10(step))) + 0.0


def value_of(control: Any) -> Any:
    """A control's value, as its readout has it. A browser finds a slider's by adding up steps."""
    if isinstance(control, widgets.FloatSlider) and control.step:
        return _rounded(control.value, control.step)
    return control.value


def choice(label: str, options: list[Any], value: Any = None) -> widgets.ToggleButtons:
    """One of a few options, all in view. An option is a value, or (its label, its value)."""
    chosen = {} if value is None else {"value": value}
    return widgets.ToggleButtons(options=options, description=label, **chosen)


def switch(label: str, value: bool = False) -> widgets.Checkbox:
    """On or off."""
    return widgets.Checkbox(value, description=label, indent=False)


class Steps(widgets.HBox, widgets.ValueWidget):
    """A whole number from `first` to `last` that can be played, stepped through or scrubbed.

    The browser only keeps time. Python takes each step, so none can arrive after a pause.
    """

    def __init__(
        self, label: str, last: int, value: int = 0, first: int = 0, interval: int = 150
    ) -> None:
        self.description = label
        self.slider = widgets.IntSlider(value, first, last, description=label)
        self.metronome = Metronome(interval=interval)
        self.metronome.observe(self._tick, "ticks")
        self._play = widgets.Button(description="Play", tooltip="Play or pause")
        self._play.add_class("live-play")
        self._play.on_click(lambda _: self.pause() if self.metronome.running else self.play())
        back, forward = self._button("−1", "Step back", -1), self._button("+1", "Step forward", 1)
        super().__init__([self.slider, back, forward, self._play, self.metronome])
        self.add_class("live-steps")
        link((self.slider, "value"), (self, "value"))

    def play(self) -> None:
        """Run on to the last step, or from the first if it is there already."""
        if self.slider.value == self.slider.max:
            self.slider.value = self.slider.min
        self.metronome.running, self._play.description = True, "Pause"

    def pause(self) -> None:
        self.metronome.running, self._play.description = False, "Play"

    def _tick(self, _: Any) -> None:
        if self.metronome.running:
            self.slider.value += 1
        if self.slider.value == self.slider.max:
            self.pause()

    def _button(self, label: str, tooltip: str, by: int) -> widgets.Button:
        def step(_: Any) -> None:
            self.pause()
            self.slider.value += by

        button = widgets.Button(description=label, tooltip=tooltip)
        button.on_click(step)
        return button


def as_control(name: str, given: Any) -> Any:
    """The control that a keyword of `live` stands for."""
    label = name.replace("_", " ")
    match given:
        case Drag():
            return given
        case HasTraits() if given.has_trait("value"):
            if getattr(given, "description", None) == "":
                given.description = label  # type: ignore[attr-defined]
            return given
        case bool():
            return switch(label, given)
        case tuple((low, high)):
            return slider(label, low, high)
        case tuple((low, high, step)):
            return slider(label, low, high, step=step)
        case list() if given:
            return choice(label, given)
    raise TypeError(
        f"`{name}={given!r}` is not a control. Give (low, high), (low, high, step), a list of "
        "options, True or False, or an ipywidget."
    )


def positions(control: Any) -> list[Any]:
    """Every value that a slider, choice or switch can take, from one end to the other."""
    control = control.slider if isinstance(control, Steps) else control
    if isinstance(control, widgets.Checkbox | widgets.ToggleButton):
        return [False, True]
    if hasattr(control, "options"):
        options = control.options
        options = options.items() if hasattr(options, "items") else options
        return [option[1] if isinstance(option, tuple) else option for option in options]
    if not hasattr(control, "step"):
        return []
    count = math.floor(round((control.max - control.min) / control.step, 6))
    values = [min(control.min + i * control.step, control.max) for i in range(count + 1)]
    if isinstance(control, widgets.FloatSlider):
        return [_rounded(value, control.step) for value in values]
    return [control.base**value for value in values] if hasattr(control, "base") else values
