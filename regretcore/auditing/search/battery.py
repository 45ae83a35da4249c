"""The plain tables that come before any search: at the longest horizon, and in a few long games."""

import math
from collections.abc import Iterator, Mapping, Sequence

import regretcore.auditing.costs as costs
from regretcore.auditing.problem import Problem
from regretcore.auditing.search.schedule import Search
from regretcore.auditing.search.tasks import Task
from regretcore.auditing.sizes import MOST_CELLS, Size, spread
from regretcore.settings.experts import OverExperts
from regretcore.settings.repertoires.programs import Program, in_turn

Games = Mapping[Size, Sequence[Program]]

# The battery lists one table of each kind, then a second of each, and so on.
KINDS = 6
# The narrowest and the widest rows get every table, and those between get this many.
AT_MIDDLE_WIDTHS = 2 * KINDS
# A built-in learner plays many tables side by side in the time of a few.
A_BATCH = 64
# Overflow and underflow need thousands of rounds to show.
LONG_GAME = 20_000
NARROW_LONG_GAMES, WIDE_LONG_GAMES = 8, 3


def battery_games(problem: Problem, longest: Mapping[int, int]) -> Games:
    """Return the tables for each width, given its longest horizon."""
    widths = _telling_widths(problem, sorted(longest))
    return {
        (size := Size(longest[width], width)): _programs(problem, size)[
            : None if width in (widths[0], widths[-1]) else AT_MIDDLE_WIDTHS
        ]
        for width in spread(widths)
    }


def long_games(problem: Problem, widths: Sequence[int]) -> Games:
    fitting = _telling_widths(problem, [each for each in widths if each * LONG_GAME <= MOST_CELLS])
    if not fitting:
        return {}
    counts = {fitting[-1]: WIDE_LONG_GAMES, fitting[0]: NARROW_LONG_GAMES}
    sizes = [Size(LONG_GAME, width) for width in sorted(counts)]
    return {size: _programs(problem, size)[: counts[size.width]] for size in sizes}


def switches(games: Games) -> Games:
    """After a switch a random learner recovers in some runs only, so one run may show nothing."""
    return {
        size: [each for each in programs if len(each.phases) > 1]
        for size, programs in games.items()
    }


def price_of(problem: Problem, games: Games) -> float:
    return sum(len(programs) * _table_price(problem, size) for size, programs in games.items())


def screen(search: Search, games: Games, allowance: float = math.inf) -> Iterator[None]:
    """Play the tables that the allowance covers, and one at least, pausing now and then."""
    problem = search.problem
    tasks: list[Task] = []
    for size, programs in _portions(games, A_BATCH if problem.batched else KINDS):
        price = _table_price(problem, size)
        if affordable := programs[: max(int(min(allowance / price, len(programs))), not tasks)]:
            tasks.append(search.task(size, "screen", price * len(affordable), affordable))
            allowance -= tasks[-1].allowance
    # An estimate does not end a task, so there the caller must get its chance to test one.
    together = 2 if problem.statistical else max(len(tasks), 1)
    for first in range(0, len(tasks), together):
        search.carry_out([] if search.refuted else tasks[first : first + together])
        yield


def _programs(problem: Problem, size: Size) -> list[Program]:
    return list(dict.fromkeys(problem.setting._repertoire.battery(*size)))


def _telling_widths(problem: Problem, widths: Sequence[int]) -> Sequence[int]:
    """With one expert there is nothing to learn."""
    least = 2 if isinstance(problem.setting, OverExperts) else 1
    return [each for each in widths if each >= least] or widths


def _portions(games: Games, count: int) -> list[tuple[Size, Sequence[Program]]]:
    """Put each size's first tables before any size's later ones."""
    portions = (
        [(size, programs[first : first + count]) for first in range(0, len(programs), count)]
        for size, programs in games.items()
    )
    return in_turn(*portions)


def _table_price(problem: Problem, size: Size) -> float:
    run = problem.run_price(size) * (max(problem.runs / 4, 1) if problem.batched else 1)
    return costs.PLANNING + run
