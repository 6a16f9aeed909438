"""The depth at which each water sample was taken, whether in figures or in words."""

import math
import re
from functools import partial

import numpy as np
import pandas as pd

from littoral.arrays import Ints
from littoral.survey.inputs.units import in_metres, stem_and_unit
from littoral.survey.layouts import SAMPLE_LABELS
from littoral.survey.readers.flags import material_columns, named_columns
from littoral.survey.sheets.sheet import Sheet
from littoral.survey.spelling import is_made_of, is_one_of, mentions, words_of
from littoral.survey.vocabulary import Vocabulary
from littoral.tables.cells import TextColumn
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


def _depth(text: str, unit: str, words: Vocabulary) -> str:
    """Spell a depth in one way. A range counts as its middle, and a bare figure as metres."""
    if words.is_blank(text) or text in (f"{code:g}" for code in words.missing_codes):
        return NOT_GIVEN
    for layer, names in words.lower_layers.items():
        if mentions(text, names):
            return layer
    allowed = (*words.surface_words, *words.fresh_water)
    if found := _FIGURES.fullmatch(text.casefold()):
        before, top, bottom, own_unit, after = found.groups("")
        size = in_metres(own_unit or words.unless_blank(unit) or "m")
        if size and is_made_of(f"{before} {after} {SURFACE}", allowed):
            ends = [float(end.replace(",", ".")) for end in (top, bottom or top)]
            return f"{sum(ends) / 2 * size:g} m"
    is_surface = mentions(text, words.surface_words) and is_made_of(text, allowed)
    return SURFACE if is_surface else f"'{text[:80]}'"


def _names_layers(sheet: Sheet, column: int) -> bool:
    words, cells = sheet.vocabulary, sheet.grid.columns[column]
    hint = "|".join(map(re.escape, words.sure_layers))
    if not matches(cells, hint, ignore_case=True).any():
        return False
    texts, lower = sheet.column(column).present(), sum(words.lower_layers.values(), ())
    return all(any(mentions(text, own) for text in texts) for own in (words.sure_layers, lower))


def _depth_column(sheet: Sheet) -> int | None:
    words, spare = sheet.vocabulary, sheet.spare()
    if named := named_columns(sheet, "depth", words.depth_headings):
        return named[0]
    for i, heading in spare.items():
        is_depth = mentions(heading, ("depth",)) and not mentions(heading, words.other_depths)
        if is_depth and sheet.holds_anything(i):
            return i
    return None


def _layers(sheet: Sheet) -> TextColumn:
    """Give the layers that some other column names, as the site "Loch Dee bottom" does."""
    words = sheet.vocabulary

    def layer(text: str) -> str:
        lower = (name for name, own in words.lower_layers.items() if mentions(text, own))
        return next(lower, SURFACE if mentions(text, words.surface_words) else "")

    others = [i for i, h in sheet.spare().items() if is_one_of(h, words.layer_headings)]
    for column in (*others, *material_columns(sheet), *sheet.find_all(*SAMPLE_LABELS)):
        if column != sheet.find("lake", "site") and _names_layers(sheet, column):
            sheet.obeyed.add(column)
            return sheet.column(column).changed(layer)
    return TextColumn.repeated("", len(sheet))


def read_depths(sheet: Sheet) -> TextColumn:
    """Give the depth of each row."""
    if (column := _depth_column(sheet)) is None:
        return _layers(sheet)
    stem, unit = stem_and_unit(sheet.heading(column))
    units = TextColumn.repeated(unit, len(sheet))
    for i, heading in sheet.spare().items():
        *start, last = words_of(heading) or [""]
        if start in (words_of(stem), ["depth"]) and sheet.vocabulary.role_of(last) == "unit":
            units = sheet.column(i)
            sheet.obeyed.add(i)
    sheet.obeyed.add(column)
    return sheet.column(column).combined(units, partial(_depth, words=sheet.vocabulary))


def depths_of_results(sheet: Sheet, sample: Ints) -> TextColumn:
    """Give the depth of each row of a long sheet, where some rows of a sample may not repeat it."""
    words, depths = sheet.vocabulary, read_depths(sheet)
    is_depth = sheet.words("determinand").each(
        lambda name: is_one_of(stem_and_unit(name)[0], words.depth_headings)
    )
    if is_a_result := is_depth.any() and not depths.filled().any():
        results = sheet.words("result").replaced(~is_depth, "").compacted()
        depths = results.combined(sheet.words("unit"), partial(_depth, words=words))
    if not (blank := depths.isin([NOT_GIVEN])).any():
        return depths
    given = pd.Series(depths.codes).mask(blank).groupby(sample)
    low, high = (given.transform(end).to_numpy() for end in ("min", "max"))
    shared = TextColumn(np.where(low == high, low, depths.codes).astype(np.int32), depths.texts)
    if is_a_result:
        return shared.replaced(low != high, NOT_GIVEN)
    # With no id, rows that have no depth may be a surface sample beside the deep one.
    is_shallow = shared.each(lambda depth: metres(depth, words) <= words.surface_metres)
    return depths.replaced(sheet.words("sample").filled() | is_shallow, shared)
