"""Making a counterexample short and plain, and a learner's failure quick to reach."""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from regretcore.auditing.presenting.words import period_of, table_in_words
from regretcore.auditing.problem import Problem
from regretcore.auditing.runner import Failure, Runner
from regretcore.auditing.search.schedule import Search
from regretcore.auditing.search.scoreboard import Candidate, Found, Scoreboard
from regretcore.auditing.search.tasks import Plan
from regretcore.auditing.sizes import Size, ladder, nearest, spread
from regretcore.errors import InputError
from regretcore.protocol.interfaces import Floats

SHRINKING_SHARE = 0.15
SIMPLIFYING_RUNS = 40
# A table this short can be read as it stands.
READABLE_ROUNDS = 10
# In characters: a description that is plain enough, how far one may grow, and what a further
# block adds beyond its own text, as the reader must take in one more idea.
FEW_WORDS, LOOSE_END, BLOCK = 30, 16, 12
# Once the shortest horizon is known to within this share, the witness is only cut, not sought anew.
NEARLY_SHORTEST = 0.06
# An estimate costs several runs, so a suspect's horizon is cut in steps of this ratio.
SUSPECT_STEP = 1.5


def shrink(search: Search, found: Found) -> Iterator[Found]:
    """Yield ever simpler counterexamples: fewer rounds, then narrower rows, then plainer numbers.

    Plain regret is worst on a few phases, even at the shortest horizon that breaks it, so there a
    witness's words may grow by a phase or two. Elsewhere the shortest one is finely tuned, so they
    may not.
    """
    keeps_words = not search.problem.plain
    if keeps_words:
        found = _with_a_pattern(search, _tidied(search, found))
        yield found
    fewest_words = _wordiness(found)

    def at(size: Size, *, seek: bool = True) -> Found | None:
        nonlocal fewest_words
        plan: Plan = "survey" if seek and size.rounds <= search.horizons[-1] else "glance"
        smaller = _violation(search, size, plan, _resized(search.problem, found, size))
        if smaller is None or size.rounds <= READABLE_ROUNDS:
            return smaller
        if not keeps_words:
            return smaller if _wordiness(smaller) <= fewest_words + 3 * LOOSE_END else None
        smaller = _tidied(search, smaller)
        is_smaller = smaller.table.size < found.table.size
        if not is_smaller or _wordiness(smaller) > fewest_words + LOOSE_END:
            return None
        fewest_words = min(fewest_words, _wordiness(smaller))
        return smaller

    # A bound may fail in very short games for a reason of their own, which bisection would miss.
    short = search.horizons[: bisect_left(search.horizons, found.size.rounds / 8)]
    for rounds in ladder(short, 3, all_up_to=3) if short else ():
        if smaller := at(Size(rounds, found.size.width)):
            found = smaller
            yield found
            break
    for axis, counts in (("rounds", search.witness_horizons), ("width", search.widths)):
        low, high = 0, bisect_left(counts, getattr(found.size, axis))
        while low < high:
            middle = (low + high) // 2
            seek = axis == "width" or high - low > NEARLY_SHORTEST * high or high < 50
            if smaller := at(found.size._replace(**{axis: counts[middle]}), seek=seek):
                found, high = smaller, middle
                yield found
            else:
                low = middle + 1
        # Bisection is misled by a bound that fails only at every other horizon.
        while axis == "rounds" and 1 < high < 50:
            if not (smaller := at(Size(counts[high - 2], found.size.width))):
                break
            found, high = smaller, high - 2
            yield found
            if high > 20:
                break
    yield _simplified(search, found)


def shorter_suspects(search: Search, found: Found, cheap: float) -> list[Found]:
    """Estimate a statistical suspect in narrower and shorter games, while a test stays in reach."""
    shorter = [found]

    def goes_on(size: Size) -> bool:
        hints = _resized(search.problem, shorter[-1], size)[: 1 if found.program else None]
        reach = 2 * max(min(each.test_price for each in shorter), cheap)
        smaller = _violation(search, size, "screen", hints)
        if smaller is None or smaller.test_price > reach:
            return False
        shorter.append(smaller)
        return True

    narrower = search.widths[: bisect_left(search.widths, found.size.width)]
    for width in spread(narrower):
        if goes_on(Size(found.size.rounds, width)):
            break
    horizons = search.witness_horizons
    horizons = horizons[: bisect_left(horizons, found.size.rounds / SUSPECT_STEP + 1e-9)]
    for rounds in reversed(ladder(horizons, SUSPECT_STEP, all_up_to=0) if horizons else ()):
        if not goes_on(Size(rounds, shorter[-1].size.width)):
            break
    return shorter[1:]


