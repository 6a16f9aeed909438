"""An agency's dictionary of taxa, which gives a name, a family and codes but no full lineage.

It adds taxa under the checklist's, and never moves one. A name that it cannot place with certainty
is left out, so that a survey which uses it stops and asks.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import islice

from littoral.problems import counted, listed
from littoral.survey.agency_taxa.settings import Dictionary, import_settings
from littoral.survey.sheets.sheet import Sheet
from littoral.taxa.checklist import Checklist, Taxon
from littoral.taxa.extend import extend
from littoral.taxa.names import CODE_LENGTH, Matcher
from littoral.taxa.words import ranks, tokens


def dictionary_of(sheet: Sheet) -> Dictionary | None:
    known = import_settings().dictionaries
    return next((own for own in known.values() if set(own.headings) <= set(sheet.printed)), None)


def without_subgenus(name: str) -> str:
    words = tokens(name)
    return " ".join([words[0], *words[4:]]) if words[1:4:2] == ["(", ")"] and words[4:] else name


class _Listed:
    """One name in a dictionary, with its codes and its other names."""

    def __init__(self, cells: Sequence[str], layout: Dictionary) -> None:
        name, rank, self.family, self.group, maitland, self.nbn, furse, current, *others = cells
        self.maitland, furse = (code and code.zfill(CODE_LENGTH) for code in (maitland, furse))
        if self.maitland[:2] in layout.furse_is_unsound_in:
            furse = current = ""
        name, current, *others = map(without_subgenus, (name, current, *others))
        self.name, self.rank = name, rank.lower()
        # A code that is filed under another name may belong to a wider taxon.
        self.furse = furse if current == name else ""
        self.others = tuple(dict.fromkeys(o for o in (current, *others) if o and o != name))
        self.is_binomial = self.rank == ranks().of_a_binomial and len(tokens(name)) == 2


class _Importer:
    """Places a dictionary's names under the checklist's."""

    def __init__(self, base: Checklist, entries: list[_Listed]) -> None:
        self.base, self.matcher = base, Matcher(base)
        self.taxa: dict[str, Taxon] = {}
        # The taxon, old or new, that each of the dictionary's names stands for.
        self.meaning: dict[str, str] = {}
        # A synonym is trusted only if no other entry has that name, or gives it too.
        self.mentions = Counter(name for e in entries for name in {e.name, *e.others})
        self.used = {scheme: set(index) for scheme, index in self.matcher.codes.items()}
        self.used["nbn"] |= import_settings().disputed_keys

    def known(self, name: str) -> str | None:
        return self.meaning.get(name) or self.base.accepted(name)

    def _unused(self, scheme: str, code: str) -> str | None:
        if not code or code in self.used[scheme]:
            return None
        self.used[scheme].add(code)
        return code

    def enter(
        self, entry: _Listed, name: str, parent: str | None = None, rank: str | None = None
    ) -> None:
        """Add a new taxon under `parent`, or else add the entry's name and key to a known one."""
        old = self.taxa.get(name, Taxon())
        if parent:
            codes = self._unused("code", entry.furse), self._unused("maitland", entry.maitland)
            old = Taxon(rank=rank, parent=parent, code=codes[0], maitland=codes[1])
        renamed = () if name == entry.name or self.known(entry.name) else (entry.name,)
        keys = tuple(filter(None, [self._unused("nbn", entry.nbn)]))
        taxon = old.model_copy(update={"nbn": old.nbn + keys, "synonyms": old.synonyms + renamed})
        self.meaning[entry.name] = name
        if taxon != Taxon():
            self.taxa[name] = taxon

    def home(self, entry: _Listed) -> str | None:
        """Give the finest known taxon that holds an entry, by its family and then by its code."""
        family, group = self.known(entry.family), self.known(entry.group)
        within = family if family in self.base.taxa else group
        for length in (4, 2):
            code = entry.maitland[:length].ljust(CODE_LENGTH, "0")
            for coded in self.matcher.codes["maitland"].get(code, ()):
                if (not within or self.base.holds(within, coded)) and family in (None, within):
                    return coded
        return family or group

    def add_all(self, entries: list[_Listed], family_ending: str) -> None:
        """Go from coarse to fine, so that each name's parent is there before it."""
        for entry in entries:
            if known := self.base.accepted(entry.name):
                self.enter(entry, known)
        single = [e for e in entries if e.name.isalpha() and e.name not in self.meaning]
        for entry in single:
            if entry.name.endswith(family_ending):
                self.add_family(entry)
        species = [entry for entry in entries if entry.is_binomial]
        members = self._members(species)
        for entry in single:
            if entry.rank == ranks().of_its_first_word and not self.known(entry.name):
                self.add_genus(entry, members[entry.name])
        for entry in species:
            if not self.known(entry.name):
                self.add_species(entry)

    def _members(self, species: list[_Listed]) -> dict[str, list[str]]:
        """Give the checklist's names for the species of each of the dictionary's genera."""
        members: dict[str, list[str]] = defaultdict(list)
        for entry in species:
            known = filter(None, map(self.base.accepted, (entry.name, *entry.others)))
            members[entry.name.split()[0]] += islice(known, 1)
        return members

    def add_family(self, entry: _Listed) -> None:
        if same := next(filter(None, map(self.known, entry.others)), None):
            self.enter(entry, same)
        elif parent := self.home(entry):
            self.enter(entry, entry.name, parent, ranks().of_a_dictionary_family)

    def add_genus(self, entry: _Listed, members: list[str]) -> None:
        """A genus whose species the checklist has under other names is not a new one."""
        if members:
            shared = self.base.common_ancestor(self.base.taxa[m].parent or m for m in members)
            narrow = self.base.finer_than(ranks().of_a_dictionary_family)
            if shared and narrow[self.base.number[shared]]:
                self.enter(entry, shared)
        elif parent := self.home(entry):
            self.enter(entry, entry.name, parent, ranks().of_its_first_word)

    def add_species(self, entry: _Listed) -> None:
        same = filter(None, map(self.base.accepted, entry.others))
        if name := next((n for n in same if self.base.taxa[n].rank == entry.rank), None):
            self.enter(entry, name)
        elif parent := self.known(entry.name.split()[0]) or self.home(entry):
            self.enter(entry, entry.name, parent, ranks().of_a_binomial)
            own = [other for other in entry.others if self.mentions[other] == 1 and " " in other]
            synonyms = tuple(other for other in own if not self.known(other))
            self.taxa[entry.name] = self.taxa[entry.name].model_copy(update={"synonyms": synonyms})


def read_dictionary(sheet: Sheet, layout: Dictionary, base: Checklist) -> dict[str, Taxon]:
    lines = sheet.lines(*(sheet.column(sheet.printed.index(h)) for h in layout.headings))
    entries = [entry for _, *cells in lines if (entry := _Listed(cells, layout)).name]
    importer = _Importer(base, entries)
    importer.add_all(entries, layout.family_ends_with)
    joined = Matcher(extend(base, importer.taxa, sheet.label))
    note_unplaced(sheet, (entry.name for entry in entries), joined)
    return importer.taxa


def note_unplaced(sheet: Sheet, names: Iterable[str], joined: Matcher) -> None:
    if lost := [name for name in names if not joined.match(name, suggest=False).taxon]:
        sheet.note(f"{counted(len(lost), 'name')} could not be placed, such as {examples(lost)}.")


def examples(names: list[str]) -> str:
    """List five names, from all through the list."""
    return listed(names[:: max(len(names) // 5, 1)][:5])
