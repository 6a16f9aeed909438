"""Starting a new version of a rulebook."""

from pathlib import Path

from littoral.files import PathLike, is_vacant, whole_folder
from littoral.problems import refuse
from littoral.rulebook.consolidate import write_copy
from littoral.rulebook.library import find
from littoral.rulebook.load import load


def new_draft(rules: PathLike, folder: PathLike) -> Path:
    """Write a complete copy of a rulebook, as a draft whose version is the folder's name."""
    book, target = load(find(rules)), Path(folder)
    if not is_vacant(target):
        raise refuse("There is something here already.", "Name a new folder.", str(target))
    with whole_folder(target) as scratch:
        write_copy(book, scratch, status="draft", version=target.resolve().name)
    return target
