"""From a command's parameters to a search by the library."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import typer

from regretcore.cli.options import parse_params
from regretcore.cli.output import stdout_to_stderr
from regretcore.cli.progress import search_progress
from regretcore.cli.report_files import check_outputs

Result = TypeVar("Result")


def searched(search: Callable[..., Result], command: typer.Context, **own: Any) -> Result:
    """Search in a child process, with the command's parameters as keywords, or else `own` ones."""
    from regretcore.auditing.isolation import isolated

    given = dict(command.params)
    save, plot = (None if each is None else Path(each) for each in map(given.pop, ("save", "plot")))
    del given["as_json"]
    given |= {
        "statistics": parse_statistics(given["statistics"]),
        "tables": [Path(each) for each in given["tables"] or ()],
        "params": parse_params(given["params"]),
        "let": parse_params(given["let"], "--let", "NAME=FORMULA, such as m=2"),
        "budget": _parse_budget(given["budget"]),
        **own,
    }
    addresses = map(given.get, ("learner", "bound", "shape", "quantity", "setting"))
    check_outputs([*addresses, *given["statistics"].values(), *given["tables"]], save, plot)
    # For what was left out, the library's own defaults apply.
    keywords = {name: value for name, value in given.items() if value is not None}
    with stdout_to_stderr(), search_progress() as progress:
        return isolated(partial(search, **keywords, progress=progress))


def _parse_budget(text: str) -> Any:
    try:
        return float(text)
    except ValueError:
        return text


def parse_statistics(pairs: list[str] | None) -> dict[str, str]:
    return parse_params(pairs, "--statistic", "NAME=file.py:function, such as V=mine.py:variance")
