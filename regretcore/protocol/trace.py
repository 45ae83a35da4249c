"""The record of a game. Every figure in it is computed by the protocol, not by the learner."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import regretcore.notebook as notebook
from regretcore.plotting import axes_by_round, from_zero, plotted
from regretcore.protocol.interfaces import Feedback, Floats, Integers, Payment


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Trace:
    """What happened in one run. In a batch, each array and figure has a leading axis of runs.

    Attributes:
        learner: The learner's name.
        names: The experts' names: a data frame's columns, or else their indices.
        feedback: `full` or `bandit`.
        payment: `mean`, `sampled` or `vote`.
        seed: The seed, or a batch's seeds, that repeat the game.
        losses: The table that was given (not a copy), or the adversary's choices.
        paid: The learner's loss in each round.
        mean_paid: ⟨p_t, ℓ_t⟩ in each round; the same as `paid` unless experts are drawn or vote.
        expert_losses: Each expert's total loss.
        regret_curve: The regret after each round, against the best expert so far.
        actions: The drawn experts, when play is sampled or feedback is bandit.
        weights: The probabilities of each round, if `keep_weights` was set.
    """

    learner: str
    names: tuple[str, ...]
    feedback: Feedback
    payment: Payment
    seed: int | tuple[int, ...]
    losses: NDArray[Any]
    paid: Floats
    mean_paid: Floats
    expert_losses: Floats
    regret_curve: Floats
    actions: Integers | None
    weights: Floats | None
    _next_play: Callable[[], Floats] = field(repr=False)

    @property
    def rounds(self) -> int:
        """The number of rounds, T."""
        return int(self.paid.shape[-1])

    @property
    def experts(self) -> int:
        """The number of experts, N."""
        return len(self.names)

    @property
    def loss(self) -> Any:
        """The learner's total loss."""
        return _plain(self.paid.sum(axis=-1))

    @property
    def best_expert(self) -> Any:
        """The index of the expert with the least total loss; the first, in a tie."""
        return _plain(self.expert_losses.argmin(axis=-1))

    @property
    def best_loss(self) -> Any:
        """The best expert's total loss, L*."""
        return _plain(self.expert_losses.min(axis=-1))

    @property
    def regret(self) -> Any:
        """The realised regret: what the learner paid, less L*."""
        return _plain(self.regret_curve[..., -1])

    @property
    def pseudo_regret(self) -> float:
        """The estimate, over all runs, of E[Σ⟨p_t, ℓ_t⟩] − min_i E[L_i]: one number."""
        expert_means = self.expert_losses.reshape(-1, self.experts).mean(axis=0)
        return float(self.mean_paid.sum(axis=-1).mean() - expert_means.min())

    @cached_property
    def final_weights(self) -> Floats:
        """The probabilities that the learner would play in one more round."""
        return self._next_play()

    def plot(self, path: str | Path | None = None) -> Any:
        """Return a matplotlib figure of the regret by round, or save it as PNG, SVG or PDF."""
        return plotted(self._draw, path)

    def _draw(self, figure: Any) -> None:
        title = f"{self.learner}: regret against the best expert so far"
        axes = axes_by_round(figure, title, "regret")
        rounds, curves = from_zero(self.regret_curve)
        if curves.ndim == 1:
            axes.plot(rounds, curves)
            return
        axes.plot(rounds, curves.mean(axis=0), label=f"mean of {len(curves):,} runs")
        band = np.quantile(curves, (0.05, 0.95), axis=0)
        axes.fill_between(rounds, *band, alpha=0.25, label="the middle 90%")
        axes.legend()

    def _summary(self) -> dict[str, str]:
        summary = {
            "learner": self.learner,
            "rounds": str(self.rounds),
            "experts": str(self.experts),
        }
        if self.paid.ndim == 2:
            mean = float(np.mean(self.regret))
            return summary | {"runs": str(len(self.paid)), "mean regret": f"{mean:.6g}"}
        return summary | {
            "loss": f"{self.loss:.6g}",
            "best expert": self.names[self.best_expert],
            "regret": f"{self.regret:.6g}",
        }

    def __repr__(self) -> str:
        return f"<Trace {', '.join(f'{key}: {value}' for key, value in self._summary().items())}>"

    def _repr_html_(self) -> str:
        return notebook.block(notebook.fields(self._summary().items()), notebook.picture(self.plot))


def _plain(values: Any) -> Any:
    return values.item() if values.ndim == 0 else values
