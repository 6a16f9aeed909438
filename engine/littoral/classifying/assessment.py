"""Evaluating a rulebook on a survey: a row for each visit, and for each year of chemistry."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import islice
from typing import Any

import numpy as np
import pandas as pd

from littoral.arrays import Bools, Floats, Ints, keyed, last_of_year, side_by_side, unkeyed, year_of
from littoral.classifying.catch import ResolvedCounts, rows_by_text
from littoral.classifying.certainty import Certainty, disagreement, lowest_pass, yes_or_no
from littoral.classifying.columns import results_of
from littoral.classifying.resolve import is_unknown
from littoral.evaluate.evaluation import Evaluation
from littoral.evaluate.notes import find_notes
from littoral.kinds.common.fieldwork import (
    Absence,
    Fieldwork,
    Occasions,
    Remarks,
    SamplingDays,
    SuspectLakes,
    SuspectResults,
    series_of,
)
from littoral.kinds.common.levels import Level
from littoral.problems import in_a_sentence, refuse
from littoral.rulebook.book import Book
from littoral.survey.log import WHOLE_SAMPLE
from littoral.survey.records import (
    COUNTS,
    SAMPLE_LOST,
    WATER,
    Survey,
    Unplaced,
    fault_column,
    inputs_of,
    lake_codes,
    limit_column,
    value_column,
)
from littoral.tables.cells import TextColumn, numbered
from littoral.tables.numbers import NumberKind
from littoral.taxa.checklist import Checklist
from littoral.taxa.names import Match


@dataclass(frozen=True)
class Assessment:
    """One survey under one rulebook."""

    book: Book
    checklist: Checklist
    # Its water samples are in the evaluation's order.
    survey: Survey
    matches: Mapping[str, Match]
    fieldwork: Fieldwork
    evaluation: Evaluation
    counts: ResolvedCounts

    @property
    def setting(self) -> "Setting":
        return Setting(self.book, self.checklist, self.matches)

    @cached_property
    def reports(self) -> list[str]:
        levels = self.book.levels
        return [name for name in self.book.cover.reports if levels[name].is_assessed]

    @cached_property
    def classed(self) -> list[str]:
        """The reported values that are classes."""
        return [name for name in self.reports if self.book[name].classes]

    @cached_property
    def judged(self) -> list[str]:
        """The reported classes that have an objective."""
        return [name for name in self.reports if lowest_pass(self.book, name)]

    def made_from(self, name: str) -> list[str]:
        """Give the reported classes that a reported class is made from. Most have none."""
        if name not in self.classed:
            return []
        behind = self.book.feeding(name) - {name}
        return [other for other in self.classed if other in behind]

    @cached_property
    def listed(self) -> Bools:
        """The rows worth showing. A year with a visit is shown only if it adds something."""
        rows = self.fieldwork.rows
        years = keyed(rows.lake, year_of(rows.day))
        listed: Bools = rows.is_visit | (np.diff(years, prepend=-1) != 0)
        for name in self.reports:
            listed |= ~np.isnan(self.evaluation[name]) | self.evaluation.doubts.lost(name)
        return listed & ~self.repeats_a_visit

    @cached_property
    def repeats_a_visit(self) -> Bools:
        """Mark the years that have just the water samples and results of the visit before them."""
        rows, evaluation, book = self.fieldwork.rows, self.evaluation, self.book
        columns: list[Any] = [keyed(rows.lake, year_of(rows.day))]
        for name in book.windows:
            columns += evaluation.window(name).samples
        for name in (name for name in self.reports if book.levels[name] != Level.VISIT):
            columns += np.nan_to_num(evaluation[name], nan=-1), evaluation.doubts.lost(name)
        same = np.all([column[1:] == column[:-1] for column in columns], axis=0)
        return np.asarray(np.append(False, same)[: len(rows.day)] & ~rows.is_visit)

    @cached_property
    def disagreement(self) -> Floats | None:
        if len(self.judged) < 2:
            return None
        return disagreement(self.book, {name: self.evaluation[name] for name in self.judged})

    @cached_property
    def certainty(self) -> dict[str, Certainty]:
        names = self.classed
        self.evaluation.work_out(names)
        found = side_by_side(partial(Certainty, self.evaluation), names, self.evaluation.rows)
        return dict(zip(names, found, strict=True))

    @cached_property
    def notes(self) -> Remarks:
        return find_notes(self.evaluation)

    @cached_property
    def keys(self) -> dict[str, Any]:
        """The lake, year and date of each row."""
        rows = self.fieldwork.rows
        dates = np.where(rows.is_visit, rows.day.astype("M8[D]"), np.datetime64("NaT"))
        lakes = self.survey.lakes["lake"].array.take(rows.lake)
        return {"lake": lakes, "year": year_of(rows.day), "date": dates.astype("M8[s]")}

    @cached_property
    def columns(self) -> dict[str, Any]:
        """Each is an array of numbers, or `TextColumn`."""
        names = [name for name in self.book.results if self.book.levels[name] != Level.WATER_SAMPLE]
        self.evaluation.work_out(list(self.book.entries))
        columns = results_of(self.evaluation, names, self.notes)
        remarks = {name: columns.pop(name) for name in ("notes", "reasons")}
        for certainty in self.certainty.values():
            columns |= certainty.columns()
        if self.disagreement is not None:
            columns["classes_disagree"] = yes_or_no(self.disagreement)
        return columns | remarks


@dataclass(frozen=True)
class Setting:
    """A rulebook, with its checklist and what each of a survey's names means in it."""

    book: Book
    checklist: Checklist
    matches: Mapping[str, Match]

    def lineages(self) -> dict[str, list[str]]:
        """Say where each name is placed. One that is left out differs from one that is unknown."""
        return {
            name: list(self.checklist.lineage(match.taxon)) or [str(is_unknown(match))]
            for name, match in self.matches.items()
        }

    def assess(self, survey: Survey) -> Assessment:
        book, checklist, matches = self.book, self.checklist, self.matches
        _require_whole_groups(book, checklist)
        survey = replace(survey, water=_in_order(survey.water))
        counts, water = survey.counts, survey.water
        visit, visits = numbered(keyed(lake_codes(counts), counts["day"].to_numpy()))
        rows = _occasions(visits, keyed(lake_codes(water), water["day"].to_numpy()))
        count_rows = np.searchsorted(keyed(rows.lake, rows.day), visits)[visit]
        resolved = ResolvedCounts(book, checklist, matches, counts, count_rows, rows.lake)
        fieldwork = _fieldwork(book, survey, rows, resolved)
        given = _inputs(book, survey, rows, count_rows)
        evaluation = Evaluation(book, len(rows.day), given, fieldwork)
        return Assessment(book, checklist, survey, matches, fieldwork, evaluation, resolved)


