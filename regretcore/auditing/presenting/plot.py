"""A report as a picture: the witness, its regret against the bound, and tightness by size."""

import textwrap
from itertools import groupby
from typing import Any

import numpy as np

from regretcore.auditing.findings import Findings, Witness
from regretcore.errors import InputError
from regretcore.plotting import from_zero, shown_rounds

MOST_LEGEND_ENTRIES = 10
MOST_LINES = 5
MOST_MARKERS = 150
MOST_STRIPES = 250
# What an entry of a row and an entry of a play are, where they are no loss and no weight.
NOUNS = {"portfolio": ("price relative", "share"), "convex": ("gradient", "point")}


def draw_report(figure: Any, report: Findings) -> None:
    witness = report.witness
    if witness is None or not witness.losses:
        raise InputError("this report has no table of losses to plot")
    plays = witness.data.get("plays")
    figure.set_size_inches((11, 7.5) if plays else (13, 4))
    table, *middle, sizes = figure.subplots(*((2, 2) if plays else (1, 3))).flat
    title = f"{report.learner} against {report.formula}: {report.verdict}"
    figure.suptitle(textwrap.shorten(title, 120), parse_math=False)
    draw_witness(table, report)
    if plays:
        entry = _nouns(report)[1]
        _draw_rows(middle[0], np.array(plays), "The learner's reply", entry, report._column, True)
    _draw_quantity(middle[-1], witness, report.quantity)
    _draw_sizes(sizes, report)


def draw_witness(axes: Any, report: Findings) -> None:
    assert report.witness is not None
    rows, as_lines = np.array(report.witness.losses), report._width_letter == "d"
    _draw_rows(axes, rows, "The witness", _nouns(report)[0], report._column, as_lines)


def _nouns(report: Findings) -> tuple[str, str]:
    usual = ("entry", "play") if report._width_letter == "d" else ("loss", "weight")
    return NOUNS.get(report.setting, usual)


def _draw_rows(axes: Any, rows: Any, title: str, entry: str, column: str, as_lines: bool) -> None:
    rounds, width = rows.shape
    axes.set(title=title, xlabel="round")
    axes.locator_params(axis="x", integer=True)
    if as_lines and width <= MOST_LINES:
        labels = [f"{column} {place}" for place in range(width)]
        style = {"marker": "." if rounds <= MOST_MARKERS else "", "linewidth": 0.8}
        shown = shown_rounds(rounds)
        axes.plot(shown, rows[shown - 1], label=labels if width > 1 else None, **style)
        axes.set(ylabel=entry)
        if width > 1:
            axes.legend()
        return
    reach = np.abs(rows).max() or 1
    signed = {"cmap": "RdBu", "vmin": -reach, "vmax": reach}
    colours = signed if rows.min() < 0 else {"cmap": "Blues", "vmin": 0, "vmax": max(reach, 1)}
    extent = (0.5, rounds + 0.5, width - 0.5, -0.5)
    if rounds > MOST_STRIPES:
        # Picking a round for each pixel would show a fast alternation as a slow one.
        block = 2 * -(-rounds // (2 * MOST_STRIPES))
        parts = np.split(rows, range(block, rounds, block))
        rows = np.array([part.mean(axis=0) for part in parts])
        entry = f"{entry}, mean of {block:,} rounds"
    image = axes.imshow(rows.T, aspect="auto", extent=extent, interpolation="nearest", **colours)
    axes.figure.colorbar(image, label=entry)
    axes.set(ylabel=column)
    axes.locator_params(axis="y", integer=True)


def _draw_quantity(axes: Any, witness: Witness, quantity: str) -> None:
    quantity = quantity if quantity.isidentifier() else "quantity"
    axes.set(title=f"Its {quantity}")
    if witness.regret is None or witness.bound is None:
        return
    if not (curve := witness.data.get("curve")):
        bars = axes.bar([quantity, "bound"], [witness.regret, witness.bound], color=["C0", "C3"])
        axes.bar_label(bars, fmt="%.6g")
        return
    axes.plot(*from_zero(curve), label=f"{quantity} so far")
    end = f"at the end: {witness.regret:.6g}"
    axes.plot([len(curve)], [witness.regret], "o", color="C0", label=end)
    axes.axhline(witness.bound, color="C3", linestyle="--", label=f"bound: {witness.bound:.6g}")
    axes.legend()
    axes.set(xlabel="round")
    axes.locator_params(axis="x", integer=True)


def _draw_sizes(axes: Any, report: Findings) -> None:
    rated = [size for size in report.sizes if size.tightness is not None]
    for experts, group in groupby(rated, key=lambda size: size.experts):
        points = [(size.rounds, size.tightness) for size in group]
        axes.plot(*zip(*points, strict=True), ".-", label=f"{report._width_letter} = {experts}")
    if 0 < len(axes.lines) <= MOST_LEGEND_ENTRIES:
        axes.legend()
    axes.axhline(1, color="C3", linestyle="--")
    axes.set(title="Worst ratio to the bound", xlabel="horizon T", xscale="log")
