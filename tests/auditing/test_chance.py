"""Audits of randomised learners, and how often they cry wolf."""

import math
import random

import numpy as np
import pytest

import regretcore as rc
from regretcore.auditing import judge
from regretcore.auditing.arguments import pose
from regretcore.auditing.chance import ChanceTest
from regretcore.auditing.probe import with_rules
from regretcore.auditing.runner import Runner
from regretcore.auditing.sizes import Size
from tests.auditing.zoo import TUNED, OwnHedge, softmax

EXP3 = "sqrt(2*T*N*log(N))"


class OwnExp3:
    def __init__(self, experts, rounds):
        self.eta = math.sqrt(2 * math.log(experts) / (experts * rounds))
        self.estimates = np.zeros(experts)

    def predict(self):
        self.offered = softmax(-self.eta * self.estimates)
        return self.offered

    def update(self, arm, loss):
        self.estimates[arm] += loss / self.offered[arm]


class Unweighted(OwnExp3):
    def update(self, arm, loss):
        self.estimates[arm] += loss


class Perturbed(OwnHedge):
    """Follows a perturbed leader; in expectation, that is tuned Hedge."""

    def __init__(self, experts, rounds, rng):
        super().__init__(experts, rounds)
        self.rng = rng

    def noise(self):
        return self.rng.gumbel(size=len(self.totals))

    def predict(self):
        return np.arange(len(self.totals)) == (self.eta * self.totals - self.noise()).argmin()


class GlobalNumpy(Perturbed):
    def __init__(self, experts, rounds):
        super().__init__(experts, rounds, np.random)


class GlobalRandom(GlobalNumpy):
    def noise(self):
        return [-math.log(random.expovariate(1)) for _ in self.totals]


class Unseeded(Perturbed):
    def __init__(self, experts, rounds):
        super().__init__(experts, rounds, np.random.default_rng())


def posed(learner, bound="T", size=(2, 2), **options):
    return with_rules(pose(learner, bound, **options), Size(*size))


@pytest.mark.parametrize(
    ("learner", "options"),
    [
        (OwnHedge, {}),
        (OwnHedge, {"payment": "sampled"}),
        (OwnExp3, {}),
        (Perturbed, {}),
        (rc.Exp3, {}),
    ],
)
def test_the_search_plays_the_same_game_as_play(learner, options):
    table = np.random.default_rng(1).random((40, 3))
    runner = Runner(posed(learner, kind="always", **options), Size(40, 3))
    loss = rc.play(learner, table, seed=7, **options).loss
    assert runner.run(table, 7).paid.sum() == pytest.approx(loss, abs=1e-12)
    (sample,) = runner.samples([table], range(7, 8))
    assert sample.quantities.item() + table.sum(axis=0).min() == pytest.approx(loss, abs=1e-12)


def test_a_bandit_is_audited_in_expectation_and_confirmed_on_fresh_seeds():
    report = rc.audit(Unweighted, EXP3, experts=8, rounds=500, budget="quick")
    assert (report.verdict, report.kind, report.setting) == ("refuted", "expected", "bandits")
    assert report.false_alarm <= 1e-6
    first, runs = report.witness.data["seed"], report.witness.data["runs"]
    assert first >= report.seeds["confirmation"] > report.seeds["search"]
    trace = rc.play(Unweighted, report.witness.losses, seed=range(first, first + runs))
    assert trace.pseudo_regret == pytest.approx(report.witness.regret)


def test_a_correct_bandit_survives():
    assert rc.audit(OwnExp3, EXP3, rounds="1..60", budget="quick").verdict == "survived"


def test_exp3_has_no_such_bound_with_high_probability():
    options = {"kind": "probable", "delta": 0.05, "experts": 2, "rounds": 1000, "budget": "quick"}
    assert rc.audit("exp3", EXP3, **options).verdict == "refuted"


def test_sampling_keeps_the_bound_in_expectation_and_needs_a_margin_otherwise():
    options = {"payment": "sampled", "experts": 2, "rounds": 100, "budget": 20_000}
    probable = {"kind": "probable", "delta": 0.05, **options}
    assert rc.audit(OwnHedge, TUNED, **options).verdict == "survived"
    assert rc.audit(OwnHedge, TUNED, **probable).verdict == "refuted"
    assert rc.audit(OwnHedge, f"{TUNED} + sqrt(T*log(1/delta)/2)", **probable).verdict == "survived"


