"""Turning the options in a cure into answers to choose from, and the rest into plain advice."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from littoral.options import PROJECT
from littoral.runs.answering import Answer, KeptIn
from littoral.survey.decisions.answers import HOW_TO_ANSWER
from littoral.survey.inputs.units import HeadingReader

_COLUMN = re.compile(r'--column "(.*?)=([^=]*?)"(?=[ .,]|$)')
_SHEET = re.compile(r'--sheet "(.*?)"(?=[ .,]|$)')
_LEFT_OUT = re.compile(r'list "(.*)" under leave_out')
# A full stop inside quotation marks ends no sentence.
_SENTENCE = re.compile(r"""(?:"[^"]*"|(?<!\w)'.*?'(?!\w)|.)+?(?:\.(?=\s|$)|$)""", re.DOTALL)
_FOR_A_TERMINAL = re.compile(rf"(?<!\S)--[a-z]|'littoral |{re.escape(PROJECT)}|leave_out:")
_PLACEHOLDERS, _ANY_UNIT = ("ITS HEADING", "IT", "OLD"), " (UNIT)"


@dataclass(frozen=True)
class Offer:
    """An answer that may be chosen. `when` says in which case, if the cure does."""

    answer: Answer
    when: str = ""
    # Whether it is kept already, and choosing it withdraws it.
    withdraws: bool = False

    @property
    def key(self) -> str:
        return self.answer.key

    @property
    def unit(self) -> str:
        """The unit, if to add one to the heading is all that this does."""
        found = re.fullmatch(rf"{re.escape(self.answer.heading)} \((.+)\)", self.answer.says)
        return found[1] if found and not self.withdraws else ""


def _sentences(cure: str) -> list[str]:
    return [own.strip() for own in _SENTENCE.findall(cure.partition(f" In {PROJECT}, that is")[0])]


def advice(cure: str) -> str:
    """Give a cure without the sentences that are for someone at a terminal."""
    plain = (own for own in _sentences(cure) if not _FOR_A_TERMINAL.search(own))
    return " ".join(plain).replace(HOW_TO_ANSWER, "answer here")


def offers_in(cure: str, reader: HeadingReader) -> Iterator[Offer]:
    for sentence in _sentences(cure):
        case = re.match(r"If (?:they|the) [^,:]+(?=[,:])", sentence)
        for heading, meaning in _COLUMN.findall(sentence):
            if heading in _PLACEHOLDERS:
                continue
            meanings = [meaning]
            if meaning.endswith(_ANY_UNIT):
                meanings = reader.with_each_unit(meaning.removesuffix(_ANY_UNIT))
            for own in meanings:
                yield Offer(Answer(KeptIn.COLUMNS, heading, own), case[0] if case else "")
        yield from (Offer(Answer(KeptIn.SHEETS, name)) for name in _SHEET.findall(sentence))
        yield from (Offer(Answer(KeptIn.LEAVE_OUT, name)) for name in _LEFT_OUT.findall(sentence))


def for_files(answer: Answer, file: str, everywhere: bool, columns: Mapping[str, str]) -> Answer:
    """Say what a heading means in one file alone, since another may give it another unit.

    A heading that is itself the result of one of the project's `columns` is mended at its source.
    """
    heading = answer.about.removeprefix(f"{file}: ")
    for old, new in columns.items():
        if new == heading and Answer(KeptIn.COLUMNS, old).only_in in (file, ""):
            return replace(answer, about=old)
    return replace(answer, about=heading if everywhere or not file else f"{file}: {heading}")


def meanings_of_columns(reader: HeadingReader) -> dict[str, list[str]]:
    """List all that a column may be read as, in groups."""
    usual = reader.vocabulary.headings.items()
    roles = ((role.replace("_", " "), names) for role, names in usual)
    groups = {"Places, dates and records": [r if r in names else names[0] for r, names in roles]}
    for name, rule in reader.inputs.items():
        groups[reader.book[name].title] = reader.with_each_unit((*rule.headings, name)[0])
    return groups
