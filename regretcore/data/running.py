"""`run`: read a table, play each learner on it, and set each regret beside its guarantee."""

from collections.abc import Collection, Iterable, Mapping
from numbers import Integral
from pathlib import Path
from typing import Any

import numpy as np

from regretcore.convex.prices import checked_cost
from regretcore.data.comparison import Comparison
from regretcore.data.contestants import load_contestants
from regretcore.data.forecasts import on_forecasts
from regretcore.data.losses import on_losses
from regretcore.data.prices import on_prices
from regretcore.data.reading.layout import Domain, Layout
from regretcore.data.reading.sources import STANDARD_INPUT, read_table
from regretcore.errors import InputError
from regretcore.forecasting.scoring import score_named
from regretcore.protocol.interfaces import LearnerFactory
from regretcore.protocol.validation import UNIT_RANGE, real_number, whole_number

# Within this, no total of losses can overflow.
LARGEST_LOSS = 1e100
MOST_KEPT_WEIGHTS = 200_000_000


def run(
    data: Any,
    learners: str | LearnerFactory | Iterable[str | LearnerFactory] | None = None,
    *,
    params: Mapping[str, Any] | None = None,
    target: str | int | None = None,
    loss: str | None = None,
    prices: bool = False,
    relatives: bool = False,
    returns: bool = False,
    cost: float = 0.0,
    loss_range: tuple[float, float] | None = None,
    seed: int = 0,
    keep_weights: bool = False,
    encoding: str | None = None,
    sheet: str | None = None,
    delimiter: str | None = None,
    decimal: str | None = None,
    header: bool | None = None,
    index: bool | None = None,
    dates: str | None = None,
    reverse: bool = False,
    skip_rows: Collection[int] = (),
    skip_columns: Collection[str | int] = (),
    columns: Collection[str | int] = (),
    pivot: str | int | None = None,
    all_rows: bool = False,
    gaps: str = "refuse",
) -> Comparison:
    """Find out what learners would have done on a table, and what they were guaranteed.

    Args:
        data: A row for each round and a column for each expert: the path of a CSV, TSV, xlsx or
            npy file (`-` is standard input), lists, an array, a dict of columns or a data frame.
        learners: Classes, built-in names, `file.py:Class` or `module:Class`. The default is
            `hedge` on losses, `ml-poly` on forecasts and `eg` on prices.
        params: Values, or formulas in `T`, `N` and `t`. Each goes to the learners that take it.
        target: The column of outcomes, by name or by number from 1. The other columns are then
            forecasts of it, and each learner combines them.
        loss: With `target`: `square`, the default, `absolute`, or a quantile's `pinball:0.9`.
        prices: The table holds prices, oldest first, so T + 1 rows give T rounds.
        relatives: It holds each price divided by the one before, such as 1.02.
        returns: It holds simple returns, such as 0.02 or 2%.
        cost: On prices, the fee for rebalancing, as a share of the value bought and sold.
        loss_range: The interval that holds every loss; (0, 1) by default. Bounds scale with it.
            On forecasts there is no default, and `ml-poly` needs none.
        seed: Repeats the draws of random learners.
        keep_weights: Record every round's weights, which `save_weights` needs.
        encoding: A text file's encoding; UTF-8 by default.
        sheet: The name of the workbook's sheet.
        delimiter: What separates a text file's cells.
        decimal: The decimal mark, `.` or `,`.
        header: Whether the first row below any title holds names.
        index: Whether the first column labels the rows.
        dates: `day-first` or `month-first`.
        reverse: The newest row comes first.
        skip_rows: Rows to leave out, counted from 1 as in a spreadsheet.
        skip_columns: Columns to leave out, by name or by number from 1.
        columns: The only columns to play, whatever they look like. Dates still label the rows.
        pivot: In a table with a row for each round and expert, the column that names the expert.
        all_rows: Play the last rows even if they look like a summary.
        gaps: `drop` leaves out the rows in which a number is missing; `refuse` is the default.

    Raises:
        InputError: The table is invalid, or ambiguous without one of the options above.
        LearnerError: A learner raised, or played something that is not a distribution.

    Examples:
        >>> result = run({"sun": [0, 0, 0], "rain": [1, 1, 1]}, "hedge")
        >>> result.best_expert, result.learners[0]
        ('sun', <Outcome hedge, regret: 0.766167, bound: 1.01967>)

        The last of these rows has no outcome yet:

        >>> table = {"low": [8, 9, 7], "high": [14, 13, 12], "sold": [10, 11, None]}
        >>> run(table, target="sold").learners[0].forecasts.round(2).tolist()
        [11.0, 9.0, 9.35]
    """
    layout = Layout(
        encoding=encoding,
        sheet=sheet,
        delimiter=delimiter,
        decimal=decimal,
        header=header,
        index=index,
        dates=dates,
        reverse=reverse,
        skip_rows=skip_rows,
        skip_columns=skip_columns,
        columns=columns,
        pivot=pivot,
        all_rows=all_rows,
        gaps=gaps,
    )
    domain = _domain(target, loss_range, prices=prices, relatives=relatives, returns=returns)
    if (cost := checked_cost(cost)) and not domain.prices:
        raise InputError(
            "--cost is a fee for trading, so it needs --prices, --relatives or --returns"
        )
    if loss is not None and target is None:
        raise InputError("--loss scores forecasts, so it needs --target, the column of outcomes")
    score = score_named(loss)
    seed = whole_number("seed", seed, 0)
    loaded = load_contestants(learners, {} if params is None else params, domain)
    table = read_table(data, layout, domain)
    rounds, experts = len(table.values) - (domain.holds == "prices"), len(table.names)
    if table.outcomes is not None:
        rounds = int(np.count_nonzero(~np.isnan(table.outcomes)))
    if not rounds:
        raise InputError("there is one row of prices, and a round needs two")
    weights_are_kept = keep_weights or domain.holds != "losses"
    if weights_are_kept and rounds * experts * len(loaded) > MOST_KEPT_WEIGHTS:
        raise InputError(
            f"rounds × experts × learners is over {MOST_KEPT_WEIGHTS:,} weights to keep"
        )
    contestants = [each.sized(rounds, experts) for each in loaded]
    common: dict[str, Any] = {
        "experts": table.names,
        "rounds": rounds,
        "seed": seed,
        "notes": table.notes,
        "ends": table.ends,
        "_labels": table.labels,
        "_source": Path(data) if isinstance(data, str | Path) and data != STANDARD_INPUT else None,
    }
    if target is not None:
        declared = None if loss_range is None else domain.loss_range
        played = on_forecasts(contestants, table, rounds, score, declared, seed)
        return Comparison(**common | played)
    if domain.prices:
        return Comparison(**common, **on_prices(contestants, table, domain, seed, cost))
    return Comparison(**common, **on_losses(contestants, table, domain, seed, keep_weights))


