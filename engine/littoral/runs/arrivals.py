"""Checking a file that is offered to a project, before any of it is kept."""

from pathlib import Path

from littoral.classifying.file_reading import LAKES, FileReader
from littoral.problems import listed, refuse
from littoral.survey.records import COUNTS, WATER
from littoral.survey.sheets.folders import is_harmless, is_table
from littoral.survey.vocabulary import load_vocabulary
from littoral.tables.sources import Opened

TITLES = {COUNTS: "Kick-sample counts", WATER: "Water chemistry", LAKES: "The list of lakes"}


def require_fit(path: Path, kind: str, reader: FileReader) -> None:
    """Refuse a file that no answer could make into data of this kind."""
    _require_a_table(path, kind, reader)
    if reader.holds(path, kind) is False:
        _require_no_other_kind(path, kind, reader)
    if reader.read(path, kind).is_blank:
        cure = "Check that it was saved after it was filled in."
        raise refuse("There are no rows below the headings.", cure, path.name)


def _require_no_other_kind(path: Path, kind: str, reader: FileReader) -> None:
    found = {own: reader.holds(path, own) for own in TITLES}
    # Where several sheets could hold samples, it is only unknown which to read.
    others = (own for own, holds in found.items() if holds or (holds is None and own != LAKES))
    if other := next(others, None):
        what = f"This looks like {TITLES[other].lower()}, not {TITLES[kind].lower()}."
        raise refuse(what, f"Add it under “{TITLES[other]}”.", path.name)
    if all(len(grid().columns) < 2 for grid in Opened(path, kind).sheets.values()):
        cure = "It needs a row of headings, and a column under each."
        raise refuse("This does not hold a table.", cure, path.name)


def _require_a_table(path: Path, kind: str, reader: FileReader) -> None:
    vocabulary = load_vocabulary(reader.options.layouts)
    if not path.stat().st_size:
        raise refuse("This file is empty.", "Save or export it again.", path.name)
    if path.suffix.lower() == ".zip":
        raise refuse(
            "This is a zip file.", "Unzip it, and add the tables that it holds.", path.name
        )
    if not is_table(path, vocabulary):
        endings = listed((f".{ending}" for ending in vocabulary.table_endings), "or")
        cure = f"Save its table from Excel. The name must end in {endings}."
        raise refuse("littoral does not read this kind of file.", cure, path.name)
    if is_harmless(path, vocabulary):
        cure = "If it is a table, save it from Excel as a workbook."
        raise refuse("This looks like a note, not a table.", cure, path.name)
    Opened(path, kind)
