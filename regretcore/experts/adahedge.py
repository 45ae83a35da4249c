"""AdaHedge: Hedge that sets its rate from the losses it has seen."""

import math

import numpy as np

from regretcore.protocol.bases import ExpertLearner
from regretcore.protocol.interfaces import Floats
from regretcore.protocol.weights import above_least, at_least, least_of, total_of

# Stands for 1/η at Δ = 0, where η is infinite and only the leaders have weight.
COLDEST = 1e-200


class AdaHedge(ExpertLearner):
    """Hedge with no parameter: the rate falls only as fast as the losses prove hard.

    **Update.** p_t(i) ∝ exp(−η_t · L_{t−1}(i)) with η_t = ln N/Δ_{t−1}. Δ sums the mixability gaps
    ⟨p_t, ℓ_t⟩ + ln⟨p_t, exp(−η_t ℓ_t)⟩/η_t. While Δ = 0, the leaders share the weight equally.

    **Guarantee.** After every round T, R ≤ 2√(L*(T − L*) ln N/T) + (16/3) ln N + 2
    (`adahedge-small-loss`) and R ≤ 1 + √(1 + T ln N) (`adahedge-worst-case`).

    **Source.** De Rooij, van Erven, Grünwald and Koolen, *Follow the Leader If You Can, Hedge If
    You Must* (2014).

    Args:
        experts: The number of experts, N.
        rounds: The horizon; unused.
        runs: Play this many runs side by side.

    Examples:
        >>> hedge = AdaHedge(experts=2)
        >>> hedge.update([0, 1])  # Δ = 1/2, so η = 2 ln 2
        >>> hedge.predict().round(3)
        array([0.8, 0.2])
    """

    def __init__(self, experts: int, rounds: int | None = None, *, runs: int | None = None) -> None:
        super().__init__(experts, rounds, runs=runs)
        self._behind = self._zeros()
        self._mixability_gap = total_of(self._zeros())
        # A lone expert has Δ = 0 for ever, so any positive divisor will do in place of ln 1.
        self._log_experts = math.log(max(self.experts, 2))
        self._reweigh()

    def predict(self) -> Floats:
        """Return this round's probabilities, one row per run in a batch."""
        return self._weights.copy(order="K")

    def _learn(self, losses: Floats) -> None:
        # The gap ignores a common shift, and without one equal losses add exactly 0 to Δ.
        excess = above_least(losses)
        mean = total_of(self._weights * excess)
        self._behind += excess
        leader_loss = least_of(self._behind)
        self._behind -= leader_loss
        # Taken from the totals, the mix loss counts an expert whose weight has underflowed.
        total = total_of(np.exp(self._behind / -self._temperature))
        mix = leader_loss - self._temperature * np.log(total / self._total)
        self._mixability_gap += at_least(mean - mix, 0.0)
        self._reweigh()

    def _reweigh(self) -> None:
        self._temperature = at_least(self._mixability_gap / self._log_experts, COLDEST)
        unscaled = np.exp(self._behind / -self._temperature)
        self._total = total_of(unscaled)
        self._weights: Floats = unscaled / self._total
