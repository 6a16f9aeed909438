"""A sheet of chemistry, long or wide, as a table with a row for each water sample."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date
from itertools import starmap
from typing import Any

import numpy as np
import pandas as pd

from littoral.arrays import Bools, Ints
from littoral.problems import listed
from littoral.rulebook.book import Book
from littoral.survey.inputs import columns
from littoral.survey.inputs.columns import Measured
from littoral.survey.inputs.units import (
    Conversion,
    HeadingReader,
    Preference,
    preference_column,
    stem_and_unit,
    with_unit,
)
from littoral.survey.layouts import SAMPLE_LABELS
from littoral.survey.log import WHOLE_SAMPLE, Effect
from littoral.survey.readers.depths import depths_of_results, read_depths
from littoral.survey.readers.flags import FlagColumn, material_columns, obey_flags
from littoral.survey.readers.identity import identity, identity_doubts
from littoral.survey.records import (
    WATER,
    first_records,
    groups_of,
    limit_column,
    rows_by,
    value_column,
)
from littoral.survey.sheets.doubts import ColumnDoubt
from littoral.survey.sheets.lacking import could_hold
from littoral.survey.sheets.rows import only_data, require_whole_rows, rival_doubts
from littoral.survey.sheets.sheet import Sheet
from littoral.survey.spelling import is_one_of
from littoral.tables.cells import TextColumn, has_digit, subdivided
from littoral.tables.numbers import Numbers
from littoral.tables.xlsx import NOT_CALCULATED

NOT_USED = "the rules do not use its determinand"
DISPLACED = "the sample has a result that is preferred to it"
NO_RESULT = "it has no result that can be used"

# Where and when each sample was taken, and its values of each input.
Samples = tuple[pd.DataFrame, dict[str, Measured]]


@dataclass(frozen=True)
class WaterReader:
    """Reads a sheet of chemistry."""

    book: Book
    headings: HeadingReader
    today: date

    def is_item(self, heading: str) -> bool:
        return self.headings.read(heading) is not None

    def fits(self, sheet: Sheet) -> bool:
        if sheet.layout:
            return sheet.layout.holds == WATER
        headings = sheet.spare().values()
        is_near = sheet.is_placed and any(map(self.headings.near_miss, headings))
        return _is_long(sheet) or any(map(self.is_item, headings)) or is_near

    def read(self, sheet: Sheet) -> pd.DataFrame:
        sheet.require_columns(("lake", "site"), ("date", "year"))
        inputs = {} if _is_long(sheet) else columns.input_columns(sheet, self.headings)
        samples, found = self._wide(sheet, inputs) if inputs else self._long(sheet)
        results: dict[str, Any] = {}
        for name in self.headings.inputs:
            own = found.get(name)
            results[value_column(name)] = own.values if own else np.nan
            results[limit_column(name)] = own.limits if own else np.int8(0)
            results[preference_column(name)] = own.preferences if own else np.int8(0)
        return pd.concat([samples, pd.DataFrame(results, samples.index, copy=False)], axis=1)

    def _note_unused(self, sheet: Sheet, headings: Iterable[str]) -> None:
        others = []
        for heading in headings:
            if because := self.headings.look_alike(heading):
                sheet.note(f"'{heading}' is not used. {because}", column=heading)
            else:
                others.append(f"'{heading}'")
        if others:
            cure = 'If one is a determinand by another name, give --column "IT=NAME (UNIT)".'
            sheet.note(f"The rules do not use {listed(others[:200])}.", cure)

    def _wide(self, sheet: Sheet, inputs: dict[int, Conversion]) -> Samples:
        """Read a sheet with a column for each determinand."""
        sheet = only_data(sheet, inputs)
        require_whole_rows(sheet, inputs)
        qualifiers = columns.qualifier_columns(sheet, inputs, self.book)
        limits = columns.limit_columns(sheet, inputs, self.headings)
        taken = {*inputs, *qualifiers.values(), *(column for column, _ in limits.values())}
        results = {*taken, *sheet.rivals.get("result", ())}
        sheet, doubts, _ = obey_flags(sheet, results, materials=material_columns(sheet))
        samples = identity(sheet, self.today, whole_dates=False)
        depths, of_depth = read_depths(sheet)
        samples["depth"] = depths.categorical()
        doubts += (*identity_doubts(sheet), *of_depth)
        found = columns.read_inputs(sheet, self.book, inputs, qualifiers, limits)
        used = {*taken, *sheet.roles.values(), *sheet.obeyed}
        spare = [i for i in range(len(sheet.headings)) if i not in used]
        for doubt in (*doubts, *columns.misspelt_inputs(sheet, spare, self.headings, found)):
            doubt.defer(sheet)
        headings = filter(None, map(sheet.heading, spare))
        self._note_unused(sheet, (h for h in headings if not sheet.vocabulary.role_of(h)))
        sheet.note_unread(i for i in spare if sheet.headings[i] == "")
        sheet.mark_columns(spare, NOT_USED)
        sheet.mark(~np.any([own.usable for own in found.values()], axis=0), NO_RESULT)
        return samples, found

    def _long(self, sheet: Sheet) -> Samples:
        """Read a sheet with a row for each result, and gather its rows into samples."""
        self._require_long(sheet)
        sheet = only_data(sheet, [sheet.roles["result"]])
        results, materials = sheet.rivals.get("result", ()), material_columns(sheet)
        sheet, doubts, signs = obey_flags(sheet, results, signs_apply=True, materials=materials)
        records = identity(sheet, self.today, whole_dates=False)
        depths, of_depth = read_depths(sheet)
        doubts += (*identity_doubts(sheet), *of_depth)
        headings = _with_units(sheet, sheet.words("unit"))
        inputs = headings.changed(self._input_named)
        unused = ~inputs.filled()
        self._note_unused(sheet, sheet.words("determinand")[unused].present())
        sheet.mark(unused, NOT_USED)
        sample = _samples_of(sheet, records)
        depths = depths_of_results(sheet, depths, sample)
        sample = subdivided(sample, depths.codes)
        records["depth"] = depths.categorical()
        samples = records.iloc[first_records(sample)].reset_index(drop=True)
        sheet.log.leaders[sheet.file] = sheet.grid.rows, samples["row"].to_numpy()[sample]

        used = sheet.without(unused)
        parts = self._converted(used, sample[~unused], signs)
        sheet.note_unread(sheet.spare())
        found = {}
        for name, own in parts.items():
            given = pd.concat(own)
            if self.book.inputs[name].yes_for:
                _doubt_yes_and_no(used, given)
            found[name] = _per_sample(used, given, len(samples))
        for doubt in (*doubts, *rival_doubts(sheet, "result", "unit")):
            for name in filter(None, inputs[doubt.records(sheet)].present()):
                doubt.defer(sheet.only(inputs.isin([name])), name)
        lacking = {name: np.isnan(own.values)[sample] for name, own in found.items()}
        for doubt in self._misspelt_determinands(sheet, headings, inputs, lacking):
            doubt.defer(sheet)
        sheet.log.join(records["origin"].to_numpy(), samples["origin"].to_numpy()[sample])
        return samples, found

    def _require_long(self, sheet: Sheet) -> None:
        if not sheet.has("determinand", "result") and not could_hold(sheet, "determinand"):
            rules = self.headings.inputs.values()
            wanted = listed((f"'{rule.headings[0]}'" for rule in rules if rule.headings), "or")
            cure = f"Head the columns {wanted}, each with its unit in brackets."
            if not rules:
                cure = "They use none, so leave out --chemistry."
            raise sheet.refusal("No column holds chemistry that these rules use.", cure)
        sheet.require_columns(("determinand",), ("result",))

    def _input_named(self, heading: str) -> str:
        return conversion.name if (conversion := self.headings.read(heading)) else ""

    def _misspelt_determinands(
        self, sheet: Sheet, headings: TextColumn, inputs: TextColumn, lacking: dict[str, Bools]
    ) -> Iterator[ColumnDoubt]:
        """Doubt an input that a sample lacks, where one of its unread rows may be that input."""
        column, rows, option = sheet.roles["determinand"], sheet.grid.rows, sheet.renames.option
        for heading in headings[~inputs.filled()].present():
            if name := self.headings.near_miss(heading):
                own = headings.isin([heading]) & lacking.get(name, True)
                renaming = option(heading, self.headings.respelt(heading, name))
                said = columns.near_miss(
                    heading, self.headings.inputs[name], renaming, option(heading)
                )
                yield ColumnDoubt(rows[own], column, *said, input=name)
        nameless = sheet.words("determinand").isin(["", NOT_CALCULATED])
        nameless &= sheet.words("result").each(has_digit)
        if nameless.any():
            for name in self.headings.inputs:
                own = nameless & lacking.get(name, True)
                yield ColumnDoubt(
                    rows[own], column, "a result has no determinand", "Fill it in.", input=name
                )
        for doubt in rival_doubts(sheet, "determinand"):
            theirs = sheet.column(doubt.column).each(self._input_named, object)
            yield replace(doubt, rows=rows[(theirs != "") & (theirs != inputs.each(str, object))])

    def _conversion(self, heading: str, fraction: str) -> Conversion:
        if (own := self.headings.read(heading)) is None:
            return Conversion("", fault=f"'{heading}' is not understood.")
        return replace(own, preference=self.headings.preference(f"{heading} {fraction}", own.name))

    def _converted(
        self, sheet: Sheet, sample: Ints, signs: list[int]
    ) -> dict[str, list[pd.DataFrame]]:
        """Give each determinand's usable results, in a table for each way that it was written."""
        numbers, units = _results(sheet, signs)
        headings = _with_units(sheet, units)
        codes, pairs = headings.pairs(_fractions(sheet))
        labels = [", ".join(filter(None, pair)) for pair in pairs]
        groups = {labels[code]: at for code, at in rows_by(codes).items()}
        conversions = dict(zip(labels, starmap(self._conversion, pairs), strict=True))
        seen = ((c.name, numbers.values[groups[h]]) for h, c in conversions.items() if not c.fault)
        missing = columns.missing_codes(sheet, self.book, seen)
        parts = defaultdict(list)
        best = _BestResults(sheet, sample)
        for heading, own in sorted(conversions.items(), key=lambda item: _order(item[1])):
            at = best.still_wanted(heading, own, groups[heading])
            if own.fault:
                column = sheet.roles.get("unit", sheet.roles["determinand"])
                doubted = own.name or WHOLE_SAMPLE
                sheet.report(at, column, Effect.SET_ASIDE, own.fault, own.cure, input=doubted)
                sheet.mark(at, "its unit is not clear")
                continue
            rows, column = sheet.only(at), sheet.roles["result"]
            if self.book.inputs[own.name].yes_for:
                read = columns.yes_or_no(rows, column, self.book, own.name)
            else:
                given = Numbers(numbers.values[at], numbers.kinds[at])
                read = columns.convert(rows, column, given, self.book, own, missing)
            sheet.input_file.conversions[heading] = own.name, own.working
            sheet.mark(at[~read.usable], NO_RESULT)
            part = {"sample": sample[at], "value": read.values, "limit": read.limits, "at": at}
            parts[own.name].append(pd.DataFrame(part).assign(way=read.preferences)[read.usable])
            best.take(own, at[read.usable])
        return parts


