"""The vocabulary of the taxonomy folder: ranks, and the words that recorders add to names."""

import re
import unicodedata
from functools import cache, cached_property

from littoral.files import shipped
from littoral.yaml import Model, read_yaml


class _Ranks(Model):
    """The ranks, coarsest first, and those that have a part in matching names."""

    format: int
    ranks: tuple[str, ...]
    placed_by: str
    homonyms_part_above: str
    of_a_binomial: str
    of_its_first_word: str
    named_as_genera: tuple[str, ...]
    of_a_dictionary_family: str


class _UnlistedSpecies(Model):
    """What tells a species that the checklist lacks from a slip."""

    ends_in: tuple[str, ...]
    labelled_by: frozenset[str]
    like_in_genus: float
    like_in_family: float
    gender_endings: tuple[str, ...]
    stay_in_their_family: frozenset[str]


class NameWords(Model):
    """The words that recorders add to names, by what each does to the meaning."""

    format: int
    spellings: dict[str, tuple[str, ...]]
    no_change: frozenset[str]
    doubtful: frozenset[str]
    ask_first: frozenset[str]
    endings: dict[str, str]
    unlisted_species: _UnlistedSpecies

    @cached_property
    def standard(self) -> dict[str, str]:
        return {other: word for word, others in self.spellings.items() for other in others}


@cache
def ranks() -> _Ranks:
    return read_yaml(shipped("taxonomy") / "ranks.yaml").parse(_Ranks)


@cache
def name_words() -> NameWords:
    return read_yaml(shipped("taxonomy") / "name-words.yaml").parse(NameWords)


_TOKEN = re.compile(r"[^\W_]+|[()/#?&+]")


def tokens(name: str) -> list[str]:
    """Cut a name into words and the few signs that mean something. Case is kept."""
    if not name.isascii():
        letters = unicodedata.normalize("NFKD", name)
        name = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return _TOKEN.findall(name.replace("[", "(").replace("]", ")"))


def key_of(words: list[str]) -> str:
    standard = name_words().standard
    return " ".join([standard.get(word, word) for word in map(str.casefold, words)])


def key(name: str) -> str:
    """Give the form in which names are compared, whatever their case, spacing and stops."""
    plain = name.lower()
    words = plain.split(" ")
    # Most names are a few plain words, and need no more work.
    is_plain = name.isascii() and all(map(str.isalpha, words))
    if is_plain and name_words().standard.keys().isdisjoint(words):
        return plain
    return key_of(tokens(name))
