"""The record in a run's folder: its rules, taxa and tidy data, enough to explain it again."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa

from littoral.api.folder import Manifest, read_manifest
from littoral.assess.assessment import Assessment, assess
from littoral.files import PathLike
from littoral.problems import choose_from, listed, refuse
from littoral.report.pages import Reporter
from littoral.rulebook.book import Book
from littoral.rulebook.consolidate import write_copy
from littoral.rulebook.load import load
from littoral.survey.cells import clean
from littoral.survey.read import Survey
from littoral.taxa.checklist import Checklist, Taxon
from littoral.taxa.names import Match

RECORD = "record"
_TABLES = ("lakes", "counts", "water", "problems")


def write_record(assessment: Assessment, problems: pd.DataFrame, run: Path) -> None:
    folder, survey = run / RECORD, assessment.survey
    book, checklist = assessment.book, assessment.checklist
    write_copy(book, folder / "rules")
    groups = book.groups.values()
    named = [
        checklist.accepted(name) for group in groups for name in (*group.taxa, *group.exceptions)
    ]
    taxa = checklist.part(
        filter(None, (*named, *(match.taxon for match in assessment.matches.values())))
    )
    stored = {
        "taxa": {
            name: taxon.model_dump(mode="json", exclude_defaults=True)
            for name, taxon in taxa.items()
        },
        "names": {name: asdict(match) for name, match in assessment.matches.items()},
    }
    (folder / "taxa.json").write_text(json.dumps(stored, ensure_ascii=False), encoding="utf-8")
    for name, table in zip(
        _TABLES, (survey.lakes, survey.counts, survey.water, problems), strict=True
    ):
        table.to_feather(folder / f"{name}.arrow", compression="lz4")


@dataclass(frozen=True)
class Record:
    manifest: Manifest
    book: Book
    checklist: Checklist
    survey: Survey
    matches: dict[str, Match]
    problems: pd.DataFrame


def read_record(run: Path) -> Record:
    manifest, folder = read_manifest(run), run / RECORD
    try:
        stored = json.loads((folder / "taxa.json").read_bytes())
        taxa = {name: Taxon.model_validate(taxon) for name, taxon in stored["taxa"].items()}
        matches = {
            n: Match(m["taxon"], m["how"], tuple(m["suggestions"]))
            for n, m in stored["names"].items()
        }
        lakes, counts, water, problems = (
            pd.read_feather(folder / f"{name}.arrow") for name in _TABLES
        )
    except (OSError, ValueError, KeyError, TypeError, pa.ArrowException) as error:
        raise refuse(
            f"The run's record is damaged: {error}", "Classify again.", str(folder)
        ) from None
    return Record(
        manifest,
        load(folder / "rules"),
        Checklist(taxa),
        Survey(lakes, counts, water),
        matches,
        problems,
    )


def find_lake(lakes: pd.DataFrame, wanted: str) -> int:
    """Find a lake by its id, or else by its name, or else by either in any case."""
    ids, names, wanted = lakes["lake"], lakes["name"], clean(str(wanted))
    loosely = (ids.str.casefold() == wanted.casefold()) | (
        names.str.casefold() == wanted.casefold()
    )
    for matches in (ids == wanted, names == wanted, loosely):
        found = np.flatnonzero(matches)
        if len(found) == 1:
            return int(found[0])
        if len(found):
            raise refuse(
                f"'{wanted}' could be {listed(ids.iloc[found[:10]], 'or')}.", "Give its id."
            )
    raise refuse(
        f"There is no lake '{wanted}' in this run.",
        choose_from(wanted, filter(None, [*ids, *names])),
    )


def explain(run: PathLike, lake: str) -> str:
    """Explain one lake of a run that was written earlier, from its folder alone."""
    record = read_record(Path(run))
    survey = record.survey
    place = find_lake(survey.lakes, lake)
    own = [table[table["lake"].cat.codes == place] for table in (survey.counts, survey.water)]
    assessment = assess(record.book, record.checklist, Survey(survey.lakes, *own), record.matches)
    files = [entry.as_read() for entry in record.manifest.inputs]
    return Reporter(assessment, files, record.problems).explain(place)
