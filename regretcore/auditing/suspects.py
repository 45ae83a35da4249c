"""Estimates above a statistical bound: shortening them, and choosing which to test and when."""

from collections.abc import Container
from dataclasses import dataclass, replace

from regretcore.auditing.chance import ChanceTest
from regretcore.auditing.report import Report
from regretcore.auditing.reporting import judged_report
from regretcore.auditing.search.schedule import Search
from regretcore.auditing.search.scoreboard import Found
from regretcore.auditing.search.shrink import shorter_suspects

# Of a statistical audit's budget: the search, and one estimate that stays below the bound.
SEARCH_SHARE, ESTIMATE_SHARE = 0.65, 0.08
# Even a quick audit may spend this much on an estimate that is above the bound.
LEAST_CONFIRMATION = 150_000
# A shorter witness is worth a test that costs this many rounds, or this many times the cheapest.
CHEAP_TEST, WORTH_SHORTNESS = 15_000, 1.3
# Hardly any test takes fewer runs, so waiting for a cheaper one is in vain.
FEW_RUNS = 40
MOST_EARLY_TESTS, MOST_LAST_TESTS = 8, 3
# What one test may spend of the rounds that are left for tests.
EARLY_SHARE, LAST_SHARE = 0.3, 0.75
MILDEST_FIRST = ("survived", "inconclusive", "refuted")

Key = tuple[int, int]


@dataclass(frozen=True)
class _Tested:
    """A table with its test's own estimate, which outweighs any later one of the search."""

    found: Found
    test: ChanceTest
    report: Report
    spent: float


class Suspects:
    """Each test has seeds of its own, so the search's luck cannot carry over to it."""

    def __init__(self, search: Search) -> None:
        self._search, self._problem = search, search.problem
        self._shortened: set[Key] = set()
        self._tested: dict[Key, _Tested] = {}

    @property
    def _spent(self) -> float:
        return sum(each.spent for each in self._tested.values())

    def refutation(self) -> Report | None:
        """Test early if that costs about what the search has so far; it may save the rest."""
        worthwhile = max(2 * CHEAP_TEST, 1.5 * (self._search.spent - self._spent))
        while len(self._tested) < MOST_EARLY_TESTS and (found := self._next(self._tested)):
            if found.test_price > max(worthwhile, FEW_RUNS * self._problem.run_price(found.size)):
                break
            if (report := self._test(found, last=False)).verdict == "refuted":
                return report
        return None

    def conclusion(self) -> Report:
        settled: set[Key] = set()
        while len(settled) < MOST_LAST_TESTS and (found := self._next(settled)):
            settled.add(_key(found))
            if (report := self._test(found, last=True)).verdict == "refuted":
                return report
        if _key(best := self._search.leaders[0]) not in self._tested:
            self._test(best, last=True)
        return max(
            (each.report for each in self._tested.values()),
            key=lambda report: (MILDEST_FIRST.index(report.verdict), report.tightness or 0.0),
        )

    def _next(self, passing_over: Container[Key]) -> Found | None:
        """Return the shortest suspect among those that are about as cheap to test as any."""
        for cheapest in self._suspects(passing_over)[:1]:
            if _key(cheapest) not in self._shortened:
                shorter = shorter_suspects(self._search, cheapest, CHEAP_TEST)
                self._shortened.update(map(_key, [cheapest, *shorter]))
        if not (waiting := self._suspects(passing_over)):
            return None
        limit = max(WORTH_SHORTNESS * waiting[0].test_price, CHEAP_TEST)
        affordable = (each for each in waiting if each.test_price <= limit)
        return min(affordable, key=lambda each: each.size)

    def _suspects(self, passing_over: Container[Key]) -> list[Found]:
        search = self._search
        for leader in search.leaders:
            if (tested := self._tested.get(_key(leader))) is not None:
                search.revise(leader, tested.found)
        return [each for each in search.leaders if each.violated and _key(each) not in passing_over]

    def _test(self, found: Found, *, last: bool) -> Report:
        problem, search, number = self._problem, self._search, len(self._tested)
        seed = problem.confirmation_seed + (number << 20)
        earlier = self._tested.get(_key(found))
        test = earlier.test if earlier else ChanceTest(problem, found.table, seed, number)
        before = earlier.spent if earlier else 0.0
        pool = max((1 - SEARCH_SHARE) * search.budget, LEAST_CONFIRMATION) - self._spent
        most = max(EARLY_SHARE * pool, 1.5 * found.test_price)
        most = before + LAST_SHARE * max(pool, 0.0) if last else most
        judged = test.verdict(enough=ESTIMATE_SHARE * search.budget, most=most, last=last)
        search.charge(judged.spent - before)
        price = judged.runs_needed * problem.run_price(found.size)
        better = replace(found, ruling=judged.ruling, test_price=price)
        search.revise(found, better)
        report = judged_report(problem, judged)
        self._tested[_key(found)] = _Tested(better, test, report, judged.spent)
        return report


def _key(found: Found) -> Key:
    return len(found.table), hash(found.table.tobytes())
