"""The sheet of the workbook that explains its headings."""

from collections.abc import Iterator, Mapping

import pandas as pd

from littoral.classifying.classification import Classification
from littoral.evaluate.margins import drivers
from littoral.files import SETTINGS
from littoral.survey.readers.positions import MAPPED
from littoral.yaml import Model, read_yaml


class _Headings(Model):
    """What headings.yaml holds."""

    format: int
    headings: dict[str, str]
    endings: dict[str, str]
    probability: str
    own_column: str


def _of_the_rules(run: Classification, words: _Headings) -> Iterator[tuple[str, str]]:
    for prefix, part in run.parts.items():
        book, whose = part.book, f", under {part.book.cover.label}" if prefix else ""
        yield from ((prefix + key, text + whose) for key, text in words.headings.items())
        yield from ((prefix + name, book.titled(name) + whose) for name in book.entries)
        for name in part.reports:
            endings = words.endings | {
                driver: f"the value behind it of {book.titled(driver)}"
                for driver in drivers(book, name)
            }
            for label in part.certainty[name].columns() if name in part.certainty else ():
                if word := label.partition(f"{name}_p_")[2]:
                    endings[f"p_{word}"] = f"{words.probability} {word.replace('_', ' ')}"
            for ending, text in endings.items():
                yield f"{prefix}{name}_{ending}", f"{book[name].title}{whose}: {text}"


def explained(run: Classification, tables: Mapping[str, pd.DataFrame]) -> pd.DataFrame:
    words = read_yaml(SETTINGS / "headings.yaml").parse(_Headings)
    known = dict(_of_the_rules(run, words))
    own = set(run.own_columns.values()) - {MAPPED}
    rows = []
    for sheet, table in tables.items():
        for heading in table.columns:
            is_own = heading not in known or (sheet == "status" and heading in own)
            rows.append((sheet, heading, words.own_column if is_own else known[heading]))
    return pd.DataFrame(rows, columns=["sheet", "heading", "meaning"])
