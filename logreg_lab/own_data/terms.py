"""The model's own columns: a number as it is, or a 0/1 column for each label but the baseline."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from logreg_core.inputs import Array

from ..tables.limits import refuse_beyond
from ..wording import all_quoted, distinct_names, quoted
from .columns import NO, YES, Column, label_key


@dataclass(frozen=True)
class Term:
    name: str
    column: str
    label: str | None = None
    baseline: str | None = None


def baseline_place(column: Column, counts: Any, chosen: object) -> int:
    """The label that the others are compared with: as chosen, else "no", else the commonest."""
    if chosen is not None:
        if not (places := [place for place in column.places([chosen]) if counts[place]]):
            raise ValueError(
                f"No row used has {quoted(chosen)} in {quoted(column.name)}. "
                f"Choose a baseline from {all_quoted(column.labels, 12)}."
            )
        return places[0]
    noes = [place for place in column.places(NO) if counts[place]]
    return noes[0] if noes and column.places(YES) else int(np.argmax(counts))


def terms_of(columns: list[Column], rows: Any, baselines: dict[str, Any]) -> list[Term]:
    parts: list[tuple[str, str | None, str | None]] = []
    for column in columns:
        if not column.labels:
            parts.append((column.name, None, None))
            continue
        counts = column.counts(rows)
        base = baseline_place(column, counts, baselines.get(column.name))
        others = [place for place in np.flatnonzero(counts) if place != base]
        parts += [(column.name, column.labels[place], column.labels[base]) for place in others]
    remedy = "Name fewer features, or merge rare labels: each label makes a column."
    refuse_beyond("model columns", len(parts), "The model", remedy)
    refuse_beyond("model cells", len(parts) * int(rows.sum()), "The model", remedy)
    names = [name if label is None else f"{name} = {label}" for name, label, _ in parts]
    names = distinct_names(["intercept", *names])[1:]
    return [Term(name, *part) for name, part in zip(names, parts, strict=True)]


def design(terms: list[Term], columns: list[Column], rows: Any) -> Array:
    values = {column.name: column.values[rows] for column in columns}
    places = {(c.name, label_key(label)): at for c in columns for at, label in enumerate(c.labels)}
    X = np.empty((int(rows.sum()), len(terms)), order="F")
    for j, term in enumerate(terms):
        place = places.get((term.column, label_key(term.label)), -1)
        X[:, j] = values[term.column] if term.label is None else values[term.column] == place
    return X
