"""A source's cells before and after its header is found, with the numbers that the user sees."""

import datetime
import re
import reprlib
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import NDArray

from regretcore.errors import InputError
from regretcore.protocol.interfaces import Floats, Integers

TEXT = np.dtypes.StringDType()
MOST_CELLS = 20_000_000
ROWS_AT_A_TIME = 4096
LISTED_ROWS, SAMPLED_ROWS = 6, 25
_SHORT = reprlib.Repr()
_SHORT.maxstring = 60


@dataclass(frozen=True)
class Grid:
    """Every cell as trimmed text.

    Attributes:
        cells: The rows, padded with empty cells to the longest. Empty rows may be left out.
        numbers: Each row's number in the source.
        widths: Each row's length before padding.
        stored: Where the source holds a true number, so that no decimal mark is in question.
        delimiter: What separated the cells, in a text file.
    """

    cells: NDArray[Any]
    numbers: Integers
    widths: Integers
    stored: NDArray[np.bool_]
    delimiter: str | None = None


@dataclass(frozen=True, eq=False)
class Column:
    """One column below the header: numbers, or text with the mask of `Grid.stored`.

    Attributes:
        source_text: Fetches the text of numbers that were converted in bulk.
        rows: Each cell's row, where a pivot has made it differ from `Body.rows`.
        converted: What `plain_numbers` has found for each decimal mark.
    """

    name: str | None
    position: int
    cells: NDArray[Any]
    stored: NDArray[np.bool_]
    source_text: Callable[[], NDArray[Any]] | None = None
    rows: Integers | None = None
    converted: dict[str, Floats | None] = field(default_factory=dict, init=False)

    @property
    def is_text(self) -> bool:
        return bool(self.cells.dtype == TEXT)

    @cached_property
    def as_typed(self) -> "Column":
        if self.source_text is None:
            return self
        typed = replace(self, cells=self.source_text(), source_text=None)
        typed.converted["."] = self.cells
        return typed

    def at(self, rows: Integers | slice) -> "Column":
        return replace(self, cells=self.cells[rows], stored=self.stored[rows])

    def __str__(self) -> str:
        if not self.position:
            return "the index"
        return f"column {self.position}" + (f" ({quoted(self.name)})" if self.name else "")


@dataclass
class Body:
    """The columns below the header, each row's number, and the notes made so far.

    Attributes:
        is_array: It came as bare numbers, which have no running number or summary by custom.
        target: The column of outcomes, once it is taken out of `columns`.
        chosen: The positions that `--columns` names.
    """

    columns: list[Column]
    rows: Integers
    notes: list[str] = field(default_factory=list)
    delimiter: str | None = None
    header_in_doubt: bool = False
    is_array: bool = False
    target: Column | None = None
    chosen: frozenset[int] = frozenset()
    empty_rows: Collection[int] = ()

    @property
    def numeric(self) -> list[Column]:
        """The columns that must hold numbers, with the outcomes last."""
        return [*self.columns, self.target] if self.target else self.columns

    def fault(self, column: Column, row: int, what: str) -> InputError:
        if row == 0 and self.header_in_doubt:
            what += "; if this row holds the column names, add --header"
        rows = self.rows if column.rows is None else column.rows
        return InputError(f"row {rows[row]}, {column}: {what}")


def quoted(text: object) -> str:
    return _SHORT.repr(str(text))


def listed_rows(numbers: Sequence[int] | Integers, count: int = 0) -> str:
    """Name the first few rows; `count` is their number, if only those few are given."""
    shown, count = ", ".join(map(str, numbers[:LISTED_ROWS])), count or len(numbers)
    more = f" and {count - LISTED_ROWS:,} more" if count > LISTED_ROWS else ""
    return f"row{'s' * (count > 1)} {shown}{more}"


def listed(things: Sequence[object], most: int = LISTED_ROWS) -> str:
    more = f" and {len(things) - most:,} more" if len(things) > most else ""
    return ", ".join(map(str, things[:most])) + more


def as_ranges(numbers: Iterable[int]) -> str:
    """Write numbers as the flags take them: 2,5..9."""
    members = set(map(int, numbers))
    starts = sorted(each for each in members if each - 1 not in members)
    ends = sorted(each for each in members if each + 1 not in members)
    return ",".join(f"{a}..{b}" if a < b else f"{a}" for a, b in zip(starts, ends, strict=True))


def range_from(text: str) -> range:
    """Read one number or range as the flags take it; any other text gives no numbers."""
    span = re.fullmatch(r"(\d{1,9})(?:\.\.(\d{1,9}))?", text)
    return range(int(span[1]), int(span[2] or span[1]) + 1) if span else range(0)


def require_size(rows: int, columns: int, most: int = MOST_CELLS) -> None:
    if rows * columns > most:
        raise InputError(
            f"the table has over {most:,} cells; save it with numpy.save, as .npy has no such limit"
        )


def grid_of_text(rows: Iterable[tuple[int, list[str]]], delimiter: str | None = None) -> Grid:
    """Pack rows a few thousand at a time, as Python's own strings take four times the memory."""
    remaining, blocks, width = iter(rows), [], 1
    numbers: list[int] = []
    widths: list[int] = []
    while block := list(islice(remaining, ROWS_AT_A_TIME)):
        numbers += (number for number, _ in block)
        widths += (len(row) for _, row in block)
        width = max(width, *widths[-len(block) :])
        require_size(len(widths), width)
        padded = [row + [""] * (width - len(row)) for _, row in block]
        blocks.append(np.strings.strip(np.array(padded, dtype=TEXT)))
    cells = np.zeros((len(widths), width), dtype=TEXT)
    for start, packed in zip(range(0, len(cells), ROWS_AT_A_TIME), blocks, strict=True):
        cells[start : start + len(packed), : packed.shape[1]] = packed
    stored = np.zeros(cells.shape, bool)
    return Grid(cells, np.array(numbers, np.intp), np.array(widths, np.intp), stored, delimiter)


def grid_of_values(rows: Mapping[int, Sequence[Any]]) -> Grid:
    """Build the grid of a sheet or of lists, whose cells may be numbers, dates or text."""
    grid = grid_of_text((number, list(map(text_of, row))) for number, row in rows.items())
    for stored, row in zip(grid.stored, rows.values(), strict=True):
        stored[: len(row)] = [is_stored_number(value) for value in row]
    return grid


def is_stored_number(value: object) -> bool:
    return hasattr(value, "__float__") and not isinstance(
        value, str | bytes | bool | complex | np.ndarray | np.datetime64 | np.timedelta64
    )


def text_of(value: Any) -> str:
    if is_stored_number(value):
        return str(value) if isinstance(value, Integral) else repr(float(value))
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    return "" if value is None else str(value).strip()
