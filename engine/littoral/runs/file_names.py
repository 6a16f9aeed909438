"""Turning the name that a file came with into one that is safe on any computer."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import chain, count
from pathlib import PurePosixPath

# With the project's own folders, a longer name could pass the limit of a path on Windows.
LONGEST_BYTES = 80
_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)")


def is_device(name: str) -> bool:
    """Windows keeps some names for devices, whatever their ending."""
    return bool(_DEVICE.match(name))


def safe_name(given: str) -> str:
    """Keep the words and accents of the last part of a name, and nothing that makes a path."""
    name = re.split(r"[/\\]", unicodedata.normalize("NFC", given))[-1]
    name = "".join(c if c.isprintable() else " " for c in name)
    stem, dot, ending = re.sub(r'[<>:"|?*]', "_", name).rstrip(". ").rpartition(".")
    if not dot or len(ending) > 10:
        stem, dot, ending = stem + dot + ending, "", ""
    # A project passes over a name that starts as a hidden file's does.
    stem = stem.lstrip(". ~").encode()[:LONGEST_BYTES].decode(errors="ignore").rstrip(". ")
    return f"{'_' if is_device(stem) else ''}{stem or 'data'}{dot}{ending}"


def as_on_windows(name: str) -> str:
    """Give a form in which two names are equal if any computer would take them for one."""
    return unicodedata.normalize("NFC", name).upper().casefold()


def free_name(name: str, taken: Iterable[str]) -> str:
    path, used = PurePosixPath(name), {*map(as_on_windows, taken)}
    names = chain([name], (f"{path.stem} ({number}){path.suffix}" for number in count(2)))
    return next(own for own in names if as_on_windows(own) not in used)
