"""Curved boundaries and neural networks."""

from typing import Any

import numpy as np

from logreg_core import predict, probability, scores
from logreg_lab.exercises import Exercise, Mistake

CIRCLE_RADIUS = Exercise(
    "circle_radius",
    "circle_radius = np.sqrt(18 / 2)",
    tolerance=0.005,
    mistakes=[
        Mistake(9, "That is x1² + x2² on the boundary, which is the radius squared."),
        Mistake(18**0.5, "Each square is multiplied by 2 in the score. Divide that out first."),
        Mistake(18, "That is the score at the centre. How far out has it fallen to 0?"),
        Mistake(6, "That is the distance right across the circle. The radius is half of it."),
        Mistake(
            4.5**0.5,
            "That is each coordinate where x1 = x2, not the distance from the centre. "
            "Try the point where x2 = 0.",
        ),
        Mistake(8.75**0.5, "The boundary is where the score is 0. It is p that is 0.5 there."),
    ],
    hints=[
        "The boundary is where the score is 0.",
        "Walk out along the x1 axis, where x2 = 0. At what x1 does the score reach 0?",
    ],
)


def _columns(formula: Any) -> Any:
    """An answer that stands `formula(x1, x2)` side by side."""
    return lambda X: np.column_stack(formula(*X.T))


QUADRATIC_FEATURES = Exercise(
    "quadratic_features",
    """
    def quadratic_features(X):
        x1, x2 = X[:, 0], X[:, 1]
        return np.column_stack([x1, x2, x1**2, x1 * x2, x2**2])
    """,
    cases=[[[2.0, 3.0], [-1.0, 4.0], [0.5, -2.0]], [[5.0, -3.0], [1.5, 7.0]]],
    edges=[[[0.0, -6.0]]],
    mistakes=[
        Mistake(
            _columns(lambda a, b: [a, b, a**2, b**2]),
            "You have four columns. Without the interaction, the oval cannot tilt.",
        ),
        Mistake(
            _columns(lambda a, b: [a**2, a * b, b**2]),
            "Keep the two original features as well, or the oval cannot leave the origin.",
        ),
        Mistake(
            _columns(lambda a, b: [a, b, a**2, b**2, a * b]),
            "These are the right five, and would fit just as well. To match scikit-learn's order, "
            "put the product between the squares.",
        ),
        Mistake(
            _columns(lambda a, b: [a, b, a * 2, a * b, b * 2]),
            "You have doubled where you meant to square. A power takes two stars: `**`.",
        ),
        Mistake(
            _columns(lambda a, b: [a, b, a**2, a + b, b**2]),
            "A sum adds nothing new, since the score already adds x1 and x2. Multiply them.",
        ),
        Mistake(
            _columns(lambda a, b: [a**0, a, b, a**2, a * b, b**2]),
            "Leave out the column of ones. The model has its own intercept.",
        ),
        Mistake(
            lambda X: np.array([X[:, 0], X[:, 1], X[:, 0] ** 2, X.prod(axis=1), X[:, 1] ** 2]),
            "Your features are rows. Each example needs a row, and each feature a column.",
        ),
        Mistake(
            lambda X: np.column_stack([X[0], X[1], X[0] ** 2, X[0] * X[1], X[1] ** 2]),
            "`X[0]` is the first example. The first feature, for every example, is `X[:, 0]`.",
        ),
    ],
    hints=[
        "Start by giving the two columns names: `x1, x2 = X[:, 0], X[:, 1]`.",
        "`x1**2` squares every entry, and `x1 * x2` multiplies entry by entry.",
        "Give `np.column_stack` one list of five arrays.",
    ],
)


def _layers(hidden: Any, last: Any) -> Any:
    """A network whose hidden units give `hidden(unit, X)`, and whose output is `last(...)`."""
    return lambda unit1, unit2, output, X: last(
        output, np.column_stack([hidden(unit1, X), hidden(unit2, X)])
    )


NETWORK = Exercise(
    "network",
    """
    def network(unit1, unit2, output, X):
        h = np.column_stack([core.probability(unit1, X), core.probability(unit2, X)])
        return core.probability(output, h)
    """,
    cases=[
        ([-1.0, 2.0, 1.0], [0.5, -1.0, 3.0], [-1.0, 3.0, -2.0], [[0.0, 0], [0, 1], [1, 0]]),
        ([-5.0, 10, 10], [-15.0, 10, 10], [-5.0, 10, -10], [[0.0, 0], [0, 1], [1, 0], [1, 1]]),
    ],
    mistakes=[
        Mistake(
            _layers(scores, probability),
            "Your hidden units pass on their scores. Without their sigmoid, the whole network "
            "can draw only a straight line.",
        ),
        Mistake(
            _layers(probability, scores),
            "That is the output unit's score. It needs a sigmoid too.",
        ),
        Mistake(
            _layers(predict, probability),
            "Your hidden units answer only 0 or 1. Pass on their probabilities: descent needs "
            "answers that change smoothly.",
        ),
        Mistake(
            _layers(probability, predict),
            "Those are predicted classes. Return the probabilities.",
        ),
        Mistake(
            lambda unit1, unit2, output, X: probability(output, X),
            "Your output unit is reading `X`. Its features are the hidden units' answers.",
        ),
        Mistake(
            lambda unit1, unit2, output, X: _layers(probability, probability)(
                unit2, unit1, output, X
            ),
            "The hidden units have changed places. The first column must come from `unit1`.",
        ),
    ],
    hints=[
        "It is logistic regression three times: twice on `X`, and once on the two results.",
        "`np.column_stack([h1, h2])` makes a table of features for the output unit.",
    ],
    takeaway="Working from the inputs to the output like this is called a forward pass.",
)


def _solves_xor(beta: Any) -> bool | str:
    if not isinstance(beta, np.ndarray) or beta.shape != (3,) or not np.isfinite(beta).all():
        return "Give a list of three numbers: the intercept, then the slopes for h1 and h2."
    one_up, both_down, both_up = probability(beta, [[0, 0], [1, 0], [0, 1]])
    if one_up <= 0.5:
        return "With exactly one switch up, h1 and h2 are both 0. Which coefficient must say yes?"
    if max(both_down, both_up) >= 0.5:
        return "When h1 or h2 is 1 the light is off, so each slope must outweigh the intercept."
    if min(one_up, 1 - both_down, 1 - both_up) <= 0.9:
        return "All four are on the right side, but not by enough. 90% needs a score beyond ±2.2."
    return True


XOR_OUTPUT = Exercise(
    "xor_output",
    "xor_output = [5, -10, -10]",
    rule=_solves_xor,
    mistakes=[
        Mistake(
            [-5, 10, -10],
            "Those suited the hidden units in the figure. These two ask different questions: "
            "is the light on or off when each of them is 1?",
        ),
        Mistake([-5, 10, 10], "That is sure of the wrong answer every time: it predicts darkness."),
    ],
    hints=[
        "There are only three cases: (h1, h2) is (0, 0), (1, 0) or (0, 1). In which is it light?",
        "At (0, 0) the score is the intercept alone. Make it well above 0.",
        "Each slope must then drag the score well below 0 by itself.",
    ],
    takeaway="The light is on unless either hidden unit objects.",
)

EXERCISES = [CIRCLE_RADIUS, QUADRATIC_FEATURES, NETWORK, XOR_OUTPUT]
