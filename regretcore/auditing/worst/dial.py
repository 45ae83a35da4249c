"""The number that is tuned, and the values of it that are worth trying."""

import inspect
import math
import reprlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from regretcore.errors import InputError
from regretcore.formulas import Formula
from regretcore.loading import is_number
from regretcore.protocol.interfaces import LearnerFactory

FORM = "NAME=LOW..HIGH, such as eta=0.01..2 (in Python, also {'eta': (0.01, 2)})"
GREEK = {"η": "eta", "α": "alpha", "β": "beta", "γ": "gamma"}
# A positive range with ends this far apart is divided by ratios, and any other evenly.
WIDE = 4
DIGITS = 3


@dataclass(frozen=True)
class Dial:
    name: str
    low: float
    high: float
    whole: bool = False

    @property
    def by_ratios(self) -> bool:
        return 0 < WIDE * self.low <= self.high

    def suited_to(self, factory: LearnerFactory) -> "Dial":
        """Keep to whole numbers if the ends are whole and the learner's annotation asks for them.

        A default such as `eta=1` says nothing, so without an annotation it must be above 1.
        """
        declared = inspect.signature(factory).parameters.get(self.name)
        if declared is None or self.low % 1 or self.high % 1:
            return self
        if declared.annotation is declared.empty:
            return replace(self, whole=type(declared.default) is int and declared.default > 1)
        counts = (int, int | None, "int", "int | None")
        return replace(self, whole=declared.annotation in counts)

    def spread(self, low: float, high: float, count: int) -> list[float]:
        """Return up to `count` values from `low` to `high`, in few digits."""
        inner = (np.geomspace if self.by_ratios else np.linspace)(low, high, count)[1:-1]
        places = DIGITS - 2 - math.floor(math.log10(high - low))
        rounded = (
            round(each, max(places, DIGITS - 1 - math.floor(math.log10(abs(each) or 1))))
            for each in inner.tolist()
        )
        values = [low, *rounded, high]
        return sorted({round(each) if self.whole else each for each in values})


def read_dial(tune: Any) -> Dial:
    """Read `eta=0.01..2`, or `{"eta": (0.01, 2)}`."""
    name: Any = None
    ends: Any = None
    if isinstance(tune, str):
        name, _, ends = (part.strip() for part in tune.partition("="))
    elif isinstance(tune, Mapping) and len(tune) > 1:
        raise InputError(f"tune takes one name at a time, got {', '.join(map(str, tune))}")
    elif isinstance(tune, Mapping) and tune:
        ((name, ends),) = tune.items()
    ends = ends.split("..") if isinstance(ends, str) and "..." not in ends else ends
    named = isinstance(name, str) and name.isidentifier()
    if not named or not isinstance(ends, list | tuple) or len(ends) != 2 or "" in ends:
        raise InputError(f"tune takes {FORM}; got {reprlib.repr(tune)}")
    low, high = map(_end, ends)
    if low >= high:
        raise InputError(f"tune needs LOW below HIGH, got {low:g}..{high:g}")
    return Dial(GREEK.get(name, name), low, high)


def _end(given: Any) -> float:
    if isinstance(given, str):
        formula = Formula(given)
        if formula.names:
            raise InputError(
                f"the ends of tune must be numbers, got {given!r}. To tune a formula, give it a "
                'letter, as in --param "eta=c/sqrt(T)" --tune c=0.1..10'
            )
        given = formula.value({})
    if not is_number(given) or not abs(given) < 1e300:
        raise InputError(f"the ends of tune must be finite numbers, got {reprlib.repr(given)}")
    # As with any parameter, a whole number reaches the learner as an int.
    return int(given) if given % 1 == 0 and abs(given) < 2**53 else float(given)
