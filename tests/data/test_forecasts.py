"""`run --target`: the figures, the guarantees and the files."""

import csv
import json
import math
import sys
from pathlib import Path

import numpy as np
import pytest

import regretcore as rc
from tests.data.tables import refused

SALES = "day,low,high,sold\n2024-03-01,8,14,10\n2024-03-02,9,13,11\n2024-03-03,7,12,\n"
SECOND = """
class Second:
    def __init__(self, experts, rounds): pass
    def predict(self): return [0, 1]
    def update(self, losses): assert 0 <= min(losses) <= max(losses) <= 1
"""


def noisy(seed, asleep=0.0):
    rng = np.random.default_rng(seed)
    outcomes = rng.normal(100, 20, 80)
    columns = {name: outcomes + rng.uniform(-2, 2, 80) + rng.uniform(-1, 1) for name in "abc"}
    columns["b"][rng.random(80) < asleep] = np.nan
    return columns | {"y": outcomes}


def test_the_report_sets_the_learner_beside_its_benchmarks(command, saved):
    saved(SALES)
    record = json.loads(command("run", "table.csv", "--target", "sold", "--json").out)
    (poly,) = record["learners"]
    assert (record["rounds"], record["experts"], record["best_expert"]) == (
        2,
        ["low", "high"],
        "low",
    )
    assert (record["expert_losses"], record["average_loss"]) == ([8, 20], 1)
    assert record["best_mixture_weights"] == pytest.approx([8 / 13, 5 / 13])
    assert record["best_mixture_loss"] == pytest.approx(4 / 13)
    assert (poly["name"], poly["loss"], poly["regret"]) == ("ml-poly", 5, -3)
    assert poly["next_forecasts"] == pytest.approx([np.dot(poly["weights"], [7, 12])])
    assert poly["guarantee"]["claim"] == "ml-poly"
    text = command("run", "table.csv", "--target", "sold").out
    assert text.startswith("What was read\n  Outcome: sold. Forecasters: low, high.\n  From row 2")
    for part in ("plain average", "best fixed mixture", "RMSE", "no outcome yet"):
        assert part in text


def test_the_forecaster_who_is_right_is_best_and_the_error_without_a_target_names_it(
    command, saved
):
    saved("good,bad,y\n10,5,10\n")
    assert "--target" in command("run", "table.csv").err
    assert rc.run("table.csv", target="y").best_expert == "good"


@pytest.mark.parametrize(("loss", "total"), [("square", 20), ("absolute", 6), ("pinball:0.9", 0.6)])
def test_a_users_learner_pays_the_loss_of_its_forecast(command, saved, monkeypatch, loss, total):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    saved(SALES)
    saved(SECOND, "mine.py")
    flags = "--target", "4", "--loss", loss, "--learner", "mine.py:Second", "--json"
    (mine,) = json.loads(command("run", "table.csv", *flags).out)["learners"]
    assert (mine["loss"], mine["bound"]) == (pytest.approx(total), None)
    assert mine["next_forecasts"] == [12]


def test_the_forecasts_and_the_plot_are_saved(command, saved):
    saved(SALES.replace("sold", "=sold"))
    flags = "--forecasts", "out.csv", "--weights", "weights.csv", "--plot", "out.svg"
    assert command("run", "table.csv", "--target", "=sold", *flags).status == 0
    heading, *rows = csv.reader(Path("out.csv").read_text(encoding="utf-8-sig").splitlines())
    assert heading == ["day", "'=sold", "ml-poly"]
    assert rows[:2] == [["2024-03-01", "10.0", "11.0"], ["2024-03-02", "11.0", "9.0"]]
    assert rows[2][:2] == ["2024-03-03", ""]
    assert Path("weights.csv").read_text().splitlines()[1:] == [
        "ml-poly,1,2024-03-01,0.5,0.5",
        "ml-poly,2,2024-03-02,1.0,0.0",
    ]
    assert "Weights of ml-poly" in Path("out.svg").read_text()


