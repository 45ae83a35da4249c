"""The best constant rebalanced portfolio in hindsight, with a certificate of its accuracy."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from regretcore.convex.prices import price_relatives, wealth_from
from regretcore.errors import InputError
from regretcore.protocol.interfaces import Floats
from regretcore.protocol.validation import real_number, whole_number
from regretcore.protocol.weights import normalised

TOLERANCE = 1e-9
# Each step solves a square system with a row for every asset.
MOST_ASSETS = 3000
MOST_STEPS = 200
BARRIER_SHRINK = 0.1
BOUNDARY_SHARE = 0.99
# Keeps the system regular when one asset is a mixture of others.
RIDGE = 1e-13
NEGLIGIBLE_WEIGHT = 1e-7
# What rounding may add to the gap in each round.
ROUNDING = 1e-15


@dataclass(frozen=True, eq=False)
class RebalancedPortfolio:
    """Fixed shares of wealth, restored after every round.

    Attributes:
        weights: The share held in each asset.
        log_wealth: The logarithm of what one unit of money grows to.
        gap: No rebalanced portfolio has a log-wealth above `log_wealth + gap`, up to rounding.
    """

    weights: Floats
    log_wealth: float
    gap: float

    @property
    def wealth(self) -> float:
        """What one unit of money grows to."""
        return wealth_from(self.log_wealth)


def best_rebalanced_portfolio(prices: Any, *, tolerance: float = TOLERANCE) -> RebalancedPortfolio:
    """Find the fixed shares b that maximise the log-wealth Σ_t ln⟨b, x_t⟩.

    **Method.** Primal-dual interior-point steps, each costing about T·N² operations.

    **Guarantee.** The log-wealth is concave, so with g its gradient at b, no portfolio beats b by
    more than max_i g(i) − ⟨b, g⟩. The search ends once that gap is within `tolerance`.

    **Source.** The benchmark is that of Cover, *Universal Portfolios* (1991).

    Args:
        prices: Positive prices: a row for each date, oldest first, and a column for each asset.
        tolerance: The largest gap to accept, in log-wealth. If the prices move so little that no
            portfolio can gain 1 on another, it is a share of what one can gain.

    Returns:
        A record with the `weights` b, their `wealth` and `log_wealth`, and the certified `gap`.

    Raises:
        InputError: A price is invalid, or rounding keeps the gap above `tolerance`.

    Examples:
        Neither asset gains anything, yet holding them half and half does.

        >>> best = best_rebalanced_portfolio([[1, 1], [1, 2], [1, 1]])
        >>> best.weights.round(6), round(best.wealth, 6)
        (array([0.5, 0.5]), 1.125)
    """
    return best_over(price_relatives(prices), real_number("tolerance", tolerance, strict=True))


def best_over(relatives: Floats, tolerance: float = TOLERANCE) -> RebalancedPortfolio:
    assets = whole_number("the number of assets", relatives.shape[1], 1, MOST_ASSETS)
    logarithms = np.log(relatives)
    spread = float(np.ptp(logarithms, axis=1).sum())
    tolerance = min(tolerance, max(tolerance * spread, ROUNDING * len(relatives)))
    alone = np.zeros(assets)
    alone[logarithms.sum(axis=0).argmax()] = 1.0
    best_asset = _certified(relatives, alone)
    if best_asset.gap <= tolerance:
        return best_asset
    inside = _certified(relatives, _interior_optimum(relatives, tolerance))
    # An interior point leaves dust in the assets that the optimum does not hold.
    swept = _certified(relatives, normalised(inside.weights * (inside.weights > NEGLIGIBLE_WEIGHT)))
    return swept if swept.gap <= tolerance else inside


def _certified(relatives: Floats, weights: Floats) -> RebalancedPortfolio:
    log_wealth = float(np.log(relatives @ weights).sum())
    return RebalancedPortfolio(weights, log_wealth, _slopes(relatives, weights)[2])


def _slopes(relatives: Floats, weights: Floats) -> tuple[Floats, Floats, float]:
    """Return each asset's excess return in each round, its total, and the gap that they certify.

    The totals are the gradient less T, a constant that would only cost precision.
    """
    excess = relatives / (relatives @ weights)[:, None] - 1
    gradient = excess.sum(axis=0)
    return excess, gradient, max(0.0, float(gradient.max() - weights @ gradient))


def _interior_optimum(relatives: Floats, tolerance: float) -> Floats:
    assets = relatives.shape[1]
    weights = np.full(assets, 1 / assets)
    excess, gradient, gap = _slopes(relatives, weights)
    multipliers = np.full(assets, gap)  # of the constraints b(i) ≥ 0
    for _ in range(MOST_STEPS):
        if gap <= tolerance:
            return weights
        barrier = BARRIER_SHRINK * gap / assets
        change = _newton_change(excess, gradient, weights, multipliers, barrier)
        multiplier_change = barrier / (weights * multipliers) - 1 - change
        weights = normalised(_stepped(weights, change))
        multipliers = _stepped(multipliers, multiplier_change)
        excess, gradient, gap = _slopes(relatives, weights)
    raise InputError(
        f"the best rebalanced portfolio was certified only to {gap:.2g} in log-wealth, "
        f"not to the tolerance {tolerance:g}"
    )


def _newton_change(
    excess: Floats, gradient: Floats, weights: Floats, multipliers: Floats, barrier: float
) -> Floats:
    """Return the relative change of each weight in a Newton step that keeps their sum."""
    scaled = excess * weights
    system = scaled.T @ scaled
    system += np.diag(weights * multipliers + RIDGE * system.diagonal())
    bordered = np.block([[system, weights[:, None]], [weights, 0.0]])
    return np.linalg.solve(bordered, np.append(weights * gradient + barrier, 0.0))[:-1]


def _stepped(values: Floats, relative_change: Floats) -> Floats:
    """Take the step, shortened so that every value stays positive."""
    length = BOUNDARY_SHARE / max(BOUNDARY_SHARE, float(-relative_change.min()))
    return values * (1 + length * relative_change)
