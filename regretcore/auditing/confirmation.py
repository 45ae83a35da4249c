"""The verdict on one table, from fresh learners. An audit and a replay both end here."""

import math
from dataclasses import dataclass, field
from typing import Any, TypeVar

import numpy as np

from regretcore.auditing.findings import Verdict
from regretcore.auditing.intervals import can_enclose, violation_is_certain
from regretcore.auditing.judge import Ruling, Sample
from regretcore.auditing.measuring import FINAL_ZOOMS, Reading
from regretcore.auditing.problem import Problem
from regretcore.auditing.runner import Runner
from regretcore.auditing.sizes import Size
from regretcore.auditing.statement import OWN_BOUND
from regretcore.errors import InputError
from regretcore.protocol.interfaces import Floats
from regretcore.settings import Run
from regretcore.settings.statistics import loss, regret

Measurement = TypeVar("Measurement")

MOST_SAVED_PLAYS = 200_000


@dataclass(frozen=True, eq=False)
class Judgement:
    """`data` is what the witness records beside its table, and `how` its confirmation.

    `runs_needed` is what a test that was cut short would take in all.
    """

    verdict: Verdict
    table: Floats
    ruling: Ruling
    how: str | None = None
    data: dict[str, Any] = field(default_factory=dict)
    spent: float = 0.0
    runs_needed: float = math.inf


class Confirmation:
    def __init__(self, problem: Problem, table: Floats) -> None:
        self._problem, self._table, self._judge = problem, table, problem.judge
        self._runner = Runner(problem, Size(*table.shape))
        self._runner.gauge.require_defined()

    def one_run(self, seed: int) -> Judgement:
        problem, table, runner = self._problem, self._table, self._runner

        def measure() -> tuple[Run, Reading | None]:
            run = runner.run(table, seed)
            return run, runner.gauge.read(run, FINAL_ZOOMS)

        run, reading = runner.watched(measure)
        reading = measured(reading)
        sample = Sample(reading.quantities[None], reading.bounds[None], reading.slack)
        entry = self._judge.rule(sample).comparator
        letters = reading.letters_at(entry)
        # The search may have used floating point, in which a formula can cancel its own digits.
        quantity, bound = (
            np.array([[side.value(runner.letters | letters)]])
            for side in (problem.statement.quantity, problem.statement.bound)
        )
        ruling = self._judge.rule(Sample(quantity, bound, reading.slack))
        data = self._story(run, reading.comparator_at(entry), letters)
        if problem.by_chance:
            data |= {"seed": seed, "runs": 1}
            data |= {} if runner.draws is None else {"draws": runner.draws.tolist()}
        how = "replayed on a fresh learner"
        if not ruling.violated or not can_enclose(problem, table):
            return self._judgement(ruling.violated, ruling, how, data)
        how += ", and confirmed in interval arithmetic"
        return self._judgement(violation_is_certain(problem, table), ruling, how, data)

    def _story(
        self, run: Run, comparator: Floats | None, letters: dict[str, Any]
    ) -> dict[str, Any]:
        """Return what a reader needs to follow the run."""
        problem, statement = self._problem, self._problem.statement
        data: dict[str, Any] = {}
        if statement.measure is loss:
            data["curve"] = run.paid.cumsum().tolist()
        elif statement.measure is regret and (comparator is not None or statement.by_total):
            data["curve"] = problem.setting._regret_curve(run, comparator).tolist()
        if problem.plain:
            return data
        if comparator is not None and statement.measure is regret:
            data["comparator"] = comparator.tolist()
        shown = statement.bound.names & letters.keys() - {OWN_BOUND}
        data["letters"] = {
            name: letters[name] for name in sorted(shown) if math.isfinite(letters[name])
        }
        return data | ({"plays": run.plays.tolist()} if run.plays.size <= MOST_SAVED_PLAYS else {})

    def _judgement(self, refuted: bool, ruling: Ruling, how: str, data: Any) -> Judgement:
        verdict: Verdict = (
            "refuted" if refuted else "inconclusive" if ruling.violated else "survived"
        )
        spent = self._runner.meter.spent
        return Judgement(verdict, self._table, ruling, how if refuted else None, data, spent)


def measured(measurement: Measurement | None) -> Measurement:
    if measurement is None:
        raise InputError("the table breaks an assumption, or the bound is undefined on it")
    return measurement
