"""What is audited: a learner, a statement about it, and the rules of the game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

import regretcore.auditing.costs as costs
from regretcore.auditing.judge import Judge
from regretcore.auditing.sizes import Size
from regretcore.auditing.statement import Statement
from regretcore.loading import is_number
from regretcore.protocol.interfaces import Floats, LearnerFactory
from regretcore.settings import Setting
from regretcore.settings.experts import Experts

# Of the 2³² seeds of an audit, those from here up are for its tests.
TEST_SEEDS = 3 << 30


@dataclass(frozen=True, kw_only=True)
class Problem:
    """An audit's question. `probe` fills in what only the learner's play can tell.

    Attributes:
        name: A built-in name, or else an address with a colon, which a saved file never loads.
        params: The learner's parameters, and `let` the user's other letters, as written.
        restrict: Turns any table into one that a claim is about.
        refutes: False if the bound is only a yardstick, and the search goes on past it.
        random: Whether the learner was seen to have randomness of its own.
        precision: The rounding error of one operation, if it is coarser than double precision.
    """

    name: str
    factory: LearnerFactory
    setting: Setting
    statement: Statement
    params: Mapping[str, Any]
    let: Mapping[str, Any]
    feedback: Any
    payment: Any
    kind: Any
    delta: float | None
    assume: tuple[str, ...]
    restrict: Callable[[Floats], Floats] | None
    seed: int
    time_limit: float
    refutes: bool = True
    random: bool = False
    precision: float = 0.0

    @cached_property
    def judge(self) -> Judge:
        return Judge(self.kind or "always", self.statement.sign, self.delta or 0.0, self.refutes)

    @property
    def built_in(self) -> bool:
        return ":" not in self.name

    @property
    def classic(self) -> bool:
        """Whether it is the game of `play`: experts, with losses in [0, 1]."""
        return isinstance(self.setting, Experts) and not self.setting.signed

    @property
    def plain(self) -> bool:
        """Whether it is that game's regret or loss, bounded in the sizes and `L_star`."""
        return self.classic and self.statement.plain and self.restrict is None

    @property
    def batched(self) -> bool:
        """Whether its runs can be played side by side. A user's function sees one learner."""
        return self.built_in and self.classic and not self.statement.functions

    @property
    def binary(self) -> bool:
        return isinstance(self.setting, Experts) and self.setting.binary

    @property
    def perfect(self) -> bool:
        return isinstance(self.setting, Experts) and self.setting.perfect

    @property
    def pays_draws(self) -> bool:
        """An expectation is measured by the mean payment, which has the same one and less noise."""
        return bool(self.payment == "sampled" and self.kind != "expected")

    @property
    def by_chance(self) -> bool:
        """Whether two runs on one table can measure differently."""
        return self.random or self.feedback == "bandit" or self.pays_draws

    @property
    def statistical(self) -> bool:
        """Whether a violation needs a test. No number of equal runs rules out rare randomness."""
        return self.kind not in (None, "always") and (self.by_chance or not self.built_in)

    @property
    def runs_are_dear(self) -> bool:
        """Whether each further run on a table costs as much as the first."""
        return not self.batched and (self.random or self.feedback == "bandit")

    @property
    def runs(self) -> int:
        """Every candidate meets the same seeds, so that few runs are enough to compare them."""
        if not self.by_chance:
            return 1
        if self.kind != "probable":
            return 4 if self.runs_are_dear else 24
        rarity = 1 / (self.delta or 1)
        return int(
            np.clip(rarity / 2, 8, 16) if self.runs_are_dear else np.clip(4 * rarity, 24, 200)
        )

    @property
    def search_seed(self) -> int:
        return self.seed << 32

    @property
    def confirmation_seed(self) -> int:
        return self.search_seed + TEST_SEEDS

    @property
    def user_code(self) -> list[object]:
        functions = (each.function for each in self.statement.functions.values())
        return [self.factory, type(self.setting), self.restrict, *functions]

    def values(self, size: Size) -> tuple[dict[str, Any], dict[str, Any]]:
        """Return the letters that are known before the game, and the learner's parameters."""
        letters = self.setting.letters(*size, self.params)
        letters |= {} if self.delta is None else {"delta": self.delta}
        constants = self.statement.values(letters)
        letters |= {name: value for name, value in constants.items() if is_number(value)}
        return letters, {name: constants[name] for name in self.params}

    def measuring_price(self, rounds: int) -> float:
        """Roughly what the statement costs on one run, beyond what plain regret does."""
        statistics = self.statement.statistics.values()
        readings = 1 + (1 + costs.SEARCH_ZOOMS) * len({each.path for each in statistics} - {None})
        reading = sum(each.price[0] + each.price[1] * rounds for each in statistics)
        reading += 0 if self.statement.plain else costs.STATISTICS
        once = self.setting._comparators_price + costs.FUNCTION * len(self.statement.functions)
        return float(once + readings * reading)

    def run_price(self, size: Size) -> float:
        """Roughly what one more run on a table costs in a test."""
        if self.batched:
            return (size.rounds + costs.RUN) / costs.RUNS_IN_A_BATCHED_ROUND
        a_round = costs.round_price(size.width, bandit=self.feedback == "bandit")
        return costs.RUN + size.rounds * a_round + self.measuring_price(size.rounds)

    def admitted(self, table: Floats) -> Floats:
        """Return the nearest table that meets the assumptions."""
        table = self.setting._admitted(table)
        return table if self.restrict is None else self.restrict(table)

    def size_in_words(self, size: Size) -> str:
        return f"T = {size.rounds}, {self.setting.width_letter} = {size.width}"
