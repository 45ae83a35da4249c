"""Rules that read a convex learner's point, and choose a gradient of length 1."""

import math
from collections.abc import Callable

from regretcore.convex.domains import Domain
from regretcore.protocol.interfaces import Floats
from regretcore.settings.repertoires.programs import Phase
from regretcore.settings.repertoires.repertoire import Rule

RULES = (
    "against",  # push or pull, whichever costs the learner more
    "edge",  # keep the learner swinging just inside the edge
    "onward",  # push as the gradients so far add up
    "outward",  # push the learner toward the centre
    "rival",  # push the learner toward the best point so far
    "behind",  # punish the learner's last step
    "seesaw",  # push until the learner has given way, and then pull
    "sideways",  # push across the sum of the gradients so far
)
# Below this, a direction would be made of rounding errors.
SHORTEST = 1e-12


def gradient_rule(phase: Phase, aim: Floats, domain: Domain) -> Rule:
    """Where a rule has no direction to offer, it takes the phase's `aim`."""
    centre, bounded = domain.centre, math.isfinite(domain.diameter)
    ends = (domain._farthest(aim), domain._farthest(-aim)) if bounded else (aim, -aim)
    # Where the domain ends along the aim; all of space is given a radius of 1.
    front, back = (float(aim.dot(end)) for end in ends)

    def along(vector: Floats) -> Floats:
        size = math.sqrt(vector.dot(vector))
        return vector / size if SHORTEST < size < math.inf else aim

    def against(point: Floats, totals: Floats) -> Floats:
        return aim if aim.dot(point - centre) >= 0 else 0.0 - aim

    def sideways(point: Floats, totals: Floats) -> Floats:
        ahead = along(totals)
        for guide in (point - centre, aim, aim[::-1], (ahead == ahead.min()) * 1.0):
            across = guide - guide.dot(ahead) * ahead
            if across.dot(across) > 1e-9:
                return along(across if across.dot(point - centre) >= 0 else 0.0 - across)
        return against(point, totals)

    match phase.move:
        case "against":
            return against
        case "sideways":
            return sideways
        case "onward":
            return lambda point, totals: along(totals)
        case "rival" if bounded:
            return lambda point, totals: along(point - domain._farthest(-totals))
        case "behind":
            return _behind(centre, along)
        case "edge":
            return _edge(aim, back)
        case "seesaw":
            middle, share = float(aim.dot(centre)), 1 - math.exp(-phase.strength)
            return _seesaw(aim, middle + share * (front - middle), middle + share * (back - middle))
    return lambda point, totals: along(point - centre)


def _behind(start: Floats, along: Callable[[Floats], Floats]) -> Rule:
    before = start.copy()

    def rule(point: Floats, totals: Floats) -> Floats:
        step = along(point - before)
        before[:] = point
        return step

    return rule


def _edge(aim: Floats, edge: float) -> Rule:
    """A step cut short by the edge costs the learner less, so push only if its last would fit."""
    before = None

    def rule(point: Floats, totals: Floats) -> Floats:
        nonlocal before
        place = aim.dot(point)
        step, before = 0.0 if before is None else abs(place - before), place
        return aim if place - edge > 0.9 * step else 0.0 - aim

    return rule


def _seesaw(aim: Floats, high: float, low: float) -> Rule:
    pushing = True

    def rule(point: Floats, totals: Floats) -> Floats:
        nonlocal pushing
        place = aim.dot(point)
        pushing = place > low if pushing else place >= high
        return aim if pushing else 0.0 - aim

    return rule
