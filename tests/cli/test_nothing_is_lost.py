"""Statuses and files, whatever the learner, the terminal or the system does."""

import contextlib
import errno
import io
import json
import os
import signal
import stat
import subprocess
import sys
import time
from importlib.metadata import version
from pathlib import Path

import pytest
import typer

import regretcore as rc
from regretcore.auditing import children
from tests.cli.test_audit_command import BOUND, PROGRAM

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it relies on fork and /proc")

TINY = ["--experts", "2", "--rounds", "1..6", "--budget", "1000"]
REFUTED = ["audit", "hedge", "--param", "eta=sqrt(2*log(N)/T)", *BOUND, *TINY]
SURVIVED = ["audit", "hedge", *BOUND, *TINY]
LEARNERS = """
import ctypes, os, time

class Even:
    def __init__(self, experts, rounds):
        self.play = [1 / experts] * experts

    def predict(self):
        return self.play

    def update(self, losses):
        pass

class Exits(Even):
    def update(self, losses):
        os._exit(0)

class Slow(Even):
    def update(self, losses):
        time.sleep(1)

class Stuck(Even):
    def update(self, losses):
        if os.getppid() != os.getsid(0):  # in a worker
            open("started", "w").close()
            ctypes.PyDLL(None).sleep(600)

class Suspended(Even):
    def update(self, losses):
        if not os.path.exists("started"):
            open("started", "w").close()
            while not os.path.exists("resumed"):
                time.sleep(0.01)
            time.sleep(0.1)

def bound(run):
    return 9
"""


@pytest.fixture(autouse=True)
def _folder(monkeypatch, tmp_path):
    monkeypatch.setattr(children, "_has_native_threads", lambda: False)
    monkeypatch.chdir(tmp_path)
    Path("own.py").write_text(LEARNERS)
    Path("losses.csv").write_text("a,b\n0,1\n1,0\n")


def saved_verdict():
    return json.loads(Path("x.json").read_text())["verdict"]


def test_version(command):
    finished = command("--version")
    assert (finished.status, finished.out) == (0, f"regretcore {version('regretcore')}\n")


def test_a_learner_that_exits_is_a_learner_error_in_every_command(command):
    own = ["--learner", "own.py:Exits"]
    for arguments in (
        ["audit", "own.py:Exits", *BOUND, *TINY, "--save", "x.json"],
        ["replay", "x.json", *own],
        ["check", "hedge-tuned", *own],
        ["run", "losses.csv", "--learner", "own.py:Even", *own],
    ):
        finished = command(*arguments)
        assert finished.status == 1
        assert "round 1: update() ended the process with exit" in finished.out + finished.err
    assert finished.err.startswith("error: Exits: ")
    assert saved_verdict() == "learner-error"


def test_a_file_that_exits_as_it_is_loaded_is_bad_input(command):
    Path("own.py").write_text("import os; os._exit(0)")
    finished = command("run", "losses.csv", "--learner", "own.py:Even")
    assert (finished.status, "cannot load own.py:Even" in finished.err) == (2, True)


def test_a_time_limit_is_replayed_but_a_file_cannot_ask_for_hours(command):
    own = ["--learner", "own.py:Slow"]
    command("audit", "own.py:Slow", *BOUND, *TINY, "--time-limit", "0.1", "--save", "x.json")
    assert "did not return within 0.1 s" in command("replay", "x.json", *own).out
    saved = json.loads(Path("x.json").read_text())
    saved["witness"]["time_limit"] = 1e6
    Path("x.json").write_text(json.dumps(saved))
    assert "--time-limit" in command("replay", "x.json", *own).err
    assert command("replay", "x.json", *own, "--time-limit", "0.1").status == 1


@pytest.mark.parametrize("encoding", ["cp1251", "ascii"])
def test_any_encoding_gets_the_report(command, monkeypatch, encoding):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", out := io.TextIOWrapper(io.BytesIO(), encoding))
        assert command(*REFUTED, "--save", "x.json").status == 1
        assert command("claims").status == command("audit", "--help").status == 0
    assert "(0, 1) x 3" in out.buffer.getvalue().decode(encoding)
    assert saved_verdict() == "refuted"


def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    return os.fdopen(writer, "w")


def full_disk():
    return Path("/dev/full").open("w")


@pytest.mark.parametrize(("broken", "listing"), [(closed_pipe, 0), (full_disk, 2)])
def test_a_broken_output_changes_neither_the_verdict_nor_the_file(
    command, monkeypatch, broken, listing
):
    for arguments, status in [
        ([*SURVIVED, "--json", "--save", "x.json"], 0),
        (["replay", "missing.json"], 2),
        (["--help"], 0),
        (["run", "losses.csv", "--weights", "w.csv"], listing),
    ]:
        with broken() as out, broken() as err, monkeypatch.context() as patch:
            patch.setattr(sys, "stdout", out)
            patch.setattr(sys, "stderr", err)
            assert command(*arguments).status == status
    assert (saved_verdict(), Path("w.csv").exists()) == ("survived", True)


