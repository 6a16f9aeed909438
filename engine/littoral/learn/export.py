"""Writing a fitted model as a draft rulebook that stands alone."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from littoral.learn.models import TITLES, Workshop
from littoral.learn.training import Training
from littoral.learn.translate import Data, Translator
from littoral.learn.validation import Fitted
from littoral.problems import Refusal, listed, refuse
from littoral.rulebook.book import Book
from littoral.rulebook.consolidate import write_draft
from littoral.rulebook.cover import COVER, FORMAT
from littoral.rulebook.faults import find_faults
from littoral.rulebook.load import examine, from_texts
from littoral.rulebook.sorts import mixed_sorts
from littoral.yamlfile import LIMIT_MB, dump_yaml, plain_data

DATA = "training_data"
# A formula may be only so long.
_AT_ONCE = 25


@dataclass(frozen=True)
class Export:
    training: Training
    workshop: Workshop
    family: str
    fitted: Fitted
    # How well the model does, in a sentence.
    verdict: str

    @cached_property
    def book(self) -> Book:
        source = {"evidence": "fitted", "cite": DATA}
        translator = Translator(self.training, self.fitted, source)
        values, reports = self._values(translator)
        texts = {
            COVER: dump_yaml(self._cover(translator, values, reports)),
            "fitted-model.yaml": "\n".join(_written(*item) for item in values.items()),
        }
        if max(len(text.encode()) for text in texts.values()) > (LIMIT_MB - 1) * 2**20:
            cure = "Use fewer trees, or raise 'min_leaf' under 'bagging' with --settings."
            raise refuse(f"These rules would be over the limit of {LIMIT_MB} MB.", cure)
        folder = Path(self.family)
        book, problems = examine(folder, files=from_texts(folder, texts))
        if book and problems:
            # A check may name one of the classes that the model has replaced.
            stale = {n for n in book.checks if any(mixed_sorts(book, book.entries[n]))}
            book = replace(book, entries={n: e for n, e in book.entries.items() if n not in stale})
            changes = f"{book.cover.changes} Left out, as no longer apt: {listed(sorted(stale))}."
            book = replace(book, cover=book.cover.model_copy(update={"changes": changes}))
            problems = find_faults(book)
        if book is None or problems:
            raise Refusal(*problems)
        return book

    def write(self, folder: Path) -> None:
        write_draft(self.book, folder)

    def _values(self, translator: Translator) -> tuple[dict[str, Data], list[str]]:
        training, source = self.training, translator.source
        used = [translator.predictors[i] for i in sorted(translator.used)]
        patchy = [translator.predictors[i] for i in sorted(translator.used) if translator.gaps[i]]
        title = f"{training.target} (fitted)"
        if training.from_survey:
            title = f"{training.book[training.name].title.partition(' (')[0]} (fitted)"
        answer: Data = {"title": title, "description": self.verdict, "classes": training.scale}
        answer |= {"predicts": training.target, "source": source}
        pin = self.workshop.pin
        if pin and pin.source and self.family == "tree":
            answer["footnotes"] = {"a": plain_data(pin.source)}
            translator.rule["tree"] = {"if": "", "footnote": "a"} | translator.rule["tree"]
        steps, reports = dict(translator.steps), [training.name]
        nominal = self.workshop.settings.eqr
        if set(training.class_names) <= nominal.keys():
            weights = {word: nominal[word] for word in training.class_names}
            rule = {"chances_of": training.name, "weights": weights}
            reports.append(name := translator.add("eqr", "Sliding EQR", linear=rule))
            why = "Each class's nominal EQR, weighted by its fitted probability."
            translator.steps[name]["source"] = {"evidence": "inferred", "why": why}
        for predictor in patchy:
            said = f"{predictor.title} is missing, so the model's rule for a gap applies"
            check = {"require": f"known({predictor.name})", "otherwise": said}
            translator.add(f"{predictor.name}_known", f"{predictor.title} is known", check=check)
        if len(patchy) == len(used) and not training.from_survey:
            used = list(training.predictors)
            self._demand_something(translator)
        inputs = {predictor.name: predictor.value for predictor in used if predictor.value}
        return inputs | steps | {
            training.name: answer | translator.rule
        } | translator.steps, reports

    def _demand_something(self, translator: Translator) -> None:
        """Otherwise an empty row would get a class, from the rules for gaps alone."""
        tests = [f"known({predictor.name})" for predictor in self.training.predictors]
        while len(tests) > _AT_ONCE:
            parts = (tests[i : i + _AT_ONCE] for i in range(0, len(tests), _AT_ONCE))
            tests = [
                translator.add("any_known", "One of these is known", formula=" or ".join(part))
                for part in parts
            ]
        check = {"require": " or ".join(tests), "otherwise": "every predictor is missing"}
        check_title = "Some predictor is known"
        translator.add(
            "something_known", check_title, check=check | {"withholds": [self.training.name]}
        )

    def _cover(self, translator: Translator, values: dict[str, Data], reports: list[str]) -> Data:
        training, base = self.training, self.training.book.cover
        files = listed(f"{file.label} (SHA-256 {file.sha256})" for file in training.files)
        seed, title = self.workshop.settings.seed, TITLES[self.family]
        cover: dict[str, Any] = {
            "format": FORMAT,
            "name": base.name if training.from_survey else training.name,
            "version": f"fitted-{self.family}",
            "title": f"{base.title if training.from_survey else training.target}: {title}",
            "status": "draft",
            "description": self.verdict,
            "sources": {DATA: f"Fitted with seed {seed} to {training.size}, in {files}."},
        }
        if training.from_survey:
            own = (p for p in training.predictors if p.name in values)
            return cover | {
                "derived_from": base.label,
                "changes": f"{base.label}'s {training.name} is replaced by a fitted model.",
                "builds_on": [str(training.book.layers[-1].folder.resolve())],
                "reports": list(dict.fromkeys([*base.reports, *reports])),
                "groups": {name: group for p in own for name, group in p.groups.items()},
            }
        cited = (pin := self.workshop.pin) and pin.source and pin.source.cite
        cover["sources"] |= {cited: base.sources[cited]} if cited else {}
        classes = {training.scale: [plain_data(item) for item in training.classes]}
        return cover | {"reports": reports, "precision": training.precision, "classes": classes}


def _written(name: str, value: Data) -> str:
    """Keep each tree of an ensemble on one line. Their characters need no quoting."""
    trees = value.get("ensemble", {}).get("trees", ())
    text = dump_yaml({name: {key: item for key, item in value.items() if key != "ensemble"}})
    return text + "  ensemble:\n    trees:\n" * bool(trees) + "".join(f"    - {t}\n" for t in trees)
