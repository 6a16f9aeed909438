"""The seal of a released version: all that it means, and the hash of that."""

import json
from pathlib import Path
from typing import Any

from littoral.files import decode, read_bytes
from littoral.kinds.common.evidence import digest
from littoral.problems import Problem, refuse
from littoral.taxa.checklist import Hierarchy
from littoral.yaml import LIMIT_MB, Model, NewerFormat

FORMAT = 1
SEAL = "release.json"


class ReleaseRecord(Model):
    """Why a version was released, and by whom. This is a record, and proves no one's identity."""

    reason: str | None = None
    by: str | None = None
    approved_by: str | None = None
    # Why its first day in force is before the day that it was sealed.
    backdated: str | None = None


class Seal(Model):
    """What release.json holds."""

    format: int
    sha256: str
    released_on: str
    # littoral 0.1 kept none. It has a hash of its own, since it is no part of the rules' meaning.
    record: ReleaseRecord = ReleaseRecord()
    record_sha256: str | None = None
    meaning: dict[str, dict[str, Any]]
    # The text of each file of each rulebook built on, so that they need never be found again.
    built_on: tuple[dict[str, str], ...]
    taxa: Hierarchy

    @property
    def label(self) -> str:
        return "{name}@{version}".format_map(self.meaning["cover"])

    @staticmethod
    def hash_of(meaning: dict[str, Any], taxa: Hierarchy) -> str:
        return digest({"meaning": meaning, "taxa": taxa})

    @property
    def hash_of_record(self) -> str:
        return digest([self.sha256, self.released_on, self.record.model_dump()])

    def as_json(self) -> str:
        """Give one line to each value and taxon, so that two seals compare well in git."""
        text = json.JSONEncoder(ensure_ascii=False).encode

        def lines(data: Any, depth: int) -> str:
            if isinstance(data, list) and all(isinstance(item, str) for item in data):
                # Each taxon is such a list, and the encoder is far quicker with plain text.
                return f"[{', '.join(map(text, data))}]"
            if not (depth and isinstance(data, dict) and data):
                return text(data)
            items = (f"{text(key)}: {lines(item, depth - 1)}" for key, item in data.items())
            return "{\n" + ",\n".join(items) + "\n}"

        return lines(self.model_dump(mode="json"), 3) + "\n"


def read_seal(folder: Path) -> Seal:
    path = folder / SEAL
    try:
        data = json.loads(decode(read_bytes(path, LIMIT_MB), str(path)))
        found = data.get("format") if isinstance(data, dict) else None
        if isinstance(found, int) and found > FORMAT:
            what = f"This seal is in format {found}, and littoral reads up to {FORMAT}."
            raise NewerFormat(Problem(what, "Install a newer littoral.", str(path)))
        seal = Seal.model_validate(data)
        is_as_recorded = seal.record_sha256 in (None, seal.hash_of_record)
        if is_as_recorded and seal.sha256 == Seal.hash_of(seal.meaning, seal.taxa):
            return seal
    except (ValueError, RecursionError):
        pass
    raise refuse("This seal has been altered or damaged.", "Restore it from a backup.", str(path))
