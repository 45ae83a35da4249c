"""The one judge: whether measurements break a bound, beyond rounding and beyond chance."""

import math
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from regretcore.protocol.interfaces import Floats

# The chance, per audit, that a true statistical bound is reported as refuted.
FALSE_ALARM = 1e-6
ROUNDING = 1e-9
# Below this, a ratio would measure rounding error rather than tightness.
SMALLEST_DIVISOR = 1e-7
# Scores above this are violations, and no others are.
VIOLATION = 2.0

_STAKES = 0.99 * 0.5 ** np.arange(12)


@dataclass(frozen=True)
class Sample:
    """Both sides of a statement, with a row for each run and a column for each comparator.

    Attributes:
        bounds: NaN marks a comparator at which the statement is undefined.
        slack: How far a learner's own rounding may have moved the quantity.
        chances: Each run's probability, where the runs are all that can happen.
    """

    quantities: Floats
    bounds: Floats
    slack: float = 0.0
    chances: Floats | None = None

    @property
    def reach(self) -> float:
        """A generous guess at how far apart the sides can be, where nothing better is known."""
        sides = np.abs([self.quantities, np.nan_to_num(self.bounds)])
        return float(f"{2 * sides.max(axis=(1, 2)).sum() + 1e-6:.2g}")

    def joined(self, more: "Sample") -> "Sample":
        quantities = np.vstack([self.quantities, more.quantities])
        return Sample(
            quantities, np.vstack([self.bounds, more.bounds]), max(self.slack, more.slack)
        )


@dataclass(frozen=True)
class Ruling:
    """The two sides where it matters: at the worst comparator, and at the mean or one run.

    Attributes:
        tightness: The side that should be less, divided by the other, if that is positive.
        score: The tightness, extended to all cases. Violations are above all else.
    """

    quantity: float
    bound: float
    tightness: float | None
    violated: bool
    score: float
    run: int = 0
    comparator: int = 0


@dataclass(frozen=True)
class Judge:
    """Reads `quantity sign bound` as holding `always`, as `expected`, or as `probable`.

    Each comparator is judged on its own. Unless it `refutes`, the bound is only a yardstick:
    cases are ranked by their ratio to it, and none is a violation.
    """

    kind: str = "always"
    sign: str = "<="
    delta: float = 0.0
    refutes: bool = True

    @property
    def takes_means(self) -> bool:
        return self.kind in ("expected", "lower")

    def rule(self, sample: Sample) -> Ruling:
        quantities, bounds, runs = sample.quantities[0], sample.bounds[0], None
        if len(sample.bounds) > 1 and self.takes_means:
            quantities = np.average(sample.quantities, axis=0, weights=sample.chances)
            bounds = np.average(sample.bounds, axis=0, weights=sample.chances)
        elif len(sample.bounds) > 1:
            chances = sample.chances
            chances = (
                np.full(len(sample.bounds), 1 / len(sample.bounds)) if chances is None else chances
            )
            gaps = np.subtract(*self._sides(sample.quantities, sample.bounds))
            runs = quantile_place(gaps, chances, self.delta if self.kind == "probable" else 0.0)
            places = runs, np.arange(len(runs))
            quantities, bounds = sample.quantities[places], sample.bounds[places]
        scores = self.scores(quantities, bounds, sample.slack)
        worst = int(scores.argmax())
        quantity, bound = quantities.item(worst), bounds.item(worst)
        run = 0 if runs is None else runs.item(worst)
        lesser, greater = self._sides(quantity, bound)
        tightness = float(lesser / greater) if greater > SMALLEST_DIVISOR else None
        violated = self.refutes and bool(exceeds(lesser - sample.slack, greater))
        return Ruling(quantity, bound, tightness, violated, scores.item(worst), run, worst)

    def scores(self, quantities: Floats, bounds: Floats, slack: float) -> Floats:
        lesser, greater = self._sides(quantities, bounds)
        violated = exceeds(lesser - slack, greater) & self.refutes
        rated = greater > SMALLEST_DIVISOR
        ratios = lesser / np.where(rated, greater, 1.0)
        scores = np.where(rated, ratios + violated, lesser - greater + 3.0 * violated - 1.0)
        return np.where(np.isnan(scores), -np.inf, scores)

    def excesses(self, sample: Sample, ruling: Ruling) -> Floats:
        """Return a number for each run, whose mean is at most 0 if the statement holds."""
        sides = (each[:, ruling.comparator] for each in (sample.quantities, sample.bounds))
        judge = self
        if self.sign == "==" and self.takes_means:  # single runs may depart from it either way
            judge = replace(self, sign="<=" if ruling.quantity > ruling.bound else ">=")
        lesser, greater = judge._sides(*sides)
        if self.kind == "probable":
            return np.asarray(exceeds(lesser - sample.slack, greater) - self.delta)
        return np.asarray(lesser - sample.slack - greater)

    def is_significant(
        self, sample: Sample, ruling: Ruling, least: float | None, false_alarm: float
    ) -> bool:
        """Whether a violation is more than chance. A mean needs the `least` possible excess."""
        exact = sample.chances is not None or self.kind == "always"
        if exact or not ruling.violated:
            return ruling.violated
        excesses = self.excesses(sample, ruling)
        least = -self.delta if self.kind == "probable" else least
        if least is None or excesses.min() < least:
            return False
        return mean_is_positive(excesses, least, false_alarm / self._ways_to_fail(sample))

    def runs_needed(
        self,
        sample: Sample,
        ruling: Ruling,
        least: float | None,
        false_alarm: float = FALSE_ALARM / 2,
    ) -> float:
        """Return how many runs a test takes, if further ones are like these.

        A sample of all that can happen counts as one run, whose excess is its expectation.
        """
        if not ruling.violated:
            return math.inf
        least = -self.delta if least is None else least
        excesses = self.excesses(sample, ruling)
        if sample.chances is not None:
            excesses = np.array([sample.chances @ (excesses - least) + least])
        growth = _log_wealth(excesses, least).max() / len(excesses)
        alarms = len(_STAKES) * self._ways_to_fail(sample) / false_alarm
        return float(math.log(alarms) / growth) if growth > 0 else math.inf

    def standard_errors(self, sample: Sample, ruling: Ruling) -> float:
        """Return how far the estimate is above the bound, or below it if negative."""
        excesses = self.excesses(sample, ruling)
        return float(excesses.mean()) / (float(excesses.std()) / math.sqrt(len(excesses)) + 1e-100)

    def _ways_to_fail(self, sample: Sample) -> int:
        """The comparator and the side are picked after the fact, so all share the alarm."""
        return int(sample.bounds.shape[1]) * (2 if self.sign == "==" and self.takes_means else 1)

    def _sides(self, quantity: Any, bound: Any) -> tuple[Any, Any]:
        """Return the side that should be less, and then the other."""
        if self.sign == "==":
            # An identity is as tight as it can be; a departure either way is a violation.
            return abs(bound) + abs(quantity - bound), abs(bound)
        return (quantity, bound) if self.sign == "<=" else (bound, quantity)


