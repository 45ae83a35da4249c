import io
import sys
import tracemalloc

import numpy as np
import pytest

from regretcore.data.reading import sources
from regretcore.errors import InputError
from tests.data.tables import CLEAN, assert_is_the_table, read

LABELS = [
    (None, None),
    ("time", lambda row: str(np.datetime64("2024-01-01T00:00:00") + 60 * row)),
    ("round", lambda row: f"{row + 1:04}"),
    ("at", lambda row: str(1704153600 - 60 * row)),
    ("", str),
    ("case", lambda row: f"case {row}"),
]
ODD_CELLS = [
    *("", " ", "NA", "nan", "inf", "1e999", "1_0", "x", "Total", "#", "٣", "0x1", "+.5", " 0.5 "),
    *(
        '"0.5"',
        '"0,5"',
        '"a\nb"',
        '"',
        "0,5",
        "1.234",
        "1.234.567",
        "5%",
        "$1",
        "-7",
        "-0",
        "\r",
        "\n",
    ),
]


def drawn_file(random):
    def pick(choices):
        return choices[random.integers(len(choices))]

    (name, label), delimiter, height = pick(LABELS), pick(",,;\t"), random.integers(295, 340)
    digits, width = pick([0, 3, 17]), random.integers(1, 4)
    holds = pick(["losses", "prices", "forecasts"])
    values = random.random((height, width)) + (holds == "prices")
    rows = [[f"{each:.{digits}f}" for each in row] for row in values]
    rows = [[label(at), *row] for at, row in enumerate(rows)] if label else rows
    if random.random() < 0.8:
        rows.insert(0, [name] * bool(label) + list("abc"[:width]))
    for _ in range(pick([0, 1, 1, 2])):
        row = pick(pick([rows, rows[248:-48] or rows, rows[-2:]]))
        row[random.integers(len(row))] = pick(ODD_CELLS)
    options = pick([{}] * 6 + [{"reverse": True}, {"gaps": "drop"}, {"decimal": ","}])
    options = options | pick([{}] * 6 + [{"skip_rows": [pick([3, 252, 290])]}, {"columns": [2]}])
    options |= {"holds": holds, "target": len(rows[0]) if holds == "forecasts" else None}
    return pick(["\n", "\r\n"]).join(map(delimiter.join, rows)) + pick(["", "\n"]), options


def everything_read(path, options):
    try:
        table = read(path, **options)
    except InputError as error:
        return str(error)
    arrays = [table.values, table.outcomes, table.labels and table.labels.cells]
    listed = [repr(np.asarray(each).tolist()) for each in arrays]
    return listed, table.names, table.target, table.notes, table.ends


def test_bulk_conversion_changes_no_table_and_no_message(saved, monkeypatch):
    in_bulk, bodies = sources.body_in_bulk, []

    def recorded(*arguments):
        bodies.append(in_bulk(*arguments))
        return bodies[-1]

    for seed in range(150):
        text, options = drawn_file(np.random.default_rng(seed))
        monkeypatch.setattr(sources, "body_in_bulk", recorded)
        fast = everything_read(saved(text), options)
        monkeypatch.setattr(sources, "body_in_bulk", lambda *_: None)
        assert fast == everything_read(saved(text), options), seed
    assert sum(map(bool, bodies)) > len(bodies) / 3


@pytest.fixture
def peak_bytes():
    read([[0, 1]])
    tracemalloc.start()
    yield lambda: tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()


def test_a_short_pipe_takes_little_memory(monkeypatch, peak_bytes):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(b"0,1\n"))))
    assert read("-").values.tolist() == [[0, 1]]
    assert peak_bytes() < 5e6


def test_long_ranges_of_skipped_rows_take_little_memory(command, saved, peak_bytes):
    saved(CLEAN)
    ranges = ",".join(f"{start}..{start + 10**7 - 1}" for start in range(4, 4 * 10**7, 10**7))
    assert command("run", "table.csv", "--skip-rows", ranges).status == 0
    assert peak_bytes() < 2e8


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_blank_lines_take_little_memory(saved, peak_bytes, end):
    blank = end * 3_000_000
    table = read(saved(CLEAN.replace("Bob\n", "Bob\n" + blank)))
    assert_is_the_table(table)
    assert table.ends[0] == "row 3000002"
    assert peak_bytes() < 8 * len(blank)
