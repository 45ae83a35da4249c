"""Learners on a table of prices, price relatives or returns."""

from typing import Any

import numpy as np

from regretcore.convex.portfolio import linearised_span, play_portfolio
from regretcore.convex.prices import checked_relatives, least_ratio, log_growth, price_relatives
from regretcore.convex.rebalancing import best_over
from regretcore.data.contestants import Contestant
from regretcore.data.guarantees import is_loose, loss_guarantee, portfolio_guarantee, scaled
from regretcore.data.outcome import Outcome
from regretcore.data.reading.layout import Domain
from regretcore.data.reading.table import Table
from regretcore.protocol.interfaces import Floats
from regretcore.protocol.validation import UNIT_RANGE


def _relatives(table: Table, domain: Domain) -> Floats:
    if domain.holds == "prices":
        return price_relatives(table.values)
    return checked_relatives(np.add(table.values, domain.holds == "returns", dtype=np.float64))


def on_prices(
    contestants: list[Contestant], table: Table, domain: Domain, seed: int, cost: float
) -> dict[str, Any]:
    relatives = _relatives(table, domain)
    best, r = best_over(relatives), least_ratio(relatives)
    asset_curves = np.log(relatives).cumsum(axis=0)
    asset_losses = 0.0 - asset_curves[-1]  # a plain minus would give -0.0
    outcomes = []
    for each in contestants:
        with each.blamed():
            trace = play_portfolio(
                each.factory, relatives, params=each.keywords, seed=seed, relatives=True, cost=cost
            )
        if cost:
            guarantee = None
        elif trace.linearised is None:
            guarantee = portfolio_guarantee(each, trace.rounds, len(table.names), r)
        else:
            on_losses = loss_guarantee(each, trace.linearised, UNIT_RANGE)
            guarantee = scaled(on_losses, linearised_span(relatives))
        outcomes.append(
            Outcome(
                name=each.name,
                params=each.params,
                loss=-trace.log_wealth,
                wealth=trace.wealth,
                regret=best.log_wealth - trace.log_wealth,
                guarantee=guarantee,
                too_loose=is_loose(guarantee, asset_losses, -best.log_wealth),
                weights=trace.final_weights,
                curve=trace.log_wealth_curve,
                weights_by_round=trace.weights,
            )
        )
    held = np.broadcast_to(best.weights, relatives.shape)
    return {
        "cost": cost,
        "best_rebalanced_net_log_wealth": float(log_growth(held, relatives, cost).sum()),
        "learners": tuple(outcomes),
        "expert_losses": asset_losses,
        "best_rebalanced": best,
        "r": r,
        "_benchmark_curves": (
            asset_curves[:, asset_losses.argmin()].copy(),
            np.log(relatives @ best.weights).cumsum(),
        ),
    }
