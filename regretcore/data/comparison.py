"""The result of `run`, and its forms as JSON, text, HTML, CSV and a picture."""

import math
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from regretcore.data.outcome import Outcome
from regretcore.data.presenting import plot, spreadsheet, summary
from regretcore.data.record import ComparisonRecord
from regretcore.files import replacing, require_different
from regretcore.plotting import plotted

FORMAT = 1


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Comparison(ComparisonRecord):
    """Several learners on one table. Print it, or leave it as a notebook cell's last line.

    Attributes:
        rounds: The number of rounds, T.
        experts: The names of the experts or assets.
        learners: Each learner's `Outcome`, in the order given.
        expert_losses: Each expert's total loss; on prices, minus the logarithm of its wealth;
            on forecasts, over the rounds in which it is awake.
        loss_range: The declared range of the losses; None on prices, and on forecasts without one.
        best_rebalanced: On prices, the best constant rebalanced portfolio.
        r: On prices, the least ratio of a round's worst price relative to its best.
        cost: On prices, the fee that the learners paid. `best_rebalanced` pays none.
        best_rebalanced_net_log_wealth: That portfolio's log-wealth if it pays the fee too.
        forecasting: With a target, the outcomes, the plain average and the best fixed mixture.
        ends: The first and the last row that were played, in words.
        seed: Repeats the draws of random learners.
        notes: How the table was read, and all that was set aside.
    """

    def to_dict(self) -> dict[str, Any]:
        """Return what `regretcore run --json` prints. A wealth past the largest float is None."""
        record: dict[str, Any] = {
            "format": FORMAT,
            "rounds": self.rounds,
            "ends": list(self.ends),
            "experts": list(self.experts),
            "best_expert": self.best_expert,
            "best_loss": self.best_loss,
            "expert_losses": self.expert_losses.tolist(),
        }
        if (forecasting := self.forecasting) is not None:
            record |= {
                "target": forecasting.target,
                "loss_function": forecasting.loss,
                "expert_rounds": forecasting.expert_rounds.tolist(),
                "average_loss": forecasting.average_loss,
                "best_mixture_loss": forecasting.best_mixture_loss,
                "best_mixture_weights": forecasting.best_mixture_weights.tolist(),
            }
        if self.best_rebalanced is None:
            record["range"] = list(self.loss_range or ())
        else:
            record |= {
                "best_asset_wealth": _finite(self.best_asset_wealth),
                "best_rebalanced_wealth": _finite(self.best_rebalanced_wealth),
                "best_rebalanced_weights": self.best_rebalanced.weights.tolist(),
                "best_rebalanced_gap": self.best_rebalanced.gap,
                "r": self.r,
                "cost": self.cost,
                "best_rebalanced_net_log_wealth": self.best_rebalanced_net_log_wealth,
            }
        learners = [_record_of(each, self.rounds) for each in self.learners]
        return record | {"learners": learners, "seed": self.seed, "notes": list(self.notes)}

    def save_weights(self, path: str | Path) -> None:
        """Write a CSV with a row of weights for each learner and round."""
        with replacing(self._not_the_input(path)) as scratch:
            spreadsheet.write_weights(self, scratch)

    def save_forecasts(self, path: str | Path) -> None:
        """Write a CSV with each row's outcome, and each learner's combined forecast."""
        with replacing(self._not_the_input(path)) as scratch:
            spreadsheet.write_forecasts(self, scratch)

    def plot(self, path: str | Path | None = None) -> Any:
        """Return a matplotlib figure of the curves and weights, or save it as PNG, SVG or PDF."""
        file = None if path is None else self._not_the_input(path)
        return plotted(lambda figure: plot.draw(figure, self), file)

    def _not_the_input(self, path: str | Path) -> Path:
        if self._source is not None:
            require_different(Path(path), self._source)
        return Path(path)

    def __repr__(self) -> str:
        return summary.as_text(self)

    def _repr_html_(self) -> str:
        return summary.as_html(self, self.plot)


def _finite(value: float | None) -> float | None:
    return value if value is not None and math.isfinite(value) else None


def _record_of(outcome: Outcome, rounds: int) -> dict[str, Any]:
    pending = None if outcome.forecasts is None else outcome.forecasts[rounds:].tolist()
    return {
        "name": outcome.name,
        "params": {name: str(value) for name, value in outcome.params.items()},
        "loss": outcome.loss,
        **({} if outcome.wealth is None else {"wealth": _finite(outcome.wealth)}),
        "regret": outcome.regret,
        "bound": outcome.bound,
        "guarantee": outcome.guarantee and asdict(outcome.guarantee),
        "too_loose": outcome.too_loose,
        "weights": outcome.weights.tolist(),
        **({} if pending is None else {"next_forecasts": pending}),
    }