class _BestResults:
    """Keeps to one way of measuring each determinand in a sample. The best must come first."""

    def __init__(self, sheet: Sheet, sample: Ints) -> None:
        self.sheet, self.sample = sheet, sample
        # For each input, the samples that have a result that was got in each way.
        self.held: dict[str, dict[Preference, list[Ints]]] = defaultdict(dict)

    def take(self, own: Conversion, at: Ints) -> None:
        self.held[own.name].setdefault(own.preference, []).append(self.sample[at])

    def still_wanted(self, heading: str, own: Conversion, at: Ints) -> Ints:
        """Set aside those of some rows whose samples have a result that was got in a better way."""
        held = self.held[own.name]
        ways = [way for way in held if way not in (own.preference, Preference.FIELD)]
        if not (better := [samples for way in ways for samples in held[way]]):
            return at
        displaced = np.isin(self.sample[at], np.concatenate(better))
        self.sheet.mark(at[displaced], DISPLACED)
        used = 0 if own.fault else int((~displaced).sum())
        columns.note_preference(self.sheet, heading, used, int(displaced.sum()))
        return at[~displaced]


def _order(conversion: Conversion) -> tuple[bool, Preference]:
    """An unclear unit comes last, since it does not matter beside the laboratory's other result."""
    return bool(conversion.fault), conversion.preference


