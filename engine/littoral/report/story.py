"""All that an audit says of one lake, as plain data for the templates."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from littoral.arrays import Ints, to_date
from littoral.assess.assessment import Assessment
from littoral.assess.resolve import complaint
from littoral.evaluate.remarks import by_row, in_a_sentence, rests_on_provisional
from littoral.problems import sentence
from littoral.report.figures import MISSING, show_date, show_number
from littoral.report.rules import Described
from littoral.report.steps import Rows, Step, Stepper
from littoral.rulebook.kinds import Community
from littoral.survey.cells import Words, lake_codes
from littoral.survey.ledger import InputFile
from littoral.survey.measurements import limit_column
from littoral.survey.numbers import Kind


class Verdict(NamedTuple):
    rule: Described
    text: str
    colour: str
    known: bool
    provisional: bool
    why: str
    steps: list[Step]


class Record(NamedTuple):
    recorded: str
    individuals: str
    taxon: str
    code: str
    how: str
    counted: str
    place: str


class Sample(NamedTuple):
    anchor: str
    when: str
    site: str
    place: str
    cells: list[str]
    remark: str
    steps: list[Step]


class Occasion(NamedTuple):
    anchor: str
    title: str
    when: str
    is_visit: bool
    verdicts: list[Verdict]
    notes: list[str]
    other_steps: list[Step]
    samples: list[Sample]
    records: list[Record]


@dataclass(frozen=True)
class Story:
    """Occasions run from the latest back."""

    lake: str
    name: str
    facts: dict[str, str]
    occasions: list[Occasion]
    sample_columns: list[Described]
    samples: list[Sample]
    problems: list[dict[str, Any]]

    def latest(self, brief: bool = False) -> list[tuple[str, str, Verdict]]:
        """For each reported value: the date, anchor and verdict of its latest result."""
        found = []
        for verdicts in zip(*(occasion.verdicts for occasion in self.occasions), strict=True):
            pairs = list(zip(self.occasions, verdicts, strict=True))
            best = max(pairs, key=lambda pair: (pair[1].known, bool(pair[1].steps)))
            found.append(
                (best[0].when, best[0].anchor, best[1]._replace(steps=[]) if brief else best[1])
            )
        return found


class _Index:
    """The positions of each key's rows."""

    def __init__(self, keys: Ints, count: int) -> None:
        self.order = np.argsort(keys, kind="stable")
        self.starts = np.searchsorted(keys[self.order], np.arange(count + 1))

    def __getitem__(self, key: int) -> list[int]:
        positions: list[int] = self.order[self.starts[key] : self.starts[key + 1]].tolist()
        return positions


