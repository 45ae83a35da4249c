"""Asking about columns whose numbers do not behave as data, whatever their names."""

import numpy as np

from regretcore.data.reading.choice import which_columns
from regretcore.data.reading.grid import Body
from regretcore.data.reading.layout import Domain, Layout
from regretcore.data.reading.series import COUNTING_NAMED, RISING_NAMED, RISING_UNNAMED, Series
from regretcore.data.reading.vocabulary import DOUBTFUL_NAME, TIME_NAME
from regretcore.protocol.interfaces import Floats

JUDGED_ROWS, LEAST_ROWS, MANY_ROWS = 200, 3, 20
# A volume is a large count, and its logarithm moves far, and far more than a price's does.
LEAST_VOLUME, VOLUME_MOVE, VOLUME_TO_PRICE_MOVE = 1000, 0.1, 10
# Any other volume must move further still, and by about as much as it varies.
ERRATIC, ERRATIC_IN_FEW_ROWS, AFRESH = 0.2, 1.2, 0.85
# Nothing grows so many times over in every round.
LEAST_CODE = 10
# A bar opens near the close before it, against its own move. A few rows must show that clearly.
BAR_COLUMNS, OPENING_GAP, CLEAR_OPENING_GAP = 4, 0.75, 0.1
WIDEST_BAR = 5


def require_data(
    body: Body, values: Floats, layout: Layout, domain: Domain, *, labelled: bool
) -> None:
    columns, top = body.columns, values[:JUDGED_ROWS]
    if domain.holds == "prices" and (closes := _closes_of_bars(top)):
        evidence = "four columns move as the open, high, low and close of one asset"
        raise which_columns(evidence, [columns[at] for at in closes], columns)
    found = _volumes(top) if domain.holds == "prices" else {}
    newest_first = False
    for at, column in enumerate(columns if layout.index is not False else ()):
        series = Series(values[:, at], values[:, -1] if body.target else None)
        if series.doubtful_stamps and not series.near_outcomes:
            found[at] = "times"
            newest_first |= not (series.rising or labelled or layout.reverse)
        elif body.target and _is_no_forecast(series, column.name or ""):
            found[at] = "labels"
        elif (
            domain.prices and series.counts and len(series) >= COUNTING_NAMED and not body.is_array
        ):
            found[at] = "a running number"
        elif (
            domain.holds in ("relatives", "returns")
            and series.whole
            and series.within(LEAST_CODE, np.inf)
        ):
            found[at] = "labels"
    if found:
        evidence = " and ".join(f"{columns[at]} may hold {what}" for at, what in found.items())
        likely = [column for at, column in enumerate(columns) if at not in found]
        raise which_columns(evidence, likely, columns, " --reverse" * newest_first)


def _is_no_forecast(series: Series, name: str) -> bool:
    if not series.whole or len(series) < LEAST_ROWS:
        return False
    if TIME_NAME.fullmatch(name) or DOUBTFUL_NAME.fullmatch(name):
        return series.consecutive or not series.near_outcomes
    if series.consecutive and len(series) >= (RISING_UNNAMED if series.counts else RISING_NAMED):
        return not series.follows_outcomes
    return series.of_another_order and bool(series.steps.any())


def _volumes(prices: Floats) -> dict[int, str]:
    every = [Series(column) for column in prices.T]
    levels = {
        at: np.log(positive)
        for at, each in enumerate(every)
        if len(positive := each.values[each.values > 0]) >= LEAST_ROWS
    }
    moves = {at: abs(np.diff(each)) for at, each in levels.items()}
    usual = {at: float(np.median(each)) for at, each in moves.items()}
    calmest = min(filter(None, usual.values()), default=np.inf)

    def is_count(at: int) -> bool:
        return every[at].whole and bool(np.median(every[at].values) >= LEAST_VOLUME)

    def is_erratic(at: int) -> bool:
        """A price wanders from where it was, and a volume starts afresh."""
        is_wild = usual[at] > (ERRATIC if len(levels[at]) >= MANY_ROWS else ERRATIC_IN_FEW_ROWS)
        return is_wild and bool(moves[at].mean() > AFRESH * levels[at].std())

    return {
        at: "volumes"
        for at, move in usual.items()
        if (is_count(at) or is_erratic(at))
        and move > max(VOLUME_MOVE, VOLUME_TO_PRICE_MOVE * calmest)
        and 2 * len(np.unique(moves[at].round(9))) > len(moves[at])  # no toy that doubles or halves
    }


def _closes_of_bars(prices: Floats) -> list[int]:
    """Find four neighbours of which two enclose the others, and one opens where one closed."""
    closes = []
    for start in range(prices.shape[1] - BAR_COLUMNS + 1):
        bars = prices[:, start : start + BAR_COLUMNS]
        bars = bars[np.isfinite(bars).all(axis=1)]
        if len(bars) < LEAST_ROWS + Series(bars.ravel()).whole:  # whole numbers often tie
            continue
        if len(np.unique(bars)) <= min(len(bars), MANY_ROWS):  # ties alone explain any order
            continue
        low, *inner, high = bars.sum(axis=0).argsort()
        if (bars[:, [low]] > bars).any() or (bars[:, [high]] < bars).any():
            continue
        if np.median(bars[:, high] / bars[:, low]) > WIDEST_BAR:
            continue
        share = OPENING_GAP if len(bars) >= MANY_ROWS else CLEAR_OPENING_GAP
        for opens, close in (inner, inner[::-1]):
            gap = abs(bars[1:, opens] - bars[:-1, close]).mean()
            move = abs(bars[:, close] - bars[:, opens]).mean()
            if gap < share * move and (len(bars) > LEAST_ROWS or not gap):
                closes.append(start + int(close))
    return closes
