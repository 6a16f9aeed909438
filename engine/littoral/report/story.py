"""All that an audit says of one lake, as plain data for the templates."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from littoral.arrays import to_date
from littoral.classifying.classification import Classification
from littoral.evaluate.remarks import PROVISIONAL
from littoral.problems import sentence
from littoral.report.figures import show_date
from littoral.report.headlines import Badge, Headline, Headliner
from littoral.report.lookup import Index, cells_of
from littoral.report.records import Catch, Recorder, richness_of
from littoral.report.rules import Described
from littoral.report.samples import Sampler, Water
from littoral.report.steps import Rows, Step, Stepper
from littoral.survey.decisions import Decision
from littoral.tables.cells import TextColumn


class Verdict(NamedTuple):
    rule: Described
    is_class: bool
    badge: Badge
    why: str
    steps: list[Step]


class Occasion(NamedTuple):
    anchor: str
    title: str
    when: str
    # The latest occasion, and those behind the return, are shown with every formula.
    in_full: bool
    in_return: bool
    verdicts: list[Verdict]
    notes: list[str]
    other_steps: list[Step]
    # The anchor and date of each water sample in its window.
    samples: list[tuple[str, str]]
    catch: Catch | None


@dataclass(frozen=True)
class Story:
    """Occasions are keyed by their row of the results, and run from the latest back."""

    lake: str
    name: str
    facts: dict[str, str]
    headlines: list[Headline]
    disagree: bool
    decisions: list[Decision]
    occasions: dict[int, Occasion]
    water: Water
    problems: list[dict[str, Any]]


class Narrator:
    def __init__(self, classification: Classification) -> None:
        self.classification, survey, problems = (
            classification,
            classification.survey,
            classification.problems,
        )
        self.steppers = [Stepper(part, prefix) for prefix, part in classification.parts.items()]
        self.headliners = [
            Headliner(stepper, name, classification.standings[stepper.prefix + name])
            for stepper in self.steppers
            for name in stepper.assessment.reports
        ]
        counter = next((s for s in self.steppers if richness_of(s.assessment)), self.steppers[0])
        self.recorder = Recorder(counter.assessment, classification.files)
        self.richness = counter.rules.get(self.recorder.richness or "")
        self.sampler = Sampler(self.steppers, classification.files)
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

    def story(self, lake: int, samples_worked: int | None = None) -> Story:
        facts, at = dict(self.lakes[lake]), self.rows_of[lake]
        at = [row for row in at if self.classification.listed[row]]
        in_full = sorted({*at[-1:], *(h.standing.rows.item(lake) for h in self.headliners)} - {-1})
        steps = {stepper: _steps(stepper, at, in_full) for stepper in self.steppers}
        held = {row: sorted({i for s in self.steppers for i in s.samples_of(row)}) for row in at}
        water = self.sampler.samples(
            lake, {i for row in in_full for i in held[row]}, samples_worked
        )
        occasions = {
            row: self._occasion(row, row in in_full, steps, [water.labels[i] for i in held[row]])
            for row in reversed(at)
        }
        problems = [
            {k: cell(i) for k, cell in self.problems.items()} for i in self.problems_of[lake]
        ]
        return Story(
            facts.pop("lake"),
            facts.pop("name"),
            {heading: text for heading, text in facts.items() if text},
            [h.headline(lake, steps[h.stepper][h.name]) for h in self.headliners],
            self.disagree(lake),
            self.decisions.get(self.lakes[lake]["lake"], []),
            occasions,
            water,
            problems,
        )

    def _occasion(
        self,
        row: int,
        in_full: bool,
        steps: dict[Stepper, dict[str, dict[int, Step]]],
        samples: list[tuple[str, str]],
    ) -> Occasion:
        rows = self.classification.first.fieldwork.rows
        day, is_visit = to_date(rows.day[row]), bool(rows.is_visit[row])
        verdicts, shown = [], set[tuple[Stepper, str]]()
        for headliner in self.headliners:
            stepper, name = headliner.stepper, headliner.name
            own, step = steps[stepper], steps[stepper][name][row]
            possible = is_visit or stepper.book.levels[name] != "visit"
            behind = [n for n in stepper.deciding[name] if possible and (stepper, n) not in shown]
            shown.update((stepper, other) for other in behind)
            # An older occasion shows a check only where it failed.
            working = [
                found
                for other in behind
                if (found := own[other].get(row)) and (found.known or found.rule.kind != "input")
                if in_full or other in stepper.direct or found.result == "not met"
            ]
            why = step.working if step.known else "; ".join(stepper.reasons(name)(row))
            badge = headliner.badge(step.result, row if step.known else -1)
            verdicts.append(Verdict(headliner.rule, bool(headliner.colours), badge, why, working))
        others = (steps[s][name].get(row) for s in self.steppers for name in s.others if in_full)
        notes = dict.fromkeys(note for stepper in self.steppers for note in stepper.notes(row))
        return Occasion(
            f"on-{day}" if is_visit else f"in-{day.year}",
            f"Visit on {show_date(day)}" if is_visit else f"The water of {day.year}",
            show_date(day) if is_visit else str(day.year),
            in_full,
            any(h.standing.rows.item(rows.lake[row]) == row for h in self.headliners),
            verdicts,
            # Each result's own badge says whether it is provisional.
            [sentence([note]) for note in notes if not note.endswith(PROVISIONAL)],
            [step for step in others if step and step.known],
            samples,
            self.recorder.catch(row) if is_visit else None,
        )


def _steps(stepper: Stepper, at: list[int], in_full: list[int]) -> dict[str, dict[int, Step]]:
    every, some = Rows(stepper, at), Rows(stepper, in_full)
    steps = {}
    for name in stepper.of_rows:
        is_check = stepper.book[name].check and name not in stepper.others
        rows = every if name in stepper.direct or (is_check and 0 in every.numbers(name)) else some
        steps[name] = dict(zip(rows.at, rows.steps(name), strict=True))
    return steps
