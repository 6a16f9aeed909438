"""Training rows from a survey: each visit that the rules would classify, with its label."""

from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd

from littoral.arrays import Bools, varies
from littoral.classifying.assessment import Assessment
from littoral.evaluate.reasons import commonest_reasons
from littoral.kinds.common.catches import Group
from littoral.kinds.common.levels import Level, ValueType
from littoral.kinds.community import Community
from littoral.learn.settings import SingleTaxaSettings, SurveySettings
from littoral.learn.training import Predictor, Training
from littoral.problems import choose_from, counted, listed, refuse
from littoral.rulebook.book import Book
from littoral.rulebook.drafting import new_name
from littoral.survey.log import InputFile


def _require_names(book: Book, settings: SurveySettings) -> None:
    wanted = dict.fromkeys((*settings.predictors, settings.single_taxa.share_of), ValueType.NUMBER)
    wanted |= dict.fromkeys((settings.labels, settings.replaces), ValueType.CLASS)
    for name, sort in wanted.items():
        fitting = [
            n
            for n in book.results
            if book.types[n] == sort and book.levels[n] != Level.WATER_SAMPLE
        ]
        if name not in fitting:
            what = f"The settings name '{name}', which is not {sort} in {book.cover.label}."
            raise refuse(what, f"Change it with --settings. {choose_from(name, fitting)}")
    if circular := [n for n in settings.predictors if settings.replaces in book.behind(n)]:
        what = f"'{circular[0]}' rests on {settings.replaces}, so it cannot help to predict it."
        raise refuse(what, "Take it out of the predictors.")


def _usable_visits(assessment: Assessment, settings: SurveySettings, notes: list[str]) -> Bools:
    """Mark the visits that have both classes. `notes` gains the reasons why others do not."""
    usable = assessment.fieldwork.rows.is_visit.copy()
    for name in (settings.replaces, settings.labels):
        lost = usable & np.isnan(assessment.evaluation[name])
        why = commonest_reasons(assessment.evaluation.reasons[name], lost)
        notes += [f"{counted(times, 'visit')} left out: {text}." for times, text in why]
        usable &= ~lost
    if not usable.any():
        what = "No visit has both a chemistry class and counts that the rules accept."
        raise refuse(what, " ".join(notes) or "Give --invertebrates and --chemistry.")
    return usable


def from_survey(
    assessment: Assessment, files: Sequence[InputFile], settings: SurveySettings, single_taxa: bool
) -> Training:
    book, evaluation, notes = assessment.book, assessment.evaluation, list[str]()
    _require_names(book, settings)
    usable = _usable_visits(assessment, settings, notes)
    predictors = [
        Predictor(name, book[name].title, evaluation[name][usable].round(book.precision))
        for name in settings.predictors
    ]
    if single_taxa:
        predictors += _taxa(assessment, usable, settings.single_taxa)
    if constant := [predictor.name for predictor in predictors if not varies(predictor.values)]:
        notes.append(f"Left out, as the same in every visit: {listed(constant)}.")
    return Training(
        predictors=[predictor for predictor in predictors if varies(predictor.values)],
        codes=evaluation[settings.labels][usable].astype(np.int64),
        groups=assessment.fieldwork.rows.lake[usable],
        keys=pd.DataFrame(assessment.keys)[usable].drop(columns="year"),
        classes=book.scale(settings.labels),
        name=settings.replaces,
        target=settings.replaces,
        scale=book[settings.labels].classes or "",
        precision=book.precision,
        book=book,
        from_survey=True,
        files=files,
        notes=notes,
    )


def _taxa(
    assessment: Assessment, usable: Bools, settings: SingleTaxaSettings
) -> Iterator[Predictor]:
    """Give the share of each common taxon, with all that is inside it, as its rule will."""
    book, catches = assessment.book, assessment.fieldwork.catches
    lake = assessment.fieldwork.rows.lake[catches.row]
    counts = usable[catches.row] & book.rules[settings.share_of].takes_in(
        catches, book.cover.groups
    )
    pairs = np.unique(np.column_stack([catches.taxon, lake])[counts], axis=0)
    taken, total = {*book.entries, *book.cover.groups}, assessment.evaluation[settings.share_of]
    for number in np.flatnonzero(np.bincount(pairs[:, 0]) >= settings.fewest_lakes).tolist():
        taxon = assessment.checklist.names[number]
        if assessment.checklist.taken_out([taxon]):
            # The user's taxonomy has split it, and no rule may count such a group.
            continue
        taken.add(name := new_name(f"{taxon.lower()} share", taken))
        rule = {"count": "individuals", "of": [name], "as_share_of": settings.share_of}
        group, title = {"title": taxon, "taxa": [taxon]}, f"Share of individuals that are {taxon}"
        caught = Community.model_validate(rule).tally(catches, {name: Group.model_validate(group)})
        value = {"title": title, "source": {"evidence": "fitted"}, "community": rule}
        share = caught / np.where(total, total, np.nan)
        yield Predictor(name, title, share[usable].round(book.precision), value, {name: group})
