"""Thresholds, ROC and F1."""

import numpy as np

from logreg_lab.exercises import Exercise, Mistake

PRECISION_AND_RECALL = Exercise(
    "precision_and_recall",
    """
    def precision_and_recall(tn, fp, fn, tp):
        return tp / (tp + fp), tp / (tp + fn)
    """,
    cases=[(80, 2, 12, 6), (50, 30, 5, 15)],
    edges=[(9, 0, 3, 1)],
    mistakes=[
        Mistake(
            lambda tn, fp, fn, tp: (tp / (tp + fn), tp / (tp + fp)),
            "The two have changed places. Precision comes first, and is a share of the alarms.",
        ),
        Mistake(
            lambda tn, fp, fn, tp: (tp / tp + fp, tp / tp + fn),
            "Python divides before it adds. Put each whole denominator in brackets.",
        ),
        Mistake(
            lambda tn, fp, fn, tp: (tp / (tp + fp), tp / (tp + tn)),
            "Precision is right. Recall divides by everything that is really a 1: those found and "
            "those missed. A missed 1 is a false negative, not a true one.",
        ),
        Mistake(
            lambda tn, fp, fn, tp: ((tp + tn) / (tn + fp + fn + tp), tp / (tp + fn)),
            "Recall is right, but your first number is accuracy. Precision looks only at alarms.",
        ),
        Mistake(
            lambda tn, fp, fn, tp: (tn / (tn + fp), tp / (tp + fn)),
            "Recall is right, but your first number is specificity, a share of the 0s. Precision "
            "is a share of the alarms.",
        ),
    ],
    hints=[
        "Both have the true alarms, `tp`, on top.",
        "Which two counts make up all the alarms? Which two make up all the real 1s?",
        "`return a, b` returns a pair.",
    ],
)

LAZY_F1 = Exercise(
    "lazy_f1",
    """
    precision, recall = 0.1, 1.0
    lazy_f1 = 2 * precision * recall / (precision + recall)
    """,
    tolerance=0.003,
    mistakes=[
        Mistake(0.55, "That is the ordinary mean of precision and recall. F1 is harsher."),
        Mistake(0.1, "That is its precision. Combine it with its recall."),
        Mistake(1.0, "That is its recall. How many of its alarms are true?"),
        Mistake(0.0909, "That is half of F1. The top of the fraction has a 2 in it."),
        Mistake(0.0, "F1 is 0 for a model that finds no 8s. This one finds them all."),
        Mistake(0.947, "90% of its alarms are false. Precision is the share that are true."),
    ],
    hints=[
        "Imagine 100 images. How many alarms are there, and how many are true?",
        "It misses nothing, so its recall is 1.",
    ],
    takeaway="The ordinary mean would have given this useless model 0.55.",
)

AUC_BY_PAIRS = Exercise(
    "auc_by_pairs",
    """
    def auc_by_pairs(ones, zeros):
        wins = 0
        for one in ones:
            for zero in zeros:
                if one > zero:
                    wins += 1
                elif one == zero:
                    wins += 0.5
        return wins / (len(ones) * len(zeros))
    """,
    cases=[
        ([0.9, 0.4], [0.6, 0.3, 0.1]),
        ([0.8, 0.5, 0.2], [0.5, 0.1, 0.7]),
    ],
    edges=[([0.3, 0.3], [0.3, 0.3, 0.3]), ([0.1], [0.8, 0.9])],
    mistakes=[
        Mistake(
            lambda ones, zeros: np.mean(ones[:, None] > zeros),
            "Right until a 1 and a 0 tie. You count that as a loss, and it should be half a win.",
        ),
        Mistake(
            lambda ones, zeros: np.mean(ones[:, None] >= zeros),
            "You count a tie as a whole win, so a model that gave everyone the same probability "
            "would be perfect. A tie is half a win.",
        ),
        Mistake(
            lambda ones, zeros: np.mean(1 - np.sign(ones[:, None] - zeros)) / 2,
            "These are the pairs in the wrong order. A win is the 1 having the higher probability.",
        ),
        Mistake(
            lambda ones, zeros: np.sum(1 + np.sign(ones[:, None] - zeros)) / 2,
            "That is the number of wins. Divide it by the number of pairs.",
        ),
        Mistake(
            lambda ones, zeros: (
                np.sum(1 + np.sign(ones[:, None] - zeros)) / 2 / (len(ones) + len(zeros))
            ),
            "You divided by the number of examples. Every 1 meets every 0: how many pairs is that?",
        ),
        Mistake(
            lambda ones, zeros: np.mean([a > b for a, b in zip(ones, zeros, strict=False)]),
            "`zip` pairs each 1 with only one 0. Each 1 must meet every 0.",
        ),
    ],
    hints=[
        "Put a loop over `zeros` inside a loop over `ones`, and keep a running total.",
        "Add 1 if the 1's probability is higher, and 0.5 if the two are equal.",
        "There are `len(ones) * len(zeros)` pairs.",
    ],
)

BREAK_EVEN = Exercise(
    "break_even",
    """
    def break_even(false_alarm_price, miss_price):
        return false_alarm_price / (false_alarm_price + miss_price)
    """,
    cases=[(1.0, 9.0), (6.0, 2.0), (5.0, 5.0)],
    edges=[(0.0, 3.0)],
    mistakes=[
        Mistake(
            lambda alarm, miss: miss / (alarm + miss),
            "Your threshold rises as misses get dearer, which would cause more of them.",
        ),
        Mistake(
            lambda alarm, miss: alarm / miss,
            "Those are the odds at which the choices break even. Turn them into a probability.",
        ),
        Mistake(
            lambda alarm, miss: 1 / (1 + miss),
            "Right when a false alarm costs 1. Its price can be anything.",
        ),
        Mistake(
            lambda alarm, miss: alarm / alarm + miss,
            "Python divides before it adds. Put the whole denominator in brackets.",
        ),
    ],
    hints=[
        "Call the prices a and m. Multiply out the left side: a − p·a = p·m.",
        "Gather the terms with p on one side: a = p·(a + m).",
    ],
    takeaway="Equal prices give 0.5. Using 0.5 is a claim that both errors hurt equally.",
)

EXERCISES = [PRECISION_AND_RECALL, LAZY_F1, AUC_BY_PAIRS, BREAK_EVEN]
