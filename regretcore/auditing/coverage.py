"""What an audit really played, so that its verdict says no more than that."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from regretcore.auditing.findings import MOST_SKIPPED, UNREPEATABLE
from regretcore.auditing.report import Report
from regretcore.auditing.scope import BATTERY_SHARE
from regretcore.auditing.search.battery import Games, price_of
from regretcore.auditing.search.schedule import Search
from regretcore.auditing.search.tasks import METHODS
from regretcore.auditing.sizes import Size, spans_in_words
from regretcore.settings.convex import Convex


@dataclass
class Coverage:
    """The plain tables that were due, and the share of the sizes that could not be played."""

    battery: Games = field(default_factory=dict)
    long_games: Games = field(default_factory=dict)
    skipped: float | None = None


def with_coverage(report: Report, search: Search, coverage: Coverage) -> Report:
    covers = _range_covered(report, search, coverage)
    warnings = list(_warnings(report, search, coverage))
    too_few = (coverage.skipped or 0.0) > MOST_SKIPPED
    return replace(
        report,
        verdict="inconclusive" if too_few else report.verdict,
        covers=covers,
        skipped=coverage.skipped,
        searched=(covers, *_methods(search, coverage)),
        warnings=(*report.warnings, *warnings),
        notes=(*report.notes, *warnings),
    )


def _range_covered(report: Report, search: Search, coverage: Coverage) -> str:
    horizons, widths = set(search.horizons), set(search.widths)
    played = [each for each in report.sizes if each.rounds in horizons and each.experts in widths]
    letter, total = search.problem.setting.width_letter, len(horizons) * len(widths)
    words = (
        f"T in {spans_in_words(search.horizons)} and {letter} in {spans_in_words(search.widths)}"
    )
    words += f": {len(played):,} of {total:,} size{'s' * (total > 1)} played"
    longest = max((each.rounds for each in played), default=search.horizons[-1])
    if longest < search.horizons[-1]:
        words += f", none beyond T = {longest}"
    if coverage.skipped is not None:
        some = any(size.rounds in horizons for size in search.skipped)
        words += f", {_share(coverage.skipped) if some or coverage.skipped else 'none'} skipped"
    if games := sum(len(search.screened(size)) for size in coverage.long_games):
        words += f"; and {games} games of {min(coverage.long_games).rounds:,} rounds"
    return words


def _share(share: float) -> str:
    return "under 1%" if share < 0.01 else "over 99%" if share > 0.99 else f"about {share:.0%}"


def _methods(search: Search, coverage: Coverage) -> Iterator[str]:
    if given := search.methods["given"]:
        yield f"the tables that were given ({given:,}), and edits of them"
    counts = [
        f"{_played(search, size, coverage.battery)} of {len(programs)} at "
        + search.problem.size_in_words(size)
        for size, programs in coverage.battery.items()
    ]
    if counts:
        yield f"the battery of plain tables: {'; '.join(counts)}"
    for name, words in METHODS.items():
        if tables := search.methods[name]:
            yield f"{words} ({tables:,} table{'s' * (tables > 1)})"


def _played(search: Search, size: Size, games: Games) -> int:
    return len(search.screened(size).intersection(games[size]))


def _warnings(report: Report, search: Search, coverage: Coverage) -> Iterator[str]:
    problem, battery = search.problem, coverage.battery
    if problem.random and problem.kind == "always" and report.verdict != "inconclusive":
        curved = isinstance(problem.setting, Convex) and problem.setting.curvature
        advice = "" if curved else " For a bound on the mean, give the kind expected."
        yield f"The learner is random, and the bound was held against every run.{advice}"
    due = sum(map(len, battery.values()))
    played = sum(_played(search, size, battery) for size in battery)
    if played < due and report.complete and report.verdict in ("survived", "inconclusive"):
        enough = float(f"{1.05 * price_of(problem, battery) / BATTERY_SHARE:.2g}")
        yield (
            f"The budget was too small for the battery of plain tables: {played} of {due} were "
            f"played, so even a plain fault may have been missed. To play them all, give a budget "
            f"of {enough:.0f}."
        )
    refused = [size for size in search.skipped if size not in coverage.long_games]
    if refused:
        size = min(refused)
        example = f"{problem.size_in_words(size)}, where {search.skipped[size]}"
        yield f"Sizes skipped: {len(refused):,} of those tried, such as {example}."
    elif coverage.skipped:
        yield "In the longer games, every table broke an assumption or left the bound undefined."
    for size in sorted(search.skipped.keys() & coverage.long_games.keys())[:1]:
        yield f"The games of {size.rounds:,} rounds were given up: {search.skipped[size]}."
    if not search.repeatable:
        yield UNREPEATABLE
