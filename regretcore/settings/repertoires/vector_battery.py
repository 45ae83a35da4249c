"""The plain tables of vectors. Signs vary, since a slip often favours one side."""

from collections.abc import Iterator
from dataclasses import replace

from regretcore.settings.repertoires.programs import (
    Phase,
    Program,
    block_lengths,
    in_turn,
    program_of,
    switch,
)
from regretcore.settings.repertoires.vector_openings import (
    AXIS,
    FINISH,
    PULL,
    PUSH,
    SILENCE,
    SPIKE,
    SWING,
    aimed,
)

# As long as a box's main diagonal, along which a point of the simplex could not move.
SLANT = (1.0, -1.0)


def battery(rounds: int, width: int) -> list[Program]:
    families = [_constants(), _switches(), _alternations(), _cycles(), _spikes(), _blocks(rounds)]
    if width == 1:
        return in_turn(*families)
    slanted = ([aimed(each, SLANT) for each in family] for family in families)
    return in_turn(*slanted, _directions())


def _constants() -> Iterator[Program]:
    yield program_of(PUSH)
    yield program_of(replace(PULL, high=0.3))
    yield program_of(PULL)
    yield program_of(replace(PUSH, high=0.1))
    yield program_of(replace(PULL, high=0.01))
    yield program_of(replace(PUSH, high=1e-6))


def _switches() -> Iterator[Program]:
    yield switch(PUSH, 0.35, PULL)
    yield switch(PULL, 0.1, PUSH)
    yield switch(replace(PULL, high=0.05), 0.6, PUSH)
    yield switch(PUSH, 0.04, replace(PULL, high=0.2))
    yield switch(SILENCE, 0.5, PULL)
    yield program_of(SPIKE, replace(PULL, high=0.005))


def _alternations() -> Iterator[Program]:
    yield program_of(SWING)
    yield program_of(replace(SPIKE, high=0.5), replace(SWING, aim=(-1.0,)))
    yield program_of(SWING, FINISH)


def _push_and_pulls(pulls: int, pull: float, sign: float = 1.0) -> Program:
    return program_of(Phase("cycle", strength=pulls, low=pulls * pull, aim=(sign,)))


def _cycles() -> Iterator[Program]:
    yield _push_and_pulls(2, 0.25)
    yield _push_and_pulls(1, 0.5, -1.0)
    yield _push_and_pulls(4, 0.125, -1.0)
    yield _push_and_pulls(2, 1.0)
    yield _push_and_pulls(4, 0.5, -1.0)


def _spikes() -> Iterator[Program]:
    """The spikes outweigh the pulls between them, or are outweighed."""
    yield _push_and_pulls(8, 0.025)
    yield _push_and_pulls(16, 0.25, -1.0)
    yield _push_and_pulls(20, 0.0125, -1.0)
    yield _push_and_pulls(50, 0.1)
    yield _push_and_pulls(12, 0.0625, -1.0)
    yield _push_and_pulls(30, 0.02)
    yield _push_and_pulls(60, 0.008, -1.0)
    yield _push_and_pulls(20, 0.0)
    yield _push_and_pulls(55, 0.0)


def _blocks(rounds: int) -> Iterator[Program]:
    for length in block_lengths(rounds):
        yield program_of(replace(SWING, period=length))


def _directions() -> Iterator[Program]:
    yield program_of(replace(PUSH, aim=AXIS, first=1.0))
    yield program_of(Phase("shake"))
    yield program_of(replace(PUSH, aim=(1.0, 0.3)))
    yield program_of(Phase("axes", aim=AXIS))
    yield program_of(replace(SWING, aim=AXIS))
    yield program_of(replace(PUSH, aim=(-1.0, -0.5)))
    yield program_of(replace(PUSH, aim=(1.0, 0.1)))
