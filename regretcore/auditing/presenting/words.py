"""A table in words."""

from collections.abc import Iterator
from itertools import groupby, islice
from typing import NamedTuple

import numpy as np

from regretcore.auditing.sizes import spans_in_words
from regretcore.protocol.interfaces import Floats

MOST_BLOCKS = 6
LONGEST_MOTIF = 4
LONGEST_CYCLE = 100
MOST_SPELT_OUT = 3
WIDEST_ROW = 5
MOST_CHARACTERS = 500

Stretch = tuple[bytes, int]


class _Block(NamedTuple):
    start: int
    rounds: int
    motif: list[Stretch]
    times: int

    def words(self, column: str) -> str:
        if self.times == 1:
            return _stretch(self.motif[0], column)
        return f"{_cycle(self.motif, column)} × {self.times}"


def table_in_words(table: Floats, column: str = "expert") -> str | None:
    """Return it as a few repeated blocks, or None if it has no such short form.

    >>> table_in_words(np.array([[0, 1], [1, 0]] * 32 + [[0, 1]] * 36, dtype=float))
    '[(0, 1), (1, 0)] × 32, then (0, 1) × 36'
    >>> table_in_words(np.array([[1], [-0.25], [-0.25]] * 30))
    '(1, -0.25, -0.25) × 30'
    """
    blocks = list(islice(_blocks(table), MOST_BLOCKS + 1))
    text = ", then ".join(each.words(column) for each in blocks)
    return text if len(blocks) <= MOST_BLOCKS and len(text) <= MOST_CHARACTERS else None


def description(table: Floats, column: str) -> str:
    """Return its short form; or else its two longest blocks, with the rest in outline."""
    if (exact := table_in_words(table, column)) is not None:
        return exact
    longest = sorted(_blocks(table), key=lambda each: -each.rounds)[:2]
    parts, start = [], 0
    for block in sorted(longest):
        words = block.words(column)
        if block.rounds >= max(len(table) / 20, 8) and len(words) <= MOST_CHARACTERS / 3:
            parts += [_outline(table[start : block.start], column), words]
            start = block.start + block.rounds
    return ", then ".join(filter(None, [*parts, _outline(table[start:], column)]))


def period_of(table: Floats) -> int | None:
    """Return the length of a cycle that fills the table at least twice."""
    periods = range(1, min(len(table) // 2, LONGEST_CYCLE) + 1)
    return next((each for each in periods if np.array_equal(table[each:], table[:-each])), None)


def _outline(rows: Floats, column: str) -> str:
    if not len(rows):
        return ""
    if (exact := table_in_words(rows, column)) and len(exact) <= MOST_CHARACTERS / 6:
        return exact
    period, levels, means = period_of(rows), np.unique(rows + 0.0), rows.mean(axis=0) + 0.0
    shape = "with no short pattern" if period is None else f"in a cycle of {period}"
    entries = f"between {levels[0]:.3g} and {levels[-1]:.3g}"
    if len(levels) <= 2:
        entries = "of " + " and ".join(f"{level:.3g}s" for level in levels)
    average = f"from {means.min():.2g} for {column} {means.argmin()} to {means.max():.2g}"
    if len(means) <= WIDEST_ROW:
        average = row_in_words(np.array([float(f"{mean:.2g}") for mean in means]), column)
    return f"{len(rows)} round{'s' * (len(rows) > 1)} {shape}, {entries}, averaging {average}"


def _blocks(table: Floats) -> Iterator[_Block]:
    stretches = [
        (row, sum(1 for _ in same)) for row, same in groupby(map(np.ndarray.tobytes, table + 0.0))
    ]
    place = start = 0
    while place < len(stretches):
        motifs = ((size, _repeats(stretches, place, size)) for size in range(2, LONGEST_MOTIF + 1))
        size, times = max(motifs, key=lambda pair: pair[0] * (pair[1] - 1))
        motif = stretches[place : place + (size if times > 1 else 1)]
        rounds = times * sum(count for _, count in motif)
        yield _Block(start, rounds, motif, times)
        place, start = place + len(motif) * times, start + rounds


def _repeats(stretches: list[Stretch], start: int, size: int) -> int:
    times, motif = 1, stretches[start : start + size]
    while stretches[start + times * size : start + (times + 1) * size] == motif:
        times += 1
    return times


def _cycle(motif: list[Stretch], column: str) -> str:
    if len(np.frombuffer(motif[0][0])) > 1:
        return f"[{', '.join(_stretch(each, column) for each in motif)}]"
    # Single numbers need no brackets of their own, and a few repeats read best written out.
    spelt = (
        each
        for row, rounds in motif
        for each in ([(row, 1)] * rounds if rounds <= MOST_SPELT_OUT else [(row, rounds)])
    )
    return f"({', '.join(_stretch(each, column) for each in spelt)})"


def _stretch(stretch: Stretch, column: str) -> str:
    row, rounds = np.frombuffer(stretch[0]), stretch[1]
    return row_in_words(row, column) + (f" × {rounds}" if rounds > 1 else "")


def row_in_words(row: Floats, column: str) -> str:
    if len(row) == 1:
        return f"{row[0]:.6g}"
    levels, counts = np.unique(row, return_counts=True)
    if len(row) <= WIDEST_ROW or len(levels) > 2:
        return f"({', '.join(f'{loss:.6g}' for loss in row)})"
    if len(levels) == 1:
        return f"({levels[0]:.6g} for all)"
    rare, usual = levels[np.argsort(counts, kind="stable")]
    who = spans_in_words(np.flatnonzero(row == rare).tolist())
    return f"({rare:.6g} for {column}{'s' * int(counts.min() > 1)} {who}, else {usual:.6g})"
