"""The depth at which each water sample was taken, whether in figures or in words."""

import math
import re
from functools import partial
from unicodedata import normalize

import numpy as np
import pandas as pd
import pyarrow.compute as pc

from littoral.arrays import Bools, Ints
from littoral.survey.decisions.answers import HOW_TO_ANSWER, YES
from littoral.survey.inputs.units import in_metres, stem_and_unit
from littoral.survey.layouts import SAMPLE_LABELS
from littoral.survey.readers.flags import material_columns, named_columns
from littoral.survey.sheets.doubts import ColumnDoubt
from littoral.survey.sheets.sheet import Sheet
from littoral.survey.spelling import is_made_of, is_one_of, mentions, words_of
from littoral.survey.vocabulary import Vocabulary
from littoral.tables.cells import TextColumn, looks_like_a_number
from littoral.tables.grids import matches

# A depth is one of these, a lower layer, "2.5 m", or text that could not be read, in quotes.
# It is empty where the sheet gives no depths at all.
SURFACE, NOT_GIVEN = "surface", "not given"
_BELOW_ANY_LAKE = 1e6
_FIGURE = r"(\d*[.,]?\d+(?:e[-+]?\d\d?)?)"
_FIGURES = re.compile(rf"(\D*?){_FIGURE}(?: ?m? ?(?:-|–|to) ?{_FIGURE})?\.? ?([a-z]*)(\D*)")


def metres(depth: str, words: Vocabulary) -> float:
    """Give a figure by which to put depths in order, or NaN for one that is not known."""
    if depth == SURFACE:
        return words.surface_metres
    if depth in words.lower_layers:
        return _BELOW_ANY_LAKE + list(words.lower_layers).index(depth)
    return float(depth.removesuffix(" m")) if depth.endswith(" m") else math.nan


def _unread(text: str) -> str:
    return f"'{text[:80]}'"


def _name_and_last_word(text: str, words: Vocabulary) -> tuple[str, str]:
    """Make "North 2 bottom water" into "north" and "bottom"."""
    telling = [w for w in words_of(re.sub(r"\d", " ", text)) if w not in words.layer_fillers]
    return " ".join(telling[:-1]), "".join(telling[-1:])


def _says_lower(text: str, words: Vocabulary) -> bool:
    return any(mentions(text, names) for names in words.lower_layers.values())


def _layer(text: str, words: Vocabulary) -> str:
    """Give the layer that some words name, if any. "Mid" or "deep" may belong to a place."""
    if not _says_lower(text, words):
        return SURFACE if mentions(text, words.surface_words) else ""
    last = _name_and_last_word(text, words)[1]
    surface = tuple(word for word in words.sure_layers if word in words.surface_words)
    if mentions(text, surface):
        is_plain = last in surface and not mentions(text, words.between_layers)
        return SURFACE if is_plain else _unread(text)
    return next((name for name, own in words.lower_layers.items() if last in own), _unread(text))


def _depth(text: str, unit: str, words: Vocabulary) -> str:
    """Spell a depth in one way. A range counts as its middle, and a bare figure as metres."""
    if words.is_blank(text) or text in (f"{code:g}" for code in words.missing_codes):
        return NOT_GIVEN
    if _says_lower(text, words):
        return _layer(text, words)
    allowed = (*words.surface_words, *words.fresh_water)
    if found := _FIGURES.fullmatch(normalize("NFKC", text).casefold()):
        before, top, bottom, own_unit, after = found.groups("")
        size = in_metres(own_unit or words.unless_blank(unit) or "m")
        if size and is_made_of(f"{before} {after} {SURFACE}", allowed):
            ends = [float(end.replace(",", ".")) for end in (top, bottom or top)]
            return f"{sum(ends) / 2 * size:g} m"
    is_surface = mentions(text, words.surface_words) and is_made_of(text, allowed)
    return SURFACE if is_surface else _unread(text)


def _names_layers(sheet: Sheet, column: int) -> bool:
    words, cells = sheet.vocabulary, sheet.grid.columns[column]
    hint = "|".join(map(re.escape, words.sure_layers))
    is_sure = is_one_of(sheet.heading(column), words.sure_layers)
    if not (is_sure or matches(cells, hint, ignore_case=True).any()):
        return False
    texts = sheet.column(column).present()
    is_sure = is_sure or any(mentions(text, words.sure_layers) for text in texts)
    return is_sure and any(_says_lower(text, words) for text in texts)


def _depth_column(sheet: Sheet) -> int | None:
    words = sheet.vocabulary
    if named := named_columns(sheet, "depth", words.depth_headings):
        return named[0]
    for i, heading in sheet.spare().items():
        is_depth = mentions(heading, ("depth",)) and not mentions(heading, words.other_depths)
        is_doubtful = mentions(heading, words.doubtful_depths)
        is_sure = mentions(heading, words.of_a_sample) or not is_doubtful
        if is_depth and is_sure and sheet.holds_anything(i):
            return i
    return None


