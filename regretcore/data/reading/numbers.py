"""Numbers as they are typed: either decimal mark, grouped digits, percent and currency signs."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from regretcore.data.reading.dates import is_date
from regretcore.data.reading.grid import Body, Column, as_ranges, quoted
from regretcore.errors import InputError
from regretcore.protocol.interfaces import Floats

OTHER_MARK = {".": ",", ",": "."}
MARK_NAMES = {".": "point", ",": "comma"}
PLAIN_SIGNS = str.maketrans("\u2212\u00a0\u202f\u2009’", "-   '")
CURRENCY = r"[$€£¥₽₹₴₸]|руб\.?|р\."
EITHER_WAY = re.compile(r"\D*[1-9]\d{0,2}[.,]\d{3}\D*")
TRUTH = re.compile(r"true|false|истина|ложь", re.IGNORECASE)
GAP = re.compile(r"|[-+]?nan|#?n/?a|<na>|nat|null|none|#?н/д|[-–—?.]+|#\S+[!?]", re.IGNORECASE)
VOTES_PER_COLUMN = 200


def _pattern(mark: str) -> re.Pattern[str]:
    grouped = rf"[1-9]\d{{0,2}}(?P<group>[{OTHER_MARK[mark]} '])\d{{3}}(?:(?P=group)\d{{3}})*"
    digits = rf"(?:{grouped}|\d+)(?:[{mark}]\d*)?|[{mark}]\d+"
    return re.compile(
        rf"(?P<sign>[-+])?(?:(?P<before>{CURRENCY}) ?(?(sign)|(?P<late_sign>-)?))?"
        rf"(?P<digits>(?:{digits})(?:[eE][-+]?\d+)?)(?(before)|(?: ?(?P<after>%|{CURRENCY}))?)"
    )


PATTERNS = {mark: _pattern(mark) for mark in OTHER_MARK}


def _match(cell: str, mark: str) -> re.Match[str] | None:
    return PATTERNS[mark].fullmatch(cell if cell.isascii() else cell.translate(PLAIN_SIGNS))


def is_number(cell: str) -> bool:
    return bool(_match(cell, ".") or _match(cell, ","))


def decimal_mark(body: Body, columns: list[Column]) -> str:
    """Go by the cells that can be read in only one way; ask if the rest would be a guess."""
    marked = {column.position: _marked_rows(column) for column in columns if column.is_text}
    votes = [
        vote
        for column in columns
        if column.is_text
        for vote in islice(_votes(column.cells[marked[column.position]]), VOTES_PER_COLUMN)
    ]
    if votes:
        return max(OTHER_MARK, key=votes.count)
    usual = "," if body.delimiter == ";" else "."
    for column in columns:
        for row in marked.get(column.position, ()):
            if OTHER_MARK[usual] in column.cells[row] and is_number(column.cells[row]):
                raise _in_doubt(body, column, row)
    return usual if any(len(rows) for rows in marked.values()) else "."


def _marked_rows(column: Column) -> NDArray[np.intp]:
    return np.flatnonzero((_holding(column, ".") | _holding(column, ",")) & ~column.stored)


def _holding(column: Column, sign: str) -> Any:
    return np.strings.find(column.cells, sign) >= 0


def _votes(cells: NDArray[Any]) -> Iterator[str]:
    for cell in cells:
        if len(marks := [mark for mark in OTHER_MARK if _match(cell, mark)]) == 1:
            yield marks[0]


def _in_doubt(body: Body, column: Column, row: int) -> InputError:
    return body.fault(
        column,
        row,
        f"{quoted(column.cells[row])} may hold a decimal mark or a thousands separator; "
        "name the decimal mark with --decimal . or --decimal ,",
    )


def _gaps_in(column: Column) -> NDArray[np.bool_]:
    gaps: NDArray[np.bool_] = np.strings.rstrip(column.cells, "0123456789") == column.cells
    gaps[gaps] = [bool(GAP.fullmatch(cell)) for cell in column.cells[gaps]]
    return gaps


def plain_numbers(column: Column, mark: str = ".") -> Floats | None:
    """Convert a whole column at once, if it holds only gaps and plain, finite numbers."""
    if not column.is_text:
        return None if np.isinf(column.cells).any() else np.asarray(column.cells, np.float64)
    if mark not in column.converted:
        column.converted[mark] = None
        filled = ~_gaps_in(column)
        if not ((_holding(column, OTHER_MARK[mark]) | _holding(column, "_")) & filled).any():
            cells = column.cells if mark == "." else np.strings.replace(column.cells, ",", ".")
            values = np.full(len(cells), np.nan)
            with suppress(ValueError), np.errstate(over="ignore"):
                values[filled] = cells[filled].astype(np.float64)
                column.converted[mark] = values if np.isfinite(values[filled]).all() else None
    return column.converted[mark]


def either_numbers(column: Column) -> Floats | None:
    values = plain_numbers(column)
    return plain_numbers(column, ",") if values is None else values


def rough_numbers(column: Column) -> Floats:
    """Read what can be read before the decimal mark is known; the rest is NaN."""
    if (values := either_numbers(column)) is not None:
        return values
    matches = (_match(cell, ".") or _match(cell, ",") for cell in map(str, column.cells))
    return np.array([_value(match) if match else np.nan for match in matches])


def numbers_in(body: Body, column: Column, mark: str, *, declared: bool) -> tuple[Floats, set[str]]:
    """Return a column's values, NaN in its gaps, and the signs beside them; name a bad cell."""
    if not column.is_text:
        return np.asarray(column.cells, np.float64), set()
    if (values := plain_numbers(column, mark)) is not None:
        return values, set()
    matches = {}
    for row in np.flatnonzero(~_gaps_in(column)).tolist():
        match = _match(column.cells[row], "." if column.stored[row] else mark)
        if match is None:
            raise body.fault(column, row, _complaint(body, column, column.cells[row], mark))
        matches[row] = match
    if not declared:
        _require_plausible_groups(body, column, matches, mark)
    values = np.full(len(column.cells), np.nan)
    values[list(matches)] = [_value(match) for match in matches.values()]
    groups = {match["group"] for match in matches.values() if match["group"]}
    return values, _signs(body, column, matches) | groups


