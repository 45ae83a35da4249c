"""An audit's arguments, its report, and where it can run."""

import json
import subprocess
import sys
import threading

import joblib
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import regretcore as rc
from tests.auditing.test_chance import GlobalNumpy
from tests.auditing.zoo import TUNED, OwnHedge, Stale

SMALL = {"experts": 2, "rounds": "1..30", "budget": 8000}
# Enough that a wave fills several parcels; a single one is not sent to a worker.
SHARED = {"experts": (2, 3), "rounds": "1..60", "budget": 120_000, "seed": 3}

SOURCE = """
import numpy as np
{extra}

class Mine:
    def __init__(self, experts, rounds):
        self.eta, self.totals = np.sqrt(8 * np.log(experts) / rounds), np.zeros(experts)

    def predict(self):
        weights = np.exp(-self.eta * self.totals)
        return weights / weights.sum()

    def update(self, losses):
        self.totals += losses
"""


@pytest.fixture(scope="module")
def alone():
    return rc.audit(OwnHedge, TUNED, **SHARED, jobs=1)


@pytest.mark.parametrize("rounds", [7, "7", [7], range(7, 8), np.array([7]), " 7..7 ", iter([7])])
def test_sizes_may_be_written_in_many_ways(rounds):
    report = rc.audit("hedge", TUNED, experts=2, rounds=rounds, budget=500)
    assert [(size.rounds, size.experts) for size in report.sizes] == [(7, 2)]


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ({"rounds": []}, "empty"),
        ({"rounds": "1-5"}, "1..500"),
        ({"rounds": range(10**15)}, "rounds"),
        ({"rounds": 2.5}, "whole"),
        ({"rounds": 10**6, "experts": 1000}, "separately"),
        ({"budget": 0}, "budget"),
        ({"jobs": 0}, "jobs"),
        ({"seed": -1}, "seed"),
        ({"time_limit": 0}, "time_limit"),
        ({"assume": ["binery"]}, "binary"),
        ({"kind": "probable", "delta": 1}, "delta"),
        ({"feedback": "bandit"}, "arm, loss"),
        ({"params": {"eta": -1}}, "eta"),
        ({"params": {"eta": "K"}}, "'K'"),
        ({"bound": "eta", "params": {"eta": "1/t"}}, "single number"),
        ({"bound": "1/0"}, "divides by zero"),
        ({"bound": "log(-1-L_star)"}, "undefined"),
        ({"learner": rc.Hedge(2, 2)}, "instance"),
        ({"learner": "eg"}, "prices"),
        ({"learner": "math:nothing"}, "cannot load"),
    ],
)
def test_bad_input_is_refused_with_advice(options, advice):
    with pytest.raises(rc.InputError, match=advice):
        rc.audit(**{"learner": "hedge", "bound": TUNED} | SMALL | options)


def test_one_expert_has_no_regret_and_no_ratio():
    report = rc.audit(OwnHedge, TUNED, **SMALL | {"experts": 1, "budget": 30_000})
    assert (report.verdict, report.tightness) == ("survived", None)


@pytest.mark.parametrize("bound", ["0", "-1", "T - 1", "sqrt(L_star)"])
def test_a_bound_that_is_not_positive_is_still_held(bound):
    report = rc.audit(OwnHedge, bound, **SMALL)
    assert (report.verdict, len(report.witness.losses)) == ("refuted", 1)
    json.dumps(report.to_dict(), allow_nan=False)


@pytest.mark.parametrize("bound", ["9*T/log(T)", "T + 0*log(L_star)"])
def test_where_a_bound_is_undefined_is_skipped_and_said(bound):
    report = rc.audit(OwnHedge, bound, **SMALL)
    assert report.verdict == "survived"
    assert "undefined" in report.notes[0]


def test_assumptions_restrict_the_witness():
    ties = {"params": {"ties": "uniform"}, **SMALL}
    assert rc.audit("ftl", "(T+1)/4", **ties).verdict == "refuted"
    assert rc.audit("ftl", "(T+1)/4", **ties, assume="binary").verdict == "survived"
    both = ("binary", "perfect-expert")
    report = rc.audit("ftl", "log(N) + 1", **ties | {"experts": 5}, assume=both)
    assert report.witness.regret == pytest.approx(1 / 2 + 1 / 3 + 1 / 4 + 1 / 5)
    assert np.sum(report.witness.losses, axis=0).min() == 0


