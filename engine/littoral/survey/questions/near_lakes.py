"""Two ids or names that may be one lake. They are joined only when an officer says so."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import chain, combinations

import numpy as np
import pandas as pd
from rapidfuzz import process
from rapidfuzz.distance import OSA

from littoral.arrays import Bools, Ints, month_and_day, run_starts, run_stops, year_of
from littoral.survey.decisions.answers import HOW_TO_ANSWER, NO, YES, Answers, as_compared
from littoral.survey.log import Log
from littoral.survey.problem_list import Effect
from littoral.survey.readers.lakes import LakeRegister
from littoral.survey.records import (
    COUNTS,
    WATER,
    Survey,
    consecutive,
    inputs_of,
    lake_codes,
    rows_by,
    texts,
    value_column,
    whole_year,
)
from littoral.survey.spelling import SHORTEST_ID, loose, within_a_letter, words_of
from littoral.survey.vocabulary import Vocabulary
from littoral.tables.cells import TextColumn

Pair = tuple[str, str]

_QUESTION = "Is '{}' the same lake as '{}'?"
_ASKED = re.compile(r"Is ['‘](.+)['’] the same lake as ['‘](.+)['’]\?", re.IGNORECASE)
# A name that nearly matches more others than this is one of a series, and no slip.
MOST_ALIKE = 8
# A name as long as this can take two slips, and still be no other lake's.
LONG_NAME = 10
_CONFUSED = str.maketrans("OoIl", "0011")


def said_to_be_one(answers: Answers, ids: Collection[str]) -> dict[str, str]:
    """Give the lake that each spelling stands for, where an answer says so."""
    same, spelt = dict[str, str](), defaultdict(list)
    for lake in ids if answers.given else ():
        spelt[as_compared(lake)].append(lake)
    for answer in answers.given.values():
        if not (asked := _ASKED.fullmatch(answer.question)):
            continue
        meant = asked[2] if asked[2] in ids else min(spelt[as_compared(asked[2])], default=asked[2])
        own = [lake for lake in spelt[as_compared(asked[1])] if lake != meant]
        if own and answers.to(answer.question, [meant]) == YES:
            same |= dict.fromkeys(own, meant)
    return same


def _keys(text: str, lake_words: Collection[str]) -> Iterator[str]:
    """Yield the keys that a name shares with any that is one slip of a letter away."""
    words = words_of(text[:100])
    yield loose(text[:100])
    if not any(map(str.isdigit, text)):
        yield "".join(words)
    if len("".join(proper := [word for word in words if word not in lake_words])) > 2:
        yield loose(" ".join(proper))
    if sum(map(str.isalpha, "".join(words))) > SHORTEST_ID:
        yield " ".join(words)
        # In a short word, such as the A of "Loch A", one letter is the whole difference.
        for i, word in enumerate(words):
            # Nor is Loch Awe a slip for Loch Ewe.
            first = 0 if len(word) > 3 else 1
            for cut in range(first, len(word)) if len(word) > 2 and word.isalpha() else ():
                yield " ".join([*words[:i], word[:cut] + word[cut + 1 :], *words[i + 1 :]])


def _spelt_alike(
    ids: list[str], register: LakeRegister, lake_words: Collection[str]
) -> Iterator[Pair]:
    groups: dict[str, set[str]] = defaultdict(set)
    names = [(name, lake) for name, lakes in register.named.items() for lake in lakes]
    for name, lake in (*zip(ids, ids, strict=True), *names):
        for key in _keys(name, lake_words):
            groups[key].add(lake)
    for group in (group for group in groups.values() if 1 < len(group) <= MOST_ALIKE):
        for one, other in combinations(sorted(group), 2):
            # Two ids are two lakes, whatever they are called, unless one is a slip for the other.
            if not {one, other} <= register.ids or within_a_letter(one, other):
                yield one, other


def _near_a_listed_id(ids: list[str], register: LakeRegister, few: int) -> Iterator[Pair]:
    listed = sorted(register.lakes)
    for lake in (lake for lake in ids if listed and lake not in register.lakes):
        near = process.extract(lake, listed, scorer=OSA.distance, score_cutoff=1, limit=None)
        if len(lake) > SHORTEST_ID and len(near) <= few:
            yield from ((lake, other) for other, *_ in near)
        # "Loch Enoch outflow" may be a site of Loch Enoch.
        starts = (lake[: gap.start()] for gap in re.finditer(r"[ ,(/_-]+", lake[:100]))
        yield from ((lake, start) for start in starts if start in register.lakes)


def _strayed(survey: Survey, ids: list[str], few: int) -> Iterator[Pair]:
    """A lake with only a row or two is a slip on less evidence than any other."""
    sizes = np.bincount(lake_codes(survey.counts), minlength=len(ids))
    sizes += np.bincount(lake_codes(survey.water), minlength=len(ids))
    thin = (sizes > 0) & (sizes <= few)
    if not thin.any():
        return
    yield from _among_anothers_rows(survey.counts, thin, ids, same_day=True)
    yield from _among_anothers_rows(survey.water, thin, ids, same_day=False)
    yield from _dragged_down(survey.counts, sizes, ids, few)
    full = [ids[lake] for lake in np.flatnonzero(sizes > few)]
    for one in (ids[lake] for lake in np.flatnonzero(thin)):
        near = process.extract(one, full, scorer=OSA.distance, score_cutoff=2, limit=None)
        in_a_series = sum(distance == 1 for _, distance, _ in near) > 1
        yield from ((one, other) for other, *_ in near if _is_mistyped(one, other, in_a_series))


def _is_mistyped(one: str, other: str, in_a_series: bool) -> bool:
    """Spot an O for a 0, two digits swapped, or letters astray in the words of a name."""
    if one.translate(_CONFUSED) == other.translate(_CONFUSED):
        return True
    distance, differing = OSA.distance(one, other), {*words_of(one)} ^ {*words_of(other)}
    if any(map(str.isdigit, one + other)):
        is_swap = distance == 1 and sorted(one) == sorted(other)
        return is_swap and len(one) >= SHORTEST_ID and not in_a_series
    has_words = all(len(word) > 1 for word in differing)
    return has_words and len(other) >= (SHORTEST_ID if distance == 1 else LONG_NAME)


def _among_anothers_rows(
    table: pd.DataFrame, thin: Bools, ids: list[str], same_day: bool
) -> Iterator[Pair]:
    """Find rows beside a visit of that day, or between two water samples, of a like id."""
    lake, day = lake_codes(table), table["day"].to_numpy()
    starts = run_starts(lake)
    stops, own = run_stops(starts, len(lake)), thin[lake[starts]]
    for start, stop in zip(starts[own].tolist(), stops[own].tolist(), strict=True):
        beside = [i for i in (start - 1, stop) if 0 <= i < len(lake) and not thin[lake[i]]]
        if same_day:
            beside = [i for i in beside if day[i] == day[start]]
        elif len(beside) < 2 or lake[beside[0]] != lake[beside[1]]:
            continue
        one = ids[lake[start]]
        for other in (ids[lake[i]] for i in beside):
            if len(one) >= SHORTEST_ID and within_a_letter(one, other):
                yield one, other


def _dragged_down(counts: pd.DataFrame, sizes: Ints, ids: list[str], few: int) -> Iterator[Pair]:
    """Dragging a known lake's id down a list gives each taxon a numbered lake of its own."""
    lake, day = lake_codes(counts), counts["day"].to_numpy()
    at = np.flatnonzero((sizes[lake[1:]] == 1) & (day[1:] == day[:-1])) + 1
    for run in consecutive(at):
        if len(run) > few + 1 and sizes[lake[run[0] - 1]] > 1:
            first, *others = (ids[code] for code in lake[run[0] - 1 : run[-1] + 1])
            if len({text.rstrip("0123456789") for text in (first, *others)}) == 1:
                yield from ((other, first) for other in others)


