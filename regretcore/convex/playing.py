"""`play_convex`: the rounds of online convex optimisation, and their record."""

import math
import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

import regretcore.notebook as notebook
from regretcore.convex.domains import Domain, checked_domain
from regretcore.convex.hindsight import TOLERANCE, best_against
from regretcore.convex.losses import Losses, checked_losses
from regretcore.convex.minimising import Minimum
from regretcore.errors import InputError, LearnerError
from regretcore.plotting import axes_by_round, from_zero, plotted
from regretcore.protocol.construction import (
    constructor_keywords,
    declares,
    name_of,
    require_methods,
)
from regretcore.protocol.driver import Driver
from regretcore.protocol.interfaces import Floats, LearnerFactory
from regretcore.protocol.validation import parameters, real_number, whole_number

MOST_KEPT_COORDINATES = 10**9


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class ConvexTrace:
    """What happened in one run. Every figure is computed by the protocol, not by the learner.

    Attributes:
        learner: The learner's name.
        domain: The set it played in.
        losses: The losses it met.
        seed: The seed that repeats the run.
        tolerance: The relative accuracy of `best`.
        paid: f_t(x_t) in each round.
        gradient_norms: The Euclidean norm of each round's gradient.
        average_point: The mean of x_1, …, x_T.
        final_point: The point that the learner would play in one more round.
        iterates: x_1, …, x_T as rows, if `keep_iterates` was set.
    """

    learner: str
    domain: Domain
    losses: Losses
    seed: int
    tolerance: float
    paid: Floats
    gradient_norms: Floats
    average_point: Floats
    final_point: Floats
    iterates: Floats | None

    @property
    def rounds(self) -> int:
        """The number of rounds, T."""
        return len(self.paid)

    @property
    def loss(self) -> float:
        """The learner's total loss."""
        return float(self.paid.sum())

    @cached_property
    def best(self) -> Minimum:
        """The best fixed point in hindsight, found on first use; see `best_fixed_point`."""
        return best_against(self.losses, self.domain, self.tolerance, self.loss)

    @property
    def regret(self) -> float:
        """The regret against `best`. The exact regret is at most `best.gap` above it.

        The gap is within √`tolerance` of the regret itself, or 10⁻¹¹ of the loss if that is more.
        """
        return self.loss - self.best.loss

    @property
    def regret_curve(self) -> Floats:
        """The regret after each round against `best`, the best point for the whole run."""
        return np.cumsum(self.paid - self.losses.values(self.best.point))

    def regret_against(self, point: ArrayLike) -> float:
        """Return the regret R(u) against one point of the domain."""
        return self.loss - float(self.losses.values(self.domain._member("the point", point)).sum())

    def plot(self, path: str | Path | None = None) -> Any:
        """Return a matplotlib figure of the regret by round, or save it as PNG, SVG or PDF.

        Where no fixed point is best, as with linear losses on all of space, it shows the loss.
        """
        return plotted(self._draw, path)

    def _draw(self, figure: Any) -> None:
        if self._has_best:
            title, label = "regret against the best point for the whole run", "regret"
        else:
            title, label = "total loss so far", "loss"
        curve = self.regret_curve if self._has_best else self.paid.cumsum()
        axes_by_round(figure, f"{self.learner}: {title}", label).plot(*from_zero(curve))

    @cached_property
    def _has_best(self) -> bool:
        try:
            return math.isfinite(self.regret)
        except InputError:
            return False

    def _repr_html_(self) -> str:
        summary = {
            "learner": self.learner,
            "rounds": str(self.rounds),
            "dimension": str(self.domain.dimension),
            "loss": f"{self.loss:.6g}",
            "regret": f"{self.regret:.6g}" if self._has_best else "no best fixed point was found",
        }
        return notebook.block(notebook.fields(summary.items()), notebook.picture(self.plot))

    def __repr__(self) -> str:
        return (
            f"<ConvexTrace learner: {self.learner}, rounds: {self.rounds}, loss: {self.loss:.6g}>"
        )


