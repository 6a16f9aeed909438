"""All that an audit says of one lake, as plain data for the templates."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from littoral.arrays import Bools, to_date
from littoral.classifying.classification import Classification
from littoral.evaluate.notes import PROVISIONAL
from littoral.kinds.common.context import Rows
from littoral.kinds.common.levels import Level
from littoral.problems import sentence
from littoral.report.headlines import Badge, Headline, ReportedValue, titles_of
from littoral.report.history import ResultsByYear, dated
from littoral.report.lookup import Index, cells_of
from littoral.report.records import CatchTables, richness_of
from littoral.report.rules import Described
from littoral.report.samples import WaterTables
from littoral.report.steps import Step, Working
from littoral.survey.decisions.answers import Decision
from littoral.survey.readers.points import WAYS
from littoral.survey.spelling import squash, squashed
from littoral.tables.cells import TextColumn


class Verdict(NamedTuple):
    """One reported value on one occasion, with the steps that led to it."""

    rule: Described
    is_class: bool
    badge: Badge
    why: str
    steps: list[Step]


class Audits:
    """What the audits of all a run's lakes share."""

    def __init__(self, classification: Classification) -> None:
        self.classification = classification
        survey, problems = classification.survey, classification.problems
        self.workings = [Working(part, prefix) for prefix, part in classification.parts.items()]
        self.titles = titles_of(classification)
        self.reported = [
            ReportedValue(working, classification.standings[column], self.titles[column])
            for working in self.workings
            for column in (working.prefix + name for name in working.assessment.reports)
        ]
        counter = next((s for s in self.workings if richness_of(s.assessment)), self.workings[0])
        self.catch_tables = CatchTables(counter.assessment, classification.files)
        self.richness = counter.rules.get(self.catch_tables.richness or "")
        self.water_tables = WaterTables(self.workings, classification.files)
        self.lakes: list[dict[Any, str]] = survey.lakes.to_dict("records")
        position = squashed(chain(*WAYS))
        self.shown = [heading for heading in survey.lakes.columns if squash(heading) in position]
        self.shown += classification.shown_columns
        self.history = ResultsByYear(self.reported)
        self.rows_of = Index(classification.first.fieldwork.rows.lake, len(self.lakes))
        places = {lake["lake"]: i for i, lake in enumerate(self.lakes)}
        concerns = TextColumn.from_series(problems["lake"]).each(
            lambda k: places.get(k, -1), np.int64
        )
        concerns[self._is_private(problems)] = -1
        self.problems_of, self.problems = Index(concerns, len(self.lakes)), cells_of(problems)
        self.decisions: dict[str, list[Decision]] = defaultdict(list)
        for decision in classification.decisions:
            self.decisions[decision.lake].append(decision)

    def _is_private(self, problems: pd.DataFrame) -> Bools:
        """Mark the problems that would quote a column of the lakes file which pages leave out."""
        public = {"lake", "name", *self.shown}
        for working in self.workings:
            for name in working.needed.intersection(working.book.inputs):
                public |= {name, working.book[name].title, *working.book.inputs[name].headings}
        hidden = set(squashed(self.classification.survey.lakes.columns)) - set(squashed(public))
        files = [file.label for file in self.classification.files if file.purpose == "lakes"]
        columns = [c for c in problems["column"].unique() if squash(str(c)) in hidden]
        return (problems["file"].isin(files) & problems["column"].isin(columns)).to_numpy()

    def problem(self, i: int) -> dict[str, Any]:
        cells = {heading: cell(i) for heading, cell in self.problems.items()}
        return cells | {"problem": self.titled(cells["problem"])}

    def titled(self, text: str) -> str:
        for working in self.workings:
            text = working.titled(text)
        return text

    def disagree(self, lake: int) -> bool:
        return any(flags[lake] == "yes" for flags in self.classification.disagreements.values())


class Story:
    """One lake's audit. Its occasions are keyed by their row, and run from the latest back.

    A `brief` one, for a page, works only the occasions that the return rests on, and the latest.
    """

    def __init__(self, run: Audits, lake: int, brief: bool = False) -> None:
        facts, self.titles, self.place = run.lakes[lake], run.titles, lake
        self.lake, self.name = facts["lake"], facts["name"]
        self.facts = {heading: facts[heading] for heading in run.shown if facts.get(heading)}
        self.disagree, self.decisions = run.disagree(lake), run.decisions.get(self.lake, [])
        self.problems = [run.problem(i) for i in run.problems_of[lake]]
        at = [row for row in run.rows_of[lake] if run.classification.listed[row]]
        self.in_return = {value.standing.rows.item(lake) for value in run.reported} - {-1}
        # The latest occasion, and those behind the return, are shown with every formula.
        self.in_full = sorted({*at[-1:], *self.in_return})
        pooled = _pooled(run, at, sorted(self.in_return))
        worked = sorted({*self.in_full, *pooled}) if brief else at
        # For each rulebook, each value's step in each row that shows it.
        self.steps = {working: _steps(working, worked, self.in_full) for working in run.workings}
        self.headlines = [
            Headline(value, lake, self.steps[value.working][value.name]) for value in run.reported
        ]
        behind = {i for row in self.in_full for w in run.workings for i in w.samples_of(row)}
        self.water = run.water_tables.samples(lake, behind, brief)
        self.occasions = {row: Occasion(run, self, row) for row in reversed(worked)}
        self.history = run.history.of(at[::-1])

    @property
    def deciding(self) -> list[Described]:
        """The rules that gave the results worked in full, and any check that they failed."""
        steps = (
            (working, step)
            for working, by_name in self.steps.items()
            for row in self.in_full
            for step in (of_rows.get(row) for of_rows in by_name.values())
            if step and step.known and step.rule.name in working.needed
        )
        used = (s.rule for w, s in steps if s.rule.name in w.direct or s.result == "not met")
        return list(dict.fromkeys([*self.water.formulas, *used]))


