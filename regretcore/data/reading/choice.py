"""The columns that the user names, and the question that asks for them."""

from collections.abc import Sequence

from regretcore.data.reading.grid import Body, Column, as_ranges, listed, quoted, range_from
from regretcore.data.reading.layout import Domain, Layout
from regretcore.errors import InputError, unknown_name

LISTED_COLUMNS = 30


def matching(columns: Sequence[Column], wanted: str | int | None) -> list[Column]:
    """A name comes before a number, or a range of numbers such as 3..5."""
    if wanted is None:
        return []
    positions = range_from(str(wanted))
    named = [each for each in columns if each.name == str(wanted)]
    return named or [each for each in columns if each.position in positions]


def the_column(columns: Sequence[Column], flag: str, wanted: str | int) -> Column:
    found = matching(columns, wanted)
    if len(found) != 1:
        known = [f"{c.position} ({quoted(c.name)})" if c.name else c.position for c in columns]
        raise InputError(
            f"{flag} {quoted(wanted)} names {'several columns' if found else 'no column'}; "
            f"give the name or the number of one of {listed(known, LISTED_COLUMNS)}"
        )
    return found[0]


def apply_choices(body: Body, layout: Layout, domain: Domain) -> None:
    """Take out the target and the skipped columns. The unchosen stay, as they may be labels."""
    columns = body.columns

    def all_named(wanted: str | int) -> list[Column]:
        if found := matching(columns, wanted):
            return found
        raise unknown_name("column", str(wanted), (c.name or str(c.position) for c in columns))

    skipped = [each for wanted in layout.skip_columns for each in all_named(wanted)]
    body.notes += [f"Left out {each}, as asked." for each in skipped]
    body.chosen = frozenset(each.position for name in layout.columns for each in all_named(name))
    if domain.target is not None:
        body.target = the_column(columns, "--target", domain.target)
        if body.target in skipped:
            raise InputError(f"{body.target} is the --target, so it cannot be skipped")
    body.columns = [each for each in columns if each not in skipped and each is not body.target]


def keep_only(body: Body, kept: Sequence[Column], reason: str) -> None:
    if others := [each for each in body.columns if each not in kept]:
        body.notes.append(f"Left out {listed(others)}, {reason}.")
    body.columns = list(kept)


def columns_flag(columns: Sequence[Column]) -> str:
    return f"--columns {as_ranges(each.position for each in columns)}"


def which_columns(
    evidence: str, likely: Sequence[Column], every: Sequence[Column], also: str = ""
) -> InputError:
    names = listed([quoted(each.name) if each.name else each for each in likely])
    advice = f"to play only {names}, add {columns_flag(likely)}{also}; " if likely else ""
    return InputError(f"{evidence}; {advice}to play every column, add {columns_flag(every)}")
