"""The verdict on one table for a bound in expectation or with high probability."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import product

import numpy as np

from regretcore.auditing.confirmation import Confirmation, Judgement, measured
from regretcore.auditing.judge import FALSE_ALARM, Ruling, Sample, share_of_alarm
from regretcore.auditing.problem import Problem
from regretcore.auditing.runner import Runner
from regretcore.auditing.sizes import Size
from regretcore.protocol.interfaces import Floats
from regretcore.settings import Run

FEWEST_RUNS = 12
MOST_RUNS = 200_000
MOST_ENUMERATED_ROUNDS = 8_000
MOST_REPEATED_ROUNDS = 400_000
# Beyond this many standard errors from the bound, more runs would not change the estimate's side.
CLEARLY = 3.0
# Whatever the budget, a last test gives this many runs to an estimate that is clearly above the
# bound, and this many to one that is within two standard errors of a gross multiple of it.
RUNS_IF_CLEAR, RUNS_IF_GROSS, GROSS = 250, 4000, 1.5


class _Impossible(Exception):
    """A sequence of draws has probability 0."""


class ChanceTest(Confirmation):
    """An audit's `test`-th test, counting from 0, or else a lone one. Its seeds start at `seed`.

    A user's learner may be random in a way that no probe has seen, so its runs are never taken
    to be alike: only a test can refute its bound. Nor are they shared among workers: each would
    get a copy of a generator in the user's module, and so repeat the others' runs.
    """

    def __init__(self, problem: Problem, table: Floats, seed: int, test: int | None = None) -> None:
        super().__init__(problem, table)
        self._seed, self._alarm = seed, share_of_alarm(test)
        self._data = {"seed": seed} if test is None else {"seed": seed, "test": test}
        self._played: Sample | None = None
        self._doubted = replace(problem, random=problem.random or not problem.built_in)

    def verdict(self, *, enough: float, most: float, last: bool = True) -> Judgement:
        """Stop at `enough` rounds if clearly below the bound, and at `most` if close to it.

        If this is not the `last` call, the next one goes on from the runs played so far.
        """
        exact = self._exact
        if exact is not None and exact.verdict != "inconclusive":
            return exact
        estimated = self.many_runs(enough=enough, most=most, last=last)
        if exact is not None and estimated.verdict == "survived" and not self._problem.random:
            return replace(exact, spent=estimated.spent)
        return estimated

    def every_draw(self) -> Judgement:
        """Average out the protocol's draws exactly.

        Whatever the learner draws itself, that average is an unbiased estimate. So for a user's
        learner it is repeated, until the gambler of `mean_is_positive` has won on the repeats.
        """
        judge, meter = self._judge, self._runner.meter
        before, sample = meter.spent, self._all_outcomes(self._seed)
        ruling, price = judge.rule(sample), meter.spent - before
        how = f"computed exactly, over all {len(sample.bounds):,} outcomes of the draws"
        if self._problem.built_in or not ruling.violated:
            return self._judgement(ruling.violated, ruling, how, {})
        least, proviso = self._least_excess
        needed = judge.runs_needed(sample, ruling, least, self._alarm)
        if needed * price > MOST_REPEATED_ROUNDS:
            return self._judgement(False, ruling, how, {})
        for repeat in range(math.ceil(needed)):
            if not _alike(sample, self._all_outcomes(self._seed + 2 * MOST_RUNS + repeat)):
                self._problem = self._doubted
                return self._judgement(False, ruling, how, {})
        how += f", and the same in {math.ceil(needed):,} repeats: {_chance(proviso)}"
        return self._judgement(True, ruling, how, self._data)

    def many_runs(
        self, *, enough: float = 0, most: float = 0, runs: int = 0, last: bool = True
    ) -> Judgement:
        """Play exactly `runs` runs, or else more and more until the verdict is clear.

        Looking at the test again and again is sound: by Ville's inequality the gambler of
        `mean_is_positive` is no likelier to be rich at some time than the test allows at one.
        """
        judge, seed = self._judge, self._seed
        price = self._problem.run_price(Size(*self._table.shape))
        played = runs or FEWEST_RUNS * (20 if self._problem.batched else 1)
        sample = self._played or self._sample(range(seed, seed + played))
        played = len(sample.bounds)
        least, proviso = self._least_excess
        while True:
            ruling = judge.rule(sample)
            refuted = judge.is_significant(sample, ruling, least, self._alarm)
            needed = judge.runs_needed(sample, ruling, least, self._alarm)
            allowed = self._runs_allowed(sample, ruling, enough / price, most / price, last)
            # Once the estimate is settled, a test that is far out of reach will stay so.
            if judge.standard_errors(sample, ruling) > CLEARLY and needed > 3 * allowed:
                allowed = 0
            wanted = round(min(max(needed + 1, 1.08 * played + 1), 1.5 * played))
            if runs or refuted or wanted > min(allowed, MOST_RUNS):
                break
            sample = sample.joined(self._sample(range(seed + played, seed + wanted)))
            played = wanted
        self._played = sample
        how = f"{played:,} runs on fresh seeds, {_chance(proviso)}"
        data = self._data | {"runs": played}
        return replace(self._judgement(refuted, ruling, how, data), runs_needed=needed)

    @cached_property
    def _exact(self) -> Judgement | None:
        return self.every_draw() if self._can_enumerate else None

    @property
    def _can_enumerate(self) -> bool:
        """Whether the draws are the only randomness seen, and their law can be written out."""
        (rounds, experts), problem = self._table.shape, self._problem
        few = rounds * math.log(experts) + math.log(rounds) <= math.log(MOST_ENUMERATED_ROUNDS)
        few = few and problem.by_chance and not problem.random
        return few or self._runner.has_known_law(self._table)

    def _runs_allowed(
        self, sample: Sample, ruling: Ruling, enough: float, most: float, last: bool
    ) -> float:
        distance = self._judge.standard_errors(sample, ruling)
        if distance < -CLEARLY:
            return enough if np.ptp(sample.quantities) or self._problem.by_chance else 0
        if last and distance > 0 and ruling.violated:
            hopeful = 1 + ((ruling.tightness or GROSS) - 1) * (1 + 2 / distance)
            if hopeful >= GROSS:
                return max(most, RUNS_IF_GROSS)
        return max(most, RUNS_IF_CLEAR) if last and distance > CLEARLY else most

    def _sample(self, seeds: range) -> Sample:
        runner = Runner(self._doubted, Size(*self._table.shape))
        (sample,) = runner.watched(lambda: runner.samples([self._table], seeds, exactly=False))
        self._runner.meter.charge(runner.meter.spent)
        return measured(sample)

    @cached_property
    def _least_excess(self) -> tuple[float | None, str]:
        """A floor under any run's excess, and the words for it if it is only assumed.

        No test of a mean is valid without a floor, and a user's function comes with none.
        """
        runner, seed = self._runner, self._seed
        if not self._judge.takes_means:
            return None, ""
        if (least := runner.watched(lambda: runner.gauge.least_excess(self._table))) is not None:
            return least, ""
        # Other seeds choose it, so that it does not depend on the runs that it judges.
        reach = self._sample(range(seed + MOST_RUNS, seed + MOST_RUNS + FEWEST_RUNS)).reach
        return -reach, f" if no run can fall more than {reach:g} short of the bound"

    def _all_outcomes(self, seed: int) -> Sample:
        runner, table = self._runner, self._table

        def outcomes() -> Sample | None:
            if runner.has_known_law(table):
                runner.seed = seed
                return runner.samples([table], range(0))[0]
            runs = list(self._runs_along_every_path(seed))
            chances = np.array([chance for chance, _ in runs])
            return runner.gauge.sample((run for _, run in runs), chances)

        return measured(runner.watched(outcomes))

    def _runs_along_every_path(self, seed: int) -> Iterator[tuple[float, Run]]:
        rounds, experts = self._table.shape
        for path in product(range(experts), repeat=rounds):

            def pull(weights: Floats, index: int, path: tuple[int, ...] = path) -> int:
                if weights[path[index]] <= 0:
                    raise _Impossible
                return path[index]

            with suppress(_Impossible):
                run = self._runner.run(self._table, seed, pull=pull)
                yield float(run.plays[np.arange(rounds), path].prod()), run


def _alike(one: Sample, other: Sample) -> bool:
    return all(
        np.array_equal(getattr(one, name), getattr(other, name), equal_nan=True)
        for name in ("quantities", "bounds", "chances")
    )


def _chance(proviso: str) -> str:
    return f"false-alarm probability at most {FALSE_ALARM:g}{proviso}"
