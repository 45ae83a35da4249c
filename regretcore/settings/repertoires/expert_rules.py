"""Rules that read the learner's weights, and say which experts get the high loss."""

import math
from typing import Any

import numpy as np

from regretcore.adversaries import BlockAdversary, TwoExpertAdversary
from regretcore.protocol.interfaces import Floats
from regretcore.protocol.weights import TIE_TOLERANCE
from regretcore.settings.repertoires.programs import Phase
from regretcore.settings.repertoires.repertoire import Rule

RULES = (
    "leader",  # the leader wins
    "underdog",  # the least trusted expert wins
    "favourite",  # hit the favourites
    "overweighted",  # hit whoever has more weight than Hedge would give
    "majority",  # hit the least trusted experts that hold half of the weight
    "seesaw",  # hit one team until the learner leaves it, and then the other
    "rising",  # hit whoever has just gained weight
    "duel",  # the optimal two-expert adversary
    "blocks",  # the block adversary
)

VOTE_RULES = ("half",)  # spare the most trusted experts, while half of the weight is still hit


def losers_rule(phase: Phase, rounds: int, experts: int) -> Rule:
    team = phase.team_size(experts)
    match phase.move:
        case "leader":
            return _fixed_winner(lambda weights, totals: np.lexsort((weights, totals))[0])
        case "underdog":
            return _fixed_winner(lambda weights, totals: np.lexsort((totals, weights))[0])
        case "favourite":
            return lambda weights, _: weights.argsort(kind="stable").argsort() >= experts - team
        case "overweighted":
            return _overweighted(phase.strength * math.sqrt(8 * math.log(experts) / rounds))
        case "majority":
            return lambda weights, _: lightest_majority(weights)
        case "half":
            return lambda weights, _: _barely_half(weights)
        case "seesaw":
            return _seesaw(phase.places(experts) >= team, 0.5 * math.exp(-phase.strength))
        case "rising":
            return _rising(experts)
    adversary = (BlockAdversary if phase.move == "blocks" else TwoExpertAdversary)(experts, rounds)
    # A play that is no distribution is reported once the run is over.
    return lambda weights, _: adversary.choose(weights) if math.isfinite(weights.sum()) else 0.0


def lightest_majority(weights: Floats) -> Any:
    order = weights.argsort(kind="stable")
    return order.argsort() <= weights[order].cumsum().searchsorted(0.5 - 1e-13)


def _barely_half(weights: Floats) -> Any:
    hit, wrong = np.ones(len(weights)), 1.0
    for expert in np.argsort(-weights, kind="stable").tolist():
        if wrong - weights.item(expert) >= 0.5 - TIE_TOLERANCE / 2:
            hit[expert], wrong = 0.0, wrong - weights.item(expert)
    return hit


def _fixed_winner(choose: Rule) -> Rule:
    hit = None

    def rule(weights: Floats, totals: Floats) -> Any:
        nonlocal hit
        if hit is None:
            hit = np.arange(len(weights)) != choose(weights, totals)
        return hit

    return rule


def _overweighted(rate: float) -> Rule:
    """To first order this maximises the learner's loss less a soft minimum of the totals."""

    def rule(weights: Floats, totals: Floats) -> Any:
        reference = np.exp((totals[totals.argmin()] - totals) * rate)
        excess = weights * np.add.reduce(reference) - reference
        hit = excess > 0
        hit[excess.argmax()], hit[excess.argmin()] = True, False
        return hit

    return rule


def _seesaw(team: Any, least: float) -> Rule:
    def rule(weights: Floats, totals: Floats) -> Any:
        nonlocal team
        if weights.dot(team) < least:
            team = ~team
        return team

    return rule


def _rising(experts: int) -> Rule:
    before = np.full(experts, 1 / experts)

    def rule(weights: Floats, totals: Floats) -> Any:
        change = weights - before
        before[:] = weights
        hit = change > 0
        hit[change.argmax()] = True
        return hit

    return rule
