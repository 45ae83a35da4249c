"""The sections of a summary that are particular to forecasts."""

import math

import numpy as np

from regretcore.data.presenting.sections import Section, counted, leading_experts, shown, unlisted
from regretcore.data.record import ComparisonRecord, Forecasting

MOST_PENDING = 12
SLEEPERS = (
    "A forecaster is scored only on the rounds in which it is awake, and so is the regret against "
    "it. The best one beats the plain average there by most. In the fixed mixture, that average "
    "stands in for a sleeper."
)


def sections(
    result: ComparisonRecord, forecasting: Forecasting
) -> tuple[Section, Section, list[Section]]:
    """Return the scores, the weights, and any forecasts that still await an outcome."""
    return (
        _scores(result, forecasting),
        _weights(result, forecasting),
        _pending(result, forecasting),
    )


def _loss_headings(forecasting: Forecasting) -> list[str]:
    return ["total loss", "RMSE" if forecasting.loss == "square" else "mean loss"]


def _losses(forecasting: Forecasting, total: float, rounds: int) -> list[str]:
    """Return the total, and a typical round's loss in the outcome's own units."""
    if not rounds:
        return ["", ""]
    typical = math.sqrt(total / rounds) if forecasting.loss == "square" else total / rounds
    return [f"{total:.6g}", f"{typical:.4g}"]


def _scores(result: ComparisonRecord, forecasting: Forecasting) -> Section:
    rows = [
        [
            shown(each.name),
            *_losses(forecasting, each.loss, result.rounds),
            f"{each.regret:.6g}",
            "none" if each.bound is None else f"{each.bound:.6g}",
        ]
        for each in result.learners
    ]
    awake = int(forecasting.expert_rounds[forecasting.best_expert])
    best = f"best forecaster: {shown(result.best_expert)}"
    best += f" ({counted(awake, 'round')})" * (awake < result.rounds)
    benchmarks = (
        ("plain average", forecasting.average_loss, result.rounds),
        (best, result.best_loss, awake),
        ("best fixed mixture", forecasting.best_mixture_loss, result.rounds),
    )
    rows += [[name, *_losses(forecasting, loss, count), "", ""] for name, loss, count in benchmarks]
    sizes = f"{counted(result.rounds, 'round')}, {counted(len(result.experts), 'forecaster')}"
    remark = "The last two are chosen in hindsight. Regret is against the best forecaster."
    if forecasting.has_sleepers:
        remark = f"The last two are chosen in hindsight. {SLEEPERS} The largest regret is shown."
    headings = ["learner", *_loss_headings(forecasting), "regret", "bound"]
    return Section(f"{sizes}, {forecasting.loss} loss", [headings, *rows], [remark])


def _weights(result: ComparisonRecord, forecasting: Forecasting) -> Section:
    columns = [(shown(each.name), each.weights) for each in result.learners]
    columns.append(("best mixture", forecasting.best_mixture_weights))
    counts, sleeps = forecasting.expert_rounds, forecasting.has_sleepers
    rows = [
        [
            shown(result.experts[at]),
            *[f"{counts[at]:,}"] * sleeps,
            *_losses(forecasting, result.expert_losses[at], counts[at]),
            *(f"{weights[at]:.4f}" for _, weights in columns),
        ]
        for at in leading_experts(result)
    ]
    headings = ["forecaster", *["rounds"] * sleeps, *_loss_headings(forecasting)]
    table = [[*headings, *(name for name, _ in columns)], *rows]
    return Section("Each forecaster's loss, and its final weight", table, unlisted(result))


def _pending(result: ComparisonRecord, forecasting: Forecasting) -> list[Section]:
    series = np.transpose([np.asarray(each.forecasts) for each in result.learners])
    labels = forecasting._labels
    rows = [
        [
            str(row + 1) if labels is None else shown(str(labels.cells[row])),
            *(f"{each:.8g}" for each in series[row]),
        ]
        for row in range(result.rounds, len(series))[:MOST_PENDING]
    ]
    hidden = len(series) - result.rounds - len(rows)
    heading = "round" if labels is None else shown(labels.name or "")
    table = [[heading, *(shown(each.name) for each in result.learners)], *rows]
    remarks = [f"... and {hidden:,} more; --forecasts saves them all."] if hidden else []
    return [Section("Forecasts for the rows with no outcome yet", table, remarks)] if rows else []
