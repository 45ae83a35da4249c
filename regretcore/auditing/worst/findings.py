"""What a search for the worst case found."""

from dataclasses import dataclass, field

from regretcore.auditing.findings import Witness
from regretcore.auditing.report import Report
from regretcore.auditing.worst.growth import Growth, Trend


@dataclass(frozen=True, kw_only=True)
class WorstSize:
    """The worst case found at one size.

    Attributes:
        rounds: The horizon, T.
        experts: The number of experts, N, or the dimension, d.
        regret: The largest regret, or other quantity, that was found.
        bound: The shape, if there is one and the size alone decides it.
        tightness: The largest regret/shape, where the shape is positive. If the shape depends on
            the run, this may come from another table than `regret` does.
        exhausted: Whether every table of this size with only extreme entries was covered.
        standard_error: That of `regret`, where it is an estimated mean.
    """

    rounds: int
    experts: int
    regret: float
    bound: float | None = None
    tightness: float | None = None
    exhausted: bool = False
    standard_error: float | None = None


@dataclass(frozen=True, kw_only=True)
class Tuning:
    """The values that were tried for one name, and the best of them.

    Attributes:
        name: The parameter or letter.
        low: The least value allowed, and `high` the greatest.
        rounds: The horizon at which values were compared.
        value: The value whose worst case was least.
        regret: That worst case, over all the widths.
        tried: Each value with its worst case, in rising order of values.
    """

    name: str
    low: float
    high: float
    rounds: int
    value: float
    regret: float
    tried: tuple[tuple[float, float], ...]


@dataclass(frozen=True, kw_only=True, repr=False)
class WorstFindings:
    """A result's fields, for the code that prints and draws them. `WorstCase` describes each."""

    shape: str | None
    constant: float | None
    sizes: tuple[WorstSize, ...]
    tuning: Tuning | None
    _trend: Trend = field(default_factory=Trend)
    # The game, the search and the witness, as an audit describes them.
    _report: Report

    @property
    def exponent(self) -> float | None:
        """The slope of log regret against log T over the longer horizons.

        It is None if they are too few or too close, or the regret is not positive at them.
        """
        return self._trend.exponent

    @property
    def growth(self) -> Growth | None:
        """How it looks: `none`, `bounded`, `logarithmic`, `sublinear`, `linear`, `superlinear`."""
        return self._trend.growth

    @property
    def witness(self) -> Witness | None:
        """The case that gives `constant`, or else the largest regret. Its `bound` is the shape."""
        return self._report.witness

    @property
    def complete(self) -> bool:
        """False if the search was interrupted."""
        return self._report.complete

    @property
    def notes(self) -> tuple[str, ...]:
        """What a reader should know about the result."""
        return self._report.notes