def test_a_fault_at_one_horizon_is_found():
    class Unlucky(OwnHedge):
        def __init__(self, experts, rounds):
            super().__init__(experts, rounds)
            self.eta *= rounds != 13

    report = rc.audit(Unlucky, TUNED, experts=2, rounds="1..100", budget=100_000)
    assert len(report.witness.losses) == 13


def test_progress_rises_to_the_budget_and_an_interrupt_keeps_the_best():
    seen = []
    whole = rc.audit(OwnHedge, TUNED, **SMALL, progress=lambda *pair: seen.append(pair))
    assert seen == sorted(seen)
    assert 7000 < seen[-1][0] <= seen[-1][1] == whole.budget == 8000

    def interrupt(done, total):
        if done > 1000:
            raise KeyboardInterrupt

    cut = rc.audit(OwnHedge, TUNED, **SMALL, progress=interrupt)
    assert (cut.verdict, cut.complete) == ("inconclusive", False)
    assert rc.play(OwnHedge, cut.witness.losses).regret == pytest.approx(cut.witness.regret)


def test_the_report_is_the_same_on_two_workers(alone):
    assert "Hypothesis" in " ".join(alone.searched)
    assert rc.audit(OwnHedge, TUNED, **SHARED, jobs=2) == alone


@pytest.mark.slow
@pytest.mark.parametrize(
    ("learner", "bound", "kind"), [(Stale, f"1.9*{TUNED}", None), (GlobalNumpy, "T", "expected")]
)
def test_so_are_a_refutation_and_an_estimate(learner, bound, kind):
    reports = [rc.audit(learner, bound, **SHARED, kind=kind, jobs=jobs) for jobs in (1, 3)]
    assert reports[0] == reports[1]


@pytest.mark.slow
@pytest.mark.parametrize("processes", [True, False])
def test_the_report_is_the_same_on_a_dask_cluster(alone, processes):
    from distributed import Client, LocalCluster, get_task_stream

    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "processes": processes}
    with (
        LocalCluster(n_workers=2, threads_per_worker=2, protocol="tcp://", **options) as cluster,
        Client(cluster),
        get_task_stream() as tasks,
        joblib.parallel_config(backend="dask"),
    ):
        assert rc.audit(OwnHedge, TUNED, **SHARED, jobs=4) == alone
    assert tasks.data


def test_a_learner_that_cannot_travel_is_audited_here():
    lock = threading.Lock()

    class Local(Stale):
        def predict(self):
            with lock:
                return super().predict()

    assert rc.audit(Local, TUNED, **SHARED, jobs=2).verdict == "refuted"


@pytest.mark.slow
def test_a_learner_in_a_script_reaches_the_workers(alone, tmp_path):
    call = f"print(rc.audit(Mine, {TUNED!r}, **{SHARED!r}, jobs=2).tightness)"
    script = tmp_path / "script.py"
    script.write_text(SOURCE.format(extra="import regretcore as rc") + call)
    printed = subprocess.check_output([sys.executable, script], text=True)
    assert float(printed) == pytest.approx(alone.tightness)


def test_constants_in_a_users_module_change_nothing(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    reports = []
    for name, extra in (("plain_one", ""), ("numbered", f"LUCKY = {list(range(101, 256, 3))}")):
        (tmp_path / f"{name}.py").write_text(SOURCE.format(extra=extra))
        report = rc.audit(f"{name}:Mine", TUNED, experts=3, rounds=5, budget=40_000, jobs=1)
        assert "Hypothesis" in " ".join(report.searched)
        reports.append(report.to_dict() | {"learner": None})
    assert reports[0] == reports[1]


@settings(max_examples=1)
@given(st.just(3))
def test_an_audit_works_inside_a_hypothesis_test(alone, seed):
    assert rc.audit(OwnHedge, TUNED, **SHARED | {"seed": seed}, jobs=1) == alone


def test_the_one_line_assertion():
    assert rc.assert_bound(OwnHedge, TUNED, **SMALL).verdict == "survived"
    with pytest.raises(AssertionError, match=r"REFUTED(.|\n)*\(0, 1\) × 2"):
        rc.assert_bound(Stale, TUNED, **SMALL)
