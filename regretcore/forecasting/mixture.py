"""The fixed weights whose combined forecast would have lost least."""

from collections.abc import Iterator

import numpy as np

from regretcore.errors import InputError
from regretcore.forecasting.scoring import Score
from regretcore.protocol.interfaces import Floats

# The share of the best single forecaster's loss by which the mixture's may exceed the least.
TOLERANCE = 1e-6
# The check may fail by as much as a change of this share in each error would explain.
BLUR = 1e-9


def best_mixture(errors: Floats, score: Score) -> Floats:
    """Return the weights, given each forecast less its outcome.

    As weights sum to 1, a mixture's error is the mixture of the errors, so the data's level
    drops out. Each column is solved for in its own unit, and the answer is checked by duality.
    """
    sizes = np.abs(errors).max(axis=0)
    if not sizes.all() or len(sizes) == 1:
        return np.eye(1, len(sizes), sizes.argmin()).ravel()
    solve = _least_squares if score.slopes is None else _least_pinball
    for units in _units_to_try(errors):
        scaled, worth = errors / units, units.min() / units
        amounts, floor = solve(scaled, worth, score)
        if (total := worth @ amounts) > 0:
            best_single = score.loss(errors / units.min()).sum(axis=0).min()
            if score.loss(scaled @ amounts / total).sum() - floor <= TOLERANCE * best_single:
                return np.asarray(worth * amounts / total)
    raise InputError(
        "the best fixed mixture cannot be found accurately, as the errors differ too much in "
        "size; look for a placeholder such as 1e30 among the forecasts"
    )


def _units_to_try(errors: Floats) -> Iterator[Floats]:
    """Beside one wild error, a column's others would fall below the solver's tolerance."""
    sizes = np.abs(errors)
    yield sizes.max(axis=0)
    usual = np.nanmedian(np.where(sizes > 0, sizes, np.nan), axis=0)
    yield np.sqrt(usual) * np.sqrt(sizes.max(axis=0))
    yield usual


def _least_squares(errors: Floats, worth: Floats, score: Score) -> tuple[Floats, float]:
    """Minimise over amounts z ≥ 0 with ⟨worth, z⟩ = 1. Return them, and a floor under the loss."""
    from scipy.optimize import nnls

    # The loss is homogeneous, so a soft constraint changes the length of z and not its direction.
    system = np.vstack([np.linalg.qr(errors, mode="r"), worth])
    amounts = nnls(system, np.eye(len(system))[-1], maxiter=30 * len(worth))[0]
    total = worth @ amounts or 1.0
    misses, blur = errors @ amounts / total, BLUR * (np.abs(errors) @ amounts / total)
    return amounts, max(2 * _least_slope(misses, blur, errors, worth) - misses @ misses, 0.0)


def _least_pinball(errors: Floats, worth: Floats, score: Score) -> tuple[Floats, float]:
    """The same, through the dual linear program, which has only a row for each forecaster."""
    from scipy.optimize import linprog

    under, over = np.asarray(score.slopes)
    bounds = np.vstack([np.tile([-under, over], (len(errors), 1)), [-np.inf, np.inf]])
    objective = np.append(np.zeros(len(errors)), -1.0)
    rows = np.column_stack([-errors.T, worth])
    solved = linprog(objective, rows, np.zeros(len(worth)), bounds=bounds, method="highs-ipm")
    if not solved.success:
        return np.zeros_like(worth), 0.0
    slopes = solved.x[:-1].clip(-under, over)
    floor = _least_slope(slopes, BLUR * np.abs(slopes), errors, worth)
    return np.maximum(-solved.ineqlin.marginals, 0.0), max(floor, 0.0)


def _least_slope(slopes: Floats, blur: Floats, errors: Floats, worth: Floats) -> float:
    """Return the least of a linear function over the single forecasters."""
    return float(((slopes @ errors + blur @ np.abs(errors)) / worth).min())
