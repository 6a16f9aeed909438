"""Recomputing a stored run, and saying what differs."""

import csv
import io
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from importlib.metadata import version
from pathlib import Path

import numpy as np
import pandas as pd

from littoral.api.folder import Input, Manifest, read_manifest
from littoral.api.record import Record, read_record, rules_folder
from littoral.classifying.classification import Classification
from littoral.classifying.job import Job, conclude, prepare
from littoral.files import PathLike, sha256_of, shipped
from littoral.problems import Refusal, counted, listed, quietly
from littoral.report.tables import write_csv_to
from littoral.rulebook.load import load
from littoral.rulebook.seal import digest
from littoral.survey.opener import Request

Found = list[tuple[Input, Path | None]]
SAME, DIFFERENT, UNCHECKED = "same", "DIFFERENT", "not checked"
MOVES_SHOWN = 200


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
        (path for path in candidates if sha256_of(path) == entry.sha256), next(iter(places), None)
    )


def _files(part: str, found: Found) -> Finding:
    changed = {e.file or "" for e, path in found if path and sha256_of(path) != e.sha256}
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


def _job(record: Record, found: Found) -> Job:
    def of(purpose: str) -> list[Path]:
        return list(
            dict.fromkeys(path for entry, path in found if path and entry.purpose == purpose)
        )

    def one(purpose: str) -> Path | None:
        return next(iter(of(purpose)), None)

    manifest, books = record.manifest, [setting.book for setting in record.settings]
    request = Request(
        of("invertebrates"),
        of("chemistry"),
        one("lakes"),
        manifest.columns,
        manifest.sheets,
        of("layout"),
        one("names"),
        one("answers"),
        today=manifest.today or date.fromisoformat(manifest.created[:10]),
    )
    return Job(request, books, one("taxonomy"), one("exclusions"), one("overrides"), manifest.year)


def _cannot_recompute(refusal: Refusal, *inputs: Finding) -> Finding:
    """If no input has changed, then a run that once had results and now has none differs."""
    explained = any(finding.verdict == DIFFERENT for finding in inputs)
    detail = f"they cannot be worked out again: {refusal.problems[0].what}"
    return Finding("results", UNCHECKED if explained else DIFFERENT, detail)


def _ordered_as(file: Path, table: pd.DataFrame) -> pd.DataFrame:
    """Not every record gives the order of its rules' values, and so of their columns."""
    with suppress(OSError, ValueError, csv.Error), file.open(encoding="utf-8-sig") as lines:
        if sorted(headings := next(csv.reader(lines), [])) == sorted(table.columns):
            return table[headings]
    return table


def _recompute(run: Path, record: Record, folders: Sequence[Path]) -> list[Finding]:
    found = [(entry, _find(entry, run, folders)) for entry in record.manifest.inputs]
    of_taxa = [pair for pair in found if pair[0].purpose in ("taxonomy", "names")]
    taxonomy = _files("taxonomy", of_taxa)
    data = _files("data", [pair for pair in found if pair not in of_taxa])
    basis = "the run's own record of the data"
    if all(path for _, path in found):
        try:
            today, basis = prepare(_job(record, found), quietly), "the input files"
        except Refusal as refusal:
            return [taxonomy, data, _cannot_recompute(refusal, taxonomy, data)]
        moved, settings = set[str](), []
        for old, new in zip(record.settings, today.settings, strict=True):
            then, now = old.lineages(), new.lineages()
            moved |= {name for name in then.keys() & now.keys() if then[name] != now[name]}
            settings.append(old if now.keys() <= then.keys() else new)
        if moved:
            taxonomy = Finding(
                "taxonomy", DIFFERENT, f"{listed(sorted(moved)[:5])} would now be placed otherwise"
            )
        elif taxonomy.verdict == SAME:
            taxonomy = Finding(
                "taxonomy", SAME, f"{counted(len(settings[0].matches), 'name')} with the same taxa"
            )
        classification = conclude(replace(today, settings=settings), record.manifest.year)
    else:
        classification = record.classification()
        if taxonomy.verdict == SAME:
            taxonomy = Finding("taxonomy", UNCHECKED, "the run's own record of the taxa is used")
    if record.manifest.software == version("littoral"):
        return [taxonomy, data, _same_bytes(run, classification, basis)]
    return [taxonomy, data, _same_classes(run, record, classification, basis)]


