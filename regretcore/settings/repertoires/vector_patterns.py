"""Fixed patterns of vectors: a direction, and a size that changes with the round."""

import numpy as np

from regretcore.protocol.interfaces import Floats
from regretcore.settings.repertoires.programs import Phase

PATTERNS = (
    "steady",  # a steady push
    "cycle",  # a push and a pull in turn
    "shake",  # one coordinate swings while the others are pushed
    "axes",  # each coordinate in turn
    "circle",  # a push that turns in a circle
    "coins",  # pushes of random sign
    "noise",  # pushes in random directions
)


def direction(phase: Phase, width: int, order: float) -> Floats:
    """Return the phase's aim at this width, with length 1 in the norm of this order."""
    aim = np.full(width, phase.aim[-1])
    aim[: len(phase.aim)] = phase.aim[:width]
    aim = np.roll(aim, min(int(phase.first * width), width - 1))
    return np.asarray(aim / (np.linalg.norm(aim, order) or 1.0))


def sizes(phase: Phase, rounds: int) -> Floats:
    """Return each round's size; the largest is the phase's `high`."""
    exponents = -phase.fade * np.linspace(0.0, 1.0, rounds)
    return np.asarray(phase.high * 10 ** (exponents - exponents.max()))


def pattern(phase: Phase, rounds: int, width: int, order: float) -> Floats:
    """Return rows of length at most 1. Adding 0 turns −0 into 0."""
    return _unscaled(phase, rounds, width, order) * sizes(phase, rounds)[:, None] + 0.0


def _unscaled(phase: Phase, rounds: int, width: int, order: float) -> Floats:
    aim, time = direction(phase, width, order), np.arange(rounds)[:, None]
    turn = time // phase.period
    match phase.move:
        case "steady":
            return aim
        case "cycle":
            pulls = max(1, round(phase.period * phase.strength))
            pull = min(phase.low * phase.period / pulls, 1.0)
            return np.where(time % (phase.period + pulls) < phase.period, 1.0, -pull) * aim
        case "shake":
            swings = np.arange(width) == np.abs(aim).argmax()
            return np.where(swings & (turn % 2 == 1), -aim, aim)
        case "axes":
            return aim[(np.arange(width) - turn) % width]
        case "circle":
            angle = time * np.pi / (2 * phase.period)
            rows = np.cos(angle) * aim + np.sin(angle) * np.roll(aim, 1) * (width > 1)
        case "coins":
            flips = np.random.default_rng(phase.seed).random(rounds)[turn]
            return np.where(flips < 0.5 + phase.strength / np.sqrt(rounds), aim, -aim)
        case _:
            rows = np.random.default_rng(phase.seed).standard_normal((rounds, width))[turn[:, 0]]
    return np.asarray(rows / np.maximum(np.linalg.norm(rows, order, axis=1, keepdims=True), 1.0))
