"""Submitting a run: checking that it is fit, and freezing it with its inputs."""

import shutil
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import chain, count
from pathlib import Path

from littoral.classifying.classification import Classification
from littoral.figures import NOT_CLASSIFIED
from littoral.files import claim, sha256_of, writing
from littoral.options import OPTIONS, Options
from littoral.problems import listed, refuse
from littoral.rulebook.library import find
from littoral.rulebook.versions import read_version
from littoral.runs.folder import FORMAT, new_report_folder
from littoral.runs.manifest import Manifest
from littoral.runs.project import Project
from littoral.runs.record import Record
from littoral.runs.releases import RELEASES
from littoral.runs.returns import INPUTS, Submission, SubmittedReturn, returns_in
from littoral.runs.verify import Verification

# Otherwise git may change the line endings of the files, and so their hashes.
_GIT_ATTRIBUTES = "* -text\n"
# When a whole project is copied, its files arrive within about this long of each other.
COPYING_SECONDS = 60


def newest_run(project: Project, options: Options) -> Path:
    """Give the project's latest run, unless its files or its rules have changed since."""
    if not (runs := project.runs()):
        raise refuse("This project has no run to submit.", "Run: littoral classify")
    manifest, made = Manifest.read(runs[-1]), (runs[-1] / Manifest.FILE).stat()

    def is_later(path: Path) -> bool:
        # A file that is copied in may keep its old date, but not the date of its arrival.
        stat = path.stat() if path.is_file() else made
        return stat.st_mtime > made.st_mtime or stat.st_ctime > made.st_ctime + COPYING_SECONDS

    files = [project.path]
    for value in project.settings(OPTIONS).values():
        items = value if isinstance(value, list) else [value]
        files += [item for item in items if isinstance(item, Path)]
    read = {used.sha256 for used in manifest.inputs}
    changed = [path.name for path in files if is_later(path) and sha256_of(path) not in read]
    if is_later(project.path.parent / RELEASES):
        then = replace(options, on=manifest.on, jurisdiction=manifest.jurisdiction)
        for label in (rules.label for rules in manifest.rules if rules.seal):
            now = read_version(find(label.rpartition("@")[0], then)).cover.label
            if now != label:
                changed.append(now)
    if changed:
        what = f"{listed(changed)} was added or changed after the newest run."
        raise refuse(what, "Classify again, and submit that. Or name the run to submit.")
    return runs[-1]


def to_compare(project: Project) -> list[Path]:
    """Give the last submitted return and the newest run or, with no return, the last two runs."""
    runs, returns = project.runs(), returns_in(project.returns_folder)
    if not (runs and returns):
        return runs[-2:]
    return [latest_for(Manifest.read(runs[-1]).year, returns).folder, runs[-1]]


def latest_for(year: int, returns: list[SubmittedReturn]) -> SubmittedReturn:
    """Give the submitted return that a new one for this year is to be compared with."""
    return ([own for own in returns if own.record.year <= year] or returns)[-1]


def submit_run(
    run: Path, returns: Path, by: str, because: str | None, inputs: list[Path]
) -> SubmittedReturn:
    if not by.strip():
        raise refuse("A name is needed.", "Give --by NAME.")
    manifest = _official(run)
    with writing(returns):
        returns.mkdir(parents=True, exist_ok=True)
    with claim(returns / str(manifest.year)) as is_ours:
        if not is_ours:
            raise refuse(f"Someone else is submitting a return for {manifest.year} just now.")
        earlier = [own for own in returns_in(returns) if own.record.year == manifest.year]
        names = chain([str(manifest.year)], (f"{manifest.year}-{n}" for n in count(2)))
        folder = next(returns / name for name in names if not (returns / name).exists())
        if (earlier or folder.name != str(manifest.year)) and not (because or "").strip():
            what = f"A return for {manifest.year} has been submitted already."
            cure = 'To correct it, add --because "THE REASON". The first is kept.'
            raise refuse(what, cure, str(returns))
        checked = _verified(run, inputs)
        record = Record.read(run, manifest)
        submission = Submission(
            written_by="littoral",
            format=FORMAT,
            year=manifest.year,
            number=earlier[-1].record.number + 1 if earlier else 1,
            submitted_on=date.today(),
            by=by.strip(),
            because=because,
            replaces=earlier[-1].fingerprint if earlier else None,
            run=run.resolve().name,
            rules=tuple(rules.label for rules in manifest.rules),
            caption=record.status["rules"].iloc[0],
            rules_on=manifest.on or manifest.made_on,
            jurisdiction=manifest.jurisdiction or record.settings[0].book.cover.jurisdiction,
            held_back=tuple(sorted(set(held_back(record.classification())))),
        )
        with new_report_folder(folder, False, submission) as scratch:
            _copy(run, manifest, checked, scratch)
    return SubmittedReturn(folder, Submission.read(folder))


def _official(run: Path) -> Manifest:
    if (run / Submission.FILE).is_file():
        raise refuse("This is a submitted return already.", "Name a run.", str(run))
    manifest = Manifest.read(run)
    if drafts := [rules.label for rules in manifest.rules if rules.status != "released"]:
        what = f"This run was made under the draft rules {listed(drafts)}, so it is not official."
        raise refuse(what, "Release them, or classify under the rules in force.", str(run))
    return manifest


def _verified(run: Path, inputs: list[Path]) -> Verification:
    checked = Verification(run, inputs)
    if not checked.passed:
        what = f"This run can no longer be reproduced, so it cannot be submitted.\n{checked}"
        raise refuse(what, "Classify again, and submit that.", str(run))
    if lost := checked.inputs_not_found:
        what = f"A return keeps its input files, but {listed(lost)} cannot be found."
        raise refuse(what, "Give the folder with --inputs.", str(run))
    return checked


def held_back(classification: Classification) -> Iterator[str]:
    """Yield a lake for each class that an open question keeps out of the return."""
    lakes = classification.survey.lakes["lake"].tolist()
    for own in classification.standings.values():
        for lake, given in enumerate(own.classes):
            if given == NOT_CLASSIFIED and own.is_held_back[lake]:
                yield lakes[lake]


def _copy(run: Path, manifest: Manifest, checked: Verification, folder: Path) -> None:
    copies = {folder / name: run / name for name in (*manifest.files, manifest.FILE)}
    for purpose, path in dict.fromkeys(checked.inputs_found):
        # Two files of one name each get a folder, since a file's name is part of its problems.
        within = (folder / INPUTS / purpose / (str(n) if n > 1 else "") for n in count(1))
        copies[next(own / path.name for own in within if own / path.name not in copies)] = path
    for copy, original in copies.items():
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(original, copy)
    (folder / ".gitattributes").write_text(_GIT_ATTRIBUTES, encoding="utf-8", newline="\n")
