"""The list of files in a folder that littoral wrote."""

from littoral.runs.folder import FileList as FileList
