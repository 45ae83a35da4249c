"""Every built-in learner goes through the same properties."""

import pickle
from dataclasses import dataclass

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from numpy.testing import assert_allclose, assert_array_equal

from regretcore import InputError, play
from regretcore.protocol.bases import ExpertLearner, GapLearner
from regretcore.registry import BUILT_IN, built_in

ROUNDS = 40
# FTL gives a tie to the first expert, and OGD starts on it.
FAVOUR_THE_FIRST = {"ftl", "ogd"}
TWO_EXPERTS_ONLY = {"cover"}


@dataclass(frozen=True)
class Entry:
    name: str

    @property
    def learner(self):
        return built_in(self.name)

    @property
    def experts(self):
        return 2 if self.name in TWO_EXPERTS_ONLY else 4

    @property
    def is_bandit(self):
        return not issubclass(self.learner, ExpertLearner)

    def build(self, **options):
        return self.learner(experts=self.experts, rounds=ROUNDS, **options)

    def losses(self, *leading, seed=0):
        """Return a random table, binary where the learner votes."""
        table = np.random.default_rng(seed).random((*leading, ROUNDS, self.experts))
        return table.round() if getattr(self.learner, "_payment", None) == "vote" else table

    def feed(self, learner, row, arm):
        if self.is_bandit:
            # The pull is forced, so its loss is scaled down to keep the arm's probability above 0.
            learner.update(arm, row[arm] * learner.predict()[arm])
        else:
            learner.update(row)

    def plays(self, learner, rows, labels=None):
        """Feed rows by hand. A bandit pulls the arms in turn, named by `labels`."""
        seen = []
        for number, row in enumerate(rows):
            seen.append(learner.predict())
            arm = number % len(row) if labels is None else labels[number % len(row)]
            self.feed(learner, row, arm)
        return np.array(seen)


TABLE = [Entry(name) for name in BUILT_IN]


def each(wanted=lambda entry: True):
    chosen = [entry for entry in TABLE if wanted(entry)]
    return pytest.mark.parametrize("entry", chosen, ids=lambda entry: entry.name)


def assert_distributions(plays):
    assert plays.min() >= 0
    assert_allclose(plays.sum(axis=-1), 1, rtol=0, atol=1e-12)


@each()
@settings(max_examples=15)
@given(data=st.data())
def test_plays_are_distributions(entry, data):
    cells = st.floats(0, 1) | st.sampled_from([0.0, 1.0, 5e-324, 1e-300])
    rows = data.draw(arrays(float, (6, entry.experts), elements=cells))
    assert_distributions(entry.plays(entry.build(), rows))


@each()
def test_the_first_play_is_uniform_unless_an_expert_is_favoured(entry):
    first = np.eye(entry.experts)[0] if entry.name in FAVOUR_THE_FIRST else 1 / entry.experts
    assert_allclose(entry.build().predict(), first)


@each()
def test_weight_moves_to_the_expert_who_never_loses(entry):
    losses = np.ones((400, entry.experts))
    losses[:, -1] = 0
    assert play(entry.learner, losses, seed=0).final_weights[-1] > 0.9


@each()
def test_a_seed_repeats_the_run_and_another_changes_it(entry):
    first, again, other = (
        play(entry.learner, entry.losses(), payment="sampled", seed=seed) for seed in (7, 7, 8)
    )
    assert_array_equal(first.actions, again.actions)
    assert_array_equal(first.regret_curve, again.regret_curve)
    draws_matter = entry.name != "ftl"
    assert (first.actions != other.actions).any() == draws_matter


@each()
@pytest.mark.parametrize("shared", [False, True], ids=["own tables", "one table"])
def test_a_batch_equals_its_single_runs(entry, shared):
    seeds = (3, 1, 4)
    tables = entry.losses() if shared else entry.losses(len(seeds))
    batch = play(entry.learner, tables, seed=seeds, keep_weights=True)
    for run, seed in enumerate(seeds):
        table = tables if shared else tables[run]
        single = play(entry.learner, table, seed=seed, keep_weights=True)
        assert_allclose(batch.weights[run], single.weights, atol=1e-12)
        assert_allclose(batch.regret_curve[run], single.regret_curve, atol=1e-11)
        assert_allclose(batch.final_weights[run], single.final_weights, atol=1e-12)


@each(lambda entry: issubclass(entry.learner, GapLearner))
def test_the_whole_horizon_path_equals_step_by_step(entry):
    learner, losses = entry.build(), entry.losses()
    assert GapLearner._recognise(learner) is learner
    trace = play(entry.learner, losses, keep_weights=True)
    assert_allclose(trace.weights, entry.plays(learner, losses), atol=1e-14)
    assert_allclose(trace.final_weights, learner.predict(), atol=1e-14)


