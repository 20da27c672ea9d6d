"""Fits over a range of penalty strengths."""

import ipywidgets as widgets
import numpy as np

from logreg_core import logit
from logreg_core.formulas import scores_of, sigmoid_of
from logreg_core.inputs import Array
from logreg_lab.live.controls import log_slider


class Strengths:
    """`values` of λ, from weak up to one that flattens a standardised fit to `rows` examples."""

    def __init__(self, rows: int, decades: int, each: int) -> None:
        top = np.ceil(np.log10(rows))
        self.values = np.logspace(top - decades, top, decades * each + 1)
        self._step = 1 / each

    def slider(self) -> widgets.FloatLogSlider:
        control = log_slider("strength λ", self.values[0], self.values[-1], self.values[0])
        control.step = self._step
        return control

    def place(self, strength: float) -> int:
        return int(np.abs(np.log(self.values / strength)).argmin())

    def written(self, place: int) -> str:
        return np.format_float_positional(self.values[place], 3, fractional=False, trim="-")


def l1_path(X: Array, y: Array, strengths: Array) -> Array:
    """A row of coefficients for each rising λ, minimising total log loss + λ·sum(|slope|).

    This is Newton's method, with scikit-learn's Lasso finding the bottom of each penalised bowl.
    Unlike its liblinear solver, that leaves the intercept free of charge, as the L2 fits do.
    """
    from sklearn.linear_model import Lasso  # slow to import

    lasso = Lasso(precompute=True, warm_start=True, tol=1e-8, max_iter=1_000_000)
    beta, path = np.append(logit(y.mean()), np.zeros(X.shape[1])), []
    for strength in strengths[::-1]:  # each fit starts from the last, which is close
        for _ in range(50):
            z = scores_of(beta, X)
            p = sigmoid_of(z)
            weights = np.maximum(p * (1 - p), 1e-8)
            lasso.alpha = strength / weights.sum()
            lasso.fit(X, z + (y - p) / weights, weights)
            last, beta = beta, np.append(lasso.intercept_, lasso.coef_)
            if np.abs(beta - last).max() < 3e-3:  # the next step would be about this, squared
                break
        path.append(beta)
    return np.array(path[::-1])
