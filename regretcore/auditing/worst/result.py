"""The worst case found, as text, as a picture and as a file."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from regretcore.auditing.report import write_json
from regretcore.auditing.worst.findings import WorstFindings
from regretcore.auditing.worst.plot import draw
from regretcore.auditing.worst.text import as_html, as_text
from regretcore.plotting import plotted

# These belong to a verdict, and there is none.
ONLY_IN_AUDITS = ("verdict", "claim", "tightness", "false_alarm", "error", "exhausted", "sign")


@dataclass(frozen=True, kw_only=True, repr=False)
class WorstCase(WorstFindings):
    """The worst that a search could do to a learner. Its figures are lower estimates.

    Attributes:
        shape: The shape as written, or the address of a function.
        constant: The largest regret/shape that was found; None without a positive shape.
        sizes: The worst case at each size, by experts and then by rounds.
        tuning: What `tune` found. The other figures are then those of its best value.
    """

    def to_dict(self) -> dict[str, Any]:
        """Return the object that `--json` prints and `--save` writes."""
        fields = self._report.to_dict()
        tuning = self.tuning and asdict(self.tuning) | {
            "tried": [{"value": value, "regret": regret} for value, regret in self.tuning.tried]
        }
        return {name: each for name, each in fields.items() if name not in ONLY_IN_AUDITS} | {
            "exponent": self.exponent,
            "fitted_rounds": list(self._trend.horizons),
            "growth": self.growth,
            "shape": self.shape,
            "constant": self.constant,
            "tuning": tuning,
            "sizes": [asdict(each) for each in self.sizes],
            "lower_estimates": True,
        }

    def save(self, path: str | Path) -> None:
        """Write it as JSON, atomically. `replay` re-runs the witness, and `audit` can try it."""
        write_json(self.to_dict(), path)

    def plot(self, path: str | Path | None = None) -> Any:
        """Return a matplotlib figure of the regret by horizon, or save it as PNG, SVG or PDF."""
        return plotted(lambda figure: draw(figure, self), path)

    def __repr__(self) -> str:
        return as_text(self)

    def _repr_html_(self) -> str:
        return as_html(self, self.plot)
