"""Columns of text as categories, so that each distinct spelling is looked at only once."""

import re
import unicodedata
from collections.abc import Callable, Container, Iterable, Sequence
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from littoral.arrays import Bools, Ints, run_starts

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u2060\ufeff]")
_UNTIDY = r"[^ -~]|^ | $|  "


def clean(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def looks_like_a_number(text: str) -> bool:
    return bool(re.fullmatch(r"[<>+-]? ?\d[\d.,]*", text))


def has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def mostly(test: Callable[[str], bool], cells: Iterable[str]) -> bool:
    """Say whether more than half of the filled cells pass a test."""
    filled = [cell for cell in cells if cell]
    return 2 * sum(map(test, filled)) > len(filled)


class TextColumn:
    """A column of text: its distinct texts, and which of them each row has."""

    def __init__(self, codes: NDArray[np.integer[Any]], texts: Sequence[str]) -> None:
        self.codes = codes
        self.texts = texts if isinstance(texts, list) else list(texts)

    @classmethod
    def of(cls, column: pa.Array) -> "TextColumn":
        encoded = column.dictionary_encode()
        words = cls(encoded.indices.to_numpy(), encoded.dictionary.to_pylist())
        # A column of sample numbers has nearly as many texts as rows, and seldom needs cleaning.
        untidy = pc.any(pc.match_substring_regex(encoded.dictionary, _UNTIDY)).as_py()
        return words.changed(clean) if untidy else words

    @classmethod
    def repeated(cls, text: str, size: int) -> "TextColumn":
        return cls(np.zeros(size, dtype=np.int8), [text])

    @classmethod
    def merged(cls, codes: NDArray[np.integer[Any]], texts: Sequence[str]) -> "TextColumn":
        """Make a column from texts that need not all differ."""
        places: dict[str, int] = {}
        moved = [places.setdefault(text, len(places)) for text in texts]
        same = len(places) == len(moved)
        return cls(codes if same else np.array(moved, np.int32)[codes], list(places))

    def __len__(self) -> int:
        return len(self.codes)

    def __getitem__(self, rows: Any) -> "TextColumn":
        return TextColumn(self.codes[rows], self.texts)

    def changed(self, change: Callable[[str], str]) -> "TextColumn":
        """Change each text, and join those that become the same."""
        return TextColumn.merged(self.codes, [*map(change, self.texts)])

    @cached_property
    def lowered(self) -> "TextColumn":
        """For a test that ignores case, and so need be made only once for all its mixtures."""
        texts = pc.ascii_lower(pa.array(self.texts, pa.string())).dictionary_encode()
        return TextColumn(self.spread(texts.indices.to_numpy()), texts.dictionary.to_pylist())

    def each(self, work: Callable[[str], Any], dtype: type = bool) -> NDArray[Any]:
        """Give each row the result of `work` on its text."""
        return self.spread(np.array([work(text) for text in self.texts], dtype=dtype))

    def filled(self) -> Bools:
        return self.each(bool)

    def isin(self, texts: Container[str]) -> Bools:
        return self.each(texts.__contains__)

    def spread(self, results: NDArray[Any]) -> NDArray[Any]:
        """Give each row the result for its text. Most tests are met by no text at all."""
        if results.dtype == bool and not results.any():
            return np.zeros(len(self.codes), dtype=bool)
        return results.take(self.codes)

    def replaced(self, rows: Bools, others: "TextColumn | str") -> "TextColumn":
        if isinstance(others, str):
            others = TextColumn.repeated(others, len(self))
        codes = np.where(rows, others.codes.astype(np.int32) + len(self.texts), self.codes)
        return TextColumn.merged(codes, self.texts + others.texts)

    def pairs(self, other: "TextColumn") -> tuple[Ints, list[tuple[str, str]]]:
        """Give each row's place among the distinct pairs of two columns, and those pairs."""
        codes, pairs = pd.factorize(self.codes.astype(np.int64) * len(other.texts) + other.codes)
        both = (divmod(pair, len(other.texts)) for pair in pairs.tolist())
        return codes, [(self.texts[a], other.texts[b]) for a, b in both]

    def combined(self, other: "TextColumn", combine: Callable[[str, str], str]) -> "TextColumn":
        codes, pairs = self.pairs(other)
        return TextColumn.merged(codes, [combine(*pair) for pair in pairs])

    def joined(self, other: "TextColumn", between: str) -> "TextColumn":
        return self.combined(other, lambda one, two: one + between + two)

    def tally(self) -> dict[str, int]:
        """Give the number of rows that have each text."""
        times = np.bincount(self.codes, minlength=len(self.texts))
        return dict(zip(self.texts, times.tolist(), strict=True))

    def present(self) -> list[str]:
        seen = np.bincount(self.codes, minlength=len(self.texts))
        return [text for text, times in zip(self.texts, seen, strict=True) if times]

    def compacted(self) -> "TextColumn":
        """Drop the texts that no row has."""
        used, codes = np.unique(self.codes, return_inverse=True)
        return TextColumn(codes, [self.texts[code] for code in used.tolist()])

    def tolist(self) -> list[str]:
        return [self.texts[code] for code in self.codes.tolist()]

    def categorical(self) -> pd.Categorical:
        return pd.Categorical.from_codes(
            self.codes, pd.Index(self.texts, dtype="str"), validate=False
        )

    @classmethod
    def used_in(cls, series: "pd.Series[Any]") -> "TextColumn":
        """A few rows of a survey still carry the categories of all of it."""
        used, codes = np.unique(series.cat.codes, return_inverse=True)
        return cls(codes, series.cat.categories.take(used).tolist())

    @classmethod
    def from_series(cls, series: "pd.Series[Any]") -> "TextColumn":
        return cls(series.cat.codes.to_numpy(), series.cat.categories.tolist())


def numbered(keys: Ints) -> tuple[Ints, Ints]:
    """Number the distinct keys as they first appear. Rows that belong together mostly lie so."""
    starts = run_starts(keys)
    codes, distinct = pd.factorize(keys[starts])
    return codes.repeat(np.diff(starts, append=len(keys))), distinct


def subdivided(groups: Ints, *columns: NDArray[Any]) -> Ints:
    """Cut groups wherever these columns of codes differ, and number them as they first appear."""
    for codes in columns:
        if len(codes) and codes.min() != codes.max():
            groups = numbered(groups * (int(codes.max()) + 1) + codes)[0]
    return groups


def alike_in(*columns: TextColumn) -> Ints:
    """Number the groups of rows that have the same text in all these columns."""
    return subdivided(np.zeros(len(columns[0]), np.int64), *(own.codes for own in columns))


def stack(frames: Sequence[pd.DataFrame]) -> pd.DataFrame:
    """Put tables end to end, keeping their text as categories."""
    if len(frames) == 1:
        return frames[0]
    columns: dict[str, Any] = {}
    for name, first in frames[0].items():
        parts = [frame[name] for frame in frames]
        is_text = isinstance(first.dtype, pd.CategoricalDtype)
        columns[str(name)] = (
            pd.api.types.union_categoricals(parts) if is_text else np.concatenate(parts)
        )
    return pd.DataFrame(columns, copy=False)
