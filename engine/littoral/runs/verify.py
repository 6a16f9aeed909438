"""Recomputing a stored run, and saying what differs."""

import csv
import io
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from littoral.classifying.assessment import Setting
from littoral.classifying.classification import Classification, placed_otherwise
from littoral.classifying.job import conclude, read_and_resolve
from littoral.files import PathLike, sha256_of, shipped
from littoral.kinds.common.evidence import digest
from littoral.options import OPTIONS, Options
from littoral.problems import Refusal, counted, listed, quietly
from littoral.rulebook.load import load
from littoral.runs.manifest import InputUsed, Manifest
from littoral.runs.record import Record, read_record, rules_folder
from littoral.tables.writing import write_csv_to

SAME, DIFFERENT, UNCHECKED = "same", "DIFFERENT", "not checked"
MOVES_SHOWN = 200


@dataclass(frozen=True)
class Checked:
    """Whether one part of a run, such as its rules or its data, is as it was."""

    part: str
    verdict: str
    detail: str


@dataclass(frozen=True)
class Verification:
    """What was found about each part of a run."""

    findings: list[Checked]

    @property
    def passed(self) -> bool:
        """Other software is no failure, so long as it gives the same results."""
        return all(f.verdict != DIFFERENT for f in self.findings if f.part != "software")

    def __str__(self) -> str:
        return "\n".join(f"{f.part + ':':10}{f.verdict} ({f.detail})" for f in self.findings)


@dataclass(frozen=True)
class _InputNow:
    """Where one of a run's inputs is now, if it can be found."""

    used: InputUsed
    path: Path | None
    is_changed: bool = False


def _find(used: InputUsed, run: Path, folders: Sequence[Path]) -> _InputNow:
    """Find an input where run.json says, or else by its name and hash."""
    if used.file is None:
        return _InputNow(used, None)
    name = Path(used.file).name
    named = [folder / name for folder in folders] + ([run / used.path] if used.path else [])
    expected = list(filter(Path.is_file, named))
    usual = (folder / name for folder in (Path.cwd(), run.parent, shipped("examples") / "survey"))
    for path in expected or filter(Path.is_file, usual):
        if sha256_of(path) == used.sha256:
            return _InputNow(used, path)
    return _InputNow(used, expected[0], is_changed=True) if expected else _InputNow(used, None)


def _files(part: str, inputs: list[_InputNow]) -> Checked:
    missing = [own.used for own in inputs if not own.path]
    faults = {
        "changed": {str(own.used.file) for own in inputs if own.is_changed},
        "not found": {used.file or "" for used in missing if used.path},
    }
    if notes := [f"{listed(sorted(names))} {what}" for what, names in faults.items() if names]:
        return Checked(part, DIFFERENT, "; ".join(notes))
    if missing:
        names = listed(sorted({used.file or used.label for used in missing}))
        return Checked(part, UNCHECKED, f"to find {names}, give the folder with --inputs")
    files = counted(len({own.path for own in inputs}), "file")
    return Checked(part, SAME, f"{files} with the same hash")


def _options(manifest: Manifest, inputs: list[_InputNow]) -> Options:
    """Give the options that the run was made with, and its files where they now are."""
    files: dict[str, Any] = {}
    # Each sheet of a workbook is an input of its own.
    for purpose, path in dict.fromkeys((own.used.purpose, own.path) for own in inputs):
        name = "layouts" if purpose == "layout" else purpose
        if name in OPTIONS:
            files[name] = (*files.get(name, ()), path) if OPTIONS[name].repeats else path
    today = manifest.today or date.fromisoformat(manifest.created[:10])
    return Options(**files, columns=manifest.columns, sheets=manifest.sheets, today=today)


def _cannot_recompute(refusal: Refusal, *inputs: Checked) -> Checked:
    """If no input has changed, then a run that once had results and now has none differs."""
    explained = any(finding.verdict == DIFFERENT for finding in inputs)
    detail = f"they cannot be worked out again: {refusal.problems[0].what}"
    return Checked("results", UNCHECKED if explained else DIFFERENT, detail)


def _ordered_as(file: Path, table: pd.DataFrame) -> pd.DataFrame:
    """Not every record gives the order of its rules' values, and so of their columns."""
    with suppress(OSError, ValueError, csv.Error), file.open(encoding="utf-8-sig") as lines:
        if sorted(headings := next(csv.reader(lines), [])) == sorted(table.columns):
            return table[headings]
    return table


def _names(stored: list[Setting], today: list[Setting], files: Checked) -> Checked:
    """Add, to what was found about the taxonomy's files, whether names are placed as they were."""
    if moved := set().union(*map(placed_otherwise, stored, today)):
        detail = f"{listed(sorted(moved)[:5])} would now be placed otherwise"
        return Checked("taxonomy", DIFFERENT, detail)
    if files.verdict != SAME:
        return files
    names = counted(len(_as_then(stored[0], today[0]).matches), "name")
    return Checked("taxonomy", SAME, f"{names} with the same taxa")


