"""Reading a determinand and its unit from a heading. A unit is never guessed."""

import re
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cache

from littoral.arrays import Floats
from littoral.files import SETTINGS
from littoral.kinds.common.evidence import plain_number
from littoral.kinds.input import Input
from littoral.problems import listed
from littoral.rulebook.book import Book
from littoral.survey.spelling import is_one_of, is_slip_for, mentions, squash, words_of
from littoral.survey.vocabulary import Vocabulary
from littoral.yaml import Model, read_yaml


class Unit(Model):
    """A unit, with its size among those of its kind."""

    kind: str
    size: float
    spellings: tuple[str, ...] = ()


class _Units(Model):
    """All of units.yaml."""

    format: int
    units: dict[str, Unit]


@cache
def _units() -> dict[str, Unit]:
    return read_yaml(SETTINGS / "units.yaml").parse(_Units).units


@cache
def _spelt() -> dict[str, Unit]:
    return {squash(s): unit for name, unit in _units().items() for s in (name, *unit.spellings)}


def rule_of(book: Book, name: str) -> Input:
    """A table may also give a value that is no input, and so has no limits."""
    return book.inputs.get(name) or Input(of="visit")


def is_unit(text: str) -> bool:
    """Say whether a cell is a unit, with or without a form such as "as N" after it."""
    words = words_of(text)
    starts = ("".join(words[:length]) for length in range(1, min(len(words), 6) + 1))
    bare = "".join([*words[:1], *words[2:3]])
    return any(len(start) > 2 and start in _spelt() for start in (*starts, bare))


def in_metres(unit: str) -> float | None:
    found = _spelt().get(squash(unit))
    return found.size if found and found.kind == "length" else None


def without_phrases(heading: str, phrases: tuple[str, ...]) -> str:
    """Take some words out of a heading, and leave its brackets unless they are then empty."""
    longest_first = sorted(map(words_of, phrases), key=len, reverse=True)
    pattern = "|".join(r"[\W_]*".join(map(re.escape, words)) for words in longest_first)
    rest = re.sub(rf"(?i)(?<![^\W_])({pattern})(?![^\W_])", "", heading)
    return re.sub(r"[(\[]\W*[)\]]", "", rest)


def with_unit(heading: str, unit: str) -> str:
    """Join a heading and a unit from another cell, unless the heading has it already."""
    words, own = words_of(heading), words_of(unit)
    if not own or words[-len(own) :] == own:
        return heading
    return f"{heading} {unit}" if unit[0] in "([" else f"{heading} ({unit})"


class Preference(IntEnum):
    """How a result was got. Of a sample's results for one determinand, the first here is used."""

    FILTERED = -1
    USUAL = 0
    UNFILTERED = 1
    FIELD = 2


WHY_PREFERRED = "The laboratory's result comes before the field's, and dissolved before total."


def preference_column(name: str) -> str:
    """Name the column of a table of water samples that has the `Preference` of an input."""
    return f"preference of {name}"


@dataclass(frozen=True)
class Conversion:
    """The input under a heading. Its numbers are multiplied by `times`, then divided by `over`."""

    name: str
    times: float = 1.0
    over: float = 1.0
    fault: str = ""
    cure: str = ""
    preference: Preference = Preference.USUAL

    def apply(self, numbers: Floats) -> Floats:
        return numbers * self.times / self.over

    @property
    def working(self) -> str:
        steps = (("×", self.times), ("÷", self.over))
        return " ".join(f"{sign} {plain_number(by)}" for sign, by in steps if by != 1)


