"""The editor, from sending an edit to having the whole new page."""

import re
import statistics
import subprocess
import sys
import urllib.parse
import urllib.request
from pathlib import Path

from surveys import invent
from timing import best_of

import littoral

EDITS = {
    "an edge": ("chemistry_class", "chemistry_class-matrix-columns-edges-4", range(21, 30)),
    "a threshold": ("biology_class", "biology_class-tree-threshold", range(14, 23)),
    "a sampling rule": ("-sampling", "sampling_year-window-minimum_sampling_days", (1, 2, 4, 5, 3)),
    "a constant": ("-constants", "organic_charge-bands-cells-1", (4, 4.2, 4.4, 4.6, 5)),
    "a weight, which rereads the files": ("-constants", "ca-input-grams_per_equivalent", (20, 21)),
}


def editor(folder: Path) -> None:
    survey, draft = invent(folder, lakes=1_000, years=20), littoral.new_draft("wfd60", folder / "d")
    files = "--invertebrates", survey.counts, "--chemistry", survey.water
    words = sys.executable, "-m", "littoral", "rules", "edit", draft, *files, "--no-browser"
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as server:
        try:
            shown = _edit(server.stdout.readline().split()[-1])
        finally:
            server.kill()
    moved = littoral.impact("wfd60", draft, survey.counts, survey.water).moved
    assert shown == moved["lake"].nunique() > 0


def _edit(address: str) -> int:
    """Make the edits and save them, and give the number of lakes that the page says move."""
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def send(**fields: object) -> str:
        nonlocal address
        with direct.open(address, urllib.parse.urlencode(fields).encode() or None) as reply:
            # An edit that was taken leads to a new address.
            assert reply.url.partition("?")[0] != address
            address = reply.url.partition("?")[0]
            return reply.read().decode()

    send()
    # Each kind of edit is made on top of those before it.
    for kind, (tab, field, figures) in EDITS.items():
        tries = [best_of(1, lambda x={"tab": tab, field: f}: send(**x)) for f in figures]
        times = [1000 * seconds for seconds, _ in tries]
        print(f"editor, {kind}: median {statistics.median(times):.0f} ms, most {max(times):.0f} ms")
    shown = int(re.search(r"([\d,]+) lakes of", tries[-1][1])[1].replace(",", ""))
    address += "save"
    send(reason="A benchmark")
    return shown
