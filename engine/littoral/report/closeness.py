"""Which lakes are too close to the objective to be sure of."""

import numpy as np

from littoral.arrays import Bools, Floats
from littoral.classifying.certainty import meets_objective, probability_of_failing
from littoral.classifying.settings import report_settings
from littoral.classifying.status import ReturnedValue, pick
from littoral.evaluate.margins import drivers, margins, step_of


def chance_of_failing(value: ReturnedValue) -> Floats:
    """Give each lake's probability of a class that fails the objective, or NaN."""
    failing = probability_of_failing(value.evaluation, value.name)
    return np.full(len(value.rows), np.nan) if failing is None else pick(failing, value.rows)


def too_close(value: ReturnedValue) -> Bools:
    """Mark the lakes whose computed class could well be on the other side of the objective."""
    book, name, settings = value.book, value.name, report_settings()
    passes = meets_objective(book, name, pick(value.evaluation[name], value.rows))
    failing = chance_of_failing(value)
    close: Bools = np.where(passes == 1, 1 - failing, failing) < settings.sure_from
    # With no probability to go by, a lake is close if a small change would take it across.
    unjudged = (np.isnan(failing) | _has_no_spread(value)) & (value.rows >= 0)
    if not unjudged.any():
        return close
    steps = np.array([*(step_of(book, driver) for driver in drivers(book, name)), 0])
    for margin in margins(value.evaluation, name):
        near = np.abs(margin.change) <= settings.close_by_count * steps[margin.driver]
        other = pick(np.where(near, margin.gives, np.nan), value.rows)
        close |= unjudged & ~np.isnan(other) & (meets_objective(book, name, other) != passes)
    return close


def _has_no_spread(value: ReturnedValue) -> Bools:
    """A probability takes a leading mean whose days are all equal as exact, even on an edge."""
    book, evaluation = value.book, value.evaluation
    leading = next(iter(drivers(book, value.name)), "")
    if (rule := book.aggregates.get(leading)) and evaluation.probabilities(value.name):
        error = rule.standard_error(evaluation.scope(leading))
        if error is not None:
            return np.asarray(pick(error, value.rows) == 0)
    return np.zeros(len(value.rows), dtype=bool)


def percent(probability: float) -> str:
    """Never say 0% or 100%, as the method is not that sure. Never round a doubt into sureness."""
    if probability < 0.01:
        return "under 1%"
    if probability > 0.99:
        return "over 99%"
    sure, shown = report_settings().sure_from, round(probability, 2)
    if probability < sure <= shown:
        return f"just under {shown:.0%}"
    if 1 - probability < sure <= round(1 - shown, 2):
        return f"just over {shown:.0%}"
    return f"{shown:.0%}"
