"""Minimising a convex function that is known by its values and subgradients, with a certificate."""

import contextlib
import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from regretcore.convex.barrier import central_path, differenced_hessian
from regretcore.convex.domains import LARGEST_ENTRY, Ball, Box, Domain, Simplex, length
from regretcore.convex.whitening import EPSILON
from regretcore.errors import InputError
from regretcore.protocol.interfaces import Floats

Objective = Callable[[Floats], tuple[float, Floats]]

# Newton's method keeps a square matrix of this side.
MOST_DIMENSIONS = 5000
MOST_CUTS = 200_000
# The ellipsoid shrinks e-fold in two cuts for each entry of its matrix.
CUTS_PER_ENTRY = 300
# Calls of the function, per coordinate, after which it is taken to have corners.
NEWTON_PATIENCE = 400
# No gap is sought below this share of the loss, which is rounding.
ROUNDING = 2e-15
UNDERFLOW = float(np.finfo(float).tiny)
# A regret that is nearly 0 is certified to this share of the loss instead.
REGRET_ROUNDING = 1e-11
# A minimum near 0 is certified to this share of the fall from the domain's centre or the origin.
ZERO_ROUNDING = 1e-14
# A barrier whose weight is this share of the gap sought has nothing more to give.
SPENT_WEIGHT = 1e-6
RADII = tuple(10.0**power for power in range(1, 14, 2))


@dataclass(frozen=True, eq=False)
class Minimum:
    """A point, and a certificate of how good it is.

    Attributes:
        point: The point.
        loss: Its total loss.
        gap: A duality gap: up to rounding, no point of the domain loses less than `loss − gap`.
    """

    point: Floats
    loss: float
    gap: float


class Bracket:
    """The best point met so far, and the best lower bound on the minimum.

    The gap is measured against the figures that will be read: the loss, its fall from the start,
    and the regret of a learner that `paid` this much. Figures below `unit` count as `unit`.
    """

    def __init__(
        self,
        domain: Domain,
        tolerance: float,
        name: str,
        *,
        paid: float = math.inf,
        unit: float = 0.0,
    ) -> None:
        if domain.dimension > MOST_DIMENSIONS:
            raise InputError(
                f"{name} can be minimised in at most {MOST_DIMENSIONS:,} dimensions, "
                f"got {domain.dimension:,}"
            )
        self.tolerance, self.name, self._paid, self._unit = tolerance, name, paid, unit
        self.point, self.value, self.floor = domain.centre, math.inf, -math.inf
        self._start = math.inf
        # A gap that rounding excuses, as in an exact fit.
        self.grain = 0.0

    def over(self, domain: Domain) -> "Bracket":
        """Return an empty bracket with the same demands."""
        return Bracket(domain, self.tolerance, self.name, paid=self._paid, unit=self._unit)

    def start(self, point: Floats, value: float) -> None:
        """Add a point that took no search to find."""
        self.add(point, value, -math.inf)
        self._start = min(self._start, value)

    def add(self, point: Floats, value: float, floor: float) -> None:
        if value <= self.value:
            self.point, self.value = point, value
        if floor > self.floor:
            self.floor = floor

    @property
    def fall(self) -> float:
        return self._start - self.value

    @property
    def closed(self) -> bool:
        """Whether there is no point in searching on."""
        return self.value - self.floor <= self._sought < math.inf

    @property
    def certified(self) -> bool:
        """Whether the gap is small enough to return, if the search can do no better."""
        return self.value - self.floor <= self._allowed < math.inf

    def outweighs(self, weight: float) -> bool:
        """Return whether a barrier of this weight is too light to matter."""
        return weight < SPENT_WEIGHT * self._sought < math.inf

    @property
    def _sought(self) -> float:
        least = min(abs(self.value), self.fall, abs(self._paid - self.value))
        return max(self.tolerance * max(self._unit, least), ROUNDING * abs(self.value), UNDERFLOW)

    @property
    def _allowed(self) -> float:
        size, regret = max(self._unit, abs(self.value)), abs(self._paid - self.value)
        # A regret is a difference of losses, so it is owed only half of their digits.
        for_regret = max(math.sqrt(self.tolerance) * regret, REGRET_ROUNDING * size)
        return max(min(self.tolerance * size, for_regret), self._sought, self.grain)

    def minimum(self) -> Minimum:
        gap = self.value - self.floor
        if gap < -max(self._allowed, 1e-9 * max(self._unit, abs(self.value), self.fall)):
            raise InputError(
                f"{self.name} lies below one of its own tangents: "
                "it is not convex, or its gradient does not match its value"
            )
        if not self.certified:
            raise InputError(
                f"the minimum of {self.name} could not be certified to a tolerance of "
                f"{self.tolerance:g}: rounding keeps the duality gap at {gap:.3g}, for a loss of "
                f"{self.value:.3g}; raise the tolerance, or centre the data and bring its rows, "
                "its columns and the domain to like scales"
            )
        return Minimum(self.point.copy(), self.value, max(gap, 0.0))


def tangent_gap(domain: Domain, point: Floats, gradient: Floats, l2: float) -> float:
    """Return how far below its value at the point an l2-strongly convex function can lie."""
    if isinstance(domain, Simplex):
        gradient = gradient - gradient.min()  # a shift that all coordinates share only costs digits
    move = domain._least(gradient - l2 * point, l2) - point
    return -float((gradient + l2 / 2 * move) @ move)


