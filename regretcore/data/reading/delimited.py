"""Text files: decoding, and splitting into cells."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from regretcore.data.reading.grid import Grid, grid_of_text
from regretcore.data.reading.layout import Layout
from regretcore.data.reading.numbers import is_number
from regretcore.errors import InputError

# Commas and spaces come last, because they also occur inside numbers.
DELIMITERS = "\t;|, "
SAMPLED_LINES, SAMPLED_CELLS = 200, 20
EXCEL_HINT = re.compile(r'"?sep=(.)"?[ \t,;]*(?=[\r\n])', re.IGNORECASE)
# A line, and the blank lines after it, which are counted without a step for each.
LINE = re.compile(r"(?:[^\r\n]*+(?:\r\n?|\n)|[^\r\n]+)([\r\n]*)")
ENCODING_ADVICE = "name its encoding with --encoding, such as cp1251, cp1252 or utf-16"


def text_and_delimiter(content: bytes, layout: Layout) -> tuple[str, str]:
    text = _decoded(content, layout.encoding)
    delimiter = layout.separator
    if hint := EXCEL_HINT.match(text):
        delimiter, text = delimiter or hint[1], text[hint.end() :]
    return text, delimiter or _delimiter_of(text)


def grid_of_delimited(text: str, delimiter: str) -> Grid:
    return grid_of_text(_rows(text, delimiter), delimiter)


def _decoded(content: bytes, encoding: str | None) -> str:
    name = encoding or "UTF-8"
    try:
        text = content.decode(encoding or "utf-8-sig")
    except LookupError:
        raise InputError(f"unknown text encoding {encoding!r}; {ENCODING_ADVICE}") from None
    except UnicodeError as error:
        line = content.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise InputError(f"row {line} is not {name} text; {ENCODING_ADVICE}") from None
    if "\0" in text:
        raise InputError(f"it holds NUL bytes, so it is not {name} text; {ENCODING_ADVICE}")
    return text.removeprefix("\ufeff")


def _delimiter_of(text: str) -> str:
    """Return the first delimiter that parts numbers from their neighbours in most lines."""
    lines = [line[0].rstrip("\r\n") for line in islice(LINE.finditer(text), SAMPLED_LINES)]
    scores = {each: sum(_parts_numbers(line, each) for line in lines) for each in DELIMITERS}
    if best := max(scores.values()):
        return next(each for each, score in scores.items() if 2 * score >= best)
    return next((each for each in DELIMITERS[:-1] if any(each in line for line in lines)), ",")


def _parts_numbers(line: str, delimiter: str) -> bool:
    cells = re.sub(r'"[^"]*"', lambda text: _masked(text[0]), line).split(delimiter, SAMPLED_CELLS)
    filled = [cell.strip() for cell in cells if cell.strip()]
    if delimiter == " ":  # a title such as "Run 7" must not pass for two cells
        return len(filled) > 1 and is_number(filled[-2])
    return len(cells) > 1 and any(map(is_number, filled))


def _masked(quoted: str) -> str:
    return "0" if is_number(quoted[1:-1].strip()) else "text"


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    done, blanks = 0, ""

    def lines() -> Iterator[str]:
        nonlocal blanks
        for line in LINE.finditer(text):
            blanks = line[1]
            yield line[0].strip().removeprefix("# ") if delimiter == " " else line[0]

    try:
        # Unless it is strict, the reader lets a stray quote swallow the rows that follow.
        for row in csv.reader(lines(), delimiter=delimiter, skipinitialspace=True, strict=True):
            done += 1
            yield done, row
            if blanks:
                done += len(blanks) - blanks.count("\r\n")
                yield done, []
    except csv.Error as error:
        raise InputError(
            f"row {done + 1} cannot be split into cells ({error}); check its quotation marks"
        ) from None
