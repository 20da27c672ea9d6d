"""Which values of the target count as 1."""

from typing import Any

import numpy as np

from ..wording import all_quoted, quoted
from ..yes_no import NO, YES
from .columns import Column, as_list, label_key

SAME_TRUTH = [("true", "1"), ("false", "0")]


def positive_places(target: Column, positive: Any, people: Any) -> list[int]:
    name, labels = quoted(target.name), target.labels
    if len(labels) < 2:
        found = f"is always {quoted(labels[0])}" if labels else "is empty"
        raise ValueError(f"{name} {found}. Choose a target that has two different values.")
    if positive is None:
        if len(labels) > 2:
            raise ValueError(
                f"{name} has {len(labels):,} different values ({all_quoted(labels, 12)}), and the "
                "model tells two apart. Say which count as positive, as in "
                f"positive={labels[-2:]}. For an amount, first make a column that says whether "
                "it is above some level."
            )
        return [likely_positive(target, people)]
    places: set[int] = set()
    for value in as_list(positive):
        synonyms = [word for pair in SAME_TRUTH if label_key(value) in pair for word in pair]
        if not (found_at := target.places([value]) or target.places(synonyms)):
            raise ValueError(
                f"{name} is never {quoted(value)}. Choose positive from {all_quoted(labels, 12)}."
            )
        places.update(found_at)
    if len(places) in (0, len(labels)):
        raise ValueError(f"positive must name some of {all_quoted(labels, 12)}, but not all.")
    return sorted(places)


def likely_positive(target: Column, people: Any) -> int:
    """Of two labels: the one that means yes, else the larger or later, else the rarer."""
    keys = [label_key(label) for label in target.labels]
    if all(key.lstrip("-").isdecimal() for key in keys):
        return int(int(keys[1]) > int(keys[0]))
    if keys[0] in YES or keys[1] in YES:
        return int(keys[1] in YES)
    if any(key in NO - {"f", "n"} for key in keys):
        return int(keys[0] in NO)
    return 1 if target.is_ordered else 1 - int(np.argmin(target.counts(people)[::-1]))
