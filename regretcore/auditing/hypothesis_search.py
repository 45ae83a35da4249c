"""Hypothesis as a search engine: it draws examples, climbs a score, and shrinks a violation."""

import math
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Generic, TypeVar
from unittest.mock import Mock, patch

import hypothesis
from hypothesis import HealthCheck, Phase, Verbosity
from hypothesis.errors import FlakyStrategyDefinition
from hypothesis.strategies import DrawFn, SearchStrategy, composite, integers, lists

Example = TypeVar("Example")

DRAWS_PER_EXAMPLE = 5
# Hypothesis asks for constants on one draw in twenty, so a probe must make many draws.
PROBE_LENGTH, PROBE_EXAMPLES = 50, 100

_patching = threading.RLock()


@dataclass
class Exploration(Generic[Example]):
    """Every scored example in the order drawn, and the simplest one that broke the threshold."""

    scored: list[tuple[float, Example]] = field(default_factory=list)
    counterexample: Example | None = None

    def best(self, count: int) -> list[tuple[float, Example]]:
        return sorted(self.scored, key=lambda pair: -pair[0])[:count]


class _Violation(Exception):
    """Tells Hypothesis to shrink."""


class _Stop(BaseException):
    """Leaves Hypothesis at once; an ordinary exception would be replayed and shrunk."""


def explore(
    strategy: SearchStrategy[Example],
    score: Callable[[Example], float | None],
    *,
    examples: int,
    seed: int,
    refutes_above: float = math.inf,
    shrinks: int = 300,
) -> Exploration[Example]:
    """Draw up to `examples` examples, steering toward a high score. One seed gives one result.

    A score of None skips the example. The first score above `refutes_above` ends the search, and
    up to `shrinks` more calls then simplify that example. An exception in `score` is passed on.
    """
    found: Exploration[Example] = Exploration()
    errors: list[Exception] = []
    shrinks_left = shrinks
    # The target phase can redraw for ever without using up its examples, so draws are capped.
    draws_left = DRAWS_PER_EXAMPLE * (examples + shrinks)

    @composite
    def capped(draw: DrawFn) -> Example:
        nonlocal draws_left
        if (draws_left := draws_left - 1) < 0:
            raise _Stop
        return draw(strategy)

    def attempt(example: Example) -> None:
        nonlocal shrinks_left
        if found.counterexample is not None and (shrinks_left := shrinks_left - 1) < 0:
            raise _Stop
        try:
            value = score(example)
        except Exception as error:
            errors.append(error)
            raise _Stop from None
        if value is None:
            return
        found.scored.append((value, example))
        if value > refutes_above:
            found.counterexample = example
            raise _Violation
        if math.isfinite(value):
            hypothesis.target(float(value))

    with _without_local_constants() if is_repeatable() else nullcontext():
        try:
            _search(capped(), attempt, examples, seed)
        except FlakyStrategyDefinition:  # how Hypothesis sees a draw that the cap cut short
            if draws_left >= 0:
                raise
    if errors:
        raise errors[0]
    return found


@cache
def is_repeatable() -> bool:
    """Whether this Hypothesis lets its constants be switched off, so that a seed fixes the draws.

    The hook is private and may change in any way, so it is tried, and any error means no.
    """

    def stop_once_asked(_: list[int]) -> None:
        if hook.called:
            raise _Stop

    with suppress(Exception), _without_local_constants() as hook:
        _search(lists(integers(), min_size=PROBE_LENGTH), stop_once_asked, PROBE_EXAMPLES, 0)
        return hook.called
    return False


def _search(
    strategy: SearchStrategy[Example], attempt: Callable[[Example], None], examples: int, seed: int
) -> None:
    options = hypothesis.settings(
        hypothesis.settings.get_profile("default"),
        max_examples=examples,
        phases=(Phase.generate, Phase.target, Phase.shrink),
        database=None,
        deadline=None,
        derandomize=False,
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
        verbosity=Verbosity.quiet,
    )
    with suppress(_Violation, _Stop):
        hypothesis.seed(seed)(options(_given(strategy)(attempt)))()


def _given(strategy: SearchStrategy[Any]) -> Any:
    """`given` refuses to be called inside a running test, which it tracks per thread."""
    if not hypothesis.currently_in_test_context():
        return hypothesis.given(strategy)
    with ThreadPoolExecutor(1) as elsewhere:
        return elsewhere.submit(hypothesis.given, strategy).result()


@contextmanager
def _without_local_constants() -> Iterator[Mock]:
    """Hypothesis mixes in literals from loaded local modules, so draws would depend on imports.

    It has no setting for this. A clean process would do as well, at a second's cost per audit.
    """
    from hypothesis.internal.conjecture import providers
    from hypothesis.internal.constants_ast import Constants

    hook = Mock(side_effect=lambda: Constants())
    with _patching, patch.multiple(providers, _get_local_constants=hook, CONSTANTS_CACHE={}):
        yield hook
