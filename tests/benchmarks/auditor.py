"""The auditor against two simple searches on the zoo, and its time and memory.

Run: python -m tests.benchmarks.auditor [zoo|slips|plain|attained|cost] [--budget quick|default]

On each specimen the rivals get the processor time that the audit took, in one process. They draw
sizes from the same ranges, half of the time the largest, and play them with `play`.
"""

import argparse
import math
import multiprocessing
import resource
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import cache
from itertools import count, product

import numpy as np
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from joblib.externals.loky import get_reusable_executor

import regretcore as rc
from regretcore.auditing.hypothesis_search import explore
from regretcore.formulas import Formula
from tests.auditing import bounds_zoo, convex_zoo
from tests.auditing.plain_faults import bandits, others
from tests.auditing.specimen import plays_of
from tests.auditing.test_convex import Descent
from tests.auditing.zoo import TUNED, ZOO, OwnHedge

JOBS = 2
VIOLATION = 1 + 1e-9
SURVIVORS = {
    "experts": (OwnHedge, TUNED, {}),
    "swap regret": (OwnHedge, "T", {"quantity": "swap"}),
    "convex": (Descent, "D*G*sqrt(T)", {"domain": "ball"}),
}


class OutOfTime(Exception):
    pass


@cache
def bound_at(formula, rounds, experts):
    return Formula(formula).value({"T": rounds, "N": experts})


def ratio(specimen, losses):
    return rc.play(specimen.learner, losses).regret / bound_at(specimen.bound, *losses.shape)


def fair_coins(specimen, deadline):
    rng, best = np.random.default_rng(0), -math.inf
    longest, experts = specimen.sizes["rounds"][-1], specimen.sizes["experts"]
    while time.process_time() < deadline and best <= VIOLATION:
        rounds = longest if rng.random() < 0.5 else round(longest ** rng.random())
        best = max(best, ratio(specimen, rng.integers(2, size=(rounds, rng.choice(experts)))))
    return best


def hypothesis_arrays(specimen, deadline):
    """Entries from `hypothesis.extra.numpy.arrays`, with the ratio as the target."""
    longest, experts = specimen.sizes["rounds"][-1], specimen.sizes["experts"]
    shapes = st.tuples(st.just(longest) | st.integers(1, longest), st.sampled_from(experts))
    tables, best = arrays(np.float64, shapes, elements=st.floats(0, 1)), -math.inf

    def score(losses):
        nonlocal best
        if time.process_time() > deadline or best > VIOLATION:
            raise OutOfTime
        best = max(best, reached := ratio(specimen, losses))
        return reached

    with suppress(OutOfTime):
        for seed in count():
            explore(tables, score, examples=200, seed=seed)
    return best


def compare(budget):
    print("| Slip | Needs | CPU s | Auditor | Hypothesis arrays | Fair coins |")
    print("|---|---|---|---|---|---|")
    found = np.zeros(3, dtype=int)
    for specimen in ZOO:
        start = time.process_time()
        report = rc.audit(specimen.learner, specimen.bound, **specimen.sizes, budget=budget, jobs=1)
        seconds = time.process_time() - start
        ratios = [report.tightness]
        for rival in (hypothesis_arrays, fair_coins):
            ratios.append(rival(specimen, time.process_time() + seconds))
        refuted = [report.verdict == "refuted", *(each > VIOLATION for each in ratios[1:])]
        found += refuted
        cells = [
            "refuted" if hit else f"{best:.3f}" for hit, best in zip(refuted, ratios, strict=True)
        ]
        print(f"| {specimen.name} | {specimen.hard or ''} | {seconds:.1f} | {' | '.join(cells)} |")
    print(f"| Refuted, of {len(ZOO)} | | | {' | '.join(map(str, found))} |")
    print("\nA number is the largest ratio to the bound that was reached.\n")


