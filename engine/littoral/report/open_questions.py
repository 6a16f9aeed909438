"""The open questions about the data, and which classes of the return each one holds back."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from littoral.classifying.classification import Classification
from littoral.classifying.status import ReturnedValue
from littoral.evaluate.reasons import by_row
from littoral.figures import NOT_CLASSIFIED
from littoral.problems import sentence
from littoral.survey.decisions.answers import HOW_TO_ANSWER
from littoral.survey.log import Effect

# For each lake whose result is held back, the reasons.
Held = dict[int, set[str]]


@dataclass
class OpenQuestion:
    """One problem that needs an answer or a correction, wherever it occurs."""

    problem: str
    cure: str = ""
    lakes: list[int] = field(default_factory=list)
    # The lake and the column of each result that the return lacks until this is settled.
    held: set[tuple[int, str]] = field(default_factory=set)

    @property
    def held_lakes(self) -> list[int]:
        return sorted({lake for lake, _ in self.held})


def open_questions(classification: Classification, columns: Sequence[str]) -> list[OpenQuestion]:
    """Rank the questions by how many of these results they hold back."""
    questions = _asked(classification)
    of_lake: dict[int, list[OpenQuestion]] = defaultdict(list)
    for question in questions.values():
        for lake in question.lakes:
            of_lake[lake].append(question)
    for column in columns:
        for lake, reasons in _held_back(classification, column).items():
            own = [q for q in of_lake[lake] if _is_behind(q.problem, reasons)]
            if not own:
                # No row of problems.csv says it, so the reason stands as its own question.
                text = sentence(sorted(reasons))
                own = [questions.setdefault(text, OpenQuestion(text))]
            for question in own:
                question.held.add((lake, column))
    for question in questions.values():
        question.lakes = sorted({*question.lakes, *question.held_lakes})
    return sorted(questions.values(), key=lambda q: (-len(q.held), -len(q.lakes), q.problem))


def _is_behind(problem: str, reasons: set[str]) -> bool:
    """A problem may go on to say what follows from its reason."""
    problem, said = problem.removesuffix(".").casefold(), [own.casefold() for own in reasons]
    return any(problem in reason or problem.startswith(f"{reason}, ") for reason in said)


def _asked(classification: Classification) -> dict[str, OpenQuestion]:
    problems = classification.problems
    asking = [cure for cure in problems["cure"].unique() if HOW_TO_ANSWER in cure]
    is_grave = problems["effect"].isin([str(Effect.WITHHELD), str(Effect.UNCLASSIFIED)])
    rows = problems[is_grave | problems["cure"].isin(asking)].drop_duplicates(["problem", "lake"])
    places = classification.survey.places
    questions: dict[str, OpenQuestion] = {}
    for problem, cure, lake in rows[["problem", "cure", "lake"]].itertuples(index=False):
        question = questions.setdefault(problem, OpenQuestion(problem, cure))
        if lake in places:
            question.lakes.append(places[lake])
    return questions


def _held_back(classification: Classification, column: str) -> Held:
    """A class that is made from others is held back if all those that it lacks are."""
    value = classification.standings[column]
    prefix = column.removesuffix(value.name)
    parts = [prefix + name for name in value.assessment.made_from(value.name)]
    if not parts:
        return dict(_held_by_itself(value))
    held = {part: _held_back(classification, part) for part in parts}
    found: Held = {}
    for lake in set[int]().union(*held.values()):
        lacking = [part for part in parts if _lacks(classification.standings[part], lake)]
        if _lacks(value, lake) and all(lake in held[part] for part in lacking):
            found[lake] = set[str]().union(*(held[part][lake] for part in lacking))
    return found


def _lacks(value: ReturnedValue, lake: int) -> bool:
    if lake in value.overrides:
        return False
    return value.classes[lake] == NOT_CLASSIFIED if value.classes else bool(value.rows[lake] < 0)


def _held_by_itself(value: ReturnedValue) -> Iterator[tuple[int, set[str]]]:
    lakes = [lake for lake in np.flatnonzero(value.is_held_back).tolist() if _lacks(value, lake)]
    if not lakes:
        return
    book, evaluation = value.book, value.evaluation
    remarks = list(evaluation.reasons[value.name])
    for name in book.feeding(value.name).intersection(book.aggregates):
        blanks = book.aggregates[name].costly_blanks(evaluation.scope(name))
        remarks += [(blank.reason, blank.rows) for blank in blanks]
    codes, sets = by_row(remarks, evaluation.rows)
    for lake in lakes:
        reasons = set(sets[codes[value.lost[lake]]] if value.lost[lake] >= 0 else ())
        if lake in value.unplaced:
            reasons.add(value.unplaced[lake].reason)
        yield lake, reasons
