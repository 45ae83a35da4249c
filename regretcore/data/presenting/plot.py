"""Regret, wealth or forecasts round by round, with the weights."""

import math
from typing import Any

import numpy as np

from regretcore.data.presenting.sections import leading_experts, shown
from regretcore.data.presenting.summary import LARGEST_LOG
from regretcore.data.reading.numbers import is_number
from regretcore.data.record import ComparisonRecord, Forecasting
from regretcore.plotting import from_zero, shown_rounds
from regretcore.protocol.interfaces import Floats

LABELLED_ROUNDS = 5
# A bound further than this above every curve would flatten them, so only the legend gives it.
FARTHEST_BOUND = 4
# The weight of any further forecasters is left blank.
MOST_BANDS = 8
BESIDE = {"loc": "upper left", "bbox_to_anchor": (1, 1)}


def draw(figure: Any, result: ComparisonRecord) -> None:
    if result.forecasting is not None:
        _draw_forecasts(figure, result, result.forecasting)
        return
    figure.set_size_inches(11, 4.8)
    curves, weights = figure.subplots(1, 2, width_ratios=(2, 1))
    (_draw_regret if result.best_rebalanced is None else _draw_wealth)(curves, result)
    _label_rounds(curves, result)
    _draw_weights(weights, result)
    _legend(figure, curves.lines, loc="outside lower center", ncols=2)


def _legend(host: Any, artists: Any, **placement: Any) -> None:
    # Given one by one, since matplotlib would pass over a name that starts with an underscore.
    named = [each for each in artists if each.get_gid()]
    legend = host.legend(named, [each.get_gid() for each in named], frameon=False, **placement)
    for text in legend.get_texts():
        text.set_parse_math(False)


def _draw_forecasts(figure: Any, result: ComparisonRecord, forecasting: Forecasting) -> None:
    figure.set_size_inches(11, 3.6 + 2 * len(result.learners))
    heights = [1.8, *[1] * len(result.learners)]
    series, *panels = figure.subplots(len(heights), sharex=True, height_ratios=heights)
    rounds, target = shown_rounds(result.rounds), shown(forecasting.target)
    series.plot(rounds, forecasting.outcomes[rounds - 1], "k", linewidth=1, gid=target)
    for at, (each, panel) in enumerate(zip(result.learners, panels, strict=True)):
        forecasts, colour = np.asarray(each.forecasts), f"C{at}"
        series.plot(rounds, forecasts[rounds - 1], colour, linewidth=1, gid=shown(each.name))
        pending = np.arange(result.rounds, len(forecasts))
        series.plot(pending + 1, forecasts[pending], "o", color=colour, markersize=3)
        _stack_weights(panel, result, rounds, np.asarray(each.weights_by_round)[rounds - 1])
        panel.set_title(f"Weights of {shown(each.name)}", parse_math=False)
    series.set_title(f"{target}, and the combined forecast", parse_math=False)
    series.grid(alpha=0.25)
    _legend(series, series.lines, **BESIDE)
    _legend(panels[0], panels[0].collections[::-1], **BESIDE)
    _label_rounds(panels[-1], result)


def _stack_weights(axes: Any, result: ComparisonRecord, rounds: Any, weights: Floats) -> None:
    trusted = np.max(
        [np.mean(np.asarray(each.weights_by_round), axis=0) for each in result.learners], axis=0
    )
    experts = np.sort(np.argsort(-trusted, kind="stable")[:MOST_BANDS])
    from matplotlib import colormaps

    pale = colormaps["Set2"](np.arange(MOST_BANDS))  # unlike the learners' lines
    bands = axes.stackplot(rounds, weights[:, experts].T, step="mid", colors=pale, linewidth=0)
    for band, at in zip(bands, experts, strict=True):
        band.set_gid(shown(result.experts[at]))
    axes.set(ylim=(0, 1), ylabel="weight")


def _line(axes: Any, curve: Floats, name: str, *, exponent: bool = False, **style: Any) -> None:
    rounds, values = from_zero(curve)
    axes.plot(rounds, np.exp(values) if exponent else values, gid=name, **style)


def _draw_regret(axes: Any, result: ComparisonRecord) -> None:
    reach = max(np.abs(each.curve).max() for each in result.learners)
    for at, each in enumerate(result.learners):
        name = f"{shown(each.name)}: regret {each.regret:.4g}"
        if each.bound is not None:
            near = each.bound <= FARTHEST_BOUND * reach
            name += f", bound {each.bound:.4g} ({'dashed' if near else 'off the scale'})"
            if near:
                axes.axhline(each.bound, color=f"C{at}", linestyle="--", linewidth=1)
        _line(axes, each.curve, name, color=f"C{at}")
    axes.set(title="Regret against the best expert so far", ylabel="regret")


def _draw_wealth(axes: Any, result: ComparisonRecord) -> None:
    asset, rebalanced = result._benchmark_curves
    curves = [
        *((shown(e.name), e.curve, {"color": f"C{at}"}) for at, e in enumerate(result.learners)),
        (f"best asset: {shown(result.best_expert)}", asset, {"color": "grey", "linestyle": ":"}),
        ("best rebalanced portfolio", rebalanced, {"color": "black", "linestyle": "--"}),
    ]
    reach = max(np.abs(curve).max() for _, curve, _ in curves)
    representable = reach < LARGEST_LOG / 2
    for name, curve, style in curves:
        _line(axes, curve, name, exponent=representable, linewidth=1.2, **style)
    axes.set(
        title="What one unit of money grew to",
        ylabel="wealth" if representable else "log-wealth",
        yscale="log" if representable and reach > math.log(10) else "linear",
    )


def _label_rounds(axes: Any, result: ComparisonRecord) -> None:
    axes.grid(alpha=0.25)
    labels = result._labels
    if labels is None or is_number(str(labels.cells[0])):
        axes.set(xlabel="round")
        axes.locator_params(axis="x", integer=True)
        return
    first = result.rounds + 1 - len(labels.cells)  # the first row of prices is round 0
    rounds = np.unique(np.linspace(first, result.rounds, LABELLED_ROUNDS).astype(int))
    axes.set_xticks(rounds, [shown(labels.cells[at - first]) for at in rounds], parse_math=False)
    axes.set_xlabel(shown(labels.name or ""), parse_math=False)


def _draw_weights(axes: Any, result: ComparisonRecord) -> None:
    experts, height = leading_experts(result), 0.8 / len(result.learners)
    rows = np.arange(len(experts))
    for at, each in enumerate(result.learners):
        axes.barh(rows - 0.4 + (at + 0.5) * height, each.weights[experts], height, color=f"C{at}")
    axes.set_yticks(rows, [shown(result.experts[at]) for at in experts], parse_math=False)
    axes.invert_yaxis()
    part = f" ({len(experts)} of {len(result.experts):,})" * (len(experts) < len(result.experts))
    axes.set(title=f"Final weights{part}", xlabel="weight")
