"""The learners named for a run, each with the parameters that it takes."""

import inspect
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from regretcore.data.reading.layout import Domain
from regretcore.errors import InputError, LearnerError, unknown_name
from regretcore.loading import (
    built_in_name,
    evaluate_params,
    load_learner,
    param_formulas,
)
from regretcore.protocol.construction import (
    SUPPLIED,
    declares,
    name_of,
    takes_any_keyword,
    takes_relatives,
)
from regretcore.protocol.interfaces import LearnerFactory
from regretcore.protocol.validation import parameters

DEFAULTS = {"losses": "hedge", "forecasts": "ml-poly"}


@dataclass(frozen=True)
class Contestant:
    """A learner's class, under the name that the user gave.

    Attributes:
        built_in: Its name in the catalogue. A subclass has none, as it may play differently.
        params: Its share of the parameters, as they were given.
        keywords: Their values for this table.
    """

    name: str
    factory: LearnerFactory
    built_in: str | None
    params: Mapping[str, Any]
    keywords: Mapping[str, Any] = field(default_factory=dict)

    def sized(self, rounds: int, experts: int) -> "Contestant":
        formulas = param_formulas(self.factory, self.params)
        letters = {"T": rounds, "N": experts}
        return replace(self, keywords=evaluate_params(self.params, formulas, letters))

    @contextmanager
    def blamed(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            raise InputError(f"{self.name}: {error}") from error
        except LearnerError as error:
            raise LearnerError(f"{self.name}: {error}", error.round) from error
        except SystemExit as error:
            raise LearnerError(f"{self.name}: it called sys.exit") from error


def load_contestants(learners: Any, params: Mapping[str, Any], domain: Domain) -> list[Contestant]:
    params = parameters(params)
    if learners is None:
        learners = DEFAULTS.get(domain.holds, "eg")
    several = isinstance(learners, Iterable) and not isinstance(learners, str)
    contestants = []
    for learner in learners if several else [learners]:
        factory = load_learner(learner)
        name = learner if isinstance(learner, str) else name_of(learner)
        if takes_relatives(factory) and not domain.prices:
            raise InputError(f"{name} learns from prices, not from losses; add --prices")
        own = {key: value for key, value in params.items() if _takes(factory, key)}
        contestants.append(Contestant(name, factory, built_in_name(factory), own))
    if not contestants:
        raise InputError("name at least one learner")
    _require_all_taken(params, contestants)
    return contestants


def _takes(factory: LearnerFactory, key: str) -> bool:
    return declares(factory, key) or takes_any_keyword(factory)


def _require_all_taken(params: Mapping[str, Any], contestants: list[Contestant]) -> None:
    for key in params:
        if not any(key in each.params for each in contestants):
            signatures = (inspect.signature(each.factory) for each in contestants)
            names = {name for each in signatures for name in each.parameters} - set(SUPPLIED)
            if not names:
                raise InputError(f"no learner here takes parameters, but {key!r} was given")
            raise unknown_name("parameter", key, sorted(names))
