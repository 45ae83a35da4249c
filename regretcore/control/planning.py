"""Solving a known MDP: the Bellman operator, value iteration and policy evaluation."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from regretcore.control.evaluation import discounted_sums
from regretcore.control.improvement import improved
from regretcore.control.mdp import LARGEST_REWARD, MDP, action_table, require_mdp
from regretcore.errors import InputError
from regretcore.protocol.interfaces import Floats, Integers
from regretcore.protocol.validation import distribution, float_array, real_number, whole_number

# Sweeps beyond one for each state, after which policy iteration is the faster way.
SPARE_SWEEPS = 200
# What one sweep's rounding may add to a value, as a share of the largest.
ROUNDING = 1e-15
# A value below this share of the gains and losses that make it up needs long numbers.
CANCELLED = 1e-4


@dataclass(frozen=True, eq=False, kw_only=True)
class Solution:
    """An MDP's optimal values, to a stated accuracy.

    Attributes:
        values: V*, one for each state.
        q_values: Q*, shaped states × actions.
        policy: The greedy action in each state; the first, in a tie.
        error_bound: How far any value can be from the true one, apart from rounding.
        sweeps: How many times the Bellman operator was applied.
    """

    values: Floats
    q_values: Floats = field(repr=False)
    policy: Integers
    error_bound: float
    sweeps: int


def bellman_update(mdp: MDP, q_values: ArrayLike) -> Floats:
    """Apply the Bellman operator: (BQ)(s, a) = r(s, a) + γ E[max_b Q(s', b)].

    It shrinks the largest difference between two tables by γ (`bellman-contraction`).

    Examples:
        >>> bellman_update(MDP([[[1], [1]]], [[0, 1]], discount=0.5), [[4, 2]])
        array([[2., 3.]])
    """
    require_mdp(mdp)
    return mdp._look_ahead(action_table("q_values", q_values, mdp.rewards.shape).max(axis=1))


def value_iteration(mdp: MDP, *, tolerance: float = 1e-10) -> Solution:
    """Find the optimal values by applying the Bellman operator until they settle.

    **Update.** V(s) ← max_a r(s, a) + γ E[V(s')], from V = 0.

    **Guarantee.** Each sweep shrinks the error by γ (`bellman-contraction`). If a sweep changed
    every value by between a and b, then V* − V lies between aγ/(1−γ) and bγ/(1−γ). The middle of
    that bracket is returned once it is narrow enough for every state's value, and leaves no doubt
    about the best actions. Where sweeps do not get there (a discount near 1, tied actions, values
    of very different sizes), policy iteration finishes the work with 100-digit numbers.

    **Source.** Bellman, *Dynamic Programming* (1957); the bracket is MacQueen's (1966).

    Args:
        mdp: The process to solve.
        tolerance: The error allowed, as a share of each state's own value.

    Raises:
        InputError: The discount is so near 1 that the values could not be certified.

    Examples:
        >>> mdp = MDP([[[1, 0], [0, 1]], [[0, 1], [1, 0]]], [[0, 0], [1, 0]], discount=0.9)
        >>> solution = value_iteration(mdp)
        >>> solution.values.round(6), solution.policy
        (array([ 9., 10.]), array([1, 0]))
    """
    require_mdp(mdp)
    horizon = 1 / (1 - mdp.discount)
    tolerance = real_number("tolerance", tolerance, strict=True)
    values, most_sweeps = np.zeros(mdp.states), mdp.states + SPARE_SWEEPS
    for sweep in range(1, most_sweeps + 1):
        previous, values = values, mdp._look_ahead(values).max(axis=1)
        remainder = (values - previous) * (mdp.discount * horizon)
        low, high = remainder.min(), remainder.max()
        middle, error = values + (low + high) / 2, float(high - low) / 2
        doubt = error + ROUNDING * horizon * np.abs([values, previous, middle]).max()
        if doubt <= tolerance * (np.abs(middle).min() - doubt):
            q_values = mdp._look_ahead(middle)
            contenders = q_values >= q_values.max(axis=1, keepdims=True) - 2 * doubt
            if contenders.sum() == mdp.states:
                return _solution(q_values, q_values.argmax(axis=1), error, sweep)
    q_values, policy, error, steps = improved(mdp, mdp._look_ahead(values).argmax(axis=1))
    return _solution(q_values, policy, error, most_sweeps + steps)


def _solution(q_values: Floats, policy: Integers, error: float, sweeps: int) -> Solution:
    values = q_values.max(axis=1)
    return Solution(
        values=values, q_values=q_values, policy=policy, error_bound=error, sweeps=sweeps
    )


def evaluate_policy(mdp: MDP, policy: ArrayLike) -> Floats:
    """Return a policy's value in each state, by solving V = r_π + γ P_π V.

    Args:
        mdp: The process.
        policy: An action for each state, or a states × actions table of probabilities.

    Examples:
        >>> mdp = MDP([[[1, 0], [0, 1]], [[0, 1], [1, 0]]], [[0, 0], [1, 0]], discount=0.9)
        >>> evaluate_policy(mdp, [0, 0]).round(6).tolist()
        [0.0, 10.0]
    """
    require_mdp(mdp)
    table = policy_table(mdp, policy)
    moves, rewards = _moves(mdp, table), (table * mdp.rewards).sum(axis=1, keepdims=True)
    values, sizes = discounted_sums(moves, mdp.discount, np.hstack([rewards, np.abs(rewards)])).T
    if (np.abs(values) >= CANCELLED * sizes).all():
        return np.array(values)
    chain = MDP(
        moves[:, None], np.clip(rewards, -LARGEST_REWARD, LARGEST_REWARD), discount=mdp.discount
    )
    return improved(chain, np.zeros(mdp.states, dtype=np.int64))[0][:, 0]


def values_of(mdp: MDP, policy: Floats) -> Floats:
    rewards = (policy * mdp.rewards).sum(axis=1, keepdims=True)
    return discounted_sums(_moves(mdp, policy), mdp.discount, rewards)[:, 0]


def bellman_matrix(mdp: MDP, policy: Floats) -> Floats:
    """Return I − γP_π."""
    return np.eye(mdp.states) - mdp.discount * _moves(mdp, policy)


def _moves(mdp: MDP, policy: Floats) -> Floats:
    return np.asarray(np.einsum("sa,sat->st", policy, mdp.transitions))


def policy_table(mdp: MDP, policy: ArrayLike) -> Floats:
    """Return a checked policy as a states × actions table of probabilities."""
    given = float_array("policy", policy)
    if given.shape not in ((mdp.states,), mdp.rewards.shape):
        raise InputError(
            f"policy must give an action, or {mdp.actions} probabilities, for each of "
            f"{mdp.states} states, got shape {given.shape}"
        )
    table = np.zeros(mdp.rewards.shape)
    for state, choice in enumerate(given.tolist()):
        name = f"the policy in state {state}"
        if given.ndim == 1:
            table[state, whole_number(name, choice, 0, mdp.actions - 1)] = 1
        else:
            table[state] = distribution(name, choice, mdp.actions)
    return table
