"""Learners that end or hang their process, and all that must cross from the child to its caller."""

import ctypes
import faulthandler
import json
import os
import signal
import sys
import threading
import time
import warnings
from functools import partial

import joblib
import numpy as np
import pytest

import regretcore as rc
from regretcore.auditing import children, lifetimes
from regretcore.auditing.executors import Workers
from regretcore.auditing.isolation import isolated
from regretcore.auditing.runner import Runner
from regretcore.auditing.search import tasks
from regretcore.protocol.construction import generator
from regretcore.protocol.driver import LEARNER_STREAM
from tests.auditing.test_learner_faults import faulty
from tests.auditing.zoo import TUNED, OwnHedge

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it relies on fork and signals")

TINY = {"experts": 2, "rounds": "1..12", "budget": 1500}
EXITED = "ended the process with exit status 0"


@pytest.fixture(autouse=True)
def _forking(monkeypatch, request):
    """Threads that other tests have left must not decide how the child starts."""
    is_fresh = "fresh" in request.node.name
    if "native" not in request.node.name:
        monkeypatch.setattr(children, "_has_native_threads", lambda: is_fresh)


def leave(*_):
    os._exit(0)


def segfault():
    faulthandler._sigsegv()  # unlike a real one, it writes no core file


def hold_the_lock():
    ctypes.PyDLL(None).sleep(600)


def audited(learner, bound=TUNED, **options):
    return isolated(partial(rc.audit, learner, bound, **TINY | options))


@pytest.mark.parametrize(
    ("method", "fault", "cause"),
    [
        ("update", leave, EXITED),
        ("predict", segfault, "ended the process with SIGSEGV"),
        ("update", faulthandler._sigabrt, "ended the process with SIGABRT"),
        pytest.param(
            "predict", hold_the_lock, "did not return within 0.2 s", marks=pytest.mark.slow
        ),
    ],
)
def test_a_death_is_a_learner_error_that_replays(method, fault, cause, tmp_path):
    learner, hangs = faulty(method, fault), fault is hold_the_lock
    report = audited(learner, time_limit=0.2 if hangs else 10)
    assert report.verdict == "learner-error"
    assert report.error.startswith(f"round 7: {method}() {cause}")
    assert (report.witness.data["round"], len(report.witness.losses)) == (7, 12 if hangs else 7)
    report.save(tmp_path / "death.json")
    assert isolated(partial(rc.replay, tmp_path / "death.json", learner)).error == report.error
    assert rc.replay(tmp_path / "death.json", OwnHedge).verdict == "survived"


def test_assert_bound_fails_on_a_death_with_a_formula_or_a_claim():
    class Stillborn(OwnHedge):
        def __init__(self, experts, rounds):
            leave()

    with pytest.raises(AssertionError, match=rf"__init__\(\) {EXITED}"):
        rc.assert_bound(Stillborn, TUNED)
    with pytest.raises(AssertionError, match=rf"(?s)round 7: update\(\) {EXITED}.*hedge-tuned"):
        rc.assert_bound(faulty("update", leave), "hedge-tuned")


def picky(is_armed, fault):
    """Return a learner that calls `fault` in round 4 of those games that `is_armed` picks."""

    class Picky(OwnHedge):
        rows = ()

        def update(self, losses):
            self.rows = (*self.rows, losses.tolist())
            if len(self.rows) == 4 and is_armed():
                fault(self.rows)
            super().update(losses)

    return Picky


def is_within(name, test=lambda frame: True):
    frame = sys._getframe()
    while frame is not None and frame.f_code.co_name != name:
        frame = frame.f_back
    return frame is not None and test(frame)


@pytest.mark.parametrize(
    "is_armed",
    [
        lambda: is_within(Runner.run.__name__, lambda frame: frame.f_locals["steering"]),
        lambda: is_within("look_ahead"),
    ],
    ids=["adaptive adversary", "beam search"],
)
def test_the_witness_has_the_rows_that_were_decided_during_the_game(
    is_armed, tmp_path, monkeypatch
):
    def record_and_leave(rows):
        (tmp_path / "rows").write_text(json.dumps(rows))
        leave()

    monkeypatch.setitem(tasks.PLANS, "survey", {"looking ahead": 0.5, "openings": 1.0})
    report = audited(picky(is_armed, record_and_leave), rounds=6, budget=8000)
    rows = json.loads((tmp_path / "rows").read_text())
    assert (report.error, report.witness.losses[:4]) == (f"round 4: update() {EXITED}", rows)
    assert np.any(rows)


def test_a_bandit_learner_is_reported_under_its_own_rules_and_seed(tmp_path):
    class Bandit:
        def __init__(self, experts, rounds, rng):
            self.play, self.luck = np.full(experts, 1 / experts), rng.random()

        def predict(self):
            return self.play

        def update(self, arm, loss):
            if self.luck < 0.6 and is_within("samples"):
                (tmp_path / "luck").write_text(repr(self.luck))
                leave()

    report = audited(Bandit, "T", seed=3)
    assert (report.verdict, report.feedback, report.kind) == ("learner-error", "bandit", "expected")
    luck = generator(report.witness.data["seed"], LEARNER_STREAM).random()
    assert repr(luck) == (tmp_path / "luck").read_text()


