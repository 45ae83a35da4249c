"""Checks of arguments, losses and plays, each with a message that names the place."""

import math
import reprlib
from collections.abc import Mapping
from numbers import Integral, Real
from typing import Any

import numpy as np

from regretcore.errors import InputError, LearnerError, unknown_name
from regretcore.protocol.interfaces import Floats

UNIT_RANGE = (0.0, 1.0)
SUM_TOLERANCE = 1e-6
NEGATIVE_TOLERANCE = 1e-12
ROUNDING_OF_A_SUM = 1e-15
SINGLE_PRECISION = float(np.finfo(np.float32).eps)


def whole_number(name: str, value: Any, least: int = 1, most: float = math.inf) -> int:
    """Return `value` as an int in [least, most]; 3.0 passes, since formulas give floats."""
    is_whole = isinstance(value, Integral) or (isinstance(value, float) and value.is_integer())
    if isinstance(value, bool) or not is_whole:
        raise InputError(f"{name} must be a whole number, got {reprlib.repr(value)}")
    number = int(value)
    if not least <= number <= most:
        limit = f"at least {least}" if number < least else f"at most {most:,}"
        raise InputError(f"{name} must be {limit}, got {number}")
    return number


def real_number(
    name: str, value: object, low: float = 0.0, high: float = math.inf, *, strict: bool = False
) -> float:
    """Return `value` as a finite float between `low` and `high`, ends excluded if `strict`."""
    if isinstance(value, bool) or not isinstance(value, Real) or not math.isfinite(value):
        raise InputError(f"{name} must be a finite number, got {reprlib.repr(value)}")
    number = float(value)
    if not (low < number < high if strict else low <= number <= high):
        if high == math.inf:
            wanted = f"{'above' if strict else 'at least'} {low:g}"
        else:
            wanted = f"{'strictly ' if strict else ''}between {low:g} and {high:g}"
        raise InputError(f"{name} must be {wanted}, got {number:g}")
    return number


def one_of(what: str, value: object, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise unknown_name(what, value, choices)


def parameters(params: object) -> dict[str, Any]:
    """Return a copy of a learner's `params`; None stands for no parameters."""
    if params is not None and not isinstance(params, Mapping):
        raise InputError(
            f"params must map names to values, such as {{'eta': 0.1}}, got {reprlib.repr(params)}"
        )
    return dict(params or {})


def float_array(name: str, values: Any) -> Floats:
    """Return `values` as an array of floats, without a copy where it already is one."""
    try:
        return np.asarray(values, dtype=np.float64)
    except (TypeError, ValueError) as error:
        raise InputError(f"{name} must be numbers, got {reprlib.repr(values)}") from error


def distribution(name: str, values: Any, size: int) -> Floats:
    """Return `values` as `size` probabilities that sum to exactly 1."""
    weights = float_array(name, values)
    if weights.shape != (size,):
        raise InputError(f"{name} must have {size} entries, got shape {weights.shape}")
    if fault := _fault_of(weights):
        raise InputError(f"{name} is not a distribution: {fault}")
    weights = np.maximum(weights, 0.0)
    return weights / float(weights.sum())


def require_losses(
    block: Floats, first_round: int, loss_range: tuple[float, float] = UNIT_RANGE
) -> None:
    """Check losses shaped rounds × [runs ×] experts. NaN fails both comparisons."""
    low, high = loss_range
    if block.min() >= low and block.max() <= high:
        return
    place = tuple(np.argwhere(~((block >= low) & (block <= high)))[0])
    value = float(block[place])
    run = f" of run {place[1]}" if block.ndim == 3 and block.shape[1] > 1 else ""
    fault = f"outside [{low:g}, {high:g}]" if math.isfinite(value) else "not a finite number"
    raise InputError(
        f"round {first_round + place[0]}{run}, expert {place[-1]}: the loss {value} is {fault} "
        "(rounds count from 1, experts from 0)"
    )


def normalise_plays(plays: Floats, first_round: int) -> None:
    """Check plays shaped rounds × [runs ×] experts, and remove their rounding error in place."""
    least = plays.min()
    totals = (plays if least >= 0 else np.maximum(plays, 0.0)).sum(axis=-1, keepdims=True)
    error = np.abs(totals - 1).max()
    if not (least >= -NEGATIVE_TOLERANCE and error <= SUM_TOLERANCE):
        plain = (np.abs(totals - 1) <= SUM_TOLERANCE) & (plays >= -NEGATIVE_TOLERANCE)
        for place in map(tuple, np.argwhere(~plain.all(axis=-1)).tolist()):
            round_number = first_round + place[0]
            if fault := _fault_of(plays[place], round_number):
                raise LearnerError(
                    f"round {round_number}: predict() did not return a distribution: {fault}",
                    round_number,
                )
    if least < 0:
        np.maximum(plays, 0.0, out=plays)
    if error > ROUNDING_OF_A_SUM:
        plays /= totals


def fits_single(values: Floats) -> Any:
    """Mark the numbers that single precision holds exactly."""
    with np.errstate(all="ignore"):
        return values.astype(np.float32) == values


def single_drift(size: int, round_number: int) -> float:
    """Return the relative error that single precision may leave in a play of this size.

    Each term of a sum is rounded, and so is a logit or a total, which grows with the round.
    """
    return min(SINGLE_PRECISION * (100 + 4 * (size + round_number)), 0.01)


def _fault_of(weights: Floats, round_number: int = 0) -> str | None:
    below, off = NEGATIVE_TOLERANCE, SUM_TOLERANCE
    if fits_single(weights).all():
        below = SINGLE_PRECISION * (4 + math.sqrt(len(weights)))
        off = single_drift(len(weights), round_number)
    invalid = ~np.isfinite(weights) | (weights < -below)
    if invalid.any():
        index = int(invalid.argmax())
        return f"entry {index} is {weights[index]}"
    if abs(weights.sum() - 1) > off:
        return f"its entries sum to {weights.sum():.9g}, not 1"
    return None
