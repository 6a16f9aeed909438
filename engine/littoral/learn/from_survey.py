"""Training rows from a survey: each visit that the rules would classify, with its label."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from littoral.arrays import Bools, varies
from littoral.classifying.assessment import Assessment
from littoral.evaluate.reasons import commonest_reasons
from littoral.kinds.common.catches import Group
from littoral.kinds.common.levels import Level, ValueType
from littoral.kinds.community import Community
from littoral.learn.settings import FittingSettings, SingleTaxaSettings, SurveySettings
from littoral.learn.training import Predictor, Training
from littoral.problems import choose_from, counted, listed, refuse
from littoral.rulebook.book import Book
from littoral.rulebook.drafting import new_name
from littoral.survey.log import InputFile


class SurveyTraining(Training):
    """The visits that have both a chemistry class and counts that the rules accept."""

    from_survey = True
    subject, noun, place = "the chemistry class", "visit", "lake"

    def __init__(
        self, assessment: Assessment, files: list[InputFile], settings: FittingSettings, taxa: bool
    ) -> None:
        """With `taxa`, the share of each common taxon is a predictor too."""
        book, evaluation, own = assessment.book, assessment.evaluation, settings.survey
        super().__init__(book, settings, files)
        _require_names(book, own)
        usable = self._usable_visits(assessment)
        self.codes = evaluation[own.labels][usable].astype(np.int64)
        self.groups = assessment.fieldwork.rows.lake[usable]
        self.keys = pd.DataFrame(assessment.keys)[usable].drop(columns="year")
        self.classes, self.scale = book.scale(own.labels), book[own.labels].classes or ""
        self.name = self.target = own.replaces
        self.precision = book.precision
        predictors = [
            Predictor(name, book[name].title, evaluation[name][usable].round(book.precision))
            for name in own.predictors
        ]
        if taxa:
            predictors += _taxa(assessment, usable, own.single_taxa)
        self.predictors = [predictor for predictor in predictors if varies(predictor.values)]
        if constant := [predictor.name for predictor in predictors if not varies(predictor.values)]:
            self.notes.append(f"Left out, as the same in every visit: {listed(constant)}.")

    def _usable_visits(self, assessment: Assessment) -> Bools:
        usable = assessment.fieldwork.rows.is_visit.copy()
        for name in (self.settings.survey.replaces, self.settings.survey.labels):
            lost = usable & np.isnan(assessment.evaluation[name])
            why = commonest_reasons(assessment.evaluation.reasons[name], lost)
            self.notes += [f"{counted(times, 'visit')} left out: {text}." for times, text in why]
            usable &= ~lost
        if not usable.any():
            what = "No visit has both a chemistry class and counts that the rules accept."
            raise refuse(what, " ".join(self.notes) or "Give --invertebrates and --chemistry.")
        return usable


def _require_names(book: Book, settings: SurveySettings) -> None:
    wanted = dict.fromkeys((*settings.predictors, settings.single_taxa.share_of), ValueType.NUMBER)
    wanted |= dict.fromkeys((settings.labels, settings.replaces), ValueType.CLASS)
    usable = [name for name in book.results if book.levels[name] != Level.WATER_SAMPLE]
    for name, sort in wanted.items():
        fitting = [other for other in usable if book.types[other] == sort]
        if name not in fitting:
            what = f"The settings name '{name}', which is not {sort} in {book.cover.label}."
            raise refuse(what, f"Change it with --settings. {choose_from(name, fitting)}")
    if circular := [n for n in settings.predictors if settings.replaces in book.behind(n)]:
        what = f"'{circular[0]}' rests on {settings.replaces}, so it cannot help to predict it."
        raise refuse(what, "Take it out of the predictors.")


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
