"""Tsallis-INF: follow the leader of the estimates, regularised by the ½-Tsallis entropy."""

import math
from typing import Any

import numpy as np

from regretcore.bandits.estimates import EstimatingLearner
from regretcore.experts.hedge import Rate, checked_rate, rate_at
from regretcore.protocol.interfaces import Floats
from regretcore.protocol.weights import above_least, anywhere, at_least, normalised, total_of

# Newton's method squares its error, so after a step this small only rounding is left.
LAST_STEP = 1e-8


def _anytime_rate(round_number: int) -> float:
    return 2 / math.sqrt(round_number)


class TsallisINF(EstimatingLearner):
    """Weigh each arm by the inverse square of its estimated loss, measured from a common level.

    **Update.** Pulling arm a adds ℓ/p_t(a) to its estimate L̂(a), and
    p_t(i) = 4/(η_t · (L̂_{t−1}(i) − x))², where x < min L̂ makes the probabilities sum to 1.

    **Guarantee.** With the default η_t = 2/√t, the pseudo-regret is at most 4√(NT) + 1 at every
    horizon (`tsallis-inf-expected`). Unlike EXP3's, this bound has no factor √(ln N).

    **Source.** Zimmert and Seldin, *Tsallis-INF: An Optimal Algorithm for Stochastic and
    Adversarial Bandits* (2021).

    Args:
        experts: The number of arms, N.
        rounds: The horizon, which this learner does not need.
        eta: The learning rate, or a function from the round (counted from 1) to the rate.
        runs: Play this many runs side by side.

    Examples:
        >>> learner = TsallisINF(experts=2)
        >>> learner.update(arm=1, loss=1.0)
        >>> learner.predict().round(3)
        array([0.841, 0.159])
    """

    def __init__(
        self,
        experts: int,
        rounds: int | None = None,
        *,
        eta: Rate | None = None,
        runs: int | None = None,
    ) -> None:
        super().__init__(experts, rounds, runs=runs)
        self.eta = _anytime_rate if eta is None else checked_rate(eta)
        self._shift: Any = 1.0  # each round's search starts from the last round's answer

    def _weights_from(self, estimates: Floats) -> Floats:
        # With arms on the first axis, a batch's shifts broadcast like a single run's.
        scaled = above_least(estimates).T * (rate_at(self.eta, self._round) / 2)
        self._shift = _normalising_shift(scaled, self._shift)
        return normalised(np.square(np.reciprocal(scaled + self._shift)).T)


def _over_arms(values: Floats) -> Any:
    return total_of(values) if values.ndim == 1 else np.add.reduce(values)


def _normalising_shift(gaps: Floats, shift: Any) -> Any:
    """Solve Σ(gap + z)⁻² = 1 for z ≥ 1, by Newton's method on the sum's inverse square root.

    That function is increasing, concave and nearly linear, so from its second step on the method
    climbs to the root without passing it.
    """
    while True:
        inverses = np.reciprocal(gaps + shift)
        squares = inverses * inverses
        total = _over_arms(squares)
        step = total * (total**0.5 - 1) / _over_arms(squares * inverses)
        shift = at_least(shift + step, 1.0)
        if not anywhere(abs(step) > LAST_STEP * shift):
            return shift
