"""The tail of a sum of fair signs, to within 10⁻¹⁵ and at a cost that does not grow with them."""

import math
from functools import cache, lru_cache
from itertools import accumulate
from typing import Any

import numpy as np

from regretcore.protocol.interfaces import Floats

# Up to here the tails are counted exactly. The integral needs all its angles well below π/2.
MOST_COUNTED_FLIPS = 128
# By Hoeffding's inequality, the chance to pass this many standard deviations is 2·10⁻¹⁶ at most.
REACH = 8.5
# The midpoint rule confuses sums 2π/STEP deviations apart, so that must span the reach both ways.
STEP = math.pi / REACH
# Angles times √flips. The integrand is below exp(−node²/2), so it too ends at the reach.
NODES = np.arange(STEP / 2, REACH, STEP)
# Each gap takes a row of nodes; this many rows stay in the processor's cache.
GAPS_AT_ONCE = 512
# An audit plays the same horizon many times. This many envelopes take about 25 MB.
KEPT_ENVELOPES = 2**15


def comeback_chance(gap: Any, flips: Any) -> Any:
    """Return ½ + ½·E[clip(S − gap, −1, 1)] for a sum S of `flips` fair signs and a gap ≥ 0.

    At a whole gap it is the chance that the trailing expert ends ahead, with ties split evenly.
    Both arguments may be plain numbers or arrays. The error is absolute: a chance below 10⁻¹⁵ may
    come out as 0.
    """
    if not isinstance(gap, np.ndarray) and not isinstance(flips, np.ndarray):
        return _one_chance(gap, flips)
    both = np.broadcast(gap, flips)
    if both.size == 1:  # a learner that is played round by round; masks would double its cost
        return np.full(both.shape, _one_chance(*next(both)))
    return _chances(*np.broadcast_arrays(gap, flips))


def _one_chance(gap: float, flips: int) -> float:
    if flips <= MOST_COUNTED_FLIPS:
        return float(_counted(min(gap, flips + 1), flips))
    return max(float(_integrated(gap, flips)), 0.0) if gap * gap < REACH**2 * flips else 0.0


def _chances(gaps: Any, flips: Any) -> Floats:
    chances = np.zeros(gaps.shape)
    few = flips <= MOST_COUNTED_FLIPS
    chances[few] = _counted(np.minimum(gaps, flips + 1)[few], flips[few])
    within_reach = np.flatnonzero(~few & (gaps * gaps < REACH**2 * flips))
    for start in range(0, len(within_reach), GAPS_AT_ONCE):
        cells = within_reach[start : start + GAPS_AT_ONCE]
        integrals = _integrated(gaps.flat[cells][:, None], flips.flat[cells][:, None])
        chances.flat[cells] = np.maximum(integrals, 0)
    return chances


def _counted(gap: Any, flips: Any) -> Any:
    """Interpolate between two binomial tails, for a gap of at most flips + 1."""
    heads, fraction = divmod((flips + 1 + gap) / 2, 1)
    heads, tails = np.intp(heads), _binomial_tails()
    return (1 - fraction) * tails[flips, heads] + fraction * tails[flips, heads + 1]


@cache
def _binomial_tails() -> Floats:
    """Return P(Bin(flips, ½) ≥ heads) at [flips, heads], correctly rounded."""
    tails = np.zeros((MOST_COUNTED_FLIPS + 1, MOST_COUNTED_FLIPS + 3))
    for flips, row in enumerate(tails):
        ways = accumulate(math.comb(flips, others) for others in range(flips + 1))
        row[flips::-1] = [count / 2**flips for count in ways]
    return tails


def _integrated(gap: Any, flips: Any) -> Any:
    """Invert the characteristic function cosⁿθ of S, for plain numbers or columns.

    At a level g that S cannot equal, P(S > g) = ½ − (1/π)·∫ cosⁿθ·sin(gθ)/sin θ dθ over [0, π/2].
    Such levels are 2 apart, and the chance is linear between them.
    """
    heads, fraction = divmod((flips + 1 + gap) / 2, 1)
    level = 2 * heads - flips - 1
    angles, envelope = (_envelope if isinstance(flips, np.ndarray) else _kept_envelope)(flips)
    waves = (1 - fraction) * np.sin(level * angles) + fraction * np.sin((level + 2) * angles)
    return 0.5 - STEP / math.pi * np.add.reduce(envelope * waves, axis=-1)


def _envelope(flips: Any) -> tuple[Floats, Floats]:
    """Return the angles θ, and the part of the integrand that does not depend on the gap."""
    deviation = np.sqrt(flips)
    angles = NODES / deviation
    sines = np.sin(angles)
    # A power of the cosine itself would multiply its rounding error by the number of flips.
    return angles, np.exp(flips / 2 * np.log1p(-sines * sines)) / (sines * deviation)


_kept_envelope = lru_cache(KEPT_ENVELOPES)(_envelope)
