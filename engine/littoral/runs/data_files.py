"""A project's counts, chemistry and list of lakes: adding, replacing and retiring their files."""

import hashlib
import shutil
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any, NamedTuple

from littoral.classifying.file_reading import LAKES, FileReader
from littoral.files import move, sha256_of, whole_file, writing
from littoral.problems import refuse
from littoral.runs.arrivals import TITLES, require_fit
from littoral.runs.file_names import as_on_windows, free_name, safe_name
from littoral.runs.project import Project
from littoral.runs.retired import RetiredFile, RetiredNote, make_room
from littoral.survey.records import KINDS_OF_DATA
from littoral.survey.sheets.folders import is_table
from littoral.survey.vocabulary import load_vocabulary


class DataFile(NamedTuple):
    """A file that a run would read, and what it is read as."""

    kind: str
    path: Path

    @property
    def key(self) -> str:
        """Give a name for a form to use. It changes with the file, so an old page cannot act."""
        stat = self.path.stat() if self.path.exists() else None
        said = repr((self, stat and (stat.st_mtime_ns, stat.st_size)))
        return hashlib.sha256(said.encode()).hexdigest()[:16]


class DataFiles:
    """The files of a project as it stands. Each change is made whole, or not at all.

    A method that changes something says what it did. After one, make this anew.
    """

    def __init__(self, project: Project, reader: FileReader) -> None:
        self.project, self.reader = project, reader
        given = project.settings([*TITLES, "unread"])
        given[LAKES] = [given[LAKES]] if LAKES in given else []
        self.files = [DataFile(kind, path) for kind in TITLES for path in given.get(kind, ())]
        self.unread = [item for item in given["unread"] if item.purpose]

    def add(self, kind: str, name: str, data: IO[bytes], old: DataFile | None = None) -> str:
        """Keep a new file, perhaps in place of an `old` one. If its place is taken, it waits."""
        kinds = self._kinds_of(old) if old else (kind,)
        with TemporaryDirectory() as folder:
            path = Path(folder, safe_name(name))
            with writing(path), path.open("wb") as file:
                shutil.copyfileobj(data, file)
            self._require_new(path, kinds)
            for own in kinds:
                require_fit(path, own, self.reader)
            new = RetiredFile(path, RetiredNote(kinds=kinds, day=date.today(), reason=""))
            if not old:
                old = self.in_the_way(new)
                if old and not self._is_blank(old):
                    return self._hold(new, old)
            return self._change(new, old) + self._also_held(path, kinds)

    def retire(self, old: DataFile, name: str, reason: str) -> str:
        return self._change(None, old, name, reason)

    def bring_back(self, retired: RetiredFile, old: DataFile | None = None) -> str:
        """Use a retired file again, in place of an `old` one or else beside the others."""
        self._require_new(retired.path, retired.note.kinds)
        if not old and LAKES in retired.note.kinds and self.in_the_way(retired):
            raise refuse("A project has only one list of lakes.", "Choose which to use.")
        said = self._change(retired, old)
        with suppress(OSError):
            retired.path.unlink()
        retired.forget()
        return said

    def in_the_way(self, new: RetiredFile) -> DataFile | None:
        """Give the file of the same name, or the list of lakes, whose place a file might take."""
        name = as_on_windows(new.path.name)
        rivals = (file for file in self.files if file.kind in new.note.kinds)
        return next(
            (f for f in rivals if f.kind == LAKES or as_on_windows(f.path.name) == name), None
        )

    def _kinds_of(self, old: DataFile) -> tuple[str, ...]:
        """One workbook may be read for both counts and chemistry."""
        return tuple(dict.fromkeys(f.kind for f in self.files if _is_same(f.path, old.path)))

    def _is_blank(self, file: DataFile) -> bool:
        return all(self.reader.read(file.path, kind).is_blank for kind in self._kinds_of(file))

    def _copy_of(self, path: Path, kinds: Sequence[str]) -> DataFile | None:
        """Find a file of one of these kinds that has just the same contents."""
        for file in self.files:
            with suppress(OSError):
                is_alike = file.kind in kinds and file.path.stat().st_size == path.stat().st_size
                if is_alike and sha256_of(file.path) == sha256_of(path):
                    return file
        return None

    def _require_new(self, path: Path, kinds: Sequence[str]) -> None:
        if file := self._copy_of(path, kinds):
            what = f"This is in the project already, as {file.path.name}."
            raise refuse(what, "Nothing was changed.", path.name)

    def _also_held(self, path: Path, kinds: Sequence[str]) -> str:
        others = [kind for kind in KINDS_OF_DATA if kind not in kinds and LAKES not in kinds]
        if not others or self._copy_of(path, others) or not self.reader.holds(path, others[0]):
            return ""
        title = TITLES[others[0]]
        return f" It may also hold {title.lower()}. To use that, add it under “{title}” too."

    def _hold(self, new: RetiredFile, old: DataFile) -> str:
        """Keep a file out of use until someone chooses. There is nothing yet to say of it."""
        why = f"It came while {old.path.name} was in use."
        note = new.note.model_copy(update={"reason": why, "is_waiting": True})
        with whole_file(make_room(self.project, new.path.name, note).path) as scratch:
            shutil.copyfile(new.path, scratch)
        return ""

    def _change(
        self, new: RetiredFile | None, old: DataFile | None, name: str = "", reason: str = ""
    ) -> str:
        change, said = _Change(self), []
        with ExitStack() as undo:
            if old:
                note = RetiredNote(
                    kinds=self._kinds_of(old),
                    day=date.today(),
                    reason=reason or f"Replaced by {new.path.name if new else 'nothing'}.",
                    name=name,
                    is_blank=self._is_blank(old),
                )
                change.take_out(old, note, undo)
                if not note.is_blank:
                    said.append(f"{'The old ' if new else ''}{old.path.name} is retired.")
            if new:
                placed = [change.put_in(new, kind, undo) for kind in new.note.kinds]
                said.insert(0, f"{placed[0].name} is now in the project.")
            change.save()
            undo.pop_all()
        return " ".join(said)


