"""The S-curve."""

import math

import numpy as np

from logreg_lab.exercises import Exercise, Mistake

SIGMOID = Exercise(
    "sigmoid",
    """
    def sigmoid(z):
        return 1 / (1 + np.exp(-z))
    """,
    cases=[[0.0, 2.0], [-3.0, -0.5, 1.0, 6.0]],
    edges=[[-40.0, 40.0], [-800.0, 800.0]],
    mistakes=[
        Mistake(
            lambda z: 1 / 1 + np.exp(-z),
            "Your results go above 1. Python divides before it adds: how much of the "
            "denominator is really under the line?",
        ),
        Mistake(
            lambda z: 1 / (1 + math.exp(-z)),
            "This works on one number but not on an array. `math.exp` and `float` take one number "
            "at a time; numpy has an exponential that works on every entry.",
        ),
        Mistake(
            lambda z: 1 / (1 + np.exp(z)),
            "Your curve falls where it should rise. For a large `z` the result must be near 1, so "
            "what must the exponential do as `z` grows?",
        ),
        Mistake(
            lambda z: np.exp(z) / (np.exp(z) + 1),
            "Right on paper, but above z = 709 the exponential overflows, and infinity over "
            "infinity is `nan`. Rearrange the fraction so that it has only one exponential.",
        ),
        Mistake(
            lambda z: 1 / (1 - np.exp(-z)),
            "At z = 0 your denominator is 0, and below that it is negative. For the result to be "
            "a probability, the denominator must always be more than 1.",
        ),
        Mistake(
            lambda z: 1 + np.exp(-z) ** -1,
            "Your results grow without limit. The whole denominator must be turned upside down, "
            "not just its exponential.",
        ),
        Mistake(
            lambda z: 1 / np.exp(-z),
            "This is plain exponential growth: it passes 1 and keeps going. What could the "
            "denominator gain so that it never drops below 1?",
        ),
        Mistake(
            lambda z: 1 / (1 + 10.0**-z),
            "This is an S, but too steep: it uses powers of 10. The sigmoid's base is e.",
        ),
        Mistake(
            lambda z: 1 / (1 + 2.0**-z),
            "This is an S, but too shallow: it uses powers of 2. The sigmoid's base is e.",
        ),
        Mistake(np.tanh, "This S runs from −1 to 1. A probability runs from 0 to 1."),
        Mistake(
            lambda z: [1 / (1 + math.exp(-score)) for score in z],
            "Right for ordinary scores, but `math.exp` stops with an error when it overflows. "
            "numpy's exponential gives infinity and carries on, which is what is needed here.",
        ),
    ],
    hints=[
        "It is one fraction. Check it at z = 0, where it must give 0.5.",
        "`np.exp(v)` is e to the power `v`, for a number or for every entry of an array.",
        "The top is 1. The bottom, in brackets, is 1 plus something that shrinks as `z` grows.",
    ],
)

BOUNDARY_POINT = Exercise(
    "boundary_point",
    """
    def boundary_point(beta):
        beta0, beta1 = beta
        return -beta0 / beta1
    """,
    cases=[[-6.0, 2.0], [3.0, -0.4], [5.0, 4.0]],
    edges=[[0.0, 3.0]],
    mistakes=[
        Mistake(
            lambda beta: -beta[0],
            "That is the boundary only when the slope is 1. A steeper curve makes up the same "
            "β0 in a shorter distance, so β1 must come into it.",
        ),
        Mistake(
            lambda beta: (0.5 - beta[0]) / beta[1],
            "You have found where the score z is 0.5. It is the probability that is 0.5 at the "
            "boundary: which score does the sigmoid turn into 0.5?",
        ),
        Mistake(
            lambda beta: beta[0] / beta[1],
            "The right distance, on the wrong side of 0. What happens to β0 when it crosses the "
            "equals sign?",
        ),
        Mistake(
            lambda beta: -beta[1] / beta[0],
            "The two coefficients have changed places. `beta[0]` is the intercept and `beta[1]` "
            "is the slope: which one multiplies x?",
        ),
        Mistake(
            lambda beta: -beta[0] * beta[1],
            "In the score, x is multiplied by β1. What undoes a multiplication?",
        ),
        Mistake(
            lambda beta: abs(beta[0] / beta[1]),
            "Your boundary is never negative, but a curve can cross one half to the left of 0.",
        ),
        Mistake(
            lambda beta: -beta[0] // beta[1],
            "`//` rounds down to a whole number, and a boundary can lie between two.",
        ),
    ],
    hints=[
        "The boundary is the x at which the probability is 0.5. What is the score z there?",
        "Set β0 + β1·x equal to 0, and solve for x. `beta[0]` is β0 and `beta[1]` is β1.",
    ],
)

CHANCE = Exercise(
    "chance_after_two_hours",
    """
    z = -4 + 1.5 * 2
    chance_after_two_hours = 1 / (1 + np.exp(-z))
    """,
    tolerance=0.006,
    mistakes=[
        Mistake(-1, "That is the score. One more step turns it into a probability."),
        Mistake(0.731, "That is the chance of failing. Should a negative score be above 0.5?"),
        Mistake(0.881, "You squeezed the hours themselves. Work out the score first."),
        Mistake(0.953, "The score has two parts, and the intercept is missing from yours."),
    ],
    hints=["First the score, β0 + β1·x.", "Then put that score through the sigmoid."],
)

EXERCISES = [SIGMOID, BOUNDARY_POINT, CHANCE]
