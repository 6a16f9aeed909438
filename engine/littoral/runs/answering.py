"""Keeping an answer in the project's files, listing those that are kept, and withdrawing one."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum

from littoral.classifying.resolve import read_names
from littoral.kinds.common.evidence import digest
from littoral.options import Options
from littoral.problems import Refusal
from littoral.runs.judgements import add_decision, withdraw_decision
from littoral.runs.project import Project
from littoral.survey.decisions.files import MEANS, RECORDED, read_answers
from littoral.survey.sheets.opener import Opener


class KeptIn(StrEnum):
    """The key of the project's file that holds an answer, or that names the file which does."""

    ANSWERS = "answers"
    NAMES = "names"
    COLUMNS = "columns"
    SHEETS = "sheets"
    LEAVE_OUT = "leave_out"
    INVERTEBRATES = "invertebrates"
    CHEMISTRY = "chemistry"


@dataclass(frozen=True)
class Answer:
    """What is said `about` a question, a name or a heading. A sheet or a folder is only named."""

    kept_in: KeptIn
    about: str
    says: str = ""
    reason: str = ""
    name: str = ""
    # Where it is, once it is kept in a table.
    file: str = ""
    row: int = 0

    @property
    def key(self) -> str:
        return digest([str(self.kept_in), self.about, self.says])[:16]

    @property
    def question(self) -> str:
        return without_code(self.about)

    @property
    def only_in(self) -> str:
        """The file that an answer about a heading is for. With none, it is for every file."""
        found = re.match(r"(.+?\.\w{3,7}): ", self.about)
        return found[1] if found else ""

    @property
    def heading(self) -> str:
        return self.about.removeprefix(f"{self.only_in}: ")


def without_code(question: str) -> str:
    """The code that ties an answer to a sample's results means nothing to a reader."""
    return re.sub(r"(?<=\?) \(\w{6}\)$", "", question)


def keep(project: Project, answer: Answer, test: Callable[[], object]) -> None:
    """A row of a table is taken back if the `test` refuses it.

    A setting is not, since settling one column often brings the next question to light.
    """
    place, about = answer.kept_in, answer.about
    if place == KeptIn.ANSWERS:
        cells = {"question": about, "answer": answer.says}
        add_decision(project, place, cells | {"reason": answer.reason, "name": answer.name}, test)
    elif place == KeptIn.NAMES:
        add_decision(project, place, {RECORDED: about, MEANS: answer.says}, test)
    elif place == KeptIn.COLUMNS:
        project.change({str(place): (project.written(place) or {}) | {about: answer.says}})
    else:
        project.change({str(place): list(dict.fromkeys([*project.listed(place), about]))})


def withdraw(project: Project, answer: Answer, name: str = "", reason: str = "") -> None:
    place, about = answer.kept_in, answer.about
    if answer.row:
        withdraw_decision(project, place, answer.row, name, reason)
    elif place == KeptIn.COLUMNS:
        columns = project.written(place)
        project.change({str(place): {old: columns[old] for old in columns if old != about}})
    else:
        project.change({str(place): [item for item in project.listed(place) if item != about]})


def kept_settings(project: Project) -> Iterator[Answer]:
    for heading, meaning in project.settings(["columns"]).get("columns", {}).items():
        yield Answer(KeptIn.COLUMNS, heading, meaning)
    for place in (KeptIn.SHEETS, KeptIn.LEAVE_OUT):
        yield from (Answer(place, item) for item in project.listed(place))
    for place in (KeptIn.INVERTEBRATES, KeptIn.CHEMISTRY):
        named = project.listed(place)
        inner = (item for item in named if item.startswith(tuple(f"{own}/" for own in named)))
        yield from (Answer(place, item) for item in inner)


def kept_answers(project: Project, options: Options) -> list[Answer]:
    """List the latest of each kind first. A file that cannot be read is a question of its own."""
    found, opener = list(kept_settings(project)), Opener(options)
    with suppress(Refusal):
        for name, (means, file, row) in read_names(opener).items():
            found.append(Answer(KeptIn.NAMES, name, means, file=file, row=row))
    with suppress(Refusal):
        read_answers(opener)
    for own in opener.log.answers.given.values():
        by = own.reason, own.name, own.file, own.row
        found.append(Answer(KeptIn.ANSWERS, own.of, own.outcome, *by))
    return found[::-1]
