"""The lessons' examples run as copied, and the results that they only quote are true."""

import json
import math
import re
import subprocess
import sys
import textwrap
from pathlib import Path

import numpy as np
import pytest

import regretcore as rc
from docs.experiments import bandits, ftrl, widgets
from regretcore.claims import find_claim
from regretcore.convex import FTRL, Box, LazyOGD, SquaredL2, play_convex
from regretcore.games import solve_game

PAGES = Path(__file__).parents[2] / "docs" / "pages"
LANGUAGES = ("en", "ru")
EACH_ALONE = """
import json, sys
blocks, missing = json.load(sys.stdin)
sys.modules.update(dict.fromkeys(missing))
for page, code in blocks:
    exec(compile(code, page, "exec"), {"__name__": "__main__"})
"""


def examples(path):
    text = path.read_text(encoding="utf-8")
    blocks = re.findall(r"^( *)```python\n(.*?)^\1```", text, flags=re.MULTILINE | re.DOTALL)
    return [textwrap.dedent(code) for _, code in blocks]


def run_example(chapter, marker):
    """Run the chapter's example that contains `marker`, and return its names."""
    (code,) = (code for code in examples(PAGES / "lesson" / chapter) if marker in code)
    names = {"__name__": "__main__"}
    exec(code, names)
    return names


@pytest.mark.parametrize("needs_data", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_each_example_runs_alone_and_without_heavy_packages_unless_it_loads_data(needs_data):
    pages = {code: path.name for path in PAGES.glob("lesson*/*.md") for code in examples(path)}
    blocks = [
        (page, code)
        for code, page in pages.items()
        if (".datasets" in code or "sklearn" in code) == needs_data
    ]
    missing = [] if needs_data else ["scipy", "sympy", "sklearn", "matplotlib"]
    assert blocks
    process = subprocess.run(
        [sys.executable, "-c", EACH_ALONE],
        input=json.dumps([blocks, missing]),
        capture_output=True,
        encoding="utf-8",
    )
    assert process.returncode == 0, process.stderr


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_chapter_centres_lazy_descent_where_its_claim_does(language):
    centred = r"\Pi(x_1-\eta\sum"
    page = (PAGES / "lesson" / f"ftrl.{language}.md").read_text(encoding="utf-8")
    assert centred in find_claim("lazy-ogd-tuned").context.en
    assert centred in re.sub(r"\s|\\Big", "", page)


def test_lazy_descent_keeps_its_bound_only_when_centred_at_the_start():
    far = ftrl.far()
    interval, slopes = Box(1, low=far["low"], high=far["high"]), [[-1]] * far["rounds"]
    eta = far["rounds"] ** -0.5
    centred = play_convex(LazyOGD, slopes, interval, params={"eta": eta})
    plain = play_convex(FTRL, slopes, interval, params={"eta": eta, "regulariser": SquaredL2()})
    assert (centred.regret, plain.regret) == pytest.approx((far["from_start"], far["from_zero"]))
    assert centred.regret < far["bound"] < plain.regret


def test_the_stability_term_of_an_unconstrained_square_cannot_be_halved():
    slopes, eta = np.array([0.5, -1, 0.25, 0]), 0.1
    points = ftrl.plays(FTRL, slopes, regulariser=SquaredL2(), eta=eta)
    assert -np.diff(points) * slopes[:-1] == pytest.approx(eta * slopes[:-1] ** 2)


def test_mirror_descent_with_the_entropy_meets_the_bound_for_one_round():
    rng = np.random.default_rng(0)
    play, rival = rng.dirichlet([1, 1], (2, 5000))
    slopes, eta = rng.uniform(-1, 1, play.shape), 0.3
    moved = play * np.exp(-eta * slopes)
    moved /= moved.sum(axis=1, keepdims=True)
    fall = (rival * np.log(moved / play)).sum(axis=1)
    shortfall = (slopes * (play - rival)).sum(axis=1) - fall / eta
    assert 0.9 < (shortfall / (eta * np.abs(slopes).max(axis=1) ** 2 / 2)).max() <= 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_auditor_makes_ucb_lose_in_every_round(language):
    names = run_example(f"bandits.{language}.md", "class UCB")
    losses = np.asarray(names["found"].losses)
    assert names["report"].verdict == "refuted"
    assert rc.play(names["UCB"], losses).loss == len(losses)
    assert losses.mean(axis=0).tolist() == [0.5, 0.5]


def test_ucb_keeps_its_logarithmic_bound_on_independent_losses():
    learner = run_example("bandits.en.md", "class UCB")["UCB"]
    rounds, means, gap = 3000, (0.3, 0.7), 0.4
    regrets = []
    for table in np.random.default_rng(0).random((10, rounds, 2)) < means:
        ucb = learner(2, rounds)
        for losses in table:
            arm = ucb.predict().argmax()
            ucb.update(arm, losses[arm])
        regrets.append(gap * ucb.pulls[1])
    assert np.mean(regrets) <= 8 * math.log(rounds) / gap + (1 + math.pi**2 / 3) * gap


@pytest.mark.parametrize("language", LANGUAGES)
def test_hedge_finds_a_blend_or_weights_that_rule_one_out(language):
    blend = run_example(f"games.{language}.md", "def blend")["blend"]
    rng, epsilon, answers = np.random.default_rng(0), 0.1, set()
    for _ in range(30):
        foods, needs = rng.random((5, 4)), rng.uniform(0.2, 0.6, 5)
        answer, weights = blend(foods, needs, epsilon)
        answers.add(answer)
        assert weights.sum() == pytest.approx(1)
        if answer == "blend":
            assert (foods @ weights >= needs - epsilon).all()
        else:
            assert (weights @ foods < weights @ needs).all()
            assert solve_game(foods - needs[:, None]).value < 0
    assert answers == {"blend", "impossible"}


def test_the_standard_error_is_quoted_for_as_many_runs_as_the_widget_plays():
    assert len(widgets.SEEDS) == bandits.WIDGET_RUNS
