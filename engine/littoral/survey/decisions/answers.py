"""The answers that an officer has recorded to open questions about the data."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from littoral.problems import listed, refuse
from littoral.tables.cells import clean

ANSWER_COLUMNS = ("question", "answer", "reason", "name")
# Of questions.csv, and of a project's blank answers file, so that a row can be pasted across.
QUESTION_COLUMNS = ("question", "choices", *ANSWER_COLUMNS[1:], "problem", "lake", "file", "row")
YES, NO = "yes", "no"
HOW_TO_ANSWER = (
    "answer its question: copy that row of questions.csv to your answers file, and fill it in"
)


@dataclass(frozen=True)
class Answer:
    """One row of an answers file."""

    question: str
    answer: str
    reason: str
    name: str
    file: str
    row: int


def as_compared(text: str) -> str:
    return clean(text).casefold().replace("’", "'").replace("‘", "'")


class Answers:
    """Finds the answer to each question by its words, and remembers the lakes that it served."""

    def __init__(self) -> None:
        self.given: dict[str, Answer] = {}
        self.choices: dict[str, Sequence[str]] = {}
        # For each answer that was needed: the file, if it is still to be matched, and the lake.
        self.used: dict[Answer, set[tuple[str, str]]] = defaultdict(set)

    def add(self, answer: Answer) -> None:
        first = self.given.setdefault(as_compared(answer.question), answer)
        if as_compared(first.answer) != as_compared(answer.answer):
            what = f"Row {first.row} gives another answer to this question."
            raise refuse(what, "Keep only one.", answer.file, answer.row)

    def to(
        self,
        question: str,
        lakes: Iterable[str],
        choices: Sequence[str] = (YES, NO),
        file: str = "",
    ) -> str | None:
        """Give the choice that was made, or None while the question is open."""
        self.choices[question] = choices
        if (answer := self.given.get(as_compared(question))) is None:
            return None
        self.used[answer].update((file, lake) for lake in lakes)
        said = {"y": YES, "n": NO}.get(as_compared(answer.answer), as_compared(answer.answer))
        # Where only a yes can settle it, a no leaves the data to be corrected.
        if said == NO and list(choices) == [YES]:
            return None
        if (choice := next((c for c in choices if as_compared(c) == said), None)) is None:
            what = f"'{answer.answer}' is not an answer to this question."
            raise refuse(what, f"Put {listed(choices, 'or')}.", answer.file, answer.row)
        return choice

    def rename_lakes(self, file: str, lake_of: Mapping[str, str]) -> None:
        for answer, places in self.used.items():
            self.used[answer] = {
                ("", lake_of.get(lake, lake)) if own == file else (own, lake)
                for own, lake in places
            }

    def unused(self) -> list[Answer]:
        return [answer for answer in self.given.values() if answer not in self.used]
