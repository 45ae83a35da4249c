"""The learners that can be named on the command line."""

from importlib import import_module
from typing import Any

from regretcore.errors import unknown_name

# Given by address, so that listing the names imports nothing.
BUILT_IN = {
    "hedge": "experts:Hedge",
    "ftl": "experts:FollowTheLeader",
    "anytime-hedge": "experts:AnytimeHedge",
    "doubling-hedge": "experts:DoublingHedge",
    "small-loss-hedge": "experts:SmallLossHedge",
    "adahedge": "experts:AdaHedge",
    "fixed-share": "experts:FixedShare",
    "optimistic-hedge": "experts:OptimisticHedge",
    "prod": "experts:Prod",
    "blum-mansour": "experts:BlumMansour",
    "regret-matching": "experts:RegretMatching",
    "regret-matching-plus": "experts:RegretMatchingPlus",
    "ml-poly": "experts:MLPoly",
    "halving": "experts:Halving",
    "weighted-majority": "experts:WeightedMajority",
    "cover": "experts:Cover",
    "ogd": "convex:ExpertsOGD",
    "exp3": "bandits:Exp3",
    "exp3-ix": "bandits:Exp3IX",
    "tsallis-inf": "bandits:TsallisINF",
}
# These learn from price relatives, not from losses.
ON_PRICES = {"eg": "convex:EGPortfolio"}
NAMED = BUILT_IN | ON_PRICES
# These play points of a convex set.
ON_DOMAINS = {
    "projected-ogd": "convex:OGD",
    "ogd": "convex:OGD",
    "lazy-ogd": "convex:LazyOGD",
    "ftrl": "convex:FTRL",
    "adagrad": "convex:AdaGrad",
    "adam": "convex:Adam",
    "amsgrad": "convex:AMSGrad",
    "kt": "convex:CoinBetting",
}


def addresses(*, on_domain: bool) -> dict[str, str]:
    """Return every name. `ogd` has two meanings, and `on_domain` chooses between them."""
    return NAMED | ON_DOMAINS if on_domain else ON_DOMAINS | NAMED


def built_in(name: str, *, on_domain: bool = False) -> type[Any]:
    """Return the class behind a built-in learner's name."""
    known = addresses(on_domain=on_domain)
    if name not in known:
        raise unknown_name("learner", name, known)
    package, attribute = known[name].split(":")
    learner: type[Any] = getattr(import_module(f"regretcore.{package}"), attribute)
    return learner