def _value(match: re.Match[str]) -> float:
    digits = match["digits"].replace(match["group"] or " ", "").replace(",", ".")
    value = float((match["sign"] or match["late_sign"] or "") + digits)
    return value / 100 if match["after"] == "%" else value


def _signs(body: Body, column: Column, matches: dict[int, re.Match[str]]) -> set[str]:
    """A column has one unit. A currency sign may be left out of some cells; a percent may not."""
    units = {row: match["before"] or match["after"] or "" for row, match in matches.items()}
    first, usual = next(((row, unit) for row, unit in units.items() if unit), (0, ""))
    for row, unit in units.items():
        if unit != usual and (unit or (usual == "%" and _value(matches[row]) != 0)):
            example = quoted(column.cells[first])
            raise body.fault(
                column, row, f"{quoted(column.cells[row])} is not in the same unit as {example}"
            )
    return {usual} - {""}


def _require_plausible_groups(
    body: Body, column: Column, matches: dict[int, re.Match[str]], mark: str
) -> None:
    """Among 101,5 and 102,1, the cell 101.250 is more likely a slip than a hundred thousand."""
    grouped = [row for row, match in matches.items() if match["group"] == OTHER_MARK[mark]]
    only_doubtful = all(EITHER_WAY.fullmatch(column.cells[row]) for row in grouped)
    if grouped and only_doubtful and any(mark in match["digits"] for match in matches.values()):
        raise _in_doubt(body, column, grouped[0])


def holds_words(column: Column) -> bool:
    top = column.cells[:VOTES_PER_COLUMN].tolist() if column.is_text else []
    return not any(map(is_number, top)) and not all(map(GAP.fullmatch, top))


def _complaint(body: Body, column: Column, cell: str, mark: str) -> str:
    if is_number(cell):
        return f"{quoted(cell)} is not a number with the table's decimal {MARK_NAMES[mark]}"
    complaint = f"{quoted(cell)} is not a number"
    if TRUTH.fullmatch(cell):
        return f"{complaint}; write 1 and 0 for true and false"
    if is_date(cell):
        return f"{complaint} but a date; dates go down one column, with a row for each round"
    if holds_words(column) and column is not body.target:
        wordy = as_ranges(each.position for each in body.columns if holds_words(each))
        return f"{complaint}; to leave the text out, add --skip-columns {wordy}"
    return complaint
