import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from regretcore.data.reading import grid, sources
from regretcore.errors import InputError
from tests.data.tables import CLEAN, RUSSIAN, assert_is_the_table, labelled, read, refused

SAME = {
    "clean": CLEAN,
    "russian excel": "\ufeff" + RUSSIAN,
    "excel's hint": "sep=;\r\n" + RUSSIAN,
    "tabs with decimal commas": RUSSIAN.replace(";", "\t"),
    "old mac": CLEAN.replace("\n", "\r").rstrip(),
    "russian google sheets": 'Аня,Bob\n"0,1","0,25"\n1,0\n"0,5","0,75"\n',
    "pandas": labelled("", 0, 1, 2),
    "pandas, shuffled": labelled("", 1, 2, 0),
    "pandas, read and saved again": labelled("", 0, 1, 2, text=labelled("Unnamed: 0", 0, 1, 2)),
    "write.csv": labelled('""', '"1"', '"2"', '"3"'),
    "write.table": '"Аня" "Bob"\n"1" 0.1 0.25\n"2" 1 0\n"3" 0.5 0.75\n',
    "savetxt": "# Аня Bob\n1.0e-01 2.5e-01\n1.0e+00 0.0e+00\n5.0e-01 7.5e-01\n",
    "title": "Потери, март 2024;\n\n" + RUSSIAN,
    "empty rows": "\n" + CLEAN.replace("1,0\n", "1,0\n\n,\n") + "\n\n",
    "padding": CLEAN.replace(",", " , ").replace("\n", ",\n"),
    "units": CLEAN.replace("Bob\n", "Bob\n(share),(share)\n"),
    "percent": "Аня;Bob\n10%;25,0%\n100%;0\n50%;75%\n",
    "totals": labelled("round", 1, 2, 3) + "Итого,1.6,1\n",
    "iso dates": labelled("when", "2024-01-31", "2024-02-01", "2024-02-02T09:30"),
    "dotted dates": labelled(
        "Дата", "31.01.24", "01.02.24", "02.02.24", text=RUSSIAN, delimiter=";"
    ),
    "american dates": labelled("Date", "1/31/2024", "2/1/2024", "2/2/2024"),
    "month names": labelled("Date", "31 Jan 2024", "1 фев 2024", '"Feb 2, 2024"'),
    "serial dates": labelled("date", 45322, 45323, 45326),
    "year and month": labelled("year,month", "2023,11", "2023,12", "2024,1"),
    "words": labelled("case", "first", "second", "third"),
}


@pytest.mark.parametrize("text", SAME.values(), ids=SAME)
def test_a_file_as_people_save_it_reads_as_the_clean_one(saved, text):
    assert_is_the_table(read(saved(text)))


def test_without_a_header_the_first_row_is_a_round(saved):
    assert_is_the_table(read(saved(CLEAN.partition("\n")[2])), ("column 1", "column 2"))
    assert read(saved("0,1\n1,0\n0,1\n1,0\n")).values.shape == (4, 2)


