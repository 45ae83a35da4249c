import datetime
import re
import zipfile

import openpyxl
import pytest

from tests.data.tables import LOSSES, NAMES, assert_is_the_table, read, refused

ROWS = [NAMES, *LOSSES]


@pytest.fixture
def workbook(tmp_path):
    def save(**sheets):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for title, rows in sheets.items():
            sheet = book.create_sheet(title)
            for row in rows:
                sheet.append(row)
        book.save(tmp_path / "book.xlsx")
        return tmp_path / "book.xlsx"

    return save


def test_a_titled_and_dated_table_beside_a_sheet_of_notes(workbook):
    days = ["Дата", *(datetime.datetime(2024, 1, day) for day in (2, 3, 4))]
    rows = [[None, day, *row] for day, row in zip(days, ROWS, strict=True)]
    table = read(workbook(notes=[["Read me"]], data=[[None, "Потери за 2024 год"], [], *rows]))
    assert_is_the_table(table)
    assert table.labels.cells[0] == "2024-01-02"
    assert table.notes[0] == "Read the sheet 'data', not 'notes'."


def test_numbers_typed_as_text_beside_true_numbers(workbook):
    assert_is_the_table(read(workbook(data=[NAMES, ["0,1", 0.25], [1, "0"], [0.5, "0,75"]])))


def test_two_sheets_of_numbers_need_a_choice(workbook):
    path = workbook(old=[[0, 1], [1, 1]], new=ROWS)
    with refused("'old', 'new' all hold numbers; choose one with --sheet"):
        read(path)
    with refused("did you mean 'new'"):
        read(path, sheet="neww")
    assert_is_the_table(read(path, sheet="new"))


def test_a_formula_gives_its_saved_value(workbook, tmp_path):
    path = workbook(data=[*ROWS[:3], [0.5, "=A4+B2"]])
    with refused("row 4, column 2: the formula has no saved value"):
        read(path)
    computed = tmp_path / "computed.xlsx"
    with zipfile.ZipFile(path) as before, zipfile.ZipFile(computed, "w") as after:
        for name in before.namelist():
            after.writestr(name, re.sub(rb"<v ?/>|<v></v>", b"<v>0.75</v>", before.read(name)))
    assert_is_the_table(read(computed))


@pytest.mark.parametrize("cell", [None, "#DIV/0!", True, datetime.date(2024, 5, 1)])
def test_a_cell_that_is_no_number(workbook, cell):
    with refused("row 5, column 2 ('Bob')"):
        read(workbook(data=[*ROWS, [0.5, cell]]))


def test_damaged_and_old_workbooks(workbook, saved):
    with refused("not a readable .xlsx workbook"):
        read(saved(workbook(data=ROWS).read_bytes()[:500]))
    with refused("old or encrypted"):
        read(saved(b"\xd0\xcf\x11\xe0" + bytes(100)))


def test_a_formatted_empty_cell_in_the_sheets_last_row(workbook):
    path = workbook(data=[[0.5] * 12] * 20)
    book = openpyxl.load_workbook(path)
    book.active.cell(1_048_576, 1).number_format = "0.00"
    book.save(path)
    assert read(path).values.shape == (20, 12)
