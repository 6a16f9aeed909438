"""The commands that classify lakes and explain the results."""

from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import littoral
from littoral.cli import terminal
from littoral.cli.inputs import Inputs, with_inputs
from littoral.cli.terminal import say
from littoral.defaults import DEFAULT_RULES
from littoral.problems import counted, listed, refuse

if TYPE_CHECKING:
    from littoral.api.run import Run

app = typer.Typer()

REASONS_SHOWN = 4


@app.command()
def demo(out: terminal.Out = Path("demo"), replace: terminal.Replace = False) -> None:
    """Classify a small invented survey, to see what littoral does."""
    from littoral.files import example_survey

    say("These lakes and their data are invented.")
    _run(example_survey(), out, True, replace, None)


@app.command()
def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The project's folder.")],
) -> None:
    """Start a project folder, with blank workbooks and a file that remembers the settings."""
    littoral.init(folder)
    say(f"Made {folder}. Put your files in its folders for invertebrates and chemistry.")
    say("Then, in the project's folder, run: littoral classify")
    say("Or double-click 'Edit rules' there, to classify and to try changes in a browser.")


@app.command()
@with_inputs
def classify(
    inputs: Inputs,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="The folder to write. A project makes its own."),
    ] = None,
    rules: Annotated[
        list[str] | None,
        typer.Option(
            metavar="R", help=f"A name, name@version or folder. Repeats. [default: {DEFAULT_RULES}]"
        ),
    ] = None,
    year: Annotated[
        int | None,
        typer.Option(
            metavar="Y", help="The year of the return. By default, the latest classified."
        ),
    ] = None,
    overrides: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Classes set by judgement, with who decided and why."),
    ] = None,
    templates: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Your own templates for the pages.")
    ] = None,
    no_reports: Annotated[
        bool, typer.Option("--no-reports", help="Write no pages and no workbook.")
    ] = False,
    replace: terminal.Replace = False,
) -> None:
    """Give each lake its classes and an audit page."""
    own = terminal.open_project(inputs.project)
    if out is None and own is None:
        cure = "Give --out DIR, or start a project: littoral init DIR"
        raise refuse("There is no folder to write to.", cure)
    settings = inputs.settings(rules=rules, year=year, overrides=overrides)
    if own:
        say(f"Using the project {own.path}")
        templates = templates or own.templates
    with own.new_run() if own and not out else nullcontext(out) as folder:
        assert folder
        _run(settings, folder, not no_reports, replace, templates)


def _run(
    settings: dict[str, Any], out: Path, reports: bool, replace: bool, templates: Path | None
) -> None:
    with terminal.progress() as progress:
        from littoral.api.folder import require_room

        require_room(out, replace)
        run = littoral.classify(**settings, progress=progress)
        run.write(out, reports=reports, replace=replace, templates=templates, progress=progress)
    _summarise(run, out, reports)


def _summarise(run: "Run", out: Path, reports: bool) -> None:
    summary = run.summary
    parts = (
        counted(summary.visits, "visit"),
        counted(summary.years, "year") + " of chemistry",
    )
    say(f"{counted(summary.lakes, 'lake')}: {listed(parts)}.")
    say(f"Rules: {run.classification.caption}.")
    for tally in (tally for tally in summary.tallies if tally.rows):
        done = "classified" if tally.classes else "worked out"
        warning = " These rest on provisional figures." * tally.provisional
        share = f"{tally.known:,} of {counted(tally.rows, tally.noun)}"
        say(f"\n{tally.title}: {share} {done}.{warning}")
        if classes := ", ".join(f"{c.rows:,} {c.name}" for c in tally.classes if c.rows):
            say(f"  {classes}")
        for reason, rows in tally.reasons[:REASONS_SHOWN]:
            say(f"  {rows:,} not {done}: {reason}")
        if rest := sum(rows for _, rows in tally.reasons[REASONS_SHOWN:]):
            say(f"  {rest:,} not {done} for other reasons")
        if tally.classes:
            have = summary.lakes - tally.unclassified_lakes
            say(f"  In the return for {summary.year}: {have:,} of {counted(summary.lakes, 'lake')}")
    kinds = [decision.kind for decision in run.classification.decisions]
    if kinds:
        made = listed(counted(kinds.count(kind), kind) for kind in dict.fromkeys(kinds))
        say(f"\n{made}: see {out / 'decisions.csv'}")
    idle = sorted(
        run.classification.idle_overrides, key=lambda override: (-override.year, override.row)
    )
    for override in idle[:REASONS_SHOWN]:
        say(f"  Not in this return: the override of {override.lake} for {override.year}")
    if rest := len(idle[REASONS_SHOWN:]):
        say(f"  Not in this return: {counted(rest, 'other override')}")
    if summary.problems:
        effects = ", ".join(f"{effect}: {times:,}" for effect, times in summary.problems.items())
        say(f"\nProblems in the data ({effects}) are listed in {out / 'problems.csv'}")
        general = run.problems[run.problems["row"] == 0]
        for file, problem in zip(general["file"][:5], general["problem"][:5], strict=True):
            say(f"  {file}: {problem[:300]}")
    if questions := len(run.questions):
        say(f"{counted(questions, 'open question')} to answer: see {out / 'questions.csv'}")
    say(f"\nThe return for {summary.year}: {out / 'status.csv'}")
    say(f"Every visit and year: {out / 'results.csv'}")
    if reports:
        say(f"Open {out / 'index.html'} in a browser to see each lake.")


