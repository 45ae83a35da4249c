"""The course of one search for the worst case: probe, tune, sweep, measure the shape."""

from collections.abc import Callable
from dataclasses import replace

from regretcore.auditing.presenting.words import description
from regretcore.auditing.probe import with_habits, with_rules_at_some_size
from regretcore.auditing.problem import Problem
from regretcore.auditing.reporting import blank_report
from regretcore.auditing.runner import Failure
from regretcore.auditing.scope import Scope
from regretcore.auditing.search.scoreboard import Candidate
from regretcore.auditing.search.shrink import shrink_failure
from regretcore.auditing.sizes import Size, nearest
from regretcore.auditing.worst.question import Question
from regretcore.auditing.worst.reporting import conclude
from regretcore.auditing.worst.result import WorstCase
from regretcore.auditing.worst.state import State, rows_of
from regretcore.auditing.worst.sweep import Sweep, sizes_to_sweep
from regretcore.auditing.worst.tuning import FIRST_VALUES, Tuner
from regretcore.errors import InputError, LearnerError
from regretcore.settings.convex import Convex

# Each is a share of what the steps before it have left.
TUNING_SHARE, RATIO_SHARE, ESTIMATE_SHARE, BETWEEN_SHARE = 0.7, 0.5, 0.25, 0.06
# Where to look for a larger constant, as multiples of the horizon with the largest so far.
BETWEEN_RUNGS = (0.6, 0.7, 0.85, 1.2, 1.45, 1.7)


