"""Regret matching and its clipped variant, RM+."""

import numpy as np

from regretcore.protocol.bases import ExpertLearner
from regretcore.protocol.interfaces import Floats
from regretcore.protocol.weights import above_least, mean_loss, normalised, total_of


class RegretMatching(ExpertLearner):
    """Play each expert in proportion to the regret for not having followed it.

    **Update.** r_t(i) = r_{t−1}(i) + ⟨p_t, ℓ_t⟩ − ℓ_t(i), and p_{t+1}(i) ∝ max(r_t(i), 0). The play
    is uniform while no regret is positive.

    **Guarantee.** After every round T, R ≤ √(NT) (`regret-matching`).

    **Source.** Hart and Mas-Colell, *A Simple Adaptive Procedure Leading to Correlated Equilibrium*
    (2000).

    Args:
        experts: The number of experts, N.
        rounds: The horizon; unused.
        runs: Play this many runs side by side.

    Examples:
        >>> matching = RegretMatching(experts=2)
        >>> matching.update([0, 1])
        >>> matching.update([1, 0])
        >>> matching.predict()
        array([0.5, 0.5])
    """

    def __init__(self, experts: int, rounds: int | None = None, *, runs: int | None = None) -> None:
        super().__init__(experts, rounds, runs=runs)
        self._regrets = self._zeros()
        self._weights = normalised(self._zeros() + 1)

    def predict(self) -> Floats:
        """Return this round's probabilities, one row per run in a batch."""
        return self._weights.copy(order="K")

    def _learn(self, losses: Floats) -> None:
        # Regret ignores a common shift, and without one equal losses leave no rounding error.
        excess = above_least(losses)
        self._regrets += mean_loss(self._weights, excess)[..., None] - excess
        positive = self._positive_regrets()
        total = total_of(positive)
        # A positive regret never vanishes, so the weights that are skipped are still uniform.
        np.divide(positive, total, out=self._weights, where=total > 0)

    def _positive_regrets(self) -> Floats:
        return np.maximum(self._regrets, 0.0)


class RegretMatchingPlus(RegretMatching):
    """Regret matching that forgets negative regret, so a bad expert can return at once.

    **Update.** q_t(i) = max(q_{t−1}(i) + ⟨p_t, ℓ_t⟩ − ℓ_t(i), 0), and p_{t+1}(i) ∝ q_t(i). The play
    is uniform while q = 0.

    **Guarantee.** After every round T, R ≤ √(NT) (`regret-matching-plus`).

    **Source.** Tammelin, Burch, Johanson and Bowling, *Solving Heads-Up Limit Texas Hold'em*
    (2015).

    Args:
        experts: The number of experts, N.
        rounds: The horizon; unused.
        runs: Play this many runs side by side.

    Examples:
        >>> matching = RegretMatchingPlus(experts=2)
        >>> matching.update([0, 1])
        >>> matching.update([1, 0])
        >>> matching.predict().round(3)
        array([0.333, 0.667])
    """

    def _positive_regrets(self) -> Floats:
        return np.maximum(self._regrets, 0.0, out=self._regrets)
