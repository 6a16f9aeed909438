"""Rendering the templates: the index, the summary, the rules, and each lake's page and text."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from markupsafe import Markup

from littoral.classifying.classification import Classification
from littoral.problems import Progress, Stage, listed, quietly
from littoral.report.front_pages import front_pages
from littoral.report.rules import DescribedBook
from littoral.report.steps import step_cells
from littoral.report.story import Audits, Story
from littoral.report.templates import Templates
from littoral.runs.file_names import is_device
from littoral.runs.record import Record
from littoral.survey.decisions.files import LakeFinder

FRONT_PAGES = ("index.html", "summary.html", "rules.html")


def page_names(lakes: Sequence[str]) -> list[str]:
    """Give each lake a file name that is safe, and distinct even where case is ignored."""
    plain = (
        unicodedata.normalize("NFKD", lake).encode("ascii", "ignore").decode() for lake in lakes
    )
    slugs = [re.sub(r"[^a-z0-9]+", "-", text.lower())[:60].strip("-") for text in plain]
    times = Counter(slugs)
    names = []
    for lake, slug in zip(lakes, slugs, strict=True):
        if not slug or times[slug] > 1 or is_device(slug):
            slug += f"_{hashlib.sha256(lake.encode()).hexdigest()[:12]}"
        names.append(f"{slug}.html")
    return names


class Reporter:
    """Renders the pages of one classification."""

    def __init__(
        self,
        classification: Classification,
        own_templates: Path | None = None,
        whole_run: bool = False,
    ) -> None:
        self.classification, self.audits = classification, Audits(classification)
        self.templates = Templates(own_templates)
        self.pages = page_names(classification.survey.lakes["lake"].tolist())
        books = classification.books
        drafts = [book.cover for book in books if book.cover.status == "draft"]
        early = [book.cover for book in books if book.cover.warning_on(classification.used_on)]
        self.shared: dict[str, Any] = {
            # A warning goes on the page whichever of the rulebooks it is about.
            "cover": (*drafts, *early, books[0].cover)[0],
            "used_on": classification.used_on,
            "drafts": listed(cover.label for cover in drafts),
            "classification": classification,
            "title": books[0].cover.title,
            "texts": [
                DescribedBook(part.book, prefix) for prefix, part in classification.parts.items()
            ],
            # Only in a whole run are the index and the rules there for a lake's page to link to.
            "run_folder": "../" if whole_run else None,
            "questions_screen": None,
            "has_own_style": bool(own_templates and (own_templates / "style.css").is_file()),
            "step_cells": step_cells,
            "richness": self.audits.richness,
        }

    def explain(self, lake: int) -> str:
        return self.templates.render("lake.txt", **self.shared, story=Story(self.audits, lake))

    @cached_property
    def _appendix(self) -> Markup:
        return Markup(self.templates.render("appendix.html", **self.shared))

    def page(self, lake: int, actions: str = "") -> str:
        """`actions` is markup for the forms that the application puts on the page."""
        story = Story(self.audits, lake, brief=True)
        return self.templates.render(
            "lake.html",
            **self.shared,
            story=story,
            appendix=self._appendix,
            actions=Markup(actions),
        )

    @cached_property
    def _front(self) -> dict[str, Any]:
        return front_pages(self.audits, self.pages)

    def front_page(self, name: str) -> str:
        """Render one of the FRONT_PAGES."""
        own = {} if name == "rules.html" else self._front
        return self.templates.render(name, **self.shared, **own)

    def write_index(self, folder: Path) -> None:
        for name in FRONT_PAGES:
            (folder / name).write_text(self.front_page(name), "utf-8", newline="\n")

    def write_lakes(self, folder: Path, lakes: Iterable[int], progress: Progress = quietly) -> None:
        """Write pages until one is found that another process, coming the other way, has begun."""
        for done, lake in enumerate(lakes):
            if done % 50 == 0:
                progress(Stage("Writing pages", done, len(self.pages)))
            try:
                with (folder / self.pages[lake]).open("xb") as file:
                    file.write(self.page(lake).encode())
            except FileExistsError:
                return


def explain_stored(record: Record, lake: str) -> str:
    """Work one lake out again, and say first if that is not what the run gave."""
    place = LakeFinder(record.survey.lakes).find(lake)
    classification = record.only([record.survey.lakes["lake"].iloc[place]]).classification()
    corrected = []
    for column, own in classification.standings.items():
        if own.classes and record.status[column].iloc[place] != own.classes[place]:
            was = record.status[column].iloc[place]
            corrected.append(
                f"Note: this run, by littoral {record.manifest.software}, gave {was} for {column}. "
                f"This version works it out as {own.classes[place]}, as shown below.\n\n"
            )
    return "".join(corrected) + Reporter(classification).explain(place)
