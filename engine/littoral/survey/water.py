"""A sheet of chemistry, long or wide, as a table with a row for each water sample."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from littoral.arrays import Bools, Ints
from littoral.problems import listed, refuse
from littoral.rulebook.book import Book
from littoral.survey.log import Effect, SheetLog
from littoral.survey.measurements import (
    Measured,
    Measurer,
    limit_column,
    measured_columns,
    qualified,
    qualifier_columns,
    value_column,
)
from littoral.survey.rows import (
    DATE_CURE,
    identity,
    only_data,
    read_when,
    require_columns,
    require_whole_rows,
)
from littoral.survey.sheets import Renames, Sheet
from littoral.survey.units import HeadingReader, Reading, with_unit
from littoral.survey.vocabulary import Role, Vocabulary, squash
from littoral.tables.cells import Words
from littoral.tables.numbers import Kind, Numbers

NOT_USED = "the rules do not use its determinand"
NO_RESULT = "it has no result that can be used"


@dataclass(frozen=True)
class WaterReader:
    book: Book
    vocabulary: Vocabulary
    renames: Renames
    headings: HeadingReader

    def is_item(self, heading: str) -> bool:
        return self.headings.read(heading) is not None

    def fits(self, sheet: Sheet) -> bool:
        if sheet.layout:
            return sheet.layout.holds == "chemistry"
        return _is_long(sheet) or any(map(self.is_item, sheet.spare().values()))

    def read(self, sheet: Sheet, sheet_log: SheetLog) -> pd.DataFrame:
        require_columns(sheet, ("lake", "site"), ("date", "year"))
        readings = {} if _is_long(sheet) else measured_columns(sheet, self.headings)
        if not readings:
            self._require_long(sheet)
        sheet = only_data(sheet, sheet_log, self.vocabulary, [*readings] or [sheet.roles["result"]])
        dates = read_when(sheet, sheet_log, self.vocabulary)
        column, bad = sheet.find("date", "year") or 0, dates.unreadable
        sheet_log.report(sheet, bad, column, Effect.SET_ASIDE, "This is not a date.", DATE_CURE)
        sheet = sheet_log.set_aside(sheet, bad, "its date cannot be read", quietly=True)
        samples = identity(sheet, sheet_log, dates.days[~bad]).assign(annual=dates.year_only[~bad])
        measurer = Measurer(sheet, self.book, self.vocabulary, sheet_log)
        if readings:
            found = self._wide(measurer, readings)
        else:
            samples, found = self._long(measurer, samples)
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

    def _wide(self, measurer: Measurer, readings: dict[int, Reading]) -> dict[str, Measured]:
        sheet, sheet_log = measurer.sheet, measurer.sheet_log
        require_whole_rows(sheet, max(readings))
        qualifiers = qualifier_columns(sheet, readings, self.book, self.vocabulary)
        found = measurer.wide(readings, qualifiers)
        used = {*readings, *qualifiers.values(), *sheet.roles.values()}
        spare = {i: h or "" for i, h in enumerate(sheet.headings) if i not in used}
        unknown = [h for h in spare.values() if h and squash(h) not in self.vocabulary.roles]
        self._note_unused(sheet, sheet_log, unknown)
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

    def _readings(self, sheet: Sheet, unit: Words) -> tuple[Words, list[Reading | None]]:
        names = sheet.words("determinand").changed(lambda name: self.renames(name) or "")
        units = unit.changed(lambda text: "" if text.casefold() in self.vocabulary.blanks else text)
        headings = names.joined(units, "\n").changed(
            lambda pair: self.renames(with_unit(*pair.rpartition("\n")[::2])) or ""
        )
        return headings, [self.headings.read(heading) for heading in headings.texts]

    def _long(
        self, measurer: Measurer, records: pd.DataFrame
    ) -> tuple[pd.DataFrame, dict[str, Measured]]:
        """Gather rows of one result each into samples."""
        sheet, sheet_log = measurer.sheet, measurer.sheet_log
        headings, readings = self._readings(sheet, sheet.words("unit"))
        unused = np.array([reading is None for reading in readings], dtype=bool)[headings.codes]
        self._note_unused(sheet, sheet_log, sheet.words("determinand")[unused].present())
        sheet_log.record(sheet, unused, NOT_USED, quietly=True)
        roles: tuple[Role, ...] = ("lake", "site", "replicate", "sample")
        if "sample" not in sheet.roles:
            roles += ("date", "time")
        keys = pd.DataFrame({role: sheet.words(role).codes for role in roles}).assign(
            day=records["day"], annual=records["annual"]
        )
        sample = keys.groupby(list(keys), sort=False).ngroup().to_numpy()
        samples = records.iloc[np.unique(sample, return_index=True)[1]].reset_index(drop=True)
        sheet_log.log.leaders[sheet_log.file] = sheet.grid.rows, samples["row"].to_numpy()[sample]

        measurer = replace(measurer, sheet=sheet.without(unused))
        parts = self._converted(measurer, sample[~unused])
        return samples, {
            name: _per_sample(measurer, pd.concat(p), len(samples)) for name, p in parts.items()
        }

    def _converted(self, measurer: Measurer, sample: Ints) -> dict[str, list[pd.DataFrame]]:
        """Give each determinand's usable results, in a table for each way that it was written."""
        sheet, sheet_log = measurer.sheet, measurer.sheet_log
        numbers, units = self._results(measurer)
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
                sheet_log.report(sheet, at, column, Effect.SET_ASIDE, unclear.fault, unclear.cure)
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

    def _results(self, measurer: Measurer) -> tuple[Numbers, Words]:
        """Give each row's result and unit. A result below a limit may take both from the limit."""
        sheet = measurer.sheet
        result, limit, units = sheet.roles["result"], sheet.find("limit"), sheet.words("unit")
        read = measurer.numbers([result] if limit is None else [result, limit])
        numbers = read[result]
        if (qualifier := sheet.find("qualifier")) is not None:
            numbers = qualified(sheet, numbers, qualifier, self.vocabulary)
        if limit is None:
            return numbers, units
        borrows: Bools = (numbers.kinds == Kind.BELOW) & np.isnan(numbers.values)
        own_unit = sheet.words("limit_unit")
        return (
            Numbers(np.where(borrows, read[limit].values, numbers.values), numbers.kinds),
            units.replaced(borrows & own_unit.each(bool), own_unit),
        )


def _is_long(sheet: Sheet) -> bool:
    return "determinand" in sheet.roles and "result" in sheet.roles


def _per_sample(measurer: Measurer, results: pd.DataFrame, count: int) -> Measured:
    """Give each sample its result, or the mean of them where it has several."""
    sheet, sheet_log = measurer.sheet, measurer.sheet_log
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
