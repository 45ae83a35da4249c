"""What a reader should know about a worst case."""

from collections.abc import Iterator

from regretcore.auditing.judge import SMALLEST_DIVISOR
from regretcore.auditing.worst.findings import WorstSize
from regretcore.auditing.worst.question import NearRivals
from regretcore.auditing.worst.state import State, ruling_at, size_of
from regretcore.auditing.worst.tuning import Tuner

NEARLY_NOTHING = 0.2


def notes_on(state: State, complete: bool) -> Iterator[str]:
    problem, sweep = state.question.regret, state.sweep
    if sweep is None:
        return
    if isinstance(problem.setting, NearRivals):
        shaped = state.question.shaped
        everywhere = shaped is not None and not isinstance(shaped.setting, NearRivals)
        yield "On all of space, the regret is taken against rivals of norm at most 1. " + (
            "The constant is taken against rivals of every norm."
            if everywhere
            else "For rivals of every norm, give a shape in their norm U."
        )
    if problem.statistical:
        runs = [each.judged.data["runs"] for each in sweep.estimates.values()]
        yield (
            "Play is random, so the figures are estimates, and chance may raise or lower them. "
            + (
                f"Each size's table was fixed first, and then played on {min(runs):,} fresh seeds."
                if complete and runs
                else "They were not measured again on fresh seeds, so they may be too high."
            )
        )
    elif problem.by_chance:
        yield "Play is random, and each figure is that of the worst single run."


def warnings_on(state: State, rows: list[WorstSize]) -> Iterator[str]:
    """What weakens the headline figures, and so stands beside them."""
    problem, sweep = state.question.regret, state.sweep
    if sweep is None:
        return
    if sweep.skipped:
        size = min(sweep.skipped)
        example = f"{problem.size_in_words(size)}, where {sweep.skipped[size]}"
        yield f"Sizes skipped: {len(sweep.skipped):,}, such as {example}."
    if any(size not in sweep.worst and size not in sweep.skipped for size in state.given):
        yield "A table that was given was skipped: an assumption fails on it."
    yield from _shape_notes(state, rows)
    yield from _tuning_notes(state.tuner)


def _shape_notes(state: State, rows: list[WorstSize]) -> Iterator[str]:
    shaped, ratios = state.question.shaped, state.ratios
    if shaped is None:
        return
    for row in rows:
        size, regret, shape = size_of(row), row.regret, row.bound
        if ratios is not None and size in ratios.worst:
            regret, shape = ruling_at(ratios, size).quantity, ruling_at(ratios, size).bound
        if shape is not None and shape <= SMALLEST_DIVISOR < regret:
            yield (
                f"No constant covers a case with {shaped.size_in_words(size)}: the shape is "
                f"{shape:.3g} there, and the quantity {regret:.6g}. Such sizes are left out of the "
                "constant; add a term to the shape to cover them."
            )
            break
    rulings = [ruling_at(ratios, size) for size in ratios.worst] if ratios else []
    top = max(rulings, key=lambda each: each.tightness or 0.0, default=None)
    if top is not None and top.tightness and top.bound < NEARLY_NOTHING * min(top.quantity, 1):
        yield (
            f"The constant comes from a case in which the shape is only {top.bound:.3g}, so "
            "there may be no true constant; try adding a term to the shape."
        )
    if state.question.shape_varies:
        undefined = ratios is not None and bool(ratios.skipped or "undefined" in ratios.unmeasured)
    else:
        undefined = any(row.bound is None for row in rows)
    if undefined:
        yield "Cases in which the shape is undefined are left out of the constant."


def _tuning_notes(tuner: Tuner | None) -> Iterator[str]:
    if tuner is None:
        return
    dial, figures = tuner.dial, tuner.figures
    refused = {
        value: next(iter(each.skipped.values()))
        for value, each in sorted(tuner.sweeps.items())
        if value not in figures and each.skipped
    }
    if refused:
        value, reason = next(iter(refused.items()))
        yield f"Values skipped: {len(refused)}, such as {dial.name} = {value:g}, where {reason}."
    if len(figures) > 1 and max(figures.values()) - min(figures.values()) < SMALLEST_DIVISOR:
        yield f"Every value of {dial.name} had the same worst case."
    elif tuner.leader in (dial.low, dial.high):
        yield f"The best {dial.name} is at an end of its range, so a better one may lie beyond."
    if tuner.sweeps and next(iter(tuner.sweeps.values())).problem.statistical:
        yield (
            f"The values of {dial.name} were compared on the search's own few seeds, so their "
            "figures are rougher, and tend to be higher, than those by horizon."
        )
