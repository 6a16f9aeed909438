"""Finding which of several changes moved each lake, by undoing each in turn."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

Suspect = TypeVar("Suspect", bound=Hashable)
CANNOT_TELL, EACH_ALONE = "cannot tell apart: ", "each would do it alone: "


class Blame(NamedTuple, Generic[Suspect]):
    """The causes of one move, and the words that say how they stand to each other."""

    causes: tuple[Suspect, ...]
    preface: str = ""

    def said(self, words: Callable[[Suspect], str]) -> str:
        return self.preface + "; and ".join(map(words, self.causes))


def blame(
    suspects: Sequence[Suspect],
    outcome: Callable[[list[Suspect]], NDArray[Any] | None],
    new: NDArray[Any],
    alone: Callable[[Suspect], NDArray[Any] | None] | None = None,
) -> list[Blame[Suspect]]:
    """Name a change if the new outcome is lost without it.

    Where no one change is needed, name those that give it alone. `outcome` gives what each move
    comes to with only some of the changes made, or None if they make no sense without the rest.
    `alone` gives it for one change, if that needs more care.
    """
    if len(suspects) == 1 or not len(new):
        return [Blame(tuple(suspects))] * len(new)
    needed, enough = np.zeros((2, len(new), len(suspects)), dtype=bool)
    untried = []
    for i, own in enumerate(suspects):
        if (without := outcome([other for other in suspects if other is not own])) is None:
            untried.append(own)
        else:
            needed[:, i] = without != new
    if not needed.any(axis=1).all():
        for i, own in enumerate(suspects):
            by_itself = alone(own) if alone else outcome([own])
            if by_itself is not None:
                enough[:, i] = by_itself == new
    found = []
    for is_needed, is_enough in zip(needed.tolist(), enough.tolist(), strict=True):
        marks = is_needed if any(is_needed) else is_enough
        causes = tuple(own for own, marked in zip(suspects, marks, strict=True) if marked)
        if not causes:
            found.append(Blame(tuple(untried or suspects), CANNOT_TELL))
        else:
            is_either = len(causes) > 1 and not any(is_needed)
            found.append(Blame(causes, EACH_ALONE if is_either else ""))
    return found
