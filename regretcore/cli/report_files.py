"""The files that `--save` and `--plot` name, and the end of a command that writes them."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, NoReturn, Protocol

import typer

from regretcore.cli.output import print_error, print_json, printable
from regretcore.cli.streams import lost_output
from regretcore.errors import InputError
from regretcore.files import is_same_file, require_different, require_writable

INTERRUPTED = 130


class Result(Protocol):
    def to_dict(self) -> dict[str, Any]: ...

    def save(self, path: Path, /) -> None: ...

    def plot(self, path: Path, /) -> None: ...


def check_outputs(
    inputs: Iterable[Path | str | None], save: Path | None, plot: Path | None
) -> None:
    """Refuse an output before the search. An input is a path, or text that may be an address."""
    from regretcore.loading import source_files
    from regretcore.plotting import require_plottable

    outputs = [path for path in (save, plot) if path is not None]
    for given in filter(None, inputs if outputs else ()):
        for source in source_files(given) if isinstance(given, str) else [given]:
            for output in outputs:
                require_different(output, source)
    if save is not None:
        require_writable(save)
    if plot is not None:
        require_plottable(plot)
    if save is not None and plot is not None and is_same_file(save, plot):
        raise InputError("one output would overwrite the other; rename it")


def write_outputs(result: Result, save: Path | None, plot: Path | None) -> None:
    if save is not None:
        result.save(save)
    # An audit that was interrupted early has no witness, and so nothing to draw.
    if plot is not None and getattr(result, "witness", result) is not None:
        result.plot(plot)


@contextmanager
def saved_first(write: Callable[[], object]) -> Iterator[bool]:
    """Write the files, then let the block print, and only then raise any failure to write.

    So a closed pipe cannot lose the files, nor a full disk the result. Yields whether it wrote.
    """
    try:
        write()
    except (Exception, KeyboardInterrupt):
        yield False
        raise
    yield True


def finish(
    result: Result, save: Path | None, plot: Path | None, as_json: bool, status: int
) -> NoReturn:
    """Save a result, print it, and exit with `status`."""
    with saved_first(partial(write_outputs, result, save, plot)):
        if as_json:
            print_json(result.to_dict())
        else:
            print(printable(str(result)))
    exit_with_verdict(status)


def exit_with_verdict(status: int) -> NoReturn:
    """The status carries the verdict even if the words for it were lost."""
    if loss := lost_output():
        print_error(loss)
    raise typer.Exit(status)


def require_printed() -> None:
    """Fail a command that has no verdict, if its output was lost."""
    if loss := lost_output():
        raise InputError(loss)
