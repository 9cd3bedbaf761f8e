"""The `clfmetrics` command on a large CSV file, start-up included."""

import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import polars

from tests.benchmarks.timing import duration, header, row

# Run by a fresh interpreter: a child's peak memory starts from its parent's.
MEASURE = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, capture_output=True)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def main():
    header("Rows", "File", "Time", "Peak memory")
    for rows in (10**6, 10**7):
        rng = np.random.default_rng(0)
        truth = (rng.random(rows) < 0.05).astype(int)
        scores = 1 / (1 + np.exp(1 - rng.normal(2 * truth)))
        table = {"y_true": truth, "y_pred": (scores >= 0.5).astype(int), "score": scores}
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "predictions.csv")
            polars.DataFrame(table).write_csv(path)
            command = [sys.executable, "-c", MEASURE, sys.executable, "-m", "clfmetrics", path]
            runs = [map(float, subprocess.check_output(command).split()) for _ in range(3)]
            taken, peak = map(statistics.median, zip(*runs, strict=True))
            megabytes = peak * (1 if sys.platform == "darwin" else 1024) / 1e6
            size = f"{path.stat().st_size / 1e6:.0f} MB"
            row(f"{rows:,}", size, duration(taken), f"{megabytes:.0f} MB")