def _is_as_written(file: Path, table: pd.DataFrame) -> bool:
    write_csv_to(_ordered_as(file, table), again := io.BytesIO())
    return file.is_file() and file.read_bytes() == again.getvalue()


def _same_bytes(run: Path, classification: Classification, basis: str) -> Finding:
    tables = {"results.csv": classification.compact_results(), "status.csv": classification.status}
    if unlike := [name for name, table in tables.items() if not _is_as_written(run / name, table)]:
        return Finding("results", DIFFERENT, f"{listed(unlike)} recomputed from {basis}")
    return Finding("results", SAME, f"recomputed from {basis}, and compared byte for byte")


def _same_classes(run: Path, record: Record, classification: Classification, basis: str) -> Finding:
    """Other software may word its reasons differently, but must give the same classes."""
    if not _is_as_written(run / "status.csv", record.status):
        return Finding("results", DIFFERENT, "status.csv is not as the run wrote it")
    reported = [column for column, *_ in classification.reported()]
    moves = list(dict.fromkeys(_moves(record.status, classification.status, ["lake"], reported)))
    try:
        stored = _as_text((run / "results.csv").read_bytes())
        write_csv_to(classification.results, again := io.BytesIO())
        worded = ("notes", "reasons", "_margin")
        values = [column for column in stored.columns[3:] if not column.endswith(worded)]
        keys = ["lake", "year", "date"]
        moves = moves or list(_moves(stored, _as_text(again.getvalue()), keys, values))
    except (OSError, ValueError, KeyError):
        return Finding("results", DIFFERENT, "results.csv is not as the run wrote it")
    if not moves:
        detail = f"recomputed from {basis}; every class and figure is the same"
        return Finding("results", SAME, detail)
    more = f", and {len(moves) - MOVES_SHOWN:,} more" if moves[MOVES_SHOWN:] else ""
    detail = f"the software differs, and from {basis} it gives: {'; '.join(moves[:MOVES_SHOWN])}"
    return Finding("results", DIFFERENT, detail + more)


def _as_text(data: bytes) -> pd.DataFrame:
    return pd.read_csv(io.BytesIO(data), dtype="str", keep_default_na=False)


def _moves(
    stored: pd.DataFrame, again: pd.DataFrame, keys: list[str], columns: list[str]
) -> Iterator[str]:
    """Yield each stored value that now comes out otherwise."""
    was, now = (
        table.set_index(keys)[columns].astype("str").fillna("") for table in (stored, again)
    )
    is_gone = ~was.index.isin(now.index)
    now = now.reindex(was.index, fill_value="")
    for row, column in np.argwhere((was != now).to_numpy()).tolist():
        where = " ".join(filter(None, stored[keys].iloc[row].astype("str")))
        new, old = (str(table.iloc[row, column]) or "nothing" for table in (now, was))
        if is_gone[row]:
            yield f"{where} is no longer read as one lake or visit"
        else:
            yield f"{where}, {columns[column]} {new} in place of {old}"


def _rules(run: Path, manifest: Manifest) -> Finding:
    hashes = (digest(load(rules_folder(run, i)).meaning) for i in range(len(manifest.rules)))
    intact = list(hashes) == [rules.sha256 for rules in manifest.rules]
    labels = listed(rules.label for rules in manifest.rules)
    return Finding(
        "rules",
        SAME if intact else DIFFERENT,
        f"the stored copy of {labels} has {'the same' if intact else 'another'} hash",
    )


def verify(run: PathLike, inputs: Sequence[PathLike] = ()) -> Verification:
    """Recompute a run from its stored rules. `inputs` are folders that now hold its input files."""
    folder = Path(run)
    manifest, software = read_manifest(folder), version("littoral")
    detail = f"written by littoral {manifest.software}, and this is {software}"
    findings = [Finding("software", SAME if software == manifest.software else DIFFERENT, detail)]
    try:
        findings.append(_rules(folder, manifest))
    except Refusal as refusal:
        findings.append(Finding("rules", DIFFERENT, refusal.problems[0].what))
        return Verification(
            [*findings, Finding("results", UNCHECKED, "the stored rules cannot be run")]
        )
    record = read_record(folder)
    try:
        findings += _recompute(folder, record, [Path(path) for path in inputs])
    except Refusal as refusal:
        findings.append(_cannot_recompute(refusal))
    return Verification(findings)
