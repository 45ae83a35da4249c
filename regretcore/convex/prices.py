"""From a table of prices to the price relatives that a portfolio is played on."""

from typing import Any

import numpy as np

from regretcore.errors import InputError
from regretcore.protocol.interfaces import Floats
from regretcore.protocol.tables import column_names, numeric_table
from regretcore.protocol.validation import real_number
from regretcore.protocol.weights import mean_loss

# Within this factor, squares of ratios of price relatives cannot overflow.
LARGEST_MOVE = 1e50
# Selling everything to buy something else trades twice the wealth.
COST_LIMIT = 0.5


def price_relatives(prices: Any) -> Floats:
    """Divide each row of prices by the one before it, so T + 1 rows give T rounds."""
    table = np.asarray(numeric_table(prices, "prices"), dtype=np.float64)
    if table.ndim != 2 or len(table) < 2:
        raise InputError(
            "prices must be a table with a column for each asset and at least two rows, "
            f"got shape {table.shape}"
        )
    _require(prices, table, (table > 0) & (table < np.inf), "is not a positive finite number")
    with np.errstate(over="ignore"):
        relatives = table[1:] / table[:-1]
    fault = f"is over {LARGEST_MOVE:g} times away from the one before"
    _require(prices, table, _are_moderate(relatives), fault)
    return relatives


def checked_relatives(relatives: Any) -> Floats:
    table = np.asarray(numeric_table(relatives, "price relatives"), dtype=np.float64)
    if table.ndim != 2 or not table.size:
        raise InputError(
            f"price relatives must be a table with a column for each asset, got shape {table.shape}"
        )
    fault = f"is not between {1 / LARGEST_MOVE:g} and {LARGEST_MOVE:g}"
    _require(relatives, table, _are_moderate(table), fault, "price relative")
    return table


def _are_moderate(relatives: Floats) -> Any:
    return (relatives <= LARGEST_MOVE) & (relatives >= 1 / LARGEST_MOVE)


def checked_cost(cost: float) -> float:
    if real_number("cost", cost) >= COST_LIMIT:
        raise InputError(
            f"the cost is a share of the value traded, below {COST_LIMIT:g}, and 0.001 means 0.1%; "
            f"got {cost:g}"
        )
    return float(cost)


def log_growth(weights: Floats, relatives: Floats, cost: float = 0.0) -> Floats:
    """Return the logarithm of each round's growth, after the fee for the trades that open it."""
    growth = mean_loss(weights, relatives)
    if cost:
        drifted = (weights * relatives / growth[:, None])[:-1]
        growth[1:] *= 1 - cost * np.abs(weights[1:] - drifted).sum(axis=1)
    return np.log(growth)


def least_ratio(relatives: Floats) -> float:
    """Return r: the least, over the rounds, of the worst price relative divided by the best."""
    return float((relatives.min(axis=1) / relatives.max(axis=1)).min())


def wealth_from(log_wealth: float) -> float:
    """Return the exponential, which is infinite past the largest float."""
    with np.errstate(over="ignore"):
        return float(np.exp(log_wealth))


def _require(prices: Any, table: Floats, valid: Any, fault: str, noun: str = "price") -> None:
    """Name the first invalid price; `valid` covers the last rows of the table."""
    if valid.all():
        return
    row, column = np.argwhere(~valid)[0]
    row += len(table) - len(valid)
    names = column_names(prices)
    asset = repr(names[column]) if names else column
    raise InputError(f"row {row + 1}, asset {asset}: the {noun} {table[row, column]} {fault}")
