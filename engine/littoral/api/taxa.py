"""Looking names up, checking a survey's names, and importing an agency's table of taxa."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from littoral.api.run import quietly
from littoral.files import PathLike, whole_file
from littoral.survey.desk import Desk, Request
from littoral.survey.lineages import LineageReader
from littoral.survey.sources import Source
from littoral.taxa.checklist import Taxon, shipped_checklist, taxa_as_yaml
from littoral.taxa.extend import extend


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
    desk, base = Desk(Request(columns=columns or {}, sheets=sheets), quietly), shipped_checklist()
    reader = LineageReader(desk.vocabulary, base)
    taxa: dict[str, Taxon] = {}
    for sheet, clerk in desk.sheets(table, "taxa", reader):
        taxa |= reader.read(sheet, clerk)
    desk.finish()
    label = desk.ledger.files[0].label
    joined = extend(base, taxa, label)
    with whole_file(Path(out)) as scratch:
        scratch.write_text(taxa_as_yaml(taxa, f"Imported from {label}"), encoding="utf-8")
    return Imported(
        len(taxa), len(joined.names) - len(base.names), desk.ledger.problems()["problem"].tolist()
    )
