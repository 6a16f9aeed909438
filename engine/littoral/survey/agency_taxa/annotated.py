"""Names in a table of taxa that are only another way to write a taxon, and so add none."""

import re

from littoral.taxa.checklist import Checklist, Taxon
from littoral.taxa.names import Matcher, bare_words
from littoral.taxa.unlisted import is_epithet
from littoral.taxa.words import name_words, ranks

_ALTERNATIVES = re.compile(r"[A-Z][a-z]+(?: / [A-Z][a-z]+)+")


def without_annotation(name: str, matcher: Matcher) -> tuple[str, str | None]:
    """Give the taxon that a name means, and the name too if the checklist could not read it.

    No taxon is given where only the rest of the name's row can say which it is.
    """
    words = bare_words(name)
    if matcher.checklist.accepted(name) or (words == [name]):
        return name, None
    if taxon := matcher.match(name, suggest=False).taxon:
        return taxon, None
    if not words or not name_words().ask_first.isdisjoint(map(str.casefold, words)):
        return "", None
    if _ALTERNATIVES.fullmatch(" ".join(words)):
        return "", name
    meant = Matcher(_of_its_own_words(words)).match(name, suggest=False).taxon or name
    return meant, None if meant == name else name


def _of_its_own_words(words: list[str]) -> Checklist:
    """Give a checklist of just the genus and species that a name starts with."""
    genus, *rest = [w for w in words if w.casefold() not in name_words().doubtful] or words
    taxa = {genus: Taxon(rank=ranks().of_its_first_word)}
    if rest and is_epithet(rest[0], genus):
        taxa[f"{genus} {rest[0]}"] = Taxon(rank=ranks().of_a_binomial, parent=genus)
    return Checklist(taxa)
