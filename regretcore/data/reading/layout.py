"""What the user says about a table, and what its numbers are allowed to be."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, fields
from itertools import chain
from typing import Any, Literal

from regretcore.errors import InputError
from regretcore.protocol.validation import UNIT_RANGE, one_of

DELIMITER_NAMES = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";"}
DATE_ORDERS = ("day-first", "month-first")
GAP_RULES = ("refuse", "drop")

# Within this, no square of an error can overflow.
LARGEST_FORECAST = 1e100

Contents = Literal["losses", "prices", "relatives", "returns", "forecasts"]


@dataclass(frozen=True)
class RowRanges(Collection[int]):
    """Row numbers that take no memory, however many they are."""

    ranges: list[range]

    def __contains__(self, row: object) -> bool:
        return any(row in each for each in self.ranges)

    def __iter__(self) -> Iterator[int]:
        return chain(*self.ranges)

    def __len__(self) -> int:
        return sum(map(len, self.ranges))


@dataclass(frozen=True, kw_only=True)
class Layout:
    """The reading options of `run`. None leaves the matter to the table's own evidence."""

    encoding: str | None = None
    sheet: str | None = None
    delimiter: str | None = None
    decimal: str | None = None
    header: bool | None = None
    index: bool | None = None
    dates: str | None = None
    reverse: bool = False
    skip_rows: Collection[int] = ()
    skip_columns: Collection[str | int] = ()
    columns: Collection[str | int] = ()
    pivot: str | int | None = None
    all_rows: bool = False
    gaps: str = "refuse"

    def __post_init__(self) -> None:
        one_of("rule for gaps", self.gaps, GAP_RULES)
        if self.decimal is not None:
            one_of("decimal mark", self.decimal, (".", ","))
        if self.dates is not None:
            one_of("date order", self.dates, DATE_ORDERS)
        if self.separator is not None and (len(self.separator) != 1 or self.separator in '"\r\n'):
            raise InputError(
                f"the delimiter must be one character, tab or space, got {self.delimiter!r}"
            )
        for name in ("header", "index"):
            if not isinstance(getattr(self, name), bool | None):
                raise InputError(f"{name} must be True or False, got {getattr(self, name)!r}")
        for name in ("skip_rows", "skip_columns", "columns"):
            given = getattr(self, name)
            if isinstance(given, str) or not isinstance(given, Collection):
                raise InputError(f"{name} must be a list, got {given!r}")

    @property
    def separator(self) -> str | None:
        return DELIMITER_NAMES.get(self.delimiter or "", self.delimiter)

    def skipped_among(self, rows: int) -> list[int]:
        given = self.skip_rows
        wanted = given if isinstance(given, range | RowRanges) else set(given)
        skipped = [row for row in range(1, rows + 1) if row in wanted] if wanted else []
        if wanted and not skipped:
            raise InputError(f"--skip-rows names none of the rows, which are 1 to {rows}")
        return skipped

    def refuse(self, source: str, *options: str) -> None:
        """Raise if one of `options` was given, since it would have no effect on this source."""
        for field in fields(self):
            if field.name in options and getattr(self, field.name) != field.default:
                raise InputError(f"--{field.name.replace('_', '-')} does not apply to {source}")


@dataclass(frozen=True)
class Domain:
    """The values that a table may hold.

    Attributes:
        target: Among forecasts, the column of outcomes, by name or by number from 1.
        advice: What to do about a loss outside the range, if not to declare another.
    """

    holds: Contents = "losses"
    loss_range: tuple[float, float] = UNIT_RANGE
    advice: str | None = None
    target: str | int | None = None

    @property
    def prices(self) -> bool:
        """Whether the columns are assets."""
        return self.holds in ("prices", "relatives", "returns")

    def admits(self, values: Any) -> Any:
        if self.holds == "forecasts":
            return ~(abs(values) > LARGEST_FORECAST)  # NaN is an expert who sleeps
        if self.prices:
            return (values > (-1 if self.holds == "returns" else 0)) & (values < float("inf"))
        return (values >= self.loss_range[0]) & (values <= self.loss_range[1])
