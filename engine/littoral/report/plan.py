"""Where to sample next year, and why."""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property

import numpy as np
import pandas as pd

from littoral.arrays import Floats, year_of
from littoral.classifying.classification import Classification
from littoral.classifying.settings import report_settings
from littoral.classifying.status import ReturnedValue
from littoral.evaluate.margins import drivers
from littoral.figures import NOT_CLASSIFIED
from littoral.kinds.aggregate import student_t
from littoral.problems import counted, listed, sentence
from littoral.report.carried import carried_classes, contradictions
from littoral.report.closeness import chance_of_failing, percent, too_close
from littoral.report.rules import titler

COLUMNS = ["lake", "name", "result", "why", "what to sample", "kind", "more days", "chance"]
KINDS = "no class", "will lapse", "contradicted", "too close"
NO_CLASS, WILL_LAPSE, CONTRADICTED, TOO_CLOSE = KINDS
DRAWS, SEED = 4000, 60
# The distances from the objective, in standard errors, at which chances are worked out.
_DISTANCES = np.linspace(0, 8, 41)
_FINE = np.linspace(0, 80, 16001)


@cache
def _sureness(days: int) -> Floats:
    """Give how sure a mean of so many days is, at each of the fine distances."""
    sure: Floats = student_t(_FINE[None, :], np.array([days - 1]))[0]
    return sure


@cache
def _chances(days: int, next_days: int) -> Floats:
    """Give the chance, at each distance, that a new year of samples would be sure of its side.

    The lake's true mean and scatter are drawn from all that its present samples allow. The draws
    are the same for every lake, so that no lake's figure depends on another's.
    """
    random = np.random.default_rng(SEED)
    scatter = np.sqrt((days - 1) / random.chisquare(days - 1, DRAWS))
    luck = random.normal(0, np.sqrt(1 / days + 1 / next_days), DRAWS) * scatter
    error = scatter * np.sqrt(random.chisquare(next_days - 1, DRAWS) / (next_days - 1) / next_days)
    needed = np.interp(report_settings().sure_from, _sureness(next_days), _FINE)
    means = _DISTANCES[:, None] / np.sqrt(days) + luck
    return np.asarray((np.abs(means) >= needed * error).mean(axis=1))


def days_to_settle(days: int, sure: float) -> tuple[int, float]:
    """Give the fewest sampling days that would probably settle a class, and their chance.

    It is now `sure` to this degree, from so many days. If none probably would, give the most.
    """
    settings, distance = report_settings(), np.interp(sure, _sureness(days), _FINE)
    for more in [n for n in settings.sampling_days if n > days] or [2 * days]:
        chance = float(np.interp(distance, _DISTANCES, _chances(days, more)))
        if chance >= settings.probably:
            break
    return more, chance


def _unmeasured(value: ReturnedValue) -> dict[int, set[str]]:
    """Give the measurements whose lack leaves each lake's latest water short of a statistic."""
    book, evaluation = value.book, value.evaluation
    occasions, found = evaluation.survey.rows, defaultdict(set)
    for name in book.feeding(value.name).intersection(book.aggregates):
        rule = book.aggregates[name]
        spans, known = evaluation.window(rule.over), evaluation.trace(name)
        held = spans.stop - spans.start
        sampled = np.flatnonzero((held > 0) & (year_of(occasions.day) <= value.year))
        is_latest = np.diff(occasions.lake[sampled], append=-1) != 0
        rows = np.union1d(sampled[is_latest], value.lost[value.lost >= 0])
        rows = rows[~known.passes[rows] & (known.days[rows] < held[rows])]
        blanks = evaluation.reasons.blanks_behind(rule.of, spans.held_by(rows))
        for blank, samples in blanks.items():
            lakes = occasions.lake[rows[spans.holding(samples)[rows]]].tolist()
            # What a programme has never measured is lacking even where it has not yet sampled.
            if not known.days.any():
                lakes = range(len(value.rows))
            for lake in lakes:
                found[lake].add(book.mention(blank))
    return found


