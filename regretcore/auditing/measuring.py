"""Both sides of a statement on a run, against each comparator that could be the worst."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

import regretcore.auditing.costs as costs
from regretcore.auditing.functions import FunctionError
from regretcore.auditing.judge import VIOLATION, Judge, Sample, exceeds
from regretcore.auditing.problem import Problem
from regretcore.errors import InputError
from regretcore.formulas import Formula
from regretcore.protocol.interfaces import Floats
from regretcore.protocol.trail import running
from regretcore.settings import Run
from regretcore.settings.run import STEPS, Path
from regretcore.settings.statistics import regret

# Each zoom on a path of comparators narrows the best gap between its steps fourfold.
STEPS_IN_A_ZOOM = 9
FINAL_ZOOMS = 10
# Once a learner's rounding is this share of the bound, an excess within it measures nothing.
DROWNED = 1e-4


@dataclass(frozen=True)
class Reading:
    """One run's sides, with an entry for each comparator, and the letters behind them."""

    quantities: Floats
    bounds: Floats
    slack: float
    values: Mapping[str, Any]
    comparators: Floats | None

    def letters_at(self, entry: int) -> dict[str, Any]:
        return {
            name: np.ravel(value)[entry if np.ndim(value) else 0].item()
            for name, value in self.values.items()
        }

    def comparator_at(self, entry: int) -> Floats | None:
        points = self.comparators
        if points is None or len(points) not in (1, len(self.bounds)):
            return None
        return np.asarray(points[min(entry, len(points) - 1)])