@each(lambda entry: entry.name not in FAVOUR_THE_FIRST)
def test_relabelling_the_experts_relabels_the_plays(entry):
    losses, order = entry.losses(), np.roll(np.arange(entry.experts), 1)
    relabelled = entry.plays(entry.build(), losses[:, order], labels=order.argsort())
    assert_allclose(relabelled, entry.plays(entry.build(), losses)[:, order], atol=1e-10)


@each()
def test_a_pickled_learner_carries_on(entry):
    learner, losses = entry.build(), entry.losses()
    entry.plays(learner, losses[:13])
    restored = pickle.loads(pickle.dumps(learner))
    assert_array_equal(entry.plays(restored, losses[13:]), entry.plays(learner, losses[13:]))


@each()
def test_the_callers_arrays_are_not_shared(entry):
    learner, losses = entry.build(), entry.losses()
    for number, expected in enumerate(entry.plays(entry.build(), losses)):
        learner.predict()[:] = np.nan
        assert_array_equal(learner.predict(), expected)
        row = losses[number].copy()
        entry.feed(learner, row, number % entry.experts)
        assert_array_equal(row, losses[number])
        row[:] = np.nan


@each(lambda entry: entry.name not in TWO_EXPERTS_ONLY)
@pytest.mark.parametrize("rounds", [1, 2, 9])
def test_a_lone_expert_has_all_the_weight(entry, rounds):
    trace = play(entry.learner, entry.losses()[:rounds, :1], seed=0, keep_weights=True)
    assert_array_equal(trace.weights, 1)
    assert trace.regret == 0


@each(lambda entry: entry.name in TWO_EXPERTS_ONLY)
def test_a_two_expert_learner_refuses_other_sizes(entry):
    with pytest.raises(InputError, match="2 experts"):
        entry.learner(experts=1, rounds=5)


@each()
@pytest.mark.parametrize("rounds", [1, 2, 3])
def test_the_shortest_horizons_need_no_parameters(entry, rounds):
    trace = play(entry.learner, entry.losses()[:rounds], seed=0, keep_weights=True)
    assert_distributions(np.vstack([trace.weights, trace.final_weights]))


@each()
@pytest.mark.parametrize("loss", [np.nan, np.inf, -np.inf, -1e-9, 1.5])
def test_an_invalid_loss_is_named_and_changes_nothing(entry, loss):
    learner, untouched, losses = entry.build(), entry.build(), entry.losses()
    entry.plays(learner, losses[:2])
    entry.plays(untouched, losses[:2])
    row = losses[2].copy()
    row[1] = loss
    if np.isfinite(loss) and getattr(learner, "takes_gradients", False):
        row[1] = np.sign(loss) * 1e301  # its range is all but unlimited
    with pytest.raises(InputError, match=r"round 3, (expert|arm) 1"):
        learner.update(*((1, loss) if entry.is_bandit else (row,)))
    assert_array_equal(entry.plays(learner, losses[2:]), entry.plays(untouched, losses[2:]))


@each()
def test_malformed_feedback_changes_nothing(entry):
    learner, losses = entry.build(), entry.losses()
    if entry.is_bandit:
        malformed = [(-1, 0.5), (entry.experts, 0.5), (0.5, 0.5), (0, "much"), (0, None)]
    else:
        malformed = [([0.0],), (0.5,), (["a"] * entry.experts,), (losses[:2],), (None,)]
    for feedback in malformed:
        with pytest.raises(InputError):
            learner.update(*feedback)
    assert_array_equal(entry.plays(learner, losses), entry.plays(entry.build(), losses))


@each()
@pytest.mark.parametrize("size", ["experts", "rounds", "runs"])
@pytest.mark.parametrize("value", [0, 2.5, "3"])
def test_an_invalid_size_is_named(entry, size, value):
    with pytest.raises(InputError, match=size):
        entry.learner(**{"experts": 2, "rounds": 5, size: value})


@pytest.mark.slow
@pytest.mark.filterwarnings("error")
@each()
def test_a_million_rounds_with_a_change_of_winner_stay_finite(entry):
    rounds = 10**6
    losses = np.repeat([[0.0, 1.0], [1.0, 0.0]], [rounds // 4, 3 * rounds // 4], axis=0)
    if entry.is_bandit:
        last = _pull_through(entry.learner(experts=2, rounds=rounds), losses)
        assert_distributions(last)
    else:  # `play` refuses any round's play that is not a distribution
        trace = play(entry.learner, losses)
        assert np.isfinite(trace.regret_curve).all()
        assert trace.final_weights[1] > 0.99


def _pull_through(learner, losses):
    """Play two arms with a plain loop, which costs a fraction of what `play` does per round."""
    uniforms = np.random.default_rng(0).random(len(losses)).tolist()
    for row, uniform in zip(losses.tolist(), uniforms, strict=True):
        first = learner.predict().item(0)
        assert 0 <= first <= 1
        arm = int(uniform >= first)
        learner.update(arm, row[arm])
    return learner.predict()
