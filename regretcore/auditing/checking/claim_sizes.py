"""The sizes at which a claim is tried: its trial's and its point's, within its hypotheses."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from regretcore.auditing.search.battery import LONG_GAME
from regretcore.auditing.sizes import MOST_CELLS, MOST_ROUNDS
from regretcore.claims import Claim, Formula, Relation
from regretcore.errors import InputError
from regretcore.loading import is_number


@dataclass(frozen=True)
class ClaimSizes:
    """The audit must assume the `unsettled` hypotheses. A `ceiling` rules out long games."""

    rounds: list[int]
    widths: list[int]
    unsettled: list[str]
    has_ceiling: bool


def claim_sizes(
    claim: Claim, rounds: Iterable[int], widths: Iterable[int], letter: str, free: Mapping[str, Any]
) -> ClaimSizes:
    """`letter` is that of the widths, and `free` holds the values of the claim's free letters."""
    known = {name: each for name, each in free.items() if is_number(each)}
    texts = {name: Formula(each) for name, each in free.items() if isinstance(each, str)}
    known |= {name: each.value({}) for name, each in texts.items() if not each.names}
    on_rounds, on_widths, on_sizes = (
        [each for each in claim.hypotheses if each.names <= {*letters, *known}]
        for letters in (("T",), (letter,), ("T", letter))
    )
    settled = [*on_rounds, *on_widths]
    joint = [each for each in on_sizes if each not in settled]
    counts = _meeting(claim, letter, widths, on_widths, known)
    horizons = _meeting(claim, "T", rounds, on_rounds, known)
    horizons = [
        each
        for each in horizons
        if any(_hold(joint, {**known, "T": each, letter: count}) for count in counts)
    ]
    if not horizons:
        raise InputError(f"no size in the trial of {claim.id} meets its hypotheses")
    if horizons[-1] > MOST_ROUNDS or horizons[-1] * counts[-1] > MOST_CELLS:
        raise InputError(
            f"{claim.id} would be tried at T = {horizons[-1]:,} and {letter} = {counts[-1]:,}, "
            "which is too large to play; give it a smaller point"
        )
    unsettled = [each.text for each in claim.hypotheses if each not in settled]
    return ClaimSizes(horizons, counts, unsettled, not _hold(on_rounds, {**known, "T": LONG_GAME}))


def _meeting(
    claim: Claim,
    letter: str,
    tried: Iterable[int],
    hypotheses: Sequence[Relation],
    known: Mapping[str, Any],
) -> list[int]:
    def meets(size: int) -> bool:
        return _hold(hypotheses, {**known, letter: size})

    sizes, own = set(filter(meets, tried)), claim.point.get(letter, 0)
    if is_number(own) and own >= 1 and float(own).is_integer():
        # Where the hypotheses rule out all the usual sizes, the point shows where others lie.
        near = [int(own)] if sizes else [int(own), int(own) + 1, 2 * int(own), 4 * int(own)]
        sizes |= set(filter(meets, near[:1] + [each for each in near if each <= MOST_ROUNDS / 10]))
    if not sizes:
        raise InputError(f"no {letter} in the trial of {claim.id} meets its hypotheses")
    return sorted(sizes)


def _hold(hypotheses: Iterable[Relation], values: Mapping[str, Any]) -> bool:
    return all(each.holds(values) for each in hypotheses)
