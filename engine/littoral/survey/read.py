"""Reading all of a survey's files into one set of tidy tables, and then questioning them."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache

import numpy as np
import pandas as pd

from littoral.kinds.common.levels import Level
from littoral.problems import NoData, Problem, Refusal, listed, refuse
from littoral.rulebook.book import Book
from littoral.survey.decisions.answers import Decision
from littoral.survey.decisions.exclusions import exclude
from littoral.survey.decisions.files import DecisionRow
from littoral.survey.inputs.units import HeadingReader
from littoral.survey.log import Effect, Log
from littoral.survey.placing import SheetRecords, put_under_lakes
from littoral.survey.questions import deep_samples, near_lakes, odd_samples, repeats, stray_counts
from littoral.survey.readers.counts import CountReader
from littoral.survey.readers.lake_inputs import lake_inputs
from littoral.survey.readers.lakes import LakeRegister, lists_lakes, read_lakes
from littoral.survey.readers.water import WaterReader
from littoral.survey.records import COUNTS, WATER, Survey, limit_column, value_column
from littoral.survey.sheets.opener import Opener
from littoral.tables.cells import TextColumn, stack

REASONS_SHOWN = 5


def count_reader(opener: Opener, book: Book, is_taxon: Callable[[str], bool]) -> CountReader:
    of_visit = HeadingReader(book, opener.vocabulary, Level.VISIT)
    of_water = HeadingReader(book, opener.vocabulary, Level.WATER_SAMPLE)
    return CountReader(book, of_visit, of_water, cache(is_taxon), opener.options.today)


def read_survey(
    opener: Opener, book: Book, is_taxon: Callable[[str], bool], exclusions: list[DecisionRow]
) -> tuple[Survey, list[Decision]]:
    """Exclusions come before the questions, so that excluding a sample settles those about it."""
    if book.fitted_inputs:
        what = "These rules were fitted to the columns of a table, which a survey does not have."
        raise refuse(what, "Apply them to such a table with 'littoral evaluate'.")
    unread = opener.options.unread or ()
    if questions := [Problem(item.why, item.cure, item.name) for item in unread if item.cure]:
        raise Refusal(*questions)
    for item in unread:
        opener.log.report(Effect.NOTE, file=item.name, problem=item.why)
    survey, register = _read(opener, count_reader(opener, book, is_taxon))
    survey, excluded = exclude(survey, exclusions, book, opener.log)
    survey = _question(survey, register, opener)
    if not len(survey.counts) and not len(survey.water):
        raise _nothing_left("No sample is left to classify.", opener.log)
    inputs = lake_inputs(register.values_of, survey, book, opener.log)
    return replace(survey, lake_inputs=inputs), excluded


def _parts(opener: Opener, data: str, reader: CountReader | WaterReader) -> Iterator[SheetRecords]:
    for source in getattr(opener.options, data):
        for sheet in opener.open(source, data, reader.fits, reader.is_item):
            yield SheetRecords(reader.read(sheet), sheet)


def _read(opener: Opener, counter: CountReader) -> tuple[Survey, LakeRegister]:
    options = opener.options
    sampler = WaterReader(counter.book, counter.chemistry, options.today)
    lake_sheets = opener.open(options.lakes, "lakes", lists_lakes)
    lists = [read_lakes(sheet, counter.book) for sheet in lake_sheets]
    kicks = list(_parts(opener, COUNTS, counter))
    samples = list(_parts(opener, WATER, sampler))
    opener.finish()
    opener.progress("Checking the samples")
    if not any(len(part.table) for part in kicks + samples):
        files = [file.label for file in opener.log.files if file.purpose in (COUNTS, WATER)]
        what = f"There are no rows of data in {listed(files)}."
        raise NoData(*_nothing_left(what, opener.log).problems)
    register, lakes = put_under_lakes(kicks + samples, lists, opener.log)
    ids = lakes["lake"].tolist()
    counts = stack([part.table for part in kicks] or [_no_counts(counter.headings, ids)])
    water = stack([part.table for part in samples] or [_no_water(counter.chemistry, ids)])
    return Survey(lakes, counts, water), register


def _question(survey: Survey, register: LakeRegister, opener: Opener) -> Survey:
    log, today, vocabulary = opener.log, opener.options.today, opener.vocabulary
    counts = odd_samples.drop_undated(survey.counts, COUNTS, log, today)
    water = odd_samples.drop_undated(survey.water, WATER, log, today)
    near_lakes.question_near_lakes(Survey(survey.lakes, counts, water), register, log, vocabulary)

    counts = repeats.drop_repeated_kicks(counts, log, vocabulary)
    counts = repeats.settle_kicks(counts, log)
    counts = stray_counts.settle_stray_counts(counts, log, vocabulary).drop(columns="origin")

    odd_samples.question_stray_water(water, log, vocabulary)
    odd_samples.question_odd_years(water, log, vocabulary)
    water = deep_samples.keep_shallowest(water, log, vocabulary)
    water = repeats.drop_repeated_water(water, log, vocabulary)
    water = repeats.settle_water(water, log, vocabulary)
    water = odd_samples.drop_false_means(water, log)
    water["confirmed"] = odd_samples.confirmed_samples(water, log.answers)
    return replace(survey, counts=counts, water=water, unplaced=log.unplaced, doubts=log.doubts())


def _nothing_left(what: str, log: Log) -> Refusal:
    """Say what became of the rows, since there will be no problems.csv to do so."""
    found = log.problems().drop_duplicates("problem")
    found = found[(found["effect"] != Effect.NOTE) | (found["cure"] == "")].head(REASONS_SHOWN)
    reasons = (
        Problem(f"{problem} ({value})" if value else problem, cure, file)
        for problem, value, cure, file in found[["problem", "value", "cure", "file"]].to_numpy()
    )
    cure = "Check that the export finished, and any exclusions."
    return Refusal(Problem(what, cure), *reasons)


def _no_records(ids: list[str], *texts: str, **others: type) -> pd.DataFrame:
    labels = ("site", "sample", "replicate", "undated", *texts)
    words = dict.fromkeys(labels, TextColumn.repeated("", 0).categorical())
    kinds = {"day": int, "file": int, "row": int, "origin": int, **others}
    table = pd.DataFrame(words | {name: np.zeros(0, kind) for name, kind in kinds.items()})
    return table.assign(lake=TextColumn(np.zeros(0, np.int32), ids).categorical())


def _no_counts(headings: HeadingReader, ids: list[str]) -> pd.DataFrame:
    inputs = dict.fromkeys(map(value_column, headings.inputs), float)
    return _no_records(ids, "column", "name", "fault", count=float, is_mark=bool, **inputs)


def _no_water(headings: HeadingReader, ids: list[str]) -> pd.DataFrame:
    inputs: dict[str, type] = dict.fromkeys(map(value_column, headings.inputs), float)
    limits = dict.fromkeys(map(limit_column, headings.inputs), np.int8)
    return _no_records(ids, annual=bool, date_is_blank=bool, **inputs, **limits)
