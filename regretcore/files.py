"""Writing files so that a failure leaves the old contents in place."""

import os
import signal
import stat
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from regretcore.errors import InputError

# The signals that end a process without unwinding its stack.
ENDINGS = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP", "SIGQUIT")]
# A scratch file's name must fit wherever its target's does.
MOST_STEM = 32

_unfinished: set[Path] = set()


def require_writable(path: Path) -> None:
    """Refuse an output path before long work begins, rather than after it."""
    if (obstacle := _obstacle(path)) is not None:
        raise InputError(f"cannot write {path}: {obstacle}")


def _obstacle(path: Path) -> str | None:
    try:
        mode = path.stat().st_mode
    except (FileNotFoundError, NotADirectoryError):
        pass
    except OSError as error:
        return error.strerror
    else:
        if stat.S_ISDIR(mode):
            return "it is a folder; give a file name"
        if not stat.S_ISREG(mode):
            return "it is a pipe or a device; give the name of an ordinary file"
        # The system lets the superuser write to anything, so the mode is read as well.
        if not mode & 0o222 or not os.access(path, os.W_OK):
            return "it is read-only"
    folder = (path.resolve() if path.is_symlink() else path).parent
    if not folder.is_dir():
        return f"the folder {folder} does not exist"
    return None if os.access(folder, os.W_OK) else f"no permission to write in {folder}"


def is_same_file(one: Path, other: Path) -> bool:
    """Whether they are one file, by any kind of link, or will be once it is written."""
    try:
        return one.samefile(other)
    except OSError:
        return os.path.realpath(one) == os.path.realpath(other)


def require_different(output: Path, source: Path) -> None:
    if is_same_file(output, source):
        raise InputError(f"cannot write {output}: it is the input; choose another name")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path with the same suffix, and move it over `path` on success."""
    require_writable(path)
    target = path.resolve()
    name = f".{target.stem[:MOST_STEM]}.{os.urandom(4).hex()}{path.suffix[:MOST_STEM]}"
    try:
        with _removed_afterwards(target.with_name(name)) as scratch:
            old = target.stat() if target.exists() else None
            scratch.touch(0o666 if old is None else 0o600, exist_ok=False)
            yield scratch
            if old is not None:
                with suppress(AttributeError, OSError):  # not everyone may give a file away
                    os.chown(scratch, -1, old.st_gid)
                    os.chown(scratch, old.st_uid, -1)
                with suppress(PermissionError):  # some file systems have no modes
                    scratch.chmod(stat.S_IMODE(old.st_mode))
            scratch.replace(target)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from error


@contextmanager
def _removed_afterwards(scratch: Path) -> Iterator[Path]:
    is_main = threading.current_thread() is threading.main_thread()
    unhandled = [each for each in ENDINGS if is_main and signal.getsignal(each) == signal.SIG_DFL]
    _unfinished.add(scratch)
    for each in unhandled:
        signal.signal(each, _remove_and_end)
    try:
        yield scratch
    finally:
        with suppress(OSError):
            scratch.unlink()
        _unfinished.discard(scratch)
        for each in unhandled:
            signal.signal(each, signal.SIG_DFL)


def _remove_and_end(number: int, _: object) -> None:
    for scratch in list(_unfinished):
        with suppress(OSError):
            scratch.unlink()
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)
    raise SystemExit(128 + number)  # a container's first process is immune to the signal
