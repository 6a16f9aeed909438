"""Which lakes are too close to the objective to be sure of."""

import numpy as np

from littoral.arrays import Bools, Floats
from littoral.classifying.certainty import lowest_pass
from littoral.classifying.settings import report_settings
from littoral.classifying.status import ReturnedValue, pick
from littoral.evaluate.margins import drivers, margins, step_of


def chance_of_failing(value: ReturnedValue) -> Floats:
    """Give each lake's probability of a class that fails the objective, or NaN."""
    evaluation, name = value.assessment.evaluation, value.name
    probabilities = evaluation.probabilities(name)
    if not (probabilities and lowest_pass(evaluation.book, name)):
        return np.full(len(value.rows), np.nan)
    failing = [probabilities[item.name] for item in evaluation.book.scale(name) if not item.passes]
    found: Floats = pick(sum(failing, 0 * next(iter(probabilities.values()))), value.rows)
    return found


def too_close(value: ReturnedValue) -> Bools:
    """Mark the lakes whose computed class could well be on the other side of the objective."""
    evaluation, name, settings = value.assessment.evaluation, value.name, report_settings()
    book, chance = evaluation.book, chance_of_failing(value)
    passes = np.array([*(item.passes for item in book.scale(name)), False])
    own = passes[np.nan_to_num(pick(evaluation[name], value.rows), nan=-1).astype(int)]
    close: Bools = np.where(own, 1 - chance, chance) < settings.sure_from
    unjudged = (np.isnan(chance) | _has_no_spread(value)) & (value.rows >= 0)
    steps = np.array([*(step_of(book, driver) for driver in drivers(book, name)), 0])
    for margin in margins(evaluation, name) if unjudged.any() else ():
        near = np.abs(margin.change) <= settings.close_by_count * steps[margin.driver]
        other = pick(np.where(near, margin.gives, np.nan), value.rows)
        crosses = passes[np.nan_to_num(other, nan=-1).astype(int)] != own
        close |= unjudged & ~np.isnan(other) & crosses
    return close


def _has_no_spread(value: ReturnedValue) -> Bools:
    """A probability takes a leading mean whose days are all equal as exact, even on an edge."""
    book, evaluation = value.assessment.book, value.assessment.evaluation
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
