"""How many lakes fail the objective, pass and have no class, in all and in each region."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from littoral.classifying.classification import Classification
from littoral.classifying.settings import report_settings
from littoral.figures import NOT_CLASSIFIED
from littoral.report.headlines import ReportedValue
from littoral.survey.spelling import squash

FAIL, PASS, KNOWN, UNKNOWN = "fail", "pass", "known", "none"
NOT_GIVEN = "Not given"


class LakeGrouping(NamedTuple):
    """A column of the lakes file, such as the region, that the lakes are counted by."""

    heading: str
    names: list[str]
    # Each lake's place in `names`.
    of_lakes: list[int]


def grouping_of(classification: Classification) -> LakeGrouping | None:
    """Take the first usual grouping that is filled in. Case and spacing make no new group."""
    lakes = classification.survey.lakes
    headings = {squash(heading): heading for heading in lakes.columns[::-1]}
    for usual in map(squash, report_settings().groupings):
        cells = lakes[headings[usual]].fillna("").tolist() if usual in headings else []
        if not any(cells):
            continue
        keys = {cell: "".join((cell or NOT_GIVEN).casefold().split()) for cell in set(cells)}
        spelt: dict[str, str] = {}
        for cell, _ in Counter(cells).most_common():
            spelt.setdefault(keys[cell], cell or NOT_GIVEN)
        order = sorted(spelt, key=lambda key: (spelt[key] == NOT_GIVEN, key))
        places = {key: i for i, key in enumerate(order)}
        of_lakes = [places[keys[cell]] for cell in cells]
        return LakeGrouping(headings[usual], [spelt[key] for key in order], of_lakes)
    return None


class HeadCount:
    """One result's lakes by verdict. With no objective, a lake has only a result or none."""

    def __init__(self, value: ReportedValue, grouping: LakeGrouping | None) -> None:
        standing = value.standing
        scale = standing.book.scale(value.name)
        self.value, self.column = value, value.column
        self.has_objective = any(item.passes for item in scale)
        self.verdicts = (FAIL, PASS, UNKNOWN) if self.has_objective else (KNOWN, UNKNOWN)
        self.verdict_of = {
            item.name: PASS if item.passes else self.verdicts[0] for item in scale
        } | {NOT_CLASSIFIED: UNKNOWN}
        if scale:
            of_lakes = [self.verdict_of[name] for name in standing.classes]
        else:
            of_lakes = np.where(standing.rows >= 0, KNOWN, UNKNOWN).tolist()
        self.classes, self.total = Counter(standing.classes), Counter(of_lakes)
        self.is_provisional = any(value.badges(i)[0].provisional for i in range(len(of_lakes)))
        self.groups = {name: Counter[str]() for name in grouping.names} if grouping else {}
        if grouping:
            for group, verdict in zip(grouping.of_lakes, of_lakes, strict=True):
                self.groups[grouping.names[group]][verdict] += 1

    def in_rows(self, most: int) -> tuple[dict[str, Counter[str]], Counter[str]]:
        """Give the groups that fit in so many rows, and the sum of the rest.

        Those with most failing lakes are kept.
        """
        if len(self.groups) <= most:
            return self.groups, Counter()
        ranked = sorted(self.groups, key=lambda name: -self.groups[name][self.verdicts[0]])
        kept = {name: self.groups[name] for name in ranked[: most - 1]}
        return kept, self.total - sum(kept.values(), Counter[str]())
