"""The options of a call from Python, with a rules name read as the command line would read it."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import Any

from littoral.options import LOADING, Options, options_from, project_file


def survey_options(accepted: Collection[str], /, **given: Any) -> Options:
    """With a `project` and no samples, a job reads the project's own files."""
    given = {name: value for name, value in given.items() if value is not None}
    if given.get("project") and not given.keys() & {"invertebrates", "chemistry"}:
        from littoral.runs.project import Project

        given = Project(given["project"]).settings(accepted, **given)
    return options_for(accepted, **given)


def options_for(accepted: Collection[str], /, **given: Any) -> Options:
    """The `project`, or else one that holds the working folder, fills in how rules are found."""
    if (path := project_file(given.pop("project", None), Path())) is None:
        return options_from(accepted, **given)
    # These bring pandas with them, which checking a rulebook otherwise does without.
    from littoral.runs.project import Project
    from littoral.runs.releases import releases_used

    project = Project(path)
    given = {name: value for name, value in given.items() if value is not None}
    settings = project.settings([name for name in LOADING if name in accepted], **given)
    options = options_from(accepted, **settings)
    return replace(options, releases_used=releases_used(project), withdrawn=project.withdrawn)
