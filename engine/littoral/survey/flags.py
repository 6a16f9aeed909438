"""Columns that qualify their rows: rejected, a field blank, excluded, or below a limit."""

import re
from collections.abc import Collection, Iterator
from enum import Enum, IntEnum, auto

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from littoral.arrays import Bools
from littoral.survey.answers import HOW_TO_ANSWER, NO
from littoral.survey.columns import Doubt
from littoral.survey.log import WHOLE_SAMPLE, Effect, SheetLog
from littoral.survey.sheets import Sheet
from littoral.survey.vocabulary import Role, Vocabulary, mentions, squash, starts_with, words_of
from littoral.tables.grids import text_array
from littoral.tables.numbers import SIGNS, Kind

_LABELS: tuple[Role, ...] = ("lake", "site", "sample", "replicate")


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
}
_OF_A_SIGN = {Kind.BELOW: Flag.BELOW, Kind.ABOVE: Flag.ABOVE, Kind.EXACT: Flag.SOUND}


class FlagColumn:
    """One column, read for what it says of its rows."""

    def __init__(self, sheet: Sheet, column: int, vocabulary: Vocabulary) -> None:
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
        turned = mentions(heading.replace("'", ""), words.negations)
        for phrases, usual, opposite in (
            (words.leave_out_headings, Heading.LEAVE_OUT_IF_YES, Heading.LEAVE_OUT_IF_NO),
            (words.keep_headings, Heading.LEAVE_OUT_IF_NO, Heading.LEAVE_OUT_IF_YES),
            (words.below_headings, Heading.BELOW_IF_YES, Heading.BELOW_IF_NO),
            (words.detected_headings, Heading.BELOW_IF_NO, Heading.BELOW_IF_YES),
        ):
            # "Land use" and "Depth below surface" hold no yes or no, and so are not these.
            if mentions(heading, phrases) and self._is_yes_or_no():
                return opposite if turned else usual
        if heading.startswith("<") and self._is_yes_or_no():
            return Heading.BELOW_IF_YES
        is_status = (
            mentions(heading, words.status_headings + words.leave_out_headings)
            or squash(heading) in words.plain_status_headings
            or words.roles.get(squash(heading)) == "qualifier"
            or self.column == self.sheet.find("qualifier")
        )
        if is_status:
            return Heading.STATUS
        return Heading.NOTES if mentions(heading, words.note_headings) else Heading.OTHER

    def _is_yes_or_no(self) -> bool:
        others = [text for text in self._filled() if self.vocabulary.yes_or_no(text) is None]
        has_numbers = any(text[0].isdigit() for text in others)
        return len(others) < len(self._filled()) and not has_numbers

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
        signs = map(re.escape, (*SIGNS, *words.below_limit, *words.below_flags))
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
        is_unclear = self.kind != Heading.PLACE and mentions(text, telling)
        return Flag.UNCLEAR if is_unclear else Flag.SOUND

    def answered(self, flags: NDArray[np.int8], sheet_log: SheetLog) -> NDArray[np.int8]:
        """Settle the unclear cells that the user has answered for."""
        sheet, flags = self.sheet, flags.copy()
        for text, rows in self._by_text(flags == Flag.UNCLEAR):
            lakes = sheet.words("lake", "site")[rows].present()
            answer = sheet_log.log.answers.to(self._question(text), lakes, file=sheet.label)
            if answer:
                flags[rows] = Flag.REJECTED if answer == NO else Flag.SOUND
        return flags

    def doubts(self, flags: NDArray[np.int8], name: str = WHOLE_SAMPLE) -> Iterator[Doubt]:
        cure = (
            f"To use these rows or leave them out, {HOW_TO_ANSWER}. "
            f"If the column does not matter, give {self.sheet.option(self.column)}."
        )
        for text, rows in self._by_text(flags == Flag.UNCLEAR):
            fault = f"{self._said(text)} may mean that the row should not be used as it stands"
            yield Doubt(
                self.sheet.grid.rows[rows], self.column, fault, cure, self._question(text), name
            )

    def _said(self, text: str) -> str:
        cell = f"'{text[:200]}'" if text else "an empty cell"
        return f"{cell} under {self.sheet.title(self.column)}"

    def _question(self, text: str) -> str:
        return f"Should a row with {self._said(text)} be used?"

    def _by_text(self, marked: Bools) -> Iterator[tuple[str, NDArray[np.int64]]]:
        if not marked.any():
            return
        words, at = self.sheet.column(self.column), np.flatnonzero(marked)
        at = at[np.argsort(words.codes[at], kind="stable")]
        for rows in np.split(at, np.flatnonzero(np.diff(words.codes[at])) + 1):
            yield words.texts[words.codes[rows[0]]], rows


def is_about_another_column(sheet: Sheet, column: int, vocabulary: Vocabulary) -> bool:
    """Spot a column such as "NH4 flag", which qualifies one result and not its row."""
    words = words_of(sheet.headings[column] or "")
    subjects = {"".join(words[:-1]), "".join(words[1:])} - {"", *vocabulary.roles}
    others = (heading for i, heading in enumerate(sheet.printed) if i != column)
    return any(squash(heading.split("(")[0]) in subjects for heading in others)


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
    roles: tuple[Role, ...] = (*_LABELS, "qualifier")
    labels = [sheet.roles[role] for role in roles if role in sheet.roles]
    doubts, signed, dropped = list[Doubt](), [], np.zeros(len(sheet), dtype=bool)
    for column in dict.fromkeys((*labels, *sheet.spare())):
        if column in taken or is_about_another_column(sheet, column, vocabulary):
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
            sheet_log.report(sheet, rows, column, Effect.SET_ASIDE, problem)
            sheet_log.record(sheet, rows, reason, quietly=True)
            dropped |= rows
        rejected = sheet.words("lake", "site")[flags == Flag.REJECTED].present()
        sheet_log.log.files[sheet_log.file].rejected_lakes.update(filter(None, rejected))
    return sheet.without(dropped), doubts, signed
