"""Water samples from several depths. The shallowest of a lake's day is used, and not their mean."""

import numpy as np
import pandas as pd

from littoral.arrays import Bools, Floats, Ints, to_date
from littoral.problems import listed
from littoral.survey.decisions.answers import HOW_TO_ANSWER, NO, YES
from littoral.survey.log import Effect, Log
from littoral.survey.readers.depths import NOT_GIVEN, SURFACE, metres
from littoral.survey.records import groups_of, inputs_of, lake_codes, results_of, texts, without
from littoral.survey.vocabulary import Vocabulary
from littoral.tables.cells import TextColumn

TOO_DEEP = "the lake has a shallower sample from that day"
NOT_SURFACE = "an officer said that it is not to be used as surface water"
OTHERWISE = 'If the depths are not the samples\' own, leave them out: --column "ITS HEADING=".'


def _least(values: Floats, groups: Ints) -> Floats:
    """Give each row the least value in its group, passing over NaN."""
    return pd.Series(values).groupby(groups).transform("min").to_numpy()


def _any(marks: Bools, groups: Ints) -> Bools:
    return np.asarray(pd.DataFrame(marks).groupby(groups).transform("any")).reshape(marks.shape)


class _Profiles:
    """The depths of a survey's water samples, and the questions that they raise."""

    def __init__(self, water: pd.DataFrame, log: Log, words: Vocabulary) -> None:
        self.water, self.log, self.words = water, log, words
        self.day, self.names = groups_of(water, "annual"), inputs_of(water)
        self.has = results_of(water).notna().to_numpy()
        self.depths = texts(water, "depth")
        # A row with no results, such as a temperature alone, displaces nothing.
        is_doubted = water["origin"].isin(log.doubts()["origin"]).to_numpy()
        self.is_sample: Bools = self.has.any(axis=1) | is_doubted
        self.dismissed = np.zeros(len(water), dtype=bool)

    def _metres(self) -> Floats:
        found = self.depths.each(lambda depth: metres(depth, self.words), float)
        return np.where(self.is_sample & ~self.dismissed, found, np.nan)

    def _ask(self, rows: Bools, question: str, fault: str) -> Bools:
        """Put a question that may hold {lake}, {day} and {depth}. Mark the rows that get a yes."""
        confirmed = np.zeros(len(rows), dtype=bool)
        cure = f"Correct the depth, or {HOW_TO_ANSWER}. {OTHERWISE}"
        for _, own in self.water[rows].groupby(["lake", "day", "depth"], observed=True):
            lake, day, depth = own[["lake", "day", "depth"]].iloc[0]
            words = question.format(lake=lake, day=to_date(day), depth=depth)
            answer = self.log.answer(words, own, fault, cure, [(day, day)], (YES, NO), value=depth)
            confirmed[own.index], self.dismissed[own.index] = answer == YES, answer == NO
        return confirmed

    def question_unknown(self) -> None:
        """A depth that is not known matters only beside a sample that may be from another."""
        found, depths = self._metres(), self.depths
        is_deep = found > self.words.surface_metres
        codes = np.where(self.is_sample & depths.filled(), depths.codes, np.nan)
        differ = _least(codes, self.day) != -_least(-codes, self.day)
        blank = depths.isin([NOT_GIVEN])
        unread = np.isnan(found) & self.is_sample & depths.filled() & ~blank & differ
        fault = "a water sample's depth cannot be read, and the lake has another from that day"
        surface = self._ask(unread, "Is the depth {depth} surface water?", fault)

        # A file with no depths is in doubt only if it would be averaged with deep water.
        deep_in_use = is_deep & (found == _least(found, self.day))
        shares = (_any(self.has & deep_in_use[:, None], self.day) & self.has).any(axis=1)
        unsaid = (blank & self.is_sample & _any(is_deep, self.day)) | (~depths.filled() & shares)
        question = "Is the sample of {lake} on {day} that has no depth surface water?"
        fault = "a water sample has no depth, and the lake has a deep one from that day"
        self.depths = depths.replaced(surface | self._ask(unsaid, question, fault), SURFACE)

    def too_deep(self) -> Bools:
        """Near the surface, a sample gives way only to one at its own site that has as much."""
        found, site = self._metres(), groups_of(self.water, "annual", "site")
        is_lower = (found > _least(found, site)) & ~self.depths.isin([SURFACE])
        is_top = ~is_lower & ~np.isnan(found)
        adds_nothing = ~self._only_in(is_top, site).any(axis=1)
        is_deep = found > np.fmax(_least(found, self.day), self.words.surface_metres)
        return np.asarray(is_deep | (is_lower & adds_nothing))

    def _only_in(self, others: Bools, groups: Ints) -> Bools:
        """Mark each sample's results that none of the `others` in its group has."""
        return np.asarray(self.has & ~_any(self.has & others[:, None], groups))

    def question_lone(self, dropped: Bools) -> None:
        """Losing a day's surface sample must not let in water that is too deep on other days."""
        found = self._metres()
        refused = _least(np.where(dropped, found, np.nan), lake_codes(self.water))
        is_deep = (found >= refused) | self.depths.isin(self.words.lower_layers)
        question = "Should deep samples of {lake} be used on days that have no shallower one?"
        fault = "the shallowest water sample of a day is a deep one"
        self._ask(is_deep & ~dropped & (found > self.words.surface_metres), question, fault)

    def account_for(self, dropped: Bools) -> None:
        water, log, found = self.water, self.log, self._metres()
        log.withdraw(water[self.dismissed], NOT_SURFACE)
        log.withdraw(water[dropped], TOO_DEEP)
        kept = ~dropped & ~self.dismissed
        lost, codes = np.unique(self._only_in(kept, self.day)[dropped], axis=0, return_inverse=True)
        problems = TextColumn.merged(codes.ravel(), [self._problem(row) for row in lost])
        said = {"value": self.depths[dropped], "problem": problems}
        log.report_records(water[dropped], Effect.SET_ASIDE, cure=OTHERWISE, **said)
        mixed = kept & (found > _least(found, self.day)) & ~self.depths.isin([SURFACE])
        problem = "This is used with a shallower sample of that day, since both are surface water."
        log.report_records(water[mixed], Effect.NOTE, value=self.depths[mixed], problem=problem)

    def _problem(self, lost: Bools) -> str:
        problem = f"This depth is set aside because {TOO_DEEP}."
        read = (own for file in self.log.files for own in file.conversions.items())
        heading_of = {name: heading for heading, (name, _) in read}
        if headings := [f"'{heading_of[name]}'" for name in np.array(self.names)[lost]]:
            problem += f" That leaves the day with no result for {listed(headings, 'or')}."
        return problem


def keep_shallowest(water: pd.DataFrame, log: Log, words: Vocabulary) -> pd.DataFrame:
    if not len(water) or not texts(water, "depth").filled().any():
        return water
    profiles = _Profiles(water.reset_index(drop=True), log, words)
    profiles.question_unknown()
    dropped = profiles.too_deep()
    profiles.question_lone(dropped)
    profiles.account_for(dropped)
    return without(water, dropped | profiles.dismissed)
