"""Opening the files that a job's options name."""

from dataclasses import fields

from littoral.options import Options
from littoral.problems import Progress, quietly
from littoral.survey.sheets.opener import Opener, Request


def opener_for(options: Options, progress: Progress = quietly) -> Opener:
    return Opener(Request(**{f.name: getattr(options, f.name) for f in fields(Request)}), progress)
