"""Writing a fitted model as a draft rulebook that stands alone."""

from dataclasses import dataclass, replace
from functools import cached_property

from littoral.learn.models import TITLES, FittedModel, Fitter
from littoral.learn.training import Training
from littoral.learn.translate import Translator
from littoral.problems import Refusal, listed
from littoral.rulebook.book import Book
from littoral.rulebook.drafting import FITTED, NOWHERE, Data, Drafter
from littoral.rulebook.faults import find_faults
from littoral.rulebook.load import examine
from littoral.yaml import plain_data

# A formula may be only so long.
_AT_ONCE = 25


@dataclass(frozen=True)
class Export:
    """One fitted model as a rulebook."""

    training: Training
    fitter: Fitter
    family: str
    fitted: FittedModel
    # How well the model does, in a sentence.
    verdict: str

    @cached_property
    def book(self) -> Book:
        training, seed = self.training, self.fitter.settings.seed
        reserved = training.name, *(predictor.name for predictor in training.predictors)
        draft = Drafter(training.book if training.from_survey else None, reserved)
        reports = self._add_values(draft, Translator(training, self.fitted, draft))
        how = f"Fitted with seed {seed} to {training.size}"
        hashes = {file.label: file.sha256 for file in training.files}
        files = draft.files(self._cover(draft, reports), how, hashes)
        book, problems = examine(NOWHERE, files=files)
        if book and problems:
            # A check may name one of the classes that the model has replaced.
            stale = {n for n, check in book.checks.items() if any(check.faults(book.contexts[n]))}
            book = replace(book, entries={n: e for n, e in book.entries.items() if n not in stale})
            changes = f"{book.cover.changes} Left out, as no longer apt: {listed(sorted(stale))}."
            book = replace(book, cover=book.cover.model_copy(update={"changes": changes}))
            problems = find_faults(book)
        if book is None or problems:
            raise Refusal(*problems)
        return book

    def _add_values(self, draft: Drafter, translator: Translator) -> list[str]:
        """Put the predictors before the model's steps and the rest after, and give the reports."""
        training = self.training
        used = translator.used
        patchy = [predictor for predictor in used if predictor.has_gaps]
        title = f"{training.target} (fitted)"
        if training.from_survey:
            title = f"{training.book[training.name].title.partition(' (')[0]} (fitted)"
        answer: Data = {"title": title, "description": self.verdict, "classes": training.scale}
        answer |= {"predicts": training.target, "source": FITTED}
        pin = self.fitter.pin
        if pin and pin.source and self.family == "tree":
            answer["footnotes"] = {"a": plain_data(pin.source)}
            translator.rule["tree"] = {"if": "", "footnote": "a"} | translator.rule["tree"]
        draft.values[training.name], reports = answer | translator.rule, [training.name]
        if weights := self.fitter.eqr:
            why = "Each class's nominal EQR, weighted by its fitted probability."
            rule = {"chances_of": training.name, "weights": weights}
            source = {"evidence": "inferred", "why": why}
            reports.append(draft.add("eqr", "Sliding EQR", source=source, linear=rule))
        for predictor in patchy:
            said = f"{predictor.title} is missing, so the model's rule for a gap applies"
            check = {"require": f"known({predictor.name})", "otherwise": said}
            draft.add(f"{predictor.name}_known", f"{predictor.title} is known", check=check)
        if len(patchy) == len(used) and not training.from_survey:
            used = list(training.predictors)
            self._demand_something(draft)
        inputs = {predictor.name: predictor.rule for predictor in used if predictor.rule}
        draft.values = inputs | draft.values
        return reports

    def _demand_something(self, draft: Drafter) -> None:
        """Otherwise an empty row would get a class, from the rules for gaps alone."""
        tests = [f"known({predictor.name})" for predictor in self.training.predictors]
        while len(tests) > _AT_ONCE:
            parts = (tests[i : i + _AT_ONCE] for i in range(0, len(tests), _AT_ONCE))
            tests = [
                draft.add("any_known", "One of these is known", formula=" or ".join(part))
                for part in parts
            ]
        check = {"require": " or ".join(tests), "otherwise": "every predictor is missing"}
        check_title = "Some predictor is known"
        draft.add("something_known", check_title, check=check | {"withholds": [self.training.name]})

    def _cover(self, draft: Drafter, reports: list[str]) -> Data:
        training, base, title = self.training, self.training.book.cover, TITLES[self.family]
        if training.from_survey:
            own = (p for p in training.predictors if p.name in draft.values)
            return {
                "name": base.name,
                "version": f"fitted-{self.family}",
                "title": f"{base.title}: {title}",
                "description": self.verdict,
                "derived_from": base.label,
                "changes": f"{base.label}'s {training.name} is replaced by a fitted model.",
                "reports": list(dict.fromkeys([*base.reports, *reports])),
                "groups": {name: group for p in own for name, group in p.groups.items()},
            }
        cited = (pin := self.fitter.pin) and pin.source and pin.source.cite
        return {
            "name": training.name,
            "version": f"fitted-{self.family}",
            "title": f"{training.target}: {title}",
            "description": self.verdict,
            "sources": {cited: base.sources[cited]} if cited else {},
            "reports": reports,
            "precision": training.precision,
            "classes": {training.scale: [plain_data(item) for item in training.classes]},
        }
