"""The trials that compute a probability exactly, against brute force."""

from functools import cache
from itertools import product

import numpy as np
import pytest

from regretcore import play
from regretcore.auditing.arguments import pose
from regretcore.auditing.chance import ChanceTest
from regretcore.auditing.checking.lookup import trials_of
from regretcore.auditing.judge import law_of_sum
from regretcore.auditing.trials.sampled_hedge import _tail_of_best_adversary
from regretcore.claims import find_claim
from regretcore.experts import Hedge
from regretcore.protocol.weights import draw_experts, softmax


def measure(claim_id, **case):
    claim = find_claim(claim_id)
    return trials_of(claim)[-1].measure(claim, case)


def confirming(bound, losses, **options):
    rules = {"feedback": "full", "payment": "mean", "kind": "always"} | options
    return ChanceTest(pose("hedge", bound, **rules), np.array(losses, dtype=float), seed=0)


@pytest.mark.parametrize("rounds", [1, 2, 7])
def test_the_best_adversary_matches_a_search_of_the_whole_game_tree(rounds):
    @cache
    def chance(left, totals, wanted):
        if not left:
            return float(-min(totals) >= wanted)
        weights = softmax(-0.9 * np.array(totals))
        return max(
            weights @ [chance(left - 1, tuple(np.add(totals, row)), wanted - loss) for loss in row]
            for row in product((0, 1), repeat=2)
        )

    regrets, tail = _tail_of_best_adversary(rounds, 0.9)
    assert tail == pytest.approx([chance(rounds, (0, 0), regret) for regret in regrets])


def test_drawn_experts_exceed_the_tuned_bound_in_three_runs_of_ten():
    losses, claim = [[0, 1], [1, 0]] * 50, find_claim("hedge-tuned")
    letters = claim.tuned({"T": 100, "N": 2})
    bound = claim.bound.value(letters)
    law = law_of_sum(play(Hedge, losses).mean_paid)
    exact = law[np.arange(len(law)) - 50 > bound].sum()
    sampled = play(Hedge, losses, payment="sampled", seed=range(2000)).regret
    assert exact == pytest.approx(0.30, abs=0.005)
    assert np.mean(sampled > bound) == pytest.approx(exact, abs=0.04)
    for delta, quantile in ((exact - 1e-9, 6), (exact + 1e-9, 5)):
        judged = confirming("T", losses, payment="sampled", kind="probable", delta=delta)
        assert judged.every_draw().ruling.quantity == quantile


@pytest.mark.parametrize("experts", [2, 3])
def test_the_reused_draw_matches_a_fine_grid_of_numbers(experts):
    rounds, numbers = 12, (np.arange(20_000) + 0.5) / 20_000
    hedge = Hedge(experts, rounds, runs=len(numbers))
    losses = totals = np.zeros((len(numbers), experts))
    paid = 0
    for _ in range(rounds):
        drawn = np.eye(experts)[draw_experts(hedge.predict(), numbers)]
        paid, totals = paid + (drawn * losses).sum(axis=1), totals + losses
        hedge.update(losses)
        losses = drawn
    exact = measure("sampled-hedge-reused-draw", experts=experts, rounds=rounds)["R"]
    assert exact == pytest.approx(np.mean(paid - totals.min(axis=1)), abs=2e-3)


def test_no_mixture_comes_closer_to_the_prior_bound_than_the_measured_one():
    rng = np.random.default_rng(0)
    losses, prior, mixtures = rng.random((15, 3)), [0.6, 0.3, 0.1], rng.dirichlet([1] * 3, 5000)
    trace = play(Hedge, losses, params={"eta": 0.5, "prior": prior})
    divergences = (mixtures * np.log(mixtures / prior)).sum(axis=1)
    ratios = (trace.loss - mixtures @ trace.expert_losses) / (divergences / 0.5 + 0.5 * 15 / 8)
    judged = confirming("KL/eta + eta*T/8", losses, params={"eta": 0.5, "prior": prior}).one_run(0)
    assert ratios.max() <= judged.ruling.tightness <= ratios.max() + 0.01
