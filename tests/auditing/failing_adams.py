"""Two Adams whose regret is linear: the README's on a box, and one over two experts."""

import numpy as np


class BoxAdam:
    def __init__(self, domain):
        self.domain, self.x = domain, domain.centre
        self.m = self.v = self.t = 0

    def predict(self):
        return self.x

    def update(self, g):
        beta1 = 0.1 * 0.5**self.t
        self.t += 1
        self.m = beta1 * self.m + (1 - beta1) * g
        self.v = 0.1 * self.v + 0.9 * g**2
        m, v = self.m / (1 - 0.1**self.t), self.v / (1 - 0.1**self.t)
        self.x = self.domain.project(self.x - m / (v**0.5 + 1e-8) / self.t**0.5)


class ExpertsAdam:
    """Its point is the first expert's weight; β₁ = 0, β₂ = 0.1, and the rate is 1/√t."""

    def __init__(self, experts, rounds):
        self.x, self.v, self.t = 0.5, 0.0, 0

    def predict(self):
        return np.array([self.x, 1 - self.x])

    def update(self, losses):
        g = losses[0] - losses[1]
        self.t += 1
        self.v = 0.1 * self.v + 0.9 * g**2
        self.x = min(max(self.x - g / (self.v**0.5 + 1e-8) / self.t**0.5, 0.0), 1.0)
