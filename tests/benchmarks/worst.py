"""`worst_case` on learners whose growth is known, with its time.

Run: python -m tests.benchmarks.worst [CASE ...] [--rounds 1..4000] [--jobs 2] [--seed 0]
"""

import argparse
import os
import time

from joblib.externals.loky import get_reusable_executor

import regretcore as rc
from tests.auditing.failing_adams import BoxAdam, ExpertsAdam
from tests.auditing.hard_learners import GainExp3
from tests.auditing.zoo import OwnHedge

SHAPE = "sqrt(T*log(N))"


class HedgeAtRate(OwnHedge):
    def __init__(self, experts, rounds, eta):
        super().__init__(experts, rounds)
        self.eta = eta


CASES = {
    "hedge": ("hedge", {"shape": SHAPE}),
    "own-hedge": (OwnHedge, {"shape": SHAPE}),
    "ftl": ("ftl", {}),
    "box-adam": (BoxAdam, {"domain": "box"}),
    "experts-adam": (ExpertsAdam, {"experts": 2}),
    "tuning": (HedgeAtRate, {"tune": "eta=0.01..2", "shape": SHAPE}),
    "exp3": ("exp3", {"shape": "sqrt(T*N*log(N))"}),
    "tsallis-inf": ("tsallis-inf", {"shape": "sqrt(T*N)"}),
    "own-exp3": (GainExp3, {"shape": "sqrt(T*N*log(N))"}),
    "portfolio": ("eg", {"let": {"r": 0.5}}),
    "swap": (OwnHedge, {"quantity": "swap"}),
    "curved": ("ogd", {"domain": "ball", "strong_convexity": 1}),
}


def processor_seconds():
    get_reusable_executor().shutdown(wait=True)  # a worker's time counts once it has ended
    return sum(os.times()[:4])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=", ".join(CASES))
    parser.add_argument("--rounds", default="1..4000")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seed", type=int, default=0)
    given = vars(parser.parse_args())
    for name in given.pop("cases") or CASES:
        learner, options = CASES[name]
        processor, wall = processor_seconds(), time.perf_counter()
        result = rc.worst_case(learner, **options, **given)
        wall = time.perf_counter() - wall
        figures = [f"exponent {result.exponent:.3f}"]
        figures += [f"constant {result.constant:.4f}"] if result.constant else []
        figures += [f"best value {result.tuning.value:g}"] if result.tuning else []
        figures += [f"largest {max(row.regret for row in result.sizes):.1f}"]
        times = f"{wall:.0f} s, {processor_seconds() - processor:.0f} s of processor time"
        print(f"{name:<13} {', '.join(figures)}; {times}", flush=True)


if __name__ == "__main__":
    main()
