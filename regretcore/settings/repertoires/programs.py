"""Programs: a sequence of losses as a short list of phases, which scales to any size."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, zip_longest
from typing import TypeVar

import numpy as np

from regretcore.protocol.interfaces import Floats

Member = TypeVar("Member")

SHORTEST_CYCLE = 6


@dataclass(frozen=True)
class Phase:
    """Some rounds of one move.

    Attributes:
        move: A fixed pattern, or a rule that reads the learner's play.
        length: With `growth` 0 a number of rounds, and with ½ a multiple of √T. Phases with
            `growth` 1 share the other rounds in proportion to their lengths.
        team: The share of the experts in the team; at least one, and never all.
        first: Where among the experts the team begins, from 0 to 1.
        period: How many rounds a pattern holds still.
        strength: The move's own number: a bias, a rate, or the ratio of the two turns.
        low: The winners' loss. For vectors, the share of a push that is then taken back.
        high: The others' loss. For vectors, their size.
        seed: Fixes the random patterns.
        aim: For vectors, their direction; its last entry fills the remaining coordinates.
        fade: For vectors, by how many powers of ten their size falls, or rises if negative.
        drip: Between spikes, the others' loss as a share of a spike.
    """

    move: str
    length: float = 1.0
    growth: float = 1.0
    team: float = 0.0
    first: float = 0.0
    period: int = 1
    strength: float = 1.0
    low: float = 0.0
    high: float = 1.0
    seed: int = 0
    aim: tuple[float, ...] = (1.0,)
    fade: float = 0.0
    drip: float = 0.3

    def team_size(self, experts: int) -> int:
        return max(1, min(experts - 1, round(self.team * experts)))

    def places(self, experts: int) -> Floats:
        """Number the experts from the start of the team."""
        start = min(int(self.first * experts), experts - 1)
        return (np.arange(experts, dtype=np.float64) - start) % experts


@dataclass(frozen=True)
class Program:
    """Phases that fill the horizon, or else each `cycle` rounds, or each of a learner's epochs."""

    phases: tuple[Phase, ...]
    cycle: int = 0
    each_epoch: bool = False

    def stretches(self, rounds: int, restarts: Sequence[int] = ()) -> list[tuple[Phase, int]]:
        """Return the phases in the order played, each with its number of rounds."""
        starts = restarts if self.each_epoch else ()
        if self.cycle and not starts:
            starts = range(0, rounds, max(self.cycle, SHORTEST_CYCLE))
        spans = [end - start for start, end in pairwise(sorted({0, *starts, rounds}))]
        # The horizon may cut the last epoch short, but the learner is still tuned to a whole one.
        tuned_to = max(spans[-2:]) if self.each_epoch else spans[-1]
        filled = {span: self._fill(span, span) for span in set(spans[:-1])}
        whole = [stretch for span in spans[:-1] for stretch in filled[span]]
        return whole + self._fill(spans[-1], tuned_to)

    def with_phase(self, index: int, *phases: Phase) -> "Program":
        return replace(self, phases=(*self.phases[:index], *phases, *self.phases[index + 1 :]))

    def _fill(self, rounds: int, scale: int) -> list[tuple[Phase, int]]:
        counts, left = [], rounds
        for phase in self.phases:
            fixed = phase.growth < 1
            counts.append(min(left, round(phase.length * scale**phase.growth)) if fixed else 0)
            left -= counts[-1]
        shares = [phase.length if phase.growth == 1 else 0.0 for phase in self.phases]
        for index, share in enumerate(shares):
            if share:
                counts[index] = round(left * share / sum(shares[index:]))
                left -= counts[index]
        counts[0] += left
        return [(phase, count) for phase, count in zip(self.phases, counts, strict=True) if count]


def program_of(*phases: Phase) -> Program:
    return Program(phases)


def switch(lead: Phase, share: float, then: Phase) -> Program:
    """One phase leads for this share of the game, and the other takes the rest."""
    return program_of(replace(lead, length=share), replace(then, length=1 - share))


def block_lengths(rounds: int) -> list[int]:
    """Return five lengths from 2 to a fifth of the game, evenly spread in their logarithm.

    >>> block_lengths(1000)
    [20, 2, 63, 6, 200]
    """
    longest = max(rounds / 5, 2)
    lengths = (round(2 * (longest / 2) ** (step / 4)) for step in (2, 0, 3, 1, 4))
    return list(dict.fromkeys(lengths))


def in_turn(*families: Iterable[Member]) -> list[Member]:
    """Take one from each family in turn, so that a small budget still meets every family."""
    return [each for turn in zip_longest(*families) for each in turn if each is not None]