class Planner:
    """The lakes to sample for one class."""

    def __init__(self, value: ReturnedValue) -> None:
        self.value, self.book, name = value, value.book, value.name
        book, behind = self.book, self.book.behind(name)
        windows = [rule for other, rule in book.windows.items() if other in book.feeding(name)]
        seasons = {
            str(c.season) for other, c in book.checks.items() if other in behind and c.season
        }
        needs = []
        if book.reads_taxa(*book.feeding(name)):
            needs.append(" from ".join(["a kick sample", *sorted(seasons)[:1]]))
        self.kick = list(needs)
        if windows:
            days = counted(max(rule.days_needed for rule in windows), "day")
            needs.append(f"water on at least {days}, spread through the year")
        self.usual = listed(needs)
        survey = value.assessment.survey
        # A programme that takes no samples of some kind is not told to start.
        self.is_sampled = bool(needs) and not (self.kick and survey.counts.empty)
        self.is_sampled &= not (windows and survey.water.empty)

    def rows(self) -> Iterator[tuple[int, str, str, str, float, float]]:
        """Yield each lake's place, and then what the last five columns of the plan say."""
        value = self.value
        has_objective = value.name in value.assessment.judged
        close, fails = too_close(value) & has_objective, chance_of_failing(value)
        oldest = value.year + report_settings().lapses_within_years - value.carry
        against = contradictions(carried_classes(value))
        for lake, word in enumerate(value.classes):
            override = value.overrides.get(lake)
            year = override.year if override else value.years[lake]
            why, what, more, chance = {}, self.usual, np.nan, np.nan
            if word == NOT_CLASSIFIED:
                why[NO_CLASS], what = self._without_class(lake)
            elif year < oldest:
                last = year + value.carry
                why[WILL_LAPSE] = f"its class, from {year:.0f}, will lapse after {last:.0f}"
            if lake in against:
                why[CONTRADICTED] = f"it is {word}, from {year:.0f}, but {against[lake]}"
            if close[lake] and not override:
                said, what, more, chance = self._too_close(lake, float(fails[lake]))
                why[TOO_CLOSE] = f"it is too close to the objective to call: {said}"
            if why:
                what += self._to_measure(lake)
                yield lake, "; ".join(why.values()), what, next(iter(why)), more, chance

    @cached_property
    def unmeasured(self) -> dict[int, set[str]]:
        return _unmeasured(self.value)

    def _to_measure(self, lake: int) -> str:
        lacking = sorted(self.unmeasured.get(lake, ()))
        return f". Measure {listed(lacking)} in every water sample" if lacking else ""

    def _without_class(self, lake: int) -> tuple[str, str]:
        value = self.value
        reason = value.overrides[lake].reason if lake in value.overrides else value.reasons[lake]
        first = "nothing, if the problem in its data is settled; otherwise "
        could_do_without = value.is_held_back[lake] and lake not in self.unmeasured
        return f"it has no class: {reason}", first + self.usual if could_do_without else self.usual

    def _too_close(self, lake: int, fails: float) -> tuple[str, str, float, float]:
        value, book = self.value, self.book
        part, row = value.assessment, value.rows[lake]
        means = [name for name in drivers(book, value.name) if name in book.aggregates]
        days = int(part.evaluation.trace(means[0]).days[row]) if means else 0
        if np.isnan(fails) or max(fails, 1 - fails) >= report_settings().sure_from:
            return part.certainty[value.name].margin_in(row), self.usual, np.nan, np.nan
        said = f"it is {percent(fails)} likely to fail"
        if days < 2:
            return said, self.usual, np.nan, np.nan
        total, chance = days_to_settle(days, max(fails, 1 - fails))
        water = f"water on {total} days, which is {total - days} more than last time"
        outlook = (
            "Even that is not likely enough to settle it"
            if chance < report_settings().probably
            else "That would probably settle it"
        )
        # Rounded down, a chance that is not enough never reads as one that is.
        chance = math.floor(round(100 * chance, 6)) / 100
        what = f"{listed([*self.kick, water])}. {outlook}: the chance is about {chance:.0%}"
        return said, what, total - days, chance


def plan(classification: Classification) -> pd.DataFrame:
    """List the lakes to sample, most urgent first. A class made from others is left to those."""
    lakes, rows = classification.survey.lakes, []
    ids, names = lakes["lake"].tolist(), lakes["name"].tolist()
    for column, part, name in classification.reported():
        if name not in part.classed or part.made_from(name):
            continue
        planner, titled = Planner(classification.standings[column]), titler(part.book)
        if not planner.is_sampled:
            continue
        for lake, why, what, *rest in planner.rows():
            why, what = sentence([titled(why)]), sentence([what])
            rows.append((ids[lake], names[lake], column, why, what, *rest))
    table = pd.DataFrame(rows, columns=COLUMNS).astype({"more days": "Int64", "chance": "float64"})
    return table.sort_values(
        "kind", key=lambda kinds: kinds.map(KINDS.index), kind="stable", ignore_index=True
    )
