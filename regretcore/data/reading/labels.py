"""Finding the columns that label the rounds, such as dates or a running number."""

from dataclasses import replace

import numpy as np

from regretcore.data.reading.dates import month_number
from regretcore.data.reading.grid import Body, Column, as_ranges, quoted
from regretcore.data.reading.layout import Domain, Layout
from regretcore.data.reading.numbers import either_numbers, rough_numbers
from regretcore.data.reading.ordering import (
    require_dates_in_order,
    require_in_order,
    require_no_countdown,
)
from regretcore.data.reading.series import (
    COUNTING_NAMED,
    LONGEST_MONTH,
    RISING_NAMED,
    RISING_UNNAMED,
    YEARS,
    Series,
)
from regretcore.data.reading.vocabulary import (
    DOUBTFUL_NAME,
    LABEL_NAME,
    TIME_NAME,
    holds_clock,
    kind_of,
    usual_kind,
)
from regretcore.errors import InputError
from regretcore.protocol.interfaces import Floats


def take_labels(body: Body, layout: Layout, domain: Domain) -> Column | None:
    """Remove the label columns from `body`, check their order, and return the most telling."""
    columns = [each for each in body.columns if each.position not in body.chosen]
    labels: list[Column] = []
    first = min(filter(None, (each.position for each in body.numeric)), default=None)
    dates = next((column for column in columns if usual_kind(column) == "date"), None)
    clock = next(filter(holds_clock, columns), None)
    for column in columns:
        if column is dates:
            timed = column if clock is None else replace(column, cells=_joined(column, clock))
            require_dates_in_order(body, timed, layout, strictly=domain.prices)
            labels.insert(0, timed)
            body.notes.append(f"Set aside {column} as dates.")
        elif column is clock or not column.position:
            labels.append(column)
            body.notes.append(f"Set aside {column} as labels.")
        elif _is_index(body, column, column.position == first, layout, domain):
            body.notes.append(_index_note(column, dated=dates is not None))
            labels.append(column)
        else:
            continue
        body.columns = [each for each in body.columns if each is not column]
    if dates is None:
        _require_times_in_order(body, labels, layout, domain)
    return labels[0].as_typed if labels else None


def _joined(dates: Column, clock: Column) -> np.ndarray:
    return np.strings.add(np.strings.add(dates.cells, " "), clock.cells)


def _disguised_dates(column: Column) -> Floats | None:
    """Return the times of labels like 1704153600, 45292 or Mar-24."""
    if column.name and LABEL_NAME.fullmatch(column.name):
        return None
    if (times := either_numbers(column)) is not None:
        series = Series(times)
        return times if series.stamps or series.serial_days or series.doubtful_stamps else None
    times = np.array([month_number(str(cell)) for cell in column.cells], dtype=float)
    return times if not np.isnan(times).any() and Series(times).one_way else None


