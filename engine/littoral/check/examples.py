"""Running the worked examples that a rulebook carries."""

import math
from collections.abc import Callable, Iterator

import numpy as np

from littoral.evaluate.evaluation import Evaluation
from littoral.figures import MISSING, NOT_CLASSIFIED
from littoral.kinds.common.catches import Catches
from littoral.kinds.common.evidence import plain_number, to_number
from littoral.kinds.common.fieldwork import Fieldwork, Occasions, SamplingDays, no_rows
from littoral.kinds.common.levels import Level
from littoral.kinds.value import Example
from littoral.problems import Problem, choose_from, listed
from littoral.rulebook.book import Book
from littoral.taxa.checklist import Checklist
from littoral.yaml import Fault


def _number(book: Book, name: str, given: str | float, *key_path: str) -> float:
    if given in (MISSING, NOT_CLASSIFIED):
        return math.nan
    if words := book.contexts[name].words:
        code = words.index(given) if given in words else book.code(name, str(given))
        if code is None:
            raise Fault(f"'{name}' cannot be '{given}'.", choose_from(str(given), words), *key_path)
        return code
    try:
        return to_number(str(given))
    except Fault as fault:
        raise Fault(fault.what, fault.cure, *key_path) from None


def _measure(book: Book, example: Example, checklist: Checklist) -> dict[str, float]:
    """Give the community metrics of an example's catch."""
    taxa = []
    for recorded in example.catch:
        if (name := checklist.accepted(recorded)) is None:
            what = f"'{recorded}' is not in the checklist."
            raise Fault(what, choose_from(recorded, checklist.names), "catch", recorded)
        taxa.append(checklist.number[name])
    counts = np.array(list(example.catch.values()))
    caught = counts > 0
    row = np.zeros(caught.sum(), dtype=np.int64)
    catches = Catches(checklist, 1, row, np.array(taxa)[caught], counts[caught])
    one_visit = Occasions(lake=np.array([0]), day=np.array([0]), is_visit=np.array([True]))
    no_water = SamplingDays(lake=no_rows(), day=no_rows(), annual=np.zeros(0, dtype=bool))
    evaluation = Evaluation(book, 1, {}, Fieldwork(one_visit, no_water, catches, spoilt=[]))
    return {n: float(evaluation.unchecked(n)[0]) for n in book.entries if book.rules[n].reads_taxa}


def _result(book: Book, name: str, example: Example, checklist: Callable[[], Checklist]) -> float:
    given = _measure(book, example, checklist()) if example.catch else {}
    for other, figure in example.given.items():
        if other not in book.entries or other == name:
            what = f"There is no other value called '{other}'."
            raise Fault(what, choose_from(other, book.entries), "given", other)
        given[other] = _number(book, other, figure, "given", other)
    columns = {other: np.array([number], dtype=np.float64) for other, number in given.items()}
    return float(Evaluation(book, 1, columns).rounded(name)[0])


def _in_words(book: Book, name: str, found: float) -> str:
    if math.isnan(found):
        return MISSING
    words = book.contexts[name].words
    return words[int(found)] if words else plain_number(found)


def answer_to(book: Book, name: str, example: Example, checklist: Callable[[], Checklist]) -> str:
    """Say what the rules give for an example, as it would be written there."""
    return _in_words(book, name, _result(book, name, example, checklist))


def lacking(book: Book, name: str, example: Example) -> list[str]:
    """Give the values that a rule reads, and of which an example says nothing."""

    def is_given(other: str) -> bool:
        is_caught = bool(example.catch) and book.reads_taxa(other)
        return is_caught or not book.feeding(other).isdisjoint(example.given)

    read = (other for other in book.reads[name] if book.levels[other] != Level.CONSTANT)
    return [other for other in read if not is_given(other)]


def _run(book: Book, name: str, example: Example, checklist: Callable[[], Checklist]) -> None:
    found = _result(book, name, example, checklist)
    expected = _number(book, name, example.expect, "expect")
    close = abs(found - expected) <= example.within + 10.0**-book.precision / 2
    if not close and not (math.isnan(found) and math.isnan(expected)):
        result = _in_words(book, name, found)
        what = f"This worked example expects {example.expect}, but the rules give {result}."
        if math.isnan(found) and (needed := lacking(book, name, example)):
            names = listed(f"'{other}'" for other in needed)
            raise Fault(f"{what} It does not give {names}.", "Add that to the example.")
        raise Fault(what, "Correct the rule or, if the rule was meant to change, the example.")


def failed_examples(book: Book, checklist: Callable[[], Checklist]) -> Iterator[Problem]:
    for name, entry in book.entries.items():
        for i, example in enumerate(entry.value.examples):
            try:
                _run(book, name, example, checklist)
            except Fault as fault:
                yield entry.problem(("examples", i, *fault.key_path), fault.what, fault.cure)
