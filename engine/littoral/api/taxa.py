"""Checking a survey's names, and importing an agency's table of taxa."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from textwrap import fill
from typing import Any

import pandas as pd

from littoral.api.options import survey_options
from littoral.api.rules import book_for
from littoral.api.run import Sources
from littoral.check.findings import checklist_for
from littoral.classifying.job import require_samples
from littoral.classifying.resolve import list_names
from littoral.files import PathLike, whole_file
from littoral.options import NAMING, TABLE, options_from
from littoral.survey.agency_taxa.lineages import LineageReader
from littoral.survey.sheets.opener import Opener
from littoral.tables.sources import Source
from littoral.taxa.checklist import shipped_checklist, taxa_as_yaml
from littoral.taxa.extend import extend


def check_names(invertebrates: Sources = None, **given: Any) -> pd.DataFrame:
    """List each name in some files of counts, or plain lists of names, beside its taxon."""
    options = survey_options((*NAMING, "rules"), invertebrates=invertebrates, **given)
    require_samples(options)
    book = book_for(options.rules[0], options)
    return list_names(Opener(options), book, checklist_for(book, options.taxonomy))


@dataclass(frozen=True)
class Imported:
    """How many taxa a table held, how many of them are new, and what was noted on the way.

    `settled` has those of the notes that say how a conflict in the table was ended, and why.
    """

    taxa: int
    new: int
    notes: list[str]
    settled: list[str]


def import_taxa(
    table: Source,
    out: PathLike,
    columns: Mapping[str, str] | None = None,
    sheets: Sequence[str] = (),
) -> Imported:
    """Turn a table of taxa into a YAML file for `taxonomy=`."""
    opener = Opener(options_from(TABLE, columns=columns, sheets=sheets))
    base = shipped_checklist()
    reader = LineageReader(base)
    taxa = reader.read(list(opener.open(table, "taxa", reader.fits, reader.is_item)))
    opener.finish()
    label = opener.log.files[0].label
    joined = extend(base, taxa, label)
    notes = [*reader.settled, *opener.log.problems()["problem"]]
    text = _as_comments(notes) + taxa_as_yaml(taxa, f"Imported from {label}")
    with whole_file(Path(out)) as scratch:
        scratch.write_text(text, encoding="utf-8", newline="\n")
    return Imported(len(taxa), len(joined.names) - len(base.names), notes, reader.settled)


def _as_comments(notes: list[str]) -> str:
    printable = ("".join(c if c.isprintable() else " " for c in note) for note in notes)
    lines = (fill(note, 100, initial_indent="# ", subsequent_indent="#   ") for note in printable)
    return "".join(f"{line}\n" for line in lines)