def _is_index(body: Body, column: Column, first: bool, layout: Layout, domain: Domain) -> bool:
    if layout.index is False or (layout.index and first):
        return bool(layout.index)
    if len(body.numeric) == 1:
        return False
    name = column.name or ""
    named = bool(name and (TIME_NAME.fullmatch(name) or LABEL_NAME.fullmatch(name)))
    nameless = first and column.name == ""
    values = either_numbers(column)
    if values is None:
        declared = (named or nameless) and usual_kind(column) != "number"
        return declared or (first and _all_words(column))
    series = Series(values, rough_numbers(body.target) if body.target else None)
    if not len(series):
        return named
    is_time = series.stamps if named or nameless else series.evident_stamps
    if (is_time or (body.chosen and series.doubtful_stamps)) and not series.near_outcomes:
        return True
    if body.is_array or not (first or named or DOUBTFUL_NAME.fullmatch(name)):
        return False
    whole, rising, beyond_unit = series.whole, series.rising, bool(series.values.max() > 1)
    impossible = not domain.admits(series.values).all()
    counting = series.values[0] in (0, 1) and bool((series.steps == 1).all())
    counting = counting and (first or beyond_unit)
    if nameless:  # as pandas and R write an index
        if whole and (impossible or len(np.unique(series.values)) == len(series)):
            return True
        return _in_doubt(body, f"{column} has no name")
    if named and body.target:
        return counting or _labels_forecasts(name, series)
    if named:
        evident = first or rising or impossible or domain.prices or column is body.columns[0]
        regular = whole or (first and rising) or series.within(*YEARS)
        return counting or (evident and regular and (beyond_unit or impossible))
    if DOUBTFUL_NAME.fullmatch(name) and (counting or (whole and rising and impossible)):
        return True
    if body.target or not first:
        return False
    if not impossible and series.serial_days:
        return _in_doubt(body, f"{column} starts at {values[0]:.0f}, as a spreadsheet's dates may")
    if not (whole and rising) or len(series) < RISING_UNNAMED:
        return False
    if impossible:
        return counting or column.name is None
    unlike_the_rest = not all(map(_are_whole, body.columns))
    telling = column.name is None or len(series) >= (COUNTING_NAMED if counting else RISING_NAMED)
    start = ", ".join(f"{each:.0f}" for each in series.values[:3])
    return (
        telling and (counting or unlike_the_rest) and _in_doubt(body, f"{column} rises {start}, …")
    )


def _labels_forecasts(name: str, series: Series) -> bool:
    """A forecast may be named "week" too, after the lag that it copies."""
    if series.whole and (LABEL_NAME.fullmatch(name) or series.far_from_outcomes):
        return True
    if (
        series.follows_outcomes
        or len(series) < 2
        or (series.near_outcomes and not series.consecutive)
    ):
        return False
    if series.one_way:
        return (
            series.whole or series.far_from_outcomes or np.allclose(series.steps, series.steps[0])
        )
    return (
        series.whole and series.within(0, LONGEST_MONTH) and bool(np.median(abs(series.steps)) <= 1)
    )


def _in_doubt(body: Body, evidence: str) -> bool:
    """Ask whether the first column is an index, unless --columns has said that it is no data."""
    if body.chosen:
        return True
    raise InputError(
        f"{evidence}, so it may label the rows or be data; say which with --index or --no-index"
    )


def _are_whole(column: Column) -> bool:
    values = either_numbers(column)
    return values is not None and Series(values).whole


def _all_words(column: Column) -> bool:
    """Labels are all different, which the words of a mistyped column would hardly be."""
    if not column.is_text:
        return False
    cells = column.cells.tolist()
    if any(kind_of(cell) != "word" for cell in cells):
        return False
    return 1 < len(cells) == len(set(cells))


def _index_note(column: Column, *, dated: bool) -> str:
    sample = ", ".join(map(quoted, column.as_typed.cells[:2]))
    words = not dated and either_numbers(column) is None and _disguised_dates(column) is None
    unchecked = "; their order is not checked" if words else ""
    return f"Set aside {column} as labels ({sample}, …){unchecked}."


def _require_times_in_order(
    body: Body, labels: list[Column], layout: Layout, domain: Domain
) -> None:
    """Columns such as year and month give the order together."""
    for column in labels:
        numbers = either_numbers(column)
        if numbers is not None and 0 < (gaps := np.isnan(numbers)).sum() < len(gaps):
            advice = f"if it is not data, add --skip-rows {as_ranges(body.rows[gaps])}"
            raise body.fault(column, int(gaps.argmax()), f"the label is missing; {advice}")
    timed = [each for each in labels if TIME_NAME.fullmatch(each.name or "")]
    parts = [part for part in map(either_numbers, timed) if part is not None]
    if timed and len(parts) == len(timed):
        keys = np.fromiter(zip(*parts, strict=True), object) if len(parts) > 1 else parts[0]
        require_in_order(body, timed[0], keys, layout, strictly=True)
        return
    for column in labels:
        if (times := _disguised_dates(column)) is not None:
            require_in_order(body, column, times, layout, strictly=domain.prices)
        elif either_numbers(column) is None:
            require_no_countdown(body, column, layout)
