"""The audit of a claim whose trial draws cases: search, adjust, then confirm."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import count

import numpy as np

from regretcore.auditing.cases.measuring import Measurement, assess
from regretcore.auditing.cases.neighbours import neighbour
from regretcore.auditing.climbing import climb
from regretcore.auditing.findings import UNREPEATABLE, Verdict, Witness
from regretcore.auditing.hypothesis_search import explore, is_repeatable
from regretcore.auditing.judge import FALSE_ALARM, VIOLATION
from regretcore.auditing.report import Report
from regretcore.auditing.trial import Case, Trial
from regretcore.claims import Claim
from regretcore.errors import InputError

EFFORTS = {"quick": 1, "default": 4}
SEARCH_RUNS = 200
CONFIRMATION_RUNS = 4000


def audit_cases(claim: Claim, trial: Trial, budget: str, seed: int) -> Report:
    effort = trial.effort * EFFORTS[budget]
    tried = 0

    def score(case: Case) -> float | None:
        nonlocal tried
        # Every case meets the same random numbers, so that their scores can be compared.
        measured = assess(claim, trial, case, 2 * seed, SEARCH_RUNS)
        if measured is None:
            return None
        tried += 1
        ruling = measured.ruling
        # Where there is no ratio, the difference is in no units that would guide the search.
        return ruling.score if ruling.violated or ruling.tightness is not None else -1.0

    def heights(cases: Sequence[Case]) -> list[float]:
        return [-math.inf if each is None else each for each in map(score, cases)]

    # An estimate just above the bound may be noise, so a sampled search goes on to the worst case.
    enough = VIOLATION if trial.measure is not None else np.inf
    drawn = explore(trial.cases, score, examples=effort, seed=seed, refutes_above=enough)
    if not drawn.scored:
        raise InputError(f"no case drawn for {claim.id} meets its hypotheses; mend its trial")
    case = drawn.counterexample
    if case is None:
        ((height, start),) = drawn.best(1)
        ranges = {
            key: ends for key, ends in trial.adjustable.items() if np.size(start.get(key, []))
        }
        rng, steps = np.random.default_rng(seed), count()
        case = climb(
            height,
            start,
            lambda case: [neighbour(case, ranges, rng)],
            heights,
            lambda height: bool(ranges) and height <= enough and next(steps) < effort,
        )
    report = confirm(claim, trial, case, seed)
    searched = (f"{tried:,} cases, drawn by Hypothesis and then adjusted",)
    warnings = () if is_repeatable() else (UNREPEATABLE,)
    return replace(report, searched=searched, warnings=warnings, notes=warnings)


def confirm(claim: Claim, trial: Trial, case: Case, seed: int) -> Report:
    """Judge the one chosen case, on random numbers that the search never saw."""
    measured = assess(claim, trial, case, 2 * seed + 1, CONFIRMATION_RUNS)
    if measured is None:
        raise InputError("it does not meet the claim's hypotheses")
    judge, ruling, sampled = measured.judge, measured.ruling, measured.runs > 1
    if sampled and ruling.violated and judge.takes_means and trial.span is None:
        raise InputError(f"the trial of {claim.id} samples a mean, so it needs a span")
    least = -trial.span(case) if trial.span else None
    verdict: Verdict = "inconclusive" if ruling.violated else "survived"
    if judge.is_significant(measured.sample, ruling, least, FALSE_ALARM):
        verdict = "refuted"
    return Report(
        verdict=verdict,
        setting=claim.setting,
        kind=claim.kind,
        claim=claim.id,
        learner=claim.learner,
        params={name: formula.text for name, formula in claim.tuning.items()},
        formula=claim.bound.text,
        seed=seed,
        tightness=ruling.tightness,
        quantity=claim.quantity.text,
        delta=float(measured.values["delta"]) if claim.kind == "probable" else None,
        seeds={"search": 2 * seed, "confirmation": 2 * seed + 1} if sampled else {},
        false_alarm=FALSE_ALARM if sampled else None,
        witness=Witness(
            regret=ruling.quantity,
            bound=ruling.bound,
            data=case,
            description=_describe(claim, measured),
            confirmation=_confirmation(measured) if verdict == "refuted" else None,
        ),
    )


def _describe(claim: Claim, measured: Measurement) -> str:
    shown = sorted(claim.bound.names & measured.values.keys())
    return ", ".join(f"{name} = {float(measured.values[name]):.6g}" for name in shown)


def _confirmation(measured: Measurement) -> str:
    if measured.runs == 1:
        return "measured again, against the bound evaluated at 50 digits"
    return f"{measured.runs:,} fresh runs, false-alarm probability at most {FALSE_ALARM:g}"
