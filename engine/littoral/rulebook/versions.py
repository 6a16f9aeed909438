"""The versions that a folder holds, each known by its cover sheet and its seal."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property
from pathlib import Path

from littoral.files import shipped
from littoral.problems import Refusal, refuse
from littoral.rulebook.cover import COVER, FORMAT, Cover
from littoral.rulebook.jurisdictions import Places, places_in
from littoral.rulebook.seal import SEAL, Seal, read_seal
from littoral.yaml import Document, read_yaml, require_format

LIMIT_DEPTH = 12
# A folder with this is a run, whose copy of its rules is no version to choose.
_RUN = "run.json"


@dataclass(frozen=True)
class Version:
    """One version of a rulebook, known without loading its rules."""

    folder: Path
    cover: Cover

    @property
    def start(self) -> date:
        """A version with no dates is in force until one with dates starts."""
        return self.cover.in_force.start if self.cover.in_force else date.min

    @property
    def until(self) -> date | None:
        return self.cover.in_force.until if self.cover.in_force else None

    @property
    def is_released(self) -> bool:
        return self.cover.status == "released"

    @cached_property
    def is_shipped(self) -> bool:
        return self.folder.resolve().is_relative_to(shipped("rules").resolve())

    @cached_property
    def seal(self) -> Seal | None:
        return read_seal(self.folder) if (self.folder / SEAL).is_file() else None

    @cached_property
    def jurisdiction(self) -> str | None:
        """One that builds on another may take that one's, as its seal shows."""
        if self.cover.jurisdiction or not (self.cover.builds_on and self.is_released and self.seal):
            return self.cover.jurisdiction
        return self.seal.meaning["cover"].get("jurisdiction")

    @cached_property
    def places(self) -> Places:
        return places_in(self.jurisdiction)

    def applies_in(self, places: Places) -> bool:
        return not self.places or places <= self.places

    def corrects(self, other: "Version") -> bool:
        """A shipped correction never takes the place of a user's own copy."""
        is_named = self.is_released and self.cover.corrects == other.cover.label
        return is_named and self.is_shipped == other.is_shipped

    def require_as_sealed(self) -> None:
        """Refuse if anything by which a version is chosen has changed since its release."""
        cover, file = self.cover, str(self.folder / COVER)
        if self.seal is None:
            if self.is_released:
                cure = f"Restore its {SEAL}. If it was never released, change this to draft."
                raise refuse(f"{cover.label} says released, but it has no seal.", cure, file)
            return
        # A draft may be a copy of a release's folder, under a new version.
        if not self.is_released and cover.label != self.seal.label:
            return
        sealed = self.seal.meaning["cover"]
        pairs = {
            "status": ("released", cover.status),
            "name": (sealed["name"], cover.name),
            "version": (sealed["version"], cover.version),
            "in_force": (sealed.get("in_force", {}).get("from", str(date.min)), str(self.start)),
            "jurisdiction": (sealed.get("jurisdiction"), self.jurisdiction),
            "corrects": (sealed.get("corrects"), cover.corrects),
        }
        for key, (then, now) in pairs.items():
            if then != now:
                what = f"{self.seal.label} is released and sealed, but '{key}' has changed since."
                was = "nothing" if then in (None, str(date.min)) else then
                cure = f"Put it back to {was}. To change the rules, release another version."
                raise refuse(what, cure, file)


def parse_cover(document: Document) -> Cover:
    require_format(document, FORMAT)
    return document.parse(Cover)


def read_version(folder: Path) -> Version:
    return Version(folder, parse_cover(read_yaml(folder / COVER)))


def _folders(library: Path, depth: int) -> Iterator[Path]:
    for root, folders, files in os.walk(library, followlinks=True):
        here = Path(root)
        is_deepest = len(here.relative_to(library).parts) >= depth
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        if _RUN in files or is_deepest:
            folders.clear()
        if {COVER, SEAL} & {name.lower() for name in files} and (depth > 1 or here != library):
            yield here


def versions(*libraries: Path, depth: int = LIMIT_DEPTH, strict: bool = True) -> Iterator[Version]:
    """Yield each rulebook that is in these folders, once. Unless strict, skip a broken one."""
    seen = set()
    for library in libraries:
        if not library.is_dir():
            raise refuse("There is no such folder of rulebooks.", "Check its name.", str(library))
        for folder in _folders(library, depth):
            if folder.resolve() not in seen:
                seen.add(folder.resolve())
                try:
                    yield read_version(folder)
                except Refusal:
                    if strict:
                        raise


@cache
def shipped_versions() -> tuple[Version, ...]:
    return tuple(versions(shipped("rules")))
