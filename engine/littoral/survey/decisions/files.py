"""Reading what officers decided: exclusions, overrides, answers and meanings of names."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd

from littoral.arrays import to_date
from littoral.problems import Problem, Refusal, choose_from, listed, refuse
from littoral.survey.decisions.answers import ANSWER_COLUMNS, Decision, DecisionKind
from littoral.survey.layouts import Role
from littoral.survey.records import Days, whole_year
from littoral.survey.sheets.opener import Opener
from littoral.survey.sheets.rows import DATE_CURE, require_no_extra_cells, without_blanks
from littoral.survey.sheets.sheet import Sheet, places_of
from littoral.survey.spelling import squash, squashed
from littoral.survey.vocabulary import load_vocabulary
from littoral.tables.cells import clean
from littoral.tables.dates import Dates, without_times
from littoral.tables.sources import Source

EXCLUSION_COLUMNS = ("lake", "date", "data", "site", "sample", "reason", "name", "in file")
OVERRIDE_COLUMNS = ("lake", "year", "result", "class", "reason", "name", "date")
# These may have any of the headings that they may have in a survey.
_AS_IN_A_SURVEY: tuple[Role, ...] = ("lake", "date", "site", "sample")
_OPTIONAL = ("data", "site", "sample", "in file")
RECORDED, MEANS = "recorded", "means"
NOT_FILLED_IN = "it is not filled in"


class LakeFinder:
    """Finds a lake by its id, or else by its name, or else by either as loosely typed."""

    def __init__(self, lakes: pd.DataFrame) -> None:
        self.ids: list[str] = lakes["lake"].tolist()
        self._by_id: dict[str, set[int]] = defaultdict(set)
        self._by_name: dict[str, set[int]] = defaultdict(set)
        self._by_either: dict[str, set[int]] = defaultdict(set)
        for place, (lake, name) in enumerate(zip(self.ids, lakes["name"].tolist(), strict=True)):
            self._by_id[lake].add(place)
            self._by_name[name].add(place)
            self._by_either[self._loosely(lake)].add(place)
            self._by_either[self._loosely(name)].add(place)

    @staticmethod
    def _loosely(text: str) -> str:
        return text.casefold().removesuffix(".0").lstrip("0")

    def find(self, wanted: str) -> int:
        wanted = clean(str(wanted))
        for places, key in (
            (self._by_id, wanted),
            (self._by_name, wanted),
            (self._by_either, self._loosely(wanted)),
        ):
            found = sorted(places.get(key, ())) if key else []
            if len(found) == 1:
                return found[0]
            if found:
                ids = listed((self.ids[place] for place in found[:10]), "or")
                raise refuse(f"'{wanted}' could be {ids}.", "Give its id.")
        known = filter(None, (*self._by_id, *self._by_name))
        raise refuse(f"There is no lake '{wanted}' in this survey.", choose_from(wanted, known))


@dataclass(frozen=True)
class DecisionRow:
    """A row of a sheet of exclusions or overrides. Its date is a day, or a whole year."""

    cells: Mapping[str, str]
    date: str
    days: Days
    file: str
    row: int

    def decision(self, kind: DecisionKind, lake: str, year: int, of: str, outcome: str) -> Decision:
        by = self.cells["reason"], self.cells["name"], self.file, self.row
        return Decision(kind, lake, year, self.date, of, outcome, *by)


def decide_each(
    entries: Iterable[DecisionRow], decide: Callable[[DecisionRow], Iterable[Decision]]
) -> list[Decision]:
    """Give the decisions of some rows, or refuse all the faulty rows at once."""
    decisions, problems = list[Decision](), list[Problem]()
    for entry in entries:
        try:
            decisions += decide(entry)
        except Refusal as refusal:
            place = f"row {entry.row}: "
            problems += (Problem(place + p.what, p.cure, entry.file) for p in refusal.problems)
    if problems:
        raise Refusal(*problems)
    return decisions


def read_entries(opener: Opener, source: Source | None, purpose: str) -> list[DecisionRow]:
    columns = EXCLUSION_COLUMNS if purpose == "exclusions" else OVERRIDE_COLUMNS

    def fits(sheet: Sheet) -> bool:
        is_override = "class" in squashed(sheet.printed)
        return "reason" in _places(sheet, columns) and is_override == ("class" in columns)

    return [row for sheet in opener.open(source, purpose, fits) for row in _entries(sheet, columns)]


def _places(sheet: Sheet, columns: Sequence[str]) -> dict[str, int]:
    return _among(places_of(sheet.headings), sheet.roles, columns)


def _among(
    places: Mapping[str, int], roles: Mapping[Role, int], columns: Sequence[str]
) -> dict[str, int]:
    found = {**places, **{str(role): roles[role] for role in _AS_IN_A_SURVEY if role in roles}}
    if "lake" not in found and "site" in found:
        found["lake"] = found.pop("site")
    if "replicate" in roles:
        found.setdefault("sample", roles["replicate"])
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
    dates = Dates(without_times(sheet.grid.columns[places["date"]]))
    sheet.refuse_cells(dates.unreadable, places["date"], "'{}' is not a date.", DATE_CURE)
    for i, (row, *texts) in enumerate(lines):
        cells, day = dict(zip(columns, texts, strict=True)), int(dates.days[i])
        if dates.year_only[i]:
            yield DecisionRow(cells, str(to_date(day).year), whole_year(day), sheet.label, row)
        else:
            yield DecisionRow(cells, str(to_date(day)), (day, day), sheet.label, row)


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
            given = Decision("answer", "", 0, "", question, answer, reason, name, sheet.label, row)
            opener.log.answers.add(given)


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
    cells = (sheet.column(places[name]) if name in places else sheet.blanks() for name in columns)
    return sheet.lines(*cells)


def _lists_names(sheet: Sheet) -> bool:
    return {RECORDED, MEANS} <= squashed(sheet.printed)


def open_names(opener: Opener, source: Source | None) -> Iterator[Sheet]:
    """Open a names file: a user's word on what each doubtful name means."""
    return opener.open(source, "names", _lists_names, lambda h: squash(h) in (RECORDED, MEANS))


def meanings_in(sheet: Sheet) -> dict[str, tuple[str, str, int]]:
    """Give each name's meaning, and the file and row that say so."""
    if not _lists_names(sheet):
        what = f"A names file needs columns headed '{RECORDED}' and '{MEANS}'."
        raise sheet.refusal(what, "'littoral taxa check' writes one for you to fill in.")
    places = places_of(sheet.printed)
    recorded, means = sheet.column(places[RECORDED]), sheet.column(places[MEANS])
    sheet.mark(~means.filled(), NOT_FILLED_IN)
    found: dict[str, tuple[str, str, int]] = {}
    for row, name, meaning in sheet.lines(recorded, means):
        if name and meaning:
            # The apostrophe is the one that keeps a name such as "=x" from being a formula.
            first, _, at = found.setdefault(name.removeprefix("'"), (meaning, sheet.label, row))
            if first.casefold() != meaning.casefold():
                what = f"'{name}' has another meaning on row {at}."
                raise refuse(what, "Keep only one.", sheet.label, row)
    return found


def places_in(headings: Sequence[str], columns: Sequence[str]) -> dict[str, int]:
    """Find the columns of a file of decisions among its headings, as reading it would."""
    found, usual = places_of(headings), load_vocabulary().headings
    # Of several headings that could have one role, the first in its list has it.
    roles = {
        role: found[squash(name)]
        for role, names in usual.items()
        for name in reversed(names)
        if squash(name) in found
    }
    return _among(found, roles, columns)
