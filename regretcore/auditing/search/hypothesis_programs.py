"""Programs drawn by Hypothesis, which steers toward a high score."""

import math
from contextlib import suppress
from functools import cache

from hypothesis import strategies as st

import regretcore.auditing.costs as costs
from regretcore.auditing.hypothesis_search import explore
from regretcore.auditing.search.scoreboard import Scoreboard
from regretcore.settings.repertoires.programs import Phase, Program
from regretcore.settings.repertoires.vector_repertoire import AIMS, VectorRepertoire

FEWEST_EXAMPLES = 3


class _Spent(Exception):
    pass


def _scale(most: float) -> st.SearchStrategy[float]:
    """Numbers are drawn as small integers, which Hypothesis climbs and shrinks well."""
    return st.integers(0, 40).map(lambda step: float(most ** (step / 40)))


SHARES = st.integers(0, 100).map(lambda step: step / 100)
GROWTHS = st.sampled_from((1.0, 1.0, 0.5, 0.0))


@cache
def expert_programs(
    rounds: int, moves: tuple[str, ...], *, binary: bool
) -> st.SearchStrategy[Program]:
    gap = st.just(0.0) if binary else st.just(0.0) | SHARES
    phases = st.builds(
        Phase,
        move=st.sampled_from(("run", "alternate")) | st.sampled_from(moves),
        length=_scale(8),
        growth=GROWTHS,
        team=st.sampled_from((0.0, 0.5, 1.0, 0.25)),
        first=st.sampled_from((0.0, 1.0)) | SHARES,
        period=st.just(1) | _scale(rounds).map(round),
        strength=st.sampled_from((1.0, 0.3, 3.0)),
        low=gap.map(lambda value: value / 2),
        high=gap.map(lambda value: 1 - value),
        seed=st.integers(0, 255),
    )
    return _programs(phases, rounds)


@cache
def vector_programs(rounds: int, moves: tuple[str, ...]) -> st.SearchStrategy[Program]:
    phases = st.builds(
        Phase,
        move=st.sampled_from(("steady", "cycle")) | st.sampled_from(moves),
        length=_scale(8),
        growth=GROWTHS,
        aim=st.sampled_from(AIMS) | SHARES.map(lambda share: (1.0, share)),
        first=st.sampled_from((0.0, 1.0)),
        period=st.just(1) | _scale(rounds).map(round),
        strength=st.just(1.0) | _scale(rounds),
        low=st.just(1.0) | SHARES.map(lambda share: 2 * share),
        high=st.sampled_from((1.0, 0.0)) | _scale(1e-6),
        seed=st.integers(0, 255),
    )
    return _programs(phases, rounds)


def _programs(phases: st.SearchStrategy[Phase], rounds: int) -> st.SearchStrategy[Program]:
    return st.builds(
        Program,
        st.lists(phases, min_size=1, max_size=4).map(tuple),
        cycle=st.sampled_from((0, 0, 0, 2, 5, 16)).map(lambda times: times and rounds // times),
    )


def draw_programs(board: Scoreboard) -> None:
    runner, rounds = board.runner, board.size.rounds
    examples = int(board.left / (costs.EXAMPLE + rounds * len(board.seeds) / 2))
    if examples < FEWEST_EXAMPLES:
        return

    def score(program: Program) -> float | None:
        if not board.open:
            raise _Spent
        board.meter.charge(costs.EXAMPLE)
        # Only the learner runs under the watch: a hang must not strand Hypothesis's own state.
        (value,) = runner.watched(lambda: board.attempt([program]))
        return value if math.isfinite(value) else None

    moves = board.repertoire.moves
    strategy = (
        vector_programs(rounds, moves)
        if isinstance(board.repertoire, VectorRepertoire)
        else expert_programs(rounds, moves, binary=board.problem.binary)
    )
    with suppress(_Spent):
        explore(strategy, score, examples=examples, seed=int(board.rng.integers(1 << 32)))
