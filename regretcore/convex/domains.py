"""The closed convex sets that a convex learner plays in."""

import math
from abc import ABC, abstractmethod

import numpy as np
from numpy.typing import ArrayLike

from regretcore.errors import InputError
from regretcore.protocol.interfaces import Floats
from regretcore.protocol.validation import (
    SINGLE_PRECISION,
    fits_single,
    float_array,
    real_number,
    single_drift,
    whole_number,
)
from regretcore.protocol.weights import largest_of

MOST_COORDINATES = 10**8
# Leaves room to square the lengths of points and gradients, and to add up their products.
LARGEST_ENTRY = 1e100
# Relative to the size of the point or of the set; wide enough for single precision.
MEMBERSHIP_TOLERANCE = 1e-6


def finite_vector(name: str, values: ArrayLike, size: int) -> Floats:
    """Return `values` as `size` finite numbers; in one dimension a plain number will do."""
    vector = float_array(name, values)
    if vector.shape != (size,):
        if vector.ndim > 0 or size > 1:
            raise InputError(f"{name} must have {size} entries, got shape {vector.shape}")
        vector = vector.reshape(1)
    finite = np.isfinite(vector)
    index = finite.argmin()
    if not finite[index]:
        raise InputError(
            f"{name} has {vector[index]} at coordinate {index}, which is not a finite number"
        )
    return vector


def moderate_vector(name: str, values: ArrayLike, size: int) -> Floats:
    """Return a `finite_vector` with no entry beyond `LARGEST_ENTRY`."""
    vector = finite_vector(name, values, size)
    index = np.abs(vector).argmax()
    if abs(vector[index]) > LARGEST_ENTRY:
        raise InputError(
            f"{name} has {vector[index]:g} at coordinate {index}, which is beyond "
            f"±{LARGEST_ENTRY:g}; scale it down"
        )
    return vector


def length(vector: Floats) -> float:
    """Return the Euclidean norm, without overflow or underflow in the squares."""
    return float(np.hypot.reduce(vector, initial=0.0))


def lengths(rows: Floats) -> Floats:
    """Return the `length` of each row."""
    return np.asarray(np.hypot.reduce(rows, axis=-1, initial=0.0))


def onto_simplex(points: Floats) -> Floats:
    """Project onto the simplex along the last axis."""
    # An entry that trails the largest by 1 gets no weight, so the sums below stay small.
    shifted = np.maximum(points - largest_of(points), -1.0)
    running = np.add.accumulate(np.sort(shifted)[..., ::-1], axis=-1)
    level = largest_of((running - 1.0) / np.arange(1.0, points.shape[-1] + 1))
    projected: Floats = np.maximum(shifted - level, 0.0)
    return projected


class Domain(ABC):
    """A closed convex set: a `Simplex`, `Ball`, `Box` or `Space`.

    Attributes:
        dimension: The number of coordinates.
        centre: Its middle point.
        diameter: The greatest Euclidean distance between two of its points, D.
    """

    centre: Floats
    diameter: float

    def __init__(self, dimension: int) -> None:
        self.dimension = whole_number("dimension", dimension, 1, MOST_COORDINATES)

    def project(self, point: ArrayLike) -> Floats:
        """Return the nearest point of the set."""
        return self._project(moderate_vector("the point", point, self.dimension))

    def __contains__(self, point: ArrayLike) -> bool:
        vector = moderate_vector("the point", point, self.dimension)
        return self._is_rounding(vector, self._project(vector))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.dimension})"

    def _is_rounding(self, point: Floats, nearest: Floats, round_number: int = 0) -> bool:
        """Return whether only rounding separates a point from its projection."""
        size = length(point)
        # A set far from the origin must not inherit a tolerance as wide as itself.
        allowed = MEMBERSHIP_TOLERANCE * min(size, self.diameter or size) + 1e-12 * (1 + size)
        distance = length(nearest - point)
        if distance > allowed and round_number and fits_single(point).all():
            allowed = single_drift(len(point), round_number) * min(size, self.diameter or size)
            allowed += SINGLE_PRECISION * size
        return distance <= allowed < math.inf

    def _member(self, name: str, values: ArrayLike, round_number: int = 0) -> Floats:
        point = finite_vector(name, values, self.dimension)
        nearest = self._project(point)
        if not self._is_rounding(point, nearest, round_number):
            raise InputError(f"{name} {point} lies outside {self}")
        return nearest

    def _least(self, slope: Floats, l2: float) -> Floats:
        """Return a minimiser of ⟨slope, x⟩ + (l2/2)‖x‖²; without l2 the set must be bounded."""
        return self._project(-slope / l2) if l2 else self._farthest(-slope)

    def _project_rows(self, points: Floats) -> Floats:
        """Return the nearest point to each row."""
        return np.array([self._project(point) for point in points])

    @abstractmethod
    def _project(self, point: Floats) -> Floats:
        """Return the nearest point, as a new array."""

    @abstractmethod
    def _farthest(self, direction: Floats) -> Floats:
        """Return a maximiser of ⟨direction, x⟩."""


