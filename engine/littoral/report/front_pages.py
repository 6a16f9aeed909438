"""What the index and the summary are given."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from littoral.report.carried import CarriedClass
from littoral.report.head_counts import HeadCount, grouping_of
from littoral.report.headlines import ReportedValue
from littoral.report.lake_map import Map
from littoral.report.open_questions import open_questions
from littoral.report.overview import Summary
from littoral.report.plan import plan
from littoral.report.story import Audits
from littoral.survey.decisions.answers import HOW_TO_ANSWER
from littoral.survey.readers.positions import Positions
from littoral.survey.spelling import squash

EXAMPLES_OF_A_PROBLEM = 8
QUESTIONS_SHOWN = 50


class LakeList(NamedTuple):
    """Some lakes that a number on the index leads to. Its key goes in the page's address."""

    key: str
    title: str
    lakes: Sequence[int]


class LakeLists(dict[str, LakeList]):
    """The lists that the index can be narrowed to."""

    def add(self, key: str, title: str, lakes: Sequence[int]) -> LakeList:
        self[key] = LakeList(key, title, lakes)
        return self[key]

    def split(self, value: ReportedValue, what: str, words: pd.Series) -> dict[str, LakeList]:
        """Make a list for each word that the lakes have. `words` is indexed by lake."""
        return {
            str(word): self.add(
                f"{value.column}-{squash(str(word))}",
                f"{value.rule.title}, {what}: {word}",
                own.index.unique().tolist(),
            )
            for word, own in words[words != ""].groupby(words[words != ""], sort=False)
        }


def _on_the_matrix(value: ReportedValue) -> list[tuple[float, float]]:
    """Lakes that would be drawn on top of each other are drawn once."""
    plot, rows = value.matrix, value.standing.rows
    points = (plot.point(row) for row in rows[rows >= 0].tolist()) if plot else ()
    return list({(round(p.x / 2), round(p.y / 2)): (p.x, p.y) for p in points}.values())


def _by_cure(problems: pd.DataFrame) -> list[dict[str, Any]]:
    """Group the problems by what to do about them, gravest first."""
    groups = []
    for cure, own in problems.groupby("cure", observed=True, sort=False):
        kinds = own.groupby(["problem", "effect"], observed=True, sort=False)
        first = kinds.agg(times=("row", "size"), file=("file", "first"), row=("row", "first"))
        shown = first.head(EXAMPLES_OF_A_PROBLEM).reset_index().to_dict("records")
        groups.append(
            {"cure": cure, "times": len(own), "kinds": shown, "more": len(first) - len(shown)}
        )
    return sorted(groups, key=lambda group: not group["cure"])


def _cell(value: ReportedValue, lake: int) -> list[str]:
    """Give the text, the colour and the note of one result in the list of lakes."""
    (badge, computed), standing = value.badges(lake), value.standing
    reason = value.working.titled(standing.reasons[lake])
    note = f"{standing.years[lake]:.0f}" if computed.known else reason
    if lake in standing.overrides:
        note = f"override; computed: {computed.text}"
    elif computed.provisional:
        note += ", provisional"
    return [badge.text, badge.colour if badge.known else "none", note]


def _carried(value: ReportedValue, lists: LakeLists) -> dict[str, Any]:
    found = value.carried
    against = [own for own in found if own.against]

    def listing(key: str, what: str, classes: list[CarriedClass]) -> LakeList:
        lakes = [own.lake for own in classes]
        return lists.add(f"{value.column}-{key}", f"{value.rule.title}: {what}", lakes)

    return {
        "value": value,
        "all": listing("carried", "carried from an earlier year", found),
        "contradicted": listing("contradicted", "contradicted by later samples", against),
        "crossing": listing(
            "crossing",
            "later samples are across the objective",
            [own for own in against if own.crosses],
        ),
        "examples": against,
    }


