"""CSV files that are safe to open in a spreadsheet, such as each round's weights."""

import csv
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import repeat, zip_longest
from pathlib import Path
from typing import Any

import numpy as np

from regretcore.data.reading.vocabulary import kind_of
from regretcore.data.record import ComparisonRecord
from regretcore.errors import InputError

# A spreadsheet in another locale splits the line at semicolons or tabs, whatever the quotes.
FORMULA_START = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[-=+@])")


@contextmanager
def writing(path: Path) -> Iterator[Any]:
    # Without the byte-order mark, Excel takes UTF-8 for the system's own encoding.
    with path.open("w", encoding="utf-8-sig", newline="") as stream:
        yield csv.writer(stream)


def write_weights(result: ComparisonRecord, path: Path) -> None:
    labels = result._labels
    # On prices, a round is labelled by the row that ends it.
    cells = [] if labels is None else [_label(str(each)) for each in labels.cells[-result.rounds :]]
    heading = ["learner", "round"] + ([] if labels is None else [labels.name or "label"])
    if labels is not None and heading.count(heading[-1]) > 1:
        heading[-1] += " label"
    with writing(path) as writer:
        writer.writerow(map(as_text, [*heading, *result.experts]))
        for outcome in result.learners:
            if outcome.weights_by_round is None:
                raise InputError("each round's weights were not kept; run with keep_weights=True")
            keys = zip(
                repeat(as_text(outcome.name)), range(1, result.rounds + 1), *[cells] * bool(cells)
            )
            for key, weights in zip(keys, outcome.weights_by_round, strict=True):
                writer.writerow([*key, *weights.tolist()])


def write_forecasts(result: ComparisonRecord, path: Path) -> None:
    if (forecasting := result.forecasting) is None:
        raise InputError("there are no forecasts to save; name the column of outcomes as target")
    series = [(each.name, np.asarray(each.forecasts).tolist()) for each in result.learners]
    columns = [(forecasting.target, forecasting.outcomes.tolist()), *series]
    if (labels := forecasting._labels) is not None:
        columns.insert(0, (labels.name or "label", [_label(str(each)) for each in labels.cells]))
    else:
        columns.insert(0, ("round", range(1, len(series[0][1]) + 1)))
    with writing(path) as writer:
        writer.writerow(as_text(name) for name, _ in columns)
        writer.writerows(zip_longest(*(cells for _, cells in columns)))


def as_text(name: str) -> str:
    """A leading apostrophe stops a spreadsheet from taking a name for a formula, number or date."""
    return FORMULA_START.sub(r"\1'", name if kind_of(name) in ("word", "empty") else f"'{name}")


def _label(cell: str) -> str:
    return cell if kind_of(cell) in ("number", "date") else as_text(cell)
