"""The parts of a difference between two versions."""

from dataclasses import dataclass, field
from typing import Any

from littoral.yaml import KeyPath


@dataclass(frozen=True)
class Edit:
    """`name` is a value's, or "" for the cover sheet. An empty key_path is the whole value."""

    name: str
    key_path: KeyPath
    subject: str
    text: str
    decisive: bool
    was: Any = field(default=None, compare=False)
    now: Any = field(default=None, compare=False)

    def __str__(self) -> str:
        return f"{self.subject}: {self.text}"


@dataclass(frozen=True)
class Change:
    """All the edits to one value, and the cells of its table that come out differently."""

    name: str
    subject: str
    edits: list[Edit]
    effects: list[str]

    @property
    def decisive(self) -> bool:
        return any(edit.decisive for edit in self.edits)
