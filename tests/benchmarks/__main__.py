"""Prints the tables of the benchmarks page: all of them, or the ones named as arguments."""

import importlib
import os
import platform
import sys
from importlib.metadata import version

PARTS = ["package", "command", "reader", "maintainer"]

libraries = ["numpy", "scikit-learn", "rapidstats", "pycm"]
print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
print(", ".join(f"{name} {version(name)}" for name in libraries))
for part in sys.argv[1:] or PARTS:
    if part not in PARTS:
        sys.exit(f"There is no benchmark {part!r}. Choose from: {', '.join(PARTS)}.")
    print(f"\n## {part}", flush=True)
    importlib.import_module(f"tests.benchmarks.{part}").main()
