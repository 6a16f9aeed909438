"""Time littoral as whole processes, and check each answer. Name benchmarks, or run them all."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from surveys import check, invent


def timed(*command: object, repeats: int = 3) -> tuple[float, float]:
    """Give the best time in seconds, and the peak memory in GB."""
    best, peak = float("inf"), 0.0
    for _ in range(repeats):
        start = time.perf_counter()
        process = subprocess.Popen(
            [sys.executable, *map(str, command)],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        _, status, usage = os.wait4(process.pid, 0)
        assert status == 0, command
        best, peak = min(best, time.perf_counter() - start), max(peak, usage.ru_maxrss / 2**20)
    return best, peak


def classify(
    counts: Path, water: Path, out: Path, *more: object, repeats: int = 3
) -> tuple[float, float]:
    files = "--invertebrates", counts, "--chemistry", water, "--out", out, "--replace"
    return timed("-m", "littoral", "classify", *files, *more, repeats=repeats)


def archive(folder: Path) -> None:
    for lakes in (1_000, 10_000):
        survey = invent(folder / str(lakes), lakes, years=20)
        seconds, memory = classify(survey.counts, survey.water, folder / "run", "--no-reports")
        check(folder / "run", survey)
        read = "import pandas, sys; [pandas.read_csv(file) for file in sys.argv[1:]]"
        floor, _ = timed("-c", read, survey.counts, survey.water)
        print(
            f"classify --no-reports, {lakes * 500:,} counts and {lakes * 80:,} water samples: "
            f"{seconds:.2f} s, {memory:.2f} GB, {seconds / floor:.1f} times pandas.read_csv"
        )


def one_lake(folder: Path) -> None:
    survey = invent(folder, lakes=1, years=2)
    seconds, _ = classify(survey.counts, survey.water, folder / "run", repeats=5)
    check(folder / "run", survey)
    floor, _ = timed("-c", "import pandas", repeats=5)
    print(
        f"classify, one lake with pages: {seconds:.2f} s, {seconds / floor:.1f} times import pandas"
    )


BENCHMARKS = {bench.__name__: bench for bench in (archive, one_lake)}

if __name__ == "__main__":
    for name in sys.argv[1:] or BENCHMARKS:
        with tempfile.TemporaryDirectory() as scratch:
            BENCHMARKS[name](Path(scratch))
