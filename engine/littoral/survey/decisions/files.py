"""Reading the decisions of officers: exclusions, overrides, and answers to open questions."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import pandas as pd

from littoral.arrays import to_date
from littoral.problems import Problem, choose_from, listed, refuse
from littoral.survey.decisions.answers import ANSWER_COLUMNS, Answer, Answers
from littoral.survey.decisions.names import NOT_FILLED_IN
from littoral.survey.sheets.opener import Opener
from littoral.survey.sheets.rows import DATE_CURE, require_no_extra_cells, without_blanks
from littoral.survey.sheets.sheet import Sheet, places_of
from littoral.survey.spelling import squash, squashed
from littoral.survey.vocabulary import Role
from littoral.tables.cells import clean
from littoral.tables.dates import read_dates, without_times
from littoral.tables.sources import Source

EXCLUSION_COLUMNS = ("lake", "date", "data", "site", "sample", "reason", "name", "in file")
OVERRIDE_COLUMNS = ("lake", "year", "result", "class", "reason", "name", "date")
# These may have any of the headings that they may have in a survey.
_AS_IN_A_SURVEY: tuple[Role, ...] = ("lake", "date", "site", "sample")
_OPTIONAL = ("data", "site", "sample", "in file")


@dataclass(frozen=True)
class Decision:
    """What an officer decided about a lake, as the audit shows it.

    An exclusion is `of` some data on a date. An override is `of` a result, made on a date.
    An answer is `of` a question.
    """

    kind: Literal["exclusion", "override", "answer"]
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


class LakeFinder:
    """Finds a lake by its id, or else by its name, or else by either as loosely typed."""

    def __init__(self, lakes: pd.DataFrame) -> None:
        self.ids: list[str] = lakes["lake"].tolist()
        by_id, by_name, loosely = self._places = [defaultdict[str, set[int]](set) for _ in range(3)]
        for place, (lake, name) in enumerate(zip(self.ids, lakes["name"].tolist(), strict=True)):
            by_id[lake].add(place)
            by_name[name].add(place)
            loosely[self._loosely(lake)].add(place)
            loosely[self._loosely(name)].add(place)

    @staticmethod
    def _loosely(text: str) -> str:
        return text.casefold().removesuffix(".0").lstrip("0")

    def find(self, wanted: str) -> int:
        wanted = clean(str(wanted))
        for places, key in zip(self._places, (wanted, wanted, self._loosely(wanted)), strict=True):
            found = sorted(places.get(key, ())) if key else []
            if len(found) == 1:
                return found[0]
            if found:
                ids = listed((self.ids[place] for place in found[:10]), "or")
                raise refuse(f"'{wanted}' could be {ids}.", "Give its id.")
        known = filter(None, (*self._places[0], *self._places[1]))
        raise refuse(f"There is no lake '{wanted}' in this survey.", choose_from(wanted, known))


@dataclass(frozen=True)
class DecisionRow:
    """A row of a sheet of decisions. A year given as its date has `whole_year` set."""

    cells: Mapping[str, str]
    day: int
    whole_year: bool
    file: str
    row: int

    def problem(self, what: str, cure: str) -> Problem:
        return Problem(f"row {self.row}: {what}", cure, self.file)


def shown_date(entry: DecisionRow) -> str:
    return str(to_date(entry.day).year if entry.whole_year else to_date(entry.day))


def read_entries(opener: Opener, source: Source | None, purpose: str) -> list[DecisionRow]:
    columns = EXCLUSION_COLUMNS if purpose == "exclusions" else OVERRIDE_COLUMNS

    def fits(sheet: Sheet) -> bool:
        is_override = "class" in squashed(sheet.printed)
        return "reason" in _places(sheet, columns) and is_override == ("class" in columns)

    sheets = opener.open(source, purpose, fits)
    return [entry for sheet in sheets for entry in _entries(sheet, columns)]


def _places(sheet: Sheet, columns: Sequence[str]) -> dict[str, int]:
    found = places_of(sheet.headings)
    found |= {role: sheet.roles[role] for role in filter(sheet.has, _AS_IN_A_SURVEY)}
    if "lake" not in found and "site" in found:
        found["lake"] = found.pop("site")
    if sheet.has("replicate"):
        found.setdefault("sample", sheet.roles["replicate"])
    if "year" in found and "year" not in columns:
        found.setdefault("date", found["year"])
    return {name: found[squash(name)] for name in columns if squash(name) in found}


def _entries(sheet: Sheet, columns: Sequence[str]) -> Iterator[DecisionRow]:
    places = _places(sheet, columns)
    _require_headings(sheet, places, columns)
    sheet = without_blanks(sheet)
    require_no_extra_cells(sheet)
    lines = _lines(sheet, places, columns)
    if "sample" in columns and sheet.has("taxon"):
        what = "this names the taxon '{}', but an exclusion takes out a whole sample."
        cure = "Empty this cell. To ignore a name, put 'leave out' in the names file."
        sheet.refuse_cells(sheet.words("taxon").filled(), sheet.roles["taxon"], what, cure)
    dates = read_dates(without_times(sheet.grid.columns[places["date"]]))
    sheet.refuse_cells(dates.unreadable, places["date"], "'{}' is not a date.", DATE_CURE)
    for i, (row, *texts) in enumerate(lines):
        cells = dict(zip(columns, texts, strict=True))
        yield DecisionRow(cells, int(dates.days[i]), bool(dates.year_only[i]), sheet.label, row)


def read_answers(opener: Opener) -> None:
    """Enter the answers file in the log. A row with no answer is a question that is still open."""
    for sheet in opener.open(
        opener.options.answers,
        "answers",
        fits=lambda sheet: "answer" in squashed(sheet.printed),
        is_item=lambda heading: squash(heading) in ANSWER_COLUMNS,
    ):
        places = places_of(sheet.printed)
        _require_headings(sheet, places, ANSWER_COLUMNS)
        unanswered = ~sheet.column(places["answer"]).filled()
        sheet = sheet.set_aside(unanswered, NOT_FILLED_IN, quietly=True)
        for row, question, answer, reason, name in _lines(sheet, places, ANSWER_COLUMNS):
            opener.log.answers.add(Answer(question, answer, reason, name, sheet.label, row))


def _require_headings(sheet: Sheet, found: Container[str], columns: Sequence[str]) -> None:
    if lacking := [repr(name) for name in columns if name not in found and name not in _OPTIONAL]:
        cure = f"Head the columns: {', '.join(columns)}."
        raise sheet.refusal(f"There is no column for {listed(lacking)}.", cure)


def _lines(
    sheet: Sheet, places: Mapping[str, int], columns: Sequence[str]
) -> Iterator[tuple[Any, ...]]:
    """Give each row and its cells, of which only the optional ones may be empty."""
    cure = "Fill it in: the audit shows who decided what, when and why."
    for column in (places[name] for name in columns if name not in _OPTIONAL):
        sheet.refuse_cells(~sheet.column(column).filled(), column, "this is empty.", cure)
    cells = (sheet.column(places[name]) if name in places else sheet.words() for name in columns)
    return sheet.lines(*cells)


def answers_given(answers: Answers, year: int) -> list[Decision]:
    """List each answer that was needed, once for each lake that it bears on."""
    return [
        Decision("answer", lake, year, "", a.question, a.answer, a.reason, a.name, a.file, a.row)
        for a in sorted(answers.used, key=lambda answer: answer.row)
        for lake in sorted({lake for _, lake in answers.used[a]})
    ]
