"""Files that a project keeps and no run reads: each in a dated folder, with a note of why."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from littoral.files import whole_file
from littoral.options import FILES
from littoral.runs.project import Project, new_run_in
from littoral.survey.sheets.folders import contents
from littoral.yaml import Model

NOTE = "about this file.json"


class RetiredNote(Model):
    """Why a file is not in use, and the settings that it was read with."""

    kinds: tuple[str, ...]
    day: date
    reason: str
    name: str = ""
    # It has never been used, because another file stood in its place.
    is_waiting: bool = False
    # It held only headings, so nobody will want it back.
    is_blank: bool = False
    columns: dict[str, str] = {}
    sheets: tuple[str, ...] = ()


class RetiredFile(NamedTuple):
    """A file that is not in use, and its note."""

    path: Path
    note: RetiredNote

    @property
    def key(self) -> str:
        return self.path.parent.name

    def write_note(self) -> None:
        with whole_file(self.path.with_name(NOTE)) as scratch:
            scratch.write_text(self.note.model_dump_json(indent=1), "utf-8", newline="\n")

    def stop_waiting(self) -> str:
        self._replace(note=self.note.model_copy(update={"is_waiting": False})).write_note()
        return f"The new {self.path.name} is kept, and is not in use."

    def forget(self) -> None:
        """Take away the note, and the folder if the file has left it."""
        with suppress(OSError):
            if not self.path.exists():
                self.path.with_name(NOTE).unlink()
                self.path.parent.rmdir()


def make_room(project: Project, name: str, note: RetiredNote) -> RetiredFile:
    """Write the note, in a new folder to which the file is then to go."""
    with new_run_in(project.retired_folder) as folder:
        retired = RetiredFile(folder / name, note)
        retired.write_note()
    return retired


def retired_files(project: Project) -> Iterator[RetiredFile]:
    """Give the newest first. A folder that someone has emptied or damaged is passed over."""
    for file in sorted(project.retired_folder.glob(f"*/{NOTE}"), reverse=True):
        with suppress(OSError, ValidationError, StopIteration):
            note = RetiredNote.model_validate_json(file.read_bytes())
            others = (p for p in contents(file.parent) if p != file and p.is_file())
            if note.kinds and {*note.kinds} <= {*FILES}:
                yield RetiredFile(next(others), note)
