"""Opening a live figure in JupyterLab, and working it."""

import json

import pytest
from playwright.sync_api import expect

from tools.browser import drag_slider, place

expect.set_options(timeout=30_000)
LANDSCAPE = """from logreg_lab import datasets, explore
students = datasets.twenty_students()
figure = explore.cost_landscape(students.hours, students.passed)
figure"""


def start(tab, lab, name, source=LANDSCAPE):
    tab.open(lab, lab.write(name, source))
    tab.run_all()
    return tab.figure("figure")


def settled(tab, figure, name="figure"):
    """Wait for the page and the kernel to agree, and return the controls' values."""
    for _ in range(100):
        values = json.loads(tab.evaluate(f"import json; print(json.dumps({name}.values))"))
        shown = [
            float(t.replace("−", "-")) for t in figure.locator(".widget-readout").all_inner_texts()
        ]
        caption = figure.locator(".live-caption").inner_text()
        if shown == pytest.approx(list(values.values()), abs=0.051) and caption == tab.evaluate(
            f"print({name}.caption)"
        ):
            return values
        tab.page.wait_for_timeout(100)
    raise AssertionError(f"the page shows {shown}, but the kernel has {values}")


def works(figure):
    before = figure.locator(".live-caption").inner_text()
    handle, track = (figure.locator(part).first for part in (".noUi-handle", ".noUi-base"))
    drag_slider(figure, 0.9 if place(handle, 0.5) < place(track, 0.7) else 0.3)
    expect(figure.locator(".live-caption")).not_to_have_text(before)