def exceeds(value: Any, bound: Any) -> Any:
    """Whether `value` is above `bound` by more than rounding explains; works on arrays too."""
    return value - bound > ROUNDING * np.maximum(1.0, np.abs(bound))


def quantile_place(severity: Floats, chances: Floats, allowed: float) -> Any:
    """Return, along the first axis, the outcome that a mass of at most `allowed` is worse than.

    A statement fails there exactly when it fails with probability above `allowed`.
    """
    worst_first = np.argsort(-severity, axis=0, kind="stable")
    # The margin keeps rounding in the sum from raising a false alarm.
    passed = (chances[worst_first].cumsum(axis=0) <= allowed * (1 + 1e-9)).sum(
        axis=0, keepdims=True
    )
    return np.take_along_axis(worst_first, np.minimum(passed, len(severity) - 1), axis=0)[0]


def law_of_sum(chances: Floats) -> Floats:
    """Return the probability of 0, 1, 2, … successes in independent tries with these chances."""
    law = np.ones(1)
    for chance in chances.tolist():
        law = np.convolve(law, (max(1 - chance, 0.0), chance))
    return law


def mean_is_positive(excesses: Floats, least: float, false_alarm: float = FALSE_ALARM) -> bool:
    """Test whether independent draws, none of which can be below `least` < 0, have a mean above 0.

    A gambler stakes a fixed share of their wealth on each draw. If the mean is at most 0, so is
    their expected gain, and by Markov's inequality they multiply their wealth by 1/`false_alarm`
    with probability at most `false_alarm`. The same holds for an average over several stakes.
    This is valid at every sample size, and the draws need only each have a mean of at most 0.
    """
    log_wealth = np.logaddexp.reduce(_log_wealth(excesses, least))
    return bool(log_wealth >= math.log(len(_STAKES) / false_alarm))


def share_of_alarm(test: int | None) -> float:
    """Return the chance of a false alarm that each test may take, counting from 0, or a lone one.

    However many tests an audit makes, these add up to less than `FALSE_ALARM`, with room for each
    to repeat an exact average, which risks one stake's part of its share.
    """
    if test is None:
        return FALSE_ALARM
    return FALSE_ALARM / ((test + 1) * (test + 2)) / (1 + 1 / len(_STAKES))


def _log_wealth(excesses: Floats, least: float) -> Floats:
    returns = np.maximum(excesses, least) / -least
    return np.asarray(np.log1p(_STAKES[:, None] * returns).sum(axis=1))
