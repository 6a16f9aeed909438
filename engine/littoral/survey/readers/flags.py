"""Columns that qualify their rows: rejected, a field blank, not lake water, or below a limit."""

import re
from collections.abc import Collection, Iterator
from enum import Enum, IntEnum, auto

import numpy as np
from numpy.typing import NDArray

from littoral.arrays import Ints
from littoral.survey.decisions.answers import HOW_TO_ANSWER, NO, YES
from littoral.survey.inputs.units import stem_and_unit
from littoral.survey.layouts import SAMPLE_LABELS, Role
from littoral.survey.log import WHOLE_SAMPLE, Effect
from littoral.survey.sheets.doubts import ColumnDoubt
from littoral.survey.sheets.sheet import Sheet, places_of
from littoral.survey.spelling import is_made_of, is_one_of, mentions, squash, starts_with, words_of
from littoral.tables.cells import TextColumn
from littoral.tables.dates import Dates
from littoral.tables.grids import matches, text_array
from littoral.tables.numbers import SIGNS, NumberKind, says_below


class Flag(IntEnum):
    """What one cell says of its row."""

    SOUND = NumberKind.EXACT
    BELOW = NumberKind.BELOW
    ABOVE = NumberKind.ABOVE
    REJECTED = 3
    NOT_A_SAMPLE = 4
    UNCLEAR = 5


class ColumnKind(Enum):
    """What a column is for, which decides how far its words are obeyed."""

    STATUS = auto()
    NOTES = auto()
    PLACE = auto()
    OTHER = auto()


# The flags that leave a row out, and what each says that it is not.
_IS_NOT = {Flag.REJECTED: "to be used", Flag.NOT_A_SAMPLE: "a sample of the lake"}
LEFT_OUT = tuple(_IS_NOT)


