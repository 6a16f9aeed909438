"""A rule as a reader sees it, before any lake's numbers are put in."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from littoral.kinds.common.evidence import Source, Sourced, digest
from littoral.rulebook.book import Book


@dataclass(frozen=True)
class Citation:
    """A source as a page shows it, with the letter of its footnote if it has one."""

    footnote: str
    evidence: str
    text: str
    # The two parts of that text: the place in a work, and the reasoning.
    where: str = ""
    why: str = ""

    def __str__(self) -> str:
        return self.text


def citations(holder: Sourced | None, works: Mapping[str, str] | None = None) -> list[Citation]:
    sources = {"": holder.source, **holder.footnotes} if holder else {}
    return [cite(source, works, letter) for letter, source in sources.items() if source]


def cite(source: Source, works: Mapping[str, str] | None = None, footnote: str = "") -> Citation:
    """With no `works`, a work goes by its key, as those who edit the rules know it."""
    if source.cite and works and source.cite in works:
        name = name_of_work(source.cite, works[source.cite])
        source = source.model_copy(update={"cite": name})
    where, why = f"{source.where}." if source.where else "", source.why or ""
    return Citation(footnote, source.evidence, f"{where} {why}".strip(), where, why)


@cache
def name_of_work(key: str, reference: str) -> str:
    """Turn a key such as sepa_dictionary into words, spelt as the full reference spells them."""
    words = re.findall(r"\w+", reference)
    spelt = {word.casefold(): word for word in reversed(words)}
    initials = "".join(word[0] for word in words if word[0].isupper())
    name = " ".join(
        spelt.get(word.casefold(), word.upper() if word.upper() in initials else word)
        for word in key.split("_")
    )
    return name[:1].upper() + name[1:]


def titler(book: Book) -> Callable[[str], str]:
    """Give a function that puts titles for code names in any rule that a reason quotes."""
    rules = {name: f"(the rule: {check.require})" for name, check in book.checks.items()}
    quotes = {rule: book.contexts[name].titled(rule) for name, rule in rules.items()}

    def titled(text: str) -> str:
        if "rule" in text:
            for quoted, in_words in quotes.items():
                text = text.replace(quoted, in_words)
        return text

    return titled


class Described:
    """All that a template needs to show one rule."""

    def __init__(self, book: Book, name: str, prefix: str = "") -> None:
        own, value = book.contexts[name], book[name]
        self.name, self.anchor, self.place = name, f"rule-{prefix}{name}", book.entries[name].place
        self.title, self.short, self.unit = value.title, own.known_as, value.unit or ""
        self.description, self.titled = value.description or "", own.titled
        self.definition = own.titled(value.rule.in_words(own))
        self.formula = self.definition if value.rule.heads_working else ""
        self.is_code = value.rule.is_code
        self.citations = citations(book[own.original], book.cover.sources)
        self.citations += [cite(source, book.cover.sources) for source in own.outside_sources()]
        self.grid, self.branches = own.rule.grid(own), own.rule.branches(own)


class DescribedBook:
    """A whole rulebook, as a reader sees it."""

    def __init__(self, book: Book, prefix: str = "") -> None:
        self.cover, self.seal, self.scores = book.cover, book.seal, book.scores
        self.short = lambda name: book.contexts[name].known_as
        self.sha256 = book.seal.sha256 if book.seal else digest(book.meaning)
        works = book.cover.sources
        self.works = [(name_of_work(key, text), text) for key, text in works.items()]
        self.limit_citations = citations(book.cover.detection_limits, works)
        self.doubt_citations = citations(book.cover.doubtful_values, works)
        self.return_citations = citations(book.cover.yearly_return, works)
        # Each file is a part, named for the file.
        self.parts: dict[str, list[Described]] = {}
        for name, entry in book.entries.items():
            part = re.sub(r"^[\d\W_]+", "", Path(entry.document.file).stem).replace("-", " ")
            rules = self.parts.setdefault(part.capitalize() or "Rules", [])
            rules.append(Described(book, name, prefix))
