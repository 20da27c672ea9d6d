"""The same functions behind scikit-learn's interface, for `Pipeline` and `GridSearchCV`."""

import warnings
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.exceptions import ConvergenceWarning
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from ..descent import gradient_descent
from ..exact.sample import outcomes, sample_of
from ..fitting import fit
from ..formulas import sigmoid_of
from ..inputs import Array, probabilities, refuse_categories, refuse_reordered
from ..softmax import fit_softmax, softmax
from .inputs import dense, weights_of


class LogisticRegression(ClassifierMixin, BaseEstimator):
    """Logistic regression, or softmax regression when there are more than two classes.

    `l2` is scikit-learn's 1 / C. `solver` is "exact", or "descent" for `steps` steps of gradient
    descent at `rate`. Descent and `threshold` are for two classes. `class_weight` is "balanced",
    or a dict from labels to weights.
    """

    def __init__(
        self,
        l2: float = 1.0,
        *,
        solver: str = "exact",
        rate: float = 0.1,
        steps: int = 1000,
        threshold: float = 0.5,
        class_weight: dict[Any, float] | str | None = None,
    ):
        self.l2 = l2
        self.solver = solver
        self.rate = rate
        self.steps = steps
        self.threshold = threshold
        self.class_weight = class_weight

    def fit(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        if self.solver not in ("exact", "descent"):
            raise ValueError(f"solver is {self.solver!r}. Give 'exact' or 'descent'.")
        probabilities(self.threshold, "threshold")
        refuse_reordered(X, y, sample_weight)
        refuse_categories(X)
        table, y = validate_data(self, X, y, accept_sparse="csr", dtype=[np.float64, np.float32])
        check_classification_targets(y)
        table = dense(table)
        classes, places = outcomes(y, len(table))
        counts = weights_of(sample_weight, self.class_weight, classes, places)
        self.classes_ = sample_of(table, y, None, counts).classes  # those that have any weight
        names = getattr(self, "feature_names_in_", None)
        if len(self.classes_) > 2:
            if self.solver != "exact" or self.threshold != 0.5:
                raise ValueError(
                    "Only binary classification is supported by descent or a threshold. "
                    "For more classes, keep solver='exact' and threshold=0.5."
                )
            beta = fit_softmax(table, y, self.l2, names=names, counts=counts).beta
        elif self.solver == "exact":
            beta = fit(table, y, self.l2, names=names, counts=counts).beta[None]
        else:
            beta = self._descend(table, y == self.classes_[1], counts)[None]
        self.intercept_, self.coef_ = beta[:, 0], beta[:, 1:]
        return self

    def _descend(self, X: Array, y: Any, counts: Array | None) -> Array:
        self.trace_ = gradient_descent(X, y, self.rate, self.steps, l2=self.l2, counts=counts)
        if (status := self.trace_.status) != "converged":
            remedy = "take more steps" if status == "still moving" else "lower the rate"
            message = f"Descent ended as '{status}'. Standardise the features, or {remedy}."
            warnings.warn(message, ConvergenceWarning, stacklevel=3)
        return self.trace_.beta

    def decision_function(self, X: ArrayLike) -> Array:
        """Each example's score, or with more than two classes its score for each."""
        check_is_fitted(self)
        z = (
            validate_data(self, X, accept_sparse="csr", reset=False) @ self.coef_.T
            + self.intercept_
        )
        return z[:, 0] if len(self.classes_) == 2 else z

    def predict_proba(self, X: ArrayLike) -> Array:
        """A row for each example, and a column for each of `classes_`."""
        z = self.decision_function(X)
        return sigmoid_of(np.column_stack([-z, z])) if z.ndim == 1 else softmax(z)

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """The second class where its probability reaches `threshold`; of many, the likeliest."""
        p = self.predict_proba(X)
        if len(self.classes_) > 2:
            return self.classes_[p.argmax(axis=1)]
        return self.classes_[(p[:, 1] >= probabilities(self.threshold, "threshold")).astype(int)]

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.multi_class = self.solver == "exact" and self.threshold == 0.5
        tags.input_tags.sparse = True
        return tags
