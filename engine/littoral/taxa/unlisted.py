"""Species that the checklist lacks, in a genus that it has."""

from collections.abc import Mapping
from functools import cached_property

from littoral.taxa.checklist import Checklist, Taxon
from littoral.taxa.words import name_words, ranks

SHORTEST_EPITHET = 4


def is_epithet(word: str, after: str) -> bool:
    """Say whether a word could name a species. A capital that stands out marks an author."""
    is_cased = word.islower() or (word.isupper() and after.isupper())
    is_latin = word.isalpha() and word.casefold().endswith(name_words().unlisted_species.ends_in)
    return is_cased and is_latin and len(word) >= SHORTEST_EPITHET


def with_species(checklist: Checklist, genus_of: Mapping[str, str]) -> Checklist:
    """Give a checklist that also has these species."""
    if not genus_of:
        return checklist
    rank = ranks().of_a_binomial
    added = {name: Taxon(rank=rank, parent=genus) for name, genus in genus_of.items()}
    return Checklist({**added, **checklist.taxa}, checklist.file, checklist.base)


class Epithets:
    """The second words of the checklist's names, to tell a new one from a slip for one of them."""

    def __init__(self, checklist: Checklist) -> None:
        self.checklist = checklist

    @cached_property
    def _within(self) -> dict[str, set[str]]:
        """For each taxon, those of every spelling that is inside it or starts with it."""
        found: dict[str, set[str]] = {}
        for key, meanings in self.checklist.spellings.items():
            first, *rest = key.split()
            if not rest:
                continue
            for taxon in meanings:
                for name in (first.capitalize(), *self.checklist.lineage(taxon)):
                    found.setdefault(name, set()).update(rest)
        return found

    def resemble(self, epithet: str, genus: str) -> bool:
        """A species keeps its second word when it moves to another genus of its family."""
        from rapidfuzz import fuzz, process

        taxa, settings = self.checklist.taxa, name_words().unlisted_species
        rank, epithet = ranks().of_a_dictionary_family, epithet.casefold()
        family = next((n for n in self.checklist.lineage(genus) if taxa[n].rank == rank), genus)
        for name, alike in (genus, settings.like_in_genus), (family, settings.like_in_family):
            known = self._within.get(name, set())
            if process.extractOne(epithet, known, scorer=fuzz.ratio, score_cutoff=alike):
                return True
        return any(word.startswith(epithet) for word in self._within.get(genus, ()))

    def in_order(self, epithet: str, genus: str) -> bool:
        """An old name may be in another family now, with the ending of another gender."""
        checklist, settings = self.checklist, name_words().unlisted_species
        lineage, epithet = list(checklist.lineage(genus)), epithet.casefold()
        if not settings.stay_in_their_family.isdisjoint(lineage):
            return False
        order = next((n for n in lineage if checklist.taxa[n].rank == ranks().placed_by), genus)
        stems = {epithet.removesuffix(ending) for ending in settings.gender_endings}
        forms = {epithet, *(stem + end for stem in stems for end in settings.gender_endings)}
        return not forms.isdisjoint(self._within.get(order, ()))
