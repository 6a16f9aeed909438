"""The difference between two versions as a consultee reads it: a table of amendments."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from littoral.kinds.common.context import with_titles
from littoral.problems import sentence
from littoral.review.edits import Change, Edit
from littoral.review.sources import keeps_its_source, sources_of
from littoral.review.wording import source_in_words
from littoral.rulebook.book import Book
from littoral.rulebook.consolidate import UNEXPLAINED

NO_SOURCE = "None is given yet for the new figure."
# Words for the keys of the rule format that a reader could not guess.
_PLACES = {
    "of": "what it is worked out from",
    "require": "the condition to meet",
    "withholds": "what it withholds",
    "must_pass_for": "the values that must have enough sampling days",
    "limit_too_coarse_at": "classes apart at which a detection limit is too coarse",
    "times": "how many times out a doubtful result is",
    "try_unlisted_species": "a species that the checklist lacks is tried in every way",
    "precision": "decimal places kept before values are compared",
    "reports": "the results that are reported",
}
_WITHIN = {
    "smallest": "the least {} that can be far from the rest",
    "all_within": "the size below which {} may be in another unit",
    "detection_limits": "the share of its limit that a result {} the limit counts as",
}


class Amendment(NamedTuple):
    """One row of the table. Each source is its mark, and its words."""

    number: int
    provision: str
    was: str
    becomes: str
    sources: list[tuple[str, str]]


class Amendments:
    """The edits from one version to another, by what they can do."""

    def __init__(self, old: Book, new: Book, changes: Sequence[Change]) -> None:
        self.old, self.new, self.changes = old, new, changes
        self.reason = new.cover.changes
        if self.reason in (UNEXPLAINED, old.cover.changes):
            self.reason = None
        edits = [(change, edit) for change in changes for edit in change.edits]
        moving = [edit for change, edit in edits if edit.decisive and change.bears]
        idle = [edit for change, edit in edits if edit.decisive and not change.bears]
        self.numbers = {edit: number for number, edit in enumerate([*moving, *idle], 1)}
        self.moving, self.idle = ([self._row(edit) for edit in own] for own in (moving, idle))
        self.only_words = [edit for _, edit in edits if not edit.decisive]

    def titled(self, text: str) -> str:
        return with_titles(text, self.new, self.old)

    def with_numbers(self, text: str) -> str:
        """Put each edit's number in the table in place of its words."""
        if "the rules (" in text:
            for edit, number in self.numbers.items():
                text = text.replace(str(edit), f"change no. {number}")
        return text

    def _row(self, edit: Edit) -> Amendment:
        _, where, was, now = edit.wording
        *_, holder, key = map(str, ("", "", *edit.key_path))
        where = _WITHIN[holder].format(key) if holder in _WITHIN else _PLACES.get(key, where)
        provision = ": ".join(filter(None, (edit.subject, self.titled(where))))
        was, now = (re.sub(r"^\[(.*)\]$", r"\1", self.titled(text)) for text in (was, now))
        return Amendment(self.numbers[edit], provision, was, now, self._sources(edit))

    def _sources(self, edit: Edit) -> list[tuple[str, str]]:
        """The source of the old figure is never shown for the new one."""
        old, new = self.old, self.new
        if keeps_its_source(edit, old, new):
            return [("", NO_SOURCE)]
        before = sources_of(edit, edit.was, old)
        fresh = (own for own in sources_of(edit, edit.now, new) if own not in before)
        found = [(str(own.evidence), source_in_words(new, own)) for own in fresh]
        return found or [("", sentence([(self.reason or "none is given").rstrip(".")]))]

    @property
    def works_cited(self) -> list[str]:
        """The new version's sources, with those that the old one lacks first."""
        known = self.old.cover.sources.values()
        return sorted(self.new.cover.sources.values(), key=lambda work: work in known)
