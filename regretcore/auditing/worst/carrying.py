"""Tables carried to another size."""

import numpy as np

from regretcore.auditing.sizes import Size
from regretcore.protocol.interfaces import Floats
from regretcore.settings import Setting
from regretcore.settings.convex import Convex


def carried(table: Floats, size: Size, setting: Setting) -> Floats:
    """Cut a table short or repeat it, and repeat its columns to fill a greater width."""
    width = table.shape[1]
    table = np.resize(table, (size.rounds, width))
    if width == size.width:
        return table
    columns = np.arange(size.width) % width
    if isinstance(setting, Convex):  # each gradient keeps its length
        return setting._nearest(table[:, columns] / np.sqrt(np.bincount(columns)[columns]))
    return setting._nearest(table[:, columns])


def rescaled(table: Floats, rounds: int, setting: Setting) -> Floats:
    """Stretch a table in time, and scale its gaps as 1/√T: then they are as hard to notice."""
    rows = table[np.arange(rounds) * len(table) // rounds]
    highest = rows.max(axis=1, keepdims=True)
    return setting._nearest(highest - (highest - rows) * np.sqrt(len(table) / rounds))


def padded(table: Floats, rounds: int, setting: Setting) -> Floats:
    """Lengthen a table with idle rounds: equal losses, or gradients of 0."""
    return np.vstack([table, setting.decode(np.full((rounds - len(table), table.shape[1]), 0.5))])
