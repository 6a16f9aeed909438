"""The commands that classify lakes and explain the results."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import littoral
from littoral.cli import terminal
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
    from littoral.files import shipped

    files = [
        shipped("examples") / "survey" / f"invented-{part}.csv"
        for part in ("invertebrates", "chemistry", "lakes")
    ]
    say("These lakes and their data are invented.")
    classify(out, files[:1], files[1:2], files[2], replace=replace)


@app.command()
def classify(
    out: terminal.Out,
    invertebrates: terminal.Invertebrates = None,
    chemistry: terminal.Chemistry = None,
    lakes: terminal.Lakes = None,
    rules: terminal.Rules = DEFAULT_RULES,
    on: terminal.On = None,
    library: terminal.Libraries = None,
    taxonomy: terminal.Taxonomy = None,
    names: terminal.Names = None,
    column: terminal.Columns = None,
    sheet: terminal.Sheets = None,
    layout: terminal.Layouts = None,
    no_reports: Annotated[
        bool, typer.Option("--no-reports", help="Write tables, but no pages.")
    ] = False,
    replace: terminal.Replace = False,
) -> None:
    """Give each lake its classes and an audit page."""
    with terminal.progress() as progress:
        from littoral.api.folder import require_room

        require_room(out, replace)
        run = littoral.classify(
            invertebrates,
            chemistry,
            lakes,
            rules=rules,
            on=on,
            libraries=library or (),
            taxonomy=taxonomy,
            names=names,
            columns=terminal.renamings(column),
            sheets=sheet or (),
            layouts=layout or (),
            progress=progress,
        )
        run.write(out, reports=not no_reports, replace=replace, progress=progress)
    _summarise(run, out, not no_reports)


def _summarise(run: "Run", out: Path, reports: bool) -> None:
    summary, cover = run.summary, run.assessment.book.cover
    parts = (
        counted(summary.visits, "visit"),
        counted(summary.years, "year") + " with chemistry alone",
    )
    say(f"{counted(summary.lakes, 'lake')}: {listed(parts)}.")
    say(f"Rules: {cover.caption}.")
    for tally in (tally for tally in summary.tallies if tally.rows):
        classes = ", ".join(f"{count.rows:,} {count.name}" for count in tally.classes if count.rows)
        say(f"\n{tally.title}: {tally.known:,} of {counted(tally.rows, tally.noun)} classified.")
        if classes:
            say(f"  {classes}{'. These rest on provisional figures.' * tally.provisional}")
        for reason, rows in tally.reasons[:REASONS_SHOWN]:
            say(f"  {rows:,} not classified: {reason}")
        if rest := sum(rows for _, rows in tally.reasons[REASONS_SHOWN:]):
            say(f"  {rest:,} not classified for other reasons")
    if summary.problems:
        effects = ", ".join(f"{effect}: {times:,}" for effect, times in summary.problems.items())
        say(f"\nProblems in the data ({effects}) are listed in {out / 'problems.csv'}")
        general = run.problems[run.problems["row"] == 0]
        for file, problem in zip(general["file"][:5], general["problem"][:5], strict=True):
            say(f"  {file}: {problem[:300]}")
    say(f"\nResults: {out / 'results.csv'}")
    if reports:
        say(f"Open {out / 'index.html'} in a browser to see each lake.")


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
    replace: terminal.Replace = False,
) -> None:
    """Apply any rulebook to a table of its inputs, row by row."""
    from littoral.files import whole_file
    from littoral.report.tables import write_csv

    terminal.require_new_file(out, replace)
    if out.resolve() == table.resolve():
        raise refuse("The results would overwrite the table.", "Name another file.", str(out))
    rulebook = littoral.load_rulebook(rules, on=on, libraries=library or ())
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
