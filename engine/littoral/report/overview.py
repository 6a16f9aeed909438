"""The totals of a survey, which the index and the terminal both show."""

from collections import Counter

import numpy as np

from littoral.classifying.assessment import Assessment
from littoral.classifying.classification import Classification
from littoral.evaluate.notes import rests_on_provisional
from littoral.figures import NOT_CLASSIFIED
from littoral.kinds.common.levels import Level
from littoral.report.headlines import titles_of
from littoral.report.rules import titler
from littoral.survey.log import Effect


class ResultTotals:
    """One reported value, over the rows that could have it."""

    def __init__(self, run: Classification, column: str, part: Assessment, name: str) -> None:
        of_visits, scale = part.book.levels[name] == Level.VISIT, part.book.scale(name)
        wanted = (part.fieldwork.rows.is_visit if of_visits else run.listed).copy()
        values = part.evaluation[name][wanted]
        self.column, self.title = column, titles_of(run)[column]
        self.noun = "visit" if of_visits else "result"
        self.rows, self.known = len(values), int((~np.isnan(values)).sum())
        self.provisional = bool(rests_on_provisional(part.evaluation, name).any())
        # How often each class was given, in all the results.
        self.classes = {item.name: int((values == i).sum()) for i, item in enumerate(scale)}
        self.unclassified_lakes = run.standings[column].classes.count(NOT_CLASSIFIED)
        reasons, titled = Counter[str](), titler(part.book)
        for text, rows in part.evaluation.reasons[name]:
            reasons[titled(text)] += int(wanted[rows].sum())
            wanted[rows] = False
        # The first reason of each row that has no value, commonest first.
        self.reasons = [(text, rows) for text, rows in reasons.most_common() if rows]


class Summary:
    """The size of a survey, and the totals of each result and each kind of problem."""

    def __init__(self, run: Classification) -> None:
        is_visit = run.first.fieldwork.rows.is_visit
        self.year, self.lakes = run.year, len(run.survey.lakes)
        self.visits, self.years = int(is_visit.sum()), int((~is_visit & run.listed).sum())
        self.tallies = [ResultTotals(run, *reported) for reported in run.reported()]
        effects = run.problems["effect"].value_counts()
        self.problems = {str(own): int(effects[own]) for own in Effect if effects.get(own, 0)}
