"""Doing work in a child process, so that no code of a user's can end or hang the caller."""

import inspect
import pickle
import signal
import sys
import threading
import time
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, TypeVar

from regretcore.auditing import children
from regretcore.auditing.deaths import Deaths
from regretcore.auditing.executors import is_on_cluster, packed
from regretcore.auditing.lifetimes import GRACE_SECONDS, POLL_SECONDS, Stopwatch
from regretcore.auditing.supervised import Assignment
from regretcore.errors import InputError
from regretcore.protocol import trail
from regretcore.settings import Setting

Result = TypeVar("Result")

# Outside the user's calls, a silence may be the library's own work on a large table.
IDLE_GRACE_SECONDS = 60.0
# For the exit handlers that the user's code registered.
PARTING_SECONDS = 2.0


def isolated(work: "partial[Result]") -> Result:
    """Return what `work()` returns, or raise what it raises, having done it in a child process.

    If a learner exits, crashes or hangs under a `Runner`, the work starts again, and this time
    `Runner.watched` raises that as a `Failure`. So the work must be safe to repeat. Its keyword
    `progress` is called here, warnings are shown here, and Ctrl-C is passed on. Where no process
    can start, or joblib's backend is a cluster that only this one can reach, it is done here.

    Raises:
        LearnerError: A learner that was not under a `Runner` ended the process.
        InputError: A user's file did so as it was loaded, or a user's function or setting did.
        ChildProcessError: Something else did.
    """
    if trail.current is not None or is_on_cluster():
        return work()
    keywords, deaths = dict(work.keywords), Deaths()
    progress = keywords.pop("progress", None)
    job = Assignment(partial(work.func, *work.args, **keywords), progress is not None, deaths)
    supervisor = _Supervisor(progress)
    while child := children.start(job, lambda: packed(job, _user_code(job.work))):
        try:
            kind, content = supervisor.follow(child)
        finally:
            child.end()
        if kind == "raised":
            if isinstance(error := _unpickled(*content), InputError):
                deaths.raise_any()  # such as a pipe, which cannot be read twice
            raise error
        if kind == "returned" and (supervisor.interrupts or not deaths.settle()):
            result: Result = pickle.loads(content)
            return result
        if supervisor.interrupts:
            raise KeyboardInterrupt
        if kind == "died":
            deaths.record(child.trail, content)
    deaths.raise_any()  # it would end this process too
    return work()


class _Supervisor:
    def __init__(self, progress: Callable[..., None] | None) -> None:
        self._progress = progress
        self._warned: set[object] = set()
        self.interrupts = 0

    def follow(self, child: children.Child) -> tuple[str, Any]:
        """Return the child's last message; or `died`, with its status or None if it hung."""
        beats, silence, passed_on = 0, Stopwatch(), False
        warned_before = set(self._warned)
        with self._counting_interrupts():
            while self.interrupts < 2:
                if self.interrupts and not passed_on and sys.platform != "win32":
                    child.process.send_signal(signal.SIGINT)
                    passed_on = True
                status = child.process.poll()
                match _next_message(child.connection):
                    case "progress", figures:
                        self._show_progress(child.connection, figures)
                    case "warning", warning:
                        self._warned.add(warning)
                        if warning not in warned_before:
                            _show_warning(*warning)
                    case kind, content:
                        _let_finish(child)
                        return kind, content
                    case None if status is not None:
                        return "died", status
                if beats != child.trail.beats[0] or not child.trail.limit[0]:
                    beats, silence = child.trail.beats[0], Stopwatch()
                elif silence.poll() > _patience(child.trail):
                    return "died", None
        raise KeyboardInterrupt

    def _show_progress(self, connection: Any, figures: tuple[Any, ...]) -> None:
        try:
            if self._progress is not None:
                self._progress(*figures)
        except KeyboardInterrupt:
            self.interrupts = self.interrupts or 1
        with suppress(OSError):
            connection.send(bool(self.interrupts))

    @contextmanager
    def _counting_interrupts(self) -> Iterator[None]:
        """Raised in the middle of a message, an interrupt would lose the report."""

        def count(*_: object) -> None:
            self.interrupts += 1

        is_usual = signal.getsignal(signal.SIGINT) is signal.default_int_handler
        if not is_usual or threading.current_thread() is not threading.main_thread():
            yield
            return
        signal.signal(signal.SIGINT, count)
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, signal.default_int_handler)


def _next_message(connection: Any) -> tuple[str, Any] | None:
    try:
        return connection.recv() if connection.poll(POLL_SECONDS) else None
    except (EOFError, OSError):
        time.sleep(POLL_SECONDS / 10)
        return None


def _let_finish(child: children.Child) -> None:
    with suppress(OSError):  # the connection closes when the child ends
        child.connection.poll(PARTING_SECONDS)


def _patience(left: trail.Trail) -> float:
    is_in_a_call = left.audited_call[0] != trail.IDLE or left.read("culprit")
    return float(left.limit[0]) + (GRACE_SECONDS if is_in_a_call else IDLE_GRACE_SECONDS)


def _show_warning(text: str, kinds: list[tuple[str, str]], filename: str, lineno: int) -> None:
    """The child has applied the filters already."""
    category = next(filter(None, (getattr(sys.modules.get(at), name, None) for at, name in kinds)))
    try:
        message = category(text)
    except Exception:  # its constructor takes something else
        message = text
    warnings.showwarning(message, category, filename, lineno)


def _unpickled(pickled: bytes, story: str) -> BaseException:
    try:
        error: BaseException = pickle.loads(pickled)
    except Exception:
        return ChildProcessError(f"the child process failed:\n{story}")
    return error


def _user_code(work: "partial[Any]") -> list[object]:
    given = [*work.args, *work.keywords.values()]
    given += [part for each in given if isinstance(each, Mapping) for part in each.values()]
    given += [each.func for each in given if isinstance(each, partial)]
    given += [type(each) for each in given if isinstance(each, Setting)]
    return [each for each in given if inspect.isclass(each) or inspect.isfunction(each)]
