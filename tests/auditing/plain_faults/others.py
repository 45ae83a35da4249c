"""Full-information and convex learners with realistic slips, and tables that expose them."""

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

HEDGE = "sqrt(T*log(N)/2)"
ANYTIME = "sqrt(T*log(N))"
PERTURBED = "sqrt(2*T*log(N))"
MATCHING = "sqrt(T*N)"
DESCENT = "D*G*sqrt(T)"
ZINKEVICH = "1.5*D*G*sqrt(T)"

EXPECTED = {"kind": "expected"}
BOX = {"domain": "box"}
BALL = {"domain": "ball"}


class Hedge:
    """Exponential weights tuned to the horizon."""

    def __init__(self, experts, rounds):
        self.n, self.rounds, self.t = experts, rounds, 0
        self.rate = sqrt(8 * log(experts) / rounds)
        self.totals, self.last = np.zeros(experts), np.zeros(experts)

    def predict(self):
        return softmax(-self.rate * self.totals)

    def update(self, losses):
        self.t += 1
        self.absorb(losses)
        self.last = np.array(losses)

    def absorb(self, losses):
        self.totals += losses


class DiscountedHedge(Hedge):
    """Hedge whose totals fade by one per cent a round."""

    def absorb(self, losses):
        self.totals = 0.99 * self.totals + losses


class WindowedHedge(Hedge):
    """Hedge on the last 100 rounds only."""

    def __init__(self, experts, rounds):
        super().__init__(experts, rounds)
        self.window = deque()

    def absorb(self, losses):
        self.window.append(np.array(losses))
        self.totals += losses
        if len(self.window) > 100:
            self.totals -= self.window.popleft()


class IncrementalAnytimeHedge(Hedge):
    """Anytime Hedge that applies each rate to the newest loss, not to the totals."""

    def predict(self):
        return softmax(-self.totals)

    def absorb(self, losses):
        self.totals += sqrt(4 * log(self.n) / self.t) * losses


class SquaredLossHedge(Hedge):
    """Hedge that squares what is already a loss."""

    def absorb(self, losses):
        self.totals += losses**2


class ClippedHedge(Hedge):
    """Hedge that clips a loss at 0.25 above the round's lowest, to resist outliers."""

    def absorb(self, losses):
        self.totals += np.minimum(losses - losses.min(), 0.25)


class StridedHedge(Hedge):
    """Hedge in batches of four that takes the last row for the whole batch."""

    def absorb(self, losses):
        if self.t % 4 == 0:
            self.totals += 4 * losses


class PrunedHedge(Hedge):
    """Hedge that drops for good an expert whose weight falls below one in a thousand."""

    def absorb(self, losses):
        self.totals += losses
        self.totals[self.predict() < 1e-3] = np.inf


class OverOptimisticHedge(Hedge):
    """Optimistic Hedge whose hint is not multiplied by the rate."""

    def predict(self):
        return softmax(-self.rate * self.totals - self.last)


class RangeScaledHedge(Hedge):
    """Hedge that rescales every row to the unit interval."""

    def absorb(self, losses):
        spread = losses - losses.min()
        self.totals += spread / (spread.max() + 1e-12)


class LargestGapAdaHedge(Hedge):
    """AdaHedge that keeps the largest mixability gap and not the sum of them."""

    gap = 0.01

    def predict(self):
        return softmax(-log(self.n) / self.gap * self.totals)

    def absorb(self, losses):
        p, rate = self.predict(), log(self.n) / self.gap
        self.gap = max(self.gap, p @ losses + log(p @ np.exp(-rate * losses)) / rate)
        self.totals += losses


class PositiveRegretMatching(Hedge):
    """Regret matching+ that clips each round's regret and not the running sum."""

    def predict(self):
        mass = self.totals.sum()
        return self.totals / mass if mass > 0 else np.full(self.n, 1 / self.n)

    def absorb(self, losses):
        self.totals += np.maximum(self.predict() @ losses - losses, 0)


class RandomHedge(Hedge):
    """The state of Hedge with a source of randomness."""

    def __init__(self, experts, rounds, rng):
        super().__init__(experts, rounds)
        self.rng, self.held = rng, None


