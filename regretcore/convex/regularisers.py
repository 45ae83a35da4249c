"""The penalties that FTRL adds to the losses so far."""

from abc import ABC, abstractmethod
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from regretcore.convex.domains import Box, Domain, Simplex, finite_vector
from regretcore.convex.functions import UserFunction
from regretcore.convex.minimising import Bracket, minimise
from regretcore.errors import InputError, unknown_name
from regretcore.protocol.interfaces import Floats
from regretcore.protocol.validation import float_array, real_number
from regretcore.protocol.weights import softmax


class Regulariser(ABC):
    """A convex function ψ: `Entropy`, `SquaredL2`, `Quartic` or a `CustomRegulariser`."""

    @abstractmethod
    def __call__(self, point: ArrayLike) -> float:
        """Return ψ(point)."""

    @abstractmethod
    def _leader(self, slope: Floats, domain: Domain) -> Floats:
        """Return the minimiser of ⟨slope, x⟩ + ψ(x) over the domain."""


def _vector(name: str, values: ArrayLike) -> Floats:
    array = float_array(name, values)
    return finite_vector(name, array, max(array.size, 1))


class Entropy(Regulariser):
    """The negative entropy ψ(x) = Σ x_i ln x_i, on a simplex or on a box of non-negative points.

    On a simplex it is 1-strongly convex in the norm ‖·‖₁, and its range is ln N.

    Examples:
        >>> round(Entropy()([1, 0]) - Entropy()([0.5, 0.5]), 4)
        0.6931
    """

    def __call__(self, point: ArrayLike) -> float:
        """Return ψ(point)."""
        weights = _vector("the point", point)
        if weights.min() < 0:
            raise InputError(f"entropy is undefined at {weights}, which has a negative entry")
        positive = weights[weights > 0]
        return float(positive @ np.log(positive))

    def _leader(self, slope: Floats, domain: Domain) -> Floats:
        if isinstance(domain, Simplex):
            return softmax(-slope)
        if isinstance(domain, Box) and domain.low.min() >= 0:
            return domain._project(np.exp(np.minimum(-slope - 1, np.log(domain.high))))
        raise InputError(f"Entropy needs a Simplex, or a Box with low at least 0, got {domain}")


class SquaredL2(Regulariser):
    """ψ(x) = ½‖x − centre‖², which is 1-strongly convex; the centre is the origin by default.

    Examples:
        >>> SquaredL2()([3, 4])
        12.5
    """

    def __init__(self, *, centre: ArrayLike | None = None) -> None:
        self.centre = None if centre is None else _vector("centre", centre).copy()

    def __call__(self, point: ArrayLike) -> float:
        """Return ψ(point)."""
        offset = self._towards_centre(_vector("the point", point))
        return float(offset @ offset / 2)

    def _leader(self, slope: Floats, domain: Domain) -> Floats:
        return domain._project(self._towards_centre(slope))

    def _towards_centre(self, point: Floats) -> Floats:
        if self.centre is None:
            return 0.0 - point
        return finite_vector("the regulariser's centre", self.centre, len(point)) - point


class Quartic(Regulariser):
    """ψ(x) = Σ x_i⁴ on a box. It is strictly convex but not strongly, so FTRL's bound fails.

    Examples:
        >>> Quartic()([1, -2])
        17.0
    """

    def __call__(self, point: ArrayLike) -> float:
        """Return ψ(point)."""
        return float(np.power(_vector("the point", point), 4).sum())

    def _leader(self, slope: Floats, domain: Domain) -> Floats:
        if not isinstance(domain, Box):
            raise InputError(f"Quartic needs a Box, got {domain}")
        return domain._project(-np.cbrt(slope / 4))


class CustomRegulariser(Regulariser):
    """Your own convex ψ, with which each round's point is found numerically.

    On a bounded domain, a duality gap certifies that the point's objective η⟨Σg, x⟩ + ψ(x) is
    within `tolerance` · max(1, |objective|) of the least. On all of space, the objective's gradient
    is at most `tolerance` · max(1, ‖ηΣg‖) long; where ψ has corners, the duality gap is instead
    that of a ball reaching twice as far out as the point. Failing that, `InputError` is raised.

    Args:
        value: The function ψ(x) of an array x. It may be infinite on the domain's boundary.
        gradient: The gradient of ψ at x. A subgradient will do, more slowly.
        tolerance: The accuracy described above.

    Examples:
        >>> from regretcore.convex import FTRL
        >>> quartic = CustomRegulariser(lambda x: (x**4).sum(), lambda x: 4 * x**3)
        >>> ftrl = FTRL(Box(1), regulariser=quartic, eta=1.0)
        >>> ftrl.update(0.5)
        >>> ftrl.predict().round(6)
        array([-0.5])
    """

    def __init__(
        self,
        value: Callable[[Floats], float],
        gradient: Callable[[Floats], ArrayLike],
        *,
        tolerance: float = 1e-9,
    ) -> None:
        self._function = UserFunction("the regulariser", value, gradient)
        self.tolerance = real_number("tolerance", tolerance, 0, 1, strict=True)

    def __call__(self, point: ArrayLike) -> float:
        """Return ψ(point)."""
        return self._function.value(_vector("the point", point))

    def _leader(self, slope: Floats, domain: Domain) -> Floats:
        if isinstance(domain, Simplex):
            slope = slope - slope.min()  # a shift that all coordinates share only costs digits

        def objective(point: Floats) -> tuple[float, Floats]:
            value, gradient = self._function(point)
            return value + float(slope @ point), gradient + slope

        bracket = Bracket(domain, self.tolerance, "the regularised loss", unit=1.0)
        return minimise(objective, domain, bracket).point


def checked_regulariser(given: object) -> Regulariser:
    named: dict[str, type[Regulariser]] = {"entropy": Entropy, "l2": SquaredL2, "quartic": Quartic}
    if isinstance(given, str):
        if given not in named:
            raise unknown_name("regulariser", given, named)
        return named[given]()
    if not isinstance(given, Regulariser):
        raise InputError(
            "regulariser must be Entropy(), SquaredL2() or CustomRegulariser(value, gradient), "
            f"got {given!r}"
        )
    return given
