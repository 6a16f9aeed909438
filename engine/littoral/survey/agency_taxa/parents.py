"""An agency's dictionary that gives each name's parent, and the name that it prefers.

It adds taxa under the checklist's, and never moves one. A name that it cannot place with certainty
is left out, so that a survey which uses it stops and asks.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from littoral.problems import counted
from littoral.survey.agency_taxa.claims import known, tidy_name
from littoral.survey.agency_taxa.dictionaries import examples, note_unplaced, without_subgenus
from littoral.survey.agency_taxa.settings import import_settings
from littoral.survey.sheets.rows import require_whole_rows
from littoral.survey.sheets.sheet import Sheet, places_of
from littoral.survey.spelling import is_one_of, mentions, squash
from littoral.taxa.checklist import LIMIT_DEPTH, Checklist, Taxon
from littoral.taxa.extend import extend, is_coarse
from littoral.taxa.names import Matcher
from littoral.taxa.words import key, ranks

# One word, or a binomial. Any other name is a subgenus, an aggregate, a form or a type.
_PLAIN = re.compile(r"[A-Z][a-z]+(?: (?!group$|agg$|spp?$)[a-z][a-z-]+)?")
_NOT_COUNTED = "\nnot counted"


@dataclass(frozen=True)
class DictionaryName:
    """One name of the dictionary. `home` is the checklist's taxon for its group, if it has one."""

    name: str
    parent: str
    rank: str
    preferred: str
    keys: tuple[str, ...]
    recommended_key: str
    home: str | None

    @property
    def is_binomial(self) -> bool:
        return " " in self.name and bool(_PLAIN.fullmatch(self.name))


def _columns(sheet: Sheet) -> dict[str, int]:
    places, found = places_of(sheet.headings), {}
    for field, headings in import_settings().with_parents.headings.items():
        if headed := [places[own] for own in map(squash, headings) if own in places]:
            found[field] = headed[0]
    return found


def gives_parents(sheet: Sheet) -> bool:
    return {"name", "parent"} <= _columns(sheet).keys()


def _name(text: str) -> str:
    return without_subgenus(tidy_name(text))


def _entries(sheet: Sheet, base: Checklist) -> list[DictionaryName]:
    layout, columns = import_settings().with_parents, _columns(sheet)
    require_whole_rows(sheet, columns.values())

    @cache
    def home(group: str, kind: str) -> str | None:
        if mentions(f"{group} {kind}", layout.not_animals):
            return _NOT_COUNTED
        said = f"{group} {kind}"
        homes = (taxon for words, taxon in layout.groups.items() if mentions(said, (words,)))
        has_group = group and not is_one_of(group, layout.no_group)
        return base.accepted(next(homes, "")) or (_NOT_COUNTED if has_group else None)

    entries = []
    cells = (sheet.column(i).changed(sheet.vocabulary.unless_blank) for i in columns.values())
    for texts in dict.fromkeys(line[1:] for line in sheet.lines(*cells)):
        row = defaultdict(str, zip(columns, texts, strict=True))
        name, parent, preferred = (_name(row[own]) for own in ("name", "parent", "preferred"))
        keys = tuple(filter(None, (row["key"].upper(), row["list_key"].upper())))
        rest = keys, row["recommended_key"].upper(), home(row["group"], row["type"])
        entries.append(DictionaryName(name, parent, row["rank"].lower(), preferred, *rest))
    return sorted((entry for entry in entries if key(entry.name)), key=repr)


def _animals(entries: list[DictionaryName]) -> Iterator[DictionaryName]:
    """Leave out plants, and groups that the checklist lacks. With no group, ancestors tell."""
    parents = {entry.name: entry.parent for entry in entries}
    words = import_settings().with_parents.not_animals
    for entry in entries:
        line = [] if entry.home else [entry.parent]
        while line and line[-1] in parents and len(line) < LIMIT_DEPTH:
            line.append(parents[line[-1]])
        if entry.home != _NOT_COUNTED and not any(is_one_of(name, words) for name in line):
            yield entry


