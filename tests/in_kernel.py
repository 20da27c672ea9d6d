"""Checks of a lesson as it is shipped. They run in nbval's kernel, to save running it again."""

from collections import defaultdict

import nbformat
from nbval.plugin import IPyNbCell

# `Out` is IPython's record of the value that each cell showed.
EVERY_CONTROL_WORKS = """
from tests.moving import move_everything
move_everything(Out[max(Out)])
"""
NO_EXERCISE_IS_SOLVED = """
from logreg_lab.exercises import Feedback
messages = [value.message for value in Out.values() if isinstance(value, Feedback)]
assert all("not attempted" in message.lower() for message in messages), messages
"""


def shows_live_figure(cell):
    """Whether its stored output is one. nbval fails a cell that now shows anything else."""
    texts = [output.get("data", {}).get("text/plain", "") for output in cell.get("outputs", [])]
    return any(text.startswith("<live figure") for text in texts)


def with_checks(notebook, items):
    """nbval's tests of a notebook's cells, with ours among them."""

    def silent_cell(name, code, after):
        """A test that the code raises nothing and prints nothing."""
        return IPyNbCell.from_parent(
            notebook,
            name=name,
            cell_num=after.cell_num,
            cell=nbformat.v4.new_code_cell(code, execution_count=1),
            options=defaultdict(bool, check=True),
        )

    for item in items:
        yield item
        if shows_live_figure(item.cell):
            yield silent_cell(f"{item.name}: every control works", EVERY_CONTROL_WORKS, item)
    if items:
        yield silent_cell("No exercise is solved", NO_EXERCISE_IS_SOLVED, items[-1])
