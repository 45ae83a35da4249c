"""The simplex method in whole numbers, which solves a game with no rounding at all."""

from fractions import Fraction
from typing import Any

import numpy as np

from regretcore.protocol.interfaces import Floats

# Products of machine words, over all the pivots: some seconds of work.
MOST_WORK = 2e9
WORD_BITS = 30
# What an entry costs besides its products, in the same unit.
OVERHEAD = 50


def exact_solution(payoffs: Floats) -> tuple[Floats, Floats, float] | None:
    """Return both strategies and the value, each rounded once; or None if that takes too long."""
    rows, columns = payoffs.shape
    ratios = [Fraction(entry) for entry in payoffs.T.flat]
    unit = max(ratio.denominator for ratio in ratios)
    whole = np.array([int(ratio * unit) for ratio in ratios], dtype=object).reshape(columns, rows)
    shift = 1 - whole.min()
    # With positive entries the value v is positive, and x/v is the largest z with Aᵀz ≤ 1.
    table = np.ones((columns + 1, rows + 1), dtype=object)
    table[:-1, :-1], table[-1, :-1], table[-1, -1] = whole + shift, -1, 0
    # The row player's moves are numbered first, and then the column player's.
    outside, inside = list(range(rows)), list(range(rows, rows + columns))
    divisor, work, stalled = 1, 0, False
    while gaining := [place for place in range(rows) if table[-1, place] < 0]:
        # Bland's rule, the least number first, cannot cycle; the steepest gain is faster.
        entering = min(gaining, key=(outside if stalled else table[-1]).__getitem__)
        ratio, _, leaving = min(
            (Fraction(table[place, -1], table[place, entering]), inside[place], place)
            for place in range(columns)
            if table[place, entering] > 0
        )
        work += table.size * (OVERHEAD + (table[leaving, entering].bit_length() // WORD_BITS) ** 2)
        if work > MOST_WORK:
            return None
        table, divisor = _pivoted(table, leaving, entering, divisor), table[leaving, entering]
        outside[entering], inside[leaving], stalled = inside[leaving], outside[entering], not ratio
    total = table[-1, -1]
    primal, dual = np.zeros((2, rows + columns))
    primal[inside], dual[outside] = table[:-1, -1] / total, table[-1, :-1] / total
    return primal[:rows], dual[rows:], float((Fraction(divisor, total) - shift) / unit)


def _pivoted(table: Any, row: int, column: int, divisor: int) -> Any:
    """Exchange two variables. Every entry is a determinant, so the division leaves nothing over."""
    result = (table * table[row, column] - np.outer(table[:, column], table[row])) // divisor
    result[row], result[:, column] = table[row], -table[:, column]
    result[row, column] = divisor
    return result