class WorstCaseSearch:
    """Keeps enough state that a result can be made whenever the user interrupts."""

    def __init__(
        self, question: Question, scope: Scope, progress: Callable[[int, int], None] | None
    ) -> None:
        self._scope, self._progress = scope, progress or (lambda done, total: None)
        self._state = State(question, scope)
        self._kind_is_free = question.regret.kind is None

    def result(self) -> WorstCase:
        try:
            try:
                self._probe()
                self._search()
                if self._missed_randomness():
                    self._search()
                return conclude(self._state)
            except Failure as failure:
                raise self._learner_error(failure) from None
        except KeyboardInterrupt:
            self._adopt_leader()
            return conclude(self._state, complete=False)

    def _probe(self) -> None:
        question, refusals = self._state.question, []
        dial = question.dial
        for value in dial.spread(dial.low, dial.high, FIRST_VALUES) if dial else [None]:
            self._state.question = question if value is None else question.at(value)
            try:
                ruled, table = with_rules_at_some_size(self._state.question.regret, self._scope)
            except InputError as refusal:
                refusals.append(refusal)
                continue
            return self._play_as(with_habits(ruled, table))
        raise refusals[0]

    def _play_as(self, probed: Problem) -> None:
        """Unless told otherwise, judge a random learner by its mean and not by its worst luck."""
        # Strongly convex losses are centred on the learner's own point, and so differ by run.
        curved = isinstance(probed.setting, Convex) and probed.setting.curvature
        if self._kind_is_free and probed.by_chance and not curved:
            probed = replace(probed, kind="expected")
        self._state.question = self._state.question.played_as(probed)

    def _missed_randomness(self) -> bool:
        problem, sweep = self._state.question.regret, self._state.sweep
        if problem.by_chance or sweep is None:
            return False
        probed = with_habits(problem, sweep.worst[max(sweep.worst)].table)
        self._play_as(probed)
        return self._state.question.regret.statistical

    def _search(self) -> None:
        state = self._state = State(self._state.question, self._scope)
        sizes = state.ladder = sizes_to_sweep(state.question.regret, self._scope)
        given: dict[Size, list[Candidate]] = {}
        for table in self._scope.tables:
            given.setdefault(Size(*table.shape), []).append(table)
        state.given = list(given)
        left = float(self._scope.budget)
        estimating = ESTIMATE_SHARE * left if state.question.regret.statistical else 0.0
        ratios = RATIO_SHARE * (left - estimating) if state.question.shape_varies else 0.0
        left -= estimating + ratios
        unswept = sizes
        if state.question.dial is not None:
            tuner = self._tuned(
                TUNING_SHARE * left if len(self._scope.horizons) > 1 else left, given
            )
            unswept = [size for size in sizes if size not in tuner.sizes]
            left *= 1 - TUNING_SHARE
        sweep = state.sweep = state.sweep or self._new_sweep(state.question.regret)
        sweep.offer(given)
        sweep.cover(sorted({*unswept, *given.keys() - sizes}), left)
        if not sweep.worst:
            raise _nothing_played(sweep)
        if state.question.shaped is not None and state.question.shape_varies:
            self._search_ratios(sweep, state.question.shaped, ratios)
        if state.question.shaped is not None and not sweep.problem.statistical:
            self._look_between_rungs(sweep)
        sweeps = [each for each in (sweep, state.ratios) if each is not None]
        for each in sweeps:
            each.estimate_afresh([*sizes, *given], estimating / len(sweeps))

    def _tuned(self, allowance: float, given: dict[Size, list[Candidate]]) -> Tuner:
        state, question = self._state, self._state.question
        assert question.dial is not None
        tuner = state.tuner = Tuner(
            question.dial, state.ladder, lambda value: self._new_sweep(question.at(value).regret)
        )
        tuner.tune(allowance, given)
        if tuner.leader is None:
            raise _nothing_played(next(iter(tuner.sweeps.values())))
        self._adopt_leader()
        return tuner

    def _adopt_leader(self) -> None:
        state, tuner = self._state, self._state.tuner
        if tuner is not None and state.sweep is None and (leader := tuner.leader) is not None:
            state.question, state.sweep = state.question.at(leader), tuner.sweeps[leader]
            tuner.current = leader

    def _search_ratios(self, sweep: Sweep, shaped: Problem, allowance: float) -> None:
        ratios = self._state.ratios = self._new_sweep(shaped)
        sizes = sorted(sweep.worst)
        ratios.offer({size: sweep.champions(size) for size in sizes})
        ratios.cover(sizes, allowance)
        # Tuning has compared its values on equal terms, and a further table would upset that.
        settled = self._state.tuner.sizes if self._state.tuner else []
        sweep.offer({size: ratios.champions(size)[:1] for size in sizes if size not in settled})

    def _look_between_rungs(self, sweep: Sweep) -> None:
        """The ratio may peak off the ladder: near its best rung, or just after a restart."""
        state = self._state
        rated = [row for row in rows_of(state) if row.tightness is not None]
        if not rated:
            return
        best, searcher = max(rated, key=lambda row: row.tightness or 0.0), state.ratios or sweep
        horizons = (nearest(self._scope.horizons, best.rounds * each) for each in BETWEEN_RUNGS)
        near = {Size(rounds, best.experts) for rounds in horizons}
        restarts = sorted(set(searcher.sizes_past_restarts()) - searcher.worst.keys())
        searcher.wave(restarts, "survey", BETWEEN_SHARE * self._scope.budget)
        searcher.glance_at(sorted(near - searcher.worst.keys()))
        if searcher is not sweep:
            unplayed = sorted(searcher.worst.keys() - sweep.worst.keys())
            sweep.offer({size: searcher.champions(size)[:1] for size in unplayed})

    def _new_sweep(self, problem: Problem) -> Sweep:
        return Sweep(problem, self._scope, self._charge)

    def _charge(self, rounds: float) -> None:
        state = self._state
        state.spent += rounds
        self._progress(min(round(state.spent), self._scope.budget), self._scope.budget)

    def _learner_error(self, failure: Failure) -> LearnerError:
        question, tuner = self._state.question, self._state.tuner
        if tuner is not None and tuner.current is not None:
            question = question.at(tuner.current)
        problem = question.regret
        failure = shrink_failure(problem, failure, self._scope.horizons)
        game = problem.size_in_words(Size(*failure.table.shape))
        if question.dial is not None:
            game += f", {question.dial.name} = {problem.statement.constants[question.dial.name]:g}"
        played = failure.table[: failure.round]
        if failure.round:
            game += f", on {description(played, blank_report(problem)._column)}"
        return LearnerError(f"{failure.message}; in a game with {game}", failure.round)


def _nothing_played(sweep: Sweep) -> InputError:
    return InputError(
        next(iter(sweep.skipped.values()), None)
        or "on every table tried, the quantity is undefined or an assumption fails"
    )
