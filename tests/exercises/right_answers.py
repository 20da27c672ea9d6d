"""Right answers to every exercise, in the styles of numpy, pandas and plain Python."""

import math
import statistics
from collections import Counter
from fractions import Fraction
from itertools import pairwise, product

import numpy as np
import pandas as pd

import logreg_core as core


def pairs(*sequences):
    return zip(*sequences, strict=True)


def with_ones(X):
    return np.c_[np.ones(len(X)), X]


def chances(y, p):
    return [chance if label else 1 - chance for label, chance in pairs(y, p)]


def entropy(share):
    return -share * math.log(share) - (1 - share) * math.log(1 - share)


def gradient_of_a_table(beta, X, y):
    errors = core.sigmoid(beta[0] + X.dot(beta[1:])) - y
    return [errors.mean(), *X.mul(errors, axis=0).mean()]


def split_by_date(days, share):
    first_test_day = days.index[math.floor(share * len(days))]
    return days[days.index < first_test_day], days.loc[first_test_day:]


def confusion_in_a_loop(y, predicted):
    counts = [0, 0, 0, 0]
    for i in range(len(y)):
        counts[2 * y[i] + predicted[i]] += 1
    return counts


def hessian_in_loops(beta, X):
    X1, p = with_ones(X), core.probability(beta, X)
    return [[np.mean(p * (1 - p) * a * b) for b in X1.T] for a in X1.T]


def resample_a_table(x, y, random):
    drawn = pd.DataFrame({"x": x, "y": y}).sample(frac=1, replace=True, random_state=random)
    return drawn.x, drawn.y


def softmax_of_a_row(scores):
    powers = [math.exp(score - max(scores)) for score in scores]
    return [power / sum(powers) for power in powers]


class WithOnes:
    def __init__(self, rate, steps):
        self.rate, self.steps = rate, steps

    def probability(self, X):
        return 1 / (1 + np.exp(-with_ones(X) @ self.beta))

    def fit(self, X, y):
        self.beta = np.zeros(X.shape[1] + 1)
        for _ in range(self.steps):
            self.beta -= self.rate * with_ones(X).T @ (self.probability(X) - y) / len(y)
        return self

    def predict(self, X, threshold=0.5):
        return np.where(self.probability(X) >= threshold, 1, 0)


class WithLists(WithOnes):
    def probability(self, X):
        return [1 / (1 + math.exp(-self.beta[0] - sum(self.beta[1:] * row))) for row in X]

    def predict(self, X, threshold=0.5):
        return [p >= threshold for p in self.probability(X)]


