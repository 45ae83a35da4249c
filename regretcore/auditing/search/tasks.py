"""A task: the search's work at one size, which depends on nothing outside it."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np

import regretcore.auditing.costs as costs
from regretcore.auditing.functions import FunctionError
from regretcore.auditing.problem import Problem
from regretcore.auditing.runner import Failure
from regretcore.auditing.search.beam import look_ahead
from regretcore.auditing.search.editing import polish
from regretcore.auditing.search.exhaustive import exhaust
from regretcore.auditing.search.mutation import evolve, tune
from regretcore.auditing.search.scoreboard import Candidate, Found, Scoreboard
from regretcore.auditing.search.weak_spots import blind_spots, neglected_expert, restarts
from regretcore.auditing.sizes import Size
from regretcore.errors import InputError
from regretcore.settings.repertoires.programs import Program

Plan = Literal[
    "admit", "screen", "glance", "survey", "refine", "draw", "look ahead", "edit", "patterns"
]

# The share of a task's allowance that may be spent by the end of each method.
PLANS: dict[Plan, dict[str, float]] = {
    "glance": {},
    "survey": {"openings": 0.8, "tuning": 0.95, "editing": 1.0},
    "refine": {"openings": 0.75, "drawing": 0.15, "mutating": 0.6, "tuning": 0.85, "editing": 1.0},
    "draw": {"drawing": 0.7, "mutating": 0.85, "tuning": 1.0},
    "look ahead": {"looking ahead": 0.7, "mutating": 0.75, "tuning": 0.85, "editing": 1.0},
    "edit": {"editing": 1.0},
    "patterns": {"openings": 1.0},
}
METHODS = {
    "openings": "fixed patterns, and adaptive adversaries where the setting has them",
    "drawing": "programs of phases, drawn and targeted by Hypothesis",
    "mutating": "mutation of the best programs of each kind",
    "tuning": "tuning of lengths, periods and levels",
    "looking ahead": "beam search from copies of the learner",
    "editing": "edits of single rounds and stretches",
}
MOST_ELITES = 24
FEWEST_ROUNDS_TO_PROBE = 3000
# In screening, a random learner gets further runs only on a table that scores this much.
NEAR_THE_BOUND = 0.8
MOST_SCREENING_RUNS = 16
SCREENED_CELLS = 500_000


@dataclass(frozen=True)
class Memory:
    """What earlier tasks to a size have learnt, and the programs that they `screened`."""

    screened: frozenset[Program] = frozenset()
    opened: int = 0
    elites: tuple[tuple[float, Program], ...] = ()
    restarts: tuple[int, ...] | None = None


@dataclass(frozen=True)
class Task:
    """`number` seeds it, `hints` are played first, and `exact` is what exhaustion may cost.

    To `admit` is only to build the learner, and to `screen` is to play every hint, cheaply.
    """

    size: Size
    plan: Plan
    allowance: float
    number: int
    hints: Sequence[Candidate] = ()
    memory: Memory = Memory()
    exact: float = 0.0


@dataclass
class Result:
    """`methods` counts the tables that each played. A `rough` best rests on too few runs."""

    size: Size
    spent: float = 0.0
    best: Found | None = None
    memory: Memory = Memory()
    methods: Counter[str] = field(default_factory=Counter)
    rough: bool = False
    exhausted: bool = False
    failure: Failure | FunctionError | None = None
    skipped: str | None = None
    unmeasured: set[str] = field(default_factory=set)
    repeatable: bool = True

    def ends_search(self, problem: Problem) -> bool:
        violated = self.best is not None and self.best.violated
        return self.failure is not None or (violated and not problem.statistical)


def do_tasks(problem: Problem, tasks: Sequence[Task]) -> list[Result]:
    results: list[Result] = []
    for task in tasks:
        results.append(_do_task(problem, task))
        if results[-1].ends_search(problem):
            break
    return results


def _do_task(problem: Problem, task: Task) -> Result:
    result = Result(task.size, spent=costs.TASK, memory=task.memory)
    try:
        board = Scoreboard(problem, task.size, np.random.default_rng([problem.seed, task.number]))
        board.runner.gauge.require_defined()
        try:
            {"admit": _admit, "screen": _screen}.get(task.plan, _search)(board, task, result)
        finally:
            result.spent = board.meter.spent
    except (Failure, FunctionError) as failure:
        result.failure = failure
    except InputError as error:
        result.skipped = str(error)
    return result


def _admit(board: Scoreboard, task: Task, result: Result) -> None:
    board.runner.watched(lambda: board.runner.start(board.seeds[0]))


def _screen(board: Scoreboard, task: Task, result: Result) -> None:
    problem, hints = board.problem, task.hints
    screened: set[Program] = set()
    board.bar = NEAR_THE_BOUND
    # With no bound to be near, one look ranks the tables.
    runs = max(problem.runs, MOST_SCREENING_RUNS) if problem.refutes else max(problem.runs // 4, 1)
    together = max(1, SCREENED_CELLS // math.prod(board.size)) if problem.batched else 1

    def play_all() -> None:
        for first in range(0, len(hints), together):
            if not board.refuted:
                # With the same seeds, a fault that shows in some runs would hide on every table.
                if problem.statistical and problem.by_chance:
                    start = problem.search_seed + (task.number * 64 + first) * runs % (1 << 30)
                    board.seeds = range(start, start + runs)
                board.attempt(some := hints[first : first + together])
                screened.update(each for each in some if isinstance(each, Program))

    board.runner.watched(play_all)
    result.best, result.unmeasured = board.best, board.runner.gauge.skipped
    result.rough = problem.statistical and problem.by_chance
    result.memory = replace(task.memory, screened=frozenset(screened), elites=tuple(board.ranked()))


def _search(board: Scoreboard, task: Task, result: Result) -> None:
    runner, opened = board.runner, task.memory.opened
    for score, program in task.memory.elites:
        board.remember(score, program)

    def begin() -> None:
        result.exhausted = exhaust(board, task.exact)
        board.restarts = task.memory.restarts or ()
        wanted = task.plan not in ("glance", "edit")
        wanted = wanted or any(getattr(each, "each_epoch", False) for each in task.hints)
        if task.memory.restarts is None and wanted:
            board.restarts = restarts(board)
            result.memory = replace(result.memory, restarts=board.restarts)
        board.limit = board.meter.spent + task.allowance * (1.0 if task.plan == "glance" else 0.2)
        board.attempt_while_open(task.hints)

    def open_with_classics() -> None:
        nonlocal opened
        waiting = board.repertoire.openings(
            *board.size, restarts=bool(board.restarts), plain=board.problem.plain
        )
        waiting = [each for each in waiting if each not in task.memory.screened]
        if opened == 0 and task.allowance > FEWEST_ROUNDS_TO_PROBE:
            board.attempt(blind_spots(board) + neglected_expert(board, task.allowance / 4))
        opened += board.attempt_while_open(waiting[opened:])

    methods: dict[str, Callable[[], None]] = {
        "openings": open_with_classics,
        "mutating": lambda: evolve(board),
        "tuning": lambda: _tune_the_best(board),
        "looking ahead": lambda: look_ahead(board),
        "editing": lambda: polish(board),
    }
    runner.watched(begin)
    start = board.meter.spent if result.exhausted else 0.0
    for name, share in PLANS[task.plan].items():
        # Drawing has a share of its own; the others take over whatever was left unspent.
        board.limit = (board.meter.spent if name == "drawing" else start) + share * task.allowance
        if board.open or board.best is None:
            before = board.played
            if name == "drawing":
                _draw(board, result)
            else:
                runner.watched(methods[name])
            result.methods[name] += board.played - before
    result.best, result.unmeasured = board.best, runner.gauge.skipped
    if board.problem.statistical and board.best is not None:
        best = board.best
        result.best = runner.watched(lambda: _measured_again(board, best, task.number))
    elites = tuple(board.ranked()[:MOST_ELITES])
    result.memory = replace(result.memory, opened=opened, elites=elites)


def _draw(board: Scoreboard, result: Result) -> None:
    # Hypothesis takes long to load.
    from regretcore.auditing.hypothesis_search import is_repeatable
    from regretcore.auditing.search.hypothesis_programs import draw_programs

    result.repeatable = is_repeatable()
    draw_programs(board)


def _tune_the_best(board: Scoreboard) -> None:
    for score, program in board.ranked():
        if board.open:
            tune(board, score, program)


def _measured_again(board: Scoreboard, best: Found, number: int) -> Found:
    """The best of many estimates is too high, so it is estimated again on other seeds."""
    first = board.seeds.stop + (number * 1000) % (1 << 30)
    times = 1 if board.problem.runs_are_dear or not board.problem.by_chance else 4
    seeds = range(first, first + times * len(board.seeds))
    again = board.assess(best.table, board.runner.samples([best.table], seeds)[0], seeds)
    return replace(again or best, program=best.program, restarts=best.restarts)
