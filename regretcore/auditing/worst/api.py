"""`worst_case`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from regretcore.auditing.api import Function
from regretcore.auditing.arguments import TIME_LIMIT
from regretcore.auditing.scope import Counts, chosen_widths, read_scope
from regretcore.auditing.worst.procedure import WorstCaseSearch
from regretcore.auditing.worst.question import ask
from regretcore.auditing.worst.result import WorstCase
from regretcore.convex import Domain
from regretcore.settings import Setting
from regretcore.settings.experts import OverExperts

# Of an audit's default budget. An audit must find a rare violation; a slope needs less.
DEFAULT_SHARE = 0.4


def worst_case(
    learner: Any,
    shape: str | Function | None = None,
    *,
    tune: str | Mapping[str, tuple[float, float] | str] | None = None,
    params: Mapping[str, Any] | None = None,
    experts: Counts = OverExperts.widths,
    rounds: Counts = range(1, 2001),
    feedback: str | None = None,
    payment: str | None = None,
    kind: str | None = None,
    delta: float | None = None,
    assume: str | Iterable[str] = (),
    quantity: str | Function = "regret",
    statistics: Mapping[str, str | Function] | None = None,
    let: Mapping[str, str | float] | None = None,
    domain: str | Domain | None = None,
    dimension: Counts | None = None,
    radius: float | None = None,
    lipschitz: float | None = None,
    strong_convexity: float | None = None,
    setting: Setting | type[Setting] | str | None = None,
    tables: Sequence[Any] = (),
    budget: str | int = "default",
    seed: int = 0,
    jobs: int | None = None,
    time_limit: float = TIME_LIMIT,
    progress: Callable[[int, int], None] | None = None,
) -> WorstCase:
    """Search for a learner's largest regret at each horizon, and say how it grows.

    The figures are lower estimates: a sequence that the search missed may be worse. On all of
    space, the regret is taken against rivals of norm at most 1. Ctrl-C returns the best so far,
    with `complete` false. The arguments that are not listed here are those of `audit`.

    Args:
        learner: A class, a built-in name such as `hedge`, `file.py:Class` or `module:Class`.
        shape: A bound without its constant, such as `sqrt(T*log(N))`, written as for `audit`.
            The result's `constant` is the largest regret/shape that was found.
        tune: A name and its range, as `eta=0.01..2` or `{"eta": (0.01, 2)}`: a parameter, or a
            letter in the parameters' formulas. The result is for the value whose worst case at
            the longest horizon was least. It keeps to whole numbers if the ends are whole and the
            parameter is annotated `int`.
        rounds: The horizons. Of more than 12, only a ladder is played, each about half the next.
        kind: `expected` for the mean, `probable` for the level that is exceeded with probability
            `delta`, or `always` for the worst run. Where play is random, the default is the mean.
        budget: As for `audit`, except that `default` is two fifths as large.

    Raises:
        InputError: An argument is invalid, or a function of yours failed.
        LearnerError: The learner raised, hung, or made a play that is not allowed.

    Examples:
        >>> result = worst_case("ftl", experts=2, rounds="1..100", budget=20_000)
        >>> result.growth, round(result.exponent, 1)
        ('linear', 1.0)
    """
    options = {
        "params": params,
        "feedback": feedback,
        "payment": payment,
        "kind": kind,
        "delta": delta,
        "assume": assume,
        "quantity": quantity,
        "statistics": statistics,
        "let": let,
        "domain": domain,
        "radius": radius,
        "lipschitz": lipschitz,
        "strong_convexity": strong_convexity,
        "setting": setting,
        "seed": seed,
        "time_limit": time_limit,
    }
    question = ask(learner, shape, tune, options)
    widths = chosen_widths(question.regret.setting, experts, dimension)
    scope = read_scope(question.regret.setting, rounds, widths, tables, budget, jobs)
    if budget == "default":
        scope = replace(scope, budget=round(DEFAULT_SHARE * scope.budget))
    return WorstCaseSearch(question, scope, progress).result()
