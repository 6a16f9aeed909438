"""Another value's rule, applied again."""

from collections.abc import Iterable, Mapping

from pydantic import Field

from littoral.kinds.common.context import Context
from littoral.kinds.common.expressions import Apply, Name, Term
from littoral.kinds.common.rule import Names, Problems, Rule
from littoral.problems import choose_from, listed
from littoral.yaml import KeyPath, Model


class SameRule(Model, Rule):
    """Another value's formula, bands, matrix or tree, applied to different values."""

    original: str = Field(alias="as")
    swaps: dict[str, str] = Field(alias="with")

    def references(self) -> Names:
        yield self.original, ("as",)
        for old, new in self.swaps.items():
            yield new, ("with", old)

    def borrows(self) -> tuple[str, Mapping[str, str]]:
        return self.original, self.swaps

    def compared(self) -> Iterable[tuple[Term, KeyPath]]:
        for old, new in self.swaps.items():
            yield Apply("==", (Name(old), Name(new))), ("with", old)

    def early_faults(self, own: Context) -> Problems:
        """Its words are the original's, and are checked there."""
        yield from ()

    def faults(self, own: Context) -> Problems:
        book, read = own.book, own.book.reads[self.original]
        if book[self.original].rule.swapped({}) is None:
            cure = "Name a formula, bands, a matrix or a tree."
            yield own.problem(("as",), "That rule cannot be applied again.", cure)
        if book[self.original].classes != own.value.classes:
            what = f"This must have the same 'classes' as '{self.original}'."
            yield own.value_problem(("classes",), what, "Copy that line from it.")
        for old, new in self.swaps.items():
            if old not in read:
                what = f"'{self.original}' does not read '{old}'."
                yield own.problem(("with", old), what, choose_from(old, read))
            elif (book.types[old], book[old].classes) != (book.types[new], book[new].classes):
                what = f"'{new}' is not the same sort of value as '{old}'."
                cure = "Swap a number for a number, or like classes."
                yield own.problem(("with", old), what, cure)

    def in_words(self, own: Context) -> str:
        swaps = listed(f"{new} for {old}" for old, new in self.swaps.items())
        return f"as {self.original}, with {swaps}"
