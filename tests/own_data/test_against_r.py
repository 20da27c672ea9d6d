"""`analyse` against R's answers, on invented tables."""

import json

import numpy as np
import pytest
from scipy.special import gammaln

from logreg_lab import analyse, read_table
from tests.cases import CASES

R = json.loads((CASES / "r_answers/expected.json").read_text(encoding="utf-8"))["cases"]


def report_on(case):
    rows, formula = case["rows"], case["formula"]
    if rows["kind"] == "successes_trials":
        formula = f"{rows['successes']} ~{formula.partition('~')[2]}"
    options = {"counts": rows.get("frequency"), "trials": rows.get("trials")}
    options |= {"cluster": rows.get("cluster"), "baselines": case["reference_levels"]}
    return analyse(read_table(CASES / "r_answers" / case["file"]), formula, **options)


def as_in_r(values):
    return {name.replace(" ", ""): value for name, value in values.items()}


def records(table, **names):
    return as_in_r(table[list(names.values())].set_axis(list(names), axis=1).to_dict("index"))


def close(ours, theirs):
    if isinstance(theirs, dict):
        return ours.keys() == theirs.keys() and all(close(ours[k], theirs[k]) for k in theirs)
    return np.allclose(ours, theirs, rtol=1e-6, atol=1e-6)


def binomial_constant(data):
    ones, people = data.successes, data.people
    return (gammaln(people + 1) - gammaln(ones + 1) - gammaln(people - ones + 1)).sum()


def half_log_determinant(report):
    return -np.linalg.slogdet(report.model.fit.covariance)[1] / 2


def intervals(report, method):
    return as_in_r(
        dict(zip(report.coefficients.index, report.model.fit.intervals(method=method), strict=True))
    )


def most_influential(report):
    rows = report.influence.nlargest(5, "cooks_distance").reset_index(names="row")
    return rows.to_dict("index")


OURS = {
    "observations": lambda r: r.people,
    "coefficients": lambda r: as_in_r(r.coefficients.estimate),
    "standard_errors": lambda r: as_in_r(r.coefficients.standard_error),
    "log_likelihood": lambda r: r.log_likelihood,
    "log_likelihood_with_binomial_constant": lambda r: r.log_likelihood + binomial_constant(r.data),
    "penalised_log_likelihood": lambda r: r.log_likelihood + half_log_determinant(r),
    "deviance": lambda r: (r.influence.deviance_residual**2).sum(),
    "pearson_chi2": lambda r: (r.influence.pearson_residual**2).sum(),
    "residual_df": lambda r: r.rows_used - len(r.coefficients),
    "drop1": lambda r: records(r.tests, df="df", chi2="chi2", p="p_value"),
    "average_marginal_effects": lambda r: as_in_r(r.effects.iloc[:, :2].to_dict("index")),
    "profile_intervals": lambda r: intervals(r, "profile"),
    "wald_intervals": lambda r: intervals(r, "wald"),
    "clusters": lambda r: r.inference.cluster_count,
    "most_influential": most_influential,
}


@pytest.mark.parametrize("name", R)
def test_every_result_agrees(name):
    report, results = report_on(R[name]), dict(R[name]["results"])
    results.pop("profile_intervals_confint", None)  # R's own rough interpolation
    if robust := results.pop("cluster_standard_errors", None):
        results["standard_errors"] = robust["g_over_g_minus_1"]
    if "most_influential" in results:
        results["most_influential"] = dict(enumerate(results["most_influential"]))
    assert report.firth == (R[name]["method"] == "firth")
    assert [key for key, theirs in results.items() if not close(OURS[key](report), theirs)] == []
