"""Two ids or names that may be one lake. They are joined only when an officer says so."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from itertools import chain, combinations

import numpy as np
import pandas as pd
from rapidfuzz import process
from rapidfuzz.distance import OSA

from littoral.arrays import Bools, Ints, month_and_day, run_starts, run_stops, year_of
from littoral.survey.decisions.answers import HOW_TO_ANSWER, NO, YES, Answers, as_compared
from littoral.survey.log import Effect, Log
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
    if not answers.given:
        return {}
    same: dict[str, str] = {}
    spelt = defaultdict(list)
    for lake in ids:
        spelt[as_compared(lake)].append(lake)
    for answer in answers.given.values():
        if not (asked := _ASKED.fullmatch(answer.of)):
            continue
        slip, meant = asked.groups()
        if meant not in ids:
            meant = min(spelt[as_compared(meant)], default=meant)
        own = [lake for lake in spelt[as_compared(slip)] if lake != meant]
        if own and answers.to(answer.of, [meant]) == YES:
            same |= dict.fromkeys(own, meant)
    return same


def _keys(text: str, lake_words: Collection[str]) -> Iterator[str]:
    """Yield the keys that a name shares with any that is one slip of a letter away."""
    words = words_of(text[:100])
    yield loose(text[:100])
    if not any(map(str.isdigit, text)):
        yield "".join(words)
    proper = [word for word in words if word not in lake_words]
    if len("".join(proper)) > 2:
        yield loose(" ".join(proper))
    if sum(map(str.isalpha, "".join(words))) > SHORTEST_ID:
        yield " ".join(words)
        for i, word in enumerate(words):
            # In a short word, such as the A of "Loch A", one letter is the whole difference.
            if len(word) <= 2 or not word.isalpha():
                continue
            # Nor is Loch Awe a slip for Loch Ewe.
            first = 0 if len(word) > 3 else 1
            for cut in range(first, len(word)):
                yield " ".join([*words[:i], word[:cut] + word[cut + 1 :], *words[i + 1 :]])


def _spelt_alike(
    ids: list[str], register: LakeRegister, lake_words: Collection[str]
) -> Iterator[Pair]:
    groups: dict[str, set[str]] = defaultdict(set)
    names = [(name, lake) for name, lakes in register.named.items() for lake in lakes]
    for name, lake in (*zip(ids, ids, strict=True), *names):
        for key in _keys(name, lake_words):
            groups[key].add(lake)
    for group in groups.values():
        if not 1 < len(group) <= MOST_ALIKE:
            continue
        for one, other in combinations(sorted(group), 2):
            # Two ids are two lakes, whatever they are called, unless one is a slip for the other.
            if not {one, other} <= register.ids or within_a_letter(one, other):
                yield one, other


def _near_a_listed_id(ids: list[str], register: LakeRegister, few: int) -> Iterator[Pair]:
    listed = sorted(register.lakes)
    unlisted = [lake for lake in ids if listed and lake not in register.lakes]
    for lake in unlisted:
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


class _Lake:
    """The counts and the water samples of one lake."""

    def __init__(self, place: int, counts: pd.DataFrame, water: pd.DataFrame) -> None:
        self.place, self.counts, self.water = place, counts, water
        self.size = len(counts) + len(water)
        self.sampled: Ints = np.unique(water["day"])

    def _facts(self, shared_days: Ints) -> Iterator[tuple[object, ...]]:
        """One lake does not have a result twice on a day, or a taxon twice in a season's kick."""
        counts, water = self.counts, self.water
        if len(counts):
            days = counts["day"].to_numpy()
            season = year_of(days) * 2 + (month_and_day(days)[0] > 6)
            yield from zip(season, counts["replicate"], counts["site"], counts["name"], strict=True)
        if len(shared_days):
            for name in inputs_of(water):
                yield from ((day, name) for day in water["day"][water[value_column(name)].notna()])

    def is_not(self, other: "_Lake", few: int) -> bool:
        """Say whether the records themselves show that these are different lakes."""
        shared = np.intersect1d(self.sampled, other.sampled)
        if {*self._facts(shared)} & {*other._facts(shared)}:
            return True
        ours, theirs = (Counter(year_of(lake.sampled)) for lake in (self, other))
        fewer, more = ours & theirs, ours | theirs
        return any(days > few and 2 * days > more[year] for year, days in fewer.items())

    def ask(self, asked: str, fault: str, log: Log) -> None:
        cure = f"Spell each lake one way in every file, or {HOW_TO_ANSWER}."
        for table in filter(len, (self.counts, self.water)):
            first = table.iloc[np.sort(np.unique(table["file"], return_index=True)[1])]
            ids = TextColumn.used_in(first["lake"])
            log.ask(first, Effect.WITHHELD, fault, cure, question=asked, column="lake", value=ids)

    def hold(self, lake: "_Lake", fault: str, log: Log) -> None:
        """Enter these records as data that may or may not belong to a lake."""
        visited = np.unique(self.counts["day"]).tolist()
        log.hold(lake.place, COUNTS, ((day, day) for day in visited), fault)
        log.hold(lake.place, WATER, sorted({*map(whole_year, self.sampled)}), fault)


