"""A game's value at any scale, against the enumeration of its square subgames in fractions."""

from fractions import Fraction
from itertools import combinations, permutations
from math import prod

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from regretcore import InputError
from regretcore.games import duality_gap, pivoting, solve_game


def determinant(square):
    return sum(
        (-1) ** sum(a > b for a, b in combinations(order, 2))
        * prod(row[place] for row, place in zip(square, order, strict=True))
        for order in permutations(range(len(square)))
    )


def exact_value(matrix):
    """Some optimal strategy equalises a square subgame, and no strategy pays less."""
    table = np.vectorize(Fraction, otypes=[object])(matrix)
    payments = []
    for size in range(1, min(table.shape) + 1):
        for rows in combinations(table, size):
            for columns in combinations(range(table.shape[1]), size):
                square, places = np.array(rows)[:, columns], np.arange(size)[:, None]
                shares = [
                    Fraction(determinant(np.where(places == k, 1, square))) for k in range(size)
                ]
                if sum(shares) and min(mix := np.array(shares) / sum(shares)) >= 0:
                    payments.append(max(mix @ np.array(rows)))
    return float(min(payments))


def stretched(matrix, kind, rng, power):
    rows, columns = matrix.shape
    if kind == "offset":
        return matrix + 10.0 ** (power % 16)
    if kind == "entries":
        return matrix * 10.0 ** (power * (rng.random(matrix.shape) < 0.2))
    shape = {"whole": (1, 1), "rows": (rows, 1), "columns": (1, columns)}[kind]
    return matrix * 10.0 ** (power * rng.random(shape))


KINDS = ["whole", "offset", "rows", "columns", "entries"]


@pytest.mark.parametrize("kind", KINDS)
@given(seed=st.integers(0, 10**6), power=st.integers(-100, 100), ties=st.booleans())
def test_the_value_is_exact_at_any_scale(kind, seed, power, ties):
    rng = np.random.default_rng(seed)
    plain = rng.normal(size=rng.integers(2, 5, size=2))
    matrix = stretched(plain.round() if ties else plain, kind, rng, power)
    value = exact_value(matrix)
    assert solve_game(matrix).value == pytest.approx(value, rel=1e-9, abs=0)
    assert pivoting.exact_solution(matrix)[2] == value


@pytest.mark.parametrize("huge", [1e10, 1e17, 1e290])
def test_a_dominated_row_changes_nothing(huge):
    solution = solve_game([[2, -1], [-1, 1], [huge, huge]])
    assert solution.value == pytest.approx(0.2, rel=1e-12)
    assert solution.row == pytest.approx([0.4, 0.6, 0], abs=1e-12)


def test_a_zero_among_huge_entries_is_exact():
    assert solve_game([[0, 1e10], [0, -1e30], [1, 1e20]]).value == 0


def test_large_games_need_no_exact_arithmetic(monkeypatch):
    monkeypatch.setattr(pivoting, "MOST_WORK", 0)
    plain = np.random.default_rng(0).normal(size=(60, 60))
    padded = np.pad(plain, (0, 1), constant_values=1e30)
    padded[:-1, -1] *= -1
    assert solve_game(padded).value == pytest.approx(solve_game(plain).value, rel=1e-9)
    stretched_rows = plain[:40, :40] * np.logspace(-12, 12, 40)[:, None]
    assert solve_game(stretched_rows).value == pytest.approx(-solve_game(-stretched_rows.T).value)
    assert solve_game(plain - plain.T).value == pytest.approx(0, abs=1e-11)


def test_an_offset_does_not_blur_the_gap():
    matrix = np.array([[2, -1], [-1, 1]])
    assert duality_gap(matrix + 1e15, [0.3, 0.7], [0.3, 0.7]) == pytest.approx(0.5)


def test_a_value_that_cannot_be_certified_is_refused(monkeypatch):
    monkeypatch.setattr(pivoting, "MOST_WORK", 0)
    with pytest.raises(InputError, match="differ too much in scale"):
        solve_game([[1e15, -1e15], [-1e15, 1e15 + 1]])
