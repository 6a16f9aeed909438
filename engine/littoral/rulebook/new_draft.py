"""Starting a draft, as a complete copy of another version."""

from pathlib import Path

from littoral.files import is_vacant, whole_folder
from littoral.problems import refuse
from littoral.rulebook.consolidate import write_draft
from littoral.rulebook.load import load

UNEXPLAINED = "Started as a copy. No reason for any change has been recorded."


def copy_as_draft(original: Path, folder: Path) -> Path:
    """The draft's version is the name of its folder."""
    # An edit made by mistake in a sealed version is carried into the draft.
    book = load(original, trust_seal=True)
    if not is_vacant(folder):
        raise refuse("There is something here already.", "Name a new folder.", str(folder))
    fresh = {
        "status": "draft",
        "derived_from": book.cover.label,
        "changes": UNEXPLAINED,
        "corrects": None,
        "in_force": None,
    }
    with whole_folder(folder) as scratch:
        write_draft(book, scratch, version=folder.resolve().name, **fresh)
    return folder
