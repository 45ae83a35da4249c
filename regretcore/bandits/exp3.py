"""EXP3 and EXP3-IX: exponential weights on estimated losses."""

import math

import numpy as np

from regretcore.bandits.estimates import EstimatingLearner
from regretcore.experts.hedge import Rate, checked_rate, rate_at
from regretcore.protocol.interfaces import Floats
from regretcore.protocol.validation import real_number

# Estimates only grow, so weights only shrink. This keeps them far from underflow.
LEAST_TOTAL = 1e-8


def _exponential_weights(estimates: Floats, rate: float, exploration: float = 0.0) -> Floats:
    """Return the play, measuring a run's estimates from its leader anew once its weights fade."""
    weights = np.multiply(estimates.T, -rate)
    totals = np.add.reduce(np.exp(weights, out=weights))
    if totals.item(totals.argmin()) < LEAST_TOTAL:
        estimates -= (estimates.min(axis=-1) * (totals < LEAST_TOTAL))[..., None]
        return _exponential_weights(estimates, rate, exploration)
    if exploration:
        weights *= (1 - exploration) / totals
        weights += exploration / len(weights)
    else:
        weights /= totals
    return weights.T


class Exp3(EstimatingLearner):
    """Run Hedge on unbiased estimates of the losses.

    **Update.** Pulling arm a adds ℓ/p_t(a) to its estimate L̂(a). Then p_t = (1 − γ)·w_t + γ/N,
    where w_t(i) ∝ exp(−η_t · L̂_{t−1}(i)) and γ is the share of uniform exploration. If other
    updates have come since the arm was drawn, pass its p_t(a) to `update` as `probability`.

    **Guarantee.** With γ = 0 and the default η = √(2 ln N/(NT)), the pseudo-regret is at most
    √(2TN ln N) (`exp3-expected`). A single run can be far worse (`exp3-high-probability`);
    `Exp3IX` is the remedy.

    **Source.** Auer, Cesa-Bianchi, Freund and Schapire (2002); this form is that of Bubeck and
    Cesa-Bianchi, *Regret Analysis of Stochastic and Nonstochastic Multi-armed Bandit Problems*
    (2012).

    Args:
        experts: The number of arms, N.
        rounds: The horizon T; needed only to tune η.
        eta: The learning rate, or a function from the round (counted from 1) to the rate.
        exploration: The share γ of the probability that is spread evenly over the arms.
        runs: Play this many runs side by side.

    Examples:
        >>> exp3 = Exp3(experts=2, eta=0.5)
        >>> exp3.update(arm=1, loss=1.0)
        >>> exp3.predict().round(3)
        array([0.731, 0.269])
    """

    def __init__(
        self,
        experts: int,
        rounds: int | None = None,
        *,
        eta: Rate | None = None,
        exploration: float = 0.0,
        runs: int | None = None,
    ) -> None:
        super().__init__(experts, rounds, runs=runs)
        if eta is None:
            eta = math.sqrt(2 * math.log(self.experts) / (self.experts * self._horizon()))
        self.eta = checked_rate(eta)
        self.exploration = real_number("exploration", exploration, 0, 1)

    def _weights_from(self, estimates: Floats) -> Floats:
        return _exponential_weights(estimates, rate_at(self.eta, self._round), self.exploration)


class Exp3IX(EstimatingLearner):
    """Run Hedge on estimates that are biased downwards, so that no single pull can ruin an arm.

    **Update.** Pulling arm a adds ℓ/(p_t(a) + η_t/2) to its estimate L̂(a), and
    p_t(i) ∝ exp(−η_t · L̂_{t−1}(i)).

    **Guarantee.** With the default η = √((ln N + ln((N+1)/δ))/(NT)), the realised regret is at
    most 2√(NT(2 ln(N+1) + ln(1/δ))) + ln((N+1)/δ) with probability at least 1 − δ
    (`exp3-ix-probable`).

    **Source.** Neu, *Explore no more* (2015); the constants are those of Lattimore and
    Szepesvári, *Bandit Algorithms* (2020).

    Args:
        experts: The number of arms, N.
        rounds: The horizon T; needed only to tune η.
        eta: The learning rate, or a function from the round (counted from 1) to the rate.
        delta: The chance of failure δ that the default η is tuned for.
        runs: Play this many runs side by side.

    Examples:
        >>> learner = Exp3IX(experts=2, eta=1.0)
        >>> learner.update(arm=1, loss=1.0)
        >>> learner.predict().round(3)
        array([0.731, 0.269])
    """

    def __init__(
        self,
        experts: int,
        rounds: int | None = None,
        *,
        eta: Rate | None = None,
        delta: float = 0.05,
        runs: int | None = None,
    ) -> None:
        super().__init__(experts, rounds, runs=runs)
        self.delta = real_number("delta", delta, 0, 1, strict=True)
        if eta is None:
            confidence = math.log(self.experts * (self.experts + 1)) - math.log(self.delta)
            eta = math.sqrt(confidence / (self.experts * self._horizon()))
        self.eta = checked_rate(eta)

    def _weights_from(self, estimates: Floats) -> Floats:
        return _exponential_weights(estimates, rate_at(self.eta, self._round))

    def _implicit_exploration(self) -> float:
        return float(rate_at(self.eta, self._round)) / 2
