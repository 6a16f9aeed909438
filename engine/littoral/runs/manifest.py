"""run.json: what a run read, under which rules, and the hash of each file that it wrote."""

import os
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import ClassVar, Self

from littoral.problems import Refusal
from littoral.runs.folder import FileList
from littoral.survey.log import InputFile
from littoral.yaml import Model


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
    # How the rules were chosen, where that was said.
    on: date | None = None
    jurisdiction: str | None = None
    publish: tuple[str, ...] = ()

    @property
    def made_on(self) -> date:
        return self.today or date.fromisoformat(self.created[:10])

    @classmethod
    def rules_of(cls, run: Path) -> tuple[RulesUsed, ...]:
        """A damaged run is no reason to stop another."""
        with suppress(Refusal):
            return cls.read(run).rules
        return ()


def _relative(path: Path, folder: Path) -> str | None:
    path, folder = path.resolve(), folder.resolve()
    shared = next((parent for parent in path.parents if folder.is_relative_to(parent)), None)
    if shared is None or shared == shared.parent or shared in Path.home().parents:
        return None
    return Path(os.path.relpath(path, folder)).as_posix()
