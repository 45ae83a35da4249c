"""The only code that builds and calls a learner."""

import reprlib
from collections.abc import Mapping
from typing import Any

import numpy as np

from regretcore.errors import InputError, LearnerError
from regretcore.protocol import trail
from regretcore.protocol.construction import declares, describe, generator, name_of
from regretcore.protocol.interfaces import Floats, LearnerFactory
from regretcore.protocol.trail import BUILDING, IDLE

DRAW_STREAM, LEARNER_STREAM, ADVERSARY_STREAM = range(3)


class Driver:
    """Turns whatever goes wrong in a learner into a `LearnerError` with its round.

    A learner's own `InputError` is its refusal of a parameter or a loss, and stays one.

    Attributes:
        call: The method that is running, and its round; a new object for each call.
        mark: Holds the same call as a number, where a supervising process can read it.
        answer: What `predict` last returned.
        rng: The generator that the last learner got, if it declares one.
    """

    def __init__(
        self,
        factory: LearnerFactory,
        keywords: Mapping[str, Any],
        shape: tuple[int, ...],
        entries: str = "probabilities",
    ) -> None:
        self._factory, self._keywords = factory, keywords
        self._shape, self._entries = shape, entries
        self._takes_rng = declares(factory, "rng")
        self.call: tuple[str, int] | None = None
        self.mark = trail.unread_mark()
        if trail.current is not None:
            self.mark = trail.current.any_call
            trail.current.write("learner", name_of(factory))
        self.answer: Any = None
        self.rng: np.random.Generator | None = None

    def build(self, seed: int) -> Any:
        """Return a fresh learner."""
        self.rng = generator(seed, LEARNER_STREAM) if self._takes_rng else None
        self.call, self.mark[0] = ("__init__", 0), BUILDING
        try:
            learner = self._factory(**self._keywords, **({"rng": self.rng} if self.rng else {}))
        except (Exception, SystemExit) as error:
            raise self._blamed(error) from error
        self.call, self.mark[0] = None, IDLE
        return learner

    def predict(self, learner: Any, number: int) -> Floats:
        """Return the learner's play, of which only the shape is checked."""
        self.call, self.mark[0] = ("predict", number), number
        try:
            answer = self.answer = learner.predict()
        except (Exception, SystemExit) as error:
            raise self._blamed(error) from error
        try:
            play = np.asarray(answer, dtype=np.float64)
        except Exception:  # whatever it returned, it is not a row of numbers
            play = np.empty(0)
        if play.shape != self._shape:
            if answer is None or (play.shape, self._shape) != ((), (1,)):
                wanted = f"must return {self._shape[-1]} {self._entries}"
                raise self.fault(f"{wanted}, got {reprlib.repr(answer)}")
            play = play.reshape(1)
        self.call, self.mark[0] = None, IDLE
        return play

    def update(self, learner: Any, number: int, *feedback: Any) -> None:
        self.call, self.mark[0] = ("update", number), -number
        try:
            learner.update(*feedback)
        except (Exception, SystemExit) as error:
            raise self._blamed(error) from error
        self.call, self.mark[0] = None, IDLE

    def fault(self, what: str) -> LearnerError:
        """End the running call, and return the error that blames it."""
        call, self.call, self.mark[0] = self.call or ("the learner", 0), None, IDLE
        return call_fault(*call, what)

    def _blamed(self, error: BaseException) -> Exception:
        fault = self.fault(f"raised {describe(error)}")
        if not isinstance(error, InputError):
            return fault
        texts = (reprlib.repr(each) for each in self._keywords.values() if isinstance(each, str))
        is_formula = str(error).endswith(tuple(f"number, got {text}" for text in texts))
        return Refusal(f"{error}{'; for a formula, use regretcore.run' * is_formula}", fault)


def call_fault(method: str, number: int, what: str) -> LearnerError:
    place = f"round {number}: " if number else ""
    return LearnerError(f"{place}{method}() {what}", number)


class Refusal(InputError):
    """A learner's own `InputError`. To a caller who knows the input was valid, it is a `fault`."""

    def __init__(self, message: str, fault: LearnerError | None = None) -> None:
        super().__init__(message)
        self.fault = fault
