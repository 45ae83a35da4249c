"""The quick budget refutes any bound that a plain table breaks twice over."""

import pytest

import regretcore as rc
from tests.auditing.plain_faults import bandits, others

every_fault = pytest.mark.parametrize(
    "fault", bandits.FAULTS + others.FAULTS, ids=lambda fault: fault.name
)


@every_fault
def test_the_table_breaks_the_bound_twice_over(fault):
    assert fault.ratio(fault.table) >= 2


@pytest.mark.slow
@every_fault
def test_the_quick_budget_refutes_it(fault):
    options = {"rounds": "1..1000", "budget": "quick", **fault.options}
    assert rc.audit(fault.learner, fault.bound, **options).verdict == "refuted"
