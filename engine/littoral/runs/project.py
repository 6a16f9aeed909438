"""A project folder, which remembers a survey's files and settings from year to year."""

import json
import os
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from datetime import date, datetime
from functools import cached_property
from itertools import chain, count
from pathlib import Path
from typing import Any

from pydantic import Field, create_model

from littoral.files import PathLike, claim, whole_file, writing
from littoral.options import EVERY, OPTIONS, PROJECT, Option
from littoral.patch import patched
from littoral.rulebook.cover import COVER, Date
from littoral.survey.records import COUNTS, WATER
from littoral.survey.sheets.folders import Unread, contents, is_harmless, is_table
from littoral.survey.vocabulary import Vocabulary, load_vocabulary
from littoral.yaml import Model, read_yaml, require_format

FORMAT = 1
RETURNS, RETIRED = "returns", "retired"
LEFT_OUT = f"This is left out by {PROJECT}."
_TEXTS = tuple[str, ...] | str | None


def _as_key(option: Option) -> Any:
    """Give the type that an option has in the project file."""
    if option.repeats:
        return _TEXTS
    types: dict[type, Any] = {Path: str, date: Date, dict: dict[str, str | None]}
    return types.get(option.holds, option.holds) | None


_KEYS: dict[str, Any] = {
    "format": (int, Field(ge=1)),
    **{name: (_as_key(option), None) for name, option in OPTIONS.items()},
    "leave_out": (_TEXTS, None),
    "runs": (str, "runs"),
    "withdrawn": (_TEXTS, None),
}
_PATH_KEYS = ["runs", *(name for name, option in OPTIONS.items() if option.holds is Path)]
_ProjectFile = create_model("ProjectFile", __base__=Model, **_KEYS)


