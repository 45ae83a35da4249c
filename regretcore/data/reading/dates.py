"""Dates, read only to check that the rows run from the oldest to the newest."""

import re
from contextlib import suppress
from datetime import datetime, time

MONTHS = {
    name: number
    for number, names in enumerate(
        (
            *("jan янв", "feb фев", "mar мар", "apr апр", "may май мая", "jun июн"),
            *("jul июл", "aug авг", "sep сен", "oct окт", "nov ноя", "dec дек"),
        ),
        start=1,
    )
    for name in names.split()
}
CLOCK = r"(?P<hour>\d\d?)(?P<rest>:\d\d(?::\d\d(?:[.,]\d+)?)?) ?(?P<half>[ap]m)?"
ZONE = r" ?(?:(?P<zone>z|[-+]\d\d(?::?\d\d)?)|utc|gmt)?"
YEAR, DAY, MONTH = r"(?P<year>\d{4}|\d\d)", r"(?P<day>\d\d?)", r"(?P<month>\d\d?|[^\W\d]{3,9})"
MONTH_NAME = r"(?P<month>[^\W\d]{3,9})\.?"
WEEKDAY = r"(?:mon|tue|wed|thu|fri|sat|sun|пн|пон|вт|ср|чт|чет|пт|пят|сб|суб|вс|вос)[^\W\d]*\.?,? +"
FORMS = [
    re.compile(rf"(?:{WEEKDAY})?{form}(?: ?г\.?)?(?:(?:t|,? +){CLOCK}{ZONE})?", re.IGNORECASE)
    for form in (
        rf"(?P<year>\d{{4}})[-/.]{MONTH}[-/.]{DAY}",
        rf"(?P<first>\d\d?)(?P<mark>[-/.])(?P<second>\d\d?)(?P=mark){YEAR}",
        rf"{DAY}[- ./]?{MONTH_NAME}[- /,]*{YEAR}",
        rf"{MONTH_NAME} {DAY},? {YEAR}",
        r"(?P<year>\d{4})[-/](?P<month>\d\d)",
        r"(?P<year>\d{4})[- ]?q(?P<quarter>[1-4])",
        r"(?P<year>\d{4})[- ]?w(?P<week>\d\d?)(?:-(?P<day>[1-7]))?",
        r"(?P<month>\d\d?)/(?P<year>\d{4})",
        rf"{MONTH_NAME}[- ](?P<year>\d{{4}})",
    )
]
SHORT_MONTH = re.compile(rf"{MONTH_NAME}[-.](?P<year>\d\d)")
ISO_DAY = re.compile(r"\d{4}-\d\d-\d\d")


def _parts(cell: str) -> dict[str, str] | None:
    for form in FORMS:
        if match := form.fullmatch(cell):
            month = match.groupdict().get("month", "1")
            if month.isdigit() or month[:3].lower() in MONTHS:
                return {name: part for name, part in match.groupdict().items() if part}
    return None


def is_date(cell: str) -> bool:
    """Whether it has the form of a date, which 31 February has too."""
    return _parts(cell) is not None


def is_clock(cell: str) -> bool:
    return re.fullmatch(CLOCK + ZONE, cell, re.IGNORECASE) is not None


def day_and_month_mark(cell: str) -> str | None:
    """Return the separator of a date like 01/02/2024, which does not say where its day is."""
    return (_parts(cell) or {}).get("mark")


def month_number(cell: str) -> int | None:
    """Count the months up to Mar-24. It is no `is_date`, since Decay-99 may name a column."""
    match = SHORT_MONTH.fullmatch(cell)
    first = match and moment(f"1 {match['month']} {match['year']}", day_first=True)
    return 12 * first.year + first.month if first else None


def moments(cells: list[str], *, day_first: bool) -> list[datetime | None]:
    if ISO_DAY.match(cells[0]):
        with suppress(ValueError):
            return list(map(datetime.fromisoformat, cells))
    return [moment(cell, day_first=day_first) for cell in cells]


def moment(cell: str, *, day_first: bool) -> datetime | None:
    """Return the moment that a cell names, or None if it names none."""
    if ISO_DAY.match(cell):
        with suppress(ValueError):
            return datetime.fromisoformat(cell)
    parts = _parts(cell)
    if parts is None:
        return None
    day, month = parts.get("day", "1"), parts.get("month", str(3 * int(parts.get("quarter", 1))))
    if "first" in parts:
        day, month = (parts["first"], parts["second"])[:: 1 if day_first else -1]
    year = int(parts["year"])
    if len(parts["year"]) == 2:
        year += 1900 if year >= 69 else 2000  # as in POSIX
    with suppress(ValueError):
        if "week" in parts:
            return datetime.fromisocalendar(year, int(parts["week"]), int(day))
        midnight = datetime(year, MONTHS.get(month[:3].lower()) or int(month), int(day))
        return datetime.combine(midnight, _clock(parts))
    return None


def _clock(parts: dict[str, str]) -> time:
    hour = int(parts.get("hour", 0))
    if "half" in parts:
        hour = hour % 12 + 12 * (parts["half"].lower() == "pm")
    return time.fromisoformat(f"{hour:02}{parts.get('rest', '')}{parts.get('zone', '').upper()}")
