"""Newton's method inside a logarithmic barrier. It proposes points; its callers certify them."""

import math
from collections.abc import Callable, Iterator

import numpy as np

from regretcore.convex.domains import Ball, Box, Domain, Simplex
from regretcore.protocol.interfaces import Floats

# Both take a point and the barrier's weight, with which a function may smooth its own corners.
Smoothed = Callable[[Floats, float], tuple[float, Floats]]
Hessian = Callable[[Floats, float], Floats]

# Enough stages to cross the range of floats; callers stop once the weight no longer matters.
STAGES, STEPS_PER_STAGE, HALVINGS = 400, 80, 400
WEIGHT_DECAY = 0.03
CENTRED = 1e-3


def central_path(
    function: Smoothed, hessian: Hessian, domain: Domain, weight: float
) -> Iterator[tuple[Floats, Floats, float]]:
    """Minimise function + weight · barrier for ever smaller weights.

    Yields:
        A point inside the domain, the Newton step from it, and the weight.
    """

    def penalised(point: Floats) -> tuple[float, Floats] | None:
        if (wall := _barrier(domain, point)) is None:
            return None
        value, gradient = function(point, weight)
        return value + weight * wall[0], gradient + weight * wall[1]

    point = domain.centre
    for _ in range(STAGES):
        here = penalised(point)
        for _ in range(STEPS_PER_STAGE):
            if here is None or not weight > 0:
                return
            curvature = hessian(point, weight) + weight * _barrier_hessian(domain, point)
            step = _newton_step(curvature, here[1], isinstance(domain, Simplex))
            decrease = -float(here[1] @ step)
            yield point, step, weight
            point, here = _backtrack(penalised, point, step, here[0], decrease)
            if decrease <= CENTRED * weight:
                break
        else:
            return
        weight *= WEIGHT_DECAY


def _backtrack(
    function: Callable[[Floats], tuple[float, Floats] | None],
    point: Floats,
    step: Floats,
    value: float,
    decrease: float,
) -> tuple[Floats, tuple[float, Floats] | None]:
    for halving in range(HALVINGS):
        share = 0.5**halving
        moved = point + share * step
        there = function(moved)
        # Near the minimum rounding hides the fall in value, but the slope still shows it.
        if there is not None and (there[0] < value - share * decrease / 4 or there[1] @ step <= 0):
            return moved, there
        if (moved == point).all():
            return point, there
    return point, None


def _newton_step(hessian: Floats, gradient: Floats, keep_sum: bool) -> Floats:
    """Solve at a unit diagonal, with a trace of ridge for directions that have no curvature."""
    diagonal = np.abs(hessian.diagonal())
    scale = 1 / np.sqrt(np.where(diagonal > 0, diagonal, 1.0))
    scaled = hessian * scale * scale[:, None] + 1e-14 * np.eye(len(scale))
    if keep_sum:
        gradient = gradient - gradient[scale.argmax()]
    sides = np.column_stack([-gradient * scale, scale])
    try:
        step, along_sum = np.linalg.solve(scaled, sides).T * scale
    except np.linalg.LinAlgError:
        return np.zeros_like(gradient)
    return np.asarray(step - along_sum * (step.sum() / along_sum.sum()) if keep_sum else step)


def _slacks(domain: Domain, point: Floats) -> Floats:
    if isinstance(domain, Simplex):
        return point[None]
    if isinstance(domain, Box):
        return np.array([point - domain.low, domain.high - point])
    if isinstance(domain, Ball):
        return np.array([domain.radius**2 - np.square(point - domain.centre).sum()])
    return np.empty((0, len(point)))


def _barrier(domain: Domain, point: Floats) -> tuple[float, Floats] | None:
    """Return the barrier's value and gradient, or None unless the point is strictly inside."""
    slacks = _slacks(domain, point)
    if not ((slacks > 0).all() and math.isfinite(point @ point)):
        return None
    value = -float(np.log(slacks).sum())
    if isinstance(domain, Ball):
        return value, 2 * (point - domain.centre) / slacks
    return value, np.array([-1.0, 1.0])[: len(slacks)] @ (1 / slacks)


def _barrier_hessian(domain: Domain, point: Floats) -> Floats:
    slacks = _slacks(domain, point)
    if isinstance(domain, Ball):
        gradient = 2 * (point - domain.centre) / slacks
        return np.asarray(np.outer(gradient, gradient) + 2 * np.eye(len(point)) / slacks)
    return np.diag((1 / slacks**2).sum(axis=0))


def differenced_hessian(gradient: Callable[[Floats], Floats], domain: Domain, at: Floats) -> Floats:
    """Estimate a Hessian from gradients, in steps that shrink as a face of the domain nears."""
    if isinstance(domain, Simplex | Box):
        room = _slacks(domain, at).min(axis=0)
    else:
        room = np.full(len(at), domain.radius if isinstance(domain, Ball) else 1 + abs(at).max())
    inward = np.where(at > domain.centre, -1.0, 1.0)
    steps = (at + inward * np.maximum(1e-6 * room, 1e-13 * np.abs(at))) - at
    here = gradient(at)
    columns = np.array([gradient(at + move) - here for move in np.diag(steps)]) / steps[:, None]
    # Of the two estimates of an entry, the one from the longer step has less rounding error.
    share = steps[:, None] ** 2 / (steps[:, None] ** 2 + steps**2)
    return np.asarray(share * columns + (share * columns).T)
