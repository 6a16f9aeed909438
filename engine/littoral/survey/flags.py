"""Columns that qualify their rows: rejected, a field blank, excluded, or below a limit."""

import re
from collections.abc import Collection, Iterator
from enum import Enum, IntEnum, auto

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from littoral.arrays import Ints
from littoral.survey.answers import HOW_TO_ANSWER, NO, YES
from littoral.survey.columns import Doubt
from littoral.survey.log import SheetLog
from littoral.survey.problem_list import WHOLE_SAMPLE, Effect
from littoral.survey.rows import date_words
from littoral.survey.sheets import Sheet
from littoral.survey.vocabulary import (
    SAMPLE_LABELS,
    Role,
    Vocabulary,
    is_made_of,
    mentions,
    squash,
    starts_with,
    words_of,
)
from littoral.tables.cells import TextColumn
from littoral.tables.dates import read_dates
from littoral.tables.grids import text_array
from littoral.tables.numbers import SIGNS, Kind


class Flag(IntEnum):
    """What one cell says of its row."""

    SOUND = 0
    BELOW = 1
    ABOVE = 2
    REJECTED = 3
    NOT_A_SAMPLE = 4
    UNCLEAR = 5


class Heading(Enum):
    """What a heading says of the cells under it."""

    LEAVE_OUT_IF_YES = auto()
    LEAVE_OUT_IF_NO = auto()
    BELOW_IF_YES = auto()
    BELOW_IF_NO = auto()
    DOUBT_IF_YES = auto()
    DOUBT_IF_NO = auto()
    STATUS = auto()
    NOTES = auto()
    PLACE = auto()
    OTHER = auto()


# What a yes means under each of these, and what a no does.
_YES_AND_NO = {
    Heading.LEAVE_OUT_IF_YES: (Flag.REJECTED, Flag.SOUND),
    Heading.LEAVE_OUT_IF_NO: (Flag.SOUND, Flag.REJECTED),
    Heading.BELOW_IF_YES: (Flag.BELOW, Flag.SOUND),
    Heading.BELOW_IF_NO: (Flag.SOUND, Flag.BELOW),
    Heading.DOUBT_IF_YES: (Flag.UNCLEAR, Flag.SOUND),
    Heading.DOUBT_IF_NO: (Flag.SOUND, Flag.UNCLEAR),
}
_OF_A_SIGN = {Kind.BELOW: Flag.BELOW, Kind.ABOVE: Flag.ABOVE, Kind.EXACT: Flag.SOUND}


