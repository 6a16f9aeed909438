"""Which lakes are too close to the objective to be sure of."""

import numpy as np

from littoral.arrays import Bools, Floats
from littoral.classifying.certainty import lowest_pass
from littoral.classifying.settings import report_settings
from littoral.classifying.status import ReturnedValue, pick
from littoral.evaluate.margins import drivers, margins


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
    is_count = np.array(
        [*(bool(book.rules[d].counted_nouns()) for d in drivers(book, name)), False]
    )
    for margin in margins(evaluation, name) if is_count.any() else ():
        near = is_count[margin.driver] & (np.abs(margin.change) <= settings.close_by_count)
        other = pick(np.where(near, margin.gives, np.nan), value.rows)
        crosses = passes[np.nan_to_num(other, nan=-1).astype(int)] != own
        close |= np.isnan(chance) & ~np.isnan(other) & crosses
    return close
