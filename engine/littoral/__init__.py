"""Classify lakes for acidification, from rules kept in YAML."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from littoral.problems import Problem, Refusal

if TYPE_CHECKING:
    from littoral.api.diff import diff as diff
    from littoral.api.drafts import check_rules as check_rules
    from littoral.api.drafts import list_rules as list_rules
    from littoral.api.drafts import new_draft as new_draft
    from littoral.api.drafts import update_draft as update_draft
    from littoral.api.explore import explore as explore
    from littoral.api.learn import compare as compare
    from littoral.api.learn import fit as fit
    from littoral.api.releases import history as history
    from littoral.api.releases import release as release
    from littoral.api.returns import submit as submit
    from littoral.api.review import changes as changes
    from littoral.api.review import impact as impact
    from littoral.api.rules import Rulebook as Rulebook
    from littoral.api.rules import load_rulebook as load_rulebook
    from littoral.api.run import Run as Run
    from littoral.api.run import classify as classify
    from littoral.api.run import explain as explain
    from littoral.api.run import init as init
    from littoral.api.taxa import check_names as check_names
    from littoral.api.taxa import import_taxa as import_taxa
    from littoral.runs.project import Project as Project
    from littoral.runs.verify import verify as verify

# Each is imported when first used, so that `littoral --help` does not wait for pandas.
_HOMES = {
    "api.diff": ("diff",),
    "api.drafts": ("check_rules", "list_rules", "new_draft", "update_draft"),
    "api.releases": ("history", "release"),
    "api.returns": ("submit",),
    "api.explore": ("explore",),
    "api.learn": ("compare", "fit"),
    "api.review": ("changes", "impact"),
    "api.rules": ("Rulebook", "load_rulebook"),
    "api.run": ("Run", "classify", "explain", "init"),
    "api.taxa": ("check_names", "import_taxa"),
    "runs.project": ("Project",),
    "runs.verify": ("verify",),
}
__all__ = ["Problem", "Refusal"]
__all__ += [name for names in _HOMES.values() for name in names]


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"littoral.{module}"), name)
    raise AttributeError(f"module 'littoral' has no attribute {name!r}")