def _pooled(run: Audits, at: list[int], in_return: list[int]) -> list[int]:
    """Give the visits of other years whose results went into the return."""
    years = {year for working in run.workings for year in working.years_read(in_return)}
    rows = run.classification.first.fieldwork.rows
    return [r for r in at if years and rows.is_visit[r] and to_date(rows.day[r]).year in years]


class Occasion:
    """A visit or a year of water samples, as its section of a page shows it."""

    def __init__(self, run: Audits, story: Story, row: int) -> None:
        rows = run.classification.first.fieldwork.rows
        self.is_visit = is_visit = bool(rows.is_visit[row])
        self.date, self.when = dated(rows.day.item(row), is_visit)
        self.anchor = f"{'on' if is_visit else 'in'}-{self.date}"
        self.title = f"Visit on {self.when}" if is_visit else f"The water of {self.when}"
        self.in_full, self.in_return = row in story.in_full, row in story.in_return
        self.verdicts = list(_verdicts(run, story, row, is_visit))
        notes = dict.fromkeys(note for working in run.workings for note in working.notes(row))
        # Each result's own badge says whether it is provisional.
        self.notes = [sentence([note]) for note in notes if not note.endswith(PROVISIONAL)]
        self.other_steps = list(_other_steps(story, row, is_visit)) if self.in_full else []
        self.printed = _printed(run, story.place, row, self.verdicts)
        self.catch = run.catch_tables.catch(row) if is_visit else None


def _other_steps(story: Story, row: int, is_visit: bool) -> Iterator[Step]:
    """Give the values that decide no class."""
    for working, steps in story.steps.items():
        for name in working.others:
            step = steps[name].get(row)
            if step and step.known and (is_visit or working.book.levels[name] != Level.VISIT):
                yield step


def _printed(run: Audits, lake: int, row: int, verdicts: list[Verdict]) -> set[str]:
    """Give the anchors of the steps that go on paper: the return's own, and checks that failed."""
    own = (value for value in run.reported if value.standing.rows.item(lake) in (row, -1))
    failed = (step for verdict in verdicts for step in verdict.steps if step.result == "not met")
    return {step.rule.anchor for step in failed}.union(*(value.feeding for value in own))


def _verdicts(run: Audits, story: Story, row: int, is_visit: bool) -> Iterator[Verdict]:
    """A year of water says nothing of what needs a visit. A shared step goes under the first."""
    shown = set[tuple[Working, str]]()
    for value in run.reported:
        working, name, steps = value.working, value.name, story.steps[value.working]
        if not is_visit and working.book.levels[name] == Level.VISIT:
            continue
        behind = [n for n in working.deciding[name] if (working, n) not in shown]
        shown.update((working, other) for other in behind)
        found = filter(None, (steps[other].get(row) for other in behind))
        own = [other for other in found if _is_shown(working, other, row in story.in_full)]
        step = steps[name][row]
        why = step.working if step.known else "; ".join(working.reasons(name)(row))
        badge = value.badge(step.result, row if step.known else -1)
        yield Verdict(value.rule, bool(value.colours), badge, why, own)


def _is_shown(working: Working, step: Step, in_full: bool) -> bool:
    """An older occasion shows a check only where it failed, and none shows a blank input."""
    name = step.rule.name
    if name in working.book.inputs and not step.known:
        return False
    return in_full or name in working.direct or step.result == "not met"


def _steps(working: Working, at: list[int], in_full: list[int]) -> dict[str, dict[int, Step]]:
    every, some = Rows(working.evaluation, at), Rows(working.evaluation, in_full)
    steps = {}
    for name in working.of_rows:
        is_check = name in working.book.checks and name not in working.others
        rows = every if name in working.direct or (is_check and 0 in every.numbers(name)) else some
        steps[name] = dict(zip(rows.at, working.steps(name, rows), strict=True))
    return steps
