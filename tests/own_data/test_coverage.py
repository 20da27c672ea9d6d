"""95% intervals catch the truth 93 to 97 times in 100, in seeded simulations."""

import numpy as np
import pandas as pd
import pytest

from logreg_core import sigmoid
from logreg_lab import analyse

STUDIES = 600


def catches_slope(report, term, truth):
    row = report.coefficients.loc[term]
    return row.odds_ratio_low < np.exp(truth) < row.odds_ratio_high


def with_counts(random):
    dose = np.arange(5.0)
    ones = random.binomial(60, sigmoid(0.5 * dose - 1))
    table = {"dose": np.tile(dose, 2), "y": np.repeat([1, 0], 5), "n": np.r_[ones, 60 - ones]}
    return catches_slope(analyse(table, "y", counts="n"), "dose", 0.5)


def with_50_clusters(random):
    unit = np.repeat(np.arange(50), 6)
    y = random.random(300) < sigmoid(random.normal(0, 2, 50)[unit])
    table = {"unit": unit, "x": random.normal(size=50)[unit], "y": y}
    return catches_slope(analyse(table, "y", cluster="unit"), "x", 0)


X, GROUP = np.linspace(-2, 2, 300), np.resize(["a", "b"], 300)
SLOPES = np.where(GROUP == "a", 1.2, -0.3)
P = sigmoid(SLOPES * X)


def for_a_marginal_effect(random):
    table = pd.DataFrame({"x": X, "group": GROUP, "y": random.random(300) < P})
    effect = analyse(table, "y ~ x * group").averages.slope("x")
    return effect.low < np.mean(P * (1 - P) * SLOPES) < effect.high


@pytest.mark.parametrize("study", [with_counts, with_50_clusters, for_a_marginal_effect])
def test_the_truth_is_caught_as_often_as_promised(study):
    random = np.random.default_rng(0)
    assert 0.93 <= np.mean([study(random) for _ in range(STUDIES)]) <= 0.97
