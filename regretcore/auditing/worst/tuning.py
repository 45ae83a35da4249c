"""Finding the value of a dial whose worst case is least.

Any table gives a lower estimate for any value. So a value is ruled out by one bad table, and
only the value that leads needs a deep search. Whatever is worst for one is played on all.
"""

from collections.abc import Callable, Sequence

from regretcore.auditing.search.scoreboard import Candidate
from regretcore.auditing.sizes import Size
from regretcore.auditing.worst.dial import Dial
from regretcore.auditing.worst.sweep import Sweep

FIRST_VALUES = 5
# Each step searches at the leading value, and then halves the gaps on both sides of it.
FEWEST_STEPS, STEPS = 2, 4
# Playing every bad table on every value may cost more than is allowed; beyond this, stop early.
OVERRUN = 1.5
# Of the allowance: a first look at all the first values, each step, and each closing search.
FIRST_SHARE, STEP_SHARE, CLOSING_SHARE = 0.15, 0.08, 0.14
MOST_CLOSING_SEARCHES = 3


class Tuner:
    """Compares values at the longest horizon, by their worst case over the widths.

    Attributes:
        sweeps: The search at each value.
        current: The value that is being played.
    """

    def __init__(
        self, dial: Dial, sizes: Sequence[Size], new_sweep: Callable[[float], Sweep]
    ) -> None:
        self.dial, self._new_sweep = dial, new_sweep
        self.sizes = [size for size in sizes if size.rounds == sizes[-1].rounds]
        self.sweeps: dict[float, Sweep] = {}
        self.current: float | None = None
        self._tables: dict[Size, list[Candidate]] = {}

    @property
    def figures(self) -> dict[float, float]:
        """The worst case of each value that could be played, in rising order of values."""
        hardest = {value: self._hardest(value) for value in sorted(self.sweeps)}
        return {
            value: self.sweeps[value].worst[size].ruling.quantity
            for value, size in hardest.items()
            if size is not None
        }

    @property
    def leader(self) -> float | None:
        figures = self.figures
        return min(figures, key=lambda value: round(figures[value], 9), default=None)

    def tune(self, allowance: float, tables: dict[Size, list[Candidate]]) -> None:
        self._tables = {size: list(tables[size]) for size in self.sizes if size in tables}
        first = self.dial.spread(self.dial.low, self.dial.high, FIRST_VALUES)
        for value in first:
            self._at(value).wave(self.sizes, "survey", FIRST_SHARE * allowance / len(first))
        self._share(first)
        for step in range(STEPS):
            if (leader := self.leader) is None:
                return
            spent = sum(each.spent for each in self.sweeps.values())
            if step >= FEWEST_STEPS and spent > OVERRUN * allowance:
                break
            self._deepen(leader, STEP_SHARE * allowance)
            self._add_neighbours()
        # A value may lead only because it was searched less than the others.
        searched: set[float] = set()
        while (leader := self.leader) not in searched and len(searched) < MOST_CLOSING_SEARCHES:
            assert leader is not None
            searched.add(leader)
            self._deepen(leader, CLOSING_SHARE * allowance)

    def _at(self, value: float) -> Sweep:
        self.current = value
        if value not in self.sweeps:
            self.sweeps[value] = self._new_sweep(value)
        return self.sweeps[value]

    def _hardest(self, value: float) -> Size | None:
        worst = self.sweeps[value].worst
        played = (size for size in self.sizes if size in worst)
        return max(played, key=lambda size: worst[size].ruling.quantity, default=None)

    def _deepen(self, value: float, allowance: float) -> None:
        sweep = self._at(value)
        self._borrow(value, self.sizes)
        sweep.play_battery(self.sizes, 0.3 * allowance)
        sweep.wave(self.sizes, "survey", 0.3 * allowance)
        if (hardest := self._hardest(value)) is not None:
            sweep.wave([hardest], "refine", 0.4 * allowance, openings=False)
        self._share([value])

    def _add_neighbours(self) -> None:
        values, leader = sorted(self.sweeps), self.leader
        assert leader is not None
        place, hardest = values.index(leader), self._hardest(leader)
        for other in values[max(place - 1, 0) : place + 2]:
            low, high = sorted((leader, other))
            for value in self.dial.spread(low, high, 3)[1:-1] if low < high else ():
                self._at(value).offer(self._tables)
                self._borrow(value, [size for size in self.sizes if size == hardest])

    def _borrow(self, value: float, sizes: Sequence[Size]) -> None:
        """Play the programs of the next values. Unlike their tables, these adapt to this one."""
        values = sorted(self.sweeps)
        place = values.index(value)
        others = [self.sweeps[each] for each in values[max(place - 1, 0) : place + 2]]
        others.remove(self.sweeps[value])
        programs = {
            size: [each for other in others for each in other.champions(size)[1:]] for size in sizes
        }
        self._at(value).offer(programs)

    def _share(self, values: Sequence[float]) -> None:
        for value in values:
            if (size := self._hardest(value)) is not None:
                self._tables.setdefault(size, []).append(self.sweeps[value].worst[size].table)
        for value in self.sweeps:
            self._at(value).offer(self._tables)
