"""The record in a run's folder: its rules, taxa and tidy data, enough to work it all out again."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa

from littoral.api.folder import Manifest, read_manifest
from littoral.classifying.assessment import Assessment, Setting
from littoral.classifying.classification import Classification, prefixes
from littoral.files import PathLike
from littoral.problems import refuse
from littoral.report.pages import Reporter
from littoral.rulebook.book import Book
from littoral.rulebook.consolidate import write_copy
from littoral.rulebook.load import load
from littoral.survey.decisions import Decision, LakeFinder
from littoral.survey.records import Survey, Unplaced, no_doubts
from littoral.taxa.checklist import Checklist, Taxon
from littoral.taxa.names import Match
from littoral.yaml import plain_data

RECORD = "record"
_TABLES = ("lakes", "counts", "water", "problems", "status")


def rules_folder(run: Path, place: int) -> Path:
    return run / RECORD / (f"rules-{place + 1}" if place else "rules")


def _taxa_of(part: Assessment) -> dict[str, Any]:
    """Keep only the taxa that the rules and the survey name, with their ancestors."""
    named = map(part.checklist.accepted, part.book.taxa_named())
    taxa = part.checklist.part(filter(None, {*named, *(m.taxon for m in part.matches.values())}))
    return {
        # A copy of rules that build on others has its values in another order.
        "order": list(part.book.entries),
        "taxa": {name: plain_data(taxon) for name, taxon in taxa.items()},
        "names": {name: vars(match) for name, match in part.matches.items()},
    }


def _store(table: pd.DataFrame, run: Path, name: str) -> None:
    table.to_feather(run / RECORD / f"{name}.arrow", compression="lz4")


def record_status(classification: Classification, run: Path) -> None:
    _store(classification.status, run, "status")


def record_inputs(classification: Classification, run: Path) -> None:
    """Write all of the record that need not wait for the results."""
    folder, survey = run / RECORD, classification.survey
    for place, part in enumerate(classification.parts.values()):
        write_copy(part.book, rules_folder(run, place))
    stored = {
        "taxa": [_taxa_of(part) for part in classification.parts.values()],
        "decisions": [asdict(decision) for decision in classification.decisions],
        "unplaced": [asdict(item) for item in survey.unplaced],
    }
    (folder / "record.json").write_text(json.dumps(stored, ensure_ascii=False), encoding="utf-8")
    tables = survey.lakes, survey.counts, survey.water, classification.problems
    for name, table in zip(_TABLES, tables, strict=False):
        _store(table, run, name)
    if len(survey.doubts):
        _store(survey.doubts, run, "doubts")


@dataclass(frozen=True)
class Record:
    manifest: Manifest
    settings: list[Setting]
    survey: Survey
    problems: pd.DataFrame
    status: pd.DataFrame
    decisions: list[Decision]

    def classification(self, survey: Survey | None = None) -> Classification:
        """Assess the stored survey again, or another in its place."""
        labels = prefixes([setting.book for setting in self.settings])
        parts = [setting.assess(survey or self.survey) for setting in self.settings]
        files = [entry.as_read() for entry in self.manifest.inputs]
        return Classification(
            dict(zip(labels, parts, strict=True)),
            files,
            self.problems,
            self.decisions,
            self.manifest.year,
        )


def _in_order(book: Book, order: Sequence[str]) -> Book:
    entries = {name: book.entries[name] for name in (*order, *book.entries) if name in book.entries}
    return replace(book, entries=entries)


def read_record(run: Path, manifest: Manifest | None = None) -> Record:
    manifest, folder = manifest or read_manifest(run), run / RECORD
    try:
        stored = json.loads((folder / "record.json").read_bytes())
        settings = [
            Setting(
                _in_order(load(rules_folder(run, place)), own.get("order", ())),
                Checklist({name: Taxon.model_validate(t) for name, t in own["taxa"].items()}),
                {
                    n: Match(m["taxon"], m["how"], tuple(m["suggestions"]))
                    for n, m in own["names"].items()
                },
            )
            for place, own in enumerate(stored["taxa"])
        ]
        decisions = [
            Decision(**decision | {"samples": tuple(decision.get("samples", ()))})
            for decision in stored["decisions"]
        ]
        unplaced = [Unplaced(**item) for item in stored.get("unplaced", ())]
        doubts = (
            pd.read_feather(file) if (file := folder / "doubts.arrow").exists() else no_doubts()
        )
        lakes, counts, water, problems, status = (
            pd.read_feather(folder / f"{n}.arrow") for n in _TABLES
        )
    except (OSError, ValueError, KeyError, TypeError, pa.ArrowException) as error:
        raise refuse(
            f"The run's record is damaged: {error}", "Classify again.", str(folder)
        ) from None
    # A table with no rows is stored without its categories.
    ids = pd.Index(lakes["lake"])
    counts, water = (
        t if len(t) else t.assign(lake=pd.Categorical([], ids)) for t in (counts, water)
    )
    if "origin" not in water:
        water = water.assign(origin=range(len(water)), confirmed=False)
    survey = Survey(lakes, counts, water, unplaced, doubts)
    return Record(manifest, settings, survey, problems, status, decisions)


def explain(run: PathLike, lake: str) -> str:
    """Explain one lake of a run that was written earlier, from its folder alone."""
    record = read_record(Path(run))
    place = LakeFinder(record.survey.lakes).find(lake)
    classification = record.classification(record.survey.only([place]))
    corrected = [
        f"Note: this run, by littoral {record.manifest.software}, gave {was} for {column}. "
        f"This version works it out as {own.classes[place]}, as shown below.\n\n"
        for column, own in classification.standings.items()
        if own.classes and (was := record.status[column].iloc[place]) != own.classes[place]
    ]
    return "".join(corrected) + Reporter(classification).explain(place)
