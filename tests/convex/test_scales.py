"""The best fixed point at any scale, against exact least squares and changes of units."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from regretcore import InputError
from regretcore.convex import (
    OGD,
    Ball,
    Box,
    CustomLosses,
    HingeLosses,
    LogisticLosses,
    Simplex,
    Space,
    SquaredLosses,
    best_fixed_point,
    best_rebalanced_portfolio,
    play_convex,
)

ROUNDS = 12
KINDS = [SquaredLosses, LogisticLosses, HingeLosses]
SEEDS, POWERS = st.integers(0, 10**6), st.integers(-40, 40)
few = settings(max_examples=10)
exact = np.vectorize(Fraction, otypes=[object])


def sample(seed):
    """Features with an intercept and few digits, and labels that no plane separates."""
    rng = np.random.default_rng(seed)
    features = np.column_stack([np.ones(ROUNDS), rng.integers(-99, 99, (ROUNDS, 2)) / 64])
    labels = rng.choice([-1.0, 1.0], ROUNDS)
    return np.vstack([features, features[:5]]), np.append(labels, -labels[:5])


def exact_least_squares(features, targets):
    """What is left of the targets' square once elimination has removed each feature."""
    table = exact(np.column_stack([features, targets]))
    products = table.T @ table
    for place in range(len(products) - 1):
        products = products - np.outer(products[place], products[place]) / products[place, place]
    return float(products[-1, -1])


def same(loss):
    return pytest.approx(loss, rel=2e-7, abs=0)


def own_squares(features, targets):
    return CustomLosses(
        lambda x, row: (row[:-1] @ x - row[-1]) ** 2,
        lambda x, row: 2 * (row[:-1] @ x - row[-1]) * row[:-1],
        np.column_stack([features, targets]),
        dimension=features.shape[1],
    )


@pytest.mark.parametrize("scale", [1e-5, 1e-12, 1e-40])
def test_the_regret_follows_the_scale_of_the_targets(scale):
    losses = SquaredLosses([[1]] * 3, scale * np.array([1, 0, 0.5]))
    trace = play_convex(OGD, losses, Box(1), params={"strong_convexity": 2})
    assert trace.regret == same(1.5 * scale**2)


def test_a_small_regret_is_not_lost_in_a_large_loss():
    losses = SquaredLosses([[1]] * 4, [1e5, -1e5, 1e5, 2 - 1e5])
    trace = play_convex(OGD, losses, Box(1), params={"eta": 1e-30})
    assert trace.regret == pytest.approx(1, rel=1e-3)


@pytest.mark.parametrize("domain", [Space(2), Ball(2, radius=1e12), Box(2, low=-1e12, high=1e12)])
@pytest.mark.parametrize(("start", "step"), [(1.7e9, 60), (1.7e9, 1), (1.7e12, 100)])
def test_a_trend_in_unix_times_is_fitted(domain, start, step):
    features = np.column_stack([np.ones(30), start + step * np.arange(30)])
    targets = 0.1 * np.arange(30) + np.random.default_rng(0).normal(size=30)
    best = best_fixed_point(SquaredLosses(features, targets), domain)
    assert best.loss == same(exact_least_squares(features, targets))


@given(SEEDS, st.lists(POWERS, min_size=4, max_size=4), st.integers(0, 35), st.booleans())
def test_least_squares_is_exact_at_any_scale(seed, powers, digits, outlier):
    features, targets = sample(seed)
    if outlier:
        features[0] *= 2.0**digits
    else:
        features[:, 1] += 2.0**digits
    features, targets = features * 10.0 ** np.array(powers[:3]), targets * 10.0 ** powers[3]
    best = best_fixed_point(SquaredLosses(features, targets), Space(3))
    assert best.loss == same(exact_least_squares(features, targets))


@pytest.mark.parametrize("kind", [SquaredLosses, own_squares])
@few
@given(SEEDS, POWERS)
def test_the_loss_follows_the_unit_of_the_targets(kind, seed, power):
    (features, targets), unit = sample(seed), 10.0**power
    for domain in (Simplex(3), Ball(3, radius=0.1), Box(3, low=0.1)):
        plain = best_fixed_point(SquaredLosses(features, targets), domain).loss
        assert best_fixed_point(kind(unit * features, unit * targets), domain).loss == same(
            unit**2 * plain
        )


@pytest.mark.parametrize("kind", KINDS)
@few
@given(SEEDS, st.lists(POWERS, min_size=3, max_size=3))
def test_the_units_of_the_features_change_nothing(kind, seed, powers):
    (features, labels), units = sample(seed), 10.0 ** np.array(powers)
    plain = best_fixed_point(kind(features, labels), Box(3, low=-0.1, high=0.3)).loss
    box = Box(3, low=-0.1 / units, high=0.3 / units)
    assert best_fixed_point(kind(features * units, labels), box).loss == same(plain)


@pytest.mark.parametrize("kind", KINDS)
@few
@given(SEEDS, st.integers(0, 22), st.integers(12, 40))
def test_offsets_and_needless_room_change_nothing(kind, seed, digits, power):
    features, labels = sample(seed)
    plain = best_fixed_point(kind(features, labels), Space(3)).loss
    features[:, 1] += 2.0**digits
    for domain in (Space(3), Ball(3, radius=10.0**power), Box(3, low=-1e10, high=10.0**power)):
        assert best_fixed_point(kind(features, labels), domain).loss == same(plain)


@pytest.mark.parametrize("radius", [1, 50, 500])
def test_a_tiny_logistic_loss_is_right_to_its_own_size(radius):
    best = best_fixed_point(LogisticLosses([1, -1], [1, -1]), Ball(1, radius=radius))
    assert best.loss == same(2 * np.log1p(np.exp(-radius)))


@pytest.mark.parametrize("kind", [SquaredLosses, own_squares])
@pytest.mark.parametrize("domain", [Simplex(3), Ball(3), Box(3, low=0, high=0.7)])
def test_an_exact_fit_is_not_refused(kind, domain):
    features = sample(0)[0]
    assert best_fixed_point(kind(features, features @ [0.1, 0.2, 0.7]), domain).loss < 1e-20


def test_linear_losses_that_cancel_keep_their_remainder():
    assert best_fixed_point([1e20, 1, -1e20], Box(1)).loss == -1


def test_a_fit_that_floats_cannot_hold_is_right_or_refused():
    refusals = []
    for seed in range(6):
        features, labels = sample(seed)
        plain = best_fixed_point(HingeLosses(features, labels), Space(3)).loss
        features[:, 1] += 2.0**44
        try:
            assert best_fixed_point(HingeLosses(features, labels), Space(3)).loss == same(plain)
        except InputError as error:
            refusals.append(str(error))
    assert refusals
    assert all("centre the data" in each for each in refusals)


@pytest.mark.parametrize("move", [1e-2, 1e-5])
def test_small_moves_of_prices_are_still_rebalanced(move):
    best = best_rebalanced_portfolio([[1, 1], [1, 1 + move], [1, 1]])
    assert best.log_wealth == pytest.approx(np.log1p(move**2 / (4 + 4 * move)), rel=1e-3, abs=0)
