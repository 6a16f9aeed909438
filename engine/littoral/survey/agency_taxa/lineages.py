"""An agency's table of taxa, with a column for each rank."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from littoral.problems import Refusal, listed
from littoral.survey.agency_taxa.annotated import without_annotation
from littoral.survey.agency_taxa.claims import Claim, Names, rows_of, tidy_name
from littoral.survey.agency_taxa.conflicts import Parents
from littoral.survey.agency_taxa.dictionaries import dictionary_of, read_dictionary
from littoral.survey.agency_taxa.parents import gives_parents, read_parents
from littoral.survey.agency_taxa.settings import import_settings
from littoral.survey.sheets.rows import require_whole_rows, without_blanks
from littoral.survey.sheets.sheet import Sheet, places_of
from littoral.survey.spelling import is_one_of, squash
from littoral.taxa.checklist import Checklist, Taxon
from littoral.taxa.extend import extend
from littoral.taxa.names import CODE_LENGTH, Matcher, bare_key, bare_words
from littoral.taxa.words import key, ranks, tokens

Lineage = list[tuple[str, str | None]]


@dataclass
class LineageReader:
    """Reads a table of taxa, or an agency's dictionary of them. `settled` says what it mended."""

    base: Checklist
    settled: list[str] = field(default_factory=list)
    # The first spelling of each name's key.
    spelling: dict[str, str] = field(default_factory=dict)

    def is_item(self, heading: str) -> bool:
        return is_one_of(heading, tuple(ranks().ranks))

    def fits(self, sheet: Sheet) -> bool:
        is_dictionary = bool(dictionary_of(sheet)) or gives_parents(sheet)
        return is_dictionary or any(self.is_item(heading or "") for heading in sheet.headings)

    def read(self, sheets: list[Sheet]) -> dict[str, Taxon]:
        """The tables of several sheets are one table, and must agree with each other."""
        taxa: dict[str, Taxon] = {}
        claims: list[Claim] = []
        for sheet in map(without_blanks, sheets):
            if layout := dictionary_of(sheet):
                taxa |= read_dictionary(sheet, layout, self.base)
            elif gives_parents(sheet) and len(_rank_columns(sheet)) < 2:
                taxa |= read_parents(sheet, self.base)
            else:
                claims += self._claims(sheet, f" of {sheet.label}" if len(sheets) > 1 else "")
        if not claims and not any(map(len, sheets)):
            what, cure = "There are no taxa in this table.", "Check that the export finished."
            raise sheets[0].refusal(what, cure)
        return taxa | self._settle(claims, sheets[0].label) if claims else taxa

    def _claims(self, sheet: Sheet, whose: str) -> Iterator[Claim]:
        own, columns = _columns(sheet)
        names = sheet.blanks() if own is None else sheet.column(own)
        cells = (names, *map(sheet.column, columns.values()))
        tidy = (own.changed(sheet.vocabulary.unless_blank).changed(tidy_name) for own in cells)
        codes, cut = sheet.words("furse_code").changed(sheet.vocabulary.unless_blank), []
        matcher = Matcher(self.base)
        for row, code, name, *above in sheet.lines(codes, *tidy):
            ranked, also = dict(zip(columns, above, strict=True)), None
            lineage = _lineage(ranked, matcher)
            if key(name) not in (key(text) for text, _ in lineage):
                name, also = without_annotation(name, matcher)
            lineage, was_cut = self._ending_at(name, lineage, ranked.get(ranks().of_its_first_word))
            if lineage:
                spelt = tuple(self.spelling.setdefault(key(text), text) for text, _ in lineage)
                code = code.removesuffix(".0").zfill(CODE_LENGTH) if code else None
                claim = Claim(f"{row}{whose}", spelt, tuple(r for _, r in lineage), code, also)
                yield claim
                if was_cut:
                    cut.append(claim)
        if cut:
            self.settled.append(f"Ranks finer than the taxon itself are not read: {rows_of(cut)}.")

    def _ending_at(self, name: str, lineage: Lineage, genus: str | None) -> tuple[Lineage, bool]:
        """Give a row's lineage down to the taxon itself, and say whether it ran on below."""
        bare = bare_key(name)
        if own := [i for i, (text, _) in enumerate(lineage) if key(text) == bare]:
            return lineage[: own[0] + 1], own[0] + 1 < len(lineage)
        if not name:
            return lineage, False
        rank = ranks().of_a_binomial if genus and _is_binomial(bare, genus) else None
        inside = (i for i, (text, _) in enumerate(lineage) if self._is_inside(text, bare))
        end = next(inside, len(lineage))
        return [*lineage[:end], (name, rank)], end < len(lineage)

    def _is_inside(self, name: str, other: str) -> bool:
        """The checklist may say so, or the other name may: "X genus group" holds the genus X."""
        if other == f"{key(name)} {ranks().of_its_first_word} group":
            return True
        inner, outer = self.base.accepted(name), self.base.accepted(other)
        return bool(inner and outer and inner != outer and self.base.holds(outer, inner))

    def _settle(self, claims: list[Claim], file: str) -> dict[str, Taxon]:
        names = Names(claims, self.base)
        names.respell()
        names.part_homonyms()
        parents = Parents(names.claims, self.base, file)
        self.settled += names.settled + parents.settled
        taxa = {name: self._taxon(name, names, parents.of.get(name)) for name in names.places}
        try:
            extend(self.base, taxa, file, lambda name: f" ({rows_of(names.using(name))})")
        except Refusal as refusal:
            raise Refusal(*parents.problems, *refusal.problems) from None
        if parents.problems:
            raise Refusal(*parents.problems)
        return taxa

    def _taxon(self, name: str, names: Names, parent: str | None) -> Taxon:
        own = [claim for claim in names.using(name) if claim.names[-1] == name]
        codes = sorted({claim.code for claim in own if claim.code})
        if len(codes) > 1:
            said = f"'{name}' has the codes {listed(codes)} ({rows_of(own)}), so none is taken."
            self.settled.append(said)
        others = filter(None, (names.shared.get(name), *(claim.also for claim in own)))
        code = codes[0] if len(codes) == 1 else None
        return Taxon(
            rank=names.rank(name), parent=parent, code=code, synonyms=(*sorted({*others}),)
        )


