"""What a report or a refusal says, where a reader could be misled."""

import numpy as np
import pytest

import regretcore as rc
from tests.auditing.zoo import TUNED, OwnHedge

SMALL = {"experts": 2, "rounds": "1..5", "budget": 3000}


class SelfSeeded(OwnHedge):
    def __init__(self, experts, rounds):
        super().__init__(experts, rounds)
        self.choices, self.rng = np.eye(experts), np.random.default_rng(42)

    def predict(self):
        return self.rng.choice(self.choices, p=super().predict())


@pytest.mark.parametrize("kind", ["expected", "always"])
def test_a_bound_by_chance_says_when_the_learner_showed_no_chance(kind):
    report = rc.audit(SelfSeeded, TUNED, kind=kind, **SMALL)
    assert report.verdict == "refuted"
    assert any("played the same" in note for note in report.notes) == (kind == "expected")


def test_a_replay_claims_no_search(tmp_path):
    rc.audit(SelfSeeded, TUNED, **SMALL).save(tmp_path / "witness.json")
    assert str(rc.replay(tmp_path / "witness.json", OwnHedge)).startswith("SURVIVED: this one case")


def test_a_wide_table_shows_its_best_expert():
    class IgnoresOne(OwnHedge):
        def update(self, losses):
            losses[9] = 1
            super().update(losses)

    report = rc.audit(IgnoresOne, TUNED, experts=12, rounds=60, budget="quick")
    assert np.sum(report.witness.losses, axis=0).argmin() == 9
    assert "expert 6  ...  expert 9  ..." in str(report)


def test_a_missing_delta_names_the_flags():
    with pytest.raises(rc.InputError, match="--kind probable --delta"):
        rc.audit("hedge", "delta*T")
