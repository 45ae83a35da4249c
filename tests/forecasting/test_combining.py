"""The combined forecast, against a plain reference in exact arithmetic."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from regretcore.errors import InputError
from regretcore.experts import AdaHedge, FollowTheLeader, Hedge, MLPoly
from regretcore.forecasting.combining import combine
from regretcore.forecasting.scoring import score_named

LOSSES = st.sampled_from(["square", "absolute", "pinball:0.75"])
SLOPES = {
    "square": lambda error: 2 * error,
    "absolute": lambda error: (error > 0) - (error < 0),
    "pinball:0.75": lambda error: Fraction((error > 0) - 3 * (error < 0), 4),
}


@st.composite
def tables(draw, most_rounds=6):
    """Small whole numbers tie often, and a tie is where rounding could change a weight."""
    cell = st.integers(-4, 4)
    row = st.tuples(st.lists(st.none() | cell | cell, min_size=3, max_size=3), cell)
    someone_awake = row.filter(lambda each: each[0] != [None] * 3)
    return draw(st.lists(someone_awake, min_size=1, max_size=most_rounds))


def played(rows, loss, learner=MLPoly, scale=1.0, shift=0.0):
    forecasts, outcomes = (np.array(each, dtype=float) for each in zip(*rows, strict=True))
    moved = (scale * (each + shift) for each in (forecasts, outcomes))
    return combine(learner, *moved, score_named(loss), params={})


def exact_forecasts(rows, slope):
    regrets, squares, largest = [Fraction(0)] * 3, [0] * 3, 0
    for forecasts, outcome in rows:
        awake = [at for at in range(3) if forecasts[at] is not None]
        weights = {at: regrets[at] / (largest + squares[at]) for at in awake if regrets[at] > 0}
        weights = weights or dict.fromkeys(awake, Fraction(1))
        combined = sum(forecasts[at] * each for at, each in weights.items()) / sum(weights.values())
        yield float(combined)
        for at in awake:
            regret = slope(combined - outcome) * (combined - forecasts[at])
            regrets[at] += regret
            squares[at] += regret**2
            largest = max(largest, regret**2)


@given(tables(), LOSSES)
def test_ml_poly_is_the_rule_as_written(rows, loss):
    expected = list(exact_forecasts(rows, SLOPES[loss]))
    assert played(rows, loss).forecasts == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("learner", [MLPoly, Hedge, AdaHedge])
@given(tables(), LOSSES, st.sampled_from([1e-90, 0.1, 3.7, 1e90]), st.sampled_from([0, 273.15]))
@example([([None, 1, 3], 0), ([0, None, 0], 0)], "square", 1e-90, 273.15)
@example([([-1, None, 0], 4), ([4, 2, None], 1)], "square", 0.1, 273.15)
def test_the_units_change_no_weight(learner, rows, loss, scale, shift):
    moved = played(rows, loss, learner, scale, shift)
    assert moved.weights == pytest.approx(played(rows, loss, learner).weights, abs=1e-7)


@pytest.mark.parametrize("learner", [MLPoly, AdaHedge, FollowTheLeader])
@given(tables(30), LOSSES)
def test_a_new_row_changes_no_earlier_forecast_nor_its_outcome_its_own(learner, rows, loss):
    short, *longer = (
        played([*rows, *more], loss, learner).forecasts.tolist()
        for more in ([], [([1e6, 0, -5], 7)], [([1e6, 0, -5], -1e9)])
    )
    assert longer[0] == longer[1]
    assert longer[0][:-1] == short


def test_rows_with_no_outcome_get_the_last_weights_of_those_awake():
    forecasts = np.array([[0.0, 1, 5], [10, 20, 30], [np.nan, 20, 30], [np.nan, np.nan, 30]])
    combination = combine(MLPoly, forecasts, np.zeros(1), score_named(None), params={})
    first, second, _ = combination.final_weights
    assert first > second > 0
    assert combination.forecasts == pytest.approx([2, 10 * first + 20 * second, 20, 30])


def test_a_high_quantile_pays_more_for_forecasting_too_low():
    assert score_named("Pinball:0,9").loss(np.array([-10, 10])) == pytest.approx([9, 1])


@pytest.mark.parametrize("name", ["pinball", "pinball:90", "pinball:nan", "square:2", "mse"])
def test_an_unknown_loss_is_refused(name):
    with pytest.raises(InputError, match="square, absolute, or pinball"):
        score_named(name)
