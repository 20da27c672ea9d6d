"""The model's own columns: a number as it is, or a 0/1 column for each label but the baseline."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from logreg_core.inputs import Array

from ..tables.limits import refuse_beyond
from ..wording import all_quoted, distinct_names, quoted
from ..yes_no import NO, YES
from .columns import Column

Values = Mapping[str, Array]  # each feature's numbers, or its places among its labels


@dataclass(frozen=True)
class Feature:
    """A column of the table that the model uses. `levels` are the labels met, baseline first."""

    column: Column
    levels: tuple[int, ...] = ()

    @property
    def name(self) -> str:
        return self.column.name

    @property
    def labels(self) -> list[str]:
        return [self.column.labels[place] for place in self.levels]


@dataclass(frozen=True)
class Term:
    """A column of X. Those of one `group`, such as a category's dummies, are tested together."""

    name: str
    group: str
    features: tuple[str, ...]
    level: int | None = None  # the place of the label whose dummy this is
    is_plain: bool = True  # a number as it is, or one label against the baseline
    parts: frozenset[str] = frozenset()  # of a formula's term: what is multiplied together


class Design:
    """Turns the features' values into X."""

    def __init__(self, features: Sequence[Feature], rows: int) -> None:
        parts: list[tuple[str, Feature, int | None]] = []
        for each in features:
            dummies = zip(each.levels[1:], each.labels[1:], strict=True)
            parts += [(f"{each.name} = {label}", each, level) for level, label in dummies]
            parts += [] if each.levels else [(each.name, each, None)]
        refuse_large(len(parts), rows)
        names = distinct_names(["intercept", *(name for name, _, _ in parts)])[1:]
        self.terms = [
            Term(name, each.name, (each.name,), level)
            for name, (_, each, level) in zip(names, parts, strict=True)
        ]

    def matrix(self, values: Values, terms: Sequence[Term]) -> Array:
        """The columns of X for these terms."""
        X = np.empty((len(next(iter(values.values()))), len(terms)), order="F")
        for j, term in enumerate(terms):
            cells = values[term.features[0]]
            X[:, j] = cells if term.level is None else cells == term.level
        return X


def refuse_large(columns: int, rows: int) -> None:
    remedy = "Name fewer features, or merge rare labels: each label makes a column."
    refuse_beyond("model columns", columns, "The model", remedy)
    refuse_beyond("model cells", columns * rows, "The model", remedy)


def feature_of(column: Column, people: Array, baseline: object) -> Feature:
    """`people` is how many each row of the table stands for in the fit."""
    if not column.labels:
        return Feature(column)
    counts = column.counts(people)
    base = _baseline_place(column, counts, baseline)
    return Feature(column, (base, *(at for at in np.flatnonzero(counts).tolist() if at != base)))


def _baseline_place(column: Column, counts: Any, chosen: object) -> int:
    """As chosen, else the first of ordered labels, else "no", else the commonest."""
    if chosen is not None:
        if not (places := [place for place in column.places([chosen]) if counts[place]]):
            raise ValueError(
                f"No row used has {quoted(chosen)} in {quoted(column.name)}. "
                f"Choose a baseline from {all_quoted(column.labels, 12)}."
            )
        return places[0]
    if column.is_ordered:
        return int(np.flatnonzero(counts)[0])
    noes = [place for place in column.places(NO) if counts[place]]
    return noes[0] if noes and column.places(YES) else int(np.argmax(counts))
