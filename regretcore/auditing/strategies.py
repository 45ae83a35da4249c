"""Hypothesis strategies for tables of losses, for use in your own tests.

Drawing a table entry by entry gives noise, on which almost every learner does well. These draw a
short program of phases, such as "alternate, then one expert wins", and so reach the structured
sequences on which bounds fail. A failing example shrinks to fewer rounds and simpler phases.

Examples:
    >>> import math
    >>> import regretcore as rc
    >>> from hypothesis import given
    >>> @given(loss_tables(experts=(2, 5), rounds=range(1, 101)))
    ... def test_tuned_hedge(losses):
    ...     rounds, experts = losses.shape
    ...     assert rc.play(rc.Hedge, losses).regret <= math.sqrt(rounds * math.log(experts) / 2)
    >>> test_tuned_hedge()
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from hypothesis import strategies as st

from regretcore.auditing.search.hypothesis_programs import expert_programs
from regretcore.auditing.sizes import read_sizes
from regretcore.protocol.interfaces import Floats
from regretcore.settings.repertoires.expert_repertoire import ExpertRepertoire
from regretcore.settings.repertoires.programs import Program
from regretcore.settings.repertoires.repertoire import Script

__all__ = ["adversaries", "loss_tables"]


def loss_tables(
    experts: int | str | Iterable[int] = (2, 3, 10),
    rounds: int | str | Iterable[int] = range(1, 201),
    *,
    binary: bool = False,
) -> st.SearchStrategy[Floats]:
    """Draw arrays of losses in [0, 1], shaped rounds × experts.

    Args:
        experts: The numbers of experts to draw from.
        rounds: The horizons to draw from.
        binary: Use only the losses 0 and 1.
    """
    horizons, counts = read_sizes(rounds, experts)
    repertoire = ExpertRepertoire(binary=binary)
    patterns = repertoire.patterns

    def table(count: int, horizon: int, program: Program) -> Floats:
        return Script(repertoire, program.stretches(horizon), count).table

    classics = [
        program
        for program in repertoire.openings(horizons[-1], counts[-1], restarts=False, plain=True)
        if all(phase.move in patterns for phase in program.phases)
    ]
    drawn = expert_programs(horizons[-1], patterns, binary=binary) | st.sampled_from(classics)
    return st.builds(table, st.sampled_from(counts), st.sampled_from(horizons), drawn)


def adversaries() -> st.SearchStrategy[Any]:
    """Draw adversary classes for `play`, which mix fixed patterns with rules that read the learner.

    Examples:
        >>> import regretcore as rc
        >>> from hypothesis import given
        >>> @given(adversaries())
        ... def test_tuned_hedge(adversary):
        ...     assert rc.play(rc.Hedge, adversary, experts=2, rounds=50).regret <= 4.163
        >>> test_tuned_hedge()
    """
    return expert_programs(1000, ExpertRepertoire().moves, binary=False).map(_adversary)


def _adversary(program: Program) -> type:
    repertoire = ExpertRepertoire()

    @dataclass
    class Drawn:
        experts: int
        rounds: int

        def __post_init__(self) -> None:
            self._script = Script(repertoire, program.stretches(self.rounds), self.experts)
            self._played = 0

        def choose(self, weights: Floats) -> Any:
            self._script.steer(weights, self._played)
            self._played += 1
            return self._script.table[self._played - 1]

    # Hypothesis shows a failing class by its name.
    Drawn.__qualname__ = ", then ".join(phase.move for phase in program.phases)
    return Drawn
