"""The table that learners play on: checked numbers, with names, labels and notes."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from regretcore.data.reading.choice import apply_choices, keep_only
from regretcore.data.reading.gaps import gap_advice, playable_rows
from regretcore.data.reading.grid import LISTED_ROWS, Body, Column, listed_rows, quoted
from regretcore.data.reading.growth import PERCENT_ADVICE, check_form, other_flag
from regretcore.data.reading.labels import take_labels
from regretcore.data.reading.layout import LARGEST_FORECAST, Domain, Layout, RowRanges
from regretcore.data.reading.long_form import pivot, require_wide
from regretcore.data.reading.numbers import MARK_NAMES, decimal_mark, numbers_in, plain_numbers
from regretcore.data.reading.quotes import keep_closes
from regretcore.data.reading.summaries import require_even_labels, require_no_summary
from regretcore.data.reading.suspects import require_data
from regretcore.errors import InputError
from regretcore.protocol.interfaces import Integers
from regretcore.protocol.validation import UNIT_RANGE

CELLS_AT_A_TIME = 1 << 20
SIGN_NOTES = {
    "%": "Percentages are divided by 100.",
    **{mark: f"A {name} separates thousands." for mark, name in MARK_NAMES.items()},
    " ": "A space separates thousands.",
    "'": "An apostrophe separates thousands.",
}


@dataclass(frozen=True, eq=False)
class Table:
    """Numbers with a row for each round or date, oldest first, and how they were read.

    Attributes:
        outcomes: Beside forecasts, what happened; NaN in the last rows, where it is not known yet.
        target: The name of their column.
        ends: The first and the last row that is played, as the user would find them.
    """

    values: NDArray[Any]
    names: tuple[str, ...]
    labels: Column | None = None
    notes: tuple[str, ...] = ()
    outcomes: NDArray[Any] | None = None
    target: str | None = None
    ends: tuple[str, str] = ("", "")


def table_of_array(values: NDArray[Any], layout: Layout, domain: Domain) -> Table:
    """Take an array as it is, so that a mapped file stays on disk."""

    def fault(row: int, column: int, what: str) -> InputError:
        return InputError(f"row {row + 1}, column {column + 1}: {what}")

    _require_domain(values, domain, fault)
    names = tuple(f"column {place}" for place in range(1, values.shape[1] + 1))
    return _oldest_first(Table(values, names), range(1, len(values) + 1), layout)


@np.errstate(all="ignore")  # evidence that overflows is no evidence
def table_of_body(body: Body, layout: Layout, domain: Domain) -> Table:
    _note_empty_rows(body, layout)
    labels = _leave_data(body, layout, domain)
    values = _values(body, layout, domain)
    if not body.chosen and domain.holds != "losses":
        require_data(body, values, layout, domain, labelled=labels is not None)
    if not (layout.all_rows or body.is_array or layout.pivot is not None):
        require_no_summary(body, values, labels)
    playable = np.flatnonzero(playable_rows(body, values, layout))
    if len(playable) < len(values):
        values, labels = values[playable], labels and labels.at(playable)

    def fault(row: int, column: int, what: str) -> InputError:
        if body.numeric[column].position == 1 and _may_label(values) and layout.index is None:
            what += "; if this column labels the rows, add --index"
        return body.fault(body.numeric[column], playable[row], what)

    _require_domain(values, domain, fault)
    if domain.prices:
        check_form(body, values, domain)
    names = _distinct([each.name or f"column {each.position}" for each in body.numeric], body.notes)
    table = Table(values, names, labels, tuple(body.notes))
    if body.target:
        table = Table(values[:, :-1], names[:-1], labels, table.notes, values[:, -1], names[-1])
    return _oldest_first(table, body.rows[playable], layout)


def _leave_data(body: Body, layout: Layout, domain: Domain) -> Column | None:
    """Leave in `body` only the columns to play, and return the labels."""
    apply_choices(body, layout, domain)
    if body.columns and not layout.all_rows:
        require_even_labels(body)
    if layout.pivot is not None:
        pivot(body, layout.pivot)
    else:
        require_wide(body, layout, domain)
    labels = take_labels(body, layout, domain)
    if body.chosen:
        keep_only(body, [each for each in body.columns if each.position in body.chosen], "as asked")
    elif domain.prices:
        keep_closes(body, domain)
    if not body.columns:
        what = "forecasts" if body.target else "numbers"
        raise InputError(f"no column of {what} is left; check --delimiter and --index")
    return labels


def _note_empty_rows(body: Body, layout: Layout) -> None:
    breaks = np.flatnonzero(np.diff(body.rows) > 1)
    runs = [range(body.rows[at] + 1, body.rows[at + 1]) for at in breaks]
    body.empty_rows = RowRanges(runs)
    if len(layout.skip_rows):
        body.empty_rows = [row for row in body.empty_rows if row not in layout.skip_rows]
    if empty := body.empty_rows:
        first = list(islice(empty, LISTED_ROWS))
        body.notes.append(f"Passed over the empty {listed_rows(first, len(empty))}.")


def _may_label(values: NDArray[Any]) -> bool:
    first = values[:, 0]
    return min(values.shape) > 1 and bool((first[1:] > first[:-1]).all())


def _values(body: Body, layout: Layout, domain: Domain) -> NDArray[Any]:
    unclear = any(plain_numbers(each) is None for each in body.numeric)
    if unclear or layout.decimal == "," or (body.delimiter == ";" and not layout.decimal):
        # The mark may not be the point that the bulk conversion took it for.
        body.columns = [each.as_typed for each in body.columns]
        body.target = body.target and body.target.as_typed
    mark = layout.decimal or decimal_mark(body, body.numeric)
    values = np.empty((len(body.rows), len(body.numeric)), order="F")
    signs: set[str] = set()
    for place, column in enumerate(body.numeric):
        values[:, place], found = numbers_in(body, column, mark, declared=bool(layout.decimal))
        if domain.holds == "prices" and "%" in found:
            what = f"--prices takes prices, not returns in percent; {other_flag('returns', domain)}"
            raise body.fault(column, 0, what)
        signs |= found
    values += 0.0  # -0 is 0, whichever parser read it
    if mark == ",":
        body.notes.append("The decimal mark is a comma.")
    body.notes += [SIGN_NOTES.get(sign, f"Dropped the sign {sign!r}.") for sign in sorted(signs)]
    return values


def _require_domain(
    values: NDArray[Any], domain: Domain, fault: Callable[[int, int, str], InputError]
) -> None:
    size = max(1, CELLS_AT_A_TIME // values.shape[1])
    for start in range(0, len(values), size):
        admitted = domain.admits(values[start : start + size])
        if not admitted.all():
            row, column = np.argwhere(~admitted)[0] + (start, 0)
            raise fault(row, column, _complaint(values, float(values[row, column]), domain))


def _complaint(values: NDArray[Any], value: float, domain: Domain) -> str:
    if np.isnan(value):
        gaps = int(np.isnan(values.min(axis=1)).sum())
        return f"nan is not a finite number; {gap_advice(gaps, len(values))}"
    if np.isinf(value):
        return f"{value} is not a finite number"
    if domain.holds == "forecasts":
        return f"{value:.15g} is over {LARGEST_FORECAST:g} in size"
    if domain.holds == "returns":
        return f"the return {value:.15g} is not above -1; {PERCENT_ADVICE}"
    if domain.prices:
        what = (
            f"the {'price' if domain.holds == 'prices' else 'ratio'} {value:.15g} is not positive"
        )
        returns = value < 0 or abs(values).max() < 1
        return what + f"; {other_flag('returns', domain)}" * bool(returns)
    low, high = domain.loss_range
    if domain.advice:
        return f"{value!r} is outside [{low:g}, {high:g}]; {domain.advice}"
    least, most = np.fmin.reduce(values, axis=None), np.fmax.reduce(values, axis=None)
    return (
        f"the loss {value!r} is outside [{low:g}, {high:g}]; the table runs from {least:.15g} to "
        f"{most:.15g}, so declare the losses' range with --range LOW..HIGH"
        + (", or add --prices if these are prices" if least > 0 else "")
        + "; if the columns forecast one of them, name it with --target COLUMN"
        * (domain.loss_range == UNIT_RANGE)
    )


def _distinct(names: Sequence[str], notes: list[str]) -> tuple[str, ...]:
    taken, seen, distinct = set(names), Counter[str](), []
    for name in names:
        seen[name] += 1
        own = name
        if seen[name] > 1:
            while (own := f"{name} ({seen[name]})") in taken:
                seen[name] += 1
            notes.append(f"The name {quoted(name)} repeats, so one is now {quoted(own)}.")
        distinct.append(own)
    return tuple(distinct)


def _oldest_first(table: Table, rows: range | Integers, layout: Layout) -> Table:
    if layout.reverse:
        rows = rows[::-1]
        table = replace(
            table,
            values=table.values[::-1],
            outcomes=None if table.outcomes is None else table.outcomes[::-1],
            labels=table.labels and table.labels.at(slice(None, None, -1)),
            notes=(*table.notes, "The rows are played from the last to the first."),
        )

    def described(at: int) -> str:
        label = quoted(table.labels.cells[at])[1:-1] if table.labels else ""
        return f"row {rows[at]}" + (f" ({label})" if label else "")

    pending = 0 if table.outcomes is None else int(np.isnan(table.outcomes).sum())
    return replace(table, ends=(described(0), described(-1 - pending)))
