"""Printing, progress, and the options that several commands share."""

import re
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from littoral.defaults import DEFAULT_RULES
from littoral.problems import Stage, counted, refuse

if TYPE_CHECKING:
    from littoral.api import project as api
    from littoral.review.moves import Moves

Invertebrates = Annotated[
    list[Path] | None,
    Option("--invertebrates", metavar="FILE", help="Kick-sample counts. Repeat for more files."),
]
Chemistry = Annotated[
    list[Path] | None,
    Option("--chemistry", metavar="FILE", help="Water chemistry. Repeat for more files."),
]
Lakes = Annotated[
    Path | None, Option("--lakes", metavar="FILE", help="Lake names, and the sites of each lake.")
]
Project = Annotated[
    Path | None,
    Option("--project", metavar="FILE", help="A project file. By default, littoral.yaml here."),
]
Exclusions = Annotated[
    Path | None,
    Option("--exclusions", metavar="FILE", help="Samples to leave out, with who decided and why."),
]
Answers = Annotated[
    Path | None,
    Option("--answers", metavar="FILE", help="Your answers to the rows of a run's questions.csv."),
]
Rules = Annotated[
    str, Option("--rules", metavar="RULES", help="A name, a name@version, or a folder.")
]
Taxonomy = Annotated[
    Path | None, Option("--taxonomy", metavar="FILE", help="Your own taxa, from 'taxa import'.")
]
Names = Annotated[
    Path | None,
    Option("--names", metavar="FILE", help="Names that you confirmed, from 'taxa check'."),
]
Columns = Annotated[
    list[str] | None,
    Option(
        "--column",
        metavar="HEADING=NAME",
        help="Read a heading as another. With no NAME, leave it out. Repeats.",
    ),
]
Sheets = Annotated[
    list[str] | None, Option("--sheet", metavar="NAME", help="A workbook's sheet to read. Repeats.")
]
Layouts = Annotated[
    list[Path] | None,
    Option(
        "--layout", metavar="FILE", help="Your own headings or export layouts, in YAML. Repeats."
    ),
]
On = Annotated[
    str | None,
    Option("--on", metavar="DATE", help="Use the version in force on this day, as 2027-04-01."),
]
Libraries = Annotated[
    list[Path] | None,
    Option(
        "--library",
        metavar="DIR",
        envvar="LITTORAL_LIBRARY",
        help="Your own folder of rulebooks. Repeats.",
    ),
]
Out = Annotated[Path, Option("--out", metavar="DIR", help="The folder to write.")]
Replace = Annotated[bool, Option("--replace", help="Replace what littoral wrote there before.")]

# After this long, a log that has no bar starts to get a line for each stage.
PATIENCE = 2.0


def say(text: str = "", error: bool = False) -> None:
    """Print text that may come from a user's file, without any code that a terminal would obey."""
    print(
        re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", text), file=sys.stderr if error else sys.stdout
    )


def say_moves(moves: "Moves", out: Path) -> None:
    ways = ", ".join(f"{way}: {times:,}" for way, times in moves.ways.items())
    say(f"From {moves.old.cover.caption} to {moves.new.cover.caption}")
    lakes = counted(moves.moved["lake"].nunique(), "lake")
    say(f"{lakes} changed class, in {counted(len(moves.moved), 'result')}{ways and f' ({ways})'}.")
    say(f"Open {out / 'index.html'} in a browser. The list is in {out / 'moved.csv'}")


def renamings(columns: Sequence[str] | None) -> dict[str, str]:
    for column in columns or ():
        if "=" not in column:
            raise refuse(
                f"--column '{column}' has no =.", 'Write it like this: --column "Site no=lake".'
            )
    return dict(column.rpartition("=")[::2] for column in columns or ())


def open_project(path: Path | None) -> "api.Project | None":
    from littoral.api import project as api

    return api.Project(path or api.PROJECT) if path or Path(api.PROJECT).is_file() else None


def settings(project: "api.Project | None", /, **options: Any) -> dict[str, Any]:
    """Give the project's setting for each option that was not given. Renamings add up."""
    stored = project.settings() if project else {}
    found = {
        key: given if given is not None and given != [] else stored.get(key)
        for key, given in options.items()
    }
    if "columns" in options:
        found["columns"] = stored.get("columns", {}) | renamings(options["columns"])
    if "unread" in options:
        # An option takes the place of the project's folder, and of all that it holds.
        found["unread"] = project and [i for i in stored["unread"] if not options.get(i.purpose)]
    return {key: value for key, value in found.items() if value is not None}


def with_one_rulebook(options: dict[str, Any]) -> dict[str, Any]:
    """Of a project's rulebooks, the first is the one whose classes are reported."""
    rules = options.get("rules", DEFAULT_RULES)
    return options | {"rules": rules[0] if isinstance(rules, list) else rules}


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
