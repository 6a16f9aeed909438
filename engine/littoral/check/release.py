"""Releasing a draft: checking that it is fit, and sealing it."""

from collections.abc import Iterator
from datetime import date
from pathlib import Path

from littoral.check.findings import check, checklist_for, clashes, score_file, sound
from littoral.files import shipped, whole_file
from littoral.kinds.common.evidence import Source
from littoral.problems import Problem, Refusal, refuse
from littoral.rulebook.book import Book
from littoral.rulebook.cover import COVER
from littoral.rulebook.library import versions
from littoral.rulebook.seal import FORMAT, SEAL, Seal, read_seal
from littoral.taxa.checklist import hierarchy_of
from littoral.yaml import Document, pieces


class NotReleasable(Refusal):
    """A draft could be read, but failed a check that a release must pass."""


def release_draft(folder: Path, taxonomy: Path | None) -> Book:
    if not (folder / COVER).is_file():
        raise refuse(f"This folder has no {COVER}.", "Name the draft's own folder.", str(folder))
    findings = check(folder, taxonomy)
    if (book := findings.book) is None or findings.problems:
        raise NotReleasable(*findings.problems)
    if book.seal:
        cure = f'To change it, start a draft: littoral rules new "{folder}" NEW-FOLDER'
        raise refuse(f"{book.cover.label} is released already.", cure)
    taxa = hierarchy_of(checklist_for(book, taxonomy)) if book.reads_taxa(*book.entries) else {}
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
    if problems := [*_provisional(book), *clashes(book), *_name_taken(book, seal)]:
        raise NotReleasable(*problems)
    # The seal goes first: a draft with a seal beside it is still a draft.
    for name, text in ((SEAL, seal.as_json()), (COVER, _as_released(book.layers[-1].cover_file))):
        with whole_file(folder / name) as scratch:
            scratch.write_text(text, encoding="utf-8", newline="\n")
    return sound(folder)


def _provisional(book: Book) -> Iterator[Problem]:
    cure = "Check it against its source, and mark it published or inferred."
    holders = [(e.value, e.problem, f"A figure of '{e.name}'") for e in book.entries.values()]
    for holder, problem, figure in *holders, (book.used_cover, book.cover_problem, "This figure"):
        for item, key_path in pieces(holder):
            if isinstance(item, Source) and item.evidence == "provisional":
                yield problem(key_path, f"{figure} is provisional.", cure)
    for name, table in book.scores.items():
        if table.evidence == "provisional":
            key_path = "scores", name, "evidence"
            yield score_file(book, name).problem(key_path, "These scores are provisional.", cure)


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
