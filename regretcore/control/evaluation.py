"""Discounted sums along a Markov chain, accurate in each state and at any discount."""

import numpy as np

from regretcore.protocol.interfaces import Floats


def discounted_sums(moves: Floats, discount: float, rewards: Floats) -> Floats:
    """Solve V = r + γPV for each column r of `rewards`."""
    return _eliminated(discount * moves, np.full(len(moves), 1 - discount), rewards)


def _eliminated(moves: Floats, stops: Floats, rewards: Floats) -> Floats:
    """Eliminate half of the states at a time, never subtracting one probability from another.

    The chance of staying is implied by the others, so 1 − γP is never formed, and a state's error
    depends only on the rewards that it can reach.
    """
    if len(moves) == 1:
        return rewards / stops
    half = len(moves) // 2
    rest, outward = len(moves) - half, moves[:half, half:]
    sides = np.concatenate([moves[:, half:], stops[:, None], rewards], axis=1)
    # From each state of the first half: where it is left for, and what is earned until then.
    leaving = _eliminated(moves[:half, :half], stops[:half] + outward.sum(axis=1), sides[:half])
    folded = sides[half:] + moves[half:, :half] @ leaving
    later = _eliminated(folded[:, :rest], folded[:, rest], folded[:, rest + 1 :])
    return np.concatenate([leaving[:, rest + 1 :] + leaving[:, :rest] @ later, later])
