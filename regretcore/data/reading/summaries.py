"""Asking about last rows that sum the others up, in any language or with no label."""

import re

import numpy as np

from regretcore.data.reading.grid import Body, Column, as_ranges, listed_rows, quoted
from regretcore.data.reading.numbers import either_numbers
from regretcore.data.reading.vocabulary import TOTAL, kind_of, usual_kind
from regretcore.errors import InputError
from regretcore.protocol.interfaces import Floats

MOST_SUMMARY_ROWS, LEAST_SUMMED_ROWS, MOST_DECIMALS = 8, 3, 12
# How rare a match must be by chance, in a bare row, a labelled one, and one above all others.
RARE, RARE_IF_MARKED, RARE_IF_LARGEST = 1e-4, 0.005, 0.05
# The width of a uniform distribution, in its standard deviations.
SPREAD = 3.5
STARTS_AS_TOTAL = re.compile(
    rf"(?:{TOTAL.pattern}|median|медиана|min|max|mae|r?mse)\b", re.IGNORECASE
)


def require_even_labels(body: Body) -> None:
    """Words below dates or numbers, or blanks below labels, mark rows that are no rounds."""
    column = body.columns[0]
    if not column.is_text or column.position in body.chosen:
        return
    odd = {"number": {"word"}, "date": {"word", "empty"}, "word": {"empty"}}.get(usual_kind(column))
    start = len(body.rows)
    while start > 1 and kind_of(column.cells[start - 1]) in (odd or ()):
        start -= 1
    if start < len(body.rows):
        what = f"{quoted(column.cells[start])} is unlike the cells above it"
        advice = f"if it is not data, add --skip-rows {as_ranges(body.rows[start:])}"
        raise body.fault(column, start, f"{what}; {advice}")


def require_no_summary(body: Body, values: Floats, labels: Column | None) -> None:
    if labels and (usual_kind(labels) == "date" or either_numbers(labels) is not None):
        return  # the last row has its own date or number
    rows = len(values)
    breaks = np.flatnonzero(np.diff(body.rows) > 1) + 1
    for start in range(max(2, rows - MOST_SUMMARY_ROWS), rows):
        apart = breaks.tolist() == [start] and body.rows[start] - 1 in body.empty_rows
        if labels and STARTS_AS_TOTAL.match(str(labels.cells[start])):
            evidence = f"is labelled {quoted(labels.cells[start])}"
        elif body.target and np.isnan(values[start, -1]):
            continue  # its outcome is still to come
        elif apart and start >= LEAST_SUMMED_ROWS * (rows - start):
            evidence = "stands apart below an empty row"
        elif (apart or labels or start == rows - 1) and (
            statistic := _statistic(
                values[:start], values[start], rare=_rarity(apart, bool(labels), start)
            )
        ):
            evidence = f"holds the {statistic} of the rows above"
        else:
            continue
        raise InputError(
            f"row {body.rows[start]} {evidence}, as a summary may; to leave out "
            f"{listed_rows(body.rows[start:])}, add --skip-rows {as_ranges(body.rows[start:])}; "
            "to play every row, add --all-rows"
        )


def _rarity(apart: bool, labelled: bool, rows_above: int) -> float:
    """How rare a match must be by chance. An empty row above it is evidence enough."""
    return (
        np.inf
        if apart
        else RARE_IF_MARKED
        if labelled
        else RARE * (rows_above >= LEAST_SUMMED_ROWS)
    )


def _statistic(above: Floats, row: Floats, *, rare: float) -> str | None:
    """Name the statistic that the row matches in all its digits, unless chance explains that."""
    counts = np.isfinite(above).sum(axis=0)
    if not (known := np.isfinite(row) & (counts > 0)).all():
        above, row, counts = above[:, known], row[known], counts[known]
    decimals = sum(row.round(places) != row for places in range(MOST_DECIMALS))
    unit = np.maximum(10.0**-decimals, abs(row) * 10.0**-MOST_DECIMALS)
    total = np.nansum(above, axis=0)
    for name, expected, width in (("sums", total, counts**0.5), ("means", total / counts, 1)):
        if (abs(row - expected) <= 0.51 * unit).all() and not (above == row).all(axis=1).any():
            chance = np.minimum(1, unit / (SPREAD * width * np.nanstd(above, axis=0))).prod()
            is_largest = len(above) >= LEAST_SUMMED_ROWS and row.max() > np.nanmax(above)
            if chance < max(rare, RARE_IF_LARGEST * is_largest):
                return name
    return None
