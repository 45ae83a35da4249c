"""The commands `audit` and `replay`."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from regretcore.cli import audit_options as game
from regretcore.cli.options import AsJson, Jobs, Params, Plot, Save, Seed
from regretcore.cli.output import stdout_to_stderr
from regretcore.cli.report_files import INTERRUPTED, check_outputs, finish
from regretcore.cli.searching import parse_statistics, searched

if TYPE_CHECKING:
    from regretcore.auditing.report import Report

commands = typer.Typer()

EXIT_STATUS = {"survived": 0, "refuted": 1, "learner-error": 1, "inconclusive": 3}


@commands.command()
def audit(
    command: typer.Context,
    learner: game.Learner,
    bound: Annotated[
        str, game.option("FORMULA", "In T, N, L_star and other letters; or file.py:function.")
    ],
    params: Params = None,
    experts: game.Experts = None,
    rounds: game.Rounds = None,
    feedback: game.Feedback = None,
    payment: game.Payment = None,
    kind: game.Kind = None,
    delta: game.Delta = None,
    assume: game.Assume = None,
    quantity: game.Quantity = "regret",
    statistics: game.Statistics = None,
    let: game.Let = None,
    domain: game.Domain = None,
    dimension: game.Dimension = None,
    radius: game.Radius = None,
    lipschitz: game.Lipschitz = None,
    strong_convexity: game.StrongConvexity = None,
    setting: game.OwnSetting = None,
    tables: game.Tables = None,
    budget: game.Budget = "default",
    time_limit: game.TimeLimit = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    save: Save = None,
    plot: Plot = None,
    as_json: AsJson = False,
) -> None:
    """Search for a sequence of losses on which a learner breaks a bound.

    Exit status: 0 survived, 1 refuted or learner-error, 2 bad input, 3 inconclusive,
    4 an unexpected failure, 130 interrupted.
    """
    from regretcore import auditing

    report = searched(auditing.audit, command)
    finish(report, save, plot, as_json, _status(report))


@commands.command()
def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file from audit --save.")],
    learner: Annotated[
        str | None,
        game.option("LEARNER", "Your own class, which a file never loads by itself.", "--learner"),
    ] = None,
    bound: Annotated[
        str | None,
        game.option("file.py:function", "Your bound, if it was a function; or a mended one."),
    ] = None,
    quantity: Annotated[
        str | None, game.option("file.py:function", "Your quantity, if it was a function.")
    ] = None,
    statistics: game.Statistics = None,
    setting: game.OwnSetting = None,
    time_limit: game.TimeLimit = None,
    plot: Plot = None,
    as_json: AsJson = False,
) -> None:
    """Re-run a saved witness. The exit status is that of audit."""
    from regretcore import auditing
    from regretcore.auditing.isolation import isolated

    functions = parse_statistics(statistics)
    check_outputs([file, learner, bound, quantity, setting, *functions.values()], None, plot)
    again = partial(
        auditing.replay,
        file,
        learner,
        bound=bound,
        quantity=quantity,
        statistics=functions,
        setting=setting,
        time_limit=time_limit,
    )
    with stdout_to_stderr():
        report = isolated(again)
    finish(report, None, plot, as_json, _status(report))


def _status(report: "Report") -> int:
    return EXIT_STATUS[report.verdict] if report.complete else INTERRUPTED
