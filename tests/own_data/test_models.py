"""Counts, clusters, formulas and effects. The tables are simulated."""

import re

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from formulaic import model_matrix
from hypothesis import given, settings
from hypothesis import strategies as st

from logreg_core import sigmoid
from logreg_lab import analyse, read_table
from tests.cases import CASES
from tests.own_data.tables import customers

TABLE = customers(600).dropna().query("income > 0")


def grouped(seed, size=40):
    random = np.random.default_rng(seed)
    table = pd.DataFrame({"dose": np.tile(range(6), 3), "site": np.repeat(list("abc"), 6)})
    table["n"] = random.integers(size // 2, size, 18)
    table["ill"] = random.binomial(table.n, sigmoid(0.4 * table.dose - 1 + (table.site == "b")))
    return table


def as_counts(trials):
    ones, zeros = trials.assign(n=trials.ill, ill=1), trials.assign(n=trials.n - trials.ill, ill=0)
    return pd.concat([ones, zeros], ignore_index=True)


@settings(max_examples=6)
@given(st.integers(0, 10**6), st.sampled_from(["ill ~ dose + site", "ill ~ site * cr(dose, df=3)"]))
def test_every_result_about_people_is_that_of_the_expanded_table(seed, formula):
    trials = grouped(seed)
    counts = as_counts(trials)
    right = analyse(counts.loc[counts.index.repeat(counts.n)], formula)
    for ours in analyse(counts, formula, counts="n"), analyse(trials, formula, trials="n"):
        for part in "coefficients", "tests", "effects", "scores":
            pd.testing.assert_frame_equal(getattr(ours, part), getattr(right, part), atol=1e-6)
        assert (ours.people, ours.confusion) == (right.rows_used, right.confusion)
        assert ours.gain_error == pytest.approx(right.gain_error)
        for part in "calibration", "binned_residuals":
            np.testing.assert_allclose(getattr(ours, part), getattr(right, part), atol=1e-7)
        assert ours.individuals()[1].sum() == right.y.sum()


@pytest.mark.parametrize("size", [8_000_000, 10**11])
def test_a_vast_crowd_is_never_expanded(size, tmp_path):
    report = analyse(grouped(0, size), "ill", trials="n")
    assert report.people > 100_000_000 and len(report.tested.p) <= 18 * 2 * 5
    assert report.coefficients.estimate["dose"] == pytest.approx(0.4, abs=0.002)
    report.save(tmp_path / "vast.html")


def test_columns_that_follow_from_the_counts_are_not_features():
    table = grouped(0).assign(
        well=lambda t: t.n - t.ill, rate=lambda t: (100 * t.ill / t.n).round(1)
    )
    assert list(analyse(table, "ill", trials="n").data.features) == ["dose", "site"]


def test_folds_keep_a_cluster_together():
    tested = analyse(TABLE.assign(shop=np.arange(len(TABLE)) % 40), "bought", cluster="shop").tested
    assert (pd.Series(tested.fold).groupby(tested.clusters).nunique() == 1).all()


def test_a_categorys_noise_is_not_praised_in_a_table_of_counts():
    def gain(seed):
        n = np.random.default_rng(seed).poisson(15, 40)
        table = pd.DataFrame({"town": np.repeat(list("abcdefghijklmnopqrst"), 2), "y": [0, 1] * 20})
        return np.diff(analyse(table.assign(n=n), "y", counts="n").scores.loc["log loss"]).item()

    assert np.mean([gain(seed) for seed in range(10)]) < 0


@pytest.mark.parametrize(
    "right", ["city * score + np.log(income)", "city + cr(income, df=4) + I(score ** 2)",
              "bs(score, df=4) + score:income + I(income > 30000)"],
)  # fmt: skip
def test_effects_are_the_average_changes_in_an_independent_fits_predictions(right):
    table = TABLE.assign(bought=(TABLE.bought == "yes") * 1)
    report = analyse(table, f"bought ~ {right}", baselines={"city": "Leeds"})
    X = model_matrix(right, table)
    theirs = sm.GLM(table.bought, X, sm.families.Binomial()).fit()
    assert report.log_likelihood == pytest.approx(theirs.llf)

    def average(beta, **changes):
        return sigmoid(X.model_spec.get_model_matrix(table.assign(**changes)) @ beta).mean()

    def slope(beta):
        up, down = ((table.score + h).clip(*table.score.agg(["min", "max"])) for h in (1e-5, -1e-5))
        return (average(beta, score=up) - average(beta, score=down)) / 2e-5

    nudges = np.diag(1e-5 * theirs.bse)
    gradient = [slope(theirs.params + h) - slope(theirs.params - h) for h in 100 * nudges]
    gradient = np.array(gradient) / (200 * nudges.diagonal())
    error = np.sqrt(gradient @ theirs.cov_params() @ gradient)
    found = report.effects.loc["score", ["estimate", "standard_error"]]
    assert tuple(found) == pytest.approx((slope(theirs.params), error), rel=0.02)
    middle, low, high = report.averages.curve("score", np.array([1.0]), {})
    assert low < middle < high and middle == pytest.approx(average(theirs.params, score=1.0))


def test_under_an_interaction_no_sentence_gives_one_odds_ratio():
    random = np.random.default_rng(0)
    x, group = random.normal(size=2000), random.choice(["up", "down"], 2000)
    y = random.random(2000) < sigmoid(np.where(group == "up", 2, -2) * x)
    text = repr(analyse(pd.DataFrame({"x": x, "group": group, "y": y}), "y ~ x * group"))
    assert "times the odds" not in text
    assert "depend on each other (p <0.001)" in text
    assert re.search(r"\+\d\d \D*“up”", text) and re.search(r"−\d\d \D*“down”", text)


def test_a_bend_is_told_as_it_goes():
    random = np.random.default_rng(0)
    x = random.uniform(-2, 2, 2000)
    text = repr(
        analyse(
            pd.DataFrame({"x": x, "y": random.random(2000) < sigmoid(1 - x**2)}), "y ~ cr(x, df=4)"
        )
    )
    first, *middle, last = map(int, re.findall(r"(\d+)% at", text))
    assert min(middle) > 3 * max(first, last)
    assert "times the odds" not in text and "redundant" not in text


def test_a_formula_predicts_new_rows_with_its_own_knots():
    report = analyse(TABLE, "bought ~ city * bs(income, df=4)")
    rows = TABLE[:3].assign(income=[*TABLE.income[:2], 1e6])
    found = report.predict(rows)
    np.testing.assert_allclose(found.probability[:2], sigmoid(report.z[:2]))
    assert np.isnan(found.probability.iloc[2]) and "outside" in found.remark.iloc[2]


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("bought ~ incme", "Did you mean “income”"),
        ("bought ~ Income", "spell “Income” as “income”"),
        ("bought ~ income +", "cannot be used"),
        ("bought ~ nothing(income)", "cannot be used"),
        ("bought ~ income - 1", "keeps its intercept"),
        ("bought ~ log(score)", "not a number in"),
        ("bought ~ I(score - score.mean())", "depends on other rows"),
        ("bought ~ joined", "make a number"),
        ("cbind(bought, city) ~ income", "trials="),
    ],
)
def test_a_bad_formula_is_told_what_to_do(formula, words):
    with pytest.raises(ValueError, match=words):
        analyse(TABLE, formula)


