"""A run's folder: its run.json, and the care taken over what it replaces."""

import json
import os
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from datetime import UTC, date, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Literal, TypeVar

from pydantic import ValidationError

from littoral.classifying.classification import Classification
from littoral.classifying.job import Job
from littoral.files import CLOSE_IT, is_vacant, read_bytes, sha256_of, whole_folder, writing
from littoral.problems import listed, refuse
from littoral.rulebook.seal import digest
from littoral.survey.log import InputFile
from littoral.yaml import LIMIT_MB, Model

FORMAT = 1
MANIFEST = "run.json"
REPORT = "report.json"
# Left by file managers, and no loss to anyone.
_LITTER = (".DS_Store", "Thumbs.db", "desktop.ini")
# Excel and LibreOffice put such a file beside one that they have open.
_OPEN_IN_OFFICE = ("~$", ".~lock.")


class Input(Model):
    purpose: str
    label: str
    sha256: str
    # From the run's folder. It is left out where it would give away a whole path.
    path: str | None = None
    file: str | None = None
    sheet: str = ""
    layout: str = ""
    conversions: dict[str, tuple[str, str]] = {}

    def as_read(self) -> InputFile:
        return InputFile(
            self.label,
            self.purpose,
            self.sha256,
            None,
            self.sheet,
            self.layout,
            conversions=self.conversions,
        )


class Rules(Model):
    label: str
    status: str
    # The hash of what the rules mean. The seal's also covers the taxa.
    sha256: str
    seal: str | None


class Written(Model):
    """Marks a folder as littoral's, and lists its files, so that no one else's is ever replaced."""

    written_by: Literal["littoral"]
    format: int
    files: tuple[str, ...] = ()
    # The SHA-256 of each. littoral 0.1 kept none.
    hashes: dict[str, str] = {}


W = TypeVar("W", bound=Written)


class Manifest(Written):
    software: str
    created: str
    rules: tuple[Rules, ...]
    year: int
    inputs: tuple[Input, ...]
    columns: dict[str, str]
    sheets: tuple[str, ...]
    # The day after which a date was in the future. littoral 0.1 kept none.
    today: date | None = None


def _relative(path: Path | None, folder: Path) -> str | None:
    if path is None:
        return None
    path, folder = path.resolve(), folder.resolve()
    shared = next((parent for parent in path.parents if folder.is_relative_to(parent)), None)
    if shared is None or shared == shared.parent or shared in Path.home().parents:
        return None
    return Path(os.path.relpath(path, folder)).as_posix()


def describe_run(job: Job, classification: Classification, folder: Path) -> Manifest:
    request, taxonomy, files = job.request, job.taxonomy, classification.files
    others = [
        *(("layout", path) for path in request.layouts),
        *([("taxonomy", taxonomy)] if taxonomy else []),
    ]
    hashed = [InputFile(p.name, purpose, sha256_of(p), p) for purpose, p in others]
    inputs = [
        Input(
            purpose=file.purpose,
            label=file.label,
            sha256=file.sha256,
            path=_relative(file.path, folder),
            file=file.path.name if file.path else None,
            sheet=file.sheet,
            layout=file.layout,
            conversions=file.conversions,
        )
        for file in (*files, *hashed)
    ]
    return Manifest(
        written_by="littoral",
        format=FORMAT,
        software=version("littoral"),
        created=datetime.now(UTC).isoformat(timespec="seconds"),
        rules=tuple(
            Rules(
                label=b.cover.label,
                status=b.cover.status,
                sha256=digest(b.meaning),
                seal=b.seal.sha256 if b.seal else None,
            )
            for b in job.books
        ),
        year=classification.year,
        inputs=tuple(inputs),
        columns=dict(request.columns),
        sheets=tuple(request.sheets),
        today=request.today,
    )


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    if not path.is_file():
        raise refuse(
            f"This is not a run's folder: it has no {MANIFEST}.",
            "Name a folder that classify wrote.",
            str(folder),
        )
    return _read(path, Manifest)


def _read(path: Path, model: type[W]) -> W:
    try:
        data = json.loads(read_bytes(path, LIMIT_MB))
        if (
            isinstance(data, dict)
            and isinstance(data.get("format"), int)
            and data["format"] > FORMAT
        ):
            what = f"This run is in format {data['format']}, and littoral reads up to {FORMAT}."
            raise refuse(what, "Install a newer littoral.", str(path))
        return model.model_validate(data)
    except (ValueError, ValidationError, RecursionError):
        raise refuse(
            "This is damaged, or was not written by littoral.", "Classify again.", str(path)
        ) from None


def _contents(folder: Path) -> list[str]:
    return sorted(
        p.relative_to(folder).as_posix()
        for p in folder.rglob("*")
        if p.is_file() and p.name not in _LITTER
    )


def require_room(folder: Path, replace: bool, marker: str = MANIFEST) -> None:
    """Refuse to write over anything but an earlier run, and over that only on request."""
    if is_vacant(folder):
        return
    if not (folder / marker).is_file():
        what = "littoral did not write this for this command, so it will not replace it."
        raise refuse(what, "Name a new folder with --out.", str(folder))
    written = _read(folder / marker, Manifest if marker == MANIFEST else Written)
    if not replace:
        raise refuse(
            "There is an earlier run here.", "Name a new folder, or add --replace.", str(folder)
        )
    own, contents = {marker, *written.files}, _contents(folder)
    if held := [name for name in contents if Path(name).name.startswith(_OPEN_IN_OFFICE)]:
        raise refuse(f"A file here is open, as {held[0]} shows.", CLOSE_IT, str(folder))
    if added := [name for name in contents if name not in own]:
        what = f"littoral did not write {listed(added[:5])}, so it will not replace this folder."
        raise refuse(what, "Move what you added, or name a new folder.", str(folder))
    with writing(folder):
        edited = [name for name in contents if _is_edited(folder, name, written, marker)]
    if edited:
        what = f"{listed(edited[:5])} changed since littoral wrote it, so it will not be replaced."
        raise refuse(what, "Move what you edited, or name a new folder.", str(folder))


def _is_edited(folder: Path, name: str, written: Written, marker: str) -> bool:
    if name in written.hashes:
        return sha256_of(folder / name) != written.hashes[name]
    # The marker was written last. Some disks keep times only to two seconds.
    return (folder / name).stat().st_mtime > (folder / marker).stat().st_mtime + 2


def require_outside(folder: Path, inputs: Iterable[Path]) -> None:
    """Refuse to replace a folder that holds what is being read."""
    for path in inputs:
        if path.resolve().is_relative_to(folder.resolve()):
            what = f"The input {path.name} is inside this folder, so it will not be replaced."
            raise refuse(what, "Move the input out, or name a new folder.", str(folder))


@contextmanager
def new_run_folder(
    folder: Path, replace: bool, manifest: Written, marker: str = MANIFEST
) -> Iterator[Path]:
    require_room(folder, replace, marker)
    with whole_folder(folder) as scratch:
        yield scratch
        names = _contents(scratch)
        with ThreadPoolExecutor(2) as pool:
            hashes = dict(
                zip(names, pool.map(sha256_of, map(scratch.joinpath, names)), strict=True)
            )
        manifest = manifest.model_copy(update={"files": tuple(names), "hashes": hashes})
        (scratch / marker).write_text(manifest.model_dump_json(indent=1) + "\n", encoding="utf-8")
        require_room(folder, replace, marker)


def new_report_folder(folder: Path, replace: bool) -> AbstractContextManager[Path]:
    return new_run_folder(folder, replace, Written(written_by="littoral", format=FORMAT), REPORT)
