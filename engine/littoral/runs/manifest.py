"""A run's run.json: what it was made from, and which files it wrote."""

import json
import os
from datetime import UTC, date, datetime
from importlib.metadata import version
from pathlib import Path
from typing import ClassVar, Literal, Self

from littoral.classifying.classification import Classification
from littoral.files import read_bytes, sha256_of
from littoral.kinds.common.evidence import digest
from littoral.options import Options
from littoral.problems import refuse
from littoral.survey.log import InputFile
from littoral.yaml import LIMIT_MB, Model

FORMAT = 1


class InputUsed(Model):
    """A file, sheet or DataFrame that a run read."""

    purpose: str
    label: str
    sha256: str
    # From the run's folder. It is left out where it would give away a whole path.
    path: str | None = None
    file: str | None = None
    sheet: str = ""
    layout: str = ""
    conversions: dict[str, tuple[str, str]] = {}

    @classmethod
    def of(cls, read: InputFile, run: Path) -> Self:
        kept = {key: value for key, value in vars(read).items() if key in cls.model_fields}
        if read.path:
            kept |= {"path": _relative(read.path, run), "file": read.path.name}
        return cls(**kept)

    def as_read(self) -> InputFile:
        return InputFile(path=None, **self.model_dump(exclude={"path", "file"}))


class RulesUsed(Model):
    """A version of the rules that a run was made under."""

    label: str
    status: str
    # The hash of what the rules mean. The seal's also covers the taxa.
    sha256: str
    seal: str | None


class FileList(Model):
    """Marks a folder as littoral's, and lists its files, so that no one else's is ever replaced."""

    FILE: ClassVar[str] = "report.json"

    written_by: Literal["littoral"]
    format: int
    files: tuple[str, ...] = ()
    # The SHA-256 of each. littoral 0.1 kept none.
    hashes: dict[str, str] = {}

    @classmethod
    def read(cls, folder: Path) -> Self:
        path = folder / cls.FILE
        if not path.is_file():
            what = f"This is not a run's folder: it has no {cls.FILE}."
            raise refuse(what, "Name a folder that classify wrote.", str(folder))
        try:
            data = json.loads(read_bytes(path, LIMIT_MB))
            found = data.get("format") if isinstance(data, dict) else None
            if isinstance(found, int) and found > FORMAT:
                what = f"This run is in format {found}, and littoral reads up to {FORMAT}."
                raise refuse(what, "Install a newer littoral.", str(path))
            return cls.model_validate(data)
        except (ValueError, RecursionError):
            what = "This is damaged, or was not written by littoral."
            raise refuse(what, "Classify again.", str(path)) from None


class Manifest(FileList):
    """All that is needed to find a run's inputs, and to read them as it did."""

    FILE: ClassVar[str] = "run.json"

    software: str
    created: str
    rules: tuple[RulesUsed, ...]
    year: int
    inputs: tuple[InputUsed, ...]
    columns: dict[str, str]
    sheets: tuple[str, ...]
    # The day after which a date was in the future. littoral 0.1 kept none.
    today: date | None = None


def _relative(path: Path, folder: Path) -> str | None:
    path, folder = path.resolve(), folder.resolve()
    shared = next((parent for parent in path.parents if folder.is_relative_to(parent)), None)
    if shared is None or shared == shared.parent or shared in Path.home().parents:
        return None
    return Path(os.path.relpath(path, folder)).as_posix()


def describe_run(options: Options, classification: Classification, folder: Path) -> Manifest:
    # These are YAML, so the log of tables does not have them.
    others = [*(("layout", path) for path in options.layouts), ("taxonomy", options.taxonomy)]
    hashed = [InputFile(p.name, purpose, sha256_of(p), p) for purpose, p in others if p]
    rules = (
        RulesUsed(
            label=book.cover.label,
            status=book.cover.status,
            sha256=digest(book.meaning),
            seal=book.seal.sha256 if book.seal else None,
        )
        for book in classification.books
    )
    return Manifest(
        written_by="littoral",
        format=FORMAT,
        software=version("littoral"),
        created=datetime.now(UTC).isoformat(timespec="seconds"),
        rules=tuple(rules),
        year=classification.year,
        inputs=tuple(InputUsed.of(file, folder) for file in (*classification.files, *hashed)),
        columns=dict(options.columns),
        sheets=tuple(options.sheets),
        today=options.today,
    )