def test_a_rare_labels_effect_is_no_surer_than_its_odds_ratio():
    report = analyse(read_table(CASES / "traps/one_rare_label.csv"), "ill")
    assert report.coefficients.odds_ratio_low["job = poet"] < 1
    assert report.effects.low["job = poet"] < 0


def test_nothing_is_said_of_a_mix_that_never_occurs(tmp_path):
    table = TABLE.assign(rich=TABLE.income > 30_000).query("~(rich & city == 'Leeds')")
    reports = [
        analyse(table, "bought ~ city * rich", baselines={"city": c}) for c in ("Leeds", "Zürich")
    ]
    assert reports[0].effects.estimate["rich = True"] == pytest.approx(
        reports[1].effects.estimate["rich = True"]
    )
    for number, report in enumerate(reports):
        found = report.predict({"city": ["Leeds", "Zürich"], "rich": [True, True]})
        assert found.probability.isna().tolist() == [True, False]
        assert "unknown" in report.save(tmp_path / f"{number}.html").read_text("utf-8")


def test_one_cluster_cannot_prove_an_effect():
    random, unit = np.random.default_rng(0), np.repeat(np.arange(40), 10)
    y = random.random(400) < np.where(unit == 0, 0.9, random.uniform(0.1, 0.9, 40)[unit] / 2)
    report = analyse(
        {"unit": unit, "site": np.where(unit == 0, "a", "b"), "y": y}, "y", cluster="unit"
    )
    assert report.coefficients.p_value["site = a"] > 0.05
    assert "one or two clusters" in " ".join(report.warnings)
