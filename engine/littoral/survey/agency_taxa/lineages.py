"""An agency's table of taxa, with a column for each rank."""

from collections import defaultdict
from dataclasses import dataclass

from littoral.problems import listed
from littoral.survey.agency_taxa.dictionaries import dictionary_of, read_dictionary
from littoral.survey.sheets.rows import require_whole_rows
from littoral.survey.sheets.sheet import Sheet, places_of
from littoral.survey.spelling import is_one_of, squash
from littoral.taxa.checklist import Checklist, Taxon
from littoral.taxa.names import CODE_LENGTH, bare_key
from littoral.taxa.words import key, ranks

Lineage = list[tuple[str, str | None]]


def _tidy(name: str) -> str:
    return name.capitalize() if name.isupper() or name.islower() else name


@dataclass(frozen=True)
class LineageReader:
    """Reads a table of taxa, or an agency's dictionary of them."""

    base: Checklist

    def is_item(self, heading: str) -> bool:
        return is_one_of(heading, tuple(ranks().ranks))

    def fits(self, sheet: Sheet) -> bool:
        return any(self.is_item(heading or "") for heading in sheet.headings)

    def read(self, sheet: Sheet) -> dict[str, Taxon]:
        if layout := dictionary_of(sheet):
            return read_dictionary(sheet, layout, self.base)
        columns = _rank_columns(sheet)
        names = sheet.words() if sheet.find("taxon") in columns.values() else sheet.words("taxon")
        cells = (names, *map(sheet.column, columns.values()))
        tidy = (own.changed(sheet.vocabulary.unless_blank).changed(_tidy) for own in cells)
        lineages = _Lineages()
        for row, code, name, *above in sheet.lines(sheet.words("furse_code"), *tidy):
            lineages.add(_lineage(name, dict(zip(columns, above, strict=True))), code, row)
        if not lineages.taxa:
            what, cure = "There are no taxa in this table.", "Check that the export finished."
            raise sheet.refusal(what, cure)
        return lineages.finish(sheet)


def _rank_columns(sheet: Sheet) -> dict[str, int]:
    places = places_of(sheet.headings)
    columns = {rank: places[squash(rank)] for rank in ranks().ranks if squash(rank) in places}
    if not columns:
        cure = f"Head a column with each rank that you have, from: {', '.join(ranks().ranks)}."
        raise sheet.refusal("No column is headed with a rank.", cure)
    require_whole_rows(sheet, columns.values())
    used = {*columns.values(), *sheet.find_all("taxon", "furse_code")}
    if unused := [f"'{h}'" for i, h in enumerate(sheet.headings) if h and i not in used]:
        sheet.note(f"These columns are not used: {listed(unused)}.")
    return columns


def _lineage(name: str, ranked: dict[str, str]) -> Lineage:
    """Give a row's names with their ranks, coarsest first, ending at the taxon itself."""
    species, genus = ranks().of_a_binomial, ranked.get(ranks().of_its_first_word)
    if genus and ranked.get(species) and " " not in ranked[species]:
        ranked[species] = f"{genus} {ranked[species].lower()}"
    lineage: Lineage = []
    for rank, text in ranked.items():
        # Some tables fill the finer ranks with the last name known.
        if text and key(text) not in (key(earlier) for earlier, _ in lineage):
            lineage.append((text, rank))
    bare = bare_key(name)
    if own := [i for i, (text, _) in enumerate(lineage) if key(text) == bare]:
        return lineage[: own[0] + 1]
    if name:
        lineage.append((name, species if genus and _is_binomial(bare, genus) else None))
    return lineage


def _is_binomial(bare: str, genus: str) -> bool:
    words = bare.split()
    return len(words) == 2 and words[0] == key(genus) and words[1] != "group"


class _Lineages:
    """The taxa of a table so far, each with every parent that some row gives it."""

    def __init__(self) -> None:
        self.taxa: dict[str, Taxon] = {}
        self.spelling: dict[str, str] = {}
        self.parents: dict[str, dict[str, int]] = defaultdict(dict)

    def add(self, lineage: Lineage, code: str | None, row: int) -> None:
        parent, code = None, code.removesuffix(".0").zfill(CODE_LENGTH) if code else None
        for i, (text, rank) in enumerate(lineage, 1):
            name = self.spelling.setdefault(key(text), text)
            old = self.taxa.get(name, Taxon())
            own_code = code if i == len(lineage) else None
            self.taxa[name] = Taxon(rank=old.rank or rank, code=old.code or own_code)
            if parent:
                self.parents[name].setdefault(parent, row)
            parent = name

    def _ancestors(self, name: str) -> set[str]:
        found: set[str] = set()
        waiting = [*self.parents[name]]
        while waiting:
            if (other := waiting.pop()) not in found:
                found.add(other)
                waiting += self.parents[other]
        return found

    def finish(self, sheet: Sheet) -> dict[str, Taxon]:
        """Give each taxon its finest parent: some rows may leave out a rank that others have."""
        for name, parents in list(self.parents.items()):
            above = set().union(*map(self._ancestors, parents)) if len(parents) > 1 else set()
            finest = [parent for parent in parents if parent not in above]
            if len(finest) != 1:
                places = listed(f"{parent} (row {parents[parent]})" for parent in finest or parents)
                cure = "Correct one. If they are different animals, add a word to one's name."
                raise sheet.refusal(f"'{name}' is under both {places}.", cure)
            self.taxa[name] = self.taxa[name].model_copy(update={"parent": finest[0]})
        return self.taxa