class FlagColumn:
    """One column, read for what it says of its rows."""

    def __init__(
        self, sheet: Sheet, column: int, vocabulary: Vocabulary, subject: tuple[str, ...] = ()
    ) -> None:
        """`subject` has the names of the determinand that the column is about, if it is one's."""
        self.subject = subject
        self.sheet, self.column, self.vocabulary = sheet, column, vocabulary
        self.heading = sheet.headings[column] or ""
        self.kind = self._kind()

    def _filled(self) -> list[str]:
        texts = self.sheet.column(self.column).present()
        return [text for text in texts if text.casefold() not in self.vocabulary.blanks]

    def _kind(self) -> Heading:
        words, heading = self.vocabulary, self.heading
        if words.roles.get(squash(heading)) in ("lake", "site", "name"):
            return Heading.PLACE
        if (kind := self._as_yes_or_no()) and self._is_yes_or_no():
            return kind
        is_qualifier = words.roles.get(squash(heading)) == "qualifier"
        # Any words under "Reason for exclusion" are about leaving the row out.
        leaving_out = tuple(p for p in words.leave_out_headings if p not in words.everyday_words)
        says_status = mentions(heading, words.status_headings + leaving_out)
        if is_qualifier or self.column == self.sheet.find("qualifier"):
            return Heading.STATUS
        if says_status and not mentions(heading, words.bookkeeping):
            return Heading.STATUS
        return Heading.NOTES if mentions(heading, words.note_headings) else Heading.OTHER

    def _as_yes_or_no(self) -> Heading | None:
        """Say what the heading would mean, over a column of yes and no."""
        words, heading = self.vocabulary, self.heading.replace("<", "below ").replace("'t", "t")
        turned = mentions(heading, words.negations)
        for phrases, *meanings in (
            (words.leave_out_headings, Heading.LEAVE_OUT_IF_YES, Heading.LEAVE_OUT_IF_NO),
            (words.keep_headings, Heading.LEAVE_OUT_IF_NO, Heading.LEAVE_OUT_IF_YES),
            (words.below_headings, Heading.BELOW_IF_YES, Heading.BELOW_IF_NO),
            (words.detected_headings, Heading.BELOW_IF_NO, Heading.BELOW_IF_YES),
            (words.doubted_if_yes, Heading.DOUBT_IF_YES, Heading.DOUBT_IF_NO),
            (words.doubted_if_no, Heading.DOUBT_IF_NO, Heading.DOUBT_IF_YES),
        ):
            meaning = meanings[turned]
            allowed = phrases + words.negations + words.flag_fillers + self.subject
            if mentions(heading, phrases) and is_made_of(heading, allowed):
                return meaning
            if mentions(heading, tuple(p for p in phrases if p not in words.everyday_words)):
                yes_is_sound = _YES_AND_NO[meaning][0] == Flag.SOUND
                return Heading.DOUBT_IF_NO if yes_is_sound else Heading.DOUBT_IF_YES
        return None

    def _is_yes_or_no(self) -> bool:
        filled = self._filled()
        others = [text for text in filled if self.vocabulary.yes_or_no(text) is None]
        has_numbers = any(text[0].isdigit() for text in others)
        return len(others) < len(filled) and not has_numbers

    def flags(self) -> NDArray[np.int8]:
        if self.kind in (Heading.NOTES, Heading.PLACE, Heading.OTHER) and not self._may_flag():
            return np.zeros(len(self.sheet), dtype=np.int8)
        words = self.sheet.column(self.column)
        found = words.each(self._flag, np.int8)
        # Where only the rows to use are ticked, an empty cell may be a no.
        if self.kind == Heading.LEAVE_OUT_IF_NO and not (found == Flag.REJECTED).any():
            found[~words.each(bool)] = Flag.UNCLEAR
        return found

    def _may_flag(self) -> bool:
        """Look for any telling word at once: a column of ids has too many texts to go through."""
        words = self.vocabulary
        telling = (words_of(p)[-1] for p in words.rejected + words.not_samples + words.doubtful)
        signs = map(
            re.escape, (*SIGNS, *words.below_limit, *words.below_flags, *words.doubtful_alone)
        )
        pattern = rf"{'|'.join(telling)}|^\s*({'|'.join(signs)})\s*$"
        known = self.sheet.cache.get(self.column)
        cells = self.sheet.grid.columns[self.column]
        distinct = cells.unique() if known is None else text_array(known.texts)
        return bool(pc.any(pc.match_substring_regex(distinct, pattern, ignore_case=True)).as_py())

    def _flag(self, text: str) -> Flag:
        words = self.vocabulary
        if text.casefold() in words.blanks:
            return Flag.SOUND
        if self.kind in _YES_AND_NO and (is_yes := words.yes_or_no(text)) is not None:
            return _YES_AND_NO[self.kind][0 if is_yes else 1]
        if self.kind != Heading.PLACE and (sign := self._sign(text)) is not None:
            return sign
        if self.kind in (Heading.NOTES, Heading.PLACE, Heading.OTHER):
            return self._in_any_column(text)
        if starts_with(text, words.rejected) or squash(text) in map(squash, words.failed):
            return Flag.REJECTED
        if (found := self._in_any_column(text)) != Flag.SOUND:
            return found
        unflagged = words.yes_or_no(text) is False and "flag" in squash(self.heading)
        is_plain = starts_with(text, words.sound) and not mentions(text, words.failed)
        return Flag.SOUND if is_plain or unflagged else Flag.UNCLEAR

    def _sign(self, text: str) -> Flag | None:
        words = self.vocabulary
        if text in SIGNS:
            return _OF_A_SIGN[SIGNS[text]]
        if text.casefold() not in map(str.casefold, words.below_limit + words.below_flags):
            return None
        is_certain = self.kind not in (Heading.NOTES, Heading.OTHER) or text.startswith("<")
        return Flag.BELOW if is_certain else Flag.UNCLEAR if self._is_only_letters() else None

    def _is_only_letters(self) -> bool:
        """A "U" among other results or words is not a qualifier, but among codes it may be."""
        words = self.vocabulary
        below = {*map(str.casefold, words.below_limit + words.below_flags)}
        return all(t.casefold() in below or (len(t) < 3 and t.isalpha()) for t in self._filled())

    def _in_any_column(self, text: str) -> Flag:
        words, unnumbered = self.vocabulary, re.sub(r"[0-9]+", "", squash(text))
        if self.kind != Heading.NOTES:
            if unnumbered in map(squash, words.not_samples):
                return Flag.NOT_A_SAMPLE
            if unnumbered in map(squash, words.rejected):
                return Flag.REJECTED
        telling = words.rejected + words.not_samples + words.doubtful
        # "No contamination" raises no doubt, but the rest of its note may.
        denied = "|".join(r"\W+".join(map(re.escape, words_of(p))) for p in words.doubtful)
        is_unclear = mentions(re.sub(rf"(?i)\bnot?\W*({denied})\b", "", text), telling)
        is_unclear |= squash(text) in map(squash, words.doubtful_alone)
        return Flag.UNCLEAR if is_unclear and self.kind != Heading.PLACE else Flag.SOUND

    def answered(self, flags: NDArray[np.int8], sheet_log: SheetLog) -> NDArray[np.int8]:
        """Settle the unclear cells that the user has answered for."""
        at, flags = np.flatnonzero(flags == Flag.UNCLEAR), flags.copy()
        asked = self._questions(at).joined(self.sheet.words("lake", "site")[at], "\n")

        def flag(question_and_lake: str) -> Flag:
            question, _, lake = question_and_lake.partition("\n")
            answer = sheet_log.log.answers.to(question, [lake], file=self.sheet.label)
            return {YES: Flag.SOUND, NO: Flag.REJECTED, None: Flag.UNCLEAR}[answer]

        flags[at] = asked.each(flag, np.int8)
        return flags

    def doubts(self, flags: NDArray[np.int8], name: str = WHOLE_SAMPLE) -> Iterator[Doubt]:
        if not len(at := np.flatnonzero(flags == Flag.UNCLEAR)):
            return
        first, *others = self.sheet.column(self.column)[at].present()
        what = f"a flag under {self.sheet.title(self.column)}" if others else self._said(first)
        fault = f"{what} may mean that the row should not be used as it stands"
        cure = f"To use the row or leave it out, {HOW_TO_ANSWER}. {self.cure}"
        yield Doubt(self.sheet.grid.rows[at], self.column, fault, cure, self._questions(at), name)

    @property
    def cure(self) -> str:
        return f"If the column means something else, give {self.sheet.option(self.column)}."

    def _said(self, text: str) -> str:
        cell = f"'{text[:200]}'" if text else "an empty cell"
        return f"{cell} under {self.sheet.title(self.column)}"

    def _questions(self, at: Ints) -> TextColumn:
        """A code means the same wherever it stands. A doubt in words is about its own sample."""
        sheet, doubtful = self.sheet, self.vocabulary.doubtful
        texts = sheet.column(self.column)[at]
        samples = sheet.words("lake", "site")[at].joined(date_words(sheet)[at], " on ")

        def question(text_and_sample: str) -> str:
            text, _, sample = text_and_sample.partition("\n")
            is_own = self.kind == Heading.NOTES or mentions(f"{text} {self.heading}", doubtful)
            row = f"the row of {sample}" if is_own else "a row"
            return f"Should {row} with {self._said(text)} be used?"

        return texts.joined(samples, "\n").changed(question)


