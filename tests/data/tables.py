"""One small table, which the tests save in many ways."""

import re

import pytest

from regretcore.cli.run import _rows
from regretcore.data.reading.layout import Domain, Layout
from regretcore.data.reading.sources import read_table
from regretcore.errors import InputError

NAMES = ("Аня", "Bob")
LOSSES = [[0.1, 0.25], [1.0, 0.0], [0.5, 0.75]]
CLEAN = "Аня,Bob\n0.1,0.25\n1,0\n0.5,0.75\n"
RUSSIAN = CLEAN.replace(",", ";").replace(".", ",").replace("\n", "\r\n")


def labelled(*labels, text=CLEAN, delimiter=","):
    rows = zip(labels, text.splitlines(), strict=True)
    return "".join(f"{label}{delimiter}{row}\n" for label, row in rows)


def read(source, *, prices=False, holds=None, target=None, loss_range=(0, 1), **options):
    holds = holds or ("prices" if prices else "losses" if target is None else "forecasts")
    return read_table(source, Layout(**options), Domain(holds, loss_range, target=target))


def refusal(source, **options):
    with pytest.raises(InputError) as caught:
        read(source, **options)
    return str(caught.value)


def by_each_advice(source, **options):
    """Read a refused table again with each set of flags that the message offers, as written."""
    tables = []
    for clause in refusal(source, **options).split(";"):
        if offer := re.search(r"(?:add|use) (--.*?)(?: in place of .*)?$", clause):
            flags = (flag.split() for flag in offer[1].split("--")[1:])
            tables.append(read(source, **options | dict(_keyword(*flag) for flag in flags)))
    return tables


def _keyword(flag, value=True):
    if flag in ("prices", "relatives", "returns"):
        return "holds", flag
    if flag == "skip-rows":
        value = [row for part in value.split(",") for row in _rows(part)]
    return flag.replace("-", "_"), value.split(",") if flag.endswith("columns") else value


def assert_is_the_table(table, names=NAMES):
    assert (table.names, table.values.tolist()) == (names, LOSSES)


def refused(message):
    return pytest.raises(InputError, match=re.escape(message))