def test_the_witness_of_one_run_has_its_draws():
    witness = rc.audit(
        "hedge", TUNED, payment="sampled", kind="always", experts=2, rounds=10
    ).witness
    trace = rc.play(rc.Hedge, witness.losses, payment="sampled", seed=witness.data["seed"])
    assert trace.actions.tolist() == witness.data["draws"]
    assert trace.regret == witness.regret


def test_tiny_randomness_is_enumerated():
    # On (0,1) twice: ½, and then ½ again or 1/(1 + e²), whichever arm was drawn.
    exact = 0.5 + (0.5 + 1 / (1 + math.e**2)) / 2
    test = ChanceTest(posed("exp3", params={"eta": 1}), np.array([[0.0, 1.0]] * 2), seed=0)
    assert test.every_draw().ruling.quantity == pytest.approx(exact)
    report = rc.audit(
        "exp3", f"{exact} - 1e-6", params={"eta": 1}, experts=2, rounds=2, budget=9000
    )
    assert report.verdict == "refuted"
    assert "exactly" in report.witness.confirmation


@pytest.mark.parametrize("learner", [Perturbed, GlobalNumpy, GlobalRandom, Unseeded])
def test_one_unlucky_run_never_refutes_an_expectation(learner):
    options = {"experts": 2, "rounds": 10, "budget": 12_000}
    true = rc.audit(learner, f"1.2*{TUNED}", kind="expected", **options)
    assert (true.verdict, true.false_alarm) == ("survived", 1e-6)
    assert rc.audit(learner, f"0.3*{TUNED}", kind="expected", **options).verdict == "refuted"
    every_run = rc.audit(learner, f"0.5*{TUNED}", **options)
    assert every_run.verdict == "refuted"
    assert "expected" in every_run.notes[0]


@pytest.mark.parametrize("learner", [GlobalNumpy, GlobalRandom])
def test_global_randomness_is_seeded_and_put_back(learner):
    reports = []
    for state in (1, 2):
        random.seed(state)
        reports.append(rc.audit(learner, "T", experts=2, rounds=9, budget=2000, kind="expected"))
        assert random.random() == random.Random(state).random()
    assert reports[0] == reports[1]


class CoinPicker:
    """On one round of (0,1) it has regret 1 with probability ½, and on any other table less."""

    def __init__(self, experts, rounds, rng):
        self.choice = rng.integers(2)

    def predict(self):
        return [self.choice, 1 - self.choice]

    def update(self, losses):
        pass


EXACTLY_TRUE = [("0.5", {"kind": "expected"}), ("0.9", {"kind": "probable", "delta": 0.5})]


@pytest.mark.parametrize(("bound", "options"), EXACTLY_TRUE)
def test_false_alarms_stay_under_their_stated_rate(bound, options, monkeypatch):
    """A rate of 10⁻⁶ cannot be counted, so the same test is run at a rate that can."""
    monkeypatch.setattr(judge, "FALSE_ALARM", 0.4)  # the count is held to half of it
    monkeypatch.setattr(Runner, "samples", coin_samples)
    problem, table = posed(CoinPicker, bound, (1, 2), **options), np.array([[0.0, 1.0]])
    verdicts = [
        ChanceTest(problem, table, trial << 20)
        .many_runs(enough=16_000, most=16_000, last=False)
        .verdict
        for trial in range(120)
    ]
    assert 0 < verdicts.count("refuted") <= 0.2 * len(verdicts)


def coin_samples(runner, tables, seeds, exactly):
    """What `CoinPicker` loses, drawn in one call."""
    runner.meter.charge(len(seeds))
    paid = np.random.default_rng(seeds[0]).integers(2, size=len(seeds)).astype(float)
    return [runner.gauge.of_totals(tables[0], paid)]


@pytest.mark.slow
@pytest.mark.parametrize(("bound", "options"), EXACTLY_TRUE)
def test_whole_audits_never_refute_a_bound_that_is_exactly_true(bound, options):
    verdicts = {
        rc.audit(CoinPicker, bound, experts=2, rounds=1, budget=5000, seed=seed, **options).verdict
        for seed in range(25)
    }
    assert verdicts == {"survived", "inconclusive"}


def test_one_arm_has_no_regret():
    report = rc.audit(OwnExp3, "1", experts=1, rounds=100, budget=5000)
    assert (report.verdict, report.tightness) == ("survived", 0)
