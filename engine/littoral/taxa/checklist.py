"""The checklist: every taxon, in an order that makes "inside" a comparison of two numbers."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from itertools import compress
from pathlib import Path
from typing import Annotated

import numpy as np
import ryaml
from pydantic import AfterValidator, Field

from littoral.arrays import Bools, Floats
from littoral.files import shipped
from littoral.problems import choose_from, listed, refuse
from littoral.taxa.words import key, ranks
from littoral.yaml import Fault, Model, dump_yaml, plain_data, read_yaml, require_format

FORMAT = 1
LIMIT_DEPTH = 60
# Each taxon's rank and parent, as a released rulebook stores them.
Hierarchy = dict[str, tuple[str | None, str | None]]


def _rank(rank: str) -> str:
    if rank not in ranks().ranks:
        raise Fault(f"'{rank}' is not a rank.", choose_from(rank, ranks().ranks))
    return rank


class Taxon(Model):
    """One entry of a checklist: its place, and the codes and other names that mean it."""

    rank: Annotated[str, AfterValidator(_rank)] | None = None
    parent: str | None = None
    # The agency whose dictionary bears out the name and its place.
    checked: str | None = None
    code: str | None = None
    # The Furse codes of taxa that were made its synonyms.
    other_codes: tuple[str, ...] = ()
    maitland: str | None = None
    nbn: tuple[str, ...] = ()
    synonyms: tuple[str, ...] = ()


class TaxonFile(Model):
    """A file of the checklist, or an agency's own taxonomy."""

    format: int = Field(ge=1)
    title: str
    credit: str | None = None
    taxa: dict[str, Taxon]


def read_taxa(path: Path) -> dict[str, Taxon]:
    document = read_yaml(path)
    require_format(document, FORMAT)
    return document.parse(TaxonFile).taxa


def read_shipped_taxa(path: Path) -> dict[str, Taxon]:
    """Every run reads these long files, so they get a parser that is quick but keeps no places."""
    try:
        return TaxonFile.model_validate(ryaml.loads(path.read_text(encoding="utf-8"))).taxa
    except ValueError as error:
        raise refuse(f"This cannot be read: {error}", "Correct it.", str(path)) from None


def taxa_as_yaml(taxa: Mapping[str, Taxon], title: str) -> str:
    plain = {name: plain_data(taxon) for name, taxon in taxa.items()}
    return dump_yaml({"format": FORMAT, "title": title, "taxa": plain})


