"""Finding a rulebook's folder from its name."""

from collections.abc import Sequence
from pathlib import Path

from littoral.files import PathLike, shipped
from littoral.problems import choose_from, refuse
from littoral.rulebook.cover import COVER, FORMAT, Cover
from littoral.yamlfile import Document, read_yaml, require_format


def read_cover(folder: Path) -> tuple[Cover, Document]:
    document = read_yaml(folder / COVER)
    require_format(document, FORMAT)
    return document.parse(Cover), document


def versions(library: Path) -> dict[Path, Cover]:
    """List the rulebooks in a folder that is laid out as name/version."""
    return {
        file.parent: read_cover(file.parent)[0] for file in sorted(library.glob(f"*/*/{COVER}"))
    }


def find(wanted: PathLike, libraries: Sequence[Path] = ()) -> Path:
    """Take a folder, `name@version`, or a name alone for its released version."""
    folder = Path(wanted)
    if folder.name == COVER:
        folder = folder.parent
    if (folder / COVER).is_file():
        return folder
    known: dict[Path, Cover] = {}
    for library in (*libraries, shipped("rules")):
        known |= versions(library)
    for folder, cover in known.items():
        if wanted == cover.label or (wanted == cover.name and cover.status == "released"):
            return folder
    raise refuse(
        f"'{wanted}' is neither a known rulebook nor a folder that holds {COVER}.",
        choose_from(str(wanted), (cover.label for cover in known.values())),
    )
