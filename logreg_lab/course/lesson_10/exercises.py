"""Separation and regularisation."""

import numpy as np

import logreg_core as core
from logreg_lab.exercises import Exercise, Mistake
from logreg_lab.exercises.frames import column

_PENALISED = [
    ([1.0, 3.0], [[-1.0], [0.5], [2.0]], [0, 0, 1], 2.0),
    ([0.5, -1.5, 0.25], [[1.0, 2.0], [0.0, -1.0], [3.0, 1.0], [-2.0, 4.0]], [1, 0, 0, 1], 0.3),
]
_UNPENALISED = [([-1.0, 2.0], [[1.0], [3.0]], [1, 0], 0.0)]

IS_SEPARATED = Exercise(
    "is_separated",
    """
    def is_separated(x, y):
        zeros, ones = x[y == 0], x[y == 1]
        return zeros.max() <= ones.min() or ones.max() <= zeros.min()
    """,
    cases=[
        ([1.0, 2.0, 3.0], [0, 0, 1]),
        ([1.0, 2.0, 3.0], [1, 0, 0]),
        ([1.0, 2.0, 3.0, 4.0], [0, 1, 0, 1]),
        ([1.0, 2.0, 2.0, 3.0], [0, 0, 1, 1]),
        ([1.0, 2.0, 2.0, 3.0], [1, 1, 0, 0]),
        ([4.0, -1.0, 3.0, 2.0], [1, 0, 1, 0]),
        ([1.0, 3.0, 2.0, 4.0], [1, 1, 0, 0]),
        ([1.0, 2.0, 3.0, 9.0], [0, 1, 1, 0]),
    ],
    in_pandas={"x": column, "y": column},
    mistakes=[
        Mistake(
            lambda x, y: x[y == 0].max() <= x[y == 1].min(),
            "You look only for 1s to the right of the 0s. A falling curve can run off too.",
        ),
        Mistake(
            lambda x, y: x[y == 1].max() <= x[y == 0].min(),
            "You look only for 1s to the left of the 0s. A rising curve can run off too.",
        ),
        Mistake(
            lambda x, y: x[y == 0].max() < x[y == 1].min() or x[y == 1].max() < x[y == 0].min(),
            "You miss a tie at the boundary. The tied pair keep p = 0.5, and the slope still runs "
            "off.",
        ),
        Mistake(
            lambda x, y: x[y == 0].max() < x[y == 1].min(),
            "Two kinds are missed: 1s to the left of the 0s, and a tie at the boundary.",
        ),
        Mistake(
            lambda x, y: x[y == 0].mean() != x[y == 1].mean(),
            "You say True even when the classes overlap. Their means may differ all the same: "
            "compare the edges that face each other.",
        ),
        Mistake(
            lambda x, y: np.count_nonzero(np.diff(y)) == 1,
            "You go by the order of the rows, but they are not sorted by `x`.",
        ),
        Mistake(
            lambda x, y: x[y == 0].max() > x[y == 1].min() and x[y == 1].max() > x[y == 0].min(),
            "This is True when the classes overlap, which is the opposite.",
        ),
        Mistake(
            lambda x, y: x[y == 0].max() <= x[y == 1].min() and x[y == 1].max() <= x[y == 0].min(),
            "You never say True. The 1s cannot be on both sides at once: either side will do.",
        ),
        Mistake(
            lambda x, y: x[y == 0].max() < x[y == 1].min() or x[y == 1].max() <= x[y == 0].min(),
            "You miss a tie when the 1s are on the right. Both of your tests must allow one.",
        ),
        Mistake(
            lambda x, y: x[y == 0].max() <= x[y == 1].min() or x[y == 1].max() < x[y == 0].min(),
            "You miss a tie when the 1s are on the left. Both of your tests must allow one.",
        ),
    ],
    hints=[
        "If the 1s are on the right, only two examples matter. Which two?",
        "Compare the largest `x` among the 0s with the smallest among the 1s. Then swap the "
        "classes, and join the two tests with `or`.",
    ],
)

