"""Turning edits into files, in which every changed figure says where it comes from."""

import copy
from collections.abc import Collection, Iterator, Mapping
from itertools import count
from typing import Any

from littoral.kinds.common.evidence import Source, split_footnote
from littoral.patch import patched
from littoral.problems import sentence
from littoral.rulebook.consolidate import UNEXPLAINED
from littoral.rulebook.cover import COVER
from littoral.rulebook.drafting import Data
from littoral.tables.cells import clean
from littoral.workspace.editor.plain import FormRefusal
from littoral.workspace.editor.revision import at, bare, letters_in, new_letter
from littoral.workspace.editor.snapshot import TAXON_CHANGES, Snapshot
from littoral.yaml import Document, KeyPath, pieces

UNSAVED = {"evidence": "provisional", "why": "This change has not been saved."}
_NOT_THE_RULE = ("examples", "better_when")


class Grounds:
    """What the user says of a change on saving it. It also `settles` some provisional marks."""

    def __init__(self, typed: Mapping[str, str], settles: Collection[str]) -> None:
        said = (clean(typed.get(key, ""))[:2000] for key in ("reason", "source", "at"))
        reason, self.source, self.at = said
        self.reason = reason if reason[-1:] in ".!?" else sentence([reason])
        self.is_judgement, self.settles = "judgement" in typed, settles

    def require_for(self, snapshot: Snapshot, edited: Collection[str]) -> None:
        if not self.reason:
            raise FormRefusal({"reason": "A reason is needed. Say why the rules are changing."})
        if snapshot.dictionary.keys() & set(edited) and not (self.source or self.is_judgement):
            why = "A change to taxa, groups or scores needs a source, or else the tick below."
            raise FormRefusal({"source": why})


def provisional_marks(snapshot: Snapshot) -> Iterator[tuple[str, str, KeyPath, Source]]:
    """Yield an id, the rule's name, the place within it, and the mark."""
    for name in snapshot.places:
        for item, key_path in pieces(snapshot.model(name)):
            if isinstance(item, Source) and item.evidence == "provisional":
                yield ".".join(map(str, (name, *key_path))), name, key_path, item


def _has_unmarked_change(old: Any, new: Any, letter: str | None) -> bool:
    if isinstance(old, dict) and isinstance(new, dict):
        keys = (key for key in new if key not in _NOT_THE_RULE)
        return any(_has_unmarked_change(old.get(key), new[key], letter) for key in keys)
    return old != new and not (letter and split_footnote(str(new))[1] == letter)


def _with_source(saved: Data, data: Data, source: Data, is_drawn: bool) -> Data:
    """A formula has no place for a footnote, so its whole rule takes the new source."""
    letter, used = new_letter(saved), letters_in(data)
    spent = letters_in(saved) - used
    notes = {k: note for k, note in (data.get("footnotes") or {}).items() if k not in spent}
    if letter in used:
        notes[letter] = source
    is_unmarked = _has_unmarked_change(saved, data, letter) or "source" not in data
    # An earlier guess in the same rule is settled only when the user says so.
    was_a_guess = at(saved, ("source", "evidence")) == "provisional"
    data = dict(data)
    if notes:
        data["footnotes"] = notes
    else:
        data.pop("footnotes", None)
    if is_unmarked and not (is_drawn and letter in used) and not was_a_guess:
        data["source"] = source
    return data


def cited(snapshot: Snapshot, cover: Data, grounds: Grounds) -> Data:
    """Give the mark that the grounds earn, and enter them on the cover sheet."""
    said = cover.get("changes")
    cover["changes"] = grounds.reason if said in (None, UNEXPLAINED) else f"{said} {grounds.reason}"
    if not grounds.source:
        evidence = "inferred" if grounds.is_judgement else "provisional"
        return {"evidence": evidence, "why": grounds.reason}
    known = snapshot.book.cover.sources
    key = next((key for key, text in known.items() if bare(text) == bare(grounds.source)), None)
    if key is None:
        key = next(key for i in count(1) if (key := f"source_{i}") not in known)
        cover["sources"] = (cover.get("sources") or {}) | {key: grounds.source}
    evidence = "inferred" if grounds.is_judgement else "published"
    where = {"at": grounds.at} if grounds.at else {}
    return {"cite": key, **where, "evidence": evidence, "why": grounds.reason}


def _rescored(saved: Data, data: Data, source: Data, sources: Mapping[str, str]) -> Data:
    """A score has no footnote, so each one that changed says why in words."""
    where = ", ".join(filter(None, (sources.get(source.get("cite", "")), source.get("at"))))
    why = {"why": f"{source['why']} {where}".strip()}
    taxa = {
        taxon: entry if entry == saved["taxa"].get(taxon) else entry | why
        for taxon, entry in data["taxa"].items()
    }
    is_weaker = saved["evidence"] == "published" and source["evidence"] != "published"
    return data | {"taxa": taxa} | ({"evidence": source["evidence"]} if is_weaker else {})


def _enter_in_dictionary(
    snapshot: Snapshot, files: dict[str, Data], name: str, data: Data, source: Data
) -> None:
    part, _, key = name.partition("-")
    cover = files[COVER]
    if name == TAXON_CHANGES:
        files[snapshot.taxa_file] = data
        return
    if part == "scores":
        sources = snapshot.book.cover.sources | (cover.get("sources") or {})
        data = _rescored(snapshot.data(name), data, source, sources)
    else:
        data = data | {"source": source}
    cover[part] = (cover.get(part) or {}) | {key: data}


def documents(
    snapshot: Snapshot, edited: Mapping[str, Data], grounds: Grounds | None = None
) -> dict[str, Document]:
    """Give the draft's files with the edits made. With no grounds, they are provisional."""
    files = {name: dict(document.data) for name, document in snapshot.documents.items()}
    source = cited(snapshot, files[COVER], grounds) if grounds else UNSAVED
    for name, data in edited.items():
        if name in snapshot.dictionary:
            _enter_in_dictionary(snapshot, files, name, data, source)
            continue
        file, key = snapshot.places[name]
        is_drawn = name in snapshot.book.entries and any(snapshot.book[name].rule.outcomes())
        files[file][key] = _with_source(snapshot.data(name), data, source, is_drawn)
    if grounds:
        for mark, name, key_path, _ in provisional_marks(snapshot):
            file, key = snapshot.places[name]
            if mark in grounds.settles and at(files[file][key], key_path):
                rule = files[file][key] = copy.deepcopy(files[file][key])
                at(rule, key_path[:-1])[key_path[-1]] = source
    return {name: patched(snapshot.documents[name], data) for name, data in files.items()}
