"""Matching a recorded name or code to the checklist. Nothing is guessed."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property

from littoral.problems import listed
from littoral.taxa.checklist import Checklist
from littoral.taxa.words import key_of, name_words, ranks, tokens

LIMIT_LENGTH = 200
CODE_LENGTH = 8
SCHEMES = {"code": "Furse code", "maitland": "Maitland code", "nbn": "NBN key"}

# A spreadsheet may have taken a code for a number: dropped its first 0, or added ".0".
_CODE = re.compile(r"(?:(maitland):)?([0-9][0-9A-Z]{6,7}|[A-Z]{5,6}[0-9]{10,11})(?:[.,]0+)?", re.I)
_PARTICLE = r"(?:[a-z]|de|del|della|van|von|der|den|du|le|la|st|mc|mac|d|o) "
_AUTHOR = rf"(?:{_PARTICLE})*[a-z]+"
_AUTHORS = rf"{_AUTHOR}(?: (?:and|et|in) {_AUTHOR})*"
_YEAR = r"(?:1[789]|20)[0-9]{2}"
_DATED = re.compile(rf"{_AUTHORS} {_YEAR}|\( [a-z][a-z ]* {_YEAR} \)|\( {_AUTHORS} \) {_YEAR}")
_UNDATED = re.compile(rf"[a-z][a-z ]*(?: {_YEAR})?|\( [a-z][a-z ]* \)")


@dataclass(frozen=True)
class Match:
    """What a recorded name means. `how` says how it led to its taxon, or why to none."""

    taxon: str | None
    how: str
    suggestions: tuple[str, ...] = ()


class Matcher:
    """Finds the taxon of a checklist that a recorded name or code means."""

    def __init__(self, checklist: Checklist) -> None:
        self.checklist = checklist

    def match_all(self, names: Iterable[str]) -> dict[str, Match]:
        """Match the names of one survey, which together show which kind of code it uses."""
        matches = {name: self.match(name) for name in names}
        codes = {name: found for name in matches if (found := _code(name)) and not found[0]}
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
        words = tokens(name)
        bare = _without(words, name_words().no_change)
        if match := self._exact(words) or self._read(bare):
            return match
        return Match(None, "is not in the checklist", self._suggest(bare) if suggest else ())

    @cached_property
    def codes(self) -> dict[str, dict[str, list[str]]]:
        found: dict[str, dict[str, list[str]]] = {scheme: {} for scheme in SCHEMES}
        for name, taxon in self.checklist.taxa.items():
            pairs = [("code", taxon.code), ("maitland", taxon.maitland)]
            for scheme, code in (*pairs, *(("nbn", key) for key in taxon.nbn)):
                if code:
                    found[scheme].setdefault(code.upper().zfill(CODE_LENGTH), []).append(name)
        return found

    def _by_code(self, scheme: str | None, code: str) -> Match:
        scheme = scheme or ("code" if code[0].isdigit() else "nbn")
        if not (meanings := self.codes[scheme].get(code)):
            return Match(None, f"is not a {SCHEMES[scheme]} in the checklist")
        return _one_of(meanings, SCHEMES[scheme])

    def _exact(self, words: list[str]) -> Match | None:
        if not (meanings := self.checklist.spellings.get(key_of(words))):
            return None
        is_own = all(name == spelling for name, spelling in meanings.items())
        return _one_of(list(meanings), "name" if is_own else "synonym")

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
        for name in _without_authority(words):
            if self._names_another(words[len(name) :], name):
                continue
            if match := self._exact(name) or self._grouped(name):
                return match
        return self._grouped(words) or self._bracketed(words)

    def _names_another(self, rest: list[str], name: list[str]) -> bool:
        """In capitals, a second taxon looks like an authority: "LEUCTRA NIGRA OR HIPPOPUS"."""
        if any(word.isdigit() for word in rest):
            return False
        return not self._taxon_words.isdisjoint({*key_of(rest).split()} - {*key_of(name).split()})

    def _doubtful(self, words: list[str]) -> Match | None:
        """Take a doubtful species as its genus, and any other doubtful name as its parent."""
        checklist, doubtful = self.checklist, name_words().doubtful
        sure = self._read(_without(words, doubtful))
        if not (sure and sure.taxon):
            return sure
        below_genus = checklist.finer_than(ranks().of_its_first_word)
        ancestors = list(checklist.lineage(sure.taxon))[1:]
        if below_genus[checklist.number[sure.taxon]] and words[0].casefold() not in doubtful:
            ancestors = [name for name in ancestors if not below_genus[checklist.number[name]]]
        return Match(ancestors[0], "doubtful, so taken one level up") if ancestors else None

    def _either(self, words: list[str]) -> Match | None:
        """Match "A/B", or "Genus a/b", to the finest taxon that holds both."""
        parts = [part.split() for part in " ".join(words).split("/")]
        found: list[str] = []
        for part in parts:
            # The genus may be left out, or cut to its initial.
            epithet = part[1:] if len(part) > 1 and len(part[0]) == 1 else part
            in_genus = self._read([*parts[0][:1], *epithet]) if found and epithet else None
            match = in_genus or self._read(part)
            if not (match and match.taxon):
                return None
            found.append(match.taxon)
        shared = self.checklist.common_ancestor(found)
        return Match(shared, "the finest taxon that holds each alternative") if shared else None

    def _grouped(self, words: list[str]) -> Match | None:
        """Match "X group", where the checklist has no group by that name."""
        if len(words) < 2 or key_of(words[-1:]) != "group":
            return None
        match = self._exact(words[:-1])
        if not (match and match.taxon):
            return match
        parent = self.checklist.taxa[match.taxon].parent
        if parent and key_of(tokens(parent)[-1:]) == "group":
            return Match(parent, "the group that holds it")
        return Match(match.taxon, "a group, taken as the taxon that names it")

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
                return Match(name, "name")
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
        return {word for key in keys for word in key.split()[:2] if len(word) > 3}

    def _suggest(self, words: list[str]) -> tuple[str, ...]:
        from rapidfuzz import fuzz, process

        wanted, spellings = key_of(next(_without_authority(words), words)), self.checklist.spellings
        near = process.extract(wanted, list(spellings), scorer=fuzz.ratio, limit=3, score_cutoff=75)
        # A species that the checklist lacks may still have its genus there.
        keys = [*(key for key, _, _ in near), key_of(words[:1])]
        found = (spelling for key in keys for spelling in spellings.get(key, {}).values())
        return tuple(dict.fromkeys(found))[:3]


def _code(name: str) -> tuple[str | None, str] | None:
    found = _CODE.fullmatch(name.strip().lstrip("'"))
    return (found[1] and found[1].lower(), found[2].upper().zfill(CODE_LENGTH)) if found else None


def _one_of(meanings: list[str], how: str) -> Match:
    if len(meanings) == 1:
        return Match(meanings[0], how)
    return Match(None, f"may mean {listed(meanings, 'or')}", tuple(meanings))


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


def bare_key(name: str) -> str:
    """Give a name's key without such words as "sp." and "larvae"."""
    return key_of(_without(tokens(name), name_words().no_change))
