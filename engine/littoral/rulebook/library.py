"""What a rules name means. Every command, Python and the workspace ask here."""

import os
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path

from littoral.files import PathLike
from littoral.options import LIBRARY_VARIABLE, PROJECT, Options
from littoral.problems import Problem, Refusal, choose_from, listed, refuse
from littoral.rulebook.cover import COVER
from littoral.rulebook.jurisdictions import Places, jurisdictions, places_in
from littoral.rulebook.versions import Version, shipped_versions, versions


class JurisdictionNeeded(Refusal):
    """The version in force depends on the place, and no one has said which."""


def in_force(candidates: Sequence[Version], on: date, places: Places) -> Version | None:
    """Give the release that started last, unless it has ended.

    Of two that start together, the more local is taken, and then a user's own. When a local one
    ends, a wider one takes its place.
    """
    begun = [v for v in candidates if v.is_released and v.applies_in(places) and v.start <= on]
    begun = [v for v in begun if not any(other.corrects(v) for other in begun)]
    if not begun:
        return None
    ranks = [(v.start, bool(v.places), -len(v.places), not v.is_shipped) for v in begun]
    chosen, *rivals = (v for v, rank in zip(begun, ranks, strict=True) if rank == max(ranks))
    for other in rivals:
        if other.cover.label != chosen.cover.label:
            what = f"The dates in force of {chosen.cover.label} and {other.cover.label} overlap."
            raise refuse(what, "Name the version that you want.", str(other.folder / COVER))
    if chosen.until is None or on <= chosen.until:
        return chosen
    wider = [v for v in begun if chosen.places and v.places > chosen.places]
    return in_force(wider, on, places)


def find(wanted: PathLike, options: Options | None = None) -> Path:
    return Library(options or Options()).find(wanted)


