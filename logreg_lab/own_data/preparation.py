"""From a table to X and y, with an account of every row and column that is not used."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from logreg_core.inputs import Array

from ..tables.limits import refuse_beyond
from ..wording import all_quoted, counted, distinct_names, quoted
from .columns import Column, as_list, find_name, read_column
from .selection import kind_of, objection, too_gappy
from .target import positive_places
from .terms import Term, design, terms_of


@dataclass
class Prepared:
    table: pd.DataFrame
    target: Column
    positive: list[str]
    columns: dict[str, Column]  # all but the target
    kinds: dict[str, str]
    left_out: dict[str, str]  # a column's name, and the reason
    named: list[str]  # the features that the user asked for
    missing: dict[str, list[Any]]
    outcome: Any  # for every row of the table, whether it is positive
    rows: Any  # for every row of the table, whether it is used
    rows_left_out: dict[str, int]  # a reason, and how many rows
    terms: list[Term]
    X: Array

    @property
    def y(self) -> Array:
        return self.outcome[self.rows].astype(float)

    @property
    def features(self) -> list[Column]:
        return [self.columns[name] for name in dict.fromkeys(term.column for term in self.terms)]

    @property
    def classes(self) -> tuple[str, str]:
        """What to call class 0 and class 1."""
        others = [label for label in self.target.labels if label not in self.positive]
        no, yes = (
            " or ".join(labels) if len(labels) < 5 else f"{labels[0]} or {len(labels) - 1} others"
            for labels in (others, self.positive)
        )
        return no, yes


def with_text_names(table: Any) -> pd.DataFrame:
    if not isinstance(table, pd.DataFrame | dict):
        raise TypeError("Give a pandas DataFrame. For a file, pass read_table(path).")
    table = pd.DataFrame(table) if isinstance(table, dict) else table
    refuse_beyond("rows", len(table), "The table", "Use table.sample(1_000_000).")
    refuse_beyond("columns", table.shape[1], "The table", "Keep only those that you need.")
    return table.set_axis(distinct_names([str(name) for name in table.columns]), axis=1)


def prepare(
    table: Any,
    target: Any,
    features: Any,
    positive: Any,
    categories: Any,
    missing: Any,
    baselines: dict[Any, Any],
) -> Prepared:
    table = with_text_names(table)
    target = find_name(target, table)
    others = [name for name in table if name != target]
    given = [] if features is None else as_list(features)
    named = list(dict.fromkeys(find_name(name, table) for name in given))
    if target in named:
        raise ValueError(f"{quoted(target)} is the target, so it cannot be a feature as well.")
    coded = {find_name(name, table) for name in as_list(categories)}
    missing = missing if isinstance(missing, dict) else dict.fromkeys(others, missing)
    missing = {find_name(name, table): as_list(values) for name, values in missing.items()}

    answers = read_column(table[target], missing.get(target, []), as_labels=True)
    places = positive_places(answers, positive)
    outcome, labelled = np.isin(answers.values, places), answers.known
    columns = {n: read_column(table[n], missing.get(n, []), n in coded) for n in others}
    asked = {*named, *coded}
    kinds = {name: kind_of(column, name in asked) for name, column in columns.items()}
    wanted = others if features is None else named
    reasons = dict.fromkeys(others, "not among the features named")
    reasons |= {n: objection(columns[n], kinds[n], n in asked, labelled) for n in wanted}
    if features is None:
        for column in too_gappy([columns[n] for n in wanted if not reasons[n]], labelled, outcome):
            reasons[column.name] = "its gaps would cost too many rows"
    used = [columns[name] for name in wanted if not reasons[name]]
    if not used:
        why = "".join(f" {quoted(name)}: {reasons[name]}." for name in wanted[:8])
        raise ValueError(f"No column is left to predict from.{why} Name some, in features=[...].")

    rows, rows_left_out = complete_rows([answers, *used])
    refuse_one_class(outcome[rows], answers, rows_left_out)
    terms = terms_of(used, rows, {find_name(n, table): label for n, label in baselines.items()})
    for name in {column.name for column in used} - {term.column for term in terms}:
        reasons[name] = "the same in every row used"
    left_out = {name: reason for name, reason in reasons.items() if reason}
    return Prepared(
        table, answers, [answers.labels[place] for place in places], columns, kinds, left_out,
        named, missing, outcome, rows, rows_left_out, terms, design(terms, used, rows),
    )  # fmt: skip


def complete_rows(columns: list[Column]) -> tuple[Any, dict[str, int]]:
    """The rows with nothing missing, and how many each column is the first to rule out."""
    rows, lost = np.ones(len(columns[0].values), bool), {}
    for column in columns:
        if count := np.count_nonzero(rows & ~column.known):
            lost[column.name] = int(count)
            rows &= column.known
    return rows, lost


def refuse_one_class(y: Any, target: Column, lost: dict[str, int]) -> None:
    if min(y.sum(), (~y).sum()) < 2:
        gaps = f" Rows were lost to gaps in {all_quoted(lost)}: leave some out." if lost else ""
        raise ValueError(
            f"Of {counted(len(y), 'complete row')}, {y.sum():,} are positive in "
            f"{quoted(target.name)}. Fitting and testing need at least 2 of each class.{gaps}"
        )
