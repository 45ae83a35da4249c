"""A report as a notebook shows it."""

from collections.abc import Callable
from typing import Any

import regretcore.auditing.presenting.summary as summary
import regretcore.notebook as notebook
from regretcore.auditing.findings import Findings
from regretcore.auditing.presenting.text import render


def as_html(report: Findings, plot: Callable[[], Any]) -> str:
    return notebook.block(
        notebook.heading(summary.headline(report)),
        notebook.fields(summary.verdict_fields(report)),
        *witness_parts(report),
        notebook.picture(plot),
        notebook.folded("The whole report", render(report)),
    )


def witness_parts(report: Findings, against: str = summary.A_BOUND) -> list[str]:
    if (witness := report.witness) is None:
        return []
    title = notebook.heading(summary.witness_title(report, witness, against))
    return [title, notebook.fields(summary.witness_fields(report, witness, against))]
