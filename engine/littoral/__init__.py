"""Classify lakes for acidification, from rules kept in YAML."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from littoral.problems import Problem, Refusal

if TYPE_CHECKING:
    from littoral.api.diff import diff
    from littoral.api.drafts import check_rules, list_rules, new_draft, release
    from littoral.api.explore import explore
    from littoral.api.learn import compare, fit
    from littoral.api.review import changes, impact
    from littoral.api.rules import Rulebook, load_rulebook
    from littoral.api.run import Run, classify, explain, init
    from littoral.api.taxa import check_names, import_taxa
    from littoral.runs.project import Project
    from littoral.runs.verify import verify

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
    "api.diff": ("diff",),
    "api.drafts": ("check_rules", "list_rules", "new_draft", "release"),
    "api.explore": ("explore",),
    "api.learn": ("compare", "fit"),
    "api.review": ("changes", "impact"),
    "api.rules": ("Rulebook", "load_rulebook"),
    "api.run": ("Run", "classify", "explain", "init"),
    "api.taxa": ("check_names", "import_taxa"),
    "runs.project": ("Project",),
    "runs.verify": ("verify",),
}


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"littoral.{module}"), name)
    raise AttributeError(f"module 'littoral' has no attribute {name!r}")