class FlagColumn:
    """One column, read for what it says of its rows."""

    def __init__(self, sheet: Sheet, column: int, subject: tuple[str, ...] = ()) -> None:
        """`subject` has the names of the determinand that the column is about, if it is one's."""
        self.sheet, self.column, self.vocabulary = sheet, column, sheet.vocabulary
        self.heading = sheet.heading(column)
        self.cure = f"If the column means something else, give {sheet.option(column)}."
        # In a column of yes and no, what each means. Any other word in it is read as a status.
        self.meaning: dict[bool | None, Flag] = {}
        if self.vocabulary.role_of(self.heading) in ("lake", "site", "name"):
            self.kind = ColumnKind.PLACE
        elif (meaning := self._as_yes_or_no(subject)) and self._is_yes_or_no():
            self.kind, self.meaning = ColumnKind.STATUS, meaning
        else:
            self.kind = self._kind()

    def _filled(self) -> list[str]:
        texts = self.sheet.column(self.column).present()
        return [text for text in texts if not self.vocabulary.is_blank(text)]

    def _kind(self) -> ColumnKind:
        words, heading = self.vocabulary, self.heading
        if words.role_of(heading) == "qualifier" or self.column == self.sheet.find("qualifier"):
            return ColumnKind.STATUS
        # Any words under "Reason for exclusion" are about leaving the row out.
        of_status = words.status_headings + self._telling(words.leave_out_headings)
        if mentions(heading, of_status) and not mentions(heading, words.bookkeeping):
            return ColumnKind.STATUS
        return ColumnKind.NOTES if mentions(heading, words.note_headings) else ColumnKind.OTHER

    def _telling(self, phrases: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(phrase for phrase in phrases if phrase not in self.vocabulary.everyday_words)

    def _as_yes_or_no(self, subject: tuple[str, ...]) -> dict[bool | None, Flag]:
        """Say what the heading would make of a yes and of a no."""
        words, heading = self.vocabulary, self.heading.replace("<", "below ").replace("'t", "t")
        for phrases, answer, flag in (
            (words.leave_out_headings, True, Flag.REJECTED),
            (words.keep_headings, False, Flag.REJECTED),
            (words.below_headings, True, Flag.BELOW),
            (words.detected_headings, False, Flag.BELOW),
            (words.doubted_if_yes, True, Flag.UNCLEAR),
            (words.doubted_if_no, False, Flag.UNCLEAR),
        ):
            if mentions(heading, words.negations):
                answer = not answer
            allowed = phrases + words.negations + words.flag_fillers + subject
            if mentions(heading, phrases) and is_made_of(heading, allowed):
                return {answer: flag, not answer: Flag.SOUND}
            if mentions(heading, self._telling(phrases)):
                return {answer: Flag.UNCLEAR, not answer: Flag.SOUND}
        return {}

    def _is_yes_or_no(self) -> bool:
        filled = self._filled()
        others = [text for text in filled if self.vocabulary.yes_or_no(text) is None]
        has_numbers = any(text[0].isdigit() for text in others)
        return len(others) < len(filled) and not has_numbers

    def flags(self) -> NDArray[np.int8]:
        if self.kind != ColumnKind.STATUS and not self._may_flag():
            return np.zeros(len(self.sheet), dtype=np.int8)
        words = self.sheet.column(self.column)
        found = words.each(self._flag, np.int8)
        # Where only the rows to use are ticked, an empty cell may be a no.
        if self.meaning.get(False) == Flag.REJECTED and not (found == Flag.REJECTED).any():
            found[~words.filled()] = Flag.UNCLEAR
        return found

    def _may_flag(self) -> bool:
        """Look for any telling word at once: a column of ids has too many texts to go through."""
        words = self.vocabulary
        telling = (words_of(p)[-1] for p in words.rejected + words.not_samples + words.doubtful)
        alone = (*SIGNS, *words.below_limit, *words.below_flags, *words.doubtful_alone)
        pattern = rf"{'|'.join(telling)}|^\s*({'|'.join(map(re.escape, alone))})\s*$"
        known = self.sheet.cache.get(self.column)
        cells = self.sheet.grid.columns[self.column]
        distinct = cells.unique() if known is None else text_array(known.texts)
        return bool(matches(distinct, pattern, ignore_case=True).any())

    def _flag(self, text: str) -> Flag:
        words, is_yes = self.vocabulary, self.vocabulary.yes_or_no(text)
        if words.is_blank(text):
            return Flag.SOUND
        if is_yes in self.meaning:
            return self.meaning[is_yes]
        if self.kind != ColumnKind.PLACE and (sign := self._sign(text)) is not None:
            return sign
        if self.kind != ColumnKind.STATUS:
            return self._in_any_column(text)
        if starts_with(text, words.rejected) or is_one_of(text, words.failed):
            return Flag.REJECTED
        if (found := self._in_any_column(text)) != Flag.SOUND:
            return found
        unflagged = is_yes is False and "flag" in squash(self.heading)
        is_plain = starts_with(text, words.sound) and not mentions(text, words.failed)
        return Flag.SOUND if is_plain or unflagged else Flag.UNCLEAR

    def _sign(self, text: str) -> Flag | None:
        if text in SIGNS:
            return Flag(SIGNS[text])
        below = self.vocabulary.below_limit + self.vocabulary.below_flags
        if not says_below(text, below):
            return None
        if self.kind == ColumnKind.STATUS or text.startswith("<"):
            return Flag.BELOW
        # A column with a unit has results of its own, and an export says where its qualifiers are.
        if stem_and_unit(self.heading)[1] or (self.sheet.layout and self.sheet.has("qualifier")):
            return None
        # A "U" among other results or words is not a qualifier, but among codes it may be.
        others = (other for other in self._filled() if not says_below(other, below))
        return Flag.UNCLEAR if all(len(code) < 3 and code.isalpha() for code in others) else None

    def _in_any_column(self, text: str) -> Flag:
        words, unnumbered = self.vocabulary, re.sub(r"[0-9]+", "", squash(text))
        if self.kind != ColumnKind.NOTES:
            if is_one_of(unnumbered, words.not_samples):
                return Flag.NOT_A_SAMPLE
            if is_one_of(unnumbered, words.rejected):
                return Flag.REJECTED
        telling = words.rejected + words.not_samples + words.doubtful
        # "No contamination" raises no doubt, but the rest of its note may.
        denied = "|".join(r"\W+".join(map(re.escape, words_of(p))) for p in words.doubtful)
        is_unclear = mentions(re.sub(rf"(?i)\bnot?\W*({denied})\b", "", text), telling)
        is_unclear |= is_one_of(text, words.doubtful_alone)
        return Flag.UNCLEAR if is_unclear and self.kind != ColumnKind.PLACE else Flag.SOUND

    def settle(self, flags: NDArray[np.int8], name: str = WHOLE_SAMPLE) -> list[ColumnDoubt]:
        """Change the unclear flags that the user has answered for, and doubt the rest."""
        at = np.flatnonzero(flags == Flag.UNCLEAR)
        questions = self._questions(at)
        answers = self.sheet.answers(at, questions)
        flags[at[answers.isin([YES])]] = Flag.SOUND
        flags[at[answers.isin([NO])]] = Flag.REJECTED
        still_open = ~answers.filled()
        if not still_open.any():
            return []
        first, *others = self.sheet.column(self.column)[at[still_open]].present()
        what = f"a flag under {self.sheet.title(self.column)}" if others else self._said(first)
        fault = f"{what} may mean that the row should not be used as it stands"
        cure = f"To use the row or leave it out, {HOW_TO_ANSWER}. {self.cure}"
        rows = self.sheet.grid.rows[at[still_open]]
        return [ColumnDoubt(rows, self.column, fault, cure, questions[still_open], name)]

    def _said(self, text: str) -> str:
        cell = f"'{text[:200]}'" if text else "an empty cell"
        return f"{cell} under {self.sheet.title(self.column)}"

    def _questions(self, at: Ints) -> TextColumn:
        """A code means the same wherever it stands. A doubt in words is about its own sample."""

        def question(text: str, sample: str) -> str:
            in_words = mentions(f"{text} {self.heading}", self.vocabulary.doubtful)
            row = f"the row of {sample}" if in_words or self.kind == ColumnKind.NOTES else "a row"
            return f"Should {row} with {self._said(text)} be used?"

        samples = self.sheet.lakes()[at].joined(self.sheet.dates()[at], " on ")
        return self.sheet.column(self.column)[at].combined(samples, question)


class MaterialColumn(FlagColumn):
    """A column that says what was sampled. Only lake and river water is a sample of the lake."""

    def _may_flag(self) -> bool:
        return True

    def _flag(self, text: str) -> Flag:
        words = self.vocabulary
        if mentions(text, words.other_materials):
            ours, solids = ("|".join(map(re.escape, w)) for w in (words.lake_water, words.solids))
            is_solid = re.search(rf"(?i)\b({ours}|water) ({solids})\b", text)
            may_be_ours = mentions(text, words.lake_water) and not is_solid
            is_denied = mentions(text, words.negations + words.no_words)
            return Flag.UNCLEAR if may_be_ours or is_denied else Flag.NOT_A_SAMPLE
        if (found := self._in_any_column(text)) != Flag.SOUND or words.is_blank(text):
            return found
        known = sum(words.lower_layers.values(), words.fresh_water + words.surface_words)
        unnumbered = re.sub(r"(?<=[A-Za-z]) ?[0-9]+$", "", text)
        return Flag.SOUND if is_made_of(unnumbered.casefold(), known) else Flag.UNCLEAR


def named_columns(sheet: Sheet, role: Role, usual: tuple[str, ...]) -> list[int]:
    """Find the columns for a role that only chemistry has. A layout's own displace the usual."""
    places = places_of(stem_and_unit(heading or "")[0] for heading in sheet.headings)
    own = sheet.layout.columns.get(role, ()) if sheet.layout else ()
    by_layout, by_heading = (
        [places[key] for key in map(squash, names) if key in places] for names in (own, usual)
    )
    return [i for i in sheet.find_all(role) or by_layout or by_heading if sheet.holds_anything(i)]


def material_columns(sheet: Sheet) -> list[int]:
    return named_columns(sheet, "material", sheet.vocabulary.material_headings)


def _flag_columns(sheet: Sheet, taken: Collection[int]) -> Iterator[int]:
    """Leave out columns such as "NH4 flag", which qualify one result and not their row."""
    stems = {squash(heading.split("(")[0]) for heading in sheet.printed}
    stems -= {"", *sheet.vocabulary.roles}
    spare = {column: words_of(heading) for column, heading in sheet.spare().items()}
    own = [i for i, words in spare.items() if not stems & {"".join(words[:-1]), "".join(words[1:])}]
    columns = dict.fromkeys(sheet.find_all("lake", *SAMPLE_LABELS, "qualifier") + own)
    return (column for column in columns if column not in taken and sheet.holds_anything(column))


def obey_flags(
    sheet: Sheet, taken: Collection[int], signs_apply: bool = False, materials: Collection[int] = ()
) -> tuple[Sheet, list[ColumnDoubt], list[int]]:
    """Set aside the rows that a column rejects, and doubt those where its meaning is unclear.

    `taken` are the columns that hold something else. Those that say "<" or ">" are given back,
    if `signs_apply`. `materials` are those that say what was sampled.
    """
    doubts: list[ColumnDoubt] = []
    signed = []
    dropped = np.zeros(len(sheet), dtype=bool)
    readers: list[FlagColumn] = [MaterialColumn(sheet, column) for column in materials]
    readers += (FlagColumn(sheet, i) for i in _flag_columns(sheet, {*taken, *materials}))
    sheet.obeyed.update(materials)
    for reader in readers:
        column, flags = reader.column, reader.flags()
        if not flags.any():
            continue
        signs = np.isin(flags, (Flag.BELOW, Flag.ABOVE))
        if signs_apply and signs.any():
            signed.append(column)
        elif reader.kind == ColumnKind.STATUS:
            flags[signs] = Flag.UNCLEAR
        doubts += reader.settle(flags)
        for flag, what in _IS_NOT.items():
            rows = (flags == flag) & ~dropped
            reason = f"{sheet.title(column)} says that it is not {what}"
            problem = f"This is set aside because {reason}."
            sheet.report(rows, column, Effect.SET_ASIDE, problem, reader.cure)
            sheet.mark(rows, reason)
            dropped |= rows
        rejected = sheet.lakes()[flags == Flag.REJECTED].present()
        sheet.input_file.rejected_lakes.update(filter(None, rejected))
        sheet.obeyed.add(column)
    if dropped.any():
        days = Dates(sheet.dates()).days[dropped].tolist()
        sheet.input_file.flagged.update(zip(sheet.lakes()[dropped].tolist(), days, strict=True))
    return sheet.without(dropped), doubts, signed
