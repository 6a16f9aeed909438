"""Deciding what each recorded name means, from the checklist and the user's names file."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import cache

import numpy as np
import pandas as pd

from littoral.problems import Problem, Refusal, listed
from littoral.rulebook.book import Book
from littoral.survey.decisions.names import LEAVE_OUT, Confirmation, NamesReader
from littoral.survey.read import count_reader
from littoral.survey.sheets.opener import Opener
from littoral.tables.cells import TextColumn
from littoral.taxa.checklist import Checklist
from littoral.taxa.names import Match, Matcher
from littoral.taxa.words import key

CONFIRMED = "confirmed in the names file"
LEFT_OUT = "left out by the names file"


def read_confirmations(opener: Opener, *matchers: Matcher) -> list[dict[str, Match]]:
    """Give the user's meaning for each name's key, in each checklist."""
    reader = NamesReader()
    given: dict[str, Confirmation] = {}
    if opener.options.names is not None:
        for sheet in opener.open(opener.options.names, "names", reader.fits, reader.is_item):
            given |= reader.read(sheet)
    return [_confirmed(given, matcher) for matcher in matchers]


def _confirmed(given: Mapping[str, Confirmation], matcher: Matcher) -> dict[str, Match]:
    found, problems = {}, []
    for name, entry in given.items():
        if entry.means.casefold() == LEAVE_OUT:
            found[key(name)] = Match(None, LEFT_OUT)
        elif entry.means in matcher.checklist.taxa:
            found[key(name)] = Match(entry.means, CONFIRMED)
        elif (match := matcher.match(entry.means)).taxon:
            found[key(name)] = Match(match.taxon, CONFIRMED)
        else:
            cure = f"Give a name from the checklist, or '{LEAVE_OUT}'."
            problems.append(
                Problem(f"{complaint(entry.means, match)}.", cure, entry.file, entry.row)
            )
    if problems:
        raise Refusal(*problems)
    return found


def resolve(
    names: Iterable[str], matcher: Matcher, confirmed: Mapping[str, Match]
) -> dict[str, Match]:
    names = sorted(filter(None, names))
    own = {name: confirmed[key(name)] for name in names if confirmed and key(name) in confirmed}
    return matcher.match_all(name for name in names if name not in own) | own


def is_unknown(match: Match) -> bool:
    return match.taxon is None and match.how != LEFT_OUT


def complaint(name: str, match: Match) -> str:
    near = match.suggestions and not match.how.startswith("may mean")
    hint = f" (did you mean {listed(match.suggestions, 'or')}?)" if near else ""
    return f"the name '{name[:200]}' {match.how}{hint}"


def taxon_test(matcher: Matcher, confirmed: Mapping[str, Match]) -> Callable[[str], bool]:
    """Give the test by which a reader tells a taxon's column from any other."""
    return cache(
        lambda name: bool((confirmed.get(key(name)) or matcher.match(name, suggest=False)).taxon)
    )


def times_recorded(counts: pd.DataFrame) -> dict[str, int]:
    names = TextColumn.from_series(counts["name"])
    return dict(
        zip(names.texts, np.bincount(names.codes, minlength=len(names.texts)).tolist(), strict=True)
    )


def name_table(times: Mapping[str, int], matches: Mapping[str, Match]) -> pd.DataFrame:
    """List each recorded name beside what it resolved to, with the unknown ones first."""
    rows = [
        (name, match.taxon or "", match.how, "; ".join(match.suggestions), times[name])
        for name, match in sorted(
            matches.items(), key=lambda item: (not is_unknown(item[1]), item[0])
        )
    ]
    return pd.DataFrame(rows, columns=["recorded", "taxon", "how", "suggestions", "records"])


def unknown_names(table: pd.DataFrame) -> pd.DataFrame:
    return table[(table["taxon"] == "") & (table["how"] != LEFT_OUT)]


def list_names(opener: Opener, book: Book, checklist: Checklist) -> pd.DataFrame:
    """Make the table of names straight from files of counts, or from plain lists of names."""
    matcher = Matcher(checklist)
    (confirmed,) = read_confirmations(opener, matcher)
    reader = count_reader(opener, book, taxon_test(matcher, confirmed))
    found: Counter[str] = Counter()
    for source in opener.options.invertebrates:
        for sheet in opener.open(source, "invertebrates", reader.fits, reader.is_item):
            found += reader.names(sheet)
    return name_table(found, resolve(found, matcher, confirmed))
