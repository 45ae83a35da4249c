"""Learners on a table of forecasts beside what happened."""

from typing import Any

import numpy as np

from regretcore.data.contestants import Contestant
from regretcore.data.guarantees import (
    gradient_guarantee,
    is_loose,
    loss_guarantee,
    scaled,
    square_loss_guarantee,
)
from regretcore.data.outcome import Guarantee, Outcome
from regretcore.data.reading.grid import quoted
from regretcore.data.reading.table import Table
from regretcore.data.record import Forecasting
from regretcore.errors import InputError
from regretcore.forecasting.combining import Combination, combine
from regretcore.forecasting.mixture import best_mixture
from regretcore.forecasting.scoring import SQUARE, Score
from regretcore.protocol.interfaces import Floats
from regretcore.protocol.validation import UNIT_RANGE


def on_forecasts(
    contestants: list[Contestant],
    table: Table,
    rounds: int,
    score: Score,
    loss_range: tuple[float, float] | None,
    seed: int,
) -> dict[str, Any]:
    forecasts = np.asarray(table.values, dtype=np.float64)
    outcomes = np.asarray(table.outcomes)[:rounds]
    errors = forecasts[:rounds] - outcomes[:, None]
    losses = score.loss(errors)
    largest = None if loss_range is None else _largest_loss(loss_range, losses, table)
    forecasting = _benchmarks(table, outcomes, errors, score)
    totals, present = np.nansum(losses, axis=0), forecasting.expert_rounds > 0
    results = []
    for each in contestants:
        with each.blamed():
            combination = combine(
                each.factory,
                forecasts,
                outcomes,
                score,
                params=each.keywords,
                seed=seed,
                largest_loss=largest,
            )
        paid = score.loss(combination.forecasts[:rounds] - outcomes)
        regrets = np.where(present, np.nancumsum(paid[:, None] - losses, axis=0), -np.inf)
        guarantee = _guarantee(each, combination, regrets[-1], score, largest)
        results.append(
            Outcome(
                name=each.name,
                params=each.params,
                loss=float(paid.sum()),
                regret=float(regrets[-1].max()),
                guarantee=guarantee,
                too_loose=not forecasting.has_sleepers
                and is_loose(guarantee, totals, totals.min()),
                weights=combination.final_weights,
                curve=regrets.max(axis=1),
                weights_by_round=combination.weights[:rounds],
                forecasts=combination.forecasts,
            )
        )
    return {
        "learners": tuple(results),
        "expert_losses": totals,
        "loss_range": loss_range,
        "forecasting": forecasting,
        "_labels": table.labels and table.labels.at(slice(rounds)),
    }


def _largest_loss(loss_range: tuple[float, float], losses: Floats, table: Table) -> float:
    low, high = loss_range
    row, column = np.unravel_index(np.nanargmax(losses), losses.shape)
    if low != 0:
        raise InputError("with --target, --range holds the forecasts' losses, so it starts at 0")
    if losses[row, column] > high:
        raise InputError(
            f"in round {row + 1} the loss of {quoted(table.names[column])} is "
            f"{losses[row, column]:.15g}, outside [0, {high:g}]; widen --range, or leave it out"
        )
    return high


def _benchmarks(table: Table, outcomes: Floats, errors: Floats, score: Score) -> Forecasting:
    awake, average = ~np.isnan(errors), np.nanmean(errors, axis=1, keepdims=True)
    present = np.flatnonzero(awake.any(axis=0))
    filled = np.where(awake, errors, average)[:, present]
    weights = np.zeros(errors.shape[1])
    weights[present] = best_mixture(filled, score)
    return Forecasting(
        target=str(table.target),
        loss=score.name,
        outcomes=outcomes,
        expert_rounds=awake.sum(axis=0),
        best_expert=int(present[score.loss(filled).sum(axis=0).argmin()]),
        average_loss=float(score.loss(average).sum()),
        best_mixture_weights=weights,
        best_mixture_loss=float(score.loss(filled @ weights[present]).sum()),
        _labels=table.labels,
    )


def _guarantee(
    contestant: Contestant,
    combination: Combination,
    regrets: Floats,
    score: Score,
    largest_loss: float | None,
) -> Guarantee | None:
    """By convexity, the combined forecast loses at most the weighted mean of the losses."""
    if (trace := combination.trace) is None:
        return gradient_guarantee(contestant, combination, regrets)
    if largest_loss is None:
        return None  # no claim allows for a scale that changes during the game
    found = [loss_guarantee(contestant, trace, UNIT_RANGE)]
    if score is SQUARE:
        found.append(square_loss_guarantee(contestant, trace.rounds, trace.experts))
    return scaled(min(filter(None, found), key=lambda each: each.bound, default=None), largest_loss)