def _as_layers(sheet: Sheet, column: int) -> TextColumn:
    """Read a column whose words may be the names of places, such as "Loch Bottom"."""
    words, cells = sheet.vocabulary, sheet.column(column)
    tops = (text for text in cells.present() if _layer(text, words) == SURFACE)
    also_at_the_top = {_name_and_last_word(text, words)[0] for text in tops}

    def layer(text: str) -> str:
        found, (name, last) = _layer(text, words), _name_and_last_word(text, words)
        is_sure = mentions(f"{sheet.heading(column)} {text}", words.sure_layers)
        is_sure |= name in also_at_the_top and last not in words.place_words
        return found if is_sure or found not in words.lower_layers else _unread(text)

    return cells.changed(layer)


def _layers(sheet: Sheet) -> TextColumn:
    """Give the layers that some other column names, as the site "Loch Dee bottom" does."""
    others = [i for i, h in sheet.spare().items() if is_one_of(h, sheet.vocabulary.layer_headings)]
    for column in (*others, *material_columns(sheet), *sheet.find_all(*SAMPLE_LABELS)):
        if column != sheet.lake_column and _names_layers(sheet, column):
            sheet.obeyed.add(column)
            return _as_layers(sheet, column)
    return sheet.blanks()


def _as_depths(sheet: Sheet, column: int) -> TextColumn:
    stem, unit = stem_and_unit(sheet.heading(column))
    units = TextColumn.repeated(unit, len(sheet))
    for i, heading in sheet.spare().items():
        *start, last = words_of(heading) or [""]
        if start in (words_of(stem), ["depth"]) and sheet.vocabulary.role_of(last) == "unit":
            units = sheet.column(i)
            sheet.obeyed.add(i)
    sheet.obeyed.add(column)
    return sheet.column(column).combined(units, partial(_depth, words=sheet.vocabulary))


def _is_like_depths(sheet: Sheet, column: int) -> bool:
    words, heading, cells = sheet.vocabulary, sheet.heading(column), sheet.grid.columns[column]
    if mentions(heading, words.other_depths):
        return False
    if mentions(heading, words.depth_words):
        return True

    def is_depth(text: str) -> bool:
        if looks_like_a_number(text):
            return False
        is_layer = _layer(text, words) and not _name_and_last_word(text, words)[0]
        return bool(is_layer) or _depth(text, "", words).endswith((" m", NOT_GIVEN))

    # The first filled cell rules out most columns, without the cost of reading them.
    first = pc.index(pc.not_equal(cells, ""), True).as_py()
    if first < 0 or not is_depth(cells[first].as_py()):
        return False
    texts = sheet.column(column).present()
    is_top = (_depth(text, "", words) in (SURFACE, NOT_GIVEN) for text in texts)
    return all(map(is_depth, texts)) and not all(is_top)


def _differs(sheet: Sheet, column: int, depths: TextColumn) -> Bools:
    """Mark the rows that would be averaged, though this column tells them apart."""
    alike = [sheet.lakes(), sheet.dates(), depths]
    if depths.filled().any():
        # The samples' depths are known, and the lake's own may well differ from site to site.
        alike.append(sheet.words("site"))
    own = pd.Series(sheet.column(column).codes).where(sheet.is_filled(column))
    return np.asarray(own.groupby([each.codes for each in alike]).transform("nunique") > 1)


def read_depths(sheet: Sheet) -> tuple[TextColumn, list[ColumnDoubt]]:
    """Give the depth of each row, and ask about any other column that may hold it."""
    used = _depth_column(sheet)
    doubts = []
    depths = _layers(sheet) if used is None else _as_depths(sheet, used)
    for column in (*sheet.spare(), *sheet.find_all(*SAMPLE_LABELS)):
        if column == used or not _is_like_depths(sheet, column):
            continue
        rows = _differs(sheet, column, depths)
        if not rows.any():
            continue
        title = sheet.title(column)
        question = f"Does {title} give the depth at which each sample was taken?"
        answer = sheet.answer(question, sheet.lakes()[rows].present())
        if answer == YES:
            return _as_depths(sheet, column), []
        if answer is None:
            fault = f"{title} may mean that one day's samples are from different depths"
            cure = f"To use the shallowest or to average them, {HOW_TO_ANSWER}."
            doubts.append(ColumnDoubt(sheet.grid.rows[rows], column, fault, cure, question))
    return depths, doubts


def depths_of_results(sheet: Sheet, depths: TextColumn, sample: Ints) -> TextColumn:
    """Give the depth of each row of a long sheet, where some rows of a sample may not repeat it."""
    words = sheet.vocabulary
    is_depth = sheet.words("determinand").each(
        lambda name: is_one_of(stem_and_unit(name)[0], words.depth_headings)
    )
    is_a_result = is_depth.any() and not depths.filled().any()
    if is_a_result:
        results = sheet.words("result").replaced(~is_depth, "").compacted()
        depths = results.combined(sheet.words("unit"), partial(_depth, words=words))
    blank = depths.isin([NOT_GIVEN])
    if not blank.any():
        return depths
    given = pd.Series(depths.codes).mask(blank).groupby(sample)
    low, high = (given.transform(end).to_numpy() for end in ("min", "max"))
    shared = TextColumn(np.where(low == high, low, depths.codes).astype(np.int32), depths.texts)
    if is_a_result:
        return shared.replaced(low != high, NOT_GIVEN)
    # With no id, rows that have no depth may be a surface sample beside the deep one.
    is_shallow = shared.each(lambda depth: metres(depth, words) <= words.surface_metres)
    return depths.replaced(sheet.words("sample").filled() | is_shallow, shared)
