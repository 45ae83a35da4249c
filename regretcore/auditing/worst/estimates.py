"""A random learner's figure on one table, from seeds that the search never used."""

import math
from dataclasses import dataclass

import numpy as np

from regretcore.auditing.chance import FEWEST_RUNS
from regretcore.auditing.confirmation import Judgement
from regretcore.auditing.problem import Problem
from regretcore.auditing.runner import Runner
from regretcore.auditing.sizes import Size
from regretcore.protocol.interfaces import Floats

MOST_RUNS = 1000
# How many runs of a batch cost as much as one run alone.
RUNS_IN_A_BATCH = 25
# A quantile needs about this many runs beyond it.
RUNS_IN_THE_TAIL = 3


@dataclass(frozen=True)
class Estimate:
    """`standard_error` is that of the mean, and None for a quantile."""

    judged: Judgement
    standard_error: float | None


def estimate(problem: Problem, work: tuple[Floats, float]) -> Estimate | None:
    """Measure a table, at the cost of so many of the search's tries."""
    table, tries = work
    a_try = problem.runs if problem.runs_are_dear else RUNS_IN_A_BATCH
    fewest = RUNS_IN_THE_TAIL / (problem.delta or 1) if problem.kind == "probable" else 0
    runs = round(min(max(tries * a_try, FEWEST_RUNS, fewest), MOST_RUNS))
    runner, first = Runner(problem, Size(*table.shape)), problem.confirmation_seed
    seeds = range(first, first + runs)
    (sample,) = runner.watched(lambda: runner.samples([table], seeds, exactly=False))
    if sample is None:
        return None
    ruling, data = problem.judge.rule(sample), {"seed": first, "runs": runs}
    spread = float(np.std(sample.quantities[:, ruling.comparator], ddof=1))
    return Estimate(
        Judgement("survived", table, ruling, data=data, spent=runner.meter.spent),
        spread / math.sqrt(runs) if problem.judge.takes_means else None,
    )