class _Change:
    """One change to a project's files, and the settings that must change with them."""

    def __init__(self, data: DataFiles) -> None:
        self.project, self.reader, self.files = data.project, data.reader, list(data.files)
        self.root = self.project.path.parent
        self.named = {key: self.project.named(key) for key in (*TITLES, "leave_out")}
        given = self.project.settings(["columns", "sheets"])
        self.columns: dict[str, str] = given.get("columns", {})
        self.sheets: list[str] = given.get("sheets", [])
        self.before = self._keys()
        # The settings that the old file needed. A run refuses any that no file needs.
        self.spare_columns, self.spare_sheets = set[str](), set[str]()

    def _keys(self) -> dict[str, Any]:
        keys: dict[str, Any] = {key: list(named) for key, named in self.named.items()}
        keys[LAKES] = next(iter(keys[LAKES]), None)
        return keys | {"columns": dict(self.columns), "sheets": list(self.sheets)}

    def _is_ours(self, path: Path) -> bool:
        return path.resolve().is_relative_to(self.root.resolve())

    def _with_settings(self, note: RetiredNote, path: Path) -> RetiredNote:
        """Note the settings that a file needs, so that they can come back with it."""
        reader = self.reader.with_settings(self.columns, self.sheets)
        for needs in (reader.needs(path, kind) for kind in note.kinds):
            self.spare_columns |= needs.columns
            self.spare_sheets |= needs.sheets
        whose = f"{path.name}: ".casefold()
        columns = {
            key[len(whose) :] if key.casefold().startswith(whose) else key: self.columns[key]
            for key in sorted(self.spare_columns)
        }
        sheets = tuple(sorted(self.spare_sheets))
        return note.model_copy(update={"columns": columns, "sheets": sheets})

    def take_out(self, old: DataFile, note: RetiredNote, undo: ExitStack) -> None:
        """A file outside the project is not ours to move, so it is copied and no longer read."""
        self.files = [file for file in self.files if not _is_same(file.path, old.path)]
        for kind in note.kinds:
            named = self.named[kind].items()
            self.named[kind] = {text: path for text, path in named if not _is_same(path, old.path)}
        if not old.path.exists():
            return
        retired = make_room(self.project, old.path.name, self._with_settings(note, old.path))
        undo.callback(retired.forget)
        self._forget_columns_of(old.path.name.casefold())
        if self._is_ours(old.path) and not old.path.is_symlink():
            with writing(old.path):
                move(old.path, retired.path)
            undo.callback(move, retired.path, old.path)
            return
        _copy(old.path, retired.path, undo)
        if any(_is_same(old.path.parent, folder) for folder in self._folders(*note.kinds)):
            self.named["leave_out"][self._text_for(old.path)] = old.path

    def _forget_columns_of(self, name: str) -> None:
        """A new file of the same name may have other units, so it is asked about afresh."""
        if not any(file.path.name.casefold() == name for file in self.files):
            self.columns = {
                key: meaning
                for key, meaning in self.columns.items()
                if not key.casefold().startswith(f"{name}: ")
            }

    def put_in(self, new: RetiredFile, kind: str, undo: ExitStack) -> Path:
        folder = self._folder_for(kind)
        taken = [file.path for file in self.files if file.kind == kind]
        taken += [*folder.glob("*"), *self.named["leave_out"].values()]
        path = folder / free_name(new.path.name, (own.name for own in taken))
        _copy(new.path, path, undo)
        self.files.append(DataFile(kind, path))
        if kind == LAKES or not is_table(path, load_vocabulary(self.reader.options.layouts)):
            self.named[kind][self._text_for(path)] = path
        elif folder not in self.named[kind].values():
            self.named[kind][self._text_for(folder)] = folder
        # These come back for this file alone, since another may use a heading for something else.
        for heading, meaning in new.note.columns.items():
            if self.columns.get(heading) != meaning or f"{path.name}: {heading}" in self.columns:
                self.columns[f"{path.name}: {heading}"] = meaning
        self.sheets = list(dict.fromkeys([*self.sheets, *new.note.sheets]))
        return path

    def _text_for(self, path: Path) -> str:
        is_below = path.is_relative_to(self.root)
        return (path.relative_to(self.root) if is_below else path).as_posix()

    def _folders(self, *kinds: str) -> Iterator[Path]:
        """Git keeps no empty folder, so one that is named may not be there."""
        paths = (path for kind in kinds for path in self.named[kind].values())
        return (path for path in paths if path.is_dir() or not (path.suffix or path.exists()))

    def _folder_for(self, kind: str) -> Path:
        """Give a folder of the project whose files are read as this kind, and as no other."""
        others = list(self._folders(*(own for own in KINDS_OF_DATA if own != kind)))
        own = list(self._folders(kind))
        if kind == LAKES and not (self.root / LAKES).is_file():
            own = [self.root / LAKES]
        for folder in own:
            if self._is_ours(folder) and not any(_is_same(folder, other) for other in others):
                return folder
        return self.root / free_name(kind, (path.name for path in (*self.root.iterdir(), *others)))

    def save(self) -> None:
        reader = self.reader.with_settings(self.columns, self.sheets)
        for file in self.files:
            if self.spare_columns or self.spare_sheets:
                needs = reader.needs(file.path, file.kind)
                self.spare_columns -= needs.columns
                self.spare_sheets -= needs.sheets
        self.columns = {k: v for k, v in self.columns.items() if k not in self.spare_columns}
        self.sheets = [name for name in self.sheets if name not in self.spare_sheets]
        if changed := {key: own for key, own in self._keys().items() if own != self.before[key]}:
            self.project.change(changed)


def _is_same(path: Path, other: Path) -> bool:
    return path.resolve() == other.resolve()


def _copy(source: Path, target: Path, undo: ExitStack) -> None:
    with whole_file(target) as scratch:
        shutil.copyfile(source, scratch)
    undo.callback(target.unlink)
