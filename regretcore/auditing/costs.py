"""What the auditor's work costs, in rounds of a plain Python learner: about 10 µs each.

A budget is counted in these and never in seconds, so that one seed gives one report anywhere.
The prices are rough timings, and decide only how a budget is shared.
"""

from dataclasses import dataclass

# Building a learner and seeding the generators.
RUN = 10
# Evaluating the parameters at a size, and one formula at 50 digits.
SIZE, PRECISE_FORMULA = 30.0, 20
# Telling whether a candidate is new.
CANDIDATE = 5
# One example from Hypothesis.
EXAMPLE = 250
# Sending a task to a worker, or skipping its size.
TASK = 100
# Writing and scoring a candidate, when planning how many an allowance will buy.
PLANNING = 30
# Measuring a run's statistics on one set of comparators, and a user's function of it.
STATISTICS, FUNCTION = 10, 5
# How often the search zooms in on a path of comparators, measuring them anew.
SEARCH_ZOOMS = 2
# How many cells of a table numpy gets through in a round's time: in a sum, and in a learner's step.
CELLS_SUMMED, CELLS_STEPPED = 1000, 500
# Drawing an arm, and a learner's own arithmetic on each entry of its play.
BANDIT_DRAW, ENTRY = 0.4, 1 / 200
# One step of a batch: taken for many rounds at once, with full feedback, or with draws.
LEAP, BATCH_STEP, BANDIT_BATCH_STEP = 0.05, 4.0, 6.0
# What a round adds to a run in a batch whatever its width, in cells.
ROW = 4
# How many runs of a batch advance in the time of one round.
RUNS_IN_A_BATCHED_ROUND = 30
# Ranking the games of a beam.
BEAM_ROUND = 10


def round_price(width: int, *, bandit: bool) -> float:
    return 1 + BANDIT_DRAW * bandit + width * ENTRY


def script(phases: int, stretches: int, cells: int) -> float:
    """Writing out a program's table."""
    return 4 * phases + stretches / 4 + cells / CELLS_SUMMED


def batch(rounds: int, width: int, runs: int, step: float, *, by_chance: bool) -> float:
    """Playing a built-in learner's runs side by side. Each random run needs a generator."""
    setting_up = 3 * RUN + runs * (3 if by_chance else 1)
    return setting_up + rounds * (step + runs * (width + ROW) / CELLS_STEPPED)


def redraw(cells: int) -> float:
    """Drawing experts afresh from plays that are known."""
    return 6 + cells / CELLS_STEPPED


def convolution(rounds: int) -> float:
    """The exact law of a sum of drawn losses."""
    return rounds * (0.3 + rounds / CELLS_SUMMED / 10)


def gap_programme(rounds: int) -> float:
    """Dynamic programming over the lead of one of two experts."""
    return 5 * rounds + rounds**2 / 150


def beam_round(games: int, moves: int, round_price: float) -> float:
    """Advancing each game of a beam, and weighing each move in it."""
    return BEAM_ROUND + games * round_price * (1.5 + moves / 4)


def copy(objects: int, items: int, numbers: int) -> float:
    """A deep copy of a learner; one that keeps its history grows dearer."""
    return 1.5 + objects / 3 + items / 15 + numbers / 5000


@dataclass
class Meter:
    spent: float = 0.0

    def charge(self, rounds: float) -> None:
        self.spent += rounds
