"""What one or several changes to the rules would do to the return, as a report."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import pandas as pd

from littoral.classifying.classification import Classification
from littoral.classifying.settings import report_settings
from littoral.files import PathLike, example_survey
from littoral.options import Options
from littoral.problems import listed
from littoral.report.pages import Reporter
from littoral.report.templates import Templates
from littoral.review.comparison import Comparison
from littoral.review.moves import ROWS_ON_A_PAGE
from littoral.review.side_by_side import SideBySide
from littoral.review.sweep import Sweep
from littoral.rulebook.cover import Cover
from littoral.runs.folder import new_report_folder
from littoral.survey.records import KINDS_OF_DATA
from littoral.tables.writing import write_csv

LAKE_PAGES = 200
_IN_RETURN = ["lake", "result", "old", "new", "way", "before", "after", "cause"]


def _drafts_among(covers: Sequence[Cover]) -> str:
    return listed(dict.fromkeys(cover.label for cover in covers if cover.status == "draft"))


class Impact:
    """The lakes that move under each option. `moved` has a row for each result of any year."""

    def __init__(
        self, options: Sequence[Comparison], given: Options, sweep: Sweep | None = None
    ) -> None:
        self.options, self.sweep, self._templates = options, sweep, given.templates
        self.before, self.old, self.new = options[0].before, options[0].old, options[0].new
        self.changes = options[0].changes
        self._lakes = self.before.survey.lakes.set_index("lake")
        self._groupings = self.before.shown_columns
        are_alike = len({option.caption for option in options}) < len(options)
        for number, option in enumerate(options, 1):
            if are_alike:
                option.caption = f"Option {number}: {option.caption}"
            option.find_causes()

    def _of_each(self, tables: Sequence[pd.DataFrame]) -> pd.DataFrame:
        if len(tables) == 1:
            return tables[0]
        captions = (option.caption for option in self.options)
        parts = (table.assign(option=own) for table, own in zip(tables, captions, strict=True))
        return pd.concat(parts, ignore_index=True)

    @cached_property
    def moved(self) -> pd.DataFrame:
        return self._of_each([option.moved for option in self.options])

    @cached_property
    def in_return(self) -> pd.DataFrame:
        """A row for each lake and result that moves in the return."""
        own = ([result.moved for result in option.returns.values()] for option in self.options)
        return self._of_each([pd.concat(parts, ignore_index=True)[_IN_RETURN] for parts in own])

    @cached_property
    def groups(self) -> pd.DataFrame:
        """The moves in the return, counted by each column of the lakes file that groups lakes."""
        lakes = self._lakes.drop(columns="name")
        columns = [c for c in lakes if c in self._groupings or lakes[c].duplicated().mean() >= 0.5]
        tables = [
            [
                own.by(lakes[column].to_dict()).assign(result=name, column=str(column))
                for name, own in option.returns.items()
                for column in columns
            ]
            for option in self.options
        ]
        return self._of_each([pd.concat(own) for own in tables]) if columns else pd.DataFrame()

    @cached_property
    def side_by_side(self) -> list[SideBySide]:
        names = dict.fromkeys(name for option in self.options for name in option.results)
        each = {name: [o for o in self.options if name in o.results] for name in names}
        return [SideBySide(name, options) for name, options in each.items() if len(options) > 1]

    def why_untested(self, name: str) -> str:
        return Counter(self.before.standings[name].reasons).most_common(1)[0][0]

    def _shown(self, pages: dict[str, str] | None) -> dict[str, Any]:
        files = [file for file in self.before.files if file.purpose in KINDS_OF_DATA]
        examples = {path.resolve() for path in example_survey().values()}
        covers = [option.new.cover for option in self.options]
        return {
            "impact": self,
            "cover": next((cover for cover in covers if cover.warning_on()), covers[0]),
            "drafts": _drafts_among(covers),
            "files": list(dict.fromkeys(file.label for file in files)),
            "lacking": [kind for kind in KINDS_OF_DATA if all(f.purpose != kind for f in files)],
            "is_example": any(file.path and file.path.resolve() in examples for file in files),
            "names": self._lakes["name"].to_dict(),
            "groupings": {column: self._lakes[column].to_dict() for column in self._groupings},
            "pages": pages,
            "settings": report_settings(),
            "most_rows": ROWS_ON_A_PAGE,
        }

    def __str__(self) -> str:
        return Templates().render("impact.txt", **self._shown(None)).rstrip()

    def page(self, pages: dict[str, str] | None = None) -> str:
        """Without the `pages` of its lakes, it stands alone and links to no other file."""
        return Templates().render("impact.html", **self._shown(pages))

    @property
    def _paged(self) -> Classification:
        """A lake's page shows it under the one option, or else as it stands."""
        return self.before if len(self.options) > 1 else self.options[0].after

    @cached_property
    def places(self) -> dict[str, int]:
        """The place of each lake that can have a page."""
        return {lake: i for i, lake in enumerate(self._paged.survey.lakes["lake"].tolist())}

    def lake_page(self, lake: str) -> str:
        return Reporter(self._paged.only([lake]), self._templates).page(self.places[lake])

    def _write_lakes(self, folder: Path) -> dict[str, str]:
        """Write the gravest lakes' pages."""
        lakes = {*self.in_return.sort_values("way", kind="stable")["lake"].unique()[:LAKE_PAGES]}
        places = {lake: i for lake, i in self.places.items() if lake in lakes}
        if not places:
            return {}
        reporter = Reporter(self._paged.only(list(places)), self._templates)
        (folder / "lakes").mkdir()
        reporter.write_lakes(folder / "lakes", places.values())
        return {lake: f"lakes/{reporter.pages[i]}" for lake, i in places.items()}

    def tables(self) -> Iterator[tuple[str, pd.DataFrame]]:
        yield "moved", self.moved
        yield "return", self.in_return
        if len(self.groups):
            yield "groups", self.groups
        if self.sweep:
            yield "sweep", self.sweep.table

    def write(self, folder: PathLike, *, replace: bool = False) -> Path:
        with new_report_folder(Path(folder), replace) as scratch:
            page = self.page(self._write_lakes(scratch))
            (scratch / "index.html").write_text(page, encoding="utf-8", newline="\n")
            for name, table in self.tables():
                write_csv(table, scratch / f"{name}.csv")
        return Path(folder)
