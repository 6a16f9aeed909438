"""Matching a recorded name or code to the checklist. Nothing is guessed."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property, lru_cache

from littoral.problems import listed
from littoral.taxa.checklist import Checklist
from littoral.taxa.unlisted import Epithets, is_epithet
from littoral.taxa.words import key, key_of, name_words, ranks, tokens

LIMIT_LENGTH = 200
CODE_LENGTH = 8
NAME, SYNONYM = "name", "synonym"
_ONE_LEVEL_UP = "doubtful, so taken one level up"
SCHEMES = {"code": "Furse code", "maitland": "Maitland code", "nbn": "NBN key"}

# A spreadsheet may have taken a code for a number: dropped its first 0, or added ".0".
_CODE = re.compile(r"(?:(maitland):)?([0-9][0-9A-Z]{6,7}|[A-Z]{5,6}[0-9]{10,11})(?:[.,]0+)?", re.I)
_PARTICLE = r"(?:[a-z]|de|del|della|van|von|der|den|du|le|la|st|mc|mac|d|o) "
_AUTHOR = rf"(?:{_PARTICLE})*[a-z]+"
_AUTHORS = rf"{_AUTHOR}(?: (?:and|et|in) {_AUTHOR})*"
_YEAR = r"(?:1[789]|20)[0-9]{2}"
_MORE_YEARS = re.compile(rf"\b({_YEAR})(?: /)? (?:{_YEAR}|[0-9]{{1,2}})\b")
# A year that the book does not print is put in brackets of its own.
_INFERRED_YEAR = re.compile(rf"\( ({_YEAR}) \)")
_LABEL = re.compile(r"[A-Za-z]|[0-9]{1,2}")
_DATED = re.compile(rf"{_AUTHORS} {_YEAR}|\( [a-z][a-z ]* {_YEAR} \)|\( {_AUTHORS} \) {_YEAR}")
_UNDATED = re.compile(rf"[a-z][a-z ]*(?: {_YEAR})?|\( [a-z][a-z ]* \)")


@dataclass(frozen=True)
class Match:
    """What a recorded name means. `how` says how it led to its taxon, or why to none."""

    taxon: str | None
    how: str
    suggestions: tuple[str, ...] = ()
    # Where it is a species that the checklist lacks: its genus, and its name with nothing added.
    genus: str | None = None
    species: str | None = None


class Matcher:
    """Finds the taxon of a checklist that a recorded name or code means."""

    def __init__(self, checklist: Checklist) -> None:
        self.checklist, self._epithets = checklist, Epithets(checklist)
        self._inexact = lru_cache(maxsize=2**13)(self._inexactly)
        self._spelt: dict[str, Match] = {}

    def match_all(self, names: Iterable[str]) -> dict[str, Match]:
        """Match the names of one survey, which together show which kind of code it uses."""
        matches = {name: self.match(name) for name in names}
        others = (name for name, match in matches.items() if match.how not in (NAME, SYNONYM))
        codes = {name: found for name in others if (found := _code(name)) and not found[0]}
        if not codes:
            return matches
        furse, maitland = self.codes["code"], self.codes["maitland"]
        if any(code in maitland and code not in furse for _, code in codes.values()):
            for name, (_, code) in codes.items():
                if code in maitland and maitland[code] != furse.get(code):
                    meanings = (*furse.get(code, ()), *maitland[code])
                    how = "may be a Maitland code: if all are, head the column 'Maitland code'"
                    matches[name] = Match(None, how, meanings)
        return matches

    def match(self, name: str, suggest: bool = True) -> Match:
        if len(name) > LIMIT_LENGTH:
            return Match(None, "is too long to be a name")
        if found := _code(name):
            return self._by_code(*found)
        return self._by_key(key(name)) or self._inexact(name, suggest)

    def _inexactly(self, name: str, suggest: bool) -> Match:
        words = tokens(name)
        if match := self._labelled(words):
            return match
        bare = _without(_tidied(words), name_words().no_change)
        if match := self._read(bare):
            return match
        return Match(None, "is not in the checklist", self._suggest(bare) if suggest else ())

    @cached_property
    def codes(self) -> dict[str, dict[str, list[str]]]:
        found: dict[str, dict[str, list[str]]] = {scheme: {} for scheme in SCHEMES}
        for name, taxon in self.checklist.taxa.items():
            pairs = [("code", taxon.code), ("maitland", taxon.maitland)]
            pairs += [("code", code) for code in taxon.other_codes]
            for scheme, code in (*pairs, *(("nbn", nbn) for nbn in taxon.nbn)):
                if code:
                    found[scheme].setdefault(code.upper().zfill(CODE_LENGTH), []).append(name)
        return found

    def _by_code(self, scheme: str | None, code: str) -> Match:
        scheme = scheme or ("code" if code[0].isdigit() else "nbn")
        if not (meanings := self.codes[scheme].get(code)):
            return Match(None, f"is not a {SCHEMES[scheme]} in the checklist")
        return _one_of(meanings, SCHEMES[scheme])

    def _exact(self, words: list[str]) -> Match | None:
        return self._by_key(key_of(words))

    def _by_key(self, spelt: str) -> Match | None:
        """Give one and the same match to all the ways of typing a name."""
        if spelt not in self._spelt and (meanings := self.checklist.spellings.get(spelt)):
            is_own = all(name == spelling for name, spelling in meanings.items())
            self._spelt[spelt] = _one_of(list(meanings), NAME if is_own else SYNONYM)
        return self._spelt.get(spelt)

    def _read(self, words: list[str]) -> Match | None:
        """Match a name that has more to it than the checklist's own words."""
        if match := self._exact(words):
            return match
        folded = {word.casefold() for word in words}
        if not words or folded & name_words().ask_first:
            return None
        if folded & name_words().doubtful:
            return self._doubtful(words)
        if "/" in words:
            return self._either(words)
        if len(words) > 4 and (words[1], words[3]) == ("(", ")") and words[4].isalpha():
            return self._read([words[0], *words[4:]])
        shorter = [n for n in _without_authority(words) if not self._names_another(words, n)]
        for read in (self._exact, self._grouped, self._bracketed, self._subspecies, self._unlisted):
            for name in (words, *shorter):
                if match := read(name):
                    return match
        return None

    def _names_another(self, words: list[str], name: list[str]) -> bool:
        """In capitals, a second taxon looks like an authority: "LEUCTRA NIGRA OR HIPPOPUS"."""
        rest = words[len(name) :]
        if any(word.isdigit() for word in rest):
            return False
        return not self._taxon_words.isdisjoint({*key_of(rest).split()} - {*key_of(name).split()})

    def _doubtful(self, words: list[str]) -> Match | None:
        """Take a doubtful species as its genus, and any other doubtful name as its parent."""
        checklist, doubtful = self.checklist, name_words().doubtful
        sure = self._read(_without(words, doubtful))
        if sure and sure.genus and words[0].casefold() not in doubtful:
            return Match(sure.genus, _ONE_LEVEL_UP)
        if not (sure and sure.taxon):
            return None if sure and sure.genus else sure
        below_genus = checklist.finer_than(ranks().of_its_first_word)
        ancestors = list(checklist.lineage(sure.taxon))[1:]
        if below_genus[checklist.number[sure.taxon]] and words[0].casefold() not in doubtful:
            ancestors = [name for name in ancestors if not below_genus[checklist.number[name]]]
        return Match(ancestors[0], _ONE_LEVEL_UP) if ancestors else None

    def _either(self, words: list[str]) -> Match | None:
        """Match "A/B", or "Genus a/b", to the finest taxon that holds both."""
        parts = [part.split() for part in " ".join(words).split("/")]
        found: list[str] = []
        for part in parts:
            # The genus may be left out, or cut to its initial.
            epithet = part[1:] if len(part) > 1 and len(part[0]) == 1 else part
            in_genus = self._read([*parts[0][:1], *epithet]) if found and epithet else None
            alone = self._read(part)
            match = alone if alone and not (in_genus and in_genus.taxon) else in_genus
            if not (taxon := match and (match.taxon or match.genus)):
                return None
            found.append(taxon)
        shared = self.checklist.common_ancestor(found)
        return Match(shared, "the finest taxon that holds each alternative") if shared else None

    def _grouped(self, words: list[str]) -> Match | None:
        """Match "X group", where the checklist has no group by that name."""
        rest = [word for word in words if key_of([word]) != "group"]
        if len(rest) != len(words) - 1 or not rest:
            return None
        if listed_as_such := self._exact([*rest, "group"]):
            return listed_as_such
        match = self._read(rest)
        if not (match and match.taxon):
            return match
        parent = self.checklist.taxa[match.taxon].parent
        if parent and key_of(tokens(parent)[-1:]) == "group":
            return Match(parent, "the group that holds it")
        return Match(match.taxon, "a group, taken as the taxon that names it")

    def _subspecies(self, words: list[str]) -> Match | None:
        """Take a subspecies as its species, unless its third word may be another species."""
        if len(words) != 3 or not is_epithet(words[2], words[0]):
            return None
        match = self._exact(words[:2])
        if not (match and match.taxon and is_epithet(words[1], words[0])):
            return None
        alone = self._exact(words[::2])
        is_same = key_of(words[1:2]) == key_of(words[2:]) or (alone and alone.taxon == match.taxon)
        if not is_same and self._epithets.resemble(words[2], words[0].capitalize()):
            return None
        return Match(match.taxon, "a subspecies, taken as its species")

    def _unlisted(self, words: list[str]) -> Match | None:
        """Find the genus of a well-formed species that is not close to any that we have."""
        if len(words) != 2 or not is_epithet(words[1], words[0]):
            return None
        if not (match := self._in_genus(words)):
            return None
        genus, known = words[0].capitalize(), self._epithets
        return None if known.resemble(words[1], genus) or known.in_order(words[1], genus) else match

    def _labelled(self, words: list[str]) -> Match | None:
        """Take "Baetis sp. A" and "Baetis sp. 2" for species that have no name yet."""
        marks = name_words().unlisted_species.labelled_by
        if len(words) == 3 and words[1].casefold() in marks and _LABEL.fullmatch(words[2]):
            return self._in_genus(words)
        return None

    def _in_genus(self, words: list[str]) -> Match | None:
        genus, checklist = words[0].capitalize(), self.checklist
        if genus not in checklist.taxa or checklist.taxa[genus].rank not in ranks().named_as_genera:
            return None
        species = " ".join([genus, *map(str.casefold, words[1:])])
        return Match(None, "is not in the checklist", (genus,), genus, species)

    def _bracketed(self, words: list[str]) -> Match | None:
        """Match "A (B)", where B is a subgenus, an authority, or a taxon around or inside A."""
        if len(words) != 4 or (words[1], words[3]) != ("(", ")") or not words[2][0].isupper():
            return None
        outer, inner = self._exact(words[:1]), self._exact(words[2:3])
        if outer and outer.taxon and not inner and self._resembles_member(outer.taxon, words[2]):
            return None
        if not (outer and inner and inner.taxon):
            return outer
        for name in [outer.taxon] if outer.taxon else outer.suggestions:
            if self.checklist.holds(inner.taxon, name):
                return Match(name, NAME)
            if self.checklist.holds(name, inner.taxon):
                return inner
        return None

    def _resembles_member(self, taxon: str, word: str) -> bool:
        """Tell a slip, as in "Diptera (Chironomidea)", from a subgenus or an authority."""
        number = self.checklist.number[taxon]
        members = self.checklist.names[number + 1 : self.checklist.ends[number]]
        endings = [name.split()[-1].casefold() for name in members]
        return bool(get_close_matches(word.casefold(), endings, n=1, cutoff=0.85))

    @cached_property
    def _taxon_words(self) -> set[str]:
        """The first two words of each name, but for initials and signs."""
        keys = self.checklist.spellings
        return {word for spelt in keys for word in spelt.split()[:2] if len(word) > 3}

    def _suggest(self, words: list[str]) -> tuple[str, ...]:
        from rapidfuzz import fuzz, process

        wanted, spellings = key_of(next(_without_authority(words), words)), self.checklist.spellings
        near = process.extract(wanted, list(spellings), scorer=fuzz.ratio, limit=3, score_cutoff=75)
        # A species that the checklist lacks may still have its genus there.
        keys = [*(spelt for spelt, _, _ in near), key_of(words[:1])]
        found = (spelling for spelt in keys for spelling in spellings.get(spelt, {}).values())
        return tuple(dict.fromkeys(found))[:3]


