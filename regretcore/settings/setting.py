"""What the auditor needs to know about a kind of game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cached_property
from typing import Any

import numpy as np

from regretcore.errors import InputError, LearnerError
from regretcore.protocol.construction import name_of
from regretcore.protocol.interfaces import Floats
from regretcore.settings.repertoires.repertoire import Repertoire
from regretcore.settings.repertoires.vector_repertoire import VectorRepertoire
from regretcore.settings.run import Run, Statistic
from regretcore.settings.statistics import EVERYWHERE

# Decoding and normalising may each move a number by about this much.
DECODING_ERROR = 1e-12


class Setting(ABC):
    """A game in which the learner plays a row of numbers, and is then handed a row as wide.

    A subclass writes `paid` and `best`. Its rows lie in [0, 1] unless it also writes `decode` and
    `encode`. The learner's constructor gets whichever of `dimension`, `rounds` and `rng` it
    declares, and formulas get `T` and `d`.

    Attributes:
        width_letter: The letter for the width of a row.
        widths: The widths to try, unless others are asked for.
        feedback: What `update` receives, in a word.
        entries: What `predict` returns, in a word.
        statistics: The letters that depend on the run.
        definitions: Formulas for letters that follow from others, unless they are given.
    """

    width_letter = "d"
    widths: tuple[int, ...] = (1, 2, 5)
    feedback = "full"
    entries = "numbers"
    statistics: Mapping[str, Statistic] = EVERYWHERE
    definitions: Mapping[str, str] = {}
    # Whether some fixed play loses least. If not, a bound must grow with the rival.
    _has_best = True
    # The rows whose codes are all 0 or 1, in words.
    _extreme_rows = "extreme entries"
    # How a user can allow a row that is out of range.
    _widening = "scale the table"
    # What finding the best rival costs, in rounds.
    _comparators_price = 0.0

    @property
    def name(self) -> str:
        """What a report calls it. The colon marks code that a saved file never loads."""
        return f"{type(self).__module__}:{name_of(type(self))}"

    @abstractmethod
    def paid(self, losses: Floats, plays: Floats) -> Floats:
        """Return the learner's loss in each round, given both sides' rows."""

    @abstractmethod
    def best(self, run: Run) -> Floats:
        """Return the fixed play that would have lost least."""

    def decode(self, codes: Floats) -> Floats:
        """Turn rows of numbers in [0, 1] into the rows that the learner is handed."""
        return codes

    def encode(self, table: Floats) -> Floats:
        """Undo `decode`."""
        return table

    def arguments(self, rounds: int, width: int) -> dict[str, Any]:
        """Return the keywords that the learner's constructor may declare."""
        return {"dimension": width, "rounds": rounds}

    def letters(self, rounds: int, width: int, params: Mapping[str, Any]) -> dict[str, Any]:
        """Return the letters that are known before the game."""
        return {"T": rounds, self.width_letter: width}

    def check_plays(self, plays: Floats, first_round: int) -> None:
        """Raise `LearnerError` at the first play that is not allowed."""
        for index in np.flatnonzero(~np.isfinite(plays).all(axis=1)).tolist():
            number = first_round + index
            raise LearnerError(f"round {number}: predict() returned {plays[index]}", number)

    def check_table(self, table: Floats) -> None:
        """Raise `InputError` at the first row that is not allowed."""
        for index in np.flatnonzero(~self._allowed_rows(table)).tolist():
            raise InputError(
                f"round {index + 1}: {self._refusal_of(table[index])}; {self._widening}"
            )

    def comparators(self, run: Run) -> Floats | None:
        """Return the rivals, a row for each."""
        return np.reshape(self.best(run), (1, -1))

    def comparator_losses(self, run: Run, comparators: Any) -> Floats:
        """Return the total loss of each rival."""
        return np.array([self._losses_at(run, each).sum() for each in comparators])

    @property
    def _entry_range(self) -> tuple[float, float]:
        ends = self.decode(np.array([[0.0], [1.0]]))
        return float(ends.min()), float(ends.max())

    def _allowed_rows(self, table: Floats, error: float = DECODING_ERROR) -> Any:
        nearest = self._nearest(table)
        return (np.abs(nearest - table) <= error * np.abs(nearest).max()).all(axis=1)

    def _nearest(self, table: Floats) -> Floats:
        return self.decode(np.clip(np.nan_to_num(self.encode(table)), 0.0, 1.0))

    def _with_more_comparators(self, run: Run) -> Floats | None:
        """Return the run's rivals, and after them those that a bound may charge less for."""
        return run.comparators

    def _losses_at(self, run: Run, comparator: Floats) -> Floats:
        return self.paid(run.losses, np.broadcast_to(comparator, run.losses.shape))

    def _regret_curve(self, run: Run, comparator: Any) -> Floats:
        return (run.paid - self._losses_at(run, comparator)).cumsum()

    def _refusal_of(self, row: Floats) -> str:
        low, high = self._entry_range
        return f"the row {row} is not within [{low:g}, {high:g}]"

    def _description(self) -> dict[str, Any]:
        """Return what a report must hold for a replay to build this setting again."""
        return {}

    def _prepare(self, learner: Any) -> None:  # noqa: B027
        """Adjust a fresh learner."""

    def _admitted(self, table: Floats) -> Floats:
        """Return the nearest table that meets the assumptions."""
        return table

    def _narrowed(self, table: Floats, width: int) -> Floats:
        """Keep the columns that matter most."""
        return table[:, np.sort(np.argsort(-np.abs(table).sum(axis=0), kind="stable")[:width])]

    def _rounding(self, run: Run, precision: float) -> float:
        """Return how far a regret may move, if each play is off by this relative error."""
        return len(run.losses) * precision

    def _least_paid(self, table: Floats) -> float | None:
        """Return a floor under any learner's total loss, if one is known."""
        return None

    def _is_remote(self, comparators: Floats) -> Any:
        """Mark the rivals that make a poor witness, if others will do."""
        return False

    @cached_property
    def _repertoire(self) -> Repertoire:
        return VectorRepertoire(lambda rows: self.decode((rows + 1) / 2))
