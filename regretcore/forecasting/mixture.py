"""The fixed weights whose combined forecast would have lost least."""

import numpy as np

from regretcore.errors import InputError
from regretcore.forecasting.scoring import Score
from regretcore.protocol.interfaces import Floats

# The share of the best single forecaster's loss by which the mixture's may exceed the least.
TOLERANCE = 1e-6
ROUNDING = 1e-12


def best_mixture(errors: Floats, score: Score) -> Floats:
    """Return the weights, given each forecast less its outcome.

    As weights sum to 1, a mixture's error is the mixture of the errors, so the data's level
    drops out. Each column is solved for in its own unit, and the answer is checked by duality.
    """
    totals = score.loss(errors).sum(axis=0)
    units = np.abs(errors).max(axis=0)
    if not units.all() or len(units) == 1:
        return np.eye(1, len(units), units.argmin()).ravel()
    solve = _least_squares if score.slopes is None else _least_pinball
    amounts, floor = solve(errors / units, units.min() / units, score)
    weights: Floats = amounts / units / (amounts / units).sum()
    floor *= units.min() ** (2 if score.slopes is None else 1)
    if not score.loss(errors @ weights).sum() - floor <= TOLERANCE * totals.min():
        raise InputError(
            "the best fixed mixture cannot be found accurately, as the errors differ too much in "
            "size; look for a placeholder such as 1e30 among the forecasts"
        )
    return weights


def _least_squares(errors: Floats, worth: Floats, score: Score) -> tuple[Floats, float]:
    """Minimise over amounts z ≥ 0 with ⟨worth, z⟩ = 1. Return them, and a floor under the loss."""
    from scipy.optimize import nnls

    triangle = np.linalg.qr(errors, mode="r")
    # The loss is homogeneous, so a soft constraint changes the length of z and not its direction.
    system = np.vstack([triangle, worth])
    amounts = nnls(system, np.eye(len(system))[-1], maxiter=30 * len(worth))[0]
    amounts /= worth @ amounts
    residual = triangle @ amounts
    loss = residual @ residual
    return amounts, max(2 * _least_slope(residual, triangle, worth) - loss, 0.0)


def _least_pinball(errors: Floats, worth: Floats, score: Score) -> tuple[Floats, float]:
    """The same, through the dual linear program, which has only a row for each forecaster."""
    from scipy.optimize import linprog

    under, over = score.slopes or ()
    bounds = np.vstack([np.tile([-under, over], (len(errors), 1)), [-np.inf, np.inf]])
    objective = np.append(np.zeros(len(errors)), -1.0)
    rows = np.column_stack([-errors.T, worth])
    solved = linprog(objective, rows, np.zeros(len(worth)), bounds=bounds, method="highs-ipm")
    if not solved.success:
        raise InputError(f"the best fixed mixture cannot be found: {solved.message}")
    slopes = solved.x[:-1].clip(-under, over)
    return np.maximum(-solved.ineqlin.marginals, 0.0), max(_least_slope(slopes, errors, worth), 0.0)


def _least_slope(slopes: Floats, errors: Floats, worth: Floats) -> float:
    """Return the least of a linear function over the corners, allowing for its rounding."""
    rounding = ROUNDING * (np.abs(slopes) @ np.abs(errors))
    return float(((slopes @ errors + rounding) / worth).min())