def _code(name: str) -> tuple[str | None, str] | None:
    """If a name is a code, give the scheme that it names, if any, and the code in full."""
    found = _CODE.fullmatch(name.strip().lstrip("'"))
    return (found[1] and found[1].lower(), found[2].upper().zfill(CODE_LENGTH)) if found else None


def _one_of(meanings: list[str], how: str) -> Match:
    if len(meanings) == 1:
        return Match(meanings[0], how)
    return Match(None, f"may mean {listed(meanings, 'or')}", tuple(meanings))


def _tidied(words: list[str]) -> list[str]:
    """Keep only the first of an authority's years, and spell out such endings as "s.l."."""
    text = _INFERRED_YEAR.sub(r"\1", _MORE_YEARS.sub(r"\1", " ".join(words)))
    for ending, meaning in name_words().endings.items():
        if text.casefold().endswith(f" {ending}"):
            return [*text[: -len(ending)].split(), *meaning.split()]
    return text.split()


def _without(words: list[str], unwanted: frozenset[str]) -> list[str]:
    """Drop some words, and the brackets and joining signs that held only them."""
    text = " ".join("\0" if word.casefold() in unwanted else word for word in words)
    text = re.sub(r"\0(?: (?:[/&+] |and )?\0)+", "\0", text)
    return text.replace("( \0 )", "").replace("\0", "").split()


def _without_authority(words: list[str]) -> Iterator[list[str]]:
    """Yield each shorter name that leaves only an authority behind, longest first.

    After one word, only a dated authority is safe to drop: "Baetis Rodani" is a misspelt species.
    """
    for length in range(min(len(words) - 1, 3), 0, -1):
        rest = words[length:]
        text = key_of(rest)
        surname = next((word for word in reversed(rest) if word.isalpha()), "")
        undated = length > 1 and surname[:1].isupper() and _UNDATED.fullmatch(text)
        if "group" not in text.split() and (_DATED.fullmatch(text) or undated):
            yield words[:length]


def bare_words(name: str) -> list[str]:
    """Give a name without such words as "sp." and "larvae"."""
    return _without(tokens(name), name_words().no_change)


def bare_key(name: str) -> str:
    return key_of(bare_words(name))
