"""A project folder, which remembers a survey's files and settings from year to year."""

import json
import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import datetime
from functools import cached_property
from itertools import chain, count
from pathlib import Path
from typing import Any

from pydantic import Field

from littoral.files import PathLike, claim, writing
from littoral.rulebook.cover import Date
from littoral.survey.folders import Unread, contents, is_harmless, is_table
from littoral.survey.records import COUNTS, WATER
from littoral.survey.vocabulary import Vocabulary, load_vocabulary
from littoral.yaml import Model, read_yaml, require_format

FORMAT = 1
PROJECT = "littoral.yaml"
LEFT_OUT = f"This is left out by {PROJECT}."
# The keys that name files or folders.
_PATHS = (
    "invertebrates", "chemistry", "lakes", "names", "exclusions", "overrides", "answers",
    "taxonomy", "templates", "layouts", "libraries", "runs",
)  # fmt: skip


class _File(Model):
    format: int = Field(ge=1)
    invertebrates: tuple[str, ...] | str | None = None
    chemistry: tuple[str, ...] | str | None = None
    lakes: str | None = None
    names: str | None = None
    exclusions: str | None = None
    overrides: str | None = None
    answers: str | None = None
    leave_out: tuple[str, ...] | str | None = None
    taxonomy: str | None = None
    templates: str | None = None
    layouts: tuple[str, ...] | str | None = None
    libraries: tuple[str, ...] | str | None = None
    rules: tuple[str, ...] | str | None = None
    on: Date | None = None
    year: int | None = None
    columns: dict[str, str | None] | None = None
    sheets: tuple[str, ...] | str | None = None
    runs: str = "runs"


def _listed(given: tuple[str, ...] | str | None) -> tuple[str, ...]:
    return (given,) if isinstance(given, str) else given or ()


class Project:
    """A folder with a littoral.yaml, which names its files and settings."""

    def __init__(self, path: PathLike) -> None:
        self.path = Path(path) / PROJECT if Path(path).is_dir() else Path(path)
        document = read_yaml(self.path)
        require_format(document, FORMAT)
        self._file = document.parse(_File)

    def _at(self, text: str) -> Path:
        # A project made on Windows must open elsewhere.
        return self.path.parent / text.replace("\\", "/")

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        return load_vocabulary([self._at(text) for text in _listed(self._file.layouts)])

    def _data(self, purpose: str) -> tuple[list[Path], list[Unread]]:
        """A folder stands for the tables in it. Whatever else it holds is accounted for."""
        named = [self._at(text) for text in _listed(getattr(self._file, purpose))]
        left_out = [self._at(text) for text in _listed(self._file.leave_out)]
        # One folder may be inside the other, or beside the project's other files.
        others = (self._at(text) for key in _PATHS for text in _listed(getattr(self._file, key)))
        known = {*others, self.path}
        tables, unread = [path for path in named if not path.is_dir()], []
        for path in (p for folder in named if folder.is_dir() for p in contents(folder)):
            name = Path(os.path.relpath(path, self.path.parent)).as_posix()
            if path in left_out:
                unread.append(Unread(purpose, name, LEFT_OUT))
            elif path in named or (path in known and not is_table(path, self._vocabulary)):
                continue
            elif is_harmless(path, self._vocabulary):
                unread.append(Unread(purpose, name, "This is not read, as it holds no table."))
            elif is_table(path, self._vocabulary):
                tables.append(path)
            else:
                unread.append(self._question(purpose, path, name))
        return tables, unread

    def _question(self, purpose: str, path: Path, name: str) -> Unread:
        def with_it(key: str) -> str:
            names = [*_listed(getattr(self._file, key)), name]
            return f"{key}: {json.dumps(names, ensure_ascii=False)}"

        what = "This folder may hold samples, or files that are out of date."
        cure = f"To read it, put this in {PROJECT}: {with_it(purpose)}"
        if not path.is_dir():
            what = "This may hold samples, but littoral does not read this kind of file."
            cure = (
                "To read it, put its tables in this folder as CSV or Excel files, and move it out."
            )
        return Unread(purpose, name, what, f"{cure}\n    To leave it out: {with_it('leave_out')}")

    def _left_out_elsewhere(self, found: list[Unread]) -> Iterator[Unread]:
        """Account for what is under leave_out and was not found in a data folder."""
        matched = {self._at(item.name) for item in found}
        for name in (
            name for name in _listed(self._file.leave_out) if self._at(name) not in matched
        ):
            if ", sheet " in name:
                yield Unread("", name, LEFT_OUT)
            else:
                what = "This is under leave_out, but is not in a data folder."
                yield Unread("", name, what, f"Correct it in {PROJECT}, or take it out.")

    def settings(self) -> dict[str, Any]:
        """Give the arguments of `littoral.classify` that the project sets."""
        file = self._file
        (counts, unread_counts), (water, unread_water) = self._data(COUNTS), self._data(WATER)
        unread = unread_counts + unread_water
        unread += list(self._left_out_elsewhere(unread))
        settings: dict[str, Any] = {
            "invertebrates": counts,
            "chemistry": water,
            "layouts": [self._at(text) for text in _listed(file.layouts)],
            # Git keeps no empty folder, so a new project's library may not be there.
            "libraries": [
                p for p in map(self._at, _listed(file.libraries)) if p.name != "rules" or p.exists()
            ],
            "rules": [self._at(r) if self._at(r).exists() else r for r in _listed(file.rules)],
            "on": file.on,
            "year": file.year,
            "columns": {old: new or "" for old, new in (file.columns or {}).items()},
            "sheets": list(_listed(file.sheets)),
        }
        for key in ("lakes", "names", "exclusions", "overrides", "answers", "taxonomy"):
            settings[key] = (text := getattr(file, key)) and self._at(text)
        # A project that does not name its answers file may still have one.
        usual = (self._at(name) for name in ("answers.xlsx", "answers.csv"))
        settings["answers"] = settings["answers"] or next(filter(Path.is_file, usual), None)
        return {key: value for key, value in settings.items() if value} | {"unread": unread}

    @property
    def templates(self) -> Path | None:
        return self._at(self._file.templates) if self._file.templates else None

    def runs(self) -> list[Path]:
        """List the project's runs, oldest first."""
        found = self._at(self._file.runs).glob("[0-9]*/run.json")
        return sorted(
            (file.parent for file in found),
            key=lambda run: (run.name[:17], len(run.name), run.name),
        )

    @property
    def library(self) -> Path:
        return self._at((*_listed(self._file.libraries), "rules")[0])

    def new_run(self) -> AbstractContextManager[Path]:
        return new_run_in(self._at(self._file.runs))


@contextmanager
def new_run_in(folder: Path) -> Iterator[Path]:
    """Yield a dated name for a run, which no other run can take meanwhile."""
    stamp = datetime.now().strftime("%Y-%m-%d_%H%M%S")
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        for name in chain([stamp], (f"{stamp}-{number}" for number in count(2))):
            with claim(folder / name) as is_ours:
                if is_ours and not (folder / name).exists():
                    yield folder / name
                    return