def _rank_columns(sheet: Sheet) -> dict[str, int]:
    places = places_of(sheet.headings)
    return {rank: places[squash(rank)] for rank in ranks().ranks if squash(rank) in places}


def _columns(sheet: Sheet) -> tuple[int | None, dict[str, int]]:
    """Give the column of the taxon itself, if there is one, and that of each rank."""
    if not (columns := _rank_columns(sheet)):
        cure = f"Head a column with each rank that you have, from: {', '.join(ranks().ranks)}."
        raise sheet.refusal("No column is headed with a rank.", cure)
    require_whole_rows(sheet, columns.values())
    places = places_of(sheet.headings)
    headed = (places.get(squash(heading)) for heading in import_settings().taxon_headings)
    unranked = (i for i in (sheet.find("taxon"), *headed) if i not in (None, *columns.values()))
    own = next(unranked, None)
    used = {own, *columns.values(), sheet.find("furse_code")}
    if unused := [f"'{h}'" for i, h in enumerate(sheet.headings) if h and i not in used]:
        sheet.note(f"These columns are not used: {listed(unused)}.")
    return own, columns


def _lineage(ranked: dict[str, str], matcher: Matcher) -> Lineage:
    """Give a row's names with their ranks, coarsest first."""
    species, genus = ranks().of_a_binomial, ranked.get(ranks().of_its_first_word)
    if genus and ranked.get(species) and " " not in ranked[species]:
        ranked[species] = f"{genus} {ranked[species].lower()}"
    lineage: Lineage = []
    for rank, text in ranked.items():
        if rank == species:
            text = without_annotation(text, matcher)[0]
        elif (words := bare_words(text)) != tokens(text) and not matcher.checklist.accepted(text):
            text = " ".join(words) if len(words) < 2 else text
        # Some tables fill the finer ranks with the last name known.
        if key(text) and key(text) not in (key(earlier) for earlier, _ in lineage):
            lineage.append((text, rank))
    return lineage


def _is_binomial(bare: str, genus: str) -> bool:
    words = bare.split()
    return len(words) == 2 and words[0] == key(genus) and words[1] != "group"
