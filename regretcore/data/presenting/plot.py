"""Regret or wealth round by round, beside the final weights."""

import math
from typing import Any

import numpy as np

from regretcore.data.presenting.summary import LARGEST_LOG, leading_experts, shown
from regretcore.data.reading.numbers import is_number
from regretcore.data.record import ComparisonRecord
from regretcore.plotting import from_zero
from regretcore.protocol.interfaces import Floats

LABELLED_ROUNDS = 5
# A bound further than this above every curve would flatten them, so only the legend gives it.
FARTHEST_BOUND = 4


def draw(figure: Any, result: ComparisonRecord) -> None:
    figure.set_size_inches(11, 4.8)
    curves, weights = figure.subplots(1, 2, width_ratios=(2, 1))
    (_draw_regret if result.best_rebalanced is None else _draw_wealth)(curves, result)
    _label_rounds(curves, result)
    _draw_weights(weights, result)
    # Given one by one, since matplotlib would pass over a name that starts with an underscore.
    lines = [line for line in curves.lines if line.get_gid()]
    legend = figure.legend(
        lines,
        [line.get_gid() for line in lines],
        loc="outside lower center",
        ncols=2,
        frameon=False,
    )
    for text in legend.get_texts():
        text.set_parse_math(False)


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
