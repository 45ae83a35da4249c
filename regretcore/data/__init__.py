"""Running learners on your own table of losses, forecasts or prices."""

from regretcore.data.comparison import Comparison
from regretcore.data.outcome import Guarantee, Outcome
from regretcore.data.record import Forecasting
from regretcore.data.running import run

__all__ = ["Comparison", "Forecasting", "Guarantee", "Outcome", "run"]
