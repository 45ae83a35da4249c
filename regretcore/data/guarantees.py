"""Finding the catalogue's claim for a learner, by the parameters that it really ran with."""

import inspect
import math
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from numbers import Real
from typing import Any

import numpy as np

from regretcore.claims import Claim, catalogue
from regretcore.data.contestants import Contestant
from regretcore.data.outcome import Guarantee
from regretcore.errors import InputError
from regretcore.forecasting.combining import Combination
from regretcore.formulas import Formula
from regretcore.protocol import Trace
from regretcore.protocol.interfaces import Floats
from regretcore.settings import Run
from regretcore.settings.statistics import OVER_EXPERTS

# A bound on switching or swap regret, or on the total loss, bounds the regret too. In order of use.
QUANTITIES = ("R", "R_m", "R_swap", "loss")
OF_FORECASTS = "R_forecast"
# The claims hold under every tie rule, and `switches` acts only through `alpha` and `eta`.
IMMATERIAL = frozenset({"ties", "switches"})
# Measuring a claim's letter takes a few copies of the table.
MOST_MEASURED_CELLS = 20_000_000
LONE_EXPERT = Guarantee(bound=0.0, kind="always", claim=None, statement="R == 0 when N == 1")


def needs_weights(contestant: Contestant, cells: int) -> bool:
    """Whether a claim about this learner counts how often its play changes."""
    counted = any("changes" in claim.bound.names for claim in _claims_about(contestant, False))
    return counted and cells <= MOST_MEASURED_CELLS


def loss_guarantee(
    contestant: Contestant, trace: Trace, loss_range: tuple[float, float]
) -> Guarantee | None:
    low, span = loss_range[0], loss_range[1] - loss_range[0]
    claims = _claims_about(contestant, trace.payment == "sampled")
    if trace.payment != "vote":
        claims = [claim for claim in claims if claim.quantity.text != "loss"]
    best = min(max((trace.best_loss - low * trace.rounds) / span, 0.0), trace.rounds)
    letters: dict[str, Any] = {"T": trace.rounds, "N": trace.experts, "L_star": best}
    wanted = {name for claim in claims for name in claim.bound.names}
    if trace.losses.size <= MOST_MEASURED_CELLS:
        measurable = wanted & OVER_EXPERTS.keys() - {"L_star", "KL"}
        measurable -= {"changes"} if trace.weights is None else set()
        letters |= _measured(measurable, trace, low, span)
    return scaled(_best_guarantee(contestant, claims, letters), span)


def _measured(names: set[str], trace: Trace, low: float, span: float) -> dict[str, Any]:
    """Return statistics of the game as the learner saw it, against the best expert."""
    if not names:
        return {}
    run = Run(
        losses=(np.asarray(trace.losses, dtype=np.float64) - low) / span,
        plays=np.asarray(trace.weights),
        paid=(trace.paid - low) / span,
        comparators=np.eye(1, trace.experts, trace.best_expert),
        _next_play=lambda: trace.final_weights,
    )
    return _statistics(names, run)


def _statistics(names: set[str], run: Run) -> dict[str, Any]:
    return {name: np.ravel(OVER_EXPERTS[name].measure(run)).item() for name in names}


def gradient_guarantee(
    contestant: Contestant, combination: Combination, regrets: Floats
) -> Guarantee | None:
    """A convex loss lies above its tangent, so a bound on the tangents holds for it too."""
    tangents = np.asarray(combination.gradients)
    (rounds, experts), rival = tangents.shape, int(regrets.argmax())
    unit = float(np.abs(tangents).max()) or 1.0
    run = Run(
        losses=tangents / unit,
        plays=combination.weights[:rounds],
        paid=np.zeros(rounds),
        comparators=np.eye(1, experts, rival),
        _next_play=lambda: combination.final_weights,
    )
    claims = _claims_about(contestant, False)
    wanted = {name for claim in claims for name in claim.bound.names} & OVER_EXPERTS.keys()
    letters = {"T": rounds, "N": experts} | _statistics(wanted, run)
    found = _best_guarantee(contestant, claims, letters)
    # The learner was not shown differences that rounding could explain, so they are added here.
    unseen = max(float(regrets[rival] + tangents[:, rival].sum()), 0.0)
    # Such a claim holds in any unit; this one only kept the squares from overflowing.
    return found and replace(found, bound=found.bound * unit + unseen)


def square_loss_guarantee(contestant: Contestant, rounds: int, experts: int) -> Guarantee | None:
    claims = _claims_about(contestant, False, (OF_FORECASTS,))
    return _best_guarantee(contestant, claims, {"T": rounds, "N": experts})


