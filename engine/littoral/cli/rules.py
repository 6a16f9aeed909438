"""The commands that copy, check, compare and release rulebooks."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, NoReturn

from typer import Argument, Exit, Option, Typer

import littoral
from littoral.cli import terminal
from littoral.cli.options import Given, Out, Replace, with_options
from littoral.cli.terminal import say
from littoral.cli.workspace import NoBrowser, Port, serve
from littoral.options import FINDING, IMPACT, LOADING, SURVEY, project_file
from littoral.problems import Problem, counted

app = Typer(help="Copy, check, compare and release rulebooks.", no_args_is_help=True)

_HELP = "A name, a name@version, or a folder."
Rulebook = Annotated[str, Argument(metavar="RULES", help=_HELP)]
Old = Annotated[str, Argument(metavar="OLD", help=_HELP)]
New = Annotated[str, Argument(metavar="NEW", help=_HELP)]
Draft = Annotated[
    str | None, Argument(metavar="[DIR]", help="A draft's folder. By default, the rules in force.")
]
Folder = Annotated[Path, Argument(metavar="DIR", help="The draft's folder.")]


@app.command("list")
@with_options(*FINDING)
def list_(given: Given) -> None:
    """List the rulebooks and their versions, and say which one each name means."""
    from littoral.api.options import options_for
    from littoral.review.listing import VersionList

    listing = VersionList(options_for(FINDING, **given.settings(*FINDING)))
    rows = [("Rules", "Status", "In force", "Where", "Title")]
    for version in listing.versions:
        cover = version.cover
        dates = cover.in_force or ("" if cover.status == "draft" else "until superseded")
        rows.append((cover.label, cover.status, str(dates), cover.jurisdiction or "", cover.title))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        say("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())
    say("\n".join(["", *listing.meanings(), *listing.corrections()]))
    if listing.is_faulty:
        raise Exit(1)


@app.command()
def schema() -> None:
    """Print the JSON Schema with which a text editor can complete and check rule files."""
    from littoral.rulebook.schema import schema_text

    say(schema_text().rstrip())


@app.command()
@with_options(*FINDING)
def new(given: Given, rules: Rulebook, folder: Folder) -> None:
    """Start a draft: a complete copy of a rulebook, for you to edit."""
    littoral.new_draft(rules, folder, **given.settings(*FINDING))
    say(f"The draft is in {folder}. Edit its files in any text editor, then:")
    say(f'  littoral rules check "{folder}"')


def _fail(problems: Sequence[Problem], closing: str) -> NoReturn:
    for problem in problems:
        say(f"{problem}\n")
    say(f"{counted(len(problems), 'problem')}. {closing}".strip())
    raise Exit(1)


@app.command()
@with_options(*LOADING)
def check(given: Given, rules: Rulebook) -> None:
    """Report every fault in a rulebook, and run its worked examples."""
    findings = littoral.check_rules(rules, **given.settings(*LOADING))
    if findings.book is None or findings.problems:
        closing = "" if findings.faults else "The draft can be tried, but not released."
        _fail(findings.problems, closing)
    examples = sum(len(entry.value.examples) for entry in findings.book.entries.values())
    passed = counted(examples, "worked example")
    say(f"{findings.book.cover.caption} has no faults, and passes {passed}.")
    if not findings.book.seal:
        from littoral.api.options import options_for
        from littoral.review.sources import originals, stale_sources
        from littoral.rulebook.library import Library

        library = Library(options_for(FINDING, **given.settings(*FINDING)))
        for problem in stale_sources(findings.book, originals(findings.book, library)):
            say(f"\nNote: release will refuse this. {problem}")


@app.command()
@with_options(*FINDING)
def update(given: Given, folder: Folder) -> None:
    """Take up a correction to the version that a draft came from, and keep its own changes."""
    corrections = littoral.update_draft(folder, **given.settings(*FINDING))
    for correction in corrections:
        say(f"The draft now has the corrections of {correction.label}.")
        for place in dict.fromkeys(correction.kept):
            say(f"  Both had changed {place}. The draft keeps its own.")
    if not corrections:
        say("There is no correction for this draft to take up.")


@app.command()
@with_options("libraries", "taxonomy")
def release(
    given: Given,
    folder: Folder,
    by: Annotated[str | None, Option(metavar="NAME", help="Who made this version.")] = None,
    approved_by: Annotated[str | None, Option(metavar="NAME", help="Who approved it.")] = None,
    backdate: Annotated[
        str | None, Option(metavar="REASON", help="Why it starts on a day that is past.")
    ] = None,
) -> None:
    """Seal a draft, so that its meaning can never change. With no date, it starts today."""
    from littoral.api.releases import prepare_release
    from littoral.review.release import NotReleasable

    try:
        draft = prepare_release(folder, by, approved_by, backdate, **given.settings(*LOADING))
        effect = draft.effect
        book = draft.seal()
    except NotReleasable as refusal:
        _fail(refusal.problems, "Nothing was released.")
    dates = book.cover.in_force or "with no dates"
    say(f"{book.cover.label} is released, in force {dates}. {effect}".strip())
    for edit in (edit for change in draft.changes for edit in change.edits if edit.decisive):
        say(f"  {edit}")
    say(f"Its seal is {book.seal and book.seal.sha256}. Keep the whole folder.")
    if draft.options.project and not draft.library.holds(folder):
        say(f"It is not in the project's libraries, so '{book.cover.name}' alone will not find it.")


@app.command()
@with_options(*LOADING)
def history(
    given: Given,
    name: Annotated[str, Argument(metavar="NAME", help="A rulebook's name, such as wfd60.")],
    out: Annotated[Path | None, Option(metavar="FILE.html", help="Also write a page.")] = None,
    replace: Replace = False,
) -> None:
    """Say which version was in force when and where, who approved it, and what it changed."""
    found = littoral.history(name, **given.settings(*LOADING))
    say(str(found))
    if out:
        terminal.require_new_file(out, replace)
        say(f"\nThe page is {found.write(out)}")


@app.command()
@with_options(*LOADING)
def diff(
    given: Given,
    old: Old,
    new: New,
    out: Annotated[
        Path | None, Option(metavar="FILE.html", help="Also write a page, or a folder with one.")
    ] = None,
    replace: Replace = False,
) -> None:
    """Say what changed between two versions."""
    found = littoral.diff(old, new, **given.settings(*LOADING))
    say(str(found))
    if out:
        page = out if out.suffix.lower() in (".html", ".htm") else out / "index.html"
        terminal.require_new_file(page, replace)
        say(f"\nThe page is {found.write(page)}")


@app.command()
@with_options(*IMPACT)
def impact(
    given: Given,
    old: Old,
    new: Annotated[list[str], Argument(metavar="NEW...", help=f"{_HELP} Repeats.")],
    out: Out,
    sweep: Annotated[
        str | None,
        Option(
            metavar="VALUE@THRESHOLD=FROM:TO", help="Slide one threshold, such as anc@20=12:38."
        ),
    ] = None,
    replace: Replace = False,
) -> None:
    """Say what one change, or each of several options, would do to the return."""
    with terminal.progress() as progress:
        found = littoral.impact(old, new, **given.settings(*IMPACT), sweep=sweep, progress=progress)
        found.write(out, replace=replace)
    terminal.say_moves(found, out)


@app.command()
@with_options(*SURVEY, rules=Draft)
def edit(given: Given, port: Port = 0, no_browser: NoBrowser = False) -> None:
    """Edit a draft in a browser, and watch the lakes move."""
    with terminal.progress() as progress:
        progress("Reading the survey")
        from littoral.workspace.editor.mending import FaultyDraft
        from littoral.workspace.workspace import Workspace

        typed = {name: value for name, value in given.typed.items() if name != "rules"}
        workspace = Workspace(project_file(given.project_file), typed, given.rules())
        with suppress(FaultyDraft):
            workspace.editor.view(workspace.editor.open())
    serve(workspace, "The editor", port, no_browser)


@app.command()
@with_options(*LOADING)
def page(
    given: Given,
    rules: Rulebook,
    out: Annotated[Path, Option(metavar="FILE.html", help="The page to write.")],
    replace: Replace = False,
) -> None:
    """Write a rulebook as one readable page, to attach to a regulation."""
    terminal.require_new_file(out, replace)
    littoral.load_rulebook(rules, **given.settings(*LOADING)).write_page(out)
    say(f"The page is {out}")
