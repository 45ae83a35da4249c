"""Correct learners that are rarely random, or that compute in single precision."""

import numpy as np
import pytest

import regretcore as rc
from regretcore.convex import Box, play_convex
from tests.auditing import hard_learners as hard
from tests.auditing.zoo import TUNED

SMALL = {"experts": 2, "rounds": "1..5", "budget": 2000}


@pytest.mark.parametrize("audits", [8, pytest.param(405, marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    ("learner", "bound"),
    [(hard.SeldomStubborn, f"{TUNED} + 0.01*T"), (hard.SeldomLucky, "0.5025*T")],
)
def test_rare_randomness_never_refutes_a_true_expectation(learner, bound, audits, monkeypatch):
    monkeypatch.setattr(hard, "SHARED_GENERATOR", np.random.default_rng(0))
    options = SMALL | {"kind": "expected", "budget": 300}
    verdicts = {rc.audit(learner, bound, seed=seed, **options).verdict for seed in range(audits)}
    assert "survived" in verdicts <= {"survived", "inconclusive"}


def test_the_global_generators_are_independent_in_a_test():
    assert (
        rc.audit(hard.TwoGenerators, "T/2", kind="expected", seed=1, **SMALL).verdict != "refuted"
    )


@pytest.mark.parametrize(("shift", "is_refuted"), [("", False), ("+ T/3", True), ("- T/3", True)])
def test_an_identity_in_expectation_is_about_the_mean(shift, is_refuted):
    middle = {"M": lambda run: run.losses.mean(axis=1).sum()}
    options = {"statistics": middle, "kind": "expected", **SMALL}
    report = rc.audit(hard.TwoGenerators, f"loss == M {shift}", **options)
    assert (report.verdict == "refuted") == is_refuted


@pytest.mark.parametrize(
    ("learner", "bound", "options"),
    [
        (hard.SingleLogSoftmax, TUNED, {"experts": 10, "rounds": 500}),
        (hard.SingleRunningSum, TUNED, {"experts": 1000, "rounds": 10}),
        (hard.SingleSoftmaxOnSimplex, "T", {"domain": "simplex", "dimension": 3, "rounds": 500}),
        (
            hard.SingleDescent,
            "U^2/(2*eta) + eta*G^2*T/2",
            {"params": {"eta": 0.1}, "domain": "space", "dimension": 2, "rounds": "1..50"},
        ),
    ],
)
def test_single_precision_survives(learner, bound, options):
    assert rc.audit(learner, bound, budget=20_000, **options).verdict == "survived"


def test_single_precision_is_recognised_in_a_list_and_excuses_only_its_own_error():
    def verdict(value):
        options = {"experts": 2, "rounds": 9, "assume": "binary", "budget": 5000}
        return rc.audit(hard.SingleCover, f"{value}", **options).verdict

    value = float(rc.minimax_regret(rounds=9, experts=2))
    assert (verdict(value), verdict(value - 1e-4)) == ("survived", "refuted")


def test_single_precision_may_round_off_a_far_domain_but_not_leave_it():
    class Stays:
        def __init__(self, domain, at):
            self.predict, self.update = lambda: np.float32([at]), lambda gradient: None

    far, gradients = Box(1, low=100.1, high=101.1), [[1.0]]
    assert play_convex(Stays, gradients, domain=far, params={"at": 100.1}).regret == 0
    with pytest.raises(rc.LearnerError, match="outside"):
        play_convex(Stays, gradients, domain=far, params={"at": 100.099})


def test_the_headline_says_that_a_random_learner_was_held_to_every_run():
    report = rc.audit(hard.PerturbedLeader, "2*sqrt(T*log(N))", experts=2, budget="quick")
    headline, warning, *_ = str(report).splitlines()
    assert headline.startswith("REFUTED")
    assert "read as holding in every run" in headline
    assert "The learner is random" in warning


def test_a_statistical_report_explains_its_two_kinds_of_tightness():
    report = rc.audit("exp3", hard.GAIN_BOUND, experts=2, rounds="1..50", budget=10_000)
    assert report.tightness == pytest.approx(report.witness.regret / report.witness.bound)
    assert "luck can put it above" in str(report)
