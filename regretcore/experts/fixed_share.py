"""Fixed Share: Hedge that can follow a best expert who changes."""

import math

import numpy as np

from regretcore.errors import InputError
from regretcore.protocol.bases import ExpertLearner
from regretcore.protocol.interfaces import Floats
from regretcore.protocol.validation import real_number, whole_number
from regretcore.protocol.weights import above_least, normalised, total_of


class FixedShare(ExpertLearner):
    """Hedge that hands a share α of its weight back to all the experts after each round.

    **Update.** p_{t+1}(i) = α/N + (1 − α) · v(i), where v(i) ∝ p_t(i) · exp(−η ℓ_t(i)).

    **Guarantee.** Let 1 ≤ m < T − 1 and K = (m + 1) ln N − m ln α − (T − 1 − m) ln(1 − α). With the
    defaults α = m/(T − 1) and η = √(8K/T), the total loss exceeds that of any sequence of experts
    with at most m switches by at most √(TK/2) (`fixed-share`). `best_switching` finds the best one.

    **Source.** Herbster and Warmuth, *Tracking the Best Expert* (1998); the tuning follows
    Cesa-Bianchi and Lugosi, *Prediction, Learning, and Games* (2006).

    Args:
        experts: The number of experts, N.
        rounds: The horizon T; needed unless both `alpha` and `eta` are given.
        switches: The m to tune for, cut down to T − 1. The default is 1, or α(T − 1) if α is given.
        alpha: The share α, from 0 (Hedge) to 1 (always uniform).
        eta: The learning rate.
        runs: Play this many runs side by side.

    Examples:
        >>> share = FixedShare(experts=2, alpha=0.1, eta=1.0)
        >>> for _ in range(100):
        ...     share.update([0, 1])
        >>> share.predict().round(3)  # Hedge would have left the second expert e^(−100)
        array([0.923, 0.077])
    """

    def __init__(
        self,
        experts: int,
        rounds: int | None = None,
        *,
        switches: int | None = None,
        alpha: float | None = None,
        eta: float | None = None,
        runs: int | None = None,
    ) -> None:
        super().__init__(experts, rounds, runs=runs)
        wanted = 1 if switches is None else whole_number("switches", switches, 0)
        if alpha is None:
            chances = self._chances_to_switch()
            alpha = min(wanted, chances) / max(chances, 1)
        self.alpha = real_number("alpha", alpha, 0.0, 1.0)
        self._log_share = _log(self.alpha) - math.log(self.experts)
        self._log_kept = _log(1 - self.alpha)
        self.eta = self._tuned(switches) if eta is None else real_number("eta", eta)
        self._log_weights = self._zeros()

    def predict(self) -> Floats:
        """Return this round's probabilities, one row per run in a batch."""
        return normalised(np.exp(self._log_weights))

    def _learn(self, losses: Floats) -> None:
        behind = above_least(self.eta * losses - self._log_weights)
        log_total = np.log(total_of(np.exp(-behind)))
        np.logaddexp(self._log_share, self._log_kept - log_total - behind, out=self._log_weights)

    def _chances_to_switch(self) -> int:
        return self._horizon("both alpha and eta") - 1

    def _tuned(self, switches: int | None) -> float:
        chances = self._chances_to_switch()
        moves = self.alpha * chances if switches is None else min(switches, chances)
        stays = chances - moves
        cost = math.log(self.experts)
        cost -= moves * self._log_share if moves else 0.0
        cost -= stays * self._log_kept if stays else 0.0
        if math.isinf(cost):
            raise InputError(
                f"eta cannot be tuned for switches={switches} at alpha={self.alpha:g}; "
                "give eta, or an alpha strictly between 0 and 1"
            )
        return math.sqrt(8 * cost / (chances + 1))


def _log(value: float) -> float:
    return math.log(value) if value > 0 else -math.inf
