import json
import math

import numpy as np
import pytest

import regretcore as rc
from regretcore.auditing.worst.growth import fit_trend
from regretcore.settings import Setting
from tests.auditing.failing_adams import BoxAdam, ExpertsAdam
from tests.auditing.zoo import OwnHedge

SHAPE = "sqrt(T*log(N))"
TINY = {"rounds": "4,8,16", "budget": 1500}
LADDER = (125, 250, 500, 1000)


class Fragile(OwnHedge):
    def update(self, losses):
        super().update(losses)
        if self.totals.max() >= 7:
            raise OverflowError("too much")


class Coin:
    """Whatever the table, its mean regret is at most T/2."""

    def __init__(self, experts, rounds, rng):
        self.play = np.eye(2)[rng.integers(2)]

    def predict(self):
        return self.play

    def update(self, losses):
        pass


class Window(OwnHedge):
    def __init__(self, experts, rounds, window: int = 1):
        super().__init__(experts, rounds)
        self.rows = [np.zeros(experts)] * window

    def update(self, losses):
        self.rows = [*self.rows[1:], losses]
        self.totals = sum(self.rows)


class Squared(Setting):
    def paid(self, losses, plays):
        return ((plays - losses) ** 2).sum(axis=1)

    def best(self, run):
        return run.losses.mean(axis=0)


class Middle:
    def __init__(self, dimension):
        self.point = np.full(dimension, 0.5)

    def predict(self):
        return self.point

    def update(self, outcome):
        pass


@pytest.fixture(scope="module")
def hedge():
    return rc.worst_case("hedge", SHAPE, experts=2, rounds="1..100", budget=8000)


@pytest.mark.parametrize(
    ("regret", "growth"),
    [
        (lambda t: 0.0, "none"),
        (lambda t: 3.0, "bounded"),
        (lambda t: 1 + math.log(t), "logarithmic"),
        (lambda t: t**0.25, "sublinear"),
        (lambda t: t / 5 - math.sqrt(t) / 3, "linear"),
        (lambda t: t**1.5, "superlinear"),
        (lambda t: t - 300, None),
    ],
)
def test_growth_is_named(regret, growth):
    assert fit_trend({rounds: regret(rounds) for rounds in LADDER}).growth == growth


def test_a_linear_term_behind_a_constant_is_noticed():
    assert fit_trend({t: 70 + t / 80 for t in LADDER}).steady_rate == pytest.approx(1 / 80)
    assert fit_trend({t: t**0.5 for t in LADDER}).steady_rate is None


@pytest.mark.parametrize("horizons", [(1000,), (10, 1000), (500, 700, 1000), (1, 2, 4)])
def test_an_exponent_needs_horizons_well_apart(horizons):
    assert fit_trend({rounds: float(rounds) for rounds in horizons}).exponent is None


def test_the_witness_attains_the_constant(hedge):
    losses = np.array(hedge.witness.losses)
    shape = math.sqrt(len(losses) * math.log(2))
    assert rc.play(rc.Hedge, losses).regret == pytest.approx(hedge.constant * shape)
    assert hedge.constant == max(size.regret / size.bound for size in hedge.sizes)
    assert 0.66 < hedge.constant < math.sqrt(0.5)
    assert hedge.exponent == pytest.approx(0.5, abs=0.06)
    assert "lower estimates" in str(hedge)
    assert "LINEAR" not in str(hedge)


def test_a_saved_result_can_be_replayed_and_tried(hedge, tmp_path):
    hedge.save(path := tmp_path / "worst.json")
    assert json.loads(path.read_text()) == hedge.to_dict()
    again = rc.replay(path)
    assert (again.verdict, again.tightness) == ("survived", pytest.approx(1))
    report = rc.audit("hedge", f"0.66*{SHAPE}", experts=2, rounds=3, tables=[path], budget=300)
    assert report.verdict == "refuted"


def test_one_horizon_gives_no_exponent_and_says_so():
    result = rc.worst_case("ftl", experts=2, rounds=10, budget=1000)
    assert (result.exponent, result.constant, result.witness.bound) == (None, None, None)
    assert "at least 3 horizons" in str(result)


def test_a_shape_in_the_losses_does_not_lower_the_regret():
    result = rc.worst_case("ftl", "1 + L_star^2", experts=2, **TINY)
    assert result.sizes[-1].regret >= 7
    least = np.sum(result.witness.losses, axis=0).min()
    assert result.constant == pytest.approx(result.witness.regret / (1 + least**2))


def test_a_shape_of_zero_is_left_out_with_a_note():
    options = {"domain": "ball", "dimension": 1, "strong_convexity": 1}
    result = rc.worst_case("ogd", "log(T)", rounds="1,4,16", budget=1000, **options)
    assert [size.tightness is None for size in result.sizes] == [True, False, False]
    assert "No constant covers a case with T = 1" in str(result).split("\n\n")[0]


def test_on_all_of_space_the_rivals_lie_in_the_unit_ball(tmp_path):
    result = rc.worst_case("ogd", params={"eta": 1}, domain="space", dimension=1, **TINY)
    losses = np.array(result.witness.losses)[:, 0]
    points = -np.cumsum(losses) + losses
    assert result.witness.regret == pytest.approx(points @ losses + abs(losses.sum()))
    assert "norm at most 1" in str(result)
    result.save(tmp_path / "space.json")
    assert rc.replay(tmp_path / "space.json").verdict == "survived"


