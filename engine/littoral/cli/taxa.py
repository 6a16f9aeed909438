"""The commands that look up, check and import taxa."""

from pathlib import Path
from typing import Annotated

import typer

import littoral
from littoral.cli import terminal
from littoral.cli.terminal import say
from littoral.problems import counted, listed

app = typer.Typer(help="Look up, check and import taxon names.", no_args_is_help=True)

MEMBERS_SHOWN = 30


@app.command()
def find(
    name: Annotated[list[str], typer.Argument(metavar="NAME", help="A name, a synonym or a code.")],
    taxonomy: terminal.Taxonomy = None,
) -> None:
    """Show the taxon that a name or code means."""
    from littoral.taxa.extend import load_checklist
    from littoral.taxa.names import Matcher

    checklist, wanted = load_checklist(taxonomy), " ".join(name)
    match = Matcher(checklist).match(wanted)
    if match.taxon is None:
        say(f"'{wanted}' {match.how}.")
        if match.suggestions:
            say(f"Did you mean {listed(match.suggestions, 'or')}?")
        raise typer.Exit(1)
    taxon = checklist.taxa[match.taxon]
    members = [other for other, its in checklist.taxa.items() if its.parent == match.taxon]
    say(match.taxon)
    for label, text in {
        "matched by": match.how,
        "rank": taxon.rank,
        "Furse code": taxon.code or "none known",
        "within": " > ".join(reversed(list(checklist.lineage(taxon.parent)))),
        "synonyms": ", ".join(taxon.synonyms),
        "holds": ", ".join(members[:MEMBERS_SHOWN]) + ", ..." * (len(members) > MEMBERS_SHOWN),
    }.items():
        if text:
            say(f"  {label + ':':12}{text}")


@app.command("import")
def import_(
    table: Annotated[
        Path, typer.Argument(metavar="FILE", help="A table with a column for each rank.")
    ],
    out: Annotated[Path, typer.Option(metavar="FILE.yaml", help="The file to write.")],
    column: terminal.Columns = None,
    sheet: terminal.Sheets = None,
    replace: terminal.Replace = False,
) -> None:
    """Turn an agency's table of taxa into a file for --taxonomy."""
    terminal.require_new_file(out, replace)
    if out.suffix.lower() not in (".yaml", ".yml"):
        raise typer.BadParameter("its name must end in .yaml", param_hint="--out")
    imported = littoral.import_taxa(table, out, terminal.renamings(column), sheet or ())
    for note in imported.notes:
        say(note)
    say(f"{counted(imported.taxa, 'taxon', 'taxa')}, {imported.new:,} of them new.")
    say(f'Classify with: --taxonomy "{out}"')