def _domain(target: Any, loss_range: tuple[float, float] | None, **asked: bool) -> Domain:
    kinds: list[Any] = [kind for kind, is_asked in asked.items() if is_asked]
    if len(kinds) > 1 and "prices" in kinds:
        kinds.remove("prices")  # the others say in what form the prices come
    flags = [f"--{kind}" for kind in kinds] + ["--target"] * (target is not None)
    if len(flags) > 1:
        raise InputError(f"{' and '.join(flags)} describe different tables, so give only one")
    if kinds and loss_range is not None:
        raise InputError(f"--range declares the range of losses, so it does not go with {flags[0]}")
    if kinds:
        return Domain(kinds[0])
    if isinstance(target, bool) or not isinstance(target, str | Integral | None):
        raise InputError(f"target must be a column's name, or its number from 1; got {target!r}")
    if target is None:
        return Domain("losses", _range(loss_range))
    return Domain("forecasts", _range(loss_range), target=str(target))


def _range(loss_range: tuple[float, float] | None) -> tuple[float, float]:
    if loss_range is None:
        return UNIT_RANGE
    if np.shape(loss_range) != (2,):
        raise InputError(f"loss_range must be a pair (low, high), got {loss_range!r}")
    low = real_number("the low end of the range", loss_range[0], -LARGEST_LOSS, LARGEST_LOSS)
    high = real_number("the high end of the range", loss_range[1], -LARGEST_LOSS, LARGEST_LOSS)
    if low >= high:
        raise InputError(f"the range's low end, {low:g}, must be below its high end, {high:g}")
    return low, high
