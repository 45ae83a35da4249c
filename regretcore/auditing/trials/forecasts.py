"""Hedge's combined forecast under the square loss."""

import numpy as np
from hypothesis import strategies as st

from regretcore.auditing.trial import Case, Trial, Values
from regretcore.auditing.trials._chance import TENTHS, rows_of
from regretcore.claims import Claim
from regretcore.claims.topics.forecasts import SQUARE_LOSS
from regretcore.experts import Hedge
from regretcore.forecasting.combining import combine
from regretcore.forecasting.scoring import SQUARE

# The bound is nearly attained when one expert is right and a large crowd agrees on a mistake.
CASES = st.fixed_dictionaries(
    {
        "misses": rows_of(TENTHS.map(lambda tenths: 2 * tenths - 1), 3, 2),
        "crowd": st.sampled_from([1, 10, 1000]),
        "repeats": st.sampled_from([1, 10, 30]),
        "eta": st.sampled_from([0.5, 0.2]),
    }
)


def _combined(claim: Claim, case: Case) -> Values:
    """Only the errors matter, so every outcome is 0."""
    rows = np.tile(case["misses"], (case["repeats"], 1))
    errors = rows.repeat([1, case["crowd"]], axis=1)
    rate = {"eta": case["eta"]}
    played = combine(Hedge, errors, np.zeros(len(errors)), SQUARE, params=rate, largest_loss=1.0)
    regret = SQUARE.loss(played.forecasts).sum() - SQUARE.loss(errors).sum(axis=0).min()
    return {**rate, "N": errors.shape[1], "T": len(errors), "R_forecast": regret}


TRIALS = {SQUARE_LOSS.id: Trial(cases=CASES, measure=_combined, adjustable={"misses": (-1.0, 1.0)})}