def _is_long(sheet: Sheet) -> bool:
    return sheet.has("determinand") and sheet.has("result")


def _with_units(sheet: Sheet, units: TextColumn) -> TextColumn:
    """Give each row of a long sheet the heading that its column would have in a wide one."""
    names = sheet.words("determinand").changed(lambda name: sheet.renames(name) or "")
    units = units.changed(sheet.vocabulary.unless_blank)
    return names.combined(units, lambda name, unit: sheet.renames(with_unit(name, unit)) or "")


def _samples_of(sheet: Sheet, records: pd.DataFrame) -> Ints:
    """Number the samples of a long sheet. Where it gives them no ids, times tell them apart."""
    sample = groups_of(records, *SAMPLE_LABELS, "annual", "undated")
    if sheet.has("sample"):
        return sample
    return subdivided(sample, sheet.words("date").codes, sheet.words("time").codes)


def _fractions(sheet: Sheet) -> TextColumn:
    """Give the column, if there is one, that says "dissolved" or "total" of each result."""
    for column, heading in sheet.spare().items():
        if is_one_of(heading, sheet.vocabulary.fraction_headings):
            sheet.obeyed.add(column)
            return sheet.column(column)
    return sheet.blanks()


def _limits(sheet: Sheet) -> tuple[int | None, TextColumn]:
    """Give the column of detection limits, and the units that it or its heading gives."""
    if not sheet.has("limit"):
        for column, heading in sheet.spare().items():
            stem, unit = stem_and_unit(heading)
            if sheet.vocabulary.role_of(stem) == "limit":
                sheet.obeyed.add(column)
                return column, TextColumn.repeated(unit, len(sheet))
    return sheet.find("limit"), sheet.words("limit_unit")


