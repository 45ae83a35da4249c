import pickle

import numpy as np
import pytest

from regretcore import InputError
from regretcore.control import QLearning, frozen_target_step, q_learning, value_iteration
from tests.control.processes import TWO_ROOMS, random_mdp


def error_of(learner, mdp):
    return np.abs(learner.q_values - value_iteration(mdp, tolerance=1e-16).q_values).max()


@pytest.mark.parametrize("seed", range(3))
def test_with_random_transitions_it_approaches_value_iteration(seed):
    mdp = random_mdp(seed)
    early, late = (q_learning(mdp, sweeps=sweeps, seed=seed) for sweeps in (30, 12_000))
    assert error_of(late, mdp) < error_of(early, mdp) / 10
    assert error_of(late, mdp) < 0.02
    assert late.policy.tolist() == value_iteration(mdp).policy.tolist()


@pytest.mark.parametrize("step", [0.3, 1])
@pytest.mark.parametrize("sweeps", [1, 10, 60])
def test_with_certain_transitions_it_contracts(sweeps, step):
    mdp = random_mdp(0, certain=True)
    largest = value_iteration(mdp, tolerance=1e-16).q_values.max()
    bound = (1 - step * (1 - mdp.discount)) ** sweeps * largest
    assert error_of(q_learning(mdp, sweeps=sweeps, step=step), mdp) <= bound


@pytest.mark.slow
def test_a_million_updates():
    mdp = random_mdp(0)
    assert error_of(q_learning(mdp, sweeps=10**6 // 12 + 1, seed=0), mdp) < 0.003


def test_an_update_is_a_frozen_target_step_on_indicator_features():
    table = np.random.default_rng(0).normal(size=(3, 2))
    learner = QLearning(3, 2, discount=0.9, step=0.3, initial=table)
    learner.update(1, 0, 0.5, 2)
    target = 0.5 + 0.9 * table[2].max()
    moved = frozen_target_step(table.ravel(), np.eye(6)[2], target=target, step=0.3)
    assert learner.q_values.ravel() == pytest.approx(moved)


def test_the_mean_update_has_an_asymmetric_jacobian():
    """States 0 → 1 → 1, each updated with probability one half."""
    jacobian = np.empty((2, 2))
    for state, entry in np.ndindex(2, 2):
        table = np.eye(2)[:, [entry]]
        learner = QLearning(2, 1, discount=0.9, step=1, initial=table)
        learner.update(state, 0, 0, 1)
        jacobian[state, entry] = (learner.q_values - table)[state, 0] / 2
    assert jacobian == pytest.approx(np.array([[-0.5, 0.45], [0, -0.05]]))


def test_with_shared_features_the_weight_diverges():
    weights = [1.0]
    for _ in range(100):
        weights = frozen_target_step(weights, [1], target=0.9 * 2 * weights[0], step=0.1)
    assert weights[0] == pytest.approx(2199.8, abs=0.05)


def test_a_schedule_counts_each_pairs_visits_and_an_ended_episode_has_no_future():
    learner = QLearning(1, 2, discount=0.9, step=lambda visit: 1 / visit)
    for action, reward in [(0, 1), (1, 10), (0, 2), (0, 6)]:
        learner.update(0, action, reward, None)
    assert learner.q_values.tolist() == [[3, 10]]


def test_a_seed_repeats_the_run():
    first, again, other = (q_learning(random_mdp(0), sweeps=9, seed=seed) for seed in (1, 1, 2))
    assert first.q_values.tolist() == again.q_values.tolist() != other.q_values.tolist()


def test_pickling_mid_run():
    learner = q_learning(TWO_ROOMS, sweeps=5, seed=0)
    twin = pickle.loads(pickle.dumps(learner))
    for each in (learner, twin):
        each.update(1, 0, 1, 1)
    assert twin.q_values.tolist() == learner.q_values.tolist()


def test_the_table_is_shared_with_nobody():
    initial = np.zeros((1, 1))
    learner = QLearning(1, 1, discount=0, initial=initial)
    initial[:] = learner.q_values[:] = 5
    assert learner.q_values.tolist() == [[0]]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("state", -1),
        ("state", 0.5),
        ("action", 2),
        ("reward", np.nan),
        ("reward", 1e308),
        ("reward", "1"),
        ("next_state", -1),
        ("next_state", 2),
    ],
)
def test_an_invalid_transition_is_named_and_changes_nothing(name, value):
    learner = q_learning(TWO_ROOMS, sweeps=2, seed=0)
    before = pickle.dumps(learner)
    with pytest.raises(InputError, match=f"^{name} must"):
        learner.update(**{"state": 0, "action": 0, "reward": 1, "next_state": 1} | {name: value})
    assert pickle.dumps(learner) == before


def test_an_invalid_step_does_not_count_as_a_visit():
    learner = QLearning(1, 1, discount=0, step=lambda visit: visit)
    learner.update(0, 0, 1, 0)
    for _ in range(2):
        with pytest.raises(InputError, match="step at visit 2"):
            learner.update(0, 0, 5, 0)
    assert learner.q_values.tolist() == [[1]]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: QLearning(0, 1, discount=0.5), "states"),
        (lambda: QLearning(10**6, 10**6, discount=0.5), "states × actions"),
        (lambda: QLearning(1, 1, discount=0.5, step=2), "step"),
        (lambda: QLearning(1, 1, discount=0.5, initial=[[np.inf]]), "initial, state 0, action 0"),
        (lambda: q_learning(TWO_ROOMS, sweeps=0), "sweeps"),
        (lambda: frozen_target_step([1], [1, 2], target=0, step=1), "one length"),
        (lambda: frozen_target_step([1e308], [9], target=0, step=1), "overflow"),
    ],
)
def test_invalid_input_is_named(call, message):
    with pytest.raises(InputError, match=message):
        call()
