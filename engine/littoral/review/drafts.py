"""Where a new draft belongs, and starting one there."""

import re
from pathlib import Path

from littoral.options import Options
from littoral.problems import refuse
from littoral.rulebook.consolidate import copy_as_draft
from littoral.rulebook.library import Library
from littoral.rulebook.versions import Version
from littoral.runs.file_names import is_device
from littoral.runs.project import Project


def shelf_for(original: Version, options: Options) -> Path:
    """Give the folder in which a new version of some rules belongs."""
    if not original.is_shipped:
        return original.folder.resolve().parent
    own = next(iter(options.libraries), Path("rules"))
    library = Project(options.project).library if options.project else own
    return library / re.sub(r"[^\w-]", "-", original.cover.name)


def start_draft(original: Version, version: str, options: Options) -> Path:
    """Copy a version as a draft. Its name will be that of a folder, on any system."""
    usable = re.fullmatch(r"[A-Za-z0-9]([\w. -]{0,58}\w)?", version)
    if not usable or is_device(version):
        what = f"'{version[:60]}' cannot name a version." if version else "A name is needed."
        raise refuse(what, "Use letters, digits and hyphens, such as 2028-proposal.")
    folder, label = shelf_for(original, options) / version, f"{original.cover.name}@{version}"
    # To Windows, two names that differ only in their capitals are one folder.
    taken = {other.cover.label.casefold() for other in Library(options).versions(strict=False)}
    if folder.exists() or label.casefold() in taken:
        raise refuse(f"There is a version called {version} already.", "Give another name.")
    return copy_as_draft(original.folder, folder, options)