class _Tree:
    """The dictionary's animals, by name, and what the checklist makes of them."""

    def __init__(self, entries: list[DictionaryName], base: Checklist) -> None:
        self.base = base
        kept = list(_animals(entries))
        self.left_out = sorted({entry.name for entry in {*entries} - {*kept}})
        # A name that is in two groups means the checklist's animal, or else neither.
        kept = [e for e in kept if not base.accepted(e.name) or self.ours(e.name, e.home)]
        groups = Counter(name for name, _ in {(e.name, e.home) for e in kept if e.home})
        self.entries = [e for e in kept if groups[e.name] < 2 or base.accepted(e.name)]
        self.named = {entry.name: entry for entry in reversed(self.entries)}
        self.same = self._same_taxa()

    def ours(self, name: str, home: str | None) -> str | None:
        """Give the checklist's taxon for a name, unless that is an animal of another group."""
        base, taxon = self.base, self.base.accepted(name)
        if taxon and home and not (base.holds(home, taxon) or base.holds(taxon, home)):
            return None
        return taxon

    def _same_taxa(self) -> dict[str, set[str]]:
        """Join each name to its preferred name, and species that share a recommended key."""
        same: dict[str, set[str]] = {}
        first: dict[tuple[str, str | None], str] = {}
        for entry in self.entries:
            others = {entry.name, entry.preferred or entry.name}
            if entry.is_binomial:
                keys = filter(None, (*entry.keys[:1], entry.recommended_key))
                others |= {first.setdefault((own, entry.home), entry.name) for own in keys}
            joined = others.union(*(same.get(name, ()) for name in others))
            same |= dict.fromkeys(joined, joined)
        return same

    def ancestors(self, entry: DictionaryName) -> Iterator[str]:
        name = entry.parent or entry.name.partition(" ")[0]
        for _ in range(LIMIT_DEPTH):
            if name != entry.name:
                yield name
            if name not in self.named or self.named[name].home not in (entry.home, None):
                return
            name = self.named[name].parent


