"""The best fixed point in hindsight, certified by a duality gap."""

import math

import numpy as np
from numpy.typing import ArrayLike

from regretcore.convex.barrier import central_path
from regretcore.convex.domains import Domain, Space, checked_domain, length, lengths
from regretcore.convex.duality import SCORE_ULPS, Total
from regretcore.convex.losses import (
    HingeLosses,
    LinearLosses,
    LogisticLosses,
    Losses,
    ScoreLosses,
    checked_losses,
)
from regretcore.convex.minimising import Bracket, Minimum, cut, minimise
from regretcore.convex.whitening import EPSILON, accurate_product, whitened
from regretcore.errors import InputError
from regretcore.protocol.interfaces import Floats
from regretcore.protocol.validation import real_number

TOLERANCE = 1e-7
NAME = "the total loss"
REMEDY = "use a bounded domain or an l2 term, or compare with a point of your choice"
# Each solves for the error that rounding left in the last one.
REFINEMENTS = 5
# The number of cuts grows as the square of the dimension.
MOST_CUT_DIMENSIONS = 20


def best_fixed_point(
    losses: Losses | ArrayLike, domain: Domain, *, tolerance: float = TOLERANCE
) -> Minimum:
    """Find the point of the domain with the least total loss.

    The result carries a duality gap of at most `tolerance` · |loss|, at any scale of the data; a
    loss that is 0 but for rounding has a gap of that rounding. The gap bounds the error of the
    loss, not the distance to a minimiser. Linear losses are minimised in closed form. A column of
    features that others explain to its last digit counts as their combination.

    Raises:
        InputError: There is no best point (on all of space: linear losses, or logistic ones on
            separable data), or none could be certified.

    Examples:
        >>> from regretcore.convex import Ball
        >>> best = best_fixed_point(HingeLosses([[1, 0], [0, 1]], [1, -1]), Ball(2))
        >>> best.point.round(3), round(best.loss, 4), best.gap <= 1e-7
        (array([ 0.707, -0.707]), 0.5858, True)
    """
    sequence = checked_losses(losses, checked_domain(domain).dimension)
    tolerance = real_number("tolerance", tolerance, 0, 1, strict=True)
    return best_against(sequence, domain, tolerance, math.inf)


def best_against(losses: Losses, domain: Domain, tolerance: float, paid: float) -> Minimum:
    """Find the best fixed point, well enough to tell the regret of a learner that paid `paid`."""
    l2 = losses.l2 * len(losses)
    if isinstance(losses, LinearLosses):
        slope = np.array([math.fsum(each) for each in losses._rows.T])
        point = domain._least(slope, l2)
        return Minimum(point, math.fsum((slope + l2 / 2 * point) * point), 0.0)
    bracket = Bracket(domain, tolerance, NAME, paid=paid)
    if isinstance(losses, ScoreLosses):
        _minimise_scores(Total(losses, losses._rows), domain, bracket)
        return bracket.minimum()
    if math.isinf(domain.diameter) and not l2:
        raise InputError(
            f"on all of space no best fixed point of custom losses can be certified; {REMEDY}"
        )

    def total(point: Floats) -> tuple[float, Floats]:
        values, gradients = zip(*(losses._at(t, point) for t in range(len(losses))), strict=True)
        return math.fsum(values), np.sum(gradients, axis=0)

    return minimise(total, domain, bracket, l2)


@np.errstate(all="ignore")  # a trial step may overflow; only a certified point is returned
def _minimise_scores(total: Total, domain: Domain, bracket: Bracket) -> None:
    for point in (domain.centre, domain._project(0 * domain.centre)):
        bracket.start(point, total.value(point))
    free = math.isinf(domain.diameter) and not total.l2
    if free and isinstance(total.losses, LogisticLosses) and _separable(total):
        raise InputError(
            "there is no best fixed point: a hyperplane separates the labels, so on all of space "
            f"the logistic loss keeps falling as the point grows; {REMEDY}"
        )
    searches = [_follow_path, _fit_squares if total.squared else _fit_margins]
    for search in reversed(searches) if free else searches:
        if not bracket.closed:
            search(total, domain, bracket)
    if not bracket.closed:
        bracket.grain = min(total.grain(bracket.point), bracket.tolerance * bracket.fall)
    if not (bracket.certified or free) and domain.dimension <= MOST_CUT_DIMENSIONS:
        # Huge features give a smooth loss corners at which Newton's method stalls.
        cut(total.tangent, domain, bracket, total.l2)


