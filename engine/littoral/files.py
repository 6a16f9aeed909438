"""Reading files, and writing folders whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import resources
from pathlib import Path

from charset_normalizer import from_bytes

from littoral.problems import refuse

PathLike = str | os.PathLike[str]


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
        cure = "Check the name, and close the file if another program has it open."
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


def _beside(target: Path, purpose: str) -> Path:
    target.parent.mkdir(parents=True, exist_ok=True)
    return target.with_name(f".{target.name[:100]}-{purpose}-{secrets.token_hex(4)}")


@contextmanager
def _writing(target: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cure = "Check that there is room on the disk, and that no program has it open."
        what = f"This could not be written: {error.strerror or error}."
        raise refuse(what, cure, str(target)) from None


@contextmanager
def whole_folder(target: Path) -> Iterator[Path]:
    """Yield a scratch folder that takes the place of `target` only if all goes well."""
    with _writing(target):
        target = target.resolve()
        if Path.cwd().is_relative_to(target):
            cure = "Name a new folder inside it."
            raise refuse("littoral cannot replace the folder that you are in.", cure, str(target))
        scratch, old = _beside(target, "unfinished"), _beside(target, "replaced")
        scratch.mkdir()
        try:
            yield scratch
            if target.exists():
                target.rename(old)
            scratch.rename(target)
        finally:
            if old.exists() and not target.exists():
                old.rename(target)
            shutil.rmtree(scratch, ignore_errors=True)
            shutil.rmtree(old, ignore_errors=True)


@contextmanager
def whole_file(target: Path) -> Iterator[Path]:
    """Yield a scratch file that takes the place of `target` only if all goes well."""
    with _writing(target):
        scratch = _beside(target, "unfinished")
        try:
            yield scratch
            scratch.replace(target)
        finally:
            scratch.unlink(missing_ok=True)


def is_vacant(folder: Path) -> bool:
    return not folder.exists() or (folder.is_dir() and not any(folder.iterdir()))
