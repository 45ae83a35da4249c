"""Figures, to return or to save. matplotlib is optional, so it is loaded only here."""

import warnings
from collections.abc import Callable
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import Any

import numpy as np

from regretcore.errors import InputError
from regretcore.files import replacing, require_writable

SUFFIXES = (".png", ".svg", ".pdf")
FILE_DPI, SCREEN_DPI = 130, 80
MOST_POINTS = 4000


def require_plottable(path: Path | None) -> None:
    """Refuse a plot that could not be made or saved, before the work that it would show."""
    if path is not None:
        if path.suffix.lower() not in SUFFIXES:
            endings = ", ".join(SUFFIXES)
            raise InputError(f"cannot plot to {path}: end its name with one of {endings}")
        require_writable(path)
    try:
        import matplotlib  # noqa: F401
    except ImportError:
        raise InputError(
            "plots need matplotlib; install regretcore with its `plot` extra"
        ) from None


def plotted(draw: Callable[[Any], None], path: str | Path | None) -> Any:
    """Let `draw` fill a new figure. Save it if there is a path, and otherwise return it."""
    file = None if path is None else Path(path)
    require_plottable(file)
    from matplotlib.figure import Figure

    figure: Any = Figure(figsize=(7, 3.6), layout="constrained")
    draw(figure)
    if file is None:
        # A notebook knows how to show a figure only once pyplot has set it up.
        figure._repr_png_ = partial(as_png, figure)
        return figure
    with replacing(file) as scratch:
        _write(figure, scratch, dpi=FILE_DPI)
    return None


def as_png(figure: Any) -> bytes:
    buffer = BytesIO()
    _write(figure, buffer, format="png", dpi=SCREEN_DPI)
    return buffer.getvalue()


def _write(figure: Any, target: Path | BytesIO, **options: Any) -> None:
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from")  # a user's names, in any script
        figure.savefig(target, **options)


def shown_rounds(rounds: int) -> Any:
    """Return the rounds to draw, counted from 1: all of them, or enough for a screen."""
    return np.unique(np.linspace(1, rounds, min(rounds, MOST_POINTS)).round().astype(int))


def from_zero(curves: Any) -> tuple[Any, Any]:
    """Return the rounds to draw and the values at them, for running totals along the last axis."""
    rounds = shown_rounds(np.shape(curves)[-1])
    return np.append(0, rounds), np.insert(np.asarray(curves)[..., rounds - 1], 0, 0.0, axis=-1)


def axes_by_round(figure: Any, title: str, label: str) -> Any:
    axes = figure.subplots()
    axes.set_title(title, parse_math=False)
    axes.set(xlabel="round", ylabel=label)
    axes.locator_params(axis="x", integer=True)
    axes.grid(alpha=0.25)
    return axes
