"""The letters of bounds over experts, and those of every setting, each as a function of a run."""

from typing import Any

import numpy as np

from regretcore.experts import best_switching
from regretcore.experts.hedge import log_of_prior
from regretcore.protocol.interfaces import Floats
from regretcore.protocol.validation import whole_number
from regretcore.protocol.weights import above_least, softmax
from regretcore.settings.run import Run, Statistic

MOST_SWAPPED_EXPERTS = 3000


def totals(rows: Floats) -> Floats:
    """Sum over the rounds. Along a contiguous axis numpy adds in pairs, which rounds less."""
    return np.asarray(np.ascontiguousarray(rows.T).sum(axis=-1))


def loss(run: Run) -> float:
    """The learner's total loss."""
    return float(run.paid.sum())


def regret(run: Run) -> Any:
    """The learner's total loss less each comparator's."""
    return loss(run) - run.setting.comparator_losses(run, run.comparators)


def best_loss(run: Run) -> float:
    """The least total loss of a fixed comparator."""
    return float(run.setting.comparator_losses(run, run.setting.comparators(run)).min())


def changes(run: Run) -> int:
    """After how many rounds, the last one included, the play changes."""
    plays = np.vstack([run.plays, run.next_play])
    return int((plays[1:] != plays[:-1]).any(axis=1).sum())


def switching_regret(run: Run) -> float:
    """The regret against the best sequence of experts with at most m switches."""
    return loss(run) - best_switching(run.losses, whole_number("m", run.letters["m"], 0)).loss


def interval_regret(run: Run) -> float:
    """The largest regret, over any stretch of one round or more, against any expert."""
    ahead = (run.paid[:, None] - run.losses).cumsum(axis=0)
    before = np.vstack([np.zeros_like(ahead[:1]), ahead[:-1]])
    return float((ahead - np.minimum.accumulate(before, axis=0)).max())


def swap_regret(run: Run) -> float:
    """What the learner would have saved by replacing each expert with the best one for it."""
    experts = whole_number("the number of experts", run.plays.shape[1], 1, MOST_SWAPPED_EXPERTS)
    chosen = run.plays if run.draws is None else np.eye(experts)[run.draws]
    swapped = chosen.T @ run.losses
    return float((swapped.diagonal() - swapped.min(axis=1)).sum())


def expert_squares(run: Run) -> Floats:
    """The sum of each comparator's squared losses; a mixture gets the mean over its experts."""
    squares = totals(np.square(run.losses))
    return squares if run.comparators is None else run.comparators @ squares


def _excess_losses(run: Run) -> Floats:
    """Each round's regret against each expert. Equal losses give none, however the mean rounds."""
    differ = np.ptp(run.losses, axis=1, keepdims=True) > 0
    return np.where(differ, run.paid[:, None] - run.losses, 0.0)


def excess_squares(run: Run) -> Floats:
    """The sum of the squared regrets of single rounds; a mixture gets the mean over its experts."""
    squares = totals(np.square(_excess_losses(run)))
    return squares if run.comparators is None else run.comparators @ squares


def largest_excess(run: Run) -> float:
    return float(np.abs(_excess_losses(run)).max())


def excess_growth(run: Run) -> float:
    """The logarithm of how far the largest regret of a round grew from its first positive value."""
    sizes = np.abs(_excess_losses(run)).max(axis=1)
    logarithms = np.log(sizes[sizes > 0])
    return float(logarithms.max() - logarithms[0]) if len(logarithms) else 0.0


def hint_errors(run: Run) -> Floats:
    """Return each round's losses less its hint: the parameter `hints`, or else the last losses."""
    hints, rounds = run.params.get("hints"), len(run.losses)
    if hints is None:
        return np.diff(run.losses, axis=0, prepend=0.0)
    rows = [hints(number) for number in range(1, rounds + 1)] if callable(hints) else hints
    return run.losses - np.asarray(rows, dtype=np.float64)[:rounds]


def squared_spans(run: Run) -> float:
    return float(np.square(np.ptp(hint_errors(run), axis=1)).sum())


def squared_errors(run: Run) -> float:
    return float(np.square(hint_errors(run)).max(axis=1).sum())


def _log_prior(run: Run) -> Floats:
    experts, prior = run.losses.shape[1], run.params.get("prior")
    return np.full(experts, -np.log(experts)) if prior is None else log_of_prior(prior, experts)


def divergence(run: Run) -> Floats:
    """KL from each comparator to the parameter `prior`, which is uniform if there is none."""
    if (mixtures := run.comparators) is None:
        return -_log_prior(run)
    terms: Floats = np.where(mixtures > 0, mixtures * (np.log(mixtures) - _log_prior(run)), 0.0)
    return np.asarray(np.maximum(terms.sum(axis=1), 0.0))


def rates(run: Run, steps: Floats, natural: float) -> Floats:
    """Scale a path's steps so that 1 is the learner's eta, where most bounds are tightest."""
    return steps * (run.letters.get("eta") or natural)


def gibbs_mixtures(run: Run, steps: Floats) -> Floats:
    """Among the mixtures at one divergence from the prior, a Gibbs distribution loses least."""
    gaps = above_least(totals(run.losses))
    return softmax(_log_prior(run) - rates(run, steps, 1 / (gaps.max() or 1))[:, None] * gaps)


REGRET = Statistic(regret)
EVERYWHERE = {
    "regret": REGRET,
    "R": REGRET,
    "loss": Statistic(loss),
    "L_star": Statistic(best_loss, of_losses=True),
    "changes": Statistic(changes),
}
SWITCHING = Statistic(switching_regret, needs=("m",), price=(12.0, 0.03))
SWAP = Statistic(swap_regret)
OVER_EXPERTS = EVERYWHERE | {
    "switching": SWITCHING,
    "R_m": SWITCHING,
    "interval": Statistic(interval_regret),
    "swap": SWAP,
    "R_swap": SWAP,
    "R_rho": REGRET,
    "KL": Statistic(divergence, path=gibbs_mixtures),
    "expert_squares": Statistic(expert_squares),
    "excess_squares": Statistic(excess_squares),
    "largest_excess": Statistic(largest_excess),
    "excess_growth": Statistic(excess_growth),
    "squared_spans": Statistic(squared_spans, of_losses=True),
    "squared_errors": Statistic(squared_errors, of_losses=True),
}
