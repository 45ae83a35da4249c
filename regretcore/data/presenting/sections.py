"""The parts of a summary, and how each is set as plain text and as HTML."""

import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np
from rich.cells import cell_len

import regretcore.notebook as notebook
from regretcore.data.record import ComparisonRecord

WIDTH, MOST_EXPERTS, LONGEST_NAME = 78, 12, 40


@dataclass(frozen=True)
class Section:
    title: str
    table: list[list[str]] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


def shown(name: str) -> str:
    """Return a name short enough for a table, with control characters spelt out."""
    text = name if name.isprintable() else repr(name)[1:-1]
    half = LONGEST_NAME // 2
    return text if len(text) <= LONGEST_NAME else f"{text[: half - 3]}...{text[-half:]}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def leading_experts(result: ComparisonRecord) -> list[int]:
    """All the experts in their order or, if they are many, the best and the most trusted."""
    if len(result.experts) <= MOST_EXPERTS:
        return list(range(len(result.experts)))
    trust = np.max([each.weights for each in result.learners], axis=0)
    if result.best_rebalanced is not None:
        trust = np.maximum(trust, result.best_rebalanced.weights)
    if result.forecasting is not None:
        trust = np.maximum(trust, result.forecasting.best_mixture_weights)
    trust[result._best] = np.inf
    return [int(each) for each in np.argsort(-trust, kind="stable")[:MOST_EXPERTS]]


def unlisted(result: ComparisonRecord) -> list[str]:
    hidden = len(result.experts) - MOST_EXPERTS
    return [f"... and {hidden:,} more; --json lists them all."] if hidden > 0 else []


def lines_of(section: Section) -> Iterator[str]:
    yield section.title
    widths = [max(map(cell_len, column)) for column in zip(*section.table, strict=True)]
    for row in section.table:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        figures = (gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True))
        yield "  " + "   ".join([row[0] + gaps[0], *figures]).rstrip()
    for remark in section.remarks:
        yield textwrap.fill(
            remark, WIDTH, initial_indent="  ", subsequent_indent="    ", break_on_hyphens=False
        )


def html_of(section: Section) -> str:
    table = notebook.table(section.table) if section.table else ""
    return "".join(
        [notebook.heading(section.title), table, *map(notebook.paragraph, section.remarks)]
    )