class _LakeRecords:
    """The records of some of a survey's lakes."""

    def __init__(self, survey: Survey, wanted: Collection[int]) -> None:
        some = survey.only(sorted(wanted))
        self._tables = some.counts, some.water
        self._rows = [rows_by(lake_codes(table)) for table in self._tables]

    def of(self, lake: int) -> list[pd.DataFrame]:
        """Give a lake's counts and its water."""
        return [
            t.iloc[rows.get(lake, [])] for t, rows in zip(self._tables, self._rows, strict=True)
        ]

    def size(self, lake: int) -> int:
        return sum(len(rows.get(lake, ())) for rows in self._rows)

    def _facts(self, lake: int) -> set[tuple[object, ...]]:
        """One lake does not have a result twice on a day, or a taxon twice in a season's kick."""
        counts, water = self.of(lake)
        days = counts["day"].to_numpy()
        season = year_of(days) * 2 + (month_and_day(days)[0] > 6)
        facts: set[tuple[object, ...]] = {
            *zip(season, counts["replicate"], counts["site"], counts["name"], strict=True)
        }
        for name in inputs_of(water):
            facts.update((day, name) for day in water["day"][water[value_column(name)].notna()])
        return facts

    def _days_by_year(self, lake: int) -> "pd.Series[int]":
        days: Ints = np.unique(self.of(lake)[1]["day"].to_numpy())
        return pd.Series(year_of(days)).value_counts()

    def are_two(self, one: int, other: int, few: int) -> bool:
        """Say whether the records themselves show that these are different lakes."""
        if self._facts(one) & self._facts(other):
            return True
        days = pd.concat(map(self._days_by_year, (one, other)), axis="columns").dropna()
        fewer, more = days.min(axis="columns"), days.max(axis="columns")
        return bool(((fewer > few) & (2 * fewer > more)).any())


