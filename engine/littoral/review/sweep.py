"""Sliding one threshold over a range, and counting the lakes that move."""

import math
import re
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from littoral.problems import choose_from, listed, refuse
from littoral.review.hybrids import patched, under
from littoral.review.impact import Comparison, classes_at
from littoral.rulebook.book import Book
from littoral.rulebook.evidence import plain_number
from littoral.rulebook.formula import COMPARISONS, Apply, Name, spell
from littoral.rulebook.kinds import Table
from littoral.yaml import KeyPath

MOST_POINTS = 201
USUAL_POINTS = 20
_N = r"(-?\d{1,12}(?:\.\d{1,12})?)"
_REQUEST = re.compile(rf"(\w+)(?:@{_N})?={_N}:{_N}(?::{_N})?")
USAGE = "Write it as VALUE@THRESHOLD=FROM:TO, or FROM:TO:STEP, such as anc@20=12:38."


@dataclass(frozen=True)
class Threshold:
    """A figure that a rule compares a value with. `form` is how to write it back."""

    owner: str
    key_path: KeyPath
    of: str
    figure: float
    form: str


def thresholds(book: Book, results: list[str]) -> list[Threshold]:
    found, behind = [], book.behind(*results)
    for owner in (name for name in book.entries if name in behind):
        value = book[owner]
        for axis, at in value.rule.axes() if isinstance(value.rule, Table) else ():
            edges = enumerate(axis.edges)
            found += [
                Threshold(owner, (value.kind, *at, "edges", i), axis.of, edge, "{}")
                for i, edge in edges
            ]
        for formula, key_path in value.formulas():
            match formula.term:
                case Apply(operator=sign, operands=(Name(name=of), float() as figure)) if (
                    sign in COMPARISONS
                ):
                    found.append(Threshold(owner, key_path, of, figure, f"{of} {sign} {{}}"))
    return found


def _choose(comparison: Comparison, of: str, figure: str | None) -> Threshold:
    known = thresholds(comparison.new, comparison.results)
    own = [t for t in known if t.of.casefold() == of.casefold()]
    if not own:
        raise refuse(f"No rule has a threshold for '{of}'.", choose_from(of, (t.of for t in known)))
    before = {
        (t.owner, t.key_path): t.figure for t in thresholds(comparison.old, comparison.results)
    }
    if figure is None:
        chosen = [t for t in own if before.get((t.owner, t.key_path)) != t.figure] or own
    else:
        chosen = [t for t in own if t.figure == float(figure)]
        chosen = chosen or [t for t in own if before.get((t.owner, t.key_path)) == float(figure)]
    if len(chosen) != 1:
        figures = listed((plain_number(t.figure) for t in own), "or")
        raise refuse(f"Say which one threshold of '{of}' to slide: {figures}.", USAGE)
    return chosen[0]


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
    book, threshold = comparison.new, _choose(comparison, asked[1], asked[2])
    steps = _steps(float(asked[3]), float(asked[4]), float(asked[5]) if asked[5] else None)
    results = [name for name in comparison.results if threshold.owner in book.behind(name)]
    old = {name: classes_at(comparison.before, name, comparison.was) for name in results}
    lakes = pd.factorize(comparison.keys["lake"])[0]
    rows: list[dict[str, Any]] = []
    for figure in steps:
        parts = {threshold.key_path: threshold.form.format(figure)}
        if entry := patched(book.entries[threshold.owner], parts):
            slid = replace(book, entries={**book.entries, entry.name: entry})
            evaluation = under(comparison.after, slid)
            moved = [classes_at(evaluation, name, comparison.now) != old[name] for name in results]
            count = len(np.unique(lakes[np.any(moved, axis=0)]))
            rows.append({"threshold": figure, "lakes": count, "results": int(np.sum(moved))})
    if not rows:
        raise refuse("An edge cannot slide past the edges on each side of it.", "Narrow the range.")
    unit = f" ({book[threshold.of].unit})" if book[threshold.of].unit else ""
    now = spell(float(threshold.figure))
    title = f"{book.short(threshold.of)} threshold{unit}, which is {now} in the new rules"
    return Sweep(title, threshold.figure, pd.DataFrame(rows), len(steps) - len(rows))
