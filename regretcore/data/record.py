"""The figures of a comparison, apart from the ways of showing them."""

from dataclasses import dataclass
from pathlib import Path

from regretcore.convex.prices import wealth_from
from regretcore.convex.rebalancing import RebalancedPortfolio
from regretcore.data.outcome import Outcome
from regretcore.data.reading.grid import Column
from regretcore.protocol.interfaces import Floats, Integers


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Forecasting:
    """What was forecast, and the benchmarks that need no learning.

    Attributes:
        target: The name of the column of outcomes.
        loss: The name of the loss.
        outcomes: One for each round.
        expert_rounds: In how many rounds each forecaster was awake.
        best_expert: The index of the forecaster who beats the plain average by most, over its own
            rounds. If nobody sleeps, that is the one who loses least.
        average_loss: The total loss of the plain average of those who are awake.
        best_mixture_weights: The fixed weights that lose least in hindsight. That average stands
            in for a sleeper.
        best_mixture_loss: Their total loss.
    """

    target: str
    loss: str
    outcomes: Floats
    expert_rounds: Integers
    best_expert: int
    average_loss: float
    best_mixture_weights: Floats
    best_mixture_loss: float
    _labels: Column | None

    @property
    def has_sleepers(self) -> bool:
        """Whether some forecast is missing."""
        return bool((self.expert_rounds < len(self.outcomes)).any())


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class ComparisonRecord:
    """The fields of a `Comparison`, which is all that its renderers need of it."""

    rounds: int
    experts: tuple[str, ...]
    learners: tuple[Outcome, ...]
    expert_losses: Floats
    loss_range: tuple[float, float] | None = None
    best_rebalanced: RebalancedPortfolio | None = None
    r: float | None = None
    cost: float = 0.0
    best_rebalanced_net_log_wealth: float | None = None
    forecasting: Forecasting | None = None
    ends: tuple[str, str] = ("", "")
    seed: int
    notes: tuple[str, ...]
    _labels: Column | None
    _source: Path | None
    _benchmark_curves: tuple[Floats, ...] = ()

    @property
    def _best(self) -> int:
        return (
            self.forecasting.best_expert if self.forecasting else int(self.expert_losses.argmin())
        )

    @property
    def best_expert(self) -> str:
        """The name of the best expert or asset; the first, in a tie."""
        return self.experts[self._best]

    @property
    def best_loss(self) -> float:
        """The best expert's total loss."""
        return float(self.expert_losses[self._best])

    @property
    def best_asset_wealth(self) -> float | None:
        """On prices, what one unit of money grew to in the best asset."""
        return None if self.best_rebalanced is None else wealth_from(-self.best_loss)

    @property
    def best_rebalanced_wealth(self) -> float | None:
        """On prices, what one unit of money grew to in the best rebalanced portfolio."""
        return None if self.best_rebalanced is None else self.best_rebalanced.wealth
