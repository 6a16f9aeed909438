"""Each thing that an officer must settle, with its rows and the answers that it may have."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

import numpy as np
import pandas as pd

from littoral.classifying.classification import Classification
from littoral.classifying.resolve import complaint, is_unknown
from littoral.figures import NOT_CLASSIFIED
from littoral.kinds.common.evidence import digest
from littoral.problems import Problem, counted, sentence
from littoral.report.cures import Offer, advice, offers_in
from littoral.report.open_questions import open_questions
from littoral.runs.answering import Answer, KeptIn, kept_settings, without_code
from littoral.runs.project import Project
from littoral.survey.decisions.answers import LEAVE_OUT
from littoral.survey.excerpts import Excerpt, SavedSheet
from littoral.survey.inputs.units import HeadingReader
from littoral.survey.log import Log
from littoral.taxa.names import Match

_ROW = re.compile(r"row (\d+)(?:, column '(.*?)')?: ")
_NO_LONGER_THERE = ("No file has a column headed", "No workbook has a sheet called")


@dataclass
class Query:
    """One open question, or one fault that can be mended only in its file."""

    # As an answers file has it, if that is where the answer goes.
    question: str = ""
    problems: list[str] = field(default_factory=list)
    advice: str = ""
    offers: list[Offer] = field(default_factory=list)
    # The recorded name, if the question is which taxon it means.
    taxon: str = ""
    # The rows concerned under the label of each file, and the headings concerned.
    rows: dict[str, list[int]] = field(default_factory=dict)
    columns: set[str] = field(default_factory=set)
    # Lakes by their places, and the lake and the column of each result that is held back.
    lakes: set[int] = field(default_factory=set)
    held: set[tuple[int, str]] = field(default_factory=set)

    @property
    def key(self) -> str:
        return digest([self.question or self.taxon or [*self.problems, *self.rows]])[:16]

    @property
    def title(self) -> str:
        if self.taxon:
            return f"Which taxon is '{self.taxon}'?"
        return without_code(self.question) or self.problems[0]

    def is_about(self, text: str, reader: HeadingReader) -> bool:
        """Say whether a heading or a cell names what is in question, in any spelling."""
        if text in self.columns:
            return True
        found = reader.read(text)
        if not found:
            return False
        return any(reader.book.short(found.name) in own.split(", ") for own in self.columns)

    def offered(self, *places: str) -> list[Offer]:
        return [own for own in self.offers if own.answer.kept_in in places]


def queries_of_run(found: Classification, log: Log, reader: HeadingReader) -> list[Query]:
    """Those that hold back most classes come first, and of those the unknown names."""
    classes = [column for column, part, name in found.reported() if name in part.classed]
    ranked = {own.problem: own for own in open_questions(found, classes)}
    table = log.problems("question")
    table = table[table["problem"].isin(list(ranked)) | (table["question"] != "")]
    maker = _QueryMaker(found, log, reader)
    columns = ["question", "problem", "cure", "file", "row", "column", "lake"]
    for row in zip(*(table[name].tolist() for name in columns), strict=True):
        maker.add(*row)
    queries = list(maker.queries.values())
    for query in queries:
        for held in (ranked[own].held for own in query.problems if own in ranked):
            query.held |= held & {(lake, own) for lake in query.lakes for own in classes}
    for problem in ranked.keys() - set(table["problem"].unique()):
        own = ranked[problem]
        queries.append(Query(problems=[problem], lakes=set(own.lakes), held=own.held))
    return sorted(queries, key=lambda q: (-len(q.held), not q.taxon, -len(q.lakes), q.title))


class _QueryMaker:
    """Gathers the rows of a run's problems under their questions."""

    def __init__(self, found: Classification, log: Log, reader: HeadingReader) -> None:
        self.log, self.reader = log, reader
        self.queries: dict[object, Query] = {}
        self.places = found.survey.places
        self.names = {
            sentence([complaint(name, match)]): (name, match)
            for name, match in found.first.matches.items()
            if is_unknown(match)
        }
        self._cures: dict[str, tuple[str, list[Offer]]] = {}

    def add(
        self, question: str, problem: str, cure: str, file: str, row: int, column: str, lake: str
    ) -> None:
        key = question or (problem, "" if problem in self.names else file)
        if key not in self.queries:
            self.queries[key] = self._start(question, problem, cure)
        query = self.queries[key]
        if problem not in query.problems:
            query.problems.append(problem)
        if file:
            query.rows.setdefault(file, []).append(row)
        query.columns.add(column)
        if lake in self.places:
            query.lakes.add(self.places[lake])

    def _start(self, question: str, problem: str, cure: str) -> Query:
        if problem in self.names:
            name, match = self.names[problem]
            return Query(taxon=name, offers=_meanings(name, match))
        if cure not in self._cures:
            self._cures[cure] = advice(cure), list(offers_in(cure, self.reader))
        said, offers = self._cures[cure]
        choices = self.log.answers.choices[question] if question else ()
        answers = [Offer(Answer(KeptIn.ANSWERS, question, choice)) for choice in choices]
        return Query(question, advice=said, offers=answers + offers)


