"""Spreading the budget over sizes: a survey, then waves that follow the ratio uphill."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count

import numpy as np

import regretcore.auditing.costs as costs
from regretcore.auditing.executors import Workers
from regretcore.auditing.judge import Ruling
from regretcore.auditing.problem import Problem
from regretcore.auditing.search.scoreboard import ROUNDING_OF_A_SCORE, Candidate, Found
from regretcore.auditing.search.tasks import Memory, Plan, Result, Task, do_tasks
from regretcore.auditing.sizes import Size, ladder, nearest, spread
from regretcore.protocol.interfaces import Floats
from regretcore.settings.repertoires.programs import Program

SURVEY_SHARE, WAVE_SHARE, SWEEP_SHARE, EXACT_SHARE = 0.36, 0.19, 0.07, 0.04
# Short tasks travel together, in parcels of about this many rounds.
PARCEL_ROUNDS = 30_000
LONGEST_TASK = 300_000
MOST_TASKS_IN_A_WAVE = 512
MOST_LEADERS = 6
MOST_REMEMBERED = 60


@dataclass(frozen=True)
class Standing:
    """The best that was found at one size, without its table."""

    score: float
    ruling: Ruling
    program: Program | None


class Search:
    """The state of a search. It depends only on the results of tasks, taken in order.

    Attributes:
        leaders: The best cases, each of a different size, the very best first.
        rough: The best estimate at each size that rests on too few runs to rank among them.
        witness_horizons: The horizons that a witness may be cut to.
        methods: How many tables each method played.
        skipped: Why some sizes could not be played.
        unmeasured: Why some tables could not be measured.
    """

    def __init__(
        self,
        problem: Problem,
        horizons: Sequence[int],
        widths: Sequence[int],
        budget: int,
        jobs: int,
        progress: Callable[[int, int], None],
    ) -> None:
        self.problem, self.horizons, self.widths, self.budget = problem, horizons, widths, budget
        self.spent = 0.0
        self.leaders: list[Found] = []
        self.standings: dict[Size, Standing] = {}
        self.rough: dict[Size, Ruling] = {}
        self.witness_horizons = horizons
        self.skipped: dict[Size, str] = {}
        self.exhausted: set[Size] = set()
        self.methods: Counter[str] = Counter()
        self.unmeasured: set[str] = set()
        self.repeatable = True
        self._workers, self._progress = Workers(problem, jobs, problem.user_code), progress
        self._memories: dict[Size, Memory] = defaultdict(Memory)
        self._rng = np.random.default_rng(problem.seed)
        self._numbers = count()

    @property
    def refuted(self) -> bool:
        return bool(self.leaders) and self.leaders[0].violated and not self.problem.statistical

    @property
    def _to_search(self) -> list[Size]:
        """A game beyond the horizons is only screened, unless its table was given."""
        return [
            size
            for size in self.standings
            if size.rounds <= self.horizons[-1] or not self.screened(size)
        ]

    def waves(self, allowance: float) -> Iterator[None]:
        """Search, pausing after each wave. A learner's `Failure` is raised."""
        end = self.spent + allowance
        self.carry_out([] if self.refuted else self._survey(allowance))
        yield
        for wave in count():
            left = end - self.spent
            if self.refuted or (wave > 1 and (left < 0.04 * allowance or not self._to_search)):
                return
            if wave == 1:
                self.carry_out(self._past_restarts(SWEEP_SHARE * allowance))
                self.carry_out([] if self.refuted else self._sweep(SWEEP_SHARE * allowance))
            elif self._to_search and left > 0:
                self.carry_out(self._refinement(min(left, WAVE_SHARE * allowance), wave))
            yield

    def carry_out(self, tasks: Sequence[Task]) -> list[Found]:
        """Make the tasks, and return the best case of each."""
        found, failure = [], None
        parcels = self._workers.map(
            do_tasks, list(_parcels(tasks)), lambda results: results[-1].ends_search(self.problem)
        )
        for result in chain.from_iterable(parcels):
            self._absorb(result)
            failure = result.failure
            found += [] if result.best is None else [result.best]
        if failure is not None:
            raise failure
        return found

    def charge(self, rounds: float) -> None:
        self.spent += rounds
        self._progress(min(round(self.spent), self.budget), self.budget)

    def task(
        self, size: Size, plan: Plan, allowance: float, hints: Sequence[Candidate] = ()
    ) -> Task:
        return Task(size, plan, allowance, next(self._numbers), hints, self._memories[size])

    def screened(self, size: Size) -> frozenset[Program]:
        return self._memories[size].screened

    def revise(self, found: Found, better: Found) -> None:
        """Put a better estimate of a leader in its place."""
        if found in self.leaders:
            self._rank(better)

    def _absorb(self, result: Result) -> None:
        size, best = result.size, result.best
        self.methods += result.methods
        self.unmeasured |= result.unmeasured
        self.repeatable &= result.repeatable
        if result.skipped is not None:
            self.skipped[size] = result.skipped
        if result.exhausted:
            self.exhausted.add(size)
        known = self._memories[size]
        # A program's latest score rests on the most runs.
        scores = {program: score for score, program in (*known.elites, *result.memory.elites)}
        elites = sorted(scores, key=lambda program: -scores[program])[:MOST_REMEMBERED]
        self._memories[size] = replace(
            result.memory,
            screened=known.screened | result.memory.screened,
            opened=max(known.opened, result.memory.opened),
            elites=tuple((scores[program], program) for program in elites),
        )
        standing = self.standings.get(size)
        if best is not None and result.rough and not best.violated:
            rulings = best.ruling, self.rough.get(size, best.ruling)
            self.rough[size] = max(rulings, key=lambda ruling: ruling.score)
        elif best is not None and (
            standing is None or best.merit > standing.score + ROUNDING_OF_A_SCORE
        ):
            self._rank(best)
        self.charge(result.spent)

    def _rank(self, best: Found) -> None:
        program = next((each for _, each in self._memories[best.size].elites), None)
        self.standings[best.size] = Standing(best.merit, best.ruling, program)
        ranked = sorted(
            [*(each for each in self.leaders if each.size != best.size), best],
            key=lambda each: (
                not each.violated,
                each.test_price,
                -round(each.ruling.score, 9),
                each.size,
            ),
        )
        self.leaders = ranked[: MOST_LEADERS if self.problem.statistical else 2]

    def start_from(self, tables: Sequence[Floats], allowance: float) -> None:
        """Play every table as it is, before any is edited."""
        self.methods["given"] = len(tables)
        plans: dict[Plan, float] = {"glance": 0.0, "edit": allowance / len(tables)}
        for plan, share in plans.items():
            tasks = [self.task(Size(*each.shape), plan, share, [each]) for each in tables]
            found = self.carry_out([] if self.refuted else tasks)
            if len(found) < len(tables) and not self.refuted:
                self.unmeasured.add("given")

    def _survey(self, allowance: float) -> list[Task]:
        """Short games come first, so that the first counterexample is already a short one."""
        thorough = allowance > 100 * self.price(Size(self.horizons[-1], 2)) * min(
            len(self.widths), 4
        )
        horizons = ladder(self.horizons, 2.2 if thorough else 3.5, all_up_to=6 if thorough else 3)
        if self.problem.statistical and self.problem.by_chance and not thorough:
            horizons = ladder(self.horizons, 6, all_up_to=1)
        sizes = [Size(rounds, width) for rounds in horizons for width in spread(self.widths)]
        runs = SURVEY_SHARE * allowance / sum(map(self.price, sizes))
        tasks = [
            self.task(size, "survey", min(min(runs, 200) * self.price(size), self._longest(size)))
            for size in sizes
        ]
        exact = min(EXACT_SHARE * allowance, LONGEST_TASK)
        return [replace(task, exact=exact) for task in tasks]

    def _refinement(self, allowance: float, wave: int) -> list[Task]:
        """Half goes to the longest games whatever their ratio, since many faults show only late."""
        ranked = sorted(self._to_search, key=lambda size: (-self.standings[size].score, size))
        ends: dict[int, Size] = {}
        for size in sorted(ranked):
            ends[size.width] = size
        longest = [size for size in ranked if ends[size.width] == size]
        longest.sort(key=lambda size: size.rounds < self.horizons[-1] / 2)
        share = min(allowance / 4, self._longest(longest[0]))
        tasks: list[Task] = []
        for turn in range(min(round(allowance / share), MOST_TASKS_IN_A_WAVE)):
            plan: Plan = "refine"
            if turn % 2 == 0:
                size = longest[(max(wave - 1, 0) * 2 + turn // 2) % len(longest)]
            elif turn % 4 == 1:
                plan = "draw" if wave % 3 == 0 else plan
                size = ranked[0] if turn == 1 else ranked[self._rng.integers(min(len(ranked), 8))]
            else:
                affordable = [size for size in ranked if 50 * size.rounds < share]
                has_beam = self.problem.plain and not self.problem.by_chance
                if affordable and wave % 2 == 0 and has_beam:
                    size, plan = affordable[min(wave // 2, len(affordable) - 1)], "look ahead"
                else:
                    size = self._near(ranked[int(self._rng.random() ** 3 * len(ranked))])
            task = self.task(size, plan, min(share, 1500 * self.price(size)), self._hints(size, 5))
            if any(each.size == size and each.plan == plan for each in tasks):
                task = replace(task, memory=replace(task.memory, opened=1 << 30))
            tasks.append(task)
        return sorted(tasks, key=lambda task: -task.allowance)

    def _sweep(self, allowance: float) -> list[Task]:
        """Try the best programs on sizes not yet played: short games, and others at random."""
        runs = 4 if self.problem.runs_are_dear else 25 if self.problem.by_chance else 2
        sizes = dict.fromkeys(self._unplayed())
        tasks = []
        for size in sizes:
            cost = runs * self.price(size) + 60
            if cost <= allowance:
                allowance -= cost
                hints = self._hints(size, 2)
                tasks.append(self.task(size, "glance" if hints else "survey", cost, hints))
        return sorted(tasks, key=lambda task: task.size)

    def _past_restarts(self, allowance: float) -> list[Task]:
        """A learner that restarts is weakest soon afterwards: a new epoch costs most at first."""
        sizes = []
        for width in sorted({size.width for size in self._to_search}):
            longest = max(size for size in self._to_search if size.width == width)
            starts = (0, *(self._memories[longest].restarts or ()))
            if len(starts) > 1:
                rounds = starts[-1] + 2.5 * math.sqrt(starts[-1] - starts[-2])
                sizes.append(Size(nearest(self.horizons, rounds), width))
        share = allowance / max(len(sizes), 1)
        return [self.task(size, "survey", share, self._hints(size, 3)) for size in sizes]

    def _unplayed(self) -> Iterator[Size]:
        total = len(self.horizons) * len(self.widths)
        chosen = self._rng.choice(total, min(total, 5000), replace=False).tolist()
        for pair in enumerate(chosen):
            for place in pair:
                row, column = divmod(place, len(self.widths))
                size = Size(self.horizons[row], self.widths[column])
                if size not in self.standings and size not in self.skipped:
                    yield size

    def _near(self, size: Size) -> Size:
        rounds = size.rounds * math.exp(self._rng.normal(0, 0.3)) + self._rng.integers(-2, 3)
        width = size.width * math.exp(self._rng.normal(0, 0.3))
        return Size(nearest(self.horizons, rounds), nearest(self.widths, width))

    def _hints(self, size: Size, most: int) -> list[Candidate]:
        """The best table of this size, and the programs that did best at sizes like it."""

        def promise(other: Size) -> float:
            apart = abs(math.log(other.rounds / size.rounds))
            apart += abs(math.log(other.width / size.width))
            return self.standings[other].score - 0.1 * apart

        studied = [
            other
            for other in self._memories
            if other in self.standings and other != size and len(self._memories[other].elites) > 2
        ]
        programs = [self.standings[other].program for other in sorted(studied, key=promise)[::-1]]
        hints: list[Candidate] = [each.table for each in self.leaders if each.size == size]
        hints += [program for _, program in self._memories[size].elites[:1]]
        return hints + [each for each in dict.fromkeys(programs) if each is not None][:most]

    def price(self, size: Size) -> float:
        """Roughly what one candidate costs."""
        runs = self.problem.runs if self.problem.runs_are_dear else 1
        a_round = costs.round_price(size.width, bandit=self.problem.feedback == "bandit")
        measuring = self.problem.measuring_price(size.rounds)
        return runs * (size.rounds * a_round + costs.PLANNING + measuring)

    def _longest(self, size: Size) -> float:
        return max(LONGEST_TASK, 30 * self.price(size))


def _parcels(tasks: Sequence[Task]) -> Iterator[list[Task]]:
    parcel: list[Task] = []
    rounds = 0.0
    for task in tasks:
        if parcel and rounds + task.allowance > PARCEL_ROUNDS:
            yield parcel
            parcel, rounds = [], 0.0
        parcel.append(task)
        rounds += task.allowance + costs.TASK
    if parcel:
        yield parcel