def _in_order(water: pd.DataFrame) -> pd.DataFrame:
    keys = keyed(series_of(lake_codes(water), water["annual"].to_numpy()), water["day"].to_numpy())
    if (keys[1:] >= keys[:-1]).all():
        return water
    return water.take(np.argsort(keys, kind="stable")).reset_index(drop=True)


def _inputs(book: Book, survey: Survey, rows: Occasions, count_rows: Ints) -> dict[str, Floats]:
    """Give each input's column. A visit takes the lowest value that any of its counts has."""
    given = {}
    for name in book.inputs_of(Level.WATER_SAMPLE):
        given[name] = survey.water[value_column(name)].to_numpy()
    for name in book.inputs_of(Level.VISIT):
        given[name] = np.full(len(rows.day), np.nan)
        values = survey.counts[value_column(name)].to_numpy()
        known = ~np.isnan(values)
        np.fmin.at(given[name], count_rows[known], values[known])
    for name in book.inputs_of(Level.LAKE):
        given[name] = survey.lake_inputs[value_column(name)].to_numpy()[rows.lake]
    return given


def _fieldwork(book: Book, survey: Survey, rows: Occasions, counts: ResolvedCounts) -> Fieldwork:
    """Gather the sampling days, the catches, and all that is in doubt about them."""
    water = survey.water
    spoilt = [
        *_visits_in_question(survey.unplaced, rows),
        *rows_by_text(TextColumn.from_series(survey.counts["fault"]), counts.rows),
        *counts.complaints(counts.unknown),
    ]
    curable = [at for reason, at in spoilt if reason != SAMPLE_LOST]
    limits = {
        name: water[limit_column(name)].to_numpy() == NumberKind.BELOW for name in inputs_of(water)
    }
    return Fieldwork(
        rows,
        SamplingDays(lake_codes(water), water["day"].to_numpy(), water["annual"].to_numpy()),
        counts.catches(),
        spoilt,
        not_counted=counts.not_counted(),
        other_catches=list(counts.other_catches()),
        curable=np.concatenate([np.zeros(0, dtype=np.int64), *curable]),
        doubted=list(_doubted(survey.doubts, water)),
        doubted_lakes=list(_doubted_lakes(book, survey, rows)),
        absences=[
            Absence(u.lake, u.first, u.last, u.reason) for u in survey.unplaced if u.data == WATER
        ],
        confirmed=np.flatnonzero(water["confirmed"]),
        below_limit={name: below for name, below in limits.items() if below.any()},
    )


