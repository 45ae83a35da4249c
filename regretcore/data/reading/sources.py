"""Where a table can come from: a file, standard input, an array, lists or a data frame."""

import io
import os
import reprlib
import sys
from collections.abc import Mapping, Sequence
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

from regretcore.data.reading.body import body_of
from regretcore.data.reading.bulk import body_in_bulk
from regretcore.data.reading.delimited import grid_of_delimited, text_and_delimiter
from regretcore.data.reading.grid import TEXT, Body, Column, grid_of_values, listed_rows
from regretcore.data.reading.layout import Domain, Layout
from regretcore.data.reading.table import Table, table_of_array, table_of_body
from regretcore.data.reading.workbook import read_workbook
from regretcore.errors import InputError

STANDARD_INPUT = "-"
MOST_BYTES, BYTES_AT_A_TIME = 1_000_000_000, 1 << 20
NPY, ZIP, OLD_EXCEL = b"\x93NUMPY", b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
OF_FILES = ("encoding", "delimiter", "sheet")


def read_table(source: Any, layout: Layout, domain: Domain) -> Table:
    if not isinstance(source, str | os.PathLike):
        layout.refuse("a table in memory", *OF_FILES)
        return _from_memory(source, layout, domain)
    name = "standard input" if source == STANDARD_INPUT else os.fspath(source)
    try:
        return _from_file(source, layout, domain)
    except OSError as error:
        raise InputError(f"cannot read {name}: {error.strerror or error}") from None
    except InputError as error:
        raise InputError(f"{name}: {error}") from None


def _from_file(source: Any, layout: Layout, domain: Domain) -> Table:
    piped = source == STANDARD_INPUT
    if piped and sys.stdin is None:
        raise InputError("it is closed")
    with nullcontext(sys.stdin.buffer) if piped else Path(source).open("rb") as stream:
        size = Path(source).stat().st_size if not piped and stream.seekable() else 0
        mapped = size > 0 and stream.read(len(NPY)) == NPY
        if size:
            stream.seek(0)
        content = NPY if mapped else _content(stream, size)
    if content.startswith(NPY):
        layout.refuse("a .npy file", *OF_FILES)
        return _from_memory(_loaded(source if mapped else io.BytesIO(content)), layout, domain)
    if content.startswith(OLD_EXCEL):
        raise InputError("it is an old or encrypted Excel workbook; save it as .xlsx or CSV")
    if content.startswith(ZIP):
        layout.refuse("a workbook", "delimiter")
        body = _body_of_workbook(content, layout, domain)
    else:
        layout.refuse("a text file", "sheet")
        text, delimiter = text_and_delimiter(content, layout)
        body = body_in_bulk(text, delimiter, layout, domain) or body_of(
            grid_of_delimited(text, delimiter), layout, domain
        )
        del text
    del content  # it is as large as the columns that were copied out of it
    return table_of_body(body, layout, domain)


def _body_of_workbook(content: bytes, layout: Layout, domain: Domain) -> Body:
    grid, notes = read_workbook(content, layout)
    body = body_of(grid, layout, domain)
    body.notes[:0] = notes
    return body


def _content(stream: BinaryIO, known_size: int) -> bytes:
    """Read in pieces, as `read` sets aside all the memory that it is asked for."""
    pieces: list[bytes] = []
    size = 0
    while max(known_size, size) < MOST_BYTES:
        if not (piece := stream.read(max(known_size, BYTES_AT_A_TIME))):
            return b"".join(pieces)
        pieces.append(piece)
        size += len(piece)
    raise InputError(
        f"it is over {MOST_BYTES:,} bytes; a .npy file given by its path has no such limit"
    )


def _loaded(file: Any) -> NDArray[Any]:
    mapping: Any = None if isinstance(file, io.BytesIO) else "r"
    try:
        values: NDArray[Any] = np.load(file, mmap_mode=mapping, allow_pickle=False)
    except (ValueError, EOFError, MemoryError) as error:
        raise InputError(
            f"it is not a whole .npy array of numbers ({error}); pickles are never loaded"
        ) from None
    return values


