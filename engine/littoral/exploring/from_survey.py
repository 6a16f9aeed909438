"""Sites from a survey: one visit to each lake, so that every site is independent."""

from collections.abc import Iterable

import numpy as np

from littoral.arrays import Ints
from littoral.classifying.assessment import Assessment
from littoral.evaluate.remarks import commonest_reasons
from littoral.exploring.settings import FromSurvey
from littoral.exploring.sites import Sites, Variable, require_modest, variable_of
from littoral.problems import counted, listed
from littoral.survey.records import lake_codes


def _visits(assessment: Assessment, settings: FromSurvey, notes: list[str]) -> Ints:
    evaluation, rows = assessment.evaluation, assessment.fieldwork.rows
    usable = rows.is_visit & ~assessment.fieldwork.uncounted
    if settings.accepted_by in assessment.book.entries:
        usable &= ~np.isnan(evaluation[settings.accepted_by])
        why = commonest_reasons(assessment.reasons[settings.accepted_by], rows.is_visit & ~usable)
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


def from_survey(assessment: Assessment, settings: FromSurvey) -> Sites:
    book, evaluation, catches = assessment.book, assessment.evaluation, assessment.fieldwork.catches
    notes: list[str] = []
    at, groups = _visits(assessment, settings, notes), book.cover.groups
    lists = settings.variables, settings.surfaces, settings.gradients, settings.inferred
    wanted = dict.fromkeys([*(name for names in lists for name in names), settings.pressure])
    numbers = {n for n in book.results if book.sorts[n] == "a number"}
    named = [*settings.leaving_out]
    named += (group for rule in settings.more_richness.values() for group, _ in rule.groups())
    unknown = [name for name in (*wanted, *settings.richness) if name not in numbers]
    if unknown := unknown + [group for group in named if group not in groups]:
        notes.append(
            f"The settings name {listed(unknown)}, which {book.cover.label} does not have."
        )

    place = np.full(evaluation.rows, -1)
    place[at] = np.arange(len(at))
    left_out = catches.within((g for g in settings.leaving_out if g in groups), groups)
    records = (place[catches.row] >= 0) & ~left_out[catches.taxon]
    taxa, column = np.unique(catches.taxon[records], return_inverse=True)
    require_modest(len(at), len(taxa))
    counts = np.zeros((len(at), len(taxa)))
    counts[place[catches.row[records]], column] = catches.individuals[records]

    def measured(names: Iterable[str]) -> list[Variable]:
        return [variable_of(book, n, evaluation.rounded(n)[at]) for n in names if n in numbers]

    if settings.pressure in numbers:
        lacking = (place >= 0) & np.isnan(evaluation[settings.pressure])
        why = commonest_reasons(assessment.reasons[settings.pressure], lacking)
        short = book.short(settings.pressure)
        notes += [f"{counted(times, 'lake')} with no {short}: {text}." for times, text in why]
    richness = [
        Variable(title, title, "", catches.measure(rule, groups)[at])
        for title, rule in settings.more_richness.items()
        if all(group in groups for group, _ in rule.groups())
    ]
    if (
        len(at)
        and len(assessment.survey.water)
        and not np.isin(
            assessment.fieldwork.rows.lake[at], lake_codes(assessment.survey.water)
        ).all()
    ):
        notes.append(
            "Some lakes have no water sample. If their sites are named apart, give --lakes."
        )
    return Sites(
        assessment.survey.lakes["lake"].take(assessment.fieldwork.rows.lake[at]).tolist(),
        [assessment.checklist.names[number] for number in taxa.tolist()],
        counts,
        {own.name: own for own in measured(wanted)},
        *lists,
        [*richness, *measured(settings.richness)],
        measured(book.reads.get(settings.accepted_by, ())),
        settings.pressure,
        notes,
    ).tidied()
