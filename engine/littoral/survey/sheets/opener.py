"""Opening the files of a survey, and picking the sheets to read."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from littoral.options import BLANK_SHEET, Options
from littoral.problems import Progress, Refusal, listed, quietly, refuse
from littoral.survey.log import Effect, InputFile, Log
from littoral.survey.records import KINDS_OF_DATA
from littoral.survey.sheets.headers import HeaderFinder
from littoral.survey.sheets.sheet import Renames, Sheet
from littoral.survey.sheets.sideways import lack_of_dates, on_its_side
from littoral.survey.vocabulary import load_vocabulary
from littoral.tables.dates import Dates, looks_like_a_date
from littoral.tables.sources import Opened, Source

_OFTEN_EMPTY = ("names", "exclusions", "overrides", "answers")
NO_ROWS = "There are no rows below the headings."

# Whether a sheet holds what is wanted, and whether a heading names a thing measured or counted.
Fits = Callable[[Sheet], bool]
IsItem = Callable[[str], bool]


class Opener:
    """Opens files, picks their sheets, and enters them in the log."""

    def __init__(self, options: Options, progress: Progress = quietly) -> None:
        self.options, self.progress = options, progress
        self.log = Log()
        self.vocabulary = load_vocabulary(options.layouts)
        several_files = len([*options.invertebrates, *options.chemistry]) > 1
        self.renames = Renames(options.columns, several_files)
        self._sheet_names: dict[str, str] = {}
        # For each workbook, its name and the sheets that are hidden or hold something.
        self._offered: dict[str, tuple[str, set[str]]] = {}

    def open(
        self, source: Source | None, purpose: str, fits: Fits, is_item: IsItem = lambda _: False
    ) -> Iterator[Sheet]:
        """Give the sheets of a source that are to be read, or failing any, the likeliest."""
        if source is None:
            return
        what = purpose if isinstance(source, pd.DataFrame) else Path(source).name
        self.progress(f"Reading {what}")
        opened = Opened(source, purpose)
        same = [f for f in self.log.files if (f.sha256, f.purpose) == (opened.sha256, purpose)]
        renames = self.renames.in_file(opened.name)
        finder = HeaderFinder(self.vocabulary, renames, self.log, is_item)
        for name, sheet in self._choose(opened, purpose, fits, finder).items():
            self._enter(sheet, name, opened, purpose)
            if name == BLANK_SHEET and not len(sheet):
                _mark_headings(sheet)
                if purpose not in KINDS_OF_DATA:
                    yield sheet
            elif sheet.fault:
                raise Refusal(sheet.fault)
            elif same:
                self.log.mark(sheet.file, np.arange(sheet.height) + 1, "the file was given twice")
                problem = f"This file was given twice: it is the same as {same[0].label}."
                self.log.report(Effect.SET_ASIDE, file=sheet.label, problem=problem)
            else:
                _mark_headings(sheet)
                if not len(sheet) and purpose not in _OFTEN_EMPTY:
                    sheet.note(NO_ROWS)
                yield sheet

    def _enter(self, sheet: Sheet, name: str, opened: Opened, purpose: str) -> None:
        """Enter a sheet in the log, under a label that no other has."""
        taken = {file.label for file in self.log.files}
        label, number = sheet.label, 1
        while label in taken:
            number += 1
            label = f"{sheet.label} #{number}"
        layout = sheet.layout.title if sheet.layout else ""
        file = InputFile(label, purpose, opened.sha256, opened.path, name, layout)
        file.is_turned = sheet.turned is not None
        roles = {column: str(role) for role, column in sheet.roles.items()}
        pairs = enumerate(zip(sheet.printed, sheet.headings, strict=False))
        file.headings = [(printed, read, roles.get(i, "")) for i, (printed, read) in pairs]
        sheet.grid = replace(sheet.grid, label=label)
        sheet.file = self.log.open(file, sheet.height)

    def _choose(
        self, opened: Opened, purpose: str, fits: Fits, finder: HeaderFinder
    ) -> dict[str, Sheet]:
        self._sheet_names |= {name.casefold(): name for name in opened.sheets}
        asked = {*map(str.casefold, self.options.sheets)}
        found = {n: _table_in(opened, n, finder) for n in opened.sheets if n.casefold() in asked}
        chosen = _fitting(found, fits)
        if not chosen:
            rest = [name for name in opened.sheets if name not in {*opened.hidden, *found}]
            found |= {name: _table_in(opened, name, finder) for name in rest}
            chosen = _fitting(found, fits)
            if len(chosen) > 1:
                what = f"Several sheets could hold the {purpose}: {listed(chosen)}."
                cure = f"Name each that is to be read, like this: {_options(chosen)}."
                raise refuse(what, cure, opened.name)
        if not found:
            raise refuse("This workbook has no sheet to read.", "Unhide one.", opened.name)
        empty = {name for name, sheet in found.items() if not len(sheet)} - opened.hidden
        offered = self._offered.setdefault(opened.sha256, (opened.name, set()))[1]
        offered.update(opened.sheets.keys() - empty)
        if not chosen:
            # The reader will say what the likeliest sheet lacks.
            likeliest = max(found, key=lambda name: len(found[name].roles))
            return {likeliest: found[likeliest]}
        if purpose in KINDS_OF_DATA:
            self._require_none_newer(opened, chosen, fits, finder)
        return chosen

    def _require_none_newer(
        self, opened: Opened, chosen: dict[str, Sheet], fits: Fits, finder: HeaderFinder
    ) -> None:
        """A sheet that is hidden, or that a project does not name, may be this year's."""
        unread, named = self.options.unread, bool(self.options.sheets)
        in_a_project = unread is not None
        if named and not in_a_project:
            return
        passed = {*opened.sheets} - {*chosen} if named else opened.hidden
        for name in sorted(passed):
            label = f"{opened.name}, sheet {name}"
            if any(item.name.endswith(label) for item in unread or ()):
                continue
            sheet = _table_in(opened, name, finder)
            if fits(sheet) and _last_day(sheet) > max(map(_last_day, chosen.values())):
                leave = f"give only {_options(chosen)}"
                if in_a_project:
                    leave = f'list "{label}" under leave_out: in littoral.yaml'
                what = f"The sheet '{name}' is not read, but has later samples than those that are."
                cure = f"To leave it out, {leave}. To read it, give {_options([*chosen, name])}."
                raise refuse(what, cure, opened.name)

    def finish(self) -> None:
        """Refuse instructions that matched nothing, and point out sheets that nothing read."""
        if unused := list(self.renames.unused):
            what = f"No file has a column headed {listed((repr(old) for old in unused), 'or')}."
            raise refuse(what, "Check the spelling before the = of --column.")
        if unknown := [n for n in self.options.sheets if n.casefold() not in self._sheet_names]:
            what = f"No workbook has a sheet called {listed(map(repr, unknown), 'or')}."
            names = listed(filter(None, self._sheet_names.values()))
            raise refuse(what, f"The sheets are: {names}.")
        for sha256, (file, offered) in self._offered.items():
            if unread := offered - {f.sheet for f in self.log.files if f.sha256 == sha256}:
                problem = f"These sheets were not read: {listed(map(repr, sorted(unread)))}."
                self.log.report(Effect.NOTE, file=file, problem=problem)


