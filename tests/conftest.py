import gc
import os

import pytest
from hypothesis import HealthCheck, settings

# Workers fill every core already, and BLAS's idle threads would spin. numpy reads this on import.
os.environ.setdefault("OMP_NUM_THREADS", "1")
# At the usual threshold of 700, the collector walks sympy's and pytest's objects far too often.
gc.set_threshold(20_000)

# Each has many short tests, which at the end keep one worker busy while another finishes.
LAST = ("tests/claims/", "tests/proofs/")

settings.register_profile(
    "regretcore",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("regretcore")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.nodeid.startswith(LAST))


def pytest_collection_finish():
    # What has been loaded by now lives to the end, so no collection need look at it.
    gc.freeze()
