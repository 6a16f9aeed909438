"""What was classified and what was not, for the index page and the terminal."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from littoral.assess.assessment import Assessment
from littoral.evaluate.remarks import rests_on_provisional
from littoral.survey.ledger import Effect


@dataclass(frozen=True)
class Count:
    name: str
    colour: str
    rows: int


@dataclass(frozen=True)
class Tally:
    """One reported value, over the rows that could have it."""

    title: str
    noun: str
    rows: int
    known: int
    provisional: bool
    classes: list[Count]
    # The first reason of each row that has none, commonest first.
    reasons: list[tuple[str, int]]


@dataclass(frozen=True)
class Summary:
    lakes: int
    visits: int
    years: int
    tallies: list[Tally]
    problems: dict[str, int]


def summarise(assessment: Assessment, problems: pd.DataFrame) -> Summary:
    book, is_visit = assessment.book, assessment.fieldwork.rows.is_visit
    tallies = []
    for name in (
        name for name in book.cover.reports if book.levels[name] in ("visit", "lake-year")
    ):
        of_visits = book.levels[name] == "visit"
        wanted = is_visit.copy() if of_visits else np.ones_like(is_visit)
        values, total = assessment.evaluation[name][wanted], int(wanted.sum())
        reasons: dict[str, int] = {}
        for text, rows in assessment.reasons[name]:
            if first := int(wanted[rows].sum()):
                reasons[text] = reasons.get(text, 0) + first
            wanted[rows] = False
        classes = [
            Count(c.name, c.colour or "", int((values == i).sum()))
            for i, c in enumerate(book.scale(name))
        ]
        commonest = sorted(reasons.items(), key=lambda item: -item[1])
        known = int((~np.isnan(values)).sum())
        provisional = bool(rests_on_provisional(assessment.evaluation, name).any())
        tallies.append(
            Tally(
                book[name].title,
                "visit" if of_visits else "result",
                total,
                known,
                provisional,
                classes,
                commonest,
            )
        )
    effects = problems["effect"].value_counts()
    found = {str(effect): int(effects[effect]) for effect in Effect if effects.get(effect, 0)}
    return Summary(
        len(assessment.survey.lakes), int(is_visit.sum()), int((~is_visit).sum()), tallies, found
    )
