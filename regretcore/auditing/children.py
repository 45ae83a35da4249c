"""Starting a child process: a fork where that is safe, and otherwise a fresh interpreter."""

import os
import pickle
import signal
import subprocess
import sys
import tempfile
import time
import warnings
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from regretcore.auditing.lifetimes import POLL_SECONDS, end_with
from regretcore.protocol.trail import TRAIL_BYTES, Trail

# What a child does, given its end of the connection and its trail.
Job = Callable[[Any, Trail], None]

_FRESH = (
    "import sys; sys.path[:] = sys.argv[4:]; "
    "from regretcore.auditing.children import _begin_afresh; _begin_afresh()"
)


class _Fork:
    """As much of `subprocess.Popen` as a supervisor needs."""

    def __init__(self, pid: int) -> None:
        self._pid = pid
        self._status: int | None = None

    def poll(self, options: int | None = None) -> int | None:
        if self._status is None:
            try:
                pid, status = os.waitpid(self._pid, os.WNOHANG if options is None else options)
            except ChildProcessError:  # SIGCHLD is ignored, so the system kept no status
                pid, status = self._pid, 0
            self._status = os.waitstatus_to_exitcode(status) if pid else None
        return self._status

    def wait(self) -> int | None:
        return self.poll(0)

    def send_signal(self, number: int) -> None:
        if self.poll() is None:
            os.kill(self._pid, number)

    def kill(self) -> None:
        self.send_signal(signal.SIGKILL)


@dataclass(frozen=True)
class Child:
    process: "_Fork | subprocess.Popen[bytes]"
    connection: Any
    trail: Trail

    def end(self) -> None:
        self.process.kill()
        self.process.wait()
        self.connection.close()


def start(job: Job, packed: Callable[[], bytes | None]) -> Child | None:
    """Return None if no process can start, or if a fresh one cannot be given the `packed` job."""
    flush_streams()
    try:
        child = _forked(job) if sys.platform == "linux" else None
        return child or ((parcel := packed()) and _fresh(parcel)) or None
    except (ImportError, OSError, RuntimeError):
        return None


def flush_streams() -> None:
    for stream in (sys.stdout, sys.stderr):
        with suppress(AttributeError, OSError, ValueError):
            stream.flush()


def _forked(job: Job) -> Child | None:
    import mmap
    from multiprocessing.connection import Pipe

    (ours, theirs), trail, parent = Pipe(), Trail(mmap.mmap(-1, TRAIL_BYTES)), os.getpid()
    with warnings.catch_warnings(action="ignore"):  # about threads, which are looked for below
        pid = os.fork()
    if not pid:
        try:
            ours.close()
            end_with(parent, by_kernel=True)
            theirs.recv_bytes()
            _disown_inheritance()
            job(theirs, trail)
        finally:
            os._exit(1)
    theirs.close()
    child = Child(_Fork(pid), ours, trail)
    if _has_native_threads():
        child.end()
        return None
    ours.send_bytes(b"")
    return child


def _has_native_threads() -> bool:
    """A fork would wait for ever on the thread pool of JAX, PyTorch, OpenMP or the like.

    This is asked just after forking, when libraries that are prepared for it, such as numpy's
    OpenBLAS, have stopped theirs. A thread that has ended may stay listed for a moment.
    """
    for _ in range(10):
        with suppress(OSError):
            if len(list(Path("/proc/self/task").iterdir())) <= len(sys._current_frames()):
                return False
        time.sleep(POLL_SECONDS / 10)
    return True


def _disown_inheritance() -> None:
    import atexit
    import faulthandler

    atexit._clear()
    faulthandler.disable()
    signal.set_wakeup_fd(-1)
    for number in (signal.SIGTERM, signal.SIGHUP):
        if callable(signal.getsignal(number)):
            signal.signal(number, signal.SIG_DFL)
    # joblib would hand tasks to the parent's pool, whose threads did not come along.
    if pools := sys.modules.get("joblib.externals.loky.reusable_executor"):
        vars(pools).update(_inherited=vars(pools).get("_executor"), _executor=None)
    if tracking := sys.modules.get("joblib.externals.loky.backend.resource_tracker"):
        vars(tracking._resource_tracker).update(_fd=None, _pid=None)


def _fresh(parcel: bytes) -> Child | None:
    import mmap
    from multiprocessing.connection import Pipe

    ours, theirs = Pipe()
    with theirs, tempfile.TemporaryFile() as file:
        file.truncate(TRAIL_BYTES)
        trail = Trail(mmap.mmap(file.fileno(), TRAIL_BYTES))
        handles, inheriting = _handed_down(theirs.fileno(), file.fileno())
        arguments = map(str, (os.getpid(), *handles, *sys.path))
        process = subprocess.Popen([sys.executable, "-c", _FRESH, *arguments], **inheriting)
    child, is_ready = Child(process, ours, trail), False
    try:
        with suppress(EOFError, OSError):
            ours.send_bytes(parcel)
            is_ready = ours.recv()
    finally:
        if not is_ready:
            child.end()
    return child if is_ready else None


def _handed_down(connection: int, file: int) -> tuple[list[int], dict[str, Any]]:
    """Return the child's names for the two, and the keywords of `Popen` that let it have them."""
    if sys.platform == "win32":
        import msvcrt

        handles = [connection, msvcrt.get_osfhandle(file)]
        for handle in handles:
            os.set_handle_inheritable(handle, True)
        listed = subprocess.STARTUPINFO(lpAttributeList={"handle_list": handles})
        return handles, {"startupinfo": listed}
    for descriptor in (connection, file):
        os.set_inheritable(descriptor, True)
    # What a shell handed down, such as /dev/fd/63, must stay open too.
    return [connection, file], {"close_fds": False}


def _begin_afresh() -> None:
    import mmap

    parent, handle, file = map(int, sys.argv[1:4])
    end_with(parent, by_kernel=True)
    if sys.platform == "win32":
        import msvcrt
        from multiprocessing.connection import PipeConnection as Connection

        file = msvcrt.open_osfhandle(file, os.O_RDWR)
    else:
        from multiprocessing.connection import Connection
    connection, trail = Connection(handle), Trail(mmap.mmap(file, TRAIL_BYTES))
    try:
        job = pickle.loads(connection.recv_bytes())
    except Exception:  # it needs a module that only the parent can import
        return
    connection.send(True)
    job(connection, trail)
