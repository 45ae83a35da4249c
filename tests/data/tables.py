"""One small table, which the tests save in many ways."""

import re

import pytest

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


def read(source, *, prices=False, loss_range=(0, 1), **options):
    return read_table(
        source, Layout(**options), Domain("prices" if prices else "losses", loss_range)
    )


def assert_is_the_table(table, names=NAMES):
    assert (table.names, table.values.tolist()) == (names, LOSSES)


def refused(message):
    return pytest.raises(InputError, match=re.escape(message))
