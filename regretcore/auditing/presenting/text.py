"""A report as plain text."""

import json
import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby

import regretcore.auditing.presenting.summary as summary
from regretcore.auditing.findings import Findings
from regretcore.auditing.presenting.layout import WIDTH, aligned, labelled

MOST_TABLE_ROWS = 10
MOST_TABLE_COLUMNS = 8


def render(report: Findings) -> str:
    verdict = [summary.headline(report), *labelled(summary.verdict_fields(report))]
    sections = (verdict, witness_lines(report), _sizes(report), _search(report))
    return "\n\n".join(filter(None, ("\n".join(lines) for lines in sections)))


def witness_lines(report: Findings, against: str = summary.A_BOUND) -> Iterator[str]:
    if (witness := report.witness) is None:
        return
    yield summary.witness_title(report, witness, against)
    yield from labelled(summary.witness_fields(report, witness, against))
    if report.feedback and witness.losses:
        yield ""
        yield from _loss_table(witness.losses, report._column)
    else:
        yield from labelled(
            (name, textwrap.shorten(json.dumps(value), 3 * WIDTH, placeholder=" ..."))
            for name, value in witness.data.items()
        )


def _search(report: Findings) -> Iterator[str]:
    played = f", {report.rounds_played:,} rounds played" if report.rounds_played else ""
    yield f"Search (seed {report.seed}{played})"
    yield from labelled(summary.search_fields(report))


def _ratio(value: float) -> str:
    return f"{value:.3f}" if abs(value) < 1e4 else f"{value:.1e}"


def _loss_table(losses: Sequence[Sequence[float]], column: str) -> Iterator[str]:
    """Equal neighbouring rounds share a line; a long table shows its two ends."""
    shown = _shown_experts(losses)
    rows, first = [], 1
    for row, repeats in groupby(losses):
        last = first + len(list(repeats)) - 1
        span = f"{first}" if first == last else f"{first}-{last}"
        rows.append([span, *("..." if at is None else f"{row[at]:.6g}" for at in shown)])
        first = last + 1
    if len(rows) > MOST_TABLE_ROWS:
        half = MOST_TABLE_ROWS // 2
        rows[half:-half] = [["..."] + [""] * len(shown)]
    heads = ("..." if at is None else f"{column} {at}" for at in shown)
    yield from aligned([["round", *heads], *rows])


def _shown_experts(losses: Sequence[Sequence[float]]) -> list[int | None]:
    """The first few and the best one, with None for each gap."""
    totals = list(map(sum, zip(*losses, strict=True)))
    best = totals.index(min(totals))
    kept = {*range(MOST_TABLE_COLUMNS - 1), max(best, MOST_TABLE_COLUMNS - 1)}
    return [at for at, _ in groupby(at if at in kept else None for at in range(len(totals)))]


def _sizes(report: Findings) -> Iterator[str]:
    """The best ratio for each width, in bands of horizons."""
    best: dict[tuple[int, int], float] = {}
    bands: dict[int, list[int]] = {}
    for size in report.sizes:
        if size.tightness is not None:
            band = (size.rounds.bit_length() + 1) // 2
            bands.setdefault(band, []).append(size.rounds)
            key = (size.experts, band)
            best[key] = max(size.tightness, best.get(key, size.tightness))
    if len(best) < 2:
        return
    spans = {band: sorted({min(rounds), max(rounds)}) for band, rounds in sorted(bands.items())}
    counts = sorted({experts for experts, _ in best})
    step = -(-len(counts) // (2 * MOST_TABLE_ROWS))
    rows = [
        [f"{report._width_letter} = {experts}"]
        + [_ratio(best[experts, band]) if (experts, band) in best else "" for band in spans]
        for experts in counts[::step]
    ]
    width = "dimension" if report._width_letter == "d" else f"number of {report._column}s"
    yield f"Tightness by horizon and {width}"
    yield from aligned([["T =", *("-".join(map(str, span)) for span in spans.values())], *rows])
    if summary.is_estimated(report):
        yield "  Each is the best of many estimates from few runs, so luck can put it above the"
        yield "  tightness, which was measured afresh."
        if report.verdict == "refuted":
            yield "  The counterexample was chosen to be short; longer games may be much worse."
