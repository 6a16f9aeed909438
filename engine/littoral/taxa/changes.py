"""The taxa that a version of the rules adds to the checklist, moves, or makes synonyms."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import BeforeValidator

from littoral.problems import choose_from
from littoral.taxa.checklist import Checklist, Taxon
from littoral.taxa.words import key
from littoral.yaml import Fault, Model


def _or_empty(given: Any) -> Any:
    return given or {}


class TaxonChanges(Model):
    """Each new taxon's place, each moved one's new parent, and what each other name means."""

    added: Annotated[dict[str, Taxon], BeforeValidator(_or_empty)] = {}
    moved: Annotated[dict[str, str], BeforeValidator(_or_empty)] = {}
    synonyms: Annotated[dict[str, str], BeforeValidator(_or_empty)] = {}

    def __bool__(self) -> bool:
        return bool(self.added or self.moved or self.synonyms)

    def __or__(self, later: "TaxonChanges") -> "TaxonChanges":
        return TaxonChanges(**{name: own | getattr(later, name) for name, own in self})


class TaxonChangesFile(TaxonChanges):
    """What a rulebook's taxa.yaml holds."""

    format: int


class AmendedChecklist:
    """A checklist with some changes made. One that cannot be made is left out, and is a fault."""

    def __init__(self, base: Checklist, changes: TaxonChanges) -> None:
        self.base, self.taxa, self.faults = base, dict(base.taxa), list[Fault]()
        self._merged: dict[str, str] = {}
        # All are entered before any is placed, so that their order in the file does not matter.
        new = {name: taxon for name, taxon in changes.added.items() if self._is_new(name, taxon)}
        self.taxa |= {name: t.model_copy(update={"parent": None}) for name, t in new.items()}
        for name, taxon in new.items():
            self._move(name, taxon.parent or "", "added")
        for name, parent in changes.moved.items():
            self._move(name, parent, "moved")
        for name, means in changes.synonyms.items():
            self._make_synonym(name, means)
        self.checklist = Checklist(self.taxa)

    def _is_new(self, name: str, taxon: Taxon) -> bool:
        """The checklist may have gained it since, in the same place."""
        if (known := self.base.accepted(name)) is None:
            return True
        if known != name or self.base.taxa[name].parent != self.base.accepted(taxon.parent or ""):
            what = f"The checklist has '{name}' already, as {known}."
            self.faults.append(Fault(what, "Take it out, or list it under moved.", "added", name))
        return False

    def _known(self, name: str, *at: str) -> str | None:
        found = name if name in self.taxa else self.base.accepted(name)
        while found in self._merged:
            found = self._merged[found]
        if found is None:
            what = f"'{name}' is not in the checklist." if name else "This taxon has no parent."
            self.faults.append(Fault(what, choose_from(name, self.taxa), *at))
        return found

    def _lineage(self, name: str | None) -> Iterator[str]:
        while name is not None:
            yield name
            name = self.taxa[name].parent

    def _move(self, given: str, to: str, part: str) -> None:
        name, parent = self._known(given, part, given), self._known(to, part, given)
        if name and name in self._lineage(parent):
            what = f"{name} cannot go inside {parent}, which is inside it."
            self.faults.append(Fault(what, "Correct one of them.", part, given))
        elif name and parent:
            self.taxa[name] = self.taxa[name].model_copy(update={"parent": parent})

    def _make_synonym(self, name: str, means: str) -> None:
        """A taxon of the checklist hands over its members, codes and other names."""
        if (kept := self._known(means, "synonyms", name)) is None:
            return
        was, gone = self.base.accepted(name), Taxon()
        if name not in self.taxa and was in self.taxa and key(was) == key(name):
            name = was
        if name in self._lineage(kept):
            what = f"{name} cannot be a synonym of {kept}, which is inside it."
            self.faults.append(Fault(what, "Turn them round.", "synonyms", name))
            return
        if name in self.taxa:
            gone, self._merged[name] = self.taxa.pop(name), kept
            for member in [other for other, own in self.taxa.items() if own.parent == name]:
                self.taxa[member] = self.taxa[member].model_copy(update={"parent": kept})
        elif was in self.taxa:
            others = tuple(other for other in self.taxa[was].synonyms if key(other) != key(name))
            self.taxa[was] = self.taxa[was].model_copy(update={"synonyms": others})
        own = self.taxa[kept]
        joined = {
            "synonyms": (*own.synonyms, name, *gone.synonyms),
            "nbn": (*own.nbn, *gone.nbn),
            "other_codes": (*own.other_codes, *filter(None, [gone.code]), *gone.other_codes),
        }
        self.taxa[kept] = own.model_copy(update=joined)
