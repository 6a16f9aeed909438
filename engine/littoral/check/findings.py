"""Every check of a rulebook, gathered."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from littoral.check.direction import wrong_way
from littoral.check.examples import failed_examples
from littoral.check.ranges import impossible_on_cover, off_the_scale
from littoral.check.units import mixed_units
from littoral.kinds.common.scores import shipped_names, shipped_scores
from littoral.problems import Problem, Refusal, choose_from
from littoral.rulebook.book import Book
from littoral.rulebook.cover import TAXA
from littoral.rulebook.jurisdictions import places_in
from littoral.rulebook.load import Files, examine, in_order
from littoral.rulebook.versions import Version, versions
from littoral.taxa.changes import AmendedChecklist
from littoral.taxa.checklist import Checklist, as_sealed, shipped_checklist
from littoral.taxa.extend import load_checklist
from littoral.yaml import Document, KeyPath


def checklist_for(book: Book, taxonomy: Path | None = None) -> Checklist:
    """Give the checklist that a rulebook runs on, with any taxonomy of the user's over it."""
    return load_checklist(taxonomy, _own_checklist(book))


@lru_cache(maxsize=8)
def _own_checklist(book: Book) -> Checklist:
    today = shipped_checklist()
    if book.cover.taxa:
        today = AmendedChecklist(today, book.cover.taxa).checklist
    return as_sealed(book.seal.taxa, today) if book.seal and book.seal.taxa else today


@dataclass(frozen=True)
class Findings:
    """A fault stops every command. A failed example stops only a release."""

    book: Book | None
    faults: list[Problem]
    failed_examples: list[Problem]

    @property
    def problems(self) -> list[Problem]:
        return [*self.faults, *self.failed_examples]


def check(
    folder: Path,
    taxonomy: Path | None = None,
    thorough: bool = True,
    files: Files | None = None,
    checklist_of: Callable[[Book], Checklist] | None = None,
) -> Findings:
    """Find a rulebook's faults and, if `thorough`, run its worked examples.

    `files` stand in for the folder's, and `checklist_of` for the taxonomy.
    """
    book, faults = examine(folder, files=files)
    if book is None:
        return Findings(None, in_order(faults), [])
    checklist = cache(lambda: checklist_of(book) if checklist_of else checklist_for(book, taxonomy))
    if book.cover.in_force or book.cover.status == "released":
        faults += _clashing_dates(book)
    # A release passed the checks of its day, and a check added since must not stop it.
    if book.seal is None or faults:
        faults += [*_faulty_taxa(book)] or _missing_taxa(book, checklist)
        for own in book.contexts.values():
            faults += [*mixed_units(own), *wrong_way(own), *own.value.rule.likely_slips(own)]
        faults += _impossible_figures(book, faults)
    failures = list(failed_examples(book, checklist)) if thorough and not faults else []
    return Findings(book, in_order(faults), failures)


def _impossible_figures(book: Book, faults: list[Problem]) -> list[Problem]:
    """A figure that has a fault already needs no second."""
    found = [*impossible_on_cover(book)]
    found += (problem for own in book.contexts.values() for problem in off_the_scale(own))
    places = {(fault.file, fault.line) for fault in faults}
    return [problem for problem in found if (problem.file, problem.line) not in places]


def sound(folder: Path, taxonomy: Path | None = None) -> Book:
    """Load a rulebook, or refuse if it has any fault."""
    findings = check(folder, taxonomy, thorough=False)
    if findings.book is None or findings.faults:
        raise Refusal(*findings.faults)
    return findings.book


def score_file(book: Book, name: str) -> Document:
    """Give the file in which a table of scores is written."""
    for layer in reversed(book.layers):
        if name in layer.cover.scores:
            return layer.cover_file
    return shipped_scores(name)[1] if name in shipped_names() else book.layers[-1].cover_file


def _faulty_taxa(book: Book) -> Iterator[Problem]:
    if not book.cover.taxa:
        return
    files = [layer.taxa_file for layer in reversed(book.layers) if layer.taxa_file]
    for fault in AmendedChecklist(shipped_checklist(), book.cover.taxa).faults:
        file = next((f for f in files if fault.key_path in f.places), book.layers[-1].cover_file)
        yield file.problem(fault.key_path, fault.what, fault.cure)


def _missing_taxa(book: Book, checklist: Callable[[], Checklist]) -> Iterator[Problem]:
    named: list[tuple[str, Document, KeyPath]] = []
    for name, group in book.groups.items():
        file = book.group_files[name]
        for key, taxa in (("taxa", group.taxa), ("except", group.exceptions)):
            named += [(taxon, file, ("groups", name, key, i)) for i, taxon in enumerate(taxa)]
    for name, table in book.scores.items():
        file = score_file(book, name)
        named += [(taxon, file, ("scores", name, *key_path)) for taxon, key_path in table.named()]
    for taxon, file, key_path in named:
        if checklist().accepted(taxon) is None:
            cure = f"{choose_from(taxon, checklist().names)} Or add it in {TAXA}."
            yield file.problem(key_path, f"'{taxon}' is not in the checklist.", cure)


def _are_rivals(own: Version, other: Version) -> bool:
    """Say whether another version is a release of the same rules for the same places."""
    is_correction = own.cover.corrects == other.cover.label or other.corrects(own)
    return (
        other.is_released
        and other.cover.name == own.cover.name
        and other.places == places_in(own.cover.jurisdiction)
        # A copy of the same version is no rival.
        and other.cover.version != own.cover.version
        and not is_correction
    )


def _clashing_dates(book: Book) -> Iterator[Problem]:
    """Compare dates with the released versions in the folders beside this one."""
    own = Version(book.layers[-1].folder.resolve(), book.cover)
    for other in versions(own.folder.parent, depth=1, strict=False):
        if not _are_rivals(own, other):
            continue
        first, second = sorted((own, other), key=lambda version: version.start)
        if first.start == second.start:
            cure = "Give it dates of its own, such as 'in_force: {from: 2030-04-01}'."
        elif first.until and first.until >= second.start:
            cure = f"End {first.cover.label} before {second.start}, with 'until:'."
        else:
            continue
        dates = other.cover.in_force or "with no dates"
        what = f"Its dates in force overlap those of {other.cover.label}, in force {dates}."
        yield book.layers[-1].cover_file.problem(("in_force",), what, cure)
