"""An even search over a ladder of sizes. An audit's schedule would chase one of them."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice, pairwise

import numpy as np

import regretcore.auditing.costs as costs
from regretcore.auditing.problem import Problem
from regretcore.auditing.scope import Scope
from regretcore.auditing.search.battery import battery_games, screen
from regretcore.auditing.search.schedule import Search
from regretcore.auditing.search.scoreboard import ROUNDING_OF_A_SCORE, Candidate, Found
from regretcore.auditing.search.tasks import Plan, Result, Task
from regretcore.auditing.sizes import Size, ladder, spread
from regretcore.auditing.worst.carrying import carried, padded, rescaled
from regretcore.auditing.worst.estimates import Estimate, estimate
from regretcore.settings.repertoires.programs import Program

# Each wave's plan, and its share of the allowance.
WAVES: tuple[tuple[Plan, float], ...] = (
    ("survey", 0.18),
    ("refine", 0.17),
    ("look ahead", 0.13),
    ("refine", 0.1),
)
BATTERY_SHARE = 0.22
# A size's share grows more slowly than its price: short games get more tries, and what they find
# is handed up.
SHARE_POWER = 0.7
FEWEST_TRIES, MOST_TRIES = 4, 1500
MOST_HORIZONS = 12
PAST_THE_OPENINGS = 1 << 30


def sizes_to_sweep(problem: Problem, scope: Scope) -> list[Size]:
    """Return every size if there are few, and else a ladder of them."""
    horizons, widths = scope.horizons, spread(scope.widths, all_up_to=2)
    if len(horizons) > MOST_HORIZONS:
        step = 3.0 if problem.runs_are_dear else 2.0
        horizons = ladder(horizons, min(step, (horizons[-1] / horizons[0]) ** 0.25), all_up_to=2)
    return [Size(rounds, width) for rounds in horizons for width in widths]


class Sweep(Search):
    """Keeps the worst table of every size, and lets the sizes learn from each other.

    Attributes:
        worst: The worst case found at each size.
        estimates: Where play is random, those cases measured on seeds that did not choose them.
    """

    def __init__(
        self, problem: Problem, scope: Scope, on_spending: Callable[[float], None]
    ) -> None:
        super().__init__(problem, scope.horizons, scope.widths, 0, scope.workers, lambda *_: None)
        self.worst: dict[Size, Found] = {}
        self.estimates: dict[Size, Estimate] = {}
        self._on_spending = on_spending
        self._offered: dict[Size, set[Hashable]] = defaultdict(set)
        self._surveyed: set[Size] = set()

    def charge(self, rounds: float) -> None:
        self.spent += rounds
        self._on_spending(rounds)

    def cover(self, sizes: Sequence[Size], allowance: float) -> None:
        """Search all of these sizes, in waves."""
        start = self.spent
        for number, (plan, share) in enumerate(WAVES):
            self.wave(sizes, plan, share * allowance, openings=number < 2)
            if number == 0:
                self.play_battery(sizes, BATTERY_SHARE * allowance)
            if number == 1 and self.problem.statistical:
                break  # handing down and up takes the rest
            if number == 1 and self.spent - start < 0.6 * allowance:
                self._hand_up(sizes)
        if self.problem.statistical:  # there long games get few tries, and win by luck
            self._hand_down(sizes)
        self._hand_up(sizes)

    def wave(
        self, sizes: Sequence[Size], plan: Plan, allowance: float, *, openings: bool = True
    ) -> None:
        sizes = [size for size in sizes if size not in self.skipped]
        shares = self._shares(sizes, allowance, 0 if plan == "survey" else FEWEST_TRIES)
        tasks = [self._planned(size, plan, share, openings) for size, share in shares.items()]
        # At first short games lead, so that a fault or an interrupt finds them done.
        self.carry_out(tasks if plan == "survey" else sorted(tasks, key=lambda t: -t.allowance))

    def play_battery(self, sizes: Sequence[Size], allowance: float) -> None:
        """Play the plain tables at the longest horizon, and the worst of them at every size."""
        longest = {size.width: size.rounds for size in sorted(sizes) if size not in self.skipped}
        games = {
            size: [each for each in programs if each not in self.screened(size)]
            for size, programs in (battery_games(self.problem, longest) if longest else {}).items()
        }
        for _ in screen(self, games, allowance):
            pass
        worst = {size.width: [each for _, each in self.best_programs(size)] for size in games}
        due = games if self.problem.statistical else sizes  # there each try is dear
        self.offer({size: worst.get(size.width, []) for size in due})

    def offer(self, candidates: Mapping[Size, Iterable[Candidate]]) -> None:
        """Play each candidate at its size, unless it has been played there."""
        tasks = []
        for size, offered in candidates.items():
            if size not in self.skipped and (new := self._new(size, offered)):
                tasks.append(self._glance(size, new))
        self.carry_out(tasks)

    def glance_at(self, sizes: Iterable[Size]) -> None:
        """Try at these sizes only what did best at others."""
        self.offer({size: islice(self._borrowed(size), 2) for size in sizes})

    def sizes_past_restarts(self) -> list[Size]:
        return [task.size for task in self._past_restarts(0.0)]

    def champions(self, size: Size) -> list[Candidate]:
        """The worst table of a size, and the best program, which may adapt to another learner."""
        if size not in self.worst:
            return []
        return [self.worst[size].table, *(each for _, each in self.best_programs(size))]

    def best_programs(self, size: Size) -> Sequence[tuple[float, Program]]:
        """The best program of a size with its score, if any has been played there."""
        return self._memories[size].elites[:1]

    def estimate_afresh(self, sizes: Iterable[Size], allowance: float) -> None:
        """The greatest of many noisy means is too high, so measure each winner on new seeds."""
        waiting = [size for size in sizes if size in self.worst and size not in self.estimates]
        if not self.problem.statistical or not waiting:
            return
        tries = allowance / sum(map(self.price, waiting))
        work = [(self.worst[size].table, tries) for size in waiting]
        for size, result in zip(waiting, self._workers.map(estimate, work), strict=True):
            if result is not None:
                self.estimates[size] = result
                self.charge(result.judged.spent)

    def _shares(self, sizes: Sequence[Size], allowance: float, fewest: int) -> dict[Size, float]:
        """A horizon that would get too few tries gets none: it lives on what is handed up."""
        weights = {size: self.price(size) ** SHARE_POWER for size in sizes}
        shares = {size: allowance * each / sum(weights.values()) for size, each in weights.items()}
        shorter = [size for size in sizes if size.rounds < max(sizes).rounds]
        if shorter and shares[max(sizes)] < fewest * self.price(max(sizes)):
            return self._shares(shorter, allowance, fewest)
        return shares

    def _hand_up(self, sizes: Sequence[Size]) -> None:
        """Rung by rung, so that one find can reach every longer and wider game.

        Otherwise a find would bend the slope, by raising one horizon and not the next.
        """
        for shorter, rounds in pairwise(sorted({size.rounds for size in sizes})):
            rung = [size for size in sizes if size.rounds == rounds]
            self.offer({size: self._from(Size(shorter, size.width), size) for size in rung})
            self.offer({size: self._if_behind(Size(shorter, size.width), size) for size in rung})
            if not self.problem.statistical:  # there each try is dear
                self.offer({size: self._widened(rung, size) for size in rung})

    def _hand_down(self, sizes: Sequence[Size]) -> None:
        for longer, rounds in pairwise(sorted({size.rounds for size in sizes}, reverse=True)[:3]):
            rung = [size for size in sizes if size.rounds == rounds]
            self.offer({size: self._from(Size(longer, size.width), size) for size in rung})

    def _if_behind(self, shorter: Size, size: Size) -> list[Candidate]:
        found, known = self.worst.get(shorter), self.worst.get(size)
        if found is None or (known is not None and known.merit >= found.merit):
            return []
        return [padded(found.table, size.rounds, self.problem.setting)]

    def _widened(self, rung: Sequence[Size], size: Size) -> list[Candidate]:
        narrower = (other for other in rung if other.width < size.width and other in self.worst)
        return [carried(self.worst[each].table, size, self.problem.setting) for each in narrower]

    def _from(self, other: Size, size: Size) -> list[Candidate]:
        candidates: list[Candidate] = [program for _, program in self.best_programs(other)]
        if other in self.worst and other.width == size.width and self.problem.feedback == "bandit":
            candidates.append(rescaled(self.worst[other].table, size.rounds, self.problem.setting))
        if other in self.worst and other.width <= size.width:
            candidates.append(carried(self.worst[other].table, size, self.problem.setting))
        return candidates

    def _absorb(self, result: Result) -> None:
        found, known = None if result.rough else result.best, self.worst.get(result.size)
        if found is not None and (known is None or found.merit > known.merit + ROUNDING_OF_A_SCORE):
            self.worst[result.size] = found
            self.estimates.pop(result.size, None)
        super()._absorb(result)

    def _planned(self, size: Size, plan: Plan, allowance: float, openings: bool) -> Task:
        price = self.price(size)
        allowance = min(allowance, MOST_TRIES * price)
        has_beam = self.problem.plain and not self.problem.by_chance and allowance > 100 * price
        plan = "refine" if plan == "look ahead" and not has_beam else plan
        # A task gives a fifth of its allowance to hints.
        affordable = max(1, int(allowance / price / 5) - 1)
        hints = self.champions(size)[:1] + self._new(size, islice(self._borrowed(size), affordable))
        task = self.task(size, plan, allowance, hints)
        if size not in self._surveyed:
            self._surveyed.add(size)
            return replace(task, exact=3 * allowance)
        if openings:
            return task
        return replace(task, memory=replace(task.memory, opened=PAST_THE_OPENINGS))

    def _glance(self, size: Size, candidates: Sequence[Candidate]) -> Task:
        # A glance ends with its hints, so the allowance need only be enough for all of them.
        enough = (len(candidates) + 1) * (self.problem.runs + 3) * (self.price(size) + costs.TASK)
        return self.task(size, "glance", enough, candidates)

    def _new(self, size: Size, candidates: Iterable[Candidate]) -> list[Candidate]:
        new = []
        for each in candidates:
            if _key(each) not in self._offered[size]:
                self._offered[size].add(_key(each))
                new.append(each)
        return new

    def _borrowed(self, size: Size) -> Iterator[Candidate]:
        """Yield what did best at other sizes and is new here, the nearest sizes first."""

        def distance(other: Size) -> tuple[float, Size]:
            apart = abs(math.log(other.rounds / size.rounds)) + 0.8 * (other.width != size.width)
            return apart, other

        seen = set(self._offered[size])
        for other in sorted(self.worst.keys() - {size}, key=distance):
            for each in self._from(other, size):
                if _key(each) not in seen:
                    seen.add(_key(each))
                    yield each


def _key(candidate: Candidate) -> Hashable:
    return hash(candidate.tobytes()) if isinstance(candidate, np.ndarray) else candidate
