"""From judgements, failures and the state of a search to a `Report`."""

import math
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from typing import Any

import numpy as np

from regretcore.auditing.confirmation import Judgement
from regretcore.auditing.findings import SizeResult, Verdict, Witness
from regretcore.auditing.judge import FALSE_ALARM
from regretcore.auditing.presenting.words import description
from regretcore.auditing.problem import Problem
from regretcore.auditing.report import Report
from regretcore.auditing.runner import Failure
from regretcore.auditing.search.schedule import Search
from regretcore.auditing.sizes import Size, spans_in_words
from regretcore.auditing.statement import OWN_BOUND, OWN_QUANTITY
from regretcore.errors import InputError
from regretcore.protocol.interfaces import Floats

# Stands in a report for a parameter that JSON cannot hold.
NOT_SAVED = "<not saved>"
UNMEASURED = {
    "undefined": "Tables on which the bound is undefined, or a figure overflows, were skipped.",
    "drowned": "On some tables the learner's numbers were so large that its own rounding could "
    "explain an excess over the bound. Nothing is known about those.",
    "given": "A table that was given was skipped: the bound is undefined there, or an assumption "
    "fails.",
}


def blank_report(problem: Problem) -> Report:
    chance, setting, statement = problem.statistical, problem.setting, problem.statement
    seeds = {"search": problem.search_seed, "confirmation": problem.confirmation_seed}
    return Report(
        verdict="inconclusive",
        setting="bandits" if problem.feedback == "bandit" else setting.name,
        kind=problem.kind or "always",
        learner=problem.name,
        params={name: _plain(value) for name, value in problem.params.items()},
        formula=statement.bound_text,
        seed=problem.seed,
        tightness=None,
        witness=None,
        quantity=statement.quantity_text,
        feedback=problem.feedback or setting.feedback,
        payment=problem.payment or "mean",
        delta=problem.delta,
        assume=problem.assume,
        seeds=seeds if chance else {},
        false_alarm=FALSE_ALARM if chance else None,
        sign=statement.sign,
        let={name: _plain(value) for name, value in problem.let.items()},
        statistics={
            name: each.address
            for name, each in statement.functions.items()
            if name not in (OWN_QUANTITY, OWN_BOUND)
        },
        geometry=setting._description(),
        random=problem.by_chance,
    )


def judged_report(problem: Problem, judged: Judgement) -> Report:
    report = blank_report(problem)
    witness = Witness(
        regret=judged.ruling.quantity,
        bound=judged.ruling.bound,
        data=_data(problem, judged.table) | judged.data,
        description=description(judged.table, report._column),
        confirmation=judged.how,
    )
    tightness = judged.ruling.tightness
    return replace(report, verdict=judged.verdict, tightness=tightness, witness=witness)


def failure_report(problem: Problem, failure: Failure) -> Report:
    report, played = blank_report(problem), failure.table[: failure.round]
    witness = Witness(
        regret=None,
        bound=None,
        data=_data(problem, failure.table) | failure.data,
        description=description(played, report._column) if failure.round else "any losses",
    )
    return replace(report, verdict="learner-error", error=failure.message, witness=witness)


def with_search(report: Report, search: Search) -> Report:
    """Add what the search found. At the witness's size, its confirmed figures stand."""
    problem, witness = search.problem, report.witness
    rulings = search.rough | {size: each.ruling for size, each in search.standings.items()}
    rows = {size: (each.quantity, each.bound, each.tightness) for size, each in rulings.items()}
    if witness and witness.losses and witness.regret is not None and witness.bound is not None:
        size = Size(len(witness.losses), len(witness.losses[0]))
        if problem.statistical or report.verdict != "refuted":
            rows[size] = witness.regret, witness.bound, report.tightness
    sizes = tuple(
        SizeResult(
            rounds=size.rounds,
            experts=size.width,
            regret=rows[size][0],
            bound=rows[size][1],
            tightness=rows[size][2],
            exhausted=size in search.exhausted,
        )
        for size in sorted(rows, key=lambda size: size[::-1])
    )
    ratios = [report.tightness, *(each.tightness for each in sizes if not problem.statistical)]
    return replace(
        report,
        tightness=max((ratio for ratio in ratios if ratio is not None), default=None),
        budget=search.budget,
        rounds_played=round(search.spent),
        sizes=sizes,
        exhausted=tuple(_exhausted(problem, sizes)),
        notes=(*report.notes, *_notes(search, report.verdict)),
    )


def _exhausted(problem: Problem, sizes: tuple[SizeResult, ...]) -> Iterator[str]:
    for experts, group in groupby((s for s in sizes if s.exhausted), key=lambda s: s.experts):
        horizons = spans_in_words((size.rounds for size in group), most=20)
        setting = problem.setting
        size = f"{setting.width_letter} = {experts} and T = {horizons}"
        yield f"every table of {setting._extreme_rows} with {size}"


def _notes(search: Search, verdict: Verdict) -> Iterator[str]:
    problem = search.problem
    yield from (words for reason, words in UNMEASURED.items() if reason in search.unmeasured)
    if problem.statistical and not problem.by_chance and verdict != "survived":
        yield (
            "The learner played the same on the two seeds that were compared. If it seeds a "
            "generator itself, declare the constructor argument rng and use that instead. If it "
            "has no randomness, give the kind always and the mean payment: then one run is enough "
            "to refute the bound."
        )
    if problem.delta is not None and problem.kind != "probable":
        yield "To let the bound fail with probability delta, give the kind probable as well."
    by_means = problem.payment == "sampled" and not problem.pays_draws
    if by_means and not problem.statement.by_total:
        yield (
            "In each run the learner paid its mean loss, and not a drawn one. Unless the quantity "
            "is linear in the payments, its expectation with drawn losses may differ."
        )
    elif by_means and not problem.by_chance:
        yield "The draws do not affect this learner, so they were averaged out exactly."
    if problem.statistical and problem.by_chance:
        yield "Each table was fixed before its runs."


def _data(problem: Problem, table: Floats) -> dict[str, Any]:
    params: Mapping[str, Any] = {}
    with suppress(InputError):
        _, params = problem.values(Size(*table.shape))
    written = {
        name: _plain(problem.params[name] if callable(value) else value)
        for name, value in params.items()
    }
    return {"losses": table.tolist(), "params": written}


def _plain(value: Any) -> Any:
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, list | tuple):
        parts = [_plain(part) for part in value]
        return NOT_SAVED if NOT_SAVED in parts else parts
    finite = isinstance(value, float) and math.isfinite(value)
    return value if finite or isinstance(value, str | int | None) else NOT_SAVED
