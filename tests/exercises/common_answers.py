"""Answers that learners give to the coding exercises.

WRONG holds (exercise, answer, what is wrong): each must be refused, with its own diagnosis.
RIGHT holds (exercise, answer): each must pass.
"""

import math

import numpy as np


def _p(z):
    return np.exp(-np.logaddexp(0, -np.asarray(z, float)))


def _ones(X):
    return np.column_stack([np.ones(len(X)), X])


def _errors(beta, X, y):
    return _p(_ones(X) @ beta) - y


def _terms(y, p):
    return y * np.log(p) + (1 - y) * np.log(1 - p)


def _safe(p):
    return np.clip(p, 1e-15, 1 - 1e-15)


def _counts(y, predicted):
    return tuple(int(np.sum((y == a) & (predicted == b))) for a in (0, 1) for b in (0, 1))


def _step_in_place(beta, grad, rate):
    beta -= rate * grad
    return beta


def _prints_only(z):
    print(1 / (1 + np.exp(-z)))


WRONG = [
    ("sigmoid", lambda z: 1 / 1 + np.exp(-z), "no brackets round the denominator"),
    ("sigmoid", lambda z: 1 / (1 + math.exp(-z)), "math.exp takes one number, not an array"),
    ("sigmoid", lambda z: 1 / (1 + np.exp(z)), "the exponent lacks its minus"),
    ("sigmoid", lambda z: np.exp(z) / (np.exp(z) + 1), "right on paper, but nan above z = 709"),
    ("sigmoid", _prints_only, "prints the answer and returns nothing"),
    (
        "log_loss",
        lambda y, p: np.mean(_terms(y, _safe(p))),
        "no minus: this is the mean log-likelihood",
    ),
    ("log_loss", lambda y, p: -np.sum(_terms(y, _safe(p))), "a sum, not a mean"),
    (
        "log_loss",
        lambda y, p: -np.mean(_terms(y, _safe(p))) / np.log(10),
        "log10, not the natural log",
    ),
    ("log_loss", lambda y, p: -np.mean(y * np.log(_safe(p))), "rows with y = 0 cost nothing"),
    (
        "log_loss",
        lambda y, p: np.mean(-y * np.log(_safe(p)) + (1 - y) * np.log(1 - _safe(p))),
        "the minus reaches only the first term",
    ),
    ("log_loss", lambda y, p: -np.mean(_terms(y, p)), "0 * log(0) is nan when p is exactly 0 or 1"),
    (
        "gradient",
        lambda b, X, y: _ones(X).T @ _errors(b, X, y),
        "not divided by the number of rows",
    ),
    (
        "gradient",
        lambda b, X, y: -_ones(X).T @ _errors(b, X, y) / len(y),
        "y - p: the likelihood's direction",
    ),
    (
        "gradient",
        lambda b, X, y: _ones(X).T @ (_ones(X) @ b - y) / len(y),
        "no sigmoid: linear regression",
    ),
    (
        "gradient",
        lambda b, X, y: X.T @ _errors(b, X, y) / len(y),
        "the intercept's entry is missing",
    ),
    (
        "gradient",
        lambda b, X, y: _ones(X).T @ _errors(b, X, y[:, None]) / len(y),
        "(n,) minus (n, 1) makes an n by n table",
    ),
    ("descent_step", lambda b, g, r: b + r * g, "goes uphill"),
    ("descent_step", lambda b, g, r: b - g, "ignores the learning rate"),
    ("descent_step", _step_in_place, "overwrites the caller's beta, and so any history of it"),
    ("classify", lambda p, t: (p < t).astype(int), "the classes are reversed"),
    ("classify", lambda p, t: 1 if p >= t else 0, "one `if` for a whole array"),
    ("classify", lambda p, t: np.round(p).astype(int), "always cuts at 0.5"),
    ("boundary_point", lambda b: -b[0], "true only when the slope is 1"),
    ("boundary_point", lambda b: (0.5 - b[0]) / b[1], "solves z = 0.5, not p = 0.5"),
    ("boundary_point", lambda b: b[0] / b[1], "the sign is lost"),
    ("confusion", lambda y, q: _counts(q, y), "false positives and false negatives are swapped"),
    (
        "standardize",
        lambda train, new: (new - new.mean(0)) / new.std(0),
        "uses the new rows' own mean and spread",
    ),
    (
        "standardize",
        lambda train, new: (new - train.mean()) / train.std(),
        "one mean for all columns",
    ),
]

RIGHT = [
    ("sigmoid", lambda z: 1 / (1 + np.exp(-z))),  # overflows at z = -800, yet gives the right 0
    ("sigmoid", lambda z: 0.5 * (1 + np.tanh(z / 2))),
    ("log_loss", lambda y, p: -np.mean(_terms(y, np.clip(p, 1e-12, 1 - 1e-12)))),
    ("log_loss", lambda y, p: -np.mean(np.log(np.where(y == 1, p, 1 - p)))),
    ("gradient", lambda b, X, y: [np.mean(_errors(b, X, y) * column) for column in _ones(X).T]),
    ("descent_step", lambda b, g, r: [u - r * v for u, v in zip(b, g, strict=True)]),
    ("classify", lambda p, t: p >= t),
    ("boundary_point", lambda b: b[0] / -b[1]),
    ("confusion", _counts),
    ("standardize", lambda train, new: (new - train.mean(0)) / train.std(0)),
]
