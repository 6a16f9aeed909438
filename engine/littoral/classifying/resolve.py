"""Deciding what each recorded name means, from the checklist and the user's names file."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache

import pandas as pd

from littoral.problems import Problem, Refusal, listed
from littoral.rulebook.book import Book
from littoral.survey.decisions.answers import LEAVE_OUT
from littoral.survey.decisions.files import meanings_in, open_names
from littoral.survey.read import count_reader
from littoral.survey.sheets.opener import Opener
from littoral.tables.grids import text_array
from littoral.taxa.checklist import Checklist
from littoral.taxa.names import Match, Matcher
from littoral.taxa.unlisted import with_species
from littoral.taxa.words import key

CONFIRMED = "confirmed in the names file"
LEFT_OUT = "left out by the names file"


def read_names(opener: Opener) -> dict[str, tuple[str, str, int]]:
    sheets = open_names(opener, opener.options.names)
    return {name: said for sheet in sheets for name, said in meanings_in(sheet).items()}


# A matcher remembers its matches, which the next reading of the same files will want.
_matcher_for = lru_cache(maxsize=4)(Matcher)


class NameResolver:
    """Matches recorded names to one checklist, taking the names file's word first."""

    def __init__(self, checklist: Checklist, given: Mapping[str, tuple[str, str, int]]) -> None:
        # A species that the checklist lacks is added to it, once someone says that a name means it.
        matcher = _matcher_for(checklist)
        meant = (matcher.match(means, suggest=False) for means, _, _ in given.values())
        added = {match.species: match.genus for match in meant if match.species and match.genus}
        self.checklist = checklist = with_species(checklist, added)
        self.matcher = Matcher(checklist) if added else matcher
        self.confirmed: dict[str, Match] = {}
        problems = []
        for name, (means, file, row) in given.items():
            if means.casefold() == LEAVE_OUT:
                self.confirmed[key(name)] = Match(None, LEFT_OUT)
            elif means in checklist.taxa:
                self.confirmed[key(name)] = Match(means, CONFIRMED)
            elif (match := self.matcher.match(means)).taxon:
                self.confirmed[key(name)] = Match(match.taxon, CONFIRMED)
            else:
                cure = f"Give a name from the checklist, or '{LEAVE_OUT}'."
                problems.append(Problem(f"{complaint(means, match)}.", cure, file, row))
        if problems:
            raise Refusal(*problems)

    def is_taxon(self, name: str) -> bool:
        """The test by which a reader tells a taxon's column from any other."""
        match = self.confirmed.get(key(name)) or self.matcher.match(name, suggest=False)
        return bool(match.taxon or match.genus)

    def resolve(self, names: Iterable[str]) -> dict[str, Match]:
        names, confirmed = sorted(filter(None, names)), self.confirmed
        own = {name: confirmed[key(name)] for name in names if confirmed and key(name) in confirmed}
        return self.matcher.match_all(name for name in names if name not in own) | own


def is_unknown(match: Match) -> bool:
    return match.taxon is None and match.how != LEFT_OUT


def complaint(name: str, match: Match) -> str:
    if match.genus:
        return f"the name '{name[:200]}' {match.how}, though its genus is"
    near = match.suggestions and not match.how.startswith("may mean")
    hint = f" (did you mean {listed(match.suggestions, 'or')}?)" if near else ""
    return f"the name '{name[:200]}' {match.how}{hint}"


def name_table(times: Mapping[str, int], matches: Mapping[str, Match]) -> pd.DataFrame:
    """List each recorded name beside what it resolved to, with the unknown ones first."""
    found = matches.values()
    columns = {
        "recorded": list(matches),
        "taxon": [match.taxon or "" for match in found],
        "how": [match.how for match in found],
        "suggestions": ["; ".join(match.suggestions) for match in found],
    }
    table = pd.DataFrame(
        {heading: text_array(texts) for heading, texts in columns.items()}, dtype="str"
    )
    table["records"] = [times[name] for name in matches]
    table["is_known"] = ~_are_unknown(table)
    return table.sort_values(["is_known", "recorded"], ignore_index=True).drop(columns="is_known")


def _are_unknown(table: pd.DataFrame) -> "pd.Series[bool]":
    return (table["taxon"] == "") & (table["how"] != LEFT_OUT)


def unknown_names(table: pd.DataFrame) -> pd.DataFrame:
    return table[_are_unknown(table)]


def list_names(opener: Opener, book: Book, checklist: Checklist) -> pd.DataFrame:
    """Make the table of names straight from files of counts, or from plain lists of names."""
    resolver = NameResolver(checklist, read_names(opener))
    reader = count_reader(opener, book, resolver.is_taxon)
    found: Counter[str] = Counter()
    for source in opener.options.invertebrates:
        for sheet in opener.open(source, "invertebrates", reader.fits, reader.is_item):
            found += reader.names(sheet)
    return name_table(found, resolver.resolve(found))