def _as_then(stored: Setting, today: Setting) -> Setting:
    """Use the run's own taxa, unless the files now hold a name that it never met."""
    return stored if today.matches.keys() <= stored.matches.keys() else today


def _recompute(run: Path, record: Record, folders: Sequence[Path]) -> list[Checked]:
    manifest = record.manifest
    inputs = [_find(used, run, folders) for used in manifest.inputs]
    of_taxa = [own for own in inputs if own.used.purpose in ("taxonomy", "names")]
    taxonomy = _files("taxonomy", of_taxa)
    data = _files("data", [own for own in inputs if own not in of_taxa])
    if all(own.path for own in inputs):
        books = [setting.book for setting in record.settings]
        try:
            today = read_and_resolve(_options(manifest, inputs), books, quietly)
        except Refusal as refusal:
            return [taxonomy, data, _cannot_recompute(refusal, taxonomy, data)]
        taxonomy = _names(record.settings, today.settings, taxonomy)
        settings = list(map(_as_then, record.settings, today.settings))
        classification = conclude(replace(today, settings=settings), manifest.year)
        basis = "the input files"
    else:
        classification, basis = record.classification(), "the run's own record of the data"
        if taxonomy.verdict == SAME:
            taxonomy = Checked("taxonomy", UNCHECKED, "the run's own record of the taxa is used")
    if manifest.software == version("littoral"):
        return [taxonomy, data, _same_bytes(run, classification, basis)]
    return [taxonomy, data, _same_classes(run, record, classification, basis)]


def _is_as_written(file: Path, table: pd.DataFrame) -> bool:
    write_csv_to(_ordered_as(file, table), again := io.BytesIO())
    return file.is_file() and file.read_bytes() == again.getvalue()


def _same_bytes(run: Path, classification: Classification, basis: str) -> Checked:
    tables = {"results.csv": classification.compact_results(), "status.csv": classification.status}
    if unlike := [name for name, table in tables.items() if not _is_as_written(run / name, table)]:
        return Checked("results", DIFFERENT, f"{listed(unlike)} recomputed from {basis}")
    return Checked("results", SAME, f"recomputed from {basis}, and compared byte for byte")


def _same_classes(run: Path, record: Record, classification: Classification, basis: str) -> Checked:
    """Other software may word its reasons differently, but must give the same classes."""
    if not _is_as_written(run / "status.csv", record.status):
        return Checked("results", DIFFERENT, "status.csv is not as the run wrote it")
    reported = [column for column, *_ in classification.reported()]
    moves = list(dict.fromkeys(_moves(record.status, classification.status, ["lake"], reported)))
    try:
        stored = _as_text((run / "results.csv").read_bytes())
        write_csv_to(classification.compact_results(), again := io.BytesIO())
        worded = ("notes", "reasons", "_margin")
        values = [column for column in stored.columns[3:] if not column.endswith(worded)]
        keys = ["lake", "year", "date"]
        moves = moves or list(_moves(stored, _as_text(again.getvalue()), keys, values))
    except (OSError, ValueError, KeyError):
        return Checked("results", DIFFERENT, "results.csv is not as the run wrote it")
    if not moves:
        detail = f"recomputed from {basis}; every class and figure is the same"
        return Checked("results", SAME, detail)
    more = f", and {len(moves) - MOVES_SHOWN:,} more" if moves[MOVES_SHOWN:] else ""
    detail = f"the software differs, and from {basis} it gives: {'; '.join(moves[:MOVES_SHOWN])}"
    return Checked("results", DIFFERENT, detail + more)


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


def _rules(run: Path, manifest: Manifest) -> Checked:
    hashes = (digest(load(rules_folder(run, i)).meaning) for i in range(len(manifest.rules)))
    intact = list(hashes) == [rules.sha256 for rules in manifest.rules]
    labels = listed(rules.label for rules in manifest.rules)
    return Checked(
        "rules",
        SAME if intact else DIFFERENT,
        f"the stored copy of {labels} has {'the same' if intact else 'another'} hash",
    )


def verify(run: PathLike, inputs: Sequence[PathLike] = ()) -> Verification:
    """Recompute a run from its stored rules. `inputs` are folders that now hold its input files."""
    folder = Path(run)
    manifest, software = Manifest.read(folder), version("littoral")
    detail = f"written by littoral {manifest.software}, and this is {software}"
    findings = [Checked("software", SAME if software == manifest.software else DIFFERENT, detail)]
    try:
        findings.append(_rules(folder, manifest))
    except Refusal as refusal:
        findings.append(Checked("rules", DIFFERENT, refusal.problems[0].what))
        return Verification(
            [*findings, Checked("results", UNCHECKED, "the stored rules cannot be run")]
        )
    record = read_record(folder, manifest)
    try:
        findings += _recompute(folder, record, [Path(path) for path in inputs])
    except Refusal as refusal:
        findings.append(_cannot_recompute(refusal))
    return Verification(findings)
