"""What the bandit learners share: importance-weighted estimates of the losses they never see."""

import reprlib
from abc import abstractmethod
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from regretcore.errors import InputError
from regretcore.protocol.bases import PullingLearner
from regretcore.protocol.interfaces import Floats, Integers
from regretcore.protocol.validation import real_number, whole_number

# No draw is this unlikely, but a caller may name any arm, and ℓ/p must stay finite.
LEAST_DIVISOR = 1e-100


class EstimatingLearner(PullingLearner):
    """The base of bandit learners that credit the pulled arm with its loss over its probability.

    It checks the input, keeps each arm's total of the estimates ℓ/p, and plays batches.

    **Write** `_weights_from(estimates)`, which returns the round's probabilities in the shape of
    `estimates`: arms along the last axis, and one row per run in a batch. It is called once a
    round, and `self._round` counts the rounds from 1. It may shift a run's estimates in place, all
    by the same amount, and must not change them otherwise.

    **Optionally write** `_implicit_exploration()`, which returns the γ of the estimate ℓ/(p + γ).
    By default it is 0.

    Args:
        experts: The number of arms, N.
        rounds: The horizon T, if it is known.
        runs: Play this many runs side by side.

    Examples:
        >>> class InverseLoss(EstimatingLearner):
        ...     def _weights_from(self, estimates):
        ...         weights = 1 / (1 + estimates)
        ...         return weights / weights.sum(axis=-1, keepdims=True)
        >>> learner = InverseLoss(experts=2)
        >>> learner.update(0, 1.0)
        >>> learner.predict()
        array([0.25, 0.75])
    """

    def __init__(self, experts: int, rounds: int | None = None, *, runs: int | None = None) -> None:
        super().__init__(experts, rounds, runs=runs)
        self._estimates = self._zeros()
        self._runs = np.arange(self._estimates.size // self.experts)
        self._offered: Floats | None = None

    def predict(self) -> Floats:
        """Return this round's probabilities, one row per run in a batch."""
        return self._probabilities().copy(order="K")

    def update(
        self, arm: ArrayLike, loss: ArrayLike, *, probability: ArrayLike | None = None
    ) -> None:
        """Take in the pulled arm, counted from 0, and its loss; in a batch, an array of each.

        The loss is divided by the arm's present probability, and every update changes that. So
        when feedback comes late, or several arms were drawn from one `predict()`, pass the
        `probability` that the arm had when it was drawn. The guarantees assume no such delay.

        Raises:
            InputError: There is no such arm, it had probability 0, or the loss is outside [0, 1].
                The learner is unchanged.
        """
        if probability is not None:
            self._learn_late(arm, loss, probability)
        elif len(self._shape) == 1:
            self._learn_one(arm, loss)
        else:
            self._learn_batch(self._per_run("arms", arm), self._per_run("losses", loss))

    @abstractmethod
    def _weights_from(self, estimates: Floats) -> Floats:
        """Return the play. It may shift a run's `estimates` in place, all by the same amount."""

    def _implicit_exploration(self) -> float:
        """Return what is added to the probability that a loss is divided by."""
        return 0.0

    def _probabilities(self) -> Floats:
        # Kept until the update, which must divide by the very probability of the draw.
        if self._offered is None:
            self._offered = self._weights_from(self._estimates)
        return self._offered

    def _learn_one(self, arm: Any, loss: Any) -> None:
        probabilities = self._probabilities()
        plain = type(arm) is int and type(loss) is float
        if not (plain and 0 <= arm < self.experts and 0 <= loss <= 1 and probabilities.item(arm)):
            arm, loss = _checked_pull(f"round {self._round}", probabilities, arm, loss)
        divisor = max(probabilities.item(arm), LEAST_DIVISOR) + self._implicit_exploration()
        self._estimates[arm] += loss / divisor
        self._finish_round()

    def _learn_late(self, arm: Any, loss: Any, probability: Any) -> None:
        place = f"round {self._round}"
        if len(self._shape) == 1:
            pulls = {place: (arm, loss, probability)}
        else:
            given = map(
                self._per_run, ("arms", "losses", "probabilities"), (arm, loss, probability)
            )
            pulls = {
                f"{place} of run {run}": each for run, each in enumerate(zip(*given, strict=True))
            }
        added = np.zeros((len(pulls), self.experts))
        for run, (place, (pulled, paid, chance)) in enumerate(pulls.items()):
            chance = real_number(f"{place}: the probability", _unwrapped(chance), 0, 1)
            pulled, paid = _checked_pull(place, np.full(self.experts, chance), pulled, paid)
            added[run, pulled] = paid / (max(chance, LEAST_DIVISOR) + self._implicit_exploration())
        self._estimates += added.reshape(self._shape)
        self._finish_round()

    def _learn_batch(self, arms: Any, losses: Any) -> None:
        whole = arms.dtype.kind in "iu"
        if not (whole and _between(arms, 0, self.experts - 1) and _between(losses, 0, 1)):
            self._check_each_run(arms, losses)
        self._credit(arms.astype(np.intp, copy=False), losses)

    def _credit(self, arms: Integers, losses: Floats) -> None:
        # Positions in the transposed arrays; one flat index is much cheaper than a pair.
        cells = arms * len(arms) + self._runs
        divisors = self._probabilities().T.take(cells)
        if divisors.item(divisors.argmin()) < LEAST_DIVISOR:
            self._check_each_run(arms, losses)
            divisors = np.maximum(divisors, LEAST_DIVISOR)
        if added := self._implicit_exploration():
            divisors += added
        np.add.at(self._estimates.T.reshape(-1, copy=False), cells, losses / divisors)
        self._finish_round()

    def _finish_round(self) -> None:
        self._offered = None
        self._round += 1

    def _per_run(self, name: str, values: Any) -> Any:
        try:
            array = np.asarray(values)
            if array.shape == self._shape[:1] and array.dtype.kind in "biuf":
                return array
        except ValueError:
            pass
        raise InputError(
            f"round {self._round}: expected {self._shape[0]} {name}, a number for each run, "
            f"got {reprlib.repr(values)}"
        )

    def _check_each_run(self, arms: Any, losses: Any) -> None:
        for run, pull in enumerate(zip(self._probabilities(), arms, losses, strict=True)):
            _checked_pull(f"round {self._round} of run {run}", *pull)


def _between(values: Any, low: float, high: float) -> bool:
    # argmin and argmax both stop at a NaN, and cost less than min and max.
    return bool(values.item(values.argmin()) >= low and values.item(values.argmax()) <= high)


def _checked_pull(place: str, probabilities: Floats, arm: Any, loss: Any) -> tuple[int, float]:
    arm, loss = _unwrapped(arm), _unwrapped(loss)
    arm = whole_number(f"{place}: the arm", arm, 0, len(probabilities) - 1)
    if probabilities[arm] == 0:
        raise InputError(f"{place}: arm {arm} had probability 0, so it cannot have been drawn")
    loss = float(loss) if isinstance(loss, bool) else loss  # "was it a mistake?" is a fair loss
    return arm, real_number(f"{place}, arm {arm}: the loss", loss, 0, 1)


def _unwrapped(value: Any) -> Any:
    return value.item() if isinstance(value, np.generic | np.ndarray) and not value.ndim else value
