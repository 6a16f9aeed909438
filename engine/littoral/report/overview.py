"""What the index page and the terminal show of all the lakes together."""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from littoral.arrays import Floats
from littoral.classifying.assessment import Assessment
from littoral.classifying.classification import Classification
from littoral.evaluate.notes import rests_on_provisional
from littoral.figures import NOT_CLASSIFIED
from littoral.files import shipped
from littoral.kinds.common.levels import Level
from littoral.report.headlines import ReportedValue, title_of
from littoral.report.story import Audits
from littoral.survey.decisions.answers import HOW_TO_ANSWER
from littoral.survey.log import Effect
from littoral.survey.readers.positions import Positions

EXAMPLES_OF_A_PROBLEM = 8
MAP_SIZE = 520


class ResultTotals:
    """One reported value, over the rows that could have it."""

    def __init__(self, run: Classification, column: str, part: Assessment, name: str) -> None:
        of_visits, scale = part.book.levels[name] == Level.VISIT, part.book.scale(name)
        wanted = (part.fieldwork.rows.is_visit if of_visits else run.listed).copy()
        values = part.evaluation[name][wanted]
        self.column, self.title = column, title_of(part.book, name, column.removesuffix(name))
        self.noun = "visit" if of_visits else "result"
        self.rows, self.known = len(values), int((~np.isnan(values)).sum())
        self.provisional = bool(rests_on_provisional(part.evaluation, name).any())
        # How often each class was given in all the results, and to how many lakes in the return.
        self.classes = {item.name: int((values == i).sum()) for i, item in enumerate(scale)}
        lakes = Counter(run.standings[column].classes)
        self.unclassified_lakes = lakes[NOT_CLASSIFIED]
        colours = {item.name: item.colour or "" for item in scale} | {NOT_CLASSIFIED: "none"}
        self.by_lake = [(word, colour, lakes[word]) for word, colour in colours.items()]
        reasons: Counter[str] = Counter()
        for text, rows in part.evaluation.reasons[name]:
            reasons[text] += int(wanted[rows].sum())
            wanted[rows] = False
        # The first reason of each row that has no value, commonest first.
        self.reasons = (+reasons).most_common()


class Summary:
    """The size of a survey, and the totals of each result and each kind of problem."""

    def __init__(self, run: Classification) -> None:
        is_visit = run.first.fieldwork.rows.is_visit
        self.year, self.lakes = run.year, len(run.survey.lakes)
        self.visits, self.years = int(is_visit.sum()), int((~is_visit & run.listed).sum())
        self.tallies = [ResultTotals(run, *reported) for reported in run.reported()]
        effects = run.problems["effect"].value_counts()
        self.problems = {str(own): int(effects[own]) for own in Effect if effects.get(own, 0)}


def _on_the_matrix(value: ReportedValue) -> list[tuple[float, float]]:
    """Lakes that would be drawn on top of each other are drawn once."""
    plot, rows = value.matrix, value.standing.rows
    points = (plot.point(row) for row in rows[rows >= 0].tolist()) if plot else ()
    return list({(round(p.x / 2), round(p.y / 2)): (p.x, p.y) for p in points}.values())


def _view_of(longitude: Floats, latitude: Floats) -> tuple[Sequence[float], list[list[float]]]:
    """Give the box to draw, and its coastline, from the first view that holds every lake."""
    west, east = np.nanmin(longitude), np.nanmax(longitude)
    south, north = np.nanmin(latitude), np.nanmax(latitude)
    for view in json.loads((shipped("reports") / "run" / "coastline.json").read_bytes())["views"]:
        left, bottom, right, top = view["box"]
        if left <= west and bottom <= south and right >= east and top >= north:
            break
    around = west - 6, south - 4, east + 6, north + 4
    return view["box"] if view["whole"] else around, view["rings"]


class Map:
    """A coastline as an SVG path, and the place of each lake on it. Some lake must have one."""

    def __init__(self, positions: Positions) -> None:
        (west, south, east, north), coastline = _view_of(positions.longitude, positions.latitude)
        squeeze = max(math.cos(math.radians((south + north) / 2)), 0.2)
        zoom = MAP_SIZE / max((east - west) * squeeze, north - south)

        def project(across: Floats, up: Floats) -> tuple[Floats, Floats]:
            return ((across - west) * squeeze * zoom).round(1), ((north - up) * zoom).round(1)

        self.x, self.y = project(positions.longitude, positions.latitude)
        self.width = round((east - west) * squeeze * zoom)
        self.height = round((north - south) * zoom)
        self.coast = ""
        for ring in coastline:
            x, y = project(*np.array(ring).reshape(-1, 2).T)
            if x.max() > 0 and x.min() < self.width and y.max() > 0 and y.min() < self.height:
                self.coast += "M" + " ".join(map("{:g},{:g}".format, x, y)) + "Z"


def _on_the_map(value: ReportedValue, drawn: Map) -> dict[str, list[tuple[float, float]]]:
    """Give each class its places, with the worst class last so that it is never hidden."""
    places: dict[str, dict[tuple[int, int], tuple[float, float]]] = defaultdict(dict)
    for name, x, y in zip(value.standing.classes, drawn.x.tolist(), drawn.y.tolist(), strict=True):
        if x == x:
            places[name][round(x / 2), round(y / 2)] = x, y
    return {name: list(places[name].values()) for name in (NOT_CLASSIFIED, *value.colours)}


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
    note = f"{standing.years[lake]:.0f}" if computed.known else standing.reasons[lake]
    if lake in standing.overrides:
        note = f"override; computed: {computed.text}"
    elif computed.provisional:
        note += ", provisional"
    return [badge.text, badge.colour if badge.known else "none", note]


def overview(audits: Audits, pages: Sequence[str]) -> dict[str, Any]:
    classification = audits.classification
    classed = [value for value in audits.reported if value.colours]
    listed = classed or audits.reported
    lakes = [
        [page, lake["lake"], lake["name"], audits.disagree(i), [_cell(h, i) for h in listed]]
        for i, (lake, page) in enumerate(zip(audits.lakes, pages, strict=True))
    ]
    positions = Positions(classification.survey.lakes)
    drawn = None if np.isnan(positions.latitude).all() else Map(positions)
    problems = _by_cure(classification.problems)
    return {
        "summary": Summary(classification),
        "listed": listed,
        "lakes": lakes,
        "disagreeing": sum(lake[3] for lake in lakes),
        "matrices": [(h.matrix, points) for h in classed if (points := _on_the_matrix(h))],
        "map": drawn,
        "mapped": [
            (h, _on_the_map(h, drawn))
            for h in classed
            if drawn and set(h.standing.classes) - {NOT_CLASSIFIED}
        ],
        "unmapped": int(np.isnan(drawn.x).sum()) if drawn else 0,
        "stability": classification.stability.drop(columns="lake").sum().to_dict(),
        "has_questions": any(HOW_TO_ANSWER in group["cure"] for group in problems),
        "problems": problems,
    }