class UnscaledPerturbedLeader(RandomHedge):
    """Follow the perturbed leader with the rate, not its inverse, as the noise's scale."""

    def predict(self):
        noise = self.rng.exponential(self.rate, self.n)
        return one_hot(self.n, (self.totals - noise).argmin())


class StickyDartboard(RandomHedge):
    """The shrinking dartboard that redraws only after a loss above one half."""

    def predict(self):
        if self.held is None:
            self.held = (self.rng.gumbel(size=self.n) - self.rate * self.totals).argmax()
        return one_hot(self.n, self.held)

    def absorb(self, losses):
        self.totals += losses
        if self.held is not None and losses[self.held] > 0.5:
            self.held = None


class RoundedWeightedMajority(RandomHedge):
    """Randomised weighted majority that rounds losses to mistakes."""

    def predict(self):
        return one_hot(self.n, (self.rng.gumbel(size=self.n) - self.rate * self.totals).argmax())

    def absorb(self, losses):
        self.totals += np.round(losses)


class Descent:
    """Projected gradient descent; subclasses choose the step."""

    def __init__(self, domain, rounds):
        self.domain, self.rounds, self.t = domain, rounds, 0
        self.diameter = domain.diameter
        self.rate = self.diameter / sqrt(rounds)
        self.x = np.array(domain.centre, dtype=float)
        self.mean, self.square = np.zeros(domain.dimension), np.zeros(domain.dimension)

    def predict(self):
        return self.x.copy()

    def update(self, gradient):
        self.t += 1
        self.x = self.domain.project(self.x - self.step(gradient))

    def step(self, gradient):
        return self.rate * gradient


class StronglyConvexRate(Descent):
    """Descent with the 1/t rate meant for strongly convex losses."""

    def step(self, gradient):
        return self.diameter / self.t * gradient


class HeavyBall(Descent):
    """Momentum of 0.9 without the matching cut in the rate."""

    def step(self, gradient):
        self.mean = 0.9 * self.mean + gradient
        return self.rate * self.mean


class ClippedDescent(Descent):
    """Descent that clips every coordinate of the gradient at 0.2."""

    def step(self, gradient):
        return self.rate * gradient.clip(-0.2, 0.2)


class ConstantRateAdam(Descent):
    """Adam with the usual betas and a rate that does not depend on the horizon."""

    def step(self, gradient):
        self.mean = 0.9 * self.mean + 0.1 * gradient
        self.square = 0.999 * self.square + 0.001 * gradient**2
        scale = np.sqrt(self.square / (1 - 0.999**self.t)) + 1e-8
        return 0.3 / (1 - 0.9**self.t) * self.mean / scale


class NormalisedDescent(Descent):
    """Descent that keeps only the gradient's direction."""

    def step(self, gradient):
        return self.rate * gradient / (sqrt(gradient @ gradient) + 1e-12)


class DecayedDescent(Descent):
    """Descent with a weight decay that is not multiplied by the rate."""

    def step(self, gradient):
        return self.rate * gradient + 0.05 * self.x


class AveragedDescent(Descent):
    """Descent that plays the average of its iterates, as in offline optimisation."""

    def predict(self):
        return self.mean.copy()

    def update(self, gradient):
        super().update(gradient)
        self.mean += (self.x - self.mean) / self.t


class UnscaledDualAveraging(Descent):
    """Dual averaging that divides the summed gradients by t and not by its root."""

    def update(self, gradient):
        self.t += 1
        self.mean += (gradient - self.mean) / self.t
        self.x = self.domain.project(self.domain.centre - self.diameter / 2 * self.mean)


class ForgetfulAdaGrad(Descent):
    """AdaGrad that overwrites the sum of squares where it should add to it."""

    def step(self, gradient):
        self.square = gradient**2
        return self.rate * gradient / np.sqrt(self.square + 1e-2)


