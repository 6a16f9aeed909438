"""The commands that look up, check and import taxa."""

from pathlib import Path
from typing import Annotated

import typer

import littoral
from littoral.cli import terminal
from littoral.cli.terminal import say
from littoral.problems import counted, listed, refuse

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


@app.command()
def check(
    files: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[FILE]...", help="Files of counts, or lists of names."),
    ] = None,
    names: Annotated[
        Path | None,
        typer.Option(
            "--names",
            "--out",
            metavar="FILE.csv",
            help="The names file to read, and to add unknown names to. [default: names.csv]",
        ),
    ] = None,
    rules: Annotated[
        str | None,
        typer.Option(metavar="R", help="By default, the project's or the shipped rules."),
    ] = None,
    library: terminal.Libraries = None,
    taxonomy: terminal.Taxonomy = None,
    column: terminal.Columns = None,
    sheet: terminal.Sheets = None,
    layout: terminal.Layouts = None,
    project: terminal.Project = None,
) -> None:
    """List each name beside its taxon, and put the unknown ones in a file for you to confirm."""
    from littoral.api.taxa import unknown_names, write_names_file

    settings = terminal.settings(
        terminal.open_project(project),
        invertebrates=files,
        rules=rules,
        on=None,
        libraries=library,
        taxonomy=taxonomy,
        names=names,
        columns=column,
        sheets=sheet,
        layouts=layout,
    )
    if "invertebrates" not in settings:
        raise refuse("There is no file to check.", "Give a file of counts.")
    names = Path(settings.pop("names", "names.csv"))
    settings = terminal.with_one_rulebook(settings)
    table = littoral.check_names(**settings, names=names if names.exists() else None)
    width = min(max(map(len, table["recorded"]), default=0), 40)
    for recorded, taxon, how, suggestions, _ in table[::-1].itertuples(index=False):
        said = f"{taxon} ({how})".removesuffix(" (name)") if taxon else f"? {how}"
        say(f"{recorded:{width}}  {said}{suggestions and f'. Nearest: {suggestions}'}")
    unknown = unknown_names(table)
    say(f"\n{len(table) - len(unknown):,} of {counted(len(table), 'name')} resolved.")
    if len(unknown):
        if names.suffix.lower() == ".csv":
            write_names_file(unknown, names)
        else:
            say(f"Only a CSV file can be added to, so copy the unknown names into {names}.")
        say(f"In {names}, type the right name or 'leave out' under 'means'.")
        say(f'Then classify with: --names "{names}"')
        raise typer.Exit(1)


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
