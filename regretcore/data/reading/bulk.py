"""Converting the middle of a long, regular text file in bulk.

The top and the bottom are cut as in any file, with blank lines standing in for the middle. The
result is the body that the whole text would give, or None wherever that is not certain.
"""

import csv
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from regretcore.data.reading.body import TOP_ROWS, body_of
from regretcore.data.reading.delimited import grid_of_delimited
from regretcore.data.reading.grid import TEXT, Body, Column, require_size
from regretcore.data.reading.layout import Domain, Layout
from regretcore.data.reading.numbers import plain_numbers
from regretcore.errors import InputError

TOP_LINES, BOTTOM_LINES = TOP_ROWS + 50, 50


def body_in_bulk(text: str, delimiter: str, layout: Layout, domain: Domain) -> Body | None:
    with suppress(InputError, ValueError):  # the careful reading finds the fault and its place
        # Blank lines would fill the memory with a list of nothing.
        lines = [] if delimiter == " " or "\n" * BOTTOM_LINES in text else text.split("\n")
        if len(lines) > TOP_LINES + BOTTOM_LINES:
            return _body(lines, delimiter, layout, domain)
    return None


def _body(lines: list[str], delimiter: str, layout: Layout, domain: Domain) -> Body | None:
    middle = lines[TOP_LINES:-BOTTOM_LINES]
    rows = np.arange(len(middle)) + TOP_LINES + 1
    ends = [*lines[:TOP_LINES], "\n" * (len(middle) - 1), *lines[-BOTTOM_LINES:]]
    grid = grid_of_delimited("\n".join(ends), delimiter)
    require_size(len(lines), grid.cells.shape[1])
    body = body_of(grid, layout, domain)
    above = int(body.rows.searchsorted(rows[0]))
    plain = [_is_complete(plain_numbers(each)) for each in body.columns]
    if not (
        TOP_ROWS <= above < len(body.rows)
        and body.rows[above - 1 : above + 1].tolist() == [rows[0] - 1, rows[-1] + 1]
        and len(body.columns) == grid.cells.shape[1]
        and any(plain)
        and not (body.header_in_doubt and len(plain) == 2)  # these may be halves of one number
        and not np.isin(layout.skipped_among(grid.numbers[-1]), rows).any()
        and not any('"' in line for line in middle)
        and not ("" in middle or "\r" in middle)
        and max(map(len, middle)) < csv.field_size_limit()
    ):
        return None

    def loaded(**options: Any) -> NDArray[Any]:
        return np.loadtxt(middle, delimiter=delimiter, comments=None, ndmin=1, **options)

    def with_text(column: Column, cells: NDArray[Any]) -> NDArray[Any]:
        return _spliced(column.cells, above, np.strings.strip(cells.astype(TEXT)))

    def whole(column: Column, cells: NDArray[Any]) -> Column:
        def source_text() -> NDArray[Any]:
            return with_text(column, loaded(dtype=object, usecols=column.position - 1))

        grown = replace(column, stored=np.zeros(len(body.rows), bool))
        if cells.dtype == object:
            return replace(grown, cells=with_text(column, cells))
        numbers = _spliced(column.cells.astype(np.float64), above, cells)
        grown = replace(grown, cells=numbers, source_text=source_text)
        return grown if _is_complete(numbers) else grown.as_typed

    table = loaded(dtype=[(str(at), float if each else object) for at, each in enumerate(plain)])
    body.rows = _spliced(body.rows, above, rows)
    body.columns = [whole(column, table[str(at)]) for at, column in enumerate(body.columns)]
    return body


def _is_complete(numbers: NDArray[Any] | None) -> bool:
    return numbers is not None and bool(np.isfinite(numbers).all())


def _spliced(ends: NDArray[Any], above: int, middle: NDArray[Any]) -> NDArray[Any]:
    return np.concatenate([ends[:above], middle, ends[above:]])
