"""An agency's table of taxa, with a column for each rank."""

from dataclasses import dataclass

from littoral.problems import listed, refuse
from littoral.survey.dictionaries import dictionary_of, read_dictionary
from littoral.survey.log import SheetLog
from littoral.survey.rows import require_no_extra_cells, require_whole_rows
from littoral.survey.sheets import Sheet
from littoral.survey.vocabulary import Vocabulary, squash
from littoral.taxa.checklist import Checklist, Taxon
from littoral.taxa.names import CODE_LENGTH, bare_key
from littoral.taxa.words import key, ranks

Lineage = list[tuple[str, str | None]]


def _tidy(name: str) -> str:
    return name.capitalize() if name.isupper() or name.islower() else name


@dataclass(frozen=True)
class LineageReader:
    vocabulary: Vocabulary
    base: Checklist

    def is_item(self, heading: str) -> bool:
        return squash(heading) in map(squash, ranks().ranks)

    def fits(self, sheet: Sheet) -> bool:
        return any(self.is_item(heading or "") for heading in sheet.headings)

    def read(self, sheet: Sheet, sheet_log: SheetLog) -> dict[str, Taxon]:
        if layout := dictionary_of(sheet):
            return read_dictionary(sheet, sheet_log, layout, self.base)
        places = {squash(heading or ""): i for i, heading in enumerate(sheet.headings)}
        columns = {rank: places[squash(rank)] for rank in ranks().ranks if squash(rank) in places}
        if not columns:
            cure = f"Head a column with each rank that you have, from: {', '.join(ranks().ranks)}."
            raise refuse("No column is headed with a rank.", cure, sheet.label)
        require_no_extra_cells(sheet)
        require_whole_rows(sheet, max(columns.values()))
        used = {*columns.values(), *(sheet.roles.get(role) for role in ("taxon", "furse_code"))}
        if unused := [f"'{h}'" for i, h in enumerate(sheet.headings) if h and i not in used]:
            sheet_log.note(sheet, f"These columns are not used: {listed(unused)}.")
        has_own_name = sheet.find("taxon") not in columns.values()
        blanks = self.vocabulary.blanks
        cells = [
            sheet.words("taxon") if has_own_name else sheet.words(),
            *map(sheet.column, columns.values()),
        ]
        texts = [
            cell.changed(lambda t: "" if t.casefold() in blanks else _tidy(t)).tolist()
            for cell in cells
        ]
        tree = _Tree(sheet.label)
        codes = sheet.words("furse_code").tolist()
        for row, code, name, *above in zip(sheet.grid.rows.tolist(), codes, *texts, strict=True):
            tree.add(_lineage(name, dict(zip(columns, above, strict=True))), code, row)
        if not tree.taxa:
            raise refuse(
                "There are no taxa in this table.", "Check that the export finished.", sheet.label
            )
        return tree.finish()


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
    is_species = (
        genus and len(words := bare.split()) == 2 and words[0] == key(genus) and words[1] != "group"
    )
    return [*lineage, (name, species if is_species else None)] if name else lineage


class _Tree:
    def __init__(self, label: str) -> None:
        self.label = label
        self.taxa: dict[str, Taxon] = {}
        self.spelling: dict[str, str] = {}
        self.parents: dict[str, dict[str, int]] = {}

    def add(self, lineage: Lineage, code: str, row: int) -> None:
        parent = None
        for i, (text, rank) in enumerate(lineage, 1):
            name = self.spelling.setdefault(key(text), text)
            old = self.taxa.get(name, Taxon())
            own_code = (
                code.removesuffix(".0").zfill(CODE_LENGTH) if code and i == len(lineage) else None
            )
            self.taxa[name] = Taxon(rank=old.rank or rank, code=old.code or own_code)
            self.parents.setdefault(name, {})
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

    def finish(self) -> dict[str, Taxon]:
        """Give each taxon its finest parent: some rows may leave out a rank that others have."""
        for name, parents in self.parents.items():
            above = set().union(*map(self._ancestors, parents)) if len(parents) > 1 else set()
            finest = [parent for parent in parents if parent not in above]
            if parents and len(finest) != 1:
                places = listed(f"{parent} (row {parents[parent]})" for parent in finest or parents)
                cure = "Correct one. If they are different animals, add a word to one's name."
                raise refuse(f"'{name}' is under both {places}.", cure, self.label)
            self.taxa[name] = self.taxa[name].model_copy(
                update={"parent": next(iter(finest), None)}
            )
        return self.taxa
