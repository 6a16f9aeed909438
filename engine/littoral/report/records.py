"""The animals of a visit: as recorded, as resolved, and whether each added to the richness."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from littoral.arrays import Ints, run_starts
from littoral.classifying.assessment import Assessment
from littoral.classifying.resolve import complaint
from littoral.figures import show_number
from littoral.survey.log import InputFile
from littoral.tables.cells import TextColumn
from littoral.taxa.names import NAME


class Catch(NamedTuple):
    """The animals of one visit, and the files that they came from."""

    files: list[str]
    # Each has its name as recorded, count, taxon, how it matched, code, verdict and row.
    records: list[tuple[str, ...]]
    # The count of taxa that those verdicts add up to, if the rules have one.
    richness: str


def richness_of(assessment: Assessment) -> str | None:
    """Name the count of taxa that the reported values read most directly."""
    book = assessment.book
    near = (name for report in assessment.reports for name in (report, *book.reads[report]))
    counts = ((name, book.rules[name].counted_nouns()) for name in (*near, *book.entries))
    return next((name for name, nouns in counts if nouns == ("taxon", "taxa")), None)


class CatchTables:
    """Every column is worked out for the whole survey, so that a page has only to slice it."""

    def __init__(self, assessment: Assessment, files: Sequence[InputFile]) -> None:
        counts, self.richness = assessment.survey.counts, richness_of(assessment)
        resolved, self.evaluation = assessment.counts, assessment.evaluation
        width = len(assessment.checklist.names) + 1
        keys = resolved.rows * width + resolved.taxa + 1
        order = np.argsort(keys, kind="stable")
        self.starts = np.searchsorted(
            resolved.rows[order], np.arange(assessment.evaluation.rows + 1)
        )
        self.labels = [file.label for file in files]
        self.files, self.rows = (counts[name].to_numpy()[order] for name in ("file", "row"))
        names = TextColumn.from_series(counts["name"])[order]
        individuals = counts["count"].to_numpy()[order]
        codes, amounts = pd.factorize(individuals, use_na_sentinel=False)
        taxon, how, code = (
            TextColumn(names.codes, part)
            for part in zip(*(_resolved(assessment, n) for n in names.texts or [""]), strict=True)
        )
        shown = TextColumn(codes, [show_number(amount) for amount in amounts.tolist()])
        columns = (
            names,
            shown.replaced(resolved.is_mark[order], "present"),
            taxon,
            how.replaced(np.isnan(individuals), TextColumn.from_series(counts["fault"])[order]),
            code,
            self._verdicts(assessment, keys[order] - 1, order),
        )
        self.columns = [(np.array(words.texts, dtype=object), words.codes) for words in columns]

    def catch(self, row: int) -> Catch:
        at = slice(*self.starts[row : row + 2].tolist())
        files, places = self.files[at].tolist(), list(map(str, self.rows[at].tolist()))
        labels = [self.labels[file] for file in dict.fromkeys(files)]
        if len(labels) > 1:
            places = [
                f"{place} of {self.labels[f]}" for place, f in zip(places, files, strict=True)
            ]
        cells = (texts[codes[at]].tolist() for texts, codes in self.columns)
        total = self.evaluation.unchecked(self.richness).item(row) if self.richness else np.nan
        records = list(zip(*cells, places, strict=True))
        return Catch(labels, records, show_number(total) if total == total else "")

    def _verdicts(self, assessment: Assessment, keys: Ints, order: Ints) -> TextColumn:
        """Say of each record whether it added to the richness, and if not, why not."""
        catches, said = assessment.fieldwork.catches, None
        if self.richness and len(catches.row):
            scope = assessment.evaluation.scope(self.richness)
            said = scope.own.rule.record_verdicts(scope)
        if said is None:
            return TextColumn.repeated("", len(keys))
        codes, texts = said
        again, none, unknown = range(len(texts), len(texts) + 3)
        merged = catches.row * (len(assessment.checklist.names) + 1) + catches.taxon
        place = np.minimum(np.searchsorted(merged, keys), len(merged) - 1)
        caught = np.flatnonzero((merged[place] == keys) & assessment.counts.is_found[order])
        found = np.where(assessment.counts.written[order] == 0, none, unknown)
        found[caught] = again
        first = caught[run_starts(keys[caught])]
        found[first] = codes[place[first]]
        return TextColumn(found, [*texts, "no: the same taxon as above", "no: none were found", ""])


def _resolved(assessment: Assessment, name: str) -> tuple[str, str, str]:
    """Give a name's taxon, anything worth saying of how it was matched, and its code."""
    if (match := assessment.matches.get(name)) is None:
        return "", "", ""
    if name in assessment.counts.unlisted:
        return match.genus or "", f"{match.how}, so it is counted as its genus", ""
    if match.taxon is None:
        return "", complaint(name, match), ""
    code = assessment.checklist.taxa[match.taxon].code
    return match.taxon, "" if match.how == NAME else match.how, code or ""
