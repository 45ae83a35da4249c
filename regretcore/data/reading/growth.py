"""Telling prices, their ratios and returns apart, where the wrong flag may have been given."""

import numpy as np

from regretcore.data.reading.choice import columns_flag
from regretcore.data.reading.grid import Body
from regretcore.data.reading.layout import Domain
from regretcore.errors import InputError
from regretcore.protocol.interfaces import Floats

# No asset keeps doubling or halving; a usual return is far smaller.
RATIOS, LARGEST_USUAL_RETURN = (0.5, 2.0), 0.2
# A price moves little against its distance from 1, while a ratio starts afresh in each round.
PERSISTENT, AFRESH, LEAST_DRIFT, LEAST_ROWS = 0.25, 0.5, 0.01, 10
PERCENT_ADVICE = "if they are in percent, write 2% or 0.02 for 2"


def _likely_form(values: Floats) -> str:
    """Say which flag fits these numbers best."""
    if np.median(abs(values)) < LARGEST_USUAL_RETURN or values.min() <= 0:
        return "returns"
    ratios = RATIOS[0] <= values.min() and values.max() <= RATIOS[1]
    return "relatives" if ratios and not _persists(values) else "prices"


def other_flag(form: str, domain: Domain) -> str:
    return f"if these are {form}, use --{form} in place of --{domain.holds}"


def check_form(body: Body, values: Floats, domain: Domain) -> None:
    """Any positive numbers may be prices, so those get a warning and never a refusal."""
    form = _likely_form(values)
    if domain.holds == "prices":
        centred = values - (form == "relatives")
        # A cash column of ones is common to both, but only prices start from a row of them.
        near_one = values.min() < 1 < values.max() or abs(centred).max() < LARGEST_USUAL_RETURN
        around_one = near_one and (values[0] != 1).any()
        afresh = len(values) > 1 and _moves(centred).mean() >= AFRESH * abs(centred).mean()
        if (form == "returns" and afresh) or (
            form == "relatives" and around_one and (afresh or not np.ptp(values, axis=0).any())
        ):
            body.notes.insert(0, f"Warning: the prices look odd; {other_flag(form, domain)}.")
        return
    ratios = values + (domain.holds == "returns")
    usual = np.exp(np.log(ratios).mean(axis=0))
    steep = bool(usual.min() < RATIOS[0] or usual.max() > RATIOS[1])
    # Returns that are all gains, and large, are ratios or prices.
    if (
        form != domain.holds
        and not body.chosen
        and (domain.holds == "returns" or steep or _persists(ratios))
    ):
        percent = f"; {PERCENT_ADVICE}" * (domain.holds == "returns")
        raise InputError(
            f"the numbers run from {values.min():.6g} to {values.max():.6g}, unlike "
            f"{domain.holds}; {other_flag(form, domain)}{percent}; to play them as they are, add "
            f"{columns_flag(body.columns)}"
        )
    if domain.holds == "returns" and np.median(abs(values)) > LARGEST_USUAL_RETURN:
        body.notes.insert(0, f"Warning: the returns are very large; {PERCENT_ADVICE}.")


def _moves(values: Floats) -> Floats:
    moves: Floats = abs(np.diff(values, axis=0)).mean(axis=0)
    return moves


def _persists(ratios: Floats) -> bool:
    if len(ratios) < LEAST_ROWS or not (moving := _moves(ratios) > 0).any():
        return False
    drift = abs(ratios[:, moving] - 1).mean()
    return bool(drift > LEAST_DRIFT and _moves(ratios)[moving].mean() < PERSISTENT * drift)
