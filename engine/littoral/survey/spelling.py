"""Comparing words without their case or punctuation, and telling a slip for one."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

from rapidfuzz.distance import OSA

# A star is kept because it marks a sea-salt corrected ion, which is not the measured one.
_WORD = re.compile(r"[^\W_]+|[*%]")
# In an id shorter than this, one character is the whole difference.
SHORTEST_ID = 4


def words_of(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFKC", text).casefold().replace("μ", "u"))


@lru_cache(maxsize=2**12)
def squash(text: str) -> str:
    """Give the form in which headings are compared."""
    return "".join(words_of(text))


def squashed(texts: Iterable[str]) -> frozenset[str]:
    return frozenset(map(squash, texts))


_all_squashed = cache(squashed)


def _spaced(text: str) -> str:
    return f" {' '.join(words_of(text))} "


def _uncoupled(text: str) -> str:
    """Make "ResultStatus" two words."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:200])


def mentions(text: str, phrases: tuple[str, ...]) -> bool:
    """Say whether a text has any of these as whole words."""
    spaced = _spaced(text) + _spaced(_uncoupled(text))
    return any(phrase in spaced for phrase in _all_spaced(phrases))


def is_one_of(text: str, phrases: tuple[str, ...]) -> bool:
    return squash(text) in _all_squashed(phrases)


def is_made_of(text: str, phrases: tuple[str, ...]) -> bool:
    """Say whether every word of a text is in one of these."""
    words = words_of(_uncoupled(text))
    return bool(words) and {*words} <= {*words_of(" ".join(phrases))}


def starts_with(text: str, phrases: tuple[str, ...]) -> bool:
    return _spaced(text).startswith(_all_spaced(phrases))


def ends_with(text: str, phrases: tuple[str, ...]) -> bool:
    return _spaced(text).endswith(_all_spaced(phrases))


def is_phrase(text: str, phrases: tuple[str, ...]) -> bool:
    """Unlike `is_one_of`, this heeds where the words part."""
    return _spaced(text) in _all_spaced(phrases)


@cache
def _all_spaced(phrases: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map(_spaced, phrases))


def within_a_letter(one: str, other: str) -> bool:
    return OSA.distance(one, other, score_cutoff=1) <= 1


def is_slip_for(word: str, meant: str) -> bool:
    """Allow one wrong letter, or two in a long word. A very short word has no near miss."""
    if len(meant) < 3:
        return word == meant
    allowed = 1 if len(meant) < 9 else 2
    return OSA.distance(word, meant, score_cutoff=allowed) <= allowed


def are_alike(name: str, other: str) -> bool:
    """Say whether two names could be one, written more fully or with a slip."""
    short, long = sorted((squash(name), squash(other)), key=len)
    is_slip = len(short) > SHORTEST_ID and within_a_letter(short, long)
    return short in long or is_slip or loose(name) == loose(other)


def loose(text: str) -> str:
    """Give what is left of an id without its case, punctuation, word order and leading zeros."""
    parts = re.findall(r"[0-9]+|[^0-9 ]+", " ".join(words_of(text)))
    letters = sorted(part for part in parts if not part.isdigit())
    return "".join(letters) + "#" + ".".join(p.lstrip("0") for p in parts if p.isdigit())
