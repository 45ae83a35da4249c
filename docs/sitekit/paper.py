"""Where the course argues on paper for a claim that has no checked proof.

This is kept apart from the claims, since a claim copied from another would inherit it.
"""

from typing import Literal, NamedTuple


class Argument(NamedTuple):
    """`proved` means that no step is left out; anything less is `sketched`."""

    extent: Literal["proved", "sketched"]
    page: str
    anchor: str


ARGUMENTS = {
    "lower-fair-coins": Argument("proved", "lesson/lower-bound", "coins"),
    "hedge-square-loss": Argument("proved", "lesson/hedge", "forecasts"),
    "ml-poly": Argument("proved", "lesson/hedge", "forecasts"),
    "amsgrad": Argument("proved", "checks/adam", "amsgrad"),
    "minimax-theorem": Argument("proved", "lesson/games", "minimax"),
    "q-learning-sweeps": Argument("proved", "lesson/reinforcement-learning", "exercises"),
    "kt-coin-betting": Argument("sketched", "lesson/ftrl", "adaptive"),
    "lower-bandits": Argument("sketched", "lesson/bandits", "lower-bound"),
    "pac-bayes-kl": Argument("sketched", "lessons/lt-09-pac-bayes", "bounds"),
    "natural-policy-gradient": Argument(
        "sketched", "lesson/reinforcement-learning", "policy-gradient"
    ),
}
