"""What was classified and what was not, for the index page and the terminal."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from littoral.classifying.assessment import Assessment
from littoral.classifying.classification import Classification
from littoral.evaluate.notes import rests_on_provisional
from littoral.figures import NOT_CLASSIFIED
from littoral.kinds.common.levels import Level
from littoral.rulebook.book import Book
from littoral.survey.problem_list import Effect


@dataclass(frozen=True)
class ClassTotals:
    """How often one class was given."""

    name: str
    colour: str
    # In all the results, and in the yearly return.
    rows: int
    lakes: int


@dataclass(frozen=True)
class ResultTotals:
    """One reported value, over the rows that could have it."""

    column: str
    title: str
    noun: str
    rows: int
    known: int
    provisional: bool
    classes: list[ClassTotals]
    unclassified_lakes: int
    # The first reason of each row that has none, commonest first.
    reasons: list[tuple[str, int]]

    @property
    def by_lake(self) -> list[tuple[str, str, int]]:
        counts = [(count.name, count.colour, count.lakes) for count in self.classes]
        return [*counts, (NOT_CLASSIFIED, "none", self.unclassified_lakes)]


@dataclass(frozen=True)
class Summary:
    """The size of a survey, and the totals of each result and each kind of problem."""

    year: int
    lakes: int
    visits: int
    years: int
    tallies: list[ResultTotals]
    problems: dict[str, int]


def title_of(book: Book, name: str, prefix: str) -> str:
    """Two rulebooks may use one title, so all but the first add their own name."""
    return f"{book[name].title}, {prefix.removesuffix('.')}" if prefix else book[name].title


def _totals(
    classification: Classification, column: str, part: Assessment, name: str
) -> ResultTotals:
    book, is_visit = part.book, part.fieldwork.rows.is_visit
    of_visits = book.levels[name] == Level.VISIT
    wanted = is_visit.copy() if of_visits else classification.listed.copy()
    values = part.evaluation[name][wanted]
    reasons: Counter[str] = Counter()
    for text, rows in part.evaluation.reasons[name]:
        reasons[text] += int(wanted[rows].sum())
        wanted[rows] = False
    lakes = Counter(classification.standings[column].classes)
    classes = [
        ClassTotals(item.name, item.colour or "", int((values == i).sum()), lakes[item.name])
        for i, item in enumerate(book.scale(name))
    ]
    return ResultTotals(
        column,
        title_of(book, name, column.removesuffix(name)),
        "visit" if of_visits else "result",
        len(values),
        int((~np.isnan(values)).sum()),
        bool(rests_on_provisional(part.evaluation, name).any()),
        classes,
        lakes[NOT_CLASSIFIED],
        (+reasons).most_common(),
    )


def summarise(classification: Classification) -> Summary:
    is_visit = classification.first.fieldwork.rows.is_visit
    effects = classification.problems["effect"].value_counts()
    return Summary(
        classification.year,
        len(classification.survey.lakes),
        int(is_visit.sum()),
        int((~is_visit & classification.listed).sum()),
        [_totals(classification, *reported) for reported in classification.reported()],
        {str(effect): int(effects[effect]) for effect in Effect if effects.get(effect, 0)},
    )
