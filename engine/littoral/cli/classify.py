"""The commands that classify lakes and explain the results."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option, Typer

import littoral
from littoral.cli import terminal
from littoral.cli.options import Given, Out, Replace, flag, with_options
from littoral.cli.terminal import say
from littoral.options import DEFAULT_RULES, EVERY, LOADING, TABLE
from littoral.problems import counted, listed, refuse

if TYPE_CHECKING:
    from littoral.report.overview import ResultTotals, Summary

app = Typer()

REASONS_SHOWN = 4
ONE_RULEBOOK = flag(
    str, metavar="RULES", help=f"A name, a name@version, or a folder.  [default: {DEFAULT_RULES}]"
)
RunFolder = Annotated[Path, Argument(metavar="DIR", help="A run's folder.")]


@app.command()
def demo(out: Out = Path("demo"), replace: Replace = False) -> None:
    """Classify a small invented survey, to see what littoral does."""
    from littoral.files import example_survey

    say("These lakes and their data are invented.")
    _run(example_survey(), out, reports=True, replace=replace)


@app.command()
def init(folder: Annotated[Path, Argument(metavar="DIR", help="The project's folder.")]) -> None:
    """Start a project folder, with blank workbooks and a file that remembers the settings."""
    littoral.init(folder)
    say(f"Made {folder}. Put your files in its folders for invertebrates and chemistry.")
    say("Then, in the project's folder, run: littoral classify")
    say("Or double-click 'Open littoral' there, to do all the work in a browser.")


@app.command()
@with_options(*EVERY)
def classify(
    given: Given,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="The folder to write. A project makes its own.")
    ] = None,
    no_reports: Annotated[
        bool, Option("--no-reports", help="Write no pages and no workbook.")
    ] = False,
    replace: Replace = False,
) -> None:
    """Give each lake its classes and an audit page."""
    if project := given.project():
        say(f"Using the project {project.path}")
    if out:
        _run(given.settings(*EVERY), out, not no_reports, replace)
    elif project:
        from littoral.runs.project import new_run_in

        with new_run_in(project.runs_folder) as folder:
            _run(given.settings(*EVERY), folder, not no_reports, replace)
    else:
        cure = "Give --out DIR, or start a project: littoral init DIR"
        raise refuse("There is no folder to write to.", cure)


def _run(settings: dict[str, Any], out: Path, reports: bool, replace: bool) -> None:
    with terminal.progress() as progress:
        from littoral.runs.folder import require_room
        from littoral.runs.manifest import Manifest

        require_room(out, replace, Manifest)
        run = littoral.classify(**settings, progress=progress)
        run.write(out, reports=reports, replace=replace, progress=progress)
    summary = run.summary
    visits, years = counted(summary.visits, "visit"), counted(summary.years, "year")
    say(f"{counted(summary.lakes, 'lake')}: {visits} and {years} of chemistry.")
    say(f"Rules: {run.classification.caption}.")
    for totals in summary.tallies:
        if totals.rows:
            _say_totals(totals, summary)
    _say_decisions(run, out)
    _say_problems(run, out)
    say(f"\nThe return for {summary.year}: {out / 'status.csv'}")
    say(f"Every visit and year: {out / 'results.csv'}")
    if reports:
        say(f"Open {out / 'index.html'} in a browser to see each lake.")


def _say_totals(totals: "ResultTotals", summary: "Summary") -> None:
    done = "classified" if totals.classes else "worked out"
    warning = " These rest on provisional figures." if totals.provisional else ""
    share = f"{totals.known:,} of {counted(totals.rows, totals.noun)}"
    say(f"\n{totals.title}: {share} {done}.{warning}")
    if classes := ", ".join(f"{rows:,} {name}" for name, rows in totals.classes.items() if rows):
        say(f"  {classes}")
    for reason, rows in totals.reasons[:REASONS_SHOWN]:
        say(f"  {rows:,} not {done}: {reason}")
    if rest := sum(rows for _, rows in totals.reasons[REASONS_SHOWN:]):
        say(f"  {rest:,} not {done} for other reasons")
    if totals.classes:
        have = summary.lakes - totals.unclassified_lakes
        say(f"  In the return for {summary.year}: {have:,} of {counted(summary.lakes, 'lake')}")


def _say_decisions(run: "littoral.Run", out: Path) -> None:
    if kinds := Counter(decision.kind for decision in run.classification.decisions):
        made = listed(counted(times, kind) for kind, times in kinds.items())
        say(f"\n{made}: see {out / 'decisions.csv'}")
    idle = sorted(run.classification.idle_overrides, key=lambda own: (-own.year, own.row))
    for override in idle[:REASONS_SHOWN]:
        say(f"  Not in this return: the override of {override.lake} for {override.year}")
    if rest := len(idle[REASONS_SHOWN:]):
        say(f"  Not in this return: {counted(rest, 'other override')}")


def _say_problems(run: "littoral.Run", out: Path) -> None:
    if effects := ", ".join(f"{name}: {times:,}" for name, times in run.summary.problems.items()):
        say(f"\nProblems in the data ({effects}) are listed in {out / 'problems.csv'}")
        general = run.problems[run.problems["row"] == 0]
        for file, problem in zip(general["file"][:5], general["problem"][:5], strict=True):
            say(f"  {file}: {problem[:300]}" if file else f"  {problem[:300]}")
    if questions := len(run.questions):
        say(f"{counted(questions, 'open question')} to answer: see {out / 'questions.csv'}")


@app.command()
@with_options(*LOADING, *TABLE, rules=ONE_RULEBOOK)
def evaluate(
    given: Given,
    table: Annotated[
        Path, Option(metavar="FILE", help="A column for each input, and a row for each case.")
    ],
    out: Annotated[Path, Option(metavar="FILE.csv", help="The file to write.")],
    replace: Replace = False,
) -> None:
    """Apply any rulebook to a table of its inputs, row by row."""
    from littoral.files import whole_file
    from littoral.tables.writing import write_csv

    terminal.require_new_file(out, replace)
    if out.resolve() == table.resolve():
        raise refuse("The results would overwrite the table.", "Name another file.", str(out))
    rulebook = littoral.load_rulebook(given.rules(), **given.settings(*LOADING))
    # A project's columns and sheets are those of its survey, and not of this table.
    own = {name: value for name, value in given.typed.items() if name in TABLE}
    results = rulebook.evaluate_table(table, **own)
    cover = rulebook.book.cover
    mark = {"rules (littoral)" if "rules" in results else "rules": cover.caption}
    with whole_file(out) as scratch:
        write_csv(results.assign(**mark) if cover.warning_on() else results, scratch)
    say(f"{counted(len(results), 'row')} under {cover.caption}: {out}")
    if taken := [name for name in results.attrs["given"] if name not in rulebook.book.inputs]:
        say(f"Taken from the table, and not worked out: {listed(taken)}.")
    if incomplete := int((results["reasons"] != "").sum()):
        say(f"The 'reasons' column says why a result is missing in {counted(incomplete, 'row')}.")


@app.command()
def explain(
    run: RunFolder, lake: Annotated[str, Argument(metavar="LAKE", help="A lake's id or name.")]
) -> None:
    """Say how one lake of a run got its classes."""
    say(littoral.explain(run, lake))
