"""`check`: the trials of claims, side by side."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any

from regretcore.auditing.cases.search import EFFORTS, audit_cases
from regretcore.auditing.checking.lookup import Trials, require_learner, trials_of
from regretcore.auditing.checking.sequences import POINT_EFFORT, Variant, variants
from regretcore.auditing.executors import Workers
from regretcore.auditing.findings import UNREPEATABLE
from regretcore.auditing.report import Report
from regretcore.auditing.trial import SequenceTrial, Trial
from regretcore.claims import Claim, catalogue, find_claim
from regretcore.errors import InputError
from regretcore.protocol.validation import one_of, whole_number

FAR_BELOW = 0.5
WORST_FIRST = ("refuted", "learner-error", "inconclusive", "survived")
# With no more claims than this, starting workers for them takes longer than it saves.
FEW_CLAIMS = 2


def check(
    *claims: str | Claim,
    learner: Any = None,
    budget: str = "default",
    seed: int = 0,
    jobs: int | None = None,
) -> list[Report]:
    """Audit catalogue claims, and return a report for each, in order.

    Args:
        claims: Claims or their ids; the whole catalogue if none is given.
        learner: Your own implementation, named as for `audit`, in place of each claim's. It gets
            those of the claim's parameters that its constructor declares.
        budget: `quick` or `default`.
        seed: Repeats the search.
        jobs: The number of worker processes; by default one per core. It changes no result.

    Raises:
        InputError: A claim is unknown, or cannot be tried on that learner.

    Examples:
        >>> [report.verdict for report in check("hedge-mismatched-rate", budget="quick")]
        ['refuted']
    """
    chosen = chosen_claims(claims, learner)
    return check_claims(chosen, learner=learner, budget=budget, seed=seed, jobs=jobs)


def chosen_claims(claims: Iterable[str | Claim], learner: Any = None) -> list[Claim]:
    named = [each if isinstance(each, Claim) else find_claim(each) for each in claims]
    if learner is not None and not named:
        raise InputError("name the claims to try your learner on; `regretcore claims` lists them")
    return named or list(catalogue())


@dataclass(frozen=True)
class _Request:
    budget: str
    seed: int
    jobs: int | None


def check_claims(
    claims: Iterable[Claim],
    *,
    learner: Any = None,
    budget: str = "default",
    seed: int = 0,
    jobs: int | None = None,
    on_report: Callable[[Report], None] = lambda report: None,
) -> list[Report]:
    one_of("budget", budget, tuple(EFFORTS))
    seed, chosen = whole_number("seed", seed, 0), list(claims)
    jobs = None if jobs is None else whole_number("jobs", jobs)
    reports: Iterable[Report]
    if learner is None and len(chosen) > FEW_CLAIMS:
        reports = Workers(_Request(budget, seed, 1), jobs or -1).map(_checked, chosen)
    else:
        # Each is posed before any runs, so that a refusal comes first.
        plans = [_plan(claim, trials_of(claim), learner, seed) for claim in chosen]
        request = _Request(budget, seed, jobs)
        reports = (_worst(request, *pair) for pair in zip(chosen, plans, strict=True))
    done = []
    for report in reports:
        on_report(report)
        done.append(report)
        if not report.complete:
            raise KeyboardInterrupt
    return done


def check_claim(
    claim: Claim,
    trial: Trial | SequenceTrial | None = None,
    *,
    budget: str = "default",
    seed: int = 0,
) -> Report:
    """Audit one claim in this process, with its own trials unless another is given."""
    trials = trials_of(claim) if trial is None else (trial,)
    return _worst(_Request(budget, seed, 1), claim, _plan(claim, trials, None, seed))


def is_far_below(report: Report) -> bool:
    return report.verdict == "survived" and (report.tightness or 0.0) < FAR_BELOW


def _checked(request: _Request, claim: Claim) -> Report:
    return check_claim(claim, budget=request.budget, seed=request.seed)


def _plan(claim: Claim, trials: Trials, own: Any, seed: int) -> list[Variant | Trial]:
    usual = next((each.learner for each in catalogue() if each.id == claim.id), claim.learner)
    if own is None and any(isinstance(each, SequenceTrial) for each in trials):
        require_learner(claim)
    if own is None and claim.learner != usual:
        own = claim.learner
    if own is not None:
        trials = tuple(each for each in trials if isinstance(each, SequenceTrial))
        if usual is None or not trials:
            why = (
                "is about no particular learner"
                if usual is None
                else "is no bound on every sequence"
            )
            raise InputError(f"{claim.id} {why}, so it cannot be tried on a learner of yours")
    plan: list[Variant | Trial] = []
    for trial in trials:
        if isinstance(trial, Trial):
            plan.append(trial)
        elif (learner := usual or trial.learner) is None:
            raise InputError(f"a SequenceTrial needs a learner; give {claim.id} one, or a Trial")
        else:
            plan += variants(claim, trial, learner, own, seed=seed)
    return plan


def _worst(request: _Request, claim: Claim, plan: list[Variant | Trial]) -> Report:
    reports = []
    for each in plan:
        reports.append(
            audit_cases(claim, each, request.budget, request.seed)
            if isinstance(each, Trial)
            else each.audit(claim, request.budget, request.jobs)
        )
        if reports[-1].verdict == "refuted" or not reports[-1].complete:
            return reports[-1]
    # The short audit of the claim's point speaks for the claim only if its verdict is worse.
    minor = [isinstance(each, Variant) and each.effort == POINT_EFFORT for each in plan]
    worst, _ = min(
        zip(reports, minor, strict=True),
        key=lambda pair: (WORST_FIRST.index(pair[0].verdict), pair[1], -(pair[0].tightness or 0)),
    )
    notes = [f"This is the worst of the claim's {len(plan)} audits."] if len(plan) > 1 else []
    if is_far_below(worst):
        notes.append("The search stayed far from the bound, so it says little about the constant.")
    # Which audit is the worst depends on them all.
    if UNREPEATABLE not in worst.warnings and any(UNREPEATABLE in r.warnings for r in reports):
        worst = replace(worst, warnings=(*worst.warnings, UNREPEATABLE))
        notes.append(UNREPEATABLE)
    return replace(worst, notes=(*worst.notes, *notes))