def test_a_setting_of_ones_own():
    result = rc.worst_case(Middle, "T*d", setting=Squared, dimension="1,2", **TINY)
    assert (result.growth, result.constant) == ("linear", pytest.approx(0.25))


def test_a_portfolio():
    result = rc.worst_case("eg", let={"r": 0.5}, experts=2, rounds=8, budget=1500)
    assert 0 < result.witness.regret < math.sqrt(8 * math.log(2) / 2) / 0.5


def test_a_random_learner_gets_its_mean_on_fresh_seeds():
    result = rc.worst_case(Coin, experts=2, rounds=10, budget=8000)
    (size,) = result.sizes
    assert abs(size.regret - 5) < 4 * size.standard_error < 3
    assert result.witness.data["seed"] == result.to_dict()["seeds"]["confirmation"]
    assert "estimates, and chance" in result.notes[0]


def test_tuning_lands_near_the_minimax_rate():
    result = rc.worst_case("hedge", tune="eta=0.01..2", experts=2, rounds=60, budget=8000)
    tuning = result.tuning
    assert tuning.value == pytest.approx(math.sqrt(8 * math.log(2) / 60), rel=0.2)
    assert tuning.regret == min(regret for _, regret in tuning.tried)
    assert tuning.regret == pytest.approx(result.witness.regret, rel=1e-12)
    assert result.to_dict()["params"] == {"eta": tuning.value}
    for value, regret in tuning.tried:
        replayed = rc.play(rc.Hedge, result.witness.losses, params={"eta": value})
        assert replayed.regret <= regret + 1e-9


def test_tuning_a_whole_number_and_a_letter():
    small = {"experts": 2, "rounds": 6, "budget": 600}
    whole = rc.worst_case(Window, tune={"window": (1, 6)}, **small)
    assert {type(value) for value, _ in whole.tuning.tried} == {int}
    letter = rc.worst_case("hedge", params={"eta": "c/T"}, tune="c=-1..0.5", **small)
    assert letter.to_dict()["let"] == {"c": 0.5}
    assert [note.split()[0] for note in letter.notes] == ["Values", "The"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"tune": "eta"}, "NAME=LOW..HIGH"),
        ({"tune": {"eta": 3}}, "NAME=LOW..HIGH"),
        ({"tune": "eta=2..1"}, "LOW below HIGH"),
        ({"tune": "eta=1..T"}, "must be numbers"),
        ({"tune": {"eta": (0, math.inf)}}, "finite"),
        ({"tune": {"eta": (0, 1), "prior": (0, 1)}}, "one name at a time"),
        ({"tune": "ate=1..2"}, "unknown Hedge parameter"),
        ({"tune": "eta=1..2", "params": {"eta": 1}}, "both given and tuned"),
        ({"tune": "eta=-2..-1"}, "at least 0"),
        ({"shape": "R <= T"}, "no sign"),
        ({"shape": "sqrt(X)"}, "unknown name 'X'"),
        ({"assume": "T >= 100"}, "assumption"),
    ],
)
def test_bad_input(options, message):
    with pytest.raises(rc.InputError, match=message):
        rc.worst_case("hedge", **TINY, **options)


def test_a_failure_names_its_round_and_cause():
    with pytest.raises(rc.LearnerError, match=r"round \d+: .*too much.*N = 2") as raised:
        rc.worst_case(Fragile, experts=2, **TINY)
    assert raised.value.round >= 7


@pytest.mark.parametrize("tune", [None, "eta=0.1..1"])
def test_an_interrupt_gives_the_best_so_far(tune):
    def interrupt(done, total):
        if done > 500:
            raise KeyboardInterrupt

    result = rc.worst_case("hedge", SHAPE, tune=tune, experts=2, progress=interrupt, **TINY)
    assert not result.complete
    assert result.witness.regret > 0
    assert str(result).startswith("Interrupted")


@pytest.mark.slow
def test_workers_change_nothing():
    options = {"experts": "2,3", "rounds": "1..60", "budget": 15_000, "tune": "eta=0.1..1"}
    alone, shared = (rc.worst_case("hedge", SHAPE, jobs=jobs, **options) for jobs in (1, 2))
    assert alone.to_dict() == shared.to_dict()


@pytest.mark.slow
def test_exp3_grows_like_a_root():
    result = rc.worst_case("exp3", experts=5, rounds="1..1000")
    assert result.exponent == pytest.approx(0.5, abs=0.1)


@pytest.mark.slow
def test_tuned_hedge_meets_its_theorem():
    result = rc.worst_case(OwnHedge, SHAPE, experts=10, rounds="1..1000", budget=150_000)
    assert result.exponent == pytest.approx(0.5, abs=0.05)
    assert 0.69 <= result.constant < math.sqrt(0.5)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("learner", "options"),
    [(BoxAdam, {"domain": "box", "dimension": 1}), (ExpertsAdam, {"experts": 2})],
)
def test_adam_looks_linear(learner, options):
    result = rc.worst_case(learner, budget=170_000, **options)
    assert result.exponent == pytest.approx(1, abs=0.05)
    assert "looks LINEAR" in str(result)
