"""Timing whole processes, and calls within this one."""

import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeVar

SHARED = Path(__file__).parents[2] / "shared"
T = TypeVar("T")
# A child's peak memory is never below its parent's, so a small process starts each command.
_MEASURE = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run([sys.executable, *sys.argv[1:]], check=True, stdout=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 2**20)
"""


class Cost(NamedTuple):
    seconds: float
    gigabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s"

    def beside(self, name: str, other: "Cost") -> str:
        return f"{self}; {name}: {other} ({self.seconds / other.seconds:.1f} times)"


def timed(*command: object, repeats: int = 3) -> Cost:
    """Give the best time, and the peak memory."""
    tries = [figures(sys.executable, "-c", _MEASURE, *command) for _ in range(repeats)]
    return Cost(min(seconds for seconds, _ in tries), max(peak for _, peak in tries))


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
