"""Running commands in this process, and following a page of the manual as its reader would."""

import io
import re
import shlex
import shutil
from contextlib import chdir, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

import pytest

from helpers import DEMO
from littoral.cli import main

DOCS = Path(__file__).parents[1] / "docs"


@dataclass(frozen=True)
class Done:
    status: int
    out: str
    err: str


def command(*words):
    """Run `littoral` with these arguments."""
    out, err = io.StringIO(), io.StringIO()
    with (
        patch("sys.argv", ["littoral", *map(str, words)]),
        redirect_stdout(out),
        redirect_stderr(err),
        pytest.raises(SystemExit) as stopped,
    ):
        main()
    return Done(stopped.value.code, out.getvalue(), err.getvalue())


def rewrite(path, old, new):
    """Change the one place in a file that has the old text."""
    text = path.read_text(encoding="utf-8")
    assert text.count(old) == 1, f"{path.name} has {text.count(old)} of {old!r}"
    path.write_text(text.replace(old, new), encoding="utf-8")


def apply_diff(block):
    """Apply a block that starts `--- FILE`, and whose other lines start with +, - or a space."""
    heading, *lines = block.splitlines()
    assert heading.startswith("--- ") and all(line[:1] in "+- " for line in lines), block
    old, new = ("".join(f"\n{x[1:]}" for x in lines if x[:1] != sign) + "\n" for sign in "+-")
    rewrite(Path(heading.removeprefix("--- ")), old, new)


def follow(page, folder):
    """Run a page's `console` blocks and apply its `diff` blocks, in order, in a folder.

    The example survey is there as counts.csv, water.csv and lakes.csv. Every command must succeed.
    Give each command with what it printed.
    """
    for source, name in zip(DEMO, ("counts.csv", "water.csv", "lakes.csv"), strict=True):
        shutil.copy(source, folder / name)
    text, printed = (DOCS / page).read_text(encoding="utf-8"), []
    with chdir(folder):
        for kind, block in re.findall(r"^```(\w*)\n(.*?)^```$", text, re.DOTALL | re.MULTILINE):
            if kind == "diff":
                apply_diff(block)
            for line in filter(None, block.splitlines()) if kind == "console" else ():
                program, *words = shlex.split(line)
                assert program == "littoral", line
                done = command(*words)
                assert done.status == 0, f"{line}\n{done.out}{done.err}"
                printed.append((line, done.out))
    assert printed, f"{page} has no commands"
    return printed
