"""Hedge: exponential weights."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from regretcore.protocol.bases import GapLearner
from regretcore.protocol.interfaces import Floats
from regretcore.protocol.validation import distribution, real_number
from regretcore.protocol.weights import normalised, softmax

Rate = float | Callable[[int], float]


def tuned_rate(experts: int, rounds: float) -> float:
    """Return √(8 ln N / T), the rate that minimises ln N/η + ηT/8."""
    return math.sqrt(8 * math.log(experts) / rounds)


def checked_rate(eta: Rate) -> Rate:
    return eta if callable(eta) else real_number("eta", eta)


def rate_at(eta: Rate, round_number: Any) -> Any:
    """Return the rate in one round, or in each of an array of rounds."""
    if not callable(eta):
        return eta
    if isinstance(round_number, int):
        rate = eta(round_number)
        if type(rate) is float and 0 <= rate < math.inf:
            return rate
        return real_number(f"eta in round {round_number}", rate)
    rates = [rate_at(eta, number) for number in round_number.ravel().tolist()]
    return np.reshape(rates, round_number.shape)


def log_of_prior(prior: ArrayLike, size: int) -> Floats:
    """Return a checked prior's logarithm, −∞ where it is 0."""
    with np.errstate(divide="ignore"):
        return np.log(distribution("prior", prior, size))


class Hedge(GapLearner):
    """Weigh each expert by the exponential of its loss so far.

    **Update.** p_t(i) ∝ prior(i) · exp(−η_t · L_{t−1}(i)), where L is the cumulative loss.

    **Guarantee.** With a fixed η > 0 and the uniform prior, R ≤ ln N/η + ηT/8 on every sequence
    (`hedge-any-rate`). The default η = √(8 ln N/T) gives R ≤ √(T ln N/2) (`hedge-tuned`).

    **Source.** Freund and Schapire (1997); the constants are those of Cesa-Bianchi and Lugosi,
    *Prediction, Learning, and Games* (2006).

    Args:
        experts: The number of experts, N.
        rounds: The horizon T; needed only to tune η.
        eta: The learning rate, or a function from the round (counted from 1) to the rate.
        prior: The first round's probabilities; uniform by default.
        runs: Play this many runs side by side.

    Examples:
        >>> hedge = Hedge(experts=2, eta=1.0)
        >>> hedge.update([0, 1])
        >>> hedge.predict().round(3)
        array([0.731, 0.269])
    """

    _continuous = True

    def __init__(
        self,
        experts: int,
        rounds: int | None = None,
        *,
        eta: Rate | None = None,
        prior: ArrayLike | None = None,
        runs: int | None = None,
    ) -> None:
        super().__init__(experts, rounds, runs=runs)
        self.eta = tuned_rate(self.experts, self._horizon()) if eta is None else checked_rate(eta)
        self._log_prior = None if prior is None else log_of_prior(prior, self.experts)

    def _weights_at(self, gaps: Floats, round_number: Any) -> Floats:
        log_weights = np.multiply(gaps, -rate_at(self.eta, round_number), out=gaps)
        if self._log_prior is not None:
            return softmax(log_weights + self._log_prior)
        # The leader's log-weight is 0, so nothing overflows and the sum is at least 1.
        return normalised(np.exp(log_weights, out=log_weights))