class HeadingReader:
    """Finds which of a rulebook's inputs a heading holds, and in what unit."""

    def __init__(self, book: Book, vocabulary: Vocabulary, level: str | None) -> None:
        self.book, self.vocabulary = book, vocabulary
        self.fillers = frozenset(vocabulary.fillers)
        self.forms = {
            squash(word): squash(form) for form, words in vocabulary.forms.items() for word in words
        }
        self.inputs = {
            name: rule
            for name, rule in book.inputs.items()
            if level in (None, rule.of) and not rule.column
        }
        usual = {self._key(h): n for n, rule in self.inputs.items() for h in (n, *rule.headings)}
        self.doubtful = self._inputs_by_other_names(vocabulary.doubtful_names, usual)
        names = self._inputs_by_other_names(vocabulary.other_names, usual) | usual
        self.names = sorted(names.items(), key=lambda item: -len(item[0]))
        self.read = cache(self._read)

    def _inputs_by_other_names(
        self, other_names: dict[str, tuple[str, ...]], usual: dict[str, str]
    ) -> dict[str, str]:
        found: dict[str, str] = {}
        for heading, others in other_names.items():
            if name := usual.get(self._key(heading)):
                found |= dict.fromkeys(map(self._key, others), name)
        return found

    def _key(self, text: str) -> str:
        words = (self.forms.get(word, word) for word in words_of(text) if word not in self.fillers)
        return "".join(words) or squash(text)

    def _read(self, heading: str) -> Conversion | None:
        """Give None for a heading that is not one of the rulebook's inputs."""
        found, words = self._as_written(heading), self.vocabulary
        places = words.field_words + words.laboratory_words
        if (not found or found.fault) and mentions(heading, places):
            bare = self._as_written(without_phrases(heading, places))
            if bare and not bare.fault and self._is_of_water(bare):
                found = bare
        if found and self._is_of_water(found):
            return replace(found, preference=self.preference(heading, found.name))
        return found

    def with_each_unit(self, stem: str) -> list[str]:
        """Give each heading that can be read, of those that add a unit to this determinand."""
        found = self.read(stem)
        if not found:
            return []
        if not found.fault:
            return [stem]
        forms = [f" as {form}" for form in self.inputs[found.name].expressed_as]
        headings = []
        for name, unit in _units().items():
            if forms and unit.kind == "mass":
                headings += [f"{stem} ({name}{form})" for form in forms]
            else:
                headings.append(f"{stem} ({name})")
        return [heading for heading in headings if (own := self.read(heading)) and not own.fault]

    def _is_of_water(self, conversion: Conversion) -> bool:
        return self.inputs[conversion.name].of == "water sample"

    def preference(self, heading: str, name: str) -> Preference:
        """A word of the rules' own heading, as in "Dissolved organic carbon", tells nothing."""
        words, usual = self.vocabulary, " ".join(self.inputs[name].headings)
        for phrases, preference in (
            (words.field_words, Preference.FIELD),
            (words.unfiltered_words, Preference.UNFILTERED),
            (words.filtered_words, Preference.FILTERED),
        ):
            if mentions(heading, phrases) and not mentions(usual, phrases):
                return preference
        return Preference.USUAL

    def _as_written(self, heading: str) -> Conversion | None:
        key = self._key(heading)
        stem = self._key(re.split(r"[(\[\uff08]", heading, maxsplit=1)[0])
        unsure = None
        for start, name in self.names:
            if not start or not key.startswith(start):
                continue
            rule = self.inputs[name]
            # Laboratories often give the name twice: "Calcium as Ca", or "Sodium (Na)".
            again = () if rule.expressed_as else rule.headings
            for form in (None, *rule.expressed_as, *filter(None, [rule.usually_as]), *again):
                rest, bare = (_without(text[len(start) :], form) for text in (key, stem))
                if not rest or rest in _spelt() or rest == squash(self.book[name].unit or ""):
                    return self._convert(heading, name, rest, form)
                if stem.startswith(start) and not bare and "*" not in key:
                    unsure = name
        return self._no_unit(heading, unsure, "a unit that littoral knows") if unsure else None

    def look_alike(self, heading: str) -> str | None:
        """Say why a heading that resembles an input is not used in its place."""
        words = words_of(heading)
        for others in filter(None, (rule.not_the_same_as for rule in self.inputs.values())):
            if any(words[: len(other)] == other for other in map(words_of, others.headings)):
                return others.because
        stem, reasons = stem_and_unit(heading)[0], self.vocabulary.not_the_same.items()
        return next((because for because, names in reasons if is_one_of(stem, names)), None)

    def near_miss(self, heading: str) -> str | None:
        """Give the input that an unread heading may be a slip for, or another name of."""
        stem, unit = stem_and_unit(heading)
        if name := self.doubtful.get(self._key(stem)):
            return name
        if not stem or mentions(stem, self.vocabulary.other_determinands):
            return None
        words = [word for word in words_of(stem) if word not in self.fillers]
        is_look_alike = self.look_alike(heading)
        for name, rule in self.inputs.items():
            usual = (own for own in rule.headings if len(words_of(own)) != 1 or not is_look_alike)
            if any(_resembles(words, own, bool(unit)) for own in usual):
                return name
        return self._by_its_unit(words, unit)

    def _by_its_unit(self, words: list[str], unit: str) -> str | None:
        """A visit has so few inputs that "Kick length (s)" can be known by its unit and a word."""
        for name, rule in self.inputs.items():
            given, own = (_spelt().get(squash(text or "")) for text in (unit, self.book[name].unit))
            same_kind = rule.of == "visit" and given and own and given.kind == own.kind
            if same_kind and set(words) & set(words_of(" ".join(rule.headings))):
                return name
        return None

    def respelt(self, heading: str, name: str) -> str:
        """Give a near miss its input's usual heading, keeping its own unit."""
        usual, unit = self.inputs[name].headings[0], stem_and_unit(heading)[1]
        return with_unit(usual, unit or "UNIT") if self.book[name].unit else usual

    def _no_unit(self, heading: str, name: str, lacking: str) -> Conversion:
        stem = heading.split("(")[0].strip()
        # A ready-made unit would be pasted unread, and that is a guess.
        example = f"{stem} (UNIT)" if self.book[name].unit else stem
        cure = (
            f'Find out its unit, and put it in the heading or give --column "{heading}={example}". '
            f'To leave it out: --column "{heading}=".'
        )
        return Conversion(name, fault=f"'{heading}' does not give {lacking}.", cure=cure)

    def _convert(self, heading: str, name: str, written: str, form: str | None) -> Conversion:
        unit = self.book[name].unit
        wanted = squash(unit or "none")
        if (written or "none") == wanted:
            return Conversion(name)
        if not written:
            return self._no_unit(heading, name, "its unit")
        given, target = _spelt().get(written), _spelt().get(wanted)
        found = given and target and self._between(heading, name, form, given, target)
        return found or self._no_unit(heading, name, f"a unit that converts to {unit}")

    def _between(
        self, heading: str, name: str, form: str | None, given: Unit, target: Unit
    ) -> Conversion | None:
        rule, ratio = self.inputs[name], given.size / target.size
        if given.kind == target.kind and ratio < 1:
            return Conversion(name, over=target.size / given.size)
        if given.kind == target.kind:
            return Conversion(name, ratio)
        if (given.kind, target.kind) == ("amount", "charge") and rule.charge:
            return Conversion(name, ratio * rule.charge)
        if (given.kind, target.kind) != ("mass", "charge"):
            return None
        form = form or rule.usually_as or ""
        if grams := rule.grams_per_equivalent or rule.expressed_as.get(form):
            return Conversion(name, ratio, grams)
        if not rule.expressed_as:
            return None
        forms = [f"as {form}" for form in rule.expressed_as]
        fault = f"'{heading}' is ambiguous: it must say {listed(map(repr, forms), 'or')}."
        options = listed((f'--column "{heading}={heading} {form}"' for form in forms), "or")
        cure = f"Find out which, then give it like this: {options}."
        return Conversion(name, fault=fault, cure=cure)


def _resembles(words: list[str], usual: str, has_unit: bool) -> bool:
    """Say whether some words have all of a usual heading's, or are together a slip for it."""
    if all(any(_is_word(word, own) for word in words) for own in words_of(usual)):
        return True
    return (has_unit or len(usual) > 3) and is_slip_for("".join(words), squash(usual))


def _is_word(word: str, meant: str) -> bool:
    return word == meant or (len(meant) > 3 and is_slip_for(word, meant))


def stem_and_unit(heading: str) -> tuple[str, str]:
    """Cut a heading before its unit, with or without brackets."""
    for gap in re.finditer(r"[ _,(\[]+", heading[:200]):
        rest = re.sub(r"[()\[\]]", "", heading[gap.end() :])
        if gap.start() and (is_unit(rest) or squash(rest) in _spelt()):
            return heading[: gap.start()], rest
    return heading, ""


def _without(text: str, form: str | None) -> str:
    """Take a form such as "as N" from before, inside or after a unit, but not from its own name."""
    if not form:
        return text
    pattern = f"(as)?{re.escape(squash(form))}"
    once = (text[: found.start()] + text[found.end() :] for found in re.finditer(pattern, text))
    return next((rest for rest in once if rest in _spelt()), re.sub(pattern, "", text))
