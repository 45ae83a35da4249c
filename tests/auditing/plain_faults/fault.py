"""A faulty learner with a plain table that breaks its bound, and builders of such tables."""

import inspect
from dataclasses import dataclass, field

import numpy as np

from regretcore.convex import Ball, Box
from regretcore.formulas import Formula

RUNS = 6


@dataclass(frozen=True, eq=False)
class Fault:
    """A learner whose expected regret on `table` is at least twice `bound`."""

    learner: type
    bound: str
    kind: str
    table: np.ndarray
    options: dict = field(default_factory=dict)

    @property
    def name(self):
        return self.learner.__name__

    def ratio(self, table):
        """Mean regret on `table` over the bound, computed without the auditor."""
        rounds, width = table.shape
        if "domain" in self.options:
            box = self.options["domain"] == "box"
            domain = Box(width, low=-1, high=1) if box else Ball(width, radius=1)
            regret = self._convex_regret(table, domain, dual_norm=1 if box else 2)
            sizes = {"T": rounds, "d": width, "D": domain.diameter, "G": 1}
        else:
            bandit = "arm" in inspect.signature(self.learner.update).parameters
            runs = RUNS if bandit or self.options.get("kind") == "expected" else 1
            regret = np.mean([self._expert_regret(table, bandit, seed) for seed in range(runs)])
            sizes = {"T": rounds, "N": width}
        return float(regret / Formula(self.bound).value(sizes))

    def _build(self, **offered):
        declared = inspect.signature(self.learner).parameters
        return self.learner(**{key: offered[key] for key in declared if key in offered})

    def _expert_regret(self, table, bandit, seed):
        rounds, width = table.shape
        rng = np.random.default_rng(seed)
        draws = rng.random(rounds)
        learner = self._build(experts=width, rounds=rounds, rng=rng)
        played = np.empty_like(table)
        for t, losses in enumerate(table):
            played[t] = learner.predict()
            if bandit:
                arm = min(int(played[t].cumsum().searchsorted(draws[t], "right")), width - 1)
                learner.update(arm, float(losses[arm]))
            else:
                learner.update(losses.copy())
        assert 0 <= table.min() <= table.max() <= 1
        assert played.min() >= 0
        assert np.allclose(played.sum(axis=1), 1)
        return (played * table).sum() - table.sum(axis=0).min()

    def _convex_regret(self, table, domain, dual_norm):
        learner = self._build(domain=domain, rounds=len(table))
        played = np.empty_like(table)
        for t, gradient in enumerate(table):
            played[t] = learner.predict()
            learner.update(gradient.copy())
        assert np.linalg.norm(table, axis=1).max() <= 1 + 1e-12
        assert np.linalg.norm(played, np.inf if dual_norm == 1 else 2, axis=1).max() <= 1 + 1e-9
        return (played * table).sum() + np.linalg.norm(table.sum(axis=0), dual_norm)


def softmax(scores):
    weights = np.exp(scores - scores.max())
    return weights / weights.sum()


def one_hot(width, index):
    return row(width, 0, {index: 1})


def row(width, level, exceptions):
    """A row at one level, apart from the entries in `exceptions`."""
    values = np.full(width, float(level))
    for index, value in exceptions.items():
        values[index] = value
    return values


def _repeat(rounds, rows):
    return np.array(rows, dtype=float)[np.arange(rounds) % len(rows)]


# Each builder returns the kind and the table.


def constant(rounds, only):
    return "constant rows", _repeat(rounds, [only])


def alternation(rounds, first, second):
    return "alternation", _repeat(rounds, [first, second])


def switch(rounds, lead, before, after):
    return "a lead and then a switch", _repeat(rounds, [before] * lead + [after] * (rounds - lead))


def cycle(rounds, *rows):
    return "a short cycle of unequal sizes", _repeat(rounds, rows)


def spikes(rounds, period, spike, usual):
    return "rare spikes", _repeat(rounds, [spike] + [usual] * (period - 1))


def blocks(rounds, lengths, first, second):
    return "repeated blocks", _repeat(rounds, [first] * lengths[0] + [second] * lengths[1])