def _about_other_columns(sheet: Sheet, vocabulary: Vocabulary) -> Iterator[int]:
    """Find columns such as "NH4 flag", which qualify one result and not their row."""
    stems = {squash(heading.split("(")[0]) for heading in sheet.printed} - {"", *vocabulary.roles}
    for column, heading in sheet.spare().items():
        words = words_of(heading)
        if stems & {"".join(words[:-1]), "".join(words[1:])}:
            yield column


def obey_flags(
    sheet: Sheet,
    sheet_log: SheetLog,
    vocabulary: Vocabulary,
    taken: Collection[int],
    signs_apply: bool = False,
) -> tuple[Sheet, list[Doubt], list[int]]:
    """Set aside the rows that a column rejects, and doubt those where its meaning is unclear.

    `taken` are the columns that hold something else. Those that say "<" or ">" are given back,
    if `signs_apply`.
    """
    roles: tuple[Role, ...] = ("lake", *SAMPLE_LABELS, "qualifier")
    labels = [sheet.roles[role] for role in roles if role in sheet.roles]
    doubts, signed, dropped = list[Doubt](), [], np.zeros(len(sheet), dtype=bool)
    skipped = {*taken, *_about_other_columns(sheet, vocabulary)}
    file = sheet_log.log.files[sheet_log.file]
    for column in dict.fromkeys((*labels, *sheet.spare())):
        if column in skipped or not sheet.holds_anything(column):
            continue
        reader = FlagColumn(sheet, column, vocabulary)
        if not (flags := reader.flags()).any():
            continue
        if (signs := np.isin(flags, (Flag.BELOW, Flag.ABOVE))).any():
            if signs_apply:
                signed.append(column)
            elif reader.kind not in (Heading.NOTES, Heading.OTHER):
                flags[signs] = Flag.UNCLEAR
        flags = reader.answered(flags, sheet_log)
        doubts += reader.doubts(flags)
        for flag, reason in (
            (Flag.REJECTED, f"{sheet.title(column)} says that it is not to be used"),
            (Flag.NOT_A_SAMPLE, f"{sheet.title(column)} says that it is not a sample of the lake"),
        ):
            rows = (flags == flag) & ~dropped
            problem = f"This is set aside because {reason}."
            sheet_log.report(sheet, rows, column, Effect.SET_ASIDE, problem, reader.cure)
            sheet_log.record(sheet, rows, reason, quietly=True)
            dropped |= rows
        rejected = sheet.words("lake", "site")[flags == Flag.REJECTED].present()
        file.rejected_lakes.update(filter(None, rejected))
        sheet.obeyed.add(column)
    if dropped.any():
        days = read_dates(date_words(sheet)).days[dropped].tolist()
        file.flagged.update(zip(sheet.words("lake", "site")[dropped].tolist(), days, strict=True))
    return sheet.without(dropped), doubts, signed
