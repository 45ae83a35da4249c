"""Online portfolio selection: the exponentiated-gradient learner, and the game on prices."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

import regretcore.notebook as notebook
from regretcore.convex.prices import (
    checked_cost,
    checked_relatives,
    least_ratio,
    log_growth,
    price_relatives,
    wealth_from,
)
from regretcore.convex.rebalancing import RebalancedPortfolio, best_over
from regretcore.errors import InputError
from regretcore.experts.hedge import tuned_rate
from regretcore.plotting import axes_by_round, from_zero, plotted
from regretcore.protocol import Trace, play
from regretcore.protocol.bases import SizedLearner
from regretcore.protocol.construction import declares, name_of, rules_for, takes_relatives
from regretcore.protocol.interfaces import Floats, LearnerFactory
from regretcore.protocol.players import Player
from regretcore.protocol.tables import column_names
from regretcore.protocol.validation import (
    float_array,
    normalise_plays,
    parameters,
    real_number,
    whole_number,
)
from regretcore.protocol.weights import softmax


class EGPortfolio(SizedLearner):
    """Move wealth towards the assets that have just done better than the portfolio.

    **Update.** p_{t+1}(i) ∝ p_t(i) · exp(η · x_t(i)/⟨p_t, x_t⟩), where the price relative x_t(i)
    is asset i's price after round t divided by its price before.

    **Guarantee.** If in every round the least price relative is at least r times the largest,
    the log-wealth falls short of the best constant rebalanced portfolio's by at most
    ln N/η + ηT/(8r²) (`eg-portfolio-any-rate`). The default η = 2r√(2 ln N/T) makes that
    √(2T ln N)/(2r) (`eg-portfolio-tuned`). Trading is assumed to cost nothing.

    **Source.** Helmbold, Schapire, Singer and Warmuth, *On-Line Portfolio Selection Using
    Multiplicative Updates* (1998).

    Args:
        experts: The number of assets, N.
        rounds: The horizon T; needed only to tune η.
        eta: The learning rate.
        r: The ratio in the guarantee, in (0, 1]; needed only to tune η.

    Examples:
        >>> portfolio = EGPortfolio(experts=2, eta=1.0)
        >>> portfolio.update([1.5, 0.5])
        >>> portfolio.predict().round(3)
        array([0.731, 0.269])
    """

    takes_relatives = True

    def __init__(
        self,
        experts: int,
        rounds: int | None = None,
        *,
        eta: float | None = None,
        r: float | None = None,
    ) -> None:
        super().__init__(experts, rounds)
        self.r = None if r is None else real_number("r", real_number("r", r, strict=True), 0, 1)
        if eta is not None:
            self.eta = real_number("eta", eta)
        elif self.r is not None:
            self.eta = self.r * tuned_rate(self.experts, self._horizon())
        else:
            raise InputError(
                "EGPortfolio needs r to tune itself, or else eta; play_portfolio measures r"
            )
        self._log_weights = self._zeros()
        self._weights = softmax(self._log_weights)

    def predict(self) -> Floats:
        """Return the share of wealth to hold in each asset."""
        return self._weights.copy()

    def update(self, relatives: ArrayLike) -> None:
        """Take in a round's price relatives; on invalid ones raise `InputError`, unchanged."""
        row = self._checked(relatives)
        log_weights = self._log_weights + self.eta * (row / (self._weights @ row))
        self._log_weights = log_weights - log_weights[log_weights.argmax()]
        self._weights = softmax(self._log_weights)
        self._round += 1

    def _checked(self, relatives: ArrayLike) -> Floats:
        row = float_array("price relatives", relatives)
        if row.shape != self._shape:
            raise InputError(
                f"round {self._round}: expected {self.experts} price relatives, "
                f"got shape {row.shape}"
            )
        least, largest = row.item(row.argmin()), row.item(row.argmax())
        if not (least > 0 and largest < np.inf):
            asset = row.argmax() if least > 0 else row.argmin()
            raise InputError(
                f"round {self._round}, asset {asset}: the price relative {row[asset]} "
                "is not a positive finite number"
            )
        if not self.eta * (largest / least) < np.inf:
            raise InputError(f"round {self._round}: the step overflows with eta={self.eta:g}")
        return row


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class PortfolioTrace:
    """What one unit of money did in a learner's hands. The protocol computes every figure.

    Attributes:
        learner: The learner's name.
        names: The assets' names: a data frame's columns, or else their indices.
        relatives: Each round's price relatives.
        weights: The shares held in each round.
        final_weights: The shares that the learner would hold in one more round.
        linearised: For a learner of losses, the game that it was shown; else None.
        cost: The fee, as a share of the value traded.
    """

    learner: str
    names: tuple[str, ...]
    relatives: Floats
    weights: Floats
    final_weights: Floats
    linearised: Trace | None
    cost: float = 0.0

    @property
    def rounds(self) -> int:
        """The number of rounds, T: one less than the rows of prices."""
        return len(self.relatives)

    @property
    def r(self) -> float:
        """The least, over the rounds, of the worst price relative divided by the best."""
        return least_ratio(self.relatives)

    @cached_property
    def log_wealth_curve(self) -> Floats:
        """The logarithm of the wealth after each round."""
        return log_growth(self.weights, self.relatives, self.cost).cumsum()

    @property
    def log_wealth(self) -> float:
        """The logarithm of the final wealth."""
        return float(self.log_wealth_curve[-1])

    @property
    def wealth(self) -> float:
        """What one unit of money grew to."""
        return wealth_from(self.log_wealth)

    @cached_property
    def best_rebalanced(self) -> RebalancedPortfolio:
        """The best constant rebalanced portfolio in hindsight. It pays no fee."""
        return best_over(self.relatives)

    @property
    def regret(self) -> float:
        """The best constant rebalanced portfolio's log-wealth, less the learner's."""
        return self.best_rebalanced.log_wealth - self.log_wealth

    def plot(self, path: str | Path | None = None) -> Any:
        """Return a matplotlib figure of the log-wealth by round, or save it as PNG, SVG or PDF."""
        return plotted(self._draw, path)

    def _draw(self, figure: Any) -> None:
        axes = axes_by_round(figure, f"{self.learner}: what one unit grew to", "log-wealth")
        rival = np.log(self.relatives @ self.best_rebalanced.weights).cumsum()
        axes.plot(*from_zero(self.log_wealth_curve), label="the learner")
        axes.plot(*from_zero(rival), "k--", linewidth=1, label="best rebalanced portfolio")
        axes.legend()

    def __repr__(self) -> str:
        return (
            f"<PortfolioTrace learner: {self.learner}, rounds: {self.rounds}, "
            f"wealth: {self.wealth:.6g}, regret: {self.regret:.6g}>"
        )

    def _repr_html_(self) -> str:
        summary = {
            "learner": self.learner,
            "rounds": str(self.rounds),
            "wealth": f"{self.wealth:.6g}",
            "regret": f"{self.regret:.6g}",
        }
        return notebook.block(notebook.fields(summary.items()), notebook.picture(self.plot))


