"""Taking a correction up into a draft, which keeps its own changes and comments."""

import string
from pathlib import Path
from typing import Any

from littoral.files import SETTINGS, replace_files
from littoral.kinds.common.evidence import relettered
from littoral.patch import patched
from littoral.problems import refuse
from littoral.rulebook.book import Book
from littoral.rulebook.consolidate import blocks_of
from littoral.rulebook.cover import COVER, INHERITED, TAXA
from littoral.rulebook.load import from_texts, load
from littoral.taxa.changes import TaxonChanges
from littoral.yaml import KeyPath, dump_yaml, parse_yaml, plain_data, read_yaml

_LISTS = ("sources", "classes", "groups", "scores")
_ON_THE_COVER = (*INHERITED, *_LISTS)
# Both may add to one of these, even if the old version had none.
_ADDED_TO = (*_LISTS, "footnotes", *TaxonChanges.model_fields)


class Correction:
    """A draft, with whatever changed from a version to its correction changed in it too."""

    def __init__(self, draft: Book, base: Book, corrected: Book) -> None:
        self.draft, self.base, self.corrected = draft, base, corrected
        self.label, self.layer = corrected.cover.label, draft.layers[-1]
        # Where both changed one thing. The draft's own stands.
        self.kept: list[str] = []

    def write(self) -> None:
        """Nothing is written unless the result is sound."""
        before = {Path(document.file).name: document.text for document in self.layer.documents}
        texts = dict(before)
        if len(self.draft.layers) > 1:
            texts[COVER] = self._rebased_cover()
        else:
            texts[COVER] = self._merged_cover()
            texts |= self._merged_taxa() | self._merged_values()
        load(self.layer.folder, files=from_texts(self.layer.folder, texts))
        changed = {name: text for name, text in texts.items() if text != before.get(name)}
        replace_files({self.layer.folder / name: text.encode() for name, text in changed.items()})

    def _cover(self, changes: dict[str, Any]) -> str:
        """Give the text of the cover sheet with these changes, and this correction recorded."""
        file = self.layer.cover_file
        data = file.data | changes | {"takes_up": [*self.layer.cover.takes_up, self.label]}
        return patched(file, {k: item for k, item in data.items() if item is not None}).text

    def _rebased_cover(self) -> str:
        """A draft that builds on the old version need only build on the new one."""
        bases, old = self.layer.cover.builds_on, self.base.cover.label
        if old not in bases:
            what = f"This draft has {old} only through a version that it builds on."
            raise refuse(what, "Make a whole copy with 'littoral rules new', and update that.")
        return self._cover({"builds_on": [self.label if base == old else base for base in bases]})

    def _merged_cover(self) -> str:
        ours = _cover_data(self.draft)
        merged = self._merge(_cover_data(self.base), ours, _cover_data(self.corrected), ())
        keys = [key for key in ours | merged if merged.get(key) != ours.get(key)]
        return self._cover({key: merged.get(key) for key in keys})

    def _merged_taxa(self) -> dict[str, str]:
        """Give the new text of the file of taxa under its name, if it has to change."""
        ours = _taxa_data(self.draft)
        merged = self._merge(_taxa_data(self.base), ours, _taxa_data(self.corrected), ("taxa",))
        if merged == ours:
            return {}
        file = self.layer.taxa_file or read_yaml(SETTINGS / TAXA)
        return {Path(file.file).name: patched(file, {"format": file.data["format"]} | merged).text}

    def _merged_values(self) -> dict[str, str]:
        """Give the new text of each file of values, under its name."""
        ours = _values_data(self.draft)
        merged = self._merge(_values_data(self.base), ours, _values_data(self.corrected), ())
        texts = {}
        for part in self.layer.parts:
            kept = {name: merged[name] for name in part.data if name in merged}
            texts[Path(part.file).name] = patched(part, kept).text
        for name in merged:
            if name not in ours:
                document = self.corrected.entries[name].document
                file, block = Path(document.file).name, blocks_of(document)[name]
                texts[file] = f"{texts.get(file, '').rstrip()}\n\n{block.strip()}\n"
        return texts

    def _merge(self, base: Any, ours: Any, theirs: Any, at: KeyPath) -> Any:
        """Take whichever of the draft's and the correction's differs from the old version."""
        if theirs in (base, ours):
            return ours
        if ours == base:
            return theirs
        if at and at[-1] in _ADDED_TO:
            # A section that is left out is an empty one.
            base, ours, theirs = base or {}, ours or {}, theirs or {}
        three = base, ours, theirs
        if all(isinstance(item, dict) for item in three) and "evidence" not in base:
            ours = _with_free_letters(base, ours, theirs)
            parts = {
                key: self._merge(base.get(key), ours.get(key), theirs.get(key), (*at, key))
                for key in {**ours, **theirs}
            }
            return {key: item for key, item in parts.items() if item is not None}
        if all(isinstance(item, list) for item in three) and len({*map(len, three)}) == 1:
            return [self._merge(*items, at) for items in zip(*three, strict=True)]
        self.kept.append(", ".join(map(str, at)))
        return ours


def _as_text(data: dict[str, Any]) -> dict[str, Any]:
    """Give data as it is read from YAML, in one spelling, however it was written."""
    return parse_yaml(dump_yaml(data), COVER).data


def _cover_data(book: Book) -> dict[str, Any]:
    return _as_text(plain_data(book.used_cover, include={*_ON_THE_COVER}))


def _taxa_data(book: Book) -> dict[str, Any]:
    return _as_text(plain_data(book.cover.taxa))


def _values_data(book: Book) -> dict[str, Any]:
    return {name: entry.document.data[name] for name, entry in book.entries.items()}


def _with_free_letters(base: Any, ours: Any, theirs: Any) -> Any:
    """Both may have added a footnote under one letter, so the draft's takes another."""
    before, own, other = (rule.get("footnotes") or {} for rule in (base, ours, theirs))
    free = (letter for letter in string.ascii_lowercase if letter not in {*own, *other})
    letters = {k: next(free) for k in own if k not in before and other.get(k, own[k]) != own[k]}
    if not letters:
        return ours
    footnotes = {letters.get(letter, letter): note for letter, note in own.items()}
    return relettered(ours, letters) | {"footnotes": footnotes}
