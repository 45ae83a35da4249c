"""The command `worst`."""

from typing import Annotated

import typer

from regretcore.cli import audit_options as game
from regretcore.cli.options import AsJson, Jobs, Params, Plot, Save, Seed
from regretcore.cli.report_files import INTERRUPTED, finish
from regretcore.cli.searching import searched
from regretcore.errors import InputError

commands = typer.Typer()

Shape = Annotated[
    str | None,
    game.option(
        "FORMULA", "A bound without its constant, such as sqrt(T*log(N)); finds the constant."
    ),
]
Tune = Annotated[
    list[str] | None,
    game.option(
        "NAME=LOW..HIGH", "Find the value with the least worst case at the longest horizon."
    ),
]
Kind = Annotated[
    str | None,
    game.option(
        "always|expected|probable", "Where play is random: expected, unless told otherwise."
    ),
]


@commands.command()
def worst(
    command: typer.Context,
    learner: game.Learner,
    shape: Shape = None,
    tune: Tune = None,
    params: Params = None,
    experts: game.Experts = None,
    rounds: Annotated[str | None, game.option("1..2000", "The horizons to try.")] = None,
    feedback: game.Feedback = None,
    payment: game.Payment = None,
    kind: Kind = None,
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
    """Search for a learner's worst regret at each horizon, and say how it grows.

    The figures are lower estimates. Exit status: 0 done, 1 the learner failed, 2 bad input,
    4 an unexpected failure, 130 interrupted.
    """
    from regretcore import auditing

    if tune and len(tune) > 1:
        raise InputError("--tune takes one name at a time; fix the others with --param")
    result = searched(auditing.worst_case, command, tune=tune[0] if tune else None)
    finish(result, save, plot, as_json, 0 if result.complete else INTERRUPTED)
