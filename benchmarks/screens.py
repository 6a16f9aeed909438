"""The application, from asking for a page or sending a form to having the whole new page."""

import html
import re
import statistics
import subprocess
import sys
import urllib.parse
import urllib.request
from collections.abc import Callable
from pathlib import Path

import psutil
from surveys import invent
from timing import best_of

import littoral

TRIES = 7
BY = {"name": "A benchmark", "reason": "To time it"}


def screens(folder: Path) -> None:
    survey, project = invent(folder, lakes=300, years=20), littoral.init(folder / "project")
    survey.counts.rename(project / "invertebrates" / "counts.csv")
    survey.water.rename(project / "chemistry" / "water.csv")
    # Each name that is not known is a question.
    with (project / "invertebrates" / "counts.csv").open("r+", encoding="utf-8") as file:
        lake, day, *_ = file.readlines()[-1].split(",")
        file.writelines(f"{lake},{day},Unknown {letter}bcus,1\n" for letter in "abcdefg"[:TRIES])
    words = sys.executable, "-m", "littoral", "open", project, "--no-browser"
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as server:
        try:
            _use(server.stdout.readline().split()[-1])
            held = psutil.Process(server.pid).memory_info().rss
            print(f"screens, memory after all that: {held / 2**20:.0f} MB")
        finally:
            server.kill()
    status = littoral.classify(project=project).status
    assert (status["chemistry_class_override"] != "").sum() == TRIES


def _first_answer(page: str) -> dict[str, str]:
    return {
        name: re.search(rf'name="{name}" value="(\w+)"', page)[1] for name in ("form", "choice")
    }


def _use(address: str) -> None:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def get(page: str, **fields: object) -> str:
        with direct.open(address + page, urllib.parse.urlencode(fields).encode() or None) as reply:
            return reply.read().decode()

    def time(what: str, work: Callable[[int], object]) -> None:
        times = [1000 * best_of(1, lambda i=i: work(i))[0] for i in range(TRIES)]
        print(
            f"screens, {what}: median {statistics.median(times):.0f} ms, most {max(times):.0f} ms"
        )

    def field(page: str, pattern: str) -> str:
        return html.unescape(re.search(pattern, get(page))[1])

    print(f"screens, the first page: {best_of(1, lambda: get(''))[0]:.1f} s")
    lakes = [f"lakes/{page}" for page in re.findall(r'href="(lakes/[^"]+)"', get("lakes/"))]
    lakes = list(dict.fromkeys(lakes))
    year = field(lakes[0], r'name="year" value="(\d+)"')
    samples = [field(lake, r'<option value="([^"]+)" data-of="chem') for lake in lakes[:TRIES]]
    time("a lake", lambda i: get(lakes[-1 - i]))
    time("leaving a sample out", lambda i: get(lakes[i], sample=samples[i], **BY))
    time("an answer", lambda _: get("questions/", **_first_answer(get("questions/"))))
    get("returns/", form="submit", seen=field("returns/", r'name="seen" value="(\w+)"'), **BY)
    given = {"result": "chemistry_class", "class": "Bad", "year": year, **BY}
    time("setting a class", lambda i: get(lakes[i], **given))
    # The slowest try is the first, when little of the page has been kept since a decision.
    for page in ("home/", "data/", "questions/", "lakes/", "returns/", "rules/"):
        time(page, lambda _, page=page: get(page))
