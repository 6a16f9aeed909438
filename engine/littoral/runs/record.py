"""The record in a run's folder: its rules, taxa and tidy data, enough to work it all out again."""

import json
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa

from littoral.classifying.assessment import Assessment, Setting
from littoral.classifying.classification import Classification, assess_under_each
from littoral.problems import refuse
from littoral.rulebook.consolidate import write_copy
from littoral.rulebook.load import load
from littoral.runs.manifest import Manifest
from littoral.survey.decisions.files import Decision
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
    for place, book in enumerate(classification.books):
        write_copy(book, rules_folder(run, place))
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
    """A stored run, read back."""

    manifest: Manifest
    settings: list[Setting]
    survey: Survey
    problems: pd.DataFrame
    status: pd.DataFrame
    decisions: list[Decision]

    def only(self, lakes: list[int]) -> "Record":
        """Keep the samples of only some lakes, so that working them out again is quick."""
        return replace(self, survey=self.survey.only(lakes))

    def classification(self) -> Classification:
        parts = assess_under_each(self.settings, self.survey)
        files = [entry.as_read() for entry in self.manifest.inputs]
        return Classification(parts, files, self.problems, self.decisions, self.manifest.year)


def _setting(rules: Path, stored: dict[str, Any]) -> Setting:
    """Read back what `_taxa_of` stored, with the rules beside it."""
    book = load(rules)
    order = (*stored.get("order", ()), *book.entries)
    entries = {name: book.entries[name] for name in order if name in book.entries}
    taxa = {name: Taxon.model_validate(taxon) for name, taxon in stored["taxa"].items()}
    matches = {
        name: Match(match["taxon"], match["how"], tuple(match["suggestions"]))
        for name, match in stored["names"].items()
    }
    return Setting(replace(book, entries=entries), Checklist(taxa), matches)


def read_record(run: Path, manifest: Manifest | None = None) -> Record:
    manifest, folder = manifest or Manifest.read(run), run / RECORD
    try:
        stored = json.loads((folder / "record.json").read_bytes())
        settings = [_setting(rules_folder(run, i), own) for i, own in enumerate(stored["taxa"])]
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
        what = f"The run's record is damaged: {error}"
        raise refuse(what, "Classify again.", str(folder)) from None
    # A table with no rows is stored without its categories.
    ids = pd.Index(lakes["lake"])
    counts, water = (
        t if len(t) else t.assign(lake=pd.Categorical([], ids)) for t in (counts, water)
    )
    if "origin" not in water:
        water = water.assign(origin=range(len(water)), confirmed=False)
    survey = Survey(lakes, counts, water, unplaced, doubts)
    return Record(manifest, settings, survey, problems, status, decisions)
