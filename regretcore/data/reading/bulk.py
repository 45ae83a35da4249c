"""Converting the middle of a long, regular text file in bulk.

The top and the bottom are cut as in any file, with blank lines standing in for the middle. The
result is the body that the whole text would give, or None wherever that is not certain.
"""

import csv
import struct
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from regretcore.data.reading.body import TOP_ROWS, body_of
from regretcore.data.reading.delimited import grid_of_delimited
from regretcore.data.reading.grid import TEXT, Body, require_size
from regretcore.data.reading.layout import Domain, Layout
from regretcore.data.reading.numbers import plain_numbers
from regretcore.errors import InputError
from regretcore.protocol.interfaces import Floats

TOP_LINES, BOTTOM_LINES, LINES_AT_A_TIME = TOP_ROWS + 50, 50, 1000
# JSON's numbers are plain and finite. This parser rounds as `float` does, and on 17 digits it is
# five times as fast as numpy's.
NUMBERS = msgspec.json.Decoder(list[float])
# It follows each line, so that a short line and a long one cannot make up for each other.
END_OF_LINE = -987654321
IRREGULAR = (InputError, ValueError, msgspec.DecodeError)


def body_in_bulk(text: str, delimiter: str, layout: Layout, domain: Domain) -> Body | None:
    end = "\r\n" if "\r" in text else "\n"
    if delimiter == " " or end * BOTTOM_LINES in text:  # a list of blank lines would be large
        return None
    lines = text.split(end)
    middle = lines[TOP_LINES:-BOTTOM_LINES]
    if not middle or max(map(len, middle)) >= csv.field_size_limit():
        return None
    if ("\r" in text or '"' in text) and not all(map(_are_rows, _blocks(middle))):
        return None
    ends = end.join([*lines[:TOP_LINES], end * (len(middle) - 1), *lines[-BOTTOM_LINES:]])
    rows = range(TOP_LINES + 1, TOP_LINES + 1 + len(middle))
    with suppress(*IRREGULAR):  # the careful reading finds the fault and its place
        grid = grid_of_delimited(ends, delimiter)
        require_size(len(lines), grid.cells.shape[1])
        body = body_of(grid, layout, domain)
        above = int(body.rows.searchsorted(rows.start))
        if (
            above >= TOP_ROWS
            and body.rows[above - 1 : above + 1].tolist() == [rows.start - 1, rows.stop]
            and len(body.columns) == grid.cells.shape[1]
            and not (body.header_in_doubt and len(body.columns) == 2)  # halves of one number?
            and not any(row in rows for row in layout.skipped_among(grid.numbers[-1]))
        ):
            body.rows = np.insert(body.rows, above, np.arange(rows.start, rows.stop))
            _insert(body, above, middle, delimiter)
            return body
    return None


def _insert(body: Body, above: int, lines: list[str], delimiter: str) -> None:
    """The columns after the last one with anything but plain numbers are converted."""
    plain: list[Floats] = []
    with suppress(*IRREGULAR):
        for column in reversed(body.columns):
            _numbers(column.cells[:above].tolist(), delimiter, 1)
            if (ends := plain_numbers(column)) is None:  # the bottom may have gaps
                break
            plain.insert(0, ends)
    if not plain:
        raise ValueError("the last column is not plain")
    leading, below = len(body.columns) - len(plain), above + len(lines)
    numbers = np.empty((len(body.rows), len(plain)), order="F")
    numbers[:above], numbers[below:] = np.split(np.transpose(plain), [above])
    for block, part in zip(_blocks(lines), _blocks(numbers[above:below]), strict=True):
        part[:] = _numbers(_after(leading, block, delimiter), delimiter, len(plain))

    def text_of(place: int, ends: NDArray[Any]) -> NDArray[Any]:
        cells = [line.partition(delimiter)[0].strip() for line in _after(place, lines, delimiter)]
        return np.array([*ends[:above], *cells, *ends[above:]], TEXT)

    stored = np.zeros(len(body.rows), bool)
    for place, column in enumerate(body.columns):
        text = partial(text_of, place, column.cells)
        body.columns[place] = (
            replace(column, stored=stored, cells=text())
            if place < leading
            else replace(column, stored=stored, cells=numbers[:, place - leading], source_text=text)
        )


def _blocks(rows: Any) -> Iterator[Any]:
    return (rows[start : start + LINES_AT_A_TIME] for start in range(0, len(rows), LINES_AT_A_TIME))


def _are_rows(lines: list[str]) -> bool:
    """A quotation mark or a line end of another kind may join lines or part them."""
    text = "".join(lines)
    return not any(sign in text for sign in '"\r\n')


def _after(cells: int, lines: list[str], delimiter: str) -> list[str]:
    for _ in range(cells):
        lines = [line.partition(delimiter)[2] for line in lines]
    return lines


def _numbers(lines: list[str], delimiter: str, width: int) -> Floats:
    text = f"{delimiter}{END_OF_LINE}{delimiter}".join(lines)
    if delimiter != "," and "," in text:
        raise ValueError("a number holds a comma")
    found = NUMBERS.decode(f"[{text.replace(delimiter, ',')},{END_OF_LINE}]")
    table = np.frombuffer(struct.pack(f"{len(found)}d", *found)).reshape(len(lines), width + 1)
    if (table[:, :-1] == END_OF_LINE).any():
        raise ValueError("the lines differ in length")
    return table[:, :-1]
