"""The game of forecasts: a learner weighs them, and pays the loss of their weighted mean."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from regretcore.forecasting.scoring import Score
from regretcore.protocol import Trace, play
from regretcore.protocol.construction import require_methods
from regretcore.protocol.interfaces import Floats, LearnerFactory
from regretcore.protocol.players import Player
from regretcore.protocol.validation import normalise_plays

# Numbers that differ by this share of a row's largest are equal but for rounding. A scale-free
# learner would otherwise take the difference for a lesson, and the units would change its play.
ROUNDING = 16 * np.finfo(np.float64).eps


@dataclass(frozen=True, eq=False, kw_only=True)
class Combination:
    """One learner's forecasts.

    Attributes:
        forecasts: One for each row, with or without an outcome.
        weights: Those behind each forecast; a sleeping expert has none.
        final_weights: What it would play in one more round, with every expert awake.
        gradients: For a learner that takes them, what it was shown.
        trace: For any other, the game that it was shown.
    """

    forecasts: Floats
    weights: Floats
    final_weights: Floats
    gradients: Floats | None = None
    trace: Trace | None = None


def combine(
    learner: LearnerFactory,
    forecasts: Floats,
    outcomes: Floats,
    score: Score,
    *,
    params: Mapping[str, Any],
    seed: int = 0,
    largest_loss: float | None = None,
) -> Combination:
    """Play a learner on the rows that have `outcomes`, and use its last weights for the rest.

    NaN marks a sleeping expert, who is charged as if it had made the combined forecast. A class
    with `takes_gradients = True` is shown the loss's tangent at the combined forecast. Any other
    is shown each expert's loss in [0, 1]: divided by `largest_loss` or, without one, less the
    round's least and divided by the widest spread so far.
    """
    rounds = _Rounds(forecasts, outcomes, score, largest_loss)
    gradients = trace = None
    if getattr(learner, "takes_gradients", False) is True:
        gradients, last = _play_gradients(learner, rounds, params, seed)
    else:
        trace = play(
            learner,
            rounds.scaled_losses,
            rounds=len(outcomes),
            experts=rounds.experts,
            params=params,
            feedback="full",
            payment="mean",
            seed=seed,
            keep_weights=True,
        )
        last = trace.final_weights
    for _ in forecasts[len(outcomes) :]:
        rounds.forecast(last)
    return Combination(
        forecasts=rounds.combined,
        weights=rounds.weights,
        final_weights=last,
        gradients=gradients,
        trace=trace,
    )


class _Rounds:
    """Takes a learner's weights row by row, records the forecast, and answers with feedback."""

    def __init__(
        self, forecasts: Floats, outcomes: Floats, score: Score, largest_loss: float | None
    ) -> None:
        self.outcomes, self._score, self._largest_loss = outcomes, score, largest_loss
        self._awake = np.ascontiguousarray(~np.isnan(forecasts))
        self._forecasts = np.ascontiguousarray(np.where(self._awake, forecasts, 0.0))
        self._least, self._most = np.nanmin(forecasts, axis=1), np.nanmax(forecasts, axis=1)
        self.combined, self.weights = np.empty(len(forecasts)), np.empty(forecasts.shape)
        self.experts: int = forecasts.shape[1]
        self._row, self._widest = -1, 0.0

    def forecast(self, weights: Floats) -> Floats:
        """Combine the next row, and return its forecasts, those of the sleepers filled in."""
        row = self._row = self._row + 1
        awake = self._awake[row]
        shares = weights * awake
        total = shares.sum()
        self.weights[row] = shares = shares / total if total else awake / awake.sum()
        # Rounding must not move the mean of equal forecasts.
        self.combined[row] = min(
            max(shares @ self._forecasts[row], self._least[row]), self._most[row]
        )
        filled: Floats = np.where(awake, self._forecasts[row], self.combined[row])
        return filled

    def tangent_losses(self, weights: Floats) -> Floats:
        forecasts = self.forecast(weights)
        combined, outcome = self.combined.item(self._row), self.outcomes.item(self._row)
        shares = self.weights[self._row]
        blur = ROUNDING * (shares @ np.abs(forecasts))
        offsets: Floats = forecasts - combined
        apart = np.abs(offsets) > blur
        offsets *= apart
        # The offsets' mean is 0 but for rounding, which would give the other experts a regret.
        drift, share = shares @ offsets, shares @ apart
        if abs(drift) < blur * share:
            offsets -= apart * (drift / share)
        error = combined - outcome
        return offsets * self._score.gradient(error if abs(error) > blur else 0.0)

    def scaled_losses(self, weights: Floats) -> Floats:
        forecasts, outcome = self.forecast(weights), self.outcomes.item(self._row)
        errors = forecasts - outcome
        losses: Floats = self._score.loss(errors)
        if self._largest_loss is not None:
            return np.minimum(losses / self._largest_loss, 1.0)  # only rounding goes past 1
        losses -= losses.min()
        worst = losses.argmax()
        blur = ROUNDING * max(abs(forecasts[worst]), abs(outcome))
        if losses[worst] <= blur * abs(self._score.gradient(errors[worst])):
            return np.zeros_like(losses)
        self._widest = max(self._widest, losses[worst])
        return losses / self._widest


def _play_gradients(
    learner: LearnerFactory, rounds: _Rounds, params: Mapping[str, Any], seed: int
) -> tuple[Floats, Floats]:
    """Return what the learner was shown, and its play after that."""
    experts = rounds.experts
    shown = np.empty((len(rounds.outcomes), experts))
    player = Player(learner, (experts,), len(shown), params, [seed])
    require_methods(player.learners[0], "losses")

    def checked_play(number: int) -> Floats:
        weights = player.predict(number).copy()
        normalise_plays(weights[None], number)
        return weights

    for number, row in enumerate(shown, start=1):
        row[:] = losses = rounds.tangent_losses(checked_play(number))
        player.update(number, losses)
    return shown, checked_play(len(shown) + 1)
