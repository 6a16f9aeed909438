"""A lake's water samples: their results, what was set aside, and the working for each."""

from collections.abc import Sequence
from typing import NamedTuple

from littoral.arrays import to_date
from littoral.problems import sentence
from littoral.report.figures import MISSING, show_date
from littoral.report.lookup import Index, cells_of
from littoral.report.rules import Described
from littoral.report.steps import Rows, Step, Stepper
from littoral.survey.log import InputFile
from littoral.survey.records import lake_codes, limit_column
from littoral.tables.numbers import LIMIT_MARKS


class Worked(NamedTuple):
    when: str
    steps: list[Step]


class Water(NamedTuple):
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


class Sampler:
    def __init__(self, steppers: Sequence[Stepper], files: Sequence[InputFile]) -> None:
        self.steppers, self.files = steppers, files
        survey = steppers[0].assessment.survey
        self.water = cells_of(survey.water)
        self.of_lake = Index(lake_codes(survey.water), len(survey.lakes))
        # The table has each input once, and then each value that a window needs.
        self.columns: dict[str, Stepper] = {}
        for stepper in steppers:
            book = stepper.book
            inputs = [name for name, rule in book.inputs.items() if rule.of == "water sample"]
            windows = filter(None, (entry.value.window for entry in book.entries.values()))
            needed = [name for window in windows for name in window.must_pass_for]
            self.columns |= {n: stepper for n in (*inputs, *needed) if n not in self.columns}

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
        rows = {stepper: Rows(stepper, at) for stepper in self.steppers}
        anchors, dates = [f"water-{j + 1}" for j in range(len(at))], list(map(self._when, at))
        several = sum(file.purpose == "chemistry" for file in self.files) > 1
        results = {s.rules[n]: c for n, s in self.columns.items() if (c := self._cells(rows[s], n))}
        workings: dict[Described, list[str]] = {}
        worked = [
            j for j, i in enumerate(at) if i in in_full or not latest or j >= len(at) - latest
        ]
        for stepper, every in rows.items():
            own = every if len(worked) == len(at) else Rows(stepper, [at[j] for j in worked])
            for name in (name for name in stepper.of_samples if name in stepper.direct):
                cells = own.in_brief(name)
                # Rulebooks that share a base share its working.
                if any(cells) and not any(
                    r.name == name and c == cells for r, c in workings.items()
                ):
                    workings[stepper.rules[name]] = cells
        places = [self._place(i, several) for i in at]
        return Water(
            dict(zip(at, zip(anchors, dates, strict=True), strict=True)),
            list(results),
            list(zip(anchors, dates, *results.values(), places, strict=True)),
            [(dates[j], text) for j, text in self._remarks(list(rows.values()))],
            list(workings),
            list(zip((dates[j] for j in worked), *workings.values(), strict=True)),
            self._in_full([i for i in at if i in in_full]),
        )

    def _in_full(self, at: list[int]) -> list[Worked]:
        own = ((stepper, Rows(stepper, at)) for stepper in self.steppers)
        columns = [rows.steps(name) for stepper, rows in own for name in stepper.of_samples]
        return [
            Worked(self._when(i), [steps[j] for steps in columns if steps[j].known])
            for j, i in enumerate(at)
        ]

    def _remarks(self, every: list[Rows]) -> list[tuple[int, str]]:
        """List the checks that each sample failed, if they are ones that a user should mend."""
        found = {
            (j, sentence(["set aside: " * check.sets_sample_aside + check.failure]))
            for rows in every
            for name, check in rows.stepper.book.checks.items()
            if name in rows.stepper.of_samples and (check.cure or check.sets_sample_aside)
            for j, met in enumerate(rows.numbers(name))
            if met == 0
        }
        return sorted(found)

    def _cells(self, rows: Rows, name: str) -> list[str]:
        """Give a column of the table, or nothing if the lake has no such result."""
        is_input = name in rows.stepper.book.inputs
        texts = rows.texts(name, unchecked=is_input)
        if texts.count(MISSING) == len(texts):
            return []
        limits = map(self.water[limit_column(name)], rows.at) if is_input else [0] * len(texts)
        return [
            text if used == used and not limit else _qualified(text, used == used, limit)
            for text, used, limit in zip(texts, rows.numbers(name), limits, strict=True)
        ]


def _qualified(text: str, used: bool, limit: int) -> str:
    return "" if text == MISSING else text + LIMIT_MARKS.get(limit, "") + " (not used)" * (not used)
