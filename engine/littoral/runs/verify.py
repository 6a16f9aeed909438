"""Recomputing a stored run, and saying what differs."""

import csv
import io
import operator
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from littoral.classifying.classification import Classification, placed_otherwise
from littoral.classifying.job import ResolvedSurvey
from littoral.files import PathLike, sha256_of, shipped
from littoral.kinds.common.evidence import digest
from littoral.options import OPTIONS, Options
from littoral.problems import Refusal, counted, listed, quietly
from littoral.rulebook.load import load
from littoral.runs.folder import FileList, contents_of
from littoral.runs.manifest import InputUsed, Manifest
from littoral.runs.record import Record, rules_folder
from littoral.runs.returns import INPUTS, Submission
from littoral.tables.writing import csv_bytes

SAME, DIFFERENT, UNCHECKED = "same", "DIFFERENT", "not checked"
MOVES_SHOWN = 200
FILES_SHOWN = 10


class Checked(NamedTuple):
    """Whether one part of a run, such as its rules or its data, is as it was."""

    part: str
    verdict: str
    detail: str


class Verification:
    """A stored run, worked out again, and what was found about each part of it."""

    def __init__(self, run: Path, folders: Sequence[Path]) -> None:
        self._run, self._folders, self._manifest = run, folders, Manifest.read(run)
        self._found: dict[str, Checked] = {}
        # What each input that was found is for, and where it is now.
        self.inputs_found: list[tuple[str, Path]] = []
        was, now = self._manifest.software, version("littoral")
        detail = f"written by littoral {was}, and this is {now}"
        self._note("software", SAME if was == now else DIFFERENT, detail)
        self._is_a_return = (run / Submission.FILE).is_file()
        if self._is_a_return:
            self._check_return(Submission.read(run))
        else:
            self._check_own_files(self._manifest)
        try:
            self._check_rules()
        except Refusal as refusal:
            self._note("rules", DIFFERENT, refusal.problems[0].what)
            self._note("results", UNCHECKED, "the stored rules cannot be run")
            return
        try:
            self._record = Record.read(run, self._manifest)
        except Refusal as refusal:
            self._note("results", DIFFERENT, refusal.problems[0].what)
            return
        of_taxa = [used for used in self._manifest.inputs if used.purpose in ("taxonomy", "names")]
        self._check_files("taxonomy", of_taxa)
        self._check_files("data", [used for used in self._manifest.inputs if used not in of_taxa])
        compare = self._compare_bytes if was == now else self._compare_classes
        try:
            self._note("results", *compare(*self._recompute()))
        except Refusal as refusal:
            # If no input has changed, then a run that once had results and now has none differs.
            detail = f"they cannot be worked out again: {refusal.problems[0].what}"
            self._note("results", DIFFERENT if self.passed else UNCHECKED, detail)

    @property
    def findings(self) -> list[Checked]:
        return list(self._found.values())

    @property
    def passed(self) -> bool:
        """Other software is no failure, so long as it gives the same results."""
        return all(f.verdict != DIFFERENT for f in self.findings if f.part != "software")

    def __str__(self) -> str:
        return "\n".join(f"{f.part + ':':10}{f.verdict} ({f.detail})" for f in self.findings)

    def _note(self, part: str, verdict: str, detail: str) -> None:
        self._found[part] = Checked(part, verdict, detail)

    @property
    def inputs_not_found(self) -> list[str]:
        named = (used for used in self._manifest.inputs if used.file)
        return sorted({used.file or "" for used in named if not self._places(used)})

    def _check_return(self, submission: Submission) -> None:
        said = f"submitted for {submission.year} by {submission.by} on {submission.submitted_on}"
        quote = f"its fingerprint is {submission.fingerprint}: compare it with the one quoted"
        self._note("return", UNCHECKED, f"{said}; {quote}")
        self._check_own_files(submission)

    def _check_own_files(self, written: FileList) -> None:
        """Compare every file that littoral wrote with its hash."""
        run, present = self._run, set(contents_of(self._run))
        hashed = [name for name in written.hashes if name in present]
        faults = {
            "changed": [name for name in written.altered_in(run) if name in present],
            "missing": [name for name in {*written.files, *written.hashes} if name not in present],
        }
        said = [f"{_some(names)} {what}" for what, names in faults.items() if names]
        unhashed = present.intersection(written.files).difference(hashed)
        if said:
            verdict = DIFFERENT
        elif unhashed:
            verdict = UNCHECKED
        else:
            verdict = SAME
            said.append(f"{counted(len(hashed), 'file')} with the same hash")
        if unhashed:
            files = counted(len(unhashed), "file")
            said.append(f"littoral {self._manifest.software} kept no hash of its {files}")
        if added := present - {*written.files, written.FILE}:
            said.append(f"{_some(added)} added since, and not checked")
        self._note("files", verdict, "; ".join(said))

    def _check_rules(self) -> None:
        used = self._manifest.rules
        hashes = [digest(load(rules_folder(self._run, i)).meaning) for i in range(len(used))]
        stored = f"the stored copy of {listed(rules.label for rules in used)}"
        if hashes == [rules.sha256 for rules in used]:
            self._note("rules", SAME, f"{stored} has the same hash")
        else:
            self._note("rules", DIFFERENT, f"{stored} has another hash")

    def _places(self, used: InputUsed) -> list[Path]:
        """Give the files that may be an input: where it is said to be, or else by name and hash."""
        if used.file is None:
            return []
        name = Path(used.file).name
        if self._is_a_return:
            # It stands alone, whatever has become of the project.
            kept = sorted(path for path in (self._run / INPUTS).rglob("*") if path.name == name)
            return sorted(kept, key=lambda path: used.purpose not in path.parts[-3:-1])
        named = [folder / name for folder in self._folders]
        named += [self._run / used.path] if used.path else []
        usual = (f / name for f in (Path.cwd(), self._run.parent, shipped("examples") / "survey"))
        alike = (path for path in usual if path.is_file() and sha256_of(path) == used.sha256)
        return list(filter(Path.is_file, named)) or list(alike)

    def _check_files(self, part: str, inputs: list[InputUsed]) -> None:
        faults, found = defaultdict(set), set()
        unknown: list[InputUsed] = []
        for used in inputs:
            name, places = used.file or used.label, self._places(used)
            same = next((path for path in places if sha256_of(path) == used.sha256), None)
            if places:
                self.inputs_found.append((used.purpose, same or places[0]))
            if same:
                found.add(same)
            elif places or used.path or (used.file and self._is_a_return):
                faults["changed" if places else "not found"].add(name)
            else:
                unknown.append(used)
        if faults:
            notes = (f"{listed(sorted(faults[what]))} {what}" for what in sorted(faults))
            self._note(part, DIFFERENT, "; ".join(notes))
        elif unknown:
            names = listed(sorted({used.file or used.label for used in unknown}))
            if any(used.file for used in unknown):
                detail = f"to find {names}, give the folder with --inputs"
            else:
                detail = f"{names} came from Python, and not from a file"
            self._note(part, UNCHECKED, detail)
        else:
            self._note(part, SAME, f"{counted(len(found), 'file')} with the same hash")

    def _options(self) -> Options:
        """Give the options that the run was made with, and its files where they now are."""
        manifest, files = self._manifest, dict[str, Any]()
        # Each sheet of a workbook is an input of its own.
        for purpose, path in dict.fromkeys(self.inputs_found):
            name = "layouts" if purpose == "layout" else purpose
            if name in OPTIONS:
                files[name] = (*files.get(name, ()), path) if OPTIONS[name].repeats else path
        return Options(
            **files,
            today=manifest.made_on,
            on=manifest.on,
            columns=manifest.columns,
            sheets=manifest.sheets,
        )

    def _recompute(self) -> tuple[Classification, str]:
        """Give the results and their basis, and note whether names are placed as they were."""
        stored, has_same_files = self._record.settings, self._found["taxonomy"].verdict == SAME
        if len(self.inputs_found) < len(self._manifest.inputs):
            if has_same_files:
                self._note("taxonomy", UNCHECKED, "the run's own record of the taxa is used")
            return self._record.classification(), "the run's own record of the data"
        today = ResolvedSurvey(self._options(), [setting.book for setting in stored], quietly)
        # The run's own taxa are used, unless the files now hold a name that it never met.
        settings = [
            then if now.matches.keys() <= then.matches.keys() else now
            for then, now in zip(stored, today.settings, strict=True)
        ]
        if moved := set().union(*map(placed_otherwise, stored, today.settings)):
            detail = f"{listed(sorted(moved)[:5])} would now be placed otherwise"
            uses_its_own = all(map(operator.is_, settings, stored))
            if uses_its_own and has_same_files and self._found["software"].verdict == DIFFERENT:
                # Each littoral brings its own checklist, and other software is no failure.
                self._note("taxonomy", UNCHECKED, f"{detail}, so the run's own taxa are used")
            else:
                self._note("taxonomy", DIFFERENT, detail)
        elif has_same_files:
            names = counted(len(settings[0].matches), "name")
            self._note("taxonomy", SAME, f"{names} with the same taxa")
        today.settings = settings
        return today.conclude(self._manifest.year), "the input files"

    def _is_as_written(self, name: str, table: pd.DataFrame) -> bool:
        file = self._run / name
        # Not every record gives the order of its rules' values, and so of their columns.
        with suppress(OSError, ValueError, csv.Error), file.open(encoding="utf-8-sig") as lines:
            if sorted(headings := next(csv.reader(lines), [])) == sorted(table.columns):
                table = table[headings]
        return file.is_file() and file.read_bytes() == csv_bytes(table)

    def _compare_bytes(self, again: Classification, basis: str) -> tuple[str, str]:
        tables = {"results.csv": again.compact_results(), "status.csv": again.status}
        if unlike := [name for name in tables if not self._is_as_written(name, tables[name])]:
            return DIFFERENT, f"{listed(unlike)} recomputed from {basis}"
        return SAME, f"recomputed from {basis}, and compared byte for byte"

    def _compare_classes(self, again: Classification, basis: str) -> tuple[str, str]:
        """Other software may word its reasons differently, but must give the same classes."""
        if not self._is_as_written("status.csv", self._record.status):
            return DIFFERENT, "status.csv is not as the run wrote it"
        reported = [column for column, *_ in again.reported()]
        moves = list(dict.fromkeys(_moves(self._record.status, again.status, ["lake"], reported)))
        written = csv_bytes(again.compact_results())
        try:
            was, now = (
                pd.read_csv(io.BytesIO(data), dtype="str", keep_default_na=False)
                for data in ((self._run / "results.csv").read_bytes(), written)
            )
            values = [c for c in was.columns[3:] if not c.endswith(("notes", "reasons", "_margin"))]
            moves = moves or list(_moves(was, now, ["lake", "year", "date"], values))
        except (OSError, ValueError, KeyError):
            return DIFFERENT, "results.csv is not as the run wrote it"
        if not moves:
            return SAME, f"recomputed from {basis}; every class and figure is the same"
        shown = "; ".join(moves[:MOVES_SHOWN])
        more = f", and {len(moves) - MOVES_SHOWN:,} more" if moves[MOVES_SHOWN:] else ""
        return DIFFERENT, f"the software differs, and from {basis} it gives: {shown}{more}"


def _some(names: Collection[str]) -> str:
    shown = sorted(names)[:FILES_SHOWN]
    more = len(names) - len(shown)
    return listed([*shown, f"{more:,} more"] if more else shown)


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


def verify(run: PathLike, inputs: Sequence[PathLike] = ()) -> Verification:
    """Recompute a run from its stored rules. `inputs` are folders that now hold its input files."""
    return Verification(Path(run), [Path(folder) for folder in inputs])
