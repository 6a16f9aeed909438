"""Submitting a run as the return for its year."""

from collections.abc import Sequence
from pathlib import Path

from littoral.api.options import options_for
from littoral.files import PathLike
from littoral.options import FINDING, project_file
from littoral.problems import refuse
from littoral.runs.project import RETURNS, Project
from littoral.runs.returns import SubmittedReturn
from littoral.runs.submit import newest_run, submit_run


def submit(
    run: PathLike | None = None,
    *,
    by: str,
    because: str | None = None,
    inputs: Sequence[PathLike] = (),
    project: PathLike | None = None,
) -> SubmittedReturn:
    """Freeze a run, by default the project's newest, in the project's folder of returns.

    A second return for one year needs `because`. `inputs` are as for `verify`.
    """
    path = project_file(project, Path(run or ""))
    found = Project(path) if path else None
    if not run:
        if found is None:
            raise refuse("There is no run to submit.", "Name its folder, or work in a project.")
        run = newest_run(found, options_for(FINDING, project=found))
    returns = found.returns_folder if found else Path(RETURNS)
    return submit_run(Path(run), returns, by, because, list(map(Path, inputs)))
