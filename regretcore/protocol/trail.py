"""What a supervised process is doing, in memory that its supervisor can read after it dies."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal

import numpy as np

from regretcore.protocol.interfaces import Floats

# A call is marked by one number: its round for `predict`, minus its round for `update`, or these.
IDLE, BUILDING = 0, 2**62
TEXT_BYTES = 8192
MOST_CELLS = 10_000_000
_HEADER = np.dtype(
    [(name, "i8") for name in ("any_call", "audited_call", "beats", "stage", "rounds", "width")]
    + [("is_whole", "i8"), ("limit", "f8")]
    + [(name, f"S{TEXT_BYTES}") for name in ("seed", "culprit", "learner")]
)
# Only the pages that are written to take up memory.
TRAIL_BYTES = _HEADER.itemsize + 8 * MOST_CELLS

# The user's code that is running, if it is not the learner; and the last learner to be built.
Name = Literal["culprit", "learner"]


class Trail:
    """A view of `TRAIL_BYTES` of shared memory.

    Attributes:
        any_call: Holds the mark of the call that any learner is in.
        audited_call: The same for the audited learner, which may play others inside it.
        beats: Holds a count that goes up whenever the watching thread gets to run.
        limit: Holds the time limit while there is a watch, and otherwise 0.
        stage: Holds the number of the audit's stage, from 1.
    """

    def __init__(self, memory: Any) -> None:
        self._header = header = np.frombuffer(memory, _HEADER, 1)
        self._cells = np.frombuffer(memory, np.float64, MOST_CELLS, _HEADER.itemsize)
        numbers = memoryview(memory)[:16].cast("q")
        self.any_call, self.audited_call = numbers[:1], numbers[1:]
        self.beats, self.limit, self.stage = header["beats"], header["limit"], header["stage"]

    def read(self, name: Name) -> str:
        return bytes(self._header[name][0]).decode(errors="replace")

    def write(self, name: Name, text: str) -> None:
        self._header[name] = text.encode(errors="replace")

    def note_game(self, table: Floats, seed: int, *, is_whole: bool) -> Floats:
        """Return the copy of the table, for rows that are decided later."""
        header, table = self._header, table[: MOST_CELLS // table.shape[1]]
        header["rounds"], header["width"] = table.shape
        header["seed"], header["is_whole"] = f"{seed:x}", is_whole
        copy = self._cells[: table.size].reshape(table.shape)
        copy[:] = table
        return copy

    def forget_game(self) -> None:
        self._header["rounds"] = 0

    def game(self) -> tuple[Floats, int, bool] | None:
        """Return what `note_game` was last given."""
        header = self._header[0]
        if not header["rounds"]:
            return None
        table = self._cells[: header["rounds"] * header["width"]].reshape(-1, header["width"])
        return table.copy(), int(header["seed"], 16), bool(header["is_whole"])


# None unless this process is supervised.
current: Trail | None = None


def unread_mark() -> memoryview:
    return memoryview(bytearray(8)).cast("q")


def marked_call(mark: int) -> tuple[str, int]:
    """Return the method and the round."""
    return ("__init__", 0) if mark == BUILDING else ("predict" if mark > 0 else "update", abs(mark))


@contextmanager
def running(culprit: str) -> Iterator[None]:
    """Name the user's code that is to blame if the process dies meanwhile."""
    if current is None:
        yield
        return
    outer = current.read("culprit")
    current.write("culprit", culprit)
    try:
        yield
    finally:
        current.write("culprit", outer)
