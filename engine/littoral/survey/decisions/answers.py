"""An officer's decision, and the answers that settle open questions about the data."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from littoral.problems import listed, refuse
from littoral.tables.cells import clean

ANSWER_COLUMNS = ("question", "answer", "reason", "name")
# Of questions.csv, and of a project's blank answers file, so that a row can be pasted across.
QUESTION_COLUMNS = ("question", "choices", *ANSWER_COLUMNS[1:], "problem", "lake", "file", "row")
YES, NO = "yes", "no"
LEAVE_OUT = "leave out"
HOW_TO_ANSWER = (
    "answer its question: copy that row of questions.csv to your answers file, and fill it in"
)
DecisionKind = Literal["exclusion", "override", "answer"]


@dataclass(frozen=True)
class Decision:
    """What an officer decided about a lake, as the audit shows it.

    An exclusion is `of` some data on a date. An override is `of` a result, made on a date.
    An answer is `of` a question.
    """

    kind: DecisionKind
    lake: str
    year: int
    date: str
    of: str
    # The class that an override gives, what an exclusion left out, or the answer.
    outcome: str
    reason: str
    name: str
    file: str
    row: int
    # What each sample that an exclusion left out held, for the audit to show.
    samples: tuple[str, ...] = ()


def as_compared(text: str) -> str:
    return clean(text).casefold().replace("’", "'").replace("‘", "'")


class Answers:
    """Finds the answer to each question by its words, and remembers the lakes that it served."""

    def __init__(self) -> None:
        self.given: dict[str, Decision] = {}
        self.choices: dict[str, Sequence[str]] = {}
        # For each answer that was needed: the file, if it is still to be matched, and the lake.
        self.used: dict[Decision, set[tuple[str, str]]] = defaultdict(set)

    def add(self, answer: Decision) -> None:
        first = self.given.setdefault(as_compared(answer.of), answer)
        if as_compared(first.outcome) != as_compared(answer.outcome):
            what = f"Row {first.row} gives another answer to this question."
            raise refuse(what, "Keep only one.", answer.file, answer.row)

    def to(
        self, asked: str, lakes: Iterable[str], choices: Sequence[str] = (YES, NO), file: str = ""
    ) -> str | None:
        """Give the choice that was made, or None while the question is open."""
        self.choices[asked] = choices
        if (answer := self.given.get(as_compared(asked))) is None:
            return None
        self.used[answer].update((file, lake) for lake in lakes)
        said = {"y": YES, "n": NO}.get(as_compared(answer.outcome), as_compared(answer.outcome))
        # Where only a yes can settle it, a no leaves the data to be corrected.
        if said == NO and list(choices) == [YES]:
            return None
        if (choice := next((c for c in choices if as_compared(c) == said), None)) is None:
            what = f"'{answer.outcome}' is not an answer to this question."
            raise refuse(what, f"Put {listed(choices, 'or')}.", answer.file, answer.row)
        return choice

    def rename_lakes(self, file: str, lake_of: Mapping[str, str]) -> None:
        for answer, places in self.used.items():
            self.used[answer] = {
                ("", lake_of.get(lake, lake)) if own == file else (own, lake)
                for own, lake in places
            }

    def needed(self, year: int) -> list[Decision]:
        """List each answer that was needed, once for each lake that it bears on."""
        return [
            replace(answer, lake=lake, year=year)
            for answer in sorted(self.used, key=lambda answer: answer.row)
            for lake in sorted({lake for _, lake in self.used[answer]})
        ]
