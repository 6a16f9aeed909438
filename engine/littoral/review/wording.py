"""Putting any part of a rulebook, and a change to it, into words."""

import re
from typing import Any

from pydantic import BaseModel

from littoral.kinds.common.evidence import Source, plain_number, signed
from littoral.kinds.value import Example
from littoral.report.rules import cite
from littoral.review.edits import Wording
from littoral.rulebook.book import Book
from littoral.rulebook.cover import ClassName
from littoral.yaml import KeyPath


def written_out(item: Any) -> str:
    """Write any part of a rulebook in full, since parts that read alike are taken as equal."""
    match item:
        case None | ():
            return "nothing"
        case bool():
            return "yes" if item else "no"
        case tuple():
            return f"[{', '.join(map(written_out, item))}]"
        case dict():
            return ", ".join(f"{key} {written_out(inner)}" for key, inner in item.items())
        case Source():
            return f"{item.evidence} ({cite(item)})".removesuffix(" ()")
        case ClassName():
            notes = filter(None, (item.short, item.colour, "passes" if item.passes else ""))
            return f"{item.name} ({', '.join(notes)})".removesuffix(" ()")
        case Example():
            within = f" within {plain_number(item.within)}" if item.within else ""
            text = f"{written_out({**item.given, **item.catch})} gives {item.expect}{within}"
            return f"{text} ({item.why})" if item.why else text
        case BaseModel() if type(item).__str__ is BaseModel.__str__:
            return "; ".join(
                f"{key_words((field.alias or name,))}: {written_out(inner)}"
                for name, field in type(item).model_fields.items()
                if (inner := getattr(item, name)) != field.default
            )
    return signed(item) if isinstance(item, float | str) else str(item)


def key_words(key_path: KeyPath) -> str:
    return " ".join(str(step).replace("_", " ") for step in key_path)


def without_footnotes(item: Any) -> str:
    return re.sub(r" \([a-z]\)", "", written_out(item))


def becomes(where: str, was: Any, now: Any) -> Wording:
    before, after = without_footnotes(was), without_footnotes(now)
    if before == after:
        before, after = written_out(was), written_out(now)
    return Wording(f"{where}: {before} becomes {after}".removeprefix(": "), where, before, after)


def source_in_words(book: Book, source: Source) -> str:
    """Name the work itself, and not its key."""
    work = book.cover.sources.get(source.cite or "", "")
    parts = (work, source.at, source.why)
    return " ".join(f"{part.rstrip('.')}." for part in parts if part)


def reworded(book: Book, key_path: KeyPath, was: Any, now: Any) -> Wording:
    """Describe a change to a title, a note, a source or anything else on a cover sheet."""
    if key_path[-1] == "footnotes" or isinstance(now or was, Source):
        whose = "its source" if key_path[-1] == "source" else f"note ({key_path[-1]})"
        if not isinstance(now, Source):
            return Wording(f"{whose} is taken out")
        said = f"{now.evidence}: {source_in_words(book, now)}".rstrip(": .")
        return Wording(f"{whose} is {'now' if was else 'added, as'} {said}")
    if key_path[0] == "sources":
        return Wording(f'it now cites "{now}"' if now else f'it no longer cites "{was}"')
    if isinstance(now, str) and isinstance(was, str) and " " in was + now:
        return Wording(f'{key_words(key_path)} now reads "{now}"', key_words(key_path), was, now)
    return becomes(key_words(key_path), was, now)
