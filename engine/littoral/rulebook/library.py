"""Finding a rulebook's folder: by its path, by name and version, or by name and date."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from littoral.files import PathLike, shipped
from littoral.options import Options
from littoral.problems import Problem, Refusal, choose_from, listed, refuse
from littoral.rulebook.cover import COVER, FORMAT, Cover
from littoral.yaml import Document, read_yaml, require_format


@dataclass(frozen=True)
class Version:
    """One version of a rulebook, known only by its folder and its cover sheet."""

    folder: Path
    cover: Cover

    @property
    def start(self) -> date:
        """A version with no dates is in force until one with dates starts."""
        return self.cover.in_force.start if self.cover.in_force else date.min

    @property
    def until(self) -> date | None:
        return self.cover.in_force.until if self.cover.in_force else None

    def corrects(self, other: "Version") -> bool:
        """A correction takes the place only of a version beside it, never of a user's own copy."""
        is_named = self.cover.status == "released" and self.cover.corrects == other.cover.label
        return is_named and self.folder.parent == other.folder.parent


def parse_cover(document: Document) -> Cover:
    require_format(document, FORMAT)
    return document.parse(Cover)


def versions(*libraries: Path, depth: int = 2, strict: bool = True) -> Iterator[Version]:
    """Yield the rulebooks that are up to `depth` folders inside each library."""
    for library in libraries:
        if not library.is_dir():
            raise refuse("There is no such folder of rulebooks.", "Check its name.", str(library))
        patterns = ("*/" * level + COVER for level in range(1, depth + 1))
        for file in sorted(file for pattern in patterns for file in library.glob(pattern)):
            try:
                if not any(part.startswith(".") for part in file.relative_to(library).parts):
                    yield Version(file.parent, parse_cover(read_yaml(file)))
            except Refusal:
                if strict:
                    raise


def in_force(candidates: Sequence[Version], on: date) -> Version | None:
    """Give the released version that started last, unless it has ended. The first listed wins."""
    begun = [v for v in candidates if v.cover.status == "released" and v.start <= on]
    latest = max(begun, key=lambda version: version.start, default=None)
    return latest if latest and on <= (latest.until or on) else None


def find(wanted: PathLike, options: Options | None = None) -> Path:
    """Find the version meant by its folder, a folder of versions, `name@version` or a name.

    Every command, Python and the workspace ask here, so that a name has one meaning.
    """
    options = options or Options()
    path = Path(wanted)
    if path.name == COVER:
        path = path.parent
    if (path / COVER).is_file():
        return path
    name, _, version = str(wanted).rpartition("@") if "@" in path.name else (str(wanted), "", "")
    # A broken cover sheet could hide the version in force, but not one that is asked for by name.
    shelves = [*options.libraries, shipped("rules")]
    known = list(versions(*shelves, strict=not version))
    candidates = [other for other in known if other.cover.name == name]
    if not candidates and Path(name).is_dir():
        shelves = [Path(name)]
        candidates = list(versions(*shelves, strict=not version))
    if candidates and not version:
        return _choose(name, candidates, options.on or options.today).folder
    for other in candidates:
        if other.cover.version == version:
            return other.folder
    unknown = Problem(
        f"'{wanted}' is neither a known rulebook nor a folder that holds {COVER}.",
        choose_from(str(wanted), (other.cover.label for other in (*candidates, *known))),
    )
    # It may be one whose cover sheet cannot be read.
    raise Refusal(unknown, *_broken_cover(shelves))


def _broken_cover(shelves: Sequence[Path]) -> tuple[Problem, ...]:
    try:
        list(versions(*shelves))
    except Refusal as refusal:
        return refusal.problems
    return ()


def _choose(name: str, candidates: Sequence[Version], on: date) -> Version:
    if len(names := sorted({other.cover.name for other in candidates})) > 1:
        what = f"'{name}' holds several rulebooks: {listed(names)}."
        raise refuse(what, f'Name one, and add --library "{name}".')
    candidates = [v for v in candidates if not any(other.corrects(v) for other in candidates)]
    if (chosen := in_force(candidates, on)) is None:
        labels = listed((f"{name}@{other.cover.version}" for other in candidates), "or")
        what = f"No released version of '{name}' is in force on {on}."
        raise refuse(what, f"Give another date with --on, or name a version: {labels}.")
    # A check sees only the folders beside a version. A user's own may stand in for a shipped one.
    for other in candidates:
        own = not other.folder.is_relative_to(shipped("rules"))
        rival = other.cover.status == "released" and other.cover.label != chosen.cover.label
        if own and rival and other.start == chosen.start:
            what = f"The dates in force of {chosen.cover.label} and {other.cover.label} overlap."
            raise refuse(what, "Name the version that you want.", str(other.folder / COVER))
    return chosen
