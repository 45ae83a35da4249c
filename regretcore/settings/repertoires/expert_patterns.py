"""Fixed patterns of winners and losers among the experts."""

import numpy as np

from regretcore.protocol.interfaces import Floats
from regretcore.settings.repertoires.programs import Phase

PATTERNS = (
    "run",  # one team wins
    "alternate",  # two teams take turns
    "spike",  # the team loses once in a while, and the others a little in between
    "rotate",  # the winning team moves along
    "eliminate",  # the winning team shrinks
    "graded",  # graded losses swap ends
    "level",  # all experts lose alike
    "coins",  # coin flips
    "noise",  # uniform noise
)


def pattern(phase: Phase, rounds: int, experts: int) -> Floats:
    """Return the rows of a phase that does not read the learner."""
    hit = np.broadcast_to(_hits(phase, rounds, experts), (rounds, experts))
    return np.clip(phase.low * (1.0 - hit) + phase.high * hit, 0.0, 1.0)


def _hits(phase: Phase, rounds: int, experts: int) -> Floats:
    """Return 0 for the low loss and 1 for the high one."""
    places, team = phase.places(experts), phase.team_size(experts)
    time = np.arange(rounds)[:, None]
    turn = time // phase.period
    match phase.move:
        case "run":
            hit = places >= team
        case "alternate":
            both = phase.period + max(1, round(phase.period * phase.strength))
            hit = (places >= team) ^ (time % both >= phase.period)
        case "spike":
            spikes = time % (1 + max(1, round(phase.strength))) == 0
            return np.where(spikes, places < team, phase.drip * (places >= team))
        case "rotate":
            hit = (places - turn * min(team, experts - team)) % experts >= team
        case "eliminate":
            hit = places >= np.rint(experts ** (1 - ((time + 1) / rounds) ** phase.strength))
        case "graded":
            return np.asarray(np.abs(turn % 2 - places / max(experts - 1, 1)))
        case "level":
            return np.ones(experts)
        case _:
            turns = (rounds - 1) // phase.period + 1
            noise = np.random.default_rng(phase.seed).random((turns, experts))[turn[:, 0]]
            if phase.move == "noise":
                return noise
            hit = noise >= 0.5 + (places < team) * phase.strength / np.sqrt(rounds)
    return np.asarray(hit, dtype=np.float64)
