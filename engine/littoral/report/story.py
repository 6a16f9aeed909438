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

NOT_MET = "not met"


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
        self.reported = []
        for working in self.workings:
            for name in working.assessment.reports:
                column = working.prefix + name
                standing = classification.standings[column]
                self.reported.append(ReportedValue(working, standing, self.titles[column]))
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
        about = TextColumn.from_series(problems["lake"])
        concerns = about.each(lambda lake: survey.places.get(lake, -1), np.int64)
        concerns[self._is_private(problems)] = -1
        self.problems_of = Index(concerns, len(self.lakes))
        self.problems = cells_of(problems)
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

    def __init__(self, audits: Audits, lake: int, brief: bool = False) -> None:
        facts = audits.lakes[lake]
        self.lake, self.name = facts["lake"], facts["name"]
        self.facts = {heading: facts[heading] for heading in audits.shown if facts.get(heading)}
        self.titles = audits.titles
        self.disagree = audits.disagree(lake)
        self.decisions = audits.decisions.get(self.lake, [])
        self.problems = [audits.problem(i) for i in audits.problems_of[lake]]

        at = [row for row in audits.rows_of[lake] if audits.classification.listed[row]]
        self.in_return = {value.standing.rows.item(lake) for value in audits.reported} - {-1}
        # The latest occasion, and those behind the return, are shown with every formula.
        self.in_full = sorted({*at[-1:], *self.in_return})
        worked = at
        if brief:
            worked = sorted({*self.in_full, *_pooled(audits, at, sorted(self.in_return))})
        # For each rulebook, each value's step in each row that shows it.
        self.steps = {own: _steps(own, worked, self.in_full, brief) for own in audits.workings}
        self.headlines = [
            Headline(value, lake, self.steps[value.working][value.name])
            for value in audits.reported
        ]
        behind = {i for row in self.in_full for w in audits.workings for i in w.samples_of(row)}
        self.water = audits.water_tables.samples(lake, behind, brief)
        self.occasions = {row: Occasion(audits, self, lake, row) for row in reversed(worked)}
        self.history = audits.history.of(at[::-1])

    @property
    def deciding(self) -> list[Described]:
        """The rules that gave the results worked in full, and any check that they failed."""
        rules = list(self.water.formulas)
        for working, by_name in self.steps.items():
            for row in self.in_full:
                for name, steps in by_name.items():
                    step = steps.get(row)
                    if step and step.known and name in working.needed and _decides(working, step):
                        rules.append(step.rule)
        return list(dict.fromkeys(rules))


def _decides(working: Working, step: Step) -> bool:
    """A check has a part in a result only where it failed."""
    return step.rule.name in working.direct or step.result == NOT_MET


def _pooled(audits: Audits, at: list[int], in_return: list[int]) -> list[int]:
    """Give the visits of other years whose results went into the return."""
    years = {year for working in audits.workings for year in working.years_read(in_return)}
    rows = audits.classification.first.fieldwork.rows
    return [r for r in at if years and rows.is_visit[r] and to_date(rows.day[r]).year in years]


class Occasion:
    """A visit or a year of water samples, as its section of a page shows it."""

    def __init__(self, audits: Audits, story: Story, lake: int, row: int) -> None:
        rows = audits.classification.first.fieldwork.rows
        self.is_visit = is_visit = bool(rows.is_visit[row])
        self.date, self.when = dated(rows.day.item(row), is_visit)
        self.anchor = f"{'on' if is_visit else 'in'}-{self.date}"
        self.title = f"Visit on {self.when}" if is_visit else f"The water of {self.when}"
        self.in_full, self.in_return = row in story.in_full, row in story.in_return
        self.verdicts = list(_verdicts(audits, story, row, is_visit))
        notes = dict.fromkeys(note for working in audits.workings for note in working.notes(row))
        # Each result's own badge says whether it is provisional.
        self.notes = [sentence([note]) for note in notes if not note.endswith(PROVISIONAL)]
        self.other_steps = list(_other_steps(story, row, is_visit)) if self.in_full else []
        self.printed = _printed(audits, lake, row, self.verdicts)
        self.catch = audits.catch_tables.catch(row) if is_visit else None


def _other_steps(story: Story, row: int, is_visit: bool) -> Iterator[Step]:
    """Give the values that decide no class."""
    for working, steps in story.steps.items():
        for name in working.others:
            step = steps[name].get(row)
            if step and step.known and working.applies(name, is_visit):
                yield step


def _printed(audits: Audits, lake: int, row: int, verdicts: list[Verdict]) -> set[str]:
    """Give the anchors of the steps that go on paper: the return's own, and checks that failed."""
    own = (value for value in audits.reported if value.standing.rows.item(lake) in (row, -1))
    failed = (step for verdict in verdicts for step in verdict.steps if step.result == NOT_MET)
    return {step.rule.anchor for step in failed}.union(*(value.feeding for value in own))


def _verdicts(audits: Audits, story: Story, row: int, is_visit: bool) -> Iterator[Verdict]:
    """A step that several values share goes under the first."""
    taken: set[tuple[Working, str]] = set()
    for value in audits.reported:
        working, name, steps = value.working, value.name, story.steps[value.working]
        if not working.applies(name, is_visit):
            continue
        shown = []
        for other in working.deciding[name]:
            step = None if (working, other) in taken else steps[other].get(row)
            if step and _is_shown(working, step, row in story.in_full):
                shown.append(step)
            taken.add((working, other))
        last = steps[name][row]
        why = last.working if last.known else working.why_missing(name, row)
        badge = value.badge(last.result, row if last.known else -1)
        yield Verdict(value.rule, bool(value.colours), badge, why, shown)


def _is_shown(working: Working, step: Step, in_full: bool) -> bool:
    """An older occasion shows a check only where it failed, and none shows a blank input."""
    if step.rule.name in working.book.inputs and not step.known:
        return False
    return in_full or _decides(working, step)


def _steps(
    working: Working, at: list[int], in_full: list[int], brief: bool
) -> dict[str, dict[int, Step]]:
    """Work what decides a result for every row, and all else for the rows shown in full."""
    every = Rows(working.evaluation, at)
    some = every if in_full == at else Rows(working.evaluation, in_full)
    steps = {}
    for name in working.of_rows:
        is_other = name in working.others
        has_failed = name in working.book.checks and not is_other and 0 in every.numbers(name)
        rows = every if name in working.direct or has_failed else some
        found = working.steps(name, rows, only_results=brief and is_other)
        steps[name] = dict(zip(rows.at, found, strict=True))
    return steps
