"""Coordinates in which a table's columns are orthonormal, however nearly parallel they were."""

import numpy as np

from regretcore.convex.domains import length, lengths
from regretcore.protocol.interfaces import Floats

EPSILON = float(np.finfo(float).eps)
# Multiplying by this splits a float into two halves whose products are exact.
SPLITTER = 2.0**27 + 1
# A column that keeps less than this share of its length has lost too many digits.
CANCELLED = 1e-3


def accurate_product(rows: Floats, point: Floats, start: Floats | float = 0.0) -> Floats:
    """Return start + rows @ point as if it were computed with twice the digits."""
    total, errors = start + np.zeros(len(rows)), np.zeros(len(rows))
    for index in np.flatnonzero(point):
        column, factor = rows[:, index], point[index : index + 1]
        (high, low), (upper, lower), term = _halves(column), _halves(factor), column * factor
        errors += high * upper - term + high * lower + low * upper + low * lower
        before, total = total, total + term
        added = total - before
        errors += (before - (total - added)) + (term - added)
    return total + errors


def _halves(values: Floats) -> tuple[Floats, Floats]:
    spread = SPLITTER * values
    high = spread - (spread - values)
    return high, values - high


def row_weights(rows: Floats) -> Floats:
    """Return powers of two that bring the rows which dwarf the others down to a typical size."""
    sizes = lengths(rows / [_typical(column) for column in np.abs(rows).T])
    typical = _typical(sizes)
    return np.asarray(np.exp2(-np.floor(np.log2(np.maximum(sizes / typical, 1.0)))))


def _typical(sizes: Floats) -> float:
    return float(np.quantile(sizes[sizes > 0], 0.5, method="lower")) if sizes.any() else 1.0


def whitened(rows: Floats, rounding: float = EPSILON) -> tuple[Floats, Floats]:
    """Return an orthonormal basis Z of the columns' span, and the map M with rows @ M = Z.

    A column that earlier ones explain, up to `rounding` in their entries, gets a zero row of M.
    """
    rounds, dimension = rows.shape
    basis, back = np.zeros((min(rows.shape), rounds)), np.zeros((min(rows.shape), dimension))
    rank, sizes = 0, np.abs(rows)
    for index in range(dimension):
        if rank == rounds:
            break
        mix = np.zeros(dimension)
        mix[index] = 1.0
        rest, mix = _orthogonalised(rows[:, index], mix, basis[:rank], back[:rank])
        if length(rest) < CANCELLED * length(sizes @ np.abs(mix)):
            rest, mix = _orthogonalised(accurate_product(rows, mix), mix, basis[:rank], back[:rank])
        if (size := length(rest)) > rounding * length(sizes @ np.abs(mix)):
            basis[rank], back[rank] = rest / size, mix / size
            rank += 1
    return basis[:rank].T, back[:rank].T


def _orthogonalised(
    column: Floats, mix: Floats, basis: Floats, back: Floats
) -> tuple[Floats, Floats]:
    for _ in range(2):  # the second pass removes the rounding of the first
        shares = basis @ column
        column, mix = column - shares @ basis, mix - shares @ back
    return column, mix
