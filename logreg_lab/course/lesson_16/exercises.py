"""Your own data."""

from typing import Any

import numpy as np

from logreg_lab.exercises import Exercise, Mistake
from logreg_lab.exercises.frames import column


def _columns(labels: Any, wanted: Any) -> list[Any]:
    return [labels == label for label in wanted]


DUMMIES = Exercise(
    "dummies",
    """
    def dummies(labels, baseline):
        return [(labels == label).astype(int) for label in np.unique(labels) if label != baseline]
    """,
    cases=[
        (np.array(["west", "north", "south", "north", "west"]), "south"),
        (np.array(["bus", "walk", "car", "bike", "car", "bus"]), "bike"),
        (np.array(["yes", "no", "yes"]), "no"),
    ],
    in_pandas={"labels": column},
    mistakes=[
        Mistake(
            lambda labels, baseline: _columns(labels, np.unique(labels)),
            "The baseline has a dummy too. It needs none: it is the rows that are 0 in the rest.",
        ),
        Mistake(
            lambda labels, baseline: _columns(labels, np.unique(labels)[1:]),
            "You always leave out the first label. Leave out `baseline`, wherever it comes.",
        ),
        Mistake(
            lambda labels, baseline: _columns(labels, labels[labels != baseline]),
            "A label that occurs twice gets two dummies. Loop over `np.unique(labels)`.",
        ),
        Mistake(
            lambda labels, baseline: _columns(labels, dict.fromkeys(labels[labels != baseline])),
            "The dummies are right, but not in alphabetical order. `np.unique` sorts.",
        ),
        Mistake(
            lambda labels, baseline: np.transpose(_columns(labels, np.setdiff1d(labels, baseline))),
            "That is one array for each row, as a model takes it. Here, give one for each label.",
        ),
        Mistake(
            lambda labels, baseline: labels != baseline,
            "One array lumps all the other labels together. Each needs its own.",
        ),
    ],
    hints=[
        '`labels == "north"` is true in the rows with that label. `.astype(int)` gives 0 or 1.',
        "Loop over `np.unique(labels)`, and skip the one that equals `baseline`.",
    ],
    takeaway="In pandas, `pd.get_dummies(labels).drop(columns=baseline)` does the same.",
)

COMPLETE_SHARE = Exercise(
    "complete_share",
    "complete_share = 0.95**20",
    tolerance=0.005,
    mistakes=[
        Mistake(0.95, "That is the share who answer one question. A complete row needs all 20."),
        Mistake(0.0, "Twenty lots of 5% overlap: some people skip several. Multiply the chances."),
        Mistake(0.642, "That is the share of rows with a gap. Take it from 1."),
    ],
    hints=[
        "Each question is answered with probability 0.95.",
        "Independent chances multiply, as in lesson 3.",
    ],
    takeaway="Only 5% of the cells are empty, yet nearly two rows in three are lost.",
)

EXERCISES = [DUMMIES, COMPLETE_SHARE]
