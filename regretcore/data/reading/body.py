"""Cutting a grid down to its rectangle of data, with a note for each row set aside."""

import numpy as np

from regretcore.data.reading.choice import matching
from regretcore.data.reading.grid import TEXT, Body, Column, Grid, listed_rows, quoted
from regretcore.data.reading.heading import Heading, Line, Top
from regretcore.data.reading.layout import Domain, Layout
from regretcore.data.reading.vocabulary import TOTAL, kind_of
from regretcore.errors import InputError
from regretcore.protocol.interfaces import Integers

TOP_ROWS, TOP_CELLS, LEAST_TOP_ROWS = 200, 50_000, 20
# yfinance names the two rows of its header, in the cells above the index.
LEVEL_NAMES = {"Price", "Ticker"}


def body_of(grid: Grid, layout: Layout, domain: Domain) -> Body:
    notes: list[str] = []
    rows = _rows_in_use(grid, layout, notes)
    height = min(TOP_ROWS, max(LEAST_TOP_ROWS, TOP_CELLS // grid.cells.shape[1]))
    _align_row_names(grid, rows[:height])
    top = Top([_line(grid, row) for row in rows[:height]], domain.target)
    heading = top.heading(layout.header, domain)
    notes += _heading_notes(heading)
    rows = rows[heading.height :]
    rows = rows if layout.all_rows else _without_totals(grid, rows, notes)
    if not len(rows):
        raise InputError("there are no rows of numbers below the header")
    places = {*heading.places, *(at for line in heading.header for at in line.filled)}
    if not heading.header and (domain.holds != "losses" or layout.gaps == "drop"):
        places.update(np.flatnonzero((grid.cells[rows] != "").any(axis=0)).tolist())  # late starts
    # One index at a time: numpy 2.1 corrupts long strings under two.
    columns = [
        Column(_name(heading, at), at + 1, grid.cells[:, at][rows], grid.stored[rows, at])
        for at in sorted(places)
    ]
    doubt = layout.header is None and not heading.header
    body = Body(columns, grid.numbers[rows], notes, grid.delimiter, header_in_doubt=doubt)
    _require_rectangle(grid, body, heading, domain)
    if doubt and not layout.delimiter:
        _require_unsplit_numbers(body, heading)
    return body


def _align_row_names(grid: Grid, rows: Integers) -> None:
    """R's write.table numbers the rows from 1, and gives that column no cell in the header."""
    top, rest = rows[0], rows[1:]
    if len(rest) < 2 or set(_line(grid, top).kinds) != {"word"} or grid.widths[top] < 2:
        return
    short = (grid.widths[rest] == grid.widths[top] + 1).all()
    if short and (grid.cells[:, 0][rest] == np.arange(1, len(rest) + 1).astype(TEXT)).all():
        grid.cells[top] = np.roll(grid.cells[top], 1)
        grid.widths[top] += 1


def _line(grid: Grid, row: int) -> Line:
    return Line(int(grid.numbers[row]), grid.cells[row].tolist())


def _rows_in_use(grid: Grid, layout: Layout, notes: list[str]) -> Integers:
    used = (grid.cells != "").any(axis=1)
    if not used.any():
        raise InputError("it is empty")
    if layout.skip_rows:
        skipped = layout.skipped_among(grid.numbers[-1])
        used &= ~np.isin(grid.numbers, skipped)
        notes.append(f"Left out {listed_rows(skipped)}, as asked.")
    if not used.any():
        raise InputError("--skip-rows leaves no rows")
    return np.flatnonzero(used)


def _heading_notes(heading: Heading) -> list[str]:
    notes = [f"Set aside {line} as a title." for line in heading.titles]
    notes += [f"Set aside {line} as units." for line in heading.units]
    if heading.header:
        return [*notes, f"Names are from {listed_rows([each.number for each in heading.header])}."]
    return [*notes, "There is no header: columns are named by their position."]


def _without_totals(grid: Grid, rows: Integers, notes: list[str]) -> Integers:
    while len(rows) > 1:
        line = _line(grid, rows[-1])
        if not TOTAL.fullmatch(line.cells[line.filled[0]]):
            break
        notes.append(f"Set aside {line} as a summary.")
        rows = rows[:-1]
    return rows


def _name(heading: Heading, place: int) -> str | None:
    if not heading.header:
        return None
    parts = [line.cells[place] for line in heading.header]
    if len(parts) > 1 and place == heading.places[0] and len(heading.header[-1].filled) == 1:
        return parts[-1]
    if place == 0 and set(parts) == LEVEL_NAMES:
        return ""
    name = " ".join(" ".join(parts).split())
    return name.removeprefix("# ") if place == 0 else name  # numpy.savetxt comments its header


def _require_rectangle(grid: Grid, body: Body, heading: Heading, domain: Domain) -> None:
    rows, last = grid.numbers.searchsorted(body.rows), body.columns[-1].position
    inside = [column.position - 1 for column in body.columns]
    named = grid.widths[grid.numbers == heading.header[0].number][0] if heading.header else last
    if named < last:
        last, inside = named, [place for place in inside if place < named]
    outside = np.setdiff1d(np.arange(grid.cells.shape[1]), inside)
    extra = (grid.cells.take(outside, axis=1) != "")[rows]
    # An outcome that is not known yet may be left off the end of its row.
    ends_in_target = body.columns[-1] in matching(body.columns, domain.target)
    ragged = extra.any(axis=1) | (grid.widths[rows] < last - ends_in_target)
    if not ragged.any():
        if len(hollow := outside[(outside > inside[0]) & (outside < last)]):
            body.notes.append(f"Passed over the empty column {', '.join(map(str, hollow + 1))}.")
        return
    at = int(ragged.argmax())
    line, width = _line(grid, rows[at]), grid.widths[rows[at]]
    if extra[at].any():
        place = outside[extra[at].argmax()]
        fault = f"column {place + 1}: {quoted(line.cells[place])} lies outside the table's columns"
    else:
        missing = next(column for column in body.columns if column.position > width)
        fault = f"{missing}: the row ends after {width} of {last} cells"
    if "number" not in line.kinds:
        fault += f"; if it is not data, add --skip-rows {line.number}"
    raise InputError(f"row {line.number}, {fault}")


def _require_unsplit_numbers(body: Body, heading: Heading) -> None:
    """One name over 101,5 or over 1 234.5 is a single column, not a title over two."""
    if len(body.columns) != 2 or not heading.titles or body.delimiter not in (",", " "):
        return
    left, right = (column.cells for column in body.columns)
    halves = np.strings.isdecimal(left).all() and kind_of(f"{left[0]}{body.delimiter}{right[0]}")
    touching = heading.titles[-1].number + 1 == body.rows[0]
    if halves == "number" and touching and not set(right.tolist()) <= {"0", "1"}:
        raise InputError(
            f"row {body.rows[0]} may be one number or two; add --delimiter ';' for one column, "
            "or --no-header for two"
        )
