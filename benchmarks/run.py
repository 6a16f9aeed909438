"""Time littoral beside its peers, and check each answer. Name benchmarks, or run them all."""

import compileall
import subprocess
import sys
import tempfile
from pathlib import Path

from editing import editor
from fitting import bagging, compare, cross_validation, model_growth
from growth import growth
from ordination import cca, nmds
from peers import engine
from screens import screens
from shapes import commands, shapes, tables

from classifying import archive, one_lake, pages, review, workbook

ALL = engine, archive, one_lake, pages, workbook, review, shapes, tables, commands, editor, screens
ALL += growth, bagging, cross_validation, compare, model_growth, cca, nmds
BENCHMARKS = {bench.__name__: bench for bench in ALL}

if __name__ == "__main__":
    # pip compiles what it installs, as it has the peers, but not a checkout that it only links to.
    compileall.compile_dir(Path(__file__).parents[1] / "engine", quiet=1)
    failed = []
    for name in sys.argv[1:] or BENCHMARKS:
        with tempfile.TemporaryDirectory() as scratch:
            try:
                BENCHMARKS[name](Path(scratch))
            except (FileNotFoundError, subprocess.CalledProcessError) as error:
                # One peer that is not installed need not stop the rest.
                print(f"{name} could not run: {error}", file=sys.stderr)
                failed.append(name)
    sys.exit(f"Not run: {', '.join(failed)}" if failed else 0)
