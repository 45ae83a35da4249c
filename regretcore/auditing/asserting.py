"""A bound as a test."""

import re
from functools import partial
from typing import Any

from regretcore.auditing.api import Function, audit
from regretcore.auditing.isolation import isolated
from regretcore.auditing.report import Report
from regretcore.claims import Claim, catalogue


def assert_bound(learner: Any, bound: str | Function | Claim, **options: Any) -> Report:
    """Fail a test, with the whole report as the message, unless the bound survives an audit.

    It takes the keywords of `audit`, and returns the report. The budget is `quick` by default.
    Given a `Claim` or its id as the bound, it takes the keywords of `check` instead.

    The audit runs in a child process, so a learner that exits, crashes or hangs in compiled code
    fails this test and no other. What the learner changes in memory is not seen afterwards.

    Examples:
        >>> report = assert_bound("hedge", "sqrt(T*log(N)/2)", experts=2, rounds="1..100")
    """
    __tracebackhide__ = True
    options = {"budget": "quick", **options}
    if isinstance(bound, str) and re.fullmatch(r"[a-z][a-z0-9-]+", bound):
        bound = next((claim for claim in catalogue() if claim.id == bound), bound)
    if isinstance(bound, Claim):
        from regretcore.auditing.checking import check  # the catalogue takes long to load

        (report,) = isolated(partial(check, bound, learner=learner, **options))
    else:
        report = isolated(partial(audit, learner, bound, **options))
    if not report.complete:
        raise KeyboardInterrupt
    if report.verdict != "survived":
        raise AssertionError(str(report))
    return report
