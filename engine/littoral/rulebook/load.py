"""Reading a rulebook's folder, joining it to those that it builds on, and testing its seal."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from functools import cache, partial
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from littoral.files import shipped
from littoral.kinds.common.catches import Group
from littoral.kinds.common.scores import ScoreTable, shipped_names, shipped_scores
from littoral.kinds.value import Value, value_model
from littoral.problems import Problem, Refusal, refuse
from littoral.rulebook.book import Book, Entry, Layer
from littoral.rulebook.cover import COVER, FORMAT, INHERITED, TAXA, Cover, Groups
from littoral.rulebook.faults import find_faults
from littoral.rulebook.library import find
from littoral.rulebook.seal import SEAL, Seal, read_seal
from littoral.rulebook.versions import parse_cover, shipped_versions, versions
from littoral.taxa.changes import TaxonChanges, TaxonChangesFile
from littoral.yaml import Document, NewerFormat, parse_yaml, read_yaml, require_format

LIMIT_BASES = 20
# The lists on a cover sheet that are added to those of the rulebooks built on.
_JOINED = ("sources", "classes", "groups", "scores", "taxa")
_NEEDED_BY_RULES = ("builds_on", *_JOINED, *INHERITED)

# How to read each of a rulebook's files, by its name.
Files = Mapping[str, Callable[[], Document]]


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(set(problems), key=lambda p: (p.file, p.line or 0, p.column or 0, p.what))


def from_texts(folder: Path, texts: Mapping[str, str]) -> Files:
    return {name: partial(parse_yaml, text, str(folder / name)) for name, text in texts.items()}


def is_taxa_file(document: Document) -> bool:
    """A file of values may have the same name, but has no format."""
    return Path(document.file).name.lower() == TAXA and isinstance(document.data.get("format"), str)


def load(folder: Path, trust_seal: bool = False, files: Files | None = None) -> Book:
    """Give a rulebook whose every name, level and class is sound, or refuse with its faults."""
    book, problems = examine(folder, trust_seal, files)
    if book is None or problems:
        raise Refusal(*in_order(problems))
    return book


def examine(
    folder: Path, trust_seal: bool = False, files: Files | None = None
) -> tuple[Book | None, list[Problem]]:
    """Give as much of a rulebook as can be read, and all its faults of structure.

    `files` stand in for those in the folder.
    """
    loader = _Loader()
    loader.gather(folder, (), files)
    if loader.lost_a_cover:
        return None, loader.problems
    book = loader.book()
    unreadable = _Anything() if loader.lost_a_file else loader.unreadable or None
    if problems := loader.problems + find_faults(book, unreadable):
        return book, problems
    for base in book.layers[:-1]:
        # One that is stored inside a seal has no folder of its own.
        if base.cover.status == "released" and base.folder.is_dir():
            problems += examine(base.folder)[1]
    if book.cover.status == "released" and not trust_seal:
        problems += _broken_seal(book)
    return book, problems


def find_beside(wanted: str, folder: Path) -> Path:
    """Look beside the rulebook first, so that a user's library works as the shipped one does."""
    if (folder / wanted / COVER).is_file():
        return folder / wanted
    if "@" not in wanted:
        what = f"'{wanted}' has no version, so its meaning could change from day to day."
        raise refuse(what, "Write it as name@version, or give a folder.")
    parent = folder.resolve().parent
    shelves = filter(Path.is_dir, (parent, parent.parent / wanted.rpartition("@")[0]))
    near = (*versions(*shelves, depth=1, strict=False), *shipped_versions())
    alike = [other for other in near if other.cover.label == wanted]
    # A draft never stands in for a release that has its name.
    return min(alike, key=lambda v: v.cover.status == "draft").folder if alike else find(wanted)


class _Anything:
    """Stands for the names in a file that could not be read at all."""

    def __contains__(self, name: object) -> bool:
        return True