def test_a_sleeper_is_not_best_for_having_been_absent():
    nobody = [None] * 4
    table = {"steady": [1] * 4, "rare": [None, None, 1.5, None], "gone": nobody, "y": [0] * 4}
    result = rc.run(table, target="y")
    assert result.expert_losses.tolist() == [4, 2.25, 0]
    assert (result.best_expert, result.best_loss) == ("steady", 4)
    assert result.forecasting.expert_rounds.tolist() == [4, 1, 0]
    assert result.learners[0].regret == 1.25**2 - 1
    assert "only on the rounds in which it is awake" in " ".join(str(result).split())


@pytest.mark.parametrize("loss", ["square", "absolute", "pinball:0.1"])
@pytest.mark.parametrize("seed", range(4))
def test_every_guarantee_that_is_shown_holds(loss, seed):
    table, learners = noisy(seed, asleep=seed / 4), ["ml-poly", "hedge", "adahedge", "ftl", "prod"]
    for each in rc.run(table, learners, target="y", loss=loss, loss_range=(0, 9)).learners:
        assert each.regret <= each.bound
    undeclared = rc.run(table, learners, target="y", loss=loss).learners
    assert [each.bound is None for each in undeclared] == [False] + [True] * 4


def test_the_square_loss_earns_its_own_bound_and_no_other_loss_does():
    options = {"target": "y", "params": {"eta": 0.5}, "loss_range": (0, 9)}
    square, absolute = (
        rc.run(noisy(0), "hedge", loss=loss, **options).learners[0].guarantee
        for loss in ("square", "absolute")
    )
    assert (square.claim, square.bound) == ("hedge-square-loss", pytest.approx(18 * math.log(3)))
    assert absolute.claim == "hedge-any-rate"


def test_the_bound_follows_the_units():
    plain, tiny = (
        rc.run({name: each * scale for name, each in noisy(1).items()}, target="y").learners[0]
        for scale in (1, 1e-90)
    )
    assert tiny.bound * 1e180 == pytest.approx(plain.bound)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"loss": "absolute"}, "needs --target"),
        ({"target": "y", "prices": True}, "give only one"),
        ({"target": "y", "cost": 0.01}, "a fee for trading"),
        ({"target": "y", "loss_range": (0, 1)}, "widen --range"),
        ({"target": "y", "loss_range": (50, 150)}, "starts at 0"),
        ({"target": ["y"]}, "a column's name"),
    ],
)
def test_options_that_do_not_fit_are_refused(options, message):
    with refused(message):
        rc.run(noisy(0), **options)


@pytest.mark.parametrize(
    "flags",
    [
        ["--forecasts", "out.csv"],
        ["--target", "sold", "--forecasts", "table.csv"],
        ["--target", "sold", "--forecasts", "out.csv", "--weights", "out.csv"],
    ],
)
def test_an_output_that_would_be_wrong_is_refused_and_nothing_is_written(command, saved, flags):
    source = saved(SALES)
    assert command("run", "table.csv", *flags).status == 2
    assert (source.read_text(), Path("out.csv").exists()) == (SALES, False)


@pytest.mark.parametrize("scale", [1, 0.1, 0.3, 7e5])
def test_a_regret_that_cancels_leaves_no_residue_to_take_the_weight(scale):
    rows = np.array([[np.nan, 0, 2, 4], [np.nan, 3, 4, 1], [10, 20, np.nan, np.nan]]) * scale
    assert rc.run(rows, target=4).learners[0].forecasts[-1] == pytest.approx(15 * scale)


def test_rounding_never_takes_the_regret_past_the_bound():
    copies = dict.fromkeys("abcdef", (0.1, 0.7, 0.3)) | {"y": [0, 0.2, 0.9]}
    assert rc.run(copies, target="y").learners[0].regret == 0
    level = 1e15 + np.array([0, 2, 1])
    (poly,) = rc.run({"a": level, "b": level + 3, "y": level}, target="y").learners
    assert 0 < poly.regret <= poly.bound
