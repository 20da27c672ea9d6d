"""What the user asked of `analyse`, with every column's name checked against the table."""

from dataclasses import dataclass
from typing import Any

import pandas as pd

from ..tables.limits import refuse_size
from ..wording import distinct_names, quoted
from .columns import as_list, find_name
from .formula import Formula


@dataclass
class Request:
    table: pd.DataFrame  # with text for its column names
    given_names: list[Any]  # those names as they came
    target: str
    formula: Formula | None
    features: list[str] | None
    positive: Any
    categories: set[str]
    amounts: set[str]
    missing: dict[str, list[Any]]
    baselines: dict[str, Any]
    counts: str | None
    trials: list[str]  # the columns that add up to the number of trials
    cluster: str | bool | None  # False says that the rows are independent

    @property
    def named(self) -> list[str]:
        """The features that the user wrote out."""
        return self.formula.named if self.formula else self.features or []


def with_text_names(table: Any) -> pd.DataFrame:
    if not isinstance(table, pd.DataFrame | dict):
        raise TypeError("Give a pandas DataFrame. For a file, pass read_table(path).")
    table = pd.DataFrame(table) if isinstance(table, dict) else table
    refuse_size(len(table), table.shape[1], "The table")
    return table.set_axis(distinct_names(map(str, table.columns)), axis=1)


def request_of(given: Any, target: Any, features: Any, positive: Any, **options: Any) -> Request:
    table = with_text_names(given)

    def names(wanted: Any) -> list[str]:
        listed = [] if wanted is None else as_list(wanted)
        return list(dict.fromkeys(find_name(name, table) for name in listed))

    def one_name(option: str) -> str | None:
        if pd.api.types.is_list_like(options[option]):
            raise ValueError(f"Give {option} the name of one column, not its values.")
        return next(iter(names(options[option])), None)

    formula = None
    if isinstance(target, str) and "~" in target and target not in table:
        if features is not None:
            raise ValueError("A formula names its own features. Give one or the other.")
        formula = Formula(target, table)
        target, features = formula.target, formula.columns
    target, missing = find_name(target, table), options["missing"]
    if not isinstance(missing, dict):
        missing = {name: missing for name in table if name != target}
    request = Request(
        table,
        list(given),
        target,
        formula,
        None if features is None else names(features),
        positive,
        categories={*names(options["categories"]), *(formula.categories if formula else ())},
        amounts=set(names(options["amounts"])),
        missing={find_name(name, table): as_list(values) for name, values in missing.items()},
        baselines={find_name(n, table): x for n, x in (options["baselines"] or {}).items()},
        counts=one_name("counts"),
        trials=names(options["trials"]),
        cluster=False if options["cluster"] is False else one_name("cluster"),
    )
    _refuse_contradictions(request)
    return request


def _refuse_contradictions(request: Request) -> None:
    target = quoted(request.target)
    if request.target in request.named:
        raise ValueError(f"{target} is the target, so it cannot be a feature as well.")
    if request.target in (request.counts, request.cluster) or request.trials == [request.target]:
        raise ValueError(
            f"{target} is the target. Counts, trials and clusters need another column."
        )
    if request.trials and (request.counts or request.positive is not None):
        raise ValueError(
            f"With trials, {target} is a number of successes. So give no counts, and no value as "
            "positive."
        )
    for name in request.categories & request.amounts:
        raise ValueError(f"{quoted(name)} is named as a category and as an amount. Choose one.")
