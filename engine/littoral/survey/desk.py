"""Opening the files of a survey, and picking the sheets to read."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

import numpy as np
import pandas as pd

from littoral.problems import listed, refuse
from littoral.survey.ledger import Clerk, Effect, InputFile, Ledger
from littoral.survey.sheets import Renames, Sheet, SheetFinder
from littoral.survey.sources import Opened, Source, open_source
from littoral.survey.vocabulary import Vocabulary, load_vocabulary

Progress = Callable[[str], None]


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


class Reader(Protocol):
    @property
    def is_item(self) -> Callable[[str], bool]: ...
    def fits(self, sheet: Sheet) -> bool: ...


class Desk:
    """Opens files, picks their sheets, and enters them in the ledger."""

    def __init__(self, request: Request, progress: Progress) -> None:
        self.request, self.ledger, self.progress = request, Ledger(), progress
        self.vocabulary: Vocabulary = load_vocabulary(request.layouts)
        self.renames = Renames(request.columns)
        self._sheet_names: set[str] = set()

    def sheets(self, source: Source, purpose: str, reader: Reader) -> Iterator[tuple[Sheet, Clerk]]:
        self.progress(
            f"Reading {purpose if isinstance(source, pd.DataFrame) else Path(source).name}"
        )
        opened = open_source(source, purpose)
        earlier = [
            f.label for f in self.ledger.files if (f.sha256, f.purpose) == (opened.sha256, purpose)
        ]
        for name, sheet in self._choose(opened, purpose, reader).items():
            label = sheet.label
            taken = sum(
                f.label.split(" #")[0] == label and f.sha256 != opened.sha256
                for f in self.ledger.files
            )
            sheet = sheet.relabelled(f"{label} #{taken + 1}" if taken else label)
            layout = sheet.layout.title if sheet.layout else ""
            file = InputFile(sheet.label, purpose, opened.sha256, opened.path, name, layout)
            file.is_turned = sheet.turned is not None
            clerk = Clerk(self.ledger, self.ledger.open(file, sheet.height))
            if earlier:
                clerk.ledger.mark(
                    clerk.file, np.arange(sheet.height) + 1, "the file was given twice"
                )
                problem = f"This file was given twice: it is the same as {earlier[0]}."
                self.ledger.report(Effect.SET_ASIDE, file=sheet.label, problem=problem)
                continue
            clerk.ledger.mark(clerk.file, sheet.heading_rows(), "a title or heading")
            yield sheet, clerk

    def _choose(self, opened: Opened, purpose: str, reader: Reader) -> dict[str, Sheet]:
        finder = SheetFinder(self.vocabulary, self.renames, reader.is_item)
        self._sheet_names.update(name.casefold() for name in opened.sheets)
        asked = [n for n in opened.sheets if n.casefold() in map(str.casefold, self.request.sheets)]
        rest = [name for name in opened.sheets if name not in opened.hidden and name not in asked]
        found: dict[str, Sheet] = {}
        for names in (asked, rest):
            sheets = {name: finder.find(opened.sheets[name]()) for name in names}
            found |= sheets
            fitting = {name: sheet for name, sheet in sheets.items() if reader.fits(sheet)}
            fitting = {
                n: s for n, s in fitting.items() if s.find("lake", "site") is not None
            } or fitting
            if len(fitting) > 1 and names is rest:
                what = f"Several sheets could hold the {purpose}: {listed(fitting)}."
                cure = (
                    f'Choose like this, once for each to be read: --sheet "{next(iter(fitting))}".'
                )
                raise refuse(what, cure, opened.name)
            if fitting:
                return fitting
        if not found:
            raise refuse("This workbook has no sheet to read.", "Unhide one.", opened.name)
        # The reader will say what the likeliest sheet lacks.
        return dict([max(found.items(), key=lambda item: len(item[1].roles))])

    def finish(self) -> None:
        """Refuse instructions that matched nothing, since they were probably mistyped."""
        if unused := self.renames.unused():
            what = f"No file has a column headed {listed((repr(old) for old in unused), 'or')}."
            raise refuse(what, "Check the spelling before the = of --column.")
        if unknown := [n for n in self.request.sheets if n.casefold() not in self._sheet_names]:
            what = f"No workbook has a sheet called {listed(map(repr, unknown), 'or')}."
            raise refuse(
                what, f"The sheets are: {listed(sorted(filter(None, self._sheet_names)))}."
            )
