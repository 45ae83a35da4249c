"""The command `run`."""

from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from regretcore.cli.options import AsJson, Params, Seed, parse_params
from regretcore.cli.output import print_json, printable, stdout_to_stderr
from regretcore.cli.report_files import check_outputs, require_printed, saved_first
from regretcore.errors import InputError
from regretcore.files import is_same_file, replacing

if TYPE_CHECKING:
    from regretcore.data import Comparison

commands = typer.Typer()


@commands.command()
def run(
    file: Annotated[
        str,
        typer.Argument(metavar="FILE", help="A CSV, TSV, xlsx or npy file; - is standard input."),
    ],
    learner: Annotated[
        list[str] | None,
        typer.Option(
            "--learner",
            metavar="LEARNER",
            help="A built-in name, file.py:Class or module:Class. May be repeated. "
            "By default hedge; ml-poly with --target; eg on prices.",
        ),
    ] = None,
    param: Params = None,
    target: Annotated[
        str | None,
        typer.Option(metavar="COLUMN", help="The column of outcomes; the others forecast it."),
    ] = None,
    loss: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="With --target: square (default), absolute, pinball:0.9."
        ),
    ] = None,
    prices: Annotated[
        bool, typer.Option("--prices", help="The table holds prices, oldest first, not losses.")
    ] = False,
    relatives: Annotated[
        bool, typer.Option("--relatives", help="It holds ratios of prices, such as 1.02.")
    ] = False,
    returns: Annotated[
        bool, typer.Option("--returns", help="It holds simple returns, such as 0.02 or 2%.")
    ] = False,
    cost: Annotated[
        float, typer.Option(metavar="SHARE", help="The fee on the value traded: 0.001 is 0.1%.")
    ] = 0.0,
    loss_range: Annotated[
        str | None,
        typer.Option("--range", metavar="LOW..HIGH", help="The losses' range; 0..1 by default."),
    ] = None,
    seed: Seed = 0,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save a .png, .svg or .pdf picture.")
    ] = None,
    weights: Annotated[
        Path | None, typer.Option(metavar="FILE.csv", help="Save every round's weights.")
    ] = None,
    forecasts: Annotated[
        Path | None, typer.Option(metavar="FILE.csv", help="With --target, save the forecasts.")
    ] = None,
    as_json: AsJson = False,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="Such as cp1251; UTF-8 by default.")
    ] = None,
    sheet: Annotated[str | None, typer.Option(metavar="NAME", help="The sheet to read.")] = None,
    delimiter: Annotated[
        str | None, typer.Option(metavar="CHAR", help="One character, tab or space.")
    ] = None,
    decimal: Annotated[
        str | None, typer.Option(metavar="MARK", help="The decimal mark: a point or a comma.")
    ] = None,
    header: Annotated[
        bool | None, typer.Option(help="Whether the first row below any title holds names.")
    ] = None,
    index: Annotated[
        bool | None, typer.Option(help="Whether the first column labels the rows.")
    ] = None,
    dates: Annotated[
        str | None, typer.Option(metavar="ORDER", help="day-first or month-first.")
    ] = None,
    reverse: Annotated[bool, typer.Option("--reverse", help="The newest row comes first.")] = False,
    skip_rows: Annotated[
        list[str] | None, typer.Option(metavar="2,10..12", help="Rows to leave out, from 1.")
    ] = None,
    skip_columns: Annotated[
        list[str] | None,
        typer.Option(metavar="A,B", help="Columns to leave out, by name or by number from 1."),
    ] = None,
    columns: Annotated[
        list[str] | None,
        typer.Option(metavar="A,3..5", help="Play only these columns, whatever they look like."),
    ] = None,
    pivot: Annotated[
        str | None, typer.Option(metavar="COLUMN", help="It names each row's expert or asset.")
    ] = None,
    all_rows: Annotated[
        bool, typer.Option("--all-rows", help="Play last rows that look like a summary.")
    ] = False,
    gaps: Annotated[
        str, typer.Option(metavar="RULE", help="drop leaves out rows that lack a number.")
    ] = "refuse",
) -> None:
    """Play learners on your own table of losses, forecasts or prices.

    FILE has a row for each round and a column for each expert or asset. The report says what
    was read, and sets each learner's regret beside its guarantee. The options from --encoding on
    are needed only when a message asks for one.
    """
    from regretcore import data
    from regretcore.data.reading.layout import RowRanges

    inputs = [Path("/dev/stdin" if file == "-" else file), *(learner or ())]
    for flag, path in (("--weights", weights), ("--forecasts", forecasts)):
        check_outputs(inputs, path, plot)
        if path is not None and path.suffix.lower() != ".csv":
            raise InputError(f"{flag} writes CSV, so end the name {path} with .csv")
    if forecasts is not None and target is None:
        raise InputError("--forecasts needs --target, the column of outcomes")
    if forecasts and weights and is_same_file(forecasts, weights):
        raise InputError(f"--forecasts and --weights both name {weights}; rename one")
    with stdout_to_stderr():
        compare = partial(
            data.run,
            file,
            learner or None,
            params=parse_params(param),
            target=target,
            loss=loss,
            prices=prices,
            relatives=relatives,
            returns=returns,
            cost=cost,
            gaps=gaps,
            loss_range=None if loss_range is None else _range(loss_range),
            seed=seed,
            keep_weights=weights is not None,
            encoding=encoding,
            sheet=sheet,
            delimiter=delimiter,
            decimal=decimal,
            header=header,
            index=index,
            dates=dates,
            reverse=reverse,
            skip_rows=RowRanges([_rows(part) for part in _parts(skip_rows)]),
            skip_columns=_parts(skip_columns),
            columns=_parts(columns),
            pivot=pivot,
            all_rows=all_rows,
        )
        result = _guarded(compare, learner or [])
    with saved_first(partial(_write, result, weights, forecasts, plot)) as is_saved:
        if as_json:
            print_json(result.to_dict())
        else:
            written = [
                f"\nWrote {path}" for path in (plot, weights, forecasts) if path and is_saved
            ]
            print(printable(str(result) + "\n" * bool(written) + "".join(written)))
    require_printed()


def _guarded(compare: "partial[Comparison]", learners: list[str]) -> "Comparison":
    """Only a user's own learner can end the process, so only that is worth a second one."""
    from regretcore.loading import is_address

    if not any(map(is_address, learners)):
        return compare()
    from regretcore.auditing.isolation import isolated

    return isolated(compare)


def _write(
    result: "Comparison", weights: Path | None, forecasts: Path | None, plot: Path | None
) -> None:
    from regretcore.data.presenting.spreadsheet import write_forecasts, write_weights

    with ExitStack() as unfinished:  # the tables take their names only once the plot is saved
        if weights is not None:
            write_weights(result, unfinished.enter_context(replacing(weights)))
        if forecasts is not None:
            write_forecasts(result, unfinished.enter_context(replacing(forecasts)))
        if plot is not None:
            result.plot(plot)


def _range(text: str) -> tuple[float, float]:
    try:
        low, high = map(float, [] if "..." in text else text.split(".."))
    except ValueError:
        raise InputError(f"--range takes LOW..HIGH, such as -1..2.5; got {text!r}") from None
    return low, high


def _parts(options: list[str] | None) -> list[str]:
    return [part.strip() for option in options or () for part in option.split(",")]


def _rows(part: str) -> range:
    from regretcore.data.reading.grid import range_from

    rows = range_from(part)
    if not rows or not rows.start:
        raise InputError(f"--skip-rows takes row numbers from 1, such as 2 or 10..12; got {part!r}")
    return rows
