"""Standard streams to which writing never fails, whatever their encoding or their state."""

import codecs
import errno
import io
import os
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any

STAND_INS = {
    **{"×": "x", "·": "*", "⋅": "*", "−": "-", "–": "-", "—": "-", "±": "+/-", "√": "sqrt"},
    **{"≤": "<=", "≥": ">=", "≈": "~", "∞": "inf", "…": "...", "‖": "||", "←": "<-", "²": "^2"},
    **{"’": "'", "“": '"', "”": '"', "«": '"', "»": '"', "⟨": "<", "⟩": ">", "ℓ": "l"},
}


class _Outlet(io.RawIOBase):
    """Passes bytes on to a stream until that fails, and from then on drops them."""

    def __init__(self, stream: Any) -> None:
        self._stream = stream
        self.failure: OSError | None = None

    def write(self, data: Any) -> int:
        try:
            # An unbuffered stream may take only a part.
            rest = memoryview(data)
            while rest:
                rest = rest[self._stream.write(rest) or 0 :]
            self._stream.flush()
        except OSError as error:
            self.failure = self.failure or error
            with suppress(OSError):
                _silence(self.fileno())
        return len(data)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return int(self._stream.fileno())

    def isatty(self) -> bool:
        return bool(self._stream.isatty())


@contextmanager
def forgiving_streams() -> Iterator[None]:
    codecs.register_error("stand-in", _stand_in)
    for descriptor in range(3):
        try:
            os.fstat(descriptor)
        except OSError:  # it is closed, so the next file to be opened would take its place
            _silence(descriptor)
    with ExitStack() as stack:
        stack.enter_context(redirect_stderr(_forgiving(sys.stderr, 2, stack)))
        stack.enter_context(redirect_stdout(_forgiving(sys.stdout, 1, stack)))
        yield


def lost_output() -> str | None:
    """Return why standard output could not be written, unless its reader had merely left."""
    sys.stdout.flush()
    outlet = getattr(sys.stdout, "buffer", None)
    failure = outlet.failure if isinstance(outlet, _Outlet) else None
    if failure is None or failure.errno == errno.EPIPE:
        return None
    return f"cannot write to standard output: {failure.strerror}"


def _forgiving(stream: Any, descriptor: int, stack: ExitStack) -> Any:
    if stream is None:
        stream = stack.enter_context(open(descriptor, "w", closefd=False))  # noqa: SIM115
    if not hasattr(stream, "buffer"):
        return stream
    stream.flush()
    outlet: Any = _Outlet(stream.buffer)
    return io.TextIOWrapper(outlet, stream.encoding, "stand-in", write_through=True)


def _silence(descriptor: int) -> None:
    sink = os.open(os.devnull, os.O_RDWR)
    if sink == descriptor:
        os.set_inheritable(sink, True)
    else:
        os.dup2(sink, descriptor)
        os.close(sink)


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    char = error.object[error.start]
    alphabet, _, letter = unicodedata.name(char, "").partition(" LETTER ")
    spelt = letter.lower().replace("lamda", "lambda")
    greek = {"GREEK SMALL": spelt, "GREEK CAPITAL": spelt.title()}.get(alphabet)
    return STAND_INS.get(char) or greek or char.encode("unicode_escape").decode(), error.start + 1
