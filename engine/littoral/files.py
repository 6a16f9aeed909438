"""Reading files, and writing folders whole or not at all."""

import hashlib
import os
import secrets
import shutil
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from importlib import resources
from pathlib import Path

from charset_normalizer import from_bytes
from filelock import FileLock, Timeout

from littoral.problems import refuse

PathLike = str | os.PathLike[str]

CLOSE_IT = "If it is open in Excel or another program, close it and try again."
RETRY_SECONDS = (0.05, 0.1, 0.2, 0.4, 0.8)


# Settings that policy staff do not edit: headings, units, and how models are fitted.
SETTINGS = Path(__file__).parent / "data"


def shipped(folder: str) -> Path:
    """Find one of the folders that are installed beside the engine, such as `rules`."""
    return Path(str(resources.files(f"littoral_{folder}")))


def example_survey() -> dict[str, Path]:
    parts = "invertebrates", "chemistry", "lakes"
    return {part: shipped("examples") / "survey" / f"invented-{part}.csv" for part in parts}


def read_bytes(path: Path, limit_mb: int) -> bytes:
    try:
        if path.is_dir():
            raise refuse("This is a folder, and a file is needed.", file=str(path))
        if path.stat().st_size > limit_mb * 2**20:
            raise refuse(f"This file is over the limit of {limit_mb:,} MB.", "Split it.", str(path))
        return path.read_bytes()
    except OSError as error:
        cure = CLOSE_IT if isinstance(error, PermissionError) else "Check the name."
        raise refuse(f"This file cannot be read: {error.strerror}.", cure, str(path)) from None


def decode(data: bytes, file: str) -> str:
    # The library judges how much a sample looks like prose, which a table does not. With a sample
    # of one character, it takes the first encoding in which the whole file is valid.
    encodings = ["utf_8", "utf_16", "cp1252"]
    match = from_bytes(
        data,
        steps=1,
        chunk_size=1,
        threshold=100,
        cp_isolation=encodings,
        preemptive_behaviour=False,
    ).best()
    if match is None or "\0" in str(match):
        raise refuse("This is not a text file that littoral can read.", "Save it as UTF-8.", file)
    return str(match).removeprefix("\ufeff")


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@contextmanager
def writing(target: Path) -> Iterator[None]:
    """Turn a failure of the disk into a refusal that names the file and the cure."""
    try:
        yield
    except OSError as error:
        cure = "Check that there is room on the disk, and that the folder's name is right."
        if isinstance(error, PermissionError):
            cure = f"{CLOSE_IT} If it is not open, check that you may write there."
        what = f"This could not be written: {error.strerror or error}."
        raise refuse(what, cure, str(target)) from None


def move(source: Path, target: Path) -> None:
    """On Windows, a virus scanner or an indexer often holds a new file for a moment."""
    rename = source.rename if source.is_dir() else source.replace
    for pause in RETRY_SECONDS:
        with suppress(PermissionError):
            rename(target)
            return
        time.sleep(pause)
    rename(target)


@contextmanager
def claim(path: Path, if_unknown: bool = True) -> Iterator[bool]:
    """Say whether this process alone may use a name. The claim ends when the process does.

    Some network drives have no locks, and there the answer is `if_unknown`.
    """
    marker = path.with_name(f".{path.name.lstrip('.')}.lock")
    lock = FileLock(marker, blocking=False)
    try:
        lock.acquire()
        is_ours = True
    except Timeout:
        yield False
        return
    except OSError:
        is_ours = if_unknown
    try:
        yield is_ours
    finally:
        lock.release()
        with suppress(OSError):
            marker.unlink()


def _beside(target: Path) -> Path:
    target.parent.mkdir(parents=True, exist_ok=True)
    return target.with_name(f".{target.name[:100]}-unfinished-{secrets.token_hex(4)}")


@contextmanager
def whole_folder(target: Path) -> Iterator[Path]:
    """Yield a scratch folder that takes the place of `target` only if all goes well."""
    with writing(target):
        target = target.resolve()
        if Path.cwd().is_relative_to(target):
            cure = "Name a new folder inside it."
            raise refuse("littoral cannot replace the folder that you are in.", cure, str(target))
        scratch = _beside(target)
        old = scratch.with_name(scratch.name.replace("-unfinished-", "-replaced-"))
        # Remove the scratch folders of runs that were killed, but not of any still at work.
        for other in target.parent.glob(".*-unfinished-" + "[0-9a-f]" * 8):
            with suppress(OSError), claim(other, if_unknown=False) as abandoned:
                if abandoned:
                    shutil.rmtree(other, ignore_errors=True)
        with claim(scratch):
            scratch.mkdir()
            try:
                yield scratch
                if target.exists():
                    move(target, old)
                move(scratch, target)
            finally:
                if old.exists() and not target.exists():
                    move(old, target)
                shutil.rmtree(scratch, ignore_errors=True)
                shutil.rmtree(old, ignore_errors=True)


@contextmanager
def whole_file(target: Path) -> Iterator[Path]:
    """Yield a scratch file that takes the place of `target` only if all goes well."""
    with writing(target):
        scratch = _beside(target)
        try:
            yield scratch
            move(scratch, target)
        finally:
            scratch.unlink(missing_ok=True)


def replace_files(contents: Mapping[Path, bytes]) -> None:
    """Write several files in turn. If one cannot be written, the others are put back."""
    done: dict[Path, bytes | None] = {}
    try:
        for target, data in contents.items():
            with whole_file(target) as scratch:
                was = target.read_bytes() if target.exists() else None
                scratch.write_bytes(data)
            done[target] = was
    except BaseException:
        for target, was in done.items():
            if was is None:
                target.unlink()
            else:
                with whole_file(target) as scratch:
                    scratch.write_bytes(was)
        raise


def is_vacant(folder: Path) -> bool:
    with writing(folder):
        return not folder.exists() or (folder.is_dir() and not any(folder.iterdir()))


def stamp_of(*named: object) -> list[object]:
    """Give something that changes whenever one of these files does."""
    stats = [(item, item.stat()) for item in named if isinstance(item, Path) and item.is_file()]
    return [(file, stat.st_mtime_ns, stat.st_size) for file, stat in stats]
