"""Scoring candidates at one size, and remembering the best."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace

import numpy as np

import regretcore.auditing.costs as costs
from regretcore.auditing.judge import VIOLATION, Ruling, Sample
from regretcore.auditing.problem import Problem
from regretcore.auditing.runner import Runner
from regretcore.auditing.sizes import Size
from regretcore.protocol.interfaces import Floats
from regretcore.settings.repertoires.programs import Program
from regretcore.settings.repertoires.repertoire import Script

Candidate = Program | Floats

ROUNDING_OF_A_SCORE = 1e-12
BROOD_CELLS = 100_000
# A table gets further runs while its estimate is within this share of the best one.
CONTENDING = 0.25
# Between these many standard errors from the bound, an estimate is worth more runs.
UNSURE = (-1.0, 2.5)
HOPELESS_RUNS = 1e12


@dataclass(frozen=True, eq=False)
class Found:
    """A table, with the judge's ruling on it, and the rounds that a test of it would cost."""

    table: Floats
    ruling: Ruling
    seed: int
    program: Program | None = None
    restarts: tuple[int, ...] = ()
    test_price: float = math.inf

    @property
    def size(self) -> Size:
        return Size(*self.table.shape)

    @property
    def violated(self) -> bool:
        return self.ruling.violated

    @property
    def merit(self) -> float:
        """The score, with a tie going to the case that has the shorter description.

        Among estimates above the bound, the best is the one that is cheapest to confirm.
        """
        if self.test_price < math.inf:
            return VIOLATION + 1 / math.log(math.e + self.test_price)
        phases = math.inf if self.program is None else len(self.program.phases)
        return self.ruling.score + 20 * ROUNDING_OF_A_SCORE / phases


