"""Blum and Mansour's reduction of swap regret to ordinary regret."""

import math
from functools import lru_cache

import numpy as np

from regretcore.errors import InputError
from regretcore.protocol.bases import ExpertLearner
from regretcore.protocol.interfaces import Floats
from regretcore.protocol.validation import real_number
from regretcore.protocol.weights import above_least, anywhere, normalised, total_of

MOST_WEIGHTS = 10**8
# No weight falls below e^(−230) ≈ 10⁻¹⁰⁰ of its row's largest, so the chain stays connected.
DEEPEST_FALL = 230.0
# Where the rows share this much probability, a linear solve loses at most about three digits.
WELL_MIXED = 1e-3


class BlumMansour(ExpertLearner):
    """Keep one Hedge for each expert, to say what should be played in its place.

    **Update.** Copy i of Hedge proposes the row Q_t(i). The play is the distribution that this
    advice leaves unchanged, p_t = p_t Q_t, and copy i is then charged the losses p_t(i) · ℓ_t.
    A round takes on the order of N³ operations.

    **Guarantee.** Swap regret is the most that could be saved by replacing each expert i with some
    expert φ(i) throughout; it is never less than the regret. It is at most N ln N/η + ηT/8, and
    with the default η = √(8N ln N/T) at most √(TN ln N/2) (`blum-mansour`).

    **Source.** Blum and Mansour, *From External to Internal Regret* (2007); the constant is that of
    `hedge-any-rate`.

    Args:
        experts: The number of experts, N.
        rounds: The horizon T; needed only to tune η.
        eta: The learning rate of every copy.
        runs: Play this many runs side by side.

    Examples:
        >>> learner = BlumMansour(experts=2, eta=2.0)
        >>> learner.update([0, 1])  # each copy is charged half
        >>> learner.predict().round(3)
        array([0.731, 0.269])
    """

    def __init__(
        self,
        experts: int,
        rounds: int | None = None,
        *,
        eta: float | None = None,
        runs: int | None = None,
    ) -> None:
        super().__init__(experts, rounds, runs=runs)
        weights = math.prod(self._shape) * self.experts
        if weights > MOST_WEIGHTS:
            raise InputError(
                f"BlumMansour keeps experts² weights for each run, here {weights:,} in all; "
                f"the limit is {MOST_WEIGHTS:,}"
            )
        if eta is None:
            eta = math.sqrt(8 * self.experts * math.log(self.experts) / self._horizon())
        self.eta = real_number("eta", eta)
        self._totals = np.zeros((*self._shape, self.experts))
        self._play = np.full(self._shape, 1 / self.experts)

    def predict(self) -> Floats:
        """Return this round's probabilities, one row per run in a batch."""
        return self._play.copy()

    def _learn(self, losses: Floats) -> None:
        self._totals += self._play[..., :, None] * losses[..., None, :]
        falls = np.minimum(self.eta * above_least(self._totals), DEEPEST_FALL)
        self._play = stationary(normalised(np.exp(-falls)))


def stationary(chain: Floats) -> Floats:
    """Return the p with p = pQ for each positive stochastic matrix Q in the last two axes."""
    if anywhere(total_of(np.minimum.reduce(chain, axis=-2)) < WELL_MIXED):
        return _by_removing_states(chain)
    identity_plus_one, ones = _constants(chain.shape[-1])
    # Adding 1 to every entry folds the condition Σp = 1 into the singular system (I − Qᵀ)p = 0.
    solved = np.linalg.solve(identity_plus_one - chain.mT, ones)
    return normalised(np.maximum(solved, 0.0))


@lru_cache(maxsize=1)
def _constants(size: int) -> tuple[Floats, Floats]:
    return np.eye(size) + 1, np.ones(size)


def _by_removing_states(chain: Floats) -> Floats:
    """Eliminate without subtracting, which stays accurate when the chain nearly falls apart."""
    reduced = chain.copy()
    size = chain.shape[-1]
    for last in range(size - 1, 0, -1):
        # Reroute every path through the last state to where it goes next.
        into, out_of = reduced[..., :last, last], reduced[..., last, :last]
        into /= total_of(out_of)
        reduced[..., :last, :last] += into[..., :, None] * out_of[..., None, :]
    visits = np.ones(chain.shape[:-1])
    for state in range(1, size):
        visits[..., state] = (visits[..., :state] * reduced[..., :state, state]).sum(axis=-1)
    return normalised(visits)