def play_convex(
    learner: LearnerFactory,
    losses: Losses | ArrayLike,
    domain: Domain,
    *,
    params: Mapping[str, Any] | None = None,
    seed: int | None = None,
    tolerance: float = TOLERANCE,
    keep_iterates: bool = False,
) -> ConvexTrace:
    """Play a learner against a sequence of convex losses.

    Args:
        learner: A class whose `predict()` returns a point and whose `update(gradient)` takes the
            gradient there. It is called with `params`, and with whichever of the keywords
            `domain`, `rounds` and `rng` it declares. It needs no base class.
        losses: The losses; a plain table is read as the gradients of linear ones.
        domain: The set that holds the learner's points and those it is compared with.
        params: Further keywords for the learner's constructor.
        seed: Repeats the draws of a learner that takes `rng`.
        tolerance: The relative accuracy of the best fixed point's total loss.
        keep_iterates: Record every round's point.

    Raises:
        InputError: An argument or a loss is invalid.
        LearnerError: The learner raised, or played something that is not a point of the domain.

    Examples:
        >>> from regretcore.convex import OGD, Box, SquaredLosses
        >>> losses = SquaredLosses(features=[[1]] * 3, targets=[1, 0, 0.5])
        >>> trace = play_convex(OGD, losses, Box(1), params={"strong_convexity": 2})
        >>> round(trace.regret, 4), trace.best.point.round(4)
        (1.5, array([0.5]))
    """
    sequence = checked_losses(losses, checked_domain(domain).dimension)
    rounds = len(sequence)
    tolerance = real_number("tolerance", tolerance, 0, 1, strict=True)
    seed = secrets.randbits(48) if seed is None else whole_number("seed", seed, 0)
    iterates = None
    if keep_iterates:
        whole_number("rounds × dimension", rounds * domain.dimension, 1, MOST_KEPT_COORDINATES)
        iterates = np.empty((rounds, domain.dimension))
    params = parameters(params)
    if callable(learner) and declares(learner, "experts") and "experts" not in params:
        raise InputError(
            f"{name_of(learner)} plays over experts, so give it to regretcore.play; "
            "play_convex takes a learner of points, such as OGD or FTRL"
        )
    keywords = constructor_keywords(learner, {"domain": domain, "rounds": rounds}, params)
    driver = Driver(learner, keywords, (domain.dimension,), "coordinates")
    player = driver.build(seed)
    require_methods(player, "gradient")
    paid, norms, average = np.empty(rounds), np.empty(rounds), np.zeros(domain.dimension)
    for index in range(rounds):
        point = checked_point(driver.predict(player, index + 1), domain, index + 1)
        with np.errstate(all="ignore"):
            paid[index], gradient = sequence._at(index, point)
            norms[index] = math.sqrt(gradient @ gradient)
        if not (math.isfinite(paid[index]) and math.isfinite(norms[index])):
            raise InputError(
                f"round {index + 1}: the loss overflows at the learner's point; "
                "lower its rate, bound the domain or scale the data down"
            )
        average += point / rounds
        if iterates is not None:
            iterates[index] = point
        driver.update(player, index + 1, gradient)
    return ConvexTrace(
        learner=name_of(learner),
        domain=domain,
        losses=sequence,
        seed=seed,
        tolerance=tolerance,
        paid=paid,
        gradient_norms=norms,
        average_point=average,
        final_point=checked_point(driver.predict(player, rounds + 1), domain, rounds + 1),
        iterates=iterates,
    )


def checked_point(play: Floats, domain: Domain, number: int) -> Floats:
    """Return the play of round `number`, moved onto the domain if rounding has left it outside."""
    try:
        return domain._member("the point", play, number)
    except InputError as error:
        raise LearnerError(
            f"round {number}: predict() did not return a point of the domain: {error}", number
        ) from None