class Scoreboard:
    """Every method of the search submits its candidates here.

    Attributes:
        limit: The current method stops once this many rounds are spent.
        brood: How many candidates to submit together, for the sake of batches.
        elites: The best program of each kind, with its score.
        restarts: The rounds, counted from 0, at which the learner was seen to forget.
        bar: Where play is random, a table whose first runs score less than this gets no more.
        played: How many tables were played.
    """

    def __init__(self, problem: Problem, size: Size, rng: np.random.Generator) -> None:
        self.problem, self.size, self.rng = problem, size, rng
        self.runner = Runner(problem, size)
        self.meter, self.repertoire = self.runner.meter, problem.setting._repertoire
        self.seeds = range(problem.search_seed, problem.search_seed + problem.runs)
        self.limit, self.bar, self.played = math.inf, -math.inf, 0
        self.best: Found | None = None
        self.elites: dict[Hashable, tuple[float, Program]] = {}
        self.restarts: tuple[int, ...] = ()
        cells = size.rounds * size.width * len(self.seeds)
        most = 6 if problem.by_chance else 16
        self.brood = max(1, min(most, BROOD_CELLS // cells)) if problem.batched else 1
        self._scores: dict[Hashable, float] = {}

    @property
    def refuted(self) -> bool:
        """An estimate above the bound may be noise, so a statistical search goes on."""
        return self.best is not None and self.best.violated and not self.problem.statistical

    @property
    def left(self) -> float:
        return self.limit - self.meter.spent

    @property
    def open(self) -> bool:
        return self.left > 0 and not self.refuted

    def attempt(self, candidates: Sequence[Candidate]) -> list[float]:
        """Play each candidate, and return the scores."""
        keys = [self._key(each) for each in candidates]
        waiting: dict[Hashable, tuple[Floats, Program | None]] = {}
        for key, candidate in zip(keys, candidates, strict=True):
            self.meter.charge(costs.CANDIDATE)
            if key in self._scores or key in waiting:
                continue
            if not isinstance(candidate, Program):
                waiting[key] = self.problem.admitted(candidate), None
                continue
            script = self._script(candidate)
            if script.adaptive:
                run = self.runner.run(script.table, self.seeds[0], script.steer)
                if not (self.problem.by_chance or self.problem.restrict):
                    sample = self.runner.sample(script.table, [run])
                    self._scores[key] = self._record(script.table, sample, candidate)
                    continue
            waiting[key] = self.problem.admitted(script.table), candidate
        if waiting:
            samples = self._samples([table for table, _ in waiting.values()])
            for (key, (table, program)), sample in zip(waiting.items(), samples, strict=True):
                self._scores[key] = self._record(table, sample, program)
        return [self._scores[key] for key in keys]

    def attempt_while_open(self, candidates: Sequence[Candidate]) -> int:
        """Play them in order until the limit, but at least one; return how many were played."""
        done = 0
        while done < len(candidates) and (self.open or self.best is None):
            # A rule is played round by round, so a batch would only overshoot the limit.
            count = self.brood if self.left > 8 * self.size.rounds else 2
            done += len(self.attempt(candidates[done : done + min(count, self.brood)]))
        return done

    def assess(self, table: Floats, sample: Sample | None, seeds: range) -> Found | None:
        if sample is None:
            return None
        ruling = self.problem.judge.rule(sample)
        found = Found(table, ruling, seeds[ruling.run if sample.chances is None else 0])
        if not (ruling.violated and self.problem.statistical):
            return found
        judge, least = self.problem.judge, None
        if judge.takes_means:
            least = self.runner.gauge.least_excess(table) or -sample.reach
        runs = min(judge.runs_needed(sample, ruling, least), HOPELESS_RUNS)
        runs = 1 if sample.chances is not None and self.problem.built_in else runs
        return replace(found, test_price=runs * self.problem.run_price(self.size))

    def ranked(self) -> list[tuple[float, Program]]:
        return sorted(self.elites.values(), key=lambda pair: -pair[0])

    def remember(self, score: float, program: Program) -> None:
        main = max(program.phases, key=lambda phase: (phase.growth, phase.length))
        shape = (len(program.phases) > 1, program.cycle > 0, program.each_epoch)
        niche = (self.repertoire.kind_of(main), *shape)
        known_score, known = self.elites.get(niche, (score, program))
        if score > known_score or program == known:
            self.elites[niche] = score, program

    def _samples(self, tables: Sequence[Floats]) -> list[Sample | None]:
        """Give every table a few runs, and double them for those that stay in contention."""
        problem, runner, seeds = self.problem, self.runner, self.seeds
        screening = self.bar > -math.inf
        if len(seeds) == 1 or not (problem.runs_are_dear or screening):
            return runner.samples(tables, seeds)
        first = 1 if problem.runs_are_dear and screening else max(problem.runs // 4, 1)
        samples = runner.samples(tables, seeds[:first])
        for index, table in enumerate(tables):
            done, sample = first, samples[index]
            while sample is not None and done < len(seeds) and self._contends(sample, done):
                (more,) = runner.samples([table], seeds[done : 2 * done])
                done, sample = 2 * done, more and sample.joined(more)
            samples[index] = sample
        return samples

    def _contends(self, sample: Sample, runs: int) -> bool:
        """Beyond the usual runs, only an estimate that could be on either side gets more."""
        judge = self.problem.judge
        if sample.chances is not None:
            return False
        ruling = judge.rule(sample)
        distance = judge.standard_errors(sample, ruling) if judge.takes_means else math.inf
        if runs > 1 and UNSURE[0] < distance < UNSURE[1]:
            return True
        best = -math.inf if self.best is None else min(self.best.ruling.score, 1.0)
        bar = max(self.bar, best - CONTENDING * abs(best))
        return runs < self.problem.runs and ruling.score >= bar

    def _key(self, candidate: Candidate) -> Hashable:
        if not isinstance(candidate, Program):
            return hash(candidate.tobytes())
        stretches = candidate.stretches(self.size.rounds, self.restarts)
        shapes = tuple(replace(phase, length=1.0, growth=1.0) for phase in candidate.phases)
        order = {id(phase): index for index, phase in enumerate(candidate.phases)}
        return shapes, tuple((order[id(phase)], count) for phase, count in stretches)

    def _script(self, program: Program) -> Script:
        stretches = program.stretches(self.size.rounds, self.restarts)
        script = Script(self.repertoire, stretches, self.size.width)
        self.meter.charge(costs.script(len(program.phases), len(stretches), script.table.size))
        return script

    def _record(self, table: Floats, sample: Sample | None, program: Program | None) -> float:
        self.played += 1
        found = self.assess(table, sample, self.seeds)
        if found is None:
            return -math.inf
        if program is not None:
            self.remember(found.ruling.score, program)
        found = replace(found, program=program, restarts=self.restarts)
        if self.best is None or found.merit > self.best.merit + ROUNDING_OF_A_SCORE:
            self.best = found
        return found.ruling.score
