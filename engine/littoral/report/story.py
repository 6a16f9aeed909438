"""All that an audit says of one lake, as plain data for the templates."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from littoral.arrays import to_date
from littoral.classifying.classification import Classification
from littoral.evaluate.notes import PROVISIONAL
from littoral.figures import show_date
from littoral.kinds.common.context import Rows
from littoral.kinds.common.levels import Level
from littoral.problems import sentence
from littoral.report.headlines import Badge, Headline, ReportedValue
from littoral.report.lookup import Index, cells_of
from littoral.report.records import CatchTables, richness_of
from littoral.report.rules import Described
from littoral.report.samples import WaterTables
from littoral.report.steps import Step, Working
from littoral.survey.decisions.answers import Decision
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
        self.reported = [
            ReportedValue(working, name, classification.standings[working.prefix + name])
            for working in self.workings
            for name in working.assessment.reports
        ]
        counter = next((s for s in self.workings if richness_of(s.assessment)), self.workings[0])
        self.catch_tables = CatchTables(counter.assessment, classification.files)
        self.richness = counter.rules.get(self.catch_tables.richness or "")
        self.water_tables = WaterTables(self.workings, classification.files)
        self.lakes: list[dict[Any, str]] = survey.lakes.to_dict("records")
        self.rows_of = Index(classification.first.fieldwork.rows.lake, len(self.lakes))
        places = {lake["lake"]: i for i, lake in enumerate(self.lakes)}
        concerns = TextColumn.from_series(problems["lake"]).each(
            lambda k: places.get(k, -1), np.int64
        )
        self.problems_of, self.problems = Index(concerns, len(self.lakes)), cells_of(problems)
        self.decisions: dict[str, list[Decision]] = defaultdict(list)
        for decision in classification.decisions:
            self.decisions[decision.lake].append(decision)

    def disagree(self, lake: int) -> bool:
        return any(flags[lake] == "yes" for flags in self.classification.disagreements.values())


class Story:
    """One lake's audit. Its occasions are keyed by their row, and run from the latest back."""

    def __init__(self, run: Audits, lake: int, samples_worked: int | None = None) -> None:
        facts = dict(run.lakes[lake])
        self.lake, self.name = facts.pop("lake"), facts.pop("name")
        self.facts = {heading: text for heading, text in facts.items() if text}
        self.disagree, self.decisions = run.disagree(lake), run.decisions.get(self.lake, [])
        self.problems = [
            {heading: cell(i) for heading, cell in run.problems.items()}
            for i in run.problems_of[lake]
        ]
        at = [row for row in run.rows_of[lake] if run.classification.listed[row]]
        self.in_return = {value.standing.rows.item(lake) for value in run.reported} - {-1}
        # The latest occasion, and those behind the return, are shown with every formula.
        self.in_full = sorted({*at[-1:], *self.in_return})
        # For each rulebook, each value's step in each row that shows it.
        self.steps = {working: _steps(working, at, self.in_full) for working in run.workings}
        self.headlines = [
            Headline(value, lake, self.steps[value.working][value.name]) for value in run.reported
        ]
        self.held = {
            row: sorted({i for w in run.workings for i in w.samples_of(row)}) for row in at
        }
        behind = {i for row in self.in_full for i in self.held[row]}
        self.water = run.water_tables.samples(lake, behind, samples_worked)
        self.occasions = {row: Occasion(run, self, row) for row in reversed(at)}


class Occasion:
    """A visit or a year of water samples, as its section of a page shows it."""

    def __init__(self, run: Audits, story: Story, row: int) -> None:
        rows = run.classification.first.fieldwork.rows
        day, is_visit = to_date(rows.day[row]), bool(rows.is_visit[row])
        self.when = show_date(day) if is_visit else str(day.year)
        self.anchor = f"on-{day}" if is_visit else f"in-{day.year}"
        self.title = f"Visit on {self.when}" if is_visit else f"The water of {self.when}"
        self.in_full, self.in_return = row in story.in_full, row in story.in_return
        self.verdicts = list(_verdicts(run, story, row, is_visit))
        notes = dict.fromkeys(note for working in run.workings for note in working.notes(row))
        # Each result's own badge says whether it is provisional.
        self.notes = [sentence([note]) for note in notes if not note.endswith(PROVISIONAL)]
        others = (story.steps[w][name].get(row) for w in run.workings for name in w.others)
        self.other_steps = [step for step in others if step and step.known] if self.in_full else []
        # The anchor and date of each water sample in its window.
        self.samples = [story.water.labels[i] for i in story.held[row]]
        self.catch = run.catch_tables.catch(row) if is_visit else None


def _verdicts(run: Audits, story: Story, row: int, is_visit: bool) -> Iterator[Verdict]:
    """A step that two reported values share is shown under the first."""
    shown = set[tuple[Working, str]]()
    for value in run.reported:
        working, name, steps = value.working, value.name, story.steps[value.working]
        possible = is_visit or working.book.levels[name] != Level.VISIT
        behind = [n for n in working.deciding[name] if possible and (working, n) not in shown]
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
