"""Timing and table printing for the benchmarks."""

import math
import statistics
import time
import timeit


def seconds(work, *, budget=2.0):
    """The median time of a call: of five to 15 rounds within the budget, or of three if slow."""
    start = time.perf_counter()
    work()
    once = time.perf_counter() - start
    calls = math.ceil(0.01 / once)
    rounds = 3 if once > 1 else max(5, min(15, int(budget / (once * calls))))
    return statistics.median(timeit.repeat(work, number=calls, repeat=rounds)) / calls


def duration(value):
    unit, scale = ("s", 1) if value >= 1 else ("ms", 1e3) if value >= 1e-3 else ("µs", 1e6)
    return f"{float(f'{value * scale:.3g}'):g} {unit}"


def header(*names):
    print()
    row(*names)
    print("|---" * len(names) + "|")


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)
