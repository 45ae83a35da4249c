"""A driver and a gauge that leave more on the trail of a supervised process."""

from collections.abc import Callable
from typing import Any

from regretcore.auditing.measuring import Gauge
from regretcore.protocol import trail
from regretcore.protocol.driver import Driver
from regretcore.protocol.interfaces import Floats


class CarefulDriver(Driver):
    """Has the table noted before each call, which is too dear to do as a rule."""

    note: Callable[[], object]

    def predict(self, learner: Any, number: int) -> Floats:
        self.note()
        return super().predict(learner, number)

    def update(self, learner: Any, number: int, *feedback: Any) -> None:
        self.note()
        super().update(learner, number, *feedback)


class TracedGauge(Gauge):
    """Names the user's function that it is calling."""

    _call: Any = None
    _outer_culprit = ""

    @property
    def call(self) -> Any:
        return self._call

    @call.setter
    def call(self, call: Any) -> None:
        if trail.current is not None and call is not None:
            self._outer_culprit = trail.current.read("culprit")
            trail.current.write("culprit", str(call[0]))
        elif trail.current is not None and self._call is not None:
            trail.current.write("culprit", self._outer_culprit)
        self._call = call
