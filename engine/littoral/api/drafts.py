"""Versions and drafts: listing, drafting, checking and correcting."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from littoral.api.options import options_for
from littoral.check.findings import Findings, check
from littoral.files import PathLike
from littoral.options import FINDING, LOADING, project_file
from littoral.problems import refuse
from littoral.rulebook.ancestry import corrections_lacked
from littoral.rulebook.consolidate import copy_as_draft
from littoral.rulebook.correction import Correction
from littoral.rulebook.library import Library, find
from littoral.rulebook.load import load
from littoral.rulebook.versions import Version


def list_rules(libraries: Sequence[PathLike] = (), **given: Any) -> list[Version]:
    return Library(options_for(FINDING, libraries=libraries, **given)).versions()


def new_draft(
    rules: PathLike, folder: PathLike, libraries: Sequence[PathLike] = (), **given: Any
) -> Path:
    """Write a complete copy of a rulebook, as a draft whose version is the folder's name."""
    options = options_for(FINDING, libraries=libraries, **in_its_project(folder, given))
    return copy_as_draft(find(rules, options), Path(folder), options)


def in_its_project(folder: PathLike, given: dict[str, Any]) -> dict[str, Any]:
    """A draft that is inside a project belongs to it, wherever the command is given from."""
    return given | {"project": project_file(given.get("project"), Path(folder))}


def check_rules(
    rules: PathLike,
    libraries: Sequence[PathLike] = (),
    taxonomy: PathLike | None = None,
    **given: Any,
) -> Findings:
    """Find every fault of a rulebook, and run its worked examples."""
    options = options_for(LOADING, libraries=libraries, taxonomy=taxonomy, **given)
    return check(find(rules, options), options.taxonomy)


def update_draft(folder: PathLike, **given: Any) -> list[Correction]:
    """Take up into a draft each correction to a version that it came from."""
    library = Library(options_for(FINDING, **in_its_project(folder, given)))
    folder = library.find(folder)
    draft = load(folder)
    if draft.seal or Version(folder, draft.cover).is_shipped:
        cure = f'Start a draft, and update that: littoral rules new "{folder}" NEW-FOLDER'
        raise refuse("This version cannot be changed.", cure)
    taken = []
    while lacked := corrections_lacked(Version(folder, draft.cover), library):
        correction = Correction(draft, *(load(version.folder) for version in lacked[0]))
        correction.write()
        taken.append(correction)
        draft = load(folder)
    return taken
