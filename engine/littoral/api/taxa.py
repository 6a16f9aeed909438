"""Looking names up, checking a survey's names, and importing an agency's table of taxa."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import pandas as pd

from littoral.api.rules import Rules, load_rulebook
from littoral.api.run import Sources, request_for
from littoral.check.findings import checklist_for
from littoral.classifying.resolve import (
    LEFT_OUT,
    name_table,
    read_confirmations,
    resolve,
    taxon_test,
)
from littoral.defaults import DEFAULT_RULES
from littoral.files import PathLike, decode, read_bytes, whole_file
from littoral.problems import quietly, refuse
from littoral.report.tables import kept_as_text
from littoral.survey.confirmed import MEANS, RECORDED, NamesReader
from littoral.survey.lineages import LineageReader
from littoral.survey.opener import Opener, Request
from littoral.survey.read import count_reader
from littoral.survey.recorded import NameLister
from littoral.survey.vocabulary import squash
from littoral.tables.grids import LIMIT_MB
from littoral.tables.sources import Source
from littoral.taxa.checklist import Taxon, shipped_checklist, taxa_as_yaml
from littoral.taxa.extend import extend
from littoral.taxa.names import Matcher
from littoral.taxa.words import key


def check_names(
    invertebrates: Sources,
    *,
    rules: Rules = DEFAULT_RULES,
    on: date | str | None = None,
    libraries: Sequence[PathLike] = (),
    taxonomy: PathLike | None = None,
    names: Source | None = None,
    columns: Mapping[str, str] | None = None,
    sheets: Sequence[str] = (),
    layouts: Sequence[PathLike] = (),
) -> pd.DataFrame:
    """List each name in some files of counts, or plain lists of names, beside its taxon."""
    request = request_for(invertebrates, None, None, names, columns, sheets, layouts)
    book = load_rulebook(rules, on=on, libraries=libraries, taxonomy=taxonomy).book
    opener, matcher = (
        Opener(request, quietly),
        Matcher(checklist_for(book, Path(taxonomy) if taxonomy else None)),
    )
    (confirmed,) = read_confirmations(opener, matcher)
    reader = NameLister(count_reader(opener, book, taxon_test(matcher, confirmed)))
    found: Counter[str] = Counter()
    for source in request.invertebrates:
        for sheet, sheet_log in opener.sheets(source, "invertebrates", reader):
            found += reader.read(sheet, sheet_log)
    return name_table(found, resolve(found, matcher, confirmed))


def unknown_names(table: pd.DataFrame) -> pd.DataFrame:
    return table[(table["taxon"] == "") & (table["how"] != LEFT_OUT)]


def write_names_file(unknown: pd.DataFrame, path: Path) -> None:
    """Add names that are still to be confirmed to the end of a names file. No line is rewritten."""
    rows = unknown[[RECORDED, "suggestions"]].astype("str")
    text, separator, headings = "", ",", [RECORDED, MEANS, "suggestions"]
    if path.exists():
        opener, reader = Opener(Request(), quietly), NamesReader()
        ((sheet, sheet_log),) = opener.sheets(path, "names", reader)
        reader.read(sheet, sheet_log)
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


@dataclass(frozen=True)
class Imported:
    taxa: int
    new: int
    notes: list[str]


def import_taxa(
    table: Source,
    out: PathLike,
    columns: Mapping[str, str] | None = None,
    sheets: Sequence[str] = (),
) -> Imported:
    """Turn a table of taxa into a YAML file for `taxonomy=`."""
    opener, base = (
        Opener(Request(columns=columns or {}, sheets=sheets), quietly),
        shipped_checklist(),
    )
    reader = LineageReader(opener.vocabulary, base)
    taxa: dict[str, Taxon] = {}
    for sheet, sheet_log in opener.sheets(table, "taxa", reader):
        taxa |= reader.read(sheet, sheet_log)
    opener.finish()
    label = opener.log.files[0].label
    joined = extend(base, taxa, label)
    with whole_file(Path(out)) as scratch:
        scratch.write_text(taxa_as_yaml(taxa, f"Imported from {label}"), encoding="utf-8")
    return Imported(
        len(taxa), len(joined.names) - len(base.names), opener.log.problems()["problem"].tolist()
    )
