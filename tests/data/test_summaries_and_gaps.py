import numpy as np
import pandas as pd
import pytest

from tests.data.tables import by_each_advice, labelled, read, refusal

ROWS = "a,b\n0.12,0.71\n0.55,0.24\n0.31,0.93\n0.86,0.44\n"
DATED = labelled("date", *(f"2024-03-0{day}" for day in range(1, 5)), text=ROWS)
COUNTED = labelled("round", 1, 2, 3, 4, text=ROWS)
WORDED = labelled("case", "north", "south", "east", "west", text=ROWS)
SUMMARIES = {
    "below dates": (DATED + "Average loss,0.46,0.58\nSpread,0.3,0.3\n", 1),
    "unlabelled below dates": (DATED + "\n,0.46,0.58\n,0.3,0.3\n", 1),
    "below numbers": (COUNTED + "Среднее значение,0.46,0.58\n", 1),
    "unlabelled below numbers": (COUNTED + ",0.46,0.58\n", 1),
    "unlabelled below words": (WORDED + ",0.46,0.58\n", 1),
    "by its name": (WORDED + "Average loss,0.4,0.5\n", 2),
    "in any language": (WORDED + "Mittelwert,0.46,0.58\nStreuung,0.3,0.3\n", 2),
    "below an empty row": (ROWS + "\n0.4,0.5\n", 2),
    "bare sums": (ROWS + "1.84,2.32\n", 2),
    "bare means": (ROWS.replace("0.12,0.71", "0.13,0.72") + "0.4625,0.5825\n", 2),
}


@pytest.mark.parametrize(("text", "ways"), SUMMARIES.values(), ids=SUMMARIES)
def test_a_summary_is_not_played_unasked(saved, text, ways):
    tables = by_each_advice(saved(text), loss_range=(0, 3))
    assert [len(each.values) > 4 for each in tables] == [False, True][:ways]
    assert tables[0].values.shape == (4, 2)


def test_a_frames_row_of_means():
    frame = pd.DataFrame({"a": [0.1, 0.5, 0.4], "b": [0.3, 0.2, 0.9]})
    frame.loc["mean"] = frame.mean()
    assert len(by_each_advice(frame)[0].values) == 3


def test_a_pending_row_is_no_summary(saved):
    path = saved("a,b,y\n0.12,0.71,1\n0.55,0.24,0\n0.31,0.93,1\n\n0.98,1.88,\n")
    assert len(read(path, target="y").values) == 4


def test_a_last_row_that_is_the_mean_by_chance_is_played():
    random = np.random.default_rng(0)
    for levels in [1, 2, 4, 10] * 100:
        losses = random.integers(levels + 1, size=(2, random.integers(2, 12))) / levels
        assert read(dict(zip("ab", losses, strict=True))).values.size == losses.size


def test_gaps_are_counted_and_dropped_in_every_source(saved):
    rows = [[0, 1], [np.nan, 1], [1, 0], [1, np.nan]]
    for source in (saved("0,1\nNA,1\n1,0\n1,\n"), np.array(rows), pd.DataFrame(rows)):
        assert "2 of 4 rows lack a number" in refusal(source)
        (table,) = by_each_advice(source)
        assert (table.values.tolist(), table.ends) == ([[0, 1], [1, 0]], ("row 1", "row 3"))
        assert "Left out rows 2, 4" in table.notes[-1]


def test_an_empty_column_is_not_cured_by_dropping_rows(saved):
    (table,) = by_each_advice(saved("a,b\n0,\n1,\n"))
    assert table.names == ("a",)


def test_the_ends_are_short_and_printable(saved):
    assert read(saved(DATED)).ends == ("row 2 (2024-03-01)", "row 5 (2024-03-04)")
    assert read(np.eye(3), reverse=True).ends == ("row 3", "row 1")
    for end in read(saved(WORDED.replace("north", "a\x1b[2J").replace("west", "w" * 999))).ends:
        assert end.isprintable()
        assert len(end) < 80
