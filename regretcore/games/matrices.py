"""A game's matrix, the duality gap of a pair of strategies, and the exact solution."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from regretcore.errors import InputError
from regretcore.games.pivoting import exact_solution
from regretcore.protocol.interfaces import Floats
from regretcore.protocol.validation import distribution, float_array
from regretcore.protocol.weights import normalised

# Leaves room to add up the payoffs of any number of rounds.
LARGEST_PAYOFF = 1e290
# The error allowed, as a share of the value and of the stakes: E|payoff − value| in equilibrium.
TOLERANCE = 1e-9
# A value that is nearly 0 can be bracketed by floats only to this share of the stakes.
FAIR_TOLERANCE = 1e-11
# Up to this many entries, exact arithmetic is quick enough to be preferred to that bracket.
FEW_ENTRIES = 900
# What rounding may hide in an expected payoff, as a share of its terms.
ROUNDING = 1e-15
# The linear program sees no entry beyond this multiple of a typical one.
WIDEST_RATIO = 1e6
# Each player in turn takes the payoffs to be worse by this share, so that its strategy keeps a
# margin against huge moves, which would otherwise turn its rounding into a profit.
CAUTIONS = (0.0, 0.0, 1e-12, 1e-12, 1e-10)


def checked_matrix(matrix: ArrayLike) -> Floats:
    """Return a copy of a non-empty rectangular table of finite numbers."""
    payoffs = np.array(float_array("the matrix, in rows of equal length,", matrix))
    if payoffs.ndim != 2 or payoffs.size == 0:
        raise InputError(
            "the matrix must have a row for each move of the row player and a column for each "
            f"move of the column player, got shape {payoffs.shape}"
        )
    require_entries(payoffs, -LARGEST_PAYOFF, LARGEST_PAYOFF)
    return payoffs


def require_entries(payoffs: Floats, low: float, high: float) -> None:
    for row, column in np.argwhere(~((payoffs >= low) & (payoffs <= high))):
        value = payoffs[row, column]
        fault = f"outside [{low:g}, {high:g}]" if math.isfinite(value) else "not a finite number"
        raise InputError(
            f"row {row}, column {column} of the matrix: {value} is {fault} (both count from 0)"
        )


def duality_gap(matrix: ArrayLike, row: ArrayLike, column: ArrayLike) -> float:
    """Return max_j (xᵀA)_j − min_i (Ay)_i: what the two players could gain by deviating, in all.

    It is 0 exactly at an equilibrium, and the game's value lies between its two terms.

    Examples:
        >>> duality_gap([[2, -1], [-1, 1]], [0.5, 0.5], [0.5, 0.5])
        0.5
    """
    payoffs = checked_matrix(matrix)
    x = distribution("the row strategy", row, payoffs.shape[0])
    y = distribution("the column strategy", column, payoffs.shape[1])
    payoffs -= x @ payoffs @ y  # an offset that all entries share only costs digits
    return max(0.0, float((x @ payoffs).max() - (payoffs @ y).min()))


@dataclass(frozen=True, eq=False)
class Equilibrium:
    """A solution of a game.

    Attributes:
        row: An optimal strategy of the row player.
        column: An optimal strategy of the column player.
        value: What the row player pays when both play them.
        gap: The duality gap of the pair, which bounds the solver's error in `value`.
    """

    row: Floats
    column: Floats
    value: float
    gap: float


def solve_game(matrix: ArrayLike) -> Equilibrium:
    """Solve min_x max_y xᵀAy as a linear program.

    The value is certified to 10⁻⁹ of itself, whatever the scales of the entries; where floats
    cannot do that, the game is solved in exact arithmetic. In a game of over 900 entries, a value
    near 0 is certified to 10⁻¹¹ of the payoffs that the equilibrium plays.

    Raises:
        InputError: The matrix is invalid, or too large for the exact arithmetic that it needs.

    Examples:
        >>> solution = solve_game([[2, -1], [-1, 1]])
        >>> solution.row.round(6), solution.column.round(6), round(solution.value, 6)
        (array([0.4, 0.6]), array([0.4, 0.6]), 0.2)
    """
    payoffs = checked_matrix(matrix)
    for row, column, value in _proposals(payoffs):
        excess = payoffs - value
        most = row @ (excess + ROUNDING * np.abs(excess))
        least = (excess - ROUNDING * np.abs(excess)) @ column
        stakes = float(row @ np.abs(excess) @ column)
        allowed = TOLERANCE * min(abs(value), stakes)
        if payoffs.size > FEW_ENTRIES:
            allowed = max(allowed, FAIR_TOLERANCE * stakes)
        if max(most.max(), 0.0) - min(least.min(), 0.0) <= allowed:
            break
    else:
        if (exact := exact_solution(payoffs)) is None:
            raise InputError(
                "the game's value could not be certified: its entries differ too much in scale "
                f"for floats, and {payoffs.shape[0]} × {payoffs.shape[1]} moves are too many for "
                "exact arithmetic; remove the moves that nobody would play, or cap their payoffs"
            )
        row, column, value = exact
    return Equilibrium(row, column, value, duality_gap(payoffs, row, column))


def _proposals(payoffs: Floats) -> Iterator[tuple[Floats, Floats, float]]:
    """Yield strategies and their payoff, each time measuring the entries from the last payoff."""
    value = float(np.clip(0.0, payoffs.min(axis=0).max(), payoffs.max(axis=1).min()))
    for caution in CAUTIONS:
        excess = payoffs - value
        for_row = _strategies(excess + caution * np.abs(excess))
        for_column = _strategies(excess - caution * np.abs(excess)) if caution else for_row
        if for_row is None or for_column is None:
            return
        row, column = for_row[0], for_column[1]
        value += float(row @ excess @ column)
        yield row, column, value


@np.errstate(all="ignore")  # an entry that overflows is capped like any other large one
def _strategies(payoffs: Floats) -> tuple[Floats, Floats] | None:
    """Find the least v with xᵀA ≤ v, with each row and column brought to a typical size of 1."""
    from scipy.optimize import linprog  # scipy takes long to load

    rows, columns = payoffs.shape
    row_sizes = _typical_sizes(payoffs)
    column_sizes = _typical_sizes(payoffs.T / row_sizes)
    scaled = np.clip(payoffs.T / row_sizes / column_sizes[:, None], -WIDEST_RATIO, WIDEST_RATIO)
    row_units, column_units = row_sizes.min() / row_sizes, column_sizes.min() / column_sizes
    if np.isnan(scaled).any() or np.isnan(column_units).any():
        return None
    program = linprog(
        np.append(np.zeros(rows), 1.0),
        A_ub=np.column_stack([scaled, -column_units]),
        b_ub=np.zeros(columns),
        A_eq=[np.append(row_units, 0.0)],
        b_eq=[1.0],
        bounds=[(0, None)] * rows + [(None, None)],
        options={"primal_feasibility_tolerance": 1e-10, "dual_feasibility_tolerance": 1e-10},
    )
    if not program.success:
        return None
    return (
        normalised(np.maximum(program.x[:-1], 0.0) * row_units),
        normalised(np.maximum(-program.ineqlin.marginals, 0.0) * column_units),
    )


def _typical_sizes(table: Floats) -> Floats:
    """Return the median size of each row's non-zero entries."""
    sizes = [np.sort(row[row > 0]) for row in np.abs(table)]
    return np.array([row[(len(row) - 1) // 2] if len(row) else 1.0 for row in sizes])