def test_a_death_in_other_code_of_the_users_is_bad_input(tmp_path):
    (tmp_path / "dies.py").write_text("import os; os._exit(0)")
    with pytest.raises(rc.InputError, match=f"cannot load .*dies.py {EXITED}"):
        audited(f"{tmp_path}/dies.py:Mine")
    with pytest.raises(rc.InputError, match=rf"the bound \(.*leave\) {EXITED}"):
        audited(OwnHedge, leave)
    with pytest.raises(rc.InputError, match=r"sys.exit\(0\)"):
        isolated(partial(sys.exit, 0))


def test_a_death_that_is_not_the_learners_accuses_nobody():
    with pytest.raises(ChildProcessError, match=EXITED):
        isolated(partial(leave))
    with pytest.raises(ChildProcessError, match="SIGTERM"):
        audited(faulty("update", lambda: os.kill(os.getpid(), signal.SIGTERM)))


def test_the_report_and_the_progress_are_those_of_an_audit_in_this_process():
    lock, here, there = threading.Lock(), [], []

    class Unpicklable(OwnHedge):
        guard = lock

    report = rc.audit(Unpicklable, TUNED, **TINY, progress=lambda *pair: here.append(pair))
    assert audited(Unpicklable, progress=lambda *pair: there.append(pair)) == report
    assert there == here != []


def test_the_caller_can_interrupt_from_its_callback():
    def interrupt(done, total):
        if done > 300:
            raise KeyboardInterrupt

    cut = audited(OwnHedge, progress=interrupt)
    assert cut == rc.audit(OwnHedge, TUNED, **TINY, progress=interrupt)
    assert not cut.complete


def test_a_warning_is_shown_once_though_the_work_starts_again():
    def work():
        warnings.warn("mind this", FutureWarning, stacklevel=1)
        return rc.audit(faulty("update", leave), TUNED, **TINY).verdict

    with pytest.warns(FutureWarning) as caught:
        assert isolated(partial(work)) == "learner-error"
    assert [str(each.message) for each in caught] == ["mind this"]


def test_where_no_process_can_start_the_work_is_done_here(monkeypatch):
    def refuse():
        raise OSError("not supported")

    assert isolated(partial(os.getpid)) != os.getpid()
    monkeypatch.setattr(os, "fork", refuse)
    assert isolated(partial(os.getpid)) == os.getpid()


def test_a_suspension_does_not_count_as_time(monkeypatch):
    monkeypatch.setattr(time, "process_time", lambda: 0.0)
    monkeypatch.setattr(time, "monotonic", lambda: 0.0)
    stopwatch = lifetimes.Stopwatch()
    monkeypatch.setattr(time, "monotonic", lambda: 3600.0)
    assert stopwatch.poll() == lifetimes.LONGEST_GAP


def test_joblibs_configuration_decides_the_jobs_unless_they_are_given():
    def places(jobs):
        return set(Workers(None, jobs).map(lambda *_: threading.get_ident(), range(4)))

    with joblib.parallel_config("threading", n_jobs=1):
        assert places(-1) == {threading.get_ident()}
        assert threading.get_ident() not in places(2)


@pytest.mark.slow
def test_a_fresh_interpreter_gives_the_same_report():
    learner = faulty("update", leave)
    report = audited(learner, rounds=7)
    assert (report.verdict, report.error) == ("learner-error", f"round 7: update() {EXITED}")
    with joblib.parallel_config(n_jobs=3):
        seen = isolated(partial(lambda: (joblib.effective_n_jobs(None), "pandas" in sys.modules)))
    assert seen == (3, False)


def test_a_native_thread_rules_out_a_fork():
    library, thread = ctypes.CDLL(None), ctypes.c_ulong()
    gate = ctypes.create_string_buffer(64)
    library.sem_init(gate, 0, 0)
    library.pthread_create(ctypes.byref(thread), None, library.sem_wait, gate)
    try:
        assert children.start(leave, packed=lambda: None) is None
    finally:
        library.sem_post(gate)
        library.pthread_join(thread, None)


# Long enough that the battery fills several parcels; a single one is not sent to a worker.
SHARED = {"rounds": "1..1000", "budget": 200_000, "jobs": 2}


def in_the_search(fault):
    return picky(lambda: is_within("samples"), lambda rows: fault())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "cause"), [(leave, EXITED), (hold_the_lock, "did not return within 0.3 s")]
)
def test_a_death_on_a_worker_is_diagnosed(fault, cause, tmp_path):
    def noted():
        with (tmp_path / "parents").open("a") as parents:
            print(os.getppid(), file=parents)
        fault()

    # A pool of this process's own, which the child inherits without its threads.
    assert joblib.Parallel(2)(joblib.delayed(abs)(each) for each in (-1, -2)) == [1, 2]
    report = audited(in_the_search(noted), **SHARED, time_limit=10 if fault is leave else 0.3)
    assert report.error == f"round 4: update() {cause}"
    first, *_, last = map(int, (tmp_path / "parents").read_text().split())
    assert first != last == os.getpid()
