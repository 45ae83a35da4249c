"""Learners on a table of losses."""

from typing import Any

from regretcore.data.contestants import Contestant
from regretcore.data.guarantees import is_loose, loss_guarantee, needs_weights
from regretcore.data.outcome import Outcome
from regretcore.data.reading.layout import Domain
from regretcore.data.reading.table import Table
from regretcore.protocol import play


def on_losses(
    contestants: list[Contestant], table: Table, domain: Domain, seed: int, keep_weights: bool
) -> dict[str, Any]:
    outcomes = []
    for each in contestants:
        with each.blamed():
            trace = play(
                each.factory,
                table.values,
                params=each.keywords,
                seed=seed,
                loss_range=domain.loss_range,
                keep_weights=keep_weights or needs_weights(each, table.values.size),
            )
            final_weights = trace.final_weights
        guarantee = loss_guarantee(each, trace, domain.loss_range)
        outcomes.append(
            Outcome(
                name=each.name,
                params=each.params,
                loss=trace.loss,
                regret=trace.regret,
                guarantee=guarantee,
                too_loose=is_loose(guarantee, trace.expert_losses, trace.best_loss),
                weights=final_weights,
                curve=trace.regret_curve,
                weights_by_round=trace.weights if keep_weights else None,
            )
        )
    return {
        "learners": tuple(outcomes),
        "expert_losses": trace.expert_losses,
        "loss_range": domain.loss_range,
    }
