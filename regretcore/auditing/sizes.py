"""The horizons and widths that an audit covers. A width is a number of experts or a dimension."""

import re
import reprlib
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any, NamedTuple

from regretcore.errors import InputError
from regretcore.protocol.validation import whole_number

MOST_ROUNDS = 1_000_000
MOST_WIDTH = 100_000
MOST_CELLS = 10_000_000


class Size(NamedTuple):
    rounds: int
    width: int


def read_sizes(
    rounds: Any, widths: Any, name: str = "experts"
) -> tuple[Sequence[int], Sequence[int]]:
    """Return the horizons and the widths, each in rising order; a width is called `name`."""
    horizons = _counts("rounds", rounds, MOST_ROUNDS)
    counts = _counts(name, widths, MOST_WIDTH)
    if horizons[-1] * counts[-1] > MOST_CELLS:
        raise InputError(
            f"rounds × {name} may be at most {MOST_CELLS:,}, got {horizons[-1]:,} × "
            f"{counts[-1]:,}; audit long games and wide ones separately"
        )
    return horizons, counts


def _counts(name: str, given: Any, most: int) -> Sequence[int]:
    parts = [_span(name, part) for part in given.split(",")] if isinstance(given, str) else [given]
    counts: set[int] = set()
    for part in parts:
        if isinstance(part, range):
            for end in (*part[:1], *part[-1:]):
                whole_number(name, end, 1, most)
            counts.update(part)
        else:
            several = islice(part, most + 1) if isinstance(part, Iterable) else [part]
            counts.update(whole_number(name, each, 1, most) for each in several)
    if not counts:
        raise InputError(f"{name} is empty; give at least one number")
    return sorted(counts)


def _span(name: str, text: str) -> range:
    match = re.fullmatch(r"\s*([0-9]{1,30})\s*(?:\.\.\s*([0-9]{1,30})\s*)?", text)
    if match is None:
        raise InputError(
            f"{name} takes whole numbers and ranges, such as 2,3,10 or 1..500; "
            f"got {reprlib.repr(text)}"
        )
    first, last = int(match[1]), int(match[2] or match[1])
    if first > last:
        raise InputError(f"{name} {first}..{last} is empty; write {last}..{first}")
    return range(first, last + 1)


def ladder(counts: Sequence[int], ratio: float, *, all_up_to: int) -> list[int]:
    """Pick the small counts, both ends, and between them counts about `ratio` apart."""
    picked = {counts[0], *counts[: bisect_left(counts, all_up_to + 1)]}
    wanted = float(counts[-1])
    while wanted > max(counts[0], all_up_to):
        picked.add(nearest(counts, wanted))
        wanted /= ratio
    return sorted(picked)


def spread(widths: Sequence[int], *, all_up_to: int = 3) -> Sequence[int]:
    """Pick a handful of widths, with both ends."""
    if len(widths) <= 4:
        return widths
    return ladder(widths, max(2.0, (widths[-1] / widths[0]) ** 0.3), all_up_to=all_up_to)


def nearest(counts: Sequence[int], wanted: float) -> int:
    place = bisect_left(counts, wanted)
    return min(counts[max(place - 1, 0) : place + 1], key=lambda count: abs(count - wanted))


def spans_in_words(counts: Iterable[int], most: int = 8) -> str:
    """Write rising numbers with their runs joined.

    >>> spans_in_words([1, 2, 3, 7])
    '1..3, 7'
    """
    spans: list[list[int]] = []
    for count in counts:
        if spans and spans[-1][1] == count - 1:
            spans[-1][1] = count
        else:
            spans.append([count, count])
    words = [f"{first}" if first == last else f"{first}..{last}" for first, last in spans]
    return ", ".join(words if len(words) <= most else [*words[: most - 1], "…", words[-1]])
