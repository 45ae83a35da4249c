"""Who is to blame for the death of a supervised process, and what its successor is told.

A process cannot report its own death. So the work starts again in another, where the audit that
died meets that death at once, as an ordinary failure of its learner, and reports it as any other.
"""

import signal
from dataclasses import dataclass, field

from regretcore.errors import InputError, LearnerError
from regretcore.files import ENDINGS
from regretcore.protocol.driver import call_fault
from regretcore.protocol.interfaces import Floats
from regretcore.protocol.trail import IDLE, Trail, marked_call


@dataclass(frozen=True)
class Death:
    error: LearnerError
    table: Floats
    seed: int
    hung: bool
    # The first death leaves the audit free to try shorter tables, and the second ends that.
    is_final: bool


@dataclass
class Deaths:
    """The deaths so far, by stage. A stage is one statement under one set of rules.

    Attributes:
        unplaced: Deaths on tables that were too dear to note, as in a beam search. The stage is
            played again, and this time they are noted.
    """

    placed: dict[int, Death] = field(default_factory=dict)
    unplaced: dict[int, Death] = field(default_factory=dict)
    _stages: list[tuple[object, object]] = field(default_factory=list)

    def stage_of(self, statement: object, rules: object) -> int:
        for number, stage in enumerate(self._stages, start=1):
            if stage[0] is statement and stage[1] == rules:
                return number
        self._stages.append((statement, rules))
        return len(self._stages)

    def take(self, stage: int) -> Death | None:
        death = self.placed.get(stage)
        return death if death is None or death.is_final else self.placed.pop(stage)

    def record(self, trail: Trail, status: int | None) -> None:
        """Add a death, or raise the error for one that is no audit's verdict.

        `status` is the process's, or None if it was ended for hanging.
        """
        cause = late(trail.limit[0]) if status is None else _cause(status)
        stage, mark, game = int(trail.stage[0]), trail.audited_call[0], trail.game()
        if status is not None and -status in ENDINGS:
            raise ChildProcessError(f"someone {cause}")
        if (culprit := trail.read("culprit")) and mark == IDLE:
            raise InputError(f"{culprit} {cause}")
        if not stage and trail.any_call[0] != IDLE:
            error = call_fault(*marked_call(trail.any_call[0]), cause)
            raise LearnerError(f"{trail.read('learner')}: {error}", error.round)
        if game is None:
            raise ChildProcessError(f"something outside the learner's methods {cause}")
        table, seed, is_whole = game
        error = LearnerError(f"outside predict() and update(), the learner {cause}", len(table))
        error = error if mark == IDLE else call_fault(*marked_call(mark), cause)
        death = Death(error, table, seed, status is None, is_final=stage in self.placed)
        if self.unplaced.pop(stage, None) or is_whole or not error.round:
            self.placed[stage] = death
        else:
            self.unplaced[stage] = death

    def raise_any(self) -> None:
        for death in (*self.placed.values(), *self.unplaced.values()):
            raise death.error

    def settle(self) -> bool:
        """A death that did not happen again still counts. Return whether there was one."""
        unplaced, self.unplaced = self.unplaced, {}
        self.placed |= unplaced
        return bool(unplaced)


# In a supervised process, the deaths of those before it.
earlier = Deaths()


def late(limit: float) -> str:
    return f"did not return within {limit:g} s"


def _cause(status: int) -> str:
    if status >= 0:
        return f"ended the process with exit status {status}"
    name = next((each.name for each in signal.Signals if each == -status), f"signal {-status}")
    meaning = "often for lack of memory" if name == "SIGKILL" else signal.strsignal(-status)
    return f"ended the process with {name} ({meaning})"
