"""Where a version of the rules applies."""

import re
from functools import cache

from littoral.files import SETTINGS
from littoral.yaml import Model, read_yaml

Places = frozenset[str]


class _Jurisdictions(Model):
    """What jurisdictions.yaml holds."""

    format: int
    covers: dict[str, Places]


@cache
def jurisdictions() -> dict[str, Places]:
    return read_yaml(SETTINGS / "jurisdictions.yaml").parse(_Jurisdictions).covers


def places_in(jurisdiction: str | None) -> Places:
    """Give the places that a jurisdiction covers. With none, rules apply anywhere."""
    text = " ".join((jurisdiction or "").replace(".", "").split())
    named = {
        name: places
        for name, places in jurisdictions().items()
        if re.search(rf"\b{re.escape(name)}\b", text, re.IGNORECASE)
    }
    # In "Scotland, UK", the wider one only says where the other is.
    parts = [own for own in named.values() if not any(other < own for other in named.values())]
    return frozenset().union(*parts) or frozenset(filter(None, [text.title()]))


def stray_words(jurisdiction: str) -> list[str]:
    """Give the words that are no place's name, but for "and" and any in brackets."""
    text = re.sub(r"\(.*?\)|\.", "", jurisdiction)
    names = "|".join(map(re.escape, [*jurisdictions(), "and", "the"]))
    return re.findall(r"\w+", re.sub(rf"\b({names})\b", "", text, flags=re.IGNORECASE))
