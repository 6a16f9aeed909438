"""Opening the files of a survey, and picking the sheets to read."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import chain, count
from pathlib import Path
from typing import Protocol

import numpy as np
import pandas as pd

from littoral.defaults import BLANK_SHEET
from littoral.problems import Progress, Refusal, listed, refuse
from littoral.survey.folders import Unread
from littoral.survey.headers import HeaderFinder
from littoral.survey.log import InputFile, Log, SheetLog
from littoral.survey.problem_list import Effect
from littoral.survey.rows import date_words
from littoral.survey.sheets import Renames, Sheet
from littoral.survey.sideways import on_its_side
from littoral.survey.vocabulary import Vocabulary, load_vocabulary
from littoral.tables.dates import looks_like_a_date, read_dates
from littoral.tables.grids import Grid
from littoral.tables.sources import Opened, Source, open_source

_OFTEN_EMPTY = ("names", "exclusions", "overrides", "answers")
_SAMPLES = ("invertebrates", "chemistry")


@dataclass(frozen=True)
class Request:
    """The files of a survey, and the user's word on how to read them."""

    invertebrates: Sequence[Source] = ()
    chemistry: Sequence[Source] = ()
    lakes: Source | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    sheets: Sequence[str] = ()
    layouts: Sequence[Path] = ()
    names: Source | None = None
    answers: Source | None = None
    # What else a project's data folders hold. Outside a project, this is None.
    unread: Sequence[Unread] | None = None
    # No sample can be later than this.
    today: date = field(default_factory=date.today)


class Reader(Protocol):
    @property
    def is_item(self) -> Callable[[str], bool]: ...
    def fits(self, sheet: Sheet) -> bool: ...


