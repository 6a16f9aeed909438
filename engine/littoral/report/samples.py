"""A lake's water samples: their results, what was set aside, and the working for each."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from littoral.arrays import Bools, to_date
from littoral.figures import MISSING, show_date
from littoral.kinds.common.context import Rows
from littoral.kinds.common.levels import Level
from littoral.problems import sentence
from littoral.report.lookup import Index, cells_of
from littoral.report.rules import Described
from littoral.report.steps import Working
from littoral.survey.log import InputFile
from littoral.survey.records import lake_codes, limit_column
from littoral.tables.numbers import LIMIT_MARKS

OTHERS_SHOWN = 12


class Worked(NamedTuple):
    """One formula or check, with its sum and result for each of some water samples."""

    rule: Described
    # A brief account has no lines if every check was met.
    lines: list[tuple[str, str]]


class Water(NamedTuple):
    """The tables of one lake's water samples."""

    # A row of results is a sample's ISO date, its date in words, a cell for each rule, and its
    # place. They are all in `results`, and each is either `behind` the return or `earlier`.
    measured: list[Described]
    results: list[tuple[str, ...]]
    behind: list[tuple[str, ...]]
    earlier: list[tuple[str, ...]]
    # How many samples are not behind the return. A brief account gives only the latest of them.
    others: int
    remarks: list[tuple[str, str]]
    # A row of working is a sample's date, and a cell for each rule that a class rests on.
    formulas: list[Described]
    workings: list[tuple[str, ...]]
    # The rest of the formulas and checks, for the samples behind the return.
    in_full: list[Worked]


class WaterTables:
    """Makes those tables for any lake."""

    def __init__(self, workings: Sequence[Working], files: Sequence[InputFile]) -> None:
        self.workings, self.files = workings, files
        self.has_several_files = sum(file.purpose == "chemistry" for file in files) > 1
        self.failures = [failure for working in workings for failure in _failures(working)]
        survey = workings[0].assessment.survey
        self.water = cells_of(survey.water)
        self.of_lake = Index(lake_codes(survey.water), len(survey.lakes))
        # The table has each input once, and then each value that a window needs.
        self.columns: dict[str, Working] = {}
        for working in workings:
            book = working.book
            inputs = book.inputs_of(Level.WATER_SAMPLE)
            needed = [name for window in book.windows.values() for name in window.must_pass_for]
            self.columns |= {n: working for n in (*inputs, *needed) if n not in self.columns}

    def _when(self, i: int) -> str:
        day = self.water["day"](i)
        return f"{to_date(day).year}, annual mean" if self.water["annual"](i) else show_date(day)

    def _place(self, i: int) -> str:
        site, row = self.water["site"](i), self.water["row"](i)
        file = f" of {self.files[self.water['file'](i)].label}" if self.has_several_files else ""
        return f"{row}{file}, site {site}" if site else f"{row}{file}"

    def _iso(self, i: int) -> str:
        day = to_date(self.water["day"](i))
        return str(day.year if self.water["annual"](i) else day)

    def samples(self, lake: int, behind: set[int], brief: bool) -> Water:
        """A brief account works only the samples `behind` the return, and only as they count."""
        every = self.of_lake[lake]
        used = [i for i in every if i in behind]
        others = [i for i in every if i not in behind]
        at = sorted(used + others[-OTHERS_SHOWN:]) if brief else every
        dates = {i: self._when(i) for i in at}
        shown_rows, used_rows = self._rows(at), self._rows(used)
        cells = {}
        for name, working in self.columns.items():
            if column := self._cells(shown_rows[working], name):
                cells[working.rules[name]] = column
        columns = map(self._iso, at), dates.values(), *cells.values(), map(self._place, at)
        results = dict(zip(at, zip(*columns, strict=True), strict=True))
        used_dates = [dates[i] for i in used]
        sums = self._sums(used_rows if brief else shown_rows)
        dates_of_sums = used_dates if brief else dates.values()
        return Water(
            measured=list(cells),
            results=list(results.values()),
            behind=[results[i] for i in used],
            earlier=[results[i] for i in at if i not in behind],
            others=len(others),
            remarks=self._remarks(every),
            formulas=list(sums),
            workings=list(zip(dates_of_sums, *sums.values(), strict=True)),
            in_full=list(self._in_full(used_rows, used_dates, brief)),
        )

    def _rows(self, at: list[int]) -> dict[Working, Rows]:
        return {working: Rows(working.evaluation, at, of_samples=True) for working in self.workings}

    def _sums(self, samples: dict[Working, Rows]) -> dict[Described, list[str]]:
        """Give the working that the classes rest on. Rulebooks that share a base share it."""
        sums: dict[Described, list[str]] = {}
        for working, rows in samples.items():
            for name in (name for name in working.of_samples if name in working.direct):
                cells = working.in_brief(name, rows)
                if any(cells) and not any(r.name == name and c == cells for r, c in sums.items()):
                    sums[working.rules[name]] = cells
        return sums

    def _in_full(
        self, samples: dict[Working, Rows], dates: list[str], brief: bool
    ) -> Iterator[Worked]:
        for working, rows in samples.items():
            names = [name for name in working.of_samples if name not in working.direct]
            if brief:
                names = [name for name in names if name in working.needed]
                checks = [name for name in names if name in working.book.checks]
                if not any(0 in rows.numbers(name) for name in checks):
                    made = (name for name in checks if 1 in rows.numbers(name))
                    yield from (Worked(working.rules[name], []) for name in made)
                    continue
            yield from _worked(working, names, rows, dates)

    def _remarks(self, samples: list[int]) -> list[tuple[str, str]]:
        found = {(i, text) for text, failed in self.failures for i in samples if failed[i]}
        return [(self._when(i), text) for i, text in sorted(found)]

    def _cells(self, rows: Rows, name: str) -> list[str]:
        """Give a column of the table, or nothing if the lake has no such result."""
        is_input = name in rows.book.inputs
        texts = rows.texts(name, unchecked=is_input)
        if texts.count(MISSING) == len(texts):
            return []
        limits = map(self.water[limit_column(name)], rows.at) if is_input else [0] * len(texts)
        return [
            text if used == used and not limit else _qualified(text, used == used, limit)
            for text, used, limit in zip(texts, rows.numbers(name), limits, strict=True)
        ]


def _failures(working: Working) -> Iterator[tuple[str, Bools]]:
    """Yield the words of each failed check that a user should mend, and its samples."""
    for name, check in working.book.checks.items():
        if name in working.of_samples and (check.cure or check.sets_sample_aside):
            failed = working.evaluation[name] == 0
            text = f"set aside: {check.failure}" if check.sets_sample_aside else check.failure
            if failed.any():
                yield sentence([working.titled(text)]), failed


def _worked(working: Working, names: list[str], rows: Rows, dates: list[str]) -> Iterator[Worked]:
    for name in names:
        steps = zip(dates, working.steps(name, rows), strict=True)
        if lines := [(when, f"{s.working} → {s.result}") for when, s in steps if s.known]:
            yield Worked(working.rules[name], lines)


def _qualified(text: str, used: bool, limit: int) -> str:
    if text == MISSING:
        return ""
    return text + LIMIT_MARKS.get(limit, "") + ("" if used else " (not used)")
