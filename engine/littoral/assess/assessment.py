"""Evaluating a rulebook on a survey: a row for each visit, and for each year with none."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice
from typing import Any

import numpy as np
import pandas as pd

from littoral.arrays import Floats, Ints, keyed, last_of_year, side_by_side, unkeyed, year_of
from littoral.assess.certainty import Certainty, disagreement
from littoral.assess.columns import as_text, results_of
from littoral.assess.resolve import complaint, is_unknown
from littoral.evaluate.community import Catches
from littoral.evaluate.evaluation import Evaluation, Fieldwork, Remarks
from littoral.evaluate.remarks import Reasons, find_notes
from littoral.evaluate.windows import Occasions, SamplingDays, series_of
from littoral.problems import refuse
from littoral.rulebook.book import Book
from littoral.survey.measurements import value_column
from littoral.survey.read import Survey
from littoral.survey.records import lake_codes
from littoral.tables.cells import Words, numbered
from littoral.taxa.checklist import Checklist
from littoral.taxa.names import Match


@dataclass(frozen=True)
class Assessment:
    book: Book
    checklist: Checklist
    # Its water samples are in the evaluation's order.
    survey: Survey
    matches: Mapping[str, Match]
    fieldwork: Fieldwork
    evaluation: Evaluation
    # For each count: its row of the results, and its taxon's number or -1.
    count_rows: Ints
    count_taxa: Ints

    @cached_property
    def reasons(self) -> Reasons:
        return Reasons(self.evaluation)

    @cached_property
    def reports(self) -> list[str]:
        levels = self.book.levels
        return [name for name in self.book.cover.reports if levels[name] in ("visit", "lake-year")]

    @cached_property
    def disagreement(self) -> Floats | None:
        return disagreement(self.evaluation, self.reports)

    @cached_property
    def certainty(self) -> dict[str, Certainty]:
        names = [name for name in self.reports if self.book[name].classes]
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
        names = [name for name in self.book.results if self.book.levels[name] != "water sample"]
        self.evaluation.work_out(list(self.book.entries))
        columns = results_of(self.evaluation, names, self.reasons, self.notes)
        remarks = {name: columns.pop(name) for name in ("notes", "reasons")}
        for certainty in self.certainty.values():
            columns |= certainty.columns()
        if self.disagreement is not None:
            codes = np.nan_to_num(self.disagreement, nan=2).astype(np.int8)
            columns["classes_disagree"] = as_text(Words(codes, ["no", "yes", ""]))
        return columns | remarks


@dataclass(frozen=True)
class Setting:
    """A rulebook, with its checklist and what each of a survey's names means in it."""

    book: Book
    checklist: Checklist
    matches: Mapping[str, Match]

    def assess(self, survey: Survey) -> Assessment:
        return assess(self.book, self.checklist, survey, self.matches)

    def lineages(self) -> dict[str, list[str]]:
        """Say where each name is placed. One that is left out differs from one that is unknown."""
        return {
            name: list(self.checklist.lineage(match.taxon)) or [str(is_unknown(match))]
            for name, match in self.matches.items()
        }


def assess(
    book: Book, checklist: Checklist, survey: Survey, matches: Mapping[str, Match]
) -> Assessment:
    _require_whole_groups(book, checklist)
    counts, water = survey.counts, survey.water
    keys = keyed(series_of(lake_codes(water), water["annual"].to_numpy()), water["day"].to_numpy())
    if (keys[1:] < keys[:-1]).any():
        water = water.take(np.argsort(keys, kind="stable")).reset_index(drop=True)
    days = SamplingDays(lake_codes(water), water["day"].to_numpy(), water["annual"].to_numpy())
    visit, visits = numbered(keyed(lake_codes(counts), counts["day"].to_numpy()))
    rows = _occasions(visits, keyed(lake_codes(water), water["day"].to_numpy()))
    size = len(rows.day)
    count_rows = np.searchsorted(keyed(rows.lake, rows.day), visits)[visit]

    names, individuals = Words.from_series(counts["name"]), counts["count"].to_numpy()
    numbers = {name: checklist.number[m.taxon] for name, m in matches.items() if m.taxon}
    taxa = names.each(lambda name: numbers.get(name, -1), np.int64)
    caught = (taxa >= 0) & (individuals > 0)
    at = slice(None) if caught.all() else caught
    catches = Catches(checklist, size, count_rows[at], taxa[at], individuals[at])
    complaints = {name: complaint(name, m) for name, m in matches.items() if is_unknown(m)}
    unknown = ~caught & (individuals > 0)
    spoilt = [
        *_rows_by_text(Words.from_series(counts["fault"]), count_rows),
        *_rows_by_text(
            names[unknown].changed(lambda n: complaints.get(n, "")), count_rows[unknown]
        ),
    ]

    given = {}
    for name, rule in book.inputs.items():
        if rule.of == "water sample":
            given[name] = water[value_column(name)].to_numpy()
        else:
            given[name] = np.full(size, np.nan)
            values = counts[value_column(name)].to_numpy()
            known = ~np.isnan(values)
            np.fmin.at(given[name], count_rows[known], values[known])
    fieldwork = Fieldwork(rows, days, catches, spoilt)
    evaluation = Evaluation(book, size, given, fieldwork)
    survey = Survey(survey.lakes, counts, water)
    return Assessment(book, checklist, survey, matches, fieldwork, evaluation, count_rows, taxa)


def _require_whole_groups(book: Book, checklist: Checklist) -> None:
    """A slip in an agency's table would otherwise empty a group, and change classes unseen."""
    for group in book.groups.values():
        if moved := checklist.taken_out(group.taxa, group.exceptions):
            lineage = " > ".join(reversed(list(islice(checklist.lineage(moved[0]), 3))))
            what = f"This takes {moved[0]} out of the rules' group '{group.title}': {lineage}."
            cure = "Correct its lineage and import it again, or change the group in the rules."
            raise refuse(what, cure, checklist.file)


def _occasions(visits: Ints, samples: Ints) -> Occasions:
    def years(keys: Ints) -> Ints:
        lake, day = unkeyed(keys)
        found: Ints = pd.unique(keyed(lake, last_of_year(year_of(day))))
        return found

    sampled = years(samples)
    keys = np.concatenate([visits, sampled[~pd.Index(sampled).isin(years(visits))]])
    order = np.argsort(keys, kind="stable")
    return Occasions(*unkeyed(keys[order]), order < len(visits))


def _rows_by_text(texts: Words, rows: Ints) -> Remarks:
    said = texts.each(bool)
    groups = pd.Series(rows[said]).groupby(texts.codes[said]).unique()
    found = [(texts.texts[int(str(code))], np.asarray(at)) for code, at in groups.items()]
    return sorted(found, key=lambda remark: remark[0])
