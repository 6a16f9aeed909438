"""Writing a draft rulebook from what was learned from data."""

import keyword
import re
import unicodedata
from collections.abc import Container, Iterable, Mapping
from pathlib import Path
from typing import Any

from littoral.problems import listed, refuse
from littoral.rulebook.book import Book
from littoral.rulebook.cover import COVER, FORMAT
from littoral.rulebook.faults import RESERVED
from littoral.rulebook.load import Files, from_texts
from littoral.yaml import LIMIT_MB, dump_yaml

Data = dict[str, Any]
FITTED = {"evidence": "fitted", "cite": "training_data"}
# The draft is in memory until it is written out, and this is where it is said to be.
NOWHERE = Path("fitted")


def new_name(text: str, taken: Container[str]) -> str:
    """Make a value's name from any text."""
    plain = unicodedata.normalize("NFKD", text.replace("µ", "u")).encode("ascii", "ignore").decode()
    name = re.sub(r"\W+", "_", plain).strip("_")[:60] or "column"
    if name[0].isdigit() or keyword.iskeyword(name) or name in RESERVED:
        name = f"the_{name}"
    while name in taken:
        name += "_"
    return name


class Drafter:
    """Gathers values under names of their own. With a `base`, the draft builds on that."""

    def __init__(self, base: Book | None, reserved: Iterable[str] = ()) -> None:
        self.base, self.values = base, dict[str, Data]()
        self._taken = {*reserved, *(base.entries if base else ())}

    def add(self, name: str, title: str, **rule: Any) -> str:
        self._taken.add(name := new_name(name, self._taken))
        self.values[name] = {"title": title, "source": FITTED, **rule}
        return name

    def files(self, cover: Data, how: str, hashes: Mapping[str, str]) -> Files:
        """`how` says how the files that have these hashes were fitted."""
        data = listed(f"{file} (SHA-256 {sha256})" for file, sha256 in hashes.items())
        sources = cover.get("sources", {}) | {FITTED["cite"]: f"{how}, in {data}."}
        cover = cover | {"format": FORMAT, "status": "draft", "sources": sources}
        if self.base:
            cover["builds_on"] = [str(self.base.layers[-1].folder.resolve())]
        text = "\n".join(_written(*item) for item in self.values.items())
        if len(text.encode()) > (LIMIT_MB - 1) * 2**20:
            cure = "Use fewer trees, or raise 'min_leaf' under 'bagging' with --settings."
            raise refuse(f"These rules would be over the limit of {LIMIT_MB} MB.", cure)
        return from_texts(NOWHERE, {COVER: dump_yaml(cover), "fitted-model.yaml": text})


def _written(name: str, value: Data) -> str:
    """Keep each tree of an ensemble on one line. Their characters need no quoting."""
    trees = value.get("ensemble", {}).get("trees", ())
    text = dump_yaml({name: {key: item for key, item in value.items() if key != "ensemble"}})
    if trees:
        text += "  ensemble:\n    trees:\n" + "".join(f"    - {tree}\n" for tree in trees)
    return text
