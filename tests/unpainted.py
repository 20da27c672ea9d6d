"""Saves most of a live figure's cost, for tests that read its numbers and not its pixels."""

from unittest.mock import patch

from logreg_lab.live.stage import Stage


def unpainted():
    """In this context, figures update and record their moving marks, but draw no still layers."""
    return patch.object(Stage, "_layers", lambda *_: None)


def paint(figure):
    """Draw the still layers of a figure that was made unpainted."""
    figure.stage = Stage(figure.figure)
    figure.reset()