@app.command()
def changes(
    out: terminal.Out,
    runs: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[OLD_RUN NEW_RUN]", help="In a project, the last two by default."),
    ] = None,
    project: terminal.Project = None,
    replace: terminal.Replace = False,
) -> None:
    """Say which lakes changed class between two runs, and why."""
    if not runs and (own := terminal.open_project(project)):
        runs = own.runs()[-2:]
    if not runs or len(runs) != 2:
        raise refuse(
            "Two runs are needed.", "Give the folder of the earlier run, then of the later."
        )
    say(f"Comparing {runs[0]} with {runs[1]}")
    with terminal.progress() as progress:
        progress("Comparing")
        found = littoral.changes(*runs)
        found.write(out, replace=replace)
    terminal.say_moves(found.moves, out)


@app.command()
def evaluate(
    table: Annotated[
        Path, typer.Option(metavar="FILE", help="A column for each input, and a row for each case.")
    ],
    out: Annotated[Path, typer.Option(metavar="FILE.csv", help="The file to write.")],
    rules: terminal.Rules = DEFAULT_RULES,
    on: terminal.On = None,
    library: terminal.Libraries = None,
    column: terminal.Columns = None,
    sheet: terminal.Sheets = None,
    taxonomy: terminal.Taxonomy = None,
    replace: terminal.Replace = False,
) -> None:
    """Apply any rulebook to a table of its inputs, row by row."""
    from littoral.files import whole_file
    from littoral.report.tables import write_csv

    terminal.require_new_file(out, replace)
    if out.resolve() == table.resolve():
        raise refuse("The results would overwrite the table.", "Name another file.", str(out))
    rulebook = littoral.load_rulebook(rules, on=on, libraries=library or (), taxonomy=taxonomy)
    results = rulebook.evaluate_table(table, terminal.renamings(column), tuple(sheet or ()))
    with whole_file(out) as scratch:
        write_csv(results, scratch)
    cover = rulebook.book.cover
    say(f"{counted(len(results), 'row')} under {cover.caption}: {out}")
    if given := [name for name in results.attrs["given"] if name not in rulebook.book.inputs]:
        say(f"Taken from the table, and not worked out: {listed(given)}.")
    if incomplete := int((results["reasons"] != "").sum()):
        say(f"The 'reasons' column says why a result is missing in {counted(incomplete, 'row')}.")


@app.command()
def explain(
    run: Annotated[Path, typer.Argument(metavar="DIR", help="A run's folder.")],
    lake: Annotated[str, typer.Argument(metavar="LAKE", help="A lake's id or name.")],
) -> None:
    """Say how one lake of a run got its classes."""
    say(littoral.explain(run, lake))


@app.command()
def verify(
    run: Annotated[Path, typer.Argument(metavar="DIR", help="A run's folder.")],
    inputs: Annotated[
        list[Path] | None,
        typer.Option(metavar="DIR", help="A folder that now holds the input files. Repeats."),
    ] = None,
) -> None:
    """Recompute a run, and say whether its rules, taxonomy, data, software or results differ."""
    verification = littoral.verify(run, inputs or ())
    say(str(verification))
    raise typer.Exit(0 if verification.passed else 1)
