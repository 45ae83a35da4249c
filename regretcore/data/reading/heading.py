"""Telling the title, the header and the first row of data apart."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from regretcore.data.reading.grid import quoted
from regretcore.data.reading.layout import Domain
from regretcore.data.reading.vocabulary import UNIT, Kind, kind_of, names_an_index
from regretcore.errors import InputError

VALUES = {"number", "date", "garbled"}
# So many rows without one whole number make a first row of 0, 1 stand out.
ROWS_TO_STAND_OUT = 3


@dataclass(frozen=True)
class Line:
    """A row that is not empty, near the top of the file."""

    number: int
    cells: list[str]

    @cached_property
    def filled(self) -> tuple[int, ...]:
        return tuple(place for place, cell in enumerate(self.cells) if cell)

    @cached_property
    def kinds(self) -> list[Kind]:
        return [kind_of(self.cells[place]) for place in self.filled]

    def __str__(self) -> str:
        return f"row {self.number} ({quoted(' '.join(filter(None, self.cells)))})"


@dataclass(frozen=True)
class Heading:
    """What stands above the data, and the columns that most rows of data fill."""

    places: tuple[int, ...]
    titles: list[Line]
    header: list[Line] = field(default_factory=list)
    units: list[Line] = field(default_factory=list)

    @property
    def height(self) -> int:
        return len(self.titles) + len(self.header) + len(self.units)


class Top:
    """The first rows of a file, and what its typical row of data looks like."""

    def __init__(self, lines: list[Line], target: object = None) -> None:
        self._lines = lines
        self._target = target if kind_of(str(target)) == "word" else None
        numeric = [line for line in lines if "number" in line.kinds] or lines
        shapes = Counter((line.filled, line.kinds[0] == "word") for line in numeric)
        self._places, self._word_labels = max(
            shapes, key=lambda shape: (shapes[shape] * len(shape[0]), not shape[1])
        )

    def heading(self, header: bool | None, domain: Domain) -> Heading:
        start = next((at for at, line in enumerate(self._lines) if self._is_data(line)), None)
        if header is None and start is not None:
            for at in reversed(range(start)):
                if self._is_header(at, start):
                    return self._around_header(at)
        at = self._past_titles(start or 0)
        titles, first = self._lines[:at], self._lines[at]
        if header is None:
            header = self._are_names(first) or self._numbers_the_columns(at, domain)
        return Heading(self._places, titles, [first] if header else [])

    def _is_full(self, line: Line) -> bool:
        return set(self._places[1:] or self._places) <= set(line.filled)

    def _is_data(self, line: Line) -> bool:
        return (
            set(self._places) <= set(line.filled)
            and "number" in line.kinds
            and (line.kinds[0] == "word") == self._word_labels
            and not self._are_names(line)
        )

    def _are_names(self, line: Line) -> bool:
        if self._target in line.cells and self._is_full(line):
            return True
        if self._word_labels and set(line.kinds[1:]) == {"missing"}:
            return False
        if not VALUES.intersection(line.kinds):
            return "word" in line.kinds
        if not self._is_full(line) or "date" in line.kinds:
            return False
        corner = line.cells[self._places[0]]
        if corner and names_an_index(corner) and not self._word_labels:
            return True  # date, 7203, 6758
        values = [line.cells[at] for at in line.filled if kind_of(line.cells[at]) in VALUES]
        mostly_words = 2 * line.kinds.count("word") > len(line.kinds)
        return mostly_words and all(cell.isdecimal() and cell not in "01" for cell in values)

    def _is_header(self, at: int, start: int) -> bool:
        line = self._lines[at]
        # One that is too short is still the header, of a ragged table, if the data follows at once.
        touching = line.number + 1 == self._lines[start].number and len(line.filled) > 1
        return self._are_names(line) and (self._is_full(line) or touching)

    def _around_header(self, at: int) -> Heading:
        titles, header, units = self._lines[:at], [self._lines[at]], []
        following = self._lines[at + 1]
        # pandas puts the index's name below a header of two rows
        index_named = following.filled == self._places[:1] and names_an_index(
            following.cells[self._places[0]]
        )
        if titles and self._is_full(titles[-1]) and self._are_names(titles[-1]):
            upper, lower = titles[-1], header[0]
            if all(
                UNIT.fullmatch(lower.cells[place]) for place in lower.filled[1:] or lower.filled
            ):
                header, units = [titles.pop()], [lower]
            elif upper.number + 1 == lower.number:
                if not index_named:
                    self._require_groups(upper, lower)
                header.insert(0, titles.pop())
        for line in titles:
            if line.kinds[0] in VALUES and "number" in line.kinds[1:]:
                return Heading(self._places, titles[: titles.index(line)])
        if index_named:
            header.append(following)
        return Heading(self._places, titles, header, units)

    def _require_groups(self, upper: Line, lower: Line) -> None:
        """Two rows of names are one header if either repeats itself, as group names do."""
        if all(len({*filter(None, line.cells)}) == len(line.filled) for line in (upper, lower)):
            raise InputError(
                f"row {lower.number}, column {lower.filled[0] + 1}: "
                f"{quoted(lower.cells[lower.filled[0]])} is not a number, and row {upper.number} "
                f"could be the header as well as row {lower.number}; leave one out with "
                f"--skip-rows {upper.number} or --skip-rows {lower.number}"
            )

    def _past_titles(self, start: int) -> int:
        """With no header to end them, only rows that cannot be damaged data are titles."""
        for at, line in enumerate(self._lines[:start]):
            rest = self._lines[at : start + 1]
            apart = rest[-1].number - line.number >= len(rest)
            caption = line.kinds[0] == "word" and (len(line.kinds) == 1 or apart)
            if self._is_full(line) or not caption:
                return at
        return start

    def _numbers_the_columns(self, at: int, domain: Domain) -> bool:
        """Decide whether 0, 1, 2 is the header that pandas writes, or a round."""
        line, below = self._lines[at], self._lines[at + 1 :]
        cells = [line.cells[place].removesuffix(".0") for place in line.filled]
        first = 0 if cells[0] == "0" else 1
        numbers = np.arange(first, first + len(cells))
        if not below or not self._is_full(line) or cells != list(map(str, numbers)):
            return False
        if self._places[0] not in line.filled:
            labels = [each.cells[self._places[0]] for each in below]
            distinct = len(set(labels)) == len(labels) and labels not in (["1"], ["1", "0"])
            return distinct and not any(mark in each for each in labels for mark in ".,")
        if not all(line.cells[place].isdecimal() for place in line.filled):
            return False
        if not domain.admits(numbers).all():
            return len(cells) > 2 or (domain.prices and len(below) >= ROWS_TO_STAND_OUT)
        fractions = not any(each.cells[at].isdecimal() for each in below for at in each.filled)
        if (fractions and len(below) >= ROWS_TO_STAND_OUT) or (first == 0 and len(cells) > 2):
            raise InputError(
                f"{line} may number the columns or be data; say which with --header or --no-header"
            )
        return False
