"""What the search needs to know about one kind of phase, and the table that a program writes."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np

from regretcore.protocol.interfaces import Floats
from regretcore.settings.repertoires.programs import Phase, Program

# From the learner's play and the sum of the rows so far, the next row.
Rule = Callable[[Floats, Floats], Any]
Stretches = Sequence[tuple[Phase, int]]


class Repertoire(ABC):
    """Moves in units of their own, which `decode` turns into what the learner is handed.

    Attributes:
        patterns: The moves that ignore the learner.
        rules: The moves that read its play.
        periodic: The moves that use a phase's `period`.
        with_strength: The moves whose `strength` is worth tuning.
        traits: The fields of a phase that a mutation may draw afresh.
        favouring_first: A phase that draws any learner toward its first coordinate.
        rule_price: What a rule adds to the cost of a round, in rounds.
    """

    patterns: tuple[str, ...]
    rules: tuple[str, ...]
    periodic: tuple[str, ...]
    with_strength: tuple[str, ...]
    traits: tuple[str, ...]
    favouring_first: Phase
    rule_price: float

    def __init__(self, decode: Callable[[Floats], Floats] | None) -> None:
        self.decode = decode

    @property
    def moves(self) -> tuple[str, ...]:
        return self.patterns + self.rules

    @abstractmethod
    def battery(self, rounds: int, width: int) -> list[Program]:
        """Return the plain tables that every audit plays first, the most telling first."""

    @abstractmethod
    def openings(self, rounds: int, width: int, *, restarts: bool, plain: bool) -> list[Program]:
        """Return the programs to begin with; `plain` means regret against a fixed rival."""

    @abstractmethod
    def rows(self, phase: Phase, rounds: int, width: int) -> Floats:
        """Return the rows of a pattern."""

    @abstractmethod
    def rule(self, phase: Phase, rounds: int, width: int) -> Rule: ...

    @abstractmethod
    def random_phase(self, rng: np.random.Generator, rounds: int, *, plain: bool) -> Phase: ...

    @abstractmethod
    def _level_dials(self, phase: Phase, width: int) -> Iterator[str]: ...

    @abstractmethod
    def _with_level(self, phase: Phase, dial: str, step: float) -> Phase: ...

    @abstractmethod
    def plainer(self, phase: Phase) -> Iterator[Phase]:
        """Yield simpler forms of a phase, the simplest first."""

    def mend(self, row: Floats, play: Floats, totals: Floats) -> None:  # noqa: B027
        """Change a row in place, if it would break an assumption."""

    def table(self, phase: Phase, rounds: int, width: int) -> Floats:
        return Script(self, [(phase, rounds)], width).table

    def dials(self, phase: Phase, width: int) -> Iterator[str]:
        """Name the numbers, besides its length, that are worth tuning in a phase."""
        if phase.move in self.periodic:
            yield "period"
        if phase.move in self.with_strength:
            yield "strength"
        yield from self._level_dials(phase, width)

    def turned(self, phase: Phase, dial: str, step: float, rounds: int) -> Phase:
        """Move one number by a relative step."""
        if dial == "period":
            return replace(phase, period=scaled(phase.period, step, rounds))
        if dial == "strength":
            return replace(phase, strength=min(max(phase.strength * math.exp(2 * step), 1e-3), 1e3))
        if dial == "length":
            one_round = 1 / rounds**phase.growth
            change = math.copysign(max(abs(phase.length * step), one_round), step)
            return replace(phase, length=max(phase.length + change, one_round / 4))
        return self._with_level(phase, dial, step)

    def kind_of(self, phase: Phase) -> Hashable:
        """The search keeps the best program of each kind, so that one idea cannot crowd it."""
        period = phase.period.bit_length() // 2 if phase.move in self.periodic else 0
        return phase.move, period, phase.low > 0, phase.high < 1


def scaled(count: int, step: float, most: int) -> int:
    change = max(1, round(abs(count * step)))
    return min(max(count + (change if step > 0 else -change), 1), most)


class Script:
    """A program at one size. Its fixed rows are in `table` at once; `steer` writes the others."""

    def __init__(self, repertoire: Repertoire, stretches: Stretches, width: int) -> None:
        rows, rules = cache(repertoire.rows), repertoire.rules
        self._rows = np.concatenate(
            [
                np.zeros((count, width)) if phase.move in rules else rows(phase, count, width)
                for phase, count in stretches
            ]
        )
        self.table = self._rows if repertoire.decode is None else repertoire.decode(self._rows)
        self.adaptive = any(phase.move in rules for phase, _ in stretches)
        self._repertoire, self._totals = repertoire, np.zeros(width)
        self._rules = (
            rule
            for phase, count in stretches
            for rule in [repertoire.rule(phase, count, width) if phase.move in rules else None]
            * count
        )

    def steer(self, play: Floats, index: int) -> None:
        row, rule = self._rows[index], next(self._rules)
        if rule is not None:
            row[:] = rule(play, self._totals)
        self._repertoire.mend(row, play, self._totals)
        self._totals += row
        if rule is not None and self._repertoire.decode is not None:
            self.table[index] = self._repertoire.decode(row)
