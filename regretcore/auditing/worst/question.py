"""From a user's arguments to the problems whose worst cases are wanted."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from regretcore.auditing.arguments import mentions, named_values, pose
from regretcore.auditing.problem import Problem
from regretcore.auditing.statement import OWN_BOUND
from regretcore.auditing.worst.dial import Dial, read_dial
from regretcore.convex.domains import length
from regretcore.errors import InputError
from regretcore.formulas import Formula
from regretcore.protocol.interfaces import Floats
from regretcore.settings import Run
from regretcore.settings.convex import Convex
from regretcore.settings.statistics import totals

# Against this yardstick a case scores its own regret.
UNIT = "1"


class NearRivals(Convex):
    """All of space, against rivals in the unit ball. Against all rivals, regret has no maximum."""

    def __init__(self, space: Convex) -> None:
        vars(self).update(vars(space))
        vars(self).pop("_repertoire", None)
        self._has_best = True

    def best(self, run: Run) -> Floats:
        slope = totals(run.losses)
        return -slope / (length(slope) or 1.0) + 0.0

    def _with_more_comparators(self, run: Run) -> Floats | None:
        return run.comparators


@dataclass(frozen=True)
class Question:
    """`regret` ranks cases by the quantity alone, and `shaped` by its ratio to the shape."""

    regret: Problem
    shaped: Problem | None
    dial: Dial | None

    @property
    def shape_varies(self) -> bool:
        """Whether the shape depends on the run. Then its ratio needs a search of its own."""
        statement = self.shaped and self.shaped.statement
        return bool(statement and statement.bound.names & statement.measured)

    def at(self, value: float) -> "Question":
        """Set the dial."""
        assert self.dial is not None
        shaped = self.shaped and _with_letter(self.shaped, self.dial.name, value)
        return Question(_with_letter(self.regret, self.dial.name, value), shaped, self.dial)

    def played_as(self, probed: Problem) -> "Question":
        """Adopt what a probe has learnt of the learner's play."""
        learnt = ("feedback", "payment", "kind", "random", "precision")
        habits = {name: getattr(probed, name) for name in learnt}
        if not isinstance(probed.setting, Convex):
            habits["setting"] = probed.setting
        shaped = self.shaped and replace(self.shaped, **habits)
        return Question(replace(self.regret, **habits), shaped, self.dial)


def ask(learner: Any, shape: Any, tune: Any, options: Mapping[str, Any]) -> Question:
    """`options` are the keywords of `pose`."""
    if isinstance(shape, str) and set(shape) & set("<>="):
        raise InputError(
            f"a shape is a formula with no sign, such as sqrt(T*log(N)); got {shape!r}"
        )
    dial = None if tune is None else read_dial(tune)
    posed, options = _posed(learner, UNIT if shape is None else shape, dial, options)
    statement = posed.statement
    question = Question(
        posed, None if shape is None else posed, dial and dial.suited_to(posed.factory)
    )
    regret = replace(posed, statement=replace(statement, bound=Formula(UNIT)))
    if question.shape_varies:
        scales = dict.fromkeys(("domain", "radius", "lipschitz", "strong_convexity"))
        regret = pose(learner, UNIT, **{**options, **scales, "setting": posed.setting})
    if isinstance(posed.setting, Convex) and not posed.setting._has_best:
        regret = replace(regret, setting=NearRivals(posed.setting))
        names_rival = any(each.path for each in statement.statistics.values())
        if not names_rival and OWN_BOUND not in statement.functions:
            posed = replace(posed, setting=regret.setting)
    shaped = None if shape is None else replace(posed, refutes=False)
    return Question(replace(regret, refutes=False), shaped, question.dial)


def _posed(
    learner: Any, shape: Any, dial: Dial | None, options: Mapping[str, Any]
) -> tuple[Problem, Mapping[str, Any]]:
    """The dial is a parameter, or else a letter in the formulas of the parameters."""
    if dial is None:
        return pose(learner, shape, **options), options
    given = {
        group: named_values(group, options[group], "{'eta': 0.1}") for group in ("params", "let")
    }
    if any(dial.name in group for group in given.values()):
        raise InputError(f"{dial.name} is both given and tuned; leave out its value")
    as_param, as_letter = (
        {**options, group: {dial.name: dial.high, **given[group]}} for group in given
    )
    try:
        return pose(learner, shape, **as_param), as_param
    except InputError:
        if not mentions([*given["params"].values(), *given["let"].values()], dial.name):
            raise
    return pose(learner, shape, **as_letter), as_letter


def _with_letter(problem: Problem, name: str, value: float) -> Problem:
    statement = replace(problem.statement, constants={**problem.statement.constants, name: value})
    if name in problem.params:
        return replace(problem, statement=statement, params={**problem.params, name: value})
    return replace(problem, statement=statement, let={**problem.let, name: value})
