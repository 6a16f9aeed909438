"""Classify lakes for acidification, from rules kept in YAML."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from littoral.problems import Problem, Refusal

if TYPE_CHECKING:
    from littoral.api.drafts import new_draft
    from littoral.api.record import explain
    from littoral.api.rules import Rulebook, load_rulebook
    from littoral.api.run import Run, classify
    from littoral.api.taxa import import_taxa

__all__ = [
    "Problem",
    "Refusal",
    "Rulebook",
    "Run",
    "classify",
    "explain",
    "import_taxa",
    "load_rulebook",
    "new_draft",
]

# Each is imported when first used, so that `littoral --help` does not wait for pandas.
_HOMES = {
    "Rulebook": "rules",
    "Run": "run",
    "classify": "run",
    "explain": "record",
    "import_taxa": "taxa",
    "load_rulebook": "rules",
    "new_draft": "drafts",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'littoral' has no attribute {name!r}")
    return getattr(import_module(f"littoral.api.{_HOMES[name]}"), name)
