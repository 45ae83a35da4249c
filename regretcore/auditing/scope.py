"""How far an audit goes: its sizes, and how its budget is shared."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from regretcore.auditing.given_tables import tables_to_try
from regretcore.auditing.problem import Problem
from regretcore.auditing.search.battery import LONG_GAME, battery_games, long_games, price_of
from regretcore.auditing.sizes import read_sizes
from regretcore.errors import InputError
from regretcore.protocol.interfaces import Floats
from regretcore.protocol.validation import whole_number
from regretcore.settings import Setting
from regretcore.settings.experts import OverExperts

Counts = int | str | Iterable[int]

# The named budgets at a longest horizon of 1,000, and the fewest runs of that horizon they allow.
BUDGETS = {"quick": (100_000, 40), "default": (2_200_000, 60)}
MOST_BUDGET = 10**12
# Below this, starting workers takes longer than the search.
WORTH_SHARING = 400_000
# The plain tables may take this share of a budget in rounds. To a named one they are added, up to
# this many times the quick one.
BATTERY_SHARE, MOST_QUICK_BUDGETS = 2 / 3, 10


@dataclass(frozen=True, kw_only=True)
class Scope:
    """With a `named` budget, the plain tables and any long games come on top of it.

    `notes` say how the given tables were read.
    """

    horizons: Sequence[int]
    widths: Sequence[int]
    tables: Sequence[Floats]
    budget: int
    jobs: int | None
    notes: Sequence[str]
    named: bool = False
    plays_long_games: bool = False

    @property
    def witness_horizons(self) -> Sequence[int]:
        if not self.plays_long_games:
            return self.horizons
        return [*self.horizons, *range(self.horizons[-1] + 1, LONG_GAME + 1)]

    @property
    def battery_allowance(self) -> float:
        if not self.named:
            return BATTERY_SHARE * self.budget
        return MOST_QUICK_BUDGETS * rounds_in("quick", self.horizons[-1])

    def whole_budget(self, problem: Problem) -> int:
        if not self.named:
            return self.budget
        battery = battery_games(problem, dict.fromkeys(self.widths, self.horizons[-1]))
        extra = min(price_of(problem, battery), self.battery_allowance)
        if self.plays_long_games:
            extra += price_of(problem, long_games(problem, self.widths))
        return self.budget + round(extra)

    @property
    def workers(self) -> int:
        """The number of workers, where −1 leaves it to joblib."""
        return self.jobs or (-1 if self.budget >= WORTH_SHARING else 1)


def read_scope(
    setting: Setting,
    rounds: Counts,
    widths: Counts,
    tables: Sequence[Any],
    budget: str | int,
    jobs: int | None,
) -> Scope:
    called = "experts" if isinstance(setting, OverExperts) else "dimension"
    horizons, counts = read_sizes(rounds, widths, called)
    for count in (counts[0], counts[-1]):
        setting.arguments(1, count)
    given, notes = tables_to_try(tables, setting)
    return Scope(
        horizons=horizons,
        widths=counts,
        tables=given,
        budget=rounds_in(budget, horizons[-1]),
        jobs=None if jobs is None else whole_number("jobs", jobs, 1, 4096),
        notes=notes,
    )


def chosen_widths(setting: Setting, experts: Counts, dimension: Counts | None) -> Counts:
    if isinstance(setting, OverExperts):
        if dimension is not None:
            raise InputError("a dimension goes with a domain, as in --domain ball; or give experts")
        return experts
    if experts is not OverExperts.widths:
        raise InputError(f"the {setting.name} setting has no experts; give a dimension instead")
    return setting.widths if dimension is None else dimension


def rounds_in(budget: str | int, longest: int) -> int:
    if not isinstance(budget, str):
        return whole_number("budget", budget, 1, MOST_BUDGET)
    if budget not in BUDGETS:
        raise InputError(f"budget must be quick, default or a number of rounds, got {budget!r}")
    usual, fewest_runs = BUDGETS[budget]
    return max(int(round(usual * (max(longest, 50) / 1000) ** 0.4, -3)), fewest_runs * longest)
