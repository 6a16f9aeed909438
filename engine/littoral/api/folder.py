"""This has moved to littoral.runs.folder."""

from littoral.runs.folder import new_report_folder as new_report_folder
