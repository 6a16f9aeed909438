"""Sites from a survey: one visit to each lake, so that every site is independent."""

from collections.abc import Iterable, Iterator
from itertools import chain

import numpy as np

from littoral.arrays import Floats, Ints
from littoral.classifying.assessment import Assessment
from littoral.evaluate.reasons import commonest_reasons
from littoral.exploring.settings import SurveyVariables
from littoral.exploring.sites import Sites, Variable, require_modest, variable_of
from littoral.kinds.common.levels import ValueType
from littoral.problems import counted, listed
from littoral.survey.records import lake_codes


def _visits(assessment: Assessment, settings: SurveyVariables, notes: list[str]) -> Ints:
    evaluation, rows = assessment.evaluation, assessment.fieldwork.rows
    usable = rows.is_visit & ~assessment.fieldwork.uncounted
    if settings.accepted_by in assessment.book.entries:
        usable &= ~np.isnan(evaluation[settings.accepted_by])
        why = commonest_reasons(
            assessment.evaluation.reasons[settings.accepted_by], rows.is_visit & ~usable
        )
        notes += [f"{counted(times, 'visit')} left out: {text}." for times, text in why]
    at = np.flatnonzero(usable)
    if settings.pressure in assessment.book.entries:
        lacking = np.isnan(evaluation[settings.pressure])
        at = at[np.argsort(~lacking[at], kind="stable")]
    _, last = np.unique(rows.lake[at][::-1], return_index=True)
    if len(last) < len(at):
        notes.append(
            f"Each lake gives only its latest visit, with chemistry if it can, so that the tests "
            f"hold: {len(last):,} of {len(at):,} visits."
        )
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
    require_modest(len(at), len(taxa))
    counts = np.zeros((len(at), len(taxa)))
    counts[place[catches.row[records]], column] = catches.individuals[records]
    return [assessment.checklist.names[number] for number in taxa.tolist()], counts


def _lacking_chemistry(
    assessment: Assessment, at: Ints, pressure: Variable | None
) -> Iterator[str]:
    if pressure:
        lacking = np.isin(np.arange(assessment.evaluation.rows), at[~pressure.known])
        short = assessment.book.short(pressure.name)
        for times, text in commonest_reasons(assessment.evaluation.reasons[pressure.name], lacking):
            yield f"{counted(times, 'lake')} with no {short}: {text}."
    water = assessment.survey.water
    if len(water) and not np.isin(assessment.fieldwork.rows.lake[at], lake_codes(water)).all():
        yield "Some lakes have no water sample. If their sites are named apart, give --lakes."


def from_survey(assessment: Assessment, settings: SurveyVariables) -> Sites:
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
        if lacking := [group for group, _ in rule.groups() if group not in groups]:
            unknown += lacking
        else:
            richness.append(Variable(title, title, "", rule.tally(fieldwork.catches, groups)[at]))
    if unknown:
        notes.append(
            f"The settings name {listed(unknown)}, which {book.cover.label} does not have."
        )
    notes += _lacking_chemistry(assessment, at, variables.get(settings.pressure))
    return Sites(
        assessment.survey.lakes["lake"].take(fieldwork.rows.lake[at]).tolist(),
        *_counts(assessment, at, settings.leaving_out),
        variables,
        *lists,
        richness=[*richness, *measured(settings.richness)],
        metrics=measured(book.reads.get(settings.accepted_by, ())),
        pressure=settings.pressure,
        notes=notes,
    ).tidied()
