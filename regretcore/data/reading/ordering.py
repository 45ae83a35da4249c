"""Checking that the rows run from the oldest to the newest."""

import re
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from regretcore.data.reading.dates import day_and_month_mark, moments
from regretcore.data.reading.grid import SAMPLED_ROWS, Body, Column, quoted
from regretcore.data.reading.layout import Layout

YEAR_INSIDE = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")


def require_dates_in_order(body: Body, column: Column, layout: Layout, *, strictly: bool) -> None:
    """Where 01/02/2024 has two readings, ask only if they disagree about the order."""
    cells = column.cells.tolist()
    mark = day_and_month_mark(cells[0]) or day_and_month_mark(cells[-1])
    orders = [True, False] if mark and not layout.dates else [layout.dates != "month-first"]
    readings = [moments(cells, day_first=order) for order in orders]
    complete = [_comparable(body, column, each) for each in readings if None not in each]
    if not complete:
        row = min(readings, key=lambda each: each.count(None)).index(None)
        fault = f"{quoted(cells[row])} is not a date" if cells[row] else "the date is missing"
        raise body.fault(
            column, row, f"{fault}; if it is not data, add --skip-rows {body.rows[row]}"
        )
    faults = [_first_fault(each, layout.reverse, strictly) for each in complete]
    if mark != "." and None in faults and any(faults):  # dates with points put the day first
        row = next(filter(None, faults))
        raise body.fault(
            column,
            row,
            f"whether {quoted(cells[row])} is in order depends on where the day is; "
            "add --dates day-first or --dates month-first",
        )
    require_in_order(body, column, complete[0], layout, strictly=strictly)
    if repeats := len(cells) - len(set(complete[0])):
        body.notes.append(f"The date repeats in {repeats:,} of the rows; each is its own round.")


def _comparable(body: Body, column: Column, times: list[Any]) -> NDArray[Any]:
    local = [each.tzinfo is None for each in times]
    if len(set(local)) > 1:
        row = local.index(not local[0])
        raise body.fault(column, row, "some dates have a time zone and some do not")
    return np.fromiter(times, object)


def _first_fault(keys: NDArray[Any], falling: bool, strictly: bool) -> int | None:
    older, newer = (keys[1:], keys[:-1]) if falling else (keys[:-1], keys[1:])
    faults = np.flatnonzero(older >= newer if strictly else older > newer)
    return int(faults[0]) + 1 if len(faults) else None


def require_no_countdown(body: Body, column: Column, layout: Layout) -> None:
    """Labels with a year in them are dates in some unknown form, whose numbers should rise."""
    cells = [str(cell) for cell in column.cells[:SAMPLED_ROWS]]
    keys = [[part.zfill(4) for part in re.findall(r"\d+", cell)] for cell in cells]
    falls = sum(after < before for before, after in pairwise(keys))
    if not layout.reverse and 2 * falls >= len(keys) and all(map(YEAR_INSIDE.search, cells)):
        raise body.fault(
            column,
            1,
            f"{quoted(cells[1])} follows {quoted(cells[0])}; if the newest row is first, add "
            f"--reverse; to play the rows as they stand, add --skip-columns {column.position}",
        )


def require_in_order(
    body: Body, column: Column, keys: NDArray[Any], layout: Layout, *, strictly: bool
) -> None:
    row = _first_fault(keys, layout.reverse, strictly)
    if row is None:
        return
    before, here = map(quoted, column.as_typed.cells[row - 1 : row + 1])
    if keys[row] == keys[row - 1]:
        advice = "each must appear once"
    elif _first_fault(keys, not layout.reverse, strictly) is not None:
        advice = "sort the rows, oldest first"
    elif layout.reverse:
        advice = "the oldest row is already first, so drop --reverse"
    else:
        advice = "the newest row is first, so add --reverse"
    raise body.fault(
        column, row, f"{here} is out of order after {before} in row {body.rows[row - 1]}; {advice}"
    )
