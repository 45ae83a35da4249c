"""Tables with a row for each round and expert, such as date, ticker, close."""

from typing import Any

import numpy as np

from regretcore.data.reading.choice import columns_flag, the_column
from regretcore.data.reading.grid import SAMPLED_ROWS, TEXT, Body, Column, require_size
from regretcore.data.reading.layout import Domain, Layout
from regretcore.data.reading.numbers import either_numbers, holds_words
from regretcore.data.reading.series import Series
from regretcore.data.reading.vocabulary import (
    DOUBTFUL_NAME,
    LABEL_NAME,
    TIME_NAME,
    holds_clock,
    usual_kind,
)
from regretcore.errors import InputError
from regretcore.protocol.interfaces import Integers

# The share of the pairs of a round and an expert that a long table is expected to hold.
LEAST_DENSITY = 0.6


def require_wide(body: Body, layout: Layout, domain: Domain) -> None:
    times = _time_columns(body)
    others = [each for each in body.columns if each not in times and each.position]
    keys = [each for each in others if each.position not in body.chosen and _may_name(each)]
    if not times or not keys or len(others) < 2 or layout.index is False:
        return
    if len(set(_comparable(times[0]))) == len(body.rows):
        return
    rounds, firsts = _codes(times)
    if body.target and len(_codes([*times, body.target])[1]) > len(firsts):
        return  # rows with different outcomes are different rounds
    for key in sorted(keys, key=holds_words, reverse=True) if 1 < len(firsts) < len(rounds) else ():
        experts, names = _codes([key])
        pairs = len(np.unique(rounds * len(names) + experts))
        if pairs == len(rounds) > LEAST_DENSITY * len(firsts) * len(names):
            wide = usual_kind(times[0]) == "date" and not domain.prices and not holds_words(key)
            raise InputError(
                f"{times[0]} repeats for each value of {key}, as in a table with a row for each "
                f"round and expert; to give each value a column, add --pivot {key.position}"
                + f"; to play the rows as they are, add {columns_flag(others)}"
                * wide
            )


def pivot(body: Body, wanted: str | int) -> None:
    """Spread the table into a row for each time, and a column for each value of the key."""
    key = the_column(body.columns, "--pivot", wanted)
    body.columns.remove(key)
    times = _time_columns(body) or body.columns[:1]
    spread = [
        each
        for each in body.columns
        if each not in times and each.position and not LABEL_NAME.fullmatch(each.name or "?")
        if each.position in body.chosen or not (body.chosen or holds_words(each))
    ]
    if not spread:
        raise InputError("--pivot needs a column of times and a column of numbers beside it")
    (rounds, firsts), (experts, names) = _codes(times), _codes([key])
    require_size(len(firsts), len(names) * len(spread))
    places = np.full((len(names), len(firsts)), -1)
    places[experts, rounds] = np.arange(len(rounds))
    if (lost := places[experts, rounds] != np.arange(len(rounds))).any():
        raise body.fault(key, lost.argmax(), "it appears again with the same time")
    if body.target:
        outcomes = body.target.as_typed.cells.astype(TEXT)
        if (differs := outcomes != outcomes[firsts[rounds]]).any():
            raise body.fault(body.target, differs.argmax(), "the same time has another outcome")

    def taken(column: Column, rows: Integers, name: str | None) -> Column:
        column, held = column.as_typed, np.where(rows < 0, firsts, rows)
        cells = column.cells[held]
        if (rows < 0).any():
            cells = np.where(rows < 0, "" if column.is_text else np.nan, cells)
        return Column(name, column.position, cells, column.stored[held], rows=body.rows[held])

    body.columns = [taken(each, firsts, each.name) for each in times] + [
        taken(each, rows, f"{name} {each.name or each.position}" if len(spread) > 1 else str(name))
        for name, rows in zip(key.as_typed.cells[names], places, strict=True)
        for each in spread
    ]
    body.target = body.target and taken(body.target, firsts, body.target.name)
    body.rows = body.rows[firsts]
    body.notes.append(f"Each value of {key} has its own column, as asked.")


def _time_columns(body: Body) -> list[Column]:
    def is_time(column: Column) -> bool:
        if usual_kind(column) == "date" or holds_clock(column):
            return True
        name = column.name or ""
        if TIME_NAME.fullmatch(name) or (column.position == 1 and DOUBTFUL_NAME.fullmatch(name)):
            return True
        return (values := either_numbers(column)) is not None and Series(values).stamps

    return [each for each in body.columns if each.position not in body.chosen and is_time(each)]


def _may_name(column: Column) -> bool:
    values = either_numbers(column)
    return holds_words(column) if values is None else Series(values[:SAMPLED_ROWS]).whole


def _comparable(column: Column) -> list[Any]:
    values = either_numbers(column)
    return list((column.cells if values is None else np.nan_to_num(values, nan=np.inf)).tolist())


def _codes(columns: list[Column]) -> tuple[Integers, Integers]:
    """Number the distinct rows in order of appearance, and say where each first appears."""
    seen: dict[Any, int] = {}
    rows = zip(*map(_comparable, columns), strict=True)
    codes = np.array([seen.setdefault(row, len(seen)) for row in rows])
    return codes, np.unique(codes, return_index=True)[1]
