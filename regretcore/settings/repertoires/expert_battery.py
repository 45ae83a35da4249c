"""The plain tables over experts. Winners vary, since a slip often favours one end of the row."""

import math
from collections.abc import Iterator
from dataclasses import replace

from regretcore.settings.repertoires.expert_openings import (
    ALTERNATE,
    FINISH,
    FIRST_WINS,
    HALF_STEP,
    LAST_WINS,
)
from regretcore.settings.repertoires.programs import (
    Phase,
    Program,
    block_lengths,
    in_turn,
    program_of,
    switch,
)


def battery(rounds: int, experts: int, *, binary: bool) -> list[Program]:
    families = [_constants(rounds), _switches(), _alternations(experts), _cycles(), _spikes()]
    programs = in_turn(*families, _blocks(rounds, experts))
    return [each for each in programs if not binary or all(map(_is_binary, each.phases))]


def _is_binary(phase: Phase) -> bool:
    return (phase.low, phase.high) == (0, 1) and (phase.move != "spike" or phase.drip == 1)


def _constants(rounds: int) -> Iterator[Program]:
    # A tuned learner cannot tell a gap of about 1/√T from noise.
    tiny = min(float(f"{2 / math.sqrt(rounds):.1g}"), 0.1)
    yield program_of(LAST_WINS)
    yield program_of(replace(FIRST_WINS, high=0.5))
    yield program_of(replace(LAST_WINS, low=0.8))
    yield program_of(FIRST_WINS)
    yield program_of(replace(LAST_WINS, high=0.2))
    yield program_of(replace(LAST_WINS, low=0.5))
    yield program_of(replace(FIRST_WINS, low=0.4, high=0.6))
    yield program_of(replace(LAST_WINS, high=tiny))
    yield program_of(replace(FIRST_WINS, low=0.5, high=0.5 + tiny))
    yield program_of(replace(FIRST_WINS, high=0.005))


def _switches() -> Iterator[Program]:
    yield switch(LAST_WINS, 0.4, FIRST_WINS)
    yield switch(FIRST_WINS, 0.1, LAST_WINS)
    # Here the leader's own loss stays or falls, so a bandit that follows it has no cause to leave.
    yield switch(replace(FIRST_WINS, low=0.5), 0.2, replace(LAST_WINS, high=0.5))
    yield switch(replace(LAST_WINS, low=0.7), 0.2, replace(FIRST_WINS, high=0.4))
    yield switch(FIRST_WINS, 0.33, LAST_WINS)
    yield switch(LAST_WINS, 0.3, FIRST_WINS)
    yield switch(replace(FIRST_WINS, high=0.1), 0.6, LAST_WINS)
    yield switch(LAST_WINS, 0.15, FIRST_WINS)
    yield switch(FIRST_WINS, 0.05, replace(LAST_WINS, high=0.3))


def _alternations(experts: int) -> Iterator[Program]:
    other_first = replace(ALTERNATE, first=0.5)
    yield program_of(other_first)
    yield program_of(HALF_STEP, other_first)
    yield program_of(ALTERNATE, FINISH)
    if experts > 2:
        yield program_of(Phase("rotate", team=1.0))
        yield program_of(Phase("rotate"))


def _spike(pause: int, drip: float, first: float = 0.0) -> Program:
    return program_of(Phase("spike", strength=pause, drip=drip, first=first))


def _cycles() -> Iterator[Program]:
    yield _spike(2, 0.2)
    yield _spike(2, 1.0, first=1.0)
    yield _spike(1, 0.5, first=1.0)
    yield _spike(4, 0.1, first=1.0)
    yield _spike(3, 0.6)


def _spikes() -> Iterator[Program]:
    """The expert with the spikes is by turns the best one and the worst."""
    yield _spike(9, 0.3, first=1.0)
    yield _spike(14, 0.02)
    yield _spike(39, 0.2)
    yield _spike(19, 1.0, first=1.0)
    yield _spike(29, 0.02, first=1.0)
    yield _spike(59, 0.01)


def _blocks(rounds: int, experts: int) -> Iterator[Program]:
    for length in block_lengths(rounds):
        yield program_of(replace(ALTERNATE, period=length))
    longer = replace(ALTERNATE, period=max(2, rounds // 25), strength=2.0, team=1.0)
    yield program_of(longer)
    if experts > 2:
        yield program_of(Phase("rotate", period=max(rounds // experts, 1)))
        yield program_of(Phase("rotate", period=max(rounds // (5 * experts), 1)))
