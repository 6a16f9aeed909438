"""Sliding one threshold over a range, and counting the lakes that move."""

import math
import re
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from littoral.kinds.common.evidence import plain_number
from littoral.kinds.common.expressions import spell
from littoral.kinds.common.shapes import Threshold
from littoral.problems import choose_from, listed, refuse
from littoral.review.comparison import Comparison, classes_at
from littoral.review.part_way import reevaluated, rewritten
from littoral.rulebook.book import Book
from littoral.yaml import KeyPath

MOST_POINTS = 201
USUAL_POINTS = 20
_N = r"(-?\d{1,12}(?:\.\d{1,12})?)"
_REQUEST = re.compile(rf"(\w+)(?:@{_N})?={_N}:{_N}(?::{_N})?")
USAGE = "Write it as VALUE@THRESHOLD=FROM:TO, or FROM:TO:STEP, such as anc@20=12:38."


def _thresholds(book: Book, results: list[str]) -> dict[tuple[str, KeyPath], Threshold]:
    """Give each threshold that can be slid, under the name of its rule and its place in that."""
    behind = book.behind(*results)
    return {
        (name, (book[name].kind, *threshold.key_path)): threshold
        for name, rule in book.written.items()
        for threshold in rule.thresholds()
        if name in behind and threshold.form
    }


def _choose(
    comparison: Comparison, of: str, figure: str | None
) -> tuple[tuple[str, KeyPath], Threshold]:
    known = _thresholds(comparison.new, comparison.results)
    own = {place: t for place, t in known.items() if t.of.casefold() == of.casefold()}
    if not own:
        cure = choose_from(of, (threshold.of for threshold in known.values()))
        raise refuse(f"No rule has a threshold for '{of}'.", cure)
    now = {place: threshold.figure for place, threshold in own.items()}
    was = {place: t.figure for place, t in _thresholds(comparison.old, comparison.results).items()}
    if figure is None:
        chosen = [place for place in now if was.get(place) != now[place]] or list(now)
    else:
        chosen = [place for place in now if now[place] == float(figure)]
        chosen = chosen or [place for place in now if was.get(place) == float(figure)]
    if len(chosen) != 1:
        figures = listed(map(plain_number, now.values()), "or")
        raise refuse(f"Say which one threshold of '{of}' to slide: {figures}.", USAGE)
    return chosen[0], own[chosen[0]]


def _steps(low: float, high: float, step: float | None) -> list[float]:
    if high <= low or (step is not None and (step <= 0 or (high - low) / step >= MOST_POINTS)):
        raise refuse(f"A sweep must rise, in at most {MOST_POINTS} steps.", USAGE)
    if step is None:
        scale = 10 ** math.floor(math.log10((high - low) / USUAL_POINTS))
        step = next(
            scale * size
            for size in (1, 2, 5, 10)
            if (high - low) / (scale * size) <= 2 * USUAL_POINTS
        )
    return [round(low + i * step, 12) for i in range(int((high - low) / step + 1e-9) + 1)]


@dataclass(frozen=True)
class Sweep:
    """`table` has `threshold`, and how many `lakes` and `results` differ from the old rules."""

    title: str
    figure: float
    table: pd.DataFrame
    skipped: int


def sweep(comparison: Comparison, request: str) -> Sweep:
    if not (asked := _REQUEST.fullmatch(request.replace(" ", "").replace("−", "-"))):
        raise refuse(f"The sweep '{request}' cannot be read.", USAGE)
    book = comparison.new
    (owner, at), threshold = _choose(comparison, asked[1], asked[2])
    steps = _steps(float(asked[3]), float(asked[4]), float(asked[5]) if asked[5] else None)
    results = [name for name in comparison.results if owner in book.behind(name)]
    old = {
        name: classes_at(comparison.before.first.evaluation, name, comparison.was)
        for name in results
    }
    lakes = pd.factorize(comparison.keys["lake"])[0]
    rows: list[dict[str, Any]] = []
    for figure in steps:
        if entry := rewritten(book.entries[owner], {at: threshold.form.format(figure)}):
            slid = replace(book, entries={**book.entries, entry.name: entry})
            evaluation = reevaluated(comparison.after.first.evaluation, slid)
            moved = [classes_at(evaluation, name, comparison.now) != old[name] for name in results]
            count = len(np.unique(lakes[np.any(moved, axis=0)]))
            rows.append({"threshold": figure, "lakes": count, "results": int(np.sum(moved))})
    if not rows:
        raise refuse("An edge cannot slide past the edges on each side of it.", "Narrow the range.")
    unit = f" ({book[threshold.of].unit})" if book[threshold.of].unit else ""
    now = spell(float(threshold.figure))
    title = f"{book.short(threshold.of)} threshold{unit}, which is {now} in the new rules"
    return Sweep(title, threshold.figure, pd.DataFrame(rows), len(steps) - len(rows))
