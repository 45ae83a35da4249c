"""Which of the sizes that were asked for can be played at all."""

from collections.abc import Sequence

import numpy as np

from regretcore.auditing.search.schedule import Search
from regretcore.auditing.sizes import Size, spread

MOST_COUNTED = 200


def longest_horizons(search: Search) -> dict[int, int]:
    """Return, for a spread of widths, the longest horizon that the learner and the bound accept."""
    sizes = [Size(search.horizons[-1], width) for width in spread(search.widths)]
    if len(_admitted(search, sizes)) < len(sizes):
        sizes = _admitted(search, sorted({*sizes, *_evenly_chosen(search)}))
    return {size.width: size.rounds for size in sizes}


def share_skipped(search: Search) -> float:
    """Count the sizes that are refused, or longer than any game that could be measured.

    The search itself favours short games, so the sizes that it skipped are no fair sample.
    """
    measured = [size.rounds for size in (*search.standings, *search.rough)]
    longest = max(measured, default=0)
    refused = any(size.rounds <= search.horizons[-1] for size in search.skipped)
    if longest >= search.horizons[-1] and not refused:
        return 0.0
    sizes = _evenly_chosen(search)
    within = [size for size in sizes if size.rounds <= longest]
    return (len(sizes) - len(_admitted(search, within))) / len(sizes)


def _admitted(search: Search, sizes: Sequence[Size]) -> list[Size]:
    unknown = [
        each for each in sizes if each not in search.skipped and each not in search.standings
    ]
    search.carry_out([search.task(size, "admit", 0.0) for size in unknown])
    return [size for size in sizes if size not in search.skipped]


def _evenly_chosen(search: Search) -> list[Size]:
    """One size from each of equal stretches; at random, or every second one might be missed."""
    total = len(search.horizons) * len(search.widths)
    edges = np.linspace(0, total, min(total, MOST_COUNTED) + 1).round().astype(int)
    places = np.random.default_rng(0).integers(edges[:-1], edges[1:]).tolist()
    pairs = (divmod(place, len(search.widths)) for place in places)
    return [Size(search.horizons[row], search.widths[column]) for row, column in pairs]
