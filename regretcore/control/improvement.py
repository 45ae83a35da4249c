"""Policy iteration with long numbers, for the processes that sweeps cannot settle."""

import decimal
from collections.abc import Iterator
from typing import Any

import numpy as np

from regretcore.control.evaluation import discounted_sums
from regretcore.control.mdp import MDP
from regretcore.errors import InputError
from regretcore.protocol.interfaces import Floats, Integers

DIGITS = 100
# The error left in a state's value, as a share of the absolute rewards that make it up.
ACCURACY = 1e-32
# Below this, floats have too few digits to carry a correction.
UNDERFLOW = 1e-320
MOST_CORRECTIONS = 60
MOST_POLICIES = 10_000

_long = np.frompyfunc(decimal.Decimal, 1, 1)


def improved(mdp: MDP, policy: Integers) -> tuple[Floats, Integers, float, int]:
    """Return Q*, an optimal policy, a bound on the error and the number of look-aheads."""
    states, steps = np.arange(mdp.states), 0
    with decimal.localcontext(decimal.Context(prec=DIGITS)):
        for _ in range(MOST_POLICIES):
            for q_values, advantages, errors, settled in _evaluations(mdp, policy):
                steps += 1
                doubts = 2 * (errors[:, None] + mdp.transitions @ errors) + UNDERFLOW
                gains = advantages - doubts
                if (gains > 0).any():
                    policy = np.where(gains.max(axis=1) > 0, gains.argmax(axis=1), policy)
                    break
                if settled:
                    tied = advantages >= -doubts
                    tied[states, policy] = True
                    bound = 2 * float(doubts[tied].max()) / (1 - mdp.discount)
                    return q_values.astype(float), tied.argmax(axis=1), bound, steps
            else:
                break
    raise InputError(
        f"the values did not settle at discount {mdp.discount}, which is too near 1 for the "
        "rounding of this process; lower the discount"
    )


def _evaluations(mdp: MDP, policy: Integers) -> Iterator[tuple[Any, Floats, Floats, bool]]:
    """Yield ever better Q-values of a policy, its advantages, errors, and whether they suffice."""
    chosen = np.arange(mdp.states), policy
    moves, earned = mdp.transitions[chosen], mdp.rewards[chosen]
    first, sizes = discounted_sums(moves, mdp.discount, np.column_stack([earned, abs(earned)])).T
    # An advantage that is overlooked may be lost again in every round.
    allowed = ACCURACY * (1 - mdp.discount) * sizes + UNDERFLOW / (1 - mdp.discount)
    state, action, successor = np.nonzero(mdp.transitions)
    chances = _long(mdp.transitions[state, action, successor])
    starts = np.flatnonzero(np.diff(state * mdp.actions + action, prepend=-1))
    values, rewards, discount = _long(first), _long(mdp.rewards), decimal.Decimal(mdp.discount)
    for _ in range(MOST_CORRECTIONS):
        # In differences, so that probabilities whose sum is 1 only up to rounding leak nothing.
        drifts = np.add.reduceat(chances * (values[successor] - values[state]), starts)
        q_values = rewards + discount * (values[:, None] + drifts.reshape(mdp.rewards.shape))
        advantages = (q_values - values[:, None]).astype(float)
        residuals = np.column_stack([advantages[chosen], abs(advantages[chosen])])
        corrections, errors = discounted_sums(moves, mdp.discount, residuals).T
        yield q_values, advantages, errors, bool((errors <= allowed).all())
        values = values + _long(corrections)
