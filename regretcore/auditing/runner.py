"""Playing the audited learner at one size, and counting the cost in rounds."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import replace
from functools import cache, partial
from typing import Any, TypeVar

import numpy as np

import regretcore.auditing.costs as costs
from regretcore.auditing import deaths
from regretcore.auditing.executors import watched
from regretcore.auditing.judge import Sample, law_of_sum
from regretcore.auditing.measuring import Gauge
from regretcore.auditing.problem import TEST_SEEDS, Problem
from regretcore.auditing.sizes import Size
from regretcore.auditing.tracing import CarefulDriver
from regretcore.errors import LearnerError
from regretcore.protocol import GapLearner, Trace, play, trail
from regretcore.protocol.construction import constructor_keywords, generator
from regretcore.protocol.driver import DRAW_STREAM, Driver, Refusal
from regretcore.protocol.interfaces import Floats, Integers
from regretcore.protocol.weights import draw_experts, entries_at, vote_loss
from regretcore.settings import Run

Result = TypeVar("Result")
# Given the learner's play and the index of the round, it fills in that row of the table.
Steering = Callable[[Floats, int], None]
# Given the same, it returns the arm that is drawn.
Puller = Callable[[Floats, int], int]

MOST_BATCH_CELLS = 2_000_000
MOST_CONVOLVED_ROUNDS = 5000


class Failure(Exception):
    """The learner failed in round `round` of `table`; 0 is its constructor.

    Attributes:
        time_limit: The limit that it outlasted, if it hung.
    """

    def __init__(
        self, message: str, round: int, table: Floats, seed: int, time_limit: float | None = None
    ) -> None:
        super().__init__(message, round, table, seed, time_limit)
        self.message, self.round, self.table = message, round, table
        self.seed, self.time_limit = seed, time_limit

    @property
    def hung(self) -> bool:
        return self.time_limit is not None

    @property
    def data(self) -> dict[str, Any]:
        """What a witness needs beside the table, for a replay to fail in the same way."""
        limit = {"time_limit": self.time_limit} if self.hung else {}
        return {"seed": self.seed, "round": self.round, **limit}


class Runner:
    """Plays as `play` and `play_convex` do, with the same seeds, but cheaply and under a watch.

    Attributes:
        table: The losses that are being played, or a way to list them.
        draws: The arms of the last run, if it drew any.
    """

    def __init__(self, problem: Problem, size: Size) -> None:
        self.problem, self.size = problem, size
        self.letters, self.params = problem.values(size)
        setting = problem.setting
        keywords = constructor_keywords(problem.factory, setting.arguments(*size), self.params)
        rules = problem.feedback, problem.payment, problem.kind
        self._stage = deaths.earlier.stage_of(problem.statement, rules) if trail.current else 0
        # A built-in learner is never to blame for the death of a process.
        self._trail = None if problem.built_in else trail.current
        driver = CarefulDriver if self._stage in deaths.earlier.unplaced else Driver
        self.driver = driver(problem.factory, keywords, (size.width,), setting.entries)
        if isinstance(self.driver, CarefulDriver):
            self.driver.note = lambda: self._note_game() if callable(self.table) else None
        if self._trail is not None:
            self.driver.mark = self._trail.audited_call
        self._noted: Floats | None = None
        self.meter = costs.Meter(costs.SIZE)
        self.gauge = Gauge(problem, self.letters, self.params, self.meter)
        self.round_price = costs.round_price(size.width, bandit=problem.feedback == "bandit")
        self.table: Floats | Callable[[], Floats] = self._any_table
        self.draws: Integers | None = None
        self.seed = problem.search_seed

    def watched(self, work: Callable[[], Result]) -> Result:
        """Do work that calls the user's code. Whatever the learner does wrong is a `Failure`."""
        if death := deaths.earlier.take(self._stage):
            limit = self.problem.time_limit if death.hung else None
            raise Failure(str(death.error), death.error.round, death.table, death.seed, limit)

        def blamed() -> Result:
            with self._traced(), self.blaming():
                return work()

        return watched(
            blamed, lambda: self.driver.call or self.gauge.call, self.problem.time_limit, self._hang
        )

    @contextmanager
    def blaming(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            # A constructor may refuse a size or a parameter, but every row is valid.
            if refusal.fault is None or not refusal.fault.round:
                raise
            raise self.failure(refusal.fault) from refusal
        except LearnerError as error:
            raise self.failure(error) from error

    def failure(self, error: LearnerError, *, hung: bool = False) -> Failure:
        table = self.table() if callable(self.table) else self.table.copy()
        limit = self.problem.time_limit if hung else None
        return Failure(str(error), error.round, table, self.seed, limit)

    def start(self, seed: int) -> Any:
        """Return a fresh learner, with the global generators seeded in case it uses those."""
        self.seed = seed
        self._note_game()
        seed_globally(seed)
        learner = self.driver.build(seed)
        self.problem.setting._prepare(learner)
        return learner

    def run(
        self,
        table: Floats,
        seed: int,
        steering: Steering | None = None,
        *,
        pull: Puller | None = None,
        until: int | None = None,
    ) -> Run:
        """Play one run on a fresh learner, to its end or `until` a round."""
        setting, driver = self.problem.setting, self.driver
        self.table, table = table, table[:until]
        price = self.round_price + (setting._repertoire.rule_price if steering else 0.0)
        self.meter.charge(costs.RUN + len(table) * price)
        bandit = self.problem.feedback == "bandit"
        pull = pull or (puller(seed, len(table)) if bandit else None)
        learner, plays = self.start(seed), np.empty(table.shape)
        arms: list[int] = []
        played, noted = 0, self._noted
        try:
            for number, row in enumerate(table, start=1):
                plays[played] = answer = driver.predict(learner, number)
                if steering is not None:
                    steering(answer, played)
                    if noted is not None:
                        noted[played] = row
                played = number
                if pull is not None:
                    arms.append(pull(answer, number - 1))
                if bandit:
                    driver.update(learner, number, arms[-1], row.item(arms[-1]))
                else:
                    driver.update(learner, number, row.copy())
        finally:
            # An earlier bad play is the first fault, and often the cause of a later one.
            if played:
                setting.check_plays(plays[:played], 1)
        next_play = cache(partial(self._play_after, learner, played))
        run = self._record(table, plays, setting.paid(table, plays), next_play, learner)
        return self._settled(run, seed, np.array(arms) if arms else None)

    def samples(
        self, tables: Sequence[Floats], seeds: range, *, exactly: bool = True
    ) -> list[Sample | None]:
        """Measure each table with each seed; or, if that can be done `exactly`, with none."""
        if exactly and all(map(self.has_known_law, tables)):
            return [self._law(table) for table in tables]
        if self.problem.batched:
            # If it fails, the slow way below finds out on which table.
            with suppress(LearnerError):
                return self._batch_samples(tables, seeds)
        return [self.sample(table, self._runs(table, seeds)) for table in tables]

    def sample(self, table: Floats, runs: Iterable[Run]) -> Sample | None:
        if self._needs_only_totals:
            return self.gauge.of_totals(table, np.array([run.paid.sum() for run in runs]))
        return self.gauge.sample(runs)

    def has_known_law(self, table: Floats) -> bool:
        """Whether the total loss is a sum of independent draws of 0 or 1."""
        problem = self.problem
        independent = problem.feedback == "full" and not problem.random
        return (
            independent
            and problem.pays_draws
            and problem.kind == "probable"
            and self._needs_only_totals
            and len(table) <= MOST_CONVOLVED_ROUNDS
            and bool(((table == 0) | (table == 1)).all())
        )

    @property
    def _needs_only_totals(self) -> bool:
        return self.problem.statement.by_total and self.problem.classic

    def _law(self, table: Floats) -> Sample | None:
        self.meter.charge(costs.convolution(len(table)))
        chances = law_of_sum(self.problem.setting.paid(table, self.run(table, self.seed).plays))
        return self.gauge.of_totals(table, np.arange(len(chances), dtype=np.float64), chances)

    def _runs(self, table: Floats, seeds: range) -> Iterator[Run]:
        same_plays = not self.problem.random and self.problem.feedback != "bandit"
        run = None
        for seed in seeds:
            run = self._settled(run, seed, None) if run and same_plays else self.run(table, seed)
            yield run

    def _settled(self, run: Run, seed: int, draws: Integers | None) -> Run:
        """Turn a run's mean losses into what the learner pays."""
        if self.problem.pays_draws and draws is None:
            self.meter.charge(costs.redraw(run.plays.size))
            draws = draw_experts(run.plays, _uniforms(seed, len(run.plays)))
        self.draws = draws
        if self.problem.pays_draws and draws is not None:
            return replace(run, paid=entries_at(run.losses, draws), draws=draws)
        return replace(run, paid=vote_loss(run.paid)) if self.problem.payment == "vote" else run

    def _record(
        self, table: Floats, plays: Floats, paid: Floats, next_play: Any, learner: Any = None
    ) -> Run:
        return Run(
            losses=table,
            plays=plays,
            paid=paid,
            params=self.params,
            learner=learner,
            letters=self.letters,
            setting=self.problem.setting,
            _next_play=next_play,
        )

    def _play_after(self, learner: Any, rounds: int) -> Floats:
        plays = self.driver.predict(learner, rounds + 1).copy()[None]
        self.problem.setting.check_plays(plays, rounds + 1)
        return np.asarray(plays[0])

    def _batch_samples(self, tables: Sequence[Floats], seeds: range) -> list[Sample | None]:
        step = max(1, MOST_BATCH_CELLS // (len(tables) * tables[0].size))
        parts = [seeds[first : first + step] for first in range(0, len(seeds), step)]
        traces = (self._batch(tables, part) for part in parts)
        if self._needs_only_totals:
            totals = np.hstack([np.reshape(each.loss, (len(tables), -1)) for each in traces])
            return list(map(self.gauge.of_totals, tables, totals))
        if len(tables) == 1:
            return [self.gauge.sample(run for each in traces for run in self._runs_in(each))]
        by_table = [np.reshape(list(self._runs_in(each)), (len(tables), -1)) for each in traces]
        return [self.gauge.sample(runs) for runs in np.hstack(by_table)]

    def _batch(self, tables: Sequence[Floats], seeds: range) -> Trace:
        problem, runs = self.problem, len(tables) * len(seeds)
        step = costs.BANDIT_BATCH_STEP if problem.feedback == "bandit" else costs.BATCH_STEP
        if isinstance(problem.factory, type) and issubclass(problem.factory, GapLearner):
            step = costs.LEAP
        self.meter.charge(costs.batch(*self.size, runs, step, by_chance=problem.by_chance))
        return play(
            problem.factory,
            tables[0] if len(tables) == 1 else np.repeat(tables, len(seeds), axis=0),
            params=self.params,
            feedback=problem.feedback,
            payment=problem.payment if problem.pays_draws or problem.payment == "vote" else "mean",
            seed=seeds[0] if runs == 1 else list(seeds) * len(tables),
            keep_weights=not self._needs_only_totals,
        )

    def _runs_in(self, trace: Trace) -> Iterator[Any]:
        plays = np.reshape(np.asarray(trace.weights), (-1, *self.size))
        tables, paid = np.broadcast_to(trace.losses, plays.shape), np.atleast_2d(trace.paid)
        for index in range(len(plays)):
            next_play = partial(lambda at: np.atleast_2d(trace.final_weights)[at], index)
            run = self._record(tables[index], plays[index], paid[index], next_play)
            draws = np.atleast_2d(np.asarray(trace.actions))
            yield replace(run, draws=draws[index]) if self.problem.pays_draws else run

    def _any_table(self) -> Floats:
        return self.problem.admitted(self.problem.setting.decode(np.zeros(self.size)))

    def _traced(self) -> AbstractContextManager[None]:
        if trail.current is None:
            return nullcontext()
        if trail.current.stage[0] != self._stage:
            trail.current.forget_game()
            trail.current.stage[0] = self._stage
        setting = self.problem.setting
        is_own = not type(setting).__module__.startswith("regretcore.")
        return trail.running(f"the setting {setting.name}" if is_own else "")

    def _note_game(self) -> None:
        if self._trail is not None:
            is_whole = not callable(self.table) or isinstance(self.driver, CarefulDriver)
            table = self.table() if callable(self.table) else self.table
            self._noted = self._trail.note_game(table, self.seed, is_whole=is_whole)

    def _hang(self) -> Exception:
        what = deaths.late(self.problem.time_limit)
        if self.driver.call is None and self.gauge.call is not None:
            function, run = self.gauge.call
            error: Exception = function.fault(what, run)
            return error
        return self.failure(self.driver.fault(what), hung=True)


def seed_globally(seed: int) -> None:
    random.seed(seed)
    key = [seed % 2**32, (seed >> 32) % 2**32]
    # `random` may have this very key, and then the two streams are one, which would bias a test.
    # Other seeds keep it, for the sake of saved witnesses.
    np.random.seed([*key, 0] if key[0] >= TEST_SEEDS else key)  # noqa: NPY002


def puller(seed: int, rounds: int) -> Puller:
    """Draw arms as `play` does with this seed."""
    uniforms = _uniforms(seed, rounds).tolist()

    def pull(weights: Floats, index: int) -> int:
        sums = weights.cumsum()
        return min(int(sums.searchsorted(uniforms[index] * sums[-1], "right")), len(sums) - 1)

    return pull


def _uniforms(seed: int, rounds: int) -> Floats:
    return generator(seed, DRAW_STREAM).random(rounds)
