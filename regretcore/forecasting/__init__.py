"""Combining forecasts of a number. `regretcore.run` with a `target` is the way in."""
