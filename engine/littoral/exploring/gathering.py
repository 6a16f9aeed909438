"""Gathering the sites: from a survey, or from tables of counts and of variables."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain

import numpy as np
import pandas as pd

from littoral.arrays import Bools, Floats, Ints
from littoral.classifying.assessment import Assessment
from littoral.classifying.certainty import meets_objective
from littoral.evaluate.reasons import commonest_reasons
from littoral.exploring.settings import SurveyVariables
from littoral.exploring.sites import NAMED, Sites, Variable, some, variable_of
from littoral.kinds.common.fieldwork import Remarks
from littoral.kinds.common.levels import ValueType
from littoral.problems import counted, listed, refuse
from littoral.rulebook.book import Book
from littoral.rulebook.drafting import new_name
from littoral.survey.readers.plain import PlainTable
from littoral.survey.records import lake_codes
from littoral.survey.spelling import squashed

LIMIT_SITES = 20_000
LIMIT_CELLS = 20_000_000


def _require_modest(sites: int, taxa: int) -> None:
    if sites > LIMIT_SITES or sites * taxa > LIMIT_CELLS:
        what = f"{sites:,} sites with {taxa:,} taxa are too many to explore."
        raise refuse(what, f"The limits are {LIMIT_SITES:,} sites, and {LIMIT_CELLS:,} cells.")


def _each_once(reasons: Remarks, among: Bools) -> list[tuple[int, str]]:
    """Count each row under the commonest of its reasons, so that the counts add up."""
    left, tally = among.copy(), list[tuple[int, str]]()
    while len(tally) < NAMED and (chief := commonest_reasons(reasons, left, 1)):
        before, text = int(left.sum()), chief[0][1]
        for rows in (rows for own, rows in reasons if own == text):
            left[rows] = False
        tally.append((before - int(left.sum()), text))
    return [*tally, (int(left.sum()), "other reasons")] if left.any() else tally


def _visits(assessment: Assessment, settings: SurveyVariables, notes: list[str]) -> Ints:
    evaluation, rows = assessment.evaluation, assessment.fieldwork.rows
    usable = rows.is_visit & ~assessment.fieldwork.uncounted
    reasons = list(assessment.fieldwork.not_counted)
    for _, uncounted in reasons:
        usable[uncounted] = False
    if settings.accepted_by in assessment.book.entries:
        usable &= ~np.isnan(evaluation[settings.accepted_by])
        reasons += evaluation.reasons[settings.accepted_by]
    why = _each_once(reasons, rows.is_visit & ~usable)
    at = np.flatnonzero(usable)
    if settings.pressure in assessment.book.entries:
        lacking = np.isnan(evaluation[settings.pressure])
        at = at[np.argsort(~lacking[at], kind="stable")]
    _, last = np.unique(rows.lake[at][::-1], return_index=True)
    if spare := len(at) - len(last):
        why.append((spare, "each lake gives only its latest visit, with chemistry if it can"))
    if why:
        visits = counted(int(rows.is_visit.sum()), "visit")
        notes.append(f"{len(last):,} of {visits} can be used. Each of the rest is counted once.")
        notes += [f"{counted(times, 'visit')} left out: {text}." for times, text in why]
    water = assessment.survey.water
    if len(water) and not np.isin(rows.lake[at], lake_codes(water)).all():
        cure = "If their sites are named apart, give --lakes."
        notes.append(f"Some lakes have no water sample. {cure}")
    return at[::-1][last]


def _counts(
    assessment: Assessment, at: Ints, leaving_out: Iterable[str]
) -> tuple[list[str], Floats]:
    """Give the taxa caught on some visits, and a table of the visits by those taxa."""
    catches, groups = assessment.fieldwork.catches, assessment.book.cover.groups
    place = np.full(assessment.evaluation.rows, -1)
    place[at] = np.arange(len(at))
    left_out = catches.within((group for group in leaving_out if group in groups), groups)
    records = (place[catches.row] >= 0) & ~left_out[catches.taxon]
    taxa, column = np.unique(catches.taxon[records], return_inverse=True)
    _require_modest(len(at), len(taxa))
    counts = np.zeros((len(at), len(taxa)))
    counts[place[catches.row[records]], column] = catches.individuals[records]
    return [assessment.checklist.names[number] for number in taxa.tolist()], counts


def _with_own_edges(x: Variable, assessment: Assessment, at: Ints) -> Variable:
    if x.boundary is None or x.boundary.depends_on is None:
        return x
    values = assessment.evaluation.rounded(x.boundary.depends_on)[at]
    return replace(x, site_edges=x.boundary.edges_at(values))


def _passes(assessment: Assessment, pressure: Variable | None, at: Ints) -> Variable | None:
    if pressure is None or pressure.boundary is None:
        return None
    name = pressure.boundary.classed_by
    classes = assessment.evaluation[name][at]
    return Variable(name, "", "", meets_objective(assessment.book, name, classes))


def from_survey(assessment: Assessment, settings: SurveyVariables) -> Sites:
    """Take one visit to each lake, so that every site is independent."""
    book, fieldwork, notes = assessment.book, assessment.fieldwork, list[str]()
    at, groups = _visits(assessment, settings, notes), book.cover.groups
    numbers = {name for name in book.results if book.types[name] == ValueType.NUMBER}

    def measured(names: Iterable[str]) -> list[Variable]:
        rounded = assessment.evaluation.rounded
        return [variable_of(book, name, rounded(name)[at]) for name in names if name in numbers]

    lists = settings.variables, settings.surfaces, settings.gradients, settings.inferred
    wanted = dict.fromkeys(chain(*lists, [settings.pressure]))
    variables = {own.name: own for own in measured(wanted)}
    unknown = [name for name in (*wanted, *settings.richness) if name not in numbers]
    unknown += [group for group in settings.leaving_out if group not in groups]
    richness = []
    for title, rule in settings.more_richness.items():
        if absent := [group for group, _ in rule.groups() if group not in groups]:
            unknown += absent
        else:
            richness.append(Variable(title, title, "", rule.tally(fieldwork.catches, groups)[at]))
    if unknown:
        notes.append(
            f"The settings name {listed(unknown)}, which {book.cover.label} does not have."
        )
    if pressure := variables.get(settings.pressure):
        variables[pressure.name] = _with_own_edges(pressure, assessment, at)
        lacking = np.isin(np.arange(assessment.evaluation.rows), at[~pressure.known])
        for times, text in _each_once(assessment.evaluation.reasons[pressure.name], lacking):
            notes.append(f"{counted(times, 'lake')} with no {book.short(pressure.name)}: {text}.")
    return Sites(
        assessment.survey.lakes["lake"].take(fieldwork.rows.lake[at]).tolist(),
        *_counts(assessment, at, settings.leaving_out),
        variables,
        *lists,
        richness=[*richness, *measured(settings.richness)],
        metrics=measured(book.reads.get(settings.accepted_by, ())),
        passes=_passes(assessment, pressure, at),
        notes=notes,
    ).tidied()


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


def _taxon_columns(plain: PlainTable, key: int, notes: list[str]) -> dict[int, Floats]:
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
    _require_modest(len(sheet), len(columns))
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
        own = Variable("", "", "", values)
        if title in book.entries:
            own = variable_of(book, title, values)
        name = new_name(title, variables)
        variables[name] = replace(own, name=name, title=title, unit="")
    return variables


def from_tables(
    community: PlainTable, environment: PlainTable | None, book: Book, most: int
) -> Sites:
    notes: list[str] = []
    key, names = _names(community)
    counts, variables = _taxon_columns(community, key, notes), {}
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
