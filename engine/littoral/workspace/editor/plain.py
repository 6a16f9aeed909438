"""Problems in the words of the editor, whose user sees no file and no command."""

import re
from collections.abc import Mapping
from dataclasses import replace

from littoral.problems import Problem, Refusal
from littoral.rulebook.book import Book

# A key of a file, an option or a command.
_TECHNICAL = re.compile(r"'\w+:|'[a-z]+_[a-z_]+'(?!\?)|\s--[a-z]|littoral rules|\.yaml|cover sheet")


class FormRefusal(Refusal):
    """A form was refused, for reasons that each belong beside one of its fields."""

    def __init__(self, fields: Mapping[str, str], *others: Problem) -> None:
        super().__init__(*others)
        self.fields = fields


def plainly(problem: Problem, book: Book) -> Problem:
    """Call each value by its title, and leave out any advice that needs a text editor."""

    def titled(found: re.Match[str]) -> str:
        name = found[1]
        return f"“{book[name].title}”" if name in book.entries else found[0]

    what = re.sub(r"'(\w+)'", titled, problem.what)
    if not what.startswith("There is no"):
        what = re.sub(r"'([a-z]+(?:_[a-z]+)+)'", lambda key: f"“{key[1].replace('_', ' ')}”", what)
    advice = (part for part in re.split(r"(?<=[.?]) ", problem.cure) if not _TECHNICAL.search(part))
    return replace(problem, what=what, cure=" ".join(advice), file="", line=None)


def said(problem: Problem, book: Book) -> str:
    own = plainly(problem, book)
    return f"{own.what} {own.cure}".strip()
