"""Labelled lines and tables for a terminal."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence

WIDTH = 96

Field = tuple[str, str]


def labelled(fields: Iterable[Field]) -> Iterator[str]:
    """A label that repeats is written once."""
    previous = None
    for label, value in fields:
        shown = "" if label == previous else f"{label} "
        yield textwrap.fill(
            value, WIDTH, initial_indent=f"  {shown:<11}", subsequent_indent=" " * 13
        )
        previous = label


def aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (cell.rjust(width) for cell, width in zip(row, widths, strict=True))
        yield ("  " + "  ".join(cells)).rstrip()
