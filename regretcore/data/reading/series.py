"""What a column's numbers say about it: a time stamp, a running number, a volume or a forecast."""

from functools import cached_property

import numpy as np

from regretcore.protocol.interfaces import Floats

# Seconds from 1979 to 2103, which may be counted in thousandths, millionths or billionths.
UNIX_SECONDS, UNIX_UNITS = (3e8, 4.2e9), (1, 1e3, 1e6, 1e9)
YEARS, LONGEST_MONTH, LONGEST_YEAR, DAY_SECONDS = (1900, 2100), 31, 366, 86_400
# A spreadsheet stores a date as a count of days; these span 1954 to 2064.
SERIAL_DAYS = (20_000, 60_000)
# So many rising whole numbers are unlikely to be data. A name of its own speaks for data.
RISING_UNNAMED, COUNTING_NAMED, RISING_NAMED = 4, 6, 10
# A forecast's usual error, against the outcomes' deviation and against their size.
CLOSE_DEVIATIONS, FAR_DEVIATIONS, CLOSE_SHARE, FAR_SHARE = 0.5, 10, 0.05, 0.5
NEAR_SHARE, ORDER = 0.25, 5


class Series:
    """A column's numbers without its gaps, beside the outcomes if it may be a forecast."""

    def __init__(self, values: Floats, outcomes: Floats | None = None) -> None:
        self._with_gaps, self._outcomes = values, outcomes

    @cached_property
    def values(self) -> Floats:
        known = np.isfinite(self._with_gaps)
        return self._with_gaps if known.all() else self._with_gaps[known]

    @cached_property
    def steps(self) -> Floats:
        return np.diff(self.values)

    def __len__(self) -> int:
        return len(self.values)

    def within(self, low: float, high: float) -> bool:
        if not (len(self) and low <= self.values[0] <= high):  # mostly, the first one decides
            return False
        return bool(low <= self.values.min() and self.values.max() <= high)

    @cached_property
    def whole(self) -> bool:
        return bool((self.values == np.floor(self.values)).all())

    @property
    def rising(self) -> bool:
        return bool((self.steps > 0).all())

    @property
    def one_way(self) -> bool:
        return len(self) > 1 and (self.rising or bool((self.steps < 0).all()))

    @property
    def consecutive(self) -> bool:
        return self.one_way and bool((abs(self.steps) == 1).all())

    @property
    def counts(self) -> bool:
        """Whether it counts up from 0 or 1, or down to one of them."""
        return self.consecutive and self.values.min() in (0, 1)

    @property
    def serial_days(self) -> bool:
        days = self.whole and self.within(*SERIAL_DAYS)
        return days and self.one_way and bool(abs(self.steps).max() <= LONGEST_MONTH)

    @cached_property
    def stamps(self) -> bool:
        """Whether it holds days like 20240102, perhaps with a clock, or Unix times."""
        days = any(self._months(100 * clock) and self._days(clock) for clock in (1, 1e2, 1e4, 1e6))
        return (days or self._unix(LONGEST_MONTH)) and bool(self.steps.any())

    @property
    def evident_stamps(self) -> bool:
        """Any large amount looks like a Unix time, but seldom moves by whole minutes."""
        return self.stamps and (not self._unix(LONGEST_MONTH) or self._in_minutes())

    @property
    def doubtful_stamps(self) -> bool:
        """Whether it holds times in a form that large prices could have too."""
        unix = self._unix(LONGEST_MONTH) or (self._unix(LONGEST_YEAR) and self._in_minutes())
        times = self.serial_days or self._months(1) or unix
        in_order = (self.steps >= 0).all() or (self.steps <= 0).all()
        return (
            bool(times and self.whole and in_order and self.steps.any())
            and len(self) >= RISING_UNNAMED
        )

    def _in_minutes(self) -> bool:
        unit = max(each for each in UNIX_UNITS if each * UNIX_SECONDS[0] <= self.values[0])
        return not (self.steps % (60 * unit)).any()

    def _months(self, unit: float) -> bool:
        if not (self.within(*(100 * unit * year for year in YEARS)) and self.whole):
            return False
        return Series(self.values // unit % 100).within(1, 12)

    def _days(self, unit: float) -> bool:
        return Series(self.values // unit % 100).within(1, LONGEST_MONTH)

    def _unix(self, days_apart: int) -> bool:
        return len(self) > 1 and any(
            self.within(*(unit * each for each in UNIX_SECONDS))
            and np.median(abs(self.steps)) <= unit * DAY_SECONDS * days_apart
            for unit in UNIX_UNITS
        )

    @cached_property
    def _miss(self) -> tuple[float, float, float]:
        """Its mean error as a forecast, and the outcomes' deviation and size; else NaN."""
        if (
            self._outcomes is None
            or not (both := np.isfinite(self._with_gaps + self._outcomes)).any()
        ):
            return np.nan, np.nan, np.nan
        known = self._outcomes[both]
        return abs(self._with_gaps[both] - known).mean(), known.std(), abs(known).mean()

    @property
    def follows_outcomes(self) -> bool:
        error, deviation, size = self._miss
        return bool(error <= max(CLOSE_DEVIATIONS * deviation, CLOSE_SHARE * size, 1))

    @property
    def near_outcomes(self) -> bool:
        error, _, size = self._miss
        return self.follows_outcomes or bool(error <= NEAR_SHARE * size)

    @property
    def of_another_order(self) -> bool:
        """Whether it is many times larger or smaller than the outcomes."""
        own, size = abs(self.values).mean(), self._miss[2]
        return self.far_from_outcomes and not size / ORDER <= own <= size * ORDER

    @property
    def far_from_outcomes(self) -> bool:
        error, deviation, size = self._miss
        return bool(error > max(FAR_DEVIATIONS * deviation, FAR_SHARE * size))
