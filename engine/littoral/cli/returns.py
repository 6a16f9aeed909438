"""The commands that submit a return, compare it with another, and verify it."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option, Typer

import littoral
from littoral.cli import terminal
from littoral.cli.options import Given, Out, Replace, with_options
from littoral.cli.terminal import say
from littoral.problems import counted, listed, refuse

app = Typer()

LAKES_SHOWN = 200
Inputs = Annotated[
    list[Path] | None,
    Option(metavar="DIR", help="A folder that now holds the input files. Repeats."),
]


@app.command()
@with_options()
def submit(
    given: Given,
    by: Annotated[str, Option(metavar="NAME", help="Who submits it.")],
    run: Annotated[
        Path | None, Argument(metavar="[RUN]", help="In a project, the newest by default.")
    ] = None,
    because: Annotated[
        str | None, Option(metavar="TEXT", help="Why a year is submitted again.")
    ] = None,
    inputs: Inputs = None,
) -> None:
    """Freeze a run, with its inputs and rules, as the return for its year."""
    with terminal.progress() as progress:
        progress("Checking the run")
        project = given.project()
        done = littoral.submit(run, by=by, because=because, inputs=inputs or (), project=project)
    record = done.record
    say(f"The return for {record.year} is in {done.folder}, under {record.caption}.")
    if record.replaces:
        say(f"It corrects the one with the fingerprint {record.replaces}, which is kept.")
    if lakes := record.held_back:
        say(f"Open questions still hold back a class of {counted(len(lakes), 'lake')}:")
        say(f"  {listed(lakes[:LAKES_SHOWN])}")
        say(f"  See problems.csv there. {record.FILE} lists them all.")
    say(f"Quote this fingerprint: {done.fingerprint}")


@app.command()
@with_options()
def changes(
    given: Given,
    out: Out,
    runs: Annotated[
        list[Path] | None,
        Argument(
            metavar="[OLD_RUN NEW_RUN]", help="By default, the last return and the newest run."
        ),
    ] = None,
    replace: Replace = False,
) -> None:
    """Say which lakes changed class between two runs, and why."""
    from littoral.runs.submit import to_compare

    if not runs and (project := given.project()):
        runs = to_compare(project)
    if not runs or len(runs) != 2:
        cure = "Give the folder of the earlier run, then of the later."
        raise refuse("Two runs are needed.", cure)
    say(f"Comparing {runs[0]} with {runs[1]}")
    with terminal.progress() as progress:
        progress("Comparing")
        found = littoral.changes(*runs)
        found.write(out, replace=replace)
    terminal.say_moves(found, out)


@app.command()
def verify(
    run: Annotated[Path, Argument(metavar="DIR", help="The folder of a run or a return.")],
    inputs: Inputs = None,
) -> None:
    """Recompute a run, and say whether its files, rules, data, software or results differ."""
    verification = littoral.verify(run, inputs or ())
    say(str(verification))
    raise Exit(0 if verification.passed else 1)
