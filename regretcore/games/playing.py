"""`self_play`: two learners over experts meet in a repeated zero-sum game."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

import regretcore.notebook as notebook
from regretcore.errors import InputError, LearnerError
from regretcore.games.matrices import LARGEST_PAYOFF, checked_matrix, duality_gap, require_entries
from regretcore.plotting import plotted
from regretcore.protocol.construction import name_of, rules_for
from regretcore.protocol.game import normalise_play
from regretcore.protocol.interfaces import Floats, LearnerFactory
from regretcore.protocol.players import Player
from regretcore.protocol.validation import UNIT_RANGE, float_array, parameters, whole_number

MOST_ROUNDS = 10**9
MOST_KEPT_WEIGHTS = 10**9


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class GameTrace:
    """What happened in self-play, in the matrix's own units, as computed by the protocol.

    Attributes:
        learners: The names of the row and the column learner.
        matrix: A; the row player pays xᵀAy.
        rounds: The number of rounds, T.
        seed: The seed that repeats the game.
        value: The mean payment of a round; it is within `gap` of the game's value whenever
            neither regret is negative.
        row_average: The mean x̄ of the row player's strategies.
        column_average: The mean ȳ of the column player's strategies.
        row_last: The strategy x_T of the last round.
        column_last: The strategy y_T of the last round.
        row_regret: What the row player paid, less what its best fixed row would have.
        column_regret: What the best fixed column would have gained, less what its player did.
        row_path: x_1, …, x_T as rows, if `keep_paths` was set.
        column_path: y_1, …, y_T as rows, if `keep_paths` was set.
    """

    learners: tuple[str, str]
    matrix: Floats
    rounds: int
    seed: int
    value: float
    row_average: Floats
    column_average: Floats
    row_last: Floats
    column_last: Floats
    row_regret: float
    column_regret: float
    row_path: Floats | None
    column_path: Floats | None

    @property
    def gap(self) -> float:
        """The duality gap of the averaged strategies."""
        return duality_gap(self.matrix, self.row_average, self.column_average)

    @property
    def last_gap(self) -> float:
        """The duality gap of the last strategies, which need not be small."""
        return duality_gap(self.matrix, self.row_last, self.column_last)

    def plot(self, path: str | Path | None = None) -> Any:
        """Return a matplotlib figure of both sides' strategies, or save it as PNG, SVG or PDF."""
        return plotted(self._draw, path)

    def _draw(self, figure: Any) -> None:
        sides = {
            "row": (self.row_average, self.row_last),
            "column": (self.column_average, self.column_last),
        }
        panels = figure.subplots(1, 2, sharey=True)
        for axes, name, side in zip(panels, self.learners, sides, strict=True):
            average, last = sides[side]
            axes.stairs(average, np.arange(len(average) + 1) - 0.5, fill=True, label="average")
            axes.plot(last, "k.", label="last round")
            axes.set_title(name, parse_math=False)
            axes.set(xlabel=side)
            axes.locator_params(axis="x", integer=True)
        panels[0].set(ylabel="probability")
        panels[0].legend()

    def _repr_html_(self) -> str:
        summary = {
            "learners": " against ".join(self.learners),
            "rounds": str(self.rounds),
            "value": f"{self.value:.6g}",
            "gap": f"{self.gap:.6g}",
        }
        return notebook.block(notebook.fields(summary.items()), notebook.picture(self.plot))

    def __repr__(self) -> str:
        return (
            f"<GameTrace {' against '.join(self.learners)}, rounds: {self.rounds}, "
            f"value: {self.value:.6g}, gap: {self.gap:.6g}>"
        )


class _Blame:
    """A context that names the player in its errors. Unlike a generator, it can be reused."""

    def __init__(self, role: str) -> None:
        self._role = role

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        if isinstance(error, (InputError, LearnerError)):
            error.args = (f"the {self._role} player: {error}",)


class _Side:
    """One player, and the sums of its strategies and of its moves' losses."""

    def __init__(
        self,
        role: str,
        learner: LearnerFactory,
        table: Floats,
        rounds: int,
        params: Mapping[str, Any] | None,
        seed: int,
        keep_path: bool,
    ) -> None:
        self._blame, self._table = _Blame(role), table
        with self._blame:
            self._player = Player(learner, (len(table),), rounds, parameters(params), [seed])
            rules_for(self._player.learners[0], "full", "mean")
        self.strategies, self._move_losses, self.strategy = np.zeros((3, len(table)))
        self.paid = 0.0
        self.path = np.empty((rounds, len(table))) if keep_path else None

    def choose(self, number: int) -> None:
        with self._blame:
            self.strategy = self._player.predict(number).copy()
            normalise_play(self.strategy, number)
        self.strategies += self.strategy
        if self.path is not None:
            self.path[number - 1] = self.strategy

    def learn(self, number: int, opposing: Floats) -> None:
        losses = np.minimum(self._table @ opposing, 1.0)  # rounding can carry a mean past 1
        self.paid += float(self.strategy @ losses)
        self._move_losses += losses
        with self._blame:
            self._player.update(number, losses)

    @property
    def regret(self) -> float:
        return self.paid - float(self._move_losses.min())


