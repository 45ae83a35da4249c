"""What a report says, as a headline and labelled fields, for a terminal and a notebook alike."""

import textwrap
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from regretcore.auditing.findings import MOST_SKIPPED, ONLY_REPLAYED, Findings, Witness
from regretcore.auditing.presenting.layout import WIDTH, Field
from regretcore.auditing.presenting.words import row_in_words

MEANINGS = {
    "survived": "the search found no violation. This is evidence, not a proof.",
    "refuted": "the case below breaks the bound.",
    "learner-error": "the learner failed.",
    "inconclusive": "an estimate is above the bound, but not significantly. Try a larger budget.",
}
KINDS = {
    "always": "in every run",
    "expected": "in expectation",
    "probable": "with probability at least 1 - {delta:g}",
    "lower": "as a lower bound",
}
PLACES = {"box": "a box", "ball": "a ball", "simplex": "the simplex", "space": "all of space"}
A_BOUND, A_SHAPE = "a bound", "a shape"
WITNESS_TITLES = {"refuted": "Counterexample", "learner-error": "Input that triggers it"}


def headline(report: Findings) -> str:
    return f"{report.verdict.upper()}: {_meaning(report)}"


def verdict_fields(report: Findings) -> Iterator[Field]:
    if _is_unconfirmed(report):
        yield from _notes(report)
    if _leads_with_range(report):
        yield "covers", report.covers or ""
    yield from (("warning", each) for each in report.warnings)
    if report.error:
        yield "error", report.error
    if report.claim:
        yield "claim", report.claim
    kind = KINDS.get(report.kind, "").format(delta=report.delta or 0)
    bound = f"{report.formula} on {report.quantity}"
    bound = bound if report.sign == "<=" else f"{report.quantity} {report.sign} {report.formula}"
    yield from game_fields(report, ("bound", f"{bound}, {kind}"))
    if report.tightness is not None:
        meaning = "the largest ratio to the bound found"
        if report.verdict == "refuted" and report.tightness <= 1:
            meaning += " where the bound is positive"
        if is_estimated(report):
            meaning = "the ratio to the bound in the case below, measured afresh"
        yield "tightness", f"{figure(report.tightness)}, {meaning}"


def game_fields(report: Findings, *stakes: Field) -> Iterator[Field]:
    """Who played, for which `stakes`, and by which rules."""
    if report.learner:
        with_params = f" with {_equations(report.params)}" if report.params else ""
        yield "learner", report.learner + with_params
    yield from stakes
    if report.let or report.statistics:
        yield "where", _equations({**report.let, **report.statistics})
    if report.feedback:
        assumed = [f"assuming {', '.join(report.assume)}"] if report.assume else []
        yield "rules", ", ".join([*_rules(report), *assumed])


def witness_title(report: Findings, witness: Witness, against: str) -> str:
    losses = witness.losses if report.feedback else None
    size = f" (T = {len(losses)}, {report._width_letter} = {len(losses[0])})" if losses else ""
    is_by_ratio = against == A_SHAPE and witness.bound is not None
    usual = "Largest ratio to the shape" if is_by_ratio else "Worst case found"
    return WITNESS_TITLES.get(report.verdict, usual) + size


def witness_fields(report: Findings, witness: Witness, against: str) -> Iterator[Field]:
    if witness.description:
        yield "in words", witness.description
    if witness.regret is not None:
        bound = "" if witness.bound is None else f" against {against} of {figure(witness.bound)}"
        label = report.quantity if report.quantity.isidentifier() else "quantity"
        yield label, figure(witness.regret) + bound
    has_table = report.feedback and witness.losses
    if has_table and (comparator := witness.data.get("comparator")):
        words = row_in_words(np.array(comparator), report._column)
        yield "comparator", textwrap.shorten(words, WIDTH)
    if has_table and witness.data.get("letters"):
        yield "where", _equations(witness.data["letters"])
    if witness.confirmation:
        yield "confirmed", witness.confirmation


def search_fields(report: Findings) -> Iterator[Field]:
    yield from (("searched", each) for each in report.searched[_leads_with_range(report) :])
    yield from (("exhausted", each) for each in report.exhausted)
    if not _is_unconfirmed(report):
        yield from _notes(report)
    if report.false_alarm:
        chance = f"a true bound is refuted with probability at most {report.false_alarm:g}"
        yield "chance", chance + ", under any proviso given with it" * (report.kind == "expected")


def figure(value: float) -> str:
    return f"{value:.6f}" if value == 0 or 1e-2 <= abs(value) < 1e9 else f"{value:.6e}"


def is_estimated(report: Findings) -> bool:
    return report.false_alarm is not None and bool(report.sizes)


def _meaning(report: Findings) -> str:
    if not report.complete and report.verdict == "inconclusive":
        return "the search was interrupted; this is the best that it had found."
    if _is_too_narrow(report):
        return "no violation was found, but over nine tenths of the sizes were skipped."
    if report.verdict == "refuted" and report.random and report.kind == "always":
        return "play is random, and the bound was read as holding in every run. One run breaks it."
    if _is_unconfirmed(report):
        return "a violation was seen, but it did not hold up when checked again."
    if report.verdict == "survived" and report.searched == ONLY_REPLAYED:
        return "this one case does not break the bound. Audit again to search for others."
    return MEANINGS[report.verdict]


def _is_unconfirmed(report: Findings) -> bool:
    """Whether it is inconclusive with no statistics involved. Then its notes say why, and lead."""
    unsure = report.verdict == "inconclusive" and report.complete and not _is_too_narrow(report)
    return unsure and report.false_alarm is None


def _is_too_narrow(report: Findings) -> bool:
    return (report.skipped or 0.0) > MOST_SKIPPED


def _leads_with_range(report: Findings) -> bool:
    return bool(report.covers) and report.verdict in ("survived", "inconclusive")


def _notes(report: Findings) -> Iterator[Field]:
    return (("note", each) for each in report.notes if each not in report.warnings)


def _equations(values: Mapping[str, Any]) -> str:
    shown = {
        name: f"{each:.6g}" if isinstance(each, float) else each for name, each in values.items()
    }
    return ", ".join(f"{name} = {value}" for name, value in shown.items())


def _rules(report: Findings) -> list[str]:
    geometry = report.geometry
    match report.setting:
        case "experts" | "bandits":
            return [f"{report.feedback} feedback", f"{report.payment} payment"]
        case "portfolio":
            return [f"price relatives between {geometry['r']:g} and 1"]
        case "convex":
            place = PLACES.get(geometry["domain"], "the given domain")
            place += f" of radius {geometry['radius']:g}" if "radius" in geometry else ""
            place += f" with {_equations(geometry['sizes'])}" if "sizes" in geometry else ""
            alpha = geometry["strong_convexity"]
            losses = f"{alpha:g}-strongly convex" if alpha else "linear"
            longest = f"gradients of length at most {geometry['lipschitz']:g}"
            return [f"{losses} losses on {place}", longest]
    return [f"the setting {report.setting}"]
