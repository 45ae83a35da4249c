"""The worst case in words and tables, for a terminal and for a notebook."""

import textwrap
from collections.abc import Callable, Iterator
from typing import Any

import regretcore.notebook as notebook
from regretcore.auditing.presenting.html import witness_parts
from regretcore.auditing.presenting.layout import WIDTH, Field, aligned, labelled
from regretcore.auditing.presenting.summary import A_SHAPE, game_fields
from regretcore.auditing.presenting.text import witness_lines
from regretcore.auditing.worst.findings import WorstFindings, WorstSize
from regretcore.auditing.worst.growth import FEWEST_HORIZONS

CAVEAT = (
    "These are lower estimates: the true worst case may be greater than any that a search finds. "
    "They are evidence, not a proof."
)
GROWTHS = {
    "none": "No positive {} was found at the longer horizons.",
    "bounded": "The worst {} found looks bounded: it has stopped growing.",
    "logarithmic": "The worst {} found grows about like log T.",
    "sublinear": "The worst {} found grows about like T^{:.2f}.",
    "linear": "The worst {} found looks LINEAR in T.",
    "superlinear": "The worst {} found looks WORSE THAN LINEAR in T.",
}
KINDS = {"expected": "its mean", "probable": "the level that it exceeds with probability {:g}"}


def noun(result: WorstFindings) -> str:
    quantity = result._report.quantity
    if quantity in ("switching", "interval", "swap"):
        return f"{quantity} regret"
    return quantity if quantity.isidentifier() else "quantity"


def headline(result: WorstFindings) -> str:
    if not result.sizes:
        return "The search was interrupted before it had found anything."
    if (tuning := result.tuning) is not None:
        words = f"The best {tuning.name} found is {tuning.value:g}, whose worst {noun(result)} "
        words += f"found at T = {tuning.rounds} is {tuning.regret:.6g}."
        words += " It looks LINEAR in T even so." * (result.growth == "linear")
    elif result.growth is None:
        largest = max(row.regret for row in result.sizes)
        words = f"The worst {noun(result)} found is {largest:.6g}."
    else:
        words = GROWTHS[result.growth].format(noun(result), result.exponent)
        if result.growth in ("linear", "superlinear") and noun(result).endswith("regret"):
            words += " Its average per round does not seem to go to 0."
    return words if result.complete else f"Interrupted; this is the best so far. {words}"


def as_text(result: WorstFindings) -> str:
    report = result._report
    search = f"Search (seed {report.seed}, {report.rounds_played:,} rounds played)"
    sections = [
        [textwrap.fill(headline(result), WIDTH), *labelled(_fields(result))],
        [textwrap.fill(CAVEAT, WIDTH)],
        *([title, *aligned(rows)] for title, rows in _tables(result)),
        list(witness_lines(report, A_SHAPE)),
        [search, *labelled(("note", note) for note in _other_notes(result))],
    ]
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def as_html(result: WorstFindings, plot: Callable[[], Any]) -> str:
    parts = [notebook.heading(headline(result)), notebook.fields(_fields(result))]
    parts += [notebook.paragraph(CAVEAT), notebook.picture(plot)]
    parts += witness_parts(result._report, A_SHAPE)
    for title, rows in _tables(result):
        parts += [notebook.heading(title), notebook.table(rows)]
    return notebook.block(*parts, *map(notebook.paragraph, _other_notes(result)))


def _fields(result: WorstFindings) -> Iterator[Field]:
    report = result._report
    yield from game_fields(report)
    if report.kind in KINDS or report.quantity != "regret":
        kind = [KINDS[report.kind].format(report.delta)] if report.kind in KINDS else []
        yield "quantity", ", ".join([report.quantity, *kind])
    if (tuning := result.tuning) is not None:
        among = f"{len(tuning.tried)} values of {tuning.name} in {tuning.low:g}..{tuning.high:g}"
        yield "tuned", f"{among}; the figures below are for {tuning.value:g} at every horizon"
    if result.sizes:
        yield "exponent", _exponent(result)
    if result.shape is not None and result.sizes:
        yield "constant", _constant(result)
    yield from (("warning", each) for each in report.warnings)


def _other_notes(result: WorstFindings) -> list[str]:
    return [each for each in result.notes if each not in result._report.warnings]


def _exponent(result: WorstFindings) -> str:
    trend = result._trend
    if not trend.horizons:
        return (
            f"none: it needs at least {FEWEST_HORIZONS} horizons that lie well apart, as in "
            "--rounds 1..2000"
        )
    span = f"T = {trend.horizons[0]}..{trend.horizons[-1]}"
    if trend.exponent is None:
        return f"none: the {noun(result)} is not positive throughout {span}"
    words = f"{trend.exponent:.3f}, the slope of log {noun(result)} against log T over {span}"
    if trend.steady_rate is not None:
        words += (
            f". But each further round now adds a steady {trend.steady_rate:.3g}, so it may well "
            "turn out linear; try longer horizons"
        )
    return words


def _constant(result: WorstFindings) -> str:
    if result.constant is None:
        return f"none: the shape {result.shape} is not positive in the worst cases"
    at = next(row for row in result.sizes if row.tightness == result.constant)
    where = f"T = {at.rounds}, {result._report._width_letter} = {at.experts}"
    figure = f"{result.constant:.6g}"
    if at.standard_error and at.bound:
        figure = f"{result.constant:.3g} ± {at.standard_error / at.bound:.2g}"
    words = f"{figure}, the largest ratio to {result.shape}, at {where}"
    longest = max(row.rounds for row in result.sizes)
    earlier = [row.tightness for row in result.sizes if row.tightness and 3 * row.rounds < longest]
    if earlier and 2 * at.rounds > longest and result.constant > 1.25 * max(earlier) > 0:
        words += ". The ratio is still rising with T, so this shape may be too small"
    return words


def _tables(result: WorstFindings) -> Iterator[tuple[str, list[list[str]]]]:
    if (tuning := result.tuning) is not None:
        rows = [
            [f"{value:g}", f"{regret:.6g}", "least" if value == tuning.value else ""]
            for value, regret in tuning.tried
        ]
        title = f"Worst {noun(result)} found at T = {tuning.rounds}, by {tuning.name}"
        yield title, [[tuning.name, noun(result), ""], *rows]
    if result.sizes:
        errors = any(row.standard_error for row in result.sizes)
        title = f"Worst {noun(result)} found, by horizon" + " (± one standard error)" * errors
        yield title, _by_horizon(result)


def _by_horizon(result: WorstFindings) -> list[list[str]]:
    widths = sorted({row.experts for row in result.sizes})

    cells = {(row.rounds, row.experts): _cell(row) for row in result.sizes}
    rated = result.constant is not None
    heads = (f"{result._report._width_letter} = {width}" for width in widths)
    rows = [["T", *heads, *["ratio to shape"] * rated]]
    for rounds in sorted({row.rounds for row in result.sizes}):
        ratios = (row.tightness for row in result.sizes if row.rounds == rounds)
        ratio = max((each for each in ratios if each is not None), default=None)
        last = ["" if ratio is None else f"{ratio:#.4g}"] * rated
        rows.append([f"{rounds}", *(cells.get((rounds, width), "") for width in widths), *last])
    return rows


def _cell(row: WorstSize) -> str:
    regret = round(row.regret, 12) + 0.0
    if not row.standard_error:
        return f"{regret:.3f}" if 1e-2 <= abs(regret) < 1e9 else f"{regret:.3g}"
    return f"{regret:.4g} ± {round(row.standard_error, 12):.2g}"
