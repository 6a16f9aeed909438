"""The file in which a user confirms taxon names, and keeps them from year to year."""

from pathlib import Path

import pandas as pd

from littoral.files import decode, read_bytes, whole_file
from littoral.options import Options
from littoral.problems import refuse
from littoral.survey.decisions.files import MEANS, RECORDED, meanings_in, open_names
from littoral.survey.sheets.opener import Opener
from littoral.survey.spelling import squash
from littoral.tables.grids import LIMIT_MB
from littoral.tables.writing import kept_as_text
from littoral.taxa.words import key

NAME_COLUMNS = [RECORDED, MEANS, "suggestions"]


def write_names_file(unknown: pd.DataFrame, path: Path) -> None:
    """Add names that are still to be confirmed to the end of a names file. No line is rewritten."""
    rows = unknown[[RECORDED, "suggestions"]].astype("str")
    text, separator, headings = "", ",", NAME_COLUMNS
    if path.exists():
        (sheet,) = open_names(Opener(Options()), path)
        meanings_in(sheet)
        text = decode(read_bytes(path, LIMIT_MB), str(path))
        separator, headings = sheet.grid.separator, list(map(squash, sheet.printed))
        if not separator:
            what = "This is a workbook, whatever its name says."
            raise refuse(what, "Save it as CSV, so that names can be added to it.", str(path))
        recorded = sheet.column(headings.index(RECORDED)).texts
        listed = {key(name.removeprefix("'")) for name in recorded}
        rows = rows[~rows[RECORDED].map(key).isin(listed)]
        if rows.empty:
            return
    ending = "\r\n" if "\r\n" in text else "\n"
    added = kept_as_text(rows).reindex(columns=headings)
    lines = added.to_csv(sep=separator, header=not text, index=False, lineterminator=ending)
    if text and not text.endswith(("\r", "\n")):
        text += ending
    with whole_file(path) as scratch:
        scratch.write_text(text + lines, encoding="utf-8-sig", newline="")
