"""What one row of a table of taxa says, and the names in it that must be mended first."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from unicodedata import normalize

from littoral.problems import listed
from littoral.survey.agency_taxa.settings import import_settings
from littoral.survey.spelling import is_slip_for, within_a_letter
from littoral.taxa.checklist import Checklist
from littoral.taxa.extend import is_coarse
from littoral.taxa.words import ranks

ROWS_SHOWN = 12


@dataclass(frozen=True)
class Claim:
    """One row's names, coarsest first, with their ranks. `also` is its last name as written."""

    row: str
    names: tuple[str, ...]
    ranks: tuple[str | None, ...]
    code: str | None = None
    also: str | None = None

    def above(self, name: str) -> tuple[str, ...]:
        return self.names[: self.names.index(name)]

    def below(self, name: str) -> tuple[str, ...]:
        return self.names[self.names.index(name) + 1 :]

    def renamed(self, old: str, new: str) -> "Claim":
        kept: dict[str, str | None] = {}
        for name, rank in zip(self.names, self.ranks, strict=True):
            kept.setdefault(new if name == old else name, rank)
        also = self.also or (old if old == self.names[-1] else None)
        return replace(self, names=tuple(kept), ranks=tuple(kept.values()), also=also)


def tidy_name(text: str) -> str:
    name = normalize("NFKC", text)
    return name.capitalize() if name.isupper() or name.islower() else name


def rows_of(claims: Iterable[Claim]) -> str:
    rows = list(dict.fromkeys(claim.row for claim in claims))
    if len(rows) > ROWS_SHOWN + 1:
        rows[ROWS_SHOWN:] = [f"{len(rows) - ROWS_SHOWN:,} more"]
    return f"{'row' if len(rows) == 1 else 'rows'} {listed(rows)}"


def votes(claims: Iterable[Claim]) -> int:
    """A row that is repeated says nothing more."""
    return len({claim.names for claim in claims})


def is_clear_majority(most: int, others: list[int]) -> bool:
    return most > sum(others) and most >= import_settings().clear_majority * max(others)


def known(base: Checklist, names: Iterable[str]) -> Iterator[str]:
    return filter(None, map(base.accepted, names))


def ancestor_at(base: Checklist, name: str, rank: str) -> str | None:
    return next((own for own in base.lineage(name) if base.taxa[own].rank == rank), None)


class Names:
    """The names of a table, with the rows that use each. `settled` says what was mended."""

    def __init__(self, claims: list[Claim], base: Checklist) -> None:
        self.claims, self.base = claims, base
        self.settled: list[str] = []
        # For a homonym, the name that it shares.
        self.shared: dict[str, str] = {}
        self.places: dict[str, list[int]] = defaultdict(list)
        for place, claim in enumerate(claims):
            for name in claim.names:
                self.places[name].append(place)

    def using(self, name: str) -> list[Claim]:
        return [self.claims[place] for place in self.places[name]]

    def rank(self, name: str) -> str | None:
        given = Counter(claim.ranks[claim.names.index(name)] for claim in self.using(name))
        return max(sorted(filter(None, given)), key=given.__getitem__, default=None)

    def _rename(self, old: str, new: str, places: list[int]) -> None:
        for place in places:
            self.claims[place] = self.claims[place].renamed(old, new)
        self.places[new] = sorted({*self.places[new], *places})
        self.places[old] = sorted({*self.places[old]} - {*places})
        if not self.places[old]:
            del self.places[old]

    def respell(self) -> None:
        """Mend slips above the rank of genus. Many true genera are only a letter apart."""
        order = ranks().ranks
        higher = order[: order.index(ranks().of_its_first_word)]
        for name in sorted(self.places):
            if self.base.accepted(name) or (rank := self.rank(name)) not in higher:
                continue
            ways = self._by_members, self._by_majority, self._by_spelling
            if found := next(filter(None, (way(name, rank) for way in ways)), None):
                meant, why = found
                rows = rows_of(self.using(name))
                self.settled.append(f"'{name}' ({rows}) is read as {meant}, {why}.")
                self._rename(name, meant, self.places[name])

    def _members(self, name: str) -> list[str]:
        return sorted({own for c in self.using(name) for own in known(self.base, c.below(name))})

    def _by_members(self, name: str, rank: str | None) -> tuple[str, str] | None:
        base = self.base
        for member in self._members(name):
            for meant in base.lineage(base.taxa[member].parent):
                if base.taxa[meant].rank == rank and is_slip_for(name, meant):
                    return meant, f"where the checklist has {member}"
        return None

    def _by_spelling(self, name: str, rank: str | None) -> tuple[str, str] | None:
        base, claims = self.base, self.using(name)
        if self._members(name) or len(name) < import_settings().shortest_misspelling:
            return None
        around = {own for claim in claims for own in [*known(base, claim.above(name))][-1:]}
        # There are too many families for spelling alone to tell, with nothing known around them.
        if not around and not is_coarse(rank):
            return None
        alike = (n for n, own in base.taxa.items() if own.rank == rank and within_a_letter(name, n))
        near = [meant for meant in alike if all(base.holds(own, meant) for own in around)]
        return (near[0], f"the checklist's {rank}, one letter away") if len(near) == 1 else None

    def _by_majority(self, name: str, rank: str | None) -> tuple[str, str] | None:
        """Find a usual spelling, which other rows give for the same members."""
        claims = self.using(name)
        members = {member for claim in claims for member in claim.below(name)[:1]}
        rivals = {n for own in members for c in self.using(own) for n in c.above(own)} - {name}
        for meant in sorted(own for own in rivals if is_slip_for(name, own)):
            most = votes(self.using(meant))
            if self.rank(meant) == rank and is_clear_majority(most, [votes(claims)]):
                return meant, f"as {most:,} other rows spell it"
        return None

    def _phylum(self, above: tuple[str, ...]) -> str | None:
        rank = ranks().homonyms_part_above
        found = (ancestor_at(self.base, own, rank) for own in known(self.base, above))
        return next(filter(None, found), None)

    def part_homonyms(self) -> None:
        """One name in two phyla is two animals. The checklist's own keeps the plain name."""
        for name in list(self.places):
            sides: dict[str | None, list[int]] = defaultdict(list)
            for place in self.places[name]:
                sides[self._phylum(self.claims[place].above(name))].append(place)
            if len(sides.keys() - {None}) < 2:
                continue
            ours, said = self._phylum((name,)), []
            for phylum, places in sides.items():
                claims = [self.claims[place] for place in places]
                if phylum:
                    said.append(f"{phylum} ({rows_of(claims)})")
                if phylum and phylum != ours:
                    apart = f"{name} ({claims[0].above(name)[-1]})"
                    self.shared[apart] = name
                    self._rename(name, apart, places)
            self.settled.append(
                f"'{name}' is in {listed(said)}, so it is kept as different animals. "
                "A survey that uses the name alone will be asked which it means."
            )
