"""A lake's water samples: their results, what was set aside, and the working for each."""

from collections.abc import Sequence
from typing import NamedTuple

from littoral.arrays import to_date
from littoral.figures import MISSING, show_date
from littoral.kinds.common.context import Rows
from littoral.kinds.common.levels import Level
from littoral.problems import sentence
from littoral.report.lookup import Index, cells_of
from littoral.report.rules import Described
from littoral.report.steps import Step, Working
from littoral.survey.log import InputFile
from littoral.survey.records import lake_codes, limit_column
from littoral.tables.numbers import LIMIT_MARKS


class Worked(NamedTuple):
    """Every step of one water sample."""

    when: str
    steps: list[Step]


class Water(NamedTuple):
    """The tables of one lake's water samples."""

    # Each sample's anchor and date, under its row of the survey.
    labels: dict[int, tuple[str, str]]
    # A row of results is a sample's anchor, its date, a cell for each rule, and its place.
    measured: list[Described]
    results: list[tuple[str, ...]]
    remarks: list[tuple[str, str]]
    # A row of working is a sample's date, and a cell for each rule that a class rests on.
    formulas: list[Described]
    workings: list[tuple[str, ...]]
    in_full: list[Worked]


class WaterTables:
    """Makes those tables for any lake."""

    def __init__(self, workings: Sequence[Working], files: Sequence[InputFile]) -> None:
        self.workings, self.files = workings, files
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

    def _place(self, i: int, several_files: bool) -> str:
        site, row = self.water["site"](i), self.water["row"](i)
        file = f" of {self.files[self.water['file'](i)].label}" if several_files else ""
        return f"{row}{file}, site {site}" if site else f"{row}{file}"

    def samples(self, lake: int, in_full: set[int], latest: int | None) -> Water:
        """Give every formula for the samples `in_full`, and a class's for the `latest` too."""
        at = self.of_lake[lake]
        rows = {working: Rows(working.evaluation, at, of_samples=True) for working in self.workings}
        anchors, dates = [f"water-{j + 1}" for j in range(len(at))], list(map(self._when, at))
        several = sum(file.purpose == "chemistry" for file in self.files) > 1
        results = {s.rules[n]: c for n, s in self.columns.items() if (c := self._cells(rows[s], n))}
        worked = [
            j for j, i in enumerate(at) if i in in_full or not latest or j >= len(at) - latest
        ]
        sums = self._sums(rows, [at[j] for j in worked])
        places = [self._place(i, several) for i in at]
        return Water(
            dict(zip(at, zip(anchors, dates, strict=True), strict=True)),
            list(results),
            list(zip(anchors, dates, *results.values(), places, strict=True)),
            [(dates[j], text) for j, text in self._remarks(rows)],
            list(sums),
            list(zip((dates[j] for j in worked), *sums.values(), strict=True)),
            self._in_full([i for i in at if i in in_full]),
        )

    def _sums(self, every: dict[Working, Rows], at: list[int]) -> dict[Described, list[str]]:
        """Give the working that the classes rest on. Rulebooks that share a base share it."""
        sums: dict[Described, list[str]] = {}
        for working, rows in every.items():
            own = rows if rows.at == at else Rows(working.evaluation, at, of_samples=True)
            for name in (name for name in working.of_samples if name in working.direct):
                cells = working.in_brief(name, own)
                if any(cells) and not any(r.name == name and c == cells for r, c in sums.items()):
                    sums[working.rules[name]] = cells
        return sums

    def _in_full(self, at: list[int]) -> list[Worked]:
        own = (
            (working, Rows(working.evaluation, at, of_samples=True)) for working in self.workings
        )
        columns = [
            working.steps(name, rows) for working, rows in own for name in working.of_samples
        ]
        return [
            Worked(self._when(i), [steps[j] for steps in columns if steps[j].known])
            for j, i in enumerate(at)
        ]

    def _remarks(self, every: dict[Working, Rows]) -> list[tuple[int, str]]:
        """List the checks that each sample failed, if they are ones that a user should mend."""
        found = {
            (
                j,
                sentence(
                    [f"set aside: {check.failure}" if check.sets_sample_aside else check.failure]
                ),
            )
            for working, rows in every.items()
            for name, check in working.book.checks.items()
            if name in working.of_samples and (check.cure or check.sets_sample_aside)
            for j, met in enumerate(rows.numbers(name))
            if met == 0
        }
        return sorted(found)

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


def _qualified(text: str, used: bool, limit: int) -> str:
    if text == MISSING:
        return ""
    return text + LIMIT_MARKS.get(limit, "") + ("" if used else " (not used)")
