"""Writing a run's folder. For a large run, a second process shares the pages."""

import gc
import json
import pickle
import sys
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from subprocess import PIPE, Popen
from typing import IO

import numpy as np
import pandas as pd

from littoral.classifying.classification import Classification
from littoral.options import RARELY
from littoral.problems import Progress, Refusal, quietly, refuse
from littoral.report.headings import explained
from littoral.report.pages import Reporter
from littoral.report.plan import plan
from littoral.report.trends import trend_table, trends_of
from littoral.report.workbooks import with_numbers, write_workbook
from littoral.runs.manifest import Manifest
from littoral.runs.record import Record, record_inputs, record_table
from littoral.survey.readers.positions import MAPPED, Positions
from littoral.tables.writing import write_csv

# With fewer results than this, the work is done before a second process could start.
WORTH_SHARING = 2500


class RunWriter:
    """Writes the tables, pages and workbook of one classification in a folder."""

    def __init__(
        self, classification: Classification, manifest: Manifest, run: Path, templates: Path | None
    ) -> None:
        self.classification, self.manifest = classification, manifest
        self.run, self.templates = run, templates
        problems = classification.problems
        self.problems = problems.assign(row=problems["row"].where(problems["row"] > 0))

    @cached_property
    def plan(self) -> pd.DataFrame:
        return plan(self.classification)

    def write_tables(self, more: Mapping[str, pd.DataFrame]) -> None:
        classification, run = self.classification, self.run
        with ThreadPoolExecutor(1) as pool:
            inputs = pool.submit(record_inputs, classification, run)
            results = pool.submit(write_csv, classification.compact_results(), run / "results.csv")
            tables = {
                "status": classification.status,
                "stability": classification.marked(classification.stability),
                "plan": classification.marked(self.plan),
                "decisions": classification.decision_table,
                "problems": self.problems,
            }
            for name, table in {**tables, **more}.items():
                write_csv(table, run / f"{name}.csv")
            inputs.result()
            record_table(classification.status, run, "status")
            results.result()
        self._write_geojson()

    def _write_geojson(self) -> None:
        classification = self.classification
        positions = Positions(classification.survey.lakes)
        at = np.flatnonzero(~np.isnan(positions.latitude))
        shown = {MAPPED, *classification.shown_columns}
        private = [name for own, name in classification.own_columns.items() if own not in shown]
        status = classification.status.iloc[at].drop(columns=private)
        rows = json.loads(status.to_json(orient="records"))
        places = np.column_stack([positions.longitude, positions.latitude])[at].round(6).tolist()
        features = [
            {"type": "Feature", "geometry": {"type": "Point", "coordinates": xy}, "properties": row}
            for xy, row in zip(places, rows, strict=True)
        ]
        if features:
            text = json.dumps({"type": "FeatureCollection", "features": features})
            (self.run / "lakes.geojson").write_text(text, encoding="utf-8", newline="\n")

    def write_reports(self, progress: Progress) -> None:
        (self.run / "lakes").mkdir()
        if self.classification.listed.sum() < WORTH_SHARING:
            self._write_pages(progress)
            self.write_workbook()
            return
        # A new interpreter that reads the record works alike on every system, and from any script.
        command = [sys.executable, "-P", "-m", __name__, self.run, self.templates or ""]
        with Popen(list(map(str, command)), stdin=PIPE, stderr=PIPE) as helper:
            try:
                assert helper.stdin and helper.stderr
                self._send_to_helper(helper.stdin)
                self._write_pages(progress)
                said = helper.stderr.read().decode(errors="replace").strip()
                if helper.wait():
                    why = said or "the process was stopped"
                    raise refuse(f"The pages could not be finished: {why}")
            finally:
                helper.kill()

    def _send_to_helper(self, helper: IO[bytes]) -> None:
        """Send the manifest, and then the trends, which are found while the helper starts."""
        # If the helper has stopped, it will have said why.
        with suppress(OSError), helper:
            helper.write(self.manifest.model_dump_json().encode() + b"\n")
            helper.flush()
            standings = self.classification.standings.values()
            pickle.dump([trends_of(value).by_lake for value in standings], helper)

    def _write_pages(self, progress: Progress) -> None:
        reporter = Reporter(self.classification, self.templates, whole_run=True)
        reporter.write_index(self.run)
        reporter.write_lakes(self.run / "lakes", range(len(reporter.pages)), progress)
        progress("Finishing the workbook")

    def write_workbook(self) -> None:
        classification, manifest = self.classification, self.manifest
        facts = [
            ("Software", f"littoral {manifest.software}"),
            ("Made", manifest.created),
            ("Year of the return", str(manifest.year)),
        ]
        for r in manifest.rules:
            facts.append((f"Rules {r.label} ({r.status}): SHA-256", r.seal or r.sha256))
        facts += [(f"{own.label} ({own.purpose}): SHA-256", own.sha256) for own in manifest.inputs]
        results = classification.results.drop(columns=classification.informative)
        status = classification.status
        numbers = {name: with_numbers(status[name]) for name in classification.own_columns.values()}
        tables = {
            "status": status.assign(**numbers),
            "results": classification.marked(results),
            "stability": classification.marked(classification.stability),
            "plan": self.plan,
            "trends": trend_table(classification),
            "problems": self.problems,
        }
        tables["headings"] = explained(classification, tables)
        tables["provenance"] = pd.DataFrame(facts, columns=["what", "value"])
        colours = {
            column: {item.name: item.colour for item in part.book.scale(name) if item.colour}
            for column, part, name in classification.reported()
        }
        write_workbook(self.run / "results.xlsx", tables, colours)


def _work_as_helper(run: Path, templates: Path | None) -> None:
    """Write the workbook, and then pages from the last one back."""
    manifest = Manifest.model_validate_json(sys.stdin.buffer.readline())
    classification = Record.read(run, manifest).classification()
    standings = classification.standings.values()
    for value, found in zip(standings, pickle.load(sys.stdin.buffer), strict=True):
        trends_of(value).by_lake = found
    RunWriter(classification, manifest, run, templates).write_workbook()
    lakes = reversed(range(len(classification.survey.lakes)))
    reporter = Reporter(classification, templates, whole_run=True)
    reporter.write_lakes(run / "lakes", lakes, quietly)


if __name__ == "__main__":
    gc.set_threshold(RARELY)
    try:
        _work_as_helper(Path(sys.argv[1]), Path(sys.argv[2]) if sys.argv[2] else None)
    except (Refusal, OSError) as error:
        sys.exit(str(error))
