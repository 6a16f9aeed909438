"""A folder that littoral writes, and the care taken over what it replaces."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import ClassVar, Literal, Self

from littoral.files import CLOSE_IT, is_vacant, read_bytes, sha256_of, whole_folder, writing
from littoral.problems import listed, refuse
from littoral.yaml import LIMIT_MB, Model

FORMAT = 1
SUBMITTED = "return.json"
# Left by file managers, and no loss to anyone.
_LITTER = (".DS_Store", "Thumbs.db", "desktop.ini")
# Excel and LibreOffice put such a file beside one that they have open.
_OPEN_IN_OFFICE = ("~$", ".~lock.")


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
            number = data.get("format") if isinstance(data, dict) else None
            if isinstance(number, int) and number > FORMAT:
                what = f"This run is in format {number}, and littoral reads up to {FORMAT}."
                raise refuse(what, "Install a newer littoral.", str(path))
            found = cls.model_validate(data)
            if any(".." in Path(name).parts or Path(name).anchor for name in found.files):
                raise ValueError("A listed file is outside the folder.")
            return found
        except (ValueError, RecursionError):
            what = "This is damaged, or was not written by littoral."
            raise refuse(what, "Classify again.", str(path)) from None

    def altered_in(self, folder: Path) -> list[str]:
        """Name the files with a hash that are gone, or are not as they were written."""
        files = ((name, folder / name, then) for name, then in self.hashes.items())
        return [name for name, file, then in files if not file.is_file() or sha256_of(file) != then]


REPORT = FileList(written_by="littoral", format=FORMAT)


def contents_of(folder: Path) -> list[str]:
    return sorted(
        p.relative_to(folder).as_posix()
        for p in folder.rglob("*")
        if p.is_file() and p.name not in _LITTER
    )


def require_room(folder: Path, replace: bool, kind: type[FileList]) -> None:
    """Refuse to write over anything but an earlier run, and over that only on request."""
    if is_vacant(folder):
        return
    if (folder / SUBMITTED).is_file():
        what = "This is a submitted return, which is never replaced."
        raise refuse(what, "Name a new folder with --out.", str(folder))
    if not (folder / kind.FILE).is_file():
        what = "littoral did not write this for this command, so it will not replace it."
        raise refuse(what, "Name a new folder with --out.", str(folder))
    written = kind.read(folder)
    if not replace:
        cure = "Name a new folder, or add --replace."
        raise refuse("There is an earlier run here.", cure, str(folder))
    own, contents = {kind.FILE, *written.files}, contents_of(folder)
    if held := [name for name in contents if Path(name).name.startswith(_OPEN_IN_OFFICE)]:
        raise refuse(f"A file here is open, as {held[0]} shows.", CLOSE_IT, str(folder))
    if added := [name for name in contents if name not in own]:
        what = f"littoral did not write {listed(added[:5])}, so it will not replace this folder."
        raise refuse(what, "Move what you added, or name a new folder.", str(folder))
    with writing(folder):
        edited = [name for name in contents if _is_edited(folder, name, written)]
    if edited:
        what = f"{listed(edited[:5])} changed since littoral wrote it, so it will not be replaced."
        raise refuse(what, "Move what you edited, or name a new folder.", str(folder))


def _is_edited(folder: Path, name: str, written: FileList) -> bool:
    file = (folder / name).absolute()
    stat = file.stat()
    if name in written.hashes:
        state = stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns
        return _hash_in_state(file, state) != written.hashes[name]
    # The list was written last. Some disks keep times only to two seconds.
    return stat.st_mtime > (folder / written.FILE).stat().st_mtime + 2


@lru_cache(maxsize=2**17)
def _hash_in_state(file: Path, state: tuple[int, ...]) -> str:
    """A folder is checked before the work and after it, but an untouched file is read once."""
    return sha256_of(file)


@contextmanager
def new_report_folder(folder: Path, replace: bool, manifest: FileList = REPORT) -> Iterator[Path]:
    """Yield a scratch folder. It gets the manifest, with each file's hash, and takes its place."""
    require_room(folder, replace, type(manifest))
    with whole_folder(folder) as scratch:
        yield scratch
        hashes = {name: sha256_of(scratch / name) for name in contents_of(scratch)}
        files = {"files": tuple(hashes), "hashes": hashes}
        text = manifest.model_copy(update=files).model_dump_json(indent=1)
        (scratch / manifest.FILE).write_text(text + "\n", encoding="utf-8", newline="\n")
        require_room(folder, replace, type(manifest))
