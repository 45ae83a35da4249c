"""ML-Poly: regret matching with a learning rate for each expert."""

import numpy as np

from regretcore.protocol.bases import ExpertLearner
from regretcore.protocol.interfaces import Floats
from regretcore.protocol.weights import above_least, largest_of, mean_loss, normalised, total_of

# A regret this small beside the round's largest is rounding error, whose sign must not count.
ROUNDING = 1e-14
# The same for a sum of regrets, beside the root of their squares.
ROUNDING_OF_A_SUM = 1e-11
LARGEST_LOSS = 1e300


class MLPoly(ExpertLearner):
    """Match regrets, trusting an expert more the steadier its advantage has been.

    It needs no range, rate or horizon: losses may be any numbers, and shifting or rescaling them
    changes no weight, rounding apart.

    **Update.** With the round's regret r_t(i) = ⟨p_t, ℓ_t⟩ − ℓ_t(i), let R(i) and V(i) be the sums
    of r(i) and of r(i)² so far, and b the largest |r| so far. Then
    p(i) ∝ max(R(i), 0)/(b² + V(i)). The play is uniform while no regret is positive.

    **Guarantee.** R(i) ≤ √(N(b² + V(i))(1 + 3 ln(1 + T) + 7 ln(b/b∗))/2), where b∗ is the first
    positive value of b (`ml-poly`).

    **Source.** Gaillard, Stoltz and van Erven, *A Second-order Bound with Excess Losses* (2014),
    where b = 1. Learning b follows `MLpol` in the R package opera.

    Args:
        experts: The number of experts, N.
        rounds: The horizon; unused.
        runs: Play this many runs side by side.

    Examples:
        >>> poly = MLPoly(experts=3)
        >>> poly.update([10, 20, 60])
        >>> poly.predict().round(3)
        array([0.606, 0.394, 0.   ])
    """

    takes_gradients = True
    _loss_range = (-LARGEST_LOSS, LARGEST_LOSS)

    def __init__(self, experts: int, rounds: int | None = None, *, runs: int | None = None) -> None:
        super().__init__(experts, rounds, runs=runs)
        # The sums are kept in units of b, so that no square overflows or underflows.
        self._unit = np.finfo(np.float64).smallest_subnormal
        self._regrets, self._squares = self._zeros(), self._zeros()
        self._weights = normalised(self._zeros() + 1)

    def predict(self) -> Floats:
        """Return this round's probabilities, one row per run in a batch."""
        return self._weights.copy(order="K")

    def _learn(self, losses: Floats) -> None:
        gaps = above_least(losses)
        regrets = mean_loss(self._weights, gaps)[..., None] - gaps
        sizes = np.abs(regrets)
        largest = largest_of(sizes)
        regrets[sizes <= ROUNDING * largest] = 0.0
        unit = np.maximum(self._unit, largest)
        shrinkage, self._unit = self._unit / unit, unit
        regrets /= unit
        self._regrets = self._regrets * shrinkage + regrets
        self._squares = self._squares * shrinkage**2 + regrets**2
        self._regrets[self._regrets**2 <= ROUNDING_OF_A_SUM**2 * self._squares] = 0.0
        scores = np.maximum(self._regrets, 0.0) / (1 + self._squares)
        self._weights = normalised(scores + (total_of(scores) == 0))
