"""Optimal values at any scale and discount, against every policy evaluated in fractions."""

from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from regretcore.control import MDP, evaluate_policy, value_iteration
from tests.control.processes import random_mdp

STATES, ACTIONS = 4, 2
exact = np.vectorize(Fraction, otypes=[object])


def exact_values(mdp, policy):
    chosen = np.arange(mdp.states), list(policy)
    moves = Fraction(mdp.discount) * exact(mdp.transitions[chosen])
    system = np.column_stack([np.eye(mdp.states, dtype=object) - moves, exact(mdp.rewards[chosen])])
    for state in range(mdp.states):
        pivot = system[state] / system[state, state]
        system -= np.outer(system[:, state], pivot)
        system[state] = pivot
    return system[:, -1]


@pytest.mark.parametrize("kind", ["whole", "offset", "forbidden", "states"])
@given(
    seed=st.integers(0, 10**6),
    power=st.integers(-90, 90),
    discount=st.sampled_from([0, 0.5, 0.99, 1 - 1e-6, 1 - 1e-12, 1 - 1e-15]),
)
def test_values_and_policy_are_exact_at_any_scale(kind, seed, power, discount):
    rng = np.random.default_rng(seed)
    draws = 2 ** rng.integers(3)  # few draws leave some states out of each other's reach
    moves = rng.multinomial(draws, [1 / STATES] * STATES, size=(STATES, ACTIONS)) / draws
    plain = rng.normal(size=(STATES, ACTIONS))
    rewards = {
        "whole": plain * 10.0**power,
        "offset": plain + 10.0 ** (power % 16),
        "forbidden": np.where(rng.random(plain.shape) < 0.3, -(10.0 ** abs(power)), plain),
        "states": plain * 10.0 ** (power * rng.random((STATES, 1))),
    }[kind]
    mdp = MDP(moves, rewards, discount=discount)
    policies = product(range(ACTIONS), repeat=STATES)
    best = np.max([exact_values(mdp, policy) for policy in policies], axis=0)
    solution = value_iteration(mdp)
    assert solution.values == pytest.approx(best.astype(float), rel=1e-10, abs=0)
    assert exact_values(mdp, solution.policy) - best == pytest.approx(0, abs=solution.error_bound)
    assert evaluate_policy(mdp, solution.policy) == pytest.approx(solution.values, rel=1e-9, abs=0)


@pytest.mark.parametrize("penalty", [-1e10, -1e100])
def test_a_forbidden_action_changes_nothing(penalty):
    mdp = random_mdp(0)
    rewards = np.column_stack([mdp.rewards[:, :-1], np.full(mdp.states, penalty)])
    forbidden = value_iteration(MDP(mdp.transitions, rewards, discount=mdp.discount))
    absent = value_iteration(MDP(mdp.transitions[:, :-1], rewards[:, :-1], discount=mdp.discount))
    assert forbidden.values == pytest.approx(absent.values, rel=1e-9)
    assert forbidden.policy.tolist() == absent.policy.tolist()


def test_a_distant_reward_is_still_walked_towards():
    places = np.arange(100)
    moves = np.eye(100)[np.column_stack([places, np.minimum(places + 1, 99)])]
    solution = value_iteration(MDP(moves, np.outer(places == 99, [1, 1]), discount=0.5))
    assert solution.values == pytest.approx(2 * 0.5 ** places[::-1], rel=1e-10, abs=0)
    assert solution.policy.tolist() == [1] * 99 + [0]


@pytest.mark.parametrize("discount", [1 - 1e-9, 1 - 1e-15])
def test_gains_and_losses_that_cancel_keep_their_remainder(discount):
    mdp = MDP(np.eye(3)[[[1], [2], [0]]], [[3], [-1], [-2]], discount=discount)
    values = pytest.approx(exact_values(mdp, [0] * 3).astype(float), rel=1e-10)
    assert evaluate_policy(mdp, [0] * 3) == values
    assert value_iteration(mdp).values == values
