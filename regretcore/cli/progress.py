"""How far a search has come, on standard error."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

SECONDS_BETWEEN_LINES = 5.0
SECONDS_BETWEEN_FRAMES = 0.1


@contextmanager
def search_progress() -> Iterator[Callable[[int, int], None]]:
    """Yield a callback that draws a bar in a terminal, and elsewhere writes a line now and then."""
    if not sys.stderr.isatty():
        yield _at_most_every(SECONDS_BETWEEN_LINES, _print_line)
        return
    from rich.console import Console
    from rich.progress import Progress

    # The search runs in a fork, which must not inherit a lock that a drawing thread holds.
    with Progress(
        console=Console(stderr=True),
        transient=True,
        auto_refresh=False,
        redirect_stdout=False,
        redirect_stderr=False,
    ) as bar:
        task = bar.add_task("Searching; Ctrl-C reports the best so far", total=None)
        yield _at_most_every(
            SECONDS_BETWEEN_FRAMES,
            lambda done, total: bar.update(task, completed=done, total=total, refresh=True),
        )


def _print_line(done: int, total: int) -> None:
    print(f"searching: {done:,} of {total:,} rounds played", file=sys.stderr, flush=True)


def _at_most_every(seconds: float, draw: Callable[[int, int], None]) -> Callable[[int, int], None]:
    last = time.monotonic()

    def show(done: int, total: int) -> None:
        nonlocal last
        if time.monotonic() - last >= seconds:
            last = time.monotonic()
            draw(done, total)

    return show