def _trends(values: Sequence[ReportedValue], lists: LakeLists) -> Iterator[dict[str, Any]]:
    for value in values:
        trends = value.trends
        if ways := lists.split(value, "trend", pd.Series(trends.ways, dtype="str")):
            yield {"value": value, "trends": trends, "ways": ways}


def _plan(audits: Audits, lists: LakeLists) -> dict[str, Any]:
    values = {value.column: value for value in audits.reported}
    table = plan(audits.classification)
    table = table.set_axis(audits.classification.survey.places_of(table["lake"]))
    kinds = [
        (value, lists.split(value, "to sample", table["kind"][table["result"] == column]))
        for column, value in values.items()
    ]
    return {
        "all": lists.add("plan", "To sample next year", table.index.unique().tolist()),
        "kinds": [(value, own) for value, own in kinds if own],
        "table": table,
        "values": values,
    }


def _questions(audits: Audits, values: Sequence[ReportedValue], lists: LakeLists) -> dict[str, Any]:
    found = open_questions(audits.classification, [value.column for value in values])
    shown = [
        (
            own,
            lists.add(f"held-{i}", f"Held back by problem {i}", own.held_lakes),
            lists.add(f"question-{i}", f"With problem {i}", own.lakes),
        )
        for i, own in enumerate(found[:QUESTIONS_SHOWN], 1)
    ]
    held = {pair for own in found for pair in own.held}
    lakes = sorted({lake for lake, _ in held})
    return {
        "number": len(found),
        "holding": sum(bool(own.held) for own in found),
        "classes": len(held),
        "held": lists.add("held", "Held back by a problem in the data", lakes),
        "shown": shown,
    }


def _for_the_script(lakes: list[list[Any]], lists: LakeLists) -> dict[str, Any]:
    """Many lakes have the same result and note, so each of those is written once."""
    cells: dict[tuple[str, ...], int] = {}
    rows = [
        [page, lake, name, [cells.setdefault(tuple(cell), len(cells)) for cell in own]]
        for page, lake, name, _, own in lakes
    ]
    return {
        "lakes": rows,
        "cells": list(cells),
        "lists": {key: own.lakes for key, own in lists.items() if own.lakes},
    }


def front_pages(audits: Audits, pages: Sequence[str]) -> dict[str, Any]:
    classification, lists = audits.classification, LakeLists()
    classed = [value for value in audits.reported if value.colours]
    listed = classed or audits.reported
    lakes = [
        [page, lake["lake"], lake["name"], audits.disagree(i), [_cell(v, i) for v in listed]]
        for i, (lake, page) in enumerate(zip(audits.lakes, pages, strict=True))
    ]
    disagreeing = [i for i, lake in enumerate(lakes) if lake[3]]
    lists.add("disagree", "The classes disagree", disagreeing)
    positions, grouping = Positions(classification.survey.lakes), grouping_of(classification)
    drawn = None if np.isnan(positions.latitude).all() else Map(positions)
    problems = _by_cure(classification.problems)
    context = {
        "summary": Summary(classification),
        "listed": listed,
        "titles": audits.titles,
        "titled": audits.titled,
        "lakes": lakes,
        "grouping": grouping,
        "counts": [HeadCount(value, grouping) for value in listed],
        "disagreeing": len(disagreeing),
        "carried": [_carried(value, lists) for value in listed],
        "plan": _plan(audits, lists),
        "trends": list(_trends(listed, lists)),
        "questions": _questions(audits, listed, lists),
        "matrices": [(v.matrix, points) for v in classed if (points := _on_the_matrix(v))],
        "map": drawn,
        "unmapped": int(np.isnan(drawn.x).sum()) if drawn else 0,
        "stability": classification.stability.drop(columns="lake").sum().to_dict(),
        "has_questions": any(HOW_TO_ANSWER in group["cure"] for group in problems),
        "problems": problems,
    }
    return context | {"lists": lists, "script_data": _for_the_script(lakes, lists)}
