"""A folder that littoral writes, and the care taken over what it replaces."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache
from pathlib import Path

from littoral.files import CLOSE_IT, is_vacant, sha256_of, whole_folder, writing
from littoral.problems import listed, refuse
from littoral.runs.manifest import FORMAT, FileList, Manifest

# Left by file managers, and no loss to anyone.
_LITTER = (".DS_Store", "Thumbs.db", "desktop.ini")
# Excel and LibreOffice put such a file beside one that they have open.
_OPEN_IN_OFFICE = ("~$", ".~lock.")


def _contents(folder: Path) -> list[str]:
    return sorted(
        p.relative_to(folder).as_posix()
        for p in folder.rglob("*")
        if p.is_file() and p.name not in _LITTER
    )


def require_room(folder: Path, replace: bool, kind: type[FileList] = Manifest) -> None:
    """Refuse to write over anything but an earlier run, and over that only on request."""
    if is_vacant(folder):
        return
    if not (folder / kind.FILE).is_file():
        what = "littoral did not write this for this command, so it will not replace it."
        raise refuse(what, "Name a new folder with --out.", str(folder))
    written = kind.read(folder)
    if not replace:
        cure = "Name a new folder, or add --replace."
        raise refuse("There is an earlier run here.", cure, str(folder))
    own, contents = {kind.FILE, *written.files}, _contents(folder)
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


def require_outside(folder: Path, inputs: Iterable[Path | None]) -> None:
    """Refuse to replace a folder that holds what is being read."""
    for path in filter(None, inputs):
        if path.resolve().is_relative_to(folder.resolve()):
            what = f"The input {path.name} is inside this folder, so it will not be replaced."
            raise refuse(what, "Move the input out, or name a new folder.", str(folder))


@contextmanager
def new_run_folder(folder: Path, replace: bool, manifest: FileList) -> Iterator[Path]:
    """Yield a scratch folder. It gets the manifest, with each file's hash, and takes its place."""
    require_room(folder, replace, type(manifest))
    with whole_folder(folder) as scratch:
        yield scratch
        names = _contents(scratch)
        with ThreadPoolExecutor(2) as pool:
            hashes = list(pool.map(sha256_of, map(scratch.joinpath, names)))
        files = {"files": tuple(names), "hashes": dict(zip(names, hashes, strict=True))}
        text = manifest.model_copy(update=files).model_dump_json(indent=1)
        (scratch / manifest.FILE).write_text(text + "\n", encoding="utf-8")
        require_room(folder, replace, type(manifest))


def new_report_folder(folder: Path, replace: bool) -> AbstractContextManager[Path]:
    return new_run_folder(folder, replace, FileList(written_by="littoral", format=FORMAT))
