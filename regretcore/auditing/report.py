"""An audit's findings, as text, as a picture and as a file."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from regretcore.auditing.findings import Findings, SizeResult, Witness
from regretcore.auditing.presenting.html import as_html
from regretcore.auditing.presenting.plot import draw_report
from regretcore.auditing.presenting.text import render
from regretcore.files import replacing
from regretcore.plotting import plotted

__all__ = ["FORMAT", "Report", "SizeResult", "Witness"]

FORMAT = 1


@dataclass(frozen=True, kw_only=True)
class Report(Findings):
    """The outcome of an audit. `survived` is evidence, never a proof.

    Attributes:
        verdict: `survived`, `refuted`, `learner-error` or `inconclusive`.
        complete: False if the search was interrupted.
        setting: The kind of problem, such as `experts`.
        kind: `always`, `expected`, `probable` or `lower`.
        claim: The id of the catalogue claim, if one was audited.
        learner: The learner's name.
        params: Its parameters, as written.
        formula: The bound, as written, or the address of a function.
        seed: The seed that repeats the audit.
        tightness: The largest regret/bound over positive bounds, or None if there was none. In a
            statistical audit it is that of the witness, measured on fresh seeds.
        witness: The shrunk counterexample, or else the worst case found.
        notes: What a reader should know about the result.
        quantity: What is bounded, such as `regret`, or the address of a function.
        feedback: `full`, `bandit`, `gradient` or `relatives`, in an audit of sequences.
        payment: `mean`, `sampled` or `vote`, in an audit of sequences.
        delta: The probability with which a `probable` bound may fail.
        assume: What the losses were restricted to, such as `binary`.
        budget: How many rounds the search was allowed to play.
        rounds_played: How many it played.
        seeds: In a statistical audit, the first seed of the `search` and of the `confirmation`.
        false_alarm: In a statistical audit, at most this chance that a true bound is refuted.
        error: With the verdict `learner-error`, what the learner did.
        sizes: The worst case at each size that was played, by experts and then by rounds.
        searched: The methods that were used, in words.
        exhausted: The regions that were covered completely, in words.
        sign: How the quantity should compare with the bound: `<=`, `>=` or `==`.
        let: The letters that were defined beside the parameters, as written.
        statistics: The address of each of the user's own statistics.
        geometry: The setting's own numbers: a convex learner's `domain` and `lipschitz`, or `r`.
        covers: The range of sizes that the verdict speaks of, and how many were played, in words.
        skipped: If no violation was found, the estimated share of the sizes that cannot be played.
        warnings: Those of the `notes` that weaken the verdict.
        random: Whether two runs on one table were seen to differ, or the protocol draws.
    """

    def to_dict(self) -> dict[str, Any]:
        """Return the report as the object that `--json` prints and `--save` writes."""
        fields = {name: _plain(value) for name, value in vars(self).items()}
        return {"format": FORMAT, **fields}

    def save(self, path: str | Path) -> None:
        """Write it as JSON, atomically; `replay` re-runs the file."""
        write_json(self.to_dict(), path)

    def plot(self, path: str | Path | None = None) -> Any:
        """Return a matplotlib figure of the witness, or save it as PNG, SVG or PDF."""
        return plotted(lambda figure: draw_report(figure, self), path)

    def __str__(self) -> str:
        return render(self)

    def _repr_html_(self) -> str:
        return as_html(self, self.plot)


def write_json(fields: Mapping[str, Any], path: str | Path) -> None:
    text = json.dumps(fields, allow_nan=False)
    with replacing(Path(path)) as scratch:
        scratch.write_text(text + "\n", encoding="utf-8")


def _plain(value: Any) -> Any:
    if isinstance(value, Witness):
        return value.to_dict()
    if isinstance(value, SizeResult):
        return asdict(value)
    if isinstance(value, Mapping):
        return dict(value)
    return [_plain(each) for each in value] if isinstance(value, tuple) else value