PENALISED_COST = Exercise(
    "penalised_cost",
    """
    def penalised_cost(beta, X, y, l2):
        return core.cost(beta, X, y) + l2 / (2 * len(y)) * np.sum(beta[1:] ** 2)
    """,
    cases=_PENALISED,
    edges=_UNPENALISED,
    in_pandas={"y": column},
    mistakes=[
        Mistake(
            lambda b, X, y, l2: core.cost(b, X, y) + l2 / (2 * len(y)) * (b @ b),
            "You charge for the intercept too. That would drag every probability towards 0.5, "
            "however rare the 1s are.",
        ),
        Mistake(
            lambda b, X, y, l2: core.cost(b, X, y) + l2 / 2 * (b[1:] @ b[1:]),
            "Your penalty is not divided by the number of examples, so more data would never "
            "outvote it.",
        ),
        Mistake(
            lambda b, X, y, l2: core.cost(b, X, y) + l2 / len(y) * (b[1:] @ b[1:]),
            "Your penalty is twice as large as it should be. Look under the fraction.",
        ),
        Mistake(
            lambda b, X, y, l2: core.cost(b, X, y) + l2 / 2 * len(y) * (b[1:] @ b[1:]),
            "`l2 / 2 * n` multiplies by n. Put brackets round the whole of the bottom.",
        ),
        Mistake(
            lambda b, X, y, l2: core.cost(b, X, y) + l2 / (2 * len(y)) * b[1:].sum() ** 2,
            "You add the slopes and then square, so opposite slopes cancel. Square each one first.",
        ),
        Mistake(
            lambda b, X, y, l2: core.cost(b, X, y) + l2 / (2 * len(y)) * b[1] ** 2,
            "Only the first slope is charged. There may be several.",
        ),
        Mistake(
            lambda b, X, y, l2: 2 * core.cost(b, X, y) - core.cost(b, X, y, l2),
            "You subtract the penalty, which rewards a steep curve.",
        ),
        Mistake(
            lambda b, X, y, l2: core.cost(b, X, y, l2) - core.cost(b, X, y),
            "This is the penalty alone. Add it to the mean log loss.",
        ),
    ],
    hints=[
        "There are two parts: the mean log loss, and the penalty. n is `len(y)`.",
        "`np.sum(beta[1:] ** 2)` adds up the squared slopes, and leaves out the intercept.",
    ],
)

PENALISED_GRADIENT = Exercise(
    "penalised_gradient",
    """
    def penalised_gradient(beta, X, y, l2):
        return core.gradient(beta, X, y) + l2 / len(y) * np.append(0, beta[1:])
    """,
    cases=_PENALISED,
    edges=_UNPENALISED,
    in_pandas={"y": column},
    mistakes=[
        Mistake(
            lambda b, X, y, l2: core.gradient(b, X, y) + l2 / len(y) * b,
            "The slopes' entries are right. The intercept is not in the penalty, so its entry "
            "should not change.",
        ),
        Mistake(
            lambda b, X, y, l2: core.gradient(b, X, y, l2 * len(y)),
            "The penalty is divided by the number of examples, so its slope is too.",
        ),
        Mistake(
            lambda b, X, y, l2: core.gradient(b, X, y, l2 / 2),
            "The penalty's part is half what it should be. The slope of b² is 2b.",
        ),
        Mistake(
            lambda b, X, y, l2: core.gradient(b, X, y, 2 * l2),
            "The penalty's part is twice what it should be. The 2 in 2b cancels the one below.",
        ),
        Mistake(
            lambda b, X, y, l2: 2 * core.gradient(b, X, y) - core.gradient(b, X, y, l2),
            "The penalty's part has the wrong sign, so descent would make the slopes grow. The "
            "gradient points uphill, away from 0.",
        ),
        Mistake(
            lambda b, X, y, l2: core.gradient(b, X, y) + l2 / len(y) * np.append(0, np.sign(b[1:])),
            "This pushes equally hard on every slope, as L1 does. L2 pushes harder on larger ones.",
        ),
        Mistake(
            lambda b, X, y, l2: core.gradient(b, X, y) + l2 / len(y) * b[1:],
            "`beta[1:]` is one shorter than the gradient, so the entries do not line up. Put a 0 "
            "in front for the intercept.",
        ),
    ],
    hints=[
        "A slope b adds λ / (2n) × b² to the cost. How fast does that change with b?",
        "Each slope's entry gains `l2 / n` times that slope. The intercept's gains 0, and "
        "`np.append(0, beta[1:])` lines them up.",
    ],
)

CHOSEN_C = Exercise(
    "chosen_c",
    "chosen_c = 1 / 5",
    mistakes=[
        Mistake(5, "That is the right λ. scikit-learn's `C` runs the other way."),
        Mistake(
            20, "That has the lowest loss on the fitted folds, as the weakest penalty always does."
        ),
        Mistake(0.05, "The fitted folds always prefer the weakest penalty. And `C` is not λ."),
        Mistake(0.02, "The two losses are closest there, but both are high: that is underfitting."),
        Mistake(0.33, "That is the lowest held-out loss. Which strength gave it?"),
        Mistake(1, "That is the default. Her table shows a better choice for her data."),
    ],
    hints=["Which row shows how the model does on examples it has not seen?", "`C` is 1 / λ."],
)

EXERCISES = [IS_SEPARATED, PENALISED_COST, PENALISED_GRADIENT, CHOSEN_C]