def _follow_path(total: Total, domain: Domain, bracket: Bracket) -> None:
    rows, l2 = total.rows, total.l2

    def smoothed(point: Floats, weight: float) -> tuple[float, Floats]:
        values, slopes, _ = total.expansion(total.plain_scores(point), weight)
        return float(values.sum() + (l2 * point) @ point / 2), slopes @ rows + l2 * point

    def hessian(point: Floats, weight: float) -> Floats:
        curvatures = total.expansion(total.plain_scores(point), weight)[2]
        return np.asarray((rows.T * curvatures) @ rows + l2 * np.eye(len(point)))

    at_centre = total.value(domain.centre)
    first_weight = at_centre + min(1.0, at_centre)
    for point, step, weight in central_path(smoothed, hessian, domain, first_weight):
        _, slopes, curvatures = total.expansion(total.plain_scores(point), weight)
        # The slopes that Newton's step foresees are balanced, even where the present ones are not.
        foreseen, scores = slopes + curvatures * (rows @ step), total.scores(point)
        bracket.add(point, total.value(point, scores), total.floor(domain, point, scores, foreseen))
        if bracket.closed or bracket.outweighs(weight):
            return


def _fit_squares(total: Total, domain: Domain, bracket: Bracket) -> None:
    """Minimise over all of space, which gives a floor for any domain, and often its best point."""
    rows, targets = total.rows, total.losses._targets
    if total.l2:
        rows = np.vstack([rows, math.sqrt(total.l2 / 2) * np.eye(domain.dimension)])
        targets = np.append(targets, np.zeros(domain.dimension))
    else:
        rows = rows * total.whitening[1].any(axis=1)  # without the columns that others explain
    basis, back = whitened(rows, rounding=0.0)
    point = np.zeros(domain.dimension)
    for _ in range(REFINEMENTS):
        errors = accurate_product(rows, point, -targets)
        explained = errors @ basis
        rest, nearest = errors - basis @ explained, domain._project(point)
        doubt = SCORE_ULPS * EPSILON * length(errors)
        bracket.add(nearest, total.value(nearest), max(0.0, length(rest) - doubt) ** 2)
        point = point - back @ explained


def _fit_margins(total: Total, domain: Domain, bracket: Bracket) -> None:
    """The same for margins, in coordinates that no offset or unit of a feature affects."""
    basis, back = total.whitening
    if total.l2 or not basis.size:
        return
    white, space = Total(total.losses, basis / total.weights[:, None]), Space(basis.shape[1])
    inner = bracket.over(space)
    inner.start(space.centre, white.value(space.centre))
    if isinstance(total.losses, HingeLosses):
        _solve_hinge_program(white, space, inner)
    elif math.isfinite(domain.diameter) and _separable(total):
        return
    if not inner.closed:
        _follow_path(white, space, inner)
    point, wanted = np.zeros(domain.dimension), white.rows @ inner.point
    for _ in range(REFINEMENTS):
        point = point - back @ (
            total.weights * accurate_product(total.rows, point, -wanted) @ basis
        )
        # Doubling clears the margins that rounding left just short of 1 in separable data.
        for nearest in (domain._project(point), domain._project(2 * point)):
            bracket.add(nearest, total.value(nearest), inner.floor)


def _solve_hinge_program(total: Total, space: Space, bracket: Bracket) -> None:
    """Solve the dual linear program, whose multipliers are the point."""
    from scipy.optimize import linprog

    program = linprog(
        np.ones(len(total.rows)), A_eq=total.rows.T, b_eq=space.centre, bounds=(-1, 0)
    )
    if program.success:
        for point in (program.eqlin.marginals, 2 * program.eqlin.marginals):
            scores = total.scores(point)
            floor = total.floor(space, point, scores, program.x)
            bracket.add(point, total.value(point, scores), floor)


def _separable(total: Total) -> bool:
    """A logistic minimum exists exactly when strictly positive weights balance the signed rows."""
    from scipy.optimize import linprog

    rows = total.whitening[0][total.rows.any(axis=1)]
    if not rows.size:
        return False
    directions = rows.T / lengths(rows)
    program = linprog(
        np.zeros(len(rows)), A_eq=directions, b_eq=np.zeros(len(directions)), bounds=(1, None)
    )
    return bool(program.status == 2)
