"""A rulebook's folder as it was when it was read, and writing to it only if it is still so."""

import codecs
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from littoral.files import SETTINGS, decode, read_bytes, replace_files
from littoral.kinds.common.evidence import Sourced
from littoral.problems import listed, refuse
from littoral.rulebook.consolidate import UNEXPLAINED
from littoral.rulebook.cover import COVER, TAXA
from littoral.rulebook.load import is_taxa_file, load
from littoral.rulebook.versions import Version
from littoral.yaml import LIMIT_MB, Document, Model, dump_yaml, parse_yaml, plain_data

# The rules that are on the cover sheet are known by these names, which no value can have.
ON_THE_COVER = {
    "cover-limits": "detection_limits",
    "cover-doubts": "doubtful_values",
    "cover-return": "yearly_return",
}
TAXON_CHANGES = "taxa-changes"


def contents(folder: Path) -> dict[str, bytes]:
    found = (file for file in folder.glob("[!.]*") if file.suffix.lower() in (".yaml", ".yml"))
    return {file.name: read_bytes(file, LIMIT_MB) for file in sorted(found)}


class Snapshot:
    """The bytes of a rulebook's files at one moment, and the rules that they hold."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.contents = folder, contents(folder)
        self.documents: dict[str, Document] = {}
        for name, data in self.contents.items():
            path = str(folder / name)
            self.documents[name] = parse_yaml(decode(data, path), path)
        self.book = load(folder, files=as_files(self.documents))
        self.version = Version(folder, self.book.cover)
        # A draft that came with littoral is not the user's to change, either.
        self.is_locked = self.version.is_shipped or self.version.is_released
        # For each rule in this folder, its file and its key there.
        self.places = {
            name: (file, name)
            for file, document in self.documents.items()
            for name in document.data
            if file != COVER and not is_taxa_file(document)
        }
        cover = self.documents[COVER].data
        self.places |= {name: (COVER, key) for name, key in ON_THE_COVER.items() if key in cover}
        self.dictionary = self._dictionary()
        self.editable = {*self.places, *self.dictionary}

    def _dictionary(self) -> dict[str, dict[str, Any]]:
        """Give each group and table of scores that is used, and the changes to the checklist."""
        book, found = self.book, dict[str, dict[str, Any]]()
        if not book.reads_taxa(*book.entries):
            return found
        if TAXA not in map(str.lower, self.documents):
            blank = (SETTINGS / TAXA).read_text("utf-8")
            self.documents[TAXA] = parse_yaml(blank, str(self.folder / TAXA))
        for file, document in self.documents.items():
            if is_taxa_file(document):
                self.taxa_file, found[TAXON_CHANGES] = file, document.data
        used: dict[str, Mapping[str, Model]] = {"groups": book.groups, "scores": book.scores}
        for part, models in used.items():
            own = self.documents[COVER].data.get(part) or {}
            for key, model in models.items():
                # One that is littoral's own joins the cover sheet when it is first changed.
                found[f"{part}-{key}"] = (
                    own.get(key) or parse_yaml(dump_yaml(plain_data(model)), "").data
                )
        return found

    def data(self, name: str) -> dict[str, Any]:
        """Give a rule as its file has it, even if that is in a rulebook built on."""
        if name in self.dictionary:
            return self.dictionary[name]
        if name in self.places:
            file, key = self.places[name]
            document = self.documents[file]
        else:
            document, key = self.book.entries[name].document, name
        found: dict[str, Any] = document.data[key]
        return found

    def model(self, name: str) -> Sourced:
        book = self.book
        return getattr(book.cover, ON_THE_COVER[name]) if name in ON_THE_COVER else book[name]

    @property
    def reason(self) -> str:
        """All the reasons that were given as the draft was saved."""
        return (self.book.cover.changes or "").removeprefix(UNEXPLAINED)

    @property
    def changed_files(self) -> list[str]:
        now = contents(self.folder)
        return sorted(n for n in {*now, *self.contents} if now.get(n) != self.contents.get(n))

    def require_unchanged(self) -> None:
        if changed := self.changed_files:
            what = f"{listed(changed)} changed on disk after this page was opened."
            cure = "Nothing was overwritten. Open the rules again, and repeat your edits."
            raise refuse(what, cure)

    def write(self, documents: Mapping[str, Document]) -> None:
        """Every file is written in full before any takes the place of the old."""
        self.require_unchanged()
        files = {}
        for name, document in documents.items():
            if name not in self.documents or document.text != self.documents[name].text:
                files[self.folder / name] = encoded_like(
                    self.contents.get(name, b""), document.text
                )
        replace_files(files)


def encoded_like(was: bytes, text: str) -> bytes:
    """Keep a file's line endings, and any mark at its start."""
    bom = codecs.BOM_UTF8 if was.startswith(codecs.BOM_UTF8) else b""
    return bom + text.replace("\n", "\r\n" if b"\r" in was else "\n").encode()


def as_files(documents: Mapping[str, Document]) -> dict[str, Any]:
    """Give documents in the form in which the loader takes them in place of a folder's files."""
    return {name: (lambda found=document: found) for name, document in documents.items()}