def _suspects(survey: Survey, register: LakeRegister, words: Vocabulary) -> dict[Pair, bool]:
    """Give the pairs that may be one lake, and whether the one is a name that the other has."""
    ids = survey.lakes["lake"].tolist()
    near = chain(
        _spelt_alike(ids, register, words.lake_words),
        _near_a_listed_id(ids, register, words.few_records),
        _strayed(survey, ids, words.few_records),
    )
    names = (name for name in ids if name not in register.ids)
    shared = [
        (name, lake) for name in names for lake in register.named.get(name, ()) if lake != name
    ]
    pairs = {(min(pair), max(pair)): False for pair in near}
    pairs |= {(min(pair), max(pair)): True for pair in shared}
    known = set(ids)
    return {p: pairs[p] for p in pairs if {*p} <= known and not {*p} <= register.lakes}


def question_near_lakes(
    survey: Survey, register: LakeRegister, log: Log, words: Vocabulary
) -> None:
    """Ask about each pair that may be one lake. Until then, each may lack the other's data."""
    place = {lake: i for i, lake in enumerate(survey.lakes["lake"].tolist())}
    pairs = _suspects(survey, register, words)
    lakes = _LakeRecords(survey, {place[lake] for pair in pairs for lake in pair})
    for pair, is_shared in sorted(pairs.items()):
        # The likelier slip is the one that no file vouches for, or else has fewer records.
        one, other = sorted(pair, key=lambda t: (t in register.ids, lakes.size(place[t]), t))
        if not lakes.size(place[one]):
            continue
        if is_shared:
            fault = f"'{one}' does not say for sure whether it is the lake '{other}'"
        elif lakes.are_two(place[one], place[other], words.few_records):
            continue
        else:
            fault = f"'{one}' nearly matches '{other}', and may be the same lake"
        questions = _QUESTION.format(one, other), _QUESTION.format(other, one)
        if NO not in [log.answers.to(question, pair) for question in questions]:
            _report(lakes.of(place[one]) + lakes.of(place[other]), fault, questions[0], log)
            for own, to in ((one, one), (one, other), (other, one)):
                _hold(lakes.of(place[own]), place[to], fault, log)
    if register.lakes:
        _note_unlisted(survey.counts, register, log)
        _note_unlisted(survey.water, register, log)


def _report(tables: Sequence[pd.DataFrame], fault: str, question: str, log: Log) -> None:
    cure = f"Spell each lake one way in every file, or {HOW_TO_ANSWER}."
    for first in (table.drop_duplicates("file") for table in tables if len(table)):
        spelt = TextColumn.used_in(first["lake"])
        log.ask(first, Effect.WITHHELD, fault, cure, question, column="lake", value=spelt)


def _hold(tables: Sequence[pd.DataFrame], lake: int, fault: str, log: Log) -> None:
    """Enter some counts and water as data that may or may not belong to a lake."""
    visited, sampled = (np.unique(table["day"]).tolist() for table in tables)
    log.hold(lake, COUNTS, ((day, day) for day in visited), fault)
    log.hold(lake, WATER, sorted({*map(whole_year, sampled)}), fault)


def _note_unlisted(table: pd.DataFrame, register: LakeRegister, log: Log) -> None:
    first = table[~texts(table, "lake").isin(register.lakes)].drop_duplicates(["file", "lake"])
    log.report_records(
        first,
        Effect.NOTE,
        column="lake",
        value=texts(first, "lake"),
        problem="This is not in the lakes file, so it is treated as a lake of its own.",
        cure="Spell it as the lakes file does, or list it there as a lake or as a site of one.",
    )
