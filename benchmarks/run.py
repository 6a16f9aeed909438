"""Time littoral beside its peers, and check each answer. Name benchmarks, or run them all."""

import sys
import tempfile
from pathlib import Path

from classifying import archive, one_lake, pages, review, workbook
from editing import editor
from fitting import bagging, compare, cross_validation
from ordination import cca, nmds
from peers import engine
from shapes import commands, shapes, tables

ALL = engine, archive, one_lake, pages, workbook, review, shapes, tables, commands, editor
ALL += bagging, cross_validation, compare, cca, nmds
BENCHMARKS = {bench.__name__: bench for bench in ALL}

if __name__ == "__main__":
    for name in sys.argv[1:] or BENCHMARKS:
        with tempfile.TemporaryDirectory() as scratch:
            BENCHMARKS[name](Path(scratch))