class Checklist:
    """The tree of taxa, numbered in a depth-first walk, so that all inside one follow it."""

    def __init__(
        self, taxa: Mapping[str, Taxon], file: str = "", base: "Checklist | None" = None
    ) -> None:
        """`base` is the checklist that an agency's `file` was laid over to make this one."""
        self.taxa, self.file, self.base = taxa, file, base
        children: dict[str | None, list[str]] = defaultdict(list)
        for name, taxon in taxa.items():
            if taxon.parent is not None and taxon.parent not in taxa:
                what = f"The parent of '{name}', '{taxon.parent}', is not a known taxon."
                raise refuse(what, choose_from(taxon.parent, taxa), file)
            children[taxon.parent].append(name)
        self.names: list[str] = []
        ends: dict[str, int] = {}

        def walk(name: str, depth: int) -> None:
            if depth > LIMIT_DEPTH:
                raise refuse(f"'{name}' has over {LIMIT_DEPTH} ancestors.", "Check them.", file)
            self.names.append(name)
            for child in children.get(name, ()):
                walk(child, depth + 1)
            ends[name] = len(self.names)

        for root in children[None]:
            walk(root, 0)
        if lost := [name for name in taxa if name not in ends]:
            what = f"The parents of {listed(lost[:5])} go round in a circle."
            raise refuse(what, "Correct one of them.", file)
        self.number = {name: number for number, name in enumerate(self.names)}
        self.ends = np.array([ends[name] for name in self.names], dtype=np.int64)

    def lineage(self, name: str | None) -> Iterator[str]:
        """Yield a taxon, then each of its ancestors."""
        while name is not None:
            yield name
            name = self.taxa[name].parent

    def holds(self, outer: str, inner: str) -> bool:
        return bool(self.number[outer] <= self.number[inner] < self.ends[self.number[outer]])

    def common_ancestor(self, names: Iterable[str]) -> str | None:
        first, *rest = names
        return next((a for a in self.lineage(first) if all(self.holds(a, n) for n in rest)), None)

    @cached_property
    def fineness(self) -> Floats:
        """Each taxon's place among the ranks. One with no rank is just finer than its parent."""
        order = {rank: float(place) for place, rank in enumerate(ranks().ranks)}
        found: dict[str | None, float] = {None: 0.0}
        for name in self.names:
            taxon = self.taxa[name]
            found[name] = order[taxon.rank] if taxon.rank else found[taxon.parent] + 0.01
        return np.array([found[name] for name in self.names])

    def finer_than(self, rank: str) -> Bools:
        return self.fineness > ranks().ranks.index(rank)

    @cached_property
    def spellings(self) -> dict[str, dict[str, str]]:
        """For each name's key, the taxa that it may mean and how the checklist spells it."""
        found: dict[str, dict[str, str]] = defaultdict(dict)
        for name, taxon in self.taxa.items():
            for spelling in (name, *taxon.synonyms):
                found[key(spelling)].setdefault(name, spelling)
        return dict(found)

    def accepted(self, name: str) -> str | None:
        """Give the one taxon that a name or synonym means."""
        if name in self.taxa:
            return name
        meanings = self.spellings.get(key(name), {})
        return next(iter(meanings)) if len(meanings) == 1 else None

    def members(
        self, taxa: Iterable[str], exceptions: Iterable[str] = (), keep_broader: bool = False
    ) -> Bools:
        """Mark the taxa inside `taxa`, but for any that is one of the exceptions.

        A broader taxon, which only may be an exception, goes with it unless `keep_broader`.
        """
        named: dict[int, bool] = {}
        for names, mark in ((taxa, True), (exceptions, False)):
            for given in names:
                if (name := self.accepted(given)) is None:
                    raise refuse(f"The rules name '{given}', which is not in the checklist.")
                named[self.number[name]] = mark
        marked = np.zeros(len(self.names), dtype=bool)
        # The finest taxon that is named has the last word.
        for number, mark in sorted(named.items()):
            marked[number : self.ends[number]] = mark
            if not (mark or keep_broader):
                marked[[self.number[own] for own in self.lineage(self.names[number])]] = False
        return marked

    def taken_out(self, taxa: Sequence[str], exceptions: Sequence[str] = ()) -> list[str]:
        """Give the members of a group in the base checklist that are not members in this one."""
        base = self.base
        if base is None or not all(map(base.accepted, (*taxa, *exceptions))):
            return []
        before, now = base.members(taxa, exceptions), self.members(taxa, exceptions)
        return [name for name in compress(base.names, before) if not now[self.number[name]]]

    def part(self, names: Iterable[str]) -> dict[str, Taxon]:
        """Give these taxa and their ancestors, in the checklist's order."""
        kept = {ancestor for name in names for ancestor in self.lineage(name)}
        return {name: self.taxa[name] for name in self.names if name in kept}


@cache
def shipped_checklist() -> Checklist:
    taxa: dict[str, Taxon] = {}
    for path in sorted((shipped("taxonomy") / "checklist").glob("*.yaml")):
        more = read_shipped_taxa(path)
        if repeated := sorted(more.keys() & taxa.keys()):
            raise refuse(f"An earlier file also lists {listed(repeated)}.", "Keep one.", str(path))
        taxa |= more
    return Checklist(taxa)


def hierarchy_of(checklist: Checklist) -> Hierarchy:
    return {name: (taxon.rank, taxon.parent) for name, taxon in checklist.taxa.items()}


def as_sealed(hierarchy: Hierarchy, today: Checklist) -> Checklist:
    """Give a released rulebook's checklist: its own hierarchy, with today's synonyms and codes.

    A taxon added since stays unknown, and one renamed since is known by both names. Two that have
    since been merged stay apart, each with its own codes.
    """
    if hierarchy == hierarchy_of(today):
        return today
    sealed_keys = {key(name) for name in hierarchy}
    taxa: dict[str, Taxon] = {}
    claimed = {name for name in hierarchy if name in today.taxa}
    for name, (rank, parent) in hierarchy.items():
        now = today.accepted(name)
        if now is None or (now != name and now in claimed):
            taxa[name] = Taxon(rank=rank, parent=parent)
            continue
        claimed.add(now)
        others = (now, *today.taxa[now].synonyms)
        synonyms = tuple(other for other in others if key(other) not in sealed_keys)
        changes = {"rank": rank, "parent": parent, "synonyms": synonyms}
        taxa[name] = today.taxa[now].model_copy(update=changes)
    for name, former in read_taxa(shipped("taxonomy") / "merged.yaml").items():
        now = today.accepted(name)
        if name in taxa and now in taxa:
            rank, parent = hierarchy[name]
            taxa[name] = former.model_copy(update={"rank": rank, "parent": parent})
            taxa[now] = _without_codes(taxa[now], former)
    return Checklist(taxa)


def _without_codes(taxon: Taxon, other: Taxon) -> Taxon:
    own = {
        "code": None if taxon.code == other.code else taxon.code,
        "maitland": None if taxon.maitland == other.maitland else taxon.maitland,
        "nbn": tuple(nbn for nbn in taxon.nbn if nbn not in other.nbn),
    }
    return taxon.model_copy(update=own)
