"""Faulty learners that a search can easily pass, and correct ones that it can easily accuse."""

import math
import random

import numpy as np

import regretcore as rc
from tests.auditing.zoo import OwnHedge, softmax

GAIN_BOUND = "2.63*sqrt(T*N*log(N))"
SHARED_GENERATOR = np.random.default_rng(0)


class Ucb:
    def __init__(self, experts, rounds):
        self.pulls, self.gains = [0] * experts, [0.0] * experts
        self.choices = np.eye(experts)

    def predict(self):
        width = 2 * math.log(max(sum(self.pulls), 1))
        hopes = [
            gain / pulls + math.sqrt(width / pulls) if pulls else math.inf
            for gain, pulls in zip(self.gains, self.pulls, strict=True)
        ]
        return self.choices[hopes.index(max(hopes))]

    def update(self, arm, loss):
        self.pulls[arm] += 1
        self.gains[arm] += 1 - loss


class AdamOverTwo:
    """Adam on [−1, 1] with no momentum, where −1 is all on the first expert."""

    def __init__(self, experts, rounds):
        self.x = self.v = self.t = 0

    def predict(self):
        return [(1 - self.x) / 2, (1 + self.x) / 2]

    def update(self, losses):
        slope = float(losses[1] - losses[0]) / 2
        self.t += 1
        self.v = 0.1 * self.v + 0.9 * slope**2
        step = slope / (math.sqrt(self.v * self.t) + 1e-12)
        self.x = min(max(self.x - step, -1.0), 1.0)


class GainExp3:
    def __init__(self, experts, rounds):
        self.gamma = min(1, math.sqrt(experts * math.log(experts) / ((math.e - 1) * rounds)))
        self.rate, self.gains = self.gamma / experts, np.zeros(experts)

    def predict(self):
        self.greedy = softmax(self.rate * self.gains)
        self.offered = self.explored((1 - self.gamma) * self.greedy)
        return self.offered

    def explored(self, weights):
        return weights + self.rate

    def update(self, arm, loss):
        self.gains[arm] += (1 - loss) / self.offered[arm]


class ExploresTheLastArm(GainExp3):
    def explored(self, weights):
        weights[-1] += self.rate
        return weights / weights.sum()


class DividesBeforeMixing(GainExp3):
    def update(self, arm, loss):
        self.gains[arm] += (1 - loss) / max(self.greedy[arm], 1e-300)


class PlainWeights:
    """Its weights underflow after a lead of 745 rounds."""

    def __init__(self, experts, rounds):
        self.weights = np.full(experts, 1 / experts)

    def predict(self):
        return self.weights

    def update(self, losses):
        self.weights = self.weights * np.exp(-losses)
        self.weights /= self.weights.sum()


class SeldomStubborn(OwnHedge):
    """Plays expert 0 in 1% of rounds, by a generator that no seed reaches."""

    def predict(self):
        if SHARED_GENERATOR.random() < 0.01:
            return np.eye(1, len(self.totals))[0]
        return super().predict()


class SeldomLucky:
    """Plays evenly in all but one run of 200, and in those all on one expert."""

    def __init__(self, experts, rounds):
        self.draw = SHARED_GENERATOR.random()

    def predict(self):
        return [1.0, 0.0] if self.draw < 0.005 else [0.5, 0.5]

    def update(self, losses):
        pass


class TwoGenerators(SeldomLucky):
    """A fair coin, unless the two global generators give the same numbers."""

    def __init__(self, experts, rounds):
        self.play = np.eye(2)[int(random.random() < np.random.random())]  # noqa: NPY002

    def predict(self):
        return self.play


class PerturbedLeader:
    def __init__(self, experts, rounds, rng):
        self.totals = -rng.exponential(math.sqrt(rounds / math.log(experts)), experts)

    def predict(self):
        return np.eye(len(self.totals))[self.totals.argmin()]

    def update(self, losses):
        self.totals += losses


class OnlyShortGames(OwnHedge):
    def __init__(self, experts, rounds):
        if rounds > 5:
            raise rc.InputError("at most 5 rounds")
        super().__init__(experts, rounds)


class SingleDescent:
    def __init__(self, domain, eta):
        self.domain, self.eta = domain, np.float32(eta)
        self.point = domain.centre.astype(np.float32)

    def predict(self):
        return self.point

    def update(self, gradient):
        step = self.eta * gradient.astype(np.float32)
        self.point = self.domain.project(self.point - step).astype(np.float32)


class SingleSoftmaxOnSimplex:
    def __init__(self, domain):
        self.logits = np.zeros(domain.dimension, np.float32)

    def predict(self):
        return np.exp(self.logits - np.logaddexp.reduce(self.logits))

    def update(self, gradient):
        self.logits -= np.float32(0.5) * gradient.astype(np.float32)


class SingleLogSoftmax(OwnHedge):
    def predict(self):
        logits = (-self.eta * self.totals).astype(np.float32)
        return np.exp(logits - np.logaddexp.reduce(logits))


class SingleRunningSum(OwnHedge):
    def predict(self):
        weights = np.exp(-self.eta * self.totals).astype(np.float32)
        return weights / weights.cumsum()[-1]


class SingleCover:
    def __init__(self, experts, rounds):
        self.player = rc.experts.Cover(experts=experts, rounds=rounds)

    def predict(self):
        return self.player.predict().astype(np.float32).tolist()

    def update(self, losses):
        self.player.update(losses)
