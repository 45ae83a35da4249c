"""False bounds that a search can easily pass, and what `survived` must say about its range."""

from dataclasses import replace

import numpy as np
import pytest

import regretcore as rc
from regretcore.claims import Relation, find_claim
from tests.auditing import hard_learners as hard
from tests.auditing.zoo import TUNED, OwnHedge

QUICK = {"experts": 2, "budget": "quick"}


def test_alternation_breaks_ucb():
    report = rc.audit(hard.Ucb, "0.4*T", rounds=500, **QUICK)
    assert (report.verdict, report.witness.regret) == ("refuted", pytest.approx(250, abs=1))


def test_a_short_cycle_breaks_adam_and_the_witness_says_so():
    report = rc.audit(hard.AdamOverTwo, "3*sqrt(T)", **QUICK)
    assert report.verdict == "refuted"
    assert len(report.witness.description) < 80
    assert "×" in report.witness.description


def test_a_statistical_witness_is_shortened_and_described_by_its_losses(tmp_path):
    report = rc.audit(hard.Ucb, "2*sqrt(T*N*log(N))", rounds="1..1000", **QUICK)
    assert report.verdict == "refuted"
    assert len(report.witness.losses) < 400
    assert report.witness.description.lstrip("[").startswith("(")
    report.save(path := tmp_path / "ucb.json")
    assert rc.replay(path, hard.Ucb).witness == report.witness


@pytest.mark.slow
@pytest.mark.parametrize(
    ("learner", "rounds"),
    [
        (hard.ExploresTheLastArm, 2000),
        (hard.ExploresTheLastArm, "1..20000"),
        (hard.DividesBeforeMixing, "1..20000"),
    ],
)
def test_a_faulty_exp3_is_refuted_on_the_quick_budget(learner, rounds):
    assert rc.audit(learner, hard.GAIN_BOUND, rounds=rounds, **QUICK).verdict == "refuted"


@pytest.mark.slow
def test_the_correct_exp3_survives_it():
    assert rc.audit(hard.GainExp3, hard.GAIN_BOUND, rounds=2000, **QUICK).verdict == "survived"


class Overflows(OwnHedge):
    """Its plain weight for a winner passes the largest float near round 15,000."""

    weight = 1.0

    def update(self, losses):
        super().update(losses)
        self.weight *= 1.0485 ** float(1 - losses.min())
        self.totals += 0 * self.weight


@pytest.mark.slow
@pytest.mark.parametrize(
    ("learner", "verdict"), [(hard.PlainWeights, "refuted"), (Overflows, "learner-error")]
)
def test_without_horizons_the_default_budget_plays_long_games(learner, verdict):
    report = rc.audit(learner, "log(N) + T/8 + 1", experts=2)
    assert report.verdict == verdict
    assert len(report.witness.losses) > 500


def test_a_new_claim_is_tried_at_its_own_point():
    claim = replace(
        find_claim("hedge-tuned"),
        id="new",
        statement=Relation("R <= 30"),
        point={"N": 10, "T": 4000},
    )
    assert rc.check(claim, budget="quick")[0].verdict == "refuted"


def test_a_claim_is_tried_at_sizes_that_meet_its_hypotheses():
    hypotheses = (Relation("T >= 700"), Relation("N >= 20"))
    claim = replace(
        find_claim("hedge-tuned"),
        id="new",
        statement=Relation("R <= sqrt(T)"),
        hypotheses=hypotheses,
        point={"N": 20, "T": 700},
    )
    (report,) = rc.check(claim, budget="quick")
    assert report.verdict == "refuted"
    assert np.all(np.shape(report.witness.losses) >= np.array([700, 20]))


def test_a_claim_is_checked_on_the_learner_that_it_names():
    with pytest.raises(rc.InputError, match=r"absent\.py"):
        rc.check(replace(find_claim("hedge-prior"), learner="absent.py:Nobody"), budget="quick")


def test_skipping_nearly_every_size_is_inconclusive():
    with pytest.raises(AssertionError, match="over nine tenths of the sizes") as raised:
        rc.assert_bound(hard.OnlyShortGames, "2.5", experts=2, budget=3000)
    assert "at most 5 rounds" in str(raised.value)


def test_survived_opens_with_its_range_and_what_was_skipped():
    report = rc.audit(hard.OnlyShortGames, "2.5", experts=2, rounds="1..10", budget=3000)
    headline, covers, warning, *_ = str(report).splitlines()
    assert (report.skipped, headline.split(":")[0]) == (0.5, "SURVIVED")
    assert "T in 1..10 and N in 2" in covers
    assert "about 50% skipped" in covers
    assert "Sizes skipped" in warning
    assert report.covers in report._repr_html_()


def test_a_budget_too_small_for_the_battery_names_one_that_is_enough():
    def audit(budget):
        return rc.audit(OwnHedge, TUNED, experts=2, rounds=100, budget=budget)

    (warning,) = audit(1000).warnings
    assert "too small for the battery" in warning
    enough = audit(int(warning.split()[-1].rstrip(".")))
    assert enough.warnings == ()
    played, due = enough.searched[1].split(": ")[1].split(" at ")[0].split(" of ")
    assert int(played) == int(due) > 30
