"""The Jinja environment that every page and explanation shares."""

import math
import re
import traceback
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from importlib.metadata import version
from itertools import chain
from pathlib import Path
from typing import Any

import jinja2
from jinja2 import FileSystemLoader
from markupsafe import Markup, escape

from littoral.figures import show_figure, show_number
from littoral.files import shipped, whole_file
from littoral.problems import counted, refuse, sentence


class Scale:
    """Places values from `start` to `end`, with ticks at round numbers. Any beyond stop there."""

    def __init__(
        self, values: Iterable[float], start: float, end: float, ticks: int = 5, whole: bool = False
    ) -> None:
        known = [value for value in values if value == value] or [0.0]
        low, high = min(known), max(known)
        span = high - low or abs(high) or 1.0
        power = 10 ** math.floor(math.log10(span / ticks))
        step = next(power * size for size in (1, 2, 5, 10) if span / (power * size) <= ticks)
        step = max(step, 1) if whole else step
        first = math.floor(low / step)
        last = max(math.ceil(high / step), first + 1)
        self.low, self.high, self.start, self.end = first * step, last * step, start, end
        self.ticks = [(float(i * step), show_number(i * step)) for i in range(first, last + 1)]

    def __call__(self, value: float) -> float:
        share = min(max((value - self.low) / (self.high - self.low), 0), 1)
        return round(self.start + share * (self.end - self.start), 1)


def fill(rows: Sequence[Sequence[str]], form: str) -> Markup:
    """Repeat some markup for each row, with a cell for each %s.

    A page has thousands of cells, and escaping them all at once is ten times as fast as a loop.
    """
    cells = tuple(chain.from_iterable(rows))
    text = "\0".join(cells)
    if len(safe := escape(text)) != len(text):
        cells = tuple(str(safe).split("\0"))
    return Markup(form * len(rows) % cells)


@lru_cache(maxsize=4)
def compact(style: str) -> Markup:
    """Take the spare spaces out of a style sheet, which every lake's page repeats."""
    return Markup(re.sub(r"(?<=[:;,{]) | (?={)", "", style))


_COMPILED = f"littoral-{version('littoral')}-{version('jinja2')}-%s.cache"
_FILTERS: dict[str, Any] = {
    "compact": compact,
    "counted": counted,
    "cure": str,
    "figure": show_figure,
    "fill": fill,
    "texts": lambda rows: [tuple(map(str, row)) for row in rows],
    "sentence": lambda text: sentence([text]),
    "unnoted": lambda text: re.sub(r" \([a-z]\)", "", text),
    "thousands": "{:,}".format,
}


class Templates(jinja2.Environment):
    """Our templates, with any that are `beside` the caller's code.

    A template in the user's `own` takes the place of ours, and may extend it as `littoral/NAME`.
    """

    def __init__(self, own: Path | None = None, beside: Sequence[Path] = ()) -> None:
        if own and not own.is_dir():
            raise refuse("There is no such folder of templates.", "Check its name.", str(own))
        # Templates are known by their bare names, whichever folder they are in.
        folders = sorted(path for path in shipped("reports").iterdir() if path.is_dir())
        ours = FileSystemLoader([*beside, *folders])
        theirs = [FileSystemLoader(own), jinja2.PrefixLoader({"littoral": ours})] if own else []
        super().__init__(
            loader=jinja2.ChoiceLoader([*theirs, ours]),
            autoescape=jinja2.select_autoescape(["html"]),
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            # Compiling a template takes far longer than rendering it.
            bytecode_cache=jinja2.FileSystemBytecodeCache(pattern=_COMPILED),
        )
        self.own = own
        self.filters |= _FILTERS
        self.globals |= {"scale": Scale, "remembered": cache}

    def write(self, file: Path, name: str, /, **context: Any) -> Path:
        with whole_file(file) as scratch:
            scratch.write_text(self.render(name, **context), encoding="utf-8", newline="\n")
        return file

    def render(self, name: str, /, **context: Any) -> str:
        try:
            return self.get_template(name).render(context)
        except Exception as error:
            # Jinja puts a template's own file and line in the traceback.
            frames = traceback.extract_tb(error.__traceback__)
            theirs = [f for f in frames if self.own and Path(f.filename).is_relative_to(self.own)]
            if not theirs:
                raise
            what = f"This template fails: {error}"
            cure = "Correct it, or take it out of the folder."
            raise refuse(what, cure, theirs[-1].filename, theirs[-1].lineno) from None
