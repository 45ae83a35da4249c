"""The `Claim`: a statement, what it assumes, and where it comes from. It stores no status."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from regretcore.claims.fields import require_formulas, require_point
from regretcore.claims.model import Model
from regretcore.claims.words import Words
from regretcore.errors import InputError
from regretcore.formulas import Formula, Relation
from regretcore.protocol.validation import one_of

__all__ = ["Claim", "Kind", "Setting", "Words"]

Kind = Literal["always", "expected", "probable", "lower"]
Setting = Literal[
    "experts",
    "forecasts",
    "convex",
    "portfolio",
    "bandits",
    "games",
    "batch",
    "boosting",
    "control",
]


@dataclass(frozen=True, kw_only=True, eq=False)
class Claim:
    """A guarantee, or a tempting false statement that the audit must refute.

    Attributes:
        id: A permanent name, used on the command line and in page anchors.
        title: A short name, without mathematics.
        context: Who plays what, what the letters mean, and any hypothesis that is not a formula.
        setting: The kind of problem.
        kind: `always` holds on every input, `expected` for the expectations of both sides, and
            `probable` with probability at least 1 − `delta`; `lower` can be forced on any learner.
        learner: The algorithm's name, or None where the claim is about no particular one.
        tuning: Values that the claim fixes, in order; each may use those before it.
        statement: The quantity on the left, and its bound on the right.
        hypotheses: The conditions on its letters.
        point: Values that satisfy the hypotheses, which shows that they do not contradict.
            A search over sequences tries them too.
        notation: The TeX of names that have no usual one.
        source: Where the statement comes from.
        rests_on: The ids of the claims that its argument uses.
        corrected_by: For a false statement, the id of the true one.
        model: The symbolic definitions of its quantities, where it has a proof.
    """

    id: str
    title: Words
    context: Words
    setting: Setting
    kind: Kind
    learner: str | None = None
    tuning: Mapping[str, Formula] = field(default_factory=dict)
    statement: Relation
    hypotheses: tuple[Relation, ...] = ()
    point: Mapping[str, Any] = field(default_factory=dict)
    notation: Mapping[str, str] = field(default_factory=dict)
    source: str
    rests_on: tuple[str, ...] = ()
    corrected_by: str | None = None
    model: Model | None = None

    def __post_init__(self) -> None:
        one_of("kind", self.kind, get_args(Kind))
        one_of("setting", self.setting, get_args(Setting))
        try:
            require_formulas(self.statement, self.hypotheses, self.tuning)
            require_point(lambda: self.tuned(self.point), self.hypotheses, self.tuning)
        except InputError as error:
            raise InputError(f"claim {self.id}: {error}") from None

    @property
    def quantity(self) -> Formula:
        """What is bounded."""
        return self.statement.left

    @property
    def bound(self) -> Formula:
        """The bound; its `expr` is the sympy expression."""
        return self.statement.right

    @property
    def letters(self) -> frozenset[str]:
        """Every name in its statement, hypotheses and tuning."""
        formulas: list[Formula | Relation] = [*self.hypotheses, *self.tuning.values()]
        return self.statement.names.union(self.tuning, *(each.names for each in formulas))

    @property
    def expected_verdict(self) -> Literal["survived", "refuted"]:
        """The verdict that an audit should reach."""
        return "survived" if self.corrected_by is None else "refuted"

    def tuned(self, values: Mapping[str, Any]) -> dict[str, Any]:
        """Return `values` with every tuned value that they determine."""
        known = dict(values)
        for name, formula in self.tuning.items():
            if formula.names <= known.keys():
                known[name] = formula.value(known)
        return known
