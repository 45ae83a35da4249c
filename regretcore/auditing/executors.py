"""Where a user's code runs: here, in a watched thread, or on joblib's workers.

Where threads or processes cannot be started, as in a browser, the same work is done here.
"""

import os
import pickle
import random
import re
import sys
import threading
import warnings
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, redirect_stdout
from itertools import takewhile
from pathlib import Path
from typing import Any, Generic, TypeVar

import cloudpickle
import numpy as np

from regretcore.auditing.lifetimes import POLL_SECONDS, Stopwatch, pulse, start_worker
from regretcore.errors import LearnerError
from regretcore.protocol import trail

Result = TypeVar("Result")
Shared = TypeVar("Shared")
Task = TypeVar("Task")

WORKER_DIED = "a worker process died while it ran the learner, by a crash or for lack of memory"

# The global generators and standard output belong to the process, so its threads take turns.
_turn = threading.RLock()
if sys.platform == "linux":  # the thread whose turn it is does not come along into a fork
    os.register_at_fork(after_in_child=lambda: globals().update(_turn=threading.RLock()))


class _Abandoned(BaseException):
    """Ends a thread that nobody waits for."""


def watched(
    work: Callable[[], Result],
    current_call: Callable[[], object],
    limit: float,
    hang: Callable[[], Exception],
) -> Result:
    """Do `work` in another thread, and raise `hang()` if one call outlasts `limit` seconds.

    Unlike an alarm signal, this works in any thread and on any system. Without threads nothing
    watches. Compiled code that holds the interpreter's lock can be stopped only under `isolated`.
    """
    results: list[Result] = []
    errors: list[BaseException] = []
    done = threading.Event()

    def attempt() -> None:
        try:
            with np.errstate(all="ignore"):
                results.append(work())
        except BaseException as error:
            errors.append(error)
        done.set()

    thread = threading.Thread(target=attempt, daemon=True)
    call, stopwatch = None, Stopwatch()
    with _contained():
        try:
            pulse(limit)
            if not _started(thread):
                pulse(0)
                attempt()
            while not done.wait(POLL_SECONDS):
                pulse(limit)
                if (running := current_call()) is None or running is not call:
                    call, stopwatch = running, Stopwatch()
                elif stopwatch.poll() > limit:
                    raise hang()
        finally:
            if thread.ident is not None and not done.is_set():
                _abandon(thread.ident)
                done.wait(POLL_SECONDS)
            pulse(0)
    if errors:
        raise errors[0]
    return results[0]


def _started(thread: threading.Thread) -> bool:
    try:
        thread.start()
    except (OSError, RuntimeError):
        return False
    return True


def _abandon(thread: int) -> None:
    import ctypes

    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(_Abandoned))


@contextmanager
def _contained() -> Iterator[None]:
    """Put the global generators back afterwards, and drop what is printed meanwhile."""
    with _turn, Path(os.devnull).open("w", encoding="utf-8") as sink, redirect_stdout(sink):
        plain, legacy = random.getstate(), np.random.get_state()  # noqa: NPY002
        try:
            yield
        finally:
            random.setstate(plain)
            np.random.set_state(legacy)  # noqa: NPY002


class Workers(Generic[Shared]):
    """Runs tasks on joblib's current backend, or here if what they share cannot travel.

    The modules of `user_code` go by value: a worker may lack one, or still hold an older version.
    With `jobs` -1, they are as many as `joblib.parallel_config` says, or else one for each core.
    """

    def __init__(self, shared: Shared, jobs: int, user_code: Iterable[object] = ()) -> None:
        jobs = (configured_jobs() or jobs) if jobs == -1 else jobs
        self._shared, self._jobs = shared, jobs
        # joblib needs a thread to manage its processes.
        can_share = jobs != 1 and _started(threading.Thread())
        self._parcel = packed(shared, user_code) if can_share else None

    def map(
        self,
        work: Callable[[Shared, Task], Result],
        tasks: Sequence[Task],
        is_last: Callable[[Result], bool] = lambda result: False,
    ) -> Iterator[Result]:
        """Yield in order, up to the first result that `is_last`."""
        ended, finished = False, 0
        remote: Generator[list[Result], None, None] = ([] for _ in tasks)
        crash: tuple[type[Exception], ...] = ()
        if self._parcel is not None and len(tasks) > 1:
            try:
                remote, crash = self._dispatch(work, takewhile(lambda _: not ended, tasks))
            except Exception:  # systems without processes say so in many ways
                self._parcel = None
        try:
            for task, returned in zip(tasks, remote, strict=False):
                if not ended:
                    result = returned[0] if returned else work(self._shared, task)
                    ended, finished = is_last(result), finished + 1
                    yield result
            list(remote)
        except crash as death:
            if trail.current is None:
                raise LearnerError(WORKER_DIED) from None
            # This process is supervised, so if it dies of the same cause, that can be reported.
            for task in () if ended else tasks[finished:]:
                yield (result := work(self._shared, task))
                if is_last(result):
                    return
            if not ended and _is_crash(death):
                raise LearnerError(f"{WORKER_DIED}; it did not happen a second time") from None
        finally:
            with warnings.catch_warnings(action="ignore"):  # joblib's, that an interrupt lost work
                remote.close()

    def _dispatch(self, work: Any, tasks: Iterable[Any]) -> tuple[Any, tuple[type[Exception]]]:
        from joblib import Parallel, delayed
        from joblib.externals.loky.process_executor import TerminatedWorkerError

        options: dict[str, Any] = {"batch_size": 1, "pre_dispatch": "n_jobs"}
        if _backend_name() == "LokyBackend":
            options["initializer"] = start_worker
            options["initargs"] = os.getpid(), trail.current is not None
        pool = Parallel(self._jobs, return_as="generator", **options)
        calls = (delayed(_unpack_and_work)(self._parcel, work, task) for task in tasks)
        return pool(calls), (TerminatedWorkerError,)


def configured_jobs() -> int | None:
    """Return the `n_jobs` of the `joblib.parallel_config` that is in force, if it gives one."""
    if "joblib" not in sys.modules:
        return None
    jobs: int | None = sys.modules["joblib"].parallel.get_active_backend()[1]
    return jobs


def is_on_cluster() -> bool:
    local = ("LokyBackend", "MultiprocessingBackend", "SequentialBackend", "ThreadingBackend")
    return "joblib" in sys.modules and _backend_name() not in local


def _backend_name() -> str:
    return type(sys.modules["joblib"].parallel.get_active_backend()[0]).__name__


def _is_crash(death: Exception) -> bool:
    """The alarm of `pulse` is no evidence: it also ends a healthy worker that was suspended."""
    statuses = re.findall(r"(\w+)\(-?\d+\)", str(death))
    return bool(statuses) and "SIGALRM" not in statuses


def packed(shared: object, user_code: Iterable[object]) -> bytes | None:
    homes = {getattr(each, "__module__", None) or "" for each in user_code}
    with ExitStack() as registered:
        for name in homes - cloudpickle.list_registry_pickle_by_value():
            if name in sys.modules and name.partition(".")[0] not in ("regretcore", "functools"):
                cloudpickle.register_pickle_by_value(sys.modules[name])
                registered.callback(cloudpickle.unregister_pickle_by_value, sys.modules[name])
        try:
            return bytes(cloudpickle.dumps(shared))
        except Exception:  # it holds a lock, a file or the like
            return None


def _unpack_and_work(parcel: bytes, work: Callable[[Any, Any], Result], task: Any) -> list[Result]:
    try:
        shared = pickle.loads(parcel)
    except Exception:  # it needs a module that only the caller can import
        return []
    return [work(shared, task)]
