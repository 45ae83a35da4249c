"""Bandit learners with realistic slips, each with a plain table that breaks its bound."""

from collections import deque
from math import log, sqrt

import numpy as np

from tests.auditing.plain_faults.fault import (
    Fault,
    alternation,
    blocks,
    constant,
    cycle,
    one_hot,
    row,
    softmax,
    spikes,
    switch,
)

EXP3 = "sqrt(2*T*N*log(N))"
ROOT = "2*sqrt(T)"


class Means:
    """Pulls every arm once, then the arm with the lowest index."""

    def __init__(self, experts, rounds):
        self.n, self.rounds, self.t = experts, rounds, 0
        self.counts, self.sums = np.zeros(experts), np.zeros(experts)

    def predict(self):
        return one_hot(self.n, self.t) if self.t < self.n else self.choose()

    def choose(self):
        return one_hot(self.n, self.index().argmin())

    def index(self):
        return self.sums / self.counts

    def update(self, arm, loss):
        self.t += 1
        self.counts[arm] += 1
        self.sums[arm] += loss


class UcbWithoutRoot(Means):
    """UCB whose bonus has lost its square root."""

    def index(self):
        return (self.sums - 0.5 * log(self.t)) / self.counts


class PessimisticUcb(Means):
    """UCB ported from rewards to losses with the bonus still added."""

    def index(self):
        return super().index() + np.sqrt(2 * log(self.t) / self.counts)


class Moss(Means):
    """MOSS, whose bound holds for independent draws only."""

    def index(self):
        spare = np.maximum(np.log(self.rounds / (self.n * self.counts)), 0)
        return super().index() - np.sqrt(spare / self.counts)


class WindowedUcb(Means):
    """UCB that remembers only the last 50 pulls."""

    def __init__(self, experts, rounds):
        super().__init__(experts, rounds)
        self.window = deque()

    def index(self):
        counts = np.maximum(self.counts, 1e-3)
        return self.sums / counts - np.sqrt(0.5 * log(len(self.window)) / counts)

    def update(self, arm, loss):
        super().update(arm, loss)
        self.window.append((arm, loss))
        if len(self.window) > 50:
            arm, loss = self.window.popleft()
            self.counts[arm] -= 1
            self.sums[arm] -= loss


class RecencyGreedy(Means):
    """Epsilon-greedy on values learnt with a constant step."""

    def choose(self):
        return 0.95 * super().choose() + 0.05 / self.n

    def index(self):
        return self.sums

    def update(self, arm, loss):
        super().update(arm, 0.2 * (loss - self.sums[arm]))


class HastyEpsilonGreedy(Means):
    """Epsilon-greedy whose exploration decays as 1/t, not as its cube root."""

    def choose(self):
        epsilon = self.n / self.t
        return (1 - epsilon) * super().choose() + epsilon / self.n


class RoundRobinThenCommit(Means):
    """Explore-then-commit that explores in a fixed order."""

    def choose(self):
        if self.t < self.n * int(sqrt(self.rounds)):
            return one_hot(self.n, self.t % self.n)
        return super().choose()

    def update(self, arm, loss):
        if self.t < self.n * int(sqrt(self.rounds)):
            super().update(arm, loss)


class EagerElimination(Means):
    """Successive elimination whose radius has no logarithm."""

    def __init__(self, experts, rounds):
        super().__init__(experts, rounds)
        self.alive = np.ones(experts, dtype=bool)

    def choose(self):
        means, radius = self.index(), 0.5 / np.sqrt(self.counts)
        self.alive &= means - radius <= (means + radius)[self.alive].min()
        return self.alive / self.alive.sum()


class NarrowThompson(Means):
    """Gaussian Thompson sampling that passes the variance as the standard deviation."""

    def __init__(self, experts, rounds, rng):
        super().__init__(experts, rounds)
        self.rng = rng

    def index(self):
        return (self.sums + self.rng.standard_normal(self.n)) / (self.counts + 1)


