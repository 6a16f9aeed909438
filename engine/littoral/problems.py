"""What is wrong, where it is, and how to mend it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

SHOWN_AT_ONCE = 50


@dataclass(frozen=True)
class Problem:
    """One thing that is wrong, with its place and its cure."""

    what: str
    cure: str = ""
    file: str = ""
    line: int | None = None
    column: int | None = None
    excerpt: str = ""

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line, self.column) if part)
        lines = [f"{place}: {self.what}" if place else self.what, self.excerpt.strip(), self.cure]
        return "\n    ".join(line for line in lines if line)


class Refusal(Exception):
    """littoral cannot go on, for reasons that the user can mend."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        lines = [str(problem) for problem in self.problems[:SHOWN_AT_ONCE]]
        if len(self.problems) > SHOWN_AT_ONCE:
            lines.append(f"... and {len(self.problems) - SHOWN_AT_ONCE} more.")
        return "\n".join(lines)


class NoData(Refusal):
    """No sample was given, as in a project that has just been made."""


def refuse(what: str, cure: str = "", file: str = "", line: int | None = None) -> Refusal:
    return Refusal(Problem(what, cure, file, line))


def listed(words: Iterable[str], joiner: str = "and") -> str:
    *most, last = list(words) or ["nothing"]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def counted(number: int, noun: str, plural: str = "") -> str:
    if number != 1:
        noun = plural or f"{noun}s"
    return f"{number:,} {noun}"


def choose_from(word: str, allowed: Iterable[str]) -> str:
    """Give the cure for an unknown word: the nearest allowed one, and the list if it is short."""
    from difflib import get_close_matches

    choices = {choice.casefold(): choice for choice in allowed}
    near = get_close_matches(word.casefold(), choices, n=1)
    hint = f"Did you mean '{choices[near[0]]}'? " if near else ""
    if 0 < len(choices) <= 25:
        hint += f"Choose from: {', '.join(choices.values())}."
    return hint.strip() or "Check the spelling."


def in_a_sentence(title: str) -> str:
    """Lower a title's first letter, unless it starts an abbreviation."""
    return title if title[1:2].isupper() else title[:1].lower() + title[1:]


def sentence(texts: Iterable[str]) -> str:
    text = "; ".join(texts)
    return text and f"{text[0].upper()}{text[1:]}."


class Stage(str):
    """A stage of some work that knows how far it has got, so that a bar can show it."""

    done: int
    total: int

    def __new__(cls, doing: str, done: int, total: int) -> "Stage":
        stage = super().__new__(cls, f"{doing}: {done:,} of {total:,}")
        stage.done, stage.total = done, total
        return stage


Progress = Callable[[str], None]


def quietly(stage: str) -> None:
    """The progress function that says nothing."""
