"""Keeping the rows that a layout asks for, and noticing where a user's layout misses its mark."""

import re
from collections.abc import Sequence

import numpy as np
import pandas as pd

from littoral.arrays import Bools
from littoral.problems import listed
from littoral.survey.decisions.answers import HOW_TO_ANSWER, YES
from littoral.survey.layouts import Keep
from littoral.survey.sheets.sheet import Sheet, places_of
from littoral.survey.spelling import is_slip_for, squash, within_a_letter, words_of
from littoral.survey.vocabulary import load_vocabulary
from littoral.tables.cells import TextColumn, has_digit
from littoral.tables.grids import EXPORT_AGAIN

VALUES_SHOWN = 20
# A shorter word is a code, in which one letter is the whole difference.
SHORTEST_WORD = 5
# The marks that change a meaning, as in A+, <2, -1, A-, .5, 1.5 and 1-2.
_SIGN = re.compile(r"([+<>]|(?<!\w)-(?=[.\d])|-$|(?<![^\W\d])\.(?=\d)|(?<=\d)[-/](?=\d))")


def column_headed(sheet: Sheet, heading: str) -> int:
    if (column := places_of(sheet.headings).get(squash(heading))) is None:
        raise sheet.refusal(f"There is no column '{heading}'.", EXPORT_AGAIN)
    return column


def kept(sheet: Sheet, keeps: Sequence[Keep]) -> Sheet:
    whole = sheet
    for keep in keeps:
        if keep.optional and squash(keep.column) not in places_of(sheet.headings):
            continue
        column = column_headed(sheet, keep.column)
        words = sheet.column(column).changed(_as_compared)
        unsure = np.zeros(len(sheet), dtype=bool)
        if sheet.layout not in load_vocabulary().layouts.values():
            values = keep.values + keep.exceptions
            unmatched = _report_unmatched(whole, column, values)
            sheet, words, unsure = _settle_near_misses(sheet, column, values, unmatched)
        wanted = [*map(_as_compared, keep.values)]
        dropped = words.isin({*map(_as_compared, keep.exceptions)})
        if wanted:
            dropped |= ~words.isin(wanted) & ~unsure
        sheet, words = sheet.set_aside(dropped, keep.because), words[~dropped]
        if keep.only_the_first_found:
            place = pd.Series(words.each({w: i for i, w in enumerate(wanted)}.get, float))
            first = place.groupby([sheet.lakes().codes, sheet.dates().codes]).transform("min")
            gives_way = words.isin([*map(_as_compared, keep.giving_way or keep.values)])
            displaced = gives_way & (place > first).to_numpy()
            sheet = sheet.set_aside(displaced, keep.only_the_first_found)
    return sheet


def _as_compared(text: str) -> str:
    text = re.sub(r"(?<=\d),(?=\d)", ".", re.sub("[−–]", "-", text))
    parts = _SIGN.split(text.removesuffix(".0"))
    parts[::2] = map(squash, parts[::2])
    return "".join(parts)


def _report_unmatched(sheet: Sheet, column: int, values: Sequence[str]) -> list[str]:
    held = sheet.column(column).present()
    found = {*map(_as_compared, held)}
    unmatched = [value for value in values if _as_compared(value) not in found]
    if unmatched and held:
        shown = [f"'{text[:80]}'" if text else "empty cells" for text in held[:VALUES_SHOWN]]
        if more := len(held) - len(shown):
            shown.append(f"{more:,} more")
        sheet.note(
            f"The layout looks for {listed(map(repr, unmatched))} under {sheet.title(column)}, "
            f"but no row says that. The column holds {listed(shown)}.",
            column=sheet.printed[column],
        )
    return unmatched


def _settle_near_misses(
    sheet: Sheet, column: int, values: Sequence[str], unmatched: Sequence[str]
) -> tuple[Sheet, TextColumn, Bools]:
    """Ask about cells that nearly say a value. Give what each means, and mark those still open."""
    cells, exact = sheet.column(column), {*map(_as_compared, values)}

    def nearest(text: str) -> str:
        near = (value for value in values if _is_near(text, value, value in unmatched))
        return "" if _as_compared(text) in exact else next(near, "")

    meant, title = cells.changed(nearest), sheet.title(column)
    at = np.flatnonzero(meant.filled())
    questions = cells[at].combined(
        meant[at], lambda text, value: f"Does '{text[:200]}' under {title} mean '{value}'?"
    )
    answers = sheet.answers(at, questions)
    agreed, unsure = np.zeros((2, len(sheet)), dtype=bool)
    agreed[at], unsure[at] = answers.isin([YES]), ~answers.filled()
    fault = f"{title} nearly says what the layout looks for, so the row may or may not belong"
    cure = f"Correct the cell or the layout, or {HOW_TO_ANSWER}."
    sheet = sheet.doubting(unsure, column, fault, cure, questions[unsure[at]])
    return sheet, cells.replaced(agreed, meant).changed(_as_compared), unsure


def _is_near(text: str, value: str, is_unmatched: bool) -> bool:
    """A value that no row says is the likelier to be a slip, so it may be further off."""
    said, meant = words_of(text), words_of(value)
    short, long = sorted((squash(text), squash(value)), key=len)
    if short == long:
        # Only a sign differs, which in a code or a number is the whole difference.
        return is_unmatched or (short.isalpha() and len(short) >= SHORTEST_WORD)
    if is_unmatched and len(short) > 2 and not has_digit(short) and long.startswith(short):
        return True
    shortest = 3 if is_unmatched else SHORTEST_WORD

    def is_slip(word: str, own: str) -> bool:
        is_word = word.isalpha() and own.isalpha() and len(own) >= shortest
        return is_word and is_slip_for(word, own) and (is_unmatched or within_a_letter(word, own))

    pairs = zip(said, meant, strict=True)
    return len(said) == len(meant) and all(word == own or is_slip(word, own) for word, own in pairs)
