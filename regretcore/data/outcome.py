"""What one learner did on a table, and what it was guaranteed."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from regretcore.protocol.interfaces import Floats


@dataclass(frozen=True, kw_only=True)
class Guarantee:
    """A bound on the regret, from the catalogue, evaluated on this table.

    Attributes:
        bound: The bound, in the table's units; for prices, in log-wealth.
        kind: `always`, `expected` or `probable`.
        claim: The id of the claim; None with a single expert, where there can be no regret.
        statement: The claim's inequality, for losses in [0, 1].
        scale: The factor that takes the claim's bound to the table's units.
        delta: The chance that a `probable` bound fails.
    """

    bound: float
    kind: str
    claim: str | None
    statement: str
    scale: float = 1.0
    delta: float | None = None


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Outcome:
    """One learner's result.

    Attributes:
        name: The learner's name, as it was given.
        params: The parameters that it was given.
        loss: Its total loss; on prices, minus the logarithm of its wealth.
        wealth: On prices, what one unit of money grew to; else None.
        regret: Its loss less that of the best expert, or of the best rebalanced portfolio.
        guarantee: None if no claim in the catalogue covers this learner with these parameters.
        too_loose: Whether even the worst expert or asset meets the guarantee on this table.
        weights: What it would play in one more round.
        curve: After each round, its regret or, on prices, the logarithm of its wealth.
        weights_by_round: What it played in each round, if `keep_weights` was set.
        forecasts: With a target, its combined forecast for each row, the last rows that have no
            outcome included. `loss` is then their total loss, and `regret` the largest excess
            over one forecaster, on the rounds in which that one is awake.
    """

    name: str
    params: Mapping[str, Any]
    loss: float
    wealth: float | None = None
    regret: float
    guarantee: Guarantee | None
    too_loose: bool
    weights: Floats
    curve: Floats
    weights_by_round: Floats | None
    forecasts: Floats | None = None

    @property
    def bound(self) -> float | None:
        """The guarantee's value, if there is one."""
        return None if self.guarantee is None else self.guarantee.bound

    def __repr__(self) -> str:
        bound = "none" if self.bound is None else f"{self.bound:.6g}"
        return f"<Outcome {self.name}, regret: {self.regret:.6g}, bound: {bound}>"
