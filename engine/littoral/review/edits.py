"""The parts of a difference between two versions."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from littoral.yaml import KeyPath


class Wording(NamedTuple):
    """An edit as a sentence, and as a row of an amendment table."""

    text: str
    where: str = ""
    was: str = ""
    now: str = ""


@dataclass(frozen=True)
class Edit:
    """One part of the rules that differs between two versions.

    `name` is a value's, or "" for the cover sheet. An empty key_path is the whole value.
    """

    name: str
    key_path: KeyPath
    subject: str
    wording: Wording
    # Whether it changes what the rules do, and not only their words or sources.
    decisive: bool
    # The two parts, as the rules hold them.
    was: Any = field(default=None, compare=False)
    now: Any = field(default=None, compare=False)

    @property
    def text(self) -> str:
        return self.wording.text

    @property
    def place(self) -> KeyPath:
        return self.name, *self.key_path

    @property
    def is_of_whole_checklist(self) -> bool:
        return not (self.name or self.key_path)

    def __str__(self) -> str:
        return f"{self.subject}: {self.text}"


@dataclass(frozen=True)
class Change:
    """All the edits to one value, and the cells of its table that come out differently."""

    name: str
    subject: str
    edits: list[Edit]
    effects: list[str]
    # False for a value that no reported result rests on.
    bears: bool = True

    @property
    def decisive(self) -> bool:
        return any(edit.decisive for edit in self.edits)

    @property
    def can_move_a_lake(self) -> bool:
        return self.decisive and self.bears