def _table_in(opened: Opened, name: str, finder: HeaderFinder) -> Sheet:
    grid = opened.sheets[name]()
    upright = finder.find(grid)
    if upright.layout or upright.is_placed:
        return upright
    if turned := on_its_side(grid, finder):
        return turned
    upright.other_shape = lack_of_dates(grid, finder) or upright.other_shape
    return upright


def _fitting(sheets: dict[str, Sheet], fits: Fits) -> dict[str, Sheet]:
    """Of the sheets that fit, prefer those that have rows, and then those that may have samples."""
    fitting = {name: sheet for name, sheet in sheets.items() if fits(sheet)}
    filled = {name: sheet for name, sheet in fitting.items() if len(sheet)} or fitting
    return {name: sheet for name, sheet in filled.items() if _may_hold_samples(sheet)} or filled


def _may_hold_samples(sheet: Sheet) -> bool:
    """A list of taxa or of detection limits has neither lakes nor dates."""
    if sheet.has("lake", "site", "date", "year"):
        return True
    return any(looks_like_a_date(cell) for row in sheet.grid.head() for cell in row)


def _mark_headings(sheet: Sheet) -> None:
    rows = np.arange(sheet.height - len(sheet)) + 1
    if sheet.turned is not None:
        rows = sheet.turned[list(sheet.roles.values())]
    sheet.log.mark(sheet.file, rows, "a title or heading")


def _last_day(sheet: Sheet) -> int:
    return int(Dates(sheet.dates()).days.max(initial=0))


def _options(names: Iterable[str]) -> str:
    return " ".join(f'--sheet "{name}"' for name in names)
