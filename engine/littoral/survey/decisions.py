"""Reading the decisions of officers: exclusions, overrides, and answers to open questions."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

import pandas as pd

from littoral.arrays import to_date
from littoral.problems import Problem, choose_from, listed, refuse
from littoral.survey.answers import ANSWER_COLUMNS, Answer, Answers
from littoral.survey.log import SheetLog, refuse_cells
from littoral.survey.opener import Opener
from littoral.survey.records import COUNTS, WATER
from littoral.survey.rows import DATE_CURE, require_no_extra_cells, without_blanks
from littoral.survey.sheets import Sheet
from littoral.survey.vocabulary import Vocabulary, squash
from littoral.tables.cells import clean
from littoral.tables.dates import read_dates, without_times
from littoral.tables.sources import Source

EXCLUSION_COLUMNS = ("lake", "date", "data", "site", "sample", "reason", "name", "in file")
OVERRIDE_COLUMNS = ("lake", "year", "result", "class", "reason", "name", "date")
KINDS_OF_DATA = (COUNTS, WATER)
_OPTIONAL = ("data", "site", "sample", "in file")


@dataclass(frozen=True)
class Decision:
    """An exclusion is `of` some data on a date. An override is `of` a result, made on a date.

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
        self._places: list[dict[str, set[int]]] = [defaultdict(set) for _ in range(3)]
        for place, (lake, name) in enumerate(zip(self.ids, lakes["name"].tolist(), strict=True)):
            for way, key in (
                (0, lake),
                (1, name),
                (2, self._loosely(lake)),
                (2, self._loosely(name)),
            ):
                self._places[way][key].add(place)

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
class Entry:
    """A row of a sheet of decisions. A year given as its date has `whole_year` set."""

    cells: Mapping[str, str]
    day: int
    whole_year: bool
    file: str
    row: int

    def problem(self, what: str, cure: str) -> Problem:
        return Problem(f"row {self.row}: {what}", cure, self.file)


@dataclass(frozen=True)
class _Reader:
    """Reads a sheet of exclusions or of overrides."""

    columns: tuple[str, ...]
    vocabulary: Vocabulary

    def is_item(self, heading: str) -> bool:
        return False

    def _places(self, sheet: Sheet) -> dict[str, int]:
        places = {squash(heading or ""): i for i, heading in enumerate(sheet.headings)}
        found = places | {
            role: sheet.roles[role]
            for role in ("lake", "date", "site", "sample")
            if role in sheet.roles
        }
        if "lake" not in found and "site" in found:
            found["lake"] = found.pop("site")
        if "sample" not in found and "replicate" in sheet.roles:
            found["sample"] = sheet.roles["replicate"]
        if "date" not in found and "year" in found and "year" not in self.columns:
            found["date"] = found["year"]
        return {name: found[squash(name)] for name in self.columns if squash(name) in found}

    def fits(self, sheet: Sheet) -> bool:
        found = self._places(sheet)
        is_override = "class" in map(squash, sheet.printed)
        return "reason" in found and is_override == ("class" in self.columns)

    def read(self, sheet: Sheet, sheet_log: SheetLog) -> Iterator[Entry]:
        places = self._places(sheet)
        needed = [name for name in self.columns if name not in _OPTIONAL]
        _require_headings(sheet, places, needed, self.columns)
        sheet = without_blanks(sheet, sheet_log, self.vocabulary)
        require_no_extra_cells(sheet)
        for name in needed:
            _filled_in(sheet, places[name])
        if "sample" in self.columns and (taxon := sheet.roles.get("taxon")) is not None:
            what = "this names the taxon '{}', but an exclusion takes out a whole sample."
            cure = "Empty this cell. To ignore a name, put 'leave out' in the names file."
            refuse_cells(sheet, sheet.column(taxon).each(bool), taxon, what, cure)
        dates = read_dates(without_times(sheet.grid.columns[places["date"]]))
        refuse_cells(sheet, dates.unreadable, places["date"], "'{}' is not a date.", DATE_CURE)
        texts = {name: sheet.column(column).tolist() for name, column in places.items()}
        for i, row in enumerate(sheet.grid.rows.tolist()):
            cells = dict.fromkeys(self.columns, "") | {name: own[i] for name, own in texts.items()}
            yield Entry(cells, int(dates.days[i]), bool(dates.year_only[i]), sheet.label, row)


def read_entries(opener: Opener, source: Source | None, purpose: str) -> list[Entry]:
    columns = EXCLUSION_COLUMNS if purpose == "exclusions" else OVERRIDE_COLUMNS
    reader = _Reader(columns, opener.vocabulary)
    sheets = () if source is None else opener.sheets(source, purpose, reader)
    return [entry for sheet, sheet_log in sheets for entry in reader.read(sheet, sheet_log)]


def shown_date(entry: Entry) -> str:
    return str(to_date(entry.day).year if entry.whole_year else to_date(entry.day))


def read_answers(opener: Opener) -> None:
    """Enter the answers file in the log. A row with no answer is a question that is still open."""
    source = opener.request.answers
    for sheet, sheet_log in () if source is None else opener.sheets(source, "answers", _Answers()):
        places = {squash(heading): i for i, heading in enumerate(sheet.printed)}
        _require_headings(sheet, places, ANSWER_COLUMNS, ANSWER_COLUMNS)
        unanswered = ~sheet.column(places["answer"]).each(bool)
        sheet = sheet_log.set_aside(sheet, unanswered, "it is not filled in", quietly=True)
        columns = [_filled_in(sheet, places[name]) for name in ANSWER_COLUMNS]
        for row, question, answer, reason, name in zip(
            sheet.grid.rows.tolist(), *columns, strict=True
        ):
            opener.log.answers.add(Answer(question, answer, reason, name, sheet.label, row))


class _Answers:
    """Picks out the sheet of an answers file."""

    def is_item(self, heading: str) -> bool:
        return squash(heading) in ANSWER_COLUMNS

    def fits(self, sheet: Sheet) -> bool:
        return "answer" in map(squash, sheet.printed)


def _require_headings(
    sheet: Sheet, found: Container[str], needed: Iterable[str], offered: Iterable[str]
) -> None:
    if lacking := [repr(name) for name in needed if name not in found]:
        cure = f"Head the columns: {', '.join(offered)}."
        raise refuse(f"There is no column for {listed(lacking)}.", cure, sheet.label)


def _filled_in(sheet: Sheet, column: int) -> list[str]:
    cure = "Fill it in: the audit shows who decided what, when and why."
    refuse_cells(sheet, ~sheet.column(column).each(bool), column, "this is empty.", cure)
    return sheet.column(column).tolist()


def answers_given(answers: Answers, year: int) -> list[Decision]:
    """List each answer that was needed, once for each lake that it bears on."""
    return [
        Decision("answer", lake, year, "", a.question, a.answer, a.reason, a.name, a.file, a.row)
        for a in sorted(answers.used, key=lambda answer: answer.row)
        for lake in sorted({lake for _, lake in answers.used[a]})
    ]
