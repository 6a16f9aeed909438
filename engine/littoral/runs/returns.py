"""A submitted return: a run that is frozen with its input files, and never written again."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import ClassVar

from littoral.kinds.common.evidence import digest
from littoral.runs.folder import SUBMITTED, FileList

INPUTS = "inputs"
FINGERPRINT_LENGTH = 24


class Submission(FileList):
    """What return.json holds. Its files are the run's, run.json itself, and the inputs."""

    FILE: ClassVar[str] = SUBMITTED

    year: int
    # 1, or more for a correction.
    number: int
    submitted_on: date
    by: str
    because: str | None = None
    # The fingerprint of the submission that this one corrects.
    replaces: str | None = None
    run: str
    rules: tuple[str, ...]
    # The rules as the return names them, with any warning.
    caption: str
    # The day and the places for which its rules were chosen.
    rules_on: date
    jurisdiction: str | None = None
    # The lakes that an open question left with no class.
    held_back: tuple[str, ...] = ()

    @property
    def fingerprint(self) -> str:
        """It covers all of this record, and so the hash of every file."""
        return digest(self.model_dump(mode="json", exclude_defaults=True))[:FINGERPRINT_LENGTH]


@dataclass(frozen=True)
class SubmittedReturn:
    """A return's folder, and its record."""

    folder: Path
    record: Submission

    @property
    def fingerprint(self) -> str:
        return self.record.fingerprint


def returns_in(folder: Path) -> list[SubmittedReturn]:
    """List the returns by year, with each correction after what it corrects."""
    folders = (file.parent for file in folder.glob(f"[!.]*/{Submission.FILE}"))
    found = (SubmittedReturn(own, Submission.read(own)) for own in folders)
    return sorted(found, key=lambda own: (own.record.year, own.record.number))
