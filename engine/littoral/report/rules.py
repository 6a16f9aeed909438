"""A rule as a reader sees it, before any lake's numbers are put in."""

import re
from dataclasses import dataclass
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


def citations(holder: Sourced | None) -> list[Citation]:
    sources = {"": holder.source, **holder.footnotes} if holder else {}
    return [cite(source, letter) for letter, source in sources.items() if source]


def cite(source: Source, footnote: str = "") -> Citation:
    where, why = f"{source.where}." if source.where else "", source.why or ""
    return Citation(footnote, source.evidence, f"{where} {why}".strip(), where, why)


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
        self.citations = [*citations(book[own.original]), *map(cite, own.outside_sources())]
        self.grid, self.branches = own.rule.grid(own), own.rule.branches(own)


class DescribedBook:
    """A whole rulebook, as a reader sees it."""

    def __init__(self, book: Book, prefix: str = "") -> None:
        self.cover, self.seal, self.scores = book.cover, book.seal, book.scores
        self.short = lambda name: book.contexts[name].known_as
        self.sha256 = book.seal.sha256 if book.seal else digest(book.meaning)
        self.limit_citations = citations(book.cover.detection_limits)
        self.doubt_citations = citations(book.cover.doubtful_values)
        self.return_citations = citations(book.cover.yearly_return)
        # Each file is a part, named for the file.
        self.parts: dict[str, list[Described]] = {}
        for name, entry in book.entries.items():
            part = re.sub(r"^[\d\W_]+", "", Path(entry.document.file).stem).replace("-", " ")
            rules = self.parts.setdefault(part.capitalize() or "Rules", [])
            rules.append(Described(book, name, prefix))
