"""Reading a rulebook's folder, joining it to those that it builds on, and testing its seal."""

from collections.abc import Callable, Container, Iterable
from functools import cache, partial
from pathlib import Path
from typing import Any

from littoral.files import shipped
from littoral.problems import Problem, Refusal
from littoral.rulebook.book import Book, Entry, Layer
from littoral.rulebook.cover import COVER, INHERITED, Group, Groups
from littoral.rulebook.faults import find_faults
from littoral.rulebook.kinds import Value
from littoral.rulebook.library import find, parse_cover, versions
from littoral.rulebook.scores import ScoreTable, shipped_names, shipped_scores
from littoral.rulebook.seal import SEAL, Seal, read_seal
from littoral.yamlfile import Document, parse_yaml, read_yaml

LIMIT_BASES = 20


class _Anything:
    """Stands for the names in a file that could not be read at all."""

    def __contains__(self, name: object) -> bool:
        return True


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(set(problems), key=lambda p: (p.file, p.line or 0, p.column or 0, p.what))


def load(folder: Path) -> Book:
    """Give a rulebook whose every name, level and class is sound, or refuse with its faults."""
    book, problems = examine(folder)
    if book is None or problems:
        raise Refusal(*in_order(problems))
    return book


def examine(folder: Path, trust_seal: bool = False) -> tuple[Book | None, list[Problem]]:
    """Give as much of a rulebook as can be read, and all its faults of structure."""
    reader = _Reader()
    reader.gather(folder, ())
    entries, unreadable = reader.entries()
    if reader.lost_a_cover:
        return None, reader.problems
    layers, seal = tuple(reader.layers.values()), reader.seals.get(folder.resolve())
    book = _bind(layers, entries, reader.seals, seal)
    problems = reader.problems + find_faults(book, unreadable)
    if not problems:
        for i, (here, layer) in enumerate(reader.layers.items(), 1):
            if layer.cover.status == "released" and here in reader.on_disk:
                if i < len(layers):
                    problems += examine(layer.folder)[1]
                elif not trust_seal:
                    problems += _broken_seal(book)
    return book, problems


class _Reader:
    def __init__(self) -> None:
        self.layers: dict[Path, Layer] = {}
        self.seals: dict[Path, Seal] = {}
        self.on_disk: set[Path] = set()
        self.documents: list[tuple[list[Document], Layer | None]] = []
        self.problems: list[Problem] = []
        self.lost_a_cover = self.lost_a_file = False

    def gather(self, folder: Path, above: tuple[Path, ...]) -> None:
        """Add a folder's layer, after those that it builds on."""
        here = folder.resolve()
        self.on_disk.add(here)
        names = (file.name for file in folder.iterdir() if file.suffix.lower() in (".yaml", ".yml"))
        files = {name: partial(read_yaml, folder / name) for name in names if name[0] != "."}
        layer = self._layer(folder, files)
        try:
            if layer and layer.cover.status == "released" and (folder / SEAL).is_file():
                self.seals[here] = read_seal(folder)
            if layer and layer.cover.builds_on:
                self._bases(layer, (*above, here))
        except Refusal as refusal:
            self.problems += refusal.problems
            self.lost_a_cover = True
        if layer:
            self.layers[here] = layer

    def _bases(self, layer: Layer, above: tuple[Path, ...]) -> None:
        if seal := self.seals.get(above[-1]):
            for i, texts in enumerate(seal.built_on):
                within = layer.folder / SEAL / str(i + 1)
                files = {n: partial(parse_yaml, text, str(within / n)) for n, text in texts.items()}
                if base := self._layer(within, files):
                    self.layers[within] = base
            return
        for i, wanted in enumerate(layer.cover.builds_on):
            try:
                folder = find_beside(wanted, layer.folder)
                if folder.resolve() in above or len(above) > LIMIT_BASES:
                    what = (
                        f"Rulebooks cannot build on each other in a circle, or {LIMIT_BASES} deep."
                    )
                    raise Refusal(Problem(what, "Take this one out."))
            except Refusal as refusal:
                first = refusal.problems[0]
                raise Refusal(
                    layer.cover_file.problem(("builds_on", i), first.what, first.cure)
                ) from None
            if folder.resolve() not in self.layers:
                self.gather(folder, above)

    def _layer(self, folder: Path, files: dict[str, Any]) -> Layer | None:
        read: dict[str, Callable[[], Document]] = files
        parts, layer = [], None
        for name in sorted(read.keys() - {COVER}):
            try:
                parts.append(read[name]())
            except Refusal as refusal:
                self.problems += refusal.problems
                self.lost_a_file = True
        try:
            cover_file = read[COVER]()
            layer = Layer(folder, parse_cover(cover_file), cover_file, tuple(parts))
        except Refusal as refusal:
            self.problems += refusal.problems
            self.lost_a_cover = True
            if any(problem.cure.startswith("Install a newer") for problem in refusal.problems):
                raise
        if layer is None:
            self.documents.append((parts, None))
        return layer

    def entries(self) -> tuple[dict[str, Entry], Container[str] | None]:
        """Give the values that can be read, and the names of any that cannot."""
        entries: dict[str, Entry] = {}
        unreadable: set[str] = set()
        for parts, layer in (*self.documents, *((list(x.parts), x) for x in self.layers.values())):
            own: dict[str, Document] = {}
            for document in parts:
                self.problems += document.repeats
                for name in document.data:
                    if name in own:
                        what = f"'{name}' is repeated: it is also in {Path(own[name].file).name}."
                        cure = "Keep only one, and keep spare copies outside the rulebook's folder."
                        self.problems.append(document.problem((name,), what, cure))
                    own[name] = document
                    try:
                        value = document.parse(Value, name)
                    except Refusal as refusal:
                        self.problems += refusal.problems
                        unreadable.add(name)
                    else:
                        if layer:
                            entries[name] = Entry(name, value, document, layer)
        return entries, _Anything() if self.lost_a_file else unreadable or None


