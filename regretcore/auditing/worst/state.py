"""The state of a search for the worst case, and its figures so far."""

from dataclasses import dataclass, field

from regretcore.auditing.judge import SMALLEST_DIVISOR, Ruling
from regretcore.auditing.scope import Scope
from regretcore.auditing.sizes import Size
from regretcore.auditing.worst.findings import WorstSize
from regretcore.auditing.worst.question import Question
from regretcore.auditing.worst.sweep import Sweep
from regretcore.auditing.worst.tuning import Tuner
from regretcore.errors import InputError


@dataclass
class State:
    """`sweep` seeks the largest regret, and `ratios` the largest ratio to a shape that varies."""

    question: Question
    scope: Scope
    spent: float = 0.0
    ladder: list[Size] = field(default_factory=list)
    given: list[Size] = field(default_factory=list)
    sweep: Sweep | None = None
    ratios: Sweep | None = None
    tuner: Tuner | None = None


def rows_of(state: State) -> list[WorstSize]:
    """Return a row for each size that was played, by width and then by horizon."""
    sweep, rows = state.sweep, []
    if sweep is None:
        return []
    for size in sorted(sweep.worst, key=lambda size: size[::-1]):
        regret, shape, ratio = ruling_at(sweep, size).quantity, _fixed_shape(state, size), None
        if shape is not None and shape > SMALLEST_DIVISOR:
            ratio = regret / shape
        elif state.ratios is not None and size in state.ratios.worst:
            ratio = ruling_at(state.ratios, size).tightness
        estimate = sweep.estimates.get(size)
        rows.append(
            WorstSize(
                rounds=size.rounds,
                experts=size.width,
                regret=regret,
                bound=shape,
                tightness=ratio,
                exhausted=size in sweep.exhausted,
                standard_error=estimate.standard_error if estimate else None,
            )
        )
    return rows


def size_of(row: WorstSize) -> Size:
    return Size(row.rounds, row.experts)


def ruling_at(sweep: Sweep, size: Size) -> Ruling:
    estimate = sweep.estimates.get(size)
    return sweep.worst[size].ruling if estimate is None else estimate.judged.ruling


def _fixed_shape(state: State, size: Size) -> float | None:
    shaped = state.question.shaped
    if shaped is None or state.question.shape_varies:
        return None
    try:
        return shaped.statement.bound.value(shaped.values(size)[0])
    except InputError:
        return None