def _lakes(survey: Survey, ids: Collection[str]) -> dict[str, _Lake]:
    places = {lake: i for i, lake in enumerate(survey.lakes["lake"].tolist()) if lake in ids}
    some = survey.only([*places.values()])
    tables = [(table, rows_by(lake_codes(table))) for table in (some.counts, some.water)]
    return {
        lake: _Lake(i, *(table.iloc[rows.get(i, [])] for table, rows in tables))
        for lake, i in places.items()
    }


def _suspects(survey: Survey, register: LakeRegister, words: Vocabulary) -> dict[Pair, bool]:
    """Give the pairs that may be one lake, and whether the one is a name that the other has."""
    ids = survey.lakes["lake"].tolist()
    near = chain(
        _spelt_alike(ids, register, words.lake_words),
        _near_a_listed_id(ids, register, words.few_records),
        _strayed(survey, ids, words.few_records),
    )
    pairs = {(min(pair), max(pair)): False for pair in near}
    for name in {*ids} - register.ids:
        for lake in register.named.get(name, set()) - {name}:
            pairs[min(name, lake), max(name, lake)] = True
    known = set(ids)
    return {p: pairs[p] for p in pairs if {*p} <= known and not {*p} <= register.lakes}


def question_near_lakes(
    survey: Survey, register: LakeRegister, log: Log, words: Vocabulary
) -> None:
    """Ask about each pair that may be one lake. Until then, each may lack the other's data."""
    pairs = _suspects(survey, register, words)
    lakes = _lakes(survey, {*chain(*pairs)})
    for pair, is_shared in sorted(pairs.items()):
        # The likelier slip is the one that no file vouches for, or else has fewer records.
        one, other = sorted(pair, key=lambda t: (t in register.ids, lakes[t].size, t))
        slip, meant = lakes[one], lakes[other]
        if not slip.size:
            continue
        if is_shared:
            fault = f"'{one}' does not say for sure whether it is the lake '{other}'"
        elif slip.is_not(meant, words.few_records):
            continue
        else:
            fault = f"'{one}' nearly matches '{other}', and may be the same lake"
        questions = _QUESTION.format(one, other), _QUESTION.format(other, one)
        if NO not in [log.answers.to(question, pair) for question in questions]:
            slip.ask(questions[0], fault, log)
            meant.ask(questions[0], fault, log)
            slip.hold(slip, fault, log)
            slip.hold(meant, fault, log)
            meant.hold(slip, fault, log)
    if register.lakes:
        _note_unlisted(survey.counts, register, log)
        _note_unlisted(survey.water, register, log)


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
