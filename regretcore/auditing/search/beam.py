"""Beam search: copies of the learner are played on, and the most promising games are kept."""

import copy
import math
from collections import deque
from itertools import product
from typing import Any

import numpy as np

import regretcore.auditing.costs as costs
from regretcore.auditing.runner import Failure
from regretcore.auditing.search.scoreboard import Scoreboard
from regretcore.auditing.sizes import Size
from regretcore.errors import LearnerError
from regretcore.protocol.interfaces import Floats
from regretcore.protocol.weights import vote_loss
from regretcore.settings.repertoires.expert_rules import lightest_majority

MOST_WIDTH = 400
FINALISTS = 3

# The last row of a game, and the history before it.
History = tuple[Floats, "History"] | None


def look_ahead(board: Scoreboard) -> None:
    """Play the games that the beam brings to an end.

    A copy may share state with its original, so nothing seen here counts until its table has been
    played on a fresh learner.
    """
    if board.problem.by_chance or not board.problem.plain:
        return
    try:
        with board.runner.blaming():
            histories = _Beam(board).play()
    except Failure as failure:
        board.attempt([failure.table])
        return
    except _Uncopyable:
        return
    finally:
        board.runner.driver.call = None
    board.attempt([_table(history, board.size) for history in histories])


class _Uncopyable(Exception):
    pass


class _Beam:
    """Of the games that reach the same gaps, only the one that cost the learner most goes on."""

    def __init__(self, board: Scoreboard) -> None:
        self._board, self._runner = board, board.runner
        self._boldness = board.rng.uniform(1.0, 3.0)
        self._copy_price = 4.0
        self._histories: list[History] = [None]
        self._playing = 0
        self._runner.table = lambda: _table(self._histories[self._playing], board.size)
        self._learners = [self._runner.start(board.seeds[0])]
        self._totals, self._paid = np.zeros((1, board.size.width)), np.zeros(1)

    def play(self) -> list[History]:
        rounds = self._board.size.rounds
        for number in range(1, rounds + 1):
            spare = self._board.left / (rounds - number + 1) - costs.BEAM_ROUND
            width = min(MOST_WIDTH, int(spare / (3 * self._runner.round_price + self._copy_price)))
            if width < (2 if number == 1 else 0):
                return []
            self._advance(number, max(width, 1))
        tables = [np.broadcast_to(row / rounds, (rounds, len(row))) for row in self._totals]
        samples = map(self._runner.gauge.of_totals, tables, self._paid[:, None])
        judge = self._board.problem.judge
        scores = np.array([judge.rule(each).score if each else -math.inf for each in samples])
        return [self._histories[game] for game in np.argsort(-scores, kind="stable")[:FINALISTS]]

    def _advance(self, number: int, width: int) -> None:
        runner, problem = self._runner, self._board.problem
        plays = self._plays(number)
        rows = self._moves(plays, number)
        cost = np.einsum("gi,gmi->gm", plays, rows)
        paid = self._paid[:, None] + (vote_loss(cost) if problem.payment == "vote" else cost)
        totals = self._totals[:, None] + rows
        best = totals.min(axis=-1)
        gaps = totals - best[..., None]
        # A soft minimum credits a game for each expert who can still come out best.
        left = runner.size.rounds - number
        rate = self._boldness * math.sqrt(math.log(runner.size.width + 1) / (left + 0.01))
        promise = paid - best + np.log(np.exp(-rate * gaps).sum(axis=-1)) / rate
        if problem.perfect:
            promise[best > 0] = -np.inf
        kept: dict[bytes, tuple[int, int]] = {}
        for place in np.argsort(-promise, axis=None, kind="stable").tolist():
            game, move = divmod(place, rows.shape[1])
            kept.setdefault(gaps[game, move].tobytes(), (game, move))
            if len(kept) == width:
                break
        games, moves = (list(each) for each in zip(*kept.values(), strict=True))
        last_use = {game: index for index, game in enumerate(games)}
        self._learners = [
            self._learners[game] if last_use[game] == index else self._copy(self._learners[game])
            for index, game in enumerate(games)
        ]
        chosen = rows[games, moves]
        self._histories = [
            (row.copy(), self._histories[game]) for row, game in zip(chosen, games, strict=True)
        ]
        for game, learner in enumerate(self._learners):
            self._playing = game
            runner.driver.update(learner, number, chosen[game].copy())
        self._totals, self._paid = totals[games, moves], paid[games, moves]
        runner.meter.charge(costs.beam_round(len(games), rows.shape[1], runner.round_price))

    def _plays(self, number: int) -> Floats:
        plays = np.empty(self._totals.shape)
        for game, learner in enumerate(self._learners):
            self._playing = game
            plays[game] = self._runner.driver.predict(learner, number)
        try:
            self._board.problem.setting.check_plays(plays, 0)
        except LearnerError as error:  # it has taken the games for rounds
            self._playing = error.round
            raise
        return plays

    def _moves(self, plays: Floats, number: int) -> Floats:
        """Return the rows to try, shaped games × moves × experts."""
        games, experts = plays.shape
        if experts <= 3:
            every = np.array(list(product((0.0, 1.0), repeat=experts)))
            rows = np.tile(every[1:-1] if experts > 1 else every, (games, 1, 1))
        else:
            ranks = plays.argsort(axis=1, kind="stable").argsort(axis=1)
            leaders = np.lexsort((plays, self._totals))[:, :1]
            hits = [ranks >= spared for spared in sorted({1, experts // 2, experts - 1})]
            hits += [np.arange(experts) != leaders, np.array([*map(lightest_majority, plays)])]
            rows = np.stack(hits, axis=1).astype(np.float64)
        if number == 1 and not self._board.problem.binary:
            return np.concatenate([rows, rows / 2], axis=1)
        return rows

    def _copy(self, learner: Any) -> Any:
        parts: dict[int, Any] = {}
        self._runner.driver.call = ("__deepcopy__", 0)
        try:
            twin = copy.deepcopy(learner, parts)
        except Exception as error:
            raise _Uncopyable from error
        # A learner that keeps its history grows dearer to copy.
        items = sum(len(part) for part in parts.values() if isinstance(part, list | dict | deque))
        numbers = sum(part.size for part in parts.values() if isinstance(part, np.ndarray))
        self._copy_price = costs.copy(len(parts), items, numbers)
        self._runner.meter.charge(self._copy_price)
        return twin


def _table(history: History, size: Size) -> Floats:
    rows = []
    while history is not None:
        row, history = history
        rows.append(row)
    table = np.zeros(size)
    table[: len(rows)] = np.reshape(rows[::-1], (-1, size.width))
    return table
