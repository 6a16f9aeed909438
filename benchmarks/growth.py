"""Whether ten times the data takes at most eleven times the time and memory.

Start-up flatters a whole command, so each job is timed in Python too, and each screen with it.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from timing import Cost, best_of, run

import littoral
from classifying import draft
from littoral.workspace.server import App
from littoral.workspace.workspace import Workspace
from projects import SHAPES

SCREENS = "home/", "data/", "questions/", "lakes/", "returns/", "rules/"
# Below this many seconds, a ratio says more about the clock than about the work.
NOTICED = 0.05


def _commands(project: Path, rules: Path, out: Path) -> Iterator[tuple[str, Cost]]:
    here, old, new = ("--project", project / "littoral.yaml"), out / "old", out / "new"
    for name, *words in (
        ("classify", *here, "--out", old),
        ("classify --no-reports", *here, "--out", new, "--rules", rules),
        ("rules impact", "wfd60", rules, *here, "--out", out / "impact"),
        ("changes", old, new, "--out", out / "changes"),
        ("verify", old),
        ("explain", old, "L000001"),
    ):
        yield name, run(*name.split(), *words, repeats=1)


def _in_python(project: Path, rules: Path, out: Path) -> Iterator[tuple[str, float]]:
    old, new = out / "old", out / "new"
    jobs = {
        "classify": lambda: littoral.classify(project=project).write(out / "again", replace=True),
        "impact": lambda: littoral.impact("wfd60", rules, project=project).moved,
        "changes": lambda: littoral.changes(old, new).write(out / "changes", replace=True),
        "verify": lambda: littoral.verify(old),
        "explain": lambda: littoral.explain(old, "L000001"),
        "check_names": lambda: littoral.check_names(project=project),
        "submit": lambda: littoral.submit(old, by="A benchmark", because="Again", project=project),
    }
    for name, job in jobs.items():
        yield f"littoral.{name}", best_of(1, job)[0]


def _screens(project: Path) -> Iterator[tuple[str, float]]:
    browser = App(Workspace(project / "littoral.yaml"), "token", 1).test_client()

    def get(page: str) -> str:
        reply = browser.get(f"http://localhost:1/token/{page}", follow_redirects=True)
        assert reply.status_code == 200, page
        return reply.text

    for page in SCREENS:
        yield f"the first {page}", best_of(1, lambda page=page: get(page))[0]
    lake = "lakes/" + re.search(r"lakes/l000001[\w.]+", get("lakes/"))[0]
    for page in (*SCREENS, lake):
        yield page, best_of(2, lambda page=page: get(page))[0]


def growth(folder: Path, shapes: tuple = SHAPES) -> None:
    rules = draft(folder / "rules" / "edited")
    for shape in shapes:
        seconds: dict[str, list[float]] = {}
        memory: dict[str, list[float]] = {}
        for times in (1, 10):
            out = folder / f"{shape.__name__}-{times}"
            project = shape(out, times)
            for name, cost in _commands(project, rules, out):
                seconds.setdefault(name, []).append(cost.seconds)
                memory.setdefault(name, []).append(cost.gigabytes)
            for name, taken in (*_in_python(project, rules, out), *_screens(project)):
                seconds.setdefault(name, []).append(taken)
        for name, (small, large) in seconds.items():
            ratio = f" ({large / small:.1f} times)" if large >= NOTICED else ""
            if name in memory:
                ratio += f"; memory {memory[name][1] / memory[name][0]:.1f} times"
            print(f"{shape.__name__}, {name}: {small:.2f} s, then {large:.2f} s{ratio}")