@pytest.mark.parametrize("encoding", ["cp1251", "utf-16", "utf-16-le"])
def test_another_encoding_must_be_named(saved, encoding):
    path = saved(RUSSIAN.encode(encoding))
    with refused("--encoding"):
        read(path)
    assert_is_the_table(read(path, encoding=encoding))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "it is empty"),
        ("a,b\n", "no rows of numbers"),
        ("a,b\n0,1\n\n0,\n", "row 4, column 2 ('b'): the cell is empty"),
        ("a,b\nx,0.5\n0,1\n1,1\n", "row 2, column 1 ('a'): 'x' is not a number"),
        ("a,b\nNA,NA\n0,1\n", "row 2, column 1 ('a'): 'NA' is not a number"),
        ("a,b\nx,y\n0,1\n", "row 2, column 1: 'x' is not a number"),
        ("O.5,0.5\n0,1\n1,1\n", "row 1, column 1: 'O.5' is not a number"),
        ("a,b\n0,1\n0,1_0\n", "row 3, column 2 ('b'): '1_0' is not a number"),
        ("a,b\nTrue,0\nFalse,1\n", "row 2, column 1 ('a'): 'True' is not a number; write 1 and 0"),
        ("a,b\n0,1\n1e999,0\n", "row 3, column 1 ('a'): inf is not a finite number"),
        ("a,b\n0,1\n0\n1,1\n", "row 3, column 2 ('b'): the row ends after 1 of 2 cells"),
        ("0,1\n0,1,1\n1,1,0\n", "row 1, column 3: the row ends after 2 of 3 cells"),
        ("a,b\n0,1\n0,1,1\n1,1\n", "row 3, column 3: '1' lies outside"),
        ("a,b\n0,1,1\n1,0,1\n", "row 2, column 3: '1' lies outside"),
        (",0,1\n1,0,0\n", "row 1, column 1: the cell is empty"),
        (";0;1\n0,5;0;0\n0,2;1;0\n", "row 1, column 1: the cell is empty"),
        ('a,b\n0,"1\n0,1\n', "row 2 cannot be split"),
        ("a,b\n0,1\n0,1.5\n", "row 3, column 2 ('b'): the loss 1.5 is outside [0, 1]"),
        (
            "a;b\n0,5;0,5\n0.5;0,1\n",
            "row 3, column 1 ('a'): '0.5' is not a number with the table's",
        ),
        ("a,b\n10%,0\n0.5,1\n", "row 3, column 1 ('a'): '0.5' is not in the same unit"),
        (labelled("d", "2024-01-02", "2024-01-01", "2024-01-03"), "row 3, column 1 ('d'): '2024-"),
        (labelled("d", "2024-02-28", "2024-02-31", "2024-03-03"), "'2024-02-31' is not a date"),
        (labelled("round", 1, 3, 2), "row 4, column 1 ('round'): '2' is out of order"),
        (labelled("year,month", "2024,1", "2024,3", "2024,2"), "row 4, column 1 ('year')"),
    ],
)
def test_a_damaged_file_is_refused_with_the_place(saved, text, message):
    with refused(message):
        read(saved(text))


@pytest.mark.parametrize(
    ("text", "flag", "options", "first_row"),
    [
        ("0,1\n0.0,1.0\n1.0,0.0\n0.5,0.5\n", "--no-header", {"header": False}, [0, 1]),
        ("0,1\n0.5,1.0\n1.0,0.0\n0.5,0.5\n", "--header", {"header": True}, [0.5, 1]),
        ("2021,2022\n0.1,0.2\n", "--header", {"header": True}, [0.1, 0.2]),
        (",b\n0.1,0.2\n0.3,0.4\n", "--no-index", {"index": False}, [0.1, 0.2]),
        ("1,0,1\n2,1,0\n3,0,1\n", "--index", {"index": True}, [0, 1]),
        ("loss\n0,1\n0,2\n", "--delimiter ';'", {"delimiter": ";"}, [0.1]),
        ("a,b\n0,1\n1,0\nSource: me\n", "--skip-rows 4", {"skip_rows": [4]}, [0, 1]),
        ("a,b,c\n0,1,ok\n1,0,\n", "--skip-columns 3", {"skip_columns": ["c"]}, [0, 1]),
        ("d,a\n02.01.2024,0\n01.01.2024,1\n", "--reverse", {"reverse": True}, [1]),
        ("d,a\n01/02/2024,0\n02/01/2024,1\n", "--dates", {"dates": "month-first"}, [0]),
    ],
)
def test_the_option_that_a_message_names_settles_it(saved, text, flag, options, first_row):
    with refused(flag):
        read(saved(text))
    assert read(saved(text), **options).values[0].tolist() == first_row


