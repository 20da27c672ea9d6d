"""canvas.js paints what Agg draws: each kind of artist, and every figure of every lesson."""

import base64

import nbformat
import numpy as np
import pytest
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.patches import Circle
from matplotlib.patheffects import withStroke

from logreg_lab import live
from logreg_lab.lessons import lessons
from logreg_lab.live.controls import positions
from logreg_lab.live.view import Canvas, Live
from tests.browser.pixels import SAME, difference, painted
from tools.run_lesson import cell_values

pytestmark = pytest.mark.browser
PAINT = """async ({script, layers, glyphs, frame}) => {
    const file = new Blob([script], {type: "text/javascript"});
    const {painter} = await import(URL.createObjectURL(file));
    const bytes = text => text && Uint8Array.from(atob(text), c => c.charCodeAt(0));
    document.body.replaceChildren();
    layers = {...layers, back: bytes(layers.back), front: bytes(layers.front)};
    await painter(document.body, "").show({layers, glyphs, frame: bytes(frame)});
}"""


@pytest.fixture(scope="module")
def paint(browser):
    page = browser.new_page(device_scale_factor=2)
    page.set_content(f"<style>{Canvas._css}</style><body></body>")

    def encoded(value):
        return base64.b64encode(value).decode() if isinstance(value, bytes) else value

    def paint(figure):
        canvas = figure.canvas
        layers = {name: encoded(value) for name, value in canvas.layers.items()}
        state = {"layers": layers, "glyphs": canvas.glyphs, "frame": encoded(canvas.frame)}
        page.evaluate(PAINT, {"script": canvas._esm, **state})
        return painted(page.locator("canvas"))

    yield paint
    page.close()


X = np.linspace(0.1, 0.9, 9)
GRID = np.mgrid[0.3:0.7:30j, 0.3:0.7:30j].reshape(2, -1)
FIELD = np.arange(12).reshape(3, 4)
HALO = [withStroke(linewidth=4, foreground="red")]
ARTISTS = {
    "line with a gap": lambda ax: ax.plot(X, np.where(X == 0.5, np.nan, X**2), lw=4),
    "dashes": lambda ax: ax.plot(X, X, "--", lw=5),
    "line that leaves the axes": lambda ax: ax.plot([0.5, 1e9], [0.2, 1e9], lw=4),
    "markers": lambda ax: ax.plot(X, X, "^", ms=18, mec="black", alpha=0.6),
    "patch": lambda ax: [ax.add_patch(Circle((0.9, 0.5), 0.3, fc="red", ec="blue", alpha=0.4))],
    "bars": lambda ax: ax.bar(X, X, 0.05),
    "band": lambda ax: [ax.fill_between(X, X**2, X, alpha=0.3)],
    "scatter": lambda ax: [ax.scatter(X, X, 900 * X, X, edgecolors="black", alpha=0.7)],
    "square scatter": lambda ax: [ax.scatter(X, X, 900 * X, X, marker="s")],
    "one-size scatter": lambda ax: [ax.scatter(X, X, 300)],
    "mixed widths": lambda ax: [ax.scatter(X, X, 300, "white", ec="red", linewidths=5 * X)],
    "float32 widths": lambda ax: [ax.scatter(X, X, 300, ec="red", linewidths=np.float32([4]))],
    "edges of specks": lambda ax: ax.plot(*GRID, "o", ms=0.9, mew=6),
    "edges of scattered specks": lambda ax: [ax.scatter(*GRID, 0.1, ec="red", linewidths=4)],
    "hatching": lambda ax: ax.bar(X[::4], X[::4], 0.2, hatch="xx", fill=False),
    "Gouraud shading": lambda ax: [ax.pcolormesh(X[:4], X[:3], FIELD, shading="gouraud")],
    "segments": lambda ax: [ax.add_collection(LineCollection([[(0, 0), (x, 1)] for x in X], lw=3))],
    "contours": lambda ax: [ax.contourf(X, X, np.outer(X, X))],
    "text": lambda ax: [ax.text(0.5, 0.5, "β0 = −1.5\nσ(z)", size=24, ha="center", rotation=20)],
    "formula": lambda ax: [ax.text(0.2, 0.5, r"$e^{-z}$", size=40, bbox={"fc": "yellow"})],
    "halo": lambda ax: [ax.text(0.2, 0.5, "halo", size=30, path_effects=HALO)],
    "arrow": lambda ax: [ax.annotate("", (0.9, 0.9), (0.1, 0.2), arrowprops={"width": 6})],
    "legend": lambda ax: [ax.legend([Circle((0, 0))], ["a key"], fontsize=20)],
    "image": lambda ax: [ax.imshow(FIELD, extent=(0, 1, 0, 0.7), alpha=0.5, aspect="auto")],
    "unsampled image": lambda ax: [
        ax.imshow(FIELD, extent=(0, 1, 0, 0.7), alpha=0.5, interpolation="none", aspect="auto")
    ],
    "image from below": lambda ax: [
        ax.imshow(FIELD, extent=(0.3, 1.4, 0, 1), origin="lower", interpolation="none")
    ],
}


@pytest.mark.parametrize("kind", ARTISTS)
def test_each_kind_of_artist(paint, kind):
    ax = Figure(figsize=(4, 3)).add_subplot()
    artists = ARTISTS[kind](ax)
    ax.set(xlim=(0, 1), ylim=(0, 1))

    def show(visible):
        for artist in artists:
            artist.set_visible(visible)

    for artist in artists:
        artist.set_animated(True)
    figure = live(ax.figure, show, visible=False)
    without, layers = paint(figure), figure.canvas.layers
    figure.set(visible=True)
    assert figure.canvas.layers is layers
    assert difference(paint(figure), figure.stage.picture()) < SAME
    assert difference(without, figure.stage.picture()) > 3 * SAME


def test_still_marks_keep_their_place_among_moving_ones(paint):
    ax = Figure(figsize=(4, 3)).add_subplot(xlim=(0, 1), ylim=(0, 1))
    for z, colour in enumerate(["red", "green", "blue", "yellow", "black"]):
        ax.add_patch(
            Circle((0.3 + z / 10, 0.5), 0.25, fc=colour, zorder=z + 1, animated=z % 2 == 1)
        )
    figure = live(ax.figure, lambda: None)
    assert difference(paint(figure), figure.stage.picture()) < SAME


@pytest.mark.parametrize("lesson", lessons(), ids=lambda path: path.stem)
def test_every_figure_of_every_lesson(paint, lesson):
    for _, figure in cell_values(nbformat.read(lesson, 4)):
        if isinstance(figure, Live):
            values = {name: positions(control) for name, control in figure.controls.items()}
            figure.set(**{name: v[2 * len(v) // 3] for name, v in values.items() if v})
            assert difference(paint(figure), figure.stage.picture()) < SAME, figure
            figure.close()
