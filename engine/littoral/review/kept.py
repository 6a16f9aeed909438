"""A survey that is kept in memory, so that the effect of any edit to the rules is soon known."""

from dataclasses import replace

from littoral.check.findings import checklist_for
from littoral.classifying.classification import Classification
from littoral.classifying.job import classify_files
from littoral.classifying.status import default_year
from littoral.files import example_survey
from littoral.kinds.common.levels import Level
from littoral.options import EVERY, Options, options_from
from littoral.problems import Progress, Refusal, quietly
from littoral.review.part_way import reevaluated
from littoral.rulebook.book import Book
from littoral.taxa.checklist import Checklist

READINGS_KEPT = 3


class KeptSurvey:
    """A survey that is read once, and then classified under each edit of the rules.

    With no files, the example is used. With `forgiving`, so it is when they cannot be read.
    """

    def __init__(self, options: Options, forgiving: bool = False) -> None:
        self.options, self._forgiving = options, forgiving
        self.is_example = not (options.invertebrates or options.chemistry)
        # Why the example stands in for the project's own files, if it does.
        self.notice = ""
        self._checklists: dict[object, Checklist] = {}
        self._readings: list[tuple[tuple[object, ...], Classification]] = []

    def options_for(self, book: Book) -> Options:
        if not self.is_example:
            return self.options
        files = example_survey()
        if not book.inputs_of(Level.WATER_SAMPLE):
            del files["chemistry"]
        kept = {"taxonomy": self.options.taxonomy, "templates": self.options.templates}
        return options_from(EVERY, **files, **kept)

    def first(self, book: Book) -> Classification:
        """Classify under rules that are known to be sound, so that any refusal is of the files."""
        try:
            return self.under(book)
        except Refusal as refusal:
            if self.is_example or not self._forgiving:
                raise
            self.notice = f"The project's own files cannot be used. {refusal.problems[0]}"
            self.is_example = True
            return self.under(book)

    def checklist(self, book: Book) -> Checklist:
        """Give one object for all the rulebooks that have the same taxa."""
        key = book.seal and book.seal.sha256, repr(book.cover.taxa)
        if key not in self._checklists:
            own = checklist_for(book, self.options.taxonomy)
            alike = (c for c in self._checklists.values() if c.taxa == own.taxa)
            self._checklists[key] = next(alike, own)
        return self._checklists[key]

    def under(
        self, book: Book, progress: Progress = quietly, trial: bool = False
    ) -> Classification:
        """Read the files again only if these rules would read them differently.

        A `trial` is wanted only for its classes, and so may keep another's list of problems.
        """
        limits, doubts = book.cover.detection_limits, book.cover.doubtful_values
        reading = (
            [(name, rule, book[name].unit, book.scale(name)) for name, rule in book.inputs.items()],
            limits and (limits.below, limits.above),
            book.behind(*book.cover.reports).intersection(book.inputs_of(Level.LAKE)),
            self.checklist(book),
            # These decide how a species that the checklist lacks is tried.
            doubts and doubts.try_unlisted_species and set(book.taxa_named()),
        )
        key = reading, [book.checks[name] for name in book.curable_checks], doubts
        alike = (
            own for other, own in self._readings if other == key or (trial and other[0] == reading)
        )
        if known := next(alike, None):
            evaluation = reevaluated(known.first.evaluation, book)
            part = replace(known.first, book=book, evaluation=evaluation)
            year = self.options.year or default_year([part])
            classification = replace(known, parts={"": part}, year=year)
        else:
            classification = classify_files(self.options_for(book), [book], progress)[0]
        # Values are worked out when first asked for. Ask now, so that any refusal comes here.
        for name in classification.first.reports:
            classification.first.evaluation[name]
        if not trial:
            # The next edit will have most in common with this one.
            others = [pair for pair in self._readings if pair[0] != key]
            self._readings = [(key, classification), *others][:READINGS_KEPT]
        return classification
