"""The commands that look up, check and import taxa."""

from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Exit, Option, Typer

import littoral
from littoral.cli import terminal
from littoral.cli.options import Given, Replace, flag, with_options
from littoral.cli.terminal import say
from littoral.options import LOADING, NAMING, TABLE
from littoral.problems import counted, listed, refuse

app = Typer(help="Look up, check and import taxon names.", no_args_is_help=True)

MEMBERS_SHOWN = 30
FIND_RULES = flag(str, metavar="RULES", help="Look among the taxa of this version of the rules.")


@app.command()
@with_options(*LOADING, rules=FIND_RULES)
def find(
    given: Given,
    name: Annotated[list[str], Argument(metavar="NAME", help="A name, a synonym or a code.")],
) -> None:
    """Show the taxon that a name or code means."""
    from littoral.check.findings import checklist_for
    from littoral.taxa.extend import load_checklist
    from littoral.taxa.names import Matcher

    settings, wanted = given.settings(*LOADING), " ".join(name)
    book = None
    if given.project() or given.typed.keys() - {"taxonomy"}:
        # A release keeps the taxa that it was sealed with. A draft's faults do not matter here.
        book = littoral.check_rules(given.rules(), **settings).book
    taxonomy = settings.get("taxonomy")
    checklist = checklist_for(book, taxonomy) if book else load_checklist(taxonomy)
    match = Matcher(checklist).match(wanted)
    if match.taxon is None:
        say(f"'{wanted}' {match.how}.")
        if match.suggestions:
            say(f"Did you mean {listed(match.suggestions, 'or')}?")
        raise Exit(1)
    taxon = checklist.taxa[match.taxon]
    members = [other for other, its in checklist.taxa.items() if its.parent == match.taxon]
    if len(members) > MEMBERS_SHOWN:
        members[MEMBERS_SHOWN:] = ["..."]
    say(match.taxon)
    for label, text in {
        "matched by": match.how,
        "rank": taxon.rank,
        "Furse code": taxon.code or "none known",
        "within": " > ".join(reversed(list(checklist.lineage(taxon.parent)))),
        "synonyms": ", ".join(taxon.synonyms),
        "checked": f"in {taxon.checked}'s dictionary" if taxon.checked else "no",
        "holds": ", ".join(members),
    }.items():
        if text:
            say(f"  {label + ':':12}{text}")


Files = Annotated[
    list[Path] | None, Argument(metavar="[FILE]...", help="Files of counts, or lists of names.")
]
NAMES = flag(
    Path,
    "--names",
    "--out",
    metavar="FILE.csv",
    help="The names file to read, and to add unknown names to. [default: names.csv]",
)
CHECK_RULES = flag(str, metavar="R", help="By default, the project's or the shipped rules.")


@app.command()
@with_options(*NAMING, invertebrates=Files, names=NAMES, rules=CHECK_RULES)
def check(given: Given) -> None:
    """List each name beside its taxon, and put the unknown ones in a file for you to confirm."""
    from littoral.classifying.resolve import unknown_names
    from littoral.runs.names_file import write_names_file

    settings = given.settings(*NAMING)
    if "invertebrates" not in settings:
        raise refuse("There is no file to check.", "Give a file of counts.")
    names = settings.pop("names", Path("names.csv"))
    table = littoral.check_names(
        **settings, rules=given.rules(), names=names if names.exists() else None
    )
    width = min(max(map(len, table["recorded"]), default=0), 40)
    for recorded, taxon, how, suggestions, _ in table[::-1].itertuples(index=False):
        said = f"{taxon} ({how})".removesuffix(" (name)") if taxon else f"? {how}"
        nearest = f". Nearest: {suggestions}" if suggestions else ""
        say(f"{recorded:{width}}  {said}{nearest}")
    unknown = unknown_names(table)
    say(f"\n{len(table) - len(unknown):,} of {counted(len(table), 'name')} resolved.")
    if len(unknown):
        if names.suffix.lower() == ".csv":
            write_names_file(unknown, names)
        else:
            say(f"Only a CSV file can be added to, so copy the unknown names into {names}.")
        say(f"In {names}, type the right name or 'leave out' under 'means'.")
        say(f'Then classify with: --names "{names}"')
        raise Exit(1)


@app.command("import")
@with_options(*TABLE, project=False)
def import_(
    given: Given,
    table: Annotated[Path, Argument(metavar="FILE", help="A table of ranks, or a dictionary.")],
    out: Annotated[Path, Option(metavar="FILE.yaml", help="The file to write.")],
    replace: Replace = False,
) -> None:
    """Turn an agency's table of taxa into a file for --taxonomy."""
    terminal.require_new_file(out, replace)
    if out.suffix.lower() not in (".yaml", ".yml"):
        raise BadParameter("its name must end in .yaml", param_hint="--out")
    imported = littoral.import_taxa(table, out, **given.typed)
    for note in imported.notes:
        say(note)
    say(f"{counted(imported.taxa, 'taxon', 'taxa')}, {imported.new:,} of them new.")
    say(f'Classify with: --taxonomy "{out}"')