def portfolio_guarantee(
    contestant: Contestant, rounds: int, assets: int, r: float
) -> Guarantee | None:
    letters = {"T": rounds, "N": assets, "r": r}
    return _best_guarantee(contestant, _claims_about(contestant, False), letters)


def is_loose(guarantee: Guarantee | None, totals: Floats, benchmark: float) -> bool:
    return (
        guarantee is not None
        and len(totals) > 1
        and bool(totals.max() - benchmark <= guarantee.bound)
    )


def scaled(guarantee: Guarantee | None, factor: float) -> Guarantee | None:
    if guarantee is None or not math.isfinite(guarantee.bound * factor):
        return None
    return replace(guarantee, bound=guarantee.bound * factor, scale=guarantee.scale * factor)


def _claims_about(
    contestant: Contestant, sampled: bool, quantities: tuple[str, ...] = QUANTITIES
) -> list[Claim]:
    return [
        claim
        for claim in catalogue()
        if contestant.built_in is not None
        and claim.learner == contestant.built_in
        and claim.corrected_by is None
        and claim.statement.sign == "<="
        and claim.quantity.text in quantities
        and claim.kind in (("expected", "probable") if sampled else ("always",))
    ]


def _best_guarantee(
    contestant: Contestant, claims: list[Claim], letters: Mapping[str, Any]
) -> Guarantee | None:
    if letters["N"] == 1:
        return LONE_EXPERT
    settings = _settings(contestant, letters) if claims else {}
    found = []
    for claim in claims:
        with suppress(InputError):  # a letter that is unknown here, or a bound that overflows
            if guarantee := _evaluated(claim, contestant, settings, letters):
                found.append((claim, guarantee))

    def rank(pair: tuple[Claim, Guarantee]) -> tuple[int, float, int]:
        claim, guarantee = pair
        # Equal bounds go to the tuned claim, or to the general one if the user set the rate.
        tuned = len(claim.tuning) * (1 if contestant.keywords else -1)
        order = (*QUANTITIES, OF_FORECASTS).index(claim.quantity.text)
        return order, float(f"{guarantee.bound:.9g}"), tuned

    return min(found, key=rank)[1] if found else None


def _settings(contestant: Contestant, letters: Mapping[str, Any]) -> dict[str, Any]:
    """Return each parameter as the learner holds it, defaults included."""
    keywords = dict(contestant.keywords)
    accepted = inspect.signature(contestant.factory).parameters
    if "r" in accepted:
        keywords.setdefault("r", letters["r"])
    learner = contestant.factory(experts=letters["N"], rounds=letters["T"], **keywords)
    names = {*accepted, "eta"} - {"experts", "rounds"}
    return {name: getattr(learner, name) for name in names if hasattr(learner, name)}


def _evaluated(
    claim: Claim, contestant: Contestant, settings: Mapping[str, Any], letters: Mapping[str, Any]
) -> Guarantee | None:
    mentioned = claim.statement.names.union(claim.tuning, *(f.names for f in claim.tuning.values()))
    accepted = inspect.signature(contestant.factory).parameters
    for name in contestant.keywords.keys() - mentioned - IMMATERIAL:
        if not np.array_equal(contestant.keywords[name], accepted[name].default):
            return None
    # What was measured on the table overrides what the learner was told about it.
    values = {name: each for name, each in settings.items() if isinstance(each, Real)} | dict(
        letters
    )
    if "alpha" in values:
        values["m"] = round(values["alpha"] * (letters["T"] - 1))
    values = claim.tuned(values)
    for name in claim.tuning.keys() & settings.keys():
        if not _follows(settings[name], claim.tuning[name], values):
            return None
    if not all(hypothesis.holds(values) for hypothesis in claim.hypotheses):
        return None
    return Guarantee(
        bound=claim.bound.value(values)
        - (values["L_star"] if claim.quantity.text == "loss" else 0),
        kind=claim.kind,
        claim=claim.id,
        statement=claim.statement.text,
        delta=values["delta"] if claim.kind == "probable" else None,
    )


def _follows(
    setting: float | Callable[[int], float], tuning: Formula, values: Mapping[str, Any]
) -> bool:
    """Whether a parameter equals the claim's tuning in every round."""
    numbers = np.arange(1, values["T"] + 1 if callable(setting) or "t" in tuning.names else 2)
    actual = list(map(setting, numbers.tolist())) if callable(setting) else setting
    return bool(np.allclose(actual, tuning.over({**values, "t": numbers}), rtol=1e-12, atol=0))
