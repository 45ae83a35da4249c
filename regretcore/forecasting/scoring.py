"""The losses of a forecast, each a convex function of its error: the forecast less the outcome."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np

from regretcore.errors import InputError


@dataclass(frozen=True)
class Score:
    """The squared error, or else `slopes`: the price of a unit too low, and of one too high."""

    name: str
    slopes: tuple[float, float] | None = None

    def loss(self, errors: Any) -> Any:
        if self.slopes is None:
            return np.square(errors)
        return np.maximum(-self.slopes[0] * errors, self.slopes[1] * errors) + 0.0

    def gradient(self, error: float) -> float:
        """Return the derivative; at a kink, 0, since a perfect forecast has nothing to teach."""
        if self.slopes is None or not error:
            return 2 * error
        return self.slopes[1] if error > 0 else -self.slopes[0]


SQUARE = Score("square")


def score_named(name: str | None) -> Score:
    kind, _, level = str(name or "square").strip().lower().partition(":")
    if kind == "square" and not level:
        return SQUARE
    if kind == "absolute" and not level:
        return Score(kind, (1.0, 1.0))
    with suppress(ValueError):
        if kind == "pinball" and 0 < (quantile := float(level.replace(",", "."))) < 1:
            return Score(f"pinball:{quantile}", (quantile, 1 - quantile))
    raise InputError(
        "the loss must be square, absolute, or pinball with a quantile between 0 and 1, as in "
        f"pinball:0.9; got {name!r}"
    )