class Gauge:
    """Measures runs of one size.

    Attributes:
        call: The user's function that is running, with its run; a new object for each call.
        skipped: Why tables or comparators were skipped: `undefined`, `drowned`.
    """

    def __init__(
        self,
        problem: Problem,
        letters: Mapping[str, Any],
        params: Mapping[str, Any],
        meter: costs.Meter,
    ) -> None:
        self._problem, self._statement = problem, problem.statement
        self._letters, self._params, self._meter = letters, params, meter
        self._judge = Judge(sign=self._statement.sign)
        statistics = self._statement.statistics.values()
        self._paths = dict.fromkeys(each.path for each in statistics if each.path)
        self._precise: dict[tuple[Any, ...], float] = {}
        self.call: Any = None
        self.skipped: set[str] = set()

    def require_defined(self) -> None:
        """Raise `InputError` if this size is ruled out whatever the losses are."""
        statement = self._statement
        for each in statement.hypotheses:
            if not each.names & statement.measured and not each.holds(self._letters):
                raise InputError(f"the assumption {each} fails")
        if not statement.bound.names & statement.measured:
            statement.bound.value(self._letters)

    def sample(self, runs: Iterable[Run], chances: Floats | None = None) -> Sample | None:
        """Return None if a hypothesis fails or the statement is undefined, in any run."""
        # Statistics are taken comparator by comparator, so then every run must meet the same ones.
        common = self._problem.statistical
        readings = []
        for run in runs:
            if (reading := self.read(run, None if common else costs.SEARCH_ZOOMS)) is None:
                return None
            readings.append(reading if common else self._worst_entry(reading))
        if len({len(each.bounds) for each in readings}) > 1:
            named = " and ".join(map(str, self._statement.functions.values()))
            raise FunctionError(f"{named} must return arrays of one shape in every run on a table")
        return Sample(
            np.array([each.quantities for each in readings]),
            np.array([each.bounds for each in readings]),
            max(each.slack for each in readings),
            chances,
        )

    def of_totals(
        self, table: Floats, paid: Floats, chances: Floats | None = None
    ) -> Sample | None:
        """Do as `sample` from the runs' total losses, for a statement that needs no more."""
        idle = Run(
            losses=table,
            plays=table,
            paid=np.zeros(len(table)),
            params=self._params,
            letters=self._letters,
            setting=self._problem.setting,
            _next_play=table[-1].copy,
        )
        if (reading := self.read(idle, 0)) is None:
            return None
        quantities = paid[:, None] + reading.quantities
        return Sample(quantities, np.full(quantities.shape, reading.bounds), reading.slack, chances)

    def least_excess(self, table: Floats) -> float | None:
        """Return a floor under quantity − bound in any run on this table, if one is known."""
        if not self._statement.by_total or self._statement.sign != "<=":
            return None
        paid = self._problem.setting._least_paid(table)
        if paid is None or (sample := self.of_totals(table, np.array([paid]))) is None:
            return None
        least = float((sample.quantities - sample.bounds).min()) - sample.slack
        return min(least, 0.0) - 1e-6 * len(table)

    def read(self, run: Run, zooms: int | None) -> Reading | None:
        """Return the worst reading; with `zooms` None, one whose comparators suit every run."""
        setting = self._problem.setting
        self._meter.charge(setting._comparators_price)
        run = replace(run, comparators=setting.comparators(run))
        own = {}
        if self._statement.functions:
            broad = replace(run, comparators=setting._with_more_comparators(run))
            own = {name: self._called(name, broad) for name in self._statement.functions}
            shapes = {each.shape for each in own.values()}
            if broad.comparators is not None and (len(broad.comparators),) in shapes:
                run = broad
        reading = self._reading(run, own)
        # A user's array belongs to the comparators that it was computed for.
        if reading is not None and not any(map(np.ndim, own.values())):
            for path in self._paths:
                if zooms is None and setting._has_best:
                    reading = self._reading(replace(run, comparators=path(run, STEPS)), own)
                elif zooms is not None and reading is not None:
                    reading = self._worst_along(path, run, own, zooms, reading)
        if reading is not None and np.isnan(reading.bounds).all():
            self.skipped.add("undefined")
            return None
        return reading

    def _called(self, name: str, run: Run) -> Floats:
        function = self._statement.functions[name]
        self._meter.charge(costs.FUNCTION + run.losses.size * 10 / costs.CELLS_SUMMED)
        self.call = (function, run)
        try:
            with running(str(function)):
                values = function(run)
        finally:
            self.call = None
        if name in self._statement.quantity.names and np.isinf(values).any():
            raise function.fault("returned infinity", run)
        return values

    def _worst_along(
        self, path: Path, run: Run, own: Mapping[str, Any], zooms: int, worst: Reading
    ) -> Reading:
        steps, height = STEPS, self._scores(worst).max()
        for _ in range(zooms + 1):
            reading = self._reading(replace(run, comparators=path(run, steps)), own)
            if reading is None:
                break
            scores = self._scores(reading)
            top = int(scores.argmax())
            if scores[top] > height:
                worst, height = reading, scores[top]
            ends = steps[max(top - 1, 0)], steps[min(top + 1, len(steps) - 1)]
            steps = np.linspace(*ends, STEPS_IN_A_ZOOM)
        return worst

    def _reading(self, run: Run, own: Mapping[str, Any]) -> Reading | None:
        statement, setting = self._statement, self._problem.setting
        values = self._values(run, own)
        for each in statement.hypotheses:
            if each.names & statement.measured and not each.holds(self._single(values, each)):
                return None
        quantities, bounds = (
            np.ravel(side)
            for side in np.broadcast_arrays(
                self._side(statement.quantity, values), self._side(statement.bound, values)
            )
        )
        # In a running sum, each round may add half a unit of error to all later plays.
        slack = setting._rounding(run, self._problem.precision * (1 + len(run.losses) / 4))
        unusable = ~(np.isfinite(quantities) & np.isfinite(bounds) & np.isfinite(slack))
        if slack > DROWNED:
            drowned = (slack > DROWNED * np.abs(bounds)) & (quantities > bounds)
            drowned &= ~exceeds(quantities - slack, bounds)
            self.skipped |= {"drowned"} if drowned.any() else set()
            unusable |= drowned
        if not setting._has_best and run.comparators is not None and len(bounds) > 1:
            remote = setting._is_remote(run.comparators)
            violated = self._judge.scores(quantities, bounds, slack) > VIOLATION
            if np.shape(remote) == bounds.shape and (violated & ~remote & ~unusable).any():
                unusable |= remote
        bounds = np.where(unusable, np.nan, bounds)
        return Reading(quantities, bounds, slack, values, run.comparators)

    def _values(self, run: Run, own: Mapping[str, Any]) -> dict[str, Any]:
        statement = self._statement
        values = dict(own)
        for name, statistic in statement.statistics.items():
            values[name] = statistic.measure(run)
            self._meter.charge(statistic.price[0] + statistic.price[1] * len(run.losses))
        if not statement.plain:
            self._meter.charge(costs.STATISTICS + run.losses.size / costs.CELLS_SUMMED)
        regrets = [name for name, each in statement.statistics.items() if each.measure is regret]
        if not any(np.ndim(value) for name, value in values.items() if name not in regrets):
            if regrets and not run.setting._has_best:
                raise FunctionError(
                    "on all of space the regret grows with the comparator, so the bound must use "
                    "its norm U, or be a function with a value for each row of run.comparators"
                )
            values |= {name: values[name].max() for name in regrets}
        self._require_one_shape(values, run)
        for name, formula in statement.derived.items():
            values[name] = self._side(formula, values)
        return values

    def _require_one_shape(self, values: dict[str, Any], run: Run) -> None:
        """numpy would broadcast a column against a row, and so compare the wrong entries."""
        shapes = {name: np.shape(each) for name, each in values.items() if np.size(each) > 1}
        if len(set(shapes.values())) > 1:
            functions = self._statement.functions
            name = next(each for each in reversed(shapes) if each in functions)
            other = next(each for each in shapes if shapes[each] != shapes[name])
            raise functions[name].fault(
                f"returned shape {shapes[name]}, but {functions.get(other, other)} has shape "
                f"{shapes[other]}; each needs one entry for each comparator",
                run,
            )
        if shapes:
            values |= {name: each.item() for name, each in values.items() if np.shape(each) == (1,)}

    def _single(self, values: Mapping[str, Any], hypothesis: Any) -> dict[str, Any]:
        for name in hypothesis.names & values.keys():
            if np.size(values[name]) > 1:
                raise FunctionError(f"the assumption {hypothesis} needs {name} to be one number")
        return {**self._letters, **{name: np.ravel(each)[0] for name, each in values.items()}}

    def _side(self, formula: Formula, values: Mapping[str, Any]) -> Any:
        """Return NaN where it is undefined."""
        if formula.text in values:
            return values[formula.text]
        used = [values[name] for name in formula.names if name in values]
        if used and not self._statement.plain:
            results = formula._floats({**self._letters, **values})
            # A step may have overflowed on the way to a modest value.
            if results.ndim or np.isfinite(results):
                return results
        key = (formula.text, *map(float, used))
        if key not in self._precise:
            self._meter.charge(costs.PRECISE_FORMULA)
            try:
                self._precise[key] = formula.value({**self._letters, **values})
            except InputError:
                self._precise[key] = np.nan
        return self._precise[key]

    def _scores(self, reading: Reading) -> Floats:
        return self._judge.scores(reading.quantities, reading.bounds, reading.slack)

    def _worst_entry(self, reading: Reading) -> Reading:
        if len(reading.bounds) == 1:
            return reading
        worst = [int(self._scores(reading).argmax())]
        return replace(reading, quantities=reading.quantities[worst], bounds=reading.bounds[worst])