def play_portfolio(
    learner: LearnerFactory,
    prices: Any,
    *,
    params: Mapping[str, Any] | None = None,
    seed: int = 0,
    relatives: bool = False,
    cost: float = 0.0,
) -> PortfolioTrace:
    """Invest one unit of money as a learner directs, rebalancing in every round.

    A learner whose class sets `takes_relatives = True` receives the price relatives x_t, and so
    does one that leaves it unset and declares `update(self, relatives)`. Any other receives the
    losses (max x_t − x_t(i))/⟨p_t, x_t⟩, divided by 1/r − 1 to lie in [0, 1]. Since ln is concave,
    its log-wealth regret is at most 1/r − 1 times its regret on those losses.

    Args:
        learner: A class with `predict` and `update`, such as `EGPortfolio` or `Hedge`.
        prices: Positive prices: a row for each date, oldest first, and a column for each asset.
            T + 1 rows give T rounds.
        params: Further keywords for the learner's constructor. If it declares `r` and none is
            given, `r` is measured on the whole table, and so in hindsight.
        seed: Seeds the generator of a learner that declares `rng`.
        relatives: The table holds price relatives already, a row for each round.
        cost: The fee, as a share of the value bought and sold. Moving from the shares q, as the
            last round left them, to p multiplies the wealth by 1 − cost · Σ|p(i) − q(i)|. The
            first purchase is free. No guarantee allows for a fee.

    Returns:
        A record with `wealth`, `log_wealth_curve`, the `weights` of each round, `best_rebalanced`
            (see `best_rebalanced_portfolio`) and the log-wealth `regret` against it.

    Raises:
        InputError: An argument or a price is invalid.
        LearnerError: The learner raised, or played something that is not a distribution.

    Examples:
        >>> trace = play_portfolio(EGPortfolio, [[1, 1], [1, 2], [1, 1]])
        >>> trace.rounds, round(trace.wealth, 4), round(trace.regret, 4)
        (2, 1.0235, 0.0945)
    """
    moves = checked_relatives(prices) if relatives else price_relatives(prices)
    cost = checked_cost(cost)
    seed = whole_number("seed", seed, 0)
    params = parameters(params)
    linearised = None
    if takes_relatives(learner):
        if declares(learner, "r"):
            params.setdefault("r", least_ratio(moves))
        plays = _play_relatives(learner, moves, params, seed)
    else:
        linearised = _play_linearised(learner, moves, params, seed)
        plays = np.vstack([np.asarray(linearised.weights), linearised.final_weights])
    return PortfolioTrace(
        learner=name_of(learner),
        names=column_names(prices) or tuple(map(str, range(moves.shape[1]))),
        relatives=moves,
        weights=plays[:-1],
        final_weights=plays[-1],
        linearised=linearised,
        cost=cost,
    )


def linearised_span(relatives: Floats) -> float:
    """Return 1/r − 1, the most that a linearised loss can be before it is scaled."""
    return 1 / least_ratio(relatives) - 1


def _play_relatives(
    learner: LearnerFactory, relatives: Floats, params: Mapping[str, Any], seed: int
) -> Floats:
    """Return the play of each round, and of one more."""
    rounds, assets = relatives.shape
    player = Player(learner, (assets,), rounds, params, [seed])
    rules_for(player.learners[0], "full", "mean")
    plays = np.empty((rounds + 1, assets))
    for number, row in enumerate(relatives.copy(), start=1):
        plays[number - 1] = player.predict(number)
        player.update(number, row)
    plays[rounds] = player.predict(rounds + 1)
    normalise_plays(plays, 1)
    return plays


def _play_linearised(
    learner: LearnerFactory, relatives: Floats, params: Mapping[str, Any], seed: int
) -> Trace:
    rows, span = iter(relatives), linearised_span(relatives) or 1.0

    def losses_of(weights: Floats) -> Floats:
        row = next(rows)
        # Only rounding can take a loss past 1.
        losses: Floats = np.minimum((row.max() - row) / (span * (weights @ row)), 1.0)
        return losses

    return play(
        learner,
        losses_of,
        rounds=len(relatives),
        experts=relatives.shape[1],
        params=params,
        feedback="full",
        payment="mean",
        seed=seed,
        keep_weights=True,
    )
