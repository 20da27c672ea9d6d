import numpy as np
import pytest

from logreg_lab import check
from logreg_lab.exercises.catalogue import every_exercise, find


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        *(("chance_after_two_hours", given) for given in (27, 26.9, 26.894, "27%")),
        ("always_dry", 90),
        ("first_share", 58),
        ("complete_share", 36),
        ("best_single_p", 47),
        ("lazy_f1", 18),
        ("accuracy", lambda y, predicted: 100 * np.mean(y == predicted)),
        ("sigmoid", lambda z: 100 / (1 + np.exp(-z))),
        (
            "precision_and_recall",
            lambda *n: 100 * np.array(find("precision_and_recall").reference(*n)),
        ),
    ],
)
def test_a_percentage_is_recognised_in_any_exercise(name, answer):
    feedback = check(name, answer)
    assert not feedback.passed
    assert "percentage" in feedback.message


@pytest.mark.parametrize(
    ("name", "answer", "words"),
    [
        ("chance_after_two_hours", 0.7, "chance of failing"),
        (
            "chance_after_two_hours",
            73,
            "percentage. Give a number from 0 to 1.\nThat is the chance",
        ),
        ("chance_after_two_hours", 50, "is not the answer"),
        ("ten_degrees_colder", 13, "a power"),
        ("ten_degrees_colder", 1018, "is not the answer"),
        ("circle_radius", 4.2, "Divide that out"),
        ("berkeley_odds_ratio", 1.5, "ratio of the chances"),
        ("berkeley_odds_ratio", 1.8, "more digits"),
        ("berkeley_odds_ratio", 1, "is not the answer"),
        ("chosen_c", 20, "fitted folds"),
    ],
)
def test_a_rounded_value_is_read_as_it_was_meant(name, answer, words):
    assert words in check(name, answer).message


def test_every_mistaken_number_is_recognised_to_two_figures():
    """Unless it rounds to the right answer, as 2.96 does to 3."""
    for exercise in every_exercise():
        for mistake in exercise.mistakes:
            if isinstance(mistake.wrong, float):
                feedback = check(exercise.name, float(f"{mistake.wrong:.2g}"))
                assert feedback.passed or mistake.message in feedback.message, mistake.message