class Library:
    """All the versions that a job can see: in its libraries, and then those that are shipped."""

    def __init__(self, options: Options) -> None:
        self.options = options
        named = filter(None, os.environ.get(LIBRARY_VARIABLE, "").split(os.pathsep))
        self.shelves = [*options.libraries, *map(Path, named)]

    def holds(self, folder: Path) -> bool:
        return any(folder.resolve().is_relative_to(shelf.resolve()) for shelf in self.shelves)

    def versions(self, strict: bool = True) -> list[Version]:
        own = (v for v in versions(*self.shelves, strict=strict) if not v.is_shipped)
        return [*own, *shipped_versions()]

    def find(self, wanted: PathLike) -> Path:
        """Find the version meant by its folder, a folder of versions, `name@version` or a name."""
        path = Path(wanted)
        if path.name == COVER:
            path = path.parent
        if (path / COVER).is_file():
            return path
        name, version = str(wanted), ""
        if "@" in path.name:
            name, _, version = name.rpartition("@")
        if not version and (candidates := self.named(name)):
            return self._choose(candidates).folder
        # A broken cover sheet could hide the version in force, but not one asked for by name.
        known = self.versions(strict=False)
        candidates = self._among(known, name, strict=False)
        if alike := [other for other in candidates if other.cover.version == version]:
            return self._only(alike).folder
        unknown = Problem(
            f"'{wanted}' is neither a known rulebook nor a folder that holds {COVER}.",
            choose_from(str(wanted), (other.cover.label for other in (*candidates, *known))),
        )
        # It may be one whose cover sheet cannot be read, or was edited.
        try:
            self.named(name)
        except Refusal as refusal:
            raise Refusal(unknown, *refusal.problems) from None
        raise Refusal(unknown)

    def _among(self, known: list[Version], name: str, strict: bool) -> list[Version]:
        candidates = [other for other in known if other.cover.name == name]
        if candidates or not Path(name).is_dir():
            return candidates
        return list(versions(Path(name), strict=strict))

    def named(self, name: str) -> list[Version]:
        """Give every version of a rulebook, or refuse if any release is altered or has gone."""
        known = self.versions()
        candidates = self._among(known, name, strict=True)
        if len(names := sorted({other.cover.name for other in candidates})) > 1:
            what = f"'{name}' holds several rulebooks: {listed(names)}."
            raise refuse(what, f'Name one, and add --library "{name}".')
        name = names[0] if names else name
        for other in (*candidates, *known):
            if not other.is_shipped and (other.cover.name == name or _sealed_name(other) == name):
                other.require_as_sealed()
        for label in {v.cover.label for v in candidates if v.is_released}:
            self._only([v for v in candidates if v.is_released and v.cover.label == label])
        present = {v.cover.label for v in (*candidates, *known) if v.is_released}
        for label in self.options.releases_used.keys() - present:
            if label.rpartition("@")[0] == name:
                what = f"This project has used {label}, which is no longer in any of its libraries."
                cure = (
                    "Put its folder back, or name the folder that holds it under libraries: in "
                    f"{PROJECT}. If it was withdrawn on purpose, add there: withdrawn: [{label}]"
                )
                raise refuse(what, cure)
        return candidates

    def _only(self, alike: Sequence[Version]) -> Version:
        """Results cite a name and version, so two folders may share one only as copies."""
        first, label = alike[0], alike[0].cover.label
        used = self.options.releases_used.get(label)
        if len(alike) > 1 or used:
            seals = {v.seal.sha256 if v.is_released and v.seal else v.folder for v in alike}
            if len(seals) > 1:
                where = listed("littoral" if v.is_shipped else str(v.folder) for v in alike)
                cure = f"Give your own another version, in its {COVER}."
                raise refuse(f"There is more than one {label}: in {where}.", cure)
            if used and seals != {used}:
                what = f"This is not the {label} that the project has used: its seal differs."
                raise refuse(what, "Put the original back.", str(first.folder))
        return first

    def _choose(self, candidates: Sequence[Version]) -> Version:
        name, on = candidates[0].cover.name, self.options.on or self.options.today
        standing = [v for v in candidates if v.cover.label not in self.options.withdrawn]
        if chosen := in_force(standing, on, self._places(standing, on)):
            return chosen
        where = f" in {self.options.jurisdiction}" if self.options.jurisdiction else ""
        labels = listed((other.cover.label for other in candidates), "or")
        what = f"No released version of '{name}' is in force{where} on {on}."
        raise refuse(what, f"Give another date with --on, or name a version: {labels}.")

    def places_given(self, candidates: Sequence[Version]) -> Places:
        given = self.options.jurisdiction
        known = [*jurisdictions(), *filter(None, (v.jurisdiction for v in candidates))]
        if given and not places_in(given) <= frozenset().union(*map(places_in, known)):
            raise refuse(f"'{given}' is not a known jurisdiction.", choose_from(given, known))
        return places_in(given)

    def _places(self, candidates: Sequence[Version], on: date) -> Places:
        """Give the places whose rules apply, or refuse if that matters and no one has said."""
        if given := self.places_given(candidates):
            return given
        begun = [v for v in candidates if v.is_released and v.start <= on]
        own, project = [v for v in begun if not v.is_shipped], self.options.project
        # A project whose own releases are all for one place is in that place.
        inside = project and all(
            project.resolve().parent in v.folder.resolve().parents for v in own
        )
        if inside and len({v.places for v in own}) == 1 and own[0].places:
            return own[0].places
        every = sorted(frozenset[str]().union(*(v.places for v in begun)))
        choices = {place: in_force(candidates, on, frozenset([place])) for place in every}
        if len({v and v.cover.label for v in choices.values()}) <= 1:
            return frozenset(every[:1])
        said = (f"{place} ({v.cover.label if v else 'none'})" for place, v in choices.items())
        what = f"The version in force on {on} depends on the jurisdiction: {listed(said, 'or')}."
        cure = f"Give --jurisdiction NAME, or put jurisdiction: NAME in {PROJECT}."
        raise JurisdictionNeeded(Problem(what, cure))


def _sealed_name(version: Version) -> str | None:
    """A damaged seal of another rulebook stops only that one."""
    with suppress(Refusal):
        return str(version.seal.meaning["cover"]["name"]) if version.seal else None
    return None
