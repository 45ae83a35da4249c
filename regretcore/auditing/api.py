"""`audit`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from regretcore.auditing.arguments import TIME_LIMIT, pose
from regretcore.auditing.procedure import Audit
from regretcore.auditing.report import Report
from regretcore.auditing.scope import Counts, chosen_widths, read_scope, rounds_in
from regretcore.convex import Domain
from regretcore.settings import Run, Setting
from regretcore.settings.experts import OverExperts

Function = Callable[[Run], Any]

USUAL_ROUNDS = range(1, 501)


def audit(
    learner: Any,
    bound: str | Function,
    *,
    params: Mapping[str, Any] | None = None,
    experts: Counts = OverExperts.widths,
    rounds: Counts = USUAL_ROUNDS,
    feedback: str | None = None,
    payment: str | None = None,
    kind: str | None = None,
    delta: float | None = None,
    assume: str | Iterable[str] = (),
    quantity: str | Function = "regret",
    statistics: Mapping[str, str | Function] | None = None,
    let: Mapping[str, str | float] | None = None,
    domain: str | Domain | None = None,
    dimension: Counts | None = None,
    radius: float | None = None,
    lipschitz: float | None = None,
    strong_convexity: float | None = None,
    setting: Setting | type[Setting] | str | None = None,
    tables: Sequence[Any] = (),
    budget: str | int = "default",
    seed: int = 0,
    jobs: int | None = None,
    time_limit: float = TIME_LIMIT,
    progress: Callable[[int, int], None] | None = None,
) -> Report:
    """Search for a table of losses on which a learner breaks a bound.

    The learner is a black box, built afresh for each table as `play` or `play_convex` would
    build it. A violation is shrunk, and confirmed on a fresh learner; where play is random, on
    fresh seeds, with a false-alarm probability of at most 10⁻⁶. `survived` is evidence, never a
    proof. Ctrl-C returns the best so far, with `complete` false.

    Args:
        learner: A class, a built-in name such as `hedge`, `file.py:Class` or `module:Class`.
            What it prints is dropped. It gets `rng` if it declares one; the global generators of
            `random` and numpy are seeded for each run too, and put back afterwards.
        bound: A formula in the setting's letters, such as `T`, `N` and `L_star`, and in the names
            from `params`, `let` and `statistics`, which hide those. Or a whole statement, such as
            `R_m <= sqrt(T*K/2)`; or a function of a `Run`, or its address `file.py:function`.
            Sizes and tables at which a formula is undefined are skipped, with a note.
        params: Further keywords for the learner. Text is a formula in the letters that are known
            before the game; one that uses `t` arrives as a function of the round.
        experts: The numbers of experts: one, several, or text such as `2,3,10`; at most 100,000.
        rounds: The horizons: one, several, or text such as `1..500`; at most 1,000,000, and at
            most 10,000,000 when multiplied by the experts. If they are left out, the default
            budget also plays a few games of 20,000 rounds.
        feedback: `full` or `bandit`. By default, whichever the learner's `update` takes.
        payment: `mean`, `sampled` or `vote`, as in `play`.
        kind: The bound holds `always`, is on the `expected` value, or is `probable`. The default
            is `always`, and `expected` once play is sampled or feedback is bandit.
        delta: The probability with which a `probable` bound may fail.
        assume: Over experts: `binary`, `perfect-expert`, or `signed` for losses in [−1, 1]. In any
            setting: a relation such as `L_star <= 5`, and then games that break it are skipped.
        quantity: What is bounded: `regret`, `loss`, `switching`, `interval`, `swap`, or a function
            of a `Run`. Any function may return an array with an entry for each comparator, and
            then the bound must hold entry by entry.
        statistics: Letters of your own, each a function of a `Run`.
        let: Numbers or formulas that the learner is not given, such as `m` for `switching`.
        domain: Audit a convex learner on a `box`, a `ball`, the `simplex`, all of `space`, or a
            `Domain`. On all of space the bound uses `U`, the comparator's norm.
        dimension: The dimensions, given like `experts`; by default 1, 2 and 5, and on the simplex
            2, 3 and 5.
        radius: The box is [−R, R] in each coordinate, and the ball has radius R; 1 by default.
        lipschitz: G, the greatest Euclidean norm of a gradient; 1 by default.
        strong_convexity: α. The losses are then α-strongly convex quadratics, and not linear.
        setting: A `Setting` of your own, or its address.
        tables: Tables to play first and to search on from, whatever their sizes. Each may be a
            file that `run` could read, or a saved report.
        budget: About how many rounds to play: `quick`, `default` or a number. At a longest
            horizon of 1,000 the names mean 100,000 and 2,200,000, and they grow as its 0.4th
            power. Plain tables at the longest horizon come first: on top of a named budget, or
            out of a number. A round that a built-in learner plays in a batch counts as a
            fraction, and the search's own work is counted in rounds too. Confirming and shrinking
            a violation may go past the budget.
        seed: With the same versions and code, one seed gives one report.
        jobs: The number of workers; by default as `joblib.parallel_config` says, or else one
            per core, unless the budget is small. It changes no result. Inside
            `joblib.parallel_config(backend="dask")` they are a cluster's.
        time_limit: How many seconds one call of the learner may take before it counts as hung.
            An exit, a crash or a hang in compiled code that holds the interpreter's lock is
            caught only by `assert_bound` and the command line.
        progress: Called now and then with the rounds played and the budget.

    Raises:
        InputError: An argument is invalid, the learner lacks a method or a keyword, or a function
            of yours raised or returned something other than numbers.
        LearnerError: The learner killed a worker process. Its other faults are a verdict.

    Examples:
        >>> slow = {"eta": "sqrt(2*log(N)/T)"}
        >>> report = audit("hedge", "sqrt(T*log(N)/2)", params=slow, experts=2, budget="quick")
        >>> report.verdict, report.witness.description
        ('refuted', '(0, 1) × 3')
    """
    problem = pose(
        learner,
        bound,
        params=params,
        feedback=feedback,
        payment=payment,
        kind=kind,
        delta=delta,
        assume=assume,
        quantity=quantity,
        statistics=statistics,
        let=let,
        domain=domain,
        radius=radius,
        lipschitz=lipschitz,
        strong_convexity=strong_convexity,
        setting=setting,
        seed=seed,
        time_limit=time_limit,
    )
    widths = chosen_widths(problem.setting, experts, dimension)
    scope = read_scope(problem.setting, rounds, widths, tables, budget, jobs)
    long_games = rounds is USUAL_ROUNDS and scope.budget >= rounds_in("default", USUAL_ROUNDS[-1])
    scope = replace(scope, named=isinstance(budget, str), plays_long_games=long_games)
    return Audit(problem, scope, progress).report()