def _doubted_lakes(book: Book, survey: Survey, rows: Occasions) -> Iterator[SuspectLakes]:
    for name in book.inputs_of(Level.LAKE):
        faults = TextColumn.from_series(survey.lake_inputs[fault_column(name)].astype("category"))
        for reason, at in rows_by_text(faults[rows.lake], np.arange(len(rows.day))):
            yield SuspectLakes(name, reason, at)


def _require_whole_groups(book: Book, checklist: Checklist) -> None:
    """A slip in an agency's table would otherwise empty a group, and change classes unseen."""
    for group in book.groups.values():
        if moved := checklist.taken_out(group.taxa, group.exceptions):
            lineage = " > ".join(reversed(list(islice(checklist.lineage(moved[0]), 3))))
            what = f"This takes {moved[0]} out of the rules' group '{group.title}': {lineage}."
            cure = "Correct its lineage and import it again, or change the group in the rules."
            raise refuse(what, cure, checklist.file)


def _occasions(visits: Ints, samples: Ints) -> Occasions:
    lake, day = unkeyed(samples)
    keys = np.concatenate([visits, pd.unique(keyed(lake, last_of_year(year_of(day))))])
    order = np.argsort(keys, kind="stable")
    return Occasions(*unkeyed(keys[order]), order < len(visits))


def _visits_in_question(unplaced: Sequence[Unplaced], rows: Occasions) -> Remarks:
    """Give the visits that some counts with no sure lake or date may belong to."""
    found: dict[str, list[int]] = defaultdict(list)
    for item in (item for item in unplaced if item.data == COUNTS):
        own = np.arange(*rows.lake.searchsorted([item.lake, item.lake + 1]))
        within = rows.is_visit[own] & (rows.day[own] >= item.first) & (rows.day[own] <= item.last)
        found[item.reason] += own[within].tolist()
    return [(reason, np.unique(at)) for reason, at in sorted(found.items()) if at]


def _doubted(doubts: pd.DataFrame, water: pd.DataFrame) -> Iterator[SuspectResults]:
    """Find the samples that the reader's doubts are about. Some have since been set aside."""
    if not len(doubts):
        return
    samples = pd.Index(water["origin"]).get_indexer(pd.Index(doubts["origin"]))
    found = doubts.assign(sample=samples)[samples >= 0]
    for (name, problem), own in found.groupby(["input", "problem"], observed=True)["sample"]:
        reason = in_a_sentence(str(problem)).removesuffix(".")
        yield SuspectResults(None if name == WHOLE_SAMPLE else str(name), reason, np.unique(own))
