"""The child's side of `isolated`: it does the work, and sends back all that its caller would see.

Each message is a pair: `progress`, `warning`, `returned` or `raised`, and what goes with that.
"""

import atexit
import os
import pickle
import signal
import sys
import threading
import traceback
import warnings
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import cloudpickle

from regretcore.auditing import deaths
from regretcore.auditing.children import flush_streams
from regretcore.auditing.executors import configured_jobs
from regretcore.errors import InputError, LearnerError
from regretcore.protocol import trail


@dataclass(frozen=True)
class Assignment:
    """The work, with those of the caller's settings that a fresh interpreter would lack."""

    work: "partial[Any]"
    has_progress: bool
    earlier: deaths.Deaths
    jobs: int | None = field(default_factory=configured_jobs)
    filters: list[Any] = field(default_factory=lambda: list(warnings.filters))
    arguments: list[str] = field(default_factory=lambda: sys.argv)

    def __call__(self, connection: Any, own_trail: trail.Trail) -> None:
        trail.current, deaths.earlier, sys.argv = own_trail, self.earlier, self.arguments
        caller, pid = _Caller(connection), os.getpid()
        warnings.filters, warnings.showwarning = self.filters, caller.warn
        # joblib's tracker removes what the workers leave when they are ended, and need not say so.
        quiet = [os.environ.get("PYTHONWARNINGS"), "ignore:resource_tracker"]
        os.environ["PYTHONWARNINGS"] = ",".join(filter(None, quiet))
        ending: tuple[str, Any]
        try:
            if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
                signal.signal(signal.SIGINT, caller.interrupt)
            ending = "returned", self._result(caller)
            caller.is_interrupted = True
        except BaseException as error:
            caller.is_interrupted = True
            ending = "raised", _portable(error)
        if os.getpid() == pid:  # and not a fork that the user's code made
            flush_streams()
            caller.send(*ending)
            atexit._run_exitfuncs()
            flush_streams()
        os._exit(0)

    def _result(self, caller: "_Caller") -> bytes:
        with ExitStack() as settings:
            if self.jobs != configured_jobs():
                from joblib import parallel_config

                settings.enter_context(parallel_config(n_jobs=self.jobs))
            result = self.work(progress=caller.progress) if self.has_progress else self.work()
        return bytes(cloudpickle.dumps(result))


class _Caller:
    def __init__(self, connection: Any) -> None:
        self._connection, self._sending = connection, threading.RLock()
        self.is_interrupted = False

    def send(self, kind: str, content: Any) -> None:
        with self._sending:
            self._connection.send((kind, content))

    def progress(self, *figures: Any) -> None:
        self.send("progress", figures)
        if self._connection.recv():
            self.interrupt()

    def warn(
        self, message: Any, category: type, filename: str, lineno: int, *_: Any, **__: Any
    ) -> None:
        # By name, so that the caller never imports the user's code.
        kinds = tuple((kind.__module__, kind.__name__) for kind in category.__mro__)
        self.send("warning", (str(message), kinds, filename, lineno))

    def interrupt(self, *_: object) -> None:
        """One Ctrl-C arrives twice: from the terminal, and passed on by the supervisor."""
        if not self.is_interrupted:
            self.is_interrupted = True
            raise KeyboardInterrupt


def _portable(error: BaseException) -> tuple[bytes, str]:
    """Return the error pickled, or nothing if it cannot be, and its traceback."""
    story = "".join(traceback.format_exception(error))
    if isinstance(error, SystemExit):
        error = InputError(f"code of yours called sys.exit({error.code!r})")
    elif not isinstance(error, InputError | LearnerError | KeyboardInterrupt):
        error.add_note(f"\nIn the child process:\n{story}")
    try:
        return cloudpickle.dumps(error, pickle.HIGHEST_PROTOCOL), story
    except Exception:  # it holds a lock, a file or the like
        return b"", story