class _Loader:
    """Reads on past each fault, so that all can be reported at once."""

    def __init__(self) -> None:
        # By folder, each after those that it builds on.
        self.layers: dict[Path, Layer] = {}
        self.seals: dict[Path, Seal] = {}
        self.entries: dict[str, Entry] = {}
        self.unreadable: set[str] = set()
        self.problems: list[Problem] = []
        self.lost_a_cover = self.lost_a_file = False

    def gather(self, folder: Path, above: tuple[Path, ...], files: Files | None = None) -> None:
        """Add a folder's layer, after those that it builds on. Those `above` build on it."""
        here = folder.resolve()
        layer = self._layer(folder, files or self._files(folder))
        if layer is None or (above and self._has_release(layer)):
            return
        with self._noting_a_lost_cover():
            if layer.cover.status == "released" and (folder / SEAL).is_file():
                self.seals[here] = read_seal(folder)
                self._sealed_bases(layer, self.seals[here])
            else:
                self._bases(layer, (*above, here))
        self._add(here, layer)

    def _add(self, key: Path, layer: Layer) -> None:
        self.layers[key] = layer
        for name, (document, value) in self._values(layer.parts).items():
            if value:
                self.entries[name] = Entry(name, value, document, layer)
            else:
                self.unreadable.add(name)

    @contextmanager
    def _noting_a_lost_cover(self) -> Iterator[None]:
        try:
            yield
        except NewerFormat:
            # What else looks like a fault may be sound in that format.
            raise
        except Refusal as refusal:
            self.problems += refusal.problems
            self.lost_a_cover = True

    def _files(self, folder: Path) -> Files:
        names = {file.name for file in folder.glob("[!.]*") if file.name.lower() != COVER}
        for name in names:
            if name.lower().endswith(".yaml.txt") and name[:-4] not in names | {COVER}:
                what = "This file would be ignored, because its name ends in .txt."
                self.problems.append(Problem(what, f"Rename it {name[:-4]}.", str(folder / name)))
        own = (name for name in names if name.lower().endswith((".yaml", ".yml")))
        return {name: partial(read_yaml, folder / name) for name in (COVER, *own)}

    def _has_release(self, layer: Layer) -> bool:
        """A release met again, inside a seal or on disk, must not undo what replaced its values."""
        return layer.cover.status == "released" and any(
            (other.cover.label, other.cover.status) == (layer.cover.label, "released")
            for other in self.layers.values()
        )

    def _sealed_bases(self, layer: Layer, seal: Seal) -> None:
        if not layer.cover.builds_on:
            return
        for i, texts in enumerate(seal.built_on, 1):
            within = layer.folder / SEAL / str(i)
            files = from_texts(within, {COVER: "", **texts})
            if (base := self._layer(within, files)) and not self._has_release(base):
                self._add(within, base)

    def _bases(self, layer: Layer, above: tuple[Path, ...]) -> None:
        for i, wanted in enumerate(layer.cover.builds_on):
            at = partial(layer.cover_file.problem, ("builds_on", i))
            try:
                folder = find_beside(wanted, layer.folder)
            except Refusal as refusal:
                raise Refusal(at(refusal.problems[0].what, refusal.problems[0].cure)) from None
            if folder.resolve() in above or len(above) > LIMIT_BASES:
                what = f"Rulebooks cannot build on each other in a circle, or {LIMIT_BASES} deep."
                raise Refusal(at(what, "Take this one out."))
            if folder.resolve() not in self.layers:
                self.gather(folder, above)

    def _layer(self, folder: Path, files: Files) -> Layer | None:
        parts = []
        for name in sorted(files.keys() - {COVER}):
            try:
                parts.append(files[name]())
            except Refusal as refusal:
                self.problems += refusal.problems
                self.lost_a_file = True
        taxa_file = next(filter(is_taxa_file, parts), None)
        parts = [part for part in parts if part is not taxa_file]
        with self._noting_a_lost_cover():
            document = files[COVER]()
            cover = self._cover(document)
            if taxa_file:
                require_format(taxa_file, FORMAT)
                changes = cover.taxa | taxa_file.parse(TaxonChangesFile)
                cover = cover.model_copy(update={"taxa": changes})
            return Layer(folder, cover, document, tuple(parts), taxa_file)
        # With no cover the values are of no use, but their faults are still worth telling.
        self._values(parts)
        return None

    def _cover(self, document: Document) -> Cover:
        try:
            return parse_cover(document)
        except Refusal as refusal:
            if isinstance(refusal, NewerFormat) or not (cover := _salvaged(document)):
                raise
            self.problems += refusal.problems
            return cover

    def _values(self, parts: Iterable[Document]) -> dict[str, tuple[Document, Value | None]]:
        values: dict[str, tuple[Document, Value | None]] = {}
        for document in parts:
            self.problems += document.repeats
            for name in document.data:
                if name in values:
                    what = f"'{name}' is repeated: it is also in {Path(values[name][0].file).name}."
                    cure = "Keep only one, and keep spare copies outside the rulebook's folder."
                    self.problems.append(document.problem((name,), what, cure))
                try:
                    values[name] = document, document.parse(value_model(), name)
                except Refusal as refusal:
                    self.problems += refusal.problems
                    values[name] = document, None
        return values

    def book(self) -> Book:
        """Join the layers, each over those that it builds on."""
        layers = tuple(self.layers.values())
        groups, groups_file = _shipped_groups()
        group_files = dict.fromkeys(groups.groups, groups_file)
        joined: dict[str, Any] = {key: {} for key in _JOINED}
        joined |= {"groups": dict(groups.groups), "taxa": TaxonChanges()}
        for here, layer in self.layers.items():
            # A release keeps the groups and scores of its day, whatever the taxonomy says now.
            sealed = self.seals[here].meaning["cover"] if here in self.seals else {}
            for key, model in ("groups", Group), ("scores", ScoreTable):
                joined[key] |= {n: model.model_validate(d) for n, d in sealed.get(key, {}).items()}
            for key in _JOINED:
                joined[key] |= getattr(layer.cover, key)
            for key in layer.cover.model_fields_set.intersection(INHERITED):
                joined[key] = getattr(layer.cover, key)
            named = *sealed.get("groups", ()), *layer.cover.groups
            group_files |= dict.fromkeys(named, layer.cover_file)
        used = {name for entry in self.entries.values() for name in entry.value.rule.score_tables()}
        for name in shipped_names():
            if name in used and name not in joined["scores"]:
                joined["scores"][name] = shipped_scores(name)[0]
        cover = layers[-1].cover.model_copy(update=joined)
        seal = self.seals.get(layers[-1].folder.resolve())
        return Book(cover, self.entries, layers, group_files, seal)