def _tidied(search: Search, found: Found) -> Found:
    return _in_whole_cycles(search, _simplified(search, found))


def _violation(search: Search, size: Size, plan: Plan, hints: Sequence[Candidate]) -> Found | None:
    steps = len(search.horizons).bit_length() + len(search.widths).bit_length() + 2
    price = search.price(size)
    share = max(SHRINKING_SHARE * search.budget / steps, 25 * price)
    share = min(share, 150 * price, search.budget / 6)
    task = search.task(size, plan, share, hints)
    task = replace(task, exact=share if plan == "survey" and size not in search.exhausted else 0.0)
    return next((each for each in search.carry_out([task]) if each.violated), None)


def _wordiness(found: Found) -> float:
    words = table_in_words(found.table)
    return math.inf if words is None else len(words) + BLOCK * words.count(", then")


def _with_a_pattern(search: Search, found: Found) -> Found:
    """What only a tuned table can do in a short game, a plain pattern often does in a long one."""
    if _wordiness(found) <= FEW_WORDS or found.size.rounds <= READABLE_ROUNDS:
        return found
    size = Size(nearest(search.horizons, 8 * found.size.rounds), found.size.width)
    longer = _violation(search, size, "patterns", [found.program] if found.program else [])
    return min(found, _tidied(search, longer) if longer else found, key=_wordiness)


def _in_whole_cycles(search: Search, found: Found) -> Found:
    """Add a few rounds to a cycle that is cut short, so that its end needs no words."""
    table, (rounds, width) = found.table, found.size
    period = period_of(table)
    if not period or rounds <= READABLE_ROUNDS:
        return found
    # The cycle reads best from its longest row.
    first, fewest = int(np.square(table[:period]).sum(axis=1).argmax()), -(-rounds // period)
    if not first and rounds % period == 0:
        return found
    for times in range(fewest, fewest + 3):
        if nearest(search.horizons, times * period) == times * period:
            for start in (first, 0) if first and rounds % period else (first,):
                cycles = np.tile(table[start : start + period], (times, 1))
                if whole := _violation(search, Size(len(cycles), width), "glance", [cycles]):
                    return whole
    return found


def _resized(problem: Problem, found: Found, size: Size) -> list[Candidate]:
    table, rounds = problem.setting._narrowed(found.table, size.width), size.rounds
    without_middle = np.concatenate([table[: rounds // 2], table[rounds // 2 - rounds :]])
    tables = [table[:rounds], table[-rounds:], without_middle]
    return [*([] if found.program is None else [found.program]), *tables]


def _simplified(search: Search, found: Found) -> Found:
    board = Scoreboard(search.problem, found.size, np.random.default_rng(0))
    board.restarts = found.restarts

    def simplest() -> Found:
        best, runs, improved = found, SIMPLIFYING_RUNS, True
        while improved:
            improved = False
            for candidate in _plainer(board, best):
                if (runs := runs - 1) < 0:
                    return best
                board.best = None
                board.attempt([candidate])
                if board.best is not None and board.best.violated:
                    best, improved = board.best, True
                    break
        return best

    plain = board.runner.watched(simplest)
    search.charge(board.meter.spent)
    return plain


def _plainer(board: Scoreboard, found: Found) -> Iterator[Candidate]:
    program, setting = found.program, board.problem.setting
    if program is None:
        for digits in range(4):
            rounded = found.table.round(digits) + 0.0
            if np.array_equal(rounded, found.table):
                return
            if setting._allowed_rows(rounded).all():
                yield rounded
        return
    if program.cycle:
        yield replace(program, cycle=0)
    for index in range(len(program.phases) if len(program.phases) > 1 else 0):
        yield program.with_phase(index)
    for index, phase in enumerate(program.phases):
        yield from (program.with_phase(index, each) for each in board.repertoire.plainer(phase))


def shrink_failure(problem: Problem, failure: Failure, horizons: Sequence[int]) -> Failure:
    """Cut the table to the shortest horizon tried on which the learner still fails."""
    # A learner that failed before its rules were settled cannot be played again.
    if failure.hung or problem.kind is None or problem.feedback is None:
        return failure
    first = bisect_left(horizons, failure.round)
    shorter = horizons[first : bisect_left(horizons, len(failure.table))]
    for rounds in ladder(shorter, 1.5, all_up_to=0) if shorter else ():
        table = problem.admitted(failure.table[:rounds].copy())
        try:
            play_once(problem, table, failure.seed)
        except Failure as sooner:
            return sooner
        except InputError:
            continue
    return failure


def play_once(problem: Problem, table: Floats, seed: int) -> None:
    runner = Runner(problem, Size(*table.shape))
    runner.watched(lambda: runner.run(table, seed))
