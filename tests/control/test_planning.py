from itertools import product

import numpy as np
import pytest

from regretcore import InputError
from regretcore.control import MDP, evaluate_policy, improvement, value_iteration
from tests.control.processes import TWO_ROOMS, random_mdp


@pytest.mark.parametrize("certain", [False, True])
@pytest.mark.parametrize("discount", [0, 0.5, 0.99])
@pytest.mark.parametrize("seed", range(3))
def test_value_iteration_finds_the_best_of_all_policies(seed, discount, certain):
    mdp = random_mdp(seed, discount=discount, certain=certain)
    best = np.max([evaluate_policy(mdp, each) for each in product(range(3), repeat=4)], axis=0)
    solution = value_iteration(mdp)
    assert solution.values == pytest.approx(best, abs=1e-10 / (1 - discount))
    assert evaluate_policy(mdp, solution.policy) == pytest.approx(best)
    rough = value_iteration(mdp, tolerance=0.05)
    assert np.abs(rough.values - best).max() <= rough.error_bound + 1e-10
    assert rough.error_bound <= 0.05 / (1 - discount)


def test_a_policys_value_is_its_discounted_sum_of_rewards():
    mdp, policy = random_mdp(0), np.random.default_rng(0).dirichlet(np.ones(3), size=4)
    states, total = np.eye(4)[2], 0.0
    for step in range(150):
        pairs = states[:, None] * policy
        total += mdp.discount**step * (pairs * mdp.rewards).sum()
        states = np.tensordot(pairs, mdp.transitions)
    assert evaluate_policy(mdp, policy)[2] == pytest.approx(total)


@pytest.mark.parametrize("scale", [0, 1e-200, 1e100])
def test_the_accuracy_follows_the_scale_of_the_rewards(scale):
    mdp = MDP(TWO_ROOMS.transitions, scale * TWO_ROOMS.rewards, discount=0.9)
    assert value_iteration(mdp).values == pytest.approx([9 * scale, 10 * scale], rel=1e-9, abs=0)


def test_values_that_have_not_settled_are_not_returned(monkeypatch):
    monkeypatch.setattr(improvement, "MOST_CORRECTIONS", 1)
    with pytest.raises(InputError, match="did not settle"):
        value_iteration(MDP([[[1, 0]], [[0, 1]]], [[0], [1]], discount=0.999))


def test_an_mdp_keeps_its_own_normalised_tables():
    moves, rewards = np.array([[[0.5, 0.5 + 1e-7]], [[0, 1]]]), np.zeros((2, 1))
    mdp = MDP(moves, rewards, discount=0.5)
    moves[:], rewards[:] = 7, 7
    assert mdp.transitions.sum(axis=-1) == pytest.approx(1, abs=1e-15)
    assert not mdp.rewards.any()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"transitions": [[[1, 0]], [[0.5, 0.4]]]}, "state 1 under action 0 .* sum to 0.9"),
        ({"transitions": [[[2, -1]], [[0, 1]]]}, "state 0 under action 0 .* entry 1 is -1"),
        ({"transitions": [[[1, 0]], [[np.inf, -np.inf]]]}, "state 1 under action 0"),
        ({"transitions": [[[1, 0]], [[np.nan, 1]]]}, "state 1 under action 0"),
        ({"transitions": [[[1, 0], [0, 1]]]}, "states × actions × states"),
        ({"rewards": [0, 1]}, "rewards must be shaped"),
        ({"rewards": [[0], [np.nan]]}, "rewards, state 1, action 0"),
        ({"discount": 1}, "discount must be below 1"),
        ({"discount": -0.1}, "discount"),
    ],
)
def test_an_invalid_mdp_is_refused(change, message):
    valid = {"transitions": [[[1, 0]], [[0, 1]]], "rewards": [[0], [1]], "discount": 0.5}
    with pytest.raises(InputError, match=message):
        MDP(**valid | change)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: evaluate_policy(TWO_ROOMS, [0, 2]), "state 1 must be at most 1"),
        (lambda: evaluate_policy(TWO_ROOMS, [0.5, 0.5]), "state 0 must be a whole number"),
        (lambda: evaluate_policy(TWO_ROOMS, [[1, 0], [1, 1]]), "state 1 is not a distribution"),
        (lambda: evaluate_policy(TWO_ROOMS, [0]), "each of 2 states"),
        (lambda: value_iteration([[1]]), "must be an MDP"),
        (lambda: value_iteration(TWO_ROOMS, tolerance=0), "tolerance"),
    ],
)
def test_invalid_input_is_named(call, message):
    with pytest.raises(InputError, match=message):
        call()
