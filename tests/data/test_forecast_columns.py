import io
from itertools import permutations

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_array_equal

from tests.data.tables import by_each_advice, read, refusal

NAN = np.nan
ROWS = [[10, NAN, 11], [12, 9, 10], [NAN, 13, 12], [11, 14, NAN]]
TEXT = "a,b,y\n10,,11\n12,9,10\nNA,13,12\n11,14,\n"
OUTCOMES = [104, 98, 110, 107, 95, 101, 112, 109, 99, 103, 115, 108]


def assert_holds(table, rows):
    assert table.outcomes.dtype == np.float64
    assert_array_equal(np.column_stack([table.values, table.outcomes]), rows)


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        TEXT.replace("14,\n", "14"),
        TEXT.replace("NA", "#N/A").replace(",,", ",None,"),
        TEXT.partition("\n")[2],
        TEXT.replace("12,9", "$12,$9"),
    ],
)
def test_sleeping_experts_and_a_pending_outcome(saved, text):
    assert_holds(read(saved(text), target=3), ROWS)


def test_every_source():
    frame = pd.read_csv(io.StringIO(TEXT))
    lists = [[None if np.isnan(cell) else cell for cell in row] for row in ROWS]
    for source in (np.array(ROWS), np.ma.masked_invalid(ROWS), lists, frame.convert_dtypes()):
        assert_holds(read(source, target=3), ROWS)
    table = read(frame[::-1].reset_index(drop=True), target="y", reverse=True)
    assert_holds(table, ROWS)
    assert (table.names, table.target, table.ends) == (("a", "b"), "y", ("row 4", "row 2"))


@pytest.mark.parametrize("header", ["a,b,y,c\n", ""])
def test_experts_who_wake_late_or_never(saved, header):
    table = read(saved(header + ",5.5,6,\n" * 3000 + "4,5,6,\n"), target=3)
    assert np.isnan(table.values).sum(axis=0).tolist() == [3000, 0, 3001][: 2 + bool(header)]


def test_rows_that_cannot_be_scored_are_dropped_on_request(saved):
    path = saved("day,a,y\nMon,NA,5\nTue,2,3\nWed,4,\nThu,7,6\nFri,,\nSat,8,\n")
    assert "3 of 6 rows lack the outcome or every forecast" in refusal(path, target="y")
    (table,) = by_each_advice(path, target="y")
    assert_holds(table, [[2, 3], [7, 6], [8, NAN]])
    assert table.ends == ("row 3 (Tue)", "row 5 (Thu)")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a,b\n1,2\n", "names no column; give the name or the number of one of 1 ('a'), 2 ('b')"),
        ("a,y,y\n1,2,3\n", "names several columns"),
        ("y\n1\n2\n", "no column of forecasts"),
        ("a,y\n1,\n2,\n", "no row has both"),
        ("a,y\n1,2\ninf,3\n", "'inf' is not a number"),
        ("a,y\n1.5,2\n3,1e101\n", "row 3, column 2 ('y'): 1e+101 is over 1e+100"),
        ("y,a,b\n1,2,3\n4,5\n", "the row ends after 2 of 3 cells"),
    ],
)
def test_bad_forecasts(saved, text, message):
    assert message in refusal(saved(text), target="y")


def test_forecasts_that_resemble_labels_are_played_in_any_order():
    columns = {
        "year": [100 + 2 * at + at % 3 for at in range(12)],
        "trend": [100 + 2 * at for at in range(12)],
        "zero": [0] * 12,
        "lag": [NAN] + [100 + 2 * at + at % 3 for at in range(11)],
    }
    for order in permutations(columns):
        table = read({name: columns[name] for name in order}, target="year")
        assert table.names == tuple(name for name in order if name != "year")
    assert read(np.transpose([range(12), range(1, 13)]), target=2).names == ("column 1",)
    people = 1_400_000_000 + 1_000_000 * np.arange(12)
    assert read({"a": people - 500, "y": people}, target="y").names == ("a",)


@pytest.mark.parametrize(
    "labels",
    [
        {"round": range(1, 13)},
        {"t": range(12)},
        {"order_id": np.argsort(OUTCOMES) + 100},
        {"at": 1704153600 + 3600 * np.arange(12)},
        {"at": range(20240101, 20240113)},
        {"year": [2023] * 6 + [2024] * 6, "month": [*range(7, 13), *range(1, 7)]},
    ],
)
def test_evident_labels_are_set_aside_in_any_place(labels):
    data = {"a": [100] * 12, "y": OUTCOMES}
    for columns in (labels | data, data | labels):
        assert read(columns, target="y").names == ("a",)


@pytest.mark.parametrize(
    "doubtful",
    [range(1, 13), range(131, 143), range(45292, 45304), 7919 * (np.argsort(OUTCOMES) + 9)],
)
def test_what_may_be_a_label_is_asked_about(doubtful):
    columns = {"a": [100] * 12, "x": list(doubtful), "y": OUTCOMES}
    for source in (columns, np.transpose(list(columns.values()))):
        assert [len(each.names) for each in by_each_advice(source, target=3)] == [1, 2]


def test_a_forecast_may_be_named_after_its_lag():
    columns = {"month": [9.5, 10.5, 12.5], "y": [11, 13, 9]}
    assert read(columns, target="y").names == ("month",)
    assert read(columns | {"week": [9, 14, 10]}, target="y").names == ("month", "week")
    tables = by_each_advice(columns | {"week": [3, 17, 5]}, target="y")
    assert [each.names for each in tables] == [("month",), ("month", "week")]


def test_experts_named_by_numbers(saved):
    assert read(saved("y,1,2\n5.5,6,7\n"), target="y").names == ("1", "2")


def test_long_forecasts_share_their_outcome(saved):
    path = saved("round,model,guess,y\n1,a,3,4\n1,b,5,4\n2,b,7,6\n3,a,8,\n")
    (table,) = by_each_advice(path, target="y")
    assert_holds(table, [[3, 5, 4], [NAN, 7, 6], [8, NAN, NAN]])


def test_forecasts_read_as_losses_are_pointed_to_the_flag(saved):
    assert "--target" in refusal(saved("a,b,y\n10,5,10\n"))