def slips(budget):
    print("| Slip | Needs | Verdict | Seconds | Its twin | Tightness | Seconds |")
    print("|---|---|---|---|---|---|---|")
    twins = {}
    for specimen in convex_zoo.ZOO + bounds_zoo.ZOO:
        slip, seconds = timed(specimen.learner, specimen.bound, budget=budget, **specimen.options)
        key = (specimen.twin, specimen.bound, str(specimen.options))
        if key not in twins:
            twins[key] = timed(specimen.twin, specimen.bound, budget=budget, **specimen.options)
        twin, twin_seconds = twins[key]
        cells = f"{slip.verdict} | {seconds:.1f} | {twin.verdict} | {twin.tightness:.3f}"
        print(f"| {specimen.name} | {specimen.needs} | {cells} | {twin_seconds:.1f} |", flush=True)


def plain(budget):
    print("| Learner | Its table | Verdict | Seconds | CPU s | Rounds | Witness |")
    print("|---|---|---|---|---|---|---|")
    for fault in bandits.FAULTS + others.FAULTS:
        start, used = time.perf_counter(), time.process_time()
        options = {"rounds": "1..1000", "budget": budget, **fault.options}
        report = rc.audit(fault.learner, fault.bound, **options)
        times = f"{time.perf_counter() - start:.1f} | {time.process_time() - used:.1f}"
        cells = f"{report.verdict} | {times} | {report.rounds_played:,}"
        print(
            f"| {fault.name} | {fault.kind} | {cells} | {report.witness.description} |", flush=True
        )


def attained(budget):
    print("Tuned descent from the edge, against DG√T, which it attains when T is a square:\n")
    print("| Domain | d | T | Tightness | Seconds |\n|---|---|---|---|---|")
    games = product((("box", 1), ("box", 5), ("ball", 3)), (100, 900, 19_600))
    for (domain, dimension), rounds in games:
        start = np.resize([3, -1, 2], dimension)
        sizes = {"domain": domain, "dimension": dimension, "rounds": rounds, "budget": budget}
        report, seconds = timed(Descent, "D*G*sqrt(T)", params={"start": start}, **sizes)
        print(f"| {domain} | {dimension} | {rounds:,} | {report.tightness:.4f} | {seconds:.1f} |")


def timed(learner, bound, **options):
    start = time.perf_counter()
    report = rc.audit(learner, bound, jobs=JOBS, **options)
    return report, time.perf_counter() - start


def one_audit(setting, longest, budget):
    """Run in a process of its own, so that the peaks of memory are this audit's."""
    learner, bound, options = SURVIVORS[setting]
    table = rc.adversaries.fair_coins(20_000, 3, seed=0)
    player = learner(rc.convex.Ball(3) if "domain" in options else 3, len(table))
    start = time.process_time()
    plays_of(player, table)
    microseconds = (time.process_time() - start) / len(table) * 1e6
    report, seconds = timed(learner, bound, rounds=range(1, longest + 1), budget=budget, **options)
    get_reusable_executor(reuse=True).shutdown()
    own, workers = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    mebibytes = (own.ru_maxrss + JOBS * workers.ru_maxrss) / 1024  # Linux counts in KiB
    return (
        f"| {setting} | {longest:,} | {microseconds:.1f} | {report.rounds_played:,} | "
        f"{seconds:.1f} | {own.ru_utime + workers.ru_utime:.1f} | {mebibytes:.0f} | "
        f"{report.tightness:.4f} |"
    )


def cost(budget):
    print(f"Plain Python learners that survive, at the default widths, on {JOBS} workers:\n")
    print("| Game | Horizons to | µs a round | Rounds | Seconds | CPU s | Peak MiB | Tightness |")
    print("|---|---|---|---|---|---|---|---|")
    for setting, longest in product(SURVIVORS, (1000, 20_000)):
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
            print(fresh.submit(one_audit, setting, longest, budget).result(), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parts = {"zoo": compare, "slips": slips, "plain": plain, "attained": attained, "cost": cost}
    parser.add_argument("part", nargs="?", choices=parts)
    parser.add_argument("--budget", default="default", choices=("quick", "default"))
    arguments = parser.parse_args()
    for name in [arguments.part] if arguments.part else parts:
        parts[name](arguments.budget)
