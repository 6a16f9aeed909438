"""What a project's data folder holds: tables, things that are plainly not, and open questions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from littoral.files import decode, read_bytes
from littoral.survey.spelling import starts_with
from littoral.survey.vocabulary import Vocabulary
from littoral.tables.dates import is_figure
from littoral.tables.grids import HEAD_ROWS

# Any note is smaller than this.
NOTE_MB = 1


@dataclass(frozen=True)
class Unread:
    """Something in a data folder that is not read. With a `cure`, it stops the run."""

    purpose: str
    name: str
    why: str
    cure: str = ""


def contents(folder: Path) -> Iterator[Path]:
    """Leave out hidden files, and the lock files of Excel."""
    return (path for path in sorted(folder.iterdir()) if not path.name.startswith(("~$", ".")))


def is_harmless(path: Path, vocabulary: Vocabulary) -> bool:
    """Say whether a file, or all that a folder holds, is plainly not data."""
    if path.is_dir():
        return not path.is_symlink() and all(is_harmless(p, vocabulary) for p in contents(path))
    ending = path.suffix.lower().removeprefix(".")
    if ending in vocabulary.document_endings:
        return True
    if ending in ("", "txt", "db") and starts_with(path.stem, vocabulary.document_names):
        return True
    return ending == "txt" and path.stat().st_size <= NOTE_MB * 2**20 and _is_prose(path)


def is_table(path: Path, vocabulary: Vocabulary) -> bool:
    return path.is_file() and path.suffix.lower().removeprefix(".") in vocabulary.table_endings


def _is_prose(path: Path) -> bool:
    """A table has a row with two cells that are numbers or dates, or many that end in a number."""
    data = read_bytes(path, NOTE_MB)
    lines = decode(data, str(path)).splitlines()[: 2 * HEAD_ROWS] if data else []
    rows = ([cell.strip(' "') for cell in re.split(r"[,;\t|]", line)] for line in lines)
    has_cells = any(sum(map(is_figure, row)) > 1 for row in rows)
    return not has_cells and sum(bool(re.search(r"[\s,;|][0-9.]*[0-9]$", x)) for x in lines) < 3