@np.errstate(all="ignore")  # a trial step may overflow; only a certified point is returned
def minimise(objective: Objective, domain: Domain, bracket: Bracket, l2: float = 0.0) -> Minimum:
    """Minimise an l2-strongly convex function: by Newton's method, then by cuts if that stalls.

    On all of space without l2 the gap is infinite: either the gradient is small, or the point is
    certified only within a ball that reaches twice as far from the origin.
    """
    unbounded = math.isinf(domain.diameter)
    calls = 0

    def counted(point: Floats, weight: float = 0.0) -> tuple[float, Floats]:
        nonlocal calls
        calls += 1
        return objective(point)

    first_value, first = objective(domain.centre)
    bracket.start(domain.centre, first_value)
    if isinstance(domain, Ball | Box) and domain.centre.any():
        # The centre of a wide domain may be so bad that any fall from it says nothing.
        with contextlib.suppress(InputError):  # the function may be infinite on the boundary
            nearest = domain._project(0 * first)
            bracket.start(nearest, objective(nearest)[0])
    steepness = length(first)
    if unbounded and not l2:
        first_weight = 1 + steepness
    else:
        first_weight = tangent_gap(domain, domain.centre, first, l2)
        bracket.add(domain.centre, first_value, first_value - first_weight * (1 + ROUNDING))
    hessian = partial(differenced_hessian, lambda point: counted(point)[1], domain)
    for point, _, weight in central_path(counted, lambda at, _: hessian(at), domain, first_weight):
        value, gradient = objective(point)
        if unbounded and not l2:
            if length(gradient) <= bracket.tolerance * max(1.0, steepness):
                return Minimum(point.copy(), value, math.inf)
        else:
            gap = tangent_gap(domain, point, gradient, l2)
            bracket.add(point, value, value - gap * (1 + ROUNDING))
        patience = NEWTON_PATIENCE * (domain.dimension + 2)
        if bracket.closed or bracket.outweighs(weight) or calls > patience:
            break
    if unbounded and not l2:
        return _in_growing_balls(objective, domain.dimension, bracket)
    _excuse_zero(bracket)
    # Cuts cannot improve on an exact fit, in which even the square root of the loss is rounding.
    fitted = abs(bracket.value) <= ZERO_ROUNDING * bracket.grain and bracket.certified
    if not (bracket.closed or fitted):
        cut(objective, domain, bracket, l2)
        _excuse_zero(bracket)
    return bracket.minimum()


def _excuse_zero(bracket: Bracket) -> None:
    rounding = ZERO_ROUNDING * bracket.fall
    bracket.grain = rounding if abs(bracket.value) <= rounding else 0.0


def _in_growing_balls(objective: Objective, dimension: int, bracket: Bracket) -> Minimum:
    for radius in RADII:
        ball = Ball(dimension, radius=radius)
        found = minimise(objective, ball, bracket.over(ball))
        if length(found.point) <= radius / 2:
            return Minimum(found.point, found.loss, math.inf)
    raise InputError(
        f"{bracket.name} has no minimum within {RADII[-1] / 2:g} of the origin; on all of space "
        "the regulariser must grow faster than any linear function"
    )


def cut(objective: Objective, domain: Domain, bracket: Bracket, l2: float) -> None:
    """The ellipsoid method. The set centre + axes · (unit ball) always holds a minimiser."""
    if math.isinf(domain.diameter):
        # Strong convexity keeps the minimiser within this distance of the centre.
        radius = length(objective(domain.centre)[1]) / l2
        if not 0 < radius <= LARGEST_ENTRY:
            return
        domain = Ball(domain.dimension, radius=radius)
    centre, axes = domain.centre, np.eye(domain.dimension) * domain.diameter
    if isinstance(domain, Simplex):
        axes = np.linalg.svd(np.ones((1, domain.dimension)))[2][1:].T
    size = axes.shape[1]
    widening = size / math.sqrt(size**2 - 1) if size > 1 else 1.0
    for _ in range(min(MOST_CUTS, CUTS_PER_ENTRY * size * (size + 1))):
        normal = _outward(domain, centre)
        if inside := not normal.any():
            value, normal = objective(centre)
        # Rounding may have moved the ellipsoid by a last digit of its centre.
        reach, blur = length(normal @ axes), float(EPSILON * np.abs(normal) @ np.abs(centre))
        if inside:
            bracket.add(centre, value, value - (reach * (1 + ROUNDING) + blur))
        if bracket.closed or not reach > blur:
            return
        direction = normal @ axes / reach
        longest = axes @ direction
        centre = centre - longest / (size + 1)
        axes = widening * axes + (size / (size + 1) - widening) * np.outer(longest, direction)


def _outward(domain: Domain, point: Floats) -> Floats:
    """Return the normal of a plane that parts the point from the domain, or 0 if it is inside."""
    if isinstance(domain, Simplex):
        return np.minimum(point, 0.0)
    if isinstance(domain, Ball):
        offset = point - domain.centre
        return offset * (length(offset) > domain.radius)
    return point - domain._project(point)
