"""Writing a rulebook out whole, with all that it builds on, and with its comments."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from littoral.files import SETTINGS, is_vacant, whole_folder
from littoral.options import Options
from littoral.problems import refuse
from littoral.rulebook.book import Book, Layer
from littoral.rulebook.cover import COVER, TAXA, Cover
from littoral.rulebook.jurisdictions import places_in
from littoral.rulebook.library import Library
from littoral.rulebook.load import load
from littoral.rulebook.schema import SCHEMA, schema_text
from littoral.rulebook.seal import SEAL
from littoral.taxa.changes import TaxonChanges, TaxonChangesFile
from littoral.yaml import Document, dump_yaml, plain_data

UNEXPLAINED = "Started as a copy. No reason for any change has been recorded."
_POINTER = f"# yaml-language-server: $schema={SCHEMA}\n"
_HEADING = "# The cover sheet of this rulebook. The rules are in the files beside it.\n"
_APART = ("reports", "sources")
_NOTES = {
    "derived_from": "Say under 'changes' what differs from this version, and why.\n"
    "# To give the first day in force, add a line such as:  in_force: {from: 2030-04-01}",
    "precision": "Values are rounded to this many decimal places before they are compared.",
    "detection_limits": 'A result written "<x" or ">x" counts as this share of x.',
    "doubtful_values": "A class is withheld where another reading of a result would change it.",
    "classes": "Each list runs from best to worst.",
    "groups": "The groups of animals that community metrics count.",
}


def _dumped(key: str, item: Any) -> str:
    # A mapping of plain values would otherwise be put on one line, in braces.
    return dump_yaml({key: item, "~": []}).rpartition("\n'~'")[0] + "\n"


def _part_of_cover(key: str, data: dict[str, Any], blocks: list[tuple[Any, str]]) -> str:
    """`blocks` are what each layer has under this key, with its text, the latest layer first."""
    for item, block in blocks:
        if key in data and item == data[key]:
            return block
    lines = [line.strip() for line in blocks[0][1].splitlines()] if blocks else []
    comment = "".join(f"{line}\n" for line in lines if line.startswith("#"))
    return comment + _dumped(key, data[key]) if key in data else comment


def _cover_text(cover: Cover, layers: Sequence[Layer]) -> str:
    """Keep each part as one of these layers wrote it. One that has changed keeps its comment."""
    written = [(plain_data(layer.cover), blocks_of(layer.cover_file)) for layer in layers[::-1]]
    data = plain_data(cover, exclude={"taxa"})
    order, text = [], ""
    if layers:
        # A key that a copy leaves out may still have had a comment above it.
        order = [key for key in layers[-1].cover_file.data if key != "taxa"]
        if opening := blocks_of(layers[-1].cover_file)[""]:
            text = opening.rstrip() + "\n"
    for key in dict.fromkeys([*order, *data]):
        blocks = [(own.get(key), texts[key]) for own, texts in written if key in texts]
        part = _part_of_cover(key, data, blocks)
        wants_note = key == "derived_from" or not part.startswith("#")
        if wants_note and key in _NOTES and _NOTES[key] not in part:
            part = f"# {_NOTES[key]}\n{part}"
        if part.startswith("#") or key in _APART:
            text += "\n"
        text += part.strip() + "\n"
    text = re.sub(r"\n{3,}", "\n\n", text).lstrip()
    return text if text.startswith("#") else _HEADING + text


def _taxa_text(book: Book) -> str:
    files = [layer.taxa_file for layer in book.layers if layer.taxa_file and layer.cover.taxa]
    if len(files) == 1 and book.cover.taxa == TaxonChanges() | files[0].parse(TaxonChangesFile):
        return files[0].text
    parts = plain_data(book.cover.taxa).items()
    return (SETTINGS / TAXA).read_text("utf-8") + "".join(_dumped(*part) for part in parts)


def write_copy(book: Book, folder: Path, **changes: Any) -> None:
    """Write a copy that stands alone. With `changes`, which go on its cover, it is for editing."""
    cover = book.used_cover.model_copy(update={"builds_on": (), **changes})
    files = {COVER: _cover_text(cover, book.layers if changes else ())}
    blocks = {part: blocks_of(part) for layer in book.layers for part in layer.parts}
    written: set[str] = set()
    for part in blocks:
        # A replacement takes the place of the value that it replaces.
        if fresh := [name for name in part.data if name not in written]:
            written.update(fresh)
            file = Path(part.file).name
            body = "".join(blocks[book.entries[name].document][name] for name in fresh)
            files[file] = files.get(file, blocks[part][""]) + body
    files = {file: _POINTER + text.rstrip() + "\n" for file, text in files.items()}
    if book.cover.taxa or (changes and book.reads_taxa(*book.entries) and TAXA not in files):
        files[TAXA] = _taxa_text(book)
    if book.seal and not changes:
        # The copy needs no base, and a base's cover sheet may name a folder on someone's machine.
        files[SEAL] = book.seal.model_copy(update={"built_on": ()}).as_json()
    folder.mkdir(parents=True, exist_ok=True)
    for file, text in files.items():
        (folder / file).write_text(text, encoding="utf-8", newline="\n")


def blocks_of(document: Document) -> dict[str, str]:
    """Cut a file into its opening comment, under "", and each value with the comment above it."""
    apart = r"^(---|\.\.\.|%YAML .*|# yaml-language-server:.*)(\s|$)"
    lines = [re.sub(apart, "", line) for line in document.lines]
    places = [document.places[(name,)] for name in document.data]
    top, margin = min(places, default=(0, 1))
    starts_with_brace = re.search(r"^\s*\{", "\n".join(lines[:top]), re.MULTILINE)
    if starts_with_brace or any(lines[line - 1][: column - 1].strip() for line, column in places):
        # The whole file is in braces, so it has no lines to cut between.
        rewritten = {name: json.dumps(item) for name, item in document.data.items()}
        return {"": ""} | {name: f"{name}: {item}\n\n" for name, item in rewritten.items()}
    starts = [0]
    for line, _ in places:
        start = line - 1
        while start > starts[-1] and lines[start - 1].startswith("#"):
            start -= 1
        starts.append(start)
    blocks = {}
    for name, start, stop in zip(["", *document.data], starts, [*starts[1:], None], strict=True):
        own = (line.removeprefix(" " * (margin - 1)) for line in lines[start:stop])
        text = "\n".join(own).rstrip().lstrip("\n")
        blocks[name] = f"{text}\n\n" if text else ""
    return blocks


def write_draft(book: Book, folder: Path, **changes: Any) -> None:
    """Write a copy for someone to edit."""
    write_copy(book, folder, **changes)
    (folder / SCHEMA).write_text(schema_text(), encoding="utf-8", newline="\n")


def copy_as_draft(original: Path, folder: Path, options: Options) -> Path:
    """The draft's version is the name of its folder. It is for the jurisdiction that is given."""
    # An edit made by mistake in a sealed version is carried into the draft.
    book = load(original, trust_seal=True)
    if not is_vacant(folder):
        raise refuse("There is something here already.", "Name a new folder.", str(folder))
    label = f"{book.cover.name}@{folder.resolve().name}"
    if any(v.is_released and v.cover.label == label for v in Library(options).versions(False)):
        cure = "Name the folder for a new version, such as the year in which it starts."
        raise refuse(f"{label} is released already, so no draft can have that name.", cure)
    jurisdiction = book.cover.jurisdiction
    if places_in(options.jurisdiction) not in (frozenset(), places_in(jurisdiction)):
        jurisdiction = options.jurisdiction
    fresh = {
        "jurisdiction": jurisdiction,
        "status": "draft",
        "derived_from": book.cover.label,
        "changes": UNEXPLAINED,
        "corrects": None,
        "in_force": None,
    }
    with whole_folder(folder) as scratch:
        write_draft(book, scratch, version=folder.resolve().name, **fresh)
    return folder
