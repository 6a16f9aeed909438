"""Writing a run's folder. For a large run, a second process shares the pages."""

import gc
import subprocess
import sys
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pandas as pd

from littoral.classifying.classification import Classification
from littoral.defaults import RARELY
from littoral.options import Options
from littoral.problems import Progress, Refusal, quietly, refuse
from littoral.report.maps import geojson
from littoral.report.pages import Reporter
from littoral.runs.folder import new_run_folder, require_outside
from littoral.runs.manifest import Manifest, describe_run
from littoral.runs.record import read_record, record_inputs, record_status
from littoral.survey.readers.positions import positions_of
from littoral.tables.writing import write_csv

# With fewer results than this, the work is done before a second process could start.
WORTH_SHARING = 2500


def _problems(classification: Classification) -> pd.DataFrame:
    return classification.problems.assign(
        row=classification.problems["row"].where(lambda row: row > 0)
    )


def write_run(
    options: Options,
    classification: Classification,
    more_tables: Mapping[str, pd.DataFrame],
    folder: Path,
    reports: bool,
    replace: bool,
    progress: Progress,
) -> None:
    manifest = describe_run(options, classification, folder)
    require_outside(folder, (file.path for file in classification.files))
    require_outside(folder, [options.taxonomy, options.templates, *options.layouts])
    require_outside(folder, (book.layers[-1].folder for book in classification.books))
    with new_run_folder(folder, replace, manifest) as scratch:
        progress("Writing the tables")
        _write_tables(classification, more_tables, scratch)
        if reports:
            (scratch / "lakes").mkdir()
            with _workbook_and_help(classification, manifest, scratch, options.templates):
                reporter = Reporter(classification, options.templates)
                reporter.write_index(scratch)
                reporter.write_lakes(scratch / "lakes", range(len(reporter.pages)), progress)
                progress("Finishing the workbook")


def _write_tables(
    classification: Classification, more_tables: Mapping[str, pd.DataFrame], run: Path
) -> None:
    with ThreadPoolExecutor(1) as pool:
        inputs = pool.submit(record_inputs, classification, run)
        results = pool.submit(write_csv, classification.compact_results(), run / "results.csv")
        tables = {
            "status": classification.status,
            "stability": classification.stability,
            "decisions": classification.decision_table,
            "problems": _problems(classification),
            **more_tables,
        }
        for name, table in tables.items():
            write_csv(table, run / f"{name}.csv")
        inputs.result()
        record_status(classification, run)
        results.result()
    if features := geojson(classification.status, positions_of(classification.survey.lakes)):
        (run / "lakes.geojson").write_text(features, encoding="utf-8")


@contextmanager
def _workbook_and_help(
    classification: Classification, manifest: Manifest, run: Path, templates: Path | None
) -> Iterator[None]:
    if classification.listed.sum() < WORTH_SHARING:
        yield
        _write_workbook(classification, manifest, run)
        return
    # A new interpreter that reads the record works alike on every system, and from any script.
    folders = [run, templates] if templates else [run]
    command = [sys.executable, "-P", "-m", __name__, *map(str, folders)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as helper:
        try:
            assert helper.stdin and helper.stderr
            helper.stdin.write(manifest.model_dump_json().encode())
            helper.stdin.close()
            yield
            said = helper.stderr.read().decode(errors="replace").strip()
            if helper.wait():
                raise refuse(
                    f"The pages could not be finished: {said or 'the process was stopped'}"
                )
        finally:
            helper.kill()


def _write_workbook(classification: Classification, manifest: Manifest, run: Path) -> None:
    from littoral.report.workbooks import write_workbook

    facts = [
        ("Software", f"littoral {manifest.software}"),
        ("Made", manifest.created),
        ("Year of the return", str(manifest.year)),
    ]
    facts += [
        (f"Rules {r.label} ({r.status}): SHA-256", r.seal or r.sha256) for r in manifest.rules
    ]
    facts += [
        (f"{entry.label} ({entry.purpose}): SHA-256", entry.sha256) for entry in manifest.inputs
    ]
    tables = {
        "status": classification.status,
        "results": classification.results.drop(columns=classification.informative),
        "stability": classification.stability,
        "problems": _problems(classification),
        "provenance": pd.DataFrame(facts, columns=["what", "value"]),
    }
    colours = {
        column: {item.name: item.colour for item in part.book.scale(name) if item.colour}
        for column, part, name in classification.reported()
    }
    write_workbook(run / "results.xlsx", tables, colours)


def _help(run: Path, templates: Path | None = None) -> None:
    """Write the workbook, and then pages from the last one back."""
    manifest = Manifest.model_validate_json(sys.stdin.buffer.read())
    classification = read_record(run, manifest).classification()
    _write_workbook(classification, manifest, run)
    lakes = reversed(range(len(classification.survey.lakes)))
    Reporter(classification, templates).write_lakes(run / "lakes", lakes, quietly)


if __name__ == "__main__":
    gc.set_threshold(RARELY)
    try:
        _help(*map(Path, sys.argv[1:]))
    except (Refusal, OSError) as error:
        sys.exit(str(error))