RIGHT_ANSWERS = {
    "sigmoid": [
        lambda z: (1 + np.e**-z) ** -1,
        lambda z: [1 / (1 + np.exp(-score)) for score in z],
    ],
    "boundary_point": [lambda beta: -beta[0] / beta[1], lambda beta: np.roots(beta[::-1])],
    "chance_after_two_hours": [0.27, core.sigmoid(-1), 1 / (1 + math.e)],
    "odds": [lambda p: 1 / (1 - p) - 1, lambda p: [each / (1 - each) for each in p]],
    "logit": [
        lambda p: np.log(p) - np.log1p(-p),
        lambda p: [math.log(each / (1 - each)) for each in p],
    ],
    "ten_degrees_colder": [10, 10.2, math.exp(0.232) ** 10],
    "after_a_clue": [
        lambda p, ratio: p * ratio / (p * ratio + 1 - p),
        lambda p, ratio: core.sigmoid(core.logit(p) + math.log(ratio)),
    ],
    "chances": [chances, lambda y, p: y * p + (1 - y) * (1 - p), lambda y, p: (1 - y - p).abs()],
    "likelihood": [
        lambda y, p: math.prod(chances(y, p)),
        lambda y, p: p[y == 1].prod() * (1 - p[y == 0]).prod(),
        lambda y, p: (1 - y - p).abs().product(),
    ],
    "best_single_p": [0.47, 8 / 17, Fraction(8, 17)],
    "log_likelihood": [
        lambda y, p: sum(map(math.log, chances(y, p))),
        lambda y, p: y @ np.log(p) + (1 - y) @ np.log(1 - p),
        lambda y, p: (1 - y - p).abs().apply(np.log).sum(),
    ],
    "cost_of_the_miss": [3, 2.996, math.log(20)],
    "log_loss": [
        lambda y, p: -statistics.fmean(map(math.log, chances(y, p))),
        lambda y, p: -np.log(np.where(y, p, 1 - p)).mean(),
    ],
    "beta_by_hand": [(-4, 1.5), np.array([-4.08, 1.5]), pd.Series({"β0": -4.2, "β1": 1.55})],
    "cost_with_no_feature": [
        lambda y: entropy(sum(y) / len(y)),
        lambda y: core.metrics.log_loss(y, np.full(len(y), y.mean())),
        lambda y: -np.log(y.map(y.value_counts(normalize=True))).mean(),
    ],
    "slope_of_his_cost": [-1.4, -0.7 * 2],
    "gradient": [
        lambda beta, X, y: (core.probability(beta, X) - y) @ with_ones(X) / len(X),
        lambda beta, X, y: sum(
            (core.sigmoid(row @ beta) - label) * row / len(y)
            for row, label in pairs(with_ones(X), y)
        ),
        gradient_of_a_table,
    ],
    "descent_step": [
        lambda beta, grad, rate: np.subtract(beta, grad * rate),
        lambda beta, grad, rate: [b - rate * g for b, g in pairs(beta, grad)],
    ],
    "standardize": [
        lambda old, new: (new - np.mean(old, 0)) / np.sqrt(np.var(old, 0)),
        lambda old, new: (pd.DataFrame(new) - pd.DataFrame(old).mean()) / old.std(axis=0),
    ],
    "boundary_height": [
        lambda beta, x1: -beta[0] / beta[2] - beta[1] / beta[2] * x1,
        lambda beta, x1: -np.dot(beta[:2], [1, x1]) / beta[2],
    ],
    "classify": [
        lambda p, threshold: np.where(p < threshold, 0, 1),
        lambda p, threshold: [1 if each >= threshold else 0 for each in p],
        lambda p, threshold: pd.Series(p).ge(threshold),
    ],
    "score_needed": [1.39, math.log(4), core.logit(0.8)],
    "accuracy": [
        lambda y, said: sum(a == b for a, b in pairs(y, said)) / len(y),
        lambda y, said: 1 - np.abs(y - said).mean(),
        lambda y, said: y.eq(said).mean(),
    ],
    "split_by_time": [
        lambda days, share: (days.iloc[: (cut := int(len(days) * share))], days.iloc[cut:]),
        lambda days, share: (train := days.head(int(len(days) * share)), days.drop(train.index)),
        lambda days, share: np.split(days, [int(len(days) * share)]),
        split_by_date,
    ],
    "humid_score": [0.25, -2 + 1.5 * 1.5],
    "confusion": [
        confusion_in_a_loop,
        lambda y, said: [Counter(pairs(y, said))[cell] for cell in product((0, 1), repeat=2)],
        lambda y, said: [(y.eq(a) & (said == b)).sum() for a, b in product((0, 1), repeat=2)],
    ],
    "always_dry": [0.9, 1 - 20 / 200],
    "LogisticRegression": [WithOnes, WithLists],
    "cost_rises": [
        lambda costs: np.count_nonzero(np.diff(costs) > 0),
        lambda costs: sum(after > before for before, after in pairwise(costs)),
        lambda costs: pd.Series(costs).diff().gt(0).sum(),
    ],
    "missed_cancer": ["False Positive", "false-positive", "FP"],
    "safe_threshold": [
        lambda y, p, candidates: candidates[candidates > p[y == 0].max()].min(),
        lambda y, p, candidates: min(t for t in candidates if all(y[p >= t])),
    ],
    "original_units": [
        lambda beta, mean, spread: [beta[0] - sum(beta[1:] * mean / spread), *beta[1:] / spread],
        lambda beta, mean, spread: np.r_[beta @ np.r_[1, -mean / spread], beta[1:] / spread],
    ],
    "momentum_step": [
        lambda beta, move, grad, rate, keep: [beta + (new := move * keep - grad * rate), new],
        lambda beta, move, grad, rate, keep: (
            [b + keep * m - rate * g for b, m, g in pairs(beta, move, grad)],
            keep * move - rate * grad,
        ),
    ],
    "hessian": [
        hessian_in_loops,
        lambda beta, X: (
            with_ones(X).T
            @ np.diag((p := core.probability(beta, X)) * (1 - p))
            @ with_ones(X)
            / len(X)
        ),
    ],
    "newton_step": [
        lambda beta, grad, H: beta - np.linalg.inv(H) @ grad,
        lambda beta, grad, H: list(beta + np.linalg.lstsq(H, -grad, rcond=None)[0]),
    ],
    "is_separated": [
        lambda x, y: not (max(x[y == 0]) > min(x[y == 1]) and max(x[y == 1]) > min(x[y == 0])),
        lambda x, y: x.groupby(y).max().min() <= x.groupby(y).min().max(),
    ],
    "penalised_cost": [
        core.cost,
        lambda beta, X, y, l2: (
            core.cost(beta, X, y) + l2 * sum(b * b for b in beta[1:]) / 2 / len(X)
        ),
        lambda beta, X, y, l2: core.cost(beta, X, y) + l2 * beta[1:] @ beta[1:] / 2 / y.count(),
    ],
    "penalised_gradient": [
        core.gradient,
        lambda beta, X, y, l2: core.gradient(beta, X, y) + np.r_[0, l2 * beta[1:] / len(X)],
    ],
    "chosen_c": [0.2, 5**-1],
    "precision_and_recall": [
        lambda tn, fp, fn, tp: [1 - fp / (tp + fp), 1 - fn / (tp + fn)],
        lambda tn, fp, fn, tp: tp / (tp + np.array([fp, fn])),
    ],
    "lazy_f1": [0.18, 2 / 11, statistics.harmonic_mean([0.1, 1])],
    "auc_by_pairs": [
        lambda ones, zeros: (np.sign(np.subtract.outer(ones, zeros)).mean() + 1) / 2,
        lambda ones, zeros: statistics.fmean((a > b) + (a == b) / 2 for a in ones for b in zeros),
    ],
    "break_even": [
        lambda alarm, miss: 1 - miss / (alarm + miss),
        lambda alarm, miss: (odds := alarm / miss) / (1 + odds),
    ],
    "observed_share": [
        lambda y, p, low, high: statistics.fmean(a for a, b in pairs(y, p) if low < b <= high),
        lambda y, p, low, high: y[np.logical_and(low < p, p <= high)].mean(),
        lambda y, p, low, high: y.loc[pd.Series(p, y.index).between(low, high, "right")].mean(),
    ],
    "brier_score": [
        lambda y, p: sum((a - b) ** 2 for a, b in pairs(y, p)) / len(y),
        lambda y, p: np.square(y - p).mean(),
        lambda y, p: y.sub(p).pow(2).mean(),
    ],
    "dry_town_brier": [0.16, 0.2 * 0.8],
    "undo_rebalancing": [
        lambda p, copies: core.sigmoid(core.logit(p) - np.log(copies)),
        lambda p, copies: [each / (each + copies * (1 - each)) for each in p],
    ],
    "resample": [
        lambda x, y, random: (x[rows := np.sort(random.choice(len(x), len(x)))], y[rows]),
        lambda x, y, random: pairs(*[(x[i := int(random.random() * len(x))], y[i]) for _ in x]),
        lambda x, y, random: random.choice(np.c_[x, y], len(x)).T,
        resample_a_table,
    ],
    "wald_interval": [
        lambda estimate, error: estimate + np.array([-1.96, 1.96]) * error,
        lambda estimate, error: map(statistics.NormalDist(estimate, error).inv_cdf, [0.025, 0.975]),
    ],
    "shuffle_p_value": [
        lambda observed, shuffled: np.mean(shuffled**2 >= observed**2),
        lambda observed, shuffled: sum(abs(s) >= abs(observed) for s in shuffled) / len(shuffled),
    ],
    "berkeley_odds_ratio": [1.84, 1198 * 1278 / (1493 * 557)],
    "circle_radius": [3, 9**0.5],
    "quadratic_features": [
        lambda X: [[a, b, a * a, a * b, b * b] for a, b in X],
        lambda X: np.c_[X, X[:, 0] ** 2, X.prod(axis=1), X[:, 1] ** 2],
    ],
    "network": [
        lambda one, two, out, X: core.sigmoid(
            out[0] + out[1] * core.probability(one, X) + out[2] * core.probability(two, X)
        ),
        lambda one, two, out, X: core.probability(
            out, core.sigmoid(with_ones(X) @ np.c_[one, two])
        ),
    ],
    "xor_output": [(3, -6, -6), np.array([10, -20, -30])],
    "likeliest": [
        lambda P, names: [names[list(row).index(max(row))] for row in P],
        lambda P, names: names.take(P.argmax(1)),
        lambda P, names: pd.DataFrame(P, columns=names).idxmax(axis=1),
    ],
    "first_share": [0.58, math.e / (math.e + 2)],
    "softmax": [
        lambda Z: [softmax_of_a_row(row) for row in Z],
        lambda Z: np.exp(Z - np.logaddexp.reduce(Z, axis=1)[:, None]),
    ],
    "softmax_cost": [
        lambda Y, P: -np.log(P[Y == 1]).mean(),
        lambda Y, P: statistics.fmean(-math.log(p[list(y).index(1)]) for y, p in pairs(Y, P)),
        lambda Y, P: -Y.mul(np.log(P)).sum(axis="columns").mean(),
    ],
    "dummies": [
        lambda labels, baseline: [
            [int(each == label) for each in labels] for label in sorted(set(labels) - {baseline})
        ],
        lambda labels, baseline: [
            labels.eq(label) for label in sorted(labels.unique()) if label != baseline
        ],
        lambda labels, baseline: list(pd.get_dummies(labels).drop(columns=baseline).T.to_numpy()),
    ],
    "complete_share": [0.36, math.prod([0.95] * 20)],
}
