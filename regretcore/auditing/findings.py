"""What an audit found."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

ONLY_REPLAYED = ("nothing: only the witness was replayed",)

# With more than this share of the sizes skipped, surviving the rest says too little.
MOST_SKIPPED = 0.9
UNREPEATABLE = (
    "With this version of Hypothesis, the same seed may not repeat the search. The verdict stands, "
    "and a saved witness still replays. For repeatable searches, update regretcore or install an "
    "older Hypothesis."
)

COLUMNS = {"experts": "expert", "bandits": "expert", "portfolio": "asset"}

Verdict = Literal["survived", "refuted", "learner-error", "inconclusive"]


@dataclass(frozen=True, kw_only=True)
class Witness:
    """The shrunk counterexample, or else the worst case found.

    Attributes:
        regret: The bounded quantity: in a statistical audit, its estimated mean or quantile.
        bound: The bound at this case. Both are None where a learner's error prevents them.
        data: The setting's own data as plain lists and numbers, such as `losses` or `matrix`.
            A sequence also has `params` as evaluated, and may have the learner's `plays`, the
            worst `comparator` and the `letters` that were measured. Where play is random it has
            `seed` and `runs` (the runs use `seed`, `seed` + 1, …), the number of its `test`,
            and for a single run its `draws`.
        description: The case in words.
        confirmation: How a violation was confirmed.
    """

    regret: float | None
    bound: float | None
    data: Mapping[str, Any] = field(repr=False)
    description: str = ""
    confirmation: str | None = None

    @property
    def losses(self) -> list[list[float]] | None:
        """The table that was played, in settings that have one: losses, gradients or relatives."""
        return self.data.get("losses")

    def to_dict(self) -> dict[str, Any]:
        """Return the fields, with the setting's data beside them."""
        fields = {name: value for name, value in vars(self).items() if name != "data"}
        return fields | dict(self.data)


@dataclass(frozen=True, kw_only=True)
class SizeResult:
    """The worst case found at one size.

    Attributes:
        rounds: The horizon, T.
        experts: The number of experts, N, or the dimension, d.
        regret: The bounded quantity in that case.
        bound: The bound in that case.
        tightness: regret/bound, or None where the bound is not positive.
        exhausted: Whether every table of this size with only extreme entries was covered.
    """

    rounds: int
    experts: int
    regret: float
    bound: float
    tightness: float | None
    exhausted: bool = False


@dataclass(frozen=True, kw_only=True)
class Findings:
    """A report's fields, for the code that prints and draws them. `Report` describes each."""

    verdict: Verdict
    complete: bool = True
    setting: str
    kind: str
    claim: str | None = None
    learner: str | None
    params: Mapping[str, Any]
    formula: str
    seed: int
    tightness: float | None
    witness: Witness | None
    notes: tuple[str, ...] = ()
    quantity: str = "regret"
    feedback: str | None = None
    payment: str | None = None
    delta: float | None = None
    assume: tuple[str, ...] = ()
    budget: int | None = None
    rounds_played: int | None = None
    seeds: Mapping[str, int] = field(default_factory=dict)
    false_alarm: float | None = None
    error: str | None = None
    sizes: tuple[SizeResult, ...] = field(default=(), repr=False)
    searched: tuple[str, ...] = ()
    exhausted: tuple[str, ...] = ()
    sign: str = "<="
    let: Mapping[str, Any] = field(default_factory=dict)
    statistics: Mapping[str, str] = field(default_factory=dict)
    geometry: Mapping[str, Any] = field(default_factory=dict)
    covers: str | None = None
    skipped: float | None = None
    warnings: tuple[str, ...] = ()
    random: bool = False

    @property
    def _column(self) -> str:
        """What a column of the witness's table is."""
        return COLUMNS.get(self.setting, "coordinate")

    @property
    def _width_letter(self) -> str:
        """The letter for what `sizes` call `experts`: N, or d for a dimension."""
        return "N" if self.setting in COLUMNS else "d"
