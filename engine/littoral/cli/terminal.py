"""Printing, and showing progress."""

import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from littoral.problems import Stage, refuse

# After this long, a log that has no bar starts to get a line for each stage.
PATIENCE = 2.0


def say(text: str = "", error: bool = False) -> None:
    """Print text that may come from a user's file, without any code that a terminal would obey."""
    print(
        re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", text), file=sys.stderr if error else sys.stdout
    )


def say_moves(moves: object, out: Path) -> None:
    say(str(moves))
    say(f"\nOpen {out / 'index.html'} in a browser. The list is in {out / 'moved.csv'}")


def require_new_file(path: Path, replace: bool) -> None:
    if path.is_dir():
        raise refuse("This is a folder, and a file is needed.", "Give a file's name.", str(path))
    if path.exists() and not replace:
        raise refuse(
            "There is a file here already.", "Name a new one, or add --replace.", str(path)
        )


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

        columns = TextColumn("{task.description}", markup=False), BarColumn(), TimeElapsedColumn()
        with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task("Starting", total=None)

            def show(stage: str) -> None:
                done, total = (stage.done, stage.total) if isinstance(stage, Stage) else (0, None)
                # With no total, the bar pulses.
                bar.tasks[0].total = total
                bar.update(task, description=stage, completed=done)

            yield show
        return
    last = time.monotonic()

    def log(stage: str) -> None:
        nonlocal last
        if time.monotonic() - last > PATIENCE:
            last = time.monotonic()
            say(f"{stage}...", error=True)

    yield log
