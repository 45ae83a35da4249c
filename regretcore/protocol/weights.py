"""Arithmetic on weight vectors. Experts are the last axis; leading axes are rounds or runs.

A single run's vector is short, so numpy's cost per call outweighs the arithmetic. The reductions
here return a plain number for one vector, and keep the last axis for several, so that either
broadcasts against the vectors.
"""

from functools import reduce
from operator import add
from typing import Any

import numpy as np

from regretcore.protocol.blocks import sums_across
from regretcore.protocol.interfaces import Floats, Integers

# A vote this close to one half is a tie that rounding has moved.
TIE_TOLERANCE = 1e-12
# numpy adds fewer numbers than this from left to right, and more of them in pairs.
SHORT = 8


def least_of(values: Floats) -> Any:
    """Return the smallest entry along the last axis, or NaN if there is one."""
    if values.ndim == 1:
        return values[values.argmin()]
    return np.minimum.reduce(values, axis=-1, keepdims=True)


def largest_of(values: Floats) -> Any:
    """Return the largest entry along the last axis, or NaN if there is one."""
    if values.ndim == 1:
        return values[values.argmax()]
    return np.maximum.reduce(values, axis=-1, keepdims=True)


def total_of(values: Floats) -> Any:
    """Return numpy's sum along the last axis, bit for bit."""
    if values.ndim > 1:
        return np.add.reduce(values, axis=-1, keepdims=True)
    # The built-in `sum` rounds differently from Python 3.12 on.
    return reduce(add, values.tolist(), 0.0) if len(values) < SHORT else np.add.reduce(values)


def at_least(values: Any, floor: float) -> Any:
    """Raise a number, or each entry of an array, to `floor`."""
    return max(values, floor) if isinstance(values, float) else np.maximum(values, floor)


def anywhere(condition: Any) -> bool:
    """Return whether a condition holds in the single run, or in some run of a batch."""
    return bool(np.count_nonzero(condition) if isinstance(condition, np.ndarray) else condition)


def above_least(values: Floats) -> Floats:
    """Subtract the smallest entry along the last axis."""
    gaps: Floats = values - least_of(values)
    return gaps


def normalised(weights: Floats) -> Floats:
    """Scale non-negative weights, in place, to sum to 1 along the last axis."""
    weights /= total_of(weights)
    return weights


def softmax(log_weights: Floats) -> Floats:
    """Turn log-weights into probabilities without overflow.

    >>> softmax(np.array([710.0, 709.0])).round(3)
    array([0.731, 0.269])
    """
    return normalised(np.exp(log_weights - largest_of(log_weights)))


def draw_experts(weights: Floats, uniforms: Floats) -> Integers:
    """Invert the cumulative distribution; an expert of probability 0 is never drawn."""
    sums = sums_across(weights.T)
    passed = (sums[:-1] <= uniforms.T * sums[-1]).view(np.uint8)
    drawn = np.add.reduce(passed, axis=0, dtype=np.min_scalar_type(len(sums)))
    return np.asarray(drawn.T, dtype=np.intp)


def draw_expert(weights: Floats, uniform: float) -> int:
    """Do what `draw_experts` does, for one vector."""
    sums = np.add.accumulate(weights)
    return int(sums[:-1].searchsorted(uniform * sums.item(-1), "right"))


def entries_at(values: Floats, experts: Integers) -> Floats:
    """Pick one expert's entry from each vector."""
    if values.size == values.shape[-1]:
        return values.take(experts)
    return np.take_along_axis(values, experts[..., None], axis=-1)[..., 0]


def mean_loss(weights: Floats, losses: Floats) -> Floats:
    """Return ⟨p, ℓ⟩ along the last axis."""
    if weights.ndim == losses.ndim == 3 and losses.shape[1] == 1:  # runs that share one table
        return (losses @ weights.swapaxes(1, 2))[:, 0]
    mean: Floats = np.einsum("...i,...i->...", weights, losses)
    return mean


def vote_loss(mean: Floats) -> Floats:
    """Return 1 where the experts who erred hold at least half of the weight."""
    return (mean >= 0.5 - TIE_TOLERANCE).astype(np.float64)
