"""The total of squared, logistic or hinge losses at a point, and lower bounds on its minimum."""

import math
from collections.abc import Iterator
from functools import cached_property
from typing import Any

import numpy as np

from regretcore.convex.domains import Ball, Domain, Simplex, length, lengths
from regretcore.convex.losses import HingeLosses, ScoreLosses, SquaredLosses
from regretcore.convex.minimising import tangent_gap
from regretcore.convex.whitening import EPSILON, accurate_product, row_weights, whitened
from regretcore.protocol.interfaces import Floats

# Plain scores will do while their rounding moves the total by less than this share.
PLAIN_ACCURACY = 1e-14
# This share of the terms of a gradient's entry may be traded for a change of the slopes.
BALANCE = 1e-11
# How many units in the last place a solver may leave in a score.
SCORE_ULPS = 8


class Total:
    """The sum of the losses of some rows' scores, with the l2 term."""

    def __init__(self, losses: ScoreLosses, rows: Floats) -> None:
        self.losses, self.rows, self._sizes = losses, rows, np.abs(rows)
        self.l2 = losses.l2 * len(losses)
        self.squared = isinstance(losses, SquaredLosses)
        # A squared loss is handled through its error, in which a large target has cancelled.
        self._start = -losses._targets if self.squared else np.zeros(len(rows))
        self._known_reaches: dict[bytes, Floats] = {}

    @cached_property
    def weights(self) -> Floats:
        return row_weights(self.rows)

    @cached_property
    def whitening(self) -> tuple[Floats, Floats]:
        return whitened(self.rows * self.weights[:, None])

    def plain_scores(self, point: Floats) -> Floats:
        return self.rows @ point + self._start

    def scores(self, point: Floats) -> Floats:
        scores = self.plain_scores(point)
        values, slopes = self.losses._link(scores, 0.0)
        rounding = EPSILON * (self._sizes @ np.abs(point))
        if rounding @ np.abs(slopes) < PLAIN_ACCURACY * values.sum() and rounding.max() < 1:
            return scores
        return accurate_product(self.rows, point, self._start)

    def value(self, point: Floats, scores: Floats | None = None) -> float:
        values = self.losses._link(self.scores(point) if scores is None else scores, 0.0)[0]
        return float(values.sum()) + len(values) * self.losses._penalty(point)

    def tangent(self, point: Floats) -> tuple[float, Floats]:
        scores = self.scores(point)
        slopes = self.losses._link(scores, 0.0)[1]
        return self.value(point, scores), slopes @ self.rows + self.l2 * point

    def grain(self, point: Floats) -> float:
        """Return the loss that rounding the point leaves in an exact fit of typical rows."""
        if not self.squared:
            return 0.0
        rounding = SCORE_ULPS * EPSILON * self.weights * (self._sizes @ np.abs(point))
        return float(rounding @ rounding)

    def expansion(self, scores: Floats, weight: float) -> tuple[Any, Any, Any]:
        """Return the losses and two derivatives; a hinge is rounded by its barrier."""
        if isinstance(self.losses, HingeLosses):
            # All the hinges share one weight, or they would press the path against the wall.
            shortfall, weight = 1 - scores, weight / len(scores)
            root = np.hypot(shortfall, 2 * weight)
            # The least of s − weight · ln(s · (s − shortfall)), written so that nothing cancels.
            near = weight + 2 * weight * (weight / (root + np.abs(shortfall)))
            above_zero = near + np.maximum(shortfall, 0)
            above_line = near - np.minimum(shortfall, 0)
            values = above_zero - weight * (np.log(above_zero) + np.log(above_line))
            spread = np.hypot(above_zero, above_line)
            return values, -weight / above_line, weight / spread / spread
        values, slopes = self.losses._link(scores, 0.0)
        if self.squared:
            return values, slopes, np.full(len(scores), 2.0)
        return values, slopes, -slopes * np.exp(-values)

    def floor(self, domain: Domain, point: Floats, scores: Floats, slopes: Floats) -> float:
        """Minimise the sum of the losses' tangents with these slopes, which lies below the total.

        The tangents are measured from the point, so that no large offset has to cancel.
        """
        if self.squared:
            heights = slopes * (scores - slopes / 4)
        else:
            slopes = np.clip(slopes, -1.0, 0.0)
            hinge = isinstance(self.losses, HingeLosses)
            heights = slopes * (scores - 1) if hinge else slopes * scores + _entropy(-slopes)
        height = float(heights.sum()) + len(scores) * self.losses._penalty(point)
        gradient = slopes @ self.rows + self.l2 * point
        terms = np.abs(slopes) @ self._sizes + self.l2 * np.abs(point)
        falls = [_fall(domain, point, gradient, EPSILON * terms, self.l2)]
        # In a wide domain the gradient's rounding alone would make the tangents fall too far.
        for normal in _normals(domain, point, gradient, BALANCE * terms):
            free = np.abs(gradient - normal) <= BALANCE * terms
            traded = np.where(free, normal, gradient)
            if not _fall(domain, point, traded, 0 * terms, self.l2) < falls[0] / 2:
                continue
            # Moving the weighted slopes this far sets the free entries, and disturbs the others.
            change = np.abs(traded - gradient) + EPSILON * terms
            moved = float(change[free] @ self._reaches(free))
            doubt = np.where(free, 0.0, change + moved * self._column_lengths)
            fall = _fall(domain, point, traded, doubt, self.l2)
            falls.append(fall + moved * self._price(moved, scores, slopes))
        return max(0.0, height - min(falls))  # none of these losses is ever negative

    @cached_property
    def _column_lengths(self) -> Floats:
        return lengths(self.rows.T * self.weights)

    def _reaches(self, columns: Any) -> Floats:
        """Return how far the slopes must move to change one of these entries alone by 1."""
        if (key := columns.tobytes()) not in self._known_reaches:
            back = whitened(self.rows[:, columns] * self.weights[:, None])[1]
            self._known_reaches[key] = lengths(back)
        return self._known_reaches[key]

    def _price(self, moved: float, scores: Floats, slopes: Floats) -> float:
        """Return what the floor loses for each unit that the slopes move."""
        if self.squared:
            return length(self.weights * (scores - slopes / 2)) + moved / 4
        return length(self.weights * scores) + math.sqrt(len(scores))


def _fall(domain: Domain, point: Floats, gradient: Floats, doubt: Floats, l2: float) -> float:
    """Return how far a tangent can fall from the point, if its gradient is known up to `doubt`."""
    if math.isinf(domain.diameter) and not l2:
        return math.inf if gradient.any() or doubt.any() else 0.0
    return max(tangent_gap(domain, point, gradient + sign * doubt, l2) for sign in (-1, 1))


def _normals(domain: Domain, point: Floats, gradient: Floats, doubt: Floats) -> Iterator[Floats]:
    """Yield the gradients, near this one, that a minimum at the point could have."""
    yield np.zeros(len(point))
    if isinstance(domain, Simplex):
        yield np.full(len(point), gradient[(gradient + doubt).argmin()])
    if isinstance(domain, Ball) and (outward := point - domain.centre).any():
        surest = np.argmax(np.abs(outward) / np.where(doubt > 0, doubt, np.inf))
        yield outward / outward[surest] * gradient[surest] if outward[surest] else gradient


def _entropy(chances: Floats) -> Floats:
    inner = np.where((chances > 0) & (chances < 1), chances, np.nan)
    return np.asarray(np.nan_to_num(-inner * np.log(inner) - (1 - inner) * np.log1p(-inner)))