class _Placer:
    """Works out the taxon, old or new, that each of a dictionary's names stands for."""

    def __init__(self, tree: _Tree) -> None:
        self.tree, self.base = tree, tree.base
        self.taxa: dict[str, Taxon] = {}
        self.meaning: dict[str, str] = {}
        # The checklist's taxon around each new one, and around each name that it cuts across.
        self.within: dict[str, str] = {}
        self.too_wide = {*known(self.base, import_settings().with_parents.too_wide)}
        for entry in tree.entries:
            self._recognise(entry)
        members: dict[str, set[str]] = defaultdict(set)
        for entry in tree.entries:
            if (taxon := self.meaning.get(entry.name)) and entry.parent not in self.meaning:
                members[entry.parent].add(self.base.taxa[taxon].parent or taxon)
        for entry in sorted(tree.entries, key=lambda entry: len([*tree.ancestors(entry)])):
            if entry.name not in self.meaning and not any(known(self.base, tree.same[entry.name])):
                self._place(entry, members[entry.name])

    def _recognise(self, entry: DictionaryName) -> None:
        ours = {self.tree.ours(name, entry.home) for name in self.tree.same[entry.name]} - {None}
        first = (self.tree.ours(name, entry.home) for name in (entry.name, entry.preferred))
        if taxon := next(filter(None, first), None) or (len(ours) == 1 and ours.pop()):
            self.meaning[entry.name] = taxon

    def _parent(self, entry: DictionaryName) -> str | None:
        """Give the nearest ancestor that is placed in the entry's own group, or else the group."""
        for name in self.tree.ancestors(entry):
            taxon = self.meaning.get(name) or self.within.get(name) or self.base.accepted(name)
            if taxon and self.base.holds(entry.home or self._around(taxon), self._around(taxon)):
                return None if taxon in self.too_wide else taxon
        return None if entry.home in self.too_wide else entry.home

    def _around(self, taxon: str) -> str:
        return taxon if taxon in self.base.taxa else self.within[taxon]

    def _is_narrow(self, taxon: str) -> bool:
        rank = (self.base.taxa.get(taxon) or self.taxa[taxon]).rank
        order = ranks().ranks
        return bool(rank and order.index(rank) > order.index(ranks().of_a_dictionary_family))

    def _place(self, entry: DictionaryName, members: set[str]) -> None:
        if members:
            # As a new taxon it would be counted beside its own members, which stay where they are.
            if shared := self.base.common_ancestor(members):
                self.within[entry.name] = shared
                if self._is_narrow(shared) or self.base.taxa[shared].rank == entry.rank:
                    self.meaning[entry.name] = shared
            return
        same = sorted(self.tree.same[entry.name])
        preferred = [own.preferred for own in map(self.tree.named.get, same) if own]
        name = next(filter(_PLAIN.fullmatch, (*preferred, *same)), None)
        if not (parent := self._parent(entry)):
            return
        if name and name not in self.taxa:
            self.taxa[name] = Taxon(rank=_rank(name, entry.rank), parent=parent)
            self.within[name] = self._around(parent)
        if name:
            self.meaning |= dict.fromkeys(same, name)
        elif self._is_narrow(parent):
            self.within[entry.name] = parent

    def _add(self, taxon: str, field: str, value: str) -> None:
        old = self.taxa.get(taxon, Taxon())
        self.taxa[taxon] = old.model_copy(update={field: (*getattr(old, field), value)})

    def add_names(self, file: str) -> None:
        """Make synonyms of the other names. A form that no rule can read stands for its parent."""
        taken = {*self.base.spellings, *map(key, self.taxa)}
        for name, taxon in sorted(self.meaning.items()):
            if key(name) not in taken and _PLAIN.fullmatch(name):
                taken.add(key(name))
                self._add(taxon, "synonyms", name)
        matcher = Matcher(extend(self.base, self.taxa, file))
        for name, around in sorted((self.within | self.meaning).items()):
            if key(name) not in taken and not _PLAIN.fullmatch(name):
                taken.add(key(name))
                read = matcher.match(name, suggest=False).taxon
                if not read and (name in self.meaning or self._is_narrow(around)):
                    self._add(around, "synonyms", name)

    def add_keys(self) -> None:
        """Take the keys that mean one taxon here, and nothing yet in the checklist."""
        meanings: dict[str, set[str | None]] = defaultdict(set)
        for entry in self.tree.entries:
            for own in filter(None, (*entry.keys, entry.recommended_key)):
                meanings[own].add(self.meaning.get(entry.name))
        used = Matcher(self.base).codes["nbn"].keys() | import_settings().disputed_keys
        for own, (taxon, *others) in meanings.items():
            if taxon and not others and own not in used:
                self._add(taxon, "nbn", own)


def _rank(name: str, given: str) -> str | None:
    """The dictionary calls some genera species, and many orders classes."""
    order, genus = ranks().ranks, ranks().of_its_first_word
    if " " in name:
        return ranks().of_a_binomial
    if given not in order or is_coarse(given):
        return None
    return min(given, genus, key=order.index)


def read_parents(sheet: Sheet, base: Checklist) -> dict[str, Taxon]:
    tree = _Tree(_entries(sheet, base), base)
    placer = _Placer(tree)
    placer.add_names(sheet.label)
    placer.add_keys()
    if names := tree.left_out:
        said = "in groups that the checklist does not cover"
        sheet.note(f"Left out: {counted(len(names), 'name')} {said}, such as {examples(names)}.")
    pairs = {(base.accepted(e.name), base.accepted(e.preferred)) for e in tree.entries}
    # A taxon and one inside it never count as two.
    differ = ((old, new) for old, new in pairs if old and new and not base.holds(old, new))
    if apart := sorted(f"{old} and {new}" for old, new in differ):
        sheet.note(f"The checklist keeps apart names that this joins: {'; '.join(apart)}.")
    note_unplaced(sheet, tree.named, Matcher(extend(base, placer.taxa, sheet.label)))
    return placer.taxa
