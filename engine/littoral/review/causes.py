"""Why each lake changed class between two runs: data, rules, taxa, people or time."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from littoral.classifying.status import ReturnedValue
from littoral.kinds.common.levels import Level
from littoral.problems import counted, listed
from littoral.review.blame import CANNOT_TELL, Blame, blame
from littoral.review.moves import ReturnMoves, outcomes, values_behind
from littoral.review.part_way import EditGroup
from littoral.review.run_differences import (
    DATA,
    LAKES_FILE,
    OVERRIDES,
    TAXONOMY,
    YEAR,
    Difference,
    RunDifferences,
    decisions_apart,
)
from littoral.runs.record import Record
from littoral.survey.decisions.answers import Decision
from littoral.survey.records import value_column


def _override(decision: Decision, result: str) -> str:
    """An override of a class that this one is made from says so in its reason."""
    given = f"{decision.outcome} " if decision.of == result else ""
    return f"{given}for {decision.year}, by {decision.name}: {decision.reason}"


class CauseFinder:
    """Finds the causes for the lakes whose class of one result changed."""

    def __init__(self, differences: RunDifferences, moves: ReturnMoves) -> None:
        self.differences, self.moves, self.name = differences, moves, moves.name
        self.old, self.new = differences.old, differences.new
        self.lakes: list[str] = moves.moved["lake"].tolist()
        self.places = differences.ids.get_indexer(pd.Index(self.lakes))
        self.before, self.after = (
            run.classification().standings[self.name] for run in (self.old, self.new)
        )
        self.still_there = set(self.new.status["lake"])
        self.answers = decisions_apart(self.old, self.new, "answer")
        # What each lake came to, in the old run and in the new.
        self.was = outcomes(differences.books[0], self.name, moves.moved["old"].tolist())
        self.now = outcomes(differences.books[1], self.name, moves.moved["new"].tolist())

    def _outcome(self, taken: Sequence[Difference]) -> NDArray[Any] | None:
        found = self.differences.with_only(taken)
        if found is None or self.name not in found:
            return None
        value = found[self.name]
        return outcomes(value.assessment.book, self.name, (value.classes[i] for i in self.places))

    def _alone(self, own: Difference) -> NDArray[Any] | None:
        """New samples count only in the new year, so use that, unless it is enough by itself."""
        then, now = self._outcome([own]), self._outcome([own, YEAR])
        if then is None or now is None:
            return None
        return np.where(self.now == self._outcome([YEAR]), then, now)

    def table(self) -> pd.DataFrame:
        every = self.differences.all
        found = blame(every, self._outcome, self.now, self._alone)
        # Each run's own class must come out again, or no trial between them means anything.
        sound = (self.was == self._outcome([])) & (self.now == self._outcome(every))
        # A new sample or override counts only because the year has moved on. That is no cause.
        ages = (self.was != self._outcome([YEAR])).tolist()
        reasons = [
            self._cause(lake, found[i], ages[i]) if is_sound else self._untested()
            for i, (lake, is_sound) in enumerate(zip(self.lakes, sound, strict=True))
        ]
        before, after = (values_behind(side, self.lakes) for side in (self.before, self.after))
        sides = zip(reasons, before, after, strict=True)
        causes = [f"{why}. Before: {was}. Now: {now}" for why, was, now in sides]
        years = dict(
            zip(self.new.status["lake"], self.new.status[f"{self.name}_year"], strict=True)
        )
        year = pd.Series([years.get(lake) for lake in self.lakes], dtype="Int64")
        return self.moves.moved.assign(
            why=reasons,
            before=before,
            after=after,
            cause=causes,
            year=year.fillna(self.new.manifest.year),
        )

    @property
    def _other_software(self) -> str | None:
        was, now = self.old.manifest.software, self.new.manifest.software
        return f"the software (littoral {was} to {now})" if was != now else None

    def _untested(self) -> str:
        if self._other_software:
            return f"{self._other_software}, which works out the same data otherwise"
        return "cannot tell: the two runs read their files too differently to be tried in part"

    def _cause(self, lake: str, found: Blame[Difference], ages: bool) -> str:
        if lake not in self.still_there:
            return self._regrouped.get(lake, "new data (the lake is no longer in the files)")
        causes, preface = found
        if preface == CANNOT_TELL:
            causes = tuple(cause for cause in causes if self._could_bear(cause, lake))
        if YEAR in causes and len(causes) > 1 and (DATA in causes or not ages):
            causes = tuple(cause for cause in causes if cause != YEAR)
        said = Blame(causes, preface if len(causes) > 1 else "").said(lambda c: self._said(c, lake))
        was, now = (self._override_of(side, lake) for side in (self.before, self.after))
        if was and not now and OVERRIDES not in causes:
            return f"{said}, so an override ended ({_override(was, self.name)})"
        return said

    def _could_bear(self, cause: Difference, lake: str) -> bool:
        if isinstance(cause, int):
            return cause < len(self.differences.exclusions.get(lake, ()))
        return cause != OVERRIDES or lake in self.differences.overrides

    def _override_of(self, value: ReturnedValue, lake: str) -> Decision | None:
        return {own.lake: own for own in value.overrides.values()}.get(lake)

    def _said(self, cause: Difference, lake: str) -> str:
        if isinstance(cause, EditGroup):
            return f"the rules ({cause})"
        if isinstance(cause, int):
            exclusion = self.differences.exclusions[lake][cause]
            if exclusion in self.new.decisions:
                return f"an exclusion of {exclusion.outcome} ({exclusion.name}: {exclusion.reason})"
            return f"an exclusion of {exclusion.outcome} was withdrawn"
        about = {
            DATA: self._data,
            YEAR: self._year,
            TAXONOMY: self._taxonomy,
            LAKES_FILE: self._lakes_file,
            OVERRIDES: self._overrides,
        }
        return about[cause](lake)

    @cached_property
    def _regrouped(self) -> dict[str, str]:
        """Say which lakes have lost a site to another, or gained one."""
        before, after = (
            {
                site or lake: lake
                for table in (run.survey.counts, run.survey.water)
                for site, lake in table[["site", "lake"]].drop_duplicates().to_numpy().tolist()
            }
            for run in (self.old, self.new)
        )
        return {
            lake: f"the lakes file ({site} is now part of {after[site]})"
            for site in sorted(before.keys() & after.keys())
            if before[site] != after[site]
            for lake in (before[site], after[site])
        }

    def _data(self, lake: str) -> str:
        """Whatever changes how files are read is stored in the data, and is tried with them."""
        book = self.differences.books[1]
        behind = {"", *book.behind(self.name), *self.differences.books[0].behind(self.name)}
        said = [] if self.differences.has_same_files else ["new data"]
        if lake in self._regrouped:
            said.append(self._regrouped[lake])
        said += (f"the rules ({g})" for g in self.differences.rereads if g.edits[0].name in behind)
        said += (
            f"the answer on row {d.row} of {d.file} ({d.name}: {d.reason})"
            for d in self.answers.get(lake, ())
        )
        if not said and self._other_software:
            return f"{self._other_software}, which reads the same files otherwise"
        if len(said) > 1:
            return CANNOT_TELL + listed(said)
        return said[0] if said else "how the same files were read, such as their columns or lakes"

    def _year(self, lake: str) -> str:
        return f"the year of the return ({self.old.manifest.year} to {self.new.manifest.year})"

    def _taxonomy(self, lake: str) -> str:
        counts, renamed = self.new.survey.counts, self.differences.renamed
        names = sorted(renamed.intersection(counts.loc[counts["lake"] == lake, "name"]))
        before, after = (run.settings[0].lineages() for run in (self.old, self.new))
        said = (
            f"{name} was {_placed(name, before)}, and is {_placed(name, after)}"
            for name in names[:3]
        )
        more = f", and {counted(len(names) - 3, 'other name')}" if names[3:] else ""
        return f"the taxonomy ({'; '.join(said)}{more})"

    def _lakes_file(self, lake: str) -> str:
        said = []
        for name in self.differences.books[1].inputs_of(Level.LAKE):
            was, now = (_lake_value(run, name, lake) for run in (self.old, self.new))
            if was != now:
                said.append(f"{self.differences.books[1].mention(name)} {was} to {now}")
        return f"the lakes file ({listed(said)})"

    def _overrides(self, lake: str) -> str:
        was, now = (self._override_of(side, lake) for side in (self.before, self.after))
        said = [f"an override ended ({_override(was, self.name)})"] if was else []
        said += [f"an override ({_override(now, self.name)})"] if now else []
        apart = self.differences.overrides[lake]
        return (
            "; and ".join(said)
            or f"an override ({'; '.join(_override(own, own.of) for own in apart)})"
        )


def _placed(name: str, lineages: dict[str, list[str]]) -> str:
    taxon, *above = lineages[name]
    if not above:
        return {"True": "not known", "False": "left out"}.get(taxon, taxon)
    return f"{'' if taxon == name else f'{taxon}, '}in {listed(above[:2])}"


def _lake_value(run: Record, name: str, lake: str) -> str:
    table, book = run.survey.lake_inputs, run.settings[0].book
    at = np.flatnonzero(run.survey.lakes["lake"] == lake)
    if value_column(name) not in table or not len(at):
        return "nothing"
    return book.contexts[name].show(table[value_column(name)].iloc[at[0]])
