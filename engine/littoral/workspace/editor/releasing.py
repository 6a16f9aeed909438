"""The form on which a draft is released."""

from collections.abc import Mapping
from datetime import date
from pathlib import Path

from littoral.options import Options
from littoral.review.release import NotReleasable, Release
from littoral.rulebook.book import Book
from littoral.rulebook.seal import ReleaseRecord
from littoral.tables.cells import clean
from littoral.workspace.editor.plain import FormRefusal, said

YEARS_AWAY = 50
_NEEDED = {
    "by": "Say who made this version.",
    "approved_by": "Say who approved it.",
    "reason": "Say why the rules are changing.",
}


def _first_day(text: str, today: date, faults: dict[str, str]) -> date | None:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        faults["from"] = "The first day in force is needed."
        return None
    if abs(day.year - today.year) > YEARS_AWAY:
        faults["from"] = f"The year {day.year} looks mistyped. Give all four digits."
    return day


def release_draft(book: Book, folder: Path, options: Options, typed: Mapping[str, str]) -> None:
    given = {key: clean(typed.get(key, "")) or None for key in (*_NEEDED, "backdated")}
    faults = {key: why for key, why in _NEEDED.items() if not given[key]}
    day = _first_day(typed.get("from", ""), options.today, faults)
    if faults or not day:
        raise FormRefusal(faults)
    try:
        release = Release(folder, options, ReleaseRecord(**given), day)
        if day < options.today and not given["backdated"]:
            why = f"That day is past. {release.effect} Give the reason, or choose a later day."
            raise FormRefusal({"backdated": why})
        release.seal()
    except NotReleasable as refusal:
        dated = [own for own in refusal.problems if "dates in force" in own.what]
        others = (own for own in refusal.problems if own not in dated)
        faults = {"from": f"{said(dated[0], book)} Choose another day."} if dated else {}
        raise FormRefusal(faults, *others) from None