class StepScheduleDescent(Descent):
    """Descent whose rate is halved every 50 rounds."""

    def step(self, gradient):
        return self.rate * 0.5 ** (self.t // 50) * gradient


FAULTS = [
    Fault(
        DiscountedHedge,
        HEDGE,
        *blocks(1000, (35, 35), row(10, 0.7, {0: 0.7, 3: 0.65}), row(10, 0.6, {0: 0.6, 3: 0.15})),
    ),
    Fault(WindowedHedge, HEDGE, *constant(1000, [1, 1.0, 0.85])),
    Fault(IncrementalAnytimeHedge, ANYTIME, *switch(1000, 90, [0.35, 0.8, 0.9], [0.85, 0.5, 0.9])),
    Fault(SquaredLossHedge, HEDGE, *alternation(800, [0, 0.65], [0.7, 0.3])),
    Fault(ClippedHedge, HEDGE, *spikes(1000, 9, [0, 1], [0.5, 0.45])),
    Fault(
        StridedHedge,
        HEDGE,
        *alternation(800, row(10, 1, {1: 0.1, 5: 0.55}), row(10, 1, {1: 1, 5: 0.7})),
    ),
    Fault(
        PrunedHedge,
        HEDGE,
        *switch(1000, 230, row(10, 1, {1: 0.4, 5: 0.95}), row(10, 1, {1: 1, 5: 0.75})),
    ),
    Fault(OverOptimisticHedge, HEDGE, *alternation(1000, [0.3, 0.8], [0.5, 0.05])),
    Fault(RangeScaledHedge, ANYTIME, *spikes(1000, 8, [1, 1, 0], [1, 0.8, 0.85])),
    Fault(LargestGapAdaHedge, ANYTIME, *cycle(800, [0.45, 0.75], [0.7, 0.15], [0.1, 0.35])),
    Fault(
        PositiveRegretMatching, MATCHING, *cycle(1000, [0.05, 1, 1], [0.4, 1, 1.0], [1.0, 1, 0.4])
    ),
    Fault(UnscaledPerturbedLeader, PERTURBED, *alternation(1000, [0.55, 0.95], [0.4, 0]), EXPECTED),
    Fault(
        StickyDartboard,
        PERTURBED,
        *blocks(600, (240, 360), [0.55, 0.9, 0.8], [0.5, 0.9, 0.1]),
        EXPECTED,
    ),
    Fault(RoundedWeightedMajority, PERTURBED, *constant(600, row(10, 0.45, {0: 0.2})), EXPECTED),
    Fault(StronglyConvexRate, ZINKEVICH, *switch(1000, 180, [0.14, -0.26], [-0.19, 0.35]), BALL),
    Fault(HeavyBall, DESCENT, *blocks(600, (20, 20), [0.8], [-0.6]), BOX),
    Fault(ClippedDescent, DESCENT, *spikes(1000, 7, [-1], [0.06]), BOX),
    Fault(ConstantRateAdam, DESCENT, *blocks(1000, (6, 12), [0.74, -0.66], [-0.37, 0.33]), BALL),
    Fault(
        NormalisedDescent,
        DESCENT,
        *cycle(
            1000,
            [0.51, 0.44, 0.55, 0.31, -0.36],
            [-0.25, -0.22, -0.27, -0.15, 0.18],
            [-0.15, -0.13, -0.16, -0.09, 0.1],
        ),
        BALL,
    ),
    Fault(DecayedDescent, DESCENT, *constant(800, [0.21, -0.21]), BOX),
    Fault(
        AveragedDescent,
        DESCENT,
        *switch(1000, 180, [0.19, -0.2, 0.18, 0.06, -0.19], [-0.19, 0.2, -0.18, -0.06, 0.19]),
        BOX,
    ),
    Fault(UnscaledDualAveraging, ZINKEVICH, *constant(1000, [-0.2, -0.3, 0.25, -0.1, 0.15]), BALL),
    Fault(ForgetfulAdaGrad, DESCENT, *cycle(900, [0.9, -0.43], [-0.45, 0.21], [-0.27, 0.12]), BOX),
    Fault(StepScheduleDescent, DESCENT, *switch(600, 380, [0.4], [-1.0]), BOX),
]
