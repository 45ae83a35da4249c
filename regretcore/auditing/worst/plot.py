"""The worst case as a picture: its growth, its ratio to the shape, the tuning and the witness."""

import textwrap
from collections.abc import Callable
from itertools import groupby
from typing import Any

import numpy as np

from regretcore.auditing.judge import SMALLEST_DIVISOR
from regretcore.auditing.presenting.plot import MOST_LEGEND_ENTRIES, draw_witness
from regretcore.auditing.worst.dial import Dial
from regretcore.auditing.worst.findings import WorstFindings, WorstSize
from regretcore.auditing.worst.text import headline, noun
from regretcore.errors import InputError


def draw(figure: Any, result: WorstFindings) -> None:
    if not result.sizes:
        raise InputError("the search found nothing to plot")
    panels = [_draw_growth]
    panels += [_draw_ratios] * (result.constant is not None)
    panels += [_draw_tuning] * (result.tuning is not None)
    grid = (2, 2) if len(panels) == 3 else (1, len(panels) + 1)
    figure.set_size_inches(max(11, 4.4 * grid[1]), 4.2 * grid[0])
    *axes, last = figure.subplots(*grid).flat
    title = textwrap.shorten(f"{result._report.learner}: {headline(result)}", 120)
    chance = ", up to sampling error" * (result._report.false_alarm is not None)
    figure.suptitle(f"{title}\nAll figures are lower estimates{chance}.", parse_math=False)
    for panel, each in zip(panels, axes, strict=True):
        panel(each, result)
        each.grid(alpha=0.25)
        if len(each.lines) <= MOST_LEGEND_ENTRIES:
            each.legend()
    draw_witness(last, result._report)


def _by_width(axes: Any, result: WorstFindings, value: Callable[[WorstSize], Any]) -> None:
    for width, group in groupby(result.sizes, key=lambda row: row.experts):
        points = np.array([(row.rounds, value(row)) for row in group], dtype=np.float64)
        axes.plot(*points.T, ".-", label=f"{result._report._width_letter} = {width}")
    axes.set(xlabel="horizon T", xscale="log")


def _draw_growth(axes: Any, result: WorstFindings) -> None:
    _by_width(axes, result, lambda row: row.regret)
    for row in result.sizes:
        if error := row.standard_error:
            axes.vlines(row.rounds, row.regret - error, row.regret + error, color="grey")
    trend = result._trend
    if trend.exponent is not None and trend.factor is not None:
        ends = np.array([trend.horizons[0], trend.horizons[-1]], dtype=np.float64)
        label = f"slope {trend.exponent:.3f}"
        axes.plot(ends, trend.factor * ends**trend.exponent, "k--", label=label)
    if trend.exponent is not None or all(row.regret > SMALLEST_DIVISOR for row in result.sizes):
        axes.set_yscale("log", nonpositive="mask")
    axes.set(title=f"Worst {noun(result)} found", ylabel=noun(result))


def _draw_ratios(axes: Any, result: WorstFindings) -> None:
    _by_width(axes, result, lambda row: row.tightness)
    axes.axhline(
        result.constant, color="k", linestyle="--", label=f"constant {result.constant:.4g}"
    )
    axes.set_title(textwrap.shorten(f"Its ratio to {result.shape}", 50), parse_math=False)


def _draw_tuning(axes: Any, result: WorstFindings) -> None:
    tuning = result.tuning
    assert tuning is not None
    values, regrets = zip(*tuning.tried, strict=True)
    axes.plot(values, regrets, ".-", label="values tried")
    axes.plot(tuning.value, tuning.regret, "o", color="C3", label=f"least, at {tuning.value:g}")
    axes.set(
        title=f"Worst {noun(result)} at T = {tuning.rounds}",
        xlabel=tuning.name,
        xscale="log" if Dial(tuning.name, tuning.low, tuning.high).by_ratios else "linear",
        yscale="log" if 0 < 10 * min(regrets) < max(regrets) else "linear",
    )
