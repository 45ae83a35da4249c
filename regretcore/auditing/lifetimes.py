"""When a child process or a worker must end, and the clock by which a call is timed."""

import os
import signal
import sys
import threading
import time
from contextlib import suppress

from regretcore.protocol import trail

POLL_SECONDS = 0.05
# A longer gap between two polls, with no work done in it, is taken for a suspension.
LONGEST_GAP = 0.25
# A watching thread that can run reports a hang itself, so it is given this long to come first.
GRACE_SECONDS = 1.0
PR_SET_PDEATHSIG = 1

_is_expendable = False


class Stopwatch:
    """Counts the time since it was made, less any for which the process was suspended."""

    def __init__(self) -> None:
        self._seconds, self._last = 0.0, (time.monotonic(), time.process_time())

    def poll(self) -> float:
        (wall, busy), self._last = self._last, (time.monotonic(), time.process_time())
        self._seconds += min(self._last[0] - wall, max(self._last[1] - busy, LONGEST_GAP))
        return self._seconds


def pulse(limit: float) -> None:
    """Show that the watching thread can run, and will again within `limit` seconds; 0 ends that.

    Compiled code that holds the interpreter's lock stops the pulse. Then a supervised process is
    ended by its supervisor, and a worker of one by the system's alarm.
    """
    if trail.current is not None:
        trail.current.beats[0] += 1
        trail.current.limit[0] = limit
    elif _is_expendable and sys.platform != "win32":
        signal.setitimer(signal.ITIMER_REAL, limit and min(limit + GRACE_SECONDS, 1e8))


def start_worker(parent: int, is_expendable: bool) -> None:
    """A worker is expendable if its parent is supervised, and so can safely redo its task."""
    global _is_expendable
    _is_expendable = is_expendable
    end_with(parent, by_kernel=is_expendable)


def end_with(parent: int, *, by_kernel: bool) -> None:
    """End this process when its parent ends, however that happens.

    The kernel can end one that hangs, but does so as soon as the thread that started it ends.
    """
    if by_kernel and sys.platform == "linux":
        import ctypes

        if not ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL) and os.getppid() == parent:
            return

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(LONGEST_GAP)
        os._exit(1)

    if os.name == "posix":  # elsewhere an orphan keeps its parent's id
        with suppress(RuntimeError):
            threading.Thread(target=watch, daemon=True).start()
