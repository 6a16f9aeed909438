"""Names for values that are made from a user's headings."""

import keyword
import re
import unicodedata
from collections.abc import Container

from littoral.rulebook.faults import RESERVED


def new_name(text: str, taken: Container[str]) -> str:
    """Make a value's name from any text."""
    plain = unicodedata.normalize("NFKD", text.replace("µ", "u")).encode("ascii", "ignore").decode()
    name = re.sub(r"\W+", "_", plain).strip("_")[:60] or "column"
    if name[0].isdigit() or keyword.iskeyword(name) or name in RESERVED:
        name = f"the_{name}"
    while name in taken:
        name += "_"
    return name