class Project:
    """A folder with a littoral.yaml, which names its files and settings."""

    def __init__(self, path: PathLike) -> None:
        self.path = Path(path) / PROJECT if Path(path).is_dir() else Path(path)
        document = read_yaml(self.path)
        require_format(document, FORMAT)
        self._keys = dict(document.parse(_ProjectFile))
        self.runs_folder = self._at(self._keys["runs"])
        self.returns_folder, self.retired_folder = self._at(RETURNS), self._at(RETIRED)
        # Releases that the project once used, and may now do without.
        self.withdrawn = self.listed("withdrawn")
        # Where a new draft belongs.
        self.library = next(iter(self._paths("libraries")), self._at("rules"))

    def __fspath__(self) -> str:
        return str(self.path)

    def settings(self, names: Collection[str] = EVERY, /, **given: Any) -> dict[str, Any]:
        """Give the arguments of `littoral.classify` that the project sets, or only some of them.

        What is `given` takes the place of the project's own setting, except that columns and
        libraries add up.
        """
        settings = {name: self._setting(name) for name in OPTIONS if name in names}
        unread: list[Unread] = []
        for purpose in (COUNTS, WATER):
            if purpose in names:
                settings[purpose], others = self._data(purpose)
                unread += others
        settings = {name: value for name, value in settings.items() if value} | given
        if "columns" in given:
            settings["columns"] = self._setting("columns") | given["columns"]
        if "libraries" in given:
            more = OPTIONS["libraries"].tidy(given["libraries"])
            settings["libraries"] = list(dict.fromkeys([*more, *self._setting("libraries")]))
        if "project" in names:
            settings["project"] = self.path
        if "unread" in names:
            unread += self._left_out_elsewhere(unread)
            # An option takes the place of the project's folder, and of all that it holds.
            settings["unread"] = [item for item in unread if item.purpose not in given]
        return settings

    def _setting(self, name: str) -> Any:
        """The meaning of some settings depends on what is in the project's folder."""
        value = self._as_written(name)
        if name == "rules":
            return [self._at(rules) if self._at(rules).exists() else rules for rules in value]
        if name == "libraries":
            # Git keeps no empty folder, so a new project's library may not be there.
            own = [path for path in value if path.name != "rules" or path.exists()]
            folders = filter(Path.is_dir, self._paths("rules"))
            return own + [folder for folder in folders if not (folder / COVER).is_file()]
        if name == "answers" and not value:
            # A project that does not name its answers file may still have one.
            return next(filter(Path.is_file, map(self._at, ("answers.xlsx", "answers.csv"))), None)
        return value

    def _as_written(self, name: str) -> Any:
        option, value = OPTIONS[name], self._keys[name]
        if option.holds is dict:
            return {key: text or "" for key, text in (value or {}).items()}
        if option.repeats:
            return self._paths(name) if option.holds is Path else self.listed(name)
        return self._at(value) if value and option.holds is Path else value

    def listed(self, key: str) -> list[str]:
        """Give what a key lists, though it may be written as a single item."""
        given = self._keys[key]
        return [given] if isinstance(given, str) else list(given or ())

    def named(self, key: str) -> dict[str, Path]:
        """Give each file or folder that a key names, under the words that name it."""
        return {text: self._at(text) for text in self.listed(key)}

    def _paths(self, key: str) -> list[Path]:
        return [self._at(text) for text in self.listed(key)]

    def _at(self, text: str) -> Path:
        # A project made on Windows must open elsewhere.
        return self.path.parent / text.replace("\\", "/")

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        return load_vocabulary(self._paths("layouts"))

    def _data(self, purpose: str) -> tuple[list[Path], list[Unread]]:
        """A folder stands for the tables in it. Whatever else it holds is accounted for."""
        named, left_out = self._paths(purpose), {*map(Path.resolve, self._paths("leave_out"))}
        # One data folder may be inside the other, or beside the project's other files.
        own_files = {self.path, *chain.from_iterable(map(self._paths, _PATH_KEYS))}
        own_files.add(self.retired_folder)
        tables, unread = [path for path in named if not path.is_dir()], []
        for path in chain.from_iterable(map(contents, filter(Path.is_dir, named))):
            name = Path(os.path.relpath(path, self.path.parent)).as_posix()
            if path.resolve() in left_out:
                unread.append(Unread(purpose, name, LEFT_OUT))
            elif path in named or (path in own_files and not is_table(path, self._vocabulary)):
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
            return f"{key}: {json.dumps([*self.listed(key), name], ensure_ascii=False)}"

        what = "This folder may hold samples, or files that are out of date."
        cure = f"To read it, put this in {PROJECT}: {with_it(purpose)}"
        if not path.is_dir():
            what = "This may hold samples, but littoral does not read this kind of file."
            cure = (
                "To read it, put its tables in this folder as CSV or Excel files, and move it out."
            )
        return Unread(purpose, name, what, f"{cure}\n    To leave it out: {with_it('leave_out')}")

    def _left_out_elsewhere(self, found: list[Unread]) -> list[Unread]:
        """Account for what is under leave_out and was not found in a data folder."""
        matched = {self._at(item.name).resolve() for item in found}
        what = "This is under leave_out, but is not in a data folder."
        cure = f"Correct it in {PROJECT}, or take it out."
        return [
            Unread("", name, LEFT_OUT) if ", sheet " in name else Unread("", name, what, cure)
            for name in self.listed("leave_out")
            if self._at(name).resolve() not in matched
        ]

    def written(self, key: str) -> Any:
        """Give a key just as the project's file has it, with all its figures as text."""
        return read_yaml(self.path).data.get(key)

    def change(self, keys: Mapping[str, Any]) -> None:
        """Set some keys in the project's file, and keep its comments. An empty one is taken out."""
        document = read_yaml(self.path)
        data = {
            key: item
            for key, item in (document.data | dict(keys)).items()
            if item or key not in keys
        }
        changed = patched(document, data)
        changed.parse(_ProjectFile)
        with whole_file(self.path) as scratch:
            scratch.write_text(changed.text, encoding="utf-8", newline="\n")

    def runs(self) -> list[Path]:
        """List the project's runs, oldest first."""
        found = (file.parent for file in self.runs_folder.glob("[0-9]*/run.json"))
        return sorted(found, key=lambda run: (run.name[:17], len(run.name), run.name))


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