class Boltzmann(Means):
    """Softmax exploration on sample means at a temperature that falls as 1/sqrt(t)."""

    def choose(self):
        return softmax(-sqrt(self.t) * self.index())


class Exp3:
    """Exponential weights on importance-weighted losses."""

    def __init__(self, experts, rounds):
        self.n, self.t = experts, 0
        self.rate = sqrt(2 * log(experts) / (rounds * experts))
        self.totals = np.zeros(experts)
        self.p = np.full(experts, 1 / experts)

    def predict(self):
        return self.p.copy()

    def weights(self):
        return softmax(-self.rate * self.totals)

    def estimate(self, arm, loss):
        return loss / self.p[arm]

    def update(self, arm, loss):
        self.t += 1
        self.totals[arm] += self.estimate(arm, loss)
        self.p = self.weights()


class UnweightedExp3(Exp3):
    """EXP3 that does not divide the loss by the arm's probability."""

    def estimate(self, arm, loss):
        return loss


class DiscountedExp3Ix(Exp3):
    """EXP3-IX whose estimates fade by one per cent a round."""

    def estimate(self, arm, loss):
        return loss / (self.p[arm] + self.rate / 2)

    def update(self, arm, loss):
        self.totals *= 0.99
        super().update(arm, loss)


class SlowTsallis(Exp3):
    """Tsallis-INF whose rate has lost its square root."""

    def weights(self):
        scaled = (2 / self.t * (self.totals - self.totals.min())).tolist()
        shift = 1.0
        for _ in range(5):
            mass = sum((x + shift) ** -2 for x in scaled)
            shift += (mass**1.5 - mass) / sum((x + shift) ** -3 for x in scaled)
        weights = np.array([(x + shift) ** -2 for x in scaled])
        return weights / weights.sum()


class GradientBandit(Exp3):
    """The softmax policy gradient with a running baseline and a constant step."""

    baseline = 0.0

    def update(self, arm, loss):
        self.t += 1
        self.baseline += (loss - self.baseline) / self.t
        self.totals += 0.2 * (loss - self.baseline) * (one_hot(self.n, arm) - self.p)
        self.p = softmax(-self.totals)


FAULTS = [
    Fault(UcbWithoutRoot, EXP3, *cycle(800, [0.9, 0.45], [0.6, 0.6], [0, 0.35], [0.35, 1.0])),
    Fault(PessimisticUcb, EXP3, *spikes(800, 11, [0, 1], [0.5, 0.25])),
    Fault(Moss, EXP3, *switch(1000, 90, [0.4, 0.75], [0.2, 0.0])),
    Fault(WindowedUcb, ROOT, *constant(1000, row(10, 0.2, {7: 0}))),
    Fault(RecencyGreedy, EXP3, *blocks(1000, (35, 35), [0.75, 1], [0.6, 0.0])),
    Fault(HastyEpsilonGreedy, EXP3, *switch(750, 320, [0.6, 1.0, 1], [0.95, 0.25, 1])),
    Fault(RoundRobinThenCommit, EXP3, *alternation(900, [0.5, 0.6], [1, 0.55])),
    Fault(EagerElimination, EXP3, *blocks(900, (60, 180), [0.6, 0.0, 0.6], [0.8, 0.8, 0.25])),
    Fault(NarrowThompson, EXP3, *switch(900, 180, [0.7, 1.0], [0.55, 0.3])),
    Fault(Boltzmann, EXP3, *blocks(800, (170, 255), [1.0, 0.1], [0.0, 1])),
    Fault(UnweightedExp3, EXP3, *constant(800, [0.85, 1.0, 0.45])),
    Fault(DiscountedExp3Ix, EXP3, *constant(1000, [1.0, 0])),
    Fault(SlowTsallis, EXP3, *alternation(1000, [0.8, 0.25], [0.7, 0.1])),
    Fault(GradientBandit, ROOT, *switch(1000, 200, [0.9, 0.9, 0.1], [0.1, 0.9, 0.6])),
]
