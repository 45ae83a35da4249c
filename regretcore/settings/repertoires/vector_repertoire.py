"""Phases for rows that are vectors, such as gradients: each has a direction and a size."""

import math
from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from regretcore.convex.domains import Domain
from regretcore.protocol.interfaces import Floats
from regretcore.settings.repertoires.programs import Phase, Program
from regretcore.settings.repertoires.repertoire import Repertoire, Rule
from regretcore.settings.repertoires.vector_battery import battery
from regretcore.settings.repertoires.vector_openings import AXIS, openings
from regretcore.settings.repertoires.vector_patterns import PATTERNS, direction, pattern, sizes
from regretcore.settings.repertoires.vector_rules import RULES, gradient_rule

AIMS = ((1.0,), (-1.0,), AXIS, (-1.0, 0.0), (1.0, -1.0, 0.0), (1.0, 0.3))
AIMED_COORDINATES = 5


class VectorRepertoire(Repertoire):
    """Its own units are vectors of length at most 1.

    Given the learner's domain at each width, lengths are Euclidean and rules may read its point.
    Otherwise the vectors fill a cube, and there are only patterns.
    """

    patterns = PATTERNS
    periodic = ("cycle", "shake", "axes", "circle", "coins", "noise")
    with_strength = ("cycle", "coins", "seesaw")
    traits = ("move", "aim", "aim", "first", "period", "strength", "low", "high", "fade", "seed")
    favouring_first = Phase("steady", aim=(-1.0, 0.0))
    rule_price = 1.0

    def __init__(
        self,
        decode: Callable[[Floats], Floats] | None,
        domain_at: Callable[[int], Domain] | None = None,
    ) -> None:
        super().__init__(decode)
        self._domain_at = domain_at
        self._order = math.inf if domain_at is None else 2
        self.rules = () if domain_at is None else RULES

    def battery(self, rounds: int, width: int) -> list[Program]:
        return battery(rounds, width)

    def openings(self, rounds: int, width: int, *, restarts: bool, plain: bool) -> list[Program]:
        known = self.moves
        programs = openings(rounds, width, restarts=restarts)
        return [each for each in programs if all(phase.move in known for phase in each.phases)]

    def rows(self, phase: Phase, rounds: int, width: int) -> Floats:
        return pattern(phase, rounds, width, self._order)

    def rule(self, phase: Phase, rounds: int, width: int) -> Rule:
        assert self._domain_at is not None
        unit = gradient_rule(phase, direction(phase, width, 2), self._domain_at(width))
        if (phase.high, phase.fade) == (1, 0):
            return unit
        size = iter(sizes(phase, rounds).tolist())
        return lambda point, totals: next(size) * unit(point, totals) + 0.0

    def random_phase(self, rng: np.random.Generator, rounds: int, *, plain: bool) -> Phase:
        """If `plain`, it mostly has full size, period 1 and a usual direction."""
        draws, moves = rng.random(16).tolist(), self.moves
        usual = [plain and draw < 0.7 for draw in draws[12:]]
        growth = (0.0, 0.5, 1.0)[int(3 * draws[0])]
        skew = rng.standard_normal(AIMED_COORDINATES) ** 3  # cubed, for unequal entries
        return Phase(
            move=moves[int(draws[1] ** 2 * len(moves))],
            length=4 ** draws[2] if growth == 0 else 10 ** (1.5 * draws[2] - growth),
            growth=growth,
            first=draws[3],
            period=1 if usual[0] else round(rounds ** (0.9 * draws[4] ** 2)),
            strength=1.0 if usual[1] else (rounds / 2) ** draws[5],
            low=1.0 if usual[1] else 2 * draws[6],
            high=1.0 if usual[2] else 0.0 if draws[7] < 0.15 else 1e-6 ** (draws[8] ** 2),
            seed=int(rng.integers(1 << 16)),
            aim=AIMS[int(draws[9] * len(AIMS))] if draws[10] < 0.6 else tuple(skew.tolist()),
            fade=0.0 if usual[3] or draws[15] < 0.5 else 8 * draws[11] - 4,
        )

    def kind_of(self, phase: Phase) -> Hashable:
        pulls = round(math.log(phase.strength + 1) / 1.5) if phase.move == "cycle" else 0
        scale = round(math.log10(phase.high + 1e-9) / 2)
        return super().kind_of(phase), pulls, scale, min(len(set(phase.aim)), 2)

    def plainer(self, phase: Phase) -> Iterator[Phase]:
        simplest: dict[str, Any] = {"fade": 0.0, "high": 1.0, "period": 1, "first": 0.0}
        options = [replace(phase, **{name: value}) for name, value in simplest.items()]
        if phase.move != "steady":
            options.insert(0, replace(phase, move="steady"))
        if phase.aim not in AIMS[:4]:
            largest = max(map(abs, phase.aim)) or 1.0
            rounded = tuple(round(entry / largest, 1) + 0.0 for entry in phase.aim)
            options += [replace(phase, aim=aim) for aim in (*AIMS[:4], rounded)]
        options += [replace(phase, high=_rounded(phase.high, digits)) for digits in (1, 2)]
        if phase.move == "cycle":
            options += _plainer_cycles(phase)
        return (each for each in options if each != phase)

    def _level_dials(self, phase: Phase, width: int) -> Iterator[str]:
        if phase.move == "cycle":
            yield "low"
        if phase.high:
            yield "high"
        if phase.fade:
            yield "fade"
        if width > 1 and phase.high and phase.move != "noise":
            places = min(width, len(phase.aim) + 1, AIMED_COORDINATES)
            yield from (f"aim {place}" for place in range(1, places))

    def _with_level(self, phase: Phase, dial: str, step: float) -> Phase:
        if dial == "high":
            return replace(phase, high=min(phase.high * math.exp(3 * step), 1.0))
        if dial == "low":
            return replace(phase, low=max(phase.low + step * max(phase.low, 0.2) / 2, 0.0))
        if dial == "fade":
            return replace(phase, fade=min(max(phase.fade + 2 * step, -12.0), 12.0))
        place = int(dial.removeprefix("aim "))
        aim = [*phase.aim, *phase.aim[-1:] * (place + 1 - len(phase.aim))]
        aim[place] += step * (abs(aim[place]) or max(map(abs, aim)))
        return replace(phase, aim=tuple(aim))


def _rounded(value: float, digits: int) -> float:
    """Keep this many significant digits."""
    return float(f"{value:.{digits}g}")


def _plainer_cycles(phase: Phase) -> Iterator[Phase]:
    """Yield the cycle with a pull that is a round number, unless it is one already."""
    pulls = max(1, round(phase.period * phase.strength)) / phase.period
    pull = min(phase.low / pulls, 1.0)
    for plain in (round(4 * pull) / 4, _rounded(pull, 1), _rounded(pull, 2)):
        if math.isclose(plain, pull):
            return
        yield replace(phase, strength=pulls, low=plain * pulls)
