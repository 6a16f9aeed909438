"""A rulebook's folder as it was when it was read, and writing to it only if it is still so."""

import codecs
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from littoral.files import decode, read_bytes, shipped, whole_file
from littoral.kinds.common.evidence import Sourced
from littoral.problems import listed, refuse
from littoral.rulebook.book import Book
from littoral.rulebook.cover import COVER
from littoral.rulebook.load import load
from littoral.yaml import LIMIT_MB, Document, parse_yaml

# The rules that are on the cover sheet are known by these names, which no value can have.
ON_THE_COVER = {
    "cover-limits": "detection_limits",
    "cover-doubts": "doubtful_values",
    "cover-return": "yearly_return",
}


def _contents(folder: Path) -> dict[str, bytes]:
    found = (file for file in folder.glob("[!.]*") if file.suffix.lower() in (".yaml", ".yml"))
    return {file.name: read_bytes(file, LIMIT_MB) for file in sorted(found)}


@dataclass(frozen=True, eq=False)
class Snapshot:
    """The bytes of a rulebook's files at one moment, and the rules that they hold."""

    folder: Path
    contents: dict[str, bytes]

    @classmethod
    def of(cls, folder: Path) -> "Snapshot":
        return cls(folder, _contents(folder))

    @cached_property
    def documents(self) -> dict[str, Document]:
        paths = {name: str(self.folder / name) for name in self.contents}
        return {n: parse_yaml(decode(self.contents[n], path), path) for n, path in paths.items()}

    @cached_property
    def book(self) -> Book:
        return load(self.folder, files=as_files(self.documents))

    @property
    def is_shipped(self) -> bool:
        return self.folder.resolve().is_relative_to(shipped("rules").resolve())

    @property
    def is_locked(self) -> bool:
        """A draft that came with littoral is not the user's to change, either."""
        return self.is_shipped or self.book.cover.status == "released"

    @cached_property
    def places(self) -> dict[str, tuple[str, str]]:
        """For each rule in this folder, its file and its key there."""
        places = {
            name: (file, name)
            for file, document in self.documents.items()
            for name in document.data
            if file != COVER
        }
        cover = self.documents[COVER].data
        return places | {name: (COVER, key) for name, key in ON_THE_COVER.items() if key in cover}

    def data(self, name: str) -> dict[str, Any]:
        """Give a rule as its file has it, even if that is in a rulebook built on."""
        file, key = self.places.get(name, ("", name))
        document = self.documents[file] if file else self.book.entries[name].document
        found: dict[str, Any] = document.data[key]
        return found

    def model(self, name: str) -> Sourced:
        book = self.book
        found: Sourced = (
            getattr(book.cover, ON_THE_COVER[name]) if name in ON_THE_COVER else book[name]
        )
        return found

    @property
    def is_stale(self) -> bool:
        return _contents(self.folder) != self.contents

    def require_unchanged(self) -> None:
        now = _contents(self.folder)
        if changed := [
            n for n in sorted({*now, *self.contents}) if now.get(n) != self.contents.get(n)
        ]:
            what = f"{listed(changed)} changed on disk after this page was opened."
            cure = "Nothing was overwritten. Open the rules again, and repeat your edits."
            raise refuse(what, cure)

    def write(self, documents: Mapping[str, Document]) -> None:
        """Every file is written in full before any takes the place of the old."""
        self.require_unchanged()
        with ExitStack() as files:
            for name, document in documents.items():
                if document.text != self.documents[name].text:
                    was = self.contents[name]
                    text = document.text.replace("\n", "\r\n" if b"\r" in was else "\n")
                    bom = codecs.BOM_UTF8 if was.startswith(codecs.BOM_UTF8) else b""
                    scratch = files.enter_context(whole_file(self.folder / name))
                    scratch.write_bytes(bom + text.encode())


def as_files(documents: Mapping[str, Document]) -> dict[str, Any]:
    return {name: (lambda found=document: found) for name, document in documents.items()}
