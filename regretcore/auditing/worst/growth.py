"""How the worst regret grows with the horizon."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

import numpy as np

from regretcore.auditing.judge import SMALLEST_DIVISOR
from regretcore.protocol.interfaces import Floats

Growth = Literal["none", "bounded", "logarithmic", "sublinear", "linear", "superlinear"]

FEWEST_HORIZONS, LEAST_SPAN, SHORTEST_TOP = 3, 3.5, 8
# The longer horizons are those within this factor of the longest.
FITTED_SPAN = 5
# The exponents at which the words change.
BOUNDED, LOGARITHMIC, LINEAR, SUPERLINEAR = 0.04, 0.3, 0.9, 1.15


@dataclass(frozen=True)
class Trend:
    """The power law through the worst regret at the `horizons`; those are empty if too few.

    Attributes:
        steady_rate: What each further round adds, if that has stopped falling. Then the regret is
            a constant plus a linear term, whatever its exponent is so far.
    """

    horizons: tuple[int, ...] = ()
    exponent: float | None = None
    factor: float | None = None
    growth: Growth | None = None
    steady_rate: float | None = None


def fit_trend(worst: Mapping[int, float]) -> Trend:
    """Fit log regret against log T, over the longer horizons.

    >>> trend = fit_trend({rounds: 3 * rounds**0.5 for rounds in (1, 100, 200, 400, 800)})
    >>> round(trend.exponent, 6), round(trend.factor, 6), trend.growth, trend.horizons
    (0.5, 3.0, 'sublinear', (200, 400, 800))
    """
    horizons = _longer(sorted(worst))
    if not horizons:
        return Trend()
    regrets = np.array([worst[rounds] for rounds in horizons])
    if regrets.min() <= SMALLEST_DIVISOR:
        return Trend(horizons, growth="none" if regrets.max() <= SMALLEST_DIVISOR else None)
    logs = np.log(horizons)
    slope, intercept = np.polyfit(logs, np.log(regrets), 1).tolist()
    growth = _in_a_word(slope, logs, regrets, np.exp(intercept + slope * logs))
    rates = np.diff(regrets) / np.diff(horizons)
    steady = growth in ("sublinear", "logarithmic") and rates[-1] > 0.9 * rates[-2:].max() > 0
    steady = steady and rates[-1] < 1.1 * rates[-2]
    steady_rate = float(rates[-1]) if steady else None
    return Trend(horizons, round(slope, 12) + 0.0, float(np.exp(intercept)), growth, steady_rate)


def _longer(horizons: list[int]) -> tuple[int, ...]:
    for first in reversed(range(len(horizons) - FEWEST_HORIZONS + 1)):
        top = horizons[-1]
        is_last = first == 0 or horizons[first - 1] * FITTED_SPAN < top
        if is_last and top >= max(LEAST_SPAN * horizons[first], SHORTEST_TOP):
            return tuple(horizons[first:])
    return ()


def _in_a_word(slope: float, logs: Floats, regrets: Floats, power_law: Floats) -> Growth:
    if slope >= LINEAR:
        return "linear" if slope < SUPERLINEAR else "superlinear"
    if slope < BOUNDED:
        return "bounded"
    logarithm = np.polyval(np.polyfit(logs, regrets, 1), logs)
    fits_better = np.abs(logarithm - regrets).max() < np.abs(power_law - regrets).max()
    return "logarithmic" if slope < LOGARITHMIC and fits_better else "sublinear"
