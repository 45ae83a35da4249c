"""From the state of a search for the worst case to its result."""

import math
from dataclasses import replace

from regretcore.auditing.confirmation import Confirmation, Judgement
from regretcore.auditing.findings import UNREPEATABLE
from regretcore.auditing.problem import Problem
from regretcore.auditing.report import Report
from regretcore.auditing.reporting import blank_report, judged_report
from regretcore.auditing.search.tasks import METHODS
from regretcore.auditing.statement import OWN_BOUND
from regretcore.auditing.worst.findings import Tuning, WorstSize
from regretcore.auditing.worst.growth import fit_trend
from regretcore.auditing.worst.notes import notes_on, warnings_on
from regretcore.auditing.worst.question import NearRivals
from regretcore.auditing.worst.result import WorstCase
from regretcore.auditing.worst.state import State, rows_of, size_of
from regretcore.auditing.worst.tuning import Tuner


def conclude(state: State, *, complete: bool = True) -> WorstCase:
    """If the search is not `complete`, the learner is not called again."""
    rows, shaped = rows_of(state), state.question.shaped
    rated = [row for row in rows if row.tightness is not None]
    top = max(rated, key=lambda row: (row.tightness, -row.rounds), default=None)
    top = top or max(rows, key=lambda row: round(row.regret, 9), default=None)
    # A size off the ladder had only a glance, so it is shown only if it holds the record.
    rows = [row for row in rows if size_of(row) in (*state.ladder, *state.given) or row is top]
    by_horizon: dict[int, float] = {}
    for row in rows:
        if size_of(row) in state.ladder:
            by_horizon[row.rounds] = max(row.regret, by_horizon.get(row.rounds, -math.inf))
    sweeps = [state.sweep, state.ratios, *(state.tuner.sweeps.values() if state.tuner else ())]
    methods = {name for each in sweeps if each is not None for name in each.methods}
    report = blank_report(state.question.regret)
    warnings = tuple(warnings_on(state, rows))
    if not all(each.repeatable for each in sweeps if each is not None):
        warnings += (UNREPEATABLE,)
    report = replace(
        report if top is None else _with_witness(state, top, complete),
        complete=complete,
        budget=state.scope.budget,
        rounds_played=round(state.spent),
        searched=tuple(words for name, words in METHODS.items() if name in methods),
        notes=(*notes_on(state, complete), *warnings, *state.scope.notes),
        warnings=warnings,
    )
    return WorstCase(
        shape=shaped.statement.bound_text if shaped else None,
        constant=top.tightness if top else None,
        sizes=tuple(rows),
        tuning=_tuning(state.tuner),
        _trend=fit_trend(by_horizon),
        _report=report,
    )


def _with_witness(state: State, row: WorstSize, complete: bool) -> Report:
    size = size_of(row)
    sweep = state.ratios if state.ratios and row.tightness is not None else state.sweep
    assert sweep is not None
    problem, found = sweep.problem, sweep.worst[size]
    if size in sweep.estimates:
        judged = sweep.estimates[size].judged
    elif complete and not problem.statistical:
        judged = Confirmation(problem, found.table).one_run(found.seed)
    else:
        seed = {"seed": found.seed} if problem.by_chance else {}
        judged = Judgement("survived", found.table, found.ruling, data=seed)
    report = judged_report(problem, judged)
    assert report.witness is not None
    shape = judged.ruling.bound if sweep is state.ratios else row.bound
    return replace(
        report,
        witness=replace(report.witness, bound=shape),
        formula=_least_bound(problem, state.question.shaped, row),
    )


def _least_bound(problem: Problem, shaped: Problem | None, row: WorstSize) -> str:
    """Return the bound that the witness just meets, for `replay` to hold it against."""
    bound = f"{row.regret:.12g}"
    if shaped is not None and row.tightness is not None:
        text = shaped.statement.bound_text
        if OWN_BOUND in shaped.statement.functions:
            return text
        bound = f"{row.tightness:.12g}*({text})"
    # Beyond the unit ball, a rival gains at most G a round for each unit of its norm.
    return bound + " + G*T*max(U - 1, 0)" * isinstance(problem.setting, NearRivals)


def _tuning(tuner: Tuner | None) -> Tuning | None:
    if tuner is None or (leader := tuner.leader) is None:
        return None
    dial, figures = tuner.dial, tuner.figures
    return Tuning(
        name=dial.name,
        low=dial.low,
        high=dial.high,
        rounds=tuner.sizes[0].rounds,
        value=leader,
        regret=figures[leader],
        tried=tuple(figures.items()),
    )
