"""A driver that leaves more on the trail of a supervised process."""

from collections.abc import Callable
from typing import Any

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