class Narrator:
    def __init__(
        self, assessment: Assessment, files: list[InputFile], problems: pd.DataFrame
    ) -> None:
        self.assessment, self.book, self.files = assessment, assessment.book, files
        self.stepper = Stepper(assessment)
        book, survey, rows = self.book, assessment.survey, assessment.fieldwork.rows
        self.lakes: list[dict[Any, str]] = survey.lakes.to_dict("records")
        self.rows_of = _Index(rows.lake, len(self.lakes))
        self.samples_of = _Index(lake_codes(survey.water), len(self.lakes))
        self.counts_of = _Index(assessment.count_rows, len(rows.lake))
        places = {lake["lake"]: i for i, lake in enumerate(self.lakes)}
        lake_of_problem = Words.from_series(problems["lake"]).each(
            lambda lake: places.get(lake, -1), np.int64
        )
        self.problems_of, self.problems = _Index(lake_of_problem, len(self.lakes)), _plain(problems)
        self.counts, self.water = _plain(survey.counts), _plain(survey.water)
        self.notes = by_row(assessment.notes, len(rows.lake))

        ordered = self._in_reading_order()
        of_rows = [name for name in ordered if book.levels[name] != "water sample"]
        self.reports = [name for name in book.cover.reports if name in of_rows]
        self.deciding = {r: [n for n in of_rows if n in book.behind(r)] for r in self.reports}
        decisive = book.behind(*self.reports)
        self.others = [name for name in of_rows if name not in decisive]
        self.of_samples = [
            n for n in ordered if book.levels[n] == "water sample" and not book[n].input
        ]
        self.windows = [name for name in ordered if book[name].window]
        needed = [name for window in self.windows for name in book[window].window.must_pass_for]  # type: ignore[union-attr]
        inputs = [name for name, rule in book.inputs.items() if rule.of == "water sample"]
        self.shown_of_samples = list(dict.fromkeys([*inputs, *needed]))
        self.provisional = {r: rests_on_provisional(assessment.evaluation, r) for r in self.reports}

    def _in_reading_order(self) -> list[str]:
        """Follow the rulebook's own order, but put each value after all that it needs."""
        ordered: dict[str, None] = {}

        def add(name: str) -> None:
            if name not in ordered:
                for other in self.book.needs[name]:
                    add(other)
                ordered[name] = None

        for name in self.book.entries:
            add(name)
        return list(ordered)

    @cached_property
    def richness(self) -> tuple[str, Community] | None:
        """The count of taxa that the classes read most directly, to be shown taxon by taxon."""
        book = self.book
        nearest = (
            *(name for report in self.reports for name in (report, *book.reads[report])),
            *book.entries,
        )
        rules = ((name, book[name].community) for name in nearest)
        return next(((name, rule) for name, rule in rules if rule and rule.count == "taxa"), None)

    def story(self, lake: int) -> Story:
        facts = dict(self.lakes[lake])
        sample_columns, samples = self._samples(self.samples_of[lake])
        rows = Rows(self.stepper, self.rows_of[lake])
        names = {*self.others, *(name for names in self.deciding.values() for name in names)}
        steps = {name: rows.steps(name) for name in names}
        occasions = [
            self._occasion(row, {n: s[i] for n, s in steps.items()}, samples)
            for i, row in enumerate(rows.at)
        ]
        problems = [
            {name: column(i) for name, column in self.problems.items()}
            for i in self.problems_of[lake]
        ]
        return Story(
            facts.pop("lake"),
            facts.pop("name"),
            {heading: text for heading, text in facts.items() if text},
            occasions[::-1],
            sample_columns,
            list(samples.values()),
            problems,
        )

    def _occasion(self, row: int, steps: dict[str, Step], samples: dict[int, Sample]) -> Occasion:
        rows, evaluation = self.assessment.fieldwork.rows, self.assessment.evaluation
        day, is_visit = to_date(rows.day[row]), bool(rows.is_visit[row])
        spans = (evaluation.window(name).samples for name in self.windows)
        used = sorted({i for start, stop in spans for i in range(start[row], stop[row])})

        def worth_showing(report: str, name: str) -> bool:
            possible = is_visit or self.book.levels[report] != "visit"
            return possible and (steps[name].known or not self.book[name].input)

        verdicts = []
        for name in self.reports:
            step, code = steps[name], evaluation[name][row if evaluation.size(name) > 1 else 0]
            colour = (
                self.book.scale(name)[int(code)].colour
                if step.known and self.book[name].classes
                else ""
            )
            verdicts.append(
                Verdict(
                    step.rule,
                    step.result,
                    colour or "",
                    step.known,
                    step.known and bool(self.provisional[name][row]),
                    step.working if step.known else "; ".join(self.stepper.reasons(name)(row)),
                    [steps[other] for other in self.deciding[name] if worth_showing(name, other)],
                )
            )
        return Occasion(
            f"on-{day}" if is_visit else f"in-{day.year}",
            f"Visit on {show_date(day)}" if is_visit else f"{day.year}, with no visit",
            show_date(day) if is_visit else str(day.year),
            is_visit,
            verdicts,
            [sentence([note]) for note in self.notes[1][self.notes[0][row]]],
            [steps[name] for name in self.others if steps[name].known],
            [samples[i] for i in used],
            self._records(row) if is_visit else [],
        )

    def _place(self, table: dict[str, Any], i: int) -> str:
        return f"{self.files[table['file'](i)].label}, row {table['row'](i)}"

    def _samples(self, at: list[int]) -> tuple[list[Described], dict[int, Sample]]:
        rows, water = Rows(self.stepper, at), self.water
        columns = {}
        for name in self.shown_of_samples:
            texts = rows.texts(name, unchecked=name in self.book.inputs)
            if any(text != MISSING for text in texts):
                limits = (
                    [water[limit_column(name)](i) for i in at]
                    if name in self.book.inputs
                    else [0] * len(at)
                )
                signs: dict[int, str] = {Kind.BELOW: " (<)", Kind.ABOVE: " (>)"}
                columns[name] = [
                    ""
                    if text == MISSING
                    else text + signs.get(limit, "") + " (not used)" * (used == MISSING)
                    for text, used, limit in zip(texts, rows.texts(name), limits, strict=True)
                ]
        steps = {name: rows.steps(name) for name in self.of_samples}
        listed = [
            name
            for name in self.of_samples
            if (c := self.book[name].check) and (c.cure or c.sets_sample_aside)
        ]
        samples = {}
        for j, i in enumerate(at):
            failed = (
                self.book.checks[name] for name in listed if steps[name][j].result == "not met"
            )
            day = to_date(water["day"](i))
            samples[i] = Sample(
                f"water-{j + 1}",
                f"{day.year}, annual mean" if water["annual"](i) else show_date(day),
                water["site"](i),
                self._place(water, i),
                [texts[j] for texts in columns.values()],
                sentence(
                    "set aside: " * check.sets_sample_aside + check.otherwise for check in failed
                ),
                [own[j] for own in steps.values() if own[j].known],
            )
        return [self.stepper.rules[name] for name in columns], samples

    def _records(self, row: int) -> list[Record]:
        assessment, counts = self.assessment, self.counts
        at = sorted(self.counts_of[row], key=lambda i: assessment.count_taxa[i])
        verdicts = self._counted(row)
        records = []
        for i in at:
            name, number = counts["name"](i), int(assessment.count_taxa[i])
            match, individuals = assessment.matches.get(name), counts["count"](i)
            taxon = match and match.taxon
            how = (
                ""
                if not match or match.how == "name"
                else match.how
                if taxon
                else complaint(name, match)
            )
            counted = "no: none were found" if individuals == 0 else verdicts.get(number, "")
            if individuals > 0 and number in verdicts:
                verdicts[number] = "no: the same taxon as the row above"
            code = assessment.checklist.taxa[taxon].code if taxon else ""
            fault = counts["fault"](i) if individuals != individuals else ""
            records.append(
                Record(
                    name,
                    show_number(individuals),
                    taxon or "",
                    code or "",
                    fault or how,
                    counted,
                    self._place(counts, i),
                )
            )
        return records

    @cached_property
    def _richness_marks(self) -> tuple[Any, Any, dict[str, Any]]:
        assert self.richness
        rule, catches, groups = (
            self.richness[1],
            self.assessment.fieldwork.catches,
            self.book.cover.groups,
        )
        lumps = {groups[name].title: catches.within([name], groups) for name in rule.as_one_taxon}
        return catches.counted(rule, groups), catches.wanted(rule, groups), lumps

    def _counted(self, row: int) -> dict[int, str]:
        """Say of each taxon of a visit whether it added to the richness, and if not, why not."""
        fieldwork, names = self.assessment.fieldwork, self.assessment.checklist.names
        if not self.richness or fieldwork.uncounted[row]:
            return {}
        (counted, wanted, lumps), catches = self._richness_marks, fieldwork.catches
        start, stop = np.searchsorted(catches.row, [row, row + 1]).tolist()
        verdicts = {}
        for i, taxon in enumerate(catches.taxon[start:stop].tolist(), start):
            if counted[i]:
                verdicts[taxon] = "yes"
            elif not wanted[taxon]:
                verdicts[taxon] = "no: the rule leaves it out"
            elif not catches.finest[i]:
                verdicts[taxon] = f"no: it may be {names[catches.taxon[i + 1]]}"
            else:
                group = next(title for title, members in lumps.items() if members[taxon])
                verdicts[taxon] = f"no: {in_a_sentence(group)} count once"
        return verdicts


def _plain(table: pd.DataFrame) -> dict[str, Any]:
    """Give a function for each column that fetches one cell, far faster than pandas does."""

    def fetcher(series: "pd.Series[Any]") -> Any:
        if series.dtype != "category":
            return series.to_numpy().item
        words = Words.from_series(series)
        return lambda i: words.texts[words.codes.item(i)]

    return {str(name): fetcher(series) for name, series in table.items()}
