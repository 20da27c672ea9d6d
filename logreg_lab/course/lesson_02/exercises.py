"""Odds and log-odds."""

import math

import numpy as np

from logreg_core import logit, sigmoid
from logreg_lab.exercises import Exercise, Mistake

ODDS = Exercise(
    "odds",
    """
    def odds(p):
        return p / (1 - p)
    """,
    cases=[[0.75, 0.2], [0.5, 0.9, 0.01]],
    edges=[[0.0, 0.999]],
    mistakes=[
        Mistake(
            lambda p: (1 - p) / p,
            "These are the odds against, as a bookmaker quotes them. Ours grow as the event gets "
            "more likely.",
        ),
        Mistake(
            lambda p: p / 1 - p,
            "Every result is 0, because Python divides before it subtracts. Use brackets.",
        ),
        Mistake(
            lambda p: p / (1 + p),
            "This goes the other way, from odds to a probability. What is the chance of a no?",
        ),
        Mistake(lambda p: p / (p - 1), "Your odds are negative. Check the chance of a no."),
        Mistake(lambda p: p * (1 - p), "Odds compare the two chances by dividing them."),
        Mistake(
            lambda p: 1 / (1 - p),
            "Each result is 1 too large: you count all the examples for each no. Count only the "
            "yeses.",
        ),
        Mistake(logit, "These are log-odds, which come next. Leave out the log."),
    ],
    hints=[
        "Out of 100 examples with p = 0.75, how many are yes and how many no?",
        "Divide the chance of a yes by the chance of a no, which is `1 - p`.",
    ],
)

LOGIT = Exercise(
    "logit",
    """
    def logit(p):
        return np.log(p / (1 - p))
    """,
    cases=[[0.8, 0.25], [0.5, 0.1, 0.99]],
    edges=[[0.001, 0.999]],
    mistakes=[
        Mistake(lambda p: p / (1 - p), "These are the odds. At p = 0.5 the log-odds must be 0."),
        Mistake(np.log, "This is the log of the probability. Find the odds first."),
        Mistake(
            lambda p: np.log((1 - p) / p),
            "Every sign is wrong, so the fraction is upside down. A likely event has positive "
            "log-odds.",
        ),
        Mistake(
            lambda p: np.log10(p / (1 - p)),
            "These are logs to base 10. To undo the sigmoid you need base e, which is `np.log`.",
        ),
        Mistake(
            lambda p: np.log(p) / np.log(1 - p),
            "The log of a fraction is not a fraction of logs. Logs turn dividing into subtracting.",
        ),
        Mistake(
            lambda p: np.log(p) / (1 - p),
            "Your log covers only the top of the fraction. It must take in the whole of the odds.",
        ),
        Mistake(
            lambda p: math.log(p / (1 - p)),
            "`math.log` takes one number at a time. numpy has a log that works on a whole array.",
        ),
        Mistake(sigmoid, "This is the sigmoid, which goes the other way: from a score to p."),
    ],
    hints=[
        "Two steps: from the probability to the odds, and from the odds to their log.",
        "`np.log` is the natural log. You can call your own `odds` inside it.",
    ],
)

COLDER = Exercise(
    "ten_degrees_colder",
    "ten_degrees_colder = np.exp(-0.232 * -10)",
    tolerance=0.2,
    mistakes=[
        Mistake(2.32, "That is what is added to the log-odds. What does it do to the odds?"),
        Mistake(-2.32, "That is a change in log-odds, and for a launch 10 degrees warmer."),
        Mistake(0.098, "That is for 10 degrees warmer. Colder is a step of −10."),
        Mistake(1.26, "That is for one degree colder. There are ten such steps."),
        Mistake(0.79, "That is for one degree warmer. The step here is −10."),
        Mistake(12.61, "Ten steps multiply the odds ten times over: a power, not 10 × one step."),
        Mistake(7.93, "Multiply the slope by the step, −10, before you take the exponential."),
    ],
    hints=[
        "The step in x is −10. How much does that add to the log-odds?",
        "`np.exp` turns something added to the log-odds into a factor for the odds.",
    ],
    takeaway="Ten times the odds. From 70 °F to 60 °F, that takes the chance from 23% to 75%.",
)

AFTER_A_CLUE = Exercise(
    "after_a_clue",
    """
    def after_a_clue(p, ratio):
        new_odds = ratio * p / (1 - p)
        return new_odds / (1 + new_odds)
    """,
    cases=[(0.2, 2.0), (0.9, 3.0), (0.6, 0.25)],
    edges=[(0.3, 1.0), (0.001, 1000.0)],
    mistakes=[
        Mistake(
            lambda p, ratio: p * ratio,
            "You multiplied the probability, which can then pass 1. The ratio multiplies the odds.",
        ),
        Mistake(
            lambda p, ratio: min(p * ratio, 1),
            "Stopping at 1 hides the trouble: the ratio multiplies the odds, not the probability.",
        ),
        Mistake(
            lambda p, ratio: ratio * p / (1 - p),
            "These are the new odds. One more step turns them back into a probability.",
        ),
        Mistake(
            lambda p, ratio: sigmoid(logit(p) + ratio),
            "You added the ratio itself to the log-odds. A ratio of 1 should change nothing, so "
            "what must be added?",
        ),
        Mistake(
            lambda p, ratio: sigmoid(logit(p) * ratio),
            "You multiplied the log-odds. What multiplies the odds is added to their log.",
        ),
        Mistake(
            lambda p, ratio: sigmoid(ratio * p / (1 - p)),
            "The sigmoid takes log-odds, and you gave it odds.",
        ),
        Mistake(
            lambda p, ratio: p * ratio / (1 + p * ratio),
            "The way back is right, but you treated `p` as if it were already odds.",
        ),
        Mistake(
            lambda p, ratio: 1 / (1 + ratio * p / (1 - p)),
            "This is the new chance of a no. Which count goes on top?",
        ),
    ],
    hints=[
        "Three steps: to odds, multiply, and back to a probability.",
        "Odds of 3 mean 3 yeses for each 1 no, so 3 in every 3 + 1.",
    ],
)

EXERCISES = [ODDS, LOGIT, COLDER, AFTER_A_CLUE]
