"""The versions that one came from, and the corrections to those that it lacks."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from littoral.problems import Refusal
from littoral.rulebook.library import Library
from littoral.rulebook.load import find_beside
from littoral.rulebook.versions import Version, read_version


def relative(wanted: str, of: Version, library: Library) -> Version | None:
    """Find a version that a cover sheet names: beside it, or else in the libraries."""
    for find in (partial(find_beside, folder=of.folder), library.find):
        with suppress(Refusal):
            return read_version(find(wanted))
    return None


def ancestors(version: Version, library: Library) -> Iterator[Version]:
    """Yield those that it was copied from or builds on, nearest first, as far as can be found."""
    waiting, seen = [version], {version.folder.resolve()}
    for own in waiting:
        # A release's folder that was copied by hand still has its seal.
        copied = own.seal.label if not own.is_released and own.seal else None
        for wanted in filter(None, (copied, own.cover.derived_from, *own.cover.builds_on)):
            other = relative(wanted, own, library)
            if other and other.folder.resolve() not in seen:
                seen.add(other.folder.resolve())
                waiting.append(other)
                yield other


def corrections_lacked(version: Version, library: Library) -> list[tuple[Version, Version]]:
    """Give each version that this one came from and that was corrected, with its correction."""
    earlier = list(ancestors(version, library))
    has = {label for v in (version, *earlier) for label in (v.cover.label, *v.cover.takes_up)}
    known = library.versions(strict=False)
    earlier += [v for v in known if v.is_released and v.cover.label in has - {version.cover.label}]
    lacked = {
        other.cover.label: (base, other)
        for base in earlier
        for other in known
        if other.corrects(base) and other.cover.label not in has
    }
    return list(lacked.values())