def find_beside(wanted: str, folder: Path) -> Path:
    """Look beside the rulebook first, so that a user's library works as the shipped one does."""
    if (folder / wanted / COVER).is_file():
        return folder / wanted
    if "@" not in wanted:
        what = f"'{wanted}' has no version, so its meaning could change from day to day."
        raise Refusal(Problem(what, "Write it as name@version, or give a folder."))
    name = wanted.rpartition("@")[0]
    shelves = folder.resolve().parent, folder.resolve().parent.parent / name
    beside = versions(*(shelf for shelf in shelves if shelf.is_dir()), depth=1, strict=False)
    return next((other.folder for other in beside if other.cover.label == wanted), None) or find(
        wanted
    )


@cache
def _shipped_groups() -> tuple[Groups, Document]:
    document = read_yaml(shipped("taxonomy") / "groups.yaml")
    return document.parse(Groups), document


def _bind(
    layers: tuple[Layer, ...], entries: dict[str, Entry], seals: dict[Path, Seal], own: Seal | None
) -> Book:
    groups, groups_file = _shipped_groups()
    group_files = dict.fromkeys(groups.groups, groups_file)
    joined: dict[str, Any] = {"sources": {}, "classes": {}, "groups": dict(groups.groups)}
    for layer in layers:
        if seal := seals.get(layer.folder.resolve()):
            sealed = seal.meaning["cover"].get("groups", {})
            joined["groups"] |= {name: Group.model_validate(data) for name, data in sealed.items()}
        for key in ("sources", "classes", "groups"):
            joined[key] |= getattr(layer.cover, key)
        for key in layer.cover.model_fields_set.intersection(INHERITED):
            joined[key] = getattr(layer.cover, key)
        group_files |= dict.fromkeys(layer.cover.groups, layer.cover_file)
    joined["scores"] = _scores(layers, entries, seals)
    return Book(layers[-1].cover.model_copy(update=joined), entries, layers, group_files, own)


def _scores(
    layers: tuple[Layer, ...], entries: dict[str, Entry], seals: dict[Path, Seal]
) -> dict[str, ScoreTable]:
    """Take each table from a cover sheet or a seal, and only failing those from the taxonomy."""
    tables: dict[str, ScoreTable] = {}
    for layer in layers:
        seal = seals.get(layer.folder.resolve())
        sealed = seal.meaning["cover"].get("scores", {}) if seal else {}
        tables |= {name: ScoreTable.model_validate(data) for name, data in sealed.items()}
        tables |= layer.cover.scores
    used = {rule.scores for entry in entries.values() if (rule := entry.value.over_taxa)}
    lacking = [name for name in shipped_names() if name in used and name not in tables]
    return tables | {name: shipped_scores(name)[0] for name in lacking}


def _broken_seal(book: Book) -> list[Problem]:
    folder, label = book.layers[-1].folder, book.cover.label
    if book.seal is None:
        cure = f'Change this to draft, then run: littoral rules release "{folder}"'
        return [book.cover_problem(("status",), "This says released, but it has no seal.", cure)]
    cure = (
        f'To keep the edit, start a draft: littoral rules new "{folder}" NEW-FOLDER. '
        "Then put this version back as it was."
    )
    problems = []
    for part, now in book.meaning.items():
        then = book.seal.meaning.get(part, {})
        changed = [key for key in {**then, **now} if then.get(key) != now.get(key)]
        for key in changed:
            what = f"{label} is released and sealed, but '{key}' has changed since."
            is_value = part == "values" and key in book.entries
            problems.append(
                book.entries[key].problem((), what, cure)
                if is_value
                else book.cover_problem((key,), what, cure)
            )
    return problems
