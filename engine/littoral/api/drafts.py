"""The life of a version: finding it, starting a draft, checking it and releasing it."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime
from pathlib import Path

from littoral.check.findings import Findings, check, checklist_for, sound, unfit_for_release
from littoral.files import PathLike, is_vacant, shipped, whole_file, whole_folder
from littoral.problems import Problem, Refusal, refuse
from littoral.rulebook.book import Book
from littoral.rulebook.consolidate import write_draft
from littoral.rulebook.cover import COVER
from littoral.rulebook.library import Version, find, versions
from littoral.rulebook.load import load
from littoral.rulebook.seal import FORMAT, SEAL, Seal, read_seal
from littoral.taxa.sealed import hierarchy_of
from littoral.yaml import Document

Libraries = Sequence[PathLike]
UNEXPLAINED = "Started as a copy. No reason for any change has been recorded."


class Unfit(Refusal):
    """A check failed, where the input itself could be read."""


def locate(rules: PathLike, libraries: Libraries = (), on: date | str | None = None) -> Path:
    try:
        day = date.fromisoformat(on) if isinstance(on, str) else on
    except ValueError:
        raise refuse(f"'{on}' is not a date.", "Write it like this: 2027-04-01.") from None
    if isinstance(day, datetime):
        day = day.date()
    return find(rules, [Path(library) for library in libraries], day)


def list_rules(libraries: Libraries = ()) -> list[Version]:
    return list(versions(*map(Path, libraries), shipped("rules")))


def new_draft(rules: PathLike, folder: PathLike, libraries: Libraries = ()) -> Path:
    """Write a complete copy of a rulebook, as a draft whose version is the folder's name."""
    # An edit made by mistake in a sealed version is carried into the draft.
    book = load(locate(rules, libraries), trust_seal=True)
    if not is_vacant(target := Path(folder)):
        raise refuse("There is something here already.", "Name a new folder.", str(target))
    fresh = {
        "status": "draft",
        "derived_from": book.cover.label,
        "changes": UNEXPLAINED,
        "corrects": None,
        "in_force": None,
    }
    with whole_folder(target) as scratch:
        write_draft(book, scratch, version=target.resolve().name, **fresh)
    return target


def check_rules(
    rules: PathLike, libraries: Libraries = (), taxonomy: PathLike | None = None
) -> Findings:
    """Find every fault of a rulebook, and run its worked examples."""
    return check(locate(rules, libraries), Path(taxonomy) if taxonomy else None)


def release(folder: PathLike, taxonomy: PathLike | None = None) -> Book:
    """Seal a draft, unless a check fails or a figure is provisional."""
    path, own_taxa = Path(folder), Path(taxonomy) if taxonomy else None
    if not (path / COVER).is_file():
        raise refuse(f"This folder has no {COVER}.", "Name the draft's own folder.", str(folder))
    findings = check(path, own_taxa)
    if (book := findings.book) is None or findings.problems:
        raise Unfit(*findings.problems)
    if book.seal:
        cure = f'To change it, start a draft: littoral rules new "{folder}" NEW-FOLDER'
        raise refuse(f"{book.cover.label} is released already.", cure)
    seal = _seal(book, own_taxa)
    if problems := [*unfit_for_release(book), *_name_taken(book, seal)]:
        raise Unfit(*problems)
    # The seal goes first: a draft with a seal beside it is still a draft.
    for name, text in ((SEAL, seal.as_json()), (COVER, _as_released(book.layers[-1].cover_file))):
        with whole_file(path / name) as scratch:
            scratch.write_text(text, encoding="utf-8", newline="\n")
    return sound(path)


def _seal(book: Book, taxonomy: Path | None) -> Seal:
    uses_taxa = any(entry.value.reads_taxa for entry in book.entries.values())
    taxa = hierarchy_of(checklist_for(book, taxonomy)) if uses_taxa else {}
    return Seal(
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


def _name_taken(book: Book, seal: Seal) -> Iterator[Problem]:
    """Results cite a name and version, so these must never come to mean something else."""
    here = book.layers[-1].folder.resolve()
    others = *versions(here.parent, depth=1, strict=False), *versions(shipped("rules"))
    for other in others:
        if other.cover.label == seal.label and (other.folder / SEAL).is_file():
            earlier = read_seal(other.folder)
            if earlier.label == seal.label and earlier.sha256 != seal.sha256:
                what = f"{seal.label} was released on {earlier.released_on} with another meaning."
                yield book.cover_problem(("version",), what, "Give this one a new version.")
                return


def _as_released(cover: Document) -> str:
    """Change the one word, so that the author's comments and layout stay."""
    line, column = cover.places[("status",)]
    start = sum(len(text) + 1 for text in cover.lines[: line - 1]) + column - 1
    return cover.text[:start] + cover.text[start:].replace("draft", "released", 1)
