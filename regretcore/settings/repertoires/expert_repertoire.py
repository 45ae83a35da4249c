"""Phases for learners who spread weight: some experts get a low loss, and the rest a high one."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from regretcore.protocol.interfaces import Floats
from regretcore.settings.repertoires.expert_battery import battery
from regretcore.settings.repertoires.expert_openings import FIRST_WINS, openings
from regretcore.settings.repertoires.expert_patterns import PATTERNS, pattern
from regretcore.settings.repertoires.expert_rules import RULES, VOTE_RULES, losers_rule
from regretcore.settings.repertoires.programs import Phase, Program
from regretcore.settings.repertoires.repertoire import Repertoire, Rule


class ExpertRepertoire(Repertoire):
    """Its own units are losses in [0, 1]."""

    patterns = PATTERNS
    periodic = ("alternate", "rotate", "graded", "coins", "noise")
    with_strength = ("overweighted", "seesaw", "coins", "eliminate", "spike")
    traits = ("move", "team", "first", "period", "strength", "low", "high", "seed")
    favouring_first = FIRST_WINS
    rule_price = 0.6

    def __init__(
        self,
        decode: Callable[[Floats], Floats] | None = None,
        *,
        binary: bool = False,
        perfect: bool = False,
    ) -> None:
        super().__init__(decode)
        self.binary, self._perfect = binary, perfect
        self.rules = RULES + VOTE_RULES if binary else RULES

    def battery(self, rounds: int, width: int) -> list[Program]:
        return battery(rounds, width, binary=self.binary)

    def openings(self, rounds: int, width: int, *, restarts: bool, plain: bool) -> list[Program]:
        return openings(
            rounds, width, binary=self.binary, restarts=restarts, moving_rival=not plain
        )

    def rows(self, phase: Phase, rounds: int, width: int) -> Floats:
        rows = pattern(self._admitted(phase), rounds, width)
        return np.rint(rows) if self.binary else rows

    def rule(self, phase: Phase, rounds: int, width: int) -> Rule:
        losers, phase = losers_rule(phase, rounds, width), self._admitted(phase)
        if (phase.low, phase.high) == (0, 1):
            return losers
        return lambda weights, totals: np.where(losers(weights, totals), phase.high, phase.low)

    def mend(self, row: Floats, play: Floats, totals: Floats) -> None:
        if self._perfect and (totals + row).min() > 0:
            row[np.where(totals == 0, np.nan_to_num(play), np.inf).argmin()] = 0.0

    def random_phase(self, rng: np.random.Generator, rounds: int, *, plain: bool) -> Phase:
        """If `plain`, its losses are mostly 0 and 1, and its period mostly 1."""
        draws, moves = rng.random(12).tolist(), self.moves
        fractional = not plain or draws[0] < 0.25
        growth = (0.0, 0.5, 1.0)[int(3 * draws[1])]
        return Phase(
            move=moves[int(draws[2] ** 1.5 * len(moves))],
            length=4 ** draws[3] if growth == 0 else 10 ** (1.5 * draws[3] - growth),
            growth=growth,
            team=(0.0, 0.5, 1.0, draws[4])[int(4 * draws[5])],
            first=draws[6],
            period=1 if plain and draws[7] < 0.5 else round(rounds ** (draws[8] * 0.9)),
            strength=1.0 if plain else 10 ** (2 * draws[9] - 1),
            low=draws[10] ** 2 if fractional and not plain else 0.0,
            high=draws[11] if fractional else 1.0,
            seed=int(rng.integers(1 << 16)),
        )

    def plainer(self, phase: Phase) -> Iterator[Phase]:
        for digits in range(4):
            low, high = float(round(phase.low, digits)), float(round(phase.high, digits))
            if (low, high) == (phase.low, phase.high):
                break
            yield replace(phase, low=low, high=high)
        if (drip := float(f"{phase.drip:.1g}")) != phase.drip:
            yield replace(phase, drip=drip)
        if phase.period > 1:
            yield replace(phase, period=1)

    def _level_dials(self, phase: Phase, width: int) -> Iterator[str]:
        if not self.binary and phase.move == "spike":
            yield "drip"
        elif not self.binary and (phase.growth == 1 or (phase.low, phase.high) != (0, 1)):
            yield from ("high", "low")

    def _with_level(self, phase: Phase, dial: str, step: float) -> Phase:
        if dial == "drip":
            return replace(phase, drip=min(phase.drip * math.exp(step), 1.0))
        moved = getattr(phase, dial) + step * max(abs(phase.high - phase.low), 1e-3)
        return replace(phase, **{dial: min(max(moved, 0.0), 1.0)})

    def _admitted(self, phase: Phase) -> Phase:
        return (
            replace(phase, low=round(phase.low), high=round(phase.high)) if self.binary else phase
        )