def self_play(
    row_learner: LearnerFactory,
    column_learner: LearnerFactory,
    matrix: ArrayLike,
    *,
    rounds: int,
    row_params: Mapping[str, Any] | None = None,
    column_params: Mapping[str, Any] | None = None,
    loss_range: tuple[float, float] | None = None,
    seed: int | None = None,
    keep_paths: bool = False,
) -> GameTrace:
    """Let two learners over experts play a zero-sum game, the row player minimising.

    **Update.** Both choose at once. The row player's experts are the rows, with losses A·y_t;
    the column player's are the columns, with losses −Aᵀx_t. Both see them scaled to [0, 1].

    **Guarantee.** For any two learners, gap(x̄, ȳ) = (R_row + R_col)/T (`self-play-gap-identity`).
    For two tuned Hedge players and A in [0, 1]^(n×m), that is at most (√ln n + √ln m)/√(2T)
    (`self-play-hedge`). The last strategies need not converge (`self-play-last-iterate`).

    **Source.** Freund and Schapire, *Adaptive Game Playing Using Multiplicative Weights* (1999).

    Args:
        row_learner: A class with `predict()` and `update(losses)`; see `Learner`.
        column_learner: Another such class, or the same one.
        matrix: A: what the row player pays the column player, for each pair of moves.
        rounds: The number of rounds.
        row_params: Further keywords for the row learner's constructor.
        column_params: Further keywords for the column learner's constructor.
        loss_range: The interval that is scaled to [0, 1]. By default [0, 1] itself if it holds
            every entry, and otherwise from the least entry to the greatest.
        seed: Repeats the draws of learners that take `rng`; each player has its own stream.
        keep_paths: Record every round's strategies.

    Raises:
        InputError: An argument or an entry is invalid.
        LearnerError: A learner raised, or played something that is not a distribution.

    Examples:
        >>> from regretcore import Hedge
        >>> game = self_play(Hedge, Hedge, [[2, -1], [-1, 1]], rounds=1000)
        >>> game.row_average.round(1), round(game.value, 1)
        (array([0.4, 0.6]), 0.2)
    """
    payoffs = checked_matrix(matrix)
    rounds = whole_number("rounds", rounds, 1, MOST_ROUNDS)
    if keep_paths:
        whole_number("rounds × moves", rounds * sum(payoffs.shape), 1, MOST_KEPT_WEIGHTS)
    seed = secrets.randbits(48) if seed is None else whole_number("seed", seed, 0)
    low, width = _scale(payoffs, loss_range)
    unit = (payoffs - low) / width
    row = _Side("row", row_learner, unit, rounds, row_params, 2 * seed, keep_paths)
    column = _Side(
        "column", column_learner, 1 - unit.T, rounds, column_params, 2 * seed + 1, keep_paths
    )
    for number in range(1, rounds + 1):
        row.choose(number)
        column.choose(number)
        row.learn(number, column.strategy)
        column.learn(number, row.strategy)
    return GameTrace(
        learners=(name_of(row_learner), name_of(column_learner)),
        matrix=payoffs,
        rounds=rounds,
        seed=seed,
        value=low + width * row.paid / rounds,
        row_average=row.strategies / rounds,
        column_average=column.strategies / rounds,
        row_last=row.strategy,
        column_last=column.strategy,
        row_regret=width * row.regret,
        column_regret=width * column.regret,
        row_path=row.path,
        column_path=column.path,
    )


def _scale(payoffs: Floats, loss_range: tuple[float, float] | None) -> tuple[float, float]:
    """Return the low end and the width of the interval that the learners see as [0, 1]."""
    if loss_range is None:
        low, high = float(payoffs.min()), float(payoffs.max())
        if low >= 0 and high <= 1:
            low, high = UNIT_RANGE
        return low, (high - low) or 1.0
    ends = float_array("loss_range", loss_range)
    if ends.shape != (2,) or not -LARGEST_PAYOFF <= ends[0] < ends[1] <= LARGEST_PAYOFF:
        raise InputError(
            "loss_range must be a pair (low, high) with low below high, "
            f"both within ±{LARGEST_PAYOFF:g}, got {loss_range!r}"
        )
    low, high = ends.tolist()
    require_entries(payoffs, low, high)
    return low, high - low
