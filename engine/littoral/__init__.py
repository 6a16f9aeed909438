"""Classify lakes for acidification, from rules kept in YAML."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from littoral.problems import Problem, Refusal

if TYPE_CHECKING:
    from littoral.api.diff import diff
    from littoral.api.drafts import check_rules, list_rules, new_draft, release
    from littoral.api.explore import explore
    from littoral.api.learn import compare, fit
    from littoral.api.project import Project
    from littoral.api.record import explain
    from littoral.api.review import changes, impact
    from littoral.api.rules import Rulebook, load_rulebook
    from littoral.api.run import Run, classify
    from littoral.api.start import init
    from littoral.api.taxa import check_names, import_taxa
    from littoral.api.verify import verify

__all__ = [
    "Problem",
    "Project",
    "Refusal",
    "Rulebook",
    "Run",
    "changes",
    "check_names",
    "check_rules",
    "classify",
    "compare",
    "diff",
    "explain",
    "explore",
    "fit",
    "impact",
    "import_taxa",
    "init",
    "list_rules",
    "load_rulebook",
    "new_draft",
    "release",
    "verify",
]

# Each is imported when first used, so that `littoral --help` does not wait for pandas.
_HOMES = {
    "Project": "project",
    "Rulebook": "rules",
    "Run": "run",
    "changes": "review",
    "check_names": "taxa",
    "check_rules": "drafts",
    "classify": "run",
    "compare": "learn",
    "diff": "diff",
    "explain": "record",
    "explore": "explore",
    "fit": "learn",
    "impact": "review",
    "import_taxa": "taxa",
    "init": "start",
    "list_rules": "drafts",
    "load_rulebook": "rules",
    "new_draft": "drafts",
    "release": "drafts",
    "verify": "verify",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'littoral' has no attribute {name!r}")
    return getattr(import_module(f"littoral.api.{_HOMES[name]}"), name)