def _results(sheet: Sheet, signs: list[int]) -> tuple[Numbers, TextColumn]:
    """Give each row's result and unit. A result below a limit may take both from the limit."""
    limit, own_unit = _limits(sheet)
    wanted = [sheet.roles["result"]] if limit is None else [sheet.roles["result"], limit]
    read, units = columns.clear_numbers(sheet, wanted), sheet.words("unit")
    numbers = read[sheet.roles["result"]]
    for column in signs:
        numbers = columns.qualified(numbers, FlagColumn(sheet, column).flags())
    if limit is None:
        return numbers, units
    borrows = columns.lacks_its_limit(numbers)
    for doubt in rival_doubts(sheet, "limit"):
        doubt.defer(sheet.only(borrows))
    units = units.replaced(borrows & own_unit.filled(), own_unit)
    return columns.with_limits(sheet, numbers, read[limit]), units


def _doubt_yes_and_no(sheet: Sheet, results: pd.DataFrame) -> None:
    """A sample that has both has no mean, and either could decide whether it counts."""
    differs = results["value"] != results.groupby("sample")["value"].transform("first")
    problem = "The sample has another result for this determinand, which says the opposite."
    cure = "Take out the one that is wrong, or exclude the sample."
    at = results["at"][differs].to_numpy()
    sheet.report(at, sheet.roles["result"], Effect.UNUSED, problem, cure, input=WHOLE_SAMPLE)


def _per_sample(sheet: Sheet, results: pd.DataFrame, count: int) -> Measured:
    """Give each sample its result, or the mean of them where it has several."""
    again = results["at"][results.duplicated("sample")].to_numpy()
    problem = "The sample has another result for this determinand, so their mean is used."
    sheet.report(again, sheet.roles["result"], Effect.NOTE, problem)
    sheet.log.mark(sheet.file, sheet.grid.rows[again], "averaged with a repeated result", "merged")
    means = results.groupby("sample").agg({"value": "mean", "limit": "max", "way": "max"})
    means = means.reindex(range(count))
    limits, ways = (means[column].fillna(0).to_numpy(np.int8) for column in ("limit", "way"))
    return Measured(means["value"].to_numpy(), limits, np.zeros(count, dtype=bool), ways)
