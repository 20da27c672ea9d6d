"""A report's findings in plain words."""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ..wording import counted, figure, quoted
from .model import FOLDS
from .terms import Term

if TYPE_CHECKING:
    from .report import Report

MOST_EFFECTS = 15


class Effect(NamedTuple):
    """An odds ratio for a step that is worth talking about. A penalised fit's ends are nan."""

    term: Term
    step: float
    ratio: float
    low: float
    high: float

    @property
    def is_unclear(self) -> bool:
        return bool(self.low <= 1 <= self.high)


def effects(report: "Report") -> list[Effect]:
    """The largest effects first, by how far a standard deviation of each moves the score."""
    slopes, spreads = report.coefficients.iloc[1:], report.data.X.std(axis=0)
    found = []
    for j in np.argsort(-slopes["estimate"].abs().to_numpy() * spreads)[:MOST_EFFECTS]:
        term, row = report.data.terms[j], slopes.iloc[j]
        step = 10.0 ** np.floor(np.log10(1.1 * spreads[j]))  # 1.1: a spread of 0.99 is 1
        if step < 1 and not (report.data.X[:, j] % 1).any():
            step = 1.0
        reach = 1.959964 * row.get("standard_error", np.nan)
        ratios = np.exp((step * (row["estimate"] + np.array([0, -reach, reach]))).clip(-200, 200))
        found.append(Effect(term, step, *ratios))
    return found


def effect_sentence(effect: Effect) -> str:
    term = effect.term
    subject = (
        f"Each extra {figure(effect.step)} of {quoted(term.column)}"
        if term.label is None
        else f"In {quoted(term.column)}, {quoted(term.label)} rather than {quoted(term.baseline)}"
    )
    sentence = f"{subject} goes with {figure(effect.ratio)} times the odds"
    if np.isnan(effect.low):
        return sentence + "."
    return f"{sentence} (95% interval {figure(effect.low)} to {figure(effect.high)})."


def effect_groups(found: list[Effect]) -> dict[str, list[str]]:
    """The effects as sentences, under lines that say how far to trust them."""
    groups: dict[str, list[str]] = {}
    for effect in sorted(found, key=lambda effect: effect.is_unclear):
        if effect.is_unclear:
            lead = "These could go either way, since their intervals include 1 (drawn in grey):"
        elif np.isnan(effect.low):
            lead = "The penalty pulls these towards 1:"
        else:
            lead = "These intervals exclude 1 (as 1 in 20 would by luck, even with no effect):"
        groups.setdefault(lead, []).append(effect_sentence(effect))
    return groups


def title(report: "Report") -> str:
    return f"What predicts {report.target} = {report.data.classes[1]}?"


def rows_sentence(report: "Report") -> str:
    no, yes = map(quoted, report.data.classes)
    positives = int(report.y.sum())
    used = (
        f"{report.rows_used:,} of {counted(len(report.data.table), 'row')} were used: "
        f"{positives:,} are {yes} (positive) and {report.rows_used - positives:,} are {no}."
    )
    lost = [f"{count:,} with no {quoted(name)}" for name, count in report.rows_left_out.items()]
    return used + (f" Left out: {', then '.join(lost)}." if lost else "")


def verdict(report: "Report") -> str:
    model, baseline = report.scores["model"], report.scores["baseline"]
    gain = baseline["log loss"] - model["log loss"]
    share = gain / baseline["log loss"]
    luck = ", but luck could explain that" if gain < 2 * report.gain_error else ""
    worth = (
        f"Its log loss is {share:.0%} below that of a baseline that ignores the features{luck}."
        if share >= 0.005
        else "Its log loss is about the same as if it ignored the features, or worse: do not rely "
        "on it."
    )
    if share >= 0.005 and not luck and model["accuracy"] < baseline["accuracy"] + 0.005:
        worth += " So its probabilities tell you something, though a threshold of 0.5 wastes it."
    return (
        f"On rows that it had not seen, the model was right {model['accuracy']:.1%} of the time, "
        f"against {baseline['accuracy']:.1%} for always giving the commoner answer. {worth}"
    )


def effects_preface(report: "Report") -> str:
    count = len(report.data.terms)
    cut = f" These are the {MOST_EFFECTS} largest of {count:,}." if count > MOST_EFFECTS else ""
    return (
        f"Each odds ratio is for {quoted(report.data.classes[1])}, between rows that are alike in "
        "the other features. It shows association, not cause, and odds are not probability. "
        f"The model assumes independent rows, and that each step of a number counts the same.{cut}"
    )


TESTING = (
    f"The rows were dealt into {FOLDS} folds. Each was predicted by a model scaled and fitted on "
    "the others, with a threshold of 0.5. The baseline ignores every feature."
)


def as_text(report: "Report") -> str:
    groups = effect_groups(effects(report))
    blocks = [
        [title(report), rows_sentence(report), verdict(report)],
        [f"Warning: {warning}" for warning in report.warnings],
        [effects_preface(report)],
        *([lead, *(f"- {line}" for line in lines)] for lead, lines in groups.items()),
        [TESTING, report.scores.round(3).to_string(), str(report.confusion)],
        [f"{name} ({kind}): {use}" for name, kind, _, use in report.columns.itertuples()],
        report.notes,
    ]
    return "\n\n".join("\n".join(block) for block in blocks if block)
