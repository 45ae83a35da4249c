"""The CPU time of a whole `run` on a clean CSV, against that of `pandas.read_csv` alone.

Two slower paths are timed once.

Run: python -m tests.benchmarks.reading [--rows 300000] [--repeats 5]
"""

import argparse
import csv
import tempfile
import time
from itertools import product
from pathlib import Path
from statistics import median

import numpy as np
import pandas as pd

import regretcore as rc

EXPERTS = 10
DIGITS = {"short": "%.3f", "17 digits": "%.17g"}
LINE_ENDS = {"LF": "\n", "CRLF": "\r\n"}


def time_columns(rows):
    return {
        "ISO times": pd.date_range("2020-01-01", periods=rows, freq="min", name="time"),
        "rounds": pd.RangeIndex(1, rows + 1, name="round"),
        "Unix times": pd.Index(1_600_000_000 + 60 * np.arange(rows), name="ts"),
    }


def cpu_seconds(function, path, **options):
    began = time.process_time()
    function(path, **options)
    return time.process_time() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=300_000)
    parser.add_argument("--repeats", type=int, default=5)
    options = parser.parse_args()
    losses = np.random.default_rng(0).random((options.rows, EXPERTS))
    times = time_columns(options.rows)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "losses.csv"
        for kind, digits in product(times, DIGITS):
            frame = pd.DataFrame(losses, times[kind]).add_prefix("expert ", axis=1)
            text = frame.to_csv(float_format=DIGITS[digits], lineterminator="\n")
            for name, end in LINE_ENDS.items():
                path.write_text(text, newline=end)
                assert rc.run(path).experts == tuple(frame.columns)  # and warms the process
                pairs = [
                    (cpu_seconds(rc.run, path), cpu_seconds(pd.read_csv, path))
                    for _ in range(options.repeats)
                ]
                ours, theirs = map(median, zip(*pairs, strict=True))
                print(
                    f"{kind}, {digits}, {name}: run {ours:.2f} s, "
                    f"read_csv {theirs:.2f} s, ratio {ours / theirs:.1f}"
                )
        print(f"with a target: run {cpu_seconds(rc.run, path, target='expert 0'):.1f} s")
        frame.round(3).to_csv(path, quoting=csv.QUOTE_ALL)
        print(f"every cell quoted: run {cpu_seconds(rc.run, path):.1f} s")


if __name__ == "__main__":
    main()