def _meanings(name: str, match: Match) -> list[Offer]:
    """A species that the checklist lacks may be right as it stands."""
    taxa = dict.fromkeys(filter(None, [*match.suggestions, match.species, match.genus, LEAVE_OUT]))
    return [Offer(Answer(KeptIn.NAMES, name, taxon)) for taxon in taxa]


def excerpt_for(
    query: Query, label: str, sheet: SavedSheet, log: Log | None, reader: HeadingReader
) -> Excerpt:
    rows = sorted({*query.rows.get(label, ())} - {0})
    is_about = partial(query.is_about, reader=reader)
    columns = query.columns | set(filter(is_about, sheet.printed))
    if log and columns.isdisjoint(filter(None, sheet.printed)):
        rows = _rows_of_samples(log, label, rows)
        rows = sheet.rows_naming(rows, is_about) or rows
    return sheet.excerpt(rows, columns)


def _rows_of_samples(log: Log, file: str, rows: Sequence[int]) -> list[int]:
    """A problem of a whole sample names only its first row, though a list gives it several."""
    place = next((i for i, own in enumerate(log.files) if own.label == file), None)
    if place not in log.leaders:
        return list(rows)
    own, first = log.leaders[place]
    return sorted({*rows, *own[np.isin(first, rows)].tolist()})


def queries_of_refusal(
    problems: Sequence[Problem], project: Project, reader: HeadingReader
) -> list[Query]:
    """A problem that names no file only introduces any that do. Like cells are one query."""
    queries, query, offers = [], Query(), _ProjectOffers(project)
    for problem in [own for own in problems if own.file] or problems:
        if problem.file not in query.rows or query.advice or query.offers:
            query = Query()
            queries.append(query)
        rows, cell = query.rows.setdefault(problem.file, []), _ROW.match(problem.what)
        if cell:
            rows.append(int(cell[1]))
        elif problem.line:
            rows.append(problem.line)
        query.columns |= {*re.findall(r"'(.*?)'", problem.what)}
        query.problems.append(problem.what[:1].upper() + problem.what[1:])
        query.advice = advice(problem.cure)
        query.offers += offers.new(offers_in(problem.cure, reader))
        query.offers += offers.about(problem)
    return queries


class _ProjectOffers:
    """The answers to a refusal that depend on what the project holds, and says already."""

    def __init__(self, project: Project) -> None:
        self.folder, self.kept = project.path.parent, list(kept_settings(project))
        unread = project.settings().get("unread", ())
        self.unread = {(item.name, item.why): item for item in unread if item.cure}

    def new(self, offers: Iterable[Offer]) -> list[Offer]:
        return [own for own in offers if own.answer not in self.kept]

    def about(self, problem: Problem) -> Iterator[Offer]:
        """Offer to withdraw a stale answer, or to read or leave out what a data folder holds."""
        if problem.what.startswith(_NO_LONGER_THERE):
            stale = (own for own in self.kept if repr(own.about) in problem.what)
            yield from (Offer(own, withdraws=True) for own in stale)
        if item := self.unread.get((problem.file, problem.what)):
            yield Offer(Answer(KeptIn.LEAVE_OUT, item.name), withdraws=not item.purpose)
            if item.purpose and (self.folder / item.name).is_dir():
                yield Offer(Answer(KeptIn(item.purpose), item.name))


def classes_of(found: Classification) -> pd.DataFrame:
    """Give each lake's classes in the return, under its id."""
    classes = {column: own.classes for column, own in found.standings.items() if own.classes}
    return pd.DataFrame(classes, found.survey.lakes["lake"].tolist())


def what_changed(before: pd.DataFrame, after: pd.DataFrame) -> str:
    """Say how two tables of `classes_of` differ."""
    old = before.reindex_like(after).astype(object).fillna(NOT_CLASSIFIED).to_numpy()
    new = after.to_numpy()
    had, has = old != NOT_CLASSIFIED, new != NOT_CLASSIFIED
    ways = {
        ("now has a class", "now have a class"): has & ~had,
        ("has changed class", "have changed class"): has & had & (old != new),
        ("no longer has a class", "no longer have a class"): had & ~has,
    }
    said = [
        counted(lakes, f"lake {one}", f"lakes {many}") + "."
        for (one, many), cells in ways.items()
        if (lakes := int(cells.any(axis=1).sum()))
    ]
    return " ".join(said) or "No class has changed."
