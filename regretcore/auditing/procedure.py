"""The course of one audit: probe the learner, play the plain tables, search, shrink, confirm."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from regretcore.auditing.confirmation import Confirmation, Judgement
from regretcore.auditing.coverage import Coverage, with_coverage
from regretcore.auditing.functions import FunctionError
from regretcore.auditing.probe import with_habits, with_rules_at_some_size
from regretcore.auditing.problem import Problem
from regretcore.auditing.report import Report
from regretcore.auditing.reporting import blank_report, failure_report, judged_report, with_search
from regretcore.auditing.runner import Failure
from regretcore.auditing.scope import Scope
from regretcore.auditing.search.battery import battery_games, long_games, screen, switches
from regretcore.auditing.search.census import longest_horizons, share_skipped
from regretcore.auditing.search.schedule import Search
from regretcore.auditing.search.scoreboard import Found
from regretcore.auditing.search.shrink import shrink, shrink_failure
from regretcore.auditing.sizes import Size
from regretcore.auditing.suspects import SEARCH_SHARE, Suspects
from regretcore.errors import InputError

# For editing the tables that the user gave, and for playing a random learner's switches again.
GIVEN_SHARE, FURTHER_SHARE = 0.15, 0.55
FURTHER_PASSES = 3
RETRIES = 30


class Audit:
    """Keeps enough state that a report can be made whenever the user interrupts."""

    def __init__(
        self, problem: Problem, scope: Scope, progress: Callable[[int, int], None] | None
    ) -> None:
        self._problem, self._scope = problem, scope
        self._progress = progress or (lambda done, total: None)
        self._search: Search | None = None
        self._refutation: Report | None = None
        self._coverage = Coverage()

    def report(self) -> Report:
        try:
            try:
                self._problem, table = with_rules_at_some_size(self._problem, self._scope)
                self._problem = with_habits(self._problem, table)
                report = self._searched()
            except Failure as failure:
                failure = shrink_failure(self._problem, failure, self._scope.witness_horizons)
                report = self._refutation or failure_report(self._problem, failure)
        except KeyboardInterrupt:
            report = replace(self._refutation or self._best_so_far(), complete=False)
        if self._search is not None:
            report = with_coverage(with_search(report, self._search), self._search, self._coverage)
        return replace(report, notes=(*report.notes, *self._scope.notes))

    def _searched(self) -> Report:
        problem, scope = self._problem, self._scope
        budget, jobs = scope.whole_budget(problem), scope.workers
        search = Search(problem, scope.horizons, scope.widths, budget, jobs, self._progress)
        search.witness_horizons = scope.witness_horizons
        self._search, suspects = search, Suspects(search)
        for _ in self._waves(search):
            if problem.statistical and (report := suspects.refutation()):
                return report
        if not search.leaders:
            raise InputError(
                next(iter(search.skipped.values()), None)
                or f"on every table tried, the bound {problem.statement.bound_text!r} is undefined "
                "or an assumption fails"
            )
        report = suspects.conclusion() if problem.statistical else self._conclude(search)
        if report.verdict == "survived":
            self._coverage.skipped = share_skipped(search)
        return report

    def _waves(self, search: Search) -> Iterator[None]:
        problem, scope, coverage = self._problem, self._scope, self._coverage
        if scope.tables:
            search.start_from(scope.tables, GIVEN_SHARE * scope.budget)
            yield
        if search.refuted:
            return
        coverage.battery = battery_games(problem, longest_horizons(search))
        yield from screen(search, coverage.battery, scope.battery_allowance)
        allowance = max(scope.budget - search.spent * (not scope.named), scope.budget / 4)
        allowance *= SEARCH_SHARE if problem.statistical else 1.0
        if problem.runs_are_dear:
            before, again = search.spent, switches(coverage.battery)
            for _ in range(FURTHER_PASSES):
                if (left := FURTHER_SHARE * allowance - (search.spent - before)) > 0:
                    yield from screen(search, again, left)
            allowance = max(allowance - (search.spent - before), (1 - FURTHER_SHARE) * allowance)
        waves = search.waves(allowance)
        # The survey comes between, so that a fault of short games is found in a short game.
        yield next(waves)
        if scope.plays_long_games:
            yield from self._long_games(search)
        yield from waves

    def _long_games(self, search: Search) -> Iterator[None]:
        """Nobody asked for these, so a learner is not blamed for being too slow or large there."""
        self._coverage.long_games = long_games(self._problem, self._scope.widths)
        try:
            yield from screen(search, self._coverage.long_games)
        except Failure as failure:
            if not failure.hung and "MemoryError" not in failure.message:
                raise
            search.skipped[Size(*failure.table.shape)] = failure.message
        except FunctionError as error:
            search.skipped[min(self._coverage.long_games)] = str(error)

    def _conclude(self, search: Search) -> Report:
        found = search.leaders[0]
        report = self._replayed(found)
        if report.verdict == "refuted":
            self._refutation = report
            for smaller in shrink(search, found):
                report = self._replayed(smaller)
                if report.verdict == "refuted":
                    self._refutation = report
            return self._refutation
        if found.violated:
            note = (
                "The violation did not repeat. Does the learner keep state between instances, as "
                "in a class attribute, or use a generator that is not seeded from rng?"
            )
            return replace(report, verdict="inconclusive", notes=(note,))
        return report

    def _replayed(self, found: Found) -> Report:
        confirmation = Confirmation(self._problem, found.table)
        judged = confirmation.one_run(found.seed)
        # A generator that no seed reaches gives another run each time, and any run will do.
        for _ in range(RETRIES if found.violated and self._problem.random else 0):
            if judged.verdict != "refuted":
                judged = confirmation.one_run(found.seed)
        return judged_report(self._problem, judged)

    def _best_so_far(self) -> Report:
        if self._search is None or not self._search.leaders:
            return blank_report(self._problem)
        best = self._search.leaders[0]
        data = {"seed": best.seed} if self._problem.by_chance else {}
        judged = Judgement("inconclusive", best.table, best.ruling, data=data)
        return judged_report(self._problem, judged)
