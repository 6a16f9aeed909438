"""The commands that copy, check, compare and release rulebooks."""

import sys
import threading
from pathlib import Path
from typing import Annotated

import typer

import littoral
from littoral.cli import terminal
from littoral.cli.inputs import Inputs, with_inputs
from littoral.cli.terminal import say
from littoral.problems import Problem, counted

app = typer.Typer(help="Copy, check, compare and release rulebooks.", no_args_is_help=True)

_HELP = "A name, a name@version, or a folder."
Rulebook = Annotated[str, typer.Argument(metavar="RULES", help=_HELP)]
Old = Annotated[str, typer.Argument(metavar="OLD", help=_HELP)]
New = Annotated[str, typer.Argument(metavar="NEW", help=_HELP)]
Folder = Annotated[Path, typer.Argument(metavar="DIR", help="The draft's folder.")]


@app.command("list")
def list_(library: terminal.Libraries = None) -> None:
    """List the rulebooks and their versions."""
    rows = [("Rules", "Status", "In force", "Where", "Title")]
    for version in littoral.list_rules(library or ()):
        cover = version.cover
        dates = cover.in_force or ("" if cover.status == "draft" else "until superseded")
        rows.append((cover.label, cover.status, str(dates), cover.jurisdiction or "", cover.title))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        say("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())


@app.command()
def schema() -> None:
    """Print the JSON Schema with which a text editor can complete and check rule files."""
    from littoral.rulebook.schema import schema_text

    say(schema_text().rstrip())


@app.command()
def new(rules: Rulebook, folder: Folder, library: terminal.Libraries = None) -> None:
    """Start a draft: a complete copy of a rulebook, for you to edit."""
    littoral.new_draft(rules, folder, library or ())
    say(f"The draft is in {folder}. Edit its files in any text editor, then:")
    say(f'  littoral rules check "{folder}"')


def _fail(problems: "list[Problem] | tuple[Problem, ...]", closing: str) -> None:
    for problem in problems:
        say(f"{problem}\n")
    say(f"{counted(len(problems), 'problem')}. {closing}".strip())
    raise typer.Exit(1)


@app.command()
def check(
    rules: Rulebook, library: terminal.Libraries = None, taxonomy: terminal.Taxonomy = None
) -> None:
    """Report every fault in a rulebook, and run its worked examples."""
    findings = littoral.check_rules(rules, library or (), taxonomy)
    if findings.book is None or findings.problems:
        _fail(
            findings.problems,
            "" if findings.faults else "The draft can be tried, but not released.",
        )
    assert findings.book
    examples = sum(len(entry.value.examples) for entry in findings.book.entries.values())
    passed = counted(examples, "worked example")
    say(f"{findings.book.cover.caption} has no faults, and passes {passed}.")
    if not findings.book.seal:
        from littoral.api.diff import stale_marks

        for problem in stale_marks(findings.book):
            say(f"\nNote: {problem}")


@app.command()
def release(folder: Folder, taxonomy: terminal.Taxonomy = None) -> None:
    """Seal a draft, so that its meaning can never change."""
    from littoral.api.drafts import UNEXPLAINED, Unfit

    try:
        book = littoral.release(folder, taxonomy)
    except Unfit as unfit:
        _fail(unfit.problems, "Nothing was released.")
    dates = book.cover.in_force or "with no dates"
    say(f"{book.cover.label} is released, in force {dates}.")
    say(f"Its seal is {book.seal and book.seal.sha256}. Keep the whole folder.")
    if book.cover.changes in (None, UNEXPLAINED):
        say("Now say what changed and why under 'changes:' in rulebook.yaml, which is not sealed.")


@app.command()
def diff(
    old: Old,
    new: New,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE.html", help="Also write a page, or a folder with one."),
    ] = None,
    library: terminal.Libraries = None,
    taxonomy: terminal.Taxonomy = None,
    replace: terminal.Replace = False,
) -> None:
    """Say what changed between two versions."""
    found = littoral.diff(old, new, library or (), taxonomy)
    say(str(found))
    if out:
        page = out if out.suffix.lower() in (".html", ".htm") else out / "index.html"
        terminal.require_new_file(page, replace)
        say(f"\nThe page is {found.write(page)}")


@app.command()
@with_inputs
def impact(
    inputs: Inputs,
    old: Old,
    new: New,
    out: terminal.Out,
    sweep: Annotated[
        str | None,
        typer.Option(
            metavar="VALUE@THRESHOLD=FROM:TO", help="Slide one threshold, such as anc@20=12:38."
        ),
    ] = None,
    replace: terminal.Replace = False,
) -> None:
    """Run two versions on the same data, and list the lakes that move."""
    settings = inputs.settings()
    with terminal.progress() as progress:
        found = littoral.impact(old, new, **settings, sweep=sweep, progress=progress)
        found.write(out, replace=replace)
    terminal.say_moves(found.moves, out)


@app.command()
@with_inputs
def edit(
    inputs: Inputs,
    rules: Annotated[
        str | None,
        typer.Argument(metavar="[DIR]", help="A draft's folder. By default, the rules in force."),
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="By default, any that is free.")] = 0,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print the address.")
    ] = False,
) -> None:
    """Edit a draft in a browser, and watch the lakes move."""
    import webbrowser

    with terminal.progress() as progress:
        progress("Reading the survey")
        from littoral.workspace.server import listen
        from littoral.workspace.session import Session

        project = terminal.open_project(inputs.project)
        session = Session(
            terminal.with_one_rulebook(inputs.settings(rules=rules))["rules"],
            lambda: inputs.settings(overrides=None, year=None),
            project,
            # Someone who double-clicks a new project's launcher has no data yet.
            forgiving=bool(project and not (inputs.invertebrates or inputs.chemistry)),
        )
        session.view(session.open())
        server, address = listen(session, port)
    say(f"The editor is at {address}")
    say("Keep this window open while you edit. To stop, close it or press Ctrl+C.")
    sys.stdout.flush()
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    server.serve_forever()


@app.command()
def page(
    rules: Rulebook,
    out: Annotated[Path, typer.Option(metavar="FILE.html", help="The page to write.")],
    library: terminal.Libraries = None,
    replace: terminal.Replace = False,
) -> None:
    """Write a rulebook as one readable page, to attach to a regulation."""
    terminal.require_new_file(out, replace)
    littoral.load_rulebook(rules, libraries=library or ()).write_page(out)
    say(f"The page is {out}")
