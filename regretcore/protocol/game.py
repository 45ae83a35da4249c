"""The loop of rounds."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from regretcore.errors import InputError, LearnerError
from regretcore.protocol.bases import GapLearner, PullingLearner
from regretcore.protocol.blocks import empty_block, rounds_per_block, running_totals
from regretcore.protocol.interfaces import Feedback, Floats, Integers, Payment
from regretcore.protocol.players import Draws, Opponent, Player
from regretcore.protocol.validation import (
    ROUNDING_OF_A_SUM,
    UNIT_RANGE,
    normalise_plays,
    require_losses,
)
from regretcore.protocol.weights import (
    draw_expert,
    draw_experts,
    entries_at,
    least_of,
    mean_loss,
    total_of,
    vote_loss,
)


def normalise_play(play: Floats, round_number: int) -> None:
    """Do `normalise_plays` for one round, at a glance if a single run's play is in order."""
    if not (
        play.ndim == 1 and least_of(play) >= 0 and abs(total_of(play) - 1) <= ROUNDING_OF_A_SUM
    ):
        normalise_plays(play[None], round_number)


class Game:
    """Plays the rounds and keeps the accounts, with rounds on the first axis of every record."""

    def __init__(
        self,
        player: Player,
        opponent: Opponent | None,
        table: NDArray[Any],
        *,
        shape: tuple[int, ...],
        seeds: Sequence[int],
        feedback: Feedback,
        payment: Payment,
        loss_range: tuple[float, float],
        keep_weights: bool,
    ) -> None:
        self._player, self._opponent, self._table, self._shape = player, opponent, table, shape
        self._bandit, self._payment, self._range = feedback == "bandit", payment, loss_range
        record = (len(table), *shape[:-1])
        drawing = self._bandit or payment == "sampled"
        self._draws = Draws(seeds, shape[:-1]) if drawing else None
        self._gap_learner = self._puller = None
        if opponent is None and len(player.learners) == 1:
            (learner,) = player.learners
            self._gap_learner = GapLearner._recognise(learner)
            if player.is_built_in_batch and isinstance(learner, PullingLearner):
                self._puller = learner
        self.totals: Floats = np.zeros(table.shape[1:])
        self.best = np.empty(table.shape[:-1])
        self.mean_paid = np.empty(record)
        self.paid = self.mean_paid if payment == "mean" else np.empty(record)
        self.actions: Integers | None = np.empty(record, dtype=np.intp) if drawing else None
        self.weights = np.empty((len(table), *shape)) if keep_weights else None

    def run(self) -> None:
        # Where plays are not kept, a round holds only its losses and one draw for each run.
        lean = (self._table[0].size + self._shape[0],)
        size = rounds_per_block(self._shape if self._puller is None else lean)
        for start in range(0, len(self._table), size):
            self._play_block(slice(start, min(start + size, len(self._table))))
        if self._gap_learner is not None:
            low, high = self._range
            rounds = len(self._table)
            self._gap_learner._skip_to(rounds + 1, (self.totals - rounds * low) / (high - low))

    def _play_block(self, span: slice) -> None:
        # Row 0 carries the totals so far, so one cumulative sum gives the totals before each round.
        stacked = empty_block(span.stop - span.start + 1, self._table.shape[1:])
        stacked[0] = self.totals
        losses = stacked[1:]
        if self._opponent is None:
            self._check(self._table[span], span.start + 1)
            losses[...] = self._table[span]
        if self._gap_learner is None:
            self._step_through(span, losses)
        any_order = self._gap_learner is not None and self._gap_learner._continuous
        totals = running_totals(stacked, any_order=any_order)
        best = totals.min(axis=-1, keepdims=True)
        self.totals, self.best[span] = totals[-1].copy(), best[1:, ..., 0]
        if self._gap_learner is not None:
            totals -= best
            plays = self._leap_through(self._gap_learner, span, totals)
            self._draw(span, plays, losses)
            self._account(span, plays, losses)

    def _leap_through(self, learner: GapLearner, span: slice, gaps: Floats) -> Floats:
        if self._range != UNIT_RANGE:
            gaps /= self._range[1] - self._range[0]
        # The last row belongs to the next block, but whole arrays are quicker than slices.
        numbers = np.arange(span.start + 1, span.stop + 2).reshape(-1, *[1] * (gaps.ndim - 1))
        numbers[-1] = span.stop
        return learner._weights_at(gaps, numbers)[:-1]

    def _step_through(self, span: slice, losses: Floats) -> None:
        if self._puller is not None:
            self._pull_through_table(self._puller, span, losses)
            return
        plays = empty_block(len(losses), self._shape)
        if self._opponent is None and not self._bandit:
            self._step_through_table(span, plays, losses)
            self._draw(span, plays, losses)
        elif self._opponent is None and len(self._shape) == 1:
            self._pull_one_run(span, plays, losses)
        else:
            for offset, index in enumerate(range(span.start, span.stop)):
                self._interact(index, plays[offset : offset + 1], losses[offset : offset + 1])
        self._account(span, plays, losses)

    def _step_through_table(self, span: slice, plays: Floats, losses: Floats) -> None:
        """Nothing here depends on a play, so plays are checked a block at a time."""
        # The learner gets rows of a copy, which it may keep or change.
        handed = np.array(np.broadcast_to(self._to_unit(losses), plays.shape), order="C")
        predict, update = self._player.predict, self._player.update
        played = 0
        try:
            for number, row in enumerate(handed, start=span.start + 1):
                plays[played] = predict(number)
                played += 1
                update(number, row)
        except LearnerError:
            if played:  # an earlier bad play is the first fault, and often the cause
                normalise_plays(plays[:played], span.start + 1)
            raise
        normalise_plays(plays, span.start + 1)

    def _pull_through_table(self, learner: PullingLearner, span: slice, losses: Floats) -> None:
        """A batch of a built-in bandit learner, whose plays need neither checking nor keeping."""
        assert self._draws is not None
        assert self.actions is not None
        for offset, uniforms in enumerate(self._draws.take(len(losses))):
            index = span.start + offset
            play = self._player.predict(index + 1)
            self.actions[index] = arms = draw_experts(play, uniforms)
            their_losses = entries_at(losses[offset], arms)
            if self._payment == "sampled":
                self.paid[index] = their_losses
            self._account(slice(index, index + 1), play[None], losses[offset : offset + 1])
            learner._credit(arms, self._to_unit(their_losses))

    def _pull_one_run(self, span: slice, plays: Floats, losses: Floats) -> None:
        """One run of a bandit learner on a table, where a pull needs only plain numbers."""
        assert self._draws is not None
        assert self.actions is not None
        seen = self._to_unit(losses)
        for offset, uniform in enumerate(self._draws.take(len(losses)).tolist()):
            number, play = span.start + offset + 1, plays[offset]
            play[:] = self._player.predict(number)
            normalise_play(play, number)
            self.actions[number - 1] = arm = draw_expert(play, uniform)
            self._player.update(number, arm, seen.item(offset, arm))
        if self._payment == "sampled":
            self.paid[span] = entries_at(losses, self.actions[span])

    def _interact(self, index: int, play: Floats, losses: Floats) -> None:
        """Play one round whose losses or feedback depend on the learner's play."""
        number = index + 1
        play[0] = self._player.predict(number)
        normalise_play(play[0], number)
        if self._opponent is not None:
            losses[0] = self._table[index] = self._opponent.choose(play[0], number)
            self._check(losses, number)
        drawn = self._draw(slice(index, number), play, losses)
        if self._bandit and drawn is not None:
            arms, loss = drawn[0], self._to_unit(drawn[1])
            if len(self._shape) == 1:
                self._player.update(number, arms.item(), loss.item())
            else:
                self._player.update(number, arms[0], loss[0])
        else:
            self._player.update(number, self._to_unit(losses[0]).copy())
        if self._opponent is not None and self.actions is not None:
            self._opponent.observe(self.actions[index])

    def _draw(self, span: slice, plays: Floats, losses: Floats) -> tuple[Integers, Floats] | None:
        """Where the game has draws, record and return the drawn experts and their losses."""
        if self._draws is None or self.actions is None:
            return None
        self.actions[span] = experts = draw_experts(plays, self._draws.take(len(plays)))
        their_losses = entries_at(losses, experts)
        if self._payment == "sampled":
            self.paid[span] = their_losses
        return experts, their_losses

    def _account(self, span: slice, plays: Floats, losses: Floats) -> None:
        self.mean_paid[span] = mean_loss(plays, losses)
        if self._payment == "vote":
            self.paid[span] = vote_loss(self.mean_paid[span])
        if self.weights is not None:
            self.weights[span] = plays

    def _check(self, losses: Floats, first_round: int) -> None:
        require_losses(losses, first_round, self._range)
        if self._payment == "vote" and (fractional := (losses != 0) & (losses != 1)).any():
            place = np.argwhere(fractional)[0]
            raise InputError(
                f"round {first_round + place[0]}, expert {place[-1]}: a vote needs losses of "
                f"0 (right) or 1 (wrong), got {losses[tuple(place)]}"
            )

    def _to_unit(self, losses: Floats) -> Floats:
        low, high = self._range
        return losses if self._range == UNIT_RANGE else (losses - low) / (high - low)
