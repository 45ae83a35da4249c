"""Attacking bounds. What survives has evidence, not a proof."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from regretcore.auditing.api import audit
from regretcore.auditing.asserting import assert_bound
from regretcore.auditing.replaying import replay
from regretcore.auditing.report import Report, SizeResult, Witness
from regretcore.auditing.worst.api import worst_case
from regretcore.auditing.worst.findings import Tuning, WorstSize
from regretcore.auditing.worst.result import WorstCase

if TYPE_CHECKING:
    from regretcore.auditing.checking import check
    from regretcore.auditing.trial import SequenceTrial, Trial

__all__ = [
    "Report",
    "SequenceTrial",
    "SizeResult",
    "Trial",
    "Tuning",
    "Witness",
    "WorstCase",
    "WorstSize",
    "assert_bound",
    "audit",
    "check",
    "replay",
    "worst_case",
]

# An audit and its workers should not wait for the catalogue and Hypothesis to load.
_HOMES = {"check": "checking", "SequenceTrial": "trial", "Trial": "trial"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
