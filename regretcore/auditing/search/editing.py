"""Improving a table round by round. Edits work on its codes, which lie in [0, 1] in any setting."""

from dataclasses import replace

import numpy as np

from regretcore.auditing.climbing import climb
from regretcore.auditing.search.scoreboard import Scoreboard
from regretcore.protocol.interfaces import Floats

# Plain regret is worst at extreme losses, so it does without the edits that change a scale.
PLAIN_EDITS, ALL_EDITS = 9, 12


def polish(board: Scoreboard) -> None:
    """Edit single rounds and stretches of the best table, keeping whatever is no worse."""
    if board.best is None:
        return
    problem, setting = board.problem, board.problem.setting

    def edits(table: Floats) -> list[Floats]:
        codes = setting.encode(table)
        edited = (_edited(codes, board) for _ in range(board.brood))
        return [problem.admitted(setting.decode(each)) for each in edited]

    score, table = board.best.ruling.score, board.best.table
    climb(score, table, edits, board.attempt, lambda _: board.open, rounding=1e-13)


def _edited(codes: Floats, board: Scoreboard) -> Floats:
    (rounds, width), rng = codes.shape, board.rng
    edit = codes.copy()
    count = int(rounds ** (rng.random() ** 2))
    start, source = rng.integers(rounds - count + 1, size=2).tolist()
    if rng.random() < 0.2:
        start = 0 if rng.random() < 0.5 else rounds - count
    span, column = slice(start, start + count), rng.integers(width)
    match int(rng.integers(PLAIN_EDITS if board.problem.plain else ALL_EDITS)):
        case 0:
            edit[span, column] = 1 - np.rint(edit[span, column])
        case 1:
            edit[span, column] += rng.normal() * 10 ** rng.uniform(-3, 0)
        case 2:
            edit[span] = 1 - edit[span]
        case 3:
            edit[span] = rng.integers(2, size=width)
        case 4:
            edit[span] = codes[source : source + count]
        case 5:  # cut a stretch out, and repeat another one in its stead
            rest = np.delete(codes, span, axis=0)
            edit = np.insert(rest, min(source, len(rest)), codes[source : source + count], axis=0)
        case 6:
            edit[start:] = edit[start:, rng.permutation(width)]
        case 7:
            edit[span, column] = rng.integers(3) / 2
        case 8:
            phase = board.repertoire.random_phase(rng, count, plain=True)
            moves = board.repertoire.patterns
            phase = replace(phase, move=moves[rng.integers(len(moves))])
            edit[span] = board.problem.setting.encode(board.repertoire.table(phase, count, width))
        case 9:
            edit[span] = 0.5 + (edit[span] - 0.5) * np.exp(rng.normal())
        case _:  # every copy of one row, so that a cycle stays a cycle
            copies = (codes == codes[source]).all(axis=1)
            size = np.abs(codes[source] - 0.5).max() or 0.1
            edit[copies, column] += size * rng.normal() * 10 ** rng.uniform(-2, 0)
    edit = np.clip(edit, 0.0, 1.0)
    return _edited(edit, board) if rng.random() < 0.3 else edit
