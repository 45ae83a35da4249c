"""Excel workbooks: choosing the sheet, and taking the saved value of each formula."""

import io
import warnings
import zipfile
from typing import Any

from regretcore.data.reading.grid import Grid, grid_of_values, quoted, require_size, text_of
from regretcore.data.reading.layout import Layout
from regretcore.data.reading.numbers import is_number
from regretcore.errors import InputError, unknown_name

MOST_CELLS = 10_000_000
MOST_UNPACKED_BYTES = 1_000_000_000
SAMPLED_ROWS = 200


def read_workbook(content: bytes, layout: Layout) -> tuple[Grid, list[str]]:
    """Return a sheet's grid, and a note that names the sheet if there are others."""
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="openpyxl")  # about styles and extensions
            book = _opened(content, saved_values=False)
            title = _chosen_title(book, layout.sheet)
            rows = _values(book[title], content, layout)
    except InputError:
        raise
    except Exception as error:  # openpyxl passes on whatever its parsers raise
        raise InputError(
            f"it is not a readable .xlsx workbook ({error}); save it again as .xlsx or CSV"
        ) from None
    others = ", ".join(quoted(name) for name in book.sheetnames if name != title)
    notes = [f"Read the sheet {quoted(title)}, not {others}."] if others else []
    return grid_of_values(rows), notes


def _opened(content: bytes, *, saved_values: bool) -> Any:
    import openpyxl  # slow to load, and most files are text

    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > MOST_UNPACKED_BYTES:
            raise InputError(f"it unpacks to over {MOST_UNPACKED_BYTES:,} bytes; save it as CSV")
    book: Any = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=saved_values)
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # some programs record a size that would cut the table short
    return book


def _chosen_title(book: Any, wanted: str | None) -> str:
    titles: list[str] = [sheet.title for sheet in book.worksheets]
    if wanted is not None:
        if wanted not in titles:
            raise unknown_name("sheet", wanted, titles)
        return wanted
    visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    counts = {str(sheet.title): _numeric_rows(sheet) for sheet in visible}
    tables = [title for title, count in counts.items() if count >= min(2, max(counts.values()))]
    if len(tables) > 1 and any(counts.values()):
        raise InputError(
            f"the sheets {', '.join(map(quoted, tables))} all hold numbers; choose one with --sheet"
        )
    return tables[0]


def _numeric_rows(sheet: Any) -> int:
    return sum(
        any(text.startswith("=") or is_number(text) for text in map(text_of, row))
        for row in sheet.iter_rows(max_row=SAMPLED_ROWS, values_only=True)
    )


def _values(sheet: Any, content: bytes, layout: Layout) -> dict[int, list[Any]]:
    rows, width = {}, 0
    formulas: dict[int, list[int]] = {}
    for number, cells in enumerate(sheet.iter_rows(), start=1):
        row = [cell.value for cell in cells]
        while row and row[-1] is None:
            row.pop()
        if not row:
            continue  # one formatted cell can bring a million empty rows
        rows[number] = row
        width = max(width, len(row))
        require_size(len(rows), width, MOST_CELLS)
        if places := [place for place, cell in enumerate(cells) if cell.data_type == "f"]:
            formulas[number] = places
    if formulas:
        saved = _opened(content, saved_values=True)[sheet.title]
        for number, cells in enumerate(saved.iter_rows(max_row=max(formulas)), start=1):
            if number not in layout.skip_rows:
                for place in formulas.get(number, ()):
                    rows[number][place] = _saved_value(cells[place], number, place + 1)
    return {number: row + [None] * (width - len(row)) for number, row in rows.items()}


def _saved_value(cell: Any, row: int, column: int) -> Any:
    if cell.value is None and cell.data_type == "n":
        raise InputError(
            f"row {row}, column {column}: the formula has no saved value; "
            "open the workbook in a spreadsheet program and save it again"
        )
    return cell.value