class Opener:
    """Opens files, picks their sheets, and enters them in the log."""

    def __init__(self, request: Request, progress: Progress) -> None:
        self.request, self.log, self.progress = request, Log(), progress
        self.vocabulary: Vocabulary = load_vocabulary(request.layouts)
        self.renames = Renames(
            request.columns, len([*request.invertebrates, *request.chemistry]) > 1
        )
        self._sheet_names: dict[str, str] = {}
        # For each workbook, its name and the sheets that are hidden or hold something.
        self._offered: dict[str, tuple[str, set[str]]] = {}

    def sheets(
        self, source: Source, purpose: str, reader: Reader
    ) -> Iterator[tuple[Sheet, SheetLog]]:
        self.progress(
            f"Reading {purpose if isinstance(source, pd.DataFrame) else Path(source).name}"
        )
        opened = open_source(source, purpose)
        earlier = [
            f.label for f in self.log.files if (f.sha256, f.purpose) == (opened.sha256, purpose)
        ]
        for name, sheet in self._choose(opened, purpose, reader).items():
            is_blank = name == BLANK_SHEET and not len(sheet)
            if sheet.fault and not is_blank:
                raise Refusal(sheet.fault)
            sheet = sheet.relabelled(self._unique(sheet.label))
            layout = sheet.layout.title if sheet.layout else ""
            file = InputFile(sheet.label, purpose, opened.sha256, opened.path, name, layout)
            file.is_turned = sheet.turned is not None
            sheet_log = SheetLog(self.log, self.log.open(file, sheet.height))
            if earlier and not is_blank:
                sheet_log.log.mark(
                    sheet_log.file, np.arange(sheet.height) + 1, "the file was given twice"
                )
                problem = f"This file was given twice: it is the same as {earlier[0]}."
                self.log.report(Effect.SET_ASIDE, file=sheet.label, problem=problem)
                continue
            sheet_log.log.mark(sheet_log.file, sheet.heading_rows(), "a title or heading")
            if is_blank and purpose in _SAMPLES:
                continue
            if not len(sheet) and purpose not in _OFTEN_EMPTY and not is_blank:
                sheet_log.note(sheet, "There are no rows below the headings.")
            yield sheet, sheet_log

    def _unique(self, label: str) -> str:
        taken = {file.label for file in self.log.files}
        numbered = (f"{label} #{number}" for number in count(2))
        return next(name for name in chain([label], numbered) if name not in taken)

    def _choose(self, opened: Opened, purpose: str, reader: Reader) -> dict[str, Sheet]:
        finder = HeaderFinder(
            self.vocabulary, replace(self.renames, file=opened.name), reader.is_item
        )
        self._sheet_names |= {name.casefold(): name for name in opened.sheets}
        asked = [n for n in opened.sheets if n.casefold() in map(str.casefold, self.request.sheets)]
        rest = [name for name in opened.sheets if name not in opened.hidden and name not in asked]
        found: dict[str, Sheet] = {}
        for names in (asked, rest):
            sheets = {name: _table_in(opened.sheets[name](), finder) for name in names}
            offered = self._offered.setdefault(opened.sha256, (opened.name, set()))[1]
            offered.update(opened.hidden, (name for name, sheet in sheets.items() if len(sheet)))
            found |= sheets
            fitting = {name: sheet for name, sheet in sheets.items() if reader.fits(sheet)}
            fitting = {n: s for n, s in fitting.items() if len(s)} or fitting
            # A list of taxa or of detection limits has neither lakes nor dates.
            fitting = {n: s for n, s in fitting.items() if _may_hold_samples(s)} or fitting
            if len(fitting) > 1 and names is rest:
                what = f"Several sheets could hold the {purpose}: {listed(fitting)}."
                options = " ".join(f'--sheet "{name}"' for name in fitting)
                cure = f"Name each that is to be read, like this: {options}."
                raise refuse(what, cure, opened.name)
            if fitting:
                offered.update(name for name in rest if name not in found)
                if purpose in _SAMPLES:
                    self._require_none_newer(opened, fitting, finder, reader)
                return fitting
        if not found:
            raise refuse("This workbook has no sheet to read.", "Unhide one.", opened.name)
        # The reader will say what the likeliest sheet lacks.
        return dict([max(found.items(), key=lambda item: len(item[1].roles))])

    def _require_none_newer(
        self, opened: Opened, chosen: dict[str, Sheet], finder: HeaderFinder, reader: Reader
    ) -> None:
        """A sheet that is hidden, or that a project does not name, may be this year's."""
        unread, named = self.request.unread, bool(self.request.sheets)
        if unread is None and named:
            return
        passed = {*opened.sheets} - {*chosen} if named else opened.hidden
        for name in sorted(passed):
            label = f"{opened.name}, sheet {name}"
            if any(item.name.endswith(label) for item in unread or ()):
                continue
            sheet = _table_in(opened.sheets[name](), finder)
            if reader.fits(sheet) and _last_day(sheet) > max(map(_last_day, chosen.values())):
                options = " ".join(f'--sheet "{own}"' for own in chosen)
                leave = f"give only {options}"
                if unread is not None:
                    leave = f'list "{label}" under leave_out: in littoral.yaml'
                what = f"The sheet '{name}' is not read, but has later samples than those that are."
                cure = f'To leave it out, {leave}. To read it, give {options} --sheet "{name}".'
                raise refuse(what, cure, opened.name)

    def finish(self) -> None:
        """Refuse instructions that matched nothing, and point out sheets that nothing read."""
        if unused := self.renames.unused():
            what = f"No file has a column headed {listed((repr(old) for old in unused), 'or')}."
            raise refuse(what, "Check the spelling before the = of --column.")
        if unknown := [n for n in self.request.sheets if n.casefold() not in self._sheet_names]:
            what = f"No workbook has a sheet called {listed(map(repr, unknown), 'or')}."
            names = listed(filter(None, self._sheet_names.values()))
            raise refuse(what, f"The sheets are: {names}.")
        for sha256, (file, offered) in self._offered.items():
            if unread := offered - {f.sheet for f in self.log.files if f.sha256 == sha256}:
                problem = f"These sheets were not read: {listed(map(repr, sorted(unread)))}."
                self.log.report(Effect.NOTE, file=file, problem=problem)


def _last_day(sheet: Sheet) -> int:
    return int(read_dates(date_words(sheet)).days.max(initial=0))


def _may_hold_samples(sheet: Sheet) -> bool:
    if sheet.find("lake", "site", "date", "year") is not None:
        return True
    return any(looks_like_a_date(cell) for row in sheet.grid.head() for cell in row)


def _table_in(grid: Grid, finder: HeaderFinder) -> Sheet:
    upright = finder.find(grid)
    return upright if upright.layout or upright.is_placed else on_its_side(grid, finder) or upright