def _salvaged(document: Document) -> Cover | None:
    """Give enough of a faulty cover sheet to check the rules by, unless they need what is wrong."""
    needed = {key: item for key, item in document.data.items() if key in _NEEDED_BY_RULES}
    strays = document.data.keys() - Cover.model_fields.keys()
    misspelt = any(get_close_matches(key.lower(), _NEEDED_BY_RULES) for key in strays)
    repeated = any(repeat.excerpt.startswith(_NEEDED_BY_RULES) for repeat in document.repeats)
    if misspelt or repeated or not needed:
        return None
    stand_ins = {"format": FORMAT, "name": "", "version": "", "title": "", "status": "draft"}
    try:
        return Cover.model_validate(stand_ins | needed)
    except ValidationError:
        return None


@cache
def _shipped_groups() -> tuple[Groups, Document]:
    document = read_yaml(shipped("taxonomy") / "groups.yaml")
    require_format(document, FORMAT)
    return document.parse(Groups), document


def _broken_seal(book: Book) -> Iterator[Problem]:
    folder = book.layers[-1].folder
    if book.seal is None:
        cure = f'Change this to draft, then run: littoral rules release "{folder}"'
        yield book.cover_problem(("status",), "This says released, but it has no seal.", cure)
        return
    cure = (
        f'To keep the edit, start a draft: littoral rules new "{folder}" NEW-FOLDER. '
        "Then put this version back as it was."
    )
    for part, now in book.meaning.items():
        then = book.seal.meaning.get(part, {})
        for key in then | now:
            if then.get(key) == now.get(key):
                continue
            what = f"{book.seal.label} is released and sealed, but '{key}' has changed since."
            if part == "values" and key in book.entries:
                yield book.entries[key].problem((), what, cure)
            else:
                yield book.cover_problem((key,), what, cure)
