"""A sheet of chemistry, long or wide, as a table with a row for each water sample."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date

import numpy as np
import pandas as pd

from littoral.arrays import Bools, Ints
from littoral.problems import listed, refuse
from littoral.rulebook.book import Book
from littoral.survey.columns import (
    Doubt,
    has_digit,
    misspelt_inputs,
    misspelt_roles,
    near_miss,
    near_miss_cure,
    note_unread,
    rival_doubts,
)
from littoral.survey.flags import FlagColumn, obey_flags
from littoral.survey.identity import identity
from littoral.survey.log import SheetLog
from littoral.survey.measurements import (
    Measured,
    Measurer,
    measured_columns,
    qualified,
    qualifier_columns,
)
from littoral.survey.namesakes import two_lakes
from littoral.survey.problem_list import WHOLE_SAMPLE, Effect
from littoral.survey.records import limit_column, value_column
from littoral.survey.rows import (
    only_data,
    require_columns,
    require_whole_rows,
)
from littoral.survey.sheets import Sheet
from littoral.survey.units import HeadingReader, Reading, with_unit
from littoral.survey.vocabulary import Role, Vocabulary, squash
from littoral.tables.cells import TextColumn
from littoral.tables.numbers import Kind, Numbers
from littoral.tables.xlsx import NOT_CALCULATED

NOT_USED = "the rules do not use its determinand"
NO_RESULT = "it has no result that can be used"


@dataclass(frozen=True)
class WaterReader:
    """Reads a sheet of chemistry."""

    book: Book
    vocabulary: Vocabulary
    headings: HeadingReader
    today: date

    def is_item(self, heading: str) -> bool:
        return self.headings.read(heading) is not None

    def fits(self, sheet: Sheet) -> bool:
        if sheet.layout:
            return sheet.layout.holds == "chemistry"
        headings = sheet.spare().values()
        is_near = sheet.is_placed and any(map(self.headings.near_miss, headings))
        return _is_long(sheet) or any(map(self.is_item, headings)) or is_near

    def read(self, sheet: Sheet, sheet_log: SheetLog) -> pd.DataFrame:
        require_columns(sheet, ("lake", "site"), ("date", "year"))
        readings = {} if _is_long(sheet) else measured_columns(sheet, self.headings)
        if not readings:
            self._require_long(sheet)
        sheet = only_data(sheet, sheet_log, self.vocabulary, [*readings] or [sheet.roles["result"]])
        qualifiers = {}
        if readings:
            require_whole_rows(sheet, max(readings))
            qualifiers = qualifier_columns(sheet, readings, self.book, self.vocabulary)
        taken = {*readings, *qualifiers.values(), *sheet.rivals.get("result", ())}
        sheet, doubts, signs = obey_flags(sheet, sheet_log, self.vocabulary, taken, not readings)
        doubts += (*misspelt_roles(sheet, self.vocabulary), *two_lakes(sheet, self.vocabulary))
        samples = identity(sheet, sheet_log, self.vocabulary, self.today, whole_dates=False)
        samples["date_is_blank"] = samples["annual"] & ~sheet.words("date", "year").each(bool)
        measurer = Measurer(sheet, self.book, self.vocabulary, sheet_log)
        if readings:
            found = self._wide(measurer, readings, qualifiers, doubts)
        else:
            samples, found = self._long(measurer, samples, signs, doubts)
        for name in self.headings.inputs:
            samples[value_column(name)] = found[name].values if name in found else np.nan
            samples[limit_column(name)] = found[name].limits if name in found else np.int8(0)
        return samples

    def _require_long(self, sheet: Sheet) -> None:
        if sheet.find("determinand", "result") is None:
            rules = self.headings.inputs.values()
            wanted = listed((f"'{rule.headings[0]}'" for rule in rules if rule.headings), "or")
            cure = f"Head the columns {wanted}, each with its unit in brackets."
            cure = cure if rules else "They use none, so leave out --chemistry."
            raise refuse("No column holds chemistry that these rules use.", cure, sheet.label)
        require_columns(sheet, ("determinand",), ("result",))

    def _wide(
        self,
        measurer: Measurer,
        readings: dict[int, Reading],
        qualifiers: dict[int, int],
        doubts: list[Doubt],
    ) -> dict[str, Measured]:
        sheet, sheet_log = measurer.sheet, measurer.sheet_log
        found = measurer.wide(readings, qualifiers)
        used = {*readings, *qualifiers.values(), *sheet.roles.values(), *sheet.obeyed}
        spare = {i: h or "" for i, h in enumerate(sheet.headings) if i not in used}
        lacking = {name: np.isnan(read.values) for name, read in found.items()}
        for doubt in (*doubts, *misspelt_inputs(sheet, spare, self.headings, lacking)):
            doubt.report(sheet, sheet_log, Effect.PENDING, input=doubt.input)
        unknown = [h for h in spare.values() if h and squash(h) not in self.vocabulary.roles]
        self._note_unused(sheet, sheet_log, unknown)
        note_unread(
            sheet, sheet_log, self.vocabulary, (i for i in spare if sheet.headings[i] == "")
        )
        sheet_log.record_columns(sheet, [*spare], NOT_USED)
        useless = np.all([np.isnan(read.values) | read.faulty for read in found.values()], axis=0)
        sheet_log.record(sheet, useless, NO_RESULT, quietly=True)
        return found

    def _note_unused(self, sheet: Sheet, sheet_log: SheetLog, headings: list[str]) -> None:
        others = []
        for heading in headings:
            if because := self.headings.look_alike(heading):
                sheet_log.note(sheet, f"'{heading}' is not used. {because}", column=heading)
            else:
                others.append(f"'{heading}'")
        if others:
            cure = 'If one is a determinand by another name, give --column "IT=NAME (UNIT)".'
            sheet_log.note(sheet, f"The rules do not use {listed(others[:200])}.", cure)

    def _readings(self, sheet: Sheet, unit: TextColumn) -> tuple[TextColumn, list[Reading | None]]:
        names = sheet.words("determinand").changed(lambda name: sheet.renames(name) or "")
        units = unit.changed(lambda text: "" if text.casefold() in self.vocabulary.blanks else text)
        headings = names.joined(units, "\n").changed(
            lambda pair: sheet.renames(with_unit(*pair.rpartition("\n")[::2])) or ""
        )
        return headings, [self.headings.read(heading) for heading in headings.texts]

    def _long(
        self, measurer: Measurer, records: pd.DataFrame, signs: list[int], doubts: list[Doubt]
    ) -> tuple[pd.DataFrame, dict[str, Measured]]:
        """Gather rows of one result each into samples."""
        sheet, sheet_log = measurer.sheet, measurer.sheet_log
        headings, readings = self._readings(sheet, sheet.words("unit"))
        inputs = TextColumn(headings.codes, [r.name if r else "" for r in readings]).changed(str)
        unused = ~inputs.each(bool)
        self._note_unused(sheet, sheet_log, sheet.words("determinand")[unused].present())
        note_unread(sheet, sheet_log, self.vocabulary, sheet.spare())
        sheet_log.record(sheet, unused, NOT_USED, quietly=True)
        times: tuple[Role, ...] = () if "sample" in sheet.roles else ("date", "time")
        keys = records[["lake", "site", "replicate", "sample", "day", "annual", "undated"]].assign(
            **{str(role): sheet.words(role).codes for role in times}
        )
        sample = keys.groupby(list(keys), sort=False, observed=True).ngroup().to_numpy()
        samples = records.iloc[np.unique(sample, return_index=True)[1]].reset_index(drop=True)
        sheet_log.log.leaders[sheet_log.file] = sheet.grid.rows, samples["row"].to_numpy()[sample]

        used = sheet.without(unused)
        parts = self._converted(replace(measurer, sheet=used), sample[~unused], signs)
        found = {
            name: _per_sample(used, sheet_log, pd.concat(part), len(samples))
            for name, part in parts.items()
        }
        for doubt in (*doubts, *rival_doubts(sheet, self.vocabulary, "result", "unit")):
            for name in filter(None, inputs[doubt.records(sheet)].present()):
                own = doubt.among(sheet.grid.rows[inputs.each(name.__eq__)])
                own.report(sheet, sheet_log, Effect.PENDING, input=name)
        lacking = {name: np.isnan(read.values)[sample] for name, read in found.items()}
        for doubt in self._misspelt_determinands(sheet, headings, unused, lacking):
            doubt.report(sheet, sheet_log, Effect.PENDING, input=doubt.input)
        sheet_log.log.found.join(records["origin"].to_numpy(), samples["origin"].to_numpy()[sample])
        return samples, found

    def _misspelt_determinands(
        self, sheet: Sheet, headings: TextColumn, unused: Bools, lacking: dict[str, Bools]
    ) -> Iterator[Doubt]:
        """Doubt an input that a sample lacks, where one of its unread rows may be that input."""
        column = sheet.roles["determinand"]
        for heading in headings[unused].present():
            if name := self.headings.near_miss(heading):
                rows = sheet.grid.rows[headings.each(heading.__eq__) & lacking.get(name, True)]
                fault, meaning = near_miss(heading, name, self.headings, is_taken=False)
                cure = near_miss_cure(*(sheet.renames.option(heading, m) for m in (meaning, "")))
                yield Doubt(rows, column, fault, cure, input=name)
        nameless = sheet.words("determinand").each(lambda t: t in ("", NOT_CALCULATED))
        rows = sheet.grid.rows[nameless & has_digit(sheet.words("result"))]
        for name in self.headings.inputs if len(rows) else ():
            own = np.intersect1d(rows, sheet.grid.rows[lacking.get(name, nameless)])
            yield Doubt(own, column, "a result has no determinand", "Fill it in.", input=name)
        for doubt in rival_doubts(sheet, self.vocabulary, "determinand"):
            names = sheet.column(doubt.column)
            differ = names.each(self._input_named, object) != headings.each(
                self._input_named, object
            )
            yield replace(doubt, rows=sheet.grid.rows[differ & names.each(self.is_item)])

    def _input_named(self, heading: str) -> str:
        return reading.name if (reading := self.headings.read(heading)) else ""

    def _converted(
        self, measurer: Measurer, sample: Ints, signs: list[int]
    ) -> dict[str, list[pd.DataFrame]]:
        """Give each determinand's usable results, in a table for each way that it was written."""
        sheet, sheet_log = measurer.sheet, measurer.sheet_log
        numbers, units = self._results(measurer, signs)
        headings, readings = self._readings(sheet, units)
        groups = pd.Series(sample).groupby(headings.codes).indices
        sound = {c: r for c in groups if (r := readings[int(str(c))]) and not r.fault}
        codes = measurer.codes({r.name: numbers.values[groups[c]] for c, r in sound.items()})
        parts: dict[str, list[pd.DataFrame]] = {}
        for code, at in groups.items():
            at, heading = np.asarray(at), headings.texts[int(str(code))]
            if code not in sound:
                unclear = readings[int(str(code))] or Reading(
                    "", fault=f"'{heading}' is not understood."
                )
                column = sheet.find("unit", "determinand") or 0
                said, doubted = (unclear.fault, unclear.cure), unclear.name or WHOLE_SAMPLE
                sheet_log.report(sheet, at, column, Effect.SET_ASIDE, *said, input=doubted)
                sheet_log.record(sheet, at, "its unit is not clear", quietly=True)
                continue
            own = Numbers(numbers.values[at], numbers.kinds[at])
            read = measurer.convert(sheet.roles["result"], at, own, sound[code], codes)
            measurer.remember(heading, sound[code])
            known = ~np.isnan(read.values) & ~read.faulty
            sheet_log.record(sheet, at[~known], NO_RESULT, quietly=True)
            part = {"sample": sample[at], "value": read.values, "limit": read.limits, "at": at}
            parts.setdefault(sound[code].name, []).append(pd.DataFrame(part)[known])
        return parts

    def _results(self, measurer: Measurer, signs: list[int]) -> tuple[Numbers, TextColumn]:
        """Give each row's result and unit. A result below a limit may take both from the limit."""
        sheet = measurer.sheet
        result, limit, units = sheet.roles["result"], sheet.find("limit"), sheet.words("unit")
        read = measurer.numbers([result] if limit is None else [result, limit])
        numbers = read[result]
        for column in signs:
            numbers = qualified(numbers, FlagColumn(sheet, column, self.vocabulary).flags())
        if limit is None:
            return numbers, units
        borrows: Bools = (numbers.kinds == Kind.BELOW) & np.isnan(numbers.values)
        for doubt in rival_doubts(sheet, self.vocabulary, "limit"):
            own = doubt.among(sheet.grid.rows[borrows])
            own.report(sheet, measurer.sheet_log, Effect.PENDING, input=WHOLE_SAMPLE)
        own_unit = sheet.words("limit_unit")
        return (
            Numbers(np.where(borrows, read[limit].values, numbers.values), numbers.kinds),
            units.replaced(borrows & own_unit.each(bool), own_unit),
        )


def _is_long(sheet: Sheet) -> bool:
    return "determinand" in sheet.roles and "result" in sheet.roles


def _per_sample(sheet: Sheet, sheet_log: SheetLog, results: pd.DataFrame, count: int) -> Measured:
    """Give each sample its result, or the mean of them where it has several."""
    again = results["at"][results.duplicated("sample")].to_numpy()
    problem = "The sample has another result for this determinand, so their mean is used."
    sheet_log.report(sheet, again, sheet.roles["result"], Effect.NOTE, problem)
    sheet_log.log.mark(
        sheet_log.file, sheet.grid.rows[again], "averaged with a repeated result", "merged"
    )
    means = results.groupby("sample").agg(value=("value", "mean"), limit=("limit", "max"))
    means = means.reindex(range(count))
    limits = means["limit"].fillna(0).to_numpy(np.int8)
    return Measured(means["value"].to_numpy(), limits, np.zeros(count, dtype=bool))
