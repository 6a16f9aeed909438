"""Sites from two tables, of counts and of variables, each with a row for each site."""

from dataclasses import replace
from itertools import chain

import numpy as np
import pandas as pd

from littoral.arrays import Floats
from littoral.exploring.sites import Sites, Variable, require_modest, some, variable_of
from littoral.problems import counted, listed, refuse
from littoral.rulebook.book import Book
from littoral.rulebook.drafting import new_name
from littoral.survey.readers.plain import PlainTable
from littoral.survey.spelling import squashed


def _names(plain: PlainTable, heading: str = "") -> tuple[int, "pd.Index[str]"]:
    """Give the column that names the sites: one with this heading, or else the first that can."""
    sheet = plain.sheet
    if sheet.find("taxon") == 0:
        cure = "Give each site a row, and each taxon a column: in Excel, paste it transposed."
        raise refuse("This table has a row for each taxon.", cure, sheet.label)
    same = [i for i, h in enumerate(sheet.headings) if heading and (h or "").casefold() == heading]
    headed = sorted(i for r, i in sheet.roles.items() if r in ("site", "lake", "name", "sample"))
    distinct = (i for i in headed if len(plain.words(i).present()) == len(sheet))
    column = next(chain(same, distinct), 0)
    names = pd.Index(plain.words(column).tolist(), dtype="str")
    cure = "Name each site once, in the first column or in one headed 'site'."
    plain.sheet.refuse_cells(names == "", column, "the site is not named.", cure)
    plain.sheet.refuse_cells(names.str.casefold().duplicated(), column, "'{}' is repeated.", cure)
    return column, names


def _counts(plain: PlainTable, key: int, notes: list[str]) -> dict[int, Floats]:
    words, sheet = plain.vocabulary, plain.sheet
    others = squashed(words.not_taxa)
    columns, skipped = [], []
    for i, heading in enumerate(sheet.headings):
        if not heading or i == key:
            continue
        if i in sheet.roles.values() or squashed([heading]) & others or words.is_total(heading):
            skipped.append(plain.heading(i))
        else:
            columns.append(i)
    if skipped:
        notes.append(f"Not taken for taxa: {some(skipped)}.")
    require_modest(len(sheet), len(columns))
    found = plain.counts(columns)
    if not found:
        raise refuse("There are no taxa here.", "Give each taxon a column.", sheet.label)
    return found


def _variables(
    plain: PlainTable, heading: str, names: "pd.Index[str]", book: Book, notes: list[str]
) -> dict[str, Variable]:
    """Give each variable at the named sites. `heading` is over the names in the counts."""
    key, own_names = _names(plain, heading.casefold())
    rows = own_names.str.casefold().get_indexer(names.str.casefold())
    if (rows < 0).all():
        what = f"The two tables have no site in common: '{names[0]}' is not here."
        raise refuse(what, "Name the sites alike in the first column of each.", plain.sheet.label)
    if lacking := names[rows < 0].tolist():
        notes.append(f"{counted(len(lacking), 'site')} with no variables: {some(lacking)}.")
    if unused := own_names.delete(rows[rows >= 0]).tolist():
        notes.append(f"{counted(len(unused), 'site')} with no counts: {some(unused)}.")
    if labels := [plain.heading(i) for i in sorted(plain.labels - {key})]:
        notes.append(f"Not taken for variables: {some(labels)}.")
    variables: dict[str, Variable] = {}
    for i, column in plain.numbers({key, *plain.labels}, notes).items():
        title, values = plain.heading(i), np.where(rows < 0, np.nan, column[rows])
        # As in `evaluate`, a value's exact name means that it is in the rulebook's unit.
        edges = variable_of(book, title, values).edges if title in book.entries else ()
        name = new_name(title, variables)
        variables[name] = Variable(name, title, "", values, edges)
    return variables


def from_tables(
    community: PlainTable, environment: PlainTable | None, book: Book, most: int
) -> Sites:
    notes: list[str] = []
    key, names = _names(community)
    counts, variables = _counts(community, key, notes), {}
    if environment:
        variables = _variables(environment, community.heading(key), names, book, notes)
    table = np.column_stack(list(counts.values()))
    richness = Variable("taxa", "Taxa present", "", (table > 0).sum(axis=1, dtype=np.float64))
    taxa = [community.heading(i) for i in counts]
    sites = Sites(names.tolist(), taxa, table, variables, richness=[richness], notes=notes)
    sites = sites.tidied()
    every = list(sites.variables)
    if every and not any(own.edges for own in sites.variables.values()):
        banded = listed((name for n in book.cover.reports for name in book.cuts[n]), "or")
        notes.append(f"No edges are drawn, as no variable is headed exactly {banded}.")
    if len(every) > most:
        notes.append(f"Only the first {most} variables get surfaces, curves and inference.")
    first = every[:most]
    return replace(sites, constraints=every, surfaces=first, gradients=first, inferred=first)
