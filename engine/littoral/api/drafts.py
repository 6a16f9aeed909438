"""The life of a version: finding it, starting a draft, checking it and releasing it."""

import re
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from littoral.check.findings import Findings, check, checklist_for, unfit_for_release
from littoral.files import PathLike, is_vacant, shipped, whole_file, whole_folder
from littoral.problems import Refusal, refuse
from littoral.rulebook.book import Book
from littoral.rulebook.consolidate import write_copy
from littoral.rulebook.cover import COVER
from littoral.rulebook.library import Version, find, versions
from littoral.rulebook.load import examine, in_order
from littoral.rulebook.schema import SCHEMA, schema_text
from littoral.rulebook.seal import FORMAT, SEAL, Seal
from littoral.taxa.sealed import hierarchy_of

Libraries = Sequence[PathLike]
UNEXPLAINED = "Started as a copy. No reason for any change has been recorded."


class Unfit(Refusal):
    """A check failed, where the input itself could be read."""


def locate(rules: PathLike, libraries: Libraries = (), on: date | str | None = None) -> Path:
    try:
        day = date.fromisoformat(on) if isinstance(on, str) else on
    except ValueError:
        raise refuse(f"'{on}' is not a date.", "Write it like this: 2027-04-01.") from None
    return find(rules, [Path(library) for library in libraries], day)


def list_rules(libraries: Libraries = ()) -> list[Version]:
    return list(versions(*map(Path, libraries), shipped("rules")))


def new_draft(rules: PathLike, folder: PathLike, libraries: Libraries = ()) -> Path:
    """Write a complete copy of a rulebook, as a draft whose version is the folder's name."""
    # An edit made by mistake in a sealed version is carried into the draft.
    book, problems = examine(locate(rules, libraries), trust_seal=True)
    if book is None or problems:
        raise Refusal(*in_order(problems))
    if not is_vacant(target := Path(folder)):
        raise refuse("There is something here already.", "Name a new folder.", str(target))
    fresh = {
        "status": "draft",
        "derived_from": book.cover.label,
        "changes": UNEXPLAINED,
        "in_force": None,
    }
    with whole_folder(target) as scratch:
        write_copy(book, scratch, version=target.resolve().name, **fresh)
        (scratch / SCHEMA).write_text(schema_text(), encoding="utf-8")
    return target


def check_rules(
    rules: PathLike, libraries: Libraries = (), taxonomy: PathLike | None = None
) -> Findings:
    """Find every fault of a rulebook, and run its worked examples."""
    return check(locate(rules, libraries), Path(taxonomy) if taxonomy else None)


def release(folder: PathLike, taxonomy: PathLike | None = None) -> Book:
    """Seal a draft, unless a check fails or a figure is provisional."""
    path = Path(folder) / COVER
    if not path.is_file():
        raise refuse(f"This folder has no {COVER}.", "Name the draft's own folder.", str(folder))
    findings = check_rules(folder, (), taxonomy)
    if findings.book is None or findings.problems:
        raise Unfit(*findings.problems)
    if findings.book.seal:
        cure = f'To change it, start a draft: littoral rules new "{folder}" NEW-FOLDER'
        raise refuse(f"{findings.book.cover.label} is released already.", cure)
    book = findings.book
    if problems := list(unfit_for_release(book)):
        raise Unfit(*problems)
    uses_taxa = any(entry.value.community for entry in book.entries.values())
    taxa = (
        hierarchy_of(checklist_for(book, Path(taxonomy) if taxonomy else None)) if uses_taxa else {}
    )
    seal = Seal(
        format=FORMAT,
        sha256=Seal.hash_of(book.meaning, taxa),
        released_on=date.today().isoformat(),
        meaning=book.meaning,
        built_on=tuple(
            {Path(file.file).name: file.text for file in (layer.cover_file, *layer.parts)}
            for layer in book.layers[:-1]
        ),
        taxa=taxa,
    )
    document = book.layers[-1].cover_file
    line, column = document.places[("status",)]
    start_of = sum(len(text) + 1 for text in document.lines[: line - 1]) + column - 1
    text = document.text[:start_of] + re.sub("draft", "released", document.text[start_of:], count=1)
    # The seal goes first: a draft with a seal beside it is still a draft.
    for target, contents in ((path.with_name(SEAL), seal.as_json()), (path, text)):
        with whole_file(target) as scratch:
            scratch.write_text(contents, encoding="utf-8", newline="\n")
    sealed = check(Path(folder), thorough=False)
    if sealed.book is None or sealed.faults:
        raise Refusal(*sealed.faults)
    return sealed.book