@pytest.mark.parametrize(
    "text",
    [
        'Date,A,B\n01/02/2024,$85.50,"$1,200.25"\n01/03/2024,$84,"$1,100"\n',
        '"Дата","A","B"\n"02.01.2024","85,5","1.200,25"\n"03.01.2024","84,0","1.100,00"\n',
        "Дата;A;B\n02.01.2024;85,5 ₽;1\u00a0200,25 ₽\n03.01.2024;84 ₽;1\u00a0100 ₽\n",
        "<DATE>;<TIME>;A;B\n20240102;100000;85.5;1200.25\n20240103;100000;84;1100\n",
        "Price,Close,Close\nTicker,A,B\nDate,,\n2024-01-02,85.5,1200.25\n2024-01-03,84,1100\n",
    ],
)
def test_brokers_exports(saved, text):
    assert read(saved(text), prices=True).values.tolist() == [[85.5, 1200.25], [84, 1100]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a,b\n1,2\n0,3\n", "row 3, column 1 ('a'): the price 0 is not positive"),
        ("a,b\n1%,2%\n2%,3%\n", "not returns in percent"),
        ("d,a\n2024-01-02,5\n2024-01-02,6\n", "each must appear once"),
        ("45001,5.5,3\n45002,4.5,4\n45005,5.5,5\n45006,5.5,6\n", "--index or --no-index"),
        ("When,a,b\n45292,15,32\n45293,18,37\n45296,17,47\n", "--index or --no-index"),
        ("When,a,b\n45296,15,32\n45293,18,37\n", "--index or --no-index"),
        ("Month,a\nJan-24,10\nDec-23,11\nNov-23,12\n", "add --reverse"),
        ("Когда;a\nмар.24;10\nфев.24;11\n", "add --reverse"),
    ],
)
def test_prices_that_would_be_misread(saved, text, message):
    with refused(message):
        read(saved(text), prices=True)


def test_serial_dates_named_as_the_index_must_be_in_order(saved):
    with refused("add --reverse"):
        read(saved("When,a\n45296,15\n45293,18\n"), prices=True, index=True)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Month,a\nDec-23,10\nJan-24,11\n", ("a",)),
        ("Day,a\nJan-30,10\nJan-31,11\nFeb-01,12\n", ("a",)),
        ("id,a\n45296,10\n45293,11\n", ("a",)),
        ("BTC,a\n42000,10\n43100,11\n45000,12\n", ("BTC", "a")),
        ("Mar-24,Jun-24\n10,11\n12,10\n", ("Mar-24", "Jun-24")),
    ],
)
def test_what_resembles_misplaced_dates_is_still_read(saved, text, names):
    assert read(saved(text), prices=True).names == names


def test_a_mark_that_may_group_thousands_is_not_guessed(saved):
    path = saved('a,b\n"1,200",990\n"1,250",980\n')
    with refused("row 2, column 1 ('a'): '1,200' may hold a decimal mark"):
        read(path, prices=True)
    assert read(path, prices=True, decimal=".").values[0, 0] == 1200
    assert read(path, prices=True, decimal=",").values[0, 0] == 1.2


def test_experts_named_like_labels_stay_experts(saved):
    assert read(saved("year,no,n\n0.3,0,0\n0.2,1,1\n")).names == ("year", "no", "n")


def test_all_that_is_set_aside_is_reported(saved):
    table = read(saved("Report\n\nround,a,a\n1,0,1\n\n2,1,1\nTotal,1,2\n"))
    notes = " ".join(table.notes)
    assert table.names == ("a", "a (2)")
    for part in ("row 1 ('Report')", "empty row 5", "row 7 ('Total", "('round')", "'a' repeats"):
        assert part in notes


def test_limits_of_size(saved, monkeypatch):
    with refused("numpy.save"):
        grid.require_size(grid.MOST_CELLS // 2 + 1, 2)
    monkeypatch.setattr(sources, "MOST_BYTES", 10)
    with refused("over 10 bytes"):
        read(saved(CLEAN))


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("drawn") / "table.csv"


@given(
    rows=st.lists(st.tuples(*[st.floats(0, 1)] * 3), min_size=1, max_size=8),
    dialect=st.sampled_from([",.", ";,", ";.", "\t.", "\t,", ",,"]),
    header=st.booleans(),
)
def test_any_losses_come_back_exactly(scratch, rows, dialect, header):
    text = io.StringIO()
    cells = [[repr(each).replace(".", dialect[1]) for each in row] for row in rows]
    csv.writer(text, delimiter=dialect[0]).writerows([["a", "b", "c"]] * header + cells)
    scratch.write_bytes(text.getvalue().encode())
    assert read(scratch).values.tolist() == list(map(list, rows))


@given(st.lists(st.sampled_from([*'01.,;\t\n\n "-a%', "2024-01-02", "date"]), max_size=30))
def test_any_text_gives_valid_losses_or_a_message(scratch, pieces):
    scratch.write_text("".join(pieces))
    try:
        table = read(scratch)
    except InputError:
        return
    assert table.values.shape[1] == len(table.names)
    assert 0 <= table.values.min() <= table.values.max() <= 1
