"""Prices in their three forms, and the fee."""

import numpy as np
import pytest

import regretcore as rc
from tests.data.tables import refused

PRICES = {"cash": [1, 1, 1, 1], "stock": [100, 200, 100, 200]}
EVEN = {"learners": "eg", "params": {"eta": 0}}


class Hold:
    takes_relatives = True

    def __init__(self, experts, rounds):
        self.money = np.ones(experts)

    def predict(self):
        return self.money / self.money.sum()

    def update(self, relatives):
        self.money *= relatives


def test_prices_relatives_and_returns_give_one_result():
    results = (
        rc.run(PRICES, prices=True),
        rc.run({"cash": [1, 1, 1], "stock": [2, 0.5, 2]}, relatives=True),
        rc.run({"cash": [1, 1, 1], "stock": [2, 0.5, 2]}, prices=True, relatives=True),
        rc.run({"cash": [0, 0, 0], "stock": ["100%", "-50%", "100%"]}, returns=True),
    )
    assert (
        len({(each.rounds, each.learners[0].wealth, each.learners[0].bound) for each in results})
        == 1
    )


def test_the_fee_is_paid_on_the_value_that_is_traded():
    # After either move the shares are 1/3 and 2/3, so a third of the wealth changes hands.
    result = rc.run(PRICES, prices=True, cost=0.03, **EVEN)
    assert result.learners[0].wealth == pytest.approx(1.5 * 0.75 * 1.5 * 0.99**2)
    assert result.best_rebalanced_wealth == rc.run(PRICES, prices=True).best_rebalanced_wealth


def test_holding_costs_nothing():
    assert rc.run(PRICES, Hold, prices=True, cost=0.1).learners[0].wealth == pytest.approx(1.5)


def test_the_fee_voids_every_guarantee():
    free, charged = (rc.run(PRICES, ["eg", "hedge"], prices=True, cost=each) for each in (0, 1e-3))
    assert all(each.bound for each in free.learners)
    assert [each.guarantee for each in charged.learners] == [None, None]
    assert "no guarantee allows for the fee" in str(charged)


@pytest.mark.parametrize("cost", [-0.01, 0.5, float("nan")])
def test_an_impossible_fee_is_refused(cost):
    with refused("cost"):
        rc.run(PRICES, prices=True, cost=cost)