def test_the_file_is_saved_before_anything_is_printed(command, monkeypatch):
    monkeypatch.setattr(rc.Report, "__str__", lambda report: saved_verdict())
    assert command(*REFUTED, "--save", "x.json").out == "refuted\n"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([*REFUTED, "--save", "x.json"], "REFUTED"),
        (["run", "losses.csv", "--weights", "w.csv"], "hedge"),
    ],
)
def test_a_result_that_cannot_be_saved_is_still_printed(command, monkeypatch, arguments, words):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "replace", refuse)
    finished = command(*arguments)
    assert (finished.status, words in finished.out, "Wrote" in finished.out) == (2, True, False)
    assert "No space left" in finished.err
    assert {path.name for path in Path().iterdir()} == {"own.py", "losses.csv"}


@pytest.mark.parametrize("error", [KeyError, EOFError, BrokenPipeError, typer.Abort])
def test_an_unexpected_error_is_not_taken_for_a_verdict(command, monkeypatch, error):
    def fail(*_, **__):
        raise error

    monkeypatch.setattr("regretcore.auditing.audit", fail)
    finished = command(*SURVIVED)
    assert (finished.status, "no verdict" in finished.err) == (4, True)


@pytest.mark.parametrize(
    "arguments",
    [
        ["audit", "own:Even", *BOUND, "--save", "own.py"],
        ["audit", "own.py:Even", *BOUND, "--save", "link.csv"],
        ["audit", "hedge", "--bound", "own:bound", "--save", "own.py"],
        [*SURVIVED, "--quantity", "own:bound", "--save", "own.py"],
        [*SURVIVED, "--statistic", "V=own:bound", "--save", "own.py"],
        [*SURVIVED, "--setting", "folder.inner:Even", "--save", "own.py"],
        ["check", "hedge-tuned", "--learner", "own:Even", "--save", "own.py"],
        ["run", "losses.csv", "--learner", "own:Even", "--weights", "link.csv"],
    ],
)
def test_no_output_overwrites_the_users_code(command, arguments):
    Path("folder").mkdir()
    for link in ("link.csv", "folder/inner.py"):
        Path(link).hardlink_to("own.py")
    finished = command(*arguments)
    assert (finished.status, "it is the input" in finished.err) == (2, True)
    assert Path("own.py").read_text() == LEARNERS


def test_an_output_keeps_its_mode_or_is_refused(command):
    Path("x.json").touch()
    Path("x.json").chmod(0o640)
    assert command(*REFUTED, "--save", "x.json").status == 1
    assert stat.S_IMODE(Path("x.json").stat().st_mode) == 0o640
    Path("x.json").chmod(0o444)
    os.mkfifo("pipe")
    for name, reason in [("x.json", "read-only"), ("pipe", "a pipe or a device")]:
        finished = command(*SURVIVED, "--save", name)
        assert (finished.status, finished.out, reason in finished.err) == (2, "", True)
    assert (saved_verdict(), Path("pipe").is_fifo()) == ("refuted", True)


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_during_a_write_leaves_no_scratch_file(command, monkeypatch, ending):
    def write_half(result, path):
        path.write_text("half")
        os.kill(os.getpid(), ending)

    monkeypatch.setattr("regretcore.data.presenting.spreadsheet.write_weights", write_half)

    def job(*_):
        signal.signal(ending, signal.SIG_DFL)
        command("run", "losses.csv", "--weights", "w.csv")

    child = children.start(job, packed=lambda: None)
    assert child.process.wait() == -ending
    child.end()
    assert {path.name for path in Path().iterdir()} == {"own.py", "losses.csv"}


def wait_until(condition):
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.02)
    pytest.fail("it never happened")


def living(session):
    found = []
    for path in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            state, _, _, its_session, *_ = path.read_text().rpartition(")")[2].split()
            found += [path.parent.name] if its_session == str(session) and state != "Z" else []
    return found


@contextlib.contextmanager
def started(*arguments):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "start_new_session": True}
    with subprocess.Popen([PROGRAM, *arguments], **options) as process:
        try:
            wait_until(lambda: Path("started").exists() or process.poll() is not None)
            yield process
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


@pytest.mark.slow
@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_no_process_outlives_the_command_even_if_it_hangs(ending):
    options = ["--bound", "T", "--jobs", "2", "--time-limit", "500"]
    with started("audit", "own.py:Stuck", *options) as process:
        family = living(process.pid)
        assert len(family) >= 4
        process.send_signal(ending)
        wait_until(lambda: not living(process.pid))
        assert (process.wait(), process.stderr.read()) == (-ending, b"")
    assert not [each for pid in family for each in Path("/dev/shm").glob(f"*[-_]{pid}[-_]*")]


@pytest.mark.slow
def test_a_learner_that_was_suspended_is_not_accused():
    options = ["--bound", "T", *TINY, "--time-limit", "1"]
    with started("audit", "own.py:Suspended", *options) as process:
        os.killpg(process.pid, signal.SIGSTOP)
        time.sleep(2.5)
        Path("resumed").touch()
        os.killpg(process.pid, signal.SIGCONT)
        assert process.wait() == 0


@pytest.mark.slow
def test_closed_streams_change_neither_the_verdict_nor_the_file():
    closing = ["sh", "-c", 'exec "$@" <&- >&- 2>&-', "sh", PROGRAM]
    assert subprocess.call([*closing, *SURVIVED, "--save", "x.json"]) == 0
    assert saved_verdict() == "survived"
