import json
from pathlib import Path

import pytest

SMALL = ("--experts", 2, "--rounds", "25,50,100", "--budget", 4000)


def test_it_says_when_regret_looks_linear(command):
    done = command("worst", "ftl", *SMALL)
    assert done.status == 0
    assert "looks LINEAR" in done.out
    assert "lower estimates" in done.out


@pytest.mark.slow
def test_json_a_saved_file_and_a_plot(command):
    files = ("--json", "--save", "worst.json", "--plot", "worst.svg")
    options = ("--shape", "sqrt(T)", "--tune", "eta=0.1..2", "--experts", 2, "--rounds", "2,4,8")
    done = command("worst", "hedge", *options, "--budget", 1000, *files)
    record = json.loads(done.out)
    assert record == json.loads(Path("worst.json").read_text())
    assert record["format"] == 1
    assert record["constant"] == pytest.approx(
        max(size["regret"] / size["rounds"] ** 0.5 for size in record["sizes"])
    )
    assert {key: record["tuning"][key] for key in ("value", "regret")} in record["tuning"]["tried"]
    assert "values tried" in Path("worst.svg").read_text()
    assert command("replay", "worst.json").status == 0


def test_a_failing_learner_and_bad_input_differ_in_status(command):
    Path("mine.py").write_text(
        "class Mine:\n"
        "    def __init__(self, experts, rounds): pass\n"
        "    def predict(self): return [1, 1]\n"
        "    def update(self, losses): pass\n"
    )
    failed = command("worst", "mine.py:Mine", *SMALL)
    assert (failed.status, failed.out) == (1, "")
    assert "round 1" in failed.err
    assert command("worst", "hedge", "--tune", "eta=1..2", "--tune", "c=1..2").status == 2


@pytest.mark.parametrize("tuning", [[], ["--tune", "eta=0.1..2"]])
def test_a_learner_that_exits_is_an_error_and_no_result(command, tuning):
    Path("exits.py").write_text(
        "import os\n"
        "class Exits:\n"
        "    def __init__(self, experts, rounds, eta=1): self.rounds = 0\n"
        "    def predict(self): return [0.5, 0.5]\n"
        "    def update(self, losses):\n"
        "        self.rounds += 1\n"
        "        if self.rounds == 70: os._exit(0)\n"
    )
    result = command("worst", "exits.py:Exits", "--experts", "2", "--budget", "quick", *tuning)
    assert (result.status, result.out) == (1, "")
    assert "round 70: update() ended the process" in result.err
