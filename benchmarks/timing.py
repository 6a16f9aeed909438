"""Timing whole processes, and calls within this one."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeVar

SHARED = Path(__file__).parents[2] / "shared"
T = TypeVar("T")


class Cost(NamedTuple):
    seconds: float
    gigabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s"

    def beside(self, name: str, other: "Cost") -> str:
        return f"{self}; {name}: {other} ({self.seconds / other.seconds:.1f} times)"


def timed(*command: object, repeats: int = 3) -> Cost:
    """Give the best time, and the peak memory."""
    best, peak, quiet = float("inf"), 0.0, subprocess.DEVNULL
    for _ in range(repeats):
        start = time.perf_counter()
        process = subprocess.Popen([sys.executable, *map(str, command)], stdout=quiet, stderr=quiet)
        _, status, usage = os.wait4(process.pid, 0)
        assert status == 0, command
        best, peak = min(best, time.perf_counter() - start), max(peak, usage.ru_maxrss / 2**20)
    return Cost(best, peak)


def run(*arguments: object, repeats: int = 3) -> Cost:
    return timed("-m", "littoral", *arguments, repeats=repeats)


def best_of(repeats: int, work: Callable[[], T]) -> tuple[float, T]:
    """Give the best time, and the last result."""
    best = float("inf")
    for _ in range(repeats):
        start = time.perf_counter()
        result = work()
        best = min(best, time.perf_counter() - start)
    return best, result


def figures(*command: object) -> list[float]:
    """Run a peer, and give the numbers that it prints."""
    done = subprocess.run(list(map(str, command)), check=True, capture_output=True, text=True)
    return [float(word) for word in done.stdout.split()]
