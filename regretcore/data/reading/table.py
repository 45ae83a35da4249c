"""The table that learners play on: checked numbers, with names, labels and notes."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from regretcore.data.reading.grid import LISTED_ROWS, Body, Column, listed_rows, quoted
from regretcore.data.reading.labels import take_labels
from regretcore.data.reading.layout import Domain, Layout, RowRanges
from regretcore.data.reading.numbers import MARK_NAMES, decimal_mark, numbers_in
from regretcore.data.reading.vocabulary import QUOTE_NAME
from regretcore.errors import InputError, unknown_name

CELLS_AT_A_TIME = 1 << 20
LEAST_SUMMED_ROWS = 3
# OPEN and LOW are also tickers, so two such names prove nothing.
LEAST_QUOTE_KINDS = 3
SIGN_NOTES = {
    "%": "Percentages are divided by 100.",
    **{mark: f"A {name} separates thousands." for mark, name in MARK_NAMES.items()},
    " ": "A space separates thousands.",
    "'": "An apostrophe separates thousands.",
}


@dataclass(frozen=True, eq=False)
class Table:
    """Numbers with a row for each round or date, oldest first, and how they were read."""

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
    return _oldest_first(Table(values, names), layout)


def table_of_body(body: Body, layout: Layout, domain: Domain) -> Table:
    _note_empty_rows(body, layout)
    _skip_columns(body, layout)
    labels = take_labels(body, layout, domain)
    if not body.columns:
        raise InputError("no column of numbers is left; check --delimiter and --index")
    if domain.prices:
        _require_assets(body)
    values = _values(body, layout, domain)
    summed = _ends_in_sums(values)
    advice = f"if it is a row of totals, add --skip-rows {body.rows[-1]}"

    def fault(row: int, column: int, what: str) -> InputError:
        if summed and row == len(values) - 1:
            what += f"; {advice}"
        elif body.columns[column].position == 1 and _may_label(values) and layout.index is None:
            what += "; if this column labels the rows, add --index"
        return body.fault(body.columns[column], row, what)

    _require_domain(values, domain, fault)
    if summed:
        body.notes.append(f"The last row is the sum of the others and counts as data; {advice}.")
    names = _distinct([each.name or f"column {each.position}" for each in body.columns], body.notes)
    return _oldest_first(Table(values, names, labels, tuple(body.notes)), layout)


def _note_empty_rows(body: Body, layout: Layout) -> None:
    breaks = np.flatnonzero(np.diff(body.rows) > 1)
    runs = [range(body.rows[at] + 1, body.rows[at + 1]) for at in breaks]
    empty: Collection[int] = RowRanges(runs)
    if len(layout.skip_rows):
        empty = [row for row in empty if row not in layout.skip_rows]
    if empty:
        first = list(islice(empty, LISTED_ROWS))
        body.notes.append(f"Passed over the empty {listed_rows(first, len(empty))}.")


def _skip_columns(body: Body, layout: Layout) -> None:
    columns = body.columns
    for wanted in map(str, layout.skip_columns):
        found = [each for each in columns if each.name == wanted] or [
            each for each in columns if str(each.position) == wanted
        ]
        if not found:
            raise unknown_name("column", wanted, (c.name or str(c.position) for c in columns))
        body.columns = [each for each in body.columns if all(each is not gone for gone in found)]
        body.notes += [f"Left out {each}, as asked." for each in found]


def _require_assets(body: Body) -> None:
    quotes = [(each, QUOTE_NAME.match(each.name or "")) for each in body.columns]
    by_kind = {match[1].lower(): column for column, match in quotes if match}
    if len(by_kind) >= LEAST_QUOTE_KINDS:
        raise InputError(
            f"{', '.join(map(str, by_kind.values()))} describe one asset, but --prices takes each "
            "column for an asset; keep one price of each and drop the rest with --skip-columns"
        )


def _may_label(values: NDArray[Any]) -> bool:
    first = values[:, 0]
    return min(values.shape) > 1 and bool((first[1:] > first[:-1]).all())


def _values(body: Body, layout: Layout, domain: Domain) -> NDArray[Any]:
    mark = layout.decimal or decimal_mark(body, body.columns)
    values = np.empty((len(body.rows), len(body.columns)), order="F")
    signs: set[str] = set()
    for place, column in enumerate(body.columns):
        values[:, place], found = numbers_in(body, column, mark, declared=bool(layout.decimal))
        if domain.prices and "%" in found:
            raise body.fault(column, 0, "--prices takes prices, not returns in percent")
        signs |= found
    if mark == ",":
        body.notes.append("The decimal mark is a comma.")
    body.notes += [SIGN_NOTES.get(sign, f"Dropped the sign {sign!r}.") for sign in sorted(signs)]
    return values


def _ends_in_sums(values: NDArray[Any]) -> bool:
    if len(values) <= LEAST_SUMMED_ROWS:
        return False
    above, last = values[:-1], values[-1]
    with np.errstate(all="ignore"):
        return bool(np.allclose(above.sum(axis=0), last, rtol=1e-3) and last.max() > above.max())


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
    if not np.isfinite(value):
        return f"{value} is not a finite number"
    if domain.prices:
        return f"the price {value:.15g} is not positive"
    low, high = domain.loss_range
    if domain.advice:
        return f"{value!r} is outside [{low:g}, {high:g}]; {domain.advice}"
    least, most = np.fmin.reduce(values, axis=None), np.fmax.reduce(values, axis=None)
    return (
        f"the loss {value!r} is outside [{low:g}, {high:g}]; the table runs from {least:.15g} to "
        f"{most:.15g}, so declare the losses' range with --range LOW..HIGH"
        + (", or add --prices if these are prices" if least > 0 else "")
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


def _oldest_first(table: Table, layout: Layout) -> Table:
    if not layout.reverse:
        return table
    labels = table.labels and replace(table.labels, cells=table.labels.cells[::-1])
    notes = (*table.notes, "The rows are played from the last to the first.")
    return Table(table.values[::-1], table.names, labels, notes)
