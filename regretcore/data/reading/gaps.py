"""Rows that lack a number: refused with a count, or dropped when the user asks."""

import numpy as np
from numpy.typing import NDArray

from regretcore.data.reading.grid import Body, as_ranges, listed, listed_rows, quoted
from regretcore.data.reading.layout import Layout
from regretcore.errors import InputError
from regretcore.protocol.interfaces import Floats


def gap_advice(count: int, rows: int, lacking: str = "a number") -> str:
    verb, them = ("lacks", "it") if count == 1 else ("lack", "them")
    return f"{count:,} of {rows:,} rows {verb} {lacking}; to leave {them} out, add --gaps drop"


def playable_rows(body: Body, values: Floats, layout: Layout) -> NDArray[np.bool_]:
    """A forecast may be missing beside another, and an outcome after the last known one."""
    missing = np.isnan(values)
    gaps, lacking = missing, "a number"
    if body.target:
        gaps, lacking = missing.copy(), "the outcome or every forecast"
        gaps[:, :-1] = missing[:, :-1].all(axis=1, keepdims=True)
        newest_first = slice(None, None, 1 if layout.reverse else -1)
        gaps[newest_first, -1] &= ~np.logical_and.accumulate(missing[newest_first, -1])
    playable = np.asarray(~gaps.any(axis=1))
    if body.target and missing[playable, -1].all():
        raise InputError(f"no row has both a forecast and an outcome in {body.target}")
    if playable.all():
        return playable
    empty = [each for at, each in enumerate(body.numeric) if gaps[:, at].all()]
    if empty and len(empty) < len(body.columns) and len(values) > 1:
        flag = f"--skip-columns {as_ranges(each.position for each in empty)}"
        raise InputError(f"there are no numbers in {listed(empty)}; add {flag}")
    if layout.gaps == "drop" and playable.any():
        body.notes.append(f"Left out {listed_rows(body.rows[~playable])}, for lack of {lacking}.")
        return playable
    row, place = np.argwhere(gaps)[0]
    column = body.numeric[place].as_typed
    what = "nan is not a finite number"
    if column.is_text:
        cell = column.cells[row]
        what = f"{quoted(cell)} is not a number" if cell else "the cell is empty"
    count = int((~playable).sum())
    body.header_in_doubt &= count == 1
    advice = gap_advice(count, len(values), lacking)
    raise body.fault(column, row, f"{what}; {advice if playable.any() else 'no row is complete'}")
