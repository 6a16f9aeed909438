"""What a run's folder keeps so that it can be worked out again: run.json, and the record."""

import json
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any, Self

import pandas as pd
import pyarrow as pa
from pydantic import TypeAdapter
from pydantic_core import to_json

from littoral.classifying.assessment import Assessment, Setting
from littoral.classifying.classification import Classification, assess_under_each
from littoral.classifying.settings import published
from littoral.kinds.common.evidence import digest
from littoral.options import Options
from littoral.problems import refuse
from littoral.rulebook.consolidate import write_copy
from littoral.rulebook.load import load
from littoral.runs.folder import FORMAT
from littoral.runs.manifest import InputUsed, Manifest, RulesUsed
from littoral.survey.decisions.answers import Decision
from littoral.survey.records import Survey, Unplaced
from littoral.taxa.checklist import Checklist, Taxon
from littoral.taxa.names import Match
from littoral.yaml import plain_data

RECORD = "record"
_EXCLUDED = "excluded-"


def describe_run(options: Options, classification: Classification, folder: Path) -> Manifest:
    """Give a run's manifest, unless its folder would take the place of one of its inputs."""
    files, books = classification.files, classification.books
    read = [*(f.path for f in files), options.templates, *(b.layers[-1].folder for b in books)]
    for path in filter(None, read):
        if path.resolve().is_relative_to(folder.resolve()):
            what = f"The input {path.name} is inside this folder, so it will not be replaced."
            raise refuse(what, "Move the input out, or name a new folder.", str(folder))
    rules = (
        RulesUsed(
            label=book.cover.label,
            status=book.cover.status,
            sha256=digest(book.meaning),
            seal=book.seal.sha256 if book.seal else None,
        )
        for book in books
    )
    return Manifest(
        written_by="littoral",
        format=FORMAT,
        software=version("littoral"),
        created=datetime.now(UTC).isoformat(timespec="seconds"),
        rules=tuple(rules),
        year=classification.year,
        inputs=tuple(InputUsed.of(file, folder) for file in files),
        columns=dict(options.columns),
        sheets=tuple(options.sheets),
        today=options.today,
        on=options.on,
        publish=tuple(options.publish),
        jurisdiction=options.jurisdiction,
    )


def rules_folder(run: Path, place: int) -> Path:
    return run / RECORD / (f"rules-{place + 1}" if place else "rules")


def _taxa_of(part: Assessment) -> dict[str, Any]:
    """Keep only the taxa that the rules and the survey name, with their ancestors."""
    named = map(part.checklist.accepted, part.book.taxa_named())
    met = (match.taxon or match.genus for match in part.matches.values())
    taxa = part.checklist.part(filter(None, {*named, *met}))
    return {
        # A copy of rules that build on others has its values in another order.
        "order": list(part.book.entries),
        "taxa": {name: plain_data(taxon) for name, taxon in taxa.items()},
        "names": {name: vars(match) for name, match in part.matches.items()},
    }


def record_table(table: pd.DataFrame, run: Path, name: str) -> None:
    table.to_feather(run / RECORD / f"{name}.arrow", compression="lz4")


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
    (folder / "record.json").write_bytes(to_json(stored))
    record_table(classification.problems, run, "problems")
    for name in ("lakes", "counts", "water"):
        record_table(getattr(survey, name), run, name)
    for name, table in survey.excluded.items():
        # Each column of text still lists the words of the whole survey.
        texts = table.select_dtypes("category").drop(columns="lake", errors="ignore")
        fewer = {str(column): table[column].cat.remove_unused_categories() for column in texts}
        record_table(table.assign(**fewer).reset_index(drop=True), run, f"{_EXCLUDED}{name}")
    if len(survey.doubts):
        record_table(survey.doubts, run, "doubts")
    if not survey.lake_inputs.empty:
        record_table(survey.lake_inputs, run, "lake_inputs")


def _setting(rules: Path, stored: dict[str, Any]) -> Setting:
    """Read back what `_taxa_of` stored, with the rules beside it."""
    book = load(rules)
    order = (*stored.get("order", ()), *book.entries)
    entries = {name: book.entries[name] for name in order if name in book.entries}
    taxa = {name: Taxon.model_validate(taxon) for name, taxon in stored["taxa"].items()}
    matches = TypeAdapter(dict[str, Match]).validate_python(stored["names"])
    return Setting(replace(book, entries=entries), Checklist(taxa), matches)


def _table(run: Path, name: str) -> pd.DataFrame:
    return pd.read_feather(run / RECORD / f"{name}.arrow")


def _survey(run: Path, unplaced: list[Unplaced]) -> Survey:
    lakes, counts, water = (_table(run, name) for name in ("lakes", "counts", "water"))
    # A table with no rows is stored without its categories.
    none = pd.Categorical([], pd.Index(lakes["lake"]))
    counts, water = (t if len(t) else t.assign(lake=none) for t in (counts, water))
    # littoral 0.1 stored neither of these.
    if "is_mark" not in counts:
        counts = counts.assign(is_mark=False)
    if "origin" not in water:
        water = water.assign(origin=range(len(water)), confirmed=False)
    stored = [path.stem for path in (run / RECORD).glob("*.arrow")]
    excluded = {
        name.removeprefix(_EXCLUDED): _table(run, name)
        for name in stored
        if name.startswith(_EXCLUDED)
    }
    optional = {name: _table(run, name) for name in ("doubts", "lake_inputs") if name in stored}
    return Survey(lakes, counts, water, unplaced, excluded=excluded, **optional)


@dataclass(frozen=True, eq=False)
class Record:
    """All that is needed to work a run out again, and the return that it gave."""

    manifest: Manifest
    settings: list[Setting]
    decisions: list[Decision]
    survey: Survey
    problems: pd.DataFrame
    status: pd.DataFrame

    @classmethod
    def read(cls, run: Path, manifest: Manifest | None = None) -> Self:
        manifest = manifest or Manifest.read(run)
        try:
            stored = json.loads((run / RECORD / "record.json").read_bytes())
            settings = [_setting(rules_folder(run, i), own) for i, own in enumerate(stored["taxa"])]
            decisions = [
                Decision(**decision | {"samples": tuple(decision.get("samples", ()))})
                for decision in stored["decisions"]
            ]
            survey = _survey(run, [Unplaced(**item) for item in stored.get("unplaced", ())])
            problems, status = _table(run, "problems"), _table(run, "status")
        except (OSError, ValueError, KeyError, TypeError, pa.ArrowException) as error:
            what = f"The run's record is damaged: {error}"
            raise refuse(what, "Classify again.", str(run / RECORD)) from None
        return cls(manifest, settings, decisions, survey, problems, status)

    @classmethod
    def unwritten(cls, run: Classification, manifest: Manifest) -> Self:
        """Give what would be read back, were this classification written."""
        settings = [part.setting for part in run.parts.values()]
        return cls(manifest, settings, list(run.decisions), run.survey, run.problems, run.status)

    def only(self, lakes: list[str]) -> Self:
        """Keep the samples of only some lakes, so that working them out again is quick."""
        return replace(self, survey=self.survey.only(self.survey.places_of(lakes)))

    def classification(self) -> Classification:
        parts = assess_under_each(self.settings, self.survey)
        files = [used.as_read() for used in self.manifest.inputs]
        year, day = self.manifest.year, self.manifest.made_on
        used_on = min(self.manifest.on or day, day)
        shown = published(self.survey.lakes.columns, self.manifest.publish)
        return Classification(parts, files, self.problems, self.decisions, year, used_on, shown)
