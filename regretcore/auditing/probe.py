"""Learning from a few short runs which game a learner plays, and whether it is random."""

import random
from dataclasses import replace
from typing import Any

import numpy as np

from regretcore.auditing.problem import Problem
from regretcore.auditing.runner import Runner, puller, seed_globally
from regretcore.auditing.scope import Scope
from regretcore.auditing.sizes import Size, ladder, nearest
from regretcore.errors import InputError
from regretcore.protocol import ExpertLearner
from regretcore.protocol.construction import generator, require_methods, rules_for
from regretcore.protocol.driver import LEARNER_STREAM
from regretcore.protocol.interfaces import Floats
from regretcore.protocol.validation import SINGLE_PRECISION, fits_single
from regretcore.settings.experts import Experts

PROBE_ROUNDS = 60
ROUND_BITS = 18


def with_rules_at_some_size(problem: Problem, scope: Scope) -> tuple[Problem, Floats]:
    """Use a small size that the learner accepts, and return a table of that size too."""
    horizons = [nearest(scope.horizons, PROBE_ROUNDS), *ladder(scope.horizons, 3, all_up_to=2)]
    widths = sorted(ladder(scope.widths, 2, all_up_to=4), key=lambda width: width == 1)
    refusals = []
    for size in (Size(rounds, width) for rounds in horizons for width in widths):
        try:
            problem = with_rules(problem, size)
        except InputError as error:
            refusals.append(error)
            continue
        for number, given in enumerate(scope.tables, start=1):
            if not np.array_equal(given, problem.admitted(given)):
                raise InputError(f"table {number} of those to try breaks the assumptions")
        coins = np.random.default_rng(0).integers(2, size=size).astype(np.float64)
        return problem, problem.admitted(problem.setting.decode(coins))
    raise refusals[0]


def with_rules(problem: Problem, size: Size) -> Problem:
    """Settle feedback, payment and kind."""
    runner, setting = Runner(problem, size), problem.setting
    learner = runner.watched(lambda: runner.start(problem.search_seed))
    if not isinstance(setting, Experts):
        require_methods(learner, "row" if setting.feedback == "full" else setting.feedback)
        kind = problem.kind or "always"
        return replace(problem, feedback=setting.feedback, payment="mean", kind=kind)
    feedback, payment = rules_for(learner, problem.feedback, problem.payment)
    if setting.signed and payment == "vote":
        raise InputError("a vote counts mistakes, 0 or 1, so its losses cannot be signed")
    if setting.signed and problem.built_in and not isinstance(learner, ExpertLearner):
        raise InputError(f"{problem.name} takes losses in [0, 1] only, so they cannot be signed")
    usual = "expected" if payment == "sampled" or feedback == "bandit" else "always"
    return replace(
        problem,
        setting=replace(setting, binary=True) if payment == "vote" else setting,
        feedback=feedback,
        payment=payment,
        kind=problem.kind or usual,
    )


def with_habits(problem: Problem, table: Floats) -> Problem:
    """Settle whether the learner is seen to be random on this table, and how precise it is."""
    if problem.built_in:
        return problem
    runner, first = Runner(problem, Size(*table.shape)), problem.search_seed
    same_draws = puller(first, len(table)) if problem.feedback == "bandit" else None

    def observe() -> Problem:
        answers: list[Floats] = []
        run = runner.run(table, first, lambda answer, _: answers.append(answer.copy()))
        # A rare use of a generator may not show in the plays, but it moves the generator.
        used = _states(runner.driver.rng)
        seed_globally(first)
        unused = _states(runner.driver.rng and generator(first, LEARNER_STREAM))
        held = [runner.driver.answer, *getattr(run.learner, "__dict__", {}).values()]
        again = runner.run(table, first + 1, pull=same_draws)
        is_random = used != unused or not np.array_equal(run.plays, again.plays)
        single = _computes_in_single(np.array(answers), held)
        return replace(
            problem, random=problem.random or is_random, precision=SINGLE_PRECISION * single
        )

    return runner.watched(observe)


def _computes_in_single(answers: Floats, held: list[Any]) -> bool:
    """A list of floats has lost its type, but its numbers still end where single precision does."""
    if any(isinstance(each, np.ndarray | np.generic) and each.dtype == np.float32 for each in held):
        return True
    # Round numbers such as ½ and ⅜ fit in any precision, and so say nothing.
    is_round = np.frexp(answers)[0] * 2**ROUND_BITS % 1 == 0
    return bool((fits_single(answers).all(axis=0) & ~is_round.all(axis=0)).any())


def _states(own: np.random.Generator | None) -> tuple[object, ...]:
    _, words, position, *_ = np.random.get_state()  # noqa: NPY002
    return random.getstate(), np.asarray(words).tobytes(), position, own and own.bit_generator.state
