"""Rendering the templates: the index, a page for each lake, and a lake's explanation as text."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import pandas as pd
from markupsafe import Markup

from littoral.assess.assessment import Assessment
from littoral.report.rules import citations
from littoral.report.story import Narrator
from littoral.report.summary import summarise
from littoral.report.templates import environment
from littoral.survey.ledger import InputFile

_DEVICES = re.compile(r"(con|prn|aux|nul|com[0-9]|lpt[0-9]|)")


def page_names(lakes: Sequence[str]) -> list[str]:
    """Give each lake a file name that is safe, and distinct even where case is ignored."""
    plain = (
        unicodedata.normalize("NFKD", lake).encode("ascii", "ignore").decode() for lake in lakes
    )
    slugs = [re.sub(r"[^a-z0-9]+", "-", text.lower())[:60].strip("-") for text in plain]
    times = Counter(slugs)
    return [
        f"{slug}.html"
        if times[slug] == 1 and not _DEVICES.fullmatch(slug)
        else f"{slug}_{hashlib.sha256(lake.encode()).hexdigest()[:12]}.html"
        for lake, slug in zip(lakes, slugs, strict=True)
    ]


class Reporter:
    def __init__(
        self, assessment: Assessment, files: list[InputFile], problems: pd.DataFrame
    ) -> None:
        self.assessment, self.files, self.problems = assessment, files, problems
        self.narrator = Narrator(assessment, files, problems)
        self.templates = environment()

    @cached_property
    def shared(self) -> dict[str, Any]:
        cover, richness = self.assessment.book.cover, self.narrator.richness
        rules = self.narrator.stepper.rules
        return {
            "cover": cover,
            "files": self.files,
            "deciding": self.assessment.book.behind(*cover.reports),
            "rules": rules,
            "richness": rules[richness[0]] if richness else None,
            "limit_citations": citations(cover.detection_limits) if cover.detection_limits else [],
        }

    def explain(self, lake: int) -> str:
        return self.templates.get_template("lake.txt").render(
            self.shared, story=self.narrator.story(lake)
        )

    def write(self, folder: Path, progress: Callable[[str], None]) -> None:
        names = page_names(self.assessment.survey.lakes["lake"].tolist())
        (folder / "lakes").mkdir()
        page = self.templates.get_template("lake.html")
        appendix = Markup(self.templates.get_template("appendix.html").render(self.shared))
        lakes = []
        for lake, name in enumerate(names):
            if lake % 50 == 0:
                progress(f"Writing page {lake + 1:,} of {len(names):,}")
            story = self.narrator.story(lake)
            text = page.render(self.shared, story=story, appendix=appendix)
            (folder / "lakes" / name).write_text(text, encoding="utf-8")
            lakes.append(
                {
                    "page": name,
                    "lake": story.lake,
                    "name": story.name,
                    "latest": story.latest(brief=True),
                }
            )
        index = self.templates.get_template("index.html").render(
            self.shared,
            lakes=lakes,
            reports=[self.shared["rules"][name] for name in self.narrator.reports],
            summary=summarise(self.assessment, self.problems),
            problems=_grouped(self.problems),
        )
        (folder / "index.html").write_text(index, encoding="utf-8")


def _grouped(problems: pd.DataFrame) -> list[dict[Any, Any]]:
    """Give each kind of problem once, with its first place, in the order of the ledger."""
    kinds = problems.groupby(["effect", "problem", "cure"], observed=True, sort=False)
    return (
        kinds.agg(times=("row", "size"), file=("file", "first"), row=("row", "first"))
        .reset_index()
        .to_dict("records")
    )
