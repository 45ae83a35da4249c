"""The options that describe a learner's game, and the search through it."""

from pathlib import Path
from typing import Annotated, Any

import typer

from regretcore.registry import addresses

NAMES = ", ".join(sorted(addresses(on_domain=False)))


def option(metavar: str, help: str, *flags: str) -> Any:
    """Give the flag if the metavar is the parameter's name, or typer 0.27 puts it in capitals."""
    return typer.Option(*flags, metavar=metavar, help=help)


Learner = Annotated[
    str, typer.Argument(metavar="LEARNER", help=f"file.py:Class, module:Class, or one of {NAMES}.")
]
Experts = Annotated[str | None, option("2,3,10", "The numbers of experts to try.")]
Rounds = Annotated[str | None, option("1..500", "The horizons to try.")]
Feedback = Annotated[str | None, option("full|bandit", "By default, what update() takes.")]
Payment = Annotated[str | None, option("mean|sampled|vote", "What the learner pays in a round.")]
Kind = Annotated[
    str | None,
    option("always|expected|probable", "always by default; expected with sampled or bandit play."),
]
Delta = Annotated[float | None, option("D", "How often a probable bound may fail.")]
Assume = Annotated[
    list[str] | None,
    option("ASSUMPTION", "binary, perfect-expert, signed, or such as L_star<=5. May be repeated."),
]
Quantity = Annotated[
    str,
    option(
        "QUANTITY", "regret, loss, switching, interval, swap or file.py:function.", "--quantity"
    ),
]
Statistics = Annotated[
    list[str] | None,
    option(
        "NAME=file.py:function",
        "A letter of your own, as a function of the run. May be repeated.",
        "--statistic",
    ),
]
Let = Annotated[
    list[str] | None,
    option("NAME=FORMULA", "A letter that the learner is not given, such as m. May be repeated."),
]
Domain = Annotated[
    str | None, option("box|ball|simplex|space", "The set on which a convex learner plays.")
]
Dimension = Annotated[str | None, option("1,2,5", "The dimensions to try; 2,3,5 on the simplex.")]
Radius = Annotated[float | None, option("R", "Of the box or the ball; 1 by default.")]
Lipschitz = Annotated[float | None, option("G", "The longest gradient; 1 by default.")]
StrongConvexity = Annotated[
    float | None, option("ALPHA", "Play quadratic losses instead of linear ones.")
]
OwnSetting = Annotated[str | None, option("file.py:Class", "A setting of your own.")]
Tables = Annotated[
    list[Path] | None, option("FILE", "A table to start from. May be repeated.", "--try")
]
Budget = Annotated[str, option("quick|default|ROUNDS", "How many rounds to play.")]
TimeLimit = Annotated[
    float | None, option("SECONDS", "How long a learner may go without answering.")
]
