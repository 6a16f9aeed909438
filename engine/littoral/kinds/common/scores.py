"""Tables that give taxa their scores."""

from collections.abc import Iterator
from functools import cache
from typing import Self

import numpy as np
from pydantic import Field, model_validator

from littoral.arrays import Ints
from littoral.files import shipped
from littoral.kinds.common.evidence import Evidence
from littoral.problems import refuse
from littoral.taxa.checklist import Checklist
from littoral.yaml import Document, Fault, KeyPath, Model, read_yaml

# What a formula over taxa may read, besides the columns of its scores.
OF_A_TAXON = ("count", "share")


class Scored(Model):
    """A scoring taxon. It takes in all inside it, or `also`, that has no entry of its own."""

    scores: tuple[float, ...]
    also: tuple[str, ...] = ()
    exceptions: tuple[str, ...] = Field((), alias="except")
    why: str | None = None


class ScoreTable(Model):
    """The scores of one index."""

    title: str
    credit: str
    evidence: Evidence
    columns: tuple[str, ...] = Field(min_length=1)
    taxa: dict[str, Scored]

    @model_validator(mode="after")
    def _is_full(self) -> Self:
        if taken := set(self.columns).intersection(OF_A_TAXON):
            raise Fault(f"'{taken.pop()}' cannot name a column.", "Choose another name.", "columns")
        for name, entry in self.taxa.items():
            if len(entry.scores) != len(self.columns):
                what = f"'{name}' does not have one score for each of {', '.join(self.columns)}."
                raise Fault(what, "Give them in that order.", "taxa", name)
        return self

    def named(self) -> Iterator[tuple[str, KeyPath]]:
        """Yield every taxon that the table names, with its place."""
        for name, entry in self.taxa.items():
            yield name, ("taxa", name)
            for key, others in (("also", entry.also), ("except", entry.exceptions)):
                yield from ((other, ("taxa", name, key, i)) for i, other in enumerate(others))

    def places(self, checklist: Checklist) -> Ints:
        """Give each taxon the place of its entry, or -1. A score passes down, never up."""
        claims: dict[int, int] = {}
        for place, (name, entry) in enumerate(self.taxa.items()):
            for given in entry.exceptions:
                claims.setdefault(self._number(given, checklist), -1)
            for number in (self._number(given, checklist) for given in (name, *entry.also)):
                if claims.get(number, -1) not in (-1, place):
                    what = f"The scores '{self.title}' give {checklist.names[number]} twice."
                    raise refuse(what, "Keep one entry.")
                claims[number] = place
        places = np.full(len(checklist.names), -1)
        # In the checklist's order a finer taxon comes later, and so overwrites its ancestor's.
        for number in sorted(claims):
            places[number : checklist.ends[number]] = claims[number]
        return places

    def _number(self, name: str, checklist: Checklist) -> int:
        if (accepted := checklist.accepted(name)) is None:
            raise refuse(f"The scores '{self.title}' name '{name}', which is not in the checklist.")
        return checklist.number[accepted]


class _ScoreFile(Model):
    """A shipped file of scores."""

    format: int
    scores: dict[str, ScoreTable]


def shipped_names() -> list[str]:
    return sorted(path.stem for path in (shipped("taxonomy") / "scores").glob("*.yaml"))


@cache
def shipped_scores(name: str) -> tuple[ScoreTable, Document]:
    """Each file holds the table that it is named for, and is read only if a rule uses it."""
    document = read_yaml(shipped("taxonomy") / "scores" / f"{name}.yaml")
    return document.parse(_ScoreFile).scores[name], document