class Simplex(Domain):
    """The probability vectors with `dimension` entries.

    Examples:
        >>> Simplex(3).project([1, 0.5, -1])
        array([0.75, 0.25, 0.  ])
    """

    def __init__(self, dimension: int) -> None:
        super().__init__(dimension)
        self.centre = np.full(self.dimension, 1 / self.dimension)
        self.diameter = math.sqrt(2) if self.dimension > 1 else 0.0

    def _project(self, point: Floats) -> Floats:
        return onto_simplex(point)

    def _project_rows(self, points: Floats) -> Floats:
        return onto_simplex(points)

    def _farthest(self, direction: Floats) -> Floats:
        corner = np.zeros(self.dimension)
        corner[direction.argmax()] = 1.0
        return corner


class Ball(Domain):
    """The points within `radius` of `centre`, which is the origin by default.

    Examples:
        >>> Ball(2).project([3, 4])
        array([0.6, 0.8])
    """

    def __init__(
        self, dimension: int, *, radius: float = 1.0, centre: ArrayLike | None = None
    ) -> None:
        super().__init__(dimension)
        self.radius = real_number("radius", radius, 0, LARGEST_ENTRY, strict=True)
        self.centre = np.zeros(self.dimension)
        if centre is not None:
            self.centre += moderate_vector("centre", centre, self.dimension)
        self.diameter = 2 * self.radius

    def __repr__(self) -> str:
        centre = f", centre={self.centre}" if self.centre.any() else ""
        return f"Ball({self.dimension}, radius={self.radius:g}{centre})"

    def _project(self, point: Floats) -> Floats:
        offset = point - self.centre
        distance = length(offset)
        if distance <= self.radius:
            return point.copy()
        return self.centre + offset / distance * self.radius

    def _project_rows(self, points: Floats) -> Floats:
        offsets = points - self.centre
        distances = np.maximum(lengths(offsets), self.radius)[:, None]
        nearest = self.centre + offsets / distances * self.radius
        return np.where(distances > self.radius, nearest, points)

    def _farthest(self, direction: Floats) -> Floats:
        return self.centre + direction / (length(direction) or 1.0) * self.radius


class Box(Domain):
    """The points between `low` and `high`, each one number or one for every coordinate.

    Examples:
        >>> Box(2, low=0, high=[1, 5]).project([3, 3])
        array([1., 3.])
    """

    def __init__(self, dimension: int, *, low: ArrayLike = -1.0, high: ArrayLike = 1.0) -> None:
        super().__init__(dimension)
        self.low, self.high = self._side("low", low), self._side("high", high)
        for index in np.flatnonzero(self.low >= self.high):
            raise InputError(
                f"coordinate {index}: low must be below high, "
                f"got {self.low[index]:g} and {self.high[index]:g}"
            )
        self.centre = (self.low + self.high) / 2
        self.diameter = length(self.high - self.low)

    def __repr__(self) -> str:
        return f"Box({self.dimension}, low={self.low}, high={self.high})"

    def _side(self, name: str, values: ArrayLike) -> Floats:
        side = float_array(name, values)
        spread = np.full(self.dimension, side) if side.ndim == 0 else side.copy()
        return moderate_vector(name, spread, self.dimension)

    def _project(self, point: Floats) -> Floats:
        return np.minimum(np.maximum(point, self.low), self.high)

    def _project_rows(self, points: Floats) -> Floats:
        return self._project(points)

    def _farthest(self, direction: Floats) -> Floats:
        return np.where(direction > 0, self.high, self.low)


class Space(Domain):
    """All of space: no constraint.

    Examples:
        >>> [1e9, -3] in Space(2)
        True
    """

    def __init__(self, dimension: int) -> None:
        super().__init__(dimension)
        self.centre = np.zeros(self.dimension)
        self.diameter = math.inf

    def _project(self, point: Floats) -> Floats:
        return point.copy()

    def _project_rows(self, points: Floats) -> Floats:
        return points.copy()

    def _farthest(self, direction: Floats) -> Floats:
        if direction.any():
            raise InputError(
                "there is no best fixed point: on all of space the total loss falls without "
                "limit; use a bounded domain or an l2 term"
            )
        return self.centre.copy()


def checked_domain(domain: object) -> Domain:
    if not isinstance(domain, Domain):
        raise InputError(
            f"domain must be a Simplex, Ball, Box or Space, such as Ball(2), got {domain!r}"
        )
    return domain
