"""The best fixed mixture, against exact optima."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from regretcore.forecasting.mixture import best_mixture
from regretcore.forecasting.scoring import score_named

SCALES = st.integers(-20, 20).map(lambda power: 10.0**power)


def exact_loss(score, errors, weights):
    total = sum(map(Fraction, weights))
    misses = [
        sum(Fraction(error) * Fraction(weight) for error, weight in zip(row, weights, strict=True))
        / total
        for row in errors
    ]
    if score.slopes is None:
        return sum(miss**2 for miss in misses)
    under, over = map(Fraction, score.slopes)
    return sum(max(-under * miss, over * miss) for miss in misses)


def least_of_two(score, errors):
    """The optimum is at an end, a kink, or the parabola's vertex."""
    pairs = [(Fraction(first), Fraction(first) - Fraction(second)) for first, second in errors]
    shares = [0, 1, *(first / gap for first, gap in pairs if gap)]
    shares.append(sum(first * gap for first, gap in pairs) / sum(gap**2 for _, gap in pairs))
    return min(exact_loss(score, errors, (1 - each, each)) for each in shares if 0 <= each <= 1)


@pytest.mark.parametrize("loss", ["square", "absolute", "pinball:0.9"])
@given(st.integers(0, 10**6), SCALES, SCALES, st.sampled_from([1, 1e6, 1e12]))
def test_two_forecasters_at_any_scales_and_with_a_wild_error(loss, seed, first, second, wild):
    score = score_named(loss)
    errors = np.random.default_rng(seed).normal(size=(12, 2)) * (first, second)
    errors[0, 0] *= wild
    best_single = min(exact_loss(score, errors, each) for each in np.eye(2))
    excess = exact_loss(score, errors, best_mixture(errors, score)) - least_of_two(score, errors)
    assert excess <= 1e-6 * best_single


@pytest.mark.parametrize("loss", ["square", "absolute", "pinball:0.9"])
def test_a_perfect_mixture_is_found_among_copies_and_a_useless_forecaster(loss):
    first, second, useless = np.random.default_rng(0).normal(size=(3, 50))
    errors = np.transpose([first, second, -(2 * first + 3 * second) / 5, useless, first])
    weights = best_mixture(errors, score_named(loss))
    assert [weights[0] + weights[4], *weights[1:4]] == pytest.approx([0.2, 0.3, 0.5, 0], abs=1e-7)