def _from_memory(source: Any, layout: Layout, domain: Domain) -> Table:
    if hasattr(source, "to_frame") and not hasattr(source, "columns"):
        source = source.to_frame()
    if (named := _named_columns(source)) is not None:
        layout.refuse("named columns", "header")
        return table_of_body(_body_of_columns(named, source, layout), layout, domain)
    values = _numeric(source)
    if values is not None and (values.ndim != 2 or values.size == 0):
        raise InputError(
            "expected a table with a row for each round and a column for each expert, "
            f"got shape {values.shape}"
        )
    if values is None or layout.header:
        grid = grid_of_values(dict(enumerate(_rows(source), start=1)))
        return table_of_body(body_of(grid, layout, domain), layout, domain)
    shaped = layout.index or len(layout.skip_rows) or len(layout.skip_columns)
    picked = len(layout.columns) or layout.pivot is not None or layout.gaps == "drop"
    if domain.holds == "losses" and not (shaped or picked):
        return table_of_array(values, layout, domain)
    body = _body_of_columns([(None, column) for column in values.T], None, layout)
    body.is_array = not shaped
    return table_of_body(body, layout, domain)


def _numeric(source: Any) -> NDArray[Any] | None:
    if np.ma.isMaskedArray(source):
        return np.ma.filled(source.astype(np.float64), np.nan)
    with suppress(ValueError):
        values = np.asarray(source)
        if values.dtype.kind in "biuf":
            return values
    if isinstance(source, np.ndarray) and source.dtype.kind not in "OUT":
        raise InputError(f"the array must hold real numbers, not {source.dtype}")
    return None


def _rows(source: Any) -> list[list[Any]]:
    def is_row(each: Any) -> bool:
        listed = isinstance(each, Sequence) and not isinstance(each, str | bytes)
        return listed or (isinstance(each, np.ndarray) and each.ndim > 0)

    if not (is_row(source) and all(map(is_row, source))):
        raise InputError(
            "expected a path, a list of rows, an array, a dict of columns or a data frame, "
            f"got {reprlib.repr(source)}"
        )
    # In a list, None is a missing number, not the blank of an empty row.
    return [["None" if cell is None else cell for cell in row] for row in source]


def _named_columns(source: Any) -> list[tuple[Any, Any]] | None:
    if hasattr(source, "items"):
        return list(source.items())
    names = getattr(source, "columns", None) or getattr(getattr(source, "dtype", 0), "names", None)
    return None if names is None else [(name, source[name]) for name in names]


def _body_of_columns(named: list[tuple[Any, Any]], frame: Any, layout: Layout) -> Body:
    arrays = [(name, np.asarray(cells)) for name, cells in named]
    shapes = {cells.shape for _, cells in arrays}
    if len(shapes) != 1 or len(shape := min(shapes)) != 1 or shape == (0,):
        raise InputError(f"expected columns of one length, not 0, got shapes {sorted(shapes)}")
    skipped = layout.skipped_among(shape[0])
    rows = np.delete(np.arange(1, shape[0] + 1), np.array(skipped, dtype=int) - 1)
    if not len(rows):
        raise InputError("--skip-rows leaves no rows")
    columns = [_column(name, at, cells[rows - 1]) for at, (name, cells) in enumerate(arrays, 1)]
    index = None if isinstance(frame, Mapping) else getattr(frame, "index", None)
    if index is not None and not np.array_equal(np.asarray(index, dtype=object), range(shape[0])):
        columns.insert(0, _column(index.name, 0, np.asarray(index)[rows - 1]))
    return Body(columns, rows, [f"Left out {listed_rows(skipped)}, as asked."] if skipped else [])


def _column(name: Any, position: int, cells: NDArray[Any]) -> Column:
    title = " ".join(map(str, name)) if isinstance(name, tuple) else name
    title = None if title is None else str(title)
    if cells.dtype.kind == "M":
        cells = np.datetime_as_string(cells, unit="auto").astype(TEXT)
    elif cells.dtype.kind not in "biuf":
        grid = grid_of_values({row: [cell] for row, cell in enumerate(cells)})
        return Column(title, position, grid.cells[:, 0], grid.stored[:, 0])
    return Column(title, position, cells, np.zeros(len(cells), bool))
