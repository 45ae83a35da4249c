"""What a cell appears to be, and the words that tables use for things other than data."""

import re
from typing import Literal

from regretcore.data.reading.dates import is_clock, is_date
from regretcore.data.reading.grid import SAMPLED_ROWS, Column
from regretcore.data.reading.numbers import GAP, TRUTH, is_number

Kind = Literal["empty", "missing", "number", "date", "garbled", "word"]


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"(?:{words})[.:]?", re.IGNORECASE)


# A column under one of these is in time order.
TIME_NAME = _any_of(
    r"<?(?:trade[ _]?)?(?:date|time|date[ _]?time|timestamp)>?|day|week|month|quarter|year|period"
    r"|round|step|epoch|iter|iteration|trial|datum|дата|время|день|неделя|месяц|квартал|год|период"
    r"|раунд|шаг|эпоха|итерация"
)
# One under these labels the rows in any order; pandas leaves its index without a name.
LABEL_NAME = _any_of(
    r"|unnamed: 0|(?:.*[ _]|(?-i:.*[a-z](?=I)))?(?:id|code|код)|idx|row|no|nr|#|№|№ п/п|номер"
)
# These may label the rows too, but they are also fair names for an expert or an asset.
DOUBTFUL_NAME = _any_of(r"t|n|i|k|index|индекс")
TOTAL = _any_of(r"(?:grand )?totals?|sum|mean|average|avg|итого?|общий итог|всего|сумма|среднее")
INFINITY = _any_of(r"[-+]?(?:inf|infinity|∞)")
UNIT = re.compile(r"\(.*\)|\[.*\]|%")
# Digits with only punctuation, or with the letters that are typed for 0 and 1.
GARBLED = re.compile(r"(?=.*\d)(?:[-+\d.,;\s]+|[-+]?[\dOoОоlI]*[.,][\dOoОоlI]+[^\W\d]?)")


def kind_of(cell: str) -> Kind:
    if not cell:
        return "empty"
    if is_number(cell):
        return "number"
    if is_date(cell):
        return "date"
    if any(each.fullmatch(cell) for each in (GAP, INFINITY, TRUTH)):
        return "missing"
    return "garbled" if len(cell) < 200 and GARBLED.fullmatch(cell) else "word"


def usual_kind(column: Column) -> Kind:
    if not column.is_text:
        return "number"
    kinds = [kind_of(cell) for cell in column.cells[:SAMPLED_ROWS]]
    return max(dict.fromkeys(kinds), key=kinds.count)


def holds_clock(column: Column) -> bool:
    return column.is_text and all(map(is_clock, column.cells[:SAMPLED_ROWS]))


def names_an_index(name: str) -> bool:
    return any(each.fullmatch(name) for each in (TIME_NAME, LABEL_NAME, DOUBTFUL_NAME))
