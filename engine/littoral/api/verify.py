"""Recomputing a stored run, and saying what differs."""

import hashlib
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from littoral.api.folder import Input, Manifest, read_manifest
from littoral.api.record import RECORD, Record, read_record
from littoral.api.run import quietly, read_and_resolve
from littoral.assess.assessment import assess
from littoral.check.findings import checklist_for
from littoral.files import PathLike, shipped
from littoral.problems import Refusal, counted, listed
from littoral.report.tables import write_csv
from littoral.rulebook.load import load
from littoral.rulebook.seal import digest
from littoral.survey.desk import Desk, Request
from littoral.survey.read import Survey
from littoral.taxa.checklist import Checklist
from littoral.taxa.names import Match

SAME, DIFFERENT, UNCHECKED = "same", "DIFFERENT", "not checked"


@dataclass(frozen=True)
class Finding:
    part: str
    verdict: str
    detail: str


@dataclass(frozen=True)
class Verification:
    findings: list[Finding]

    @property
    def passed(self) -> bool:
        """Other software is no failure, so long as it gives the same results."""
        return all(f.verdict != DIFFERENT for f in self.findings if f.part != "software")

    def __str__(self) -> str:
        return "\n".join(f"{f.part + ':':10}{f.verdict} ({f.detail})" for f in self.findings)


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _find(entry: Input, run: Path, folders: Sequence[Path]) -> Path | None:
    """Find an input where run.json says, or else by its name and hash."""
    if entry.file is None:
        return None
    named = [folder / Path(entry.file).name for folder in folders]
    places = [
        path for path in (*named, *([run / entry.path] if entry.path else [])) if path.is_file()
    ]
    usual = (
        folder / Path(entry.file).name
        for folder in (Path.cwd(), run.parent, shipped("examples") / "survey")
    )
    candidates = places or [path for path in usual if path.is_file()]
    return next(
        (path for path in candidates if _sha256(path) == entry.sha256), next(iter(places), None)
    )


def _files(part: str, found: list[tuple[Input, Path | None]]) -> Finding:
    changed = {e.file or "" for e, path in found if path and _sha256(path) != e.sha256}
    gone = {e.file or "" for e, path in found if e.path and not path}
    unknown = {e.file or e.label for e, path in found if not path}
    if changed or gone:
        notes = [
            f"{listed(sorted(names))} {what}"
            for names, what in ((changed, "changed"), (gone, "not found"))
            if names
        ]
        return Finding(part, DIFFERENT, "; ".join(notes))
    if unknown:
        detail = f"to find {listed(sorted(unknown))}, give the folder with --inputs"
        return Finding(part, UNCHECKED, detail)
    return Finding(
        part, SAME, f"{counted(len({path for _, path in found}), 'file')} with the same hash"
    )


def _request(manifest: Manifest, found: list[tuple[Input, Path | None]]) -> Request:
    def of(purpose: str) -> list[Path]:
        return list(
            dict.fromkeys(path for entry, path in found if path and entry.purpose == purpose)
        )

    return Request(
        invertebrates=of("invertebrates"),
        chemistry=of("chemistry"),
        lakes=next(iter(of("lakes")), None),
        columns=manifest.columns,
        sheets=manifest.sheets,
        layouts=of("layout"),
        names=next(iter(of("names")), None),
    )


def meanings(checklist: Checklist, matches: dict[str, Match]) -> dict[str, list[str]]:
    return {name: list(checklist.lineage(match.taxon)) for name, match in matches.items()}


def _recompute(run: Path, record: Record, folders: Sequence[Path]) -> Iterator[Finding]:
    found = [(entry, _find(entry, run, folders)) for entry in record.manifest.inputs]
    of_taxa = [pair for pair in found if pair[0].purpose in ("taxonomy", "names")]
    taxonomy = _files("taxonomy", of_taxa)
    data = _files("data", [pair for pair in found if pair not in of_taxa])
    survey: Survey = record.survey
    checklist, matches, basis = (
        record.checklist,
        record.matches,
        "from the run's own record of the data",
    )
    if all(path for _, path in found):
        own = next((path for entry, path in found if entry.purpose == "taxonomy"), None)
        today = checklist_for(record.book, own)
        survey, resolved = read_and_resolve(
            Desk(_request(record.manifest, found), quietly), record.book, today
        )
        then, now = meanings(checklist, matches), meanings(today, resolved)
        moved = [name for name in then.keys() & now.keys() if then[name] != now[name]]
        if moved:
            taxonomy = Finding(
                "taxonomy", DIFFERENT, f"{listed(sorted(moved)[:5])} would now be placed otherwise"
            )
        elif taxonomy.verdict == SAME:
            taxonomy = Finding("taxonomy", SAME, f"{counted(len(then), 'name')} with the same taxa")
        if not resolved.keys() <= matches.keys():
            checklist, matches = today, resolved
        basis = "from the input files"
    elif taxonomy.verdict == SAME:
        taxonomy = Finding("taxonomy", UNCHECKED, "the run's own record of the taxa is used")
    yield from (taxonomy, data)
    with tempfile.TemporaryDirectory() as scratch:
        write_csv(
            assess(record.book, checklist, survey, matches).results,
            again := Path(scratch) / "results.csv",
        )
        stored = run / "results.csv"
        same = stored.is_file() and _sha256(again) == _sha256(stored)
    yield Finding(
        "results", SAME if same else DIFFERENT, f"recomputed {basis}, and compared byte for byte"
    )


def verify(run: PathLike, inputs: Sequence[PathLike] = ()) -> Verification:
    """Recompute a run from its stored rules. `inputs` are folders that now hold its input files."""
    folder = Path(run)
    manifest, software = read_manifest(folder), version("littoral")
    detail = f"written by littoral {manifest.software}, and this is {software}"
    findings = [Finding("software", SAME if software == manifest.software else DIFFERENT, detail)]
    try:
        intact = digest(load(folder / RECORD / "rules").meaning) == manifest.rules_sha256
        detail = (
            f"the stored copy of {manifest.rules} has {'the same' if intact else 'another'} hash"
        )
        findings.append(Finding("rules", SAME if intact else DIFFERENT, detail))
    except Refusal as refusal:
        findings.append(Finding("rules", DIFFERENT, refusal.problems[0].what))
        return Verification(
            [*findings, Finding("results", UNCHECKED, "the stored rules cannot be run")]
        )
    try:
        findings += _recompute(folder, read_record(folder), [Path(path) for path in inputs])
    except Refusal as refusal:
        findings.append(
            Finding("data", DIFFERENT, f"it can no longer be read: {refusal.problems[0].what}")
        )
    return Verification(findings)
